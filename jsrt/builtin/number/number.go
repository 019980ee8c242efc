package number

import (
	"math"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
)

var numberFunctions = []jsrt.Method{
	{Name: "isFinite", Length: 1, Code: numberIsFinite},
	{Name: "isInteger", Length: 1, Code: numberIsInteger},
	{Name: "isNaN", Length: 1, Code: numberIsNaN},
	{Name: "isSafeInteger", Length: 1, Code: numberIsSafeInteger},
}

var numberMethods = []jsrt.Method{
	{Name: "toExponential", Length: 1, Code: numberToExponential},
	{Name: "toFixed", Length: 1, Code: numberToFixed},
	{Name: "toLocaleString", Code: numberToLocaleString},
	{Name: "toPrecision", Length: 1, Code: numberToPrecision},
	{Name: "toString", Length: 1, Code: numberToString},
	{Name: "valueOf", Code: numberValueOf},
}

const (
	maxSafeInteger = 1<<53 - 1
	maxDigits      = 100
)

func callNumber(fn *jsrt.Function, argc int, _, value, _, _ jsrt.Value) jsrt.Value {
	if argc == 0 {
		return jsrt.Int(0)
	}
	if value = fn.Realm().ToNumeric(value); value.IsBigInt() {
		f, _ := value.AsBigInt().Float64()
		return jsrt.Number(f)
	}
	return value
}

func constructNumber(fn *jsrt.Function, argc int, newTarget, value, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.NewWrapper(callNumber(fn, argc, newTarget, value, b, c), r.PrototypeFromConstructor(newTarget, jsrt.NumberPrototype)).Value()
}

func populateNumberConstructor(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, jsrt.NewKey("parseFloat"), r.Intrinsic(jsrt.ParseFloat).Value(), jsrt.NonEnumerable)
	o.Define(r, jsrt.NewKey("parseInt"), r.Intrinsic(jsrt.ParseInt).Value(), jsrt.NonEnumerable)
	defineConstant(r, o, "MAX_VALUE", math.MaxFloat64)
	defineConstant(r, o, "MIN_VALUE", math.SmallestNonzeroFloat64)
	defineConstant(r, o, "NaN", jsrt.NaN())
	defineConstant(r, o, "NEGATIVE_INFINITY", -jsrt.Infinity())
	defineConstant(r, o, "POSITIVE_INFINITY", jsrt.Infinity())
	defineConstant(r, o, "MAX_SAFE_INTEGER", maxSafeInteger)
	defineConstant(r, o, "MIN_SAFE_INTEGER", -maxSafeInteger)
	defineConstant(r, o, "EPSILON", 0x1p-52)
}

func isFinite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }

func isInteger(f float64) bool { return f-math.Trunc(f) == 0 }

func numberIsFinite(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsNumber() && isFinite(v.Float()))
}

func numberIsInteger(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsNumber() && isInteger(v.Float()))
}

func numberIsNaN(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsNumber() && math.IsNaN(v.Float()))
}

func numberIsSafeInteger(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(v.IsNumber() && isInteger(v.Float()) && math.Abs(v.Float()) <= maxSafeInteger)
}

func createNumberPrototype(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
	return r.NewWrapper(jsrt.Int(0), proto)
}

func thisNumber(r *jsrt.Realm, this jsrt.Value, method string) float64 {
	return r.ThisPrimitive(this, jsrt.KindNumber, method).Float()
}

// toDigits converts a count of digits. It returns -1 for any that is out of range.
func toDigits(r *jsrt.Realm, v jsrt.Value) int {
	if digits := r.ToClampedInt(v, -1, maxDigits+1); digits <= maxDigits {
		return digits
	}
	return -1
}

func numberToExponential(fn *jsrt.Function, _ int, this, fractionDigits, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	x, digits := thisNumber(r, this, "Number.prototype.toExponential"), toDigits(r, fractionDigits)
	switch {
	case !isFinite(x):
		return jsrt.NumberString(x).Value()
	case fractionDigits.IsUndefined():
		digits = -1
	case digits < 0:
		panic(r.RangeError("toExponential() argument must be between 0 and 100"))
	}
	return jsrt.Str(jsnum.ToExponential(x, digits))
}

func numberToFixed(fn *jsrt.Function, _ int, this, fractionDigits, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	x, digits := thisNumber(r, this, "Number.prototype.toFixed"), toDigits(r, fractionDigits)
	if digits < 0 {
		panic(r.RangeError("toFixed() digits argument must be between 0 and 100"))
	}
	return jsrt.Str(jsnum.ToFixed(x, digits))
}

func numberToLocaleString(fn *jsrt.Function, _ int, this, locales, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return toLocaleString(r, r.ThisPrimitive(this, jsrt.KindNumber, "Number.prototype.toLocaleString"), locales, options)
}

func numberToPrecision(fn *jsrt.Function, _ int, this, precision, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	x, digits := thisNumber(r, this, "Number.prototype.toPrecision"), toDigits(r, precision)
	if precision.IsUndefined() || !isFinite(x) {
		return jsrt.NumberString(x).Value()
	}
	if digits < 1 {
		panic(r.RangeError("toPrecision() argument must be between 1 and 100"))
	}
	return jsrt.Str(jsnum.ToPrecision(x, digits))
}

func numberToString(fn *jsrt.Function, _ int, this, radix, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	x, base := thisNumber(r, this, "Number.prototype.toString"), toRadix(r, radix)
	if base == 10 {
		return jsrt.NumberString(x).Value()
	}
	return jsrt.Str(jsnum.FormatRadix(x, base))
}

func toRadix(r *jsrt.Realm, radix jsrt.Value) int {
	if radix.IsUndefined() {
		return 10
	}
	base := r.ToClampedInt(radix, 1, 37)
	if base < 2 || base > 36 {
		panic(r.RangeError("toString() radix argument must be between 2 and 36"))
	}
	return base
}

func numberValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ThisPrimitive(this, jsrt.KindNumber, "Number.prototype.valueOf")
}
