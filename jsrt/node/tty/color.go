package tty

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt/node"
)

// The colour depths, in bits.
const (
	monochrome = 1
	basic      = 4
	extended   = 8
	trueColor  = 24
)

// Colors reports whether output to a stream should be coloured.
func Colors(env *node.Env, isTerminal bool) bool {
	_, forced := env.Getenv("FORCE_COLOR")
	return (forced || isTerminal) && colorDepth(env) > monochrome
}

func colorDepth(env *node.Env) int {
	get := func(name string) string {
		value, _ := env.Getenv(name)
		return value
	}
	if level, forced := env.Getenv("FORCE_COLOR"); forced {
		switch level {
		case "", "1", "true":
			return basic
		case "2":
			return extended
		case "3":
			return trueColor
		}
		return monochrome
	}
	switch term := get("TERM"); {
	case get("NO_COLOR") != "" || get("NODE_DISABLE_COLORS") != "" || term == "dumb":
		return monochrome
	case get("COLORTERM") == "truecolor" || get("COLORTERM") == "24bit" || get("TMUX") != "" || get("OS") == "Windows_NT":
		return trueColor
	case strings.Contains(term, "256"):
		return extended
	case term != "" || get("COLORTERM") != "":
		return basic
	}
	return monochrome
}
