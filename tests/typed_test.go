package tests

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/frontend/graph"
)

// TestEmittedExamples checks that the Go for the examples is what a person would have written.
func TestEmittedExamples(t *testing.T) {
	// Generic code calls the realm r, or goes through a cache c.
	const generic = `\br\.|\bc\[`
	for _, test := range []struct {
		example, name string
		has           []string
		loopLacks     string
	}{
		{"array-sum", "arraySum", []string{`elems \[\]float64`, `sum float64`, `sum ?\+=? ?elems\[i\]`}, generic + `|jsrt\.|goto`},
		{"array-sum", "runMain", nil, `Peek|HasValue|GetKeyed`}, // nor is an inlined copy any worse
		{"person", "Person", []string{`^type Person struct`, `\n\t(name, age|name +jsrt\.Value\n\tage) +jsrt\.Value\n`}, ""},
		{"person", "averageAge", []string{`\(\*Person\)\(`, `\w\.age\b`}, `GetNamed|\bc\[`},
		{"add", "sumBelow", []string{`total ?\+=? ?(float64\()?i\b`}, generic + `|jsrt\.|\badd`},
	} {
		t.Run(test.name, func(t *testing.T) {
			text, loop := emittedDeclaration(t, test.example, test.name)
			for _, pattern := range test.has {
				if !regexp.MustCompile(pattern).MatchString(text) {
					t.Errorf("no match for %s in:\n%s", pattern, text)
				}
			}
			if test.loopLacks != "" && (loop == "" || regexp.MustCompile(test.loopLacks).MatchString(loop)) {
				t.Errorf("want a loop without %s in:\n%s", test.loopLacks, text)
			}
		})
	}
}

// emittedDeclaration returns the text of a function or a type in the Go for an example, and that of its last loop.
func emittedDeclaration(t *testing.T, example, name string) (declaration, loop string) {
	g, err := graph.Load([]string{"../examples/" + example + "/main.js"}, graph.Options{})
	check(t, err)
	code, err := codegen.CompileGraph("", g, codegen.Options{Format: true})
	check(t, err)
	for _, file := range code.Files {
		syntax, err := parser.ParseFile(token.NewFileSet(), file.Path, file.Data, 0)
		check(t, err)
		text := func(n ast.Node) string { return string(file.Data[n.Pos()-syntax.FileStart : n.End()-syntax.FileStart]) }
		for _, decl := range syntax.Decls {
			if !strings.HasPrefix(text(decl), "func "+name+"(") && !strings.HasPrefix(text(decl), "type "+name+" ") {
				continue
			}
			for n := range ast.Preorder(decl) {
				if statement, ok := n.(*ast.ForStmt); ok {
					loop = text(statement)
				}
			}
			return text(decl), loop
		}
	}
	t.Fatalf("the Go for %s does not declare %s", example, name)
	return "", ""
}

// TestTypedCodeRuns checks by counters that the examples spend their time in typed code, and leave it only when they must.
func TestTypedCodeRuns(t *testing.T) {
	// No exit from typed code is allowed but those listed. A function that was inlined counts as its caller.
	counts := map[string][]string{
		"examples/array-sum": {`(arraySum: entered 6|runMain: entered 1), left 0`},
		"examples/person":    {`averageAge: entered 2, left 0`},
		"examples/n-body":    {`(advance: entered 63259\d|runMain: entered 1), left 0`},
		// The loop has its own copy of add, so the one call that enters is the one with strings.
		"examples/add": {`sumBelow: entered 1, left 0`, `add: entered 1, left 1`},
	}
	programs := findPrograms(t, "..", "examples/array-sum", "examples/person", "examples/add", "examples/n-body")
	executable := link(t, programs, codegen.Options{CountTyped: true})
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			got := run(t, executable, selector+"="+p.name)
			got.expect(t, p.output, p.status)
			for line := range strings.Lines(got.stderr) {
				line = strings.TrimSpace(strings.TrimPrefix(line, "typed "))
				if !strings.HasSuffix(line, "left 0") && !slices.Contains(counts[p.name], line) {
					t.Errorf("unexpected exit: %s", line)
				}
			}
			for _, want := range counts[p.name] {
				if !regexp.MustCompile(`(?m)^typed ` + want + `$`).MatchString(got.stderr) {
					t.Errorf("want %q among the counters:\n%s", want, got.stderr)
				}
			}
		})
	}
}
