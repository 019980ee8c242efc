// Package host is the process in which test262 tests run. It takes jobs on its standard input, runs each in a fresh
// agent, and answers on its standard output. A test that hangs or crashes so ends only this process.
//
// A batch of compiled tests gets a copy of this package, which must therefore import nothing internal.
package host

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/jsc-go/jsc/jsrt"
)

// A Job is one test in one mode.
type Job struct {
	Root     string // the folder of test262
	Test     Name
	Harness  []string // the scripts to run first, relative to Root
	Async    bool
	Negative Negative
}

// A Name is a file, relative to the root of test262, and the way to read it.
type Name struct {
	Path   string
	Strict bool // as a script, after "use strict"
	Module bool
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

// Main is the main function of a batch of compiled tests. The index is a list of Entry, as JSON.
func Main(index string, units ...*jsrt.Unit) {
	var entries []Entry
	err := json.Unmarshal([]byte(index), &entries)
	if err == nil {
		err = Serve(compiled(entries, units))
	}
	if err != nil {
		log.Fatal(err)
	}
}

const maxHeap = 2 << 30

// exitWhenHuge keeps a runaway test from taking the machine's memory.
func exitWhenHuge() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(100 * time.Millisecond) {
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			log.Fatalf("the heap passed %d MB", maxHeap>>20)
		}
	}
}
