package jsrt

import (
	"runtime"
	"unsafe"
)

// Overflowing Go's stack is fatal, so recursion has to throw first. Counting calls would cost a store on every
// entry and exit. Instead a realm keeps a window of stack addresses that it has found shallow enough, and
// counts Go's frames only when the stack pointer leaves it. Go moves stacks, but a window is small, so a
// stale one can only put off the next count a little.

const (
	// maxGoFrames is above Node's depth of about 11,000 calls, even with several Go frames to each.
	maxGoFrames = 50_000
	// minStackWindow is the size of the window on each side of a shallow stack.
	minStackWindow = 128 << 10
	maxStackWindow = 16 << 20
	// maxStackBytes stops functions with large frames sooner, far below Go's own limit.
	maxStackBytes = 100 << 20
	// largeFrame is more than the frames of a deep stack take on average.
	largeFrame = 16 << 10
)

type stackWindow struct {
	low, size uintptr
	// The address of the last count, and an estimate of the bytes in use there. Go does not tell them, so the
	// estimate adds up the steps between counts, leaving out those in which the stack moved.
	counted uintptr
	used    int
}

// CheckStack throws a RangeError if calls are nested too deeply. Everything that can recurse calls it.
func (r *Realm) CheckStack() {
	var probe [0]byte
	if uintptr(unsafe.Pointer(&probe))-r.stack.low > r.stack.size {
		r.measureStack()
	}
}

// StackMoved reports whether CheckStack would have anything to do.
func (r *Realm) StackMoved() bool {
	var probe [0]byte
	return uintptr(unsafe.Pointer(&probe))-r.stack.low > r.stack.size
}

//go:noinline
func (r *Realm) measureStack() {
	var pc [1]uintptr
	depth := maxGoFrames / 64
	for ; runtime.Callers(depth, pc[:]) > 0; depth = min(4*depth, maxGoFrames) {
		if depth == maxGoFrames {
			panic(r.stackOverflow())
		}
	}
	// A deep stack takes long to count, so it gets a wide window.
	reach := uintptr(max(minStackWindow, 16*depth))
	here := uintptr(unsafe.Pointer(&pc))
	low, high := here-reach, here+reach
	old, used := r.stack, r.stack.used
	if low <= old.low+old.size && high >= old.low {
		used += int(old.counted - here)
		// A recursion that keeps crossing the edge of the window must not be counted each time.
		if old.size < maxStackWindow {
			low, high = min(low, old.low), max(high, old.low+old.size)
		}
	}
	if used = max(0, min(used, depth*largeFrame)); used > maxStackBytes {
		panic(r.stackOverflow())
	}
	r.stack = stackWindow{low, high - low, here, used}
}

func (r *Realm) stackOverflow() *Exception {
	// Making the error may check the stack again.
	window := r.stack
	r.stack = stackWindow{size: ^uintptr(0)}
	exception := r.RangeError("Maximum call stack size exceeded")
	r.stack, r.newTarget = window, Hole
	return exception
}
