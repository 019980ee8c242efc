package control

import (
	"math"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// A helper is an Iterator Helper object.
type helper struct {
	jsrt.Object
	// advance returns the next value, or the hole at the end.
	advance func(h *helper) jsrt.Value
	// sources are the underlying iterators. Those that are not done are closed when the helper ends, in any way.
	sources []*jsrt.Iterator
	state   generatorState
}

var helperClass = jsrt.Class[helper]{ClassInfo: jsrt.ClassInfo{Name: "Iterator Helper"}}

var helperMethods = []jsrt.Method{{Name: "next", Step: helperStep}, {Name: "return", Code: helperReturn}}

func newHelper(r *jsrt.Realm, advance func(*helper) jsrt.Value, sources ...*jsrt.Iterator) jsrt.Value {
	h := helperClass.New(r, r.Intrinsic(jsrt.IteratorHelperPrototype))
	h.advance, h.sources = advance, sources
	return h.Value()
}

func idleHelper(r *jsrt.Realm, this jsrt.Value, method string) *helper {
	r.CheckStack()
	h := helperClass.This(r, this, method)
	if h.state == executing {
		panic(alreadyRunning(r))
	}
	return h
}

func helperStep(r *jsrt.Realm, this jsrt.Value) (v jsrt.Value) {
	h := idleHelper(r, this, "Iterator Helper.prototype.next")
	if h.state == completed {
		return jsrt.Hole
	}
	h.state = executing
	if thrown := r.Try(func() { v = h.advance(h) }); v.IsHole() {
		h.finish(r, thrown)
	} else {
		h.state = suspendedYield
	}
	return v
}

func helperReturn(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	h := idleHelper(r, this, "Iterator Helper.prototype.return")
	if h.state == suspendedYield {
		h.state = executing
	} else {
		h.state = completed
	}
	h.finish(r, jsrt.Hole)
	return r.IteratorResult(jsrt.Undefined, true)
}

func (h *helper) finish(r *jsrt.Realm, thrown jsrt.Value) {
	sources := h.sources
	h.advance, h.sources = nil, nil
	defer func() { h.state = completed }()
	closeAll(r, sources, thrown)
}

// closeAll is IteratorCloseAll for the iterators that are not done. It throws thrown, or else the first error in closing.
func closeAll(r *jsrt.Realm, iterators []*jsrt.Iterator, thrown jsrt.Value) {
	for _, it := range slices.Backward(iterators) {
		if it.Done {
			continue
		}
		if failure := r.Try(func() { it.Close(r) }); thrown.IsHole() {
			thrown = failure
		}
	}
	if !thrown.IsHole() {
		panic(jsrt.Throw(thrown))
	}
}

// flatten returns the next value of a series of iterators, which open returns one by one, and then nil.
// It keeps the present one after the helper's first few sources.
func (h *helper) flatten(r *jsrt.Realm, keep int, open func() *jsrt.Iterator) jsrt.Value {
	for {
		if len(h.sources) > keep {
			if v := h.sources[keep].Step(r); !v.IsHole() {
				return v
			}
		}
		inner := open()
		if inner == nil {
			return jsrt.Hole
		}
		h.sources = append(h.sources[:keep], inner)
	}
}

func iteratorConcat(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	iterables := r.Arguments(nil, argc, a, b, c)
	methods := make([]jsrt.Value, len(iterables))
	for i, iterable := range iterables {
		if methods[i] = requireObject(r, iterable, "Iterator.concat").Get(r, jsrt.SymbolIterator.Key()); !methods[i].IsCallable() {
			panic(r.TypeError("%s is not iterable", jsrt.Describe(iterable)))
		}
	}
	index := -1
	open := func() *jsrt.Iterator {
		if index++; index == len(iterables) {
			return nil
		}
		return r.GetIteratorFromMethod(iterables[index], methods[index])
	}
	return newHelper(r, func(h *helper) jsrt.Value { return h.flatten(r, 0, open) })
}

func toGroupSize(r *jsrt.Realm, v jsrt.Value) int {
	requireIntegerOrInfinity(r, v)
	switch size := v.Float(); {
	case math.IsInf(size, 0):
		panic(r.TypeError("%s is not an integer", jsrt.DescribeTyped(v)))
	case size < 1 || size > math.MaxUint32:
		panic(r.RangeError("Invalid size: %s", jsrt.Describe(v)))
	}
	return int(v.Float())
}

// fill appends values until there are size of them, or the source is done.
func fill(r *jsrt.Realm, values []jsrt.Value, source *jsrt.Iterator, size int) []jsrt.Value {
	for len(values) < size && !source.Done {
		if v := source.Step(r); !v.IsHole() {
			values = append(values, v)
		}
	}
	return values
}

func iteratorChunks(fn *jsrt.Function, _ int, this, chunkSize, _, _ jsrt.Value) jsrt.Value {
	r, size := fn.Realm(), 0
	source := receiverOf(fn, this, func() { size = toGroupSize(r, chunkSize) })
	var chunk []jsrt.Value
	return newHelper(r, func(*helper) jsrt.Value {
		if chunk = fill(r, chunk[:0], source, size); len(chunk) == 0 {
			return jsrt.Hole
		}
		return r.NewArray(chunk...).Value()
	}, source)
}

func iteratorDrop(fn *jsrt.Function, _ int, this, limit, _, _ jsrt.Value) jsrt.Value {
	r, remaining := fn.Realm(), 0.0
	source := receiverOf(fn, this, func() { remaining = toLimit(r, limit) })
	return newHelper(r, func(*helper) jsrt.Value {
		for ; remaining > 0; remaining-- {
			if !source.Skip(r) {
				return jsrt.Hole
			}
		}
		return source.Step(r)
	}, source)
}

func iteratorFilter(fn *jsrt.Function, _ int, this, predicate, _, _ jsrt.Value) jsrt.Value {
	r, index := fn.Realm(), -1
	source := receiverWithCallback(fn, this, predicate)
	return newHelper(r, func(*helper) jsrt.Value {
		for {
			index++
			if v := source.Step(r); v.IsHole() || r.Call2(predicate, jsrt.Undefined, v, jsrt.Int(index)).Truthy() {
				return v
			}
		}
	}, source)
}

// mapping returns a function that gives the next value of source after mapping it, or the hole.
func mapping(r *jsrt.Realm, source *jsrt.Iterator, mapper jsrt.Value) func(*helper) jsrt.Value {
	index := -1
	return func(*helper) jsrt.Value {
		v := source.Step(r)
		if v.IsHole() {
			return v
		}
		index++
		return r.Call2(mapper, jsrt.Undefined, v, jsrt.Int(index))
	}
}

func iteratorFlatMap(fn *jsrt.Function, _ int, this, mapper, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	source := receiverWithCallback(fn, this, mapper)
	next := mapping(r, source, mapper)
	open := func() *jsrt.Iterator {
		inner := next(nil)
		if inner.IsHole() {
			return nil
		}
		return flattenable(r, requireObject(r, inner, "Iterator.prototype.flatMap").Value())
	}
	return newHelper(r, func(h *helper) jsrt.Value { return h.flatten(r, 1, open) }, source)
}

func iteratorMap(fn *jsrt.Function, _ int, this, mapper, _, _ jsrt.Value) jsrt.Value {
	source := receiverWithCallback(fn, this, mapper)
	return newHelper(fn.Realm(), mapping(fn.Realm(), source, mapper), source)
}

func iteratorTake(fn *jsrt.Function, _ int, this, limit, _, _ jsrt.Value) jsrt.Value {
	r, remaining := fn.Realm(), 0.0
	source := receiverOf(fn, this, func() { remaining = toLimit(r, limit) })
	return newHelper(r, func(*helper) jsrt.Value {
		if remaining--; remaining < 0 {
			return jsrt.Hole
		}
		return source.Step(r)
	}, source)
}

// toChoice returns the index of the string v among choices. The first is the default.
func toChoice(r *jsrt.Realm, v jsrt.Value, choices ...string) (index int) {
	if v.IsString() {
		index = slices.Index(choices, v.AsString().WTF8())
	}
	if index < 0 || !v.IsString() && !v.IsUndefined() {
		panic(r.TypeError("%s is not one of %q", jsrt.DescribeTyped(v), choices))
	}
	return index
}

func iteratorWindows(fn *jsrt.Function, _ int, this, windowSize, undersized, _ jsrt.Value) jsrt.Value {
	r, size, allowPartial := fn.Realm(), 0, false
	source := receiverOf(fn, this, func() {
		size = toGroupSize(r, windowSize)
		allowPartial = toChoice(r, undersized, "only-full", "allow-partial") == 1
	})
	var window []jsrt.Value
	return newHelper(r, func(*helper) jsrt.Value {
		if len(window) > 0 {
			window, allowPartial = window[1:], false
		}
		if window = fill(r, window, source, size); len(window) == 0 || len(window) < size && !allowPartial {
			return jsrt.Hole
		}
		return r.NewArray(window...).Value()
	}, source)
}
