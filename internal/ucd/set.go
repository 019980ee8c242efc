package ucd

import (
	"cmp"
	"slices"
)

// A Range is the code points from Lo to Hi inclusive.
type Range struct {
	Lo, Hi rune
}

// A Set is a list of ranges in ascending order, of which no two overlap or touch.
// No operation changes a set, and a result may share memory with an operand.
type Set []Range

// NewSet makes a set of ranges in any order, reusing their memory.
func NewSet(ranges []Range) Set {
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.Lo, b.Lo) })
	set := Set(ranges[:0])
	for _, r := range ranges {
		set = set.extend(r)
	}
	return set
}

// extend adds a range that starts no earlier than the last one, in place.
func (s Set) extend(r Range) Set {
	if n := len(s); n > 0 && r.Lo <= s[n-1].Hi+1 {
		s[n-1].Hi = max(s[n-1].Hi, r.Hi)
		return s
	}
	return append(s, r)
}

// from returns the ranges that end at or after r.
func (s Set) from(r rune) Set {
	low, high := 0, len(s)
	for low < high {
		if middle := int(uint(low+high) / 2); s[middle].Hi < r {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return s[low:]
}

// Contains reports whether r is in s.
func (s Set) Contains(r rune) bool {
	rest := s.from(r)
	return len(rest) > 0 && rest[0].Lo <= r
}

// Covers reports whether all of r is in s.
func (s Set) Covers(r Range) bool {
	rest := s.from(r.Lo)
	return len(rest) > 0 && rest[0].Lo <= r.Lo && r.Hi <= rest[0].Hi
}

// Overlaps reports whether any of r is in s.
func (s Set) Overlaps(r Range) bool {
	rest := s.from(r.Lo)
	return len(rest) > 0 && rest[0].Lo <= r.Hi
}

// Union returns the code points in s or t.
func (s Set) Union(t Set) Set {
	if len(s) == 0 {
		return t
	}
	union := make(Set, 0, len(s)+len(t))
	for len(s)+len(t) > 0 {
		if len(s) == 0 || len(t) > 0 && t[0].Lo < s[0].Lo {
			s, t = t, s
		}
		union = union.extend(s[0])
		s = s[1:]
	}
	return union
}

// Intersect returns the code points in both s and t.
func (s Set) Intersect(t Set) Set {
	var common Set
	for len(s) > 0 && len(t) > 0 {
		if t[0].Hi < s[0].Hi {
			s, t = t, s
		}
		if lo := max(s[0].Lo, t[0].Lo); lo <= s[0].Hi {
			common = append(common, Range{lo, s[0].Hi})
		}
		s = s[1:]
	}
	return common
}

// Subtract returns the code points in s but not in t.
func (s Set) Subtract(t Set) Set {
	return s.Intersect(t.Complement())
}

// Complement returns the code points that are not in s.
func (s Set) Complement() Set {
	gaps := make(Set, 0, len(s)+1)
	next := rune(0)
	for _, r := range s {
		if next < r.Lo {
			gaps = append(gaps, Range{next, r.Lo - 1})
		}
		next = r.Hi + 1
	}
	if next <= MaxRune {
		gaps = append(gaps, Range{next, MaxRune})
	}
	return gaps
}
