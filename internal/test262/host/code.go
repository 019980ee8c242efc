package host

import (
	"os"
	"path/filepath"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
)

// Code returns a closure of a file's top-level code, and for a module its description. An early error throws a SyntaxError.
type Code func(r *jsrt.Realm, root string, name Name) (*module.Description, *jsrt.Function)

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
func Evaluated(r *jsrt.Realm, root string, name Name) (*module.Description, *jsrt.Function) {
	if name.Module {
		return r.Evaluator.(module.Compiler).Module(r, name.Path, read(r, root, name))
	}
	return nil, r.Evaluator.Script(r, name.Path, read(r, root, name))
}

// An Entry says what the compiler made of a file.
type Entry struct {
	Name        Name
	EarlyError  string // if there is one, nothing else is set
	Unit        int
	Function    int
	Description *module.Description
}

// compiled returns the Code for units that have been linked in.
func compiled(list []Entry, units []*jsrt.Unit) Code {
	entries := map[Name]*Entry{}
	for i := range list {
		entries[list[i].Name] = &list[i]
	}
	type instances map[int]jsrt.Instance
	return func(r *jsrt.Realm, _ string, name Name) (*module.Description, *jsrt.Function) {
		entry := entries[name]
		switch {
		case entry == nil:
			panic(r.TypeError("%s was not compiled", name.Path))
		case entry.EarlyError != "":
			panic(r.SyntaxError("%s", entry.EarlyError))
		}
		loaded := *jsrt.Local(r, func(*jsrt.Realm) *instances { return &instances{} })
		if _, ok := loaded[entry.Unit]; !ok {
			loaded[entry.Unit] = r.Load(units[entry.Unit])
		}
		return entry.Description, loaded[entry.Unit].Closure(entry.Function, nil)
	}
}
