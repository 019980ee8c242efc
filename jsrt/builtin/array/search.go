package array

import (
	"bytes"
	"math"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// Includes is the includes method.
func (s *Sequence) Includes(target, fromIndex jsrt.Value) jsrt.Value {
	if s.Length == 0 {
		return jsrt.False
	}
	start := s.Realm.ToRelativeIndex(fromIndex, s.Length, 0)
	// Only undefined and NaN are found by includes and missed by indexOf.
	if !target.IsUndefined() && !math.IsNaN(target.Float()) {
		if i, ok := s.scan(target, start); ok {
			return jsrt.Bool(i >= 0)
		}
	}
	for i := start; i < s.Length; i++ {
		if jsrt.SameValueZero(s.Get(i), target) {
			return jsrt.True
		}
	}
	return jsrt.False
}

// IndexOf is the indexOf method.
func (s *Sequence) IndexOf(target, fromIndex jsrt.Value) jsrt.Value {
	if s.Length == 0 {
		return jsrt.Int(-1)
	}
	start := s.Realm.ToRelativeIndex(fromIndex, s.Length, 0)
	if i, ok := s.scan(target, start); ok {
		return jsrt.Int(i)
	}
	return s.search(target, start, Ascending)
}

// LastIndexOf is the lastIndexOf method, called with argc arguments.
func (s *Sequence) LastIndexOf(argc int, target, fromIndex jsrt.Value) jsrt.Value {
	start := s.Length - 1
	if argc > 1 && s.Length > 0 {
		start = min(start, s.Position(fromIndex))
	}
	if a := s.dense(); a != nil {
		start = min(start, a.Stored()-1)
	}
	return s.search(target, start, Descending)
}

func (s *Sequence) search(target jsrt.Value, start int, d Direction) jsrt.Value {
	s.Typed = false
	for i := start; uint(i) < uint(s.Length); i += int(d) {
		if v := s.lookup(i); !v.IsHole() && jsrt.StrictEquals(v, target) {
			return jsrt.Int(i)
		}
	}
	return jsrt.Int(-1)
}

// scan returns the index of target from start on, or -1, if it can tell from the storage alone.
func (s *Sequence) scan(target jsrt.Value, start int) (index int, ok bool) {
	index = -1
	switch a := s.dense(); {
	case a == nil && s.Object.Kind() != jsrt.KindUint8Array:
		return -1, false
	case a == nil:
		content := s.Object.AsTypedArray().Bytes()
		if b, end := target.AsIndex(), min(len(content), s.Length); uint(b) <= math.MaxUint8 && start < end {
			index = bytes.IndexByte(content[start:end], byte(b))
		}
	case a.HasValue(start):
		index = indexOfValue(a.Values()[start:], target)
	case a.HasFloat(start) && target.IsNumber():
		index = slices.Index(a.Floats()[start:], target.Float())
	}
	if index < 0 {
		return -1, true
	}
	return start + index, true
}

func indexOfValue(values []jsrt.Value, target jsrt.Value) int {
	if !target.IsString() && !target.IsBigInt() {
		return slices.Index(values, target)
	}
	for i, v := range values {
		if v.MayEqual(target) && !v.IsHole() && jsrt.StrictEquals(v, target) {
			return i
		}
	}
	return -1
}

func arrayIncludes(fn *jsrt.Function, _ int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.Includes(target, fromIndex)
}

func arrayIndexOf(fn *jsrt.Function, _ int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).IndexOf(target, fromIndex)
}

func arrayLastIndexOf(fn *jsrt.Function, argc int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.LastIndexOf(argc, target, fromIndex)
}
