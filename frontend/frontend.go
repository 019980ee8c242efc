// Package frontend turns JavaScript source into a checked syntax tree in which every name is resolved.
//
// The stages are packages of their own: source (text, positions, diagnostics), token and scanner, parser, which builds the
// nodes of ast, and scope, which annotates them. Package estree prints a tree, and package graph finds a program's modules.
package frontend

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/parser"
	"github.com/jsc-go/jsc/frontend/scope"
	"github.com/jsc-go/jsc/frontend/source"
)

// Options says how to parse a text. The zero value is for a script.
type Options struct {
	Goal ast.Goal

	// Context and Outer are those of the call, for direct eval code: see ast.Call and scope.Analyze.
	// The private names that the code may use are the bindings in Outer.
	Context ast.Context
	Outer   *ast.Scope
}

// Parse returns the tree of a file, with its scopes. The error is a *source.Diagnostic for the first fault found.
func Parse(file *source.File, options Options) (*ast.Program, error) {
	program, err := parser.Parse(file, parser.Options{Goal: options.Goal, Context: options.Context})
	if err != nil {
		return nil, err
	}
	return analyzed(program, options.Outer)
}

// DynamicFunction is what a program gives to the Function constructor, or to its async and generator relatives.
type DynamicFunction = parser.DynamicFunction

// ParseFunction returns a script whose one statement is the function, as an expression without a Name.
// The program's File holds the text that the function's toString gives.
func ParseFunction(fileName string, function DynamicFunction) (*ast.Program, error) {
	program, err := parser.ParseFunction(fileName, function)
	if err != nil {
		return nil, err
	}
	return analyzed(program, nil)
}

func analyzed(program *ast.Program, outer *ast.Scope) (*ast.Program, error) {
	if err := scope.Analyze(program, outer); err != nil {
		return nil, err
	}
	return program, nil
}
