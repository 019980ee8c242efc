package collection

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

// A setLike is a Set Record: the argument of the methods that combine and compare sets.
type setLike struct {
	r                 *jsrt.Realm
	object, has, keys jsrt.Value
	size              int
}

// operands returns the receiver of a method, and GetSetRecord of its argument.
func operands(r *jsrt.Realm, this, other jsrt.Value, method string) (*Set, setLike) {
	s := SetClass.This(r, this, method)
	if !other.IsObject() {
		panic(r.TypeError("%s argument must be an object", method))
	}
	size := math.Trunc(r.ToNumber(r.GetV(other, keySize)))
	if math.IsNaN(size) {
		panic(r.TypeError("The .size property is NaN"))
	}
	if size < 0 {
		panic(r.RangeError("'%s' is an invalid size", jsrt.NumberString(size)))
	}
	has := requireMethod(r, r.GetV(other, keyHas), keyHas)
	keys := requireMethod(r, r.GetV(other, keyKeys), keyKeys)
	return s, setLike{r, other, has, keys, int(min(size, maxSize+1))}
}

func requireMethod(r *jsrt.Realm, method jsrt.Value, key jsrt.Key) jsrt.Value {
	if !method.IsCallable() {
		panic(r.TypeError("%s is not a function", jsrt.DescribeTyped(key.Value())))
	}
	return method
}

func (s *setLike) contains(v jsrt.Value) bool { return s.r.Call1(s.has, s.object, v).Truthy() }

// iterator calls the keys method.
func (s *setLike) iterator() *jsrt.Iterator {
	object := s.r.Call0(s.keys, s.object)
	if !object.IsObject() {
		panic(s.r.TypeError("Result of the keys method is not an object"))
	}
	it := s.r.GetIteratorDirect(object.AsObject())
	requireMethod(s.r, it.Next, jsrt.KeyNext)
	return it
}

func (s *Set) copy(r *jsrt.Realm) *Set {
	result := NewSet(r)
	result.table = s.clone()
	return result
}

func setDifference(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, other := operands(r, this, argument, "Set.prototype.difference")
	result := s.copy(r)
	if s.size > other.size {
		for v := range other.iterator().All(r) {
			result.Remove(v)
		}
		return result.Value()
	}
	for v := range result.all {
		if other.contains(v) {
			result.Remove(v)
		}
	}
	return result.Value()
}

func setIntersection(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, other := operands(r, this, argument, "Set.prototype.intersection")
	result := NewSet(r)
	for v := range s.common(&other) {
		result.Add(r, v)
	}
	return result.Value()
}

func setIsDisjointFrom(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	s, other := operands(fn.Realm(), this, argument, "Set.prototype.isDisjointFrom")
	for range s.common(&other) {
		return jsrt.False
	}
	return jsrt.True
}

// common ranges over the members of both sets, in the order of the smaller.
func (s *Set) common(other *setLike) func(yield func(jsrt.Value) bool) {
	return func(yield func(jsrt.Value) bool) {
		members, isShared := s.All(), other.contains
		if s.size > other.size {
			members, isShared = other.iterator().All(other.r), s.Has
		}
		members(func(v jsrt.Value) bool { return !isShared(v) || yield(v) })
	}
}

func setIsSubsetOf(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	s, other := operands(fn.Realm(), this, argument, "Set.prototype.isSubsetOf")
	if s.size > other.size {
		return jsrt.False
	}
	for v := range s.all {
		if !other.contains(v) {
			return jsrt.False
		}
	}
	return jsrt.True
}

func setIsSupersetOf(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, other := operands(r, this, argument, "Set.prototype.isSupersetOf")
	if s.size < other.size {
		return jsrt.False
	}
	for v := range other.iterator().All(r) {
		if !s.Has(v) {
			return jsrt.False
		}
	}
	return jsrt.True
}

func setSymmetricDifference(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, other := operands(r, this, argument, "Set.prototype.symmetricDifference")
	it := other.iterator()
	result := s.copy(r)
	for v := range it.All(r) {
		if s.Has(v) {
			result.Remove(v)
		} else {
			result.Add(r, v)
		}
	}
	return result.Value()
}

func setUnion(fn *jsrt.Function, _ int, this, argument, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, other := operands(r, this, argument, "Set.prototype.union")
	it := other.iterator()
	result := s.copy(r)
	for v := range it.All(r) {
		result.Add(r, v)
	}
	return result.Value()
}
