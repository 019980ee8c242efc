// Command test262 runs ECMAScript's conformance tests from the folder that TEST262_DIR names, and reports on each folder.
//
//	test262 [flags] [FOLDER | FILE | PATTERN]...
//	test262 -separate JSC -sample 300
//	test262 -script FILE...
//
// It fails if a test fails that is not in the list of known failures, or one passes that is.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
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
	separate               string
}

func main() {
	var f flags
	flag.BoolVar(&f.evaluate, "eval", false, "run the tests on the evaluator instead of compiling them")
	flag.StringVar(&f.Code.Tier, "tier", "", "give every function this tier: compact, cached or typed")
	flag.BoolVar(&f.Code.FailGuards, "fail-guards", false, "make guards fail although they hold")
	flag.BoolVar(&f.Code.Verify, "verify", true, "check the IR after each pass")
	flag.StringVar(&f.separate, "separate", "", "build each test that is a plain script on its own, with this `jsc` executable")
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
	case f.separate != "" && (f.evaluate || f.Code.Tier != "" || f.Code.FailGuards):
		err = errors.New("-separate builds with jsc's defaults, so it does not go with -eval, -tier or -fail-guards")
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
	outcomes, err := f.outcomes(ctx, suite, tests)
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

func (f *flags) outcomes(ctx context.Context, suite *test262.Suite, tests []*test262.Test) ([]test262.Outcome, error) {
	switch {
	case f.separate != "":
		jsc, err := exec.LookPath(f.separate)
		if err == nil {
			jsc, err = filepath.Abs(jsc)
		}
		if err != nil {
			return nil, err
		}
		return suite.RunSeparately(ctx, tests, jsc, f.Options)
	case f.evaluate:
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		f.Evaluator = []string{self, "-serve"}
	default:
		f.Progress = func(done int) { fmt.Fprintf(os.Stderr, "%d of %d\n", done, len(tests)) }
	}
	return suite.Run(ctx, tests, f.Options)
}

// choose returns the tests to run. A sample draws files until it has enough that qualify.
func (f *flags) choose(suite *test262.Suite, patterns []string) (tests []*test262.Test, err error) {
	paths, err := suite.Find(patterns...)
	if err != nil {
		return nil, err
	}
	if f.sample <= 0 {
		return f.load(suite, paths)
	}
	for drawn := f.sample; ; drawn += f.sample - len(tests) {
		tests, err = f.load(suite, test262.Sample(paths, drawn))
		if err != nil || len(tests) == f.sample || drawn >= len(paths) {
			return tests, err
		}
	}
}

func (f *flags) load(suite *test262.Suite, paths []string) ([]*test262.Test, error) {
	tests, err := suite.Load(paths)
	if err == nil && f.separate != "" {
		tests, err = suite.Standalone(tests)
	}
	return slices.DeleteFunc(tests, func(test *test262.Test) bool { return !test.InScope && !f.all }), err
}
