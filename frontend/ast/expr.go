package ast

// Identifier is a reference to a variable, or its declaration.
type Identifier struct {
	Span
	Name          string
	Binding       *Binding // nil for a global
	Parenthesized bool     // (f) = function () {} does not name the function
}

// This is the expression this.
type This struct {
	Span
	Binding *Binding
}

// Super is the Object of a member access or the Callee of a call. Its fields are the bindings of the enclosing method.
type Super struct {
	Span
	This      *Binding
	Self      *Binding
	NewTarget *Binding // only for super()
}

// NewTarget is new.target.
type NewTarget struct {
	Span
	Binding       *Binding
	PropertyStart int32
}

// ImportMeta is import.meta.
type ImportMeta struct {
	Span
	PropertyStart int32
}

// NullLiteral is null.
type NullLiteral struct {
	Span
}

// BooleanLiteral is true or false.
type BooleanLiteral struct {
	Span
	Value bool
}

// NumberLiteral is a number.
type NumberLiteral struct {
	Span
	Value float64
}

// BigIntLiteral is a BigInt.
type BigIntLiteral struct {
	Span
	Digits string // with any 0x, 0o or 0b prefix, without separators and the n: what big.Int.SetString reads in base 0
}

// StringLiteral is a quoted string.
type StringLiteral struct {
	Span
	Value string
}

// RegExpLiteral is /Pattern/Flags.
type RegExpLiteral struct {
	Span
	Pattern, Flags string
}

// TemplateLiteral is `a${b}c`. It has one more of Quasis than of Exprs.
type TemplateLiteral struct {
	Span
	Quasis []TemplateElement
	Exprs  []Expr
}

// TemplateElement is a run of text in a template.
type TemplateElement struct {
	Span
	Cooked, Raw string
	Invalid     bool // a tagged template's text has a malformed escape, so its cooked value is undefined
}

// TaggedTemplate is Tag`...`.
type TaggedTemplate struct {
	Span
	Tag      Expr
	Template *TemplateLiteral
}

// ArrayLiteral is [a, , ...b].
type ArrayLiteral struct {
	Span
	Elements      []Expr // nil for a hole; may hold *Spread
	Parenthesized bool
	TrailingComma bool
}

// ObjectLiteral is {a: b, ...c}.
type ObjectLiteral struct {
	Span
	Properties    []*Property
	Parenthesized bool
	TrailingComma bool
}

// PropertyKind says what a member of an object literal or a class defines.
type PropertyKind uint8

// The kinds of Property and ClassElement.
const (
	PropertyValue       PropertyKind = iota // key: value, a shorthand, or a class field
	PropertyMethod                          // Value is a *Function, as for the next two
	PropertyGetter                          // get key() {}
	PropertySetter                          // set key(v) {}
	PropertySpread                          // ...Value in an object literal; no Key
	PropertyProto                           // __proto__: Value in an object literal, which sets the prototype
	PropertyConstructor                     // a class's constructor; Value is Class.Constructor
	PropertyStaticBlock                     // static {} in a class; no Key
)

// Property is a member of an object literal.
type Property struct {
	Span
	Key       Expr // unless Computed, a *PropertyName, *StringLiteral, *NumberLiteral or *BigIntLiteral
	Value     Expr
	Kind      PropertyKind
	Computed  bool
	Shorthand bool
}

// PropertyName is a key written as a bare word.
type PropertyName struct {
	Span
	Name string
}

// PrivateName is #x, as a key of a class element or in a PrivateMember or PrivateIn.
type PrivateName struct {
	Span
	Name    string // with the #
	Binding *Binding
}

// Spread is ...Argument, among array elements or call arguments.
type Spread struct {
	Span
	Argument Expr
}

// Unary is a prefix operator other than ++, -- and await.
type Unary struct {
	Span
	Op      Operator
	Operand Expr
}

// Update is ++ or --.
type Update struct {
	Span
	Op     Operator // Increment or Decrement
	Prefix bool
	Target Pattern // never a destructuring pattern
}

// Binary is an operator that evaluates both operands.
type Binary struct {
	Span
	Op          Operator
	OpStart     int32
	Left, Right Expr
}

// Logical is &&, || or ??.
type Logical struct {
	Span
	Op          Operator
	Left, Right Expr
}

// PrivateIn is #x in Object.
type PrivateIn struct {
	Span
	Name   *PrivateName
	Object Expr
}

// Assign is Target = Value, or a compound assignment.
type Assign struct {
	Span
	Op            Operator // NoOp for =, Add for +=, LogicalOr for ||=, and so on
	Parenthesized bool
	Target        Pattern
	Value         Expr
}

// Conditional is Test ? Then : Else.
type Conditional struct {
	Span
	Test, Then, Else Expr
}

// Sequence is a, b, c.
type Sequence struct {
	Span
	Exprs []Expr
}

// Member is Object.Name.
type Member struct {
	Span
	Object    Expr // may be *Super
	Name      string
	NameStart int32
	Optional  bool // written with ?.
}

// Index is Object[Index].
type Index struct {
	Span
	Object   Expr // may be *Super
	Index    Expr
	Optional bool
}

// PrivateMember is Object.#x.
type PrivateMember struct {
	Span
	Object   Expr
	Name     *PrivateName
	Optional bool
}

// Call is Callee(Args).
type Call struct {
	Span
	Callee     Expr   // may be *Super
	Args       []Expr // may hold *Spread
	ArgsStart  int32  // offset of the opening parenthesis
	Optional   bool
	DirectEval bool    // Callee is the identifier eval, so the call is a direct eval if that is the intrinsic
	Context    Context // of a DirectEval: what the evaluated code inherits
}

// New is new Callee(Args).
type New struct {
	Span
	Callee Expr
	Args   []Expr // may hold *Spread
}

// Chain encloses a chain of accesses and calls of which some are Optional. A short circuit skips to its end.
type Chain struct {
	Span
	Expr Expr
}

// ImportCall is import(Specifier, Options).
type ImportCall struct {
	Span
	Specifier Expr
	Options   Expr // may be nil
}

// Yield is yield or yield*.
type Yield struct {
	Span
	Argument Expr // may be nil
	Delegate bool
}

// Await is await Argument.
type Await struct {
	Span
	Argument Expr
}

func (*Identifier) exprNode()      {}
func (*This) exprNode()            {}
func (*Super) exprNode()           {}
func (*NewTarget) exprNode()       {}
func (*ImportMeta) exprNode()      {}
func (*NullLiteral) exprNode()     {}
func (*BooleanLiteral) exprNode()  {}
func (*NumberLiteral) exprNode()   {}
func (*BigIntLiteral) exprNode()   {}
func (*StringLiteral) exprNode()   {}
func (*RegExpLiteral) exprNode()   {}
func (*TemplateLiteral) exprNode() {}
func (*TaggedTemplate) exprNode()  {}
func (*ArrayLiteral) exprNode()    {}
func (*ObjectLiteral) exprNode()   {}
func (*PropertyName) exprNode()    {}
func (*PrivateName) exprNode()     {}
func (*Spread) exprNode()          {}
func (*Unary) exprNode()           {}
func (*Update) exprNode()          {}
func (*Binary) exprNode()          {}
func (*Logical) exprNode()         {}
func (*PrivateIn) exprNode()       {}
func (*Assign) exprNode()          {}
func (*Conditional) exprNode()     {}
func (*Sequence) exprNode()        {}
func (*Member) exprNode()          {}
func (*Index) exprNode()           {}
func (*PrivateMember) exprNode()   {}
func (*Call) exprNode()            {}
func (*New) exprNode()             {}
func (*Chain) exprNode()           {}
func (*ImportCall) exprNode()      {}
func (*Yield) exprNode()           {}
func (*Await) exprNode()           {}
func (*Function) exprNode()        {}
func (*Class) exprNode()           {}
