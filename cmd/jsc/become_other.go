//go:build !unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
)

// become runs the program with this process's streams, and exits as it does. It returns only on failure to start it.
func become(executable string, arguments []string) error {
	cmd := exec.Command(executable, arguments...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the console interrupts the program too, and the program decides
	if err := cmd.Run(); cmd.ProcessState == nil {
		return err
	}
	os.Exit(cmd.ProcessState.ExitCode())
	return nil
}
