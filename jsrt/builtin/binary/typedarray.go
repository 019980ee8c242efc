package binary

import (
	"bytes"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the ways to make a typed array, and to fill one from another object.

// NewTypedArray returns a typed array of zeros with a buffer of its own.
func NewTypedArray(r *jsrt.Realm, kind jsrt.Kind, length int) *jsrt.TypedArray {
	return allocateTypedArray(r, kind, r.Intrinsic(PrototypeOf(kind)), length)
}

// NewUint8Array returns a Uint8Array whose buffer takes over bytes, which must be aligned as by Allocate.
func NewUint8Array(r *jsrt.Realm, bytes []byte) *jsrt.TypedArray {
	return r.NewTypedArray(jsrt.KindUint8Array, r.Intrinsic(jsrt.Uint8ArrayPrototype), NewArrayBuffer(r, bytes), 0, len(bytes))
}

func allocateTypedArray(r *jsrt.Realm, kind jsrt.Kind, proto *jsrt.Object, length int) *jsrt.TypedArray {
	return r.NewTypedArray(kind, proto, NewArrayBuffer(r, Allocate(r, length*kind.ElementSize())), 0, length)
}

const invalidTypedLength = "Invalid typed array length: %s"

func constructAbstract(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(fn.Realm().TypeError("Abstract class TypedArray not directly constructable"))
}

func constructTypedArray(fn *jsrt.Function, _ int, newTarget, source, byteOffset, length jsrt.Value) jsrt.Value {
	r := fn.Realm()
	kind := kindOf(r, &fn.Object)
	if !source.IsObject() {
		n := toIndex(r, source, invalidTypedLength)
		return allocateTypedArray(r, kind, r.PrototypeFromConstructor(newTarget, PrototypeOf(kind)), n).Value()
	}
	proto := r.PrototypeFromConstructor(newTarget, PrototypeOf(kind))
	if buffer := jsrt.ArrayBufferClass.Of(source); buffer != nil {
		return viewBufferAs(r, kind, proto, buffer, byteOffset, length).Value()
	}
	if source.IsTypedArray() {
		if source.AsTypedArray().IsOutOfBounds() {
			panic(detachedError(r, "Construct"))
		}
		result := allocateTypedArray(r, kind, proto, source.AsTypedArray().Len())
		copyTyped(r, result, 0, source.AsTypedArray())
		return result.Value()
	}
	list := listOf(r, source)
	n := r.LengthOfArrayLike(list)
	result := allocateTypedArray(r, kind, proto, n)
	copyList(r, result, 0, list, n)
	return result.Value()
}

// viewBufferAs is InitializeTypedArrayFromArrayBuffer.
func viewBufferAs(r *jsrt.Realm, kind jsrt.Kind, proto *jsrt.Object, b *jsrt.ArrayBuffer, byteOffset, count jsrt.Value) *jsrt.TypedArray {
	size, offset, length := kind.ElementSize(), toIndex(r, byteOffset, offsetOutsideBuffer), tracking
	if offset%size != 0 {
		panic(r.RangeError("start offset of %s should be a multiple of %d", TypeName(kind), size))
	}
	if !count.IsUndefined() {
		length = toIndex(r, count, invalidTypedLength)
	}
	switch room := len(b.Bytes()) - offset; {
	case b.IsDetached():
		panic(detachedError(r, "Construct"))
	case length != tracking:
		if length*size > room {
			panic(r.RangeError(invalidTypedLength, jsrt.Describe(jsrt.Int(length))))
		}
	case b.MaxLength == fixed && room%size != 0:
		panic(r.RangeError("byte length of %s should be a multiple of %d", TypeName(kind), size))
	case room < 0:
		panic(r.RangeError(offsetOutsideBuffer, jsrt.Describe(jsrt.Int(offset))))
	case b.MaxLength == fixed:
		length = room / size
	}
	return r.NewTypedArray(kind, proto, b, offset, length)
}

// listOf returns an array-like object with the values of an iterable, or else source itself. Converting the
// elements cannot change what an iterable gave.
func listOf(r *jsrt.Realm, source jsrt.Value) *jsrt.Object {
	if r.IteratesPlainly(source) && len(source.AsArray().Floats()) == source.AsArray().Len() {
		return &source.AsArray().Copy(r, 0, source.AsArray().Len()).Object
	}
	method := r.GetMethod(source, jsrt.SymbolIterator.Key())
	if method.IsUndefined() {
		return r.ToObject(source)
	}
	list := r.NewArray()
	for v := range r.GetIteratorFromMethod(source, method).All(r) {
		list.Append(r, v)
	}
	return &list.Object
}

// copyList converts the first n elements of an array-like object into target, from offset on.
func copyList(r *jsrt.Realm, target *jsrt.TypedArray, offset int, list *jsrt.Object, n int) {
	kind, source := target.Kind(), list.Value()
	if source.IsDenseArray() && len(source.AsArray().Floats()) == n && !holdsBigInts(kind) && offset+n <= target.Len() {
		size, memory := kind.ElementSize(), target.Bytes()
		for i, f := range source.AsArray().Floats() {
			r.StoreElement(kind, unsafe.Pointer(&memory[(offset+i)*size]), jsrt.Number(f))
		}
		return
	}
	for i := range n {
		target.Put(r, offset+i, r.GetIndex(source, i))
	}
}

// copyTyped converts all elements of source into target, which has room for them at offset.
func copyTyped(r *jsrt.Realm, target *jsrt.TypedArray, offset int, source *jsrt.TypedArray) {
	from, to := source.Kind(), target.Kind()
	requireSameContent(r, from, to)
	src, dst := source.Bytes(), target.Bytes()[offset*to.ElementSize():]
	if keepsBits(from, to) {
		copy(dst, src)
		return
	}
	if source.Buffer == target.Buffer {
		src = bytes.Clone(src)
	}
	for i, j := 0, 0; i < len(src); i, j = i+from.ElementSize(), j+to.ElementSize() {
		r.StoreElement(to, unsafe.Pointer(&dst[j]), from.LoadElement(unsafe.Pointer(&src[i])))
	}
}

// keepsBits reports whether converting an element between two kinds leaves its bytes as they are.
func keepsBits(from, to jsrt.Kind) bool {
	wraps := !holdsFloats(from) && !holdsFloats(to) && (to != jsrt.KindUint8ClampedArray || from == jsrt.KindUint8Array)
	return from == to || wraps && from.ElementSize() == to.ElementSize()
}

func requireSameContent(r *jsrt.Realm, a, b jsrt.Kind) {
	if holdsBigInts(a) != holdsBigInts(b) {
		panic(r.TypeError("Cannot mix BigInt and other types, use explicit conversions"))
	}
}

// create is TypedArrayCreateFromCtor, on behalf of the method fn.
func create(fn *jsrt.Function, constructor jsrt.Value, args ...jsrt.Value) *jsrt.TypedArray {
	r := fn.Realm()
	result := r.Construct(constructor, args...)
	if !result.IsTypedArray() {
		panic(incompatibleReceiver(r, result, "%TypedArray%."+fn.Method().Name))
	}
	if length := lengthInBounds(fn, result.AsTypedArray()); len(args) == 1 && length < args[0].AsIndex() {
		panic(r.TypeError("Derived TypedArray constructor created an array which was too small"))
	}
	return result.AsTypedArray()
}

// speciesCreate is TypedArraySpeciesCreate.
func speciesCreate(fn *jsrt.Function, exemplar *jsrt.TypedArray, args ...jsrt.Value) *jsrt.TypedArray {
	r := fn.Realm()
	result := create(fn, r.SpeciesConstructor(&exemplar.Object, ConstructorOf(exemplar.Kind())), args...)
	requireSameContent(r, result.Kind(), exemplar.Kind())
	return result
}

func requireConstructor(r *jsrt.Realm, v jsrt.Value) {
	if !v.IsConstructor() {
		panic(r.TypeError("%s is not a constructor", jsrt.Describe(v)))
	}
}

func typedFrom(fn *jsrt.Function, _ int, this, source, mapper, thisArg jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireConstructor(r, this)
	if !mapper.IsUndefined() {
		r.RequireCallable(mapper)
	}
	list := listOf(r, source)
	n := r.LengthOfArrayLike(list)
	result := create(fn, this, jsrt.Int(n))
	if mapper.IsUndefined() {
		copyList(r, result, 0, list, n)
		return result.Value()
	}
	for i := range n {
		result.Put(r, i, r.Call2(mapper, thisArg, r.GetIndex(list.Value(), i), jsrt.Int(i)))
	}
	return result.Value()
}

func typedOf(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	items := r.Arguments(nil, argc, a, b, c)
	requireConstructor(r, this)
	return fillFrom(r, create(fn, this, jsrt.Int(argc)), items)
}

func fillFrom(r *jsrt.Realm, target *jsrt.TypedArray, values []jsrt.Value) jsrt.Value {
	for i, v := range values {
		target.Put(r, i, v)
	}
	return target.Value()
}
