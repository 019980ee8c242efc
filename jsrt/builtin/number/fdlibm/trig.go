package fdlibm

import "math"

// halfPiTail is what rounding takes from math.Pi / 2.
const halfPiTail = 6.12323399573676603587e-17

// Sin returns the sine of x.
func Sin(x float64) float64 {
	switch m := magnitude(x); {
	case m < 0x3e400000:
		return x
	case m <= quarterPiMagnitude:
		z := x * x
		return x + mul(z*x, linear(z, sin1, sinSeries(z)))
	}
	return sinOfQuadrant(reduceByHalfPi(x))
}

// Cos returns the cosine of x.
func Cos(x float64) float64 {
	if magnitude(x) <= quarterPiMagnitude {
		return cosKernel(x, 0)
	}
	quadrant, high, low := reduceByHalfPi(x)
	return sinOfQuadrant(quadrant+1, high, low)
}

func sinOfQuadrant(quadrant int, high, low float64) float64 {
	switch quadrant & 3 {
	case 0:
		return sinKernel(high, low)
	case 1:
		return cosKernel(high, low)
	case 2:
		return -sinKernel(high, low)
	}
	return -cosKernel(high, low)
}

const sin1 = -1.66666666666666324348e-01

func sinSeries(z float64) float64 {
	return quartic(z, 8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
		-2.50507602534068634195e-08, 1.58969099521155010221e-10)
}

// sinKernel returns the sine of x plus its tail y, within pi/4 of zero. The other kernels take the same.
func sinKernel(x, y float64) float64 {
	if magnitude(x) < 0x3e400000 {
		return x
	}
	z := x * x
	cube := z * x
	return x - (mul(z, mul(0.5, y)-mul(cube, sinSeries(z))) - y - mul(cube, sin1))
}

func cosKernel(x, y float64) float64 {
	z := x * x
	r := z * quintic(z, 4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
		-2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11)
	// Taking part of z/2 from 1 beforehand is exact, and leaves less to round.
	var part float64
	if m := magnitude(x); m > 0x3fe90000 {
		part = 0.28125
	} else if m >= 0x3fd33333 {
		part = withMagnitude(0, m-0x00200000)
	}
	return 1 - part - (mul(0.5, z) - part - (mul(z, r) - mul(x, y)))
}

// Tan returns the tangent of x.
func Tan(x float64) float64 {
	switch m := magnitude(x); {
	case m < 0x3e300000:
		return x
	case m <= quarterPiMagnitude:
		return tanKernel(x, 0, 1)
	}
	quadrant, high, low := reduceByHalfPi(x)
	return tanKernel(high, low, float64(1-2*(quadrant&1)))
}

// tanKernel returns the tangent when parity is 1, and its negated reciprocal when parity is -1.
func tanKernel(x, y, parity float64) float64 {
	const tan1 = 3.33333333333334091986e-01
	m, sign := magnitude(x), math.Copysign(1, x)
	switch {
	case m < 0x3e300000 && parity == 1:
		return x
	case m < 0x3e300000:
		return negatedReciprocal(x, y)
	}
	isReflected := m >= 0x3fe59428
	if isReflected {
		x, y = math.Pi/4-mul(sign, x)+(halfPiTail/2-mul(sign, y)), 0
	}
	z := x * x
	w, cube := z*z, z*x
	even := quintic(w, 1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
		5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05)
	odd := quintic(w, 5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
		2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05)
	r := y + mul(z, mul(cube, even+mul(z, odd))+y) + mul(tan1, cube)
	switch tan := x + r; {
	case isReflected:
		return sign * (parity - mul(2, x-(tan*tan/(tan+parity)-r)))
	case parity == 1:
		return tan
	}
	return negatedReciprocal(x, r)
}

// negatedReciprocal returns -1/(x+y) without the error of rounding the sum.
func negatedReciprocal(x, y float64) float64 {
	high, estimate := head(x+y), -1/(x+y)
	low, t := y-(high-x), head(estimate)
	return t + mul(estimate, 1+mul(t, high)+mul(t, low))
}

// asinRatio returns (asin(x) - x) / x, given the square of an x up to one half.
func asinRatio(z float64) float64 {
	p := z * quintic(z, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
		-4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05)
	return p / quartic(z, 1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
		-6.88283971605453293030e-01, 7.70381505559019352791e-02)
}

// Asin returns the inverse sine of x.
func Asin(x float64) float64 {
	a := math.Abs(x)
	switch {
	case a < 0x1p-27:
		return x
	case a < 0.5:
		return x + mul(x, asinRatio(x*x))
	}
	z := mul(1-a, 0.5)
	s, r := math.Sqrt(z), asinRatio(z)
	if magnitude(x) >= 0x3fef3333 { // 0.975
		return math.Copysign(math.Pi/2-(mul(2, s+mul(s, r))-halfPiTail), x)
	}
	high, low := splitRoot(z, s)
	return math.Copysign(math.Pi/4-(mul(2*s, r)-(halfPiTail-mul(2, low))-(math.Pi/4-mul(2, high))), x)
}

// splitRoot refines s, the rounded square root of z, into two parts.
func splitRoot(z, s float64) (high, low float64) {
	high = head(s)
	return high, (z - mul(high, high)) / (s + high)
}

// Acos returns the inverse cosine of x.
func Acos(x float64) float64 {
	switch {
	case x == 1:
		return 0
	case math.Abs(x) < 0.5:
		return math.Pi/2 - (x - (halfPiTail - mul(x, asinRatio(x*x))))
	}
	z := mul(1-math.Abs(x), 0.5)
	s, r := math.Sqrt(z), asinRatio(z)
	if x < 0 {
		return math.Pi - mul(2, s+(mul(r, s)-halfPiTail))
	}
	high, low := splitRoot(z, s)
	return 2 * (high + (mul(r, s) + low))
}

// Atan returns the inverse tangent of x.
func Atan(x float64) float64 {
	// The result is the angle high + low, whose tangent is 1/2, 1, 3/2 or infinity, plus the small atan(t).
	var high, low, t float64
	switch a := math.Abs(x); {
	case a < 0x1p-27:
		return x
	case a < 7.0/16:
		t = a
	case a < 11.0/16:
		high, low, t = 4.63647609000806093515e-01, 2.26987774529616870924e-17, (a+a-1)/(2+a)
	case a < 19.0/16:
		high, low, t = math.Pi/4, halfPiTail/2, (a-1)/(a+1)
	case a < 39.0/16:
		high, low, t = 9.82793723247329054082e-01, 1.39033110312309984516e-17, (a-1.5)/(1+mul(1.5, a))
	default:
		high, low, t = math.Pi/2, halfPiTail, -1/a
	}
	z := t * t
	w := z * z
	odd := mul(z, quintic(w, 3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
		6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02))
	even := mul(w, quartic(w, -1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
		-5.83357013379057348645e-02, -3.65315727442169155270e-02))
	return math.Copysign(high-(mul(t, odd+even)-low-t), x)
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	const piTail = 2 * halfPiTail
	if x == 0 || y == 0 || magnitude(x) >= notFinite || magnitude(y) >= notFinite {
		return math.Atan2(y, x)
	}
	if (magnitude(y)-magnitude(x))>>20 > 60 {
		return math.Copysign(math.Pi/2, y)
	}
	angle := Atan(math.Abs(y / x))
	if x < 0 {
		angle = math.Pi - (angle - piTail)
	}
	return math.Copysign(angle, y)
}
