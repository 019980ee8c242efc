//go:build npm

package resolve

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/internal/acceptance"
	"github.com/jsc-go/jsc/internal/testtree"
)

func runNode(t *testing.T, input string, args ...string) string {
	t.Helper()
	node, err := acceptance.Node("../../bench")
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(node, args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestCasesAreNodes(t *testing.T) {
	root := testtree.Write(t, testtree.Read(t, "testdata/tree.txtar"))
	cases := testtree.Read(t, "testdata/cases.json")
	if got := runNode(t, cases, "--expose-internals", "testdata/node.mjs", root); got != cases {
		t.Errorf("testdata/cases.json should be:\n%s", got)
	}
}

func TestBuiltinsAreNodes(t *testing.T) {
	want := runNode(t, "", "--print", "require('module').builtinModules.join(' ')")
	if got := strings.Join(BuiltinModules(), " ") + "\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}
