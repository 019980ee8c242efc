package callers

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// capture returns the stack by both methods.
//
//go:noinline
func capture() (got, want []uintptr) {
	got, want = make([]uintptr, 4096), make([]uintptr, 4096)
	return got[:Fill(got)], want[:runtime.Callers(2, want)]
}

// places resolves the frames that belong to this file.
func places(pcs []uintptr) (list []string) {
	frames := runtime.CallersFrames(pcs)
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, "callers_test.go") {
			list = append(list, fmt.Sprint(frame.Function, ":", frame.Line))
		}
	}
	return list
}

func inlined(depth int, leaf func()) { descend(depth, leaf) }

//go:noinline
func descend(depth int, leaf func()) {
	if depth == 0 {
		leaf()
		return
	}
	inlined(depth-1, leaf)
}

func TestFillAgreesWithTheRuntime(t *testing.T) {
	check := func() {
		got, want := capture()
		if !slices.Equal(places(got), places(want)) {
			t.Errorf("got %v, want %v", places(got), places(want))
		}
	}
	for _, depth := range []int{0, 3, 1000} {
		descend(depth, check)
		descend(depth, func() {
			defer func() { _ = recover() }()
			defer check()
			panic("unwinding")
		})
	}
}

func TestFillStopsAtTheEndOfTheBuffer(t *testing.T) {
	var pcs [3]uintptr
	descend(5, func() {
		if n := Fill(pcs[:2]); n != 2 || pcs[2] != 0 {
			t.Errorf("filled %d: %v", n, pcs)
		}
	})
}
