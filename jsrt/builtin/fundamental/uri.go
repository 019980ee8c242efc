package fundamental

import (
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the URI handling functions (ECMA-262, 19.2.6), and escape and unescape (B.2.1).

const (
	uriMarks    = "-_.!~*'()"
	uriReserved = ";/?:@&=+$,#"
	escapeMarks = "@*_+-./"
)

func decodeURI(fn *jsrt.Function, _ int, _, uri, _, _ jsrt.Value) jsrt.Value {
	return decode(fn.Realm(), uri, uriReserved)
}

func decodeURIComponent(fn *jsrt.Function, _ int, _, component, _, _ jsrt.Value) jsrt.Value {
	return decode(fn.Realm(), component, "")
}

func encodeURI(fn *jsrt.Function, _ int, _, uri, _, _ jsrt.Value) jsrt.Value {
	return encode(fn.Realm(), uri, uriMarks+uriReserved)
}

func encodeURIComponent(fn *jsrt.Function, _ int, _, component, _, _ jsrt.Value) jsrt.Value {
	return encode(fn.Realm(), component, uriMarks)
}

func encode(r *jsrt.Realm, text jsrt.Value, marks string) jsrt.Value {
	return escapeUnits(r, text, marks, func(out []byte, s *jsrt.String, i int) ([]byte, int) {
		c, next := rune(s.At(i)), i+1
		if utf16.IsSurrogate(c) {
			if next == s.Len() {
				panic(malformedURI(r))
			}
			if c = utf16.DecodeRune(c, rune(s.At(next))); c == utf8.RuneError {
				panic(malformedURI(r))
			}
			next++
		}
		var octets [utf8.UTFMax]byte
		for _, octet := range utf8.AppendRune(octets[:0], c) {
			out = appendHex(append(out, '%'), octet)
		}
		return out, next
	})
}

func decode(r *jsrt.Realm, text jsrt.Value, preserved string) jsrt.Value {
	return replaceEscapes(r, text, func(s *jsrt.String, i int) (rune, int) {
		first := octetAt(r, s, i)
		if first < utf8.RuneSelf {
			if strings.IndexByte(preserved, first) >= 0 {
				return '%', 1
			}
			return rune(first), len("%XX")
		}
		octets, count := [utf8.UTFMax]byte{first}, min(bits.LeadingZeros8(^first), utf8.UTFMax)
		for j := 1; j < count; j++ {
			octets[j] = octetAt(r, s, i+j*len("%XX"))
		}
		c, size := utf8.DecodeRune(octets[:count])
		if size == 1 {
			panic(malformedURI(r))
		}
		return c, count * len("%XX")
	})
}

// octetAt returns the value of the %XX that must be at i.
func octetAt(r *jsrt.Realm, s *jsrt.String, i int) byte {
	octet := hexAt(s, i+1, 2)
	if octet < 0 || s.At(i) != '%' {
		panic(malformedURI(r))
	}
	return byte(octet)
}

func malformedURI(r *jsrt.Realm) *jsrt.Exception {
	return r.Errorf(jsrt.URIErrorPrototype, "URI malformed")
}

func escape(fn *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
	return escapeUnits(fn.Realm(), text, escapeMarks, func(out []byte, s *jsrt.String, i int) ([]byte, int) {
		unit := s.At(i)
		if out = append(out, '%'); unit > 0xff {
			out = appendHex(append(out, 'u'), byte(unit>>8))
		}
		return appendHex(out, byte(unit)), i + 1
	})
}

func unescape(fn *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
	return replaceEscapes(fn.Realm(), text, func(s *jsrt.String, i int) (rune, int) {
		if unit := hexAt(s, i+2, 4); unit >= 0 && s.At(i+1) == 'u' {
			return unit, len("%uXXXX")
		}
		if unit := hexAt(s, i+1, 2); unit >= 0 {
			return unit, len("%XX")
		}
		return '%', 1
	})
}

// escapeUnits copies the letters, digits and marks of text. For any other unit, appendEscape writes what
// stands for it and says where to go on.
func escapeUnits(r *jsrt.Realm, text jsrt.Value, marks string, appendEscape func([]byte, *jsrt.String, int) ([]byte, int)) jsrt.Value {
	s, i := r.ToString(text), 0
	for i < s.Len() && isUnescaped(s.At(i), marks) {
		i++
	}
	if i == s.Len() {
		return s.Value()
	}
	out := s.Slice(0, i).AppendUTF8(make([]byte, 0, s.Len()+s.Len()/2+8))
	for i < s.Len() {
		if unit := s.At(i); isUnescaped(unit, marks) {
			out = append(out, byte(unit))
			i++
		} else {
			out, i = appendEscape(out, s, i)
		}
		r.CheckStringLength(len(out))
	}
	return jsrt.FromLatin1(out).Value()
}

func isUnescaped(unit uint16, marks string) bool {
	return (unit|0x20)-'a' < 26 || unit-'0' < 10 || unit < utf8.RuneSelf && strings.IndexByte(marks, byte(unit)) >= 0
}

// replaceEscapes replaces what begins at each % of text by the code point that read finds, along with its length.
func replaceEscapes(r *jsrt.Realm, text jsrt.Value, read func(s *jsrt.String, i int) (rune, int)) jsrt.Value {
	s, copied := r.ToString(text), 0
	var out jsrt.StringBuilder
	for i := 0; i < s.Len(); {
		if s.At(i) != '%' {
			i++
			continue
		}
		if copied == 0 {
			out.Grow(s.Len())
		}
		c, length := read(s, i)
		out.WriteSlice(s, copied, i)
		out.WriteCodePoint(c)
		i += length
		copied = i
	}
	if copied == 0 {
		return s.Value()
	}
	out.WriteSlice(s, copied, s.Len())
	return out.Finish(r).Value()
}

func appendHex(out []byte, octet byte) []byte {
	const digits = "0123456789ABCDEF"
	return append(out, digits[octet>>4], digits[octet&0xf])
}

// hexAt returns the value of the count hexadecimal digits at i, or -1 if they are not there.
func hexAt(s *jsrt.String, i, count int) (value rune) {
	if i+count > s.Len() {
		return -1
	}
	for j := range count {
		switch unit := s.At(i + j); {
		case unit-'0' < 10:
			value = value<<4 | rune(unit-'0')
		case (unit|0x20)-'a' < 6:
			value = value<<4 | rune((unit|0x20)-'a'+10)
		default:
			return -1
		}
	}
	return value
}
