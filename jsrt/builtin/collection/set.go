package collection

import (
	"iter"

	"github.com/jsc-go/jsc/jsrt"
)

// A Set is a Set object (ECMA-262, 24.2).
type Set struct {
	jsrt.Object
	table[struct{}]
}

// SetClass is the class of Set objects.
var SetClass = jsrt.Class[Set]{ClassInfo: jsrt.ClassInfo{Name: "Set"}}

// NewSet returns an empty set.
func NewSet(r *jsrt.Realm) *Set { return SetClass.New(r, r.Intrinsic(jsrt.SetPrototype)) }

// Add makes v a member.
func (s *Set) Add(r *jsrt.Realm, v jsrt.Value) { s.insert(r, v, "Set") }

// All ranges over the members. The loop may change the set.
func (s *Set) All() iter.Seq[jsrt.Value] {
	return func(yield func(jsrt.Value) bool) {
		s.all(func(v jsrt.Value, _ struct{}) bool { return yield(v) })
	}
}

var setMethods = []jsrt.Method{
	{Name: "add", Length: 1, Code: setAdd},
	{Name: "clear", Code: setClear},
	{Name: "delete", Length: 1, Code: setDelete},
	{Name: "difference", Length: 1, Code: setDifference},
	{Name: "entries", Code: setEntries},
	{Name: "forEach", Length: 1, Code: setForEach},
	{Name: "has", Length: 1, Code: setHas},
	{Name: "intersection", Length: 1, Code: setIntersection},
	{Name: "isDisjointFrom", Length: 1, Code: setIsDisjointFrom},
	{Name: "isSubsetOf", Length: 1, Code: setIsSubsetOf},
	{Name: "isSupersetOf", Length: 1, Code: setIsSupersetOf},
	{Name: "symmetricDifference", Length: 1, Code: setSymmetricDifference},
	{Name: "union", Length: 1, Code: setUnion},
	{Name: "values", Code: setValues},
}

func populateSetPrototype(r *jsrt.Realm, o *jsrt.Object) {
	values := o.Get(r, keyValues)
	o.Define(r, keyKeys, values, jsrt.NonEnumerable)
	o.Define(r, jsrt.SymbolIterator.Key(), values, jsrt.NonEnumerable)
}

func constructSet(fn *jsrt.Function, _ int, newTarget, iterable, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return addValues(r, &SetClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.SetPrototype)).Object, iterable)
}

func setAdd(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	SetClass.This(fn.Realm(), this, "Set.prototype.add").Add(fn.Realm(), v)
	return this
}

func setClear(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	SetClass.This(fn.Realm(), this, "Set.prototype.clear").Clear()
	return jsrt.Undefined
}

func setDelete(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(SetClass.This(fn.Realm(), this, "Set.prototype.delete").Remove(v))
}

func setEntries(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return SetClass.This(fn.Realm(), this, "Set.prototype.entries").iterator(fn.Realm(), yieldEntries)
}

func setForEach(fn *jsrt.Function, _ int, this, callback, thisArg, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := SetClass.This(r, this, "Set.prototype.forEach")
	r.RequireCallable(callback)
	for v := range s.all {
		r.Call3(callback, thisArg, v, v, this)
	}
	return jsrt.Undefined
}

func setHas(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(SetClass.This(fn.Realm(), this, "Set.prototype.has").Has(v))
}

func setSize(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(SetClass.This(fn.Realm(), this, "get Set.prototype.size").size)
}

func setValues(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return SetClass.This(fn.Realm(), this, "Set.prototype.values").iterator(fn.Realm(), yieldKeys)
}
