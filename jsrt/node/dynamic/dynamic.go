// Package dynamic lets Go drive JavaScript objects by the names of their properties and events. Streams need that, since programs
// override their methods and bring implementations of their own.
package dynamic

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// An Object is any value, with its realm. One that is not an object has no properties.
type Object struct {
	jsrt.Value
	Realm *jsrt.Realm
}

// Of wraps a value.
func Of(r *jsrt.Realm, v jsrt.Value) Object { return Object{v, r} }

// New returns an empty object.
func New(r *jsrt.Realm) Object { return Of(r, r.EmptyObject()) }

// Get reads a property.
func (o Object) Get(name string) Object { return Of(o.Realm, define.Option(o.Realm, o.Value, name)) }

// Flag reports whether a property is truthy.
func (o Object) Flag(name string) bool { return o.Get(name).Truthy() }

// Allows reports whether a property is anything but false.
func (o Object) Allows(name string) bool { return o.Get(name).Value != jsrt.False }

// Can reports whether a property is a function.
func (o Object) Can(name string) bool { return o.Get(name).IsCallable() }

// Or returns the value, or fallback if it is nullish.
func (o Object) Or(fallback jsrt.Value) jsrt.Value {
	if o.IsNullish() {
		return fallback
	}
	return o.Value
}

// Text converts the value to a string.
func (o Object) Text() string { return o.Realm.ToString(o.Value).String() }

// Set assigns a property, and returns o.
func (o Object) Set(name string, v jsrt.Value) Object {
	o.Realm.SetV(o.Value, jsrt.NewKey(name), v, false)
	return o
}

// Copy returns a shallow copy.
func (o Object) Copy() Object {
	result := New(o.Realm)
	o.Realm.CopyDataProperties(result.Value, o.Value)
	return result
}

// Call calls a method.
func (o Object) Call(name string, args ...jsrt.Value) jsrt.Value {
	return o.Realm.Invoke(o.Value, jsrt.NewKey(name), args...)
}

// Emit emits an event.
func (o Object) Emit(event string, args ...jsrt.Value) bool {
	return events.Emit(o.Realm, o.Value, event, args...)
}

// Count returns the number of listeners for an event.
func (o Object) Count(event string) int { return events.Count(o.Realm, o.Value, event) }

// Listen adds a listener with a method such as "prependListener", and returns the function that removes it.
func (o Object) Listen(method, event string, f func(jsrt.Value)) (remove func()) {
	name, listener := jsrt.Str(event), define.Callback(o.Realm, f)
	o.Call(method, name, listener)
	return func() { o.Call("removeListener", name, listener) }
}

// On adds a listener.
func (o Object) On(event string, f func(jsrt.Value)) (remove func()) { return o.Listen("on", event, f) }

// Once adds a listener that runs once.
func (o Object) Once(event string, f func(jsrt.Value)) (remove func()) {
	return o.Listen("once", event, f)
}

// OnAbort calls f with an AbortError when o, an optional AbortSignal, is aborted. If it already is, the call goes through schedule.
func (o Object) OnAbort(schedule func(func()), f func(err jsrt.Value)) (remove func()) {
	abort := func() { f(AbortError(o.Realm, o.Get("reason").Value)) }
	switch {
	case o.IsUndefined():
	case o.Get("aborted").IsUndefined():
		panic(errs.InvalidArgType(o.Realm, "options.signal", "an instance of AbortSignal", o.Value))
	case o.Flag("aborted"):
		schedule(abort)
	default:
		listener := define.Callback(o.Realm, func(jsrt.Value) { abort() })
		o.Call("addEventListener", jsrt.Str("abort"), listener)
		return func() { o.Call("removeEventListener", jsrt.Str("abort"), listener) }
	}
	return func() {}
}

// AbortError returns the error of an operation that was called off.
func AbortError(r *jsrt.Realm, cause jsrt.Value) jsrt.Value {
	err := errs.Plain(r, jsrt.ErrorPrototype, "ABORT_ERR", "The operation was aborted")
	define.Value(r, err, "name", jsrt.Str("AbortError"))
	if !cause.IsUndefined() {
		err.Define(r, jsrt.NewKey("cause"), cause, jsrt.NonEnumerable)
	}
	return err.Value()
}

// Cleanup collects functions that undo something.
type Cleanup []func()

// Add adds functions.
func (c *Cleanup) Add(undo ...func()) { *c = append(*c, undo...) }

// Run calls the functions, and forgets them.
func (c *Cleanup) Run() {
	list := *c
	*c = nil
	for _, undo := range list {
		undo()
	}
}

// Code makes a built-in of a function of a receiver and three arguments.
func Code(f func(this Object, a, b, c jsrt.Value) jsrt.Value) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, a, b, c jsrt.Value) jsrt.Value {
		return f(Of(fn.Realm(), this), a, b, c)
	}
}

// Method gives o a method.
func (o Object) Method(name string, f func(this Object, a, b, c jsrt.Value) jsrt.Value) {
	define.Value(o.Realm, o.AsObject(), name, o.Realm.NewFunction(name, 0, Code(f)).Value())
}

// Action gives o a method that returns its receiver.
func (o Object) Action(name string, f func(this Object, a, b, c jsrt.Value)) {
	o.Method(name, func(this Object, a, b, c jsrt.Value) jsrt.Value {
		f(this, a, b, c)
		return this.Value
	})
}

// Procedure gives o a method that returns nothing.
func (o Object) Procedure(name string, f func(this Object, a, b, c jsrt.Value)) {
	o.Method(name, func(this Object, a, b, c jsrt.Value) jsrt.Value {
		f(this, a, b, c)
		return jsrt.Undefined
	})
}

// Accessor gives o an accessor property. Set may be nil.
func (o Object) Accessor(name string, get func(this Object) jsrt.Value, set func(this Object, v jsrt.Value)) {
	accessor := jsrt.Accessor{Name: name, Get: Code(func(this Object, _, _, _ jsrt.Value) jsrt.Value { return get(this) })}
	if set != nil {
		accessor.Set = Code(func(this Object, v, _, _ jsrt.Value) jsrt.Value {
			set(this, v)
			return jsrt.Undefined
		})
	}
	o.Realm.DefineAccessors(o.AsObject(), jsrt.Configurable, []jsrt.Accessor{accessor})
}

// Class returns a constructor that extends parent, in the old style: it may be called without new, or on an instance to set that up.
func Class(parent Object, name string, setUp func(this Object, a, b, c jsrt.Value)) (constructor, prototype Object) {
	r := parent.Realm
	initialize := Code(func(this Object, a, b, c jsrt.Value) jsrt.Value {
		setUp(this, a, b, c)
		return jsrt.Undefined
	})
	call := func(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		if !r.InstanceOf(new(jsrt.Cache), this, fn.Value()) {
			return r.Construct(fn.Value(), a, b, c)
		}
		return initialize(fn, argc, this, a, b, c)
	}
	class, proto := define.Class(r, name, 1, call, define.Ordinary(initialize), parent.Get("prototype").AsObject())
	class.SetPrototypeOf(r, parent.AsObject())
	return Of(r, class.Value()), Of(r, proto.Value())
}

// EventEmitter returns that constructor.
func EventEmitter(r *jsrt.Realm) Object { return Of(r, events.Prototype(r).Value()).Get("constructor") }
