package jsrt

import (
	"math"
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsnum"
)

// An ArrayBuffer is an ArrayBuffer or a SharedArrayBuffer.
type ArrayBuffer struct {
	Object
	bytes []byte
	// stable is all ones while the views of the buffer can trust the length and the address that they began with.
	stable    int
	MaxLength int // negative for a buffer of fixed length
	Shared    bool
	detached  bool
}

// ArrayBufferClass is the class of both kinds of buffer.
var ArrayBufferClass = Class[ArrayBuffer]{ClassInfo{Name: "ArrayBuffer"}}

// NewArrayBuffer returns a buffer that takes over bytes, which must be aligned to 8 for wider views.
// The maximum length is negative unless the buffer can be resized.
func (r *Realm) NewArrayBuffer(proto *Object, bytes []byte, maxLength int) *ArrayBuffer {
	b := ArrayBufferClass.New(r, proto)
	b.bytes, b.MaxLength = bytes, maxLength
	if maxLength < 0 {
		b.stable = -1
	}
	return b
}

// Bytes returns the content. It is valid until JavaScript runs.
func (b *ArrayBuffer) Bytes() []byte { return b.bytes }

// Resize replaces the content.
func (b *ArrayBuffer) Resize(bytes []byte) { b.bytes, b.stable = bytes, 0 }

// Detach takes the content away.
func (b *ArrayBuffer) Detach() { b.bytes, b.stable, b.detached = nil, 0, true }

// IsDetached reports whether Detach was called.
func (b *ArrayBuffer) IsDetached() bool { return b.detached }

// A TypedArray is a typed array. Its kind is its element type.
type TypedArray struct {
	Object
	Buffer *ArrayBuffer
	data   unsafe.Pointer // of the first element, while the buffer is stable
	length int            // negative for a view that follows the length of its buffer
	Offset int
}

var typedArrayClass = ClassInfo{Name: "TypedArray", Exotic: typedArrayExotic{}}

// ElementSize returns the bytes in an element of a typed array of kind k.
func (k Kind) ElementSize() int { return [...]int{1, 1, 1, 2, 2, 4, 4, 2, 4, 8, 8, 8}[k-KindInt8Array] }

// IsTypedArray reports whether v is a typed array.
func (v Value) IsTypedArray() bool {
	return v.p.shape.kind-KindInt8Array <= KindBigUint64Array-KindInt8Array
}

// AsTypedArray returns the typed array that v must be.
func (v Value) AsTypedArray() *TypedArray { return (*TypedArray)(unsafe.Pointer(v.p)) }

// NewTypedArray returns a view that lies within buffer. The length is negative to follow that of a resizable buffer.
func (r *Realm) NewTypedArray(kind Kind, proto *Object, buffer *ArrayBuffer, offset, length int) *TypedArray {
	t := &TypedArray{Buffer: buffer, length: length, Offset: offset}
	t.shape = r.emptyShape(proto, kind, &typedArrayClass, 0)
	if length > 0 {
		t.data = unsafe.Pointer(&buffer.bytes[offset])
	}
	return t
}

// Kind returns the element type.
func (t *TypedArray) Kind() Kind { return t.shape.kind }

// TracksLength reports whether the view follows the length of its buffer.
func (t *TypedArray) TracksLength() bool { return t.length < 0 }

// HasStable reports whether element i lies at a fixed distance from Data.
func (t *TypedArray) HasStable(i int) bool { return uint(i) < uint(t.length&t.Buffer.stable) }

// Element returns the address of an element after HasStable.
func (t *TypedArray) Element(i, size int) unsafe.Pointer { return unsafe.Add(t.data, i*size) }

// IsOutOfBounds reports whether the buffer is detached, or has shrunk below the view.
func (t *TypedArray) IsOutOfBounds() bool {
	return t.Buffer.detached || t.Offset+max(t.length, 0)*t.Kind().ElementSize() > len(t.Buffer.bytes)
}

// Len returns the number of elements, which is zero when the view is out of bounds.
func (t *TypedArray) Len() int {
	switch {
	case t.Buffer.stable != 0:
		return t.length
	case t.IsOutOfBounds():
		return 0
	case t.TracksLength():
		return (len(t.Buffer.bytes) - t.Offset) / t.Kind().ElementSize()
	}
	return t.length
}

// Bytes returns the memory of the elements. It is valid until JavaScript runs.
func (t *TypedArray) Bytes() []byte {
	if n := t.Len() * t.Kind().ElementSize(); n > 0 {
		return t.Buffer.bytes[t.Offset : t.Offset+n : t.Offset+n]
	}
	return nil
}

func (t *TypedArray) address(i int) unsafe.Pointer {
	if uint(i) >= uint(t.Len()) {
		return nil
	}
	return unsafe.Pointer(&t.Buffer.bytes[t.Offset+i*t.Kind().ElementSize()])
}

// At returns element i, or undefined.
func (t *TypedArray) At(i int) Value {
	if p := t.address(i); p != nil {
		return t.Kind().LoadElement(p)
	}
	return Undefined
}

// Put converts v, and then stores it at i if that is still in range.
func (t *TypedArray) Put(r *Realm, i int, v Value) {
	v = r.ToElement(t.Kind(), v)
	if p := t.address(i); p != nil {
		r.StoreElement(t.Kind(), p, v)
	}
}

// ToElement converts v to the number or BigInt that a typed array of the given kind takes.
func (r *Realm) ToElement(kind Kind, v Value) Value {
	if kind >= KindBigInt64Array {
		return r.ToBigInt(v)
	}
	return Number(r.ToNumber(v))
}

// LoadElement reads an element of a typed array of kind k, in the machine's byte order.
func (k Kind) LoadElement(p unsafe.Pointer) Value {
	switch k {
	case KindInt8Array:
		return Int(int(*(*int8)(p)))
	case KindUint8Array, KindUint8ClampedArray:
		return Int(int(*(*uint8)(p)))
	case KindInt16Array:
		return Int(int(*(*int16)(p)))
	case KindUint16Array:
		return Int(int(*(*uint16)(p)))
	case KindInt32Array:
		return Int(int(*(*int32)(p)))
	case KindUint32Array:
		return Int(int(*(*uint32)(p)))
	case KindFloat16Array:
		return Number(jsnum.FromFloat16(*(*uint16)(p)))
	case KindFloat32Array:
		return Number(float64(*(*float32)(p)))
	case KindFloat64Array:
		return Number(*(*float64)(p))
	case KindBigInt64Array:
		return BigIntFromInt(*(*int64)(p))
	}
	return BigIntFromUint(*(*uint64)(p))
}

// StoreElement writes a result of ToElement, in the machine's byte order.
func (r *Realm) StoreElement(kind Kind, p unsafe.Pointer, v Value) {
	switch kind {
	case KindInt8Array, KindUint8Array:
		*(*uint8)(p) = uint8(jsnum.ToInt32(v.f))
	case KindUint8ClampedArray:
		*(*uint8)(p) = uint8(jsnum.ToInt32(math.RoundToEven(max(0, min(v.f, 255)))))
	case KindInt16Array, KindUint16Array:
		*(*uint16)(p) = uint16(jsnum.ToInt32(v.f))
	case KindInt32Array, KindUint32Array:
		*(*int32)(p) = jsnum.ToInt32(v.f)
	case KindFloat16Array:
		*(*uint16)(p) = jsnum.ToFloat16(v.f)
	case KindFloat32Array:
		*(*float32)(p) = float32(v.f)
	case KindFloat64Array:
		*(*float64)(p) = v.f
	default:
		*(*uint64)(p) = r.ToBigUint64(v)
	}
}

// typedArrayExotic is the internal methods of typed arrays (ECMA-262, 10.4.5).
type typedArrayExotic struct{ Ordinary }

// Intercepts is CanonicalNumericIndexString.
func (typedArrayExotic) Intercepts(key Key) bool {
	if key.IsIndex() || key.IsSymbol() {
		return key.IsIndex()
	}
	s := key.Value().AsString()
	if s.Len() == 0 || s.At(0) > '9' && s.At(0) != 'I' && s.At(0) != 'N' {
		return false
	}
	text := s.String()
	return text == "-0" || jsnum.Format(jsnum.Parse(text)) == text
}

// elementIndex returns the position that an intercepted key names, or -1 if no typed array has it.
func elementIndex(key Key) int {
	if key.IsIndex() {
		return key.Index()
	}
	if i := Number(jsnum.Parse(key.String())).AsIndex(); i >= MaxArrayLength {
		return i
	}
	return -1
}

func (typedArrayExotic) PreventExtensions(r *Realm, o *Object) bool {
	t := o.Value().AsTypedArray()
	isFixed := t.Buffer.MaxLength < 0 || t.Buffer.Shared && !t.TracksLength()
	return isFixed && Ordinary{}.PreventExtensions(r, o)
}

func (typedArrayExotic) GetOwnProperty(_ *Realm, o *Object, key Key) (Descriptor, bool) {
	if v := o.Value().AsTypedArray().At(elementIndex(key)); !v.IsUndefined() {
		return DataDescriptor(v, Plain), true
	}
	return Descriptor{}, false
}

func (x typedArrayExotic) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	if !x.HasProperty(r, o, key) || d.Denies(Plain) || d.IsAccessor() {
		return false
	}
	if !d.Value.IsHole() {
		o.Value().AsTypedArray().Put(r, elementIndex(key), d.Value)
	}
	return true
}

func (typedArrayExotic) HasProperty(_ *Realm, o *Object, key Key) bool {
	return o.Value().AsTypedArray().address(elementIndex(key)) != nil
}

func (typedArrayExotic) Get(_ *Realm, o *Object, key Key, _ Value) Value {
	return o.Value().AsTypedArray().At(elementIndex(key))
}

func (x typedArrayExotic) Set(r *Realm, o *Object, key Key, v, receiver Value) bool {
	if receiver != o.Value() {
		return !x.HasProperty(r, o, key) || r.setOnReceiver(receiver, key, v)
	}
	o.Value().AsTypedArray().Put(r, elementIndex(key), v)
	return true
}

func (x typedArrayExotic) Delete(r *Realm, o *Object, key Key) bool { return !x.HasProperty(r, o, key) }

func (typedArrayExotic) OwnKeys(_ *Realm, o *Object) []Key {
	return o.appendNamedKeys(appendIndices(nil, o.Value().AsTypedArray().Len()))
}
