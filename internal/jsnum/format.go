// Package jsnum implements ECMAScript's Number: conversion to and from text, and the arithmetic in which Go differs.
// Where the specification leaves a choice, the result is V8's.
package jsnum

import (
	"bytes"
	"math"
	"math/bits"
	"slices"
	"strconv"
)

const (
	// maxExactInteger is the magnitude up to which a float64 holds every integer.
	maxExactInteger = 1 << 53

	// Number::toString uses an exponent for magnitudes outside [minPositional, maxPositional).
	minPositional         = 1e-6
	minPositionalExponent = -6
	maxPositional         = 1e21

	digitChars = "0123456789abcdefghijklmnopqrstuvwxyz"
)

// Format is Number::toString in radix 10.
func Format(f float64) string {
	if i, ok := exactInteger(f); ok {
		return strconv.FormatInt(i, 10)
	}
	var buf [32]byte
	return string(Append(buf[:0], f))
}

// Append appends Format(f) to dst.
func Append(dst []byte, f float64) []byte {
	if i, ok := exactInteger(f); ok {
		return strconv.AppendInt(dst, i, 10)
	}
	switch abs := math.Abs(f); {
	case abs >= minPositional && abs < maxPositional:
		return strconv.AppendFloat(dst, f, 'f', -1, 64)
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	}
	return trimExponent(strconv.AppendFloat(dst, f, 'e', -1, 64))
}

// ToFixed is Number.prototype.toFixed, for 0 to 100 fraction digits.
func ToFixed(f float64, fractionDigits int) string {
	if !(math.Abs(f) < maxPositional) {
		return Format(f)
	}
	var buf [48]byte
	return string(appendFixed(buf[:0], f, fractionDigits))
}

// ToExponential is Number.prototype.toExponential, for 0 to 100 fraction digits.
// A negative count stands for undefined: as many digits as identify f.
func ToExponential(f float64, fractionDigits int) string {
	if !isFinite(f) {
		return Format(f)
	}
	var buf [48]byte
	text, _ := scientific(buf[:0], f, fractionDigits)
	return string(text)
}

// ToPrecision is Number.prototype.toPrecision, for 1 to 100 significant digits.
func ToPrecision(f float64, precision int) string {
	if !isFinite(f) {
		return Format(f)
	}
	var buf [48]byte
	text, exponent := scientific(buf[:0], f, precision-1)
	if exponent < minPositionalExponent || exponent >= precision {
		return string(text)
	}
	return string(appendFixed(buf[:0], f, precision-1-exponent))
}

func appendFixed(dst []byte, f float64, fractionDigits int) []byte {
	dst = strconv.AppendFloat(dst, withoutNegativeZero(f), 'f', fractionDigits, 64)
	if tieRoundsDown(f, -fractionDigits) {
		dst[len(dst)-1]++
	}
	return dst
}

// scientific writes f as d.ddde+x into the empty buf, and also returns x.
func scientific(buf []byte, f float64, fractionDigits int) (text []byte, exponent int) {
	text = strconv.AppendFloat(buf, withoutNegativeZero(f), 'e', fractionDigits, 64)
	mark := bytes.LastIndexByte(text, 'e')
	exponent, _ = strconv.Atoi(string(text[mark+1:]))
	if fractionDigits >= 0 && tieRoundsDown(f, exponent-fractionDigits) {
		text[mark-1]++
	}
	return trimExponent(text), exponent
}

// tieRoundsDown reports whether |f| lies exactly halfway between two multiples of 10**place, of which the lower is even.
// There strconv rounds to even, and JavaScript away from zero. The digit to raise is even, so it never carries.
func tieRoundsDown(f float64, place int) bool {
	if f == 0 {
		return false
	}
	fraction, exponent := math.Frexp(math.Abs(f))
	mantissa := uint64(fraction * maxExactInteger)
	zeros := bits.TrailingZeros64(mantissa)
	odd := mantissa >> zeros
	// A tie is (2k+1) * 5**place * 2**(place-1), and powers of five leave a number's residue modulo 4 as it is.
	if exponent-53+zeros != place-1 || odd%4 != 1 {
		return false
	}
	for ; place > 0; place-- {
		if odd%5 != 0 {
			return false
		}
		odd /= 5
	}
	return true
}

// trimExponent removes the zero with which strconv pads an exponent to two digits.
func trimExponent(text []byte) []byte {
	if n := len(text); text[n-4] == 'e' && text[n-2] == '0' {
		return append(text[:n-2], text[n-1])
	}
	return text
}

// FormatRadix is Number::toString in a radix from 2 to 36.
func FormatRadix(f float64, radix int) string {
	if i, ok := exactInteger(f); ok {
		return strconv.FormatInt(i, radix)
	}
	if radix == 10 || !isFinite(f) {
		return Format(f)
	}
	var text []byte
	if f < 0 {
		text = append(text, '-')
		f = -f
	}
	fraction, carry := fractionInRadix(f, radix)
	text = appendIntegerInRadix(text, math.Floor(f)+carry, radix)
	if len(fraction) > 0 {
		text = append(text, '.')
	}
	for _, digit := range fraction {
		text = append(text, digitChars[digit])
	}
	return string(text)
}

// fractionInRadix returns the digits of f's fraction, up to f's precision, and what rounding carries into the integer part.
func fractionInRadix(f float64, radix int) (digits []byte, carry float64) {
	rest := f - math.Floor(f)
	tolerance := max((math.Nextafter(f, math.Inf(1))-f)/2, math.SmallestNonzeroFloat64)
	for rest >= tolerance {
		var digit float64
		digit, rest = math.Modf(float64(rest * float64(radix)))
		tolerance = float64(tolerance * float64(radix))
		digits = append(digits, byte(digit))
		roundsUp := rest > 0.5 || rest == 0.5 && int(digit)%2 == 1
		if roundsUp && rest+tolerance > 1 {
			for len(digits) > 0 && int(digits[len(digits)-1]) == radix-1 {
				digits = digits[:len(digits)-1]
			}
			if len(digits) == 0 {
				return nil, 1
			}
			digits[len(digits)-1]++
			break
		}
	}
	return digits, 0
}

// appendIntegerInRadix writes zeros for the digits that lie beyond the integer's precision.
func appendIntegerInRadix(dst []byte, integer float64, radix int) []byte {
	start, base := len(dst), float64(radix)
	for integer/base >= maxExactInteger {
		integer /= base
		dst = append(dst, '0')
	}
	for {
		digit := Mod(integer, base)
		dst = append(dst, digitChars[int(digit)])
		integer = (integer - digit) / base
		if integer <= 0 {
			slices.Reverse(dst[start:])
			return dst
		}
	}
}

// exactInteger converts f if it is an integer of magnitude below 2**53. Negative zero becomes 0.
func exactInteger(f float64) (int64, bool) {
	i := int64(f)
	return i, float64(i) == f && -maxExactInteger < i && i < maxExactInteger
}

func isFinite(f float64) bool {
	return math.Abs(f) <= math.MaxFloat64
}

func withoutNegativeZero(f float64) float64 {
	if f == 0 {
		return 0
	}
	return f
}
