// Package ast declares the syntax tree of JavaScript, and the scopes and bindings with which package scope annotates it.
//
// The nodes follow ESTree, except where a distinction spares every consumer a test: the three kinds of member access are
// three types, and an Identifier is always a variable, never a property name or a label. Positions are byte offsets.
// Names and string values are WTF-8, with surrogate pairs always joined.
package ast

import "github.com/jsc-go/jsc/frontend/source"

// MaxDepth bounds the depth of a checked tree, so that a recursive walk cannot overflow Go's stack.
const MaxDepth = 100_000

// TooDeep is the message for code that passes MaxDepth, or the parser's limit on nesting.
const TooDeep = "Code is nested too deeply"

// Span is the range of byte offsets that a node covers, without any parentheses around it.
type Span = source.Span

// Node is any part of the tree.
type Node interface {
	Range() Span
}

// Expr is an expression.
type Expr interface {
	Node
	exprNode()
}

// Stmt is a statement or a declaration.
type Stmt interface {
	Node
	stmtNode()
}

// Pattern is the target of a declaration or an assignment: *Identifier, *ArrayPattern, *ObjectPattern or, inside those and
// as a parameter, *AssignPattern. An assignment may also target *Member, *Index, *PrivateMember and, in sloppy code, a *Call,
// which is evaluated and then throws a ReferenceError.
type Pattern interface {
	Node
	patternNode()
}

// Goal is the grammar by which a text is parsed.
type Goal uint8

// The goals.
const (
	Script   Goal = iota
	Module        // an ES module
	CommonJS      // the body of a function of exports, require, module, __filename and __dirname
	Eval          // the argument of a direct or indirect eval
)

// Context is what code inherits from the functions and classes around it. The zero value is that of a sloppy script.
type Context uint8

// The parts of a Context.
const (
	Strict Context = 1 << iota
	AllowNewTarget
	AllowSuperProperty
	AllowSuperCall
	ForbidArguments // in a field initialiser or a static block
)

// Program is a whole source text.
type Program struct {
	Span
	File   *source.File
	Goal   Goal
	Strict bool
	Body   []Stmt

	// Function is the wrapper of a CommonJS module. It shares Body and owns every declaration.
	Function *Function

	Scope         *Scope   // never nil; holds the declarations of a module, and those that are local to eval code
	This          *Binding // the top-level this, if used; in direct eval code this resolves to the outer scopes instead
	HasDirectEval bool     // a direct eval occurs anywhere in the text

	Globals
	ModuleRecord
}

// Globals lists the declarations of a script, or of sloppy eval code, that belong to a scope outside the text.
// Identifiers that name them have no Binding, unless eval code redeclares a variable that VarScope already has.
type Globals struct {
	// VarScope is the scope that receives the variables of sloppy direct eval code, in its Object. Nil means the global object.
	VarScope *Scope

	// VarNames are the var names to create. They leave out repeats, the names of Functions, and names that VarScope binds.
	VarNames []string

	// Functions are the top-level function declarations, the last one of each name. They close over Program.Scope.
	// One that has a Binding is stored there.
	Functions []*FunctionDecl

	// Lexicals are the top-level let, const and class declarations of a script.
	Lexicals []Lexical

	// AnnexBNames are the further var names that functions in blocks ask for. On the global object each is created, and later
	// assigned, only if no global lexical declaration has that name.
	AnnexBNames []string
}

// Lexical is a top-level let, const or class declaration of a script.
type Lexical struct {
	Span
	Name  string
	Const bool
}
