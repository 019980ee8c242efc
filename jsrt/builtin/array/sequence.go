package array

import "github.com/jsc-go/jsc/jsrt"

// A Sequence is an array-like object, with the length that a method found when it began.
// Its exported methods are the algorithms that are the same for arrays and typed arrays.
type Sequence struct {
	Realm  *jsrt.Realm
	Object jsrt.Value
	Length int
	// Typed marks a method of typed arrays, whose callback sees undefined where that of an array skips an index.
	Typed bool
}

// maxLength is the largest length of an array-like object.
const maxLength = 1<<53 - 1

// sequenceOf is ToObject and LengthOfArrayLike.
func sequenceOf(r *jsrt.Realm, v jsrt.Value) Sequence {
	if v.IsArray() {
		return Sequence{Realm: r, Object: v, Length: v.AsArray().Len()}
	}
	o := r.ToObject(v)
	return Sequence{Realm: r, Object: o.Value(), Length: r.LengthOfArrayLike(o)}
}

// receiver is sequenceOf for the methods that V8 names when they have no receiver.
func receiver(fn *jsrt.Function, this jsrt.Value) *Sequence {
	s := openReceiver(fn, this)
	return &s
}

func openReceiver(fn *jsrt.Function, this jsrt.Value) Sequence {
	if this.IsNullish() {
		panic(fn.Realm().TypeError("Array.prototype.%s called on null or undefined", fn.Method().Name))
	}
	return sequenceOf(fn.Realm(), this)
}

// denseArray returns v as an array if its storage tells all about its elements, and otherwise nil.
// The answer holds until JavaScript runs.
func denseArray(r *jsrt.Realm, v jsrt.Value) *jsrt.Array {
	if v.IsDenseArray() && (r.HolesAreUndefined() || !v.AsArray().InheritsElements()) {
		return v.AsArray()
	}
	return nil
}

// dense is denseArray for a sequence that still has its length.
func (s *Sequence) dense() *jsrt.Array {
	if a := denseArray(s.Realm, s.Object); a != nil && a.Len() == s.Length {
		return a
	}
	return nil
}

// stored is dense for an algorithm that moves elements in their storage.
func (s *Sequence) stored() *jsrt.Array {
	if a := s.dense(); a != nil && a.StoreAll() {
		return a
	}
	return nil
}

// Get returns element i.
func (s *Sequence) Get(i int) jsrt.Value { return s.Realm.GetIndex(s.Object, i) }

// lookup is HasProperty and then Get. It returns the hole for an absent element.
func (s *Sequence) lookup(i int) jsrt.Value {
	if s.Object.IsDenseArray() {
		if v := s.Object.AsArray().At(i); !v.IsHole() || s.Realm.HolesAreUndefined() {
			return v
		}
	}
	return s.lookupProperty(i)
}

func (s *Sequence) lookupProperty(i int) jsrt.Value {
	switch {
	case s.Object.IsTypedArray():
		if v := s.Object.AsTypedArray().At(i); s.Typed || !v.IsUndefined() {
			return v
		}
		return jsrt.Hole
	case s.Object.Kind() == jsrt.KindSparseArray:
		if v := s.Object.AsArray().SparseAt(i); !v.IsHole() {
			return v
		}
	}
	if !s.Object.AsObject().HasProperty(s.Realm, jsrt.IndexKey(i)) {
		return jsrt.Hole
	}
	return s.Get(i)
}

// set assigns to element i, or deletes it for the hole.
func (s *Sequence) set(i int, v jsrt.Value) {
	if v.IsHole() {
		s.Object.AsObject().DeletePropertyOrThrow(s.Realm, jsrt.IndexKey(i))
	} else {
		s.Realm.SetIndex(s.Object, i, v, true)
	}
}

// define is CreateDataPropertyOrThrow. The hole defines nothing.
func (s *Sequence) define(i int, v jsrt.Value) {
	switch {
	case v.IsHole():
	case s.Object.IsDenseArray():
		s.Object.AsArray().Put(s.Realm, i, v)
	default:
		s.Object.AsObject().CreateDataPropertyOrThrow(s.Realm, jsrt.IndexKey(i), v)
	}
}

// append defines the next element of a result, whose Length counts them.
func (s *Sequence) append(v jsrt.Value) {
	s.define(s.Length, v)
	s.Length++
}

func (s *Sequence) setLength(n int) {
	if s.Object.IsDenseArray() && n <= jsrt.MaxArrayLength {
		s.Object.AsArray().SetLen(n)
	} else {
		s.Object.AsObject().Set(s.Realm, jsrt.KeyLength, jsrt.Int(n))
	}
}

// requireStorable throws at once for a result of n elements that would run into the limit of arrays anyway.
func (s *Sequence) requireStorable(n int) {
	if n > jsrt.MaxDenseLength {
		panic(invalidLength(s.Realm))
	}
}

// requireLength throws if no array-like object can have length n.
func (s *Sequence) requireLength(n int) {
	if n > maxLength {
		panic(s.Realm.TypeError("Invalid array length"))
	}
}

// snapshot returns a new array of the elements from start up to end, with undefined for absent ones.
func (s *Sequence) snapshot(start, end int) *jsrt.Array {
	s.requireStorable(end - start)
	if a := s.dense(); a != nil && end <= a.Stored() {
		result := a.Copy(s.Realm, start, end)
		for i, v := range result.Values() {
			if v.IsHole() {
				*result.ValueAt(i) = jsrt.Undefined
			}
		}
		return result
	}
	result := s.Realm.NewArrayOfLength(end-start, nil)
	for i := start; i < end; i++ {
		result.Put(s.Realm, i-start, s.Get(i))
	}
	return result
}

// species returns the constructor that ArraySpeciesCreate would use, or undefined for a plain array.
func (s *Sequence) species() jsrt.Value {
	r := s.Realm
	if r.IsPlainArray(s.Object) && r.Intact(jsrt.ArraySpeciesIntact) || !r.IsArray(s.Object) {
		return jsrt.Undefined
	}
	constructor := s.Object.AsObject().Get(r, jsrt.KeyConstructor)
	if constructor.IsConstructor() {
		home := r.FunctionRealm(constructor.AsFunction())
		if home.IsIntrinsic(constructor, jsrt.ArrayConstructor) && (home != r || r.Intact(jsrt.ArraySpeciesIntact)) {
			return jsrt.Undefined
		}
	}
	if constructor.IsObject() {
		if constructor = constructor.AsObject().Get(r, jsrt.SymbolSpecies.Key()); constructor.IsNull() {
			return jsrt.Undefined
		}
	}
	if !constructor.IsUndefined() && !constructor.IsConstructor() {
		panic(r.TypeError("object.constructor[Symbol.species] is not a constructor"))
	}
	return constructor
}

// speciesCreate is ArraySpeciesCreate.
func (s *Sequence) speciesCreate(length int) Sequence {
	return create(s.Realm, s.species(), jsrt.Int(length))
}

// At is the at method.
func (s *Sequence) At(index jsrt.Value) jsrt.Value {
	if i := s.Position(index); i >= 0 && i < s.Length {
		return s.Get(i)
	}
	return jsrt.Undefined
}

// Position converts an index that counts from the end when it is negative. The result may be out of range.
func (s *Sequence) Position(index jsrt.Value) int {
	i := s.Realm.ToClampedInt(index, -maxLength-1, maxLength)
	if i < 0 {
		return s.Length + i
	}
	return i
}

// Range converts the arguments that select part of s. The end is never before the start.
func (s *Sequence) Range(start, end jsrt.Value) (from, to int) {
	from = s.Realm.ToRelativeIndex(start, s.Length, 0)
	return from, max(from, s.Realm.ToRelativeIndex(end, s.Length, s.Length))
}

func arrayAt(fn *jsrt.Function, _ int, this, index, _, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.At(index)
}
