package ast

// ScopeKind says which construct opened a scope.
type ScopeKind uint8

// The kinds of scope.
const (
	ScopeScript       ScopeKind = iota // holds at most this; the declarations are in Program.Globals
	ScopeModule                        // the top level of a module
	ScopeEval                          // the lexical declarations of eval code and, if it is strict, its variables
	ScopeFunctionName                  // Function.NameScope
	ScopeFunction                      // Function.Scope, with the parameters and the body's declarations
	ScopeParameters                    // Function.Scope, where there is a BodyScope
	ScopeBody                          // Function.BodyScope, or a class's static block
	ScopeBlock
	ScopeSwitch
	ScopeFor
	ScopeCatch
	ScopeClass
	ScopeWith
)

// Scope is a region of code with its own bindings. The Scope field of a node that declares nothing is nil.
type Scope struct {
	Kind ScopeKind

	// Dynamic marks a scope in which Object may hold further names: a with statement, or the variable scope of a sloppy direct
	// eval. A reference consults the Object of each Dynamic scope from its own up to, but not including, that of its Binding.
	Dynamic bool
	Object  *Binding // also listed in Bindings

	Parent    *Scope
	Function  *Function       // the function that runs the scope; nil at the top level
	Bindings  []*Binding      // in order of declaration
	Functions []*FunctionDecl // to create on entry: the last declaration of each name
}

// BindingKind says how a binding was declared.
type BindingKind uint8

// The kinds of binding.
const (
	BindVar      BindingKind = iota
	BindFunction             // a function declaration, even if a var has the same name
	BindParam                // a parameter, even if a var or function has the same name
	BindLet
	BindConst
	BindUsing
	BindClass        // a class declaration
	BindClassName    // Class.InnerBinding
	BindImport       // an imported name or namespace
	BindCatchParam   // a catch parameter that is a plain identifier; the names in a pattern are BindLet
	BindFunctionName // a function expression's own name; assigning to it throws in strict code and does nothing in sloppy code
	BindArguments    // Function.Arguments, even if a var has the same name
	BindPrivate      // a private name, "#x"

	BindThis      // named ThisName
	BindNewTarget // named NewTargetName
	BindSelf      // named SelfName
	BindObject    // Scope.Object, named ObjectName
	BindFieldKey  // ClassElement.KeyBinding, named FieldKeyName
)

// The names of the bindings that no identifier can spell.
const (
	ThisName      = "this"
	NewTargetName = "new.target"
	SelfName      = "%function"
	ObjectName    = "%object"
	FieldKeyName  = "%key"
)

// IsLexical reports whether a binding of this kind has a dead zone before its declaration runs.
// So have the parameters in a ScopeParameters, and this in a derived constructor.
func (k BindingKind) IsLexical() bool { return k >= BindLet && k <= BindClassName }

// IsConst reports whether assigning to a binding of this kind always throws.
func (k BindingKind) IsConst() bool {
	return k == BindConst || k == BindUsing || k == BindClassName || k == BindImport
}

// Binding is a variable, or a hidden value that is scoped like one.
type Binding struct {
	Name  string
	Scope *Scope
	Kind  BindingKind

	// Captured is set if the binding is used by another function, exported, visible to a direct eval, or aliased by arguments.
	Captured bool

	// Assigned is set if anything may write the binding besides its one initialisation: the argument of a parameter, the
	// hoisting of a function, or a single declarator. That of a var may run many times, or not at all; until then it is undefined.
	Assigned bool

	References int   // the uses, reading or writing, that are not declarations
	Start      int32 // offset of the first declaration

	// InitEnd is the offset from which a lexical binding or a parameter is initialised, for code of the same function.
	// An earlier use may still find it initialised. In a ScopeSwitch control can jump past the declaration, so there it
	// proves nothing. For a var it is the end of its first declarator with a value, or 0.
	InitEnd int32

	// Initial is set on a var of a Function.BodyScope that starts with the value of the parameter, or arguments, of its name.
	Initial *Binding
}
