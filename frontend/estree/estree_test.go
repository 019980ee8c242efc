package estree_test

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/estree"
	"github.com/jsc-go/jsc/frontend/source"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestGolden compares the output with files in testdata. The trees there are what acorn gives.
func TestGolden(t *testing.T) {
	for _, c := range []struct {
		input, golden string
		goal          ast.Goal
		write         func(io.Writer, *ast.Program) error
	}{
		{"script.js", "script.json", ast.Script, estree.Write},
		{"module.mjs", "module.json", ast.Module, estree.Write},
		{"tokens.js", "tokens.json", ast.Script, estree.WriteTokens},
	} {
		t.Run(c.input, func(t *testing.T) {
			program, err := frontend.Parse(&source.File{Name: c.input, Text: read(t, c.input)}, frontend.Options{Goal: c.goal})
			if err != nil {
				t.Fatal(err)
			}
			var out bytes.Buffer
			if err := c.write(&out, program); err != nil {
				t.Fatal(err)
			}
			// A line for each node keeps differences readable.
			got := bytes.ReplaceAll(out.Bytes(), []byte(`:{"type"`), []byte(":\n{\"type\""))
			if *update {
				if err := os.WriteFile(filepath.Join("testdata", c.golden), got, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if string(got) != read(t, c.golden) {
				t.Errorf("output differs from %s:\n%s", c.golden, got)
			}
		})
	}
}

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
