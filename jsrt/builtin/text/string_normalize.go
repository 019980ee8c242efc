package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/jsc-go/jsc/jsrt"
)

func stringNormalize(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	r, s, form := fn.Realm(), thisString(fn, this), norm.NFC
	if !name.IsUndefined() {
		i := slices.Index([]string{"NFC", "NFD", "NFKC", "NFKD"}, r.ToString(name).String())
		if i < 0 {
			panic(r.RangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD."))
		}
		form = [...]norm.Form{norm.NFC, norm.NFD, norm.NFKC, norm.NFKD}[i]
	}
	// Package norm passes on what is not UTF-8, so lone surrogates survive.
	text := s.WTF8()
	normalized := form.String(text)
	if strings.Count(normalized, norm.GraphemeJoiner) != strings.Count(text, norm.GraphemeJoiner) {
		normalized = normalizeLongRuns(text, form)
	}
	r.CheckStringLength(utf8.RuneCountInString(normalized))
	return jsrt.Str(normalized)
}

// normalizeLongRuns is for text with over 30 combining marks in a row, which package norm would break up with joiners.
// It follows UAX #15 directly, and asks the package about one or two characters at a time.
func normalizeLongRuns(text string, form norm.Form) string {
	decomposition := norm.NFD
	if form == norm.NFKC || form == norm.NFKD {
		decomposition = norm.NFKD
	}
	var characters []string
	for _, c := range strings.Split(text, "") {
		characters = append(characters, strings.Split(decomposition.String(c), "")...)
	}
	for start := 0; start < len(characters); {
		end := start
		for end < len(characters) && combiningClass(characters[end]) != 0 {
			end++
		}
		slices.SortStableFunc(characters[start:end], func(a, b string) int { return cmp.Compare(combiningClass(a), combiningClass(b)) })
		start = end + 1
	}
	if form != decomposition {
		characters = compose(characters)
	}
	return strings.Join(characters, "")
}

func combiningClass(c string) uint8 { return norm.NFD.PropertiesString(c).CCC() }

// compose is the Canonical Composition Algorithm.
func compose(characters []string) (composed []string) {
	starter := -1
	for _, c := range characters {
		class, last := combiningClass(c), len(composed)-1
		if starter >= 0 && (starter == last || combiningClass(composed[last]) < class) {
			if pair := norm.NFC.String(composed[starter] + c); utf8.RuneCountInString(pair) == 1 {
				composed[starter] = pair
				continue
			}
		}
		if composed = append(composed, c); class == 0 {
			starter = last + 1
		}
	}
	return composed
}
