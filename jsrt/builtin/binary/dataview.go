package binary

import (
	"math/bits"
	"strings"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
)

// A DataView is a DataView object (ECMA-262, 25.3).
type DataView struct {
	jsrt.Object
	Buffer *jsrt.ArrayBuffer
	Offset int
	length int // or tracking
}

// DataViewClass is the class of DataView objects.
var DataViewClass = jsrt.Class[DataView]{ClassInfo: jsrt.ClassInfo{Name: "DataView"}}

// tracking is the length of a view that follows that of its buffer.
const tracking = -1

// NewDataView returns a view that lies within buffer. The length is negative to follow that of a resizable buffer.
func NewDataView(r *jsrt.Realm, buffer *jsrt.ArrayBuffer, offset, length int) *DataView {
	view := DataViewClass.New(r, r.Intrinsic(jsrt.DataViewPrototype))
	view.Buffer, view.Offset, view.length = buffer, offset, max(length, tracking)
	return view
}

// TracksLength reports whether the view follows the length of its buffer.
func (v *DataView) TracksLength() bool { return v.length == tracking }

// IsOutOfBounds reports whether the buffer is detached, or has shrunk below the view.
func (v *DataView) IsOutOfBounds() bool {
	return v.Buffer.IsDetached() || v.Offset+max(v.length, 0) > len(v.Buffer.Bytes())
}

// Bytes returns the memory of the view, which is empty when it is out of bounds. It is valid until JavaScript runs.
func (v *DataView) Bytes() []byte {
	switch {
	case v.IsOutOfBounds():
		return nil
	case v.TracksLength():
		return v.Buffer.Bytes()[v.Offset:]
	}
	return v.Buffer.Bytes()[v.Offset : v.Offset+v.length]
}

var viewAccessors = []jsrt.Accessor{
	{Name: "buffer", Get: viewBuffer},
	{Name: "byteLength", Get: viewByteLength},
	{Name: "byteOffset", Get: viewByteOffset},
}

const offsetOutsideBuffer = "Start offset %s is outside the bounds of the buffer"

func constructDataView(fn *jsrt.Function, _ int, newTarget, source, byteOffset, byteLength jsrt.Value) jsrt.Value {
	const invalidLength = "Invalid DataView length %s"
	r := fn.Realm()
	buffer := jsrt.ArrayBufferClass.Of(source)
	if buffer == nil {
		panic(r.TypeError("First argument to DataView constructor must be an ArrayBuffer"))
	}
	offset, length := toIndex(r, byteOffset, offsetOutsideBuffer), tracking
	// checkBounds returns the room in the buffer, which the conversions and the prototype's getter may change.
	checkBounds := func() int {
		room := len(buffer.Bytes()) - offset
		switch {
		case buffer.IsDetached():
			panic(detachedError(r, "DataView"))
		case room < 0:
			panic(r.RangeError(offsetOutsideBuffer, jsrt.Describe(jsrt.Int(offset))))
		case length > room:
			panic(r.RangeError(invalidLength, jsrt.Describe(byteLength)))
		}
		return room
	}
	if room := checkBounds(); !byteLength.IsUndefined() {
		if length = toIndex(r, byteLength, invalidLength); length > room {
			panic(r.RangeError(invalidLength, jsrt.Describe(byteLength)))
		}
	} else if buffer.MaxLength == fixed {
		length = room
	}
	view := DataViewClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.DataViewPrototype))
	checkBounds()
	view.Buffer, view.Offset, view.length = buffer, offset, length
	return view.Value()
}

func (v *DataView) requireInBounds(r *jsrt.Realm, method string) *DataView {
	if v.IsOutOfBounds() {
		panic(r.TypeError("Cannot perform %s on a detached or out-of-bounds ArrayBuffer", method))
	}
	return v
}

func viewBuffer(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return DataViewClass.This(fn.Realm(), this, "DataView.prototype.buffer").Buffer.Value()
}

func viewByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	const method = "get DataView.prototype.byteLength"
	return jsrt.Int(len(DataViewClass.This(fn.Realm(), this, method).requireInBounds(fn.Realm(), method).Bytes()))
}

func viewByteOffset(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	const method = "get DataView.prototype.byteOffset"
	return jsrt.Int(DataViewClass.This(fn.Realm(), this, method).requireInBounds(fn.Realm(), method).Offset)
}

func populateViewPrototype(r *jsrt.Realm, o *jsrt.Object) {
	var methods []jsrt.Method
	for kind := jsrt.KindInt8Array; kind <= jsrt.KindBigUint64Array; kind++ {
		if kind == jsrt.KindUint8ClampedArray {
			continue
		}
		element := strings.TrimSuffix(TypeName(kind), "Array")
		getter := &viewAccess{kind, kind.ElementSize(), "DataView.prototype.get" + element}
		setter := &viewAccess{kind, kind.ElementSize(), "DataView.prototype.set" + element}
		methods = append(methods,
			jsrt.Method{Name: "get" + element, Length: 1, Code: getter.get},
			jsrt.Method{Name: "set" + element, Length: 2, Code: setter.set})
	}
	r.DefineMethods(o, jsrt.NonEnumerable, methods)
}

// A viewAccess is a method that reads or writes one type of element.
type viewAccess struct {
	kind   jsrt.Kind
	size   int
	method string
}

const offsetOutsideView = "Offset is outside the bounds of the DataView"

// get is GetViewValue.
func (a *viewAccess) get(fn *jsrt.Function, _ int, this, index, littleEndian, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	view := DataViewClass.This(r, this, a.method)
	p := a.address(r, view, toIndex(r, index, offsetOutsideView))
	if littleEndian.Truthy() == machineIsLittleEndian() {
		return a.kind.LoadElement(p)
	}
	var swapped uint64
	swapBytes(unsafe.Pointer(&swapped), p, a.size)
	return a.kind.LoadElement(unsafe.Pointer(&swapped))
}

// set is SetViewValue.
func (a *viewAccess) set(fn *jsrt.Function, _ int, this, index, v, littleEndian jsrt.Value) jsrt.Value {
	r := fn.Realm()
	view := DataViewClass.This(r, this, a.method)
	i := toIndex(r, index, offsetOutsideView)
	v = r.ToElement(a.kind, v)
	p := a.address(r, view, i)
	r.StoreElement(a.kind, p, v)
	if littleEndian.Truthy() != machineIsLittleEndian() {
		swapBytes(p, p, a.size)
	}
	return jsrt.Undefined
}

func (a *viewAccess) address(r *jsrt.Realm, view *DataView, i int) unsafe.Pointer {
	bytes := view.Bytes()
	if i+a.size > len(bytes) {
		view.requireInBounds(r, a.method)
		panic(r.RangeError(offsetOutsideView))
	}
	return unsafe.Pointer(&bytes[i])
}

func machineIsLittleEndian() bool {
	one := uint16(1)
	return *(*byte)(unsafe.Pointer(&one)) == 1
}

// swapBytes copies an element in the other byte order.
func swapBytes(dst, src unsafe.Pointer, size int) {
	switch size {
	case 1:
		*(*uint8)(dst) = *(*uint8)(src)
	case 2:
		*(*uint16)(dst) = bits.ReverseBytes16(*(*uint16)(src))
	case 4:
		*(*uint32)(dst) = bits.ReverseBytes32(*(*uint32)(src))
	default:
		*(*uint64)(dst) = bits.ReverseBytes64(*(*uint64)(src))
	}
}
