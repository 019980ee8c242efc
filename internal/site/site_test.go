package site

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestRoundTrip(t *testing.T) {
	sites := rapid.SliceOf(rapid.Custom(func(t *rapid.T) Site {
		natural := rapid.Int32Min(0)
		subject := rapid.OneOf(rapid.SampledFrom([]string{"", "f", "a.b(...)", "\xed\xa0\x80"}), rapid.String())
		return Site{
			natural.Draw(t, "function"), natural.Draw(t, "offset"), natural.Draw(t, "caller"),
			rapid.Bool().Draw(t, "constructing"), subject.Draw(t, "subject"),
		}
	}))
	rapid.Check(t, func(t *rapid.T) {
		want := sites.Draw(t, "sites")
		if got := Decode(Encode(want)); !slices.Equal(got, want) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestNearbySitesTakeFourBytes(t *testing.T) {
	sites := []Site{{Function: 5000, Offset: 1 << 20, Subject: "console.log"}}
	first := len(Encode(sites))
	sites = append(sites, Site{Function: 5001, Offset: 1<<20 - 30, Subject: "console.log"})
	if got := len(Encode(sites)) - first; got != 4 {
		t.Errorf("the second site takes %d bytes", got)
	}
}
