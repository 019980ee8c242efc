package jsnum

import "math"

//go:generate go run ./gen

// Node takes pow from the C library. To round as it does, Pow follows the method of glibc and musl (Szabolcs Nagy, Arm), with its
// table layout and polynomial coefficients: a logarithm of about 68 bits, then an exponential, in all within 0.52 ulp.
// Every product is either fused or converted explicitly, so that all platforms agree.

const (
	powTableBits = 7
	powTableSize = 1 << powTableBits

	// logTableStart is the bit pattern of the start of the octave that logTable covers, about sqrt(1/2).
	logTableStart = 0x3fe6955500000000
)

// logEntry describes a point c near the middle of one interval of the octave.
type logEntry struct {
	inverse   float64 // 1/c, of so few bits that z/c - 1 is exact
	log, tail float64 // log(c) to 43 fraction bits, and the rest
}

// expEntry gives 2**(i/powTableSize) as power * (1 + tail).
type expEntry struct {
	power, tail float64
}

// Pow is Number::exponentiate, the ** operator.
func Pow(base, exponent float64) float64 {
	switch {
	case exponent == 2:
		return base * base
	case math.IsNaN(exponent), math.IsInf(exponent, 0) && math.Abs(base) == 1:
		return math.NaN()
	case base == 0 || !isFinite(base) || !isFinite(exponent):
		return math.Pow(base, exponent)
	case exponent == 0.5:
		return math.Sqrt(base)
	case base > 0:
		return positivePow(base, exponent)
	case exponent != math.Trunc(exponent):
		return math.NaN()
	case ToInt32(exponent)&1 == 1:
		return -positivePow(-base, exponent)
	}
	return positivePow(-base, exponent)
}

func positivePow(base, exponent float64) float64 {
	logHigh, logLow := extendedLog(base)
	high := float64(exponent * logHigh)
	switch {
	case high >= 1024:
		return math.Inf(1)
	case high <= -1024:
		return 0
	}
	return extendedExp(high, math.FMA(exponent, logLow, math.FMA(exponent, logHigh, -high)))
}

// extendedLog returns log(x) as an unevaluated sum.
func extendedLog(x float64) (high, low float64) {
	const (
		ln2High = 0x1.62e42fefa3800p-1
		ln2Low  = 0x1.ef35793c76730p-45

		// log(1+r) = r - r*r/2 + c3*r**3 + ... + c8*r**8, scaled for evaluation in powers of -r*r/2.
		c3 = 0x1.555555555556p-2 * -2
		c4 = -0x1.0000000000006p-2 * -2
		c5 = 0x1.999999959554ep-3 * 4
		c6 = -0x1.555555529a47ap-3 * 4
		c7 = 0x1.2495b9b4845e9p-3 * -8
		c8 = -0x1.0002b8b263fc3p-3 * -8
	)
	b := int64(math.Float64bits(x))
	if b < hiddenBit {
		b = int64(math.Float64bits(x*hiddenBit)) - fractionBits<<fractionBits
	}
	// x = 2**k * c * (1+r)
	offset := b - logTableStart
	k := float64(offset >> fractionBits)
	entry := &logTable[offset>>(fractionBits-powTableBits)&(powTableSize-1)]
	r := math.FMA(math.Float64frombits(uint64(b-offset&^fractionMask)), entry.inverse, -1)

	constant := math.FMA(k, ln2High, entry.log)
	linear := constant + r
	half := float64(-0.5 * r)
	square := float64(r * half)
	sum := linear + square
	lost := math.FMA(k, ln2Low, entry.tail) + (constant - linear + r) + math.FMA(half, r, -square) + (linear - sum + square)
	series := math.FMA(square, math.FMA(square, math.FMA(r, c8, c7), math.FMA(r, c6, c5)), math.FMA(r, c4, c3))
	rest := math.FMA(r*square, series, lost)
	high = sum + rest
	return high, sum - high + rest
}

// extendedExp returns exp(high + low), for |high| < 1024.
func extendedExp(high, low float64) float64 {
	const (
		stepsPerUnit = 0x1.71547652b82fep0 * powTableSize
		stepHigh     = 0x1.62e42fefa0000p-8 // log(2) / powTableSize
		stepLow      = 0x1.cf79abc9e3b3ap-47
		rounder      = 0x1.8p52

		// exp(r) = 1 + r + c2*r**2 + ... + c5*r**5
		c2 = 0x1.ffffffffffdbdp-2
		c3 = 0x1.555555555543cp-3
		c4 = 0x1.55555cf172b91p-5
		c5 = 0x1.1111167a4d017p-7
	)
	// The result is 2**(steps/powTableSize) * exp(r) = 2**k * entry.power * (1 + excess).
	steps := math.FMA(high, stepsPerUnit, rounder) - rounder
	r := math.FMA(steps, -stepLow, math.FMA(steps, -stepHigh, high)) + low
	k := int(steps) >> powTableBits
	entry := &expTable[int(steps)&(powTableSize-1)]
	square := float64(r * r)
	excess := math.FMA(square*square, math.FMA(r, c5, c4), math.FMA(square, math.FMA(r, c3, c2), entry.tail+r))
	switch {
	case high >= 512:
		return math.Ldexp(math.FMA(entry.power, excess, entry.power), k)
	case high <= -512:
		return tinyProduct(entry.power*powerOfTwo(k+1022), excess)
	}
	scale := entry.power * powerOfTwo(k)
	return math.FMA(scale, excess, scale)
}

// tinyProduct returns scale * (1 + excess) * 2**-1022 without rounding a subnormal result twice.
func tinyProduct(scale, excess float64) float64 {
	scale = float64(scale)
	product := float64(scale * excess)
	y := scale + product
	if y < 1 {
		// Next to 1, numbers are spaced as the subnormals will be.
		shifted := 1 + y
		y = shifted + (1 - shifted + y + (scale - y + product)) - 1
	}
	return y * 0x1p-1022
}
