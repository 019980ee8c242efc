package lower_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/internal/testtree"
	"github.com/jsc-go/jsc/lower"
	"github.com/jsc-go/jsc/lower/ir"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestPasses compares the IR of each testdata/NAME.js with NAME.ir, which lists after each pass the versions of
// functions that the pass changed.
func TestPasses(t *testing.T) {
	sources, _ := filepath.Glob("testdata/*.js")
	if len(sources) == 0 {
		t.Fatal("there are no sources")
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			got, golden := listChanges(t, source), strings.TrimSuffix(source, ".js")+".ir"
			if *update {
				if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if want := testtree.Read(t, golden); got != want {
				difference := diff.Diff(golden, []byte(want), "now", []byte(got))
				t.Errorf("the IR has changed; if that is right, run go test ./lower -update\n%s", difference)
			}
		})
	}
}

func listChanges(t *testing.T, source string) string {
	g, err := graph.Load([]string{source}, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	listed := map[*ir.Func]string{}
	after := func(pass string, unit *ir.Unit) {
		out.WriteString("-- " + pass + " --\n")
		for _, f := range unit.Funcs {
			for version := f; version != nil; version = version.Typed {
				alone := *version
				alone.Typed = nil
				if listing := alone.String(); listing != listed[version] {
					listed[version] = listing
					out.WriteString(listing + "\n")
				}
			}
		}
	}
	if _, err := lower.Lower(g.Packages[0].Modules, lower.Options{Verify: true, After: after}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
