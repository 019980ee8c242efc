package test262

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/jsc-go/jsc/internal/test262/host"
)

// prelude makes Node's globals a host for the harness. To test262, a rejection that nothing handles is no failure.
const prelude = `globalThis.print = console.log;
process.on('unhandledRejection', () => {});
`

// Standalone returns the tests that are plain scripts: no modules, not raw, and with no need of $262 or of other files.
func (s *Suite) Standalone(tests []*Test) (standalone []*Test, err error) {
	needsHost := regexp.MustCompile(`\$262|_FIXTURE|['"]\./[\w./-]+\.js\b`)
	for _, test := range tests {
		job, isPlain := s.jobs(test)[0], !test.has("module") && !test.has("raw")
		for _, name := range append(job.Harness, job.Test.Path) {
			text, err := os.ReadFile(filepath.Join(s.root, name))
			if err != nil {
				return nil, err
			}
			isPlain = isPlain && !needsHost.Match(text)
		}
		if isPlain {
			standalone = append(standalone, test)
		}
	}
	return standalone, nil
}

// RunSeparately builds each standalone test into an executable of its own with the given jsc command, as a user would, and runs that.
// A build takes about a second, so a test that has two modes runs only as it is written.
func (s *Suite) RunSeparately(ctx context.Context, tests []*Test, jsc string, options Options) ([]Outcome, error) {
	outcomes := make([]Outcome, len(tests))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(options.Parallel, 1))
	for i, test := range tests {
		group.Go(func() error {
			failure, err := separateRun{s.jobs(test)[0], jsc, options}.run(ctx)
			outcomes[i] = Outcome{test, failure}
			return err
		})
	}
	return outcomes, group.Wait()
}

type separateRun struct {
	host.Job
	jsc     string
	options Options
}

func (r separateRun) run(ctx context.Context) (failure string, err error) {
	dir, err := os.MkdirTemp("", "test262-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	scripts, err := r.writeScripts(dir)
	if err != nil {
		return "", err
	}
	executable := filepath.Join(dir, "test.exe")
	build := exec.CommandContext(ctx, r.jsc, slices.Concat([]string{"build", "-o", executable, "--script"}, scripts)...)
	build.Dir = dir
	printed, err := build.CombinedOutput()
	if build.ProcessState == nil {
		return "", err
	}
	if err != nil || r.Negative.Phase == "parse" {
		return r.judgeBuild(string(printed), err), ctx.Err()
	}
	limited, cancel := context.WithTimeout(ctx, r.options.Timeout)
	defer cancel()
	printed, err = exec.CommandContext(limited, executable).CombinedOutput()
	return r.judgeRun(string(printed), err), ctx.Err()
}

// writeScripts writes the harness and the test into dir, and returns their names.
func (r separateRun) writeScripts(dir string) ([]string, error) {
	harness := prelude
	for _, name := range r.Harness {
		text, err := host.Name{Path: name}.Text(r.Root)
		if err != nil {
			return nil, err
		}
		harness += text + "\n"
	}
	test, err := r.Test.Text(r.Root)
	if err != nil {
		return nil, err
	}
	names := []string{"test262-harness.js", path.Base(r.Test.Path)}
	for i, text := range []string{harness, test} {
		if err := os.WriteFile(filepath.Join(dir, names[i]), []byte(text), 0o666); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func (r separateRun) judgeBuild(printed string, exit error) (failure string) {
	switch {
	case r.Negative.Phase != "parse":
		return "the build failed: " + printed
	case exit == nil:
		return "expected an early error, but the build succeeded"
	case !regexp.MustCompile(regexp.QuoteMeta(path.Base(r.Test.Path)) + `:\d+:\d+: `).MatchString(printed):
		return "the build failed without naming a place in the test: " + printed
	}
	return ""
}

func (r separateRun) judgeRun(printed string, exit error) (failure string) {
	switch expected := r.Negative.Type; {
	case expected != "" && (exit == nil || !strings.Contains("\n"+printed, "\n"+expected)):
		return fmt.Sprintf("expected an uncaught %s, but it printed: %s", expected, printed)
	case expected == "" && exit != nil:
		return fmt.Sprintf("%v: %s", exit, printed)
	case r.Async && printed != "Test262:AsyncTestComplete\n":
		return "the async test printed: " + printed
	}
	return ""
}
