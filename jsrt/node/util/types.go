package util

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/module"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// LoadTypes returns the exports of util/types.
func LoadTypes(env *node.Env) jsrt.Value {
	r, exports := env.Realm, env.Realm.NewObject()
	add := func(name string, test func(jsrt.Value) bool) {
		code := func(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value { return jsrt.Bool(test(v)) }
		define.Value(r, exports, "is"+name, r.NewFunction("is"+name, 1, code).Value())
	}
	ofClass := func(class string) func(jsrt.Value) bool {
		return func(v jsrt.Value) bool { return inspect.ClassName(v) == class }
	}
	for _, class := range [...]string{
		"DataView", "Date", "Map", "Map Iterator", "Promise", "Proxy", "RegExp", "Set", "Set Iterator", "WeakMap", "WeakSet",
		"External", "KeyObject", "CryptoKey", "EventTarget",
	} {
		add(strings.ReplaceAll(class, " ", ""), ofClass(class))
	}
	for _, class := range [...]string{"Arguments", "BigInt", "Boolean", "Number", "String", "Symbol"} {
		add(class+"Object", ofClass(class))
	}
	for kind := jsrt.KindInt8Array; kind <= jsrt.KindBigUint64Array; kind++ {
		add(binary.TypeName(kind), func(v jsrt.Value) bool { return v.Kind() == kind })
	}
	add("GeneratorObject", func(v jsrt.Value) bool { return strings.HasSuffix(inspect.ClassName(v), "Generator") })
	add("NativeError", ofClass("Error"))
	add("AnyArrayBuffer", ofClass("ArrayBuffer"))
	add("ArrayBuffer", func(v jsrt.Value) bool {
		return jsrt.ArrayBufferClass.Of(v) != nil && !jsrt.ArrayBufferClass.Of(v).Shared
	})
	add("SharedArrayBuffer", func(v jsrt.Value) bool {
		return jsrt.ArrayBufferClass.Of(v) != nil && jsrt.ArrayBufferClass.Of(v).Shared
	})
	add("ArrayBufferView", binary.IsView)
	add("TypedArray", jsrt.Value.IsTypedArray)
	add("BoxedPrimitive", func(v jsrt.Value) bool { return v.IsObject() && v.Unwrap() != v })
	add("ModuleNamespaceObject", module.IsNamespace)
	add("AsyncFunction", func(v jsrt.Value) bool { return hasFlag(v, jsrt.Async) })
	add("GeneratorFunction", func(v jsrt.Value) bool { return hasFlag(v, jsrt.Generator) })
	return exports.Value()
}

func hasFlag(v jsrt.Value, flag jsrt.FunctionFlags) bool {
	return v.IsCallable() && v.AsFunction().Info() != nil && v.AsFunction().Info().Flags&flag != 0
}
