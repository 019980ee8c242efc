package ast

// Operator is a unary, update, binary or logical operator.
type Operator uint8

// The operators.
const (
	NoOp Operator = iota // the Op of a plain assignment

	Negate
	Plus
	Not
	BitNot
	Typeof
	Void
	Delete

	Increment
	Decrement

	Add
	Sub
	Mul
	Div
	Mod
	Exp
	ShiftLeft
	ShiftRight
	ShiftRightUnsigned
	BitAnd
	BitOr
	BitXor
	Equal
	NotEqual
	StrictEqual
	StrictNotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	In
	Instanceof

	LogicalAnd
	LogicalOr
	Coalesce
)

var operatorText = [...]string{
	Negate: "-", Plus: "+", Not: "!", BitNot: "~", Typeof: "typeof", Void: "void", Delete: "delete",
	Increment: "++", Decrement: "--",
	Add: "+", Sub: "-", Mul: "*", Div: "/", Mod: "%", Exp: "**",
	ShiftLeft: "<<", ShiftRight: ">>", ShiftRightUnsigned: ">>>", BitAnd: "&", BitOr: "|", BitXor: "^",
	Equal: "==", NotEqual: "!=", StrictEqual: "===", StrictNotEqual: "!==",
	Less: "<", LessEqual: "<=", Greater: ">", GreaterEqual: ">=", In: "in", Instanceof: "instanceof",
	LogicalAnd: "&&", LogicalOr: "||", Coalesce: "??",
}

// String returns the operator as it is written.
func (op Operator) String() string { return operatorText[op] }

// IsLogical reports whether the operator may skip its right operand.
func (op Operator) IsLogical() bool { return op >= LogicalAnd }
