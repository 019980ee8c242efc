package literal

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersKeepEveryBit(t *testing.T) {
	edges := []float64{0, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1), 1<<31 - 1, 1 << 31, -1 << 31, 1 << 53, 0.5}
	integer := rapid.Map(rapid.Int32(), func(n int32) float64 { return float64(n) })
	rapid.Check(t, func(t *rapid.T) {
		numbers := rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(edges), integer, rapid.Float64())).Draw(t, "numbers")
		var w Writer
		w.Counted(Array, len(numbers))
		for _, n := range numbers {
			w.Number(n)
		}
		r := Reader(w.Encoding())
		if tag, count := r.Tag(), r.Count(); tag != Array || count != len(numbers) {
			t.Fatalf("got tag %d and count %d", tag, count)
		}
		for _, want := range numbers {
			var got float64
			if r.Tag() == Int {
				got = float64(r.Count())
			} else {
				got = r.Float()
			}
			if math.Float64bits(got) != math.Float64bits(want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
		if r != "" {
			t.Fatalf("%q is left over", r)
		}
	})
}

func TestStringsAreStoredOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOf(rapid.OneOf(rapid.SampledFrom([]string{"", "key", "\xed\xa0\x80"}), rapid.String())).Draw(t, "texts")
		var w Writer
		distinct := map[string]bool{}
		for _, text := range texts {
			w.String(text)
			distinct[text] = true
		}
		r := Reader(w.Encoding())
		var stored []string
		for _, want := range texts {
			tag, n := r.Tag(), r.Count()
			if tag == String {
				stored = append(stored, r.Bytes(n))
				n = len(stored) - 1
			}
			if stored[n] != want {
				t.Fatalf("got %q, want %q", stored[n], want)
			}
		}
		if len(stored) != len(distinct) || r != "" {
			t.Fatalf("stored %q, and %q is left over", stored, r)
		}
	})
}
