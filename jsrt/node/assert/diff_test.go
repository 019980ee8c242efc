package assert

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestDiffHoldsBothSides(t *testing.T) {
	lines := rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "c"}))
	rapid.Check(t, func(t *rapid.T) {
		actual, expected := lines.Draw(t, "actual"), lines.Draw(t, "expected")
		side := func(without byte) (kept []string) {
			for _, e := range diff(actual, expected, false) {
				if e.mark != without {
					kept = append(kept, e.line)
				}
			}
			return kept
		}
		if !slices.Equal(side('-'), actual) || !slices.Equal(side('+'), expected) {
			t.Fatalf("the edits hold %q and %q", side('-'), side('+'))
		}
	})
}
