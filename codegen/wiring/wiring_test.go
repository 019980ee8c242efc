package wiring

import (
	"bytes"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/jsrt/node/packed"
)

func wire(t *testing.T, code string, opts Options) string {
	t.Helper()
	entry := filepath.Join(t.TempDir(), "main.cjs")
	if err := os.WriteFile(entry, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	g, err := graph.Load([]string{entry}, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	file, _ := Main(g, map[*graph.Module]Placement{g.Entries[0]: {Package: "program/app"}}, opts)
	return fmt.Sprintf("%#v", file)
}

func TestOnlyWhatIsReachableIsLinked(t *testing.T) {
	for _, c := range []struct {
		code             string
		opts             Options
		linked, unlinked string
	}{
		{"console.log(1)", Options{}, "/jsrt/eval", "/node/fs"},
		{"require('node:fs')", Options{NoEval: true}, "fs.LoadPromises", "/jsrt/eval"},
		{"require(process.argv[2])", Options{}, "/node/os", "/node/profile"},
		{"", Options{Profiling: true}, "/node/profile", "/text/locale"},
		{"'a'.localeCompare('b')", Options{}, "/text/locale", "/node/packed"},
	} {
		if code := wire(t, c.code, c.opts); !strings.Contains(code, c.linked) || strings.Contains(code, c.unlinked) {
			t.Errorf("%q should link %s and not %s:\n%s", c.code, c.linked, c.unlinked, code)
		}
	}
}

func TestOnlyWhatShrinksIsPacked(t *testing.T) {
	noise, text := make([]byte, minPackedSize), bytes.Repeat([]byte("text "), minPackedSize)
	rand.New(rand.NewSource(1)).Read(noise)
	var data blobs
	if data.add(noise, true); data.packed {
		t.Error("noise was packed")
	}
	data.add(text, true)
	if !data.packed || packed.Unpack(string(data.bytes[len(noise):]), len(text)) != string(text) {
		t.Error("text does not unpack to itself")
	}
}
