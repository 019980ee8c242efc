package binary

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/array"
)

// A word is the bits of an element.
type word interface {
	uint8 | uint16 | uint32 | uint64
}

// wordsOf returns the elements of t, which must have the size of W.
func wordsOf[W word](t *jsrt.TypedArray) []W {
	return unsafe.Slice((*W)(unsafe.Pointer(unsafe.SliceData(t.Bytes()))), t.Len())
}

func sortTypedArray(r *jsrt.Realm, t *jsrt.TypedArray, comparator jsrt.Value) jsrt.Value {
	if !comparator.IsUndefined() {
		if t.Len() > jsrt.MaxDenseLength {
			panic(r.TypeError("Custom comparefn not supported for huge TypedArrays"))
		}
		values := make([]jsrt.Value, t.Len())
		for i := range values {
			values[i] = t.At(i)
		}
		array.SortWith(r, values, comparator.AsFunction())
		return fillFrom(r, t, values)
	}
	switch kind := t.Kind(); kind {
	case jsrt.KindFloat16Array:
		sortFloats(wordsOf[uint16](t), 0x7c00)
	case jsrt.KindFloat32Array:
		sortFloats(wordsOf[uint32](t), 0x7f8<<20)
	case jsrt.KindFloat64Array:
		sortFloats(wordsOf[uint64](t), 0x7ff<<52)
	case jsrt.KindInt16Array, jsrt.KindUint16Array:
		sortIntegers(wordsOf[uint16](t), kind == jsrt.KindInt16Array)
	case jsrt.KindInt32Array, jsrt.KindUint32Array:
		sortIntegers(wordsOf[uint32](t), kind == jsrt.KindInt32Array)
	case jsrt.KindBigInt64Array, jsrt.KindBigUint64Array:
		sortIntegers(wordsOf[uint64](t), kind == jsrt.KindBigInt64Array)
	default:
		sortIntegers(t.Bytes(), kind == jsrt.KindInt8Array)
	}
	return t.Value()
}

func signBit[W word]() W { return ^(^W(0) >> 1) }

// sortIntegers sorts signed integers as unsigned ones, whose order they have with the sign bit flipped.
func sortIntegers[W word](words []W, signed bool) {
	flip := func() {
		for i := 0; signed && i < len(words); i++ {
			words[i] ^= signBit[W]()
		}
	}
	flip()
	radixSort(words, 8*int(unsafe.Sizeof(W(0)))-8)
	flip()
}

// sortFloats sorts IEEE 754 numbers with -0 before +0 and NaN last. They have the order of signed integers
// once each NaN is positive and the magnitude of the negative numbers is inverted.
func sortFloats[W word](words []W, infinity W) {
	magnitude := ^signBit[W]()
	flip := func() {
		for i, w := range words {
			if w > magnitude {
				words[i] ^= magnitude
			}
		}
	}
	for i, w := range words {
		if w&magnitude > infinity {
			words[i] &= magnitude
		}
	}
	flip()
	sortIntegers(words, true)
	flip()
}

// radixSort sorts words that agree above the byte at shift. It works in place, from the most significant byte down.
func radixSort[W word](words []W, shift int) {
	const short = 48
	if len(words) <= short {
		insertionSort(words)
		return
	}
	var next, end [256]int
	for _, w := range words {
		end[byte(w>>shift)]++
	}
	for digit := 1; digit < len(end); digit++ {
		next[digit] = end[digit-1]
		end[digit] += next[digit]
	}
	start := 0
	for digit := range end {
		// Each swap sends one word to its bucket. The words that come back wait for the next pass, so that the
		// loads of a pass do not depend on each other.
		for next[digit] < end[digit] {
			for i := next[digit]; i < end[digit]; i++ {
				home := &next[byte(words[i]>>shift)]
				words[i], words[*home] = words[*home], words[i]
				*home++
			}
		}
		if shift > 0 && end[digit]-start > 1 {
			radixSort(words[start:end[digit]], shift-8)
		}
		start = end[digit]
	}
}

func insertionSort[W word](words []W) {
	for i, w := range words {
		for ; i > 0 && words[i-1] > w; i-- {
			words[i] = words[i-1]
		}
		words[i] = w
	}
}
