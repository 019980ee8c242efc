// Package source holds source text, maps byte offsets to lines and columns, and formats diagnostics.
package source

import (
	"math"
	"slices"
	"sync"
)

// MaxSize is the length in bytes of the longest text whose offsets fit an int32 with room to look ahead.
const MaxSize = math.MaxInt32 - 16

// BOM is the byte order mark. At the start of a file it takes up no column.
const BOM = "\uFEFF"

// strideBytes is the distance between the checkpoints that bound the cost of a position on a very long line.
const strideBytes = 64

// File is a named source text in WTF-8. Its methods are safe for concurrent use. It must not be copied or changed once used.
type File struct {
	Name string
	Text string

	once        sync.Once
	lineStarts  []int32
	checkpoints []int32 // UTF-16 length of the text before each multiple of strideBytes; nil for ASCII text
}

// Position returns the 1-based line and column of a byte offset. Columns count UTF-16 code units.
func (f *File) Position(offset int32) (line, column int) {
	offset = f.clamp(offset)
	line = f.lineOf(offset)
	start := min(f.lineStarts[line-1], offset)
	return line, int(f.UTF16Offset(offset)-f.UTF16Offset(start)) + 1
}

// UTF16Offset returns the number of UTF-16 code units before a byte offset.
func (f *File) UTF16Offset(offset int32) int32 {
	f.once.Do(f.index)
	offset = f.clamp(offset)
	if f.checkpoints == nil {
		return offset
	}
	stride := offset / strideBytes
	return f.checkpoints[stride] + utf16Length(f.Text[stride*strideBytes:offset])
}

// lineRange returns the offsets of the line that holds offset, without its terminator.
func (f *File) lineRange(offset int32) (start, end int32) {
	start = f.lineStarts[f.lineOf(offset)-1]
	end = max(start, offset)
	for int(end) < len(f.Text) && LineTerminatorLength(f.Text, int(end)) == 0 {
		end++
	}
	return start, end
}

func (f *File) lineOf(offset int32) int {
	f.once.Do(f.index)
	following, _ := slices.BinarySearch(f.lineStarts, offset+1)
	return max(following, 1)
}

func (f *File) clamp(offset int32) int32 {
	return max(0, min(offset, int32(len(f.Text))))
}

func (f *File) index() {
	text := f.Text
	f.lineStarts = []int32{0}
	if len(text) >= len(BOM) && text[:len(BOM)] == BOM {
		f.lineStarts[0] = int32(len(BOM))
	}
	var highBits byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		highBits |= c
		if c > '\r' && c != 0xE2 {
			continue
		}
		if n := LineTerminatorLength(text, i); n > 0 {
			i += n - 1
			f.lineStarts = append(f.lineStarts, int32(i+1))
		}
	}
	if highBits < 0x80 {
		return
	}
	f.checkpoints = make([]int32, len(text)/strideBytes+1)
	for i := 1; i < len(f.checkpoints); i++ {
		f.checkpoints[i] = f.checkpoints[i-1] + utf16Length(text[(i-1)*strideBytes:i*strideBytes])
	}
}

// LineTerminatorLength returns the length in bytes of the line terminator sequence at text[i], or 0 if there is none.
func LineTerminatorLength(text string, i int) int {
	switch text[i] {
	case '\n':
		return 1
	case '\r':
		if i+1 < len(text) && text[i+1] == '\n' {
			return 2
		}
		return 1
	case 0xE2: // U+2028 and U+2029
		if i+2 < len(text) && text[i+1] == 0x80 && text[i+2]&^1 == 0xA8 {
			return 3
		}
	}
	return 0
}

// utf16Length counts the code units of the characters that start in text, so text may be cut anywhere.
func utf16Length(text string) int32 {
	var units int32
	for i := range len(text) {
		if c := text[i]; c >= 0xF0 {
			units += 2
		} else if !isContinuation(c) {
			units++
		}
	}
	return units
}

func isContinuation(c byte) bool { return c&0xC0 == 0x80 }
