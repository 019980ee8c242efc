//go:build !unix

package binary

// systemGrants has nobody to ask here, so it allows what a small machine can commit.
func systemGrants(n int) bool { return n <= 1<<32 }
