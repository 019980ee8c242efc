package test262

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jsc-go/jsc/internal/test262/host"
)

const serveFlag = "-serve"

// TestMain lets the test binary be the evaluator's process too.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, serveFlag) {
		os.Exit(m.Run())
	}
	if err := host.Serve(host.Evaluated); err != nil {
		log.Fatal(err)
	}
}

func modes(timeout time.Duration) map[string]Options {
	parallel := min(runtime.GOMAXPROCS(0), 4)
	return map[string]Options{
		"compiled":  {Timeout: timeout, Parallel: parallel},
		"evaluated": {Timeout: timeout, Parallel: parallel, Evaluator: []string{os.Args[0], serveFlag}},
	}
}

func run(t *testing.T, suite *Suite, sample int, options Options) []Outcome {
	t.Helper()
	paths, err := suite.Find()
	if err != nil {
		t.Fatal(err)
	}
	tests, err := suite.Load(Sample(paths, sample))
	if err != nil {
		t.Fatal(err)
	}
	options.Code.Verify = true
	outcomes, err := suite.Run(t.Context(), slices.DeleteFunc(tests, func(test *Test) bool { return !test.InScope }), options)
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

func TestSample(t *testing.T) {
	suite, err := Open()
	if errors.Is(err, ErrNoSuite) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	for mode, options := range modes(time.Minute) {
		t.Run(mode, func(t *testing.T) {
			outcomes := run(t, suite, 3000, options)
			for _, surprise := range Surprises(outcomes) {
				t.Error(surprise)
			}
			Report(t.Output(), outcomes, 1)
		})
	}
}

// TestVerdicts runs a small suite of its own, in which most tests must fail.
func TestVerdicts(t *testing.T) {
	const negative = "negative: {phase: %s, type: %s}"
	cases := []struct{ path, frontMatter, body, failure string }{
		{"annexB/hang.js", "", "for (;;);", "hang: "},
		{"built-ins/includes.js", "includes: [extra.js]", "extra; assert; if (globalThis.seen) throw 1; globalThis.seen = true", ""},
		{"built-ins/raw.js", "flags: [raw]", "assert", "runtime: ReferenceError"},
		{"built-ins/realm.js", "", "if ($262.createRealm().evalScript('Array') === Array) throw 1", ""},
		{"language/async-fails.js", "flags: [async]", "Promise.resolve(1).then($DONE)", "the async test printed: Test262:AsyncTestFailure"},
		{"language/async-silent.js", "flags: [async]", "", "the async test printed"},
		{"language/async.js", "flags: [async]", "import('./a_FIXTURE.js').then((m) => $DONE(m.a !== 1))", ""},
		{"language/early.js", fmt.Sprintf(negative, "parse", "SyntaxError"), "let let", ""},
		{"language/late.js", fmt.Sprintf(negative, "parse", "SyntaxError"), "eval('let let')", "runtime: SyntaxError"},
		{"language/link.js", "flags: [module]\n" + fmt.Sprintf(negative, "resolution", "SyntaxError"), "import {b} from './a_FIXTURE.js'", ""},
		{"language/module.js", "flags: [module]", "import {a} from './a_FIXTURE.js'; throw await a", "runtime: 1"},
		{"language/no-error.js", fmt.Sprintf(negative, "runtime", "TypeError"), "", "expected a TypeError"},
		{"language/other-error.js", fmt.Sprintf(negative, "runtime", "TypeError"), "missing", "runtime: ReferenceError"},
		{"language/sloppy.js", "flags: [noStrict]", "missing = 1", ""},
		{"language/strict.js", "", "missing = 1", "(strict) runtime: ReferenceError"},
	}
	files := map[string]string{
		"features.txt":               "## Proposed language features\n# A comment\nnovelty\n## Standard language features\nclass\n",
		"harness/assert.js":          "function assert() {}",
		"harness/sta.js":             "",
		"harness/extra.js":           "var extra",
		"harness/doneprintHandle.js": "function $DONE(error) { print(error ? 'Test262:AsyncTestFailure' : 'Test262:AsyncTestComplete') }",
		"test/language/a_FIXTURE.js": "export const a = 1",
		"test/language/proposed.js":  "/*---\nfeatures: [class, novelty]\n---*/",
	}
	for _, c := range cases {
		files["test/"+c.path] = "/*---\n" + c.frontMatter + "\n---*/\n" + c.body
	}
	suite := writeSuite(t, files)
	for mode, options := range modes(3 * time.Second) {
		t.Run(mode, func(t *testing.T) {
			outcomes := run(t, suite, len(files), options)
			if len(outcomes) != len(cases) {
				t.Fatalf("%d tests ran, want %d", len(outcomes), len(cases))
			}
			for i, c := range cases {
				if got := outcomes[i]; got.Path != c.path || !strings.HasPrefix(got.Failure, c.failure) || c.failure == "" && got.Failure != "" {
					t.Errorf("%s gave %q, want %s with %q", got.Path, got.Failure, c.path, c.failure)
				}
			}
		})
	}
}

func writeSuite(t *testing.T, files map[string]string) *Suite {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("TEST262_DIR", root)
	suite, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func TestSurprises(t *testing.T) {
	outcome := func(path, failure string) Outcome { return Outcome{&Test{Path: path, InScope: true}, failure} }
	got := surprises(
		[]Outcome{outcome("known.js", "x"), outcome("fixed.js", ""), outcome("new.js", "y"), outcome("fine.js", "")},
		knownFailures("# A comment\n## The cause\nknown.js\nfixed.js\n"))
	want := []string{"PASS fixed.js: remove it from known.txt, which says: The cause", "FAIL new.js: y"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
