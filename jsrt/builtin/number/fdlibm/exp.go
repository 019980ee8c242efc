package fdlibm

import "math"

const (
	// The first part of ln 2 is short enough for its product with any exponent to be exact.
	ln2Head = 6.93147180369123816490e-01
	ln2Tail = 1.90821492927058770002e-10

	expOverflow  = 7.09782712893383973096e+02
	expUnderflow = -7.45133219101941108420e+02
)

// reduceByLn2 returns k and a small high - low such that x is k*ln 2 + high - low.
func reduceByLn2(x float64) (k int, high, low float64) {
	switch m := magnitude(x); {
	case m <= 0x3fd62e42: // ln 2 / 2
		return 0, x, 0
	case m < 0x3ff0a2b2: // 3 ln 2 / 2
		k = int(math.Copysign(1, x))
	default:
		k = int(mul(math.Log2E, x) + math.Copysign(0.5, x))
	}
	return k, x - mul(float64(k), ln2Head), mul(float64(k), ln2Tail)
}

// Exp returns e**x.
func Exp(x float64) float64 {
	switch {
	case x > expOverflow:
		return math.Inf(1)
	case x < expUnderflow:
		return 0
	case x == 1:
		return math.E
	case magnitude(x) < 0x3e300000 || math.IsNaN(x):
		return 1 + x
	}
	k, high, low := reduceByLn2(x)
	r := high - low
	t := r * r
	c := r - mul(t, quartic(t, 1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
		-1.65339022054652515390e-06, 4.13813679705723846039e-08))
	y := 1 - (low - r*c/(2-c) - high)
	switch {
	case k == 1024:
		return y * 2 * 0x1p1023
	case k < -1021:
		return y * powerOfTwo(k+1000) * 0x1p-1000
	}
	return y * powerOfTwo(k)
}

// Expm1 returns e**x - 1.
func Expm1(x float64) float64 {
	switch m := magnitude(x); {
	case x > expOverflow:
		return math.Inf(1)
	case m < 0x3c900000 || math.IsNaN(x):
		return x
	case x < 0 && m >= 0x4043687a: // 56 ln 2
		return -1
	}
	k, high, low := reduceByLn2(x)
	r := high - low
	half := mul(0.5, r)
	halfSquare := mul(r, half)
	p := quintic(halfSquare, 1, -3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05,
		4.00821782732936239552e-06, -2.01099218183624371326e-07)
	t := 3 - mul(p, half)
	e := mul(halfSquare, (p-t)/(6-mul(r, t)))
	if k == 0 {
		return r - (mul(r, e) - halfSquare)
	}
	lost := high - r - low
	e = mul(r, e-lost) - lost - halfSquare
	switch {
	case k == -1:
		return mul(0.5, r-e) - 0.5
	case k == 1 && r < -0.25:
		return -2 * (e - (r + 0.5))
	case k == 1:
		return 1 + mul(2, r-e)
	case k == 1024:
		return (1 - (e - r)) * 2 * 0x1p1023
	case k < 0 || k > 56:
		return mul(1-(e-r), powerOfTwo(k)) - 1
	case k < 20:
		return (1 - powerOfTwo(-k) - (e - r)) * powerOfTwo(k)
	}
	return (r - (e + powerOfTwo(-k)) + 1) * powerOfTwo(k)
}
