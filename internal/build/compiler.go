package build

import (
	"errors"
	"io"

	"github.com/jsc-go/jsc/frontend/graph"
)

// A File is a file of a generated module, whose path is "program" and whose root is package main.
type File struct {
	Path string // with slashes, relative to the module
	Data []byte
}

// CodeOptions adjusts the generated code.
type CodeOptions struct {
	Format     bool
	Tier       string
	CountTyped bool
	FailGuards bool
	NoEval     bool
	SourceRoot string
}

var errNoCompiler = errors.New("this jsc has no code generator")

// generate is the compiler proper.
func generate(*graph.Graph, CodeOptions) ([]File, error) { return nil, errNoCompiler }

// DumpIR writes the IR of a program's functions, or of those named funcName, after the pass named passName or the last one.
func DumpIR(w io.Writer, g *graph.Graph, funcName, passName string) error { return errNoCompiler }
