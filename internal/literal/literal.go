// Package literal encodes an object or array literal that holds only constants. Such a table costs Go's compiler
// nothing as a string, and far more as statements.
package literal

import (
	"encoding/binary"
	"math"
)

// A Tag begins each value.
type Tag byte

// The tags.
const (
	Undefined Tag = iota
	Null
	False
	True
	Int    // followed by a varint
	Float  // followed by eight bytes
	String // followed by a length and WTF-8
	Repeat // followed by the number of an earlier String
	Array  // followed by a count and the elements
	Object // followed by a count and the keys and values in turn
)

// A Writer builds an encoding. The zero value is ready to use.
type Writer struct {
	data    []byte
	strings map[string]int
}

// Tag writes a value that is only a tag.
func (w *Writer) Tag(tag Tag) { w.data = append(w.data, byte(tag)) }

// Counted writes a tag and the count that follows it.
func (w *Writer) Counted(tag Tag, count int) {
	w.data = binary.AppendVarint(append(w.data, byte(tag)), int64(count))
}

// Number writes a number.
func (w *Writer) Number(f float64) {
	if math.Abs(f) < 1<<31 && math.Float64bits(float64(int32(f))) == math.Float64bits(f) {
		w.Counted(Int, int(f))
		return
	}
	w.data = binary.LittleEndian.AppendUint64(append(w.data, byte(Float)), math.Float64bits(f))
}

// String writes a string.
func (w *Writer) String(text string) {
	if earlier, ok := w.strings[text]; ok {
		w.Counted(Repeat, earlier)
		return
	}
	if w.strings == nil {
		w.strings = map[string]int{}
	}
	w.strings[text] = len(w.strings)
	w.Counted(String, len(text))
	w.data = append(w.data, text...)
}

// Encoding returns what has been written.
func (w *Writer) Encoding() string { return string(w.data) }

// A Reader is the part of an encoding that has not been read.
type Reader string

// Tag reads a tag.
func (r *Reader) Tag() Tag { return Tag(r.Bytes(1)[0]) }

// Count reads the varint after a tag.
func (r *Reader) Count() int {
	n, size := binary.Varint([]byte((*r)[:min(len(*r), binary.MaxVarintLen64)]))
	*r = (*r)[size:]
	return int(n)
}

// Float reads the number after the tag Float.
func (r *Reader) Float() float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64([]byte(r.Bytes(8))))
}

// Bytes reads n bytes.
func (r *Reader) Bytes(n int) string {
	text := string((*r)[:n])
	*r = (*r)[n:]
	return text
}
