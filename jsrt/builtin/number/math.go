package number

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/number/fdlibm"
)

var mathFunctions = []jsrt.Method{
	{Name: "abs", Length: 1, Code: mathAbs},
	{Name: "acos", Length: 1, Code: mathAcos},
	{Name: "acosh", Length: 1, Code: mathAcosh},
	{Name: "asin", Length: 1, Code: mathAsin},
	{Name: "asinh", Length: 1, Code: mathAsinh},
	{Name: "atan", Length: 1, Code: mathAtan},
	{Name: "atanh", Length: 1, Code: mathAtanh},
	{Name: "atan2", Length: 2, Code: mathAtan2},
	{Name: "cbrt", Length: 1, Code: mathCbrt},
	{Name: "ceil", Length: 1, Code: mathCeil},
	{Name: "clz32", Length: 1, Code: mathClz32},
	{Name: "cos", Length: 1, Code: mathCos},
	{Name: "cosh", Length: 1, Code: mathCosh},
	{Name: "exp", Length: 1, Code: mathExp},
	{Name: "expm1", Length: 1, Code: mathExpm1},
	{Name: "floor", Length: 1, Code: mathFloor},
	{Name: "fround", Length: 1, Code: mathFround},
	{Name: "f16round", Length: 1, Code: mathF16round},
	{Name: "hypot", Length: 2, Code: mathHypot},
	{Name: "imul", Length: 2, Code: mathImul},
	{Name: "log", Length: 1, Code: mathLog},
	{Name: "log1p", Length: 1, Code: mathLog1p},
	{Name: "log10", Length: 1, Code: mathLog10},
	{Name: "log2", Length: 1, Code: mathLog2},
	{Name: "max", Length: 2, Code: mathMax},
	{Name: "min", Length: 2, Code: mathMin},
	{Name: "pow", Length: 2, Code: mathPow},
	{Name: "random", Code: mathRandom},
	{Name: "round", Length: 1, Code: mathRound},
	{Name: "sign", Length: 1, Code: mathSign},
	{Name: "sin", Length: 1, Code: mathSin},
	{Name: "sinh", Length: 1, Code: mathSinh},
	{Name: "sqrt", Length: 1, Code: mathSqrt},
	{Name: "sumPrecise", Length: 1, Code: mathSumPrecise},
	{Name: "tan", Length: 1, Code: mathTan},
	{Name: "tanh", Length: 1, Code: mathTanh},
	{Name: "trunc", Length: 1, Code: mathTrunc},
}

func populateMath(r *jsrt.Realm, o *jsrt.Object) {
	defineConstant(r, o, "E", math.E)
	defineConstant(r, o, "LN10", math.Ln10)
	defineConstant(r, o, "LN2", math.Ln2)
	defineConstant(r, o, "LOG10E", math.Log10E)
	defineConstant(r, o, "LOG2E", math.Log2E)
	defineConstant(r, o, "PI", math.Pi)
	defineConstant(r, o, "SQRT1_2", math.Sqrt2/2)
	defineConstant(r, o, "SQRT2", math.Sqrt2)
}

func mathAbs(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(math.Abs(fn.Realm().ToNumber(x)))
}

func mathAcos(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Acos(fn.Realm().ToNumber(x)))
}

func mathAcosh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Acosh(fn.Realm().ToNumber(x)))
}

func mathAsin(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Asin(fn.Realm().ToNumber(x)))
}

func mathAsinh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Asinh(fn.Realm().ToNumber(x)))
}

func mathAtan(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Atan(fn.Realm().ToNumber(x)))
}

func mathAtanh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Atanh(fn.Realm().ToNumber(x)))
}

func mathAtan2(fn *jsrt.Function, _ int, _, y, x, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Number(fdlibm.Atan2(r.ToNumber(y), r.ToNumber(x)))
}

func mathCbrt(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Cbrt(fn.Realm().ToNumber(x)))
}

func mathCeil(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(math.Ceil(fn.Realm().ToNumber(x)))
}

func mathClz32(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(bits.LeadingZeros32(fn.Realm().ToUint32(x)))
}

func mathCos(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Cos(fn.Realm().ToNumber(x)))
}

func mathCosh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Cosh(fn.Realm().ToNumber(x)))
}

func mathExp(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Exp(fn.Realm().ToNumber(x)))
}

func mathExpm1(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Expm1(fn.Realm().ToNumber(x)))
}

func mathFloor(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(math.Floor(fn.Realm().ToNumber(x)))
}

func mathFround(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(float64(float32(fn.Realm().ToNumber(x))))
}

func mathF16round(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(jsnum.RoundFloat16(fn.Realm().ToNumber(x)))
}

func mathHypot(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	var buffer [8]jsrt.Value
	sides, longest := numberArguments(fn.Realm(), buffer[:0], argc, a, b, c), 0.0
	for _, side := range sides {
		if math.IsInf(side.Float(), 0) {
			return jsrt.Number(jsrt.Infinity())
		}
		longest = max(longest, math.Abs(side.Float()))
	}
	if longest == 0 {
		return jsrt.Int(0)
	}
	// As in V8, scaling prevents overflow, and the sum is compensated.
	var sum, excess float64
	for _, side := range sides {
		scaled := side.Float() / longest
		term := float64(scaled*scaled) - excess
		sum, excess = sum+term, (sum+term)-sum-term
	}
	return jsrt.Number(math.Sqrt(sum) * longest)
}

// numberArguments appends the arguments of the current call to list, converted to numbers.
func numberArguments(r *jsrt.Realm, list []jsrt.Value, argc int, a, b, c jsrt.Value) []jsrt.Value {
	list = r.Arguments(list, argc, a, b, c)
	for i, v := range list {
		list[i] = jsrt.Number(r.ToNumber(v))
	}
	return list
}

func mathImul(fn *jsrt.Function, _ int, _, x, y, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Int(int(r.ToInt32(x) * r.ToInt32(y)))
}

func mathLog(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Log(fn.Realm().ToNumber(x)))
}

func mathLog1p(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Log1p(fn.Realm().ToNumber(x)))
}

func mathLog10(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Log10(fn.Realm().ToNumber(x)))
}

func mathLog2(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Log2(fn.Realm().ToNumber(x)))
}

func mathMax(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	if argc == 2 && a.IsNumber() && b.IsNumber() {
		return jsrt.Number(max(a.Float(), b.Float()))
	}
	var buffer [8]jsrt.Value
	result := -jsrt.Infinity()
	for _, x := range numberArguments(fn.Realm(), buffer[:0], argc, a, b, c) {
		result = max(result, x.Float())
	}
	return jsrt.Number(result)
}

func mathMin(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	if argc == 2 && a.IsNumber() && b.IsNumber() {
		return jsrt.Number(min(a.Float(), b.Float()))
	}
	var buffer [8]jsrt.Value
	result := jsrt.Infinity()
	for _, x := range numberArguments(fn.Realm(), buffer[:0], argc, a, b, c) {
		result = min(result, x.Float())
	}
	return jsrt.Number(result)
}

func mathPow(fn *jsrt.Function, _ int, _, x, y, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Number(jsnum.Pow(r.ToNumber(x), r.ToNumber(y)))
}

func mathRandom(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	generator := jsrt.State(fn.Realm(), jsrt.MathObject, newGenerator)
	return jsrt.Number(float64(int64(generator.Uint64()>>11)) * 0x1p-53)
}

func newGenerator(*jsrt.Realm) *rand.PCG {
	return rand.NewPCG(rand.Uint64(), rand.Uint64())
}

func mathRound(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(jsnum.Round(fn.Realm().ToNumber(x)))
}

func mathSign(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	f := fn.Realm().ToNumber(x)
	if f < 0 || f > 0 {
		f = math.Copysign(1, f)
	}
	return jsrt.Number(f)
}

func mathSin(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Sin(fn.Realm().ToNumber(x)))
}

func mathSinh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Sinh(fn.Realm().ToNumber(x)))
}

func mathSqrt(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(math.Sqrt(fn.Realm().ToNumber(x)))
}

func mathSumPrecise(fn *jsrt.Function, _ int, _, items, _, _ jsrt.Value) jsrt.Value {
	// This many bits hold any sum of 2**53 numbers exactly.
	const precision = 1074 + 1024 + 53
	r := fn.Realm()
	finite, term := big.NewFloat(jsrt.NegativeZero()).SetPrec(precision), new(big.Float)
	nonFinite := 0.0
	for item := range r.Each(items) {
		switch {
		case !item.IsNumber():
			panic(r.TypeError("Iterator value %s is not a number", jsrt.Describe(item)))
		case isFinite(item.Float()):
			finite.Add(finite, term.SetFloat64(item.Float()))
		default:
			nonFinite += item.Float()
		}
	}
	if nonFinite != 0 {
		return jsrt.Number(nonFinite)
	}
	sum, _ := finite.Float64()
	return jsrt.Number(sum)
}

func mathTan(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Tan(fn.Realm().ToNumber(x)))
}

func mathTanh(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(fdlibm.Tanh(fn.Realm().ToNumber(x)))
}

func mathTrunc(fn *jsrt.Function, _ int, _, x, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(math.Trunc(fn.Realm().ToNumber(x)))
}
