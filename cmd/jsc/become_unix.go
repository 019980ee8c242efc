//go:build unix

package main

import (
	"fmt"
	"os"
	"syscall"
)

// become replaces this process with the program, which so gets its streams and signals. It returns only on failure.
func become(executable string, arguments []string) error {
	err := syscall.Exec(executable, append([]string{executable}, arguments...), os.Environ())
	return fmt.Errorf("cannot run %s: %w", executable, err)
}
