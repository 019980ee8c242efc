package resolve

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/internal/testtree"
)

func describe(root string, result Result, err *Error) string {
	text := result.Path + result.Suffix
	if err != nil {
		text = err.Class + " " + err.Code + ": " + err.Message
	} else if result.Builtin != "" {
		text = "node:" + result.Builtin
	}
	return strings.ReplaceAll(text, root, "ROOT")
}

// The expected values are Node's own: TestCasesAreNodes checks them.
func TestCases(t *testing.T) {
	root := testtree.Write(t, testtree.Read(t, "testdata/tree.txtar"))
	var cases []struct{ From, Specifier, Require, Import string }
	if err := json.Unmarshal([]byte(testtree.Read(t, "testdata/cases.json")), &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	r := New(Disk{})
	for _, c := range cases {
		t.Run(c.Specifier, func(t *testing.T) {
			t.Parallel()
			specifier, importer := strings.Replace(c.Specifier, "ROOT", root, 1), filepath.Join(root, cmp.Or(c.From, "main.js"))
			result, err := r.Require(specifier, importer)
			if got := describe(root, result, err); got != c.Require {
				t.Errorf("require:\n got %s\nwant %s", got, c.Require)
			}
			result, err = r.Import(specifier, importer)
			if got := describe(root, result, err); got != c.Import {
				t.Errorf("import:\n got %s\nwant %s", got, c.Import)
			}
		})
	}
}

func TestSchemes(t *testing.T) {
	r := New(Disk{})
	for specifier, code := range map[string]string{
		"node:nothing":  "ERR_UNKNOWN_BUILTIN_MODULE",
		"node:node:sea": "ERR_UNKNOWN_BUILTIN_MODULE",
		"bun:sqlite":    "ERR_UNSUPPORTED_ESM_URL_SCHEME",
	} {
		if _, err := r.Import(specifier, filepath.Join(t.TempDir(), "main.js")); err == nil || err.Code != code {
			t.Errorf("%s: got %v, want %s", specifier, err, code)
		}
	}
}

func TestLoopIsTheCause(t *testing.T) {
	root := testtree.Write(t, "-- loop@ --\nloop")
	if _, err := New(Disk{}).Require("./loop", filepath.Join(root, "main.js")); err == nil || !errors.Is(err, syscall.ELOOP) {
		t.Errorf("got %v", err)
	}
}

func TestFormat(t *testing.T) {
	root := testtree.Write(t, `
-- package.json --
{"type": "module"}
-- old/package.json --
{"type": "commonjs"}
-- none/package.json --
{"type": "other"}`)
	for name, want := range map[string]Format{
		"a.js": ESM, "deep/bin": ESM, ".rc": ESM, "a.cjs": CommonJS, "old/a.js": CommonJS, "old/a.mjs": ESM, "none/a.js": Ambiguous,
		"node_modules/a.js": Ambiguous, "a.json": JSON, "a.node": Addon, "a.txt": Other,
	} {
		if got, err := New(Disk{}).Format(filepath.Join(root, name)); got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}

func TestFileURLRoundTrips(t *testing.T) {
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		path := filepath.Join(base, rapid.String().Draw(t, "name"))
		if got, err := FilePath(FileURL(path)); got != path || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func FuzzResolve(f *testing.F) {
	root := testtree.Write(f, testtree.Read(f, "testdata/tree.txtar"))
	for _, seed := range []string{
		"", "@s/p/f/one", "@s/p/f/%2e%2e/%2e%2e/%2e%2e/single", "@s/p/f/.\t./.\n./.\r./single", "#lib/x", "file:",
	} {
		f.Add(seed)
	}
	r, importer := New(Disk{}), filepath.Join(root, "main.js")
	f.Fuzz(func(t *testing.T, specifier string) {
		for _, resolve := range []func(string, string) (Result, *Error){r.Require, r.Import} {
			result, err := resolve(specifier, importer)
			if (err == nil) == (result == Result{}) {
				t.Errorf("got %v and %v", result, err)
			}
			if name, _ := InstalledPackage(result.Path); err == nil && strings.HasPrefix(specifier, "@s/p/") && name != "@s/p" {
				t.Errorf(`"exports" led out of its package, to %s`, result.Path)
			}
		}
	})
}
