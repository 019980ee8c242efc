package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// class is ClassDefinitionEvaluation. The name is for a class that has none of its own.
func (b *builder) class(class *ast.Class, name functionName) (constructor *ir.Value) {
	if class.Name != nil {
		name = functionName{text: class.Name.Name}
	}
	wasStrict := b.strict
	b.strict = true
	b.inScope(class.Scope, func() {
		parent := b.f.Hole()
		if class.Extends != nil {
			parent = b.expr(class.Extends)
		}
		constructor = b.namedClosure(class.Constructor, name)
		prototype := b.emit(ir.OpCreateClass, constructor, parent)
		for _, element := range class.Elements {
			if element.Static {
				b.classElement(class, element, constructor)
			} else {
				b.classElement(class, element, prototype)
			}
		}
		if class.InnerBinding != nil {
			b.initialize(class.InnerBinding, constructor)
		}
		if class.InstanceInit != nil {
			b.emit(ir.OpSetInitializer, constructor, b.initializer(class.InstanceInit, "<instance_members_initializer>", prototype))
		}
		b.addBrand(class, true, constructor)
		if class.StaticInit != nil {
			b.emit(ir.OpCall, b.initializer(class.StaticInit, "<static_initializer>", constructor), constructor)
		}
	})
	b.strict = wasStrict
	return constructor
}

func (b *builder) initializer(function *ast.Function, name string, home *ir.Value) *ir.Value {
	closure := b.closure(function, name)
	b.giveHome(function, closure, home)
	return closure
}

// classElement defines a method on home, or evaluates the computed key of a field.
func (b *builder) classElement(class *ast.Class, element *ast.ClassElement, home *ir.Value) {
	private, isPrivate := element.Key.(*ast.PrivateName)
	switch {
	case element.KeyBinding != nil:
		b.initialize(element.KeyBinding, b.key(element.Key, true))
	case !isMethod(element):
	case isPrivate:
		method := b.namedExpr(element.Value, nameFromKey(b.f.Text(private.Name), element.Kind))
		b.giveHome(element.Value, method, home)
		brand := b.use(brandOf(class, element.Static))
		b.emit(ir.OpDefinePrivateMethod, b.use(private.Binding), brand, method, b.f.Int(methodKind(element.Kind)))
	default:
		b.defineMethod(home, b.key(element.Key, element.Computed), element.Value, element.Kind, false)
	}
}

func isMethod(element *ast.ClassElement) bool {
	return element.Kind == ast.PropertyMethod || element.Kind == ast.PropertyGetter || element.Kind == ast.PropertySetter
}

// brandOf returns the name that marks the objects which have a class's private methods: that of the first one.
func brandOf(class *ast.Class, static bool) *ast.Binding {
	for _, element := range class.Elements {
		if private, ok := element.Key.(*ast.PrivateName); ok && isMethod(element) && element.Static == static {
			return private.Binding
		}
	}
	return nil
}

func (b *builder) addBrand(class *ast.Class, static bool, object *ir.Value) {
	if brand := brandOf(class, static); brand != nil {
		b.emit(ir.OpAddPrivate, object, b.use(brand), b.f.Undefined())
	}
}

// runInitializer defines the fields of a new instance. The class is nil where eval code calls super.
func (b *builder) runInitializer(class *ast.Class, constructor, instance *ir.Value) {
	if class != nil && class.InstanceInit == nil {
		return
	}
	initializer := b.emit(ir.OpInitializer, constructor)
	if class != nil {
		b.emit(ir.OpCall, initializer, instance)
		return
	}
	b.either(b.emit(ir.OpIsHole, initializer), func() {}, func() { b.emit(ir.OpCall, initializer, instance) })
}

// initializeFields is the body of one of a class's two initialisers.
func (b *builder) initializeFields() {
	class, this := b.function.Class, b.receiver
	static := b.function == class.StaticInit
	if !static {
		b.addBrand(class, false, this)
	}
	for _, element := range class.Elements {
		switch {
		case element.Kind == ast.PropertyStaticBlock && static:
			b.blockStatement(element.Block)
		case element.Kind == ast.PropertyValue && element.Static == static:
			b.defineField(this, element)
		}
	}
}

func (b *builder) defineField(this *ir.Value, field *ast.ClassElement) {
	private, isPrivate := field.Key.(*ast.PrivateName)
	var key *ir.Value
	switch {
	case isPrivate:
		key = b.f.Text(private.Name)
	case field.KeyBinding != nil:
		key = b.use(field.KeyBinding)
	default:
		key = b.key(field.Key, false)
	}
	v := b.f.Undefined()
	if field.Value != nil {
		v = b.namedExpr(field.Value, nameFromKey(key, field.Kind))
	}
	b.at(field)
	if isPrivate {
		b.emit(ir.OpAddPrivate, this, b.use(private.Binding), v)
	} else {
		b.defineData(this, key, v)
	}
}
