package callers

// Fill stores return addresses for runtime.CallersFrames in pcs, from the caller of its caller outwards, and
// returns their number. It follows frame pointers, where runtime.Callers decodes tables for every frame.
//
//go:noescape
func Fill(pcs []uintptr) int
