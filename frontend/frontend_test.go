package frontend_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/estree"
	"github.com/jsc-go/jsc/frontend/parser"
	"github.com/jsc-go/jsc/frontend/source"
)

// syntaxCase is a line of a file in testdata. Its message is empty if the text is valid.
type syntaxCase struct {
	place, text, message string
	offset               int
	goal                 ast.Goal
}

func readCases(t testing.TB) (cases []syntaxCase) {
	for goal, name := range [...]string{ast.Script: "script", ast.Module: "module", ast.CommonJS: "commonjs"} {
		path := "testdata/" + name + ".cases"
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(data), "\n") {
			if line == "" || strings.HasPrefix(line, "# ") {
				continue
			}
			text, message, _ := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " ### ")
			before, after, _ := strings.Cut(text, "‸")
			cases = append(cases, syntaxCase{fmt.Sprintf("%s:%d", path, i+1), before + after, message, len(before), ast.Goal(goal)})
		}
	}
	return cases
}

func parse(text string, goal ast.Goal) (*ast.Program, error) {
	return frontend.Parse(&source.File{Name: "test.js", Text: text}, frontend.Options{Goal: goal})
}

func messageOf(err error) string {
	if diagnostic, ok := errors.AsType[*source.Diagnostic](err); ok {
		return diagnostic.Message
	}
	return ""
}

func TestSyntax(t *testing.T) {
	for _, c := range readCases(t) {
		_, err := parse(c.text, c.goal)
		diagnostic, failed := errors.AsType[*source.Diagnostic](err)
		if messageOf(err) != c.message || failed && int(diagnostic.Start) != c.offset {
			t.Errorf("%s: want %q at offset %d, got:\n%v", c.place, c.message, c.offset, err)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const want = `test.js:3:5: SyntaxError: Identifier 'é' has already been declared
  3 | let é
    |     ^
test.js:2:5: note: the first declaration is here
  2 | let é
    |     ^`
	for _, bom := range []string{"", source.BOM} {
		for _, newline := range []string{"\n", "\r\n", "\r", "\u2028"} {
			_, err := parse(bom+strings.Join([]string{"#!/usr/bin/env node", "let é", "let é", ""}, newline), ast.Module)
			if err == nil || err.Error() != want {
				t.Errorf("with BOM %q and line break %q:\n%v", bom, newline, err)
			}
		}
	}
}

// TestDepth checks that each way to deepen a tree works up to its limit, for every walker, and is refused beyond it.
func TestDepth(t *testing.T) {
	type shape struct{ prefix, opening, middle, closing string }
	chains := []shape{
		{"", "", "a", "+a"}, {"", "", "a", "||a"}, {"", "", "a", ".b()"}, {"", "", "a", "?.[0]"}, {"", "", "a", "``"},
		{"", "if(a);else ", ";", ""}, {"", "a?b:", "c", ""},
	}
	nests := []shape{
		{"", "(", "a", ")"}, {"", "[", "", "]"}, {"", "{", "", "}"}, {"x=", "{a:", "1", "}"}, {"", "f(", "", ")"}, {"", "`${", "a", "}`"},
		{"", "!", "a", ""}, {"", "a=", "a", ""}, {"", "a**", "a", ""}, {"", "new ", "a", ""}, {"", "a=>", "a", ""},
		{"", "function f(){", "", "}"}, {"x=", "class extends ", "a", "{}"}, {"", "with(a)", ";", ""},
		{"try{}catch(", "[", "a", "]"}, {"try{}catch(", "{a:", "a", "}"}, {"function*f(){", "yield ", "a", ""},
	}
	suffixes := map[string]string{"try{}catch(": "){}", "function*f(){": "}"}
	check := func(shapes []shape, accepted, refused int) {
		for _, s := range shapes {
			text := func(n int) string {
				return s.prefix + strings.Repeat(s.opening, n) + s.middle + strings.Repeat(s.closing, n) + suffixes[s.prefix]
			}
			if program, err := parse(text(accepted), ast.Script); err != nil {
				t.Errorf("%q, %d deep: %v", s, accepted, err)
			} else {
				checkTree(t, program)
			}
			if _, err := parse(text(refused), ast.Script); messageOf(err) != ast.TooDeep {
				t.Errorf("%q, %d deep: got %v", s, refused, err)
			}
		}
	}
	check(chains, 20_000, ast.MaxDepth+1)
	check(nests, parser.MaxNesting-10, parser.MaxNesting+1)
}

func TestParseFunction(t *testing.T) {
	function := frontend.DynamicFunction{Params: "a // b", Body: "anonymous // c", Async: true, Generator: true}
	program, err := frontend.ParseFunction("f", function)
	if err != nil {
		t.Fatal(err)
	}
	fn := program.Body[0].(*ast.ExprStmt).Expr.(*ast.Function)
	if got := program.File.Text[fn.SourceStart:fn.End]; got != "async function* anonymous(a // b\n) {\nanonymous // c\n}" {
		t.Errorf("source text is %q", got)
	}
	if fn.Body[0].(*ast.ExprStmt).Expr.(*ast.Identifier).Binding != nil {
		t.Error("the name anonymous is bound")
	}
	for _, escape := range []frontend.DynamicFunction{
		{Params: "/*", Body: "*/) {"},
		{Params: "a = `", Body: "`) {"},
		{Params: ") { (function (", Body: "})"},
		{Body: "}, function () {"},
		{Params: "a = yield", Generator: true},
	} {
		if _, err := frontend.ParseFunction("f", escape); err == nil {
			t.Errorf("accepted %+v", escape)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range readCases(f) {
		f.Add(c.text, uint8(c.goal))
	}
	f.Fuzz(func(t *testing.T, text string, goal uint8) {
		program, err := parse(text, ast.Goal(goal)%(ast.Eval+1))
		if err == nil {
			checkTree(t, program)
			return
		}
		diagnostic, ok := errors.AsType[*source.Diagnostic](err)
		if !ok || diagnostic.Start > diagnostic.End || int(diagnostic.End) > len(text) || !strings.HasPrefix(err.Error(), "test.js:") {
			t.Errorf("malformed error: %#v", err)
		}
	})
}

// checkTree checks that a tree prints, that each node lies inside its parent, and that each binding is listed by its scope.
func checkTree(t *testing.T, program *ast.Program) {
	if err := errors.Join(estree.Write(io.Discard, program), estree.WriteTokens(io.Discard, program)); err != nil {
		t.Error(err)
	}
	ast.Inspect(program, func(parent ast.Node) bool {
		outer := parent.Range()
		ast.Children(parent, func(child ast.Node) {
			if inner := child.Range(); inner.Start < outer.Start || inner.End > outer.End || inner.Start >= inner.End {
				t.Fatalf("%T at %v has a %T at %v", parent, outer, child, inner)
			}
		})
		if id, ok := parent.(*ast.Identifier); ok && id.Binding != nil {
			if id.Binding.Name != id.Name || !slices.Contains(id.Binding.Scope.Bindings, id.Binding) {
				t.Fatalf("%s at %v is bound to %+v", id.Name, id.Span, id.Binding)
			}
		}
		return true
	})
}
