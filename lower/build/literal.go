package build

import (
	"fmt"
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

func (b *builder) literal(e ast.Expr) *ir.Value {
	switch e := e.(type) {
	case *ast.NullLiteral:
		return b.f.Constant(ir.OpNull, nil)
	case *ast.BooleanLiteral:
		return b.f.Bool(e.Value)
	case *ast.NumberLiteral:
		return b.f.Number(e.Value)
	case *ast.StringLiteral:
		return b.f.Text(e.Value)
	case *ast.BigIntLiteral:
		return b.emit(ir.OpBigIntLiteral, b.f.Text(e.Digits))
	case *ast.RegExpLiteral:
		return b.emit(ir.OpRegExpLiteral, b.f.Text(e.Pattern), b.f.Text(e.Flags))
	case *ast.TemplateLiteral:
		return b.template(e)
	}
	if encoding, ok := encodeData(e); ok {
		return b.emit(ir.OpDataLiteral, b.f.Text(encoding))
	}
	switch e := e.(type) {
	case *ast.ArrayLiteral:
		return b.array(e.Elements)
	case *ast.ObjectLiteral:
		return b.object(e)
	}
	panic(fmt.Sprintf("unknown expression %T", e))
}

func (b *builder) template(e *ast.TemplateLiteral) *ir.Value {
	var parts []*ir.Value
	for i, element := range e.Quasis {
		if element.Cooked != "" || len(e.Exprs) == 0 {
			parts = append(parts, b.f.Text(element.Cooked))
		}
		if i < len(e.Exprs) {
			parts = append(parts, b.emit(ir.OpToString, b.expr(e.Exprs[i])))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return b.emit(ir.OpTemplate, parts...)
}

// array evaluates a list of elements or arguments into a new array.
func (b *builder) array(elements []ast.Expr) *ir.Value {
	evaluate := func(e ast.Expr) *ir.Value {
		if e == nil {
			return b.f.Hole()
		}
		return b.expr(e)
	}
	var first []*ir.Value
	for len(elements) > 0 && len(first) < maxListedOperands && !isSpread(elements[0]) {
		first, elements = append(first, evaluate(elements[0])), elements[1:]
	}
	array := b.emit(ir.OpArrayLiteral, first...)
	for _, e := range elements {
		if spread, ok := e.(*ast.Spread); ok {
			b.emit(ir.OpAppendSpread, array, b.expr(spread.Argument)).Site.Subject = iterableSubject(spread.Argument)
		} else {
			b.emit(ir.OpAppendElement, array, evaluate(e))
		}
	}
	return array
}

// object makes the leading plain properties of a literal in one allocation, and defines the others one by one.
func (b *builder) object(e *ast.ObjectLiteral) *ir.Value {
	var names []string
	var values []*ir.Value
	for _, property := range e.Properties {
		name, ok := plainName(property)
		if !ok || len(names) == jsrt.MaxInlineSlots || slices.Contains(names, name) {
			break
		}
		names, values = append(names, name), append(values, b.namedExpr(property.Value, functionName{text: name}))
	}
	var object *ir.Value
	if len(names) == 0 {
		object = b.emit(ir.OpEmptyObject)
	} else {
		object = b.emitAux(ir.OpNewLiteral, b.unit.Layout(names, ""), values...)
	}
	for i, property := range e.Properties {
		if i < len(names) {
			b.giveHome(property.Value, values[i], object)
		} else {
			b.defineProperty(object, property)
		}
	}
	return object
}

// plainName returns the name of a data property whose key is a constant and no index.
func plainName(property *ast.Property) (string, bool) {
	if property.Kind != ast.PropertyValue && property.Kind != ast.PropertyMethod {
		return "", false
	}
	name, ok := ast.KeyName(property.Key)
	return name, ok && !jsstr.IsIndex(name)
}

// giveHome sets the home object of closure, if e is a method that may use super.
func (b *builder) giveHome(e ast.Expr, closure, home *ir.Value) {
	if function, ok := e.(*ast.Function); ok && function.Kind.HasHomeObject() && function.Self != nil {
		b.emit(ir.OpSetHome, closure, home)
	}
}

func (b *builder) defineProperty(object *ir.Value, property *ast.Property) {
	switch property.Kind {
	case ast.PropertySpread:
		b.emit(ir.OpCopyDataProperties, object, b.expr(property.Value))
	case ast.PropertyProto:
		b.emit(ir.OpSetLiteralPrototype, object, b.expr(property.Value))
	case ast.PropertyValue:
		key := b.key(property.Key, property.Computed)
		b.defineData(object, key, b.namedExpr(property.Value, nameFromKey(key, property.Kind)))
	default:
		b.defineMethod(object, b.key(property.Key, property.Computed), property.Value, property.Kind, true)
	}
}

func (b *builder) defineData(object, key, v *ir.Value) {
	if isName(key) {
		b.emit(ir.OpDefineNamed, object, v, key)
	} else {
		b.emit(ir.OpDefineKeyed, object, key, v)
	}
}

func (b *builder) defineMethod(home, key *ir.Value, function ast.Expr, kind ast.PropertyKind, enumerable bool) {
	method := b.namedExpr(function, nameFromKey(key, kind))
	b.giveHome(function, method, home)
	b.emit(ir.OpDefineMethod, home, key, method, b.f.Int(methodKind(kind)), b.f.Bool(enumerable))
}

func methodKind(kind ast.PropertyKind) jsrt.MethodKind {
	switch kind {
	case ast.PropertyGetter:
		return jsrt.Getter
	case ast.PropertySetter:
		return jsrt.Setter
	}
	return jsrt.PlainMethod
}
