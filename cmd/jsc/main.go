// Jsc compiles JavaScript to native executables. Run `jsc help` for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/jsc-go/jsc/frontend/source"
)

// Exit statuses.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

func main() {
	started := false // errors before a command starts are errors of usage
	root := &cobra.Command{
		Use:           "jsc",
		Short:         "Compile JavaScript to a native executable",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRun: func(*cobra.Command, []string) {
			started = true
		},
	}
	root.SetVersionTemplate("jsc {{.Version}}\n")
	root.AddCommand(buildCommand(), runCommand(), emitCommand(), astCommand(), irCommand(), versionCommand())

	cmd, err := root.ExecuteC()
	fault, isDiagnostic := errors.AsType[*source.Diagnostic](err)
	switch {
	case err == nil:
		return
	case !started:
		fmt.Fprintf(os.Stderr, "jsc: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		os.Exit(exitUsage)
	case errors.Is(err, context.Canceled):
		os.Exit(exitInterrupted)
	case isDiagnostic && fault.File != nil: // editors look for file:line:column at the start of a line
		fmt.Fprintln(os.Stderr, err)
	default:
		fmt.Fprintln(os.Stderr, "jsc:", err)
	}
	os.Exit(exitFailure)
}
