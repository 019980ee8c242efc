package graph

import (
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/resolve"
)

// A value is what folding knows of an expression: a string, or one of the few objects that load modules and build paths.
type value struct {
	text   pattern
	symbol string // such as "require", "path" or "path.join"; empty for anything else
	// located marks a path or file: URL that is built on the module's own location. The text of a require is the file that it serves.
	located bool
	origin  ast.Node // the mention of the location, unless the value came by way of a variable
	unsure  bool     // the variable may hold something else
}

func unknown() value           { return value{text: anything} }
func symbol(name string) value { return value{text: anything, symbol: name} }
func (v value) with(text string) value {
	return value{text: pattern(text), located: v.located, origin: v.origin, unsure: v.unsure}
}

// An initializer gives a variable the value of an expression or of a core module, or a property of that.
type initializer struct {
	expr     ast.Expr
	builtin  string
	property string
}

// maxFoldDepth is deeper than any expression that builds a path, and keeps folding linear in a long chain of calls.
const maxFoldDepth = 24

// A folder evaluates the expressions of one module as far as they are constant.
type folder struct {
	program      *ast.Program
	path         string
	initializers map[*ast.Binding]initializer
	variables    map[*ast.Binding]value
	depth        int
}

func (f *folder) fold(e ast.Expr) value {
	if f.depth == maxFoldDepth {
		return unknown()
	}
	f.depth++
	defer func() { f.depth-- }()
	switch e := e.(type) {
	case *ast.StringLiteral:
		return value{text: pattern(e.Value)}
	case *ast.TemplateLiteral:
		v := value{text: pattern(e.Quasis[0].Cooked)}
		for i, part := range e.Exprs {
			v = concat(concat(v, f.fold(part)), value{text: pattern(e.Quasis[i+1].Cooked)})
		}
		return v
	case *ast.Binary:
		if e.Op == ast.Add {
			return concat(f.fold(e.Left), f.fold(e.Right))
		}
	case *ast.Identifier:
		return f.identifier(e)
	case *ast.ImportMeta:
		return symbol("import.meta")
	case *ast.Member:
		return f.property(f.fold(e.Object), e.Name, e)
	case *ast.Sequence:
		return f.fold(e.Exprs[len(e.Exprs)-1])
	case *ast.Chain:
		return f.fold(e.Expr)
	case *ast.Await:
		return f.fold(e.Argument)
	case *ast.ImportCall:
		return coreModule(string(f.fold(e.Specifier).text))
	case *ast.Call:
		return f.call(f.fold(e.Callee), e.Args)
	case *ast.New:
		return f.call(f.fold(e.Callee), e.Args)
	}
	return unknown()
}

func concat(left, right value) value {
	if left.symbol != "" || right.symbol != "" {
		return unknown()
	}
	if left.text == "" {
		return right
	}
	left.text = left.text.plus(right.text)
	left.unsure = left.unsure || right.unsure
	return left
}

func (f *folder) location(text string, origin ast.Node) value {
	return value{text: pattern(text), located: true, origin: origin}
}

func (f *folder) require() value { return value{symbol: "require", text: pattern(f.path)} }

// isWrapperParameter reports whether b is one of the five variables that Node gives a CommonJS module.
func (f *folder) isWrapperParameter(b *ast.Binding) bool {
	return b != nil && b.Kind == ast.BindParam && f.program.Function != nil && b.Scope == f.program.Function.Scope
}

func (f *folder) identifier(id *ast.Identifier) value {
	b := id.Binding
	switch {
	case b == nil && (id.Name == "URL" || id.Name == "process"):
		return symbol(id.Name)
	case f.isWrapperParameter(b):
		v := unknown()
		switch id.Name {
		case "require":
			v = f.require()
		case "module":
			v = symbol("this module")
		case "__filename":
			v = f.location(f.path, id)
		case "__dirname":
			v = f.location(filepath.Dir(f.path), id)
		}
		v.unsure = b.Assigned
		return v
	}
	init, ok := f.initializers[b]
	if !ok {
		return unknown()
	}
	if v, ok := f.variables[b]; ok {
		return v
	}
	f.variables[b] = unknown() // what it is within its own initialiser
	v := coreModule(init.builtin)
	if init.expr != nil {
		v = f.fold(init.expr)
	}
	if init.property != "" {
		v = f.property(v, init.property, nil)
	}
	if b.Assigned && v.symbol == "" && !v.located {
		v = unknown()
	}
	v.origin = nil
	v.unsure = v.unsure || b.Assigned
	f.variables[b] = v
	return v
}

func coreModule(specifier string) value {
	switch name := strings.TrimPrefix(specifier, "node:"); name {
	case "path", "path/posix":
		return symbol("path")
	case "url", "module", "process":
		return symbol(name)
	}
	return unknown()
}

func isCoreModule(v value) bool { return v.symbol != "" && coreModule(v.symbol).symbol != "" }

func (f *folder) property(object value, name string, node ast.Node) value {
	if object.located && name == "href" {
		return object
	}
	if object.located && name == "pathname" {
		return object.asPath()
	}
	if object.symbol == "" {
		return unknown()
	}
	if isCoreModule(object) && (name == "default" || name == "posix" || name == "Module") {
		return object
	}
	switch object.symbol += "." + name; object.symbol {
	case "import.meta.url":
		return f.location(resolve.FileURL(f.path), node)
	case "import.meta.filename", "this module.filename":
		return f.location(f.path, node)
	case "import.meta.dirname", "this module.path":
		return f.location(filepath.Dir(f.path), node)
	case "this module.require":
		return f.require()
	case "url.URL":
		return symbol("URL")
	case "path.sep":
		return value{text: "/"}
	case "require.resolve", "import.meta.resolve", "module.createRequire", "process.getBuiltinModule",
		"path.join", "path.resolve", "path.dirname", "path.normalize", "url.fileURLToPath", "url.pathToFileURL":
		return object
	}
	return unknown()
}

func (f *folder) call(callee value, args []ast.Expr) value {
	if len(args) == 0 {
		return unknown()
	}
	first := f.fold(args[0])
	switch callee.symbol {
	case "":
		if isCoreModule(first) { // a transpiler's wrapper, such as __toESM(require('path'))
			return first
		}
	case "require", "process.getBuiltinModule":
		return coreModule(string(first.text))
	case "module.createRequire":
		if base := first.asPath(); base.located && base.text.isConstant() {
			return value{symbol: "require", text: base.text, origin: base.origin}
		}
		return symbol("require")
	case "path.join", "path.resolve", "path.normalize":
		if first.located {
			return f.join(first, args[1:], callee.symbol == "path.resolve")
		}
	case "path.dirname":
		if first.located && first.text.isConstant() {
			return first.with(filepath.Dir(string(first.text)))
		}
	case "url.fileURLToPath":
		return first.asPath()
	case "url.pathToFileURL":
		if first.located {
			return first.asURL()
		}
	case "URL":
		if len(args) == 1 && first.located {
			return first
		}
		if len(args) == 2 && first.symbol == "" {
			return joinURL(first.text, f.fold(args[1]))
		}
	}
	return unknown()
}

func (f *folder) join(base value, segments []ast.Expr, restarts bool) value {
	joined := base.text
	for _, segment := range segments {
		v := f.fold(segment)
		if v.symbol != "" || restarts && filepath.IsAbs(string(v.text)) {
			return unknown()
		}
		joined = joined.plus("/" + v.text)
	}
	return base.with(filepath.Clean(string(joined)))
}

func joinURL(reference pattern, base value) value {
	if base = base.asPath(); !base.located || !base.text.isConstant() || strings.HasPrefix(string(reference), "/") {
		return unknown()
	}
	path, failure := resolve.JoinURL(strings.ReplaceAll(string(reference), wildcard, "%00"), string(base.text))
	if failure != nil {
		return unknown()
	}
	return base.with(path).asURL()
}

// asPath turns a located file: URL into a path, and leaves a located path as it is.
func (v value) asPath() value {
	if !v.located {
		return unknown()
	}
	if path, failure := resolve.FilePath(strings.ReplaceAll(string(v.text), wildcard, "%00")); failure == nil {
		return v.with(path)
	}
	if !filepath.IsAbs(string(v.text)) {
		return unknown()
	}
	return v
}

func (v value) asURL() value {
	return v.with(strings.ReplaceAll(resolve.FileURL(string(v.text)), "%00", wildcard))
}
