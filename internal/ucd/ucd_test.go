package ucd

import (
	"flag"
	"slices"
	"testing"
	"unicode"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestPredicates(t *testing.T) {
	for _, test := range []struct {
		r                  rune
		start, part, space bool
	}{
		{'a', true, true, false},
		{'$', true, true, false},
		{'7', false, true, false},
		{'@', false, false, false},
		{'\v', false, false, true},
		{0x85, false, false, false},
		{'·', false, true, false},
		{'℘', true, true, false},
		{0x180e, false, false, false},
		{0x200d, false, true, false},
		{0x2029, false, false, true},
		{0xfeff, false, false, true},
		{0x323b0, true, true, false}, // new in Unicode 17
		{-1, false, false, false},
	} {
		if IsIDStart(test.r) != test.start || IsIDContinue(test.r) != test.part || IsSpace(test.r) != test.space {
			t.Errorf("%U: start %v, part %v, space %v", test.r, IsIDStart(test.r), IsIDContinue(test.r), IsSpace(test.r))
		}
		if Spaces().Contains(test.r) != test.space {
			t.Errorf("%U: Spaces disagrees with IsSpace", test.r)
		}
	}
}

func TestProperties(t *testing.T) {
	letters, _ := LookupLoneProperty("L")
	set := letters.Set()
	for r := range rune(MaxRune + 1) {
		if unicode.IsLetter(r) && !set.Contains(r) {
			t.Fatalf("%U is no letter", r)
		}
	}
	if hex, _ := LookupLoneProperty("AHex"); !slices.Equal(hex.Set(), Set{{'0', '9'}, {'A', 'F'}, {'a', 'f'}}) {
		t.Errorf("AHex = %v", hex.Set())
	}
	script, _ := LookupProperty("sc", "Hira")
	extensions, _ := LookupProperty("Script_Extensions", "Hiragana")
	if !script.Set().Contains('あ') || script.Set().Contains('ー') || !extensions.Set().Contains('ー') {
		t.Error("wrong members of Hiragana")
	}
	keycaps, _ := LookupLoneProperty("Emoji_Keycap_Sequence")
	if all := keycaps.Strings(); len(all) != 12 || string(all[11]) != "9\ufe0f\u20e3" {
		t.Errorf("keycaps = %q", all)
	}
	for _, name := range []string{"", "lu", "Greek", "Uppercase_Letter|Lu", "Other_Math"} {
		if _, ok := LookupLoneProperty(name); ok {
			t.Errorf("found %q", name)
		}
	}
}

func TestCaseConversion(t *testing.T) {
	for _, test := range []struct{ text, upper, lower string }{
		{"Straße ÿµ", "STRASSE ŸΜ", "straße ÿµ"},
		{"İﬃǅ", "İFFIǄ", "i\u0307ﬃǆ"},
		{"ΟΔΟΣ Σ ΑΣ.Α Α.Σ", "ΟΔΟΣ Σ ΑΣ.Α Α.Σ", "οδος σ ασ.α α.ς"},
		{"𐐀Σ𐐨Σ", "𐐀Σ𐐀Σ", "𐐨σ𐐨ς"},
	} {
		text := utf16.Encode([]rune(test.text))
		upper, lower := string(utf16.Decode(AppendUpper(nil, text))), string(utf16.Decode(AppendLower(nil, text)))
		if upper != test.upper || lower != test.lower {
			t.Errorf("%q: upper %q, lower %q", test.text, upper, lower)
		}
	}
	if got := AppendUpper(nil, []uint16{0xd801, 'a', 0xdc28}); !slices.Equal(got, []uint16{0xd801, 'A', 0xdc28}) {
		t.Errorf("lone surrogates became %x", got)
	}
}

func TestCloseAgreesWithCanonicalize(t *testing.T) {
	for _, folding := range []Folding{LegacyFolding, SimpleFolding} {
		orbits := map[rune][]Range{}
		for r := range rune(0x20000) {
			if canonical := folding.Canonicalize(r); canonical != r {
				orbits[canonical] = append(orbits[canonical], Range{r, r}, Range{canonical, canonical})
			}
		}
		for _, orbit := range orbits {
			want := NewSet(slices.Clone(orbit))
			for _, member := range orbit {
				if got := folding.Close(Set{member}); !slices.Equal(got, want) {
					t.Fatalf("folding %d closes %U to %x, want %x", folding, member.Lo, got, want)
				}
			}
		}
	}
}

func TestSetAlgebra(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	ranges := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Range {
		lo := rapid.Int32Range(0, 40).Draw(t, "lo")
		return Range{lo, lo + rapid.Int32Range(0, 6).Draw(t, "length")}
	}), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		raw := ranges.Draw(t, "a")
		a, b := NewSet(slices.Clone(raw)), NewSet(ranges.Draw(t, "b"))
		for r := range rune(50) {
			inA, inB := slices.ContainsFunc(raw, func(x Range) bool { return x.Lo <= r && r <= x.Hi }), b.Contains(r)
			if a.Complement().Contains(r) == inA || a.Union(b).Contains(r) != (inA || inB) ||
				a.Intersect(b).Contains(r) != (inA && inB) || a.Subtract(b).Contains(r) != (inA && !inB) {
				t.Fatalf("wrong membership of %d", r)
			}
		}
	})
}
