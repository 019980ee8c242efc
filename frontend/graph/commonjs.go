package graph

import (
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/ast"
)

// commonJSExports is what Node detects in a CommonJS module, so that an ES module can import it by name.
//
// Node looks for a few sequences of tokens, with no regard to scopes or to what runs. The names are observable in the module's
// namespace, so the detector has the same blind spots.
type commonJSExports struct {
	names     map[string]bool
	reexports map[string]bool // specifiers
}

type detector struct {
	commonJSExports
	text     string
	required map[string]string // top-level variables, with the specifier that each was required from
}

func detectExports(program *ast.Program) commonJSExports {
	d := &detector{commonJSExports{map[string]bool{}, map[string]bool{}}, program.File.Text, map[string]string{}}
	for _, stmt := range program.Body {
		d.topLevel(stmt)
		ast.Inspect(stmt, d.anywhere)
	}
	return d.commonJSExports
}

func (d *detector) anywhere(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.Assign:
		if n.Op == ast.NoOp {
			d.assignment(n.Target, n.Value)
		}
	case *ast.Binary:
		if n.Op == ast.Equal || n.Op == ast.StrictEqual { // Node looks no further than the first "="
			d.assignment(n.Left, nil)
		}
	case *ast.Call:
		if isMember(n.Callee, "Object", "defineProperty") && len(n.Args) == 3 && isExports(n.Args[0]) {
			if name, ok := n.Args[1].(*ast.StringLiteral); ok && isPlainDescriptor(n.Args[2]) {
				d.add(name.Value)
			}
		}
	}
	return true
}

func (d *detector) add(name string) {
	if utf8.ValidString(name) {
		d.names[name] = true
	}
}

func (d *detector) assignment(target ast.Node, value ast.Expr) {
	switch target := target.(type) {
	case *ast.Index:
		if name, ok := target.Index.(*ast.StringLiteral); ok && isExports(target.Object) {
			d.add(name.Value)
		}
	case *ast.Member:
		if isExports(target.Object) {
			d.add(target.Name)
		}
		if !isMember(target, "module", "exports") {
			return
		}
		clear(d.reexports)
		if object, ok := leftmost(value).(*ast.ObjectLiteral); ok {
			d.literal(object)
		} else if specifier, ok := leadingRequire(value); ok {
			d.reexports[specifier] = true
		}
	}
}

// literal reads `module.exports = {...}` up to the first value that is more than one word.
func (d *detector) literal(object *ast.ObjectLiteral) {
	for _, property := range object.Properties {
		if property.Kind == ast.PropertySpread {
			if specifier, ok := leadingRequire(property.Value); ok {
				d.reexports[specifier] = true
			}
			if _, ok := requiredBy(property.Value); ok || isIdentifier(property.Value, "") {
				continue
			}
			return
		}
		if property.Kind == ast.PropertyMethod || property.Kind == ast.PropertySetter {
			if word := d.wordAt(property.Start); word != "" {
				d.add(word)
			}
			return
		}
		name, ok := keyName(property)
		if !ok || property.Kind == ast.PropertyGetter {
			return
		}
		span := property.Value.Range()
		word := d.wordAt(span.Start)
		if word == "" || property.End != span.End { // a longer property has its value in parentheses
			return
		}
		d.add(name)
		if specifier, ok := leadingRequire(property.Value); ok { // Node reads on from the value, and takes it for the whole
			d.reexports[specifier] = true
		}
		if !property.Shorthand && !strings.HasPrefix(d.text[int(span.Start)+len(word):], ",") {
			return
		}
	}
}

// wordAt returns the identifier or keyword at an offset, or "".
func (d *detector) wordAt(offset int32) string {
	text := d.text[offset:]
	for i, c := range []byte(text) {
		letter := 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= utf8.RuneSelf
		if !letter && (i == 0 || c < '0' || c > '9') {
			return text[:i]
		}
	}
	return text
}

// topLevel finds the forms of `export *` that TypeScript and Babel write. Node sees them only outside all brackets.
func (d *detector) topLevel(node ast.Node) {
	switch n := node.(type) {
	case *ast.ExprStmt:
		d.topLevel(n.Expr)
	case *ast.Sequence:
		for _, e := range n.Exprs {
			d.topLevel(e)
		}
	case *ast.VarDecl:
		first := n.Declarators[0]
		init := first.Init
		if call, ok := init.(*ast.Call); ok && isIdentifier(call.Callee, "_interopRequireWildcard") && len(call.Args) > 0 {
			init = call.Args[0]
		}
		if specifier, ok := leadingRequire(init); ok && isIdentifier(first.Target, "") {
			d.required[first.Target.(*ast.Identifier).Name] = specifier
		}
	case *ast.Call:
		if specifier, ok := d.starExport(n); ok {
			d.reexports[specifier] = true
		}
	}
}

func (d *detector) starExport(call *ast.Call) (specifier string, ok bool) {
	if len(call.Args) == 0 {
		return "", false
	}
	member, isMethod := call.Callee.(*ast.Member)
	for _, helper := range []string{"__export", "__exportStar"} {
		if isIdentifier(call.Callee, helper) || isMethod && member.Name == helper {
			return leadingRequire(call.Args[0])
		}
	}
	// Object.keys(x).forEach(function (key) { if (key === "default" ...) return; exports[key] = x[key] })
	if !isMethod || member.Name != "forEach" {
		return "", false
	}
	keys, isCall := member.Object.(*ast.Call)
	if !isCall || !isMember(keys.Callee, "Object", "keys") || len(keys.Args) != 1 || !isIdentifier(keys.Args[0], "") {
		return "", false
	}
	specifier, ok = d.required[keys.Args[0].(*ast.Identifier).Name]
	return specifier, ok && copiesToExports(call.Args[0])
}

// copiesToExports reports whether e is a function that tests its key against "default", and then defines it on exports.
func copiesToExports(e ast.Expr) bool {
	function, ok := e.(*ast.Function)
	if !ok || function.Kind != ast.FunctionExpression || len(function.Params) != 1 || len(function.Body) == 0 {
		return false
	}
	guard, ok := function.Body[0].(*ast.If)
	if !ok {
		return false
	}
	test := guard.Test
	for logical, ok := test.(*ast.Logical); ok; logical, ok = test.(*ast.Logical) {
		test = logical.Left
	}
	comparison, ok := test.(*ast.Binary)
	if !ok {
		return false
	}
	if text, ok := comparison.Right.(*ast.StringLiteral); !ok || text.Value != "default" {
		return false
	}
	copies := false
	ast.Inspect(function, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Assign:
			index, ok := n.Target.(*ast.Index)
			copies = copies || ok && isExports(index.Object)
		case *ast.Call:
			copies = copies || isMember(n.Callee, "Object", "defineProperty") && len(n.Args) > 0 && isExports(n.Args[0])
		}
		return !copies
	})
	return copies
}

// isPlainDescriptor reports whether e is {enumerable: true, value: ...}, or has a getter that only returns a variable or its property.
func isPlainDescriptor(e ast.Expr) bool {
	object, ok := e.(*ast.ObjectLiteral)
	if !ok {
		return false
	}
	properties := object.Properties
	if len(properties) > 0 && hasBareKey(properties[0], "enumerable") {
		if flag, ok := properties[0].Value.(*ast.BooleanLiteral); !ok || !flag.Value {
			return false
		}
		properties = properties[1:]
	}
	if len(properties) > 0 && hasBareKey(properties[0], "value") {
		return properties[0].Kind == ast.PropertyValue && !properties[0].Shorthand
	}
	if len(properties) != 1 || !hasBareKey(properties[0], "get") {
		return false
	}
	getter, ok := properties[0].Value.(*ast.Function)
	if !ok || getter.Kind == ast.Arrow || len(getter.Params) > 0 || len(getter.Body) != 1 {
		return false
	}
	result, ok := getter.Body[0].(*ast.Return)
	if !ok {
		return false
	}
	switch e := result.Argument.(type) {
	case *ast.Member:
		return isWord(e.Object)
	case *ast.Index:
		_, isText := e.Index.(*ast.StringLiteral)
		return isText && isWord(e.Object)
	default:
		return isWord(e)
	}
}

func isWord(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Identifier, *ast.This, *ast.BooleanLiteral, *ast.NullLiteral:
		return true
	}
	return false
}

func keyName(property *ast.Property) (string, bool) {
	switch key := property.Key.(type) {
	case *ast.PropertyName:
		return key.Name, true
	case *ast.StringLiteral:
		return key.Value, !property.Computed
	}
	return "", false
}

func hasBareKey(property *ast.Property, name string) bool {
	key, ok := property.Key.(*ast.PropertyName)
	return ok && key.Name == name
}

// isIdentifier reports whether n is the identifier name, or any identifier if name is empty.
func isIdentifier(n ast.Node, name string) bool {
	id, ok := n.(*ast.Identifier)
	return ok && (name == "" || id.Name == name)
}

func isMember(n ast.Node, object, name string) bool {
	member, ok := n.(*ast.Member)
	return ok && member.Name == name && isIdentifier(member.Object, object)
}

func isExports(n ast.Node) bool {
	return isIdentifier(n, "exports") || isMember(n, "module", "exports")
}

// requiredBy returns the specifier if e is require('...').
func requiredBy(e ast.Expr) (string, bool) {
	if call, ok := e.(*ast.Call); ok && isIdentifier(call.Callee, "require") && len(call.Args) == 1 {
		if specifier, ok := call.Args[0].(*ast.StringLiteral); ok {
			return specifier.Value, true
		}
	}
	return "", false
}

// leadingRequire returns the specifier if the text of e starts with require('...').
func leadingRequire(e ast.Expr) (string, bool) { return requiredBy(leftmost(e)) }

// leftmost returns the operand with which the text of e starts, taking require('...') for one.
func leftmost(e ast.Expr) ast.Expr {
	if _, ok := requiredBy(e); ok {
		return e
	}
	switch e := e.(type) {
	case *ast.Member:
		return leftmost(e.Object)
	case *ast.Index:
		return leftmost(e.Object)
	case *ast.Call:
		return leftmost(e.Callee)
	case *ast.Binary:
		return leftmost(e.Left)
	case *ast.Logical:
		return leftmost(e.Left)
	case *ast.Conditional:
		return leftmost(e.Test)
	}
	return e
}
