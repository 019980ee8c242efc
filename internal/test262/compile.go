package test262

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc"
	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/build"
	"github.com/jsc-go/jsc/internal/test262/host"
	"github.com/jsc-go/jsc/jsrt/eval"
)

// errCompilerFault marks an error that the files of a batch brought about, rather than the machine.
var errCompilerFault = errors.New("does not compile")

// A compiler builds executables that run host.Serve on compiled files. Each has the tests of a batch as one package, and
// the harness as another, which is always the same and so comes from Go's cache.
type compiler struct {
	root    string
	options codegen.Options
	builder *build.Builder
	dir     string  // for the executables
	common  program // the host and the harness
}

// A program is generated packages, with what the host needs to find the files in them.
type program struct {
	files    []codegen.File
	packages []string
	entries  []host.Entry
}

func newCompiler(ctx context.Context, s *Suite, options codegen.Options) (c *compiler, err error) {
	c = &compiler{root: s.root, options: options}
	if c.builder, err = build.New(); err != nil {
		return nil, err
	}
	if c.common.files, err = hostFiles(); err != nil {
		return nil, err
	}
	paths, err := fs.Glob(os.DirFS(s.root), "harness/*.js")
	if err != nil {
		return nil, err
	}
	var harness []host.Name
	for _, name := range paths {
		harness = append(harness, host.Name{Path: name})
	}
	if c.common, err = c.extend(c.common, "harness", harness); err != nil {
		return nil, err
	}
	if c.dir, err = os.MkdirTemp("", "test262-"); err != nil {
		return nil, err
	}
	// A fault that every batch would have must not be blamed on each test in turn.
	if _, err := c.build(ctx, nil); err != nil {
		c.close()
		return nil, fmt.Errorf("the harness %w", err)
	}
	return c, nil
}

func (c *compiler) close() { _ = os.RemoveAll(c.dir) }

// hostFiles copies package host, which a generated module may not import from here.
func hostFiles() (files []codegen.File, err error) {
	names, err := fs.Glob(jsc.Source(), "internal/test262/host/*.go")
	for _, name := range names {
		data, readErr := fs.ReadFile(jsc.Source(), name)
		files, err = append(files, codegen.File{Path: "host/" + path.Base(name), Data: data}), errors.Join(err, readErr)
	}
	return files, err
}

// build returns the path of a new executable with the given tests and the modules that they may import.
func (c *compiler) build(ctx context.Context, tests []host.Name) (string, error) {
	p, err := c.extend(c.common, "tests", c.withImports(tests))
	if err != nil {
		return "", err
	}
	main, err := p.main()
	if err != nil {
		return "", err
	}
	executable := filepath.Join(c.dir, c.builder.Target.ExecutableName(rand.Text()))
	err = c.builder.BuildFiles(ctx, append(p.files, main), executable)
	if rejection, ok := errors.AsType[*build.CompileError](err); ok {
		_ = os.RemoveAll(rejection.Dir) // halving a batch would leave many
		return "", fmt.Errorf("%w: %s", errCompilerFault, strings.TrimPrefix(rejection.Output, "# "+codegen.ModulePath+"/tests\n"))
	}
	return executable, err
}

// withImports adds the modules that the files mention. Going by their text also finds what they pass to import() indirectly.
func (c *compiler) withImports(names []host.Name) []host.Name {
	mention := regexp.MustCompile(`\./[\w./-]+\.js\b`)
	for i := 0; i < len(names); i++ {
		text, _ := names[i].Text(c.root) // extend reports the error
		for _, specifier := range mention.FindAllString(text, -1) {
			imported := host.Name{Path: path.Join(path.Dir(names[i].Path), specifier), Module: true}
			if _, err := os.Stat(filepath.Join(c.root, imported.Path)); err == nil && !slices.Contains(names, imported) {
				names = append(names, imported)
			}
		}
	}
	return names
}

// extend returns p with one more package, which has the given files.
func (c *compiler) extend(p program, dir string, names []host.Name) (program, error) {
	var modules []*graph.Module
	var parsed []host.Name
	p.entries = slices.Clone(p.entries)
	for _, name := range names {
		m, err := c.parse(name)
		if fault, ok := errors.AsType[*source.Diagnostic](err); ok {
			p.entries = append(p.entries, host.Entry{Name: name, EarlyError: fault.Message})
			continue
		} else if err != nil {
			return p, err
		}
		m.Index = len(modules)
		modules, parsed = append(modules, m), append(parsed, name)
	}
	link(modules)
	code, err := codegen.Compile(dir, modules, c.options)
	if err != nil {
		return p, fmt.Errorf("%w: %w", errCompilerFault, err)
	}
	for i, m := range modules {
		entry := host.Entry{Name: parsed[i], Unit: len(p.packages), Function: code.Placements[m].Function}
		if entry.Name.Module {
			entry.Description = eval.Describe(m.Program, code.Placements[m].SlotOf)
		}
		p.entries = append(p.entries, entry)
	}
	p.files, p.packages = slices.Concat(p.files, code.Files), slices.Concat(p.packages, code.Packages)
	return p, nil
}

// link tells each module which of the others it requests, as a graph would. The host finds them again when it runs.
func link(modules []*graph.Module) {
	byName := map[string]*graph.Module{}
	for _, m := range modules {
		if m.Format == graph.ESM {
			byName[m.Name] = m
		}
	}
	for _, m := range modules {
		for _, request := range m.Program.Requests {
			target := graph.Target{Module: byName[path.Join(path.Dir(m.Name), request.Specifier)]}
			m.Dependencies = append(m.Dependencies, &graph.Dependency{Kind: graph.Import, Specifier: request.Specifier, Target: target})
		}
	}
}

func (c *compiler) parse(name host.Name) (*graph.Module, error) {
	text, err := name.Text(c.root)
	if err != nil {
		return nil, err
	}
	m, goal := &graph.Module{Name: name.Path, File: &source.File{Name: name.Path, Text: text}, Format: graph.Script}, ast.Script
	if name.Module {
		m.Format, goal = graph.ESM, ast.Module
	}
	m.Program, err = frontend.Parse(m.File, frontend.Options{Goal: goal})
	return m, err
}

func (p program) main() (codegen.File, error) {
	index, err := json.Marshal(p.entries)
	if err != nil {
		return codegen.File{}, err
	}
	args := []jen.Code{jen.Lit(string(index))}
	for _, importPath := range p.packages {
		args = append(args, jen.Op("&").Qual(importPath, "Unit"))
	}
	file := jen.NewFile("main")
	file.Func().Id("main").Params().Block(jen.Qual(codegen.ModulePath+"/host", "Main").Call(args...))
	return codegen.Render("main.go", file, codegen.Options{})
}
