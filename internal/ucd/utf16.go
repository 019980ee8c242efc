package ucd

import "unicode/utf16"

// These functions differ from unicode/utf16 in treating a lone surrogate as a code point, as ECMAScript does.

// IsLeadSurrogate reports whether r is the first half of a surrogate pair.
func IsLeadSurrogate(r rune) bool {
	return r&^0x3ff == 0xd800
}

// IsTrailSurrogate reports whether r is the second half of a surrogate pair.
func IsTrailSurrogate(r rune) bool {
	return r&^0x3ff == 0xdc00
}

// DecodeUTF16 returns the first code point of text, which must not be empty, and its length in code units.
func DecodeUTF16(text []uint16) (r rune, size int) {
	r = rune(text[0])
	if IsLeadSurrogate(r) && len(text) > 1 && IsTrailSurrogate(rune(text[1])) {
		return utf16.DecodeRune(r, rune(text[1])), 2
	}
	return r, 1
}

// DecodeLastUTF16 returns the last code point of text, which must not be empty, and its length in code units.
func DecodeLastUTF16(text []uint16) (r rune, size int) {
	n := len(text)
	r = rune(text[n-1])
	if IsTrailSurrogate(r) && n > 1 && IsLeadSurrogate(rune(text[n-2])) {
		return utf16.DecodeRune(rune(text[n-2]), r), 2
	}
	return r, 1
}

// AppendUTF16 appends the code units of r.
func AppendUTF16(dst []uint16, r rune) []uint16 {
	if r <= 0xffff {
		return append(dst, uint16(r))
	}
	return utf16.AppendRune(dst, r)
}
