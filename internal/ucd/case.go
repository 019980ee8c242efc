package ucd

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// A caseRun maps every stride-th code point from lo to hi by adding delta. The stride is 1 or 2.
type caseRun struct {
	lo, hi, stride, delta rune
}

// An expansion is a case mapping to several code points, padded with zeros.
type expansion struct {
	from uint16
	to   [3]uint16
}

func mapCase(runs []caseRun, r rune) rune {
	low, high := 0, len(runs)
	for low < high {
		middle := int(uint(low+high) / 2)
		switch run := &runs[middle]; {
		case r < run.lo:
			high = middle
		case r > run.hi:
			low = middle + 1
		case (r-run.lo)&(run.stride-1) == 0:
			return r + run.delta
		default:
			return r
		}
	}
	return r
}

// ToUpper is the simple, one-to-one uppercase mapping.
func ToUpper(r rune) rune {
	if 'a' <= r && r <= 'z' {
		return r - 'a' + 'A'
	}
	if r < utf8.RuneSelf {
		return r
	}
	return mapCase(upperRuns[:], r)
}

// ToLower is the simple, one-to-one lowercase mapping.
func ToLower(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	if r < utf8.RuneSelf {
		return r
	}
	return mapCase(lowerRuns[:], r)
}

// AppendUpper appends the UTF-16 text in upper case, as String.prototype.toUpperCase. Lone surrogates are kept.
func AppendUpper(dst, text []uint16) []uint16 {
	for len(text) > 0 {
		r, size := DecodeUTF16(text)
		text = text[size:]
		if units := expand(upperExpansions[:], r); units != nil {
			dst = append(dst, units...)
		} else {
			dst = AppendUTF16(dst, ToUpper(r))
		}
	}
	return dst
}

// AppendLower appends the UTF-16 text in lower case, as String.prototype.toLowerCase. Lone surrogates are kept.
func AppendLower(dst, text []uint16) []uint16 {
	for i := 0; i < len(text); {
		r, size := DecodeUTF16(text[i:])
		if r == 'Σ' && endsCased(text[:i]) && !startsCased(text[i+size:]) {
			dst = append(dst, 'ς')
		} else if units := expand(lowerExpansions[:], r); units != nil {
			dst = append(dst, units...)
		} else {
			dst = AppendUTF16(dst, ToLower(r))
		}
		i += size
	}
	return dst
}

func expand(table []expansion, r rune) []uint16 {
	if r < rune(table[0].from) {
		return nil
	}
	i, found := slices.BinarySearchFunc(table, r, func(e expansion, r rune) int { return cmp.Compare(rune(e.from), r) })
	switch {
	case !found:
		return nil
	case table[i].to[2] == 0:
		return table[i].to[:2]
	}
	return table[i].to[:]
}

// startsCased reports whether the first code point that is not case-ignorable is cased.
func startsCased(text []uint16) bool {
	for len(text) > 0 {
		r, size := DecodeUTF16(text)
		if !caseIgnorable.contains(r) {
			return cased.contains(r)
		}
		text = text[size:]
	}
	return false
}

// endsCased reports whether the last code point that is not case-ignorable is cased.
func endsCased(text []uint16) bool {
	for len(text) > 0 {
		r, size := DecodeLastUTF16(text)
		if !caseIgnorable.contains(r) {
			return cased.contains(r)
		}
		text = text[:len(text)-size]
	}
	return false
}

// A Folding is one of the two ways in which regular expressions ignore case.
type Folding uint8

const (
	// LegacyFolding is for patterns without the u or v flag: upper case, unless that expands or leads into ASCII.
	LegacyFolding Folding = iota + 1
	// SimpleFolding is Unicode's simple case folding.
	SimpleFolding
)

func (f Folding) runs() []caseRun {
	if f == SimpleFolding {
		return foldRuns[:]
	}
	return legacyFoldRuns[:]
}

// Canonicalize returns the representative of the code points that equal r when case is ignored.
func (f Folding) Canonicalize(r rune) rune {
	return mapCase(f.runs(), r)
}

// Close returns s with every code point that equals one of its members when case is ignored.
func (f Folding) Close(s Set) Set {
	if len(s) == 0 || s[len(s)-1].Hi < utf8.RuneSelf {
		return f.closeASCII(s)
	}
	var added []Range
	for _, run := range f.runs() {
		added = appendImage(added, s, run)
	}
	s = s.Union(NewSet(added))
	added = nil
	for _, run := range f.runs() {
		added = appendImage(added, s, caseRun{run.lo + run.delta, run.hi + run.delta, run.stride, -run.delta})
	}
	return s.Union(NewSet(added))
}

// closeASCII spares most classes the walk over the whole table.
func (f Folding) closeASCII(s Set) Set {
	closed := append(make([]Range, 0, 2*len(s)+2), s...)
	closed = appendImage(closed, s, caseRun{'A', 'Z', 1, 'a' - 'A'})
	closed = appendImage(closed, s, caseRun{'a', 'z', 1, 'A' - 'a'})
	if f == SimpleFolding {
		const longS, kelvin = 0x17f, 0x212a
		if s.Contains('s') || s.Contains('S') {
			closed = append(closed, Range{longS, longS})
		}
		if s.Contains('k') || s.Contains('K') {
			closed = append(closed, Range{kelvin, kelvin})
		}
	}
	return NewSet(closed)
}

// appendImage appends where run maps the members of s, though it may leave out what s has already.
func appendImage(dst []Range, s Set, run caseRun) []Range {
	if !s.Overlaps(Range{run.lo, run.hi}) || s.Covers(Range{run.lo + run.delta, run.hi + run.delta}) {
		return dst
	}
	for _, r := range s.from(run.lo) {
		lo, hi := max(r.Lo, run.lo), min(r.Hi, run.hi)
		switch {
		case lo > hi:
			return dst
		case run.stride == 1:
			dst = append(dst, Range{lo + run.delta, hi + run.delta})
		default:
			for c := lo + (lo-run.lo)%2; c <= hi; c += 2 {
				dst = append(dst, Range{c + run.delta, c + run.delta})
			}
		}
	}
	return dst
}
