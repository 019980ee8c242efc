package number

import (
	"math"
	"math/big"

	"github.com/jsc-go/jsc/jsrt"
)

var bigIntFunctions = []jsrt.Method{
	{Name: "asIntN", Length: 2, Code: bigIntAsIntN},
	{Name: "asUintN", Length: 2, Code: bigIntAsUintN},
}

var bigIntMethods = []jsrt.Method{
	{Name: "toLocaleString", Code: bigIntToLocaleString},
	{Name: "toString", Code: bigIntToString},
	{Name: "valueOf", Code: bigIntValueOf},
}

func callBigInt(fn *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	switch value = r.ToPrimitive(value, jsrt.HintNumber); {
	case !value.IsNumber():
		return r.ToBigInt(value)
	case !isInteger(value.Float()):
		panic(r.RangeError("The number %s cannot be converted to a BigInt because it is not an integer", jsrt.Describe(value)))
	case math.Abs(value.Float()) < 1<<63:
		return jsrt.BigIntFromInt(int64(value.Float()))
	}
	n, _ := big.NewFloat(value.Float()).Int(nil)
	return jsrt.BigInt(n)
}

// constructBigInt exists because a class may extend BigInt.
func constructBigInt(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(fn.Realm().TypeError("BigInt is not a constructor"))
}

func bigIntAsIntN(fn *jsrt.Function, _ int, _, bits, value, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	width, v := toWidth(r, bits), r.ToBigInt(value)
	switch {
	case v.AsBigInt().BitLen() < width:
		return v
	case width == 0:
		return jsrt.BigIntFromInt(0)
	case width <= 64:
		return jsrt.BigIntFromInt(int64(r.ToBigUint64(v)<<(64-width)) >> (64 - width))
	}
	low := lowBits(v.AsBigInt(), width)
	if low.BitLen() == width {
		low.Sub(low, powerOfTwo(width))
	}
	return jsrt.BigInt(low)
}

func bigIntAsUintN(fn *jsrt.Function, _ int, _, bits, value, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	width, v := toWidth(r, bits), r.ToBigInt(value)
	switch n := v.AsBigInt(); {
	case n.Sign() >= 0 && n.BitLen() <= width:
		return v
	case width <= 64:
		return jsrt.BigIntFromUint(r.ToBigUint64(v) & (1<<width - 1))
	case width > jsrt.MaxBigIntBits:
		panic(r.RangeError("Maximum BigInt size exceeded"))
	}
	return jsrt.BigInt(lowBits(v.AsBigInt(), width))
}

func toWidth(r *jsrt.Realm, bits jsrt.Value) int {
	width, ok := r.ToIndex(bits)
	if !ok {
		panic(r.RangeError("Invalid value: not (convertible to) a safe integer"))
	}
	return width
}

// lowBits returns n modulo 2**width.
func lowBits(n *big.Int, width int) *big.Int {
	mask := powerOfTwo(width)
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

func bigIntToLocaleString(fn *jsrt.Function, _ int, this, locales, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return toLocaleString(r, r.ThisPrimitive(this, jsrt.KindBigInt, "BigInt.prototype.toLocaleString"), locales, options)
}

func bigIntToString(fn *jsrt.Function, _ int, this, radix, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	digits := r.ThisPrimitive(this, jsrt.KindBigInt, "BigInt.prototype.toString").AsBigInt().Append(nil, toRadix(r, radix))
	r.CheckStringLength(len(digits))
	return jsrt.FromLatin1(digits).Value()
}

func bigIntValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ThisPrimitive(this, jsrt.KindBigInt, "BigInt.prototype.valueOf")
}
