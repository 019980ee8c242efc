package collection

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt"
)

// TestTableMatchesSpecification runs a table and its cursors beside the specification's list, whose gaps never close.
func TestTableMatchesSpecification(t *testing.T) {
	const gap = -1
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		keys := 1 << rapid.IntRange(1, 8).Draw(t, "keys")
		var table table[struct{}]
		var model []int
		var cursors [3]cursor[struct{}]
		var positions [3]int
		for step := range 3000 {
			key, c := random.IntN(keys), random.IntN(len(cursors))
			at := slices.Index(model, key)
			switch op, growing := random.IntN(1000), step/700%2 == 0; {
			case op == 0:
				table.Clear()
				model = slices.Repeat([]int{gap}, len(model))
			case op < 100:
				if cursors[c].table == nil {
					cursors[c], positions[c] = table.cursor(), 0
				}
				for positions[c] < len(model) && model[positions[c]] == gap {
					positions[c]++
				}
				e := cursors[c].next()
				if (e == nil) != (positions[c] == len(model)) || e != nil && e.key != jsrt.Int(model[positions[c]]) {
					t.Fatalf("step %d: the cursor gave %v for position %d of %v", step, e, positions[c], model)
				}
				positions[c]++
			case (op < 950) == growing:
				if table.insert(nil, jsrt.Int(key), "Set"); at < 0 {
					model = append(model, key)
				}
			case table.Remove(jsrt.Int(key)) != (at >= 0):
				t.Fatalf("step %d: removing %d from %v gave the wrong answer", step, key, model)
			case at >= 0:
				model[at] = gap
			}
		}
		if want := len(slices.DeleteFunc(model, func(key int) bool { return key == gap })); table.Len() != want {
			t.Fatalf("size is %d, want %d", table.Len(), want)
		}
	})
}
