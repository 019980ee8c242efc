// Command test262 runs ECMAScript's conformance tests from the folder that TEST262_DIR names, and reports on each folder.
//
//	test262 [flags] [FOLDER | FILE | PATTERN]...
//	test262 -script FILE...
//
// It fails if a test fails that is not in the list of known failures, or one passes that is.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"github.com/jsc-go/jsc/internal/test262"
	"github.com/jsc-go/jsc/internal/test262/host"
)

type flags struct {
	test262.Options
	evaluate, all, verbose bool
	script, serve          bool
	sample, depth          int
}

func main() {
	var f flags
	flag.BoolVar(&f.evaluate, "eval", false, "run the tests on the evaluator instead of compiling them")
	flag.StringVar(&f.Code.Tier, "tier", "", "give every function this tier: compact, cached or typed")
	flag.BoolVar(&f.Code.FailGuards, "fail-guards", false, "make guards fail although they hold")
	flag.BoolVar(&f.Code.Verify, "verify", true, "check the IR after each pass")
	flag.BoolVar(&f.all, "all", false, "also run the tests that are out of scope")
	flag.BoolVar(&f.verbose, "v", false, "print failures in full, with their stacks")
	flag.IntVar(&f.sample, "sample", 0, "run a fixed sample of this many files")
	flag.IntVar(&f.depth, "depth", 2, "the depth of the folders in the report")
	flag.IntVar(&f.Parallel, "j", 2, "how many batches of tests to run at once")
	flag.DurationVar(&f.Timeout, "timeout", 30*time.Second, "the time after which a test counts as hanging")
	flag.BoolVar(&f.script, "script", false, "run the given scripts and .mjs files on the evaluator, with print, console.log and $262")
	flag.BoolVar(&f.serve, "serve", false, "be the process in which -eval runs the tests")
	flag.Parse()
	var err error
	switch {
	case f.serve:
		err = host.Serve(host.Evaluated)
	case f.script:
		err = host.RunFiles(os.Stdout, flag.Args()...)
	default:
		err = f.run(flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (f *flags) run(patterns []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	suite, err := test262.Open()
	if err != nil {
		return err
	}
	tests, err := f.choose(suite, patterns)
	if err != nil {
		return err
	}
	if f.evaluate {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		f.Evaluator = []string{self, "-serve"}
	} else {
		f.Progress = func(done int) { fmt.Fprintf(os.Stderr, "%d of %d\n", done, len(tests)) }
	}
	outcomes, err := suite.Run(ctx, tests, f.Options)
	if err != nil {
		return err
	}
	surprises := test262.Surprises(outcomes)
	for _, surprise := range surprises {
		if !f.verbose {
			surprise, _, _ = strings.Cut(surprise, "\n")
		}
		fmt.Println(surprise)
	}
	test262.Report(os.Stdout, outcomes, f.depth)
	if len(surprises) > 0 {
		return fmt.Errorf("%d unexpected results", len(surprises))
	}
	return nil
}

func (f *flags) choose(suite *test262.Suite, patterns []string) ([]*test262.Test, error) {
	paths, err := suite.Find(patterns...)
	if err != nil {
		return nil, err
	}
	if f.sample > 0 {
		paths = test262.Sample(paths, f.sample)
	}
	tests, err := suite.Load(paths)
	return slices.DeleteFunc(tests, func(test *test262.Test) bool { return !test.InScope && !f.all }), err
}
