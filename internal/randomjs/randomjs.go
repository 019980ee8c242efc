// Package randomjs writes random programs for differential tests of the optimiser. Their hot loops mostly keep
// their types and shapes, and now and then lose them in ways that inference cannot see. Each program ends soon,
// and prints only what the language defines, so every engine and every tier must print the same.
package randomjs

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

//go:embed driver.js
var driver string

// Program returns the program for a seed. It has the given number of independent cases, and prints checksums
// for each. With TRACE set in its environment, it prints every value instead.
func Program(seed uint64, cases int) string {
	g := &generator{random: rand.New(rand.NewPCG(seed, 0))}
	g.WriteString(driver)
	for i := range cases {
		fmt.Fprintf(g, "\ncases[%d] = ", i)
		g.expand(caseTemplate, maxDepth)
	}
	g.expand("\nrunCases();\n«patch»\nrunCases();\n", maxDepth)
	return g.String()
}

// maxDepth is the number of nested rules after which only leaves are chosen.
const maxDepth = 6

type generator struct {
	strings.Builder
	random *rand.Rand
	// isHelper is set inside a function that others call. It calls none itself, so nothing recurses.
	isHelper bool
}

// expand writes a template, with a random choice for each «rule» in it.
func (g *generator) expand(template string, depth int) {
	for {
		text, rest, found := strings.Cut(template, "«")
		g.WriteString(text)
		if !found {
			return
		}
		var name string
		name, template, _ = strings.Cut(rest, "»")
		g.choose(name, depth)
	}
}

func (g *generator) choose(name string, depth int) {
	if g.isHelper && (name == "call" || name == "iteration") {
		name = "arithmetic"
	}
	if inner, isHelper := strings.CutPrefix(name, "helper "); isHelper {
		g.isHelper = true
		g.choose(inner, maxDepth/2)
		g.isHelper = false
		return
	}
	rule := grammar[name]
	choices := rule.branches
	if len(choices) == 0 || len(rule.leaves) > 0 && g.random.IntN(maxDepth) >= depth {
		choices = rule.leaves
	}
	g.expand(choices[g.random.IntN(len(choices))], depth-1)
}
