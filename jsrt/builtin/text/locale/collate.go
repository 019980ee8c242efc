package locale

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/unicode/norm"

	"github.com/jsc-go/jsc/jsrt"
)

// A strength is how fine a difference counts.
type strength int

const (
	primary   strength = iota // letters
	secondary                 // and accents
	tertiary                  // and case
)

var (
	keyCaseFirst         = jsrt.StaticKey("caseFirst")
	keyIgnorePunctuation = jsrt.StaticKey("ignorePunctuation")
	keyNumeric           = jsrt.StaticKey("numeric")
	keySensitivity       = jsrt.StaticKey("sensitivity")
)

// options are those of Intl.Collator. Package collate's own numeric order misplaces zero, and it lacks the others, so they
// are carried out by rewriting the text and by comparing at several strengths.
type options struct {
	numeric, ignorePunctuation bool
	caseFirst, sensitivity     string
}

func (l *locales) readOptions(v jsrt.Value) options {
	r, o := l.r, options{numeric: l.tag.TypeForKey("kn") == "true" || strings.HasSuffix(l.name, "-u-kn")}
	if v.IsUndefined() {
		return o
	}
	choice := func(key jsrt.Key, allowed ...string) string {
		value := r.GetV(v, key)
		if value.IsUndefined() {
			return ""
		}
		name := r.ToString(value).String()
		if !slices.Contains(allowed, name) {
			panic(r.RangeError("Value %s out of range for Intl.Collator options property %s", name, key))
		}
		return name
	}
	if numeric := r.GetV(v, keyNumeric); !numeric.IsUndefined() {
		o.numeric = numeric.Truthy()
	}
	o.caseFirst = choice(keyCaseFirst, "upper", "lower", "false")
	o.sensitivity = choice(keySensitivity, "base", "accent", "case", "variant")
	o.ignorePunctuation = r.GetV(v, keyIgnorePunctuation).Truthy()
	return o
}

// Compare implements text.Locales.
func (l *locales) Compare(s, t *jsrt.String, requested, optionsValue jsrt.Value) int {
	l.choose(requested)
	o := l.readOptions(optionsValue)
	a, b := o.rewrite(s.String()), o.rewrite(t.String())
	switch o.sensitivity {
	case "base":
		return l.compare(a, b, primary)
	case "accent":
		return l.compare(a, b, secondary)
	case "case":
		if order := l.compare(a, b, primary); order != 0 {
			return order
		}
		a, b = without(norm.NFD.String(a), unicode.Mn), without(norm.NFD.String(b), unicode.Mn)
	}
	if o.caseFirst == "upper" && l.compare(a, b, secondary) == 0 {
		a, b = b, a
	}
	return l.compare(a, b, tertiary)
}

func (l *locales) compare(a, b string, s strength) int {
	if l.collators[s] == nil {
		tag, _ := l.tag.SetTypeForKey("ks", [...]string{"level1", "level2", "level3"}[s]) // the key and its values are valid
		tag, _ = tag.SetTypeForKey("kn", "false")
		l.collators[s] = collate.New(tag)
	}
	return l.collators[s].CompareString(a, b)
}

func (o options) rewrite(text string) string {
	if o.numeric {
		text = prefixNumbers(text)
	}
	if o.ignorePunctuation {
		text = without(text, unicode.P, unicode.White_Space)
	}
	return norm.NFC.String(text)
}

func without(text string, classes ...*unicode.RangeTable) string {
	return strings.Map(func(c rune) rune {
		if unicode.In(c, classes...) {
			return -1
		}
		return c
	}, text)
}

// prefixNumbers makes the order of digits that of their numbers. It drops the leading zeros of each, and begins it with
// its length: a nine for every nine digits, and then the remainder.
func prefixNumbers(text string) string {
	const digits = "0123456789"
	var b strings.Builder
	for start := strings.IndexAny(text, digits); start >= 0; start = strings.IndexAny(text, digits) {
		b.WriteString(text[:start])
		number := strings.TrimLeft(text[start:], "0")
		text = strings.TrimLeft(number, digits)
		length := len(number) - len(text)
		b.WriteString(strings.Repeat("9", length/9) + digits[length%9:][:1] + number[:length])
	}
	return b.String() + text
}
