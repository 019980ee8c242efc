package estree

import (
	"cmp"

	"github.com/jsc-go/jsc/frontend/ast"
)

// part prints a node that is neither an expression nor a statement.
func (p *printer) part(node ast.Node) {
	switch n := node.(type) {
	case *ast.Property:
		if n.Kind == ast.PropertySpread {
			p.withArgument("SpreadElement", n.Span, n.Value)
		} else {
			p.property(n, n.Value)
		}
	case *ast.PatternProperty:
		p.property(&ast.Property{Span: n.Span, Key: n.Key, Computed: n.Computed, Shorthand: n.Shorthand}, n.Value)
	case *ast.ClassElement:
		p.classElement(n)
	case *ast.ArrayPattern:
		p.open("ArrayPattern", n.Span)
		list(p, "elements", n.Elements, n.Rest)
	case *ast.ObjectPattern:
		p.open("ObjectPattern", n.Span)
		list(p, "properties", n.Properties, n.Rest)
	case *ast.AssignPattern:
		p.open("AssignmentPattern", n.Span)
		p.child("left", n.Target)
		p.child("right", n.Default)
	case *ast.RestElement:
		p.withArgument("RestElement", n.Span, n.Target)
	case *ast.Declarator:
		p.open("VariableDeclarator", n.Span)
		p.child("id", n.Target)
		p.child("init", n.Init)
	case *ast.Catch:
		p.open("CatchClause", n.Span)
		p.child("param", n.Param)
		p.child("body", n.Body)
	case *ast.Case:
		p.open("SwitchCase", n.Span)
		list(p, "consequent", n.Body, nil)
		p.child("test", n.Test)
	default:
		p.modulePart(n)
	}
}

func accessorKind(kind ast.PropertyKind) string {
	switch kind {
	case ast.PropertyGetter:
		return "get"
	case ast.PropertySetter:
		return "set"
	}
	return ""
}

func (p *printer) property(property *ast.Property, value ast.Node) {
	p.open("Property", property.Span)
	p.bool("method", property.Kind == ast.PropertyMethod)
	p.bool("shorthand", property.Shorthand)
	p.bool("computed", property.Computed)
	p.child("key", property.Key)
	p.child("value", value)
	p.string("kind", cmp.Or(accessorKind(property.Kind), "init"))
}

func (p *printer) classElement(element *ast.ClassElement) {
	nodeType, kind := "MethodDefinition", cmp.Or(accessorKind(element.Kind), "method")
	switch element.Kind {
	case ast.PropertyStaticBlock:
		p.open("StaticBlock", element.Span)
		list(p, "body", element.Block.Body, nil)
		return
	case ast.PropertyValue:
		nodeType, kind = "PropertyDefinition", ""
	case ast.PropertyConstructor:
		kind = "constructor"
	}
	p.open(nodeType, element.Span)
	p.bool("static", element.Static)
	p.bool("computed", element.Computed)
	p.child("key", element.Key)
	if kind != "" {
		p.string("kind", kind)
	}
	p.child("value", element.Value)
}
