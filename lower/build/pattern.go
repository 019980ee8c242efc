package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// bindMode says what giving a value to a name means.
type bindMode uint8

const (
	assigning bindMode = iota
	declaring          // ends the dead zone
	using              // and registers the value as a resource
	awaitUsing
)

func modeOf(declaration *ast.VarDecl) bindMode {
	switch {
	case declaration.Kind == ast.BindVar:
		return assigning
	case declaration.Await:
		return awaitUsing
	case declaration.Kind == ast.BindUsing:
		return using
	}
	return declaring
}

// bind gives target the value that produce emits. A target that is a reference is evaluated first.
// If the value comes from an expression, source is that, for error messages.
func (b *builder) bind(target ast.Pattern, mode bindMode, source ast.Expr, produce func() *ir.Value) {
	switch target := target.(type) {
	case *ast.AssignPattern:
		b.bind(target.Target, mode, nil, func() *ir.Value {
			v := produce()
			fallback := func() *ir.Value { return b.valueFor(target.Target, target.Default) }
			return b.choose(b.emit(ir.OpIsUndefined, v), fallback, func() *ir.Value { return v })
		})
	case *ast.ArrayPattern:
		b.arrayPattern(target, produce(), mode, source)
	case *ast.ObjectPattern:
		b.objectPattern(target, produce(), mode, source)
	default:
		if mode == assigning {
			ref := b.reference(target, false)
			ref.set(b, produce())
		} else {
			b.declare(target.(*ast.Identifier), produce(), mode)
		}
	}
}

// bindPart is bind for a part of a pattern. Where reading a property comes first anyway, that reports a nullish value, as in V8.
func (b *builder) bindPart(target ast.Pattern, mode bindMode, produce func() *ir.Value) {
	if pattern, ok := target.(*ast.ObjectPattern); ok && mode != assigning && len(pattern.Properties) > 0 && !pattern.Properties[0].Computed {
		b.objectProperties(pattern, produce(), mode)
	} else {
		b.bind(target, mode, nil, produce)
	}
}

func (b *builder) bindPattern(target ast.Pattern, v *ir.Value, mode bindMode) {
	b.bind(target, mode, nil, func() *ir.Value { return v })
}

// bindExpr gives target the value of e, and returns that.
func (b *builder) bindExpr(target ast.Pattern, e ast.Expr, mode bindMode) (v *ir.Value) {
	b.bind(target, mode, e, func() *ir.Value {
		v = b.valueFor(target, e)
		return v
	})
	return v
}

// valueFor evaluates e, and names it after target if it is an anonymous function and target is a variable.
func (b *builder) valueFor(target ast.Pattern, e ast.Expr) *ir.Value {
	if id, ok := target.(*ast.Identifier); ok && !id.Parenthesized {
		return b.namedExpr(e, functionName{text: id.Name})
	}
	return b.expr(e)
}

func (b *builder) declare(id *ast.Identifier, v *ir.Value, mode bindMode) {
	b.at(id)
	if mode != declaring {
		b.emit(ir.OpAddResource, b.resources, v, b.f.Bool(mode == awaitUsing))
	}
	if id.Binding == nil {
		b.emit(ir.OpInitGlobal, v, b.f.Text(id.Name))
		return
	}
	if v.Op == ir.OpNewLiteral && v.Layout().Label == "" {
		v.Layout().Label = id.Name
	}
	b.initialize(id.Binding, v)
}

func (b *builder) arrayPattern(pattern *ast.ArrayPattern, v *ir.Value, mode bindMode, source ast.Expr) {
	if b.at(pattern); source != nil {
		b.at(source)
	}
	switch source.(type) {
	case *ast.Member, *ast.Index, *ast.PrivateMember:
		source = nil // V8 describes the value instead
	}
	state := b.openIterator(v, source)
	closeIterator := func() { b.emit(ir.OpIteratorClose, state) }
	// A yield in a default value can be resumed to return.
	b.within(&control{cleanup: closeIterator}, func() {
		for i, element := range pattern.Elements {
			if element == nil {
				b.emit(ir.OpIteratorSkip, state, b.f.Int(i))
				continue
			}
			b.bindPart(element, mode, func() *ir.Value {
				return b.emit(ir.OpOrUndefined, b.emit(ir.OpIteratorStep, state, b.f.Int(i)))
			})
		}
		if pattern.Rest != nil {
			b.bind(pattern.Rest.Target, mode, nil, func() *ir.Value { return b.emit(ir.OpIteratorRest, state, b.f.Int(len(pattern.Elements))) })
		}
	})
	closeIterator()
}

func (b *builder) objectPattern(pattern *ast.ObjectPattern, v *ir.Value, mode bindMode, source ast.Expr) {
	firstKey := ""
	b.at(pattern)
	if len(pattern.Properties) > 0 && !pattern.Properties[0].Computed {
		firstKey, _ = ast.KeyName(pattern.Properties[0].Key)
		b.at(pattern.Properties[0])
	}
	b.emit(ir.OpRequireDestructurable, v, b.f.Text(firstKey)).Site.Subject = subject(source)
	b.objectProperties(pattern, v, mode)
}

func (b *builder) objectProperties(pattern *ast.ObjectPattern, v *ir.Value, mode bindMode) {
	var keys []*ir.Value
	for _, property := range pattern.Properties {
		ref := &propertyReference{base: v, key: b.key(property.Key, property.Computed), offset: property.Start}
		keys = append(keys, ref.key)
		b.bindPart(property.Value, mode, func() *ir.Value { return ref.get(b) })
	}
	if pattern.Rest != nil {
		b.bind(pattern.Rest.Target, mode, nil, func() *ir.Value {
			rest := b.emit(ir.OpEmptyObject)
			b.emit(ir.OpCopyDataProperties, append([]*ir.Value{rest, v}, keys...)...)
			return rest
		})
	}
}

// key evaluates the key of a property in a literal, a class or a pattern.
func (b *builder) key(key ast.Expr, computed bool) *ir.Value {
	if name, ok := ast.KeyName(key); ok || !computed {
		return b.f.Text(name)
	}
	return b.emit(ir.OpComputedKey, b.expr(key))
}
