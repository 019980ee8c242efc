package regexp

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// checkOptimizations compares the optimised program, without and with its filters and in both widths, with the plain one.
func checkOptimizations(t rapid.TB, pattern, letters string, subjects ...[]uint16) {
	flags, err := syntax.ParseFlags(letters)
	if err != nil {
		return
	}
	tree, err := syntax.Parse(pattern, flags)
	if err != nil {
		return
	}
	plain, cold, hot := compile(tree, flags, false), compile(tree, flags, true), compile(tree, flags, true)
	hot.search.filter.build()
	buildFilters(hot.entry, map[*inst]bool{})
	sticky := flags&syntax.Sticky != 0
	for _, subject := range subjects {
		for start := range len(subject) + 2 {
			reference := impatientMatcher()
			want := reference.MatchUTF16(plain, subject, start, sticky)
			if reference.Err() != nil {
				break
			}
			var m Matcher
			for _, p := range []*Program{cold, hot} {
				if got := m.MatchUTF16(p, subject, start, sticky); !slices.Equal(got, want) {
					t.Fatalf("/%s/%s on %x from %d (hot: %v): got %v, want %v", pattern, letters, subject, start, p == hot, got, want)
				}
				if narrow, ok := latin1(subject); ok && !slices.Equal(m.MatchLatin1(p, narrow, start, sticky), want) {
					t.Fatalf("/%s/%s on %q from %d (hot: %v): Latin-1 differs from %v", pattern, letters, narrow, start, p == hot, want)
				}
			}
		}
	}
}

// impatientMatcher gives up on patterns that take exponential time.
func impatientMatcher() *Matcher {
	return &Matcher{fuel: 4 * pollInterval, Interrupt: func() error { return errors.New("too slow") }}
}

func buildFilters(in *inst, seen map[*inst]bool) {
	if in == nil || seen[in] {
		return
	}
	seen[in] = true
	if in.filter != nil {
		in.filter.build()
	}
	if in.table != nil {
		for _, branch := range in.table.branches {
			buildFilters(branch, seen)
		}
	}
	buildFilters(in.next, seen)
	buildFilters(in.alt, seen)
}

func latin1(subject []uint16) ([]byte, bool) {
	narrow := make([]byte, len(subject))
	for i, unit := range subject {
		if unit > maxLatin1 {
			return nil, false
		}
		narrow[i] = byte(unit)
	}
	return narrow, true
}

func drawWord(t *rapid.T, words string) string {
	return strings.TrimPrefix(rapid.SampledFrom(strings.Fields(words)).Draw(t, "word"), "∅")
}

func drawPattern(t *rapid.T, depth int) string {
	branches := make([]string, rapid.SampledFrom([]int{1, 2, 1, 1, 4}).Draw(t, "branches"))
	for i := range branches {
		for range rapid.SampledFrom([]int{1, 2, 3, 0}).Draw(t, "terms") {
			branches[i] += drawTerm(t, depth)
		}
	}
	return strings.Join(branches, "|")
}

func drawTerm(t *rapid.T, depth int) string {
	const quantifiers = `∅ * + ? *? +? ∅ ∅ ?? {2} {0,2} {1,3}? {2,} {0}`
	switch kind := drawWord(t, "char group look anchor char"); {
	case kind == "anchor":
		return drawWord(t, `\b $ ^ \B`)
	case kind == "look" && depth > 0:
		return drawWord(t, `(?! (?= (?<= (?<!`) + drawPattern(t, depth-1) + ")"
	case kind == "group" && depth > 0:
		return drawWord(t, `(?: ( ( (?i:`) + drawPattern(t, depth-1) + ")" + drawWord(t, quantifiers)
	}
	return drawWord(t, `a b . \w ab [^a] [ab] \s \S \W [^] \n k σ [^σ] 😀 [a😀] \ude00 \1 \2 []`) + drawWord(t, quantifiers)
}

func TestOptimizationsKeepResults(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	units := rapid.SampledFrom(encode("aab \nAkσς\u212a\u2028😀"))
	subjects := rapid.SliceOfN(rapid.SliceOfN(units, 0, 8), 4, 4)
	rapid.Check(t, func(t *rapid.T) {
		texts := append(subjects.Draw(t, "subjects"), encode("aabab a\nb"), encode("a😀😀b σ"))
		for range 20 {
			checkOptimizations(t, drawPattern(t, 2), drawWord(t, "∅ u i m y s iu mv"), texts...)
		}
	})
}

func FuzzMatch(f *testing.F) {
	for _, test := range matches {
		f.Add(test.pattern, test.flags, test.subject)
	}
	f.Fuzz(func(t *testing.T, pattern, flags, subject string) {
		if len(pattern) < 100 && len(subject) < 50 {
			checkOptimizations(t, pattern, flags, encode(subject))
		}
	})
}
