// Package jsstr holds what the compiler and the runtime must agree on about strings: how text maps to
// UTF-16 code units, how code units hash, and which strings are array indices.
//
// Go strings that stand for JavaScript strings are WTF-8: UTF-8 in which a lone surrogate takes three bytes.
package jsstr

import (
	"unicode/utf16"
	"unicode/utf8"
)

// Unit is a code unit of a Latin-1 or UTF-16 string.
type Unit interface{ ~uint8 | ~uint16 }

// MaxIndex is the largest array index.
const MaxIndex = 1<<32 - 2

// Hash hashes code units. It is never zero, and does not depend on the width of the units.
func Hash[U Unit](units []U) uint32 {
	h := uint32(0x811c9dc5)
	for _, u := range units {
		h = (h ^ uint32(u)) * 0x01000193
	}
	return h ^ h>>15 | 1<<31
}

// Index reports whether units spell an array index in canonical form, and which.
func Index[U Unit](units []U) (uint32, bool) {
	if len(units) == 0 || len(units) > 10 || units[0] == '0' && len(units) > 1 {
		return 0, false
	}
	var n uint64
	for _, u := range units {
		if u < '0' || u > '9' {
			return 0, false
		}
		n = n*10 + uint64(u-'0')
	}
	return uint32(n), n <= MaxIndex
}

// IsIndex reports whether text is an array index in canonical form.
func IsIndex(text string) bool {
	_, ok := Index([]byte(text))
	return ok
}

// IsASCII reports whether text is the same in UTF-8 and Latin-1.
func IsASCII(text string) bool {
	var bits byte
	for ; len(text) >= 8 && bits < utf8.RuneSelf; text = text[8:] {
		bits = text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := 0; i < len(text) && bits < utf8.RuneSelf; i++ {
		bits = text[i]
	}
	return bits < utf8.RuneSelf
}

// IsLatin1 reports whether every unit fits in a byte.
func IsLatin1(units []uint16) bool {
	for _, u := range units {
		if u > 0xff {
			return false
		}
	}
	return true
}

// Decode returns the code units of WTF-8 text. Each malformed byte becomes U+FFFD.
func Decode(text string) []uint16 {
	units := make([]uint16, 0, len(text))
	for i := 0; i < len(text); {
		c, size := utf8.DecodeRuneInString(text[i:])
		if size == 1 && text[i] == 0xed && i+2 < len(text) && text[i+1]&0xe0 == 0xa0 && text[i+2]&0xc0 == 0x80 {
			units = append(units, 0xd000|uint16(text[i+1]&0x3f)<<6|uint16(text[i+2]&0x3f))
			size = 3
		} else {
			units = utf16.AppendRune(units, c)
		}
		i += size
	}
	return units
}

// AppendWTF8 appends units to dst as WTF-8, which loses nothing.
func AppendWTF8[U Unit](dst []byte, units []U) []byte {
	return appendEncoded(dst, units, true)
}

// AppendUTF8 appends units to dst as UTF-8, with U+FFFD for each lone surrogate.
func AppendUTF8[U Unit](dst []byte, units []U) []byte {
	return appendEncoded(dst, units, false)
}

func appendEncoded[U Unit](dst []byte, units []U, keepSurrogates bool) []byte {
	for i := 0; i < len(units); i++ {
		c := rune(units[i])
		if c < utf8.RuneSelf {
			dst = append(dst, byte(c))
			continue
		}
		if utf16.IsSurrogate(c) && i+1 < len(units) {
			if pair := utf16.DecodeRune(c, rune(units[i+1])); pair != utf8.RuneError {
				c = pair
				i++
			}
		}
		if keepSurrogates && utf16.IsSurrogate(c) {
			dst = append(dst, 0xed, 0x80|byte(c>>6)&0x3f, 0x80|byte(c)&0x3f)
		} else {
			dst = utf8.AppendRune(dst, c)
		}
	}
	return dst
}
