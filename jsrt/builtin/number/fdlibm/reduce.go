package fdlibm

import "math"

const quarterPiMagnitude = 0x3fe921fb

// reduceByHalfPi returns a quadrant, and high + low within pi/4 of zero, such that x is quadrant*pi/2 + high + low
// modulo a full turn.
func reduceByHalfPi(x float64) (quadrant int, high, low float64) {
	switch m := magnitude(x); {
	case m >= notFinite:
		return 0, math.NaN(), 0
	case m > 0x413921fb: // 2**19 * pi
		quadrant, high, low = reduceHuge(math.Abs(x))
	default:
		quadrant, high, low = reduceModerate(math.Abs(x))
	}
	if x < 0 {
		return -quadrant, -high, -low
	}
	return quadrant, high, low
}

// reduceModerate subtracts a multiple of pi/2 in pieces of 33 bits, taking more of them as more bits cancel.
func reduceModerate(x float64) (quadrant int, high, low float64) {
	m := magnitude(x)
	if quadrant = 1; m >= 0x4002d97c { // 3 pi / 4
		quadrant = int(mul(x, 2/math.Pi) + 0.5)
	}
	n := float64(quadrant)
	rest, tail := x-mul(n, 1.57079632673412561417e+00), mul(n, 6.07710050650619224932e-11)
	refine := func(piece, pieceTail float64) {
		before, step := rest, mul(n, piece)
		rest -= step
		tail = mul(n, pieceTail) - (before - rest - step)
	}
	cancelledBits := func() int { return m>>20 - magnitude(rest-tail)>>20 }
	if (quadrant >= 32 || m == magnitude(n*(math.Pi/2))) && cancelledBits() > 16 {
		refine(6.07710050630396597660e-11, 2.02226624879595063154e-21)
		if quadrant > 1 && cancelledBits() > 49 {
			refine(2.02226624871116645580e-21, 8.47842766036889956997e-32)
		}
	}
	high = rest - tail
	return quadrant, high, rest - high - tail
}

const (
	limbBits = 24
	limbMask = 1<<limbBits - 1
	// precision is the number of significant limbs that a reduction works with.
	precision = 5
)

// twoOverPi is the fraction of 2/pi, a limb at a time.
var twoOverPi = [...]int64{
	0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
	0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
	0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
	0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
	0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3, 0x91615e,
}

// halfPiLimbs add up to pi/2.
var halfPiLimbs = [precision]float64{
	1.57079625129699707031e+00, 7.54978941586159635335e-08, 5.39030252995776476554e-15,
	3.28200341580791294123e-22, 1.27065575308067607349e-29,
}

// reduceHuge is Payne and Hanek's method: it multiplies x by only those limbs of 2/pi that reach the quadrant and below.
func reduceHuge(x float64) (quadrant int, high, low float64) {
	var buffer [16]int64
	limbs, first := buffer[:0], 0
	var scale int
	for len(limbs) < first+precision {
		limbs = buffer[:max(first, 1)+precision]
		quadrant, scale = quarterTurns(limbs, x)
		for first = 0; first < len(limbs) && limbs[first] == 0; {
			first++
		}
	}
	// The product with pi/2 is summed from its smallest column up.
	var columns [len(buffer)]float64
	for i := len(limbs) - 1; i >= first; i-- {
		for j, piece := range halfPiLimbs[:min(precision, i-first+1)] {
			columns[i] += mul(piece, float64(limbs[i-j])*powerOfTwo(scale-limbBits*(i-j)))
		}
		high += columns[i]
	}
	low = -high
	for _, column := range columns[first:len(limbs)] {
		low += column
	}
	return quadrant, high, low
}

// quarterTurns splits x / (pi/2) into the nearest integer, modulo 4, and a remainder. It puts that in limbs,
// which all get its sign, and of which the first counts units of 2**scale.
func quarterTurns(limbs []int64, x float64) (quadrant, scale int) {
	significand := int64(math.Float64bits(x)&(1<<52-1) | 1<<52)
	pieces := [...]int64{significand >> 29, significand >> 5 & limbMask, significand << 19 & limbMask}
	exponent := magnitude(x)>>20 - 1023 - (limbBits - 1)
	skipped := max((exponent-3)/limbBits, 0)
	scale = exponent - limbBits*skipped

	clear(limbs)
	for i := len(limbs) - 1; i > 0; i-- {
		for j, piece := range pieces[:min(len(pieces), skipped+i)] {
			limbs[i] += piece * twoOverPi[skipped+i-1-j]
		}
		limbs[i-1], limbs[i] = limbs[i]>>limbBits, limbs[i]&limbMask
	}
	bit := func(weight int) int {
		i := max(scale-weight+limbBits-1, 0) / limbBits
		return int(limbs[i] >> (weight - scale + limbBits*i) & 1)
	}
	roundsUp := bit(-1)
	quadrant = 2*bit(1) + bit(0) + roundsUp

	// Negating in two's complement, before dropping the whole part, gives the distance to the next integer.
	sign, borrow := int64(1-2*roundsUp), int64(0)
	for i := len(limbs) - 1; i >= 0; i-- {
		limb := sign*limbs[i] + borrow
		fractionBits := max(0, min(limbBits*i-scale, limbBits))
		limbs[i], borrow = sign*(limb&(1<<fractionBits-1)), limb>>limbBits
	}
	return quadrant, scale
}
