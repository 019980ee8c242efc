package regexp

import (
	"bytes"
	"unicode/utf16"
	"unsafe"

	"github.com/jsc-go/jsc/internal/ucd"
)

// isWide is a constant in each instance of a generic function, so the code for UTF-16 drops out of that for Latin-1.
func isWide[C codeUnit]() bool {
	return uint(^C(0)) > maxLatin1
}

// splitsPair reports whether pos lies between the halves of a surrogate pair.
func splitsPair[C codeUnit](s []C, pos int) bool {
	return isWide[C]() && 0 < pos && pos < len(s) && ucd.IsTrailSurrogate(rune(s[pos])) && ucd.IsLeadSurrogate(rune(s[pos-1]))
}

// charAt returns the character at pos and its length. With pairs, a surrogate pair is one character.
func charAt[C codeUnit](s []C, pos int, pairs bool) (r rune, size int) {
	if pairs && splitsPair(s, pos+1) {
		return utf16.DecodeRune(rune(s[pos]), rune(s[pos+1])), 2
	}
	return rune(s[pos]), 1
}

func isLineTerminator[C codeUnit](c C) bool {
	return c == '\n' || c == '\r' || uint(c)&^1 == '\u2028'
}

// indexUnit returns the first position of unit from pos on, or len(s).
// UTF-16 is searched as bytes too, since that search is vectorised.
func indexUnit[C codeUnit](s []C, pos int, unit C) int {
	size := int(unsafe.Sizeof(unit))
	raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*size)
	for ; pos < len(s); pos++ {
		i := bytes.IndexByte(raw[pos*size:], byte(unit))
		if i < 0 {
			break
		}
		if pos += i / size; s[pos] == unit {
			return pos
		}
	}
	return len(s)
}

// equalFolded compares two texts of the same length. Folding never moves a character into or out of the basic plane.
func equalFolded[C codeUnit](a, b []C, folding ucd.Folding) bool {
	pairs := folding == ucd.SimpleFolding
	for i := 0; i < len(a); {
		x, size := charAt(a, i, pairs)
		y, _ := charAt(b, i, pairs)
		if x != y && folding.Canonicalize(x) != folding.Canonicalize(y) {
			return false
		}
		i += size
	}
	return true
}
