//go:build unix

package binary

import "syscall"

// systemGrants reports whether the system would give the process n more bytes. The trial mapping is never touched.
func systemGrants(n int) bool {
	trial, err := syscall.Mmap(-1, 0, n, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	return err == nil && syscall.Munmap(trial) == nil
}
