package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/internal/randomjs"
)

// TestRandomPrograms checks that optimised code does what compact code does.
func TestRandomPrograms(t *testing.T) {
	const seeds, cases = 2, 15
	var programs []program
	for seed := range uint64(seeds) {
		name := fmt.Sprintf("seed%d", seed)
		entry := filepath.Join(t.TempDir(), name+".cjs")
		check(t, os.WriteFile(entry, []byte(randomjs.Program(seed, cases)), 0o600))
		programs = append(programs, program{name: name, entry: entry})
	}
	compact := link(t, programs, codegen.Options{Tier: "compact"})
	for i, p := range programs {
		result := run(t, compact, selector+"="+p.name)
		if result.status != 0 || !strings.Contains(result.stdout, fmt.Sprintf("case %d ", cases-1)) {
			t.Fatalf("%s did not finish as compact code: exit status %d\n%s%s", p.name, result.status, result.stdout, result.stderr)
		}
		programs[i].output = result.stdout
	}
	for name, options := range map[string]codegen.Options{
		"default":        {},
		"typed":          {Tier: "typed"},
		"failing guards": {Tier: "typed", FailGuards: true},
	} {
		t.Run(name, func(t *testing.T) { runAll(t, programs, options) })
	}
}
