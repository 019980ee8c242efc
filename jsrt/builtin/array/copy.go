package array

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the methods that copy elements into a new array.

func arrayConcat(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if this.IsNullish() {
		panic(r.TypeError("Array.prototype.concat called on null or undefined"))
	}
	buffer := argumentBuffer{r.ToObject(this).Value()}
	items := r.Arguments(buffer[:1], argc, a, b, c)
	if result := concatDense(r, items); result != nil {
		return result.Value()
	}
	first := Sequence{Realm: r, Object: items[0]}
	result := first.speciesCreate(0)
	for _, item := range items {
		if !isConcatSpreadable(r, item) {
			result.requireLength(result.Length + 1)
			result.append(item)
			continue
		}
		source := sequenceOf(r, item)
		result.requireLength(result.Length + source.Length)
		for i := range source.Length {
			result.append(source.lookup(i))
		}
	}
	result.setLength(result.Length)
	return result.Object
}

func isConcatSpreadable(r *jsrt.Realm, v jsrt.Value) bool {
	if !v.IsObject() {
		return false
	}
	if spreadable := v.AsObject().Get(r, jsrt.SymbolIsConcatSpreadable.Key()); !spreadable.IsUndefined() {
		return spreadable.Truthy()
	}
	return r.IsArray(v)
}

// concatDense concatenates plain arrays and single elements in one allocation. It returns nil if that could be observed.
func concatDense(r *jsrt.Realm, items []jsrt.Value) *jsrt.Array {
	if !r.IsPlainArray(items[0]) || !r.Intact(jsrt.ArraySpeciesIntact) || denseArray(r, items[0]) == nil {
		return nil
	}
	length, numbers := 0, 0
	for _, item := range items {
		switch {
		case r.IsPlainArray(item):
			length += item.AsArray().Len()
			numbers += len(item.AsArray().Floats())
		case item.IsNumber():
			length++
			numbers++
		case !item.IsObject() || !item.IsArray() && item.AsObject().Lacks(jsrt.SymbolIsConcatSpreadable.Key()):
			length++
		default:
			return nil
		}
	}
	switch {
	case length > jsrt.MaxDenseLength:
		return nil
	case numbers == length:
		return r.AdoptFloats(concatFloats(make([]float64, 0, length), items))
	}
	return r.AdoptValues(concatValues(make([]jsrt.Value, 0, length), items))
}

func concatFloats(result []float64, items []jsrt.Value) []float64 {
	for _, item := range items {
		if item.IsNumber() {
			result = append(result, item.Float())
		} else {
			result = append(result, item.AsArray().Floats()...)
		}
	}
	return result
}

func concatValues(result, items []jsrt.Value) []jsrt.Value {
	for _, item := range items {
		if !item.IsArray() {
			result = append(result, item)
			continue
		}
		a := item.AsArray()
		result = append(result, a.Values()...)
		for _, f := range a.Floats() {
			result = append(result, jsrt.Number(f))
		}
		result = result[:len(result)+a.Len()-a.Stored()]
	}
	return result
}

func arraySlice(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.slice(s.Range(start, end))
}

// slice returns an object of the species of s, with the elements and holes from start up to end.
func (s *Sequence) slice(start, end int) jsrt.Value {
	species := s.species()
	if a := s.dense(); a != nil && species.IsUndefined() {
		return a.Copy(s.Realm, start, end).Value()
	}
	result := create(s.Realm, species, jsrt.Int(end-start))
	for i := start; i < end; i++ {
		result.append(s.lookup(i))
	}
	result.setLength(end - start)
	return result.Object
}

func arrayToReversed(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	if s.dense() != nil {
		result := s.snapshot(0, s.Length)
		slices.Reverse(result.Values())
		slices.Reverse(result.Floats())
		return result.Value()
	}
	s.requireStorable(s.Length)
	result := s.Realm.NewArrayOfLength(s.Length, nil)
	for i := range s.Length {
		result.Put(s.Realm, i, s.Get(s.Length-1-i))
	}
	return result.Value()
}

func arrayToSpliced(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	var buffer argumentBuffer
	args := fn.Realm().Arguments(buffer[:0], argc, a, b, c)
	s := sequenceOf(fn.Realm(), this)
	return s.spliced(s.spliceArguments(args))
}

// spliced returns a new array without holes, which has items in place of count elements at start.
func (s *Sequence) spliced(start, count int, items []jsrt.Value) jsrt.Value {
	s.requireStorable(s.Length - count + len(items))
	if s.dense() != nil && s.Length <= jsrt.MaxDenseLength {
		result := s.snapshot(0, s.Length)
		result.Splice(s.Realm, start, count, items...)
		return result.Value()
	}
	result := s.snapshot(0, start)
	result.Splice(s.Realm, start, 0, items...)
	for i := start + count; i < s.Length; i++ {
		result.Append(s.Realm, s.Get(i))
	}
	return result.Value()
}

func arrayWith(fn *jsrt.Function, _ int, this, index, v, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	index = jsrt.Number(s.Realm.ToIntegerOrInfinity(index))
	i := s.Position(index)
	if i < 0 || i >= s.Length {
		panic(s.Realm.RangeError("Invalid index : %s", jsrt.Describe(index)))
	}
	return s.spliced(i, 1, []jsrt.Value{v})
}
