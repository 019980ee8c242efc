package host

import (
	"os"
	"path/filepath"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
)

// Code supplies the files of the suite in a form that can run. It throws a SyntaxError for a file that has an early error.
type Code interface {
	Script(r *jsrt.Realm, root string, name Name) *jsrt.Function
	Module(r *jsrt.Realm, root, path string) (*module.Description, *jsrt.Function)
}

// Text returns the source text that a name stands for.
func (name Name) Text(root string) (string, error) {
	text, err := os.ReadFile(filepath.Join(root, name.Path))
	if name.Strict {
		return `"use strict";` + string(text), err
	}
	return string(text), err
}

func read(r *jsrt.Realm, root string, name Name) string {
	text, err := name.Text(root)
	if err != nil {
		panic(r.TypeError("%s", err))
	}
	return text
}

// Evaluated is the Code that runs on the evaluator.
type Evaluated struct{}

// Script implements Code.
func (Evaluated) Script(r *jsrt.Realm, root string, name Name) *jsrt.Function {
	return r.Evaluator.Script(r, name.Path, read(r, root, name))
}

// Module implements Code.
func (Evaluated) Module(r *jsrt.Realm, root, path string) (*module.Description, *jsrt.Function) {
	return r.Evaluator.(module.Compiler).Module(r, path, read(r, root, Name{Path: path}))
}
