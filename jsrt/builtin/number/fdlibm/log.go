package fdlibm

import "math"

// sqrt2Fraction is the top 20 fraction bits of the square root of 2.
const sqrt2Fraction = 0x6a09e

// decompose returns the exponent of a positive finite x, and its significand, from 1 up to 2.
func decompose(x float64) (k int, significand float64) {
	if x < 0x1p-1022 {
		k, x = -54, x*0x1p54
	}
	m := magnitude(x)
	return k + m>>20 - 1023, withMagnitude(x, m&0xfffff|0x3ff00000)
}

// reduceForLog returns k and a small f such that x is 2**k * (1+f).
func reduceForLog(x float64) (k, f float64) {
	exponent, significand := decompose(x)
	if magnitude(significand)&0xfffff >= sqrt2Fraction-2 {
		return float64(exponent + 1), mul(0.5, significand) - 1
	}
	return float64(exponent), significand - 1
}

// The coefficients of the series for log(1+f) in the square of f/(2+f).
const (
	lg1 = 6.666666666666735130e-01
	lg2 = 3.999999999940941908e-01
	lg3 = 2.857142874366239149e-01
	lg4 = 2.222219843214978396e-01
	lg5 = 1.818357216161805012e-01
	lg6 = 1.531383769920937332e-01
	lg7 = 1.479819860511658591e-01
)

// logSeries returns s = f/(2+f), and the r for which log(1+f) is 2s + s*r.
func logSeries(f float64) (s, r float64) {
	s = f / (2 + f)
	z := s * s
	w := z * z
	return s, mul(z, cubic(w, lg1, lg3, lg5, lg7)) + mul(w, quadratic(w, lg2, lg4, lg6))
}

// isLogSpecial reports whether all logarithms of x are the same infinity or NaN.
func isLogSpecial(x float64) bool { return !(x > 0 && x <= math.MaxFloat64) }

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if isLogSpecial(x) {
		return math.Log(x)
	}
	k, f := reduceForLog(x)
	high, low := mul(k, ln2Head), mul(k, ln2Tail)
	fraction := magnitude(1+f) & 0xfffff
	if (fraction+2)&0xfffff < 3 {
		return high - (mul(f*f, 0.5-mul(1.0/3, f)) - low - f)
	}
	s, r := logSeries(f)
	if fraction >= 0x6147a && fraction <= 0x6b851 {
		halfSquare := mul(0.5*f, f)
		return high - (halfSquare - (mul(s, halfSquare+r) + low) - f)
	}
	return high - (mul(s, f-r) - low - f)
}

// Log1p returns the natural logarithm of 1+x.
func Log1p(x float64) float64 {
	m := magnitude(x)
	switch {
	case isLogSpecial(1 + x):
		return math.Log(1 + x)
	case m < 0x3c900000:
		return x
	case m < 0x3e200000:
		return x - mul(x*x, 0.5)
	}
	k, f, lost, isNearPowerOfTwo := 0, x, 0.0, false
	if x > 0 && m >= 0x3fda827a || x < 0 && m > 0x3fd2bec4 { // 1+x is not within a factor of sqrt 2 of 1
		u := x
		switch {
		case m >= 0x43400000:
		case 1+x >= 2:
			u++
			lost = (1 - (u - x)) / u
		default:
			u++
			lost = (x - (u - 1)) / u
		}
		k, u = decompose(u)
		fraction := magnitude(u) & 0xfffff
		if fraction >= sqrt2Fraction {
			k, u = k+1, mul(0.5, u)
		}
		f, isNearPowerOfTwo = u-1, fraction == 0 || fraction > 0xffffc
	}
	high, low, halfSquare := mul(float64(k), ln2Head), mul(float64(k), ln2Tail)+lost, mul(0.5*f, f)
	if isNearPowerOfTwo {
		return high - (mul(halfSquare, 1-mul(2.0/3, f)) - low - f)
	}
	s := f / (2 + f)
	z := s * s
	r := mul(z, cubic(z, lg1, lg2, lg3, cubic(z, lg4, lg5, lg6, lg7)))
	return high - (halfSquare - (mul(s, halfSquare+r) + low) - f)
}

// Log2 returns the binary logarithm of x.
func Log2(x float64) float64 {
	const log2EHead, log2ETail float64 = 1.44269504072144627571e+00, 1.67517131648865118353e-10
	if isLogSpecial(x) {
		return math.Log(x)
	}
	k, f := reduceForLog(x)
	s, r := logSeries(f)
	halfSquare := mul(0.5*f, f)
	logHigh := head(f - halfSquare)
	logLow := f - logHigh - halfSquare + mul(s, halfSquare+r)
	high, low := mul(logHigh, log2EHead), mul(logLow+logHigh, log2ETail)+mul(logLow, log2EHead)
	sum := k + high
	return low + (k - sum + high) + sum
}

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 {
	const log10Of2Head, log10Of2Tail = 3.01029995663611771306e-01, 3.69423907715893078616e-13
	if isLogSpecial(x) {
		return math.Log(x)
	}
	k, significand := decompose(x)
	if k < 0 {
		k, significand = k+1, mul(0.5, significand)
	}
	return mul(float64(k), log10Of2Tail) + mul(math.Log10E, Log(significand)) + mul(float64(k), log10Of2Head)
}
