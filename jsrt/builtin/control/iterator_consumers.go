package control

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

const maxSafeInteger = 1<<53 - 1

// receiverOf returns the record of the receiver of fn, a method of Iterator.prototype. It first runs validate,
// and closes the receiver if that throws.
func receiverOf(fn *jsrt.Function, this jsrt.Value, validate func()) *jsrt.Iterator {
	r := fn.Realm()
	if !this.IsObject() {
		requireObject(r, this, "Iterator.prototype."+fn.Method().Name)
	}
	if thrown := r.Try(validate); !thrown.IsHole() {
		closeAll(r, []*jsrt.Iterator{{Object: this}}, thrown)
	}
	return r.GetIteratorDirect(this.AsObject())
}

// receiverWithCallback is receiverOf for a method that takes a function.
func receiverWithCallback(fn *jsrt.Function, this, callback jsrt.Value) *jsrt.Iterator {
	return receiverOf(fn, this, func() { fn.Realm().RequireCallable(callback) })
}

// findFirst returns the first value for which the truth of the predicate is as wanted, or the hole.
func findFirst(fn *jsrt.Function, this, predicate jsrt.Value, wanted bool) jsrt.Value {
	r, index := fn.Realm(), 0
	for v := range receiverWithCallback(fn, this, predicate).All(r) {
		if r.Call2(predicate, jsrt.Undefined, v, jsrt.Int(index)).Truthy() == wanted {
			return v
		}
		index++
	}
	return jsrt.Hole
}

func iteratorEvery(fn *jsrt.Function, _ int, this, predicate, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(findFirst(fn, this, predicate, false).IsHole())
}

func iteratorFind(fn *jsrt.Function, _ int, this, predicate, _, _ jsrt.Value) jsrt.Value {
	return findFirst(fn, this, predicate, true).OrUndefined()
}

func iteratorSome(fn *jsrt.Function, _ int, this, predicate, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(!findFirst(fn, this, predicate, true).IsHole())
}

func iteratorForEach(fn *jsrt.Function, _ int, this, procedure, _, _ jsrt.Value) jsrt.Value {
	r, index := fn.Realm(), 0
	for v := range receiverWithCallback(fn, this, procedure).All(r) {
		r.Call2(procedure, jsrt.Undefined, v, jsrt.Int(index))
		index++
	}
	return jsrt.Undefined
}

func iteratorIncludes(fn *jsrt.Function, _ int, this, wanted, skipped, _ jsrt.Value) jsrt.Value {
	r, skip := fn.Realm(), 0.0
	source := receiverOf(fn, this, func() {
		if !skipped.IsUndefined() {
			requireIntegerOrInfinity(r, skipped)
			skip = toLimit(r, skipped)
		}
	})
	for v := range source.All(r) {
		if skip--; skip < 0 && jsrt.SameValueZero(v, wanted) {
			return jsrt.True
		}
	}
	return jsrt.False
}

func requireIntegerOrInfinity(r *jsrt.Realm, v jsrt.Value) {
	if !v.IsNumber() || v.Float() != math.Trunc(v.Float()) {
		panic(r.TypeError("%s is not an integer", jsrt.DescribeTyped(v)))
	}
}

// toLimit returns a number of values to take or to skip, which may be infinite.
func toLimit(r *jsrt.Realm, v jsrt.Value) float64 {
	limit := math.Trunc(r.ToNumber(v))
	if math.IsNaN(limit) || limit < 0 {
		panic(r.RangeError("%s must be positive", jsrt.Describe(v)))
	}
	if limit > maxSafeInteger && !math.IsInf(limit, 1) {
		panic(r.RangeError("%s must be a safe integer or Infinity", jsrt.Describe(v)))
	}
	return limit
}

func iteratorReduce(fn *jsrt.Function, argc int, this, reducer, accumulator, _ jsrt.Value) jsrt.Value {
	r, index := fn.Realm(), 0
	source := receiverWithCallback(fn, this, reducer)
	if argc < 2 {
		if accumulator, index = source.Step(r), 1; accumulator.IsHole() {
			panic(r.TypeError("Reduce of a done iterator with no initial value"))
		}
	}
	for v := range source.All(r) {
		accumulator = r.Call3(reducer, jsrt.Undefined, accumulator, v, jsrt.Int(index))
		index++
	}
	return accumulator
}

func iteratorToArray(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	source := r.GetIteratorDirect(requireObject(r, this, "Iterator.prototype.toArray"))
	array := r.NewArray()
	for v := source.Step(r); !v.IsHole(); v = source.Step(r) {
		array.Append(r, v)
	}
	return array.Value()
}
