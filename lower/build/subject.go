package build

import (
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/jsnum"
)

// subject renders an expression as V8 quotes it in an error message. It is empty for nil.
func subject(e ast.Expr) string {
	if e == nil {
		return ""
	}
	w := subjectWriter{room: maxSubjectNodes}
	w.expr(e)
	return w.String()
}

// iterableSubject is the subject of "is not iterable".
func iterableSubject(e ast.Expr) string {
	if call, ok := e.(*ast.Call); ok {
		return subject(call.Callee) + " is not a function or its return value"
	}
	return subject(e)
}

const (
	// maxSubjectNodes and maxSubjectString keep the subjects of a long chain of calls from growing with its square.
	maxSubjectNodes  = 16
	maxSubjectString = 100

	unnamedSubject = "(intermediate value)"
)

type subjectWriter struct {
	strings.Builder
	room int
}

func (w *subjectWriter) expr(e ast.Expr) {
	if w.room--; w.room < 0 {
		w.WriteString("...")
		return
	}
	switch e := e.(type) {
	case *ast.Member:
		w.member(e.Object, e.Optional, e.Name)
	case *ast.PrivateMember:
		w.member(e.Object, e.Optional, e.Name.Name)
	case *ast.Index:
		w.index(e)
	case *ast.Call:
		w.list("", "", "(...)", e.Callee)
	case *ast.Chain:
		w.expr(e.Expr)
	case *ast.Sequence:
		w.list("(", " , ", ")", e.Exprs...)
	case *ast.Logical:
		w.list("(", " "+e.Op.String()+" ", ")", e.Left, e.Right)
	case *ast.Binary:
		w.list("(", " "+e.Op.String()+" ", ")", e.Left, e.Right)
	case *ast.ArrayLiteral:
		w.list("[", ",", "]", e.Elements...)
	case *ast.ObjectLiteral:
		w.WriteString("{" + strings.Repeat(unnamedSubject, min(len(e.Properties), w.room)) + "}")
	default:
		w.WriteString(leafSubject(e))
	}
}

func (w *subjectWriter) list(opening, separator, closing string, items ...ast.Expr) {
	w.WriteString(opening)
	for i, item := range items {
		if i > 0 {
			w.WriteString(separator)
		}
		if w.expr(item); w.room < 0 {
			break
		}
	}
	w.WriteString(closing)
}

func (w *subjectWriter) member(object ast.Expr, optional bool, name string) {
	if w.expr(object); optional {
		w.WriteString("?")
	}
	w.WriteString("." + name)
}

func (w *subjectWriter) index(e *ast.Index) {
	if name, ok := e.Index.(*ast.StringLiteral); ok {
		w.member(e.Object, e.Optional, name.Value)
		return
	}
	if w.expr(e.Object); e.Optional {
		w.WriteString("?.")
	}
	w.list("[", "", "]", e.Index)
}

func leafSubject(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Identifier:
		return e.Name
	case *ast.This:
		return "this"
	case *ast.NullLiteral:
		return "null"
	case *ast.BooleanLiteral:
		return strconv.FormatBool(e.Value)
	case *ast.NumberLiteral:
		return jsnum.Format(e.Value)
	case *ast.StringLiteral:
		if len(e.Value) <= maxSubjectString {
			return `"` + e.Value + `"`
		}
	case *ast.RegExpLiteral:
		if len(e.Pattern) <= maxSubjectString {
			return "/" + e.Pattern + "/" + e.Flags
		}
	case *ast.Unary:
		if number, ok := e.Operand.(*ast.NumberLiteral); ok && e.Op == ast.Negate {
			return jsnum.Format(-number.Value)
		}
	}
	return unnamedSubject
}
