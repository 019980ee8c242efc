package binary

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// drawWords returns words that differ only in some of their bits, so that the sort reaches every depth.
func drawWords(t *rapid.T) []uint64 {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	base, varying := random.Uint64(), random.Uint64()&random.Uint64()&random.Uint64()|1<<63
	words := make([]uint64, random.IntN(3000))
	for i := range words {
		words[i] = base ^ random.Uint64()&varying
	}
	return words
}

func TestSortIntegers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := drawWords(t)
		want := slices.SortedFunc(slices.Values(words), func(a, b uint64) int { return cmp.Compare(int64(a), int64(b)) })
		if sortIntegers(words, true); !slices.Equal(words, want) {
			t.Fatalf("got %x, want %x", words, want)
		}
	})
}

func TestSortFloats(t *testing.T) {
	const infinity, nan, sign = 0x7ff << 52, 0x7ff8 << 48, 1 << 63
	rapid.Check(t, func(t *rapid.T) {
		words := slices.DeleteFunc(drawWords(t), func(w uint64) bool { return w&^sign > infinity || w&^sign == 0 })
		words = append([]uint64{sign, 0, infinity, sign | infinity}, words...)
		want := slices.Clone(words)
		slices.SortStableFunc(want, func(a, b uint64) int { return cmp.Compare(math.Float64frombits(a), math.Float64frombits(b)) })
		words, want = append([]uint64{sign | nan, nan}, words...), append(want, nan, nan)
		slices.Reverse(words)
		if sortFloats(words, infinity); !slices.Equal(words, want) {
			t.Fatalf("got %x, want %x", words, want)
		}
	})
}
