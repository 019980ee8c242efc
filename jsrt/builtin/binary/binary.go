// Package binary implements typed arrays (ECMA-262, 23.2) and the structured data beneath and beside them:
// ArrayBuffer, SharedArrayBuffer, DataView and Atomics (25.1 to 25.4).
package binary

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// Definitions describes the intrinsics of this family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.ArrayBufferConstructor, Name: "ArrayBuffer", Global: true, Length: 1, Construct: constructArrayBuffer,
		Prototype: jsrt.ArrayBufferPrototype, Species: true, Methods: []jsrt.Method{{Name: "isView", Length: 1, Code: bufferIsView}},
	},
	{
		ID: jsrt.ArrayBufferPrototype, Constructor: jsrt.ArrayBufferConstructor, Tag: "ArrayBuffer",
		Methods: bufferMethods, Accessors: bufferAccessors,
	},
	{
		ID: jsrt.SharedArrayBufferConstructor, Name: "SharedArrayBuffer", Global: true, Length: 1, Construct: constructSharedArrayBuffer,
		Prototype: jsrt.SharedArrayBufferPrototype, Species: true,
	},
	{
		ID: jsrt.SharedArrayBufferPrototype, Constructor: jsrt.SharedArrayBufferConstructor, Tag: "SharedArrayBuffer",
		Methods: sharedMethods, Accessors: sharedAccessors,
	},
	{
		ID: jsrt.DataViewConstructor, Name: "DataView", Global: true, Length: 1, Construct: constructDataView,
		Prototype: jsrt.DataViewPrototype,
	},
	{
		ID: jsrt.DataViewPrototype, Constructor: jsrt.DataViewConstructor, Tag: "DataView",
		Accessors: viewAccessors, Populate: populateViewPrototype,
	},
	{ID: jsrt.AtomicsObject, Name: "Atomics", Global: true, Tag: "Atomics", Methods: atomicsMethods},
	{
		ID: jsrt.TypedArrayConstructor, Name: "TypedArray", Call: constructAbstract, Construct: constructAbstract,
		Prototype: jsrt.TypedArrayPrototype, Species: true,
		Methods: []jsrt.Method{{Name: "from", Length: 1, Code: typedFrom}, {Name: "of", Code: typedOf}},
	},
	{
		ID: jsrt.TypedArrayPrototype, Constructor: jsrt.TypedArrayConstructor,
		Methods: typedMethods, Accessors: typedAccessors, Populate: populateTypedPrototype,
	},
	{
		ID: jsrt.Int8ArrayConstructor, Name: "Int8Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Int8ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Int8ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Int8ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint8ArrayConstructor, Name: "Uint8Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Uint8ArrayPrototype, Populate: defineElementSize, Methods: decodingMethods,
	},
	{
		ID: jsrt.Uint8ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Uint8ArrayConstructor,
		Populate: defineElementSize, Methods: codecMethods,
	},
	{
		ID: jsrt.Uint8ClampedArrayConstructor, Name: "Uint8ClampedArray", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Uint8ClampedArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint8ClampedArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Uint8ClampedArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Int16ArrayConstructor, Name: "Int16Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Int16ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Int16ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Int16ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint16ArrayConstructor, Name: "Uint16Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Uint16ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint16ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Uint16ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Int32ArrayConstructor, Name: "Int32Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Int32ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Int32ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Int32ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint32ArrayConstructor, Name: "Uint32Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Uint32ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Uint32ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Uint32ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Float16ArrayConstructor, Name: "Float16Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Float16ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Float16ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Float16ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Float32ArrayConstructor, Name: "Float32Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Float32ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Float32ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Float32ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.Float64ArrayConstructor, Name: "Float64Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.Float64ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.Float64ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.Float64ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.BigInt64ArrayConstructor, Name: "BigInt64Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.BigInt64ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.BigInt64ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.BigInt64ArrayConstructor,
		Populate: defineElementSize,
	},
	{
		ID: jsrt.BigUint64ArrayConstructor, Name: "BigUint64Array", Global: true, Length: 3, Construct: constructTypedArray,
		Inherits: jsrt.TypedArrayConstructor, Prototype: jsrt.BigUint64ArrayPrototype, Populate: defineElementSize,
	},
	{
		ID: jsrt.BigUint64ArrayPrototype, Inherits: jsrt.TypedArrayPrototype, Constructor: jsrt.BigUint64ArrayConstructor,
		Populate: defineElementSize,
	},
}

// TypeName returns the name of a kind of typed array, such as "Uint8Array".
func TypeName(kind jsrt.Kind) string {
	return [...]string{
		"Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array",
		"Float16Array", "Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array",
	}[kind-jsrt.KindInt8Array]
}

// ConstructorOf returns the constructor of a kind of typed array.
func ConstructorOf(kind jsrt.Kind) jsrt.Intrinsic {
	return jsrt.Int8ArrayConstructor + 2*jsrt.Intrinsic(kind-jsrt.KindInt8Array)
}

// PrototypeOf returns the prototype of a kind of typed array.
func PrototypeOf(kind jsrt.Kind) jsrt.Intrinsic { return ConstructorOf(kind) + 1 }

// kindOf returns the kind of typed array whose constructor or prototype is o.
func kindOf(r *jsrt.Realm, o *jsrt.Object) jsrt.Kind {
	kind := jsrt.KindInt8Array
	for !r.IsIntrinsic(o.Value(), ConstructorOf(kind)) && !r.IsIntrinsic(o.Value(), PrototypeOf(kind)) {
		kind++
	}
	return kind
}

func defineElementSize(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, jsrt.NewKey("BYTES_PER_ELEMENT"), jsrt.Int(kindOf(r, o).ElementSize()), 0)
}

func holdsBigInts(kind jsrt.Kind) bool { return kind >= jsrt.KindBigInt64Array }

func holdsFloats(kind jsrt.Kind) bool {
	return kind >= jsrt.KindFloat16Array && kind <= jsrt.KindFloat64Array
}

// BytesOf returns the memory of a buffer, a typed array or a DataView, and reports whether v is one.
// It is valid until JavaScript runs.
func BytesOf(v jsrt.Value) ([]byte, bool) {
	if v.IsTypedArray() {
		return v.AsTypedArray().Bytes(), true
	}
	if view := DataViewClass.Of(v); view != nil {
		return view.Bytes(), true
	}
	if buffer := jsrt.ArrayBufferClass.Of(v); buffer != nil {
		return buffer.Bytes(), true
	}
	return nil, false
}

// IsView reports whether v is a typed array or a DataView.
func IsView(v jsrt.Value) bool { return v.IsTypedArray() || DataViewClass.Of(v) != nil }

// toIndex is ToIndex. The message of its RangeError may show the value, as %s.
func toIndex(r *jsrt.Realm, v jsrt.Value, message string) int {
	i, ok := r.ToIndex(v)
	if !ok {
		panic(r.RangeError("%s", strings.Replace(message, "%s", jsrt.Describe(v), 1)))
	}
	return i
}

func incompatibleReceiver(r *jsrt.Realm, this jsrt.Value, method string) *jsrt.Exception {
	return r.TypeError("Method %s called on incompatible receiver %s", method, jsrt.Describe(this))
}
