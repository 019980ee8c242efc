package array

import "github.com/jsc-go/jsc/jsrt"

// This file has the methods that call back for each element.

// A Direction is the way in which a method walks.
type Direction int

// The directions.
const (
	Ascending  Direction = 1
	Descending Direction = -1
)

func (s *Sequence) first(d Direction) int {
	if d == Descending {
		return s.Length - 1
	}
	return 0
}

// Visit calls a callback that is known to be callable for the element v at i.
func (s *Sequence) Visit(callback *jsrt.Function, thisArg, v jsrt.Value, i int) jsrt.Value {
	return callback.Code()(callback, 3, thisArg, v, jsrt.Int(i), s.Object)
}

// ForEach is the forEach method.
func (s *Sequence) ForEach(callback, thisArg jsrt.Value) jsrt.Value {
	f := s.Realm.RequireCallable(callback)
	for i := range s.Length {
		if v := s.lookup(i); !v.IsHole() {
			s.Visit(f, thisArg, v, i)
		}
	}
	return jsrt.Undefined
}

// Any reports whether the predicate gives the outcome for some element. It is the methods some and every.
func (s *Sequence) Any(predicate, thisArg jsrt.Value, outcome bool) bool {
	f := s.Realm.RequireCallable(predicate)
	for i := range s.Length {
		if v := s.lookup(i); !v.IsHole() && s.Visit(f, thisArg, v, i).Truthy() == outcome {
			return true
		}
	}
	return false
}

// Find is FindViaPredicate. It returns -1 and undefined if no element matches.
func (s *Sequence) Find(predicate, thisArg jsrt.Value, d Direction) (index, element jsrt.Value) {
	f := s.Realm.RequireCallable(predicate)
	for i := s.first(d); uint(i) < uint(s.Length); i += int(d) {
		if v := s.Get(i); s.Visit(f, thisArg, v, i).Truthy() {
			return jsrt.Int(i), v
		}
	}
	return jsrt.Int(-1), jsrt.Undefined
}

// Reduce is the methods reduce and reduceRight, called with argc arguments.
func (s *Sequence) Reduce(argc int, callback, accumulator jsrt.Value, d Direction) jsrt.Value {
	r := s.Realm
	f := r.RequireCallable(callback)
	if argc < 2 {
		accumulator = jsrt.Hole
	}
	for i := s.first(d); uint(i) < uint(s.Length); i += int(d) {
		switch v := s.lookup(i); {
		case v.IsHole():
		case accumulator.IsHole():
			accumulator = v
		default:
			r.SetArgument(3, s.Object)
			accumulator = f.Code()(f, 4, jsrt.Undefined, accumulator, v, jsrt.Int(i))
		}
	}
	if accumulator.IsHole() {
		panic(r.TypeError("Reduce of empty array with no initial value"))
	}
	return accumulator
}

func arrayEvery(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(!receiver(fn, this).Any(predicate, thisArg, false))
}

func arrayFilter(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	s := receiver(fn, this)
	f := s.Realm.RequireCallable(predicate)
	result := s.speciesCreate(0)
	for i := range s.Length {
		if v := s.lookup(i); !v.IsHole() && s.Visit(f, thisArg, v, i).Truthy() {
			result.append(v)
		}
	}
	return result.Object
}

func arrayFind(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	_, v := receiver(fn, this).Find(predicate, thisArg, Ascending)
	return v
}

func arrayFindIndex(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	i, _ := receiver(fn, this).Find(predicate, thisArg, Ascending)
	return i
}

func arrayFindLast(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	_, v := receiver(fn, this).Find(predicate, thisArg, Descending)
	return v
}

func arrayFindLastIndex(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	i, _ := receiver(fn, this).Find(predicate, thisArg, Descending)
	return i
}

func arrayFlat(fn *jsrt.Function, _ int, this, depthArgument, _, _ jsrt.Value) jsrt.Value {
	s, depth := receiver(fn, this), 1
	if !depthArgument.IsUndefined() {
		depth = s.Realm.ToClampedInt(depthArgument, 0, maxLength)
	}
	result := s.speciesCreate(0)
	for i := range s.Length {
		result.appendFlat(s.lookup(i), depth)
	}
	return result.Object
}

func arrayFlatMap(fn *jsrt.Function, _ int, this, mapper, thisArg, _ jsrt.Value) jsrt.Value {
	s := receiver(fn, this)
	f := s.Realm.RequireCallable(mapper)
	result := s.speciesCreate(0)
	for i := range s.Length {
		if v := s.lookup(i); !v.IsHole() {
			result.appendFlat(s.Visit(f, thisArg, v, i), 1)
		}
	}
	return result.Object
}

// appendFlat is the step of FlattenIntoArray for one element, which may be the hole.
func (s *Sequence) appendFlat(v jsrt.Value, depth int) {
	switch {
	case v.IsHole():
	case depth > 0 && v.IsObject() && s.Realm.IsArray(v):
		s.Realm.CheckStack()
		source := sequenceOf(s.Realm, v)
		for i := range source.Length {
			s.appendFlat(source.lookup(i), depth-1)
		}
	default:
		s.append(v)
	}
}

func arrayForEach(fn *jsrt.Function, _ int, this, callback, thisArg, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).ForEach(callback, thisArg)
}

func arrayMap(fn *jsrt.Function, _ int, this, mapper, thisArg, _ jsrt.Value) jsrt.Value {
	s := receiver(fn, this)
	f := s.Realm.RequireCallable(mapper)
	result := s.speciesCreate(s.Length)
	for i := range s.Length {
		if v := s.lookup(i); !v.IsHole() {
			result.define(i, s.Visit(f, thisArg, v, i))
		}
	}
	return result.Object
}

func arrayReduce(fn *jsrt.Function, argc int, this, callback, initial, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Reduce(argc, callback, initial, Ascending)
}

func arrayReduceRight(fn *jsrt.Function, argc int, this, callback, initial, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Reduce(argc, callback, initial, Descending)
}

func arraySome(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(receiver(fn, this).Any(predicate, thisArg, true))
}
