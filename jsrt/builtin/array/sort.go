package array

import (
	"math"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// RequireComparator throws unless the argument of a sorting method is a function or undefined.
func RequireComparator(r *jsrt.Realm, comparator jsrt.Value) {
	if !comparator.IsUndefined() && !comparator.IsCallable() {
		panic(r.TypeError("The comparison function must be either a function or undefined: %s", jsrt.Describe(comparator)))
	}
}

// SortWith sorts values that no program can reach, none of them undefined, in the order of a comparator.
func SortWith(r *jsrt.Realm, values []jsrt.Value, comparator *jsrt.Function) {
	code := comparator.Code()
	mergeSort(values, func(a, b jsrt.Value) bool {
		return r.ToNumber(code(comparator, 2, jsrt.Undefined, a, b, jsrt.Undefined)) < 0
	})
}

// SortNumbersWith is SortWith for numbers, which are half the size and which the collector ignores.
func SortNumbersWith(r *jsrt.Realm, numbers []float64, comparator *jsrt.Function) {
	code := comparator.Code()
	mergeSort(numbers, func(a, b float64) bool {
		return r.ToNumber(code(comparator, 2, jsrt.Undefined, jsrt.Number(a), jsrt.Number(b), jsrt.Undefined)) < 0
	})
}

// A sortKey stands for an element in the default order. Most comparisons need only its prefix.
type sortKey struct {
	prefix uint64
	index  int
}

// prefixOf packs the first units of s into a number, so that a smaller number means an earlier string.
func prefixOf(s *jsrt.String) (prefix uint64) {
	for i := range min(s.Len(), 8) {
		unit := min(s.At(i), math.MaxUint8)
		if prefix |= uint64(unit) << (56 - 8*i); unit == math.MaxUint8 {
			break
		}
	}
	return prefix
}

// sortByText sorts in the default order, converting each value to a string only once.
func sortByText(r *jsrt.Realm, values []jsrt.Value) {
	const short = 12
	if len(values) <= short && !slices.ContainsFunc(values, func(v jsrt.Value) bool { return !v.IsString() }) {
		mergeSort(values, func(a, b jsrt.Value) bool { return a.AsString().Compare(b.AsString()) < 0 })
		return
	}
	keys, texts := make([]sortKey, len(values)), make([]*jsrt.String, len(values))
	for i, v := range values {
		texts[i] = r.ToString(v)
		keys[i] = sortKey{prefixOf(texts[i]), i}
	}
	mergeSort(keys, func(a, b sortKey) bool {
		return a.prefix < b.prefix || a.prefix == b.prefix && texts[a.index].Compare(texts[b.index]) < 0
	})
	unsorted := slices.Clone(values)
	for i, key := range keys {
		values[i] = unsorted[key.index]
	}
}

// sorted is SortIndexedProperties for the first count elements. The reader may return holes, which are skipped.
func (s *Sequence) sorted(comparator jsrt.Value, count int, read func(int) jsrt.Value) []jsrt.Value {
	capacity := min(count, 1024)
	if a := s.dense(); a != nil {
		capacity = a.Stored()
	}
	values, undefineds := make([]jsrt.Value, 0, capacity), 0
	for i := range count {
		switch v := read(i); {
		case v.IsUndefined():
			undefineds++
		case !v.IsHole():
			values = append(values, v)
		}
		s.requireStorable(len(values) + undefineds)
	}
	switch {
	case len(values) < 2:
	case comparator.IsUndefined():
		sortByText(s.Realm, values)
	default:
		SortWith(s.Realm, values, comparator.AsFunction())
	}
	for range undefineds {
		values = append(values, jsrt.Undefined)
	}
	return values
}

// sortedNumbers is sorted for a dense array of numbers and a comparator. It returns nil for anything else.
func (s *Sequence) sortedNumbers(comparator jsrt.Value) []float64 {
	a := s.dense()
	if a == nil || !a.HasFloat(s.Length-1) || comparator.IsUndefined() {
		return nil
	}
	numbers := slices.Clone(a.Floats())
	SortNumbersWith(s.Realm, numbers, comparator.AsFunction())
	return numbers
}

// extent returns a length beyond which s is known to have no elements.
func (s *Sequence) extent() int {
	if a := s.dense(); a != nil {
		return a.Stored()
	}
	return s.Length
}

func arraySort(fn *jsrt.Function, _ int, this, comparator, _, _ jsrt.Value) jsrt.Value {
	RequireComparator(fn.Realm(), comparator)
	s := sequenceOf(fn.Realm(), this)
	if numbers := s.sortedNumbers(comparator); numbers != nil {
		for i, f := range numbers {
			s.set(i, jsrt.Number(f))
		}
		return s.Object
	}
	values := s.sorted(comparator, s.extent(), s.lookup)
	for i, v := range values {
		s.set(i, v)
	}
	for i, end := len(values), s.extent(); i < end; i++ {
		s.set(i, jsrt.Hole)
	}
	return s.Object
}

func arrayToSorted(fn *jsrt.Function, _ int, this, comparator, _, _ jsrt.Value) jsrt.Value {
	RequireComparator(fn.Realm(), comparator)
	s := sequenceOf(fn.Realm(), this)
	s.requireStorable(s.Length)
	if numbers := s.sortedNumbers(comparator); numbers != nil {
		return s.Realm.AdoptFloats(numbers).Value()
	}
	return s.Realm.NewArray(s.sorted(comparator, s.Length, s.Get)...).Value()
}
