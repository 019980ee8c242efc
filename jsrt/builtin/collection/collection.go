// Package collection implements the keyed collections (ECMA-262, 24) and the objects that manage memory (26).
package collection

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes the intrinsics of this family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.MapConstructor, Name: "Map", Global: true, Construct: constructMap, Prototype: jsrt.MapPrototype, Species: true,
		Methods: []jsrt.Method{{Name: "groupBy", Length: 2, Code: mapGroupBy}},
	},
	{
		ID: jsrt.MapPrototype, Constructor: jsrt.MapConstructor, Tag: "Map", Methods: mapMethods, Populate: populateMapPrototype,
		Accessors: []jsrt.Accessor{{Name: "size", Get: mapSize}},
	},
	{
		ID: jsrt.MapIteratorPrototype, Inherits: jsrt.IteratorPrototype, Tag: "Map Iterator",
		Methods: []jsrt.Method{{Name: "next", Step: stepMapIterator}},
	},

	{ID: jsrt.SetConstructor, Name: "Set", Global: true, Construct: constructSet, Prototype: jsrt.SetPrototype, Species: true},
	{
		ID: jsrt.SetPrototype, Constructor: jsrt.SetConstructor, Tag: "Set", Methods: setMethods, Populate: populateSetPrototype,
		Accessors: []jsrt.Accessor{{Name: "size", Get: setSize}},
	},
	{
		ID: jsrt.SetIteratorPrototype, Inherits: jsrt.IteratorPrototype, Tag: "Set Iterator",
		Methods: []jsrt.Method{{Name: "next", Step: stepSetIterator}},
	},

	{ID: jsrt.WeakMapConstructor, Name: "WeakMap", Global: true, Construct: constructWeakMap, Prototype: jsrt.WeakMapPrototype},
	{ID: jsrt.WeakMapPrototype, Constructor: jsrt.WeakMapConstructor, Tag: "WeakMap", Methods: weakMapMethods},

	{ID: jsrt.WeakSetConstructor, Name: "WeakSet", Global: true, Construct: constructWeakSet, Prototype: jsrt.WeakSetPrototype},
	{ID: jsrt.WeakSetPrototype, Constructor: jsrt.WeakSetConstructor, Tag: "WeakSet", Methods: weakSetMethods},

	{ID: jsrt.WeakRefConstructor, Name: "WeakRef", Global: true, Length: 1, Construct: constructWeakRef, Prototype: jsrt.WeakRefPrototype},
	{
		ID: jsrt.WeakRefPrototype, Constructor: jsrt.WeakRefConstructor, Tag: "WeakRef",
		Methods: []jsrt.Method{{Name: "deref", Code: weakRefDeref}},
	},

	{
		ID: jsrt.FinalizationRegistryConstructor, Name: "FinalizationRegistry", Global: true, Length: 1,
		Construct: constructRegistry, Prototype: jsrt.FinalizationRegistryPrototype,
	},
	{
		ID: jsrt.FinalizationRegistryPrototype, Constructor: jsrt.FinalizationRegistryConstructor, Tag: "FinalizationRegistry",
		Methods: registryMethods,
	},
}

var (
	keyAdd     = jsrt.StaticKey("add")
	keyEntries = jsrt.StaticKey("entries")
	keyHas     = jsrt.StaticKey("has")
	keyKeys    = jsrt.StaticKey("keys")
	keySet     = jsrt.StaticKey("set")
	keySize    = jsrt.StaticKey("size")
	keyValues  = jsrt.StaticKey("values")
)

// adderOf returns the method through which a constructor fills its collection.
func adderOf(r *jsrt.Realm, collection *jsrt.Object, key jsrt.Key) jsrt.Value {
	adder := collection.Get(r, key)
	if !adder.IsCallable() {
		panic(r.TypeError("'%s' returned for property '%s' of object '%s' is not a function",
			jsrt.Describe(adder), key, jsrt.Describe(collection.Value())))
	}
	return adder
}

// addEntries ends the constructors of Map and WeakMap. It is AddEntriesFromIterable.
func addEntries(r *jsrt.Realm, collection *jsrt.Object, iterable jsrt.Value) jsrt.Value {
	if iterable.IsNullish() {
		return collection.Value()
	}
	adder := adderOf(r, collection, keySet)
	for entry := range r.Each(iterable) {
		if !entry.IsObject() {
			panic(r.TypeError("Iterator value %s is not an entry object", jsrt.Describe(entry)))
		}
		r.Call2(adder, collection.Value(), r.GetIndex(entry, 0), r.GetIndex(entry, 1))
	}
	return collection.Value()
}

// addValues ends the constructors of Set and WeakSet.
func addValues(r *jsrt.Realm, collection *jsrt.Object, iterable jsrt.Value) jsrt.Value {
	if iterable.IsNullish() {
		return collection.Value()
	}
	adder := adderOf(r, collection, keyAdd)
	for v := range r.Each(iterable) {
		r.Call1(adder, collection.Value(), v)
	}
	return collection.Value()
}
