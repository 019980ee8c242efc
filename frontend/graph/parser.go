package graph

import (
	"errors"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
)

func parse(*source.File, ast.Goal) (*ast.Program, error) {
	return nil, errors.New("this jsc has no parser")
}
