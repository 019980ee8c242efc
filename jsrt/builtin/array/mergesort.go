package array

import "slices"

// mergeSort is a stable sort that takes advantage of order in its input: Tim Peters's natural merge sort.
//
// It makes the same comparisons as V8, in the same order, so programs whose comparator is inconsistent (a random
// one, or one that returns a boolean) get Node's result. No comparator can make it lose or repeat an element.
func mergeSort[E any](elements []E, less func(a, b E) bool) {
	s := sorter[E]{elements: elements, less: less, minGallop: gallopThreshold}
	if len(elements) < shortSort {
		s.insertionSort(elements, 1)
		return
	}
	minRun := minRunLength(len(elements))
	var stack [8]run
	runs := stack[:0]
	for start := 0; start < len(elements); {
		rest := elements[start:]
		length := s.leadingRun(rest)
		if forced := min(minRun, len(rest)); length < forced {
			s.insertionSort(rest[:forced], length)
			length = forced
		}
		runs = s.balance(append(runs, run{start, length}))
		start += length
	}
	for len(runs) > 1 {
		runs = s.mergeShorter(runs)
	}
}

type sorter[E any] struct {
	elements  []E
	less      func(a, b E) bool
	scratch   []E
	minGallop int // the streak of one run after which a merge starts to gallop; it adapts to the data
}

// A run is a sorted part of the elements.
type run struct{ start, length int }

const (
	// shortSort is the length from which it pays to look for runs.
	shortSort = 8
	// gallopThreshold is the streak at which searching beats comparing one by one.
	gallopThreshold = 7
)

// minRunLength returns a length from 32 to 64 that divides n into a power of two of runs, or slightly fewer.
func minRunLength(n int) int {
	remainder := 0
	for ; n >= 64; n >>= 1 {
		remainder |= n & 1
	}
	return n + remainder
}

// leadingRun returns the length of the run at the start of part, which it reverses if it strictly descends.
func (s *sorter[E]) leadingRun(part []E) int {
	if len(part) == 1 {
		return 1
	}
	descends, n := s.less(part[1], part[0]), 2
	for n < len(part) && s.less(part[n], part[n-1]) == descends {
		n++
	}
	if descends {
		slices.Reverse(part[:n])
	}
	return n
}

// insertionSort extends the sorted prefix of part to all of it.
func (s *sorter[E]) insertionSort(part []E, sorted int) {
	for i := sorted; i < len(part); i++ {
		pivot, low, high := part[i], 0, i
		for low < high {
			if middle := (low + high) >> 1; s.less(pivot, part[middle]) {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(part[low+1:i+1], part[low:i])
		part[low] = pivot
	}
}

// balance merges the latest runs until each is longer than the next two together.
func (s *sorter[E]) balance(runs []run) []run {
	outweighs := func(i int) bool { return i < 0 || runs[i].length > runs[i+1].length+runs[i+2].length }
	for n := len(runs); n > 1; n-- {
		switch {
		case !outweighs(n-3) || !outweighs(n-4):
			runs = s.mergeShorter(runs)
		case runs[n-2].length <= runs[n-1].length:
			runs = s.mergeAt(runs, n-2)
		default:
			return runs
		}
	}
	return runs
}

// mergeShorter merges the last run but one with the shorter of its neighbours.
func (s *sorter[E]) mergeShorter(runs []run) []run {
	i := len(runs) - 2
	if i > 0 && runs[i-1].length < runs[i+1].length {
		i--
	}
	return s.mergeAt(runs, i)
}

// mergeAt merges run i with the next.
func (s *sorter[E]) mergeAt(runs []run, i int) []run {
	start, middle := runs[i].start, runs[i+1].start
	end := middle + runs[i+1].length
	runs[i].length = end - start
	// The elements at either end that are in place already take no part.
	if start += s.gallop(s.elements[middle], s.elements[start:middle], 0, afterEquals); start < middle {
		end = middle + s.gallop(s.elements[middle-1], s.elements[middle:end], end-middle-1, beforeEquals)
		switch part := s.elements[start:end]; {
		case end == middle:
		case middle-start <= end-middle:
			s.mergeForward(part, middle-start)
		default:
			s.mergeBackward(part, middle-start)
		}
	}
	return slices.Delete(runs, i+1, i+2)
}

// A tie says where a key goes among the elements that equal it.
type tie bool

const (
	beforeEquals tie = false
	afterEquals  tie = true
)

func (s *sorter[E]) precedes(element, key E, t tie) bool {
	if t == afterEquals {
		return !s.less(key, element)
	}
	return s.less(element, key)
}

// gallop returns the position of key in a sorted part, searching in doubling strides from the hint.
func (s *sorter[E]) gallop(key E, part []E, hint int, t tie) int {
	var low, high int
	near, far := 0, 1
	if s.precedes(part[hint], key, t) {
		for hint+far < len(part) && s.precedes(part[hint+far], key, t) {
			near, far = far, 2*far+1
		}
		low, high = hint+near+1, min(hint+far, len(part))
	} else {
		for far <= hint && !s.precedes(part[hint-far], key, t) {
			near, far = far, 2*far+1
		}
		low, high = max(hint-far+1, 0), hint-near
	}
	for low < high {
		if middle := (low + high) >> 1; s.precedes(part[middle], key, t) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return high
}

func (s *sorter[E]) setAside(part []E) []E {
	s.scratch = append(s.scratch[:0], part...)
	return s.scratch
}

// mergeForward merges the two runs of part from their starts. The left one is the shorter; the first element of
// the right one is known to be the least, and the last of the left one the greatest.
func (s *sorter[E]) mergeForward(part []E, middle int) {
	left, right := s.setAside(part[:middle]), part[middle:]
	part[0] = right[0]
	out, i, j := 1, 0, 1 // the next of part, left and right
	done := func() bool { return i >= len(left)-1 || j == len(right) }
merging:
	for !done() {
		for lefts, rights := 0, 0; lefts+rights < s.minGallop; {
			if s.less(right[j], left[i]) {
				part[out], j, lefts, rights = right[j], j+1, 0, rights+1
			} else {
				part[out], i, lefts, rights = left[i], i+1, lefts+1, 0
			}
			if out++; done() {
				break merging
			}
		}
		s.minGallop++
		for streak := gallopThreshold; streak >= gallopThreshold; {
			s.minGallop = max(1, s.minGallop-1)
			lefts := copy(part[out:], left[i:i+s.gallop(right[j], left[i:], 0, afterEquals)])
			if out, i = out+lefts, i+lefts; done() {
				break merging
			}
			if part[out], out, j = right[j], out+1, j+1; done() {
				break merging
			}
			rights := copy(part[out:], right[j:j+s.gallop(left[i], right[j:], 0, beforeEquals)])
			if out, j = out+rights, j+rights; done() {
				break merging
			}
			if part[out], out, i = left[i], out+1, i+1; done() {
				break merging
			}
			streak = max(lefts, rights)
		}
		s.minGallop++
	}
	out += copy(part[out:], right[j:])
	copy(part[out:], left[i:])
}

// mergeBackward is the mirror image of mergeForward, for when the right run is the shorter.
func (s *sorter[E]) mergeBackward(part []E, middle int) {
	right := s.setAside(part[middle:])
	part[len(part)-1] = part[middle-1]
	i, j := middle-1, len(right) // what remains of each run, so that i+j of part are still to fill
	done := func() bool { return i == 0 || j <= 1 }
merging:
	for !done() {
		for lefts, rights := 0, 0; lefts+rights < s.minGallop; {
			if s.less(right[j-1], part[i-1]) {
				part[i+j-1], i, lefts, rights = part[i-1], i-1, lefts+1, 0
			} else {
				part[i+j-1], j, lefts, rights = right[j-1], j-1, 0, rights+1
			}
			if done() {
				break merging
			}
		}
		s.minGallop++
		for streak := gallopThreshold; streak >= gallopThreshold; {
			s.minGallop = max(1, s.minGallop-1)
			keep := s.gallop(right[j-1], part[:i], i-1, afterEquals)
			lefts := copy(part[keep+j:], part[keep:i])
			if i = keep; done() {
				break merging
			}
			if part[i+j-1], j = right[j-1], j-1; done() {
				break merging
			}
			keep = s.gallop(part[i-1], right[:j], j-1, beforeEquals)
			rights := copy(part[i+keep:], right[keep:j])
			if j = keep; done() {
				break merging
			}
			if part[i+j-1], i = part[i-1], i-1; done() {
				break merging
			}
			streak = max(lefts, rights)
		}
		s.minGallop++
	}
	copy(part[j:], part[:i])
	copy(part, right[:j])
}
