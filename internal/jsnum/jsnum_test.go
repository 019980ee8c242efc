package jsnum

import (
	"flag"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The expected values are Node's.

func same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
}

func TestFormatting(t *testing.T) {
	negativeZero := math.Copysign(0, -1)
	for i, test := range []struct{ got, want string }{
		{Format(negativeZero), "0"},
		{Format(-42), "-42"},
		{Format(0.30000000000000004), "0.30000000000000004"},
		{Format(1 << 63), "9223372036854776000"},
		{Format(1e21), "1e+21"},
		{Format(0.000001), "0.000001"},
		{Format(1.5e-7), "1.5e-7"},
		{Format(5e-324), "5e-324"},
		{Format(math.Inf(-1)), "-Infinity"},
		{string(Append([]byte("x="), math.NaN())), "x=NaN"},
		{FormatRadix(-255.5, 16), "-ff.8"},
		{FormatRadix(0.1, 3), "0.0022002200220022002200220022002201"},
		{FormatRadix(1e21, 36), "5v1j4f4ds7c000"},
		{FormatRadix(1<<60, 2), "1" + strings.Repeat("0", 60)},
		{ToFixed(0.5, 0), "1"},
		{ToFixed(-2.5, 0), "-3"},
		{ToFixed(0.125, 2), "0.13"},
		{ToFixed(1.005, 2), "1.00"},
		{ToFixed(negativeZero, 1), "0.0"},
		{ToFixed(-0.001, 1), "-0.0"},
		{ToFixed(1e21, 2), "1e+21"},
		{ToExponential(25, 0), "3e+1"},
		{ToExponential(22, 0), "2e+1"},
		{ToExponential(0, 2), "0.00e+0"},
		{ToExponential(123456, -1), "1.23456e+5"},
		{ToPrecision(1250, 2), "1.3e+3"},
		{ToPrecision(99.99, 3), "100"},
		{ToPrecision(0.000001, 2), "0.0000010"},
		{ToPrecision(1e-7, 2), "1.0e-7"},
		{ToPrecision(0, 3), "0.00"},
	} {
		if test.got != test.want {
			t.Errorf("row %d: got %s, want %s", i, test.got, test.want)
		}
	}
}

func TestValues(t *testing.T) {
	nan, inf, negativeZero := math.NaN(), math.Inf(1), math.Copysign(0, -1)
	for i, test := range []struct{ got, want float64 }{
		{Parse(" \ufeff\n"), 0},
		{Parse("\u00a0-.5e1\u2028"), -5},
		{Parse("-0"), negativeZero},
		{Parse("5."), 5},
		{Parse("0b101"), 5},
		{Parse("0x20000000000001000000001"), 0x20000000000002000000000},
		{Parse("1e400"), inf},
		{Parse("-Infinity"), -inf},
		{Parse("inf"), nan},
		{Parse("-0x1"), nan},
		{Parse("1_0"), nan},
		{Parse("1e"), nan},
		{Parse("\u00851"), nan},
		{ParseFloat(" 1.5e+px"), 1.5},
		{ParseFloat("0x10"), 0},
		{ParseFloat("."), nan},
		{ParseInt("-0xFFg", 0), -255},
		{ParseInt("-0", 10), negativeZero},
		{ParseInt("9007199254740993", 10), 9007199254740992},
		{ParseInt("zz", 36), 1295},
		{ParseInt("0x", 16), nan},
		{ParseInt("1", 37), nan},
		{Mod(-4, 2), negativeZero},
		{Mod(5.5, -2), 1.5},
		{Mod(1, 0), nan},
		{Mod(inf, inf), nan},
		{Mod(3, inf), 3},
		{Pow(10, 308), 1e308},
		{Pow(10, -5), 0.00001},
		{Pow(1.1, 1000), 2.4699329180060256e+41},
		{Pow(0.49999999999999994, -5), 32.000000000000014},
		{Pow(2, -1074), 5e-324},
		{Pow(2, 1024), inf},
		{Pow(-3, 33), -5559060566555523},
		{Pow(-8, 1.0/3), nan},
		{Pow(1, inf), nan},
		{Pow(1, nan), nan},
		{Pow(nan, 0), 1},
		{Pow(-inf, 0.5), inf},
		{Pow(negativeZero, -1), -inf},
		{Round(0.49999999999999994), 0},
		{Round(-0.5), negativeZero},
		{Round(2.5), 3},
		{Round(-2.5), -2},
		{Round(1<<52 + 1), 1<<52 + 1},
		{RoundFloat16(1.337), 1.3369140625},
		{RoundFloat16(65519), 65504},
		{RoundFloat16(65520), inf},
		{RoundFloat16(-0x1p-25), negativeZero},
		{RoundFloat16(1 + 0x1p-11 + 0x1p-50), 1 + 0x1p-10},
		{float64(ToInt32(nan)), 0},
		{float64(ToInt32(-inf)), 0},
		{float64(ToInt32(1 << 31)), -1 << 31},
		{float64(ToInt32(-(1<<63 + 1<<11))), -1 << 11},
	} {
		if !same(test.got, test.want) {
			t.Errorf("row %d: got %v, want %v", i, test.got, test.want)
		}
	}
}

func TestFloat16RoundTrip(t *testing.T) {
	for b := range 1 << 16 {
		if f := FromFloat16(uint16(b)); !math.IsNaN(f) && ToFloat16(f) != uint16(b) {
			t.Fatalf("%#x became %v, then %#x", b, f, ToFloat16(f))
		}
	}
}

func TestAgainstExactArithmetic(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	number := rapid.Custom(func(t *rapid.T) float64 {
		return math.Ldexp(float64(rapid.Int64().Draw(t, "mantissa")), rapid.IntRange(-70, 40).Draw(t, "exponent"))
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			a, b := number.Draw(t, "a"), number.Draw(t, "b")
			if got := Parse(Format(a)); got != a {
				t.Fatalf("Parse(Format(%v)) = %v", a, got)
			}
			if got, want := Mod(a, b), math.Mod(a, b); !same(got, want) {
				t.Fatalf("Mod(%v, %v) = %v, want %v", a, b, got, want)
			}
			integer, _ := big.NewFloat(a).Int(nil)
			if got, want := ToInt32(a), int32(integer.And(integer, big.NewInt(math.MaxUint32)).Int64()); got != want {
				t.Fatalf("ToInt32(%v) = %v, want %v", a, got, want)
			}
			// FloatString rounds halves away from zero.
			digits := rapid.IntRange(0, 70).Draw(t, "digits")
			if abs := math.Abs(a); abs < maxPositional && ToFixed(abs, digits) != new(big.Rat).SetFloat64(abs).FloatString(digits) {
				t.Fatalf("ToFixed(%v, %d) = %s", abs, digits, ToFixed(abs, digits))
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"-1.5e3", "0x1f", " Infinity", "1e", "."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		whole, prefix := Parse(s), ParseFloat(s)
		if !math.IsNaN(whole) && !strings.ContainsAny(s, "xXoObB") && strings.ContainsAny(s, "0123456789I") && !same(whole, prefix) {
			t.Errorf("Parse(%q) = %v, but ParseFloat gives %v", s, whole, prefix)
		}
		if n := ParseInt(s, 0); !math.IsNaN(n) && n != math.Trunc(n) {
			t.Errorf("ParseInt(%q) = %v", s, n)
		}
	})
}
