package jsrt

import "unsafe"

// This file has the operations that define classes and methods, and those on private names.

// CreateClass completes the constructor of a class, and returns the prototype. Without extends, parent is the hole.
func (r *Realm) CreateClass(constructor, parent Value) Value {
	f, inherited := constructor.AsFunction(), r.objectShape.proto
	switch {
	case parent.IsHole():
	case parent.IsNull():
		inherited = nil
	case !parent.IsConstructor():
		panic(r.TypeError("Class extends value %s is not a constructor or null", Describe(parent)))
	default:
		switch proto := parent.AsObject().Get(r, KeyPrototype); {
		case proto.IsObject():
			inherited = proto.AsObject()
		case proto.IsNull():
			inherited = nil
		default:
			panic(r.TypeError("Class extends value does not have valid prototype property %s", Describe(proto)))
		}
		f.SetPrototypeOf(r, parent.AsObject())
	}
	proto := r.newPrototypeFor(f, inherited)
	f.add(r, KeyPrototype, proto.Value(), 0)
	f.details().home = proto
	return proto.Value()
}

// SetHome gives a method that uses super its home object.
func (r *Realm) SetHome(method, home Value) { method.AsFunction().details().home = home.AsObject() }

// A MethodKind says which part of a property a function is.
type MethodKind = int

// The kinds of method.
const (
	PlainMethod MethodKind = iota
	Getter
	Setter
)

// DefineMethod defines a method, a getter or a setter of a class or an object literal.
func (r *Realm) DefineMethod(target, key, method Value, kind MethodKind, enumerable bool) {
	d := Descriptor{Attrs: Configurable, Has: Configurable | Enumerable}
	switch kind {
	case Getter:
		d.Get = method
	case Setter:
		d.Set = method
	default:
		d = DataDescriptor(method, NonEnumerable)
	}
	if enumerable {
		d.Attrs |= Enumerable
	}
	target.AsObject().DefinePropertyOrThrow(r, r.ToPropertyKey(key), d)
}

// SetInitializer gives a class the method that defines the fields of its instances.
func (r *Realm) SetInitializer(constructor, initializer Value) {
	constructor.AsFunction().details().initializer = initializer
}

// Initializer returns what SetInitializer was given.
func (r *Realm) Initializer(constructor Value) Value {
	return constructor.AsFunction().extra.initializer
}

// SuperConstructor returns what super() constructs.
func (r *Realm) SuperConstructor(constructor Value) Value {
	return constructor.p.shape.proto.ValueOrNull()
}

// CheckThisUnbound throws if super() has been called already.
func (r *Realm) CheckThisUnbound(this Value) {
	if !this.IsHole() {
		panic(r.ReferenceError("Super constructor may only be called once"))
	}
}

// DerivedResult returns the result of a derived constructor whose body returned v.
func (r *Realm) DerivedResult(v, this Value) Value {
	if v.IsObject() {
		return v
	}
	if !v.IsUndefined() {
		panic(r.TypeError("Derived constructors may only return object or undefined"))
	}
	r.CheckInitialized(this, "this")
	return this
}

// A privateMethod is what the name of a private method or accessor stands for. Instances hold none of them:
// they have one hidden property, the brand, for all of those of a class.
type privateMethod struct {
	brand     *Symbol
	functions [Setter + 1]Value // by MethodKind
}

// NewPrivateName returns the name that a class declares, such as "#x".
func (r *Realm) NewPrivateName(name *String) Value {
	symbol := r.NewSymbol(name)
	symbol.private = true
	return symbol.Value()
}

// DefinePrivateMethod makes a private name stand for a function, on the objects that have the brand.
func (r *Realm) DefinePrivateMethod(name, brand, function Value, kind MethodKind) {
	symbol := name.AsSymbol()
	if symbol.method == nil {
		symbol.method = &privateMethod{brand: brand.AsSymbol()}
	}
	symbol.method.functions[kind] = function
}

// AddPrivate adds a private field or a brand.
func (r *Realm) AddPrivate(target, name, v Value) {
	o, key := target.AsObject(), name.AsSymbol().Key()
	if o.shape.find(key) >= 0 {
		panic(r.TypeError("Cannot initialize %s twice on the same object", key))
	}
	o.add(r, key, v, Writable)
}

// privateSlot returns the storage of a private field, or of the brand of a private method, or nil.
func privateSlot(c *Cache, target Value, name *Symbol) *Value {
	if c.Hit(target) && c.target == unsafe.Pointer(name) {
		return target.AsObject().Slot(int(c.offset))
	}
	if !target.IsObject() {
		return nil
	}
	key := name.Key()
	if name.method != nil {
		key = name.method.brand.Key()
	}
	slot := target.p.shape.find(key)
	if slot < 0 {
		return nil
	}
	target.p.shape.observe()
	c.shape, c.target, c.offset = target.p.shape, unsafe.Pointer(name), uint32(slot)
	return target.AsObject().Slot(slot)
}

// HasPrivate is #name in target.
func (r *Realm) HasPrivate(c *Cache, target, name Value) bool {
	if !target.IsObject() {
		return r.In(name, target)
	}
	return privateSlot(c, target, name.AsSymbol()) != nil
}

// GetPrivate is target.#name.
func (r *Realm) GetPrivate(c *Cache, target, name Value) Value {
	slot, method := privateSlot(c, target, name.AsSymbol()), name.AsSymbol().method
	switch {
	case slot == nil && target.IsNullish():
		return r.GetV(target, name.AsSymbol().Key())
	case slot == nil:
		panic(r.TypeError("Cannot read private member %s from an object whose class did not declare it", name.AsSymbol()))
	case method == nil:
		return *slot
	case !method.functions[PlainMethod].IsHole():
		return method.functions[PlainMethod]
	case method.functions[Getter].IsHole():
		panic(r.TypeError("'%s' was defined without a getter", name.AsSymbol()))
	}
	return r.Call0(method.functions[Getter], target)
}

// SetPrivate is target.#name = v.
func (r *Realm) SetPrivate(c *Cache, target, name, v Value) {
	slot, method := privateSlot(c, target, name.AsSymbol()), name.AsSymbol().method
	switch {
	case slot == nil:
		panic(r.TypeError("Cannot write private member %s to an object whose class did not declare it", name.AsSymbol()))
	case method == nil:
		*slot = v
	case !method.functions[PlainMethod].IsHole():
		panic(r.TypeError("Private method '%s' is not writable", name.AsSymbol()))
	case method.functions[Setter].IsHole():
		panic(r.TypeError("'%s' was defined without a setter", name.AsSymbol()))
	default:
		r.Call1(method.functions[Setter], target, v)
	}
}
