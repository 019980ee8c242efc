package tests

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/jsc-go/jsc"
)

// A ban keeps packages from depending on others, directly or not. Each path stands for all below it too.
type ban struct {
	why                  string
	from, except         []string
	forbidden, permitted []string
}

var bans = []ban{
	{
		why:  "executables link no code generator",
		from: []string{"jsrt"},
		forbidden: []string{
			"codegen", "cmd", "internal/build", "github.com/dave/jennifer", "golang.org/x/tools", "github.com/evanw/esbuild",
		},
	},
	{
		why:  "only the evaluator links the compiler",
		from: []string{"jsrt"}, except: []string{"jsrt/eval"},
		forbidden: []string{"frontend", "lower"}, permitted: []string{"frontend/source"},
	},
	{
		why:       "the evaluator takes the parser and the IR builder, not the optimiser",
		from:      []string{"jsrt/eval"},
		forbidden: []string{"lower", "frontend/graph"}, permitted: []string{"lower/build", "lower/flow", "lower/ir"},
	},
	{
		why:       "data flows from frontend to lower",
		from:      []string{"frontend"},
		forbidden: []string{"lower", "codegen", "jsrt"}, permitted: []string{"jsrt/regexp/syntax"},
	},
	{
		why:       "data flows from lower to codegen",
		from:      []string{"lower"},
		forbidden: []string{"codegen", "github.com/dave/jennifer"},
	},
	{
		why:  "the language knows its host and the evaluator only through slots",
		from: []string{"jsrt/builtin", "jsrt/module", "jsrt/regexp"}, forbidden: []string{"jsrt/node", "jsrt/eval"},
	},
	{
		why:       "regular expressions know no JavaScript values",
		from:      []string{"jsrt/regexp"},
		forbidden: []string{"jsrt"}, permitted: []string{"jsrt/regexp"},
	},
	{
		why:  "what the compiler and the runtime share is a leaf",
		from: []string{"internal"}, except: []string{"internal/build", "internal/test262"},
		forbidden: []string{"frontend", "lower", "codegen", "jsrt"},
	},
}

func TestImportGraph(t *testing.T) {
	output, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{len .CgoFiles}} {{join .Deps " "}}`, jsc.ModulePath+"/...").Output()
	check(t, err)
	applied := map[string]bool{}
	for line := range strings.Lines(strings.ReplaceAll(string(output), jsc.ModulePath+"/", "")) {
		fields := strings.Fields(line)
		name, cgoFiles, dependencies := fields[0], fields[1], fields[2:]
		if cgoFiles != "0" {
			t.Errorf("%s uses cgo", name)
		}
		for _, b := range bans {
			if !below(name, b.from) || below(name, b.except) {
				continue
			}
			applied[b.why] = true
			for _, dependency := range dependencies {
				if below(dependency, b.forbidden) && !below(dependency, b.permitted) {
					t.Errorf("%s depends on %s, but %s", name, dependency, b.why)
				}
			}
		}
	}
	for _, b := range bans {
		if !applied[b.why] {
			t.Errorf("there is no package below %s", b.from)
		}
	}
}

func below(path string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}
