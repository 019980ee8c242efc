package text

import (
	"bytes"
	"unsafe"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

// This file searches strings of either width with package bytes, whose loops are vectorised and take linear time.

func bytesOf(units []uint16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(units))), 2*len(units))
}

// storage returns the memory of s, and the shift that turns an index into an offset there.
func storage(s *jsrt.String) (memory []byte, shift uint) {
	if s.IsLatin1() {
		return s.Latin1(), 0
	}
	return bytesOf(s.UTF16()), 1
}

// storedLike returns the memory that needle would have as a part of s, or false if it cannot be one.
func storedLike(s, needle *jsrt.String, buffer []uint16) ([]byte, bool) {
	switch {
	case s.IsLatin1():
		if !needle.IsLatin1() {
			needle = jsrt.FromUTF16(needle.UTF16())
		}
		return needle.Latin1(), needle.IsLatin1()
	case !needle.IsLatin1():
		return bytesOf(needle.UTF16()), true
	}
	for _, c := range needle.Latin1() {
		buffer = append(buffer, uint16(c))
	}
	return bytesOf(buffer), true
}

// indexOf is StringIndexOf. It returns -1 when there is no match.
func indexOf(s, needle *jsrt.String, from int) int {
	if needle.Len() > s.Len()-from {
		return -1
	}
	memory, shift := storage(s)
	sought, ok := storedLike(s, needle, make([]uint16, 0, 16))
	for offset := from << shift; ok; offset++ {
		i := bytes.Index(memory[offset:], sought)
		if i < 0 {
			break
		}
		if offset += i; offset&int(shift) == 0 {
			return offset >> shift
		}
	}
	return -1
}

// lastIndexOf is StringLastIndexOf.
func lastIndexOf(s, needle *jsrt.String, from int) int {
	memory, shift := storage(s)
	sought, ok := storedLike(s, needle, make([]uint16, 0, 16))
	for end := min(from+needle.Len(), s.Len()) << shift; ok; {
		offset := bytes.LastIndex(memory[:end], sought)
		if offset < 0 || offset&int(shift) == 0 {
			return offset >> shift
		}
		end = offset + len(sought) - 1
	}
	return -1
}

// occursAt reports whether s has needle at a position, which may be out of range.
func occursAt(s, needle *jsrt.String, position int) bool {
	if position < 0 || needle.Len() > s.Len()-position {
		return false
	}
	memory, shift := storage(s)
	sought, ok := storedLike(s, needle, make([]uint16, 0, 16))
	return ok && bytes.HasPrefix(memory[position<<shift:], sought)
}

// codePointAt is CodePointAt: the code point at a position in range, and its length in units.
func codePointAt(s *jsrt.String, position int) (c rune, size int) {
	if s.IsLatin1() {
		return rune(s.Byte(position)), 1
	}
	return ucd.DecodeUTF16(s.UTF16()[position:])
}
