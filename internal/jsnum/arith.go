package jsnum

import (
	"math"
	"math/bits"
)

const (
	fractionBits = 52
	exponentBias = 1023
	fractionMask = 1<<fractionBits - 1
	hiddenBit    = 1 << fractionBits
)

// ToInt32 truncates f and wraps it modulo 2**32. NaN and the infinities give 0. It makes no call, so that Go inlines it.
func ToInt32(f float64) int32 {
	if math.Abs(f) < 1<<63 {
		return int32(int64(f))
	}
	// From 2**84 on, NaN and the infinities included, the shift leaves no bit.
	b := math.Float64bits(f)
	return int32(b) << (b<<1>>(fractionBits+1) - (exponentBias + fractionBits)) * int32(int64(b)>>63|1)
}

// Mod is Number::remainder, the % operator: the result has the sign of a.
func Mod(a, b float64) float64 {
	x, y := math.Abs(a), math.Abs(b)
	if x < y {
		return a
	}
	if i, j := int64(x), int64(y); x < 1<<63 && j > 0 && float64(i) == x && float64(j) == y {
		if i <= math.MaxUint32 {
			return math.Copysign(float64(uint32(i)%uint32(j)), a)
		}
		return math.Copysign(float64(i%j), a)
	}
	if !isFinite(x) || !(y > 0) {
		return math.NaN()
	}
	// Long division of the mantissas, 63 bits a step.
	rest, xExponent := decompose(x)
	divisor, yExponent := decompose(y)
	rest %= divisor
	for gap := xExponent - yExponent; gap > 0; gap -= 63 {
		high, low := bits.Mul64(rest, 1<<min(gap, 63))
		_, rest = bits.Div64(high, low, divisor)
	}
	return math.Copysign(math.Ldexp(float64(rest), yExponent), a)
}

// decompose splits a positive finite f into mantissa * 2**exponent.
func decompose(f float64) (mantissa uint64, exponent int) {
	b := math.Float64bits(f)
	if b < hiddenBit {
		return b, 1 - exponentBias - fractionBits
	}
	return b&fractionMask | hiddenBit, int(b>>fractionBits) - exponentBias - fractionBits
}

// Round is Math.round: halves go towards positive infinity, and the sign of zero is kept.
func Round(f float64) float64 {
	up := math.Ceil(f)
	if up-0.5 > f {
		return up - 1
	}
	return up
}

const (
	float16Sign     = 0x8000
	float16Infinity = 0x7c00
	float16NaN      = 0x7e00
	float16Overflow = 65520 // halfway from the largest binary16 number to 2**16
)

// ToFloat16 returns the bits of the IEEE 754 binary16 number nearest to f, ties to even.
func ToFloat16(f float64) uint16 {
	sign := uint16(math.Float64bits(f)>>48) & float16Sign
	abs := math.Abs(f)
	switch {
	case math.IsNaN(f):
		return float16NaN
	case abs >= float16Overflow:
		return sign | float16Infinity
	}
	// The mantissa's hidden bit, and any carry from rounding, add to the exponent field.
	exponent := max(int(math.Float64bits(abs)>>fractionBits)-exponentBias, -14)
	mantissa := math.RoundToEven(abs * powerOfTwo(10-exponent))
	return sign | (uint16(exponent+14)<<10 + uint16(mantissa))
}

// FromFloat16 returns the value of IEEE 754 binary16 bits.
func FromFloat16(b uint16) float64 {
	var abs float64
	switch magnitude := b &^ float16Sign; {
	case magnitude > float16Infinity:
		return math.NaN()
	case magnitude == float16Infinity:
		abs = math.Inf(1)
	case magnitude < 1<<10:
		abs = float64(magnitude) * 0x1p-24
	default:
		abs = float64(magnitude&(1<<10-1)|1<<10) * powerOfTwo(int(magnitude>>10)-25)
	}
	if b&float16Sign != 0 {
		return -abs
	}
	return abs
}

// RoundFloat16 is Math.f16round.
func RoundFloat16(f float64) float64 {
	return FromFloat16(ToFloat16(f))
}

// powerOfTwo returns 2**n, which must be a normal number.
func powerOfTwo(n int) float64 {
	return math.Float64frombits(uint64(n+exponentBias) << fractionBits)
}
