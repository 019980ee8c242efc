package jsrt

import (
	"math"
	"unsafe"
)

// A Cell begins everything that a Value points to, so a shape check needs no tag test first.
type Cell struct{ shape *Shape }

// A Value is a JavaScript value, in one integer and one float register.
//
// For a number, f is the number. For other values it is chosen so that the common questions need no load:
// it is zero exactly when the value is falsy, a string's length, or a tag. So Go's == on two Values
// implies JavaScript's ===.
//
// The zero Value is the hole: an absent element, a binding in its dead zone, or "no value" in this API.
type Value struct {
	p *Cell
	f float64
}

const (
	objectTag   = -1
	symbolTag   = -2
	bigIntTag   = -3
	internalTag = -4
)

const valueSize = unsafe.Sizeof(Value{})

// Kind says how a cell is laid out in memory.
type Kind uint8

// The kinds, in an order that makes each family a range.
const (
	KindUndefined Kind = iota
	KindNull
	KindBoolean
	KindNumber
	KindString
	KindSymbol
	KindBigInt
	kindInternal // never visible to a program
	KindObject
	KindArray       // dense, extensible, with a writable length
	KindSparseArray // any other array
	KindInt8Array
	KindUint8Array
	KindUint8ClampedArray
	KindInt16Array
	KindUint16Array
	KindInt32Array
	KindUint32Array
	KindFloat16Array
	KindFloat32Array
	KindFloat64Array
	KindBigInt64Array
	KindBigUint64Array
	KindFunction // anything callable
)

// The shapes and cells of primitives are shared by all agents, and never written.
var (
	undefinedShape = Shape{kind: KindUndefined}
	nullShape      = Shape{kind: KindNull}
	booleanShape   = Shape{kind: KindBoolean}
	numberShape    = Shape{kind: KindNumber}
	stringShape    = Shape{kind: KindString}
	symbolShape    = Shape{kind: KindSymbol}
	bigIntShape    = Shape{kind: KindBigInt}
	internalShape  = Shape{kind: kindInternal}

	undefinedCell = Cell{&undefinedShape}
	nullCell      = Cell{&nullShape}
	booleanCell   = Cell{&booleanShape}
	numberCell    = Cell{&numberShape}
)

// The constant values.
var (
	Hole      Value
	Undefined = Value{&undefinedCell, 0}
	Null      = Value{&nullCell, 0}
	False     = Value{&booleanCell, 0}
	True      = Value{&booleanCell, 1}
)

// NaN returns not-a-number. Like Infinity and NegativeZero, it has no Go constant.
func NaN() float64 { return math.Float64frombits(0x7ff8 << 48) }

// Infinity returns positive infinity.
func Infinity() float64 { return math.Float64frombits(0x7ff0 << 48) }

// NegativeZero returns -0.
func NegativeZero() float64 { return math.Float64frombits(1 << 63) }

// Number returns f as a value.
func Number(f float64) Value { return Value{&numberCell, f} }

// Int returns i as a value.
func Int(i int) Value { return Value{&numberCell, float64(i)} }

// Bool returns b as a value.
func Bool(b bool) Value {
	if b {
		return Value{&booleanCell, 1}
	}
	return Value{&booleanCell, 0}
}

// Opaque wraps a Go pointer so that it can be kept among values. It must never reach a program.
func Opaque(p unsafe.Pointer) Value { return Value{(*Cell)(p), internalTag} }

// Pointer returns what an Opaque value wraps, or the cell of any other value.
func (v Value) Pointer() unsafe.Pointer { return unsafe.Pointer(v.p) }

// Kind returns the kind of v, which must not be the hole.
func (v Value) Kind() Kind { return v.p.shape.kind }

// Shape returns the shape of v, which must not be the hole.
func (v Value) Shape() *Shape { return v.p.shape }

// IsHole reports whether v is the hole.
func (v Value) IsHole() bool { return v.p == nil }

// IsUndefined reports whether v is undefined.
func (v Value) IsUndefined() bool { return v.p == &undefinedCell }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.p == &nullCell }

// IsNullish reports whether v is undefined or null.
func (v Value) IsNullish() bool { return v.p == &nullCell || v.p == &undefinedCell }

// IsBoolean reports whether v is true or false.
func (v Value) IsBoolean() bool { return v.p == &booleanCell }

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool { return v.p == &numberCell }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return v.p.shape == &stringShape }

// IsSymbol reports whether v is a symbol.
func (v Value) IsSymbol() bool { return v.p.shape == &symbolShape }

// IsBigInt reports whether v is a BigInt.
func (v Value) IsBigInt() bool { return v.p.shape == &bigIntShape }

// IsObject reports whether v is an object, callable or not.
func (v Value) IsObject() bool { return v.f == objectTag && v.p != &numberCell }

// HasObjectShape is IsObject for code that is going to look at the shape anyway. It must not see the hole.
func (v Value) HasObjectShape() bool { return v.p.shape.kind >= KindObject }

// IsCallable reports whether v can be called.
func (v Value) IsCallable() bool { return v.p.shape.kind == KindFunction }

// IsDenseArray reports whether v is an array of KindArray.
func (v Value) IsDenseArray() bool { return v.p.shape.kind == KindArray }

// Truthy is ToBoolean.
func (v Value) Truthy() bool { return v.f < 0 || v.f > 0 }

// OrUndefined replaces the hole by undefined.
func (v Value) OrUndefined() Value {
	if v.p == nil {
		return Undefined
	}
	return v
}

// Float returns the number that v must be.
func (v Value) Float() float64 { return v.f }

// StringLength returns the length of the string that v must be.
func (v Value) StringLength() int { return int(v.f) }

// AsString returns the string that v must be.
func (v Value) AsString() *String { return (*String)(unsafe.Pointer(v.p)) }

// AsSymbol returns the symbol that v must be.
func (v Value) AsSymbol() *Symbol { return (*Symbol)(unsafe.Pointer(v.p)) }

// AsObject returns the object that v must be.
func (v Value) AsObject() *Object { return (*Object)(unsafe.Pointer(v.p)) }

// AsArray returns the array, dense or sparse, that v must be.
func (v Value) AsArray() *Array { return (*Array)(unsafe.Pointer(v.p)) }

// AsFunction returns the callable object that v must be.
func (v Value) AsFunction() *Function { return (*Function)(unsafe.Pointer(v.p)) }
