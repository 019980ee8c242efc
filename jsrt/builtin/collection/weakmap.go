package collection

import "github.com/jsc-go/jsc/jsrt"

// A WeakMap is a WeakMap object (ECMA-262, 24.3).
type WeakMap struct{ weakTable }

// WeakMapClass is the class of WeakMap objects.
var WeakMapClass = jsrt.Class[WeakMap]{ClassInfo: jsrt.ClassInfo{Name: "WeakMap"}}

var weakMapMethods = []jsrt.Method{
	{Name: "delete", Length: 1, Code: weakMapDelete},
	{Name: "get", Length: 1, Code: weakMapGet},
	{Name: "getOrInsert", Length: 2, Code: weakMapGetOrInsert},
	{Name: "getOrInsertComputed", Length: 2, Code: weakMapGetOrInsertComputed},
	{Name: "has", Length: 1, Code: weakMapHas},
	{Name: "set", Length: 2, Code: weakMapSet},
}

func constructWeakMap(fn *jsrt.Function, _ int, newTarget, iterable, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return addEntries(r, &WeakMapClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.WeakMapPrototype)).Object, iterable)
}

// weakMapFor returns the receiver of a method that may add key.
func weakMapFor(r *jsrt.Realm, this, key jsrt.Value, method string) *WeakMap {
	m := WeakMapClass.This(r, this, method)
	if !canBeHeldWeakly(key) {
		panic(r.TypeError("Invalid value used as weak map key"))
	}
	return m
}

func weakMapDelete(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(!WeakMapClass.This(r, this, "WeakMap.prototype.delete").take(r, key).IsHole())
}

func weakMapGet(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return WeakMapClass.This(r, this, "WeakMap.prototype.get").lookup(r, key).OrUndefined()
}

func weakMapGetOrInsert(fn *jsrt.Function, _ int, this, key, v, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	m := weakMapFor(r, this, key, "WeakMap.prototype.getOrInsert")
	if existing := m.lookup(r, key); !existing.IsHole() {
		return existing
	}
	m.put(r, key, v)
	return v
}

func weakMapGetOrInsertComputed(fn *jsrt.Function, _ int, this, key, callback, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	m := weakMapFor(r, this, key, "WeakMap.prototype.getOrInsertComputed")
	r.RequireCallable(callback)
	v := m.lookup(r, key)
	if v.IsHole() {
		v = r.Call1(callback, jsrt.Undefined, key)
		m.put(r, key, v)
	}
	return v
}

func weakMapHas(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(!WeakMapClass.This(r, this, "WeakMap.prototype.has").lookup(r, key).IsHole())
}

func weakMapSet(fn *jsrt.Function, _ int, this, key, v, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	weakMapFor(r, this, key, "WeakMap.prototype.set").put(r, key, v)
	return this
}
