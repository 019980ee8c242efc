package fundamental

import (
	"math"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
)

// globalEval is an indirect eval. The compiler turns a direct one into an operation of its own.
func globalEval(fn *jsrt.Function, _ int, _, code, _, _ jsrt.Value) jsrt.Value {
	if !code.IsString() {
		return code
	}
	r := fn.Realm()
	return r.RequireEvaluator().Eval(r, code.AsString(), nil, nil, "")
}

func globalIsFinite(fn *jsrt.Function, _ int, _, number, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(math.Abs(fn.Realm().ToNumber(number)) <= math.MaxFloat64)
}

func globalIsNaN(fn *jsrt.Function, _ int, _, number, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(math.IsNaN(fn.Realm().ToNumber(number)))
}

func globalParseFloat(fn *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
	if text.IsNumber() && text.Float() != 0 {
		return text
	}
	return jsrt.Number(jsnum.ParseFloat(fn.Realm().ToString(text).String()))
}

func globalParseInt(fn *jsrt.Function, _ int, _, text, radix, _ jsrt.Value) jsrt.Value {
	// Programs use parseInt to truncate. That is what it does to a number that prints without an exponent.
	isDecimal := radix.IsUndefined() || radix == jsrt.Int(10)
	if size := math.Abs(text.Float()); text.IsNumber() && isDecimal && size >= 1e-6 && size < 1<<53 {
		return jsrt.Number(math.Trunc(text.Float()))
	}
	r := fn.Realm()
	digits := r.ToString(text).String()
	return jsrt.Number(jsnum.ParseInt(digits, int(r.ToInt32(radix))))
}
