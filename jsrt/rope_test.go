package jsrt

import (
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"
)

// Strings that were built from one another share buffers, and none may change when another grows.
func TestRopesKeepTheirUnits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := &Realm{Agent: NewAgent()}
		strings, models := []*String{Empty}, [][]uint16{nil}
		for step := range 60 {
			i := max(0, len(strings)-1-rapid.SampledFrom([]int{0, 0, 0, 1, 2, 9}).Draw(t, "age"))
			s, model := strings[i], models[i]
			unit := uint16(step) + rapid.SampledFrom([]uint16{'a', 'a', 'a', 'a', 'a', 'a', 'a', 'α'}).Draw(t, "unit")
			piece := slices.Repeat([]uint16{unit}, rapid.SampledFrom([]int{1, 40, minGrowingText}).Draw(t, "length"))
			switch rapid.IntRange(0, 7).Draw(t, "action") {
			case 0:
				s, model = r.Concat(FromUTF16(piece), s), slices.Concat(piece, model)
			case 1:
				s, model = s.Slice(s.Len()/8, s.Len()), model[s.Len()/8:]
			case 2:
				s, model = s.Slice(0, s.Len()-s.Len()/8), model[:s.Len()-s.Len()/8]
			default:
				s, model = r.Concat(s, FromUTF16(piece)), slices.Concat(model, piece)
			}
			if rapid.Bool().Draw(t, "read") {
				s.IsLatin1()
			}
			strings, models = append(strings, s), append(models, model)
		}
		for i, s := range strings {
			if !slices.Equal(s.Units(), models[i]) {
				t.Fatalf("string %d has the wrong units", i)
			}
		}
	})
}

func TestAppendingAndReadingInTurnCopiesLinearly(t *testing.T) {
	r := &Realm{Agent: NewAgent()}
	texts, copied := []*String{NewString("narrow"), NewString("wide: €")}, 0
	const steps = 20000
	for range steps {
		for i, old := range texts {
			texts[i] = r.Concat(old, NewString("0123456789"))
			if texts[i].At(texts[i].Len() - 1); unsafe.StringData(texts[i].text) != unsafe.StringData(old.text) {
				copied += old.Len()
			}
		}
	}
	if total := texts[0].Len() + texts[1].Len(); copied > 10*total {
		t.Errorf("copied %d units to build %d", copied, total)
	}
}
