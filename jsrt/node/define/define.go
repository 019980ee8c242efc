// Package define builds the objects that core modules export, whose properties are those of ordinary JavaScript.
package define

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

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

// Modern is like Class for a class that must be called with new. If construct is nil, only the host makes its instances.
func Modern(r *jsrt.Realm, name string, length int, construct jsrt.Code, parent *jsrt.Object) (constructor, prototype *jsrt.Object) {
	call := func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		panic(r.TypeError("Class constructor %s cannot be invoked without 'new'", name))
	}
	if construct == nil {
		construct = func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
			panic(errs.TypeError(r, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor"))
		}
	}
	constructor, prototype = Class(r, name, length, call, construct, parent)
	if parent != nil {
		constructor.SetPrototypeOf(r, parent.Get(r, jsrt.KeyConstructor).AsObject())
	}
	return constructor, prototype
}

// Tag sets the Symbol.toStringTag of a prototype.
func Tag(r *jsrt.Realm, prototype *jsrt.Object, name string) {
	prototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str(name), jsrt.Configurable)
}

// Instance allocates the object that a constructor of class makes.
func Instance[T any](r *jsrt.Realm, class *jsrt.Class[T], newTarget jsrt.Value) *T {
	return class.New(r, r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype))
}

// Getter returns an accessor that reads an instance of class.
func Getter[T any](class *jsrt.Class[T], name string, get func(*T) jsrt.Value) jsrt.Accessor {
	return jsrt.Accessor{Name: name, Get: func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		return get(errs.This(fn.Realm(), class, this))
	}}
}

// Method returns a method of the instances of class, which gets all of its arguments.
func Method[T any](class *jsrt.Class[T], name string, length int, run func(*T, *jsrt.Realm, Args) jsrt.Value) jsrt.Method {
	return jsrt.Method{Name: name, Length: length, Code: func(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		r := fn.Realm()
		args := Rest(r, 0, argc, a, b, c)
		return run(errs.This(r, class, this), r, args)
	}}
}

// Variadic returns the code of a function that gets all of its arguments.
func Variadic(run func(*jsrt.Realm, Args) jsrt.Value) jsrt.Code {
	return func(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
		return run(fn.Realm(), Rest(fn.Realm(), 0, argc, a, b, c))
	}
}

// Args are the arguments of a call.
type Args []jsrt.Value

// At returns an argument, which is undefined if it was not given.
func (args Args) At(i int) jsrt.Value {
	if i >= len(args) {
		return jsrt.Undefined
	}
	return args[i]
}

// From returns the arguments from position i on.
func (args Args) From(i int) Args { return args[min(i, len(args)):] }

// EnumerableKeys returns the keys that Object.keys lists.
func EnumerableKeys(r *jsrt.Realm, o *jsrt.Object) []jsrt.Key {
	return slices.DeleteFunc(o.OwnKeys(r), func(key jsrt.Key) bool { return key.IsSymbol() || !o.HasEnumerable(r, key) })
}
