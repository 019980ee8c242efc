package regexp

import (
	"iter"
	"math/bits"

	"github.com/jsc-go/jsc/internal/ucd"
)

// A codeUnit is an element of a subject: Latin-1 or UTF-16.
type codeUnit interface {
	uint8 | uint16
}

const (
	maxLatin1 = 0xff
	maxUnit   = 0xffff
)

// What comes next in a subject is one of these kinds: each Latin-1 character, any other unit, or the end.
const (
	wideKind = maxLatin1 + 1 + iota
	endKind
	lookaheadKinds
)

func kindAt[C codeUnit](s []C, pos int) int {
	if uint(pos) < uint(len(s)) {
		return min(int(s[pos]), wideKind)
	}
	return endKind
}

// A unitSet is a set of lookahead kinds. It is exact for Latin-1, and cheap to compute with and to test.
type unitSet [(lookaheadKinds + 63) / 64]uint64

const (
	wideBit = 1 << (wideKind % 64)
	endBit  = 1 << (endKind % 64)
)

func anyUnit() unitSet {
	const all = 1<<64 - 1
	return unitSet{all, all, all, all, wideBit | endBit}
}

func wideUnit() unitSet {
	return unitSet{wideKind / 64: wideBit}
}

func inputEdge() unitSet {
	return unitSet{endKind / 64: endBit}
}

func lineEdge() unitSet {
	return unitSet{0: 1<<'\n' | 1<<'\r', endKind / 64: wideBit | endBit}
}

// unitsOf returns the kinds with which a member of set can start.
func unitsOf(set ucd.Set) (units unitSet) {
	for _, r := range set {
		lo, hi := uint(min(r.Lo, wideKind)), uint(min(r.Hi, wideKind))
		for ; lo <= hi; lo = lo | 63 + 1 {
			units[lo/64] |= (2<<(min(hi, lo|63)%64) - 1) &^ (1<<(lo%64) - 1)
		}
		if hi == wideKind {
			break
		}
	}
	return units
}

// surelyIn returns the kinds that always start a member of set.
func surelyIn(set ucd.Set, unicode bool) unitSet {
	units := unitsOf(set)
	if !coversWide(set, unicode) {
		units[wideKind/64] &^= wideBit
	}
	return units
}

func coversWide(set ucd.Set, unicode bool) bool {
	if unicode {
		return set.Covers(ucd.Range{Lo: maxLatin1 + 1, Hi: ucd.MaxRune})
	}
	return set.Covers(ucd.Range{Lo: maxLatin1 + 1, Hi: maxUnit})
}

func (u *unitSet) has(kind int) bool {
	return u[uint(kind)/64]&(1<<(uint(kind)%64)) != 0
}

// admits reports whether u has what comes at pos.
func admits[C codeUnit](u *unitSet, s []C, pos int) bool {
	if uint(pos) >= uint(len(s)) {
		return u[endKind/64]&endBit != 0
	}
	if c := uint(s[pos]); c <= maxLatin1 {
		return u[c/64]&(1<<(c%64)) != 0
	}
	return u[wideKind/64]&wideBit != 0
}

func (u unitSet) or(v unitSet) unitSet {
	return unitSet{u[0] | v[0], u[1] | v[1], u[2] | v[2], u[3] | v[3], u[4] | v[4]}
}

func (u unitSet) and(v unitSet) unitSet {
	return unitSet{u[0] & v[0], u[1] & v[1], u[2] & v[2], u[3] & v[3], u[4] & v[4]}
}

func (u unitSet) without(v unitSet) unitSet {
	return unitSet{u[0] &^ v[0], u[1] &^ v[1], u[2] &^ v[2], u[3] &^ v[3], u[4] &^ v[4]}
}

func (u unitSet) empty() bool {
	return u[0]|u[1]|u[2]|u[3]|u[4] == 0
}

func (u *unitSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range u {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// only returns the set's Latin-1 character if it has exactly one, and otherwise -1.
func (u *unitSet) only() int {
	found := -1
	for i, word := range u[:wideKind/64] {
		if word == 0 {
			continue
		}
		if found >= 0 || word&(word-1) != 0 {
			return -1
		}
		found = i*64 + bits.TrailingZeros64(word)
	}
	return found
}

// A class is a set of characters, ready for matching.
type class struct {
	// sure has the kinds that are members and one unit long. Other wide characters are sought in wide.
	sure unitSet
	wide ucd.Set
	// pairs tells that surrogate pairs count as one character, and that it can make a difference to this class.
	pairs bool
	// stop is the one Latin-1 character that is not a member, or -1.
	stop int16
}

// newClass makes a class of the members of set whose kind is in within.
func newClass(set ucd.Set, within unitSet, unicode bool) class {
	c := class{sure: unitsOf(set).and(within)}
	if c.sure.has(wideKind) {
		c.pairs = unicode && (set.Overlaps(ucd.Range{Lo: 0xd800, Hi: 0xdfff}) || set[len(set)-1].Hi > maxUnit)
		if c.pairs || !coversWide(set, false) {
			c.sure[wideKind/64] &^= wideBit
			c.wide = set
		}
	}
	others := c.side(false)
	c.stop = int16(others.only())
	return c
}

// units returns the kinds with which a member can start.
func (c *class) units() unitSet {
	if c.wide != nil {
		return c.sure.or(wideUnit())
	}
	return c.sure
}

// side returns the kinds that a member can have, or else those that anything but a member can.
func (c *class) side(member bool) unitSet {
	if member {
		return c.units()
	}
	return anyUnit().without(c.sure)
}

// widthAt returns the length of the member at pos, or 0 if there is none.
func widthAt[C codeUnit](c *class, s []C, pos int) int {
	if admits(&c.sure, s, pos) {
		return 1
	}
	if !isWide[C]() || c.wide == nil || pos >= len(s) || uint(s[pos]) <= maxLatin1 {
		return 0
	}
	if r, size := charAt(s, pos, c.pairs); c.wide.Contains(r) {
		return size
	}
	return 0
}

// widthBefore returns the length of the member that ends at pos, or 0 if there is none.
func widthBefore[C codeUnit](c *class, s []C, pos int) int {
	if c.pairs && splitsPair(s, pos-1) {
		return widthAt(c, s, pos-2)
	}
	if pos == 0 {
		return 0
	}
	return widthAt(c, s, pos-1)
}

// span moves over at most limit members, and returns the new position and how many there were.
func span[C codeUnit](c *class, s []C, pos, limit int) (end, count int) {
	for ; count < limit; count++ {
		if admits(&c.sure, s, pos) {
			pos++
		} else if width := widthAt(c, s, pos); width > 0 {
			pos += width
		} else {
			break
		}
	}
	return pos, count
}
