// Bench measures jsc beside Node, Bun, QuickJS and goja, and prints Markdown tables. From the top of the checkout:
//
//	go run -C bench . [flags]
//
// It installs the peers, and builds jsc from the checkout. The contenders take turns, so that noise hits them alike; every figure is a
// median, and every run's output is checked. Its files go in .work.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// A bench is one run of the benchmarks. Paths are relative to the bench folder, which is the working directory.
type bench struct {
	engines  []*engine // jsc first, if it takes part
	octane   []string
	programs []string
	families []string // of built-ins
	runs     int
	timeout  time.Duration
	failed   bool // jsc, or what it is judged against, gave a wrong result
}

const workDir = ".work"

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	b := &bench{}
	suites := flag.String("suites", "octane,programs,startup,parse", "the suites to run; there are also builtins and scaling")
	peers := flag.String("peers", "node,bun,quickjs,goja", "the peers to compare with")
	withJSC := flag.Bool("jsc", true, "measure jsc; without it, the first peer is compared with the others")
	octane := flag.String("octane", "richards,deltablue,raytrace,navier-stokes,splay", "the Octane programs, or all")
	programs := flag.String("programs", "marked,acorn", "the programs in the folder programs, or all")
	families := flag.String("builtins", "all", "the families in the folder builtins, or all")
	flag.IntVar(&b.runs, "runs", 3, "the runs of each long measurement; short ones get more")
	flag.DurationVar(&b.timeout, "timeout", 5*time.Minute, "the limit for one run")
	flag.Parse()
	if flag.NArg() > 0 || b.runs < 1 {
		flag.Usage()
		os.Exit(2)
	}
	b.octane, b.programs, b.families = list(*octane), list(*programs), list(*families)

	known := map[string]func() error{
		"octane": b.runOctane, "programs": b.runPrograms, "startup": b.runStartup, "parse": b.runParse,
		"builtins": b.runBuiltins, "scaling": b.runScaling,
	}
	for _, name := range list(*suites) {
		if known[name] == nil {
			return fmt.Errorf("there is no suite %q", name)
		}
	}
	names := list(*peers)
	if *withJSC {
		names = append([]string{"jsc"}, names...)
	}
	if err := b.installEngines(names); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, e := range b.engines {
		fmt.Printf("; %s %s", e.name, e.version)
	}
	fmt.Println()
	for _, name := range list(*suites) {
		if err := known[name](); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if b.failed {
		return errors.New("some runs failed")
	}
	return nil
}

func list(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

// work returns the path of a file in the work folder.
func work(name string) string { return filepath.Join(workDir, name) }
