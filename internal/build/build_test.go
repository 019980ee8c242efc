package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/jsc-go/jsc"
	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/internal/testtree"
)

const (
	runtimeSource = `package jsrt; import "` + jsc.ModulePath + `/internal/leaf"; func Print(s string) { leaf.Print(s) }`
	leafSource    = "package leaf\nimport _ `embed`\n//go:embed data/mark\nvar mark string\nfunc Print(s string) { print(mark, s) }"
)

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// newTestBuilder returns a Builder with a small runtime, and a compiler that prints the text of the entry.
func newTestBuilder(t *testing.T) *Builder {
	return &Builder{
		Target: Host(),
		cache:  cache(filepath.Join(t.TempDir(), "a cäche")),
		source: fstest.MapFS{
			"go.mod":                  file(testtree.Read(t, "../../go.mod")),
			"go.sum":                  file(testtree.Read(t, "../../go.sum")),
			"LICENSE":                 file(""),
			"jsrt/rt.go":              file(runtimeSource),
			"jsrt/rt_test.go":         file("package jsrt"),
			"jsrt/testdata/x":         file(""),
			"jsrt/unused/unused.go":   file("package unused"),
			"internal/leaf/leaf.go":   file(leafSource),
			"internal/leaf/data/mark": file(">"),
		},
		generate: func(g *graph.Graph, _ codegen.Options) ([]File, error) {
			return printing(strings.TrimSpace(g.Entries[0].File.Text)), nil
		},
	}
}

func printing(text string) []File {
	return []File{
		{Path: "main.go", Data: fmt.Appendf(nil, `package main; import "program/lib"; func main() { lib.Print(%q) }`, text)},
		{Path: "lib/lib.go", Data: []byte(`package lib; import "` + jsc.ModulePath + `/jsrt"; func Print(s string) { jsrt.Print(s) }`)},
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got error %v, want one with %q", err, phrase)
	}
}

func wantPrints(t *testing.T, executable, want string) {
	t.Helper()
	if got, err := exec.Command(executable).CombinedOutput(); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func program(entry string) Program { return Program{Entries: []string{entry}} }

func TestBuildIsReproducible(t *testing.T) {
	var outputs []string
	for range 2 {
		dir, b := testtree.Write(t, "-- app.js --\n1"), newTestBuilder(t)
		output := filepath.Join(dir, "new/app")
		must(t, b.Build(t.Context(), program(dir+"/app.js"), output))
		wantPrints(t, output, ">1")
		outputs = append(outputs, testtree.Read(t, output))
		if left, _ := os.ReadDir(filepath.Join(string(b.cache), "work")); len(left) > 0 {
			t.Errorf("left %v behind", left)
		}
	}
	if outputs[0] != outputs[1] {
		t.Error("builds in two folders, with two caches, differ")
	}
}

// spyOnGo puts a go on PATH that logs the tools that each build runs, and returns a function that empties the log.
func spyOnGo(t *testing.T) func() string {
	goTool, err := exec.LookPath("go")
	must(t, err)
	log := filepath.Join(t.TempDir(), "log")
	fakeGo(t, fmt.Sprintf(`shift; exec '%s' build -x "$@" 2>'%s'`, goTool, log))
	return func() string { return testtree.Read(t, log) }
}

func fakeGo(t *testing.T, script string) {
	if Host().OS == "windows" {
		t.Skip("needs a shell")
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "go"), []byte("#!/bin/sh\n"+script), 0o777))
	t.Setenv("PATH", dir)
}

func TestGoCompilesOnlyWhatChanged(t *testing.T) {
	lastLog := spyOnGo(t)
	dir := testtree.Write(t, fmt.Sprintf("-- a.js --\n1\n-- b.js --\n%d", time.Now().UnixNano()))
	must(t, newTestBuilder(t).Build(t.Context(), program(dir+"/a.js"), dir+"/a"))

	b := newTestBuilder(t) // another program, and another cache
	must(t, b.Build(t.Context(), program(dir+"/b.js"), dir+"/b"))
	if log := lastLog(); strings.Count(log, "/compile ") != 1 || !strings.Contains(log, " -p main ") {
		t.Errorf("want only main compiled:\n%s", log)
	}
	must(t, b.Build(t.Context(), program(dir+"/b.js"), dir+"/b"))
	if log := lastLog(); strings.Contains(log, "/compile ") || strings.Contains(log, "/link ") {
		t.Errorf("want nothing compiled or linked:\n%s", log)
	}
}

func TestConcurrentBuildsAndDamage(t *testing.T) {
	dir, b := testtree.Write(t, "-- app.js --\n1"), newTestBuilder(t)
	var builds sync.WaitGroup
	for range 3 {
		builds.Go(func() {
			if err := b.Build(t.Context(), program(dir+"/app.js"), dir+"/app"); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	wantPrints(t, dir+"/app", ">1")

	executable, err := b.BuildInCache(t.Context(), program(dir+"/app.js"))
	must(t, err)
	must(t, os.Truncate(executable, 100_000)) // which keeps Go's build ID
	marks, _ := filepath.Glob(string(b.cache) + "/runtime/*/internal/leaf/data/mark")
	must(t, os.WriteFile(marks[0], []byte("?"), 0o666))
	must(t, b.Build(t.Context(), program(dir+"/app.js"), dir+"/app"))
	wantPrints(t, dir+"/app", ">1")
}

func TestFailureKeepsEarlierOutput(t *testing.T) {
	dir, b := testtree.Write(t, "-- app --\nearlier"), newTestBuilder(t)
	build := func(ctx context.Context, files []File) error { return b.BuildFiles(ctx, files, dir+"/app") }

	err := build(t.Context(), []File{{Path: "main.go", Data: []byte("package main; func main() { missing() }")}})
	wantError(t, err, "undefined: missing")
	if bug, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(testtree.Read(t, bug.Dir+"/main.go"), "missing") {
		t.Errorf("want a CompileError that keeps the code, got %v", err)
	}
	wantError(t, build(t.Context(), []File{{Path: "../main.go"}}), "bug in jsc")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, build(cancelled, printing("")), "canceled")
	b.Target = Target{"linux", "z80"}
	wantError(t, build(t.Context(), printing("")), "cannot build for linux/z80")

	fakeGo(t, `[ "$1" = version ] && echo go version go1.19.3 linux/amd64 && exit; echo 'go: errors parsing go.mod' >&2; exit 1`)
	wantError(t, build(t.Context(), printing("")), "is Go 1.19.3, but jsc needs Go 1.26 or later")
	t.Setenv("PATH", "")
	wantError(t, build(t.Context(), printing("")), "cannot find the go command")

	if got := testtree.Read(t, dir+"/app"); got != "earlier\n" {
		t.Errorf("the output became %.20q", got)
	}
}

func TestNeverOverwritesSource(t *testing.T) {
	dir := testtree.Write(t, "-- app --\nrequire('./lib')\n-- lib --\n-- alias@ --\nlib\n"+
		"-- other.mjs --\n-- tool --\n#!/bin/sh\n-- data --\n")
	p := program(dir + "/app")
	p.Graph.Assets = []string{dir + "/data"}
	for _, name := range []string{"app", "lib", "alias", "other.mjs", "tool", "data"} {
		wantError(t, newTestBuilder(t).Build(t.Context(), p, filepath.Join(dir, name)), "would overwrite the source file")
	}
	wantError(t, newTestBuilder(t).Build(t.Context(), p, dir), "is a folder")
}

func TestEmit(t *testing.T) {
	dir, b := testtree.Write(t, "-- app.js --\n1\n-- out/notes.txt --\nmine"), newTestBuilder(t)
	out := filepath.Join(dir, "out")
	must(t, b.Emit(t.Context(), program(dir+"/app.js"), out))
	if printed, err := exec.Command("go", "build", "-C", out, "-buildvcs=false", "-o", dir+"/app").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	wantPrints(t, dir+"/app", ">1")
	if got, _ := filepath.Glob(out + "/third_party/jsc/jsrt/*"); len(got) != 1 {
		t.Errorf("want no tests and no unused packages, got %q", got)
	}

	must(t, syncFolder(out, []File{{Path: "main.go", Data: []byte("second")}}))
	if got, _ := filepath.Glob(out + "/[^.]*"); !slices.Equal(got, []string{out + "/main.go", out + "/notes.txt"}) {
		t.Errorf("want stale files gone and the user's kept, got %q", got)
	}
	wantError(t, syncFolder(out, []File{{Path: "main.go"}, {Path: "notes.txt"}}), "notes.txt was not written by jsc")
	if got := testtree.Read(t, out+"/main.go"); got != "second" {
		t.Errorf("a refused emit left %q", got)
	}
	must(t, os.WriteFile(out+"/main.go", []byte("edited"), 0o666))
	wantError(t, syncFolder(out, nil), "has been edited")
	must(t, os.WriteFile(filepath.Join(out, ledgerName), []byte(`{"../app.js": []}`), 0o666))
	wantError(t, syncFolder(out, nil), "is damaged")
}

func TestTrim(t *testing.T) {
	c := cache(t.TempDir())
	add := func(path string, idle time.Duration) {
		must(t, os.MkdirAll(path, 0o777))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-idle)))
	}
	add(c.entry("runtime", "old"), maxIdle+time.Hour)
	add(filepath.Join(string(c), "runtime", "foreign"), maxIdle+time.Hour)
	for i := range maxEntries + 5 {
		add(c.entry("bin", fmt.Sprint(i)), 2*inUseFor)
		add(c.entry("work", fmt.Sprint(i)), time.Minute)
	}
	c.trim()
	for kind, want := range map[string]int{"runtime": 1, "bin": maxEntries, "work": maxEntries + 5} {
		if got, _ := os.ReadDir(filepath.Join(string(c), kind)); len(got) != want {
			t.Errorf("%s: %d entries remain, want %d", kind, len(got), want)
		}
	}
}

func TestProgress(t *testing.T) {
	report := func(terminal, verbose bool, duration time.Duration) string {
		var out bytes.Buffer
		synctest.Test(t, func(*testing.T) {
			p := NewProgress(&out, terminal, verbose)
			p.Stage("parsing")
			time.Sleep(duration)
			p.Stop()
		})
		return out.String()
	}
	for _, c := range []struct{ got, want string }{
		{report(false, false, time.Minute), ""},
		{report(true, false, quietPeriod/2), ""},
		{report(true, false, quietPeriod+redrawPeriod/2), "\rjsc: parsing (1.0s)\r                   \r"},
		{report(false, true, 2*time.Second), "parsing          2.00s\ntotal            2.00s\n"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestEmbeddedModule(t *testing.T) {
	rt, err := readRuntime(jsc.Source(), printing(""))
	must(t, err)
	if header := "module " + jsc.ModulePath + "\n\ngo " + minGo[2:] + "."; !bytes.HasPrefix(rt.goMod, []byte(header)) {
		t.Errorf("go.mod does not start with %q", header)
	}
}
