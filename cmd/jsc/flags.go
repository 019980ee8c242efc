package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/jsc-go/jsc/internal/build"
)

// programFlags are the flags of the commands that compile a program.
type programFlags struct {
	build.Program
	verbose bool
}

func (p *programFlags) addGraphFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&p.Graph.Script, "script", false, "treat the files as classic scripts that run in order and share one global scope")
	flags.StringArrayVar(&p.Graph.Include, "include", nil, "also compile the modules that a `glob` matches, or a package (repeatable)")
}

func (p *programFlags) addTo(cmd *cobra.Command) {
	p.addGraphFlags(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&p.Graph.Assets, "assets", nil, "embed the data files that a `glob` matches; ** spans folders (repeatable)")
	flags.BoolVar(&p.Code.NoEval, "no-eval", false, "leave the evaluator out, so that eval and new Function throw")
	flags.BoolVarP(&p.verbose, "verbose", "v", false, "print the time of each stage, and every embedded file")

	flags.StringVar(&p.Code.Tier, "tier", "", "compile every function in one `tier`: compact, cached or typed")
	flags.BoolVar(&p.Code.CountTyped, "count-typed", false, "count the entries to typed code and the exits from it")
	flags.BoolVar(&p.Code.FailGuards, "fail-guards", false, "make guards fail although they hold")
	flags.BoolVar(&p.Code.Verify, "verify-ir", false, "check the IR after each pass")
	flags.BoolVar(&p.Code.Profiling, "cpu-profile", false, "write a CPU profile to the file that JSC_CPU_PROFILE names")
	for _, name := range []string{"tier", "count-typed", "fail-guards", "verify-ir", "cpu-profile"} { // for testing the compiler
		flags.Lookup(name).Hidden = true
	}
}

// takeEntries is the cobra.PositionalArgs of a command whose arguments are all entry files.
func (p *programFlags) takeEntries(_ *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return errors.New("name the JavaScript file to compile")
	case len(args) > 1 && !p.Graph.Script:
		return fmt.Errorf("a program has one entry file, not %d; several need --script, and a glob needs quotes", len(args))
	}
	p.Entries = args
	return nil
}

// withBuilder runs work with a builder that reports its progress, and a context that an interrupt cancels.
func (p *programFlags) withBuilder(work func(context.Context, *build.Builder) error) error {
	builder, err := build.New()
	if err != nil {
		return err
	}
	builder.Progress = build.NewProgress(os.Stderr, term.IsTerminal(int(os.Stderr.Fd())), p.verbose)
	defer builder.Progress.Stop()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return work(ctx, builder)
}
