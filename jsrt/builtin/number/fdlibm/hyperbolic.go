package fdlibm

import "math"

// hyperbolicOverflow is the largest x whose sinh and cosh are finite.
const hyperbolicOverflow = 710.4758600739439

// halfExp returns e**x / 2 for an x so large that e**x alone may overflow.
func halfExp(x float64) float64 {
	switch {
	case magnitude(x) < 0x40862e42:
		return 0.5 * Exp(x)
	case x > hyperbolicOverflow:
		return math.Inf(1)
	}
	root := Exp(0.5 * x)
	return 0.5 * root * root
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	a := math.Abs(x)
	switch {
	case a < 0x1p-28:
		return x
	case a < 1:
		t := Expm1(a)
		return math.Copysign(0.5, x) * (t + t - t*t/(t+1))
	case a < 22:
		t := Expm1(a)
		return math.Copysign(0.5, x) * (t + t/(t+1))
	}
	return math.Copysign(halfExp(a), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	a := math.Abs(x)
	switch {
	case magnitude(a) < 0x3fd62e43: // ln 2 / 2
		t := Expm1(a)
		return 1 + t*t/(2*(1+t))
	case a < 22:
		t := Exp(a)
		return mul(0.5, t) + 0.5/t
	}
	return halfExp(a)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	a := math.Abs(x)
	switch {
	case a >= 22:
		return math.Copysign(1, x)
	case a >= 1:
		return math.Copysign(1-2/(Expm1(2*a)+2), x)
	case a >= 0x1p-28:
		t := Expm1(-2 * a)
		return math.Copysign(t/(t+2), x)
	}
	return x
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float64) float64 {
	a, square := math.Abs(x), mul(x, x)
	switch m := magnitude(x); {
	case m < 0x3e300000 || m >= notFinite:
		return x
	case m > 0x41b00000: // 2**28
		return math.Copysign(Log(a)+math.Ln2, x)
	case m > 0x40000000: // 2
		return math.Copysign(Log(a+a+1/(math.Sqrt(square+1)+a)), x)
	}
	return math.Copysign(Log1p(a+square/(1+math.Sqrt(1+square))), x)
}

// Acosh returns the inverse hyperbolic cosine of x.
func Acosh(x float64) float64 {
	switch m := magnitude(x); {
	case x < 1:
		return math.NaN()
	case m >= 0x41b00000: // 2**28
		return Log(x) + math.Ln2
	case m > 0x40000000: // 2
		return Log(x + x - 1/(x+math.Sqrt(mul(x, x)-1)))
	}
	t := x - 1
	return Log1p(t + math.Sqrt(t+t+mul(t, t)))
}

// Atanh returns the inverse hyperbolic tangent of x.
func Atanh(x float64) float64 {
	a := math.Abs(x)
	switch {
	case a > 1:
		return math.NaN()
	case a < 0x1p-28:
		return x
	case a < 0.5:
		return math.Copysign(0.5, x) * Log1p(a+a+(a+a)*a/(1-a))
	}
	return math.Copysign(0.5, x) * Log1p((a+a)/(1-a))
}
