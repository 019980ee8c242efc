package jsrt

import (
	"slices"
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsstr"
)

// An Array is an array exotic object.
//
// A dense array stores a prefix of its elements either as float64s, without holes, or as Values, with holes.
// The count of the other form is zero, so one bounds check also tests the form. Elements between the prefix
// and the length are holes. A sparse array keeps its elements as ordinary properties.
type Array struct {
	Object
	data     unsafe.Pointer
	values   uint32
	floats   uint32
	length   uint32
	capacity uint32
	front    uint32 // unused elements before data, which make Shift and Unshift cheap
	boxed    bool   // data holds Values
	unboxed  bool   // see Value.Unbox
	readOnly bool   // of the length; only when sparse
}

const (
	// MaxArrayLength is the largest length of an array.
	MaxArrayLength = jsstr.MaxIndex + 1
	// MaxDenseLength bounds the elements that an array stores, so that a runaway loop throws before memory runs out.
	MaxDenseLength = 1 << 27
	minCapacity    = 4
	// maxGap is the run of holes beyond which an assignment makes an array sparse.
	maxGap = 1024
	// maxPresized is the length up to which new Array(n) promises that the elements will come.
	maxPresized = 1 << 25
	// shortArray is the length up to which moving all elements is cheaper than giving up the room at the front.
	shortArray = 16
)

// IsArray reports whether v is an array, dense or sparse. It does not look through proxies.
func (v Value) IsArray() bool { return v.p.shape.kind-KindArray <= KindSparseArray-KindArray }

type arrayWith[Elements any] struct {
	Array
	elements Elements
}

// NewArray returns an array with a copy of the given elements, which may be holes.
func (r *Realm) NewArray(elements ...Value) *Array {
	n := len(elements)
	if n == 0 {
		a := new(Array)
		a.shape = r.arrayShape
		return a
	}
	var a *Array
	if allNumbers(elements) {
		a = allocateArray[float64](n)
		a.floats = uint32(n)
		for i, v := range elements {
			*a.FloatAt(i) = v.f
		}
	} else {
		a = allocateArray[Value](n)
		a.values, a.boxed = uint32(n), true
		for i, v := range elements {
			*a.ValueAt(i) = v
		}
	}
	a.shape, a.length = r.arrayShape, uint32(n)
	return a
}

func allNumbers(elements []Value) bool {
	for _, v := range elements {
		if !v.IsNumber() {
			return false
		}
	}
	return true
}

// allocateArray returns an array with room for n elements. A small one is a single allocation.
func allocateArray[E float64 | Value](n int) (a *Array) {
	switch {
	case n <= 2:
		block := new(arrayWith[[2]E])
		a, block.data, block.capacity = &block.Array, unsafe.Pointer(&block.elements), 2
	case n <= 4:
		block := new(arrayWith[[4]E])
		a, block.data, block.capacity = &block.Array, unsafe.Pointer(&block.elements), 4
	case n <= 10 && unsafe.Sizeof(*new(E)) < valueSize:
		block := new(arrayWith[[10]E])
		a, block.data, block.capacity = &block.Array, unsafe.Pointer(&block.elements), 10
	default:
		a = &Array{data: unsafe.Pointer(&make([]E, n)[0]), capacity: uint32(n)}
	}
	return a
}

// AdoptValues returns an array that takes over elements, with its spare capacity, as its storage.
func (r *Realm) AdoptValues(elements []Value) *Array {
	a := r.NewArray()
	a.SetValues(elements)
	return a
}

// AdoptFloats is AdoptValues for numbers.
func (r *Realm) AdoptFloats(elements []float64) *Array {
	a := r.NewArray()
	a.SetFloats(elements)
	return a
}

// NewArrayOfLength is ArrayCreate: an array of holes. The prototype is nil for Array.prototype.
func (r *Realm) NewArrayOfLength(length int, proto *Object) *Array {
	if length > MaxArrayLength {
		panic(r.RangeError("Invalid array length"))
	}
	a := r.NewArray()
	a.length = uint32(length)
	if proto != nil {
		a.shape = r.emptyShape(proto, KindArray, &arrayClass, 0)
	}
	return a
}

// IsPlainArray reports whether v is a dense array of this realm with no properties but its elements.
func (r *Realm) IsPlainArray(v Value) bool { return v.p.shape == r.arrayShape }

// InheritsElements reports whether a hole in a may read as something from its prototypes.
func (a *Array) InheritsElements() bool {
	for o := a.shape.proto; o != nil; o = o.shape.proto {
		if s := o.shape; s.flags&shapeIndexed != 0 || s.flags&shapeExotic != 0 && s.kind != KindSparseArray {
			return true
		}
	}
	return false
}

// Len returns the length.
func (a *Array) Len() int { return int(a.length) }

// Values returns the stored elements if they are Values. They may be holes, and may be written.
func (a *Array) Values() []Value { return unsafe.Slice((*Value)(a.data), a.values) }

// Floats returns the stored elements if they are numbers. They may be written.
func (a *Array) Floats() []float64 { return unsafe.Slice((*float64)(a.data), a.floats) }

// SetValues replaces all elements of a dense array. Spare capacity must hold holes.
func (a *Array) SetValues(elements []Value) {
	n := uint32(len(elements))
	a.data, a.capacity, a.front = unsafe.Pointer(unsafe.SliceData(elements)), uint32(cap(elements)), 0
	a.values, a.floats, a.length, a.boxed = n, 0, n, true
}

// SetFloats is SetValues for numbers.
func (a *Array) SetFloats(elements []float64) {
	n := uint32(len(elements))
	a.data, a.capacity, a.front = unsafe.Pointer(unsafe.SliceData(elements)), uint32(cap(elements)), 0
	a.values, a.floats, a.length, a.boxed = 0, n, n, false
}

// HasValue reports whether ValueAt(i) is storage. It may hold a hole.
func (a *Array) HasValue(i int) bool { return uint(i) < uint(a.values) }

// HasFloat reports whether FloatAt(i) is an element.
func (a *Array) HasFloat(i int) bool { return uint(i) < uint(a.floats) }

// ValueAt returns the storage of an element after HasValue.
func (a *Array) ValueAt(i int) *Value { return (*Value)(unsafe.Add(a.data, i*int(valueSize))) }

// FloatAt returns the storage of an element after HasFloat.
func (a *Array) FloatAt(i int) *float64 { return (*float64)(unsafe.Add(a.data, i*8)) }

// At returns the stored element at i of a dense array, or the hole.
func (a *Array) At(i int) Value {
	if a.HasValue(i) {
		return *a.ValueAt(i)
	}
	if a.HasFloat(i) {
		return Number(*a.FloatAt(i))
	}
	return Hole
}

// SparseAt returns the element at i of a sparse array if it is a data property, or the hole.
func (a *Array) SparseAt(i int) Value {
	// An array that is sparse only because it was frozen still has each element in the slot of its index.
	slot := i
	if properties := a.shape.properties(); uint(i) >= uint(len(properties)) || properties[i].key() != IndexKey(i) {
		slot = a.shape.find(IndexKey(i))
	}
	if slot >= 0 && a.Slot(slot).Kind() != kindInternal {
		return *a.Slot(slot)
	}
	return Hole
}

// Stored returns the length of the prefix that has storage.
func (a *Array) Stored() int { return int(a.values + a.floats) }

// Append defines a new last element.
func (a *Array) Append(r *Realm, v Value) {
	switch n := a.length; {
	case n < a.capacity && n == a.values && a.boxed:
		*a.ValueAt(int(n)) = v
		a.values, a.length = n+1, n+1
	case n < a.capacity && n == a.floats && !a.boxed && v.IsNumber():
		*a.FloatAt(int(n)) = v.f
		a.floats, a.length = n+1, n+1
	case n == 0 && a.capacity == 0 && a.shape.kind == KindArray && !v.IsNumber():
		a.SetValues(append(make([]Value, 0, minCapacity), v))
	default:
		a.Put(r, int(n), v)
	}
}

// Put defines the element at i, like CreateDataPropertyOrThrow.
func (a *Array) Put(r *Realm, i int, v Value) {
	if a.shape.kind != KindArray || !a.store(r, i, v) {
		a.DefinePropertyOrThrow(r, IndexKey(i), DataDescriptor(v, Plain))
	}
}

// store puts v at i in a dense array, unless that would leave too large a gap.
func (a *Array) store(r *Realm, i int, v Value) bool {
	stored := a.Stored()
	if i < 0 || i-stored > maxGap && i >= int(a.capacity) && (i > a.Len() || a.length > maxPresized) {
		return false
	}
	if i >= MaxDenseLength {
		panic(r.RangeError("Invalid array length"))
	}
	if !a.boxed && (!v.IsNumber() || i > stored) {
		a.Box()
	}
	if i >= int(a.capacity) {
		a.grow(i + 1)
	}
	if a.boxed {
		*a.ValueAt(i) = v
		a.values = max(a.values, uint32(i+1))
	} else {
		*a.FloatAt(i) = v.f
		a.floats = max(a.floats, uint32(i+1))
	}
	a.length = max(a.length, uint32(i+1))
	return true
}

// Box makes a dense array store Values.
func (a *Array) Box() {
	if a.boxed {
		return
	}
	var values []Value
	if a.floats > 0 {
		values = make([]Value, a.floats, a.capacity)
		for i, f := range a.Floats() {
			values[i] = Number(f)
		}
	}
	length := a.length
	a.SetValues(values)
	a.length = length
}

// StoreAll gives every element of a dense array storage, unless most of it would be wasted on holes.
func (a *Array) StoreAll() bool { return a.Stored() == a.Len() || a.storeHoles() }

func (a *Array) storeHoles() bool {
	if a.length > maxPresized && a.Len() > 2*a.Stored() {
		return false
	}
	a.Box()
	if a.length > a.capacity {
		a.reallocate(0, a.Len())
	}
	a.values = a.length
	return true
}

// grow makes room for n elements. An array that was given its length first gets exactly that.
func (a *Array) grow(n int) {
	capacity := max(minCapacity, n+n/2, min(2*n-2, 256))
	if a.Len() >= n && a.length <= maxPresized {
		capacity = a.Len()
	}
	a.reallocate(0, capacity)
}

func (a *Array) reallocate(front, capacity int) {
	if a.boxed {
		a.data = relocate(a.Values(), front, capacity)
	} else {
		a.data = relocate(a.Floats(), front, capacity)
	}
	a.front, a.capacity = uint32(front), uint32(capacity)
}

func relocate[E float64 | Value](elements []E, front, capacity int) unsafe.Pointer {
	storage := make([]E, front+capacity)[front:]
	copy(storage, elements)
	return unsafe.Pointer(&storage[0])
}

// SetLen changes the length of a dense array.
func (a *Array) SetLen(n int) {
	if n < int(a.values) {
		clear(a.Values()[n:])
		a.values = uint32(n)
	}
	a.floats = min(a.floats, uint32(n))
	a.length = uint32(n)
	if stored := a.Stored(); a.capacity > 1024 && stored < int(a.capacity)/8 && n < int(a.capacity)/8 {
		a.reallocate(0, 2*stored+4)
	}
}

// Pop removes the last element of a dense array and returns it, or the hole.
func (a *Array) Pop() Value {
	last := a.Len() - 1
	switch {
	case last < 0:
		return Hole
	case a.HasValue(last):
		v := *a.ValueAt(last)
		*a.ValueAt(last) = Hole
		a.values, a.length = uint32(last), uint32(last)
		return v
	}
	v := a.At(last)
	a.SetLen(last)
	return v
}

// Splice replaces count elements at start by items, in a dense array whose elements are all stored.
// It moves the shorter side, so that work at either end takes amortised constant time.
func (a *Array) Splice(r *Realm, start, count int, items ...Value) {
	n, growth := a.Len(), len(items)-count
	if n+growth > MaxDenseLength {
		panic(r.RangeError("Invalid array length"))
	}
	if !allNumbers(items) {
		a.Box()
	}
	atFront := start < n-start-count && n > shortArray
	switch {
	case atFront && growth > int(a.front):
		a.reallocate(growth+n/2, min(int(a.capacity), n+n/2))
	case !atFront && n+growth > int(a.capacity):
		a.grow(n + growth)
	}
	if a.boxed {
		copy(openGap[Value](a, start, count, growth, atFront)[start:], items)
		a.values = a.length
		return
	}
	floats := openGap[float64](a, start, count, growth, atFront)
	for i, item := range items {
		floats[start+i] = item.f
	}
	a.floats = a.length
}

// openGap resizes the count elements at start by growth, and returns all elements. The room must be there.
func openGap[E float64 | Value](a *Array, start, count, growth int, atFront bool) []E {
	n := a.Len()
	old := unsafe.Slice((*E)(a.data), n)
	if atFront {
		a.data = unsafe.Add(a.data, -growth*int(unsafe.Sizeof(old[0])))
		a.front, a.capacity = a.front-uint32(growth), a.capacity+uint32(growth)
	}
	a.length = uint32(n + growth)
	elements := unsafe.Slice((*E)(a.data), a.length)
	if atFront {
		copy(elements, old[:start])
		clear(old[:max(0, -growth)])
	} else {
		copy(elements[start+count+growth:], old[start+count:])
		clear(old[min(n, n+growth):])
	}
	return elements
}

// Copy returns a new array with the elements of a dense array from start up to end, holes included.
func (a *Array) Copy(r *Realm, start, end int) *Array {
	from, to := min(start, a.Stored()), min(end, a.Stored())
	var result *Array
	switch {
	case from == to:
		result = r.NewArray()
	case !a.boxed:
		result = allocateArray[float64](to - from)
		result.shape, result.floats = r.arrayShape, uint32(to-from)
		copy(result.Floats(), a.Floats()[from:to])
	case to-from <= 4:
		result = r.NewArray(a.Values()[from:to]...)
	default:
		result = r.AdoptValues(slices.Clone(a.Values()[from:to]))
	}
	result.length = uint32(end - start)
	return result
}
