// Package test262 runs ECMAScript's conformance tests, compiled to Go or on the evaluator.
package test262

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/jsc-go/jsc/internal/test262/host"
)

// ErrNoSuite is the error of Open when the environment does not say where the tests are.
var ErrNoSuite = errors.New("TEST262_DIR is not set: point it at a copy of https://github.com/tc39/test262")

// A Suite is a copy of test262.
type Suite struct {
	root       string
	outOfScope []string // features
}

// A Test is one file, with what its front matter says.
type Test struct {
	Path     string `yaml:"-"` // relative to the suite's test folder
	InScope  bool   `yaml:"-"`
	Includes []string
	Flags    []string
	Features []string
	Negative host.Negative

	size int // in bytes
}

// Open returns the suite that TEST262_DIR names.
func Open() (*Suite, error) {
	if os.Getenv("TEST262_DIR") == "" {
		return nil, ErrNoSuite
	}
	root, err := filepath.Abs(os.Getenv("TEST262_DIR"))
	if err != nil {
		return nil, err
	}
	features, err := os.ReadFile(filepath.Join(root, "features.txt"))
	if err != nil {
		return nil, fmt.Errorf("TEST262_DIR is not a copy of test262: %w", err)
	}
	s := &Suite{root: root, outOfScope: []string{"Temporal", "tail-call-optimization", "IsHTMLDDA"}}
	proposed, _, _ := strings.Cut(string(features), "## Standard language features")
	for line := range strings.Lines(proposed) {
		feature, _, _ := strings.Cut(line, "#")
		s.outOfScope = append(s.outOfScope, strings.Fields(feature)...)
	}
	return s, nil
}

// Find returns the paths of the tests in the given folders, files or glob patterns, which are relative to the suite's
// test folder. Without any, it looks in the three folders of ECMA-262.
func (s *Suite) Find(patterns ...string) (paths []string, err error) {
	if len(patterns) == 0 {
		patterns = []string{"annexB", "built-ins", "language"}
	}
	tests := os.DirFS(filepath.Join(s.root, "test"))
	collect := func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".js") && !strings.Contains(name, "_FIXTURE") {
			paths = append(paths, name)
		}
		return err
	}
	for _, pattern := range patterns {
		before := len(paths)
		err := doublestar.GlobWalk(tests, strings.TrimPrefix(path.Clean(pattern), "test/"), func(name string, _ fs.DirEntry) error {
			return fs.WalkDir(tests, name, collect)
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pattern, err)
		}
		if len(paths) == before {
			return nil, fmt.Errorf("no test matches %s", pattern)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), nil
}

// Sample returns n of the paths, in order. It goes by their hashes, so the choice is the same in every run.
func Sample(paths []string, n int) []string {
	hashes := map[string]uint64{}
	for _, name := range paths {
		hash := fnv.New64()
		hash.Write([]byte(name))
		hashes[name] = hash.Sum64() * 0x9e3779b97f4a7c15
	}
	shuffled := slices.SortedFunc(slices.Values(paths), func(a, b string) int { return cmp.Compare(hashes[a], hashes[b]) })
	return slices.Sorted(slices.Values(shuffled[:min(n, len(paths))]))
}

// Load reads the front matter of tests.
func (s *Suite) Load(paths []string) ([]*Test, error) {
	tests := make([]*Test, len(paths))
	for i, name := range paths {
		text, err := os.ReadFile(filepath.Join(s.root, "test", name))
		if err != nil {
			return nil, err
		}
		_, rest, _ := strings.Cut(string(text), "/*---")
		frontMatter, body, _ := strings.Cut(rest, "---*/")
		test := &Test{Path: name, size: len(text)}
		if err := yaml.Unmarshal([]byte(frontMatter), test); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		test.InScope = !strings.Contains(body, "$262.agent") &&
			!slices.ContainsFunc(test.Features, func(feature string) bool { return slices.Contains(s.outOfScope, feature) })
		tests[i] = test
	}
	return tests, nil
}

func (t *Test) has(flag string) bool { return slices.Contains(t.Flags, flag) }

// jobs returns a job for each mode that the flags of a test ask for.
func (s *Suite) jobs(t *Test) []host.Job {
	job := host.Job{
		Root: s.root, Test: host.Name{Path: "test/" + t.Path, Strict: t.has("onlyStrict"), Module: t.has("module")},
		Async: t.has("async"), Negative: t.Negative,
	}
	if !t.has("raw") {
		job.Harness = []string{"harness/assert.js", "harness/sta.js"}
	}
	if job.Async {
		job.Harness = append(job.Harness, "harness/doneprintHandle.js")
	}
	for _, name := range t.Includes {
		job.Harness = append(job.Harness, "harness/"+name)
	}
	if job.Test.Module || t.has("raw") || t.has("onlyStrict") || t.has("noStrict") {
		return []host.Job{job}
	}
	strict := job
	strict.Test.Strict = true
	return []host.Job{job, strict}
}
