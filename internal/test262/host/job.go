// Package host is the process in which test262 tests run. It takes jobs on its standard input, runs each in a fresh
// agent, and answers on its standard output. A test that hangs or crashes so ends only this process.
package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// A Job is one test in one mode.
type Job struct {
	Root     string   // the folder of test262
	Test     Name     // a module, if Module is set
	Harness  []string // the scripts to run first, relative to Root
	Module   bool
	Async    bool
	Negative Negative
}

// A Name is a source text: a file, relative to the root of test262, to which "use strict" may be prefixed.
type Name struct {
	Path   string
	Strict bool
}

// Negative is the error that a test expects. The zero value expects none.
type Negative struct {
	Phase string // "parse", "resolution" or "runtime"
	Type  string
}

// A Result answers a Job.
type Result struct {
	Failure string // empty if the test passed
}

// Serve runs jobs until its standard input ends.
func Serve(code Code) error {
	go exitWhenHuge()
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(maxHeap / 2)
	jobs, results := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var job Job
		if err := jobs.Decode(&job); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := results.Encode(Result{Run(code, &job)}); err != nil {
			return err
		}
	}
}

const maxHeap = 2 << 30

// exitWhenHuge keeps a runaway test from taking the machine's memory.
func exitWhenHuge() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(100 * time.Millisecond) {
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			fmt.Fprintln(os.Stderr, "the heap passed", maxHeap>>20, "MB")
			os.Exit(1)
		}
	}
}
