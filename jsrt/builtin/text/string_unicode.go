package text

import (
	"slices"
	"unicode/utf8"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

func stringToLowerCase(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return changeCase(fn.Realm(), thisString(fn, this), false).Value()
}

func stringToUpperCase(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return changeCase(fn.Realm(), thisString(fn, this), true).Value()
}

func changeCase(r *jsrt.Realm, s *jsrt.String, upper bool) *jsrt.String {
	first, appendMapped := byte('A'), ucd.AppendLower
	if upper {
		first, appendMapped = 'a', ucd.AppendUpper
	}
	if s.IsLatin1() {
		if mapped := flipASCII(s, first); mapped != nil {
			return mapped
		}
	}
	units := appendMapped(make([]uint16, 0, s.Len()), s.Units())
	r.CheckStringLength(len(units))
	return jsrt.FromUTF16(units)
}

// flipASCII changes the case of the alphabet that begins with first. It returns nil if the Latin-1 string s is not ASCII.
func flipASCII(s *jsrt.String, first byte) *jsrt.String {
	const letters = 26
	if !slices.ContainsFunc(s.Latin1(), func(c byte) bool { return c-first < letters || c >= utf8.RuneSelf }) {
		return s
	}
	mapped := append(make([]byte, 0, 64), s.Latin1()...)
	for i, c := range mapped {
		if c >= utf8.RuneSelf {
			return nil
		}
		if c-first < letters {
			c ^= 'a' ^ 'A'
		}
		mapped[i] = c
	}
	return jsrt.CopyLatin1(mapped)
}
