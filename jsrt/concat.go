package jsrt

import (
	"slices"
	"unicode/utf16"

	"github.com/jsc-go/jsc/internal/jsstr"
)

// flatConcatLimit is the length up to which copying two strings is cheaper than a rope.
const flatConcatLimit = 32

// Concat returns a followed by b, in constant time.
func (r *Realm) Concat(a, b *String) *String {
	n := a.Len() + b.Len()
	switch {
	case a.length == 0:
		return b
	case b.length == 0:
		return a
	case n <= flatConcatLimit && len(a.text) == a.Len() && len(b.text) == b.Len():
		s, buffer := allocateLatin1(n)
		copy(buffer[copy(buffer, a.text):], b.text)
		return s
	}
	r.CheckStringLength(n)
	return r.newRope(a, b)
}

// CheckStringLength throws if no string can have n units.
func (r *Realm) CheckStringLength(n int) {
	if n > MaxStringLength {
		panic(r.RangeError("Invalid string length"))
	}
}

// A StringBuilder makes a flat string piece by piece. It stays Latin-1 for as long as it can.
// The zero value is ready to use.
type StringBuilder struct {
	narrow []byte
	wide   []uint16 // in use instead of narrow once it is not nil
}

// Len returns the number of units written.
func (b *StringBuilder) Len() int { return len(b.narrow) + len(b.wide) }

// Grow makes room for n more units.
func (b *StringBuilder) Grow(n int) {
	if b.wide == nil {
		b.narrow = slices.Grow(b.narrow, n)
	} else {
		b.wide = slices.Grow(b.wide, n)
	}
}

// Truncate discards all but the first n units.
func (b *StringBuilder) Truncate(n int) {
	if b.wide == nil {
		b.narrow = b.narrow[:n]
	} else {
		b.wide = b.wide[:n]
	}
}

// WriteUnit appends one code unit.
func (b *StringBuilder) WriteUnit(unit uint16) {
	if b.wide == nil && unit <= 0xff {
		b.narrow = append(b.narrow, byte(unit))
		return
	}
	b.widen()
	b.wide = append(b.wide, unit)
}

// WriteCodePoint appends a code point, which may be a surrogate.
func (b *StringBuilder) WriteCodePoint(c rune) {
	if c <= 0xffff {
		b.WriteUnit(uint16(c))
		return
	}
	high, low := utf16.EncodeRune(c)
	b.WriteUnit(uint16(high))
	b.WriteUnit(uint16(low))
}

// WriteLatin1 appends text in which each byte is a code unit, such as ASCII.
func (b *StringBuilder) WriteLatin1(text string) {
	if b.wide == nil {
		b.narrow = append(b.narrow, text...)
		return
	}
	b.wide = slices.Grow(b.wide, len(text))
	for i := range len(text) {
		b.wide = append(b.wide, uint16(text[i]))
	}
}

// Write appends s.
func (b *StringBuilder) Write(s *String) { b.WriteSlice(s, 0, s.Len()) }

// WriteSlice appends the units of s from start up to end.
func (b *StringBuilder) WriteSlice(s *String, start, end int) {
	if s.IsLatin1() {
		b.WriteLatin1(s.text[start:end])
		return
	}
	units := s.UTF16()[start:end]
	if b.wide == nil && jsstr.IsLatin1(units) {
		for _, unit := range units {
			b.narrow = append(b.narrow, byte(unit))
		}
		return
	}
	b.widen()
	b.wide = append(b.wide, units...)
}

func (b *StringBuilder) widen() {
	if b.wide != nil {
		return
	}
	b.wide = make([]uint16, len(b.narrow), max(cap(b.narrow), 16))
	for i, unit := range b.narrow {
		b.wide[i] = uint16(unit)
	}
	b.narrow = nil
}

// Finish returns the string. The builder must not be used afterwards.
func (b *StringBuilder) Finish(r *Realm) *String {
	r.CheckStringLength(b.Len())
	if len(b.wide) > 0 {
		return wideText(b.wide)
	}
	return FromLatin1(b.narrow)
}
