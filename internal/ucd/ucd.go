// Package ucd holds what ECMAScript needs of the Unicode Character Database: identifier characters, the properties of
// regular expressions, case folding and case conversion. Go's own tables follow an older version of Unicode than Node's.
//
// The tables are constant data, searched in place or decoded on demand, so they cost nothing at start-up.
package ucd

import "unicode/utf8"

//go:generate npm install --prefix gen --no-package-lock
//go:generate node gen/generate.mjs

// MaxRune is the last code point.
const MaxRune = utf8.MaxRune

// IsIDStart reports whether r can start a JavaScript identifier: it is ID_Start, '$' or '_'.
func IsIDStart(r rune) bool {
	if r < utf8.RuneSelf {
		return uint32(r|0x20-'a') < 26 || r == '$' || r == '_'
	}
	return idStart.contains(r)
}

// IsIDContinue reports whether r can continue a JavaScript identifier: it is ID_Continue (which has ZWNJ and ZWJ) or '$'.
func IsIDContinue(r rune) bool {
	if r < utf8.RuneSelf {
		return uint32(r-'0') < 10 || IsIDStart(r)
	}
	return idContinue.contains(r)
}

// IsSpace reports whether r is ECMAScript's WhiteSpace or LineTerminator.
func IsSpace(r rune) bool {
	if r < 0xa0 {
		return r == ' ' || '\t' <= r && r <= '\r'
	}
	return space.contains(r)
}

// Spaces returns the set for which IsSpace holds.
func Spaces() Set {
	set := make(Set, space.len()/2)
	for i := range set {
		set[i] = Range{space.at(2 * i), space.at(2*i+1) - 1}
	}
	return set
}

// An inversionList holds the code points at which membership of a set flips, in order, each as three big-endian bytes.
type inversionList string

func (l inversionList) len() int {
	return len(l) / 3
}

func (l inversionList) at(i int) rune {
	return rune(l[3*i])<<16 | rune(l[3*i+1])<<8 | rune(l[3*i+2])
}

func (l inversionList) contains(r rune) bool {
	low, high := 0, l.len()
	for low < high {
		if middle := (low + high) / 2; l.at(middle) <= r {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low%2 == 1
}
