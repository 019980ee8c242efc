package collection

import "github.com/jsc-go/jsc/jsrt"

// A WeakSet is a WeakSet object (ECMA-262, 24.4).
type WeakSet struct{ weakTable }

// WeakSetClass is the class of WeakSet objects.
var WeakSetClass = jsrt.Class[WeakSet]{ClassInfo: jsrt.ClassInfo{Name: "WeakSet"}}

var weakSetMethods = []jsrt.Method{
	{Name: "add", Length: 1, Code: weakSetAdd},
	{Name: "delete", Length: 1, Code: weakSetDelete},
	{Name: "has", Length: 1, Code: weakSetHas},
}

func constructWeakSet(fn *jsrt.Function, _ int, newTarget, iterable, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return addValues(r, &WeakSetClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.WeakSetPrototype)).Object, iterable)
}

func weakSetAdd(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := WeakSetClass.This(r, this, "WeakSet.prototype.add")
	if !canBeHeldWeakly(v) {
		panic(r.TypeError("Invalid value used in weak set"))
	}
	s.put(r, v, jsrt.True)
	return this
}

func weakSetDelete(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(!WeakSetClass.This(r, this, "WeakSet.prototype.delete").take(r, v).IsHole())
}

func weakSetHas(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(!WeakSetClass.This(r, this, "WeakSet.prototype.has").lookup(r, v).IsHole())
}
