package binary

import "github.com/jsc-go/jsc/jsrt"

const (
	// MaxByteLength bounds the memory of one buffer.
	MaxByteLength = 1 << 35
	// largeAllocation is the size from which the system is asked first, since Go cannot survive a refusal.
	largeAllocation = 1 << 26
)

// Allocate is CreateByteDataBlock: it returns n zero bytes, aligned for any view, or throws a RangeError.
func Allocate(r *jsrt.Realm, n int) []byte {
	if n > MaxByteLength || n >= largeAllocation && !systemGrants(n) {
		panic(allocationFailed(r))
	}
	return alignedBytes(n)
}

// alignedBytes returns n bytes that a buffer can take over. Go aligns small blocks by their size.
func alignedBytes(n int) []byte { return make([]byte, n, (n+7)&^7) }

func allocationFailed(r *jsrt.Realm) *jsrt.Exception {
	return r.RangeError("Array buffer allocation failed")
}

// resized returns bytes with length n and zeros in any new part. It keeps room up to limit, so that growing
// step by step takes linear time.
func resized(r *jsrt.Realm, bytes []byte, n, limit int) []byte {
	if n > cap(bytes) || n < cap(bytes)/4 {
		moved := Allocate(r, min(n+n/2, limit))[:n]
		copy(moved, bytes)
		return moved
	}
	clear(bytes[min(len(bytes), n):n])
	return bytes[:n]
}
