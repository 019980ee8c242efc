package ast

// FunctionKind says how a function was written.
type FunctionKind uint8

// The kinds of function.
const (
	FunctionDeclaration FunctionKind = iota
	FunctionExpression
	Arrow
	Method
	Getter
	Setter
	BaseConstructor
	DerivedConstructor
	ClassInitializer // Class.InstanceInit or Class.StaticInit; it has no Body, its code is in Class.Elements
	CommonJSWrapper  // Program.Function
)

// HasHomeObject reports whether a function of this kind may use super.
func (k FunctionKind) HasHomeObject() bool { return k >= Method && k <= ClassInitializer }

// Function is a function of any kind. As in ESTree, the Span of a method starts at its parameters.
type Function struct {
	Span
	Name   *Identifier // of a declaration or a named expression; otherwise nil
	Params []Pattern
	Rest   *RestElement // may be nil
	Body   []Stmt
	Class  *Class // of a constructor or a ClassInitializer

	SourceStart int32 // the text for toString runs from here to End; for a constructor it is that of Class
	BodyStart   int32 // offset of the opening brace

	Kind             FunctionKind
	Strict           bool
	Async            bool
	Generator        bool
	SimpleParams     bool // every parameter is a plain identifier, and there is no Rest
	ParamExpressions bool // the parameters have a default value or a computed key
	Concise          bool // an arrow with an expression for a body; Body is one Return
	Default          bool // a constructor that the class did not write; it has no Params and no Body

	// The remaining fields are set by scope analysis.

	HasDirectEval    bool // a direct eval occurs in the function or in one nested in it
	MappedArguments  bool // Arguments is used, and the function is sloppy with SimpleParams
	AliasesArguments bool // and the program could observe that its elements alias the parameters, which are then Captured

	Parent *Function // nil at the top level

	// The function's scopes, from the outside in. All are entered on each call.
	NameScope *Scope // holds the own name of a named function expression; otherwise nil
	Scope     *Scope // never nil; holds the parameters, the bindings below and, without a BodyScope, the body's declarations
	BodyScope *Scope // holds the body's declarations if the function has ParamExpressions; otherwise nil

	// Each of these is nil unless the function, an arrow in it or a direct eval may use it. An arrow has none.
	This      *Binding // in a derived constructor it is uninitialised until super() returns
	NewTarget *Binding
	Arguments *Binding
	Self      *Binding // the function object being run, for its home object, its parent constructor and its fields
}

// Length returns the number of parameters before the first one with a default value.
func (f *Function) Length() int {
	for i, param := range f.Params {
		if _, ok := param.(*AssignPattern); ok {
			return i
		}
	}
	return len(f.Params)
}

// EachParam calls visit for each of Params, and then for the target of Rest.
func (f *Function) EachParam(visit func(Pattern)) {
	for _, param := range f.Params {
		visit(param)
	}
	if f.Rest != nil {
		visit(f.Rest.Target)
	}
}

// Source returns the range of the text that Function.prototype.toString gives.
func (f *Function) Source() Span {
	if f.Class != nil {
		return f.Class.Span
	}
	return Span{Start: f.SourceStart, End: f.End}
}

// Class is a class expression, or the class of a ClassDecl. All of its code is strict.
type Class struct {
	Span
	Name        *Identifier // may be nil
	Extends     Expr        // may be nil
	Elements    []*ClassElement
	BodyStart   int32
	Constructor *Function // never nil

	// InstanceInit encloses the values of instance fields. It is nil unless there are instance fields or private methods.
	InstanceInit *Function
	// StaticInit encloses the values of static fields, and static blocks. It is nil if there are none.
	StaticInit *Function

	Scope        *Scope   // holds InnerBinding, private names and computed field keys; encloses Extends and Elements
	InnerBinding *Binding // the constant by which the class sees its own Name
}

// ClassElement is a member of a class.
type ClassElement struct {
	Span
	Key      Expr // as in Property, or a *PrivateName
	Value    Expr // a *Function for a method; nil for a field without a value, and for a static block
	Kind     PropertyKind
	Static   bool
	Computed bool

	Block      *Block   // of a static block; its Scope also holds its var declarations
	KeyBinding *Binding // of a computed field: carries the key from the definition of the class to the initialiser
}

// IsAnonymousFunction reports whether e is a function or class that takes its name from what it is assigned to.
func IsAnonymousFunction(e Expr) bool {
	switch e := e.(type) {
	case *Function:
		return e.Name == nil
	case *Class:
		return e.Name == nil
	}
	return false
}
