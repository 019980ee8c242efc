package array

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type item struct{ key, position int }

// drawItems returns runs that rise, fall or wander, so that merges both gallop and stop galloping.
func drawItems(t *rapid.T) (items []item, random *rand.Rand) {
	random = rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	for range rapid.IntRange(0, 20).Draw(t, "runs") {
		key, slope, noise := random.IntN(500), random.IntN(5)-2, 1<<random.IntN(8)
		for range random.IntN(200) {
			key += slope
			items = append(items, item{key + random.IntN(noise), len(items)})
		}
	}
	return items, random
}

func TestMergeSortIsStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items, _ := drawItems(t)
		want := slices.Clone(items)
		slices.SortStableFunc(want, func(a, b item) int { return a.key - b.key })
		mergeSort(items, func(a, b item) bool { return a.key < b.key })
		if !slices.Equal(items, want) {
			t.Fatalf("got %v, want %v", items, want)
		}
	})
}

func TestMergeSortSurvivesAnyComparator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items, random := drawItems(t)
		want, lies := slices.Clone(items), rapid.IntRange(2, 50).Draw(t, "one lie in")
		mergeSort(items, func(a, b item) bool { return (a.key < b.key) != (random.IntN(lies) == 0) })
		slices.SortFunc(items, func(a, b item) int { return a.position - b.position })
		if !slices.Equal(items, want) {
			t.Fatal("the result is no permutation of the input")
		}
	})
}
