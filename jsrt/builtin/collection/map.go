package collection

import (
	"iter"

	"github.com/jsc-go/jsc/jsrt"
)

// A Map is a Map object (ECMA-262, 24.1).
type Map struct {
	jsrt.Object
	table[jsrt.Value]
}

// MapClass is the class of Map objects.
var MapClass = jsrt.Class[Map]{ClassInfo: jsrt.ClassInfo{Name: "Map"}}

// NewMap returns an empty map.
func NewMap(r *jsrt.Realm) *Map { return MapClass.New(r, r.Intrinsic(jsrt.MapPrototype)) }

// Lookup returns the value for key, or the hole.
func (m *Map) Lookup(key jsrt.Value) jsrt.Value {
	if e := m.find(key, hashOf(key)); e != nil {
		return e.value
	}
	return jsrt.Hole
}

// Put sets the value for key.
func (m *Map) Put(r *jsrt.Realm, key, v jsrt.Value) { m.insert(r, key, "Map").value = v }

// All ranges over the keys and values. The loop may change the map.
func (m *Map) All() iter.Seq2[jsrt.Value, jsrt.Value] { return m.all }

var mapMethods = []jsrt.Method{
	{Name: "clear", Code: mapClear},
	{Name: "delete", Length: 1, Code: mapDelete},
	{Name: "entries", Code: mapEntries},
	{Name: "forEach", Length: 1, Code: mapForEach},
	{Name: "get", Length: 1, Code: mapGet},
	{Name: "getOrInsert", Length: 2, Code: mapGetOrInsert},
	{Name: "getOrInsertComputed", Length: 2, Code: mapGetOrInsertComputed},
	{Name: "has", Length: 1, Code: mapHas},
	{Name: "keys", Code: mapKeys},
	{Name: "set", Length: 2, Code: mapSet},
	{Name: "values", Code: mapValues},
}

func populateMapPrototype(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, jsrt.SymbolIterator.Key(), o.Get(r, keyEntries), jsrt.NonEnumerable)
}

func constructMap(fn *jsrt.Function, _ int, newTarget, iterable, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return addEntries(r, &MapClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.MapPrototype)).Object, iterable)
}

func mapGroupBy(fn *jsrt.Function, _ int, _, items, callback, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if items.IsNullish() {
		panic(r.TypeError("Map.groupBy called on null or undefined"))
	}
	if !callback.IsCallable() {
		panic(r.TypeError("%s is not a function", jsrt.Describe(callback)))
	}
	groups, i := NewMap(r), 0
	for item := range r.Each(items) {
		if group := groups.insert(r, r.Call2(callback, jsrt.Undefined, item, jsrt.Int(i)), "Map"); group.value.IsHole() {
			group.value = r.NewArray(item).Value()
		} else {
			group.value.AsArray().Append(r, item)
		}
		i++
	}
	return groups.Value()
}

func mapClear(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	MapClass.This(fn.Realm(), this, "Map.prototype.clear").Clear()
	return jsrt.Undefined
}

func mapDelete(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(MapClass.This(fn.Realm(), this, "Map.prototype.delete").Remove(key))
}

func mapEntries(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return MapClass.This(fn.Realm(), this, "Map.prototype.entries").iterator(fn.Realm(), yieldEntries)
}

func mapForEach(fn *jsrt.Function, _ int, this, callback, thisArg, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	m := MapClass.This(r, this, "Map.prototype.forEach")
	r.RequireCallable(callback)
	for key, v := range m.all {
		r.Call3(callback, thisArg, v, key, this)
	}
	return jsrt.Undefined
}

func mapGet(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	return MapClass.This(fn.Realm(), this, "Map.prototype.get").Lookup(key).OrUndefined()
}

func mapGetOrInsert(fn *jsrt.Function, _ int, this, key, v, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	e := MapClass.This(r, this, "Map.prototype.getOrInsert").insert(r, key, "Map")
	if e.value.IsHole() {
		e.value = v
	}
	return e.value
}

func mapGetOrInsertComputed(fn *jsrt.Function, _ int, this, key, callback, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	m := MapClass.This(r, this, "Map.prototype.getOrInsertComputed")
	r.RequireCallable(callback)
	v := m.Lookup(key)
	if v.IsHole() {
		v = r.Call1(callback, jsrt.Undefined, canonical(key))
		m.Put(r, key, v)
	}
	return v
}

func mapHas(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(MapClass.This(fn.Realm(), this, "Map.prototype.has").Has(key))
}

func mapKeys(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return MapClass.This(fn.Realm(), this, "Map.prototype.keys").iterator(fn.Realm(), yieldKeys)
}

func mapSet(fn *jsrt.Function, _ int, this, key, v, _ jsrt.Value) jsrt.Value {
	MapClass.This(fn.Realm(), this, "Map.prototype.set").Put(fn.Realm(), key, v)
	return this
}

func mapSize(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(MapClass.This(fn.Realm(), this, "get Map.prototype.size").size)
}

func mapValues(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return MapClass.This(fn.Realm(), this, "Map.prototype.values").iterator(fn.Realm(), yieldValues)
}
