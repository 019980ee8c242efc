package node

import (
	"io"
	"os"

	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// Powers is all that a program may do to the world around it. With the zero value it can only compute.
type Powers struct {
	Args    []string        // those after the program's name
	Environ func() []string // as os.Environ
	// Executable is the path under which the program sees its embedded files.
	Executable string

	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// Files grants the file system and the working directory.
	Files bool
	// Process grants signals, and facts about the process and the machine.
	Process bool
	// Exit ends the process. Without it, process.exit unwinds the stack and Run returns.
	Exit func(status int)
}

// ProcessPowers returns the powers of a program that has the process to itself.
func ProcessPowers() Powers {
	executable, err := os.Executable()
	if err != nil { // as without /proc
		executable = os.Args[0]
	}
	return Powers{
		Args: os.Args[1:], Environ: os.Environ, Executable: executable,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Files: true, Process: true, Exit: os.Exit,
	}
}

// RequireFiles throws unless the program may use the file system.
func (e *Env) RequireFiles() { e.requirePower(e.Powers.Files, "the file system") }

// RequireProcess throws unless the program may control and examine its process.
func (e *Env) RequireProcess() { e.requirePower(e.Powers.Process, "the process") }

func (e *Env) requirePower(granted bool, what string) {
	if !granted {
		panic(errs.Error(e.Realm, "ERR_ACCESS_DENIED", "This program has no access to %s", what))
	}
}
