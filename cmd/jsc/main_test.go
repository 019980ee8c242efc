package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"jsc": main}) }

func TestScripts(t *testing.T) {
	// Scripts have no home folder, so they are told where Go's caches and settings are.
	names := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOENV"}
	values, err := exec.Command("go", append([]string{"env"}, names...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                commands,
		Setup: func(env *testscript.Env) error {
			for i, value := range strings.Split(string(values), "\n")[:len(names)] {
				env.Setenv(names[i], value)
			}
			env.Setenv("JSC_CACHE", filepath.Join(env.WorkDir, ".cache"))
			return nil
		},
	})
}
