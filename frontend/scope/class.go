package scope

import (
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
)

// class analyses a class. The name of a declaration has been bound already; that of an expression is bound here.
func (a *analyzer) class(class *ast.Class) {
	outerStrict := a.strict
	a.strict = true
	if class.Name != nil || slices.ContainsFunc(class.Elements, needsBinding) {
		class.Scope = a.open(ast.ScopeClass)
	}
	if name := class.Name; name != nil {
		class.InnerBinding = a.bind(name.Name, ast.BindClassName, name.Start)
		class.InnerBinding.InitEnd = class.End
	}
	a.expr(class.Extends) // before the private names, which it cannot see
	a.declareElements(class)
	for _, element := range class.Elements {
		if element.Computed {
			a.expr(element.Key)
		}
		if element.Kind != ast.PropertyValue {
			a.expr(element.Value)
		}
	}
	if class.Constructor.Default {
		a.function(class.Constructor)
	}
	a.initializer(class.InstanceInit, false)
	a.initializer(class.StaticInit, true)
	a.leave(class.Scope)
	a.strict = outerStrict
}

func needsBinding(element *ast.ClassElement) bool {
	_, private := element.Key.(*ast.PrivateName)
	return private || element.Computed && element.Kind == ast.PropertyValue
}

// declareElements binds private names and computed field keys. Both are captured, for the initialisers read them.
func (a *analyzer) declareElements(class *ast.Class) {
	unpaired := map[*ast.Binding]*ast.ClassElement{}
	for _, element := range class.Elements {
		if !needsBinding(element) {
			continue
		}
		name, private := element.Key.(*ast.PrivateName)
		if !private {
			element.KeyBinding = a.newBinding(class.Scope, ast.FieldKeyName, ast.BindFieldKey, element.Start)
			element.KeyBinding.Captured = true
			continue
		}
		name.Binding = a.table.find(name.Name, a.top().base)
		switch {
		case name.Binding == nil:
			name.Binding = a.bind(name.Name, ast.BindPrivate, name.Start)
			name.Binding.Captured = true
			unpaired[name.Binding] = element
		case areAccessorPair(unpaired[name.Binding], element):
			delete(unpaired, name.Binding)
		default:
			a.redeclared(name.Span, name.Binding)
		}
	}
}

func areAccessorPair(first, second *ast.ClassElement) bool {
	return first != nil && first.Static == second.Static &&
		(first.Kind == ast.PropertyGetter && second.Kind == ast.PropertySetter ||
			first.Kind == ast.PropertySetter && second.Kind == ast.PropertyGetter)
}

// initializer analyses the fields and blocks that run in fn, which may be nil.
func (a *analyzer) initializer(fn *ast.Function, static bool) {
	if fn == nil {
		return
	}
	a.inFunction(fn, func() {
		for _, element := range fn.Class.Elements {
			switch block := element.Block; {
			case element.Static != static:
			case element.Kind == ast.PropertyValue:
				a.use(element.KeyBinding)
				a.expr(element.Value)
			case block != nil:
				block.Scope = a.open(ast.ScopeBody)
				a.declareBody(block.Body, a.top().base)
				a.statements(block.Body)
				a.leave(block.Scope)
			}
		}
	})
}

func (a *analyzer) privateName(name *ast.PrivateName) {
	name.Binding = a.use(a.table.binding(a.table.lookup(name.Name)))
	if name.Binding == nil {
		a.fail(name.Span, "Private field '"+name.Name+"' must be declared in an enclosing class")
	}
}
