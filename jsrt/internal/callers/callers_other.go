//go:build !amd64

package callers

import "runtime"

// Fill stores return addresses for runtime.CallersFrames in pcs, from the caller of its caller outwards, and
// returns their number.
func Fill(pcs []uintptr) int { return runtime.Callers(3, pcs) }
