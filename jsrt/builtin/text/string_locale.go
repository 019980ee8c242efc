package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// Locales is the part of the locale-sensitive methods that needs large tables, which most programs leave out.
// Package locale implements it.
type Locales interface {
	// Compare is localeCompare. It returns -1, 0 or 1.
	Compare(a, b *jsrt.String, locales, options jsrt.Value) int
	// ChangeCase is toLocaleUpperCase or toLocaleLowerCase. It returns nil if the locale has no rules of its own.
	ChangeCase(s *jsrt.String, locales jsrt.Value, upper bool) *jsrt.String
}

type localeSlot struct{ locales Locales }

func localeSlotOf(r *jsrt.Realm) *localeSlot {
	return jsrt.State(r, jsrt.StringConstructor, func(*jsrt.Realm) *localeSlot { return new(localeSlot) })
}

// SetLocales gives a realm its locale data.
func SetLocales(r *jsrt.Realm, locales Locales) { localeSlotOf(r).locales = locales }

func requireLocales(fn *jsrt.Function) Locales {
	locales := localeSlotOf(fn.Realm()).locales
	if locales == nil {
		panic(fn.Realm().Errorf(jsrt.ErrorPrototype,
			"%s needs locale data here, which is built in only when the program's source names the method", methodName(fn)))
	}
	return locales
}

// isDefaultLocale reports whether an argument plainly asks for English.
func isDefaultLocale(locales jsrt.Value) bool {
	return locales.IsUndefined() || locales.IsString() && slices.Contains([]string{"en", "en-US"}, locales.AsString().String())
}

func stringToLocaleLowerCase(fn *jsrt.Function, _ int, this, locales, _, _ jsrt.Value) jsrt.Value {
	return changeLocaleCase(fn, thisString(fn, this), locales, false).Value()
}

func stringToLocaleUpperCase(fn *jsrt.Function, _ int, this, locales, _, _ jsrt.Value) jsrt.Value {
	return changeLocaleCase(fn, thisString(fn, this), locales, true).Value()
}

func changeLocaleCase(fn *jsrt.Function, s *jsrt.String, locales jsrt.Value, upper bool) *jsrt.String {
	if !isDefaultLocale(locales) {
		if mapped := requireLocales(fn).ChangeCase(s, locales, upper); mapped != nil {
			return mapped
		}
	}
	return changeCase(fn.Realm(), s, upper)
}

func stringLocaleCompare(fn *jsrt.Function, _ int, this, that, locales, options jsrt.Value) jsrt.Value {
	a, b := thisString(fn, this), fn.Realm().ToString(that)
	if isDefaultLocale(locales) && options.IsUndefined() && a.IsLatin1() && b.IsLatin1() {
		if order, ok := collateASCII(a.Latin1(), b.Latin1()); ok {
			return jsrt.Int(order)
		}
	}
	return jsrt.Int(requireLocales(fn).Compare(a, b, locales, options))
}

// asciiOrder is the order of CLDR's root collation. The other control characters are ignored there.
const asciiOrder = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"

// primaryWeight returns the rank of a character regardless of case, or -1 if asciiOrder lacks it.
func primaryWeight(c byte) int {
	if 'a' <= c|0x20 && c|0x20 <= 'z' {
		return len(asciiOrder) - 1 - int('z'-(c|0x20))
	}
	return strings.IndexByte(asciiOrder, c)
}

// collateASCII compares Latin-1 text in the default locale, and reports whether characters of asciiOrder settled it.
func collateASCII(a, b []byte) (order int, ok bool) {
	for i := range max(len(a), len(b)) {
		if i >= len(a) {
			return -1, primaryWeight(b[i]) >= 0
		}
		if i >= len(b) {
			return 1, primaryWeight(a[i]) >= 0
		}
		if a[i] == b[i] {
			continue
		}
		x, y := primaryWeight(a[i]), primaryWeight(b[i])
		if x != y || x < 0 {
			return cmp.Compare(x, y), x >= 0 && y >= 0
		}
		// The first difference of case breaks a tie, with lower case first.
		order = cmp.Or(order, cmp.Compare(b[i], a[i]))
	}
	return order, true
}
