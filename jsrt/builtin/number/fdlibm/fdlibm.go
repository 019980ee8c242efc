// Package fdlibm computes the transcendental functions to the same last bit as V8 on x86-64, which Go's math
// package does not. The methods, thresholds and coefficients are those of Sun's fdlibm, which V8 follows.
//
// Every rounding matters, so the order of operations is fixed. A product that could be inexact and feeds a sum
// goes through mul or a polynomial, since Go would otherwise fuse the two on some processors.
package fdlibm

import "math"

func mul(a, b float64) float64 { return float64(a * b) }

// The polynomials are evaluated by Horner's rule, and take the constant term first.

func linear(x, a, b float64) float64 { return a + float64(x*b) }

func quadratic(x, a, b, c float64) float64 { return a + float64(x*(b+float64(x*c))) }

func cubic(x, a, b, c, d float64) float64 { return a + float64(x*(b+float64(x*(c+float64(x*d))))) }

func quartic(x, a, b, c, d, e float64) float64 { return a + float64(x*cubic(x, b, c, d, e)) }

func quintic(x, a, b, c, d, e, f float64) float64 { return quadratic(x, a, b, cubic(x, c, d, e, f)) }

// magnitude returns the exponent and the top 20 fraction bits of x, by which the methods choose their intervals.
func magnitude(x float64) int { return int(math.Float64bits(x) >> 32 & 0x7fffffff) }

// notFinite is the least magnitude of the infinities and NaN.
const notFinite = 0x7ff00000

// withMagnitude returns x with its upper half replaced.
func withMagnitude(x float64, m int) float64 {
	return math.Float64frombits(uint64(m)<<32 | math.Float64bits(x)&0xffffffff)
}

// head returns x without its lower half, so that products of such numbers are exact.
func head(x float64) float64 { return math.Float64frombits(math.Float64bits(x) &^ 0xffffffff) }

// powerOfTwo returns 2**k, which must be a normal number.
func powerOfTwo(k int) float64 { return math.Float64frombits(uint64(1023+k) << 52) }

// Cbrt returns the cube root of x.
func Cbrt(x float64) float64 {
	const bias, subnormalBias = 715094163, 696219795
	m := magnitude(x)
	switch {
	case x == 0 || m >= notFinite:
		return x
	case m < 0x00100000:
		m = magnitude(x*0x1p54)/3 + subnormalBias
	default:
		m = m/3 + bias
	}
	// A third of the exponent gives 5 bits, a polynomial 23, and one step of Halley's method the rest.
	t := math.Copysign(withMagnitude(0, m), x)
	r := t * t * (t / x)
	t *= quadratic(r, 1.87595182427177009643, -1.88497979543377169875, 1.621429720105354466140) +
		mul(r*r*r, linear(r, -0.758397934778766047437, 0.145996192886612446982))
	t = math.Float64frombits((math.Float64bits(t) + 0x80000000) &^ 0x3fffffff)
	r = x / (t * t)
	return t + mul(t, (r-t)/(t+t+r))
}
