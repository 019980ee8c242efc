package array

import "github.com/jsc-go/jsc/jsrt"

// A Projection is the part of each element that an iterator yields.
type Projection uint8

// The projections.
const (
	Keys Projection = iota
	Values
	Entries
)

// An iterator is an Array Iterator object (ECMA-262, 23.1.5).
type iterator struct {
	jsrt.Object
	source     *jsrt.Object // nil at the end
	index      int
	projection Projection
}

var iteratorClass = jsrt.Class[iterator]{ClassInfo: jsrt.ClassInfo{Name: "Array Iterator"}}

// NewIterator is CreateArrayIterator.
func NewIterator(r *jsrt.Realm, source *jsrt.Object, p Projection) jsrt.Value {
	it := iteratorClass.New(r, r.Intrinsic(jsrt.ArrayIteratorPrototype))
	it.source, it.projection = source, p
	return it.Value()
}

// RequireInBounds returns the length of a typed array, or throws on behalf of a method if it is out of bounds.
func RequireInBounds(r *jsrt.Realm, t *jsrt.TypedArray, holder, method string) int {
	length := t.Len()
	if length == 0 && t.IsOutOfBounds() {
		panic(r.TypeError("Cannot perform %s.%s on a detached or out-of-bounds ArrayBuffer", holder, method))
	}
	return length
}

func stepIterator(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := iteratorClass.This(r, this, "Array Iterator.prototype.next")
	if it.source == nil {
		return jsrt.Hole
	}
	source, i := it.source.Value(), it.index
	var length int
	if source.IsTypedArray() {
		length = RequireInBounds(r, source.AsTypedArray(), "Array Iterator.prototype", "next")
	} else {
		length = r.LengthOfArrayLike(it.source)
	}
	if i >= length {
		it.source = nil
		return jsrt.Hole
	}
	it.index = i + 1
	switch it.projection {
	case Keys:
		return jsrt.Int(i)
	case Values:
		return r.GetIndex(source, i)
	}
	return r.NewArray(jsrt.Int(i), r.GetIndex(source, i)).Value()
}

func arrayEntries(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return NewIterator(fn.Realm(), fn.Realm().ToObject(this), Entries)
}

func arrayKeys(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return NewIterator(fn.Realm(), fn.Realm().ToObject(this), Keys)
}

func arrayValues(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return NewIterator(fn.Realm(), fn.Realm().ToObject(this), Values)
}
