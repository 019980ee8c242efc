// Package codegen writes Go from IR: a package for each npm package, with a file for each module.
//
// There is one translation of each operation for all tiers. An operation whose operands have proven types
// becomes plain Go; otherwise cached code tries a fast path in line, and compact code just calls the runtime.
package codegen

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"runtime"
	"runtime/debug"

	"github.com/dave/jennifer/jen"
	"golang.org/x/sync/errgroup"

	"github.com/jsc-go/jsc/codegen/wiring"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/lower"
)

// ModulePath is the path of the generated module.
const ModulePath = "program"

// A File is a file of the generated module, whose root is package main.
type File struct {
	Path string // with slashes, relative to the module
	Data []byte
}

// Options adjusts the generated code. The zero value is what users get from jsc build.
type Options struct {
	// Format runs gofmt, for code that people will read.
	Format bool
	// NoEval leaves the evaluator out.
	NoEval bool
	// SourceRoot, if set, is the real folder of the sources, where the program then finds its files.
	SourceRoot string

	// The rest is for tests and for work on jsc.

	Tier       string // see lower.Options
	Verify     bool   // check the IR after each pass
	CountTyped bool   // report how often each function entered and left typed code
	FailGuards bool   // make guards fail although they hold
	Profiling  bool   // see wiring.Options
}

// Generate compiles a program.
func Generate(g *graph.Graph, options Options) ([]File, error) {
	code, err := CompileGraph("", g, options)
	if err != nil {
		return nil, err
	}
	wiringOptions := wiring.Options{SourceRoot: options.SourceRoot, NoEval: options.NoEval, Profiling: options.Profiling}
	if options.CountTyped {
		wiringOptions.AtExit = func() jen.Code {
			reports := jen.Null()
			for _, path := range code.Packages {
				reports.Qual(path, probeName).Dot("Report").Call().Line()
			}
			return reports
		}
	}
	main, embedded := wiring.Main(g, code.Placements, wiringOptions)
	for _, file := range embedded {
		code.Files = append(code.Files, File(file))
	}
	file, err := Render("main.go", main, options)
	return append(code.Files, file), err
}

// Code is generated Go packages.
type Code struct {
	Packages   []string // their import paths
	Files      []File
	Placements map[*graph.Module]wiring.Placement
}

// CompileGraph writes the packages of a program, without its main package, in a folder of the generated module.
func CompileGraph(dir string, g *graph.Graph, options Options) (*Code, error) {
	names := newNamer(nil)
	parts := make([]*Code, len(g.Packages))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range g.Packages {
		packageDir := path.Join(dir, "app")
		if i > 0 {
			packageDir = path.Join(dir, "npm", names.unique(packageName(p.Name)))
		}
		group.Go(func() (err error) {
			parts[i], err = Compile(packageDir, p.Modules, options)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	whole := &Code{Placements: map[*graph.Module]wiring.Placement{}}
	for _, part := range parts {
		whole.Packages, whole.Files = append(whole.Packages, part.Packages...), append(whole.Files, part.Files...)
		maps.Copy(whole.Placements, part.Placements)
	}
	return whole, nil
}

// Compile writes modules as the package in a folder of the generated module, unless none of them has code.
// The same modules always give the same bytes.
func Compile(dir string, modules []*graph.Module, options Options) (p *Code, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in jsc: writing %s: %v\n%s", dir, cause, debug.Stack())
		}
	}()
	lowered, err := lower.Lower(modules, lower.Options{Tier: options.Tier, Verify: options.Verify})
	p = &Code{Placements: map[*graph.Module]wiring.Placement{}}
	if err != nil || len(lowered.Funcs) == 0 {
		return p, err
	}
	p.Packages = []string{path.Join(ModulePath, dir)}
	for m, module := range lowered.Modules {
		slotOf := func(binding *ast.Binding) int { return module.Vars[binding].Slot }
		p.Placements[m] = wiring.Placement{Package: p.Packages[0], Function: module.Entry.Index, SlotOf: slotOf}
	}
	for name, code := range newUnitWriter(dir, lowered.Unit, options).files {
		file, err := Render(path.Join(dir, name), code, options)
		if err != nil {
			return nil, err
		}
		p.Files = append(p.Files, file)
	}
	return p, nil
}

// Render returns the text of a generated file.
func Render(name string, code *jen.File, options Options) (File, error) {
	var text bytes.Buffer
	code.NoFormat = !options.Format
	if err := code.Render(&text); err != nil {
		return File{}, fmt.Errorf("this is a bug in jsc: writing %s: %w", name, err)
	}
	return File{name, text.Bytes()}, nil
}
