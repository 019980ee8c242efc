package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/frontend/token"
)

// DynamicFunction is what a program gives to the Function constructor, or to its async and generator relatives.
type DynamicFunction struct {
	Params           string // joined with commas
	Body             string
	Async, Generator bool
}

// ParseFunction returns a script whose one statement is the function, as an expression without a Name: "anonymous" is its
// name but not a binding. Neither the parameters nor the body can close the other's brackets or comments.
func ParseFunction(fileName string, function DynamicFunction) (program *ast.Program, err error) {
	defer source.Catch(&err)
	head := "function"
	if function.Async {
		head = "async " + head
	}
	if function.Generator {
		head += "*"
	}
	head += " anonymous(" + function.Params + "\n) "
	p := newParser(&source.File{Name: fileName, Text: head + "{\n" + function.Body + "\n}"}, Options{Goal: ast.Script})
	fn := p.parseFunction(ast.FunctionExpression, true)
	if int(fn.BodyStart) != len(head) {
		p.fail(ast.Span{Start: fn.BodyStart, End: fn.BodyStart + 1}, "Arg string terminates parameters early")
	}
	if !p.at(token.EOF) {
		p.unexpected()
	}
	fn.Name = nil
	p.program.Body = []ast.Stmt{&ast.ExprStmt{Span: fn.Span, Expr: fn}}
	return p.program, nil
}
