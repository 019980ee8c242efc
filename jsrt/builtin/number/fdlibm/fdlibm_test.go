package fdlibm

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The exact bits are compared with Node's in tests/testdata/builtin/number.js.

func TestCloseToTheStandardLibrary(t *testing.T) {
	functions := []struct {
		name      string
		got, want func(float64) float64
		limit     float64
	}{
		{"Acos", Acos, math.Acos, 1}, {"Acosh", Acosh, math.Acosh, 1e300}, {"Asin", Asin, math.Asin, 1},
		{"Asinh", Asinh, math.Asinh, 1e300}, {"Atan", Atan, math.Atan, 1e300}, {"Atanh", Atanh, math.Atanh, 1},
		{"Cbrt", Cbrt, math.Cbrt, 1e300}, {"Cos", Cos, math.Cos, 1e300}, {"Cosh", Cosh, math.Cosh, 700},
		{"Exp", Exp, math.Exp, 700}, {"Expm1", Expm1, math.Expm1, 700}, {"Log", Log, math.Log, 1e300},
		{"Log10", Log10, math.Log10, 1e300}, {"Log1p", Log1p, math.Log1p, 1e300}, {"Log2", Log2, math.Log2, 1e300},
		{"Sin", Sin, math.Sin, 1e300}, {"Sinh", Sinh, math.Sinh, 700}, {"Tan", Tan, math.Tan, 1e300}, {"Tanh", Tanh, math.Tanh, 700},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range functions {
		for range 5000 {
			x := (2*random.Float64() - 1) * math.Pow(f.limit, math.Pow(random.Float64(), 4))
			got, want := f.got(x), f.want(x)
			if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-10*math.Abs(want) {
				t.Fatalf("%s(%v) = %v, want about %v", f.name, x, got, want)
			}
		}
	}
}

func TestReductionSurvivesTheWorstCancellation(t *testing.T) {
	// No number is closer to a multiple of pi/2.
	if got, want := Cos(6381956970095103*0x1p797), -4.687165924254628e-19; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
