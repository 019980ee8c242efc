//go:build npm

package acceptance

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/internal/testtree"
)

const (
	benchDir    = "../../bench"
	programsDir = benchDir + "/programs"
)

// programs are those in programsDir that must work.
var programs = []string{"marked.mjs", "acorn.mjs"}

// setUp installs the programs' packages, and returns the path of a jsc built from the checkout.
func setUp(t *testing.T) string {
	if err := Install(programsDir); err != nil {
		t.Fatal(err)
	}
	jsc := filepath.Join(t.TempDir(), "jsc.exe")
	run(t, ".", "go", "build", "-o", jsc, "../../cmd/jsc")
	return jsc
}

func run(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "TZ=UTC")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.5000s%.5000s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

func TestTreesAreAcorns(t *testing.T) {
	jsc := setUp(t)
	node, err := Node(benchDir)
	if err != nil {
		t.Fatal(err)
	}
	report := strings.TrimSpace(run(t, ".", node, "testdata/estree.cjs", jsc, programsDir+"/node_modules"))
	if compared, _ := strconv.Atoi(report); compared < 2000 {
		t.Errorf("compared too few files: %s", report)
	}
	t.Logf("%s files agree", report)
}

func TestProgramsRunWithoutTheirSources(t *testing.T) {
	jsc := setUp(t)
	sources, executables := t.TempDir(), t.TempDir()
	if err := os.CopyFS(sources, os.DirFS(programsDir)); err != nil {
		t.Fatal(err)
	}
	for _, program := range programs {
		t.Run("build/"+program, func(t *testing.T) {
			run(t, sources, jsc, "build", program, "-o", filepath.Join(executables, program+".exe"))
		})
	}
	if err := os.RemoveAll(sources); err != nil {
		t.Fatal(err)
	}
	for _, program := range programs {
		for _, scale := range []string{"1", "30"} {
			t.Run("run/"+program+"/"+scale, func(t *testing.T) {
				want := testtree.Read(t, programsDir+"/expected/"+strings.TrimSuffix(program, filepath.Ext(program))+"."+scale+".txt")
				if got := run(t, t.TempDir(), filepath.Join(executables, program+".exe"), scale); got != want {
					t.Errorf("got:\n%s\nwant:\n%s", got, want)
				}
			})
		}
	}
}
