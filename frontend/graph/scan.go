package graph

import (
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/resolve"
)

// findings are what the code of a module says about the rest of the program, apart from its import declarations.
type findings struct {
	calls     []*constantCall
	patterns  []patternCall
	paths     []pattern // built on the module's location
	fileNames []string  // strings that look like the relative path of a JavaScript file
	builtins  []string  // named other than by a dependency
	globals   map[string]bool
	commonJS  commonJSExports

	computed        bool // some specifier has no known start
	locationEscapes bool // the module's location is used other than in a constant path
}

// A constantCall is every require, or every import(), of one constant specifier.
type constantCall struct {
	kind        DependencyKind
	specifier   string
	span        source.Span
	need        need
	resolveOnly bool
}

// A patternCall is a require or import() of a specifier that is not the same text wherever the program lies.
type patternCall struct {
	kind      DependencyKind
	specifier pattern
}

// A site is an expression that may load a module or build a path. Sites are folded after the walk, when all variables are known.
type site struct {
	expr ast.Expr
	need need
}

type scanner struct {
	findings
	folder
	visit    func(ast.Node) // s.node, bound once
	need     need           // of the code being visited
	ceiling  need           // falls once the top level may have returned
	nested   int            // functions around the code being visited
	awaited  *ast.ImportCall
	sites    []site
	mentions map[ast.Node]bool // of the module's location, and not yet explained by a constant path

	requireEscapes bool
	seenCalls      map[patternCall]*constantCall
	seenPaths      map[pattern]bool
}

func scan(program *ast.Program, path string) *findings {
	s := &scanner{
		findings:  findings{globals: map[string]bool{}},
		folder:    folder{program: program, path: path, initializers: map[*ast.Binding]initializer{}, variables: map[*ast.Binding]value{}},
		need:      certain,
		ceiling:   certain,
		mentions:  map[ast.Node]bool{},
		seenCalls: map[patternCall]*constantCall{},
		seenPaths: map[pattern]bool{},
	}
	s.visit = s.node
	for _, entry := range program.Imports {
		s.initializers[entry.Binding] = initializer{builtin: entry.Request.Specifier, property: entry.ImportName}
	}
	ast.Children(program, s.visit)
	for _, site := range s.sites {
		s.foldSite(site)
	}
	if program.Goal == ast.CommonJS {
		s.commonJS = detectExports(program)
	}
	s.locationEscapes = len(s.mentions) > 0
	s.computed = s.computed || s.requireEscapes
	found := s.findings
	return &found
}

// under visits nodes as code that is needed no more than limit.
func (s *scanner) under(limit need, nodes ...ast.Node) {
	outer := s.need
	s.need = min(outer, limit)
	for _, n := range nodes {
		if n != nil {
			s.node(n)
		}
	}
	s.need = outer
}

func (s *scanner) childrenUnder(limit need, n ast.Node) {
	outer := s.need
	s.need = min(outer, limit)
	ast.Children(n, s.visit)
	s.need = outer
}

// node follows the flow of control, to learn what is certain to run.
func (s *scanner) node(node ast.Node) {
	switch n := node.(type) {
	case *ast.If:
		s.node(n.Test)
		s.under(possible, n.Then, n.Else)
	case *ast.Conditional:
		s.node(n.Test)
		s.under(possible, n.Then, n.Else)
	case *ast.Logical:
		s.node(n.Left)
		s.under(possible, n.Right)
	case *ast.Function:
		s.nested++
		s.childrenUnder(possible, n)
		s.nested--
	case *ast.For, *ast.ForIn, *ast.ForOf, *ast.While, *ast.DoWhile, *ast.Case, *ast.Labeled,
		*ast.ClassElement, *ast.AssignPattern, *ast.Chain:
		s.childrenUnder(possible, n)
	case *ast.Try, *ast.With:
		s.childrenUnder(optional, n)
	case *ast.Return:
		ast.Children(n, s.visit)
		if s.nested == 0 {
			s.ceiling = possible
		}
	case *ast.Assign:
		if n.Op == ast.NoOp {
			s.declare(n.Target, n.Value)
		}
		s.node(n.Target)
		if n.Op.IsLogical() {
			s.under(possible, n.Value)
		} else {
			s.node(n.Value)
		}
	default:
		if s.note(node) {
			ast.Children(node, s.visit)
		}
	}
}

// note records what a node contributes, and reports whether its children remain to be visited.
func (s *scanner) note(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.Identifier:
		s.noteIdentifier(n)
	case *ast.StringLiteral:
		if resolve.IsRelative(n.Value) && isJavaScriptFile(n.Value) {
			s.fileNames = append(s.fileNames, n.Value)
		}
	case *ast.Member:
		return s.noteMember(n)
	case *ast.ImportMeta:
		s.mentions[n] = true
	case *ast.Unary:
		id, ok := n.Operand.(*ast.Identifier)
		return !ok || n.Op != ast.Typeof || id.Binding == nil
	case *ast.Declarator:
		s.declare(n.Target, n.Init)
	case *ast.ExprStmt:
		s.awaited = unhandledImport(n.Expr)
	case *ast.Await:
		s.awaited = unhandledImport(n.Argument)
	case *ast.ImportCall:
		if n == s.awaited {
			s.addSite(n, certain)
		} else {
			s.addSite(n, optional) // whoever gets the promise may handle a failure
		}
	case *ast.Call:
		if len(n.Args) > 0 {
			s.addSite(n, certain)
		}
		if s.isRequire(n.Callee) {
			for _, arg := range n.Args {
				s.node(arg)
			}
			return false
		}
	case *ast.New:
		s.addSite(n, certain)
	case *ast.TemplateLiteral:
		s.addSite(n, certain)
	case *ast.Binary:
		if _, isText := n.Right.(*ast.StringLiteral); isText && n.Op == ast.Add {
			s.addSite(n, certain)
		}
	}
	return true
}

func (s *scanner) addSite(e ast.Expr, limit need) {
	s.sites = append(s.sites, site{e, min(s.need, s.ceiling, limit)})
}

func (s *scanner) isRequire(e ast.Expr) bool {
	id, ok := e.(*ast.Identifier)
	return ok && id.Name == "require" && s.isWrapperParameter(id.Binding)
}

func (s *scanner) noteIdentifier(id *ast.Identifier) {
	switch {
	case id.Binding == nil:
		s.globals[id.Name] = true
	case s.isRequire(id):
		s.requireEscapes = true
	case (id.Name == "__dirname" || id.Name == "__filename") && s.isWrapperParameter(id.Binding):
		s.mentions[id] = true
	}
}

func (s *scanner) noteMember(member *ast.Member) bool {
	switch object := member.Object.(type) {
	case *ast.ImportMeta:
		if member.Name == "url" || member.Name == "dirname" || member.Name == "filename" {
			s.mentions[member] = true
		}
		return false
	case *ast.Identifier:
		if object.Binding == nil && (object.Name == "globalThis" || object.Name == "global") {
			s.globals[member.Name] = true
		}
		return !s.isRequire(object) || member.Name == "call" || member.Name == "apply" || member.Name == "bind"
	}
	return true
}

// declare notes the first value that each variable of target is given.
func (s *scanner) declare(target ast.Pattern, init ast.Expr) {
	bind := func(target ast.Pattern, property string) {
		id, ok := target.(*ast.Identifier)
		if !ok || id.Binding == nil || init == nil {
			return
		}
		if _, known := s.initializers[id.Binding]; !known {
			s.initializers[id.Binding] = initializer{expr: init, property: property}
		}
	}
	bind(target, "")
	if object, ok := target.(*ast.ObjectPattern); ok {
		for _, property := range object.Properties {
			if key, ok := property.Key.(*ast.PropertyName); ok {
				bind(property.Value, key.Name)
			}
		}
	}
}

// unhandledImport returns the import() that e is, perhaps followed by calls of `then` that handle no failure.
func unhandledImport(e ast.Expr) *ast.ImportCall {
	if call, ok := e.(*ast.Call); ok && len(call.Args) == 1 {
		if member, ok := call.Callee.(*ast.Member); ok && member.Name == "then" {
			return unhandledImport(member.Object)
		}
	}
	call, _ := e.(*ast.ImportCall)
	return call
}

func (s *scanner) foldSite(at site) {
	switch e := at.expr.(type) {
	case *ast.ImportCall:
		s.addSpecifier(DynamicImport, e.Specifier, at.need, false)
	case *ast.Call:
		s.foldCall(e, at.need)
	default:
		s.addPath(s.fold(e))
	}
}

func (s *scanner) foldCall(call *ast.Call, n need) {
	callee := s.fold(call.Callee)
	if callee.unsure {
		n = optional
	}
	switch callee.symbol {
	case "":
		// UMD wrappers and bundlers' shims pass the real require on under its own name.
		if id, ok := call.Callee.(*ast.Identifier); ok && s.requireEscapes && strings.TrimLeft(id.Name, "_") == "require" {
			s.addSpecifier(Require, call.Args[0], optional, false)
		}
	case "require", "require.resolve":
		resolveOnly := callee.symbol != "require"
		if resolveOnly {
			n = optional
		}
		if callee.text == pattern(s.path) {
			s.addSpecifier(Require, call.Args[0], n, resolveOnly)
		} else {
			s.addForeignRequire(callee.text, s.fold(call.Args[0]).text)
		}
	case "import.meta.resolve":
		s.addSpecifier(DynamicImport, call.Args[0], optional, true)
	case "process.getBuiltinModule":
		s.addForeignRequire(anything, s.fold(call.Args[0]).text)
	case "module.createRequire":
		delete(s.mentions, s.fold(call).origin)
		s.requireEscapes = true // its uses are not tracked
	default:
		s.addPath(s.fold(call))
	}
}

// addForeignRequire notes a call of a require that serves the file at base, not the module itself.
func (s *scanner) addForeignRequire(base, specifier pattern) {
	name, isBuiltin := resolve.Builtin(string(specifier))
	switch {
	case isBuiltin:
		s.builtins = append(s.builtins, name)
	case specifier.prefix() == "" || specifier.prefix() == "node:":
		s.computed = true
	case !resolve.IsRelative(string(specifier)):
		s.addPattern(Require, specifier)
	case base.isConstant():
		s.addPattern(Require, pattern(filepath.Join(filepath.Dir(string(base)), string(specifier))))
	}
}

func (s *scanner) addSpecifier(kind DependencyKind, e ast.Expr, n need, resolveOnly bool) {
	v := s.fold(e)
	switch prefix := v.text.prefix(); {
	case v.symbol != "":
	case v.located:
		if v = v.asPath(); v.located {
			delete(s.mentions, v.origin)
			s.addPattern(kind, v.text)
		}
	case v.text.isConstant():
		key := patternCall{kind, v.text}
		call := s.seenCalls[key]
		if call == nil {
			call = &constantCall{kind: kind, specifier: prefix, resolveOnly: true}
			s.seenCalls[key] = call
			s.calls = append(s.calls, call)
		}
		if n > call.need || call.span.End == 0 {
			call.need, call.span = n, e.Range()
		}
		call.resolveOnly = call.resolveOnly && resolveOnly
	case prefix == "" || prefix == "node:" || filepath.IsAbs(prefix):
		s.computed = true
	default:
		s.addPattern(kind, v.text)
	}
}

func (s *scanner) addPattern(kind DependencyKind, specifier pattern) {
	key := patternCall{kind, specifier}
	if _, seen := s.seenCalls[key]; !seen {
		s.seenCalls[key] = nil
		s.patterns = append(s.patterns, key)
	}
}

func (s *scanner) addPath(v value) {
	if v = v.asPath(); !v.located {
		return
	}
	if v.text.isConstant() && !within(filepath.Clean(string(v.text)), s.path) {
		delete(s.mentions, v.origin)
	}
	if !s.seenPaths[v.text] {
		s.seenPaths[v.text] = true
		s.paths = append(s.paths, v.text)
	}
}
