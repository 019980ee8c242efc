package jsrt_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
)

func newRealm() *jsrt.Realm { return jsrt.NewAgent().NewRealm(&builtin.Library) }

// A modelString is a string beside the code units that it should have.
type modelString struct {
	*jsrt.String
	units []uint16
}

// TestStringsMatchUnits reads strings only now and then, since reading flattens a rope.
func TestStringsMatchUnits(t *testing.T) {
	r := newRealm()
	units := rapid.OneOf(
		rapid.SliceOfN(rapid.SampledFrom([]uint16{'a', '1', 0xe9, 0xff}), 0, 50),
		rapid.SliceOfN(rapid.SampledFrom([]uint16{'a', 0, 0x100, 0xd83d, 0xde00, 0xffff}), 0, 50),
	)
	rapid.Check(t, func(t *rapid.T) {
		pool := []modelString{{jsrt.NewString(""), nil}}
		pick := func() modelString { return pool[len(pool)-1-rapid.IntRange(0, len(pool)-1).Draw(t, "age")] }
		span := func(s modelString) (start, end int) {
			start = rapid.IntRange(0, len(s.units)).Draw(t, "start")
			return start, len(s.units) - rapid.IntRange(0, len(s.units)-start).Draw(t, "dropped")
		}
		t.Repeat(map[string]func(*rapid.T){
			"from units": func(t *rapid.T) {
				u := units.Draw(t, "units")
				pool = append(pool, modelString{jsrt.FromUTF16(slices.Clone(u)), u})
			},
			"from text": func(t *rapid.T) {
				u := units.Draw(t, "units")
				pool = append(pool, modelString{jsrt.NewString(string(jsstr.AppendWTF8(nil, u))), u})
			},
			"concatenate": func(*rapid.T) {
				if a, b := pick(), pick(); len(a.units)+len(b.units) < 5000 {
					pool = append(pool, modelString{r.Concat(a.String, b.String), slices.Concat(a.units, b.units)})
				}
			},
			"slice": func(*rapid.T) {
				s := pick()
				start, end := span(s)
				pool = append(pool, modelString{s.Slice(start, end), s.units[start:end]})
			},
			"build": func(*rapid.T) {
				a, b := pick(), pick()
				start, end := span(b)
				var builder jsrt.StringBuilder
				builder.Write(a.String)
				builder.WriteSlice(b.String, start, end)
				pool = append(pool, modelString{builder.Finish(r), slices.Concat(a.units, b.units[start:end])})
			},
			"compare": func(t *rapid.T) { compareStrings(t, pick(), pick()) },
		})
		for _, s := range slices.Backward(pool) {
			compareStrings(t, s, modelString{jsrt.FromUTF16(slices.Clone(s.units)), s.units})
			if s.Len() != len(s.units) || !slices.Equal(s.Units(), s.units) {
				t.Fatalf("got %x, want %x", s.Units(), s.units)
			}
		}
	})
}

func compareStrings(t *rapid.T, a, b modelString) {
	order := slices.Compare(a.units, b.units)
	switch {
	case jsrt.StrictEquals(a.Value(), b.Value()) != (order == 0), a.Key().Equals(b.Key()) != (order == 0):
		t.Fatalf("%x and %x have the wrong equality", a.units, b.units)
	case min(max(a.Compare(b.String), -1), 1) != order:
		t.Fatalf("%x and %x have the wrong order", a.units, b.units)
	case a.Hash() != jsstr.Hash(a.units):
		t.Fatalf("%x has the wrong hash", a.units)
	}
}

func TestDeepRopes(t *testing.T) {
	const depth = 100_000
	r := newRealm()
	piece := jsrt.NewString("é€")
	left, right := piece, piece
	for range depth - 1 {
		left, right = r.Concat(left, piece), r.Concat(piece, right)
	}
	if want := slices.Repeat([]uint16{'é', '€'}, depth); !slices.Equal(left.Units(), want) || !slices.Equal(right.Units(), want) {
		t.Error("a rope flattened to the wrong units")
	}
}
