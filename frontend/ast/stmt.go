package ast

// Block is { Body }.
type Block struct {
	Span
	Body     []Stmt
	Scope    *Scope
	Implicit bool // the block that Annex B imagines around the function in: if (x) function f() {}
}

// Empty is a lone semicolon.
type Empty struct {
	Span
}

// Debugger is the debugger statement.
type Debugger struct {
	Span
}

// ExprStmt is an expression used as a statement.
type ExprStmt struct {
	Span
	Expr      Expr
	Directive bool // a string in the prologue of a function or program
}

// VarDecl is a var, let, const, using or await using declaration.
type VarDecl struct {
	Span
	Kind        BindingKind // BindVar, BindLet, BindConst or BindUsing
	Await       bool        // await using
	Declarators []*Declarator
}

// Declarator is Target = Init in a VarDecl.
type Declarator struct {
	Span
	Target Pattern
	Init   Expr // may be nil
}

// FunctionDecl is a function declaration. The function is created on entry to the scope whose Functions list it.
type FunctionDecl struct {
	Span
	Function *Function
	Binding  *Binding // nil for one of Globals.Functions that has no binding

	// AnnexB marks a function in a block of sloppy code that is also assigned to a var when control reaches the declaration.
	// That var is VarBinding or, if it is nil, a property of the object that Globals.VarScope describes.
	AnnexB     bool
	VarBinding *Binding
}

// ClassDecl is a class declaration.
type ClassDecl struct {
	Span
	Class   *Class
	Binding *Binding // nil at the top level of a script
}

// If is if (Test) Then else Else.
type If struct {
	Span
	Test Expr
	Then Stmt
	Else Stmt // may be nil
}

// For is for (Init; Test; Update) Body. Each part of the head may be nil.
type For struct {
	Span
	Init   Stmt // *VarDecl or *ExprStmt
	Test   Expr
	Update Expr
	Body   Stmt
	Scope  *Scope // of a lexical Init
}

// ForEach holds the parts of a for-in or for-of loop. Exactly one of Decl and Target is set.
type ForEach struct {
	Span
	Decl   *VarDecl // one declarator; only in a sloppy for (var x = 1 in y) has it an Init
	Target Pattern
	Right  Expr
	Body   Stmt
	Scope  *Scope // of a lexical Decl; it also encloses Right, which sees an instance of it that is never initialised
}

// ForIn is for (... in Right) Body.
type ForIn struct {
	ForEach
}

// ForOf is for (... of Right) Body.
type ForOf struct {
	ForEach
	Await bool
}

// While is while (Test) Body.
type While struct {
	Span
	Test Expr
	Body Stmt
}

// DoWhile is do Body while (Test).
type DoWhile struct {
	Span
	Body Stmt
	Test Expr
}

// Label is the name of a Labeled statement. The zero value is no label.
type Label struct {
	Span
	Name string
}

// Labeled is Label: Body.
type Labeled struct {
	Span
	Label Label
	Body  Stmt
}

// Break is break Label.
type Break struct {
	Span
	Label Label
}

// Continue is continue Label.
type Continue struct {
	Span
	Label Label
}

// Return is return Argument.
type Return struct {
	Span
	Argument Expr // may be nil
}

// Throw is throw Argument.
type Throw struct {
	Span
	Argument Expr
}

// Try is a try statement, with at least one of Catch and Finally.
type Try struct {
	Span
	Block   *Block
	Catch   *Catch
	Finally *Block
}

// Catch is catch (Param) Body.
type Catch struct {
	Span
	Param Pattern // may be nil
	Body  *Block
	Scope *Scope // of Param
}

// Switch is switch (Discriminant) { Cases }.
type Switch struct {
	Span
	Discriminant Expr
	Cases        []*Case
	Scope        *Scope // encloses Cases
}

// Case is a clause of a Switch.
type Case struct {
	Span
	Test Expr // nil for default
	Body []Stmt
}

// With is with (Object) Body.
type With struct {
	Span
	Object Expr
	Body   Stmt
	Scope  *Scope // encloses Body; never nil
}

func (*Block) stmtNode()         {}
func (*Empty) stmtNode()         {}
func (*Debugger) stmtNode()      {}
func (*ExprStmt) stmtNode()      {}
func (*VarDecl) stmtNode()       {}
func (*FunctionDecl) stmtNode()  {}
func (*ClassDecl) stmtNode()     {}
func (*If) stmtNode()            {}
func (*For) stmtNode()           {}
func (*ForIn) stmtNode()         {}
func (*ForOf) stmtNode()         {}
func (*While) stmtNode()         {}
func (*DoWhile) stmtNode()       {}
func (*Labeled) stmtNode()       {}
func (*Break) stmtNode()         {}
func (*Continue) stmtNode()      {}
func (*Return) stmtNode()        {}
func (*Throw) stmtNode()         {}
func (*Try) stmtNode()           {}
func (*Switch) stmtNode()        {}
func (*With) stmtNode()          {}
func (*ImportDecl) stmtNode()    {}
func (*ExportDecl) stmtNode()    {}
func (*ExportNamed) stmtNode()   {}
func (*ExportDefault) stmtNode() {}
func (*ExportAll) stmtNode()     {}
