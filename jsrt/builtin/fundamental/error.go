package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has Error objects (ECMA-262, 20.5). Among the intrinsics, each prototype follows its constructor.

var errorFunctions = []jsrt.Method{
	{Name: "captureStackTrace", Length: 2, Code: errorCaptureStackTrace},
	{Name: "isError", Length: 1, Code: errorIsError},
}

var errorMethods = []jsrt.Method{{Name: "toString", Code: errorToString}}

var (
	keyCause      = jsrt.StaticKey("cause")
	keyError      = jsrt.StaticKey("error")
	keyErrors     = jsrt.StaticKey("errors")
	keySuppressed = jsrt.StaticKey("suppressed")
	textError     = jsrt.StaticString("Error")
	textColon     = jsrt.StaticString(": ")
)

// errorConstructor defines a constructor that inherits from Error.
func errorConstructor(id jsrt.Intrinsic, name string, length int, construct jsrt.Code) jsrt.Definition {
	return jsrt.Definition{
		ID: id, Name: name, Global: true, Inherits: jsrt.ErrorConstructor,
		Length: length, Call: callError, Construct: construct, Prototype: id + 1,
	}
}

// errorPrototype defines the prototype of such a constructor.
func errorPrototype(constructor jsrt.Intrinsic) jsrt.Definition {
	return jsrt.Definition{ID: constructor + 1, Inherits: jsrt.ErrorPrototype, Constructor: constructor, Populate: defineNameAndMessage}
}

func defineNameAndMessage(r *jsrt.Realm, proto *jsrt.Object) {
	name := proto.Get(r, jsrt.KeyConstructor).AsFunction().Method().Name
	proto.Define(r, jsrt.KeyName, jsrt.Str(name), jsrt.NonEnumerable)
	proto.Define(r, jsrt.KeyMessage, jsrt.Empty.Value(), jsrt.NonEnumerable)
}

func populateErrorConstructor(r *jsrt.Realm, o *jsrt.Object) {
	r.DefineMethods(o, jsrt.NonEnumerable, errorFunctions)
	o.Define(r, keyPrepareStackTrace, r.NewMethod(&defaultPrepareStackTrace).Value(), jsrt.NonEnumerable)
	o.Define(r, keyStackTraceLimit, jsrt.Int(defaultStackTraceLimit), jsrt.Plain)
}

func populateErrorPrototype(r *jsrt.Realm, o *jsrt.Object) {
	defineNameAndMessage(r, o)
	r.DefineMethods(o, jsrt.NonEnumerable, errorMethods)
}

// callError makes calling an error constructor the same as constructing it.
func callError(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return fn.Realm().New(fn.Value(), argc, a, b, c)
}

func constructError(fn *jsrt.Function, _ int, newTarget, message, options, _ jsrt.Value) jsrt.Value {
	return newError(fn, newTarget, message, options).Value()
}

func constructAggregateError(fn *jsrt.Function, _ int, newTarget, errors, message, options jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o, list := newError(fn, newTarget, message, options), r.NewArray()
	for v := range r.Each(errors) {
		list.Append(r, v)
	}
	o.Define(r, keyErrors, list.Value(), jsrt.NonEnumerable)
	return o.Value()
}

func constructSuppressedError(fn *jsrt.Function, _ int, newTarget, latest, suppressed, message jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o := newError(fn, newTarget, message, jsrt.Undefined)
	o.Define(r, keyError, latest, jsrt.NonEnumerable)
	o.Define(r, keySuppressed, suppressed, jsrt.NonEnumerable)
	return o.Value()
}

// newError has the steps that all error constructors share.
func newError(fn *jsrt.Function, newTarget, message, options jsrt.Value) *jsrt.Object {
	r, constructor := fn.Realm(), jsrt.ErrorConstructor
	for !r.IsIntrinsic(fn.Value(), constructor) {
		constructor += 2
	}
	o := r.AllocateError(r.PrototypeFromConstructor(newTarget, constructor+1))
	CaptureStack(r, o, newTarget.AsFunction())
	if !message.IsUndefined() {
		o.Define(r, jsrt.KeyMessage, r.ToString(message).Value(), jsrt.NonEnumerable)
	}
	if options.IsObject() && options.AsObject().HasProperty(r, keyCause) {
		o.Define(r, keyCause, options.AsObject().Get(r, keyCause), jsrt.NonEnumerable)
	}
	return o
}

func errorIsError(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsObject() && v.AsObject().Class() == &jsrt.ErrorClass)
}

func errorToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return errorHeader(fn.Realm(), this).Value()
}

// errorHeader is Error.prototype.toString, which is also the first line of a stack.
func errorHeader(r *jsrt.Realm, v jsrt.Value) *jsrt.String {
	if !v.IsObject() {
		panic(r.TypeError("Method Error.prototype.toString called on incompatible receiver %s", jsrt.Describe(v)))
	}
	text := func(key jsrt.Key, fallback *jsrt.String) *jsrt.String {
		if part := v.AsObject().Get(r, key); !part.IsUndefined() {
			return r.ToString(part)
		}
		return fallback
	}
	name, message := text(jsrt.KeyName, textError), text(jsrt.KeyMessage, jsrt.Empty)
	if name.Len() > 0 && message.Len() > 0 {
		name = r.Concat(name, textColon)
	}
	return r.Concat(name, message)
}
