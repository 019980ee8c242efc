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
	// Imports gives the variable that each import stands for, if that is in the package.
	Imports map[*ir.Var]*ir.Var
	// IsApplication is set unless other packages are expected to call this one.
	IsApplication bool
}

// Lower translates and optimises modules as one unit. It leaves out those that are JSON.
func Lower(modules []*graph.Module, options Options) (*Package, error) {
	p := &Package{Unit: new(ir.Unit), Modules: map[*graph.Module]*ir.Module{}}
	for _, m := range modules {
		if m.Program != nil {
			source := &jsrt.Source{Name: m.Name, Text: m.File.Text, IsModule: m.Format == graph.ESM}
			p.IsApplication = p.IsApplication || !strings.Contains(m.Name, "node_modules/")
			p.Modules[m] = build.Program(p.Unit, m.Program, source, build.Options{})
		}
	}
	p.linkImports()
	return p, optimize(p, options)
}

// linkImports finds the imports of variables that another module of the package declares.
func (p *Package) linkImports() {
	p.Imports = map[*ir.Var]*ir.Var{}
	for m, module := range p.Modules {
		for _, entry := range m.Program.Imports {
			if exporter := m.Requested(entry.Request).Module; !entry.Namespace && p.Modules[exporter] != nil {
				for _, export := range exporter.Program.LocalExports {
					if export.ExportName == entry.ImportName {
						p.Imports[module.Vars[entry.Binding]] = p.Modules[exporter].Vars[export.Binding]
					}
				}
			}
		}
	}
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
