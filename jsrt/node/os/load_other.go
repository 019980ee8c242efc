//go:build !linux

package os

// loadFacts has none here, so those functions say that they are not supported.
func loadFacts() []fact { return nil }
