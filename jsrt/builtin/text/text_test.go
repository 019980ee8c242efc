package text

import (
	"slices"
	"testing"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
)

func TestSearchAgreesWithScanning(t *testing.T) {
	// The bytes of these units line up across their boundaries.
	unit := rapid.SampledFrom([]uint16{0x61, 0x6100, 0x6161, 0})
	rapid.Check(t, func(t *rapid.T) {
		units, sought := rapid.SliceOfN(unit, 0, 12).Draw(t, "units"), rapid.SliceOfN(unit, 0, 3).Draw(t, "sought")
		from := rapid.IntRange(0, len(units)).Draw(t, "from")
		s, needle := jsrt.FromUTF16(units), jsrt.FromUTF16(sought)
		first, last := -1, -1
		for i := 0; i+len(sought) <= len(units); i++ {
			found := slices.Equal(units[i:i+len(sought)], sought)
			if occursAt(s, needle, i) != found {
				t.Fatalf("occursAt(%d) is not %v", i, found)
			}
			if found && i >= from && first < 0 {
				first = i
			}
			if found && i <= from {
				last = i
			}
		}
		if got := [...]int{indexOf(s, needle, from), lastIndexOf(s, needle, from)}; got != [...]int{first, last} {
			t.Fatalf("first and last are %v, want %d and %d", got, first, last)
		}
	})
}

func TestASCIIOrderAgreesWithFullCollation(t *testing.T) {
	collator := collate.New(language.English)
	text := rapid.StringMatching(`[aAbBé\x01]{0,4}[\t-~]{0,2}`)
	rapid.Check(t, func(t *rapid.T) {
		a, b := text.Draw(t, "a"), text.Draw(t, "b")
		s, u := jsrt.NewString(a), jsrt.NewString(b)
		if got, ok := collateASCII(s.Latin1(), u.Latin1()); ok && got != collator.CompareString(a, b) {
			t.Fatalf("order is %d, want %d", got, collator.CompareString(a, b))
		}
	})
}

func TestNormalizingLongRunsAgreesOnShortOnes(t *testing.T) {
	unit := rapid.SampledFrom([]uint16{'a', 's', 'é', 'ṩ', 'ﬁ', '가', 0x1100, 0x1161, 0x11a8, 0x301, 0x307, 0x323, 0x328, 0xd800})
	rapid.Check(t, func(t *rapid.T) {
		text := string(jsstr.AppendWTF8(nil, rapid.SliceOfN(unit, 0, 8).Draw(t, "units")))
		form := rapid.SampledFrom([]norm.Form{norm.NFC, norm.NFD, norm.NFKC, norm.NFKD}).Draw(t, "form")
		if got, want := normalizeLongRuns(text, form), form.String(text); got != want {
			t.Fatalf("got %+q, want %+q", got, want)
		}
	})
}
