// Package graph finds, parses and links everything that goes into a program: its modules, their packages, and data files.
package graph

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/resolve"
)

// A Graph is a whole program. The same files give the same Graph, wherever they are, apart from Root and the Path fields.
type Graph struct {
	// Root is the nearest folder that holds every file. Names are slash paths relative to it, and executables hold only names.
	Root string

	Entries  []*Module  // to run in order; only scripts come in numbers
	Modules  []*Module  // each after those that it depends on, cycles aside
	Packages []*Package // the application first, then by folder
	Assets   []*Asset   // by name
	Links    []Link     // by name
	Broken   []Broken   // by name

	Builtins []string // the core modules that the program names, sorted, without "node:"
	Globals  []string // the global variables that it mentions, sorted
	Computed bool     // some specifier is wholly computed, and so may name any core module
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

func (f Format) String() string { return [...]string{"script", "commonjs", "module", "json"}[f] }

// A Module is a source file of the program.
type Module struct {
	Path    string // the real path on the build machine
	Name    string
	Index   int // in Graph.Modules
	Format  Format
	File    *source.File // named Name; without a byte order mark
	Program *ast.Program // nil for JSON, whose text is known to be valid
	Package *Package

	// Dependencies starts with one for each of Program.Requests, at its Index; none of those has an Err.
	// The constant specifiers of require and import() follow in source order, each once for its Kind.
	Dependencies []*Dependency

	// Detected holds the names that Node finds for a CommonJS module's named exports, with those of re-exported modules, sorted.
	// Every CommonJS module also exports "default" and "module.exports", which are not listed.
	Detected []string

	exports exportTable
}

// DependencyKind says how a module asks for another.
type DependencyKind uint8

// The kinds of dependency.
const (
	Import        DependencyKind = iota // an import or export declaration
	Require                             // require or require.resolve
	DynamicImport                       // import() or import.meta.resolve
)

func (k DependencyKind) String() string { return [...]string{"import", "require", "dynamic import"}[k] }

// A Dependency is a constant specifier with its meaning. It has either a Target or an Err.
type Dependency struct {
	Kind      DependencyKind
	Specifier string
	Span      source.Span
	Target
	Suffix string         // the query and fragment of an import, which ask for a separate instance of an ES module
	Err    *resolve.Error // to throw at run time; in its Message, resolve.RootMark stands for Graph.Root

	need need
}

// A Target is a module of the program, or else a core module.
type Target struct {
	Module  *Module
	Builtin string // without "node:"
}

// A Package is an npm package, or the application. Packages may depend on each other in a cycle.
type Package struct {
	Name    string // empty for an application without one; several installed versions share a name
	Dir     string // its folder, as a name; "." for the root
	Modules []*Module
}

// An Asset is a data file that the executable carries. The file of a module may be an asset too.
type Asset struct {
	Path string
	Name string
	Data []byte
	// Manifest marks a package.json that is taken only so that specifiers can be resolved at run time.
	Manifest bool
}

// A Link is a symbolic link that resolution followed. Both ends are names.
type Link struct {
	Name, Target string
}

// Broken is a module that the program may never load, and that would fail to load. It is not among Graph.Modules.
type Broken struct {
	Name string
	Err  *resolve.Error // as in Dependency
}

// need says how much the program relies on a dependency or a module, and so whether a fault in it stops the build.
type need uint8

const (
	optional need = iota // the program is ready for a failure, or jsc only guesses that it is loaded
	possible             // loaded under a condition or in a function
	certain
)
