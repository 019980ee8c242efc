package estree

import (
	"math"
	"strconv"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/jsnum"
)

// expression prints the object of an expression, and like statement and part leaves it open.
func (p *printer) expression(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Identifier:
		p.openIdentifier(e.Name, e.Span)
	case *ast.PropertyName:
		p.openIdentifier(e.Name, e.Span)
	case *ast.PrivateName:
		p.open("PrivateIdentifier", e.Span)
		p.string("name", e.Name[1:])
	case *ast.This:
		p.open("ThisExpression", e.Span)
	case *ast.Super:
		p.open("Super", e.Span)
	case *ast.NewTarget:
		p.metaProperty(e.Span, "new", "target", e.PropertyStart)
	case *ast.ImportMeta:
		p.metaProperty(e.Span, "import", "meta", e.PropertyStart)
	case *ast.NullLiteral, *ast.BooleanLiteral, *ast.NumberLiteral, *ast.StringLiteral, *ast.BigIntLiteral, *ast.RegExpLiteral:
		p.literal(e)
	case *ast.TemplateLiteral:
		p.template(e)
	case *ast.ArrayLiteral:
		p.open("ArrayExpression", e.Span)
		list(p, "elements", e.Elements, nil)
	case *ast.ObjectLiteral:
		p.open("ObjectExpression", e.Span)
		list(p, "properties", e.Properties, nil)
	case *ast.Function:
		p.function(e)
	case *ast.Class:
		p.class("ClassExpression", e)
	case *ast.Member, *ast.Index, *ast.PrivateMember, *ast.Call, *ast.New, *ast.TaggedTemplate, *ast.Chain, *ast.ImportCall:
		p.accessOrCall(e)
	default:
		p.operation(e)
	}
}

func (p *printer) metaProperty(span ast.Span, meta, property string, propertyStart int32) {
	p.open("MetaProperty", span)
	p.name("meta", meta, ast.Span{Start: span.Start, End: span.Start + int32(len(meta))})
	p.name("property", property, ast.Span{Start: propertyStart, End: span.End})
}

func (p *printer) literal(e ast.Expr) {
	p.open("Literal", e.Range())
	p.key("value")
	switch e := e.(type) {
	case *ast.BooleanLiteral:
		p.write(strconv.FormatBool(e.Value))
	case *ast.StringLiteral:
		p.quote(e.Value)
	case *ast.NumberLiteral:
		if math.IsInf(e.Value, 0) {
			p.write("null")
		} else {
			p.write(jsnum.Format(e.Value))
		}
	default:
		p.write("null")
	}
	p.string("raw", p.text(e.Range()))
	switch e := e.(type) {
	case *ast.BigIntLiteral:
		p.string("bigint", e.Value().String())
	case *ast.RegExpLiteral:
		p.raw("regex", `{"pattern":`)
		p.quote(e.Pattern)
		p.string("flags", e.Flags)
		p.close()
	}
}

func (p *printer) template(template *ast.TemplateLiteral) {
	p.open("TemplateLiteral", template.Span)
	list(p, "expressions", template.Exprs, nil)
	p.array("quasis", len(template.Quasis), func(i int) {
		element := template.Quasis[i]
		p.open("TemplateElement", element.Span)
		p.raw("value", `{"raw":`)
		p.quote(element.Raw)
		if element.Invalid {
			p.raw("cooked", "null")
		} else {
			p.string("cooked", element.Cooked)
		}
		p.close()
		p.bool("tail", i == len(template.Exprs))
		p.close()
	})
}

func (p *printer) accessOrCall(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Member:
		name := &ast.PropertyName{Span: ast.Span{Start: e.NameStart, End: e.End}, Name: e.Name}
		p.member(e.Span, e.Object, name, false, e.Optional)
	case *ast.Index:
		p.member(e.Span, e.Object, e.Index, true, e.Optional)
	case *ast.PrivateMember:
		p.member(e.Span, e.Object, e.Name, false, e.Optional)
	case *ast.Call:
		p.open("CallExpression", e.Span)
		p.child("callee", e.Callee)
		list(p, "arguments", e.Args, nil)
		p.bool("optional", e.Optional)
	case *ast.New:
		p.open("NewExpression", e.Span)
		p.child("callee", e.Callee)
		list(p, "arguments", e.Args, nil)
	case *ast.TaggedTemplate:
		p.open("TaggedTemplateExpression", e.Span)
		p.child("tag", e.Tag)
		p.child("quasi", e.Template)
	case *ast.Chain:
		p.open("ChainExpression", e.Span)
		p.child("expression", e.Expr)
	case *ast.ImportCall:
		p.open("ImportExpression", e.Span)
		p.child("source", e.Specifier)
		p.child("options", e.Options)
	}
}

func (p *printer) member(span ast.Span, object, property ast.Expr, computed, optional bool) {
	p.open("MemberExpression", span)
	p.child("object", object)
	p.child("property", property)
	p.bool("computed", computed)
	p.bool("optional", optional)
}

func (p *printer) operation(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Unary:
		p.unary("UnaryExpression", e.Span, e.Op, true, e.Operand)
	case *ast.Update:
		p.unary("UpdateExpression", e.Span, e.Op, e.Prefix, e.Target)
	case *ast.Binary:
		p.binary("BinaryExpression", e.Span, e.Left, e.Op, e.Right)
	case *ast.Logical:
		p.binary("LogicalExpression", e.Span, e.Left, e.Op, e.Right)
	case *ast.PrivateIn:
		p.binary("BinaryExpression", e.Span, e.Name, ast.In, e.Object)
	case *ast.Assign:
		p.open("AssignmentExpression", e.Span)
		p.string("operator", e.Op.String()+"=")
		p.child("left", e.Target)
		p.child("right", e.Value)
	case *ast.Conditional:
		p.choice("ConditionalExpression", e.Span, e.Test, e.Then, e.Else)
	case *ast.Sequence:
		p.open("SequenceExpression", e.Span)
		list(p, "expressions", e.Exprs, nil)
	case *ast.Spread:
		p.withArgument("SpreadElement", e.Span, e.Argument)
	case *ast.Await:
		p.withArgument("AwaitExpression", e.Span, e.Argument)
	case *ast.Yield:
		p.open("YieldExpression", e.Span)
		p.bool("delegate", e.Delegate)
		p.child("argument", e.Argument)
	}
}

func (p *printer) unary(nodeType string, span ast.Span, op ast.Operator, prefix bool, argument ast.Node) {
	p.open(nodeType, span)
	p.string("operator", op.String())
	p.bool("prefix", prefix)
	p.child("argument", argument)
}

func (p *printer) binary(nodeType string, span ast.Span, left ast.Expr, op ast.Operator, right ast.Expr) {
	p.open(nodeType, span)
	p.child("left", left)
	p.string("operator", op.String())
	p.child("right", right)
}

func (p *printer) choice(nodeType string, span ast.Span, test, consequent, alternate ast.Node) {
	p.open(nodeType, span)
	p.child("test", test)
	p.child("consequent", consequent)
	p.child("alternate", alternate)
}

func (p *printer) withArgument(nodeType string, span ast.Span, argument ast.Node) {
	p.open(nodeType, span)
	p.child("argument", argument)
}

func (p *printer) function(fn *ast.Function) {
	nodeType := "FunctionExpression"
	switch fn.Kind {
	case ast.FunctionDeclaration:
		nodeType = "FunctionDeclaration"
	case ast.Arrow:
		nodeType = "ArrowFunctionExpression"
	}
	p.open(nodeType, fn.Span)
	optional(p, "id", fn.Name)
	p.bool("expression", fn.Concise)
	p.bool("generator", fn.Generator)
	p.bool("async", fn.Async)
	list(p, "params", fn.Params, fn.Rest)
	if fn.Concise {
		p.child("body", fn.Body[0].(*ast.Return).Argument)
	} else {
		p.child("body", &ast.Block{Span: ast.Span{Start: fn.BodyStart, End: fn.End}, Body: fn.Body})
	}
}

func (p *printer) class(nodeType string, class *ast.Class) {
	p.open(nodeType, class.Span)
	optional(p, "id", class.Name)
	p.child("superClass", class.Extends)
	p.key("body")
	p.open("ClassBody", ast.Span{Start: class.BodyStart, End: class.End})
	list(p, "body", class.Elements, nil)
	p.close()
}
