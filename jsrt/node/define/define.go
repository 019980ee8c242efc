// Package define builds the objects that core modules export, whose properties are those of ordinary JavaScript.
package define

import "github.com/jsc-go/jsc/jsrt"

// Object returns a plain object with the given methods, which must be static.
func Object(r *jsrt.Realm, methods []jsrt.Method) *jsrt.Object {
	o := r.NewObject()
	r.DefineMethods(o, jsrt.Plain, methods)
	return o
}

// Value gives o a plain property.
func Value(r *jsrt.Realm, o *jsrt.Object, name string, v jsrt.Value) {
	o.Define(r, jsrt.NewKey(name), v, jsrt.Plain)
}

// Lazy gives o a plain property whose value is made when it is first read.
func Lazy(r *jsrt.Realm, o *jsrt.Object, name string, create func(*jsrt.Realm) jsrt.Value) {
	o.DefineLazy(r, jsrt.NewKey(name), jsrt.Plain, create)
}

// Alias gives a property of o a second name.
func Alias(r *jsrt.Realm, o *jsrt.Object, alias, name string) {
	Value(r, o, alias, o.Get(r, jsrt.NewKey(name)))
}

// Class returns a constructor and its prototype, which inherits from parent or, if that is nil, from Object.prototype.
// See jsrt.Definition for call and construct.
func Class(r *jsrt.Realm, name string, length int, call, construct jsrt.Code, parent *jsrt.Object) (constructor, prototype *jsrt.Object) {
	if parent == nil {
		parent = r.Intrinsic(jsrt.ObjectPrototype)
	}
	constructor, prototype = &r.NewConstructor(name, length, call, construct).Object, r.NewObjectWithPrototype(parent)
	constructor.Define(r, jsrt.KeyPrototype, prototype.Value(), jsrt.Writable)
	prototype.Define(r, jsrt.KeyConstructor, constructor.Value(), jsrt.NonEnumerable)
	return constructor, prototype
}

// Ordinary returns the construct code of a function that sets up its this, as one written in JavaScript does.
func Ordinary(call jsrt.Code) jsrt.Code {
	return func(fn *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
		this := fn.Realm().CreateThis(newTarget)
		call(fn, argc, this, a, b, c)
		return this
	}
}

// Strings returns an array of strings.
func Strings(r *jsrt.Realm, texts []string) jsrt.Value {
	values := make([]jsrt.Value, len(texts))
	for i, text := range texts {
		values[i] = jsrt.Str(text)
	}
	return r.AdoptValues(values).Value()
}

// Option returns a property of an options argument, or undefined if the argument is not an object.
func Option(r *jsrt.Realm, options jsrt.Value, name string) jsrt.Value {
	if !options.IsObject() {
		return jsrt.Undefined
	}
	return options.AsObject().Get(r, jsrt.NewKey(name))
}

// Rest returns the arguments of the current call from position start on.
func Rest(r *jsrt.Realm, start, argc int, a, b, c jsrt.Value) []jsrt.Value {
	if argc <= start {
		return nil
	}
	return r.Arguments(make([]jsrt.Value, 0, max(argc, jsrt.RegisterArguments)), argc, a, b, c)[start:]
}

// Callback returns a function that passes its first argument to f.
func Callback(r *jsrt.Realm, f func(jsrt.Value)) jsrt.Value {
	return r.NewFunction("", 1, func(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
		f(v)
		return jsrt.Undefined
	}).Value()
}

// Constant returns the code of a function whose result is always v.
func Constant(v jsrt.Value) jsrt.Code {
	return func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value { return v }
}
