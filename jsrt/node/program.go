// Package node is the host of an executable: the event loop, the module loaders, the embedded files and the way a process ends.
//
// Each core module is a subpackage with a Load function. This package imports none of them: generated code lists those that the
// program can reach, so the others are not linked.
package node

import (
	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
)

// A Program describes everything that was compiled together. It is static data, which any number of agents may run.
type Program struct {
	// SourceRoot is the folder that names are relative to. If it is empty, the executable's own path stands for that folder.
	SourceRoot string

	Entries  []int // indexes of Modules, to run in order
	Modules  []Module
	Assets   []Asset
	Links    []Link
	Broken   []Broken
	Builtins []Builtin

	// Data holds what Blobs refer to.
	Data *string
	// Unpack expands a packed Blob to its size. It is nil if there is none.
	Unpack func(packed string, size int) string
	// NewEvaluator is nil in a program built without an evaluator.
	NewEvaluator func() jsrt.Evaluator
	// NewResolver is nil in a program that has no way to ask for a module.
	NewResolver func(*Tree) Resolver
	// Extensions add the heavy parts of the library that the program needs to its realm.
	Extensions []func(*jsrt.Realm)
}

// Format is the way in which a module is loaded.
type Format uint8

// The formats.
const (
	Script Format = iota
	CommonJS
	ESM
	JSON
)

// A Module is a source file of the program.
type Module struct {
	Name   string // a slash path
	Format Format

	Unit     *jsrt.Unit // nil for JSON
	Function int        // the top-level code, in Unit.Functions
	Text     Blob       // of JSON

	// Dependencies starts with one for each request of an ES module's declarations.
	Dependencies []Dependency
	// Detected lists the named exports of a CommonJS module.
	Detected []string
	// Description lists what an ES module imports and exports.
	Description *module.Description
}

func (m *Module) source() *jsrt.Source { return m.Unit.Functions[m.Function].Source }

// DependencyKind says how a module asks for another.
type DependencyKind uint8

// The kinds of dependency.
const (
	Import DependencyKind = iota
	Require
	DynamicImport
)

// A Dependency is a constant specifier, as the build resolved it: to an Err, or else a Builtin, or else a Module.
type Dependency struct {
	Kind      DependencyKind
	Specifier string
	Module    int
	Suffix    string // the query and fragment of an import
	Builtin   string
	Err       *LoadError
}

// A LoadError is an exception that the build foresaw. It is an alias because generated code cannot import the resolver.
type LoadError = resolve.Error

// A Blob is a range of Program.Data. It is packed if Size, the size of its content, differs from Length.
type Blob struct{ Offset, Length, Size int }

func (p *Program) content(b Blob) string {
	if b.Size == 0 {
		return ""
	}
	stored := (*p.Data)[b.Offset : b.Offset+b.Length]
	if b.Size == b.Length {
		return stored
	}
	return p.Unpack(stored, b.Size)
}

// An Asset is an embedded data file.
type Asset struct {
	Name    string
	Content Blob
}

// A Link is a symbolic link between two names.
type Link struct{ Name, Target string }

// Broken is a module that fails to load.
type Broken struct {
	Name string
	Err  *LoadError
}

// A Builtin is a core module that is linked into the program.
type Builtin struct {
	Name string // without "node:"
	// Load returns the module's exports. It is called once, when they are first needed.
	Load func(*Env) jsrt.Value
}
