// Package lower turns syntax trees into typed IR. Package build writes the generic meaning of each function;
// the passes here infer types and shapes, choose tiers, inline, and add typed versions behind guards.
package lower

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/build"
	"github.com/jsc-go/jsc/lower/ir"
)

// Options adjusts the optimiser. The zero value is what users get.
type Options struct {
	// Tier, if not empty, is the tier that every function gets where it can.
	Tier string
	// Verify checks the IR after each pass.
	Verify bool
	// After is called when a pass has finished.
	After func(pass string, unit *ir.Unit)
}

// A Package is the IR of an npm package, or of the application. It depends on nothing outside its own modules.
type Package struct {
	*ir.Unit
	Modules map[*graph.Module]*ir.Module
}

// Lower translates and optimises modules as one unit. It leaves out those that are JSON.
func Lower(modules []*graph.Module, options Options) (*Package, error) {
	p := &Package{Unit: new(ir.Unit), Modules: map[*graph.Module]*ir.Module{}}
	for _, m := range modules {
		if m.Program != nil {
			source := &jsrt.Source{Name: m.Name, Text: m.File.Text, IsModule: m.Format == graph.ESM}
			p.Modules[m] = build.Program(p.Unit, m.Program, source, build.Options{})
		}
	}
	return p, optimize(p, options)
}

// Dump prints the IR of a program after the named pass, or else after the last. If funcName is not empty, it
// prints only the functions of that name.
func Dump(w io.Writer, g *graph.Graph, funcName, passName string) error {
	names := make([]string, len(passes))
	for i, pass := range passes {
		names[i] = pass.name
	}
	if passName == "" {
		passName = names[len(names)-1]
	}
	if !slices.Contains(names, passName) {
		return fmt.Errorf("there is no pass %q; the passes are %s", passName, strings.Join(names, ", "))
	}
	var listings []string
	list := func(pass string, unit *ir.Unit) {
		for _, f := range unit.Funcs {
			if pass == passName && (funcName == "" || f.DisplayName() == funcName) {
				listings = append(listings, f.String())
			}
		}
	}
	for _, p := range g.Packages {
		if _, err := Lower(p.Modules, Options{After: list}); err != nil {
			return err
		}
	}
	if len(listings) == 0 && funcName != "" {
		return fmt.Errorf("there is no function %q", funcName)
	}
	_, err := io.WriteString(w, strings.Join(listings, "\n"))
	return err
}
