package array

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the methods that change their receiver, beside sort.

// move copies count elements and their holes, in the given order.
func (s *Sequence) move(to, from, count int, d Direction) {
	for i := range count {
		if d == Descending {
			i = count - 1 - i
		}
		s.set(to+i, s.lookup(from+i))
	}
}

// replace puts items in place of count elements at start, and sets the length.
func (s *Sequence) replace(start, count int, items []jsrt.Value) {
	if a := s.stored(); a != nil {
		a.Splice(s.Realm, start, count, items...)
		return
	}
	tail, length := s.Length-start-count, s.Length-count+len(items)
	switch {
	case length < s.Length:
		s.move(start+len(items), start+count, tail, Ascending)
		for i := s.Length - 1; i >= length; i-- {
			s.set(i, jsrt.Hole)
		}
	case length > s.Length:
		s.move(start+len(items), start+count, tail, Descending)
	}
	for i, item := range items {
		s.set(start+i, item)
	}
	s.setLength(length)
}

func arrayCopyWithin(fn *jsrt.Function, _ int, this, target, start, end jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	to := s.Realm.ToRelativeIndex(target, s.Length, 0)
	from, final := s.Range(start, end)
	count := min(final-from, s.Length-to)
	switch a := s.stored(); {
	case a != nil && a.HasFloat(0):
		copy(a.Floats()[to:], a.Floats()[from:from+count])
	case a != nil:
		copy(a.Values()[to:], a.Values()[from:from+count])
	case from < to && to < from+count:
		s.move(to, from, count, Descending)
	default:
		s.move(to, from, count, Ascending)
	}
	return s.Object
}

func arrayFill(fn *jsrt.Function, _ int, this, v, start, end jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	from, to := s.Range(start, end)
	if s.Object.IsArray() {
		s.requireStorable(to - from)
	}
	switch a := s.dense(); {
	case from == to:
	case a != nil && a.HasValue(to-1):
		fill(a.Values()[from:to], v)
	case a != nil && a.HasFloat(to-1) && v.IsNumber():
		fill(a.Floats()[from:to], v.Float())
	case a != nil && to-from == s.Length && v.IsNumber():
		a.SetFloats(fill(make([]float64, to), v.Float()))
	case a != nil && to-from == s.Length:
		a.SetValues(fill(make([]jsrt.Value, to), v))
	default:
		for i := from; i < to; i++ {
			s.set(i, v)
		}
	}
	return s.Object
}

func fill[E any](elements []E, v E) []E {
	for i := range elements {
		elements[i] = v
	}
	return elements
}

func arrayPop(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if a := denseArray(fn.Realm(), this); a != nil {
		return a.Pop().OrUndefined()
	}
	s := sequenceOf(fn.Realm(), this)
	return s.take(s.Length - 1)
}

func arrayShift(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.take(0)
}

// take removes and returns element i, unless s is empty.
func (s *Sequence) take(i int) jsrt.Value {
	if s.Length == 0 {
		s.setLength(0)
		return jsrt.Undefined
	}
	v := s.Get(i)
	s.replace(i, 1, nil)
	return v
}

func arrayPush(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if array := denseArray(r, this); argc == 1 && array != nil && array.Len() < jsrt.MaxArrayLength {
		array.Append(r, a)
		return jsrt.Int(array.Len())
	}
	var buffer argumentBuffer
	items := r.Arguments(buffer[:0], argc, a, b, c)
	s := sequenceOf(r, this)
	if s.Length+argc > maxLength {
		const tooLong = "Pushing %d elements on an array-like of length %d is disallowed, as the total surpasses 2**53-1"
		panic(r.TypeError(tooLong, argc, s.Length))
	}
	s.replace(s.Length, 0, items)
	return jsrt.Int(s.Length + argc)
}

func arrayReverse(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	if a := s.stored(); a != nil {
		slices.Reverse(a.Values())
		slices.Reverse(a.Floats())
		return s.Object
	}
	for i, j := 0, s.Length-1; i < j; i, j = i+1, j-1 {
		if lower, upper := s.lookup(i), s.lookup(j); !lower.IsHole() || !upper.IsHole() {
			s.set(i, upper)
			s.set(j, lower)
		}
	}
	return s.Object
}

// spliceArguments converts the arguments of splice and toSpliced.
func (s *Sequence) spliceArguments(args []jsrt.Value) (start, count int, items []jsrt.Value) {
	if len(args) == 0 {
		return 0, 0, nil
	}
	start = s.Realm.ToRelativeIndex(args[0], s.Length, 0)
	if len(args) == 1 {
		return start, s.Length - start, nil
	}
	count, items = s.Realm.ToClampedInt(args[1], 0, s.Length-start), args[2:]
	s.requireLength(s.Length - count + len(items))
	return start, count, items
}

func arraySplice(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	var buffer argumentBuffer
	args := fn.Realm().Arguments(buffer[:0], argc, a, b, c)
	s := sequenceOf(fn.Realm(), this)
	start, count, items := s.spliceArguments(args)
	removed := s.slice(start, start+count)
	s.replace(start, count, items)
	return removed
}

func arrayUnshift(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	var buffer argumentBuffer
	items := fn.Realm().Arguments(buffer[:0], argc, a, b, c)
	s := sequenceOf(fn.Realm(), this)
	s.requireLength(s.Length + argc)
	s.replace(0, 0, items)
	return jsrt.Int(s.Length + argc)
}
