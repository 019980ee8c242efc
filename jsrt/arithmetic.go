package jsrt

import (
	"math"

	"github.com/jsc-go/jsc/internal/jsnum"
)

// Int32 is ToInt32 of a number, as the int that typed code holds integers in.
func Int32(f float64) int { return int(jsnum.ToInt32(f)) }

// FloatMod is % on numbers.
func FloatMod(a, b float64) float64 { return jsnum.Mod(a, b) }

// IntMod is % on safe integers.
func IntMod(a, b int) float64 {
	if b == 0 {
		return NaN()
	}
	return math.Copysign(float64(a%b), float64(a))
}

// FloatPow is ** on numbers.
func FloatPow(a, b float64) float64 { return jsnum.Pow(a, b) }

// FloatRound is Math.round.
func FloatRound(f float64) float64 { return jsnum.Round(f) }

// IsInt32 reports whether f is an integer of 32 bits, and not -0.
func IsInt32(f float64) bool { return math.Float64bits(float64(int32(f))) == math.Float64bits(f) }

// Add is a + b.
func (r *Realm) Add(a, b Value) Value {
	switch {
	case a.IsNumber() && b.IsNumber():
		return Number(a.f + b.f)
	case a.IsString() && b.IsString():
		return r.Concat(a.AsString(), b.AsString()).Value()
	}
	a = r.ToPrimitive(a, HintDefault)
	b = r.ToPrimitive(b, HintDefault)
	if a.IsString() || b.IsString() {
		return r.Concat(r.ToString(a), r.ToString(b)).Value()
	}
	return r.numeric(opAdd, a, b)
}

// ToAddend converts an operand of + whose other operand is a string.
func (r *Realm) ToAddend(v Value) *String { return r.ToString(r.ToPrimitive(v, HintDefault)) }

// Template joins the strings of a template literal.
func (r *Realm) Template(parts ...Value) Value {
	length, flat := 0, true
	for _, part := range parts {
		length += part.StringLength()
		flat = flat && len(part.AsString().text) == part.StringLength()
	}
	// Long parts are linked, not copied, so that a template which wraps its last result stays linear.
	if !flat || length > 256 {
		result := Empty
		for _, part := range parts {
			result = r.Concat(result, part.AsString())
		}
		return result.Value()
	}
	result, buffer := allocateLatin1(length)
	for _, part := range parts {
		buffer = buffer[copy(buffer, part.AsString().text):]
	}
	return result.Value()
}

type binaryOp uint8

const (
	opAdd binaryOp = iota
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opPower
	opAnd
	opOr
	opXor
	opShiftLeft
	opShiftRight
	opShiftRightUnsigned
)

// numeric applies an operator to any operands (ECMA-262, ApplyStringOrNumericBinaryOperator).
func (r *Realm) numeric(op binaryOp, a, b Value) Value {
	if !a.IsNumber() || !b.IsNumber() {
		a = r.ToNumeric(a)
		b = r.ToNumeric(b)
		if a.IsBigInt() != b.IsBigInt() {
			panic(r.TypeError("Cannot mix BigInt and other types, use explicit conversions"))
		}
		if a.IsBigInt() {
			return r.bigIntOp(op, a.AsBigInt(), b.AsBigInt())
		}
	}
	switch op {
	case opAdd:
		return Number(a.f + b.f)
	case opSubtract:
		return Number(a.f - b.f)
	case opMultiply:
		return Number(a.f * b.f)
	case opDivide:
		return Number(a.f / b.f)
	case opRemainder:
		return Number(jsnum.Mod(a.f, b.f))
	case opPower:
		return Number(jsnum.Pow(a.f, b.f))
	}
	x, y := jsnum.ToInt32(a.f), jsnum.ToInt32(b.f)
	switch op {
	case opAnd:
		return Int(int(x & y))
	case opOr:
		return Int(int(x | y))
	case opXor:
		return Int(int(x ^ y))
	case opShiftLeft:
		return Int(int(x << (y & 31)))
	case opShiftRight:
		return Int(int(x >> (y & 31)))
	}
	return Int(int(uint32(x) >> (y & 31)))
}

// Subtract is a - b.
//
//go:noinline
func (r *Realm) Subtract(a, b Value) Value { return r.numeric(opSubtract, a, b) }

// Multiply is a * b.
//
//go:noinline
func (r *Realm) Multiply(a, b Value) Value { return r.numeric(opMultiply, a, b) }

// Divide is a / b.
//
//go:noinline
func (r *Realm) Divide(a, b Value) Value { return r.numeric(opDivide, a, b) }

// Remainder is a % b.
//
//go:noinline
func (r *Realm) Remainder(a, b Value) Value { return r.numeric(opRemainder, a, b) }

// Power is a ** b.
//
//go:noinline
func (r *Realm) Power(a, b Value) Value { return r.numeric(opPower, a, b) }

// BitAnd is a & b.
//
//go:noinline
func (r *Realm) BitAnd(a, b Value) Value { return r.numeric(opAnd, a, b) }

// BitOr is a | b.
//
//go:noinline
func (r *Realm) BitOr(a, b Value) Value { return r.numeric(opOr, a, b) }

// BitXor is a ^ b.
//
//go:noinline
func (r *Realm) BitXor(a, b Value) Value { return r.numeric(opXor, a, b) }

// ShiftLeft is a << b.
//
//go:noinline
func (r *Realm) ShiftLeft(a, b Value) Value { return r.numeric(opShiftLeft, a, b) }

// ShiftRight is a >> b.
//
//go:noinline
func (r *Realm) ShiftRight(a, b Value) Value { return r.numeric(opShiftRight, a, b) }

// ShiftRightUnsigned is a >>> b.
//
//go:noinline
func (r *Realm) ShiftRightUnsigned(a, b Value) Value { return r.numeric(opShiftRightUnsigned, a, b) }

// Negate is -v.
func (r *Realm) Negate(v Value) Value {
	if v = r.ToNumeric(v); v.IsBigInt() {
		return r.numeric(opSubtract, BigIntFromInt(0), v)
	}
	return Number(-v.f)
}

// BitNot is ~v.
func (r *Realm) BitNot(v Value) Value {
	if v = r.ToNumeric(v); v.IsBigInt() {
		return r.numeric(opSubtract, BigIntFromInt(-1), v)
	}
	return Int(^Int32(v.f))
}

// Increment returns the result of ToNumeric plus one.
func (r *Realm) Increment(v Value) Value { return r.step(v, 1) }

// Decrement returns the result of ToNumeric minus one.
func (r *Realm) Decrement(v Value) Value { return r.step(v, -1) }

func (r *Realm) step(v Value, by int64) Value {
	if v.IsNumber() {
		return Number(v.f + float64(by))
	}
	return r.numeric(opAdd, v, BigIntFromInt(by))
}
