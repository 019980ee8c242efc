// Package slab allocates many small values that die together, such as the nodes of a tree, a chunk at a time.
package slab

// maxChunk is the most values in a chunk. Chunks double up to it, so that a short text costs little.
const maxChunk = 512

// Of allocates values of type T. The zero value is ready to use.
type Of[T any] struct {
	chunk []T
	used  int
}

// New returns a pointer to a zero T.
func (s *Of[T]) New() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

func (s *Of[T]) grow(atLeast int) {
	s.chunk = make([]T, max(atLeast, min(2*len(s.chunk)+2, maxChunk)))
	s.used = 0
}

// Lists builds slices whose lengths are not known beforehand. Lists may nest: the one begun last ends first.
type Lists[T any] struct {
	pending []T
	storage Of[T]
}

// Begin starts a list, and returns the mark to give to End.
func (l *Lists[T]) Begin() int { return len(l.pending) }

// Add appends to the list begun last.
func (l *Lists[T]) Add(value T) { l.pending = append(l.pending, value) }

// End returns the values added since mark, in a slice with no spare capacity.
func (l *Lists[T]) End(mark int) []T {
	n, s := len(l.pending)-mark, &l.storage
	if n == 0 {
		return nil
	}
	if n > len(s.chunk)-s.used {
		s.grow(n)
	}
	list := s.chunk[s.used : s.used+n : s.used+n]
	s.used += n
	copy(list, l.pending[mark:])
	l.pending = l.pending[:mark]
	return list
}
