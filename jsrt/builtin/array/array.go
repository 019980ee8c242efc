// Package array implements Array objects and their iterators (ECMA-262, 23.1), and the algorithms that typed
// arrays share with them.
package array

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// Definitions describes the intrinsics of this family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.ArrayConstructor, Name: "Array", Global: true, Length: 1, Call: callArray, Construct: constructArray,
		Prototype: jsrt.ArrayPrototype, Species: true,
		Methods: []jsrt.Method{
			{Name: "from", Length: 1, Code: arrayFrom},
			{Name: "fromAsync", Length: 1, Code: control.ArrayFromAsync},
			{Name: "isArray", Length: 1, Code: arrayIsArray},
			{Name: "of", Code: arrayOf},
		},
	},
	{ID: jsrt.ArrayPrototype, Create: createPrototype, Constructor: jsrt.ArrayConstructor, Methods: methods, Populate: populatePrototype},
	{ID: jsrt.ArrayValues, Name: "values", Call: arrayValues},
	{ID: jsrt.ArrayToString, Name: "toString", Call: arrayToString},
	{
		ID: jsrt.ArrayIteratorPrototype, Inherits: jsrt.IteratorPrototype, Tag: "Array Iterator",
		Methods: []jsrt.Method{{Name: "next", Step: stepIterator}},
	},
}

var methods = []jsrt.Method{
	{Name: "at", Length: 1, Code: arrayAt},
	{Name: "concat", Length: 1, Code: arrayConcat},
	{Name: "copyWithin", Length: 2, Code: arrayCopyWithin},
	{Name: "entries", Code: arrayEntries},
	{Name: "every", Length: 1, Code: arrayEvery},
	{Name: "fill", Length: 1, Code: arrayFill},
	{Name: "filter", Length: 1, Code: arrayFilter},
	{Name: "find", Length: 1, Code: arrayFind},
	{Name: "findIndex", Length: 1, Code: arrayFindIndex},
	{Name: "findLast", Length: 1, Code: arrayFindLast},
	{Name: "findLastIndex", Length: 1, Code: arrayFindLastIndex},
	{Name: "flat", Code: arrayFlat},
	{Name: "flatMap", Length: 1, Code: arrayFlatMap},
	{Name: "forEach", Length: 1, Code: arrayForEach},
	{Name: "includes", Length: 1, Code: arrayIncludes},
	{Name: "indexOf", Length: 1, Code: arrayIndexOf},
	{Name: "join", Length: 1, Code: arrayJoin},
	{Name: "keys", Code: arrayKeys},
	{Name: "lastIndexOf", Length: 1, Code: arrayLastIndexOf},
	{Name: "map", Length: 1, Code: arrayMap},
	{Name: "pop", Code: arrayPop},
	{Name: "push", Length: 1, Code: arrayPush},
	{Name: "reduce", Length: 1, Code: arrayReduce},
	{Name: "reduceRight", Length: 1, Code: arrayReduceRight},
	{Name: "reverse", Code: arrayReverse},
	{Name: "shift", Code: arrayShift},
	{Name: "slice", Length: 2, Code: arraySlice},
	{Name: "some", Length: 1, Code: arraySome},
	{Name: "sort", Length: 1, Code: arraySort},
	{Name: "splice", Length: 2, Code: arraySplice},
	{Name: "toLocaleString", Code: arrayToLocaleString},
	{Name: "toReversed", Code: arrayToReversed},
	{Name: "toSorted", Length: 1, Code: arrayToSorted},
	{Name: "toSpliced", Length: 2, Code: arrayToSpliced},
	{Name: "unshift", Length: 1, Code: arrayUnshift},
	{Name: "with", Length: 2, Code: arrayWith},
}

func createPrototype(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
	return &r.NewArrayOfLength(0, proto).Object
}

func populatePrototype(r *jsrt.Realm, o *jsrt.Object) {
	values := r.Intrinsic(jsrt.ArrayValues).Value()
	o.Define(r, jsrt.KeyToString, r.Intrinsic(jsrt.ArrayToString).Value(), jsrt.NonEnumerable)
	o.Define(r, jsrt.NewKey("values"), values, jsrt.NonEnumerable)
	o.Define(r, jsrt.SymbolIterator.Key(), values, jsrt.NonEnumerable)
	o.DefineLazy(r, jsrt.SymbolUnscopables.Key(), jsrt.Configurable, createUnscopables)
}

func createUnscopables(r *jsrt.Realm) jsrt.Value {
	o := r.NewObjectWithPrototype(nil)
	for _, name := range [...]string{
		"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex", "flat", "flatMap",
		"includes", "keys", "toReversed", "toSorted", "toSpliced", "values",
	} {
		o.Define(r, jsrt.NewKey(name), jsrt.True, jsrt.Plain)
	}
	return o.Value()
}

// argumentBuffer holds the arguments of an ordinary call on the stack.
type argumentBuffer [6]jsrt.Value

func callArray(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return constructArray(fn, argc, fn.Value(), a, b, c)
}

func constructArray(fn *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc == 0 && newTarget == fn.Value() {
		return r.NewArray().Value()
	}
	var buffer argumentBuffer
	items := r.Arguments(buffer[:0], argc, a, b, c)
	var proto *jsrt.Object
	if newTarget != fn.Value() {
		proto = r.PrototypeFromConstructor(newTarget, jsrt.ArrayPrototype)
	}
	if argc == 1 && a.IsNumber() {
		if a.AsIndex() < 0 {
			panic(invalidLength(r))
		}
		return r.NewArrayOfLength(a.AsIndex(), proto).Value()
	}
	if proto == nil {
		return r.NewArray(items...).Value()
	}
	result := r.NewArrayOfLength(0, proto)
	result.Splice(r, 0, 0, items...)
	return result.Value()
}

func invalidLength(r *jsrt.Realm) *jsrt.Exception { return r.RangeError("Invalid array length") }

func arrayIsArray(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsArray() || fn.Realm().IsArray(v))
}

// makesPlainArray reports whether a factory method with this receiver makes an ordinary array of r.
func makesPlainArray(r *jsrt.Realm, this jsrt.Value) bool {
	return r.IsIntrinsic(this, jsrt.ArrayConstructor) || !this.IsConstructor()
}

// create returns the result of a factory method, given the arguments of its constructor: a length or none.
func create(r *jsrt.Realm, constructor jsrt.Value, length ...jsrt.Value) Sequence {
	if !makesPlainArray(r, constructor) {
		return Sequence{Realm: r, Object: r.Construct(constructor, length...)}
	}
	if len(length) == 0 {
		return Sequence{Realm: r, Object: r.NewArray().Value()}
	}
	return Sequence{Realm: r, Object: r.NewArrayOfLength(length[0].AsIndex(), nil).Value()}
}

func arrayFrom(fn *jsrt.Function, _ int, this, items, mapper, thisArg jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !mapper.IsUndefined() {
		r.RequireCallable(mapper)
	} else if r.IteratesPlainly(items) && denseArray(r, items) != nil && makesPlainArray(r, this) {
		source := sequenceOf(r, items)
		return source.snapshot(0, source.Length).Value()
	}
	if items.IsNullish() {
		panic(r.TypeError("%s is not iterable (cannot read property Symbol(Symbol.iterator))", jsrt.DescribeTyped(items)))
	}
	var result Sequence
	add := func(v jsrt.Value) {
		if !mapper.IsUndefined() {
			v = r.Call2(mapper, thisArg, v, jsrt.Int(result.Length))
		}
		result.append(v)
	}
	if method := r.GetMethod(items, jsrt.SymbolIterator.Key()); !method.IsUndefined() {
		result = create(r, this)
		for v := range r.GetIteratorFromMethod(items, method).All(r) {
			add(v)
		}
	} else {
		source := sequenceOf(r, items)
		result = create(r, this, jsrt.Int(source.Length))
		source.requireStorable(source.Length)
		for i := range source.Length {
			add(source.Get(i))
		}
	}
	result.setLength(result.Length)
	return result.Object
}

func arrayOf(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var buffer argumentBuffer
	items := r.Arguments(buffer[:0], argc, a, b, c)
	result := create(r, this, jsrt.Int(argc))
	for _, v := range items {
		result.append(v)
	}
	result.setLength(argc)
	return result.Object
}
