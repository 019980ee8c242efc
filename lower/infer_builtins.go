package lower

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/literal"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file has what inference expects of built-in functions, going only by their names.

// A behaviour is what a built-in method returns, and what it does with an array's elements.
type behaviour uint8

const (
	returnsUnknown behaviour = iota + 1
	returnsInt
	returnsNumber
	returnsString
	returnsBoolean
	returnsReceiver
	returnsElement
	returnsStrings
	addsElements
	fillsElements
	visitsElements
	selectsElements
	mapsElements
)

var (
	builtinMethods = byName(map[behaviour]string{
		returnsUnknown: "add apply bind call catch clear delete entries exec get keys match next reduce set then valueOf values write",
		returnsInt:     "charCodeAt codePointAt indexOf lastIndexOf localeCompare search",
		returnsNumber:  "getTime now",
		returnsString: "charAt fromCharCode fromCodePoint join padEnd padStart repeat replace replaceAll stringify substr substring " +
			"toFixed toLowerCase toString toUpperCase trim trimEnd trimStart",
		returnsBoolean:  "endsWith has hasOwnProperty includes isArray startsWith test",
		returnsReceiver: "concat reverse slice sort splice subarray",
		returnsElement:  "at pop shift",
		returnsStrings:  "split",
		addsElements:    "push unshift",
		fillsElements:   "fill",
		visitsElements:  "every find findIndex flatMap forEach some",
		selectsElements: "filter",
		mapsElements:    "map",
	})
	typedArrayKinds = map[string]jsrt.Kind{
		"Int8Array": jsrt.KindInt8Array, "Uint8Array": jsrt.KindUint8Array, "Int16Array": jsrt.KindInt16Array,
		"Uint16Array": jsrt.KindUint16Array, "Int32Array": jsrt.KindInt32Array, "Uint32Array": jsrt.KindUint32Array,
		"Float32Array": jsrt.KindFloat32Array, "Float64Array": jsrt.KindFloat64Array,
	}
)

func byName(lists map[behaviour]string) map[string]behaviour {
	table := map[string]behaviour{}
	for b, names := range lists {
		for name := range strings.FieldsSeq(names) {
			table[name] = b
		}
	}
	return table
}

// mayBeBuiltinMethod reports whether a property is more likely a built-in method than the program's own.
func mayBeBuiltinMethod(base facts, name string) bool {
	return builtinMethods[name] != 0 && (base.kind != jsrt.KindObject || base.types.May(ir.TypeString))
}

func (in *inference) isBuiltinGlobal(v *ir.Value) bool {
	return globalName(v) != "" && in.globals[globalName(v)] == nil
}

// builtinCall returns what a call gives if its callee is a built-in that inference knows.
func (in *inference) builtinCall(f *frame, v *ir.Value) (result facts, isKnown bool) {
	if v.Op != ir.OpCall && v.Op != ir.OpConstruct {
		return result, false
	}
	args := make([]facts, len(v.Args)-2)
	for i := range args {
		args[i] = f.of(v.Args[2+i])
	}
	if in.isBuiltinGlobal(v.Args[0]) {
		return in.globalCall(f, v, globalName(v.Args[0]), args)
	}
	name, receiver := methodName(v), f.of(v.Args[1])
	switch global := globalName(v.Args[1]); {
	case name == "":
		return result, false
	case global == "Math":
		return mathFacts(name, args), true
	case global == "Object" && name == "create" && len(args) > 0:
		object := f.site(v, jsrt.KindObject)
		in.flow(object.parents, args[0])
		return object.facts(), true
	case global == "Object" && name == "defineProperty" && len(args) == 3 && v.Args[3].Op == ir.OpString:
		if descriptor := v.Args[4]; descriptor.Op == ir.OpNewLiteral && slices.Contains(descriptor.Layout().Names, "value") {
			in.assign(f, v.Args[2], v.Args[3].Text(), in.load(args[2], "value"))
		} else {
			in.accessors[v.Args[3].Text()] = true
		}
		return args[0], true
	case global == "Object" && name == "setPrototypeOf" && len(args) == 2:
		for _, object := range args[0].origins {
			in.flow(object.parents, args[1])
		}
		return args[0], true
	case global == "Object" && name == "keys":
		return in.array(f, v, facts{types: ir.TypeString}), true
	case global == "Array" && name == "from" && len(args) > 0:
		if len(args) == 1 {
			return in.array(f, v, args[0].elements()), true
		}
		return in.array(f, v, in.callBack(args[1], args[0].elements())), true
	case receiver.isEmpty() && in.phase < trustNames || !mayBeBuiltinMethod(receiver, name):
		return result, false
	}
	return in.methodCall(f, v, builtinMethods[name], receiver, args)
}

func (in *inference) globalCall(f *frame, v *ir.Value, name string, args []facts) (result facts, isKnown bool) {
	if kind, isTypedArray := typedArrayKinds[name]; isTypedArray {
		if in.typed[kind] == nil {
			in.typed[kind] = newOrigin(kind)
			in.typed[kind].elements.types = elementType(kind).Type
		}
		return in.typed[kind].facts(), true
	}
	switch {
	case name == "Object" && len(args) == 0:
		return f.site(v, jsrt.KindObject).facts(), true
	case name == "Array" && len(args) > 1:
		for _, arg := range args {
			result.add(arg)
		}
		return in.array(f, v, result), true
	case name == "Array":
		return in.array(f, v, facts{}), true
	case v.Op == ir.OpConstruct:
		return unknown, false
	}
	result.types = map[string]ir.Type{"parseInt": ir.TypeInt, "parseFloat": ir.TypeNumber, "Number": ir.TypeNumber, "String": ir.TypeString}[name]
	return result, result.types != ir.TypeNone
}

func mathFacts(name string, args []facts) facts {
	switch name {
	case "ceil", "clz32", "floor", "imul", "round", "sign", "trunc":
		return facts{types: ir.TypeInt}
	case "abs", "max", "min":
		if !slices.ContainsFunc(args, func(arg facts) bool { return arg.types.May(ir.TypeFloat) }) {
			return facts{types: ir.TypeInt}
		}
	}
	return facts{types: ir.TypeNumber}
}

func (in *inference) methodCall(f *frame, v *ir.Value, b behaviour, receiver facts, args []facts) (result facts, isKnown bool) {
	switch {
	case b == returnsUnknown:
		return result, false
	case b <= returnsBoolean:
		return facts{types: [...]ir.Type{returnsInt: ir.TypeInt, ir.TypeNumber, ir.TypeString, ir.TypeBoolean}[b]}, true
	case b == returnsReceiver:
		return receiver, true
	case b == returnsElement:
		return receiver.elements(), true
	case b == returnsStrings:
		return in.array(f, v, facts{types: ir.TypeString}), true
	case len(args) == 0:
		return result, false
	case b == addsElements:
		for _, arg := range args {
			in.storeElement(receiver, arg)
		}
		return facts{types: ir.TypeInt}, true
	case b == fillsElements:
		in.storeElement(receiver, args[0])
		return receiver, true
	}
	switch returned := in.callBack(args[0], receiver.elements()); b {
	case selectsElements:
		return receiver, true
	case mapsElements:
		return in.array(f, v, returned), true
	}
	return unknown, true
}

// callBack follows an element and its index into a callback, and returns what comes back.
func (in *inference) callBack(callback, element facts) (result facts) {
	for _, target := range callback.functions() {
		tf := in.functions[target.Index]
		tf.hasWarmCaller = true
		for i, arg := range []facts{element, {types: ir.TypeInt}}[:min(2, len(tf.params))] {
			in.flow(&tf.params[i], arg)
		}
		result.add(tf.result)
	}
	result.open = result.open || callback.open
	return result
}

// data guesses what a constant literal is from how it begins.
func (in *inference) data(f *frame, v *ir.Value) facts {
	encoding := literal.Reader(v.Args[0].Text())
	if encoding.Tag() != literal.Array {
		return facts{types: ir.TypeObject, kind: jsrt.KindObject, open: true}
	}
	encoding.Count()
	first := map[literal.Tag]ir.Type{literal.Int: ir.TypeInt, literal.Float: ir.TypeNumber, literal.String: ir.TypeString}[encoding.Tag()]
	return in.array(f, v, facts{types: first, open: first == ir.TypeNone})
}
