package frontend_test

import (
	"os"
	"testing"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/parser"
	"github.com/jsc-go/jsc/frontend/source"
)

// BenchmarkParse parses the CommonJS file that JSC_BENCH_FILE names, such as typescript.js.
func BenchmarkParse(b *testing.B) {
	path := os.Getenv("JSC_BENCH_FILE")
	if path == "" {
		b.Skip("set JSC_BENCH_FILE to a large CommonJS file")
	}
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	file := &source.File{Name: path, Text: string(text)}
	run := func(name string, parse func() (*ast.Program, error)) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := parse(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("syntax", func() (*ast.Program, error) { return parser.Parse(file, parser.Options{Goal: ast.CommonJS}) })
	run("scopes", func() (*ast.Program, error) { return frontend.Parse(file, frontend.Options{Goal: ast.CommonJS}) })
}
