package node

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt"
)

// goProgram returns a program whose one script is a Go function.
func goProgram(body func(*Env)) *Program {
	code := func(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
		body(Of(fn.Realm()))
		return jsrt.Undefined
	}
	unit := &jsrt.Unit{Functions: []jsrt.FunctionInfo{{Code: code, Source: &jsrt.Source{Name: "main.js"}}}}
	return &Program{Entries: []int{0}, Modules: []Module{{Name: "main.js", Unit: unit}}}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name, stderr string
		status       int
		body         func(*Env)
	}{
		{"nothing left", "", 0, func(e *Env) { e.SetReferenced(new(Task), false) }},
		{"exit code", "", 3, func(e *Env) { e.ExitCode = jsrt.Int(3) }},
		{"exit is not caught", "", 4, func(e *Env) { e.Realm.Try(func() { e.Terminate(4) }) }},
		{"uncaught", "TypeError: lost", 1, func(e *Env) { e.NextTick(func() { panic(e.Realm.TypeError("lost")) }) }},
		{"no powers", "ERR_ACCESS_DENIED", 1, (*Env).RequireFiles},
		{"absent function", "zlib.gzip is not supported", 1, func(e *Env) { e.Realm.Invoke(e.Builtin("zlib"), jsrt.NewKey("gzip")) }},
		{"Go panic", "bug in jsc", statusBug, func(e *Env) { e.Realm.Try(func() { panic("broken") }) }},
	} {
		var stderr strings.Builder
		status := Run(goProgram(c.body), Powers{Stderr: &stderr})
		if status != c.status || !strings.Contains(stderr.String(), c.stderr) || c.stderr == "" && stderr.Len() > 0 {
			t.Errorf("%s: status %d and %q, want %d and %q", c.name, status, stderr.String(), c.status, c.stderr)
		}
	}
}

func TestTimersRunInOrderOfTimeAndThenOfCreation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		delays := rapid.SliceOf(rapid.Int64Range(1, 9)).Draw(t, "delays")
		cancelled := rapid.SliceOfN(rapid.Bool(), len(delays), len(delays)).Draw(t, "cancelled")
		var got, want []int
		rapid.SyncTest(t, func(*rapid.T) {
			Run(goProgram(func(e *Env) {
				tasks := make([]Task, len(delays))
				for i := range tasks {
					tasks[i].Run = func() { got = append(got, i) }
					e.SetTimer(&tasks[i], delays[i])
				}
				for i := range tasks {
					if cancelled[i] {
						e.Cancel(&tasks[i])
					} else {
						want = append(want, i)
					}
				}
			}), Powers{})
		})
		slices.SortStableFunc(want, func(a, b int) int { return int(delays[a] - delays[b]) })
		if !slices.Equal(got, want) {
			t.Fatalf("ran %v, want %v", got, want)
		}
	})
}

func TestWorkOnOtherGoroutinesKeepsTheLoopRunning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		done := false
		Run(goProgram(func(e *Env) { e.Go(func() { time.Sleep(time.Hour) }, func() { done = true }) }), Powers{})
		if !done {
			t.Error("the run ended before the work did")
		}
	})
}

func TestOutputStaysInOrderAndArrivesWhileComputing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pipe, want bytes.Buffer
		stdout, stderr := newOutputs(&pipe, &pipe)
		for i := range 50 {
			text := strings.Repeat(string(rune('A'+i)), 1+i%11/10*outputBufferSize)
			stream := stdout
			if i%7 == 6 && i < 45 {
				stream = stderr
			}
			_, _ = io.WriteString(io.MultiWriter(stream, &want), text)
		}
		if pipe.Len() == want.Len() {
			t.Error("nothing was buffered")
		}
		time.Sleep(flushDelay)
		synctest.Wait()
		if !bytes.Equal(pipe.Bytes(), want.Bytes()) {
			t.Errorf("%d bytes arrived, of %d, or they are out of order", pipe.Len(), want.Len())
		}
	})
}

func TestTree(t *testing.T) {
	data := "hello"
	root, _ := filepath.Abs("/bin/app")
	tree := newTree(&Program{
		Data:   &data,
		Assets: []Asset{{"store/a/z.txt", Blob{1, 3, 3}}, {"store/a/empty", Blob{}}},
		Links:  []Link{{"node_modules/a", "store/a"}},
	}, Powers{Executable: root})
	at := func(name string) string { return filepath.Join(root, name) }

	if entry := tree.Lookup(at("node_modules/a/z.txt")); entry == nil || entry.Content() != "ell" || entry.Path != at("store/a/z.txt") {
		t.Errorf("a file behind a link is %+v", entry)
	}
	if entry := tree.Lookup(at("store/a")); entry == nil || !slices.Equal(entry.Children, []string{"empty", "z.txt"}) {
		t.Errorf("a folder is %+v", entry)
	}
	for _, path := range []string{at("store/b"), at("store/a/z.txt/x"), root + "le/store"} {
		if tree.Lookup(path) != nil {
			t.Errorf("found %s", path)
		}
	}
	if got := tree.OnDisk(at("out/log")); got != at("../out/log") {
		t.Errorf("a write goes to %s", got)
	}
}

func TestHeapGoalLeavesTheHeadroom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		live, allocated := rapid.Uint64Max(1<<33).Draw(t, "live"), rapid.Uint64Max(1<<40).Draw(t, "allocated")
		percent := uint64(collectorPercent(live, allocated))
		goal := max(live+live*percent/100, goHeapMinimum*percent/100)
		if goal < max(2*live, live+minHeadroom*98/100) || goal > live+max(live*maxPercent/100, maxHeadroom) {
			t.Fatalf("the goal is %d", goal)
		}
	})
}
