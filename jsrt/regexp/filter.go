package regexp

import (
	"math"
	"math/bits"
	"sync/atomic"
)

const (
	windowSize    = 4 // the previous character and the next three
	filterBuckets = 64 / windowSize
	// filterBudget bounds the instructions visited for one filter. Paths beyond it are cut short, and so admit more.
	filterBudget = 1 << 11
)

// A window has the kinds of character that one path through the graph needs around its start. The subject's start is an endKind.
type window [windowSize]unitSet

// A filter rejects most positions at which a graph cannot match, without a branch per character. The graph's paths are merged
// into a few buckets. Bit i*filterBuckets+b of a kind's entry tells that bucket b allows the kind at place i of the window.
type filter [lookaheadKinds]uint64

// A lazyFilter is built only once it has proved to be needed, since that costs more than compiling does. It never changes a result.
type lazyFilter struct {
	entry *inst
	built atomic.Pointer[filter]
}

func (l *lazyFilter) build() {
	l.built.Store(newFilter(l.entry))
}

// missInterval is the number of vain attempts that pay for building one filter.
const missInterval = 1 << 11

// miss notes a vain attempt that l might have prevented. Sampling these finds the hot filters with no counter in the shared program.
func (m *Matcher) miss(l *lazyFilter) {
	if l.built.Load() != nil {
		return
	}
	if m.misses++; m.misses%missInterval == 0 {
		l.build()
	}
}

// passes reports whether the filter leaves pos a chance.
func passes[C codeUnit](f *filter, s []C, pos int) bool {
	buckets := f[kindAt(s, pos-1)] & (f[kindAt(s, pos)] >> filterBuckets) &
		(f[kindAt(s, pos+1)] >> (2 * filterBuckets)) & (f[kindAt(s, pos+2)] >> (3 * filterBuckets))
	return buckets != 0
}

// nextPassing returns the first position from pos on that passes, or one beyond len(s). The method is shift-and.
func nextPassing[C codeUnit](f *filter, s []C, pos int) int {
	const fresh, lag = 1<<filterBuckets - 1, windowSize - 2
	state := f[kindAt(s, pos-1)] & fresh
	for ; pos <= len(s)+lag; pos++ {
		state = (state<<filterBuckets | fresh) & f[kindAt(s, pos)]
		if state>>(64-filterBuckets) != 0 {
			break
		}
	}
	return pos - lag
}

type filterBuilder struct {
	buckets [filterBuckets]window
	odds    [filterBuckets]int64 // of each bucket
	budget  int
}

func newFilter(entry *inst) *filter {
	b := filterBuilder{budget: filterBudget}
	b.walk(entry, window{anyUnit(), anyUnit(), anyUnit(), anyUnit()}, 1)
	f := new(filter)
	for bucket := range b.buckets {
		for place := range windowSize {
			for kind := range b.buckets[bucket][place].all() {
				f[kind] |= 1 << (place*filterBuckets + bucket)
			}
		}
	}
	return f
}

// walk follows every path from in, where the next character is at the given place of the window.
func (b *filterBuilder) walk(in *inst, w window, place int) {
	if w[place-1].empty() || place < windowSize && w[place].empty() {
		return
	}
	if b.budget--; b.budget < 0 || place == windowSize {
		b.add(&w)
		return
	}
	switch in.op {
	case opText:
		for _, want := range in.text[:min(len(in.text), windowSize-place)] {
			w = w.narrow(place, want.units())
			place++
		}
		b.walk(in.next, w, place)
	case opClass:
		b.walkRun(in, 1, 1, w, place)
	case opRun, opPossessiveRun, opLazyRun:
		b.walkRun(in, in.min, in.max, w, place)
	case opSplit:
		b.walk(in.next, w.narrow(place, *in.guard), place)
		b.walk(in.alt, w.narrow(place, *in.altGuard), place)
	case opBelow:
		b.walk(in.next, w, place)
		b.walk(in.alt, w, place)
	case opDispatch:
		for _, branch := range in.table.branches {
			b.walk(branch, w, place)
		}
	case opSave, opSaveUndo, opClear, opZero, opIncrement:
		b.walk(in.next, w, place)
	default:
		b.walkAssertion(in, w, place)
	}
}

func (b *filterBuilder) walkAssertion(in *inst, w window, place int) {
	switch in.op {
	case opInputStart:
		b.walk(in.next, w.narrow(place-1, inputEdge()), place)
	case opInputEnd:
		b.walk(in.next, w.narrow(place, inputEdge()), place)
	case opLineStart:
		b.walk(in.next, w.narrow(place-1, lineEdge()), place)
	case opLineEnd:
		b.walk(in.next, w.narrow(place, lineEdge()), place)
	case opPeek:
		b.walk(in.next, w.narrow(place, in.class.side(!in.negated)), place)
	case opPeekBack:
		b.walk(in.next, w.narrow(place-1, in.class.side(!in.negated)), place)
	case opWordBoundary:
		for _, afterWord := range [...]bool{false, true} {
			b.walk(in.next, w.narrow(place-1, in.class.side(afterWord)).narrow(place, in.class.side(afterWord == in.negated)), place)
		}
	case opNotLookEnter:
		b.walk(in.alt, w, place)
	case opLookEnter:
		// Both the body and what follows it must match. A body that admits anything, as every lookbehind's does, tells little.
		if *in.guard == anyUnit() {
			b.walk(in.alt, w, place)
		} else {
			b.walk(in.next, w, place)
		}
	default:
		b.add(&w)
	}
}

func (b *filterBuilder) walkRun(in *inst, least, most int32, w window, place int) {
	for count := int32(0); ; count++ {
		if count >= least || place == windowSize {
			b.walk(in.next, w, place)
		}
		if count == most || place == windowSize {
			return
		}
		units := in.class.units()
		if in.class.pairs {
			// After a character of unknown length, the places are lost.
			lost := w.narrow(place, wideUnit())
			b.add(&lost)
			units = in.class.sure
		}
		w = w.narrow(place, units)
		place++
	}
}

// add merges a path into the bucket whose odds of passing grow least.
func (b *filterBuilder) add(path *window) {
	best, leastGrowth := 0, int64(math.MaxInt64)
	for i := range b.buckets {
		if growth := b.buckets[i].mergedOdds(path) - b.odds[i]; growth < leastGrowth {
			best, leastGrowth = i, growth
		}
		if b.odds[i] == 0 || leastGrowth == 0 {
			break // buckets fill in order
		}
	}
	b.odds[best] += leastGrowth
	for place, units := range path {
		b.buckets[best][place] = b.buckets[best][place].or(units)
	}
}

func (w window) narrow(place int, units unitSet) window {
	w[place] = w[place].and(units)
	return w
}

// mergedOdds estimates how many texts the union of two windows admits, from their ASCII members.
func (w *window) mergedOdds(v *window) int64 {
	odds := int64(1)
	for place := range w {
		odds *= int64(1 + bits.OnesCount64(w[place][0]|v[place][0]) + bits.OnesCount64(w[place][1]|v[place][1]))
	}
	return odds
}

func (t textUnit) units() (units unitSet) {
	for _, unit := range [...]uint16{t.unit, t.unit &^ t.ignore} {
		kind := min(unit, wideKind)
		units[kind/64] |= 1 << (kind % 64)
	}
	return units
}
