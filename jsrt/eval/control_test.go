package eval

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func TestMovesHappenAtOnce(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		const count = 6
		var moves []move
		got, want := map[register]int{}, map[register]int{}
		at := func(i int) register { return firstSlotRegister + register(i)*registerSize }
		for to, from := range rapid.SliceOfN(rapid.IntRange(0, count-1), count, count).Draw(t, "sources") {
			got[at(to)], want[at(to)] = to, from
			if to != from {
				moves = append(moves, move{at(to), at(from)})
			}
		}
		translator := translator{function: new(function)}
		translator.moveAtOnce(moves)
		for _, in := range translator.code {
			got[in.result] = got[in.operands[0]]
		}
		for r, value := range want {
			if got[r] != value {
				t.Fatalf("register %d holds %d, want %d", r/registerSize, got[r], value)
			}
		}
	})
}
