package node

import (
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A file is the place of a module. Unless it was compiled, its code is for the evaluator.
type file struct {
	path     string
	compiled *Module
}

// A target is what a specifier names: a core module, or else a file.
type target struct {
	builtin string
	file
	suffix string
}

func (e *Env) compiledFile(m *Module) file { return file{e.Tree.path(m.Name), m} }

func (e *Env) fileAt(path string) file {
	if entry := e.Tree.find(path); entry != nil && entry.module != nil {
		return e.compiledFile(entry.module)
	}
	return file{path: path}
}

// fileOf returns the file of running code. Code from a string has none.
func (e *Env) fileOf(source *jsrt.Source) (f file, ok bool) {
	if filepath.IsAbs(source.Name) {
		return file{path: source.Name}, true
	}
	f = e.fileAt(e.Tree.path(source.Name))
	return f, f.compiled != nil
}

// Path implements jsrt.Host.
func (e *Env) Path(source *jsrt.Source) string {
	f, ok := e.fileOf(source)
	switch {
	case !ok:
		return source.Name
	case source.IsModule:
		return resolve.FileURL(f.path)
	}
	return f.path
}

// MainPath returns the path of the program's entry.
func (e *Env) MainPath() string {
	entries := e.Program.Entries
	return e.Tree.path(e.Program.Modules[entries[len(entries)-1]].Name)
}

// A Resolver searches for the modules that the build did not resolve. It is an interface so that not every program links it.
type Resolver interface {
	Require(specifier, from string) (resolve.Result, *LoadError)
	RequireFrom(specifier, importer string, dirs []string) (resolve.Result, *LoadError)
	Import(specifier, from string) (resolve.Result, *LoadError)
	Format(path string) (resolve.Format, *LoadError)
}

// NewResolver is the value for Program.NewResolver.
func NewResolver(tree *Tree) Resolver { return resolve.New(codeFS{tree}) }

func (e *Env) resolve() Resolver {
	if e.resolver == nil {
		if e.Program.NewResolver == nil {
			panic(errs.Unsupported(e.Realm, "Loading a module from a program that never names require or import"))
		}
		e.resolver = e.Program.NewResolver(e.Tree)
	}
	return e.resolver
}

// locate finds what a specifier names: as the build did if it saw the specifier, and else by searching.
func (e *Env) locate(from file, kind DependencyKind, specifier string) (target, *LoadError) {
	if from.compiled != nil {
		for i := range from.compiled.Dependencies {
			if d := &from.compiled.Dependencies[i]; d.Specifier == specifier && (d.Kind == Require) == (kind == Require) {
				return e.targetOf(d)
			}
		}
	}
	if kind == Require {
		return e.found(e.resolve().Require(specifier, from.path))
	}
	return e.found(e.resolve().Import(specifier, from.path))
}

func (e *Env) targetOf(d *Dependency) (target, *LoadError) {
	if d.Err != nil || d.Builtin != "" {
		return target{builtin: d.Builtin}, d.Err
	}
	return target{file: e.compiledFile(&e.Program.Modules[d.Module]), suffix: d.Suffix}, nil
}

func (e *Env) found(result resolve.Result, err *LoadError) (target, *LoadError) {
	switch {
	case err != nil || result.Builtin != "":
		return target{builtin: result.Builtin}, err
	case result.DataURL != "":
		panic(errs.Unsupported(e.Realm, "Importing a data: URL"))
	}
	return target{file: e.fileAt(result.Path), suffix: result.Suffix}, nil
}

// Exception returns the exception for an error of the resolver, to panic with.
func (e *Env) Exception(err *LoadError) *jsrt.Exception {
	return jsrt.Throw(e.loadError(err, "").Value())
}

func (e *Env) loadError(err *LoadError, detail string) *jsrt.Object {
	proto := jsrt.ErrorPrototype
	switch err.Class {
	case "TypeError":
		proto = jsrt.TypeErrorPrototype
	case "URIError":
		proto = jsrt.URIErrorPrototype
	case "SyntaxError":
		proto = jsrt.SyntaxErrorPrototype
	}
	message := err.Describe(e.Tree.Root) + detail
	switch {
	case err.Code == "":
		return e.Realm.NewError(proto, message)
	case strings.HasPrefix(err.Code, "ERR_"):
		return errs.New(e.Realm, proto, err.Code, message)
	}
	return errs.Plain(e.Realm, proto, err.Code, message)
}

// formatOf returns how a file is loaded, or throws if it cannot be.
func (e *Env) formatOf(f file) resolve.Format {
	if f.compiled != nil {
		formats := [...]resolve.Format{Script: resolve.CommonJS, CommonJS: resolve.CommonJS, ESM: resolve.ESM, JSON: resolve.JSON}
		return formats[f.compiled.Format]
	}
	if entry := e.Tree.find(f.path); entry != nil && entry.broken != nil {
		panic(e.Exception(entry.broken))
	}
	format, err := e.resolve().Format(f.path)
	if format == resolve.Addon {
		err = resolve.AddonError(f.path)
	}
	if err != nil {
		panic(e.Exception(err))
	}
	return format
}

// text returns the source of JSON, or of a module that was not compiled.
func (e *Env) text(f file) string {
	if f.compiled != nil {
		return e.Program.content(f.compiled.Text)
	}
	data, err := codeFS{e.Tree}.ReadFile(f.path)
	if err != nil {
		panic(jsrt.Throw(errs.System(e.Realm, err, "open", f.path).Value()))
	}
	return strings.TrimPrefix(strings.ToValidUTF8(string(data), "\uFFFD"), "\uFEFF")
}

func (e *Env) parseJSON(f file) (value jsrt.Value) {
	r, text := e.Realm, e.text(f)
	if thrown := r.Try(func() { value = json.Parse(r, jsrt.NewString(text)) }); !thrown.IsHole() {
		panic(r.SyntaxError("%s: %s", f.path, r.ToString(r.GetV(thrown, jsrt.KeyMessage))))
	}
	return value
}
