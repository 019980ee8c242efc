package jsrt

import (
	"strings"
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/internal/jsstr"
)

// MaxStringLength is V8's limit on the length of a string.
const MaxStringLength = 1<<29 - 24

// A String is an immutable sequence of UTF-16 code units. The size of text tells its form: one byte a unit
// is Latin-1, two bytes a unit is UTF-16, and none at all is a rope that has not been flattened yet.
// A UTF-16 string may hold only Latin-1 units, since a slice shares the text of its parent.
type String struct {
	Cell
	text   string
	length int32
	hash   uint32 // zero until first used, and always for an array index
}

// Empty is the empty string.
var Empty = &String{Cell{&stringShape}, "", 0, jsstr.Hash([]byte(nil))}

// characters holds the one-unit Latin-1 strings.
var characters = func() (table [256]String) {
	units := make([]byte, len(table))
	for i := range table {
		units[i] = byte(i)
		table[i] = String{Cell{&stringShape}, unsafe.String(&units[i], 1), 1, 0}
		table[i].Hash()
	}
	return table
}()

// Literal returns a string for generated code to keep in a package-level variable. The compiler supplies
// the length and the hash, so Go lays the string out as data and no agent ever writes to it.
func Literal(text string, length int32, hash uint32) String {
	return String{Cell{&stringShape}, text, length, hash}
}

// StaticString returns a string that agents can share, for a package-level variable.
func StaticString(text string) *String {
	s := &String{Cell{&stringShape}, text, int32(len(text)), 0}
	if !jsstr.IsASCII(text) {
		s = NewString(text)
	}
	s.Hash()
	return s
}

// Str returns WTF-8 (or UTF-8) text as a value.
func Str(text string) Value { return NewString(text).Value() }

// NewString returns the string for WTF-8 (or UTF-8) text.
func NewString(text string) *String {
	if jsstr.IsASCII(text) {
		return latin1Text(text)
	}
	return FromUTF16(jsstr.Decode(text))
}

// FromLatin1 returns the string with the given units, which the caller must not change afterwards.
func FromLatin1(units []byte) *String {
	return latin1Text(unsafe.String(unsafe.SliceData(units), len(units)))
}

func latin1Text(text string) *String {
	switch len(text) {
	case 0:
		return Empty
	case 1:
		return &characters[text[0]]
	}
	return &String{Cell{&stringShape}, text, int32(len(text)), 0}
}

// CopyLatin1 returns a string with a copy of the given units.
func CopyLatin1(units []byte) *String {
	if len(units) == 1 {
		return &characters[units[0]]
	}
	s, buffer := allocateLatin1(len(units))
	copy(buffer, units)
	return s
}

// FromUTF16 returns the string with the given units, which the caller must not change afterwards.
func FromUTF16(units []uint16) *String {
	if !jsstr.IsLatin1(units) {
		return wideText(units)
	}
	if len(units) == 1 {
		return &characters[units[0]]
	}
	s, buffer := allocateLatin1(len(units))
	for i, u := range units {
		buffer[i] = byte(u)
	}
	return s
}

func wideText(units []uint16) *String {
	return &String{Cell{&stringShape}, unitBytes(units), int32(len(units)), 0}
}

func unitBytes(units []uint16) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(units))), 2*len(units))
}

// Character returns the string of one code unit.
func Character(unit uint16) *String {
	if int(unit) < len(characters) {
		return &characters[unit]
	}
	return wideText([]uint16{unit})
}

// NumberString is Number::toString.
func NumberString(f float64) *String {
	var buffer [32]byte
	return CopyLatin1(jsnum.Append(buffer[:0], f))
}

// allocateLatin1 returns a string of n units for the caller to fill. A short one is a single allocation.
func allocateLatin1(n int) (*String, []byte) {
	var s *String
	var buffer []byte
	switch {
	case n == 0:
		return Empty, nil
	case n <= 16:
		s, buffer = stringWith[[16]byte](n)
	case n <= 32:
		s, buffer = stringWith[[32]byte](n)
	case n <= 48:
		s, buffer = stringWith[[48]byte](n)
	case n <= 64:
		s, buffer = stringWith[[64]byte](n)
	default:
		s, buffer = new(String), make([]byte, n)
	}
	s.shape, s.text, s.length = &stringShape, unsafe.String(&buffer[0], n), int32(n)
	return s, buffer
}

func stringWith[Units any](n int) (*String, []byte) {
	block := new(struct {
		String
		units Units
	})
	return &block.String, unsafe.Slice((*byte)(unsafe.Pointer(&block.units)), n)
}

// Value returns s as a value.
func (s *String) Value() Value { return Value{&s.Cell, float64(s.length)} }

// Len returns the number of code units.
func (s *String) Len() int { return int(s.length) }

// IsLatin1 flattens s and reports whether it is stored one byte a unit.
func (s *String) IsLatin1() bool {
	if len(s.text) < int(s.length) {
		s.flatten()
	}
	return len(s.text) == int(s.length)
}

// Latin1 returns the units of a string for which IsLatin1 returned true. They are read-only.
func (s *String) Latin1() []byte { return unsafe.Slice(unsafe.StringData(s.text), len(s.text)) }

// UTF16 returns the units of a string for which IsLatin1 returned false. They are read-only.
func (s *String) UTF16() []uint16 {
	return unsafe.Slice((*uint16)(unsafe.Pointer(unsafe.StringData(s.text))), len(s.text)/2)
}

// Units returns the code units of any string, read-only, widening a Latin-1 one.
func (s *String) Units() []uint16 {
	if !s.IsLatin1() {
		return s.UTF16()
	}
	units := make([]uint16, s.length)
	s.copyUnits(units)
	return units
}

func (s *String) copyUnits(dst []uint16) {
	if len(s.text) > int(s.length) {
		copy(dst, s.UTF16())
		return
	}
	for i, unit := range s.Latin1() {
		dst[i] = uint16(unit)
	}
}

// HasByte reports whether s is flat Latin-1 and has a unit at i, so that Byte may be called.
func (s *String) HasByte(i int) bool {
	return uint(i) < uint(len(s.text)) && len(s.text) == int(s.length)
}

// Byte returns the unit at i after HasByte.
func (s *String) Byte(i int) int { return int(s.text[i]) }

// HasWide reports whether s is flat UTF-16 and has a unit at i, so that Wide may be called.
func (s *String) HasWide(i int) bool { return uint(i) < uint(s.length) && len(s.text) > int(s.length) }

// Wide returns the unit at i after HasWide.
func (s *String) Wide(i int) int {
	return int(*(*uint16)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s.text)), 2*i)))
}

// At returns the code unit at i, which must be in range.
func (s *String) At(i int) uint16 {
	if s.IsLatin1() {
		return uint16(s.text[i])
	}
	return s.UTF16()[i]
}

// CharCodeAt returns the code unit at i, or NaN when there is none.
func (s *String) CharCodeAt(i int) float64 {
	if uint(i) >= uint(s.length) {
		return NaN()
	}
	return float64(s.At(i))
}

// CharAt returns the string of the code unit at i, or the empty string when there is none.
func (s *String) CharAt(i int) *String {
	if uint(i) >= uint(s.length) {
		return Empty
	}
	return Character(s.At(i))
}

// narrowSliceLimit is the length up to which a slice of a UTF-16 string is narrowed when it can be: the
// tokens of a text with one wide character should still compare and hash as bytes.
const narrowSliceLimit = 64

// Slice returns the units from start up to end, which must be in range. It takes constant time.
func (s *String) Slice(start, end int) *String {
	switch {
	case end-start == int(s.length):
		return s
	case s.IsLatin1():
		return latin1Text(s.text[start:end])
	case end-start <= narrowSliceLimit:
		return FromUTF16(s.UTF16()[start:end])
	}
	return wideText(s.UTF16()[start:end])
}

// String returns s as UTF-8, with U+FFFD for each lone surrogate.
func (s *String) String() string {
	if s.IsLatin1() && jsstr.IsASCII(s.text) {
		return s.text
	}
	return string(s.AppendUTF8(nil))
}

// AppendUTF8 appends s to dst as UTF-8, with U+FFFD for each lone surrogate.
func (s *String) AppendUTF8(dst []byte) []byte {
	switch {
	case !s.IsLatin1():
		return jsstr.AppendUTF8(dst, s.UTF16())
	case jsstr.IsASCII(s.text):
		return append(dst, s.text...)
	}
	return jsstr.AppendUTF8(dst, s.Latin1())
}

// WTF8 returns s as WTF-8, from which NewString gives it back exactly.
func (s *String) WTF8() string {
	if s.IsLatin1() {
		return s.String()
	}
	return string(jsstr.AppendWTF8(nil, s.UTF16()))
}

// Hash returns a hash of the code units.
func (s *String) Hash() uint32 {
	if s.hash != 0 {
		return s.hash
	}
	var hash uint32
	if s.IsLatin1() {
		hash = jsstr.Hash(s.Latin1())
	} else {
		hash = jsstr.Hash(s.UTF16())
	}
	if _, isIndex := s.index(); !isIndex {
		s.hash = hash
	}
	return hash
}

func (s *String) index() (uint32, bool) {
	if s.IsLatin1() {
		return jsstr.Index(s.Latin1())
	}
	return jsstr.Index(s.UTF16())
}

// Equals reports whether s and t have the same code units.
func (s *String) Equals(t *String) bool {
	if s.length != t.length || s.hash != t.hash && s.hash != 0 && t.hash != 0 {
		return false
	}
	if s.IsLatin1() == t.IsLatin1() {
		return s.text == t.text
	}
	return s.Compare(t) == 0
}

// Compare orders s and t by code units.
func (s *String) Compare(t *String) int {
	if s.IsLatin1() && t.IsLatin1() {
		return strings.Compare(s.text, t.text)
	}
	for i := range min(s.Len(), t.Len()) {
		if difference := int(s.At(i)) - int(t.At(i)); difference != 0 {
			return difference
		}
	}
	return s.Len() - t.Len()
}
