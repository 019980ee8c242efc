package fundamental

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the Function constructor and Function.prototype (ECMA-262, 20.2).

var functionMethods = []jsrt.Method{
	{Name: "bind", Length: 1, Code: functionBind},
	{Name: "toString", Code: functionToString},
}

func callFunction(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return constructFunction(fn, argc, fn.Value(), a, b, c)
}

func constructFunction(fn *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return CreateDynamicFunction(r, newTarget, 0, r.Arguments(nil, argc, a, b, c))
}

// CreateDynamicFunction is the body of the Function constructor and its relatives. The kind has the flags
// Generator and Async. When the constructor was only called, newTarget is the constructor itself.
func CreateDynamicFunction(r *jsrt.Realm, newTarget jsrt.Value, kind jsrt.FunctionFlags, args []jsrt.Value) jsrt.Value {
	params, body := jsrt.Empty, jsrt.Empty
	for i, arg := range args {
		switch text := r.ToString(arg); i {
		case len(args) - 1:
			body = text
		case 0:
			params = text
		default:
			params = r.Concat(r.Concat(params, jsrt.Character(',')), text)
		}
	}
	f := r.RequireEvaluator().Function(r, kind, params, body)
	f.SetPrototypeOf(r, r.PrototypeFromConstructor(newTarget, [...]jsrt.Intrinsic{
		0:                           jsrt.FunctionPrototype,
		jsrt.Generator:              jsrt.GeneratorFunctionPrototype,
		jsrt.Async:                  jsrt.AsyncFunctionPrototype,
		jsrt.Async | jsrt.Generator: jsrt.AsyncGeneratorFunctionPrototype,
	}[kind]))
	return f.Value()
}

// createFunctionPrototype makes the one function that cannot begin with the shape of all others, which inherit from it.
func createFunctionPrototype(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
	f := new(jsrt.Function)
	r.InitCallable(f, nil, proto, returnUndefined, nil)
	return &f.Object
}

func returnUndefined(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
	return jsrt.Undefined
}

func populateFunctionPrototype(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, jsrt.NewKey("apply"), r.Intrinsic(jsrt.FunctionApply).Value(), jsrt.NonEnumerable)
	o.Define(r, jsrt.NewKey("call"), r.Intrinsic(jsrt.FunctionCall).Value(), jsrt.NonEnumerable)
	r.DefineMethods(o, jsrt.NonEnumerable, functionMethods)
	thrower := r.Intrinsic(jsrt.ThrowTypeError).Value()
	o.DefineAccessor(r, jsrt.NewKey("arguments"), thrower, thrower, jsrt.Configurable)
	o.DefineAccessor(r, jsrt.NewKey("caller"), thrower, thrower, jsrt.Configurable)
	o.Define(r, jsrt.SymbolHasInstance.Key(), r.Intrinsic(jsrt.FunctionHasInstance).Value(), 0)
}

// throwTypeError is %ThrowTypeError%. It also stands in for the legacy properties caller and arguments of sloppy
// functions, which programs read without expecting an error. No frame records them, so they are always null.
func throwTypeError(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if this.IsCallable() {
		if info := this.AsFunction().Info(); info != nil && info.Flags&(jsrt.Constructor|jsrt.Strict) == jsrt.Constructor {
			return jsrt.Null
		}
	}
	panic(fn.Realm().TypeError("'caller', 'callee', and 'arguments' properties may not be accessed " +
		"on strict mode functions or the arguments objects for calls to them"))
}

func populateThrowTypeError(r *jsrt.Realm, o *jsrt.Object) { o.SetIntegrityLevel(r, jsrt.Frozen) }

func functionApply(fn *jsrt.Function, _ int, this, receiver, arrayLike, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCallee(r, this, "apply")
	if arrayLike.IsNullish() {
		return r.Call0(this, receiver)
	}
	return apply(r, this, receiver, arrayLike)
}

func apply(r *jsrt.Realm, f, receiver, arrayLike jsrt.Value) jsrt.Value {
	r.CheckStack()
	var buffer [8]jsrt.Value
	return r.Call(f, receiver, r.AppendArrayLike(buffer[:0], arrayLike)...)
}

func requireCallee(r *jsrt.Realm, v jsrt.Value, method string) *jsrt.Function {
	if !v.IsCallable() {
		panic(notCallee(r, v, method))
	}
	return v.AsFunction()
}

func notCallee(r *jsrt.Realm, v jsrt.Value, method string) *jsrt.Exception {
	what := "a " + jsrt.TypeOf(v).String()
	if v.IsNullish() {
		what = jsrt.Describe(v)
	} else if v.IsObject() {
		what = "an object"
	}
	return r.TypeError("Function.prototype.%s was called on %s, which is %s and not a function", method, jsrt.Describe(v), what)
}

var boundPrefix = jsrt.StaticString("bound ")

func functionBind(fn *jsrt.Function, argc int, this, receiver, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !this.IsCallable() {
		panic(r.TypeError("Bind must be called on a function"))
	}
	var args []jsrt.Value
	if argc > 1 {
		var buffer [8]jsrt.Value
		args = slices.Clone(r.Arguments(buffer[:0], argc, receiver, b, c)[1:])
	}
	target := this.AsFunction()
	bound := r.Bind(target, receiver, args)
	length := 0.0
	if target.HasOwnProperty(r, jsrt.KeyLength) {
		if v := target.Get(r, jsrt.KeyLength); v.IsNumber() {
			length = max(r.ToIntegerOrInfinity(v)-float64(len(args)), 0)
		}
	}
	name := boundPrefix
	if v := target.Get(r, jsrt.KeyName); v.IsString() {
		name = r.Concat(name, v.AsString())
	}
	shape := bound.Shape().With(jsrt.KeyLength, jsrt.Configurable).With(jsrt.KeyName, jsrt.Configurable)
	bound.Fill(shape, jsrt.Number(length), name.Value())
	return bound.Value()
}

func functionCall(fn *jsrt.Function, argc int, this, receiver, a, b jsrt.Value) jsrt.Value {
	r := fn.Realm()
	f := requireCallee(r, this, "call")
	if argc <= jsrt.RegisterArguments+1 {
		return f.Code()(f, max(argc-1, 0), receiver, a, b, r.Argument(argc, jsrt.RegisterArguments))
	}
	return callWithMany(r, this, argc, receiver, a, b)
}

// callWithMany keeps its buffer out of the frame of the common call.
//
//go:noinline
func callWithMany(r *jsrt.Realm, f jsrt.Value, argc int, receiver, a, b jsrt.Value) jsrt.Value {
	r.CheckStack()
	var buffer [12]jsrt.Value
	return r.Call(f, receiver, r.Arguments(buffer[:0], argc, receiver, a, b)[1:]...)
}

func functionToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if !this.IsCallable() {
		panic(fn.Realm().TypeError("Function.prototype.toString requires that 'this' be a Function"))
	}
	return jsrt.Str(this.AsFunction().SourceText())
}

func functionHasInstance(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(fn.Realm().OrdinaryHasInstance(this, v))
}
