package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has the Reflect object (ECMA-262, 28.1).

var reflectFunctions = []jsrt.Method{
	{Name: "apply", Length: 3, Code: reflectApply},
	{Name: "construct", Length: 2, Code: reflectConstruct},
	{Name: "defineProperty", Length: 3, Code: reflectDefineProperty},
	{Name: "deleteProperty", Length: 2, Code: reflectDeleteProperty},
	{Name: "get", Length: 2, Code: reflectGet},
	{Name: "getOwnPropertyDescriptor", Length: 2, Code: reflectGetOwnPropertyDescriptor},
	{Name: "getPrototypeOf", Length: 1, Code: reflectGetPrototypeOf},
	{Name: "has", Length: 2, Code: reflectHas},
	{Name: "isExtensible", Length: 1, Code: reflectIsExtensible},
	{Name: "ownKeys", Length: 1, Code: reflectOwnKeys},
	{Name: "preventExtensions", Length: 1, Code: reflectPreventExtensions},
	{Name: "set", Length: 3, Code: reflectSet},
	{Name: "setPrototypeOf", Length: 2, Code: reflectSetPrototypeOf},
}

func reflectApply(fn *jsrt.Function, _ int, _, target, receiver, arrayLike jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCallee(r, target, "apply")
	return apply(r, target, receiver, arrayLike)
}

func reflectConstruct(fn *jsrt.Function, argc int, _, target, arrayLike, newTarget jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc < 3 {
		newTarget = target
	}
	for _, v := range [...]jsrt.Value{target, newTarget} {
		if !v.IsConstructor() {
			panic(r.TypeError("%s is not a constructor", jsrt.Describe(v)))
		}
	}
	var buffer [8]jsrt.Value
	return r.ConstructFor(target, newTarget, r.AppendArrayLike(buffer[:0], arrayLike)...)
}

func reflectDefineProperty(fn *jsrt.Function, _ int, _, target, key, attributes jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o := requireObject(r, target, "Reflect.defineProperty")
	return jsrt.Bool(o.DefineOwnProperty(r, r.ToPropertyKey(key), r.ToDescriptor(attributes)))
}

func reflectDeleteProperty(fn *jsrt.Function, _ int, _, target, key, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(requireObject(r, target, "Reflect.deleteProperty").Delete(r, r.ToPropertyKey(key)))
}

func reflectGet(fn *jsrt.Function, argc int, _, target, key, receiver jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc < 3 {
		receiver = target
	}
	return requireObject(r, target, "Reflect.get").GetFor(r, r.ToPropertyKey(key), receiver)
}

func reflectGetOwnPropertyDescriptor(fn *jsrt.Function, _ int, _, target, key, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return describeProperty(r, requireObject(r, target, "Reflect.getOwnPropertyDescriptor"), r.ToPropertyKey(key))
}

func reflectGetPrototypeOf(fn *jsrt.Function, _ int, _, target, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return requireObject(r, target, "Reflect.getPrototypeOf").GetPrototypeOf(r).ValueOrNull()
}

func reflectHas(fn *jsrt.Function, _ int, _, target, key, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(requireObject(r, target, "Reflect.has").HasProperty(r, r.ToPropertyKey(key)))
}

func reflectIsExtensible(fn *jsrt.Function, _ int, _, target, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(requireObject(r, target, "Reflect.isExtensible").IsExtensible(r))
}

func reflectOwnKeys(fn *jsrt.Function, _ int, _, target, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return ownKeys(r, requireObject(r, target, "Reflect.ownKeys"), func(jsrt.Key) bool { return true })
}

func reflectPreventExtensions(fn *jsrt.Function, _ int, _, target, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(requireObject(r, target, "Reflect.preventExtensions").PreventExtensions(r))
}

func reflectSet(fn *jsrt.Function, argc int, _, target, key, v jsrt.Value) jsrt.Value {
	r, receiver := fn.Realm(), target
	if argc > 3 {
		receiver = r.Argument(argc, 3)
	}
	return jsrt.Bool(requireObject(r, target, "Reflect.set").SetFor(r, r.ToPropertyKey(key), v, receiver))
}

func reflectSetPrototypeOf(fn *jsrt.Function, _ int, _, target, proto, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(requireObject(r, target, "Reflect.setPrototypeOf").SetPrototypeOf(r, requirePrototype(r, proto)))
}
