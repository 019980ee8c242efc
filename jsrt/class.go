package jsrt

import "unsafe"

// ClassInfo identifies a kind of built-in object that has internal slots or internal methods of its own.
type ClassInfo struct {
	Name   string // as in "Map" or "Error"
	Exotic Exotic // nil when the internal methods are ordinary
}

// A Class ties a ClassInfo to the Go struct of its objects. T must begin with an embedded Object.
type Class[T any] struct{ ClassInfo }

// Shape returns the shape of empty objects of the class, for code that keeps it and calls Allocate.
func (c *Class[T]) Shape(r *Realm, proto *Object) *Shape {
	return r.emptyShape(proto, KindObject, &c.ClassInfo, 0)
}

// Allocate returns a new object with an empty shape of the class.
func (c *Class[T]) Allocate(s *Shape) *T {
	object := new(T)
	(*Object)(unsafe.Pointer(object)).shape = s
	return object
}

// New returns a new object of the class.
func (c *Class[T]) New(r *Realm, proto *Object) *T { return c.Allocate(c.Shape(r, proto)) }

// Of returns v as an object of the class, or nil if it is something else.
func (c *Class[T]) Of(v Value) *T {
	if v.p.shape.class != &c.ClassInfo {
		return nil
	}
	return (*T)(unsafe.Pointer(v.p))
}

// This is Of for the receiver of a method, such as "Map.prototype.get", and throws for a wrong one.
func (c *Class[T]) This(r *Realm, this Value, method string) *T {
	if this.p.shape.class != &c.ClassInfo {
		panic(r.TypeError("Method %s called on incompatible receiver %s", method, Describe(this)))
	}
	return (*T)(unsafe.Pointer(this.p))
}

// Class returns the class of o, or nil for a plain object or function.
func (o *Object) Class() *ClassInfo { return o.shape.class }

// Exotic is the internal methods of an exotic object. The methods that take a key are called only for keys
// that Intercepts claims: all other properties are ordinary, and can be cached.
type Exotic interface {
	Intercepts(key Key) bool

	GetPrototypeOf(r *Realm, o *Object) *Object
	SetPrototypeOf(r *Realm, o, proto *Object) bool
	IsExtensible(r *Realm, o *Object) bool
	PreventExtensions(r *Realm, o *Object) bool
	GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool)
	DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool
	HasProperty(r *Realm, o *Object, key Key) bool
	Get(r *Realm, o *Object, key Key, receiver Value) Value
	Set(r *Realm, o *Object, key Key, v, receiver Value) bool
	Delete(r *Realm, o *Object, key Key) bool
	OwnKeys(r *Realm, o *Object) []Key
}

// interceptor returns the internal methods that handle key for o, or nil if the property is ordinary.
// In that case the shape of o describes it.
func (o *Object) interceptor(key Key) Exotic {
	if o.shape.flags&(shapePending|shapeExotic) == 0 {
		return nil
	}
	return o.unusualInterceptor(key)
}

func (o *Object) unusualInterceptor(key Key) Exotic {
	s := o.shape
	// Calling a method of a closure is no reason to create its own properties.
	if s.flags&shapePending != 0 && (!s.IsShared() || isFunctionKey(key)) {
		s = o.populated()
	}
	if s.flags&shapeExotic != 0 && !key.isPrivate() && s.class.Exotic.Intercepts(key) {
		return s.class.Exotic
	}
	return nil
}

func (o *Object) internalMethods() Exotic {
	if o.populated().flags&shapeExotic != 0 {
		return o.shape.class.Exotic
	}
	return Ordinary{}
}
