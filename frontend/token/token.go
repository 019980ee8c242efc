// Package token names the lexical tokens of JavaScript.
package token

import "github.com/jsc-go/jsc/frontend/source"

// Kind is the kind of a token.
type Kind uint8

// The kinds of token.
const (
	EOF Kind = iota
	PrivateName
	Number
	BigInt
	String
	RegExp
	TemplatePart // template text that ends in ${
	TemplateEnd  // template text that ends in a backquote

	// Punctuators.
	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace
	Dot
	Ellipsis
	Semicolon
	Comma
	Colon
	Question
	QuestionDot
	Arrow
	Not
	Tilde
	Increment
	Decrement
	Plus
	Minus
	Star
	Slash
	Percent
	StarStar
	ShiftLeft
	ShiftRight
	ShiftRightUnsigned
	And
	Or
	Caret
	AndAnd
	OrOr
	Coalesce
	Equal
	NotEqual
	StrictEqual
	StrictNotEqual
	Less
	LessEqual
	Greater
	GreaterEqual

	// Assignment operators.
	Assign
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	PercentAssign
	StarStarAssign
	ShiftLeftAssign
	ShiftRightAssign
	ShiftRightUnsignedAssign
	AndAssign
	OrAssign
	CaretAssign
	AndAndAssign
	OrOrAssign
	CoalesceAssign

	Identifier
	EscapedKeyword // a reserved word spelled with an escape, which can only be a property name

	// Reserved words.
	Break
	Case
	Catch
	Class
	Const
	Continue
	Debugger
	Default
	Delete
	Do
	Else
	Enum
	Export
	Extends
	False
	Finally
	For
	Function
	If
	Import
	In
	Instanceof
	New
	Null
	Return
	Super
	Switch
	This
	Throw
	True
	Try
	Typeof
	Var
	Void
	While
	With

	// Words reserved in strict code. These and the next are scanned as an Identifier with a Word.
	Implements
	Interface
	Let
	Package
	Private
	Protected
	Public
	Static
	Yield

	// Words with a meaning in some places.
	Arguments
	As
	Async
	Await
	Eval
	From
	Get
	Meta
	Of
	Set
	Target
	Using

	// Count is the number of kinds.
	Count
)

var kindText = [Count]string{
	EOF: "end of input", PrivateName: "private name", Number: "number", BigInt: "bigint", String: "string",
	RegExp: "regular expression", TemplatePart: "template", TemplateEnd: "template",
	Identifier: "identifier", EscapedKeyword: "escaped keyword",

	LeftParen: "(", RightParen: ")", LeftBracket: "[", RightBracket: "]", LeftBrace: "{", RightBrace: "}", Dot: ".",
	Ellipsis: "...", Semicolon: ";", Comma: ",", Colon: ":", Question: "?", QuestionDot: "?.", Arrow: "=>", Not: "!", Tilde: "~",
	Increment: "++", Decrement: "--", Plus: "+", Minus: "-", Star: "*", Slash: "/", Percent: "%", StarStar: "**",
	ShiftLeft: "<<", ShiftRight: ">>", ShiftRightUnsigned: ">>>", And: "&", Or: "|", Caret: "^", AndAnd: "&&", OrOr: "||",
	Coalesce: "??", Equal: "==", NotEqual: "!=", StrictEqual: "===", StrictNotEqual: "!==", Less: "<", LessEqual: "<=",
	Greater: ">", GreaterEqual: ">=",

	Assign: "=", PlusAssign: "+=", MinusAssign: "-=", StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=",
	StarStarAssign: "**=", ShiftLeftAssign: "<<=", ShiftRightAssign: ">>=", ShiftRightUnsignedAssign: ">>>=", AndAssign: "&=",
	OrAssign: "|=", CaretAssign: "^=", AndAndAssign: "&&=", OrOrAssign: "||=", CoalesceAssign: "??=",

	Break: "break", Case: "case", Catch: "catch", Class: "class", Const: "const", Continue: "continue", Debugger: "debugger",
	Default: "default", Delete: "delete", Do: "do", Else: "else", Enum: "enum", Export: "export", Extends: "extends",
	False: "false", Finally: "finally", For: "for", Function: "function", If: "if", Import: "import", In: "in",
	Instanceof: "instanceof", New: "new", Null: "null", Return: "return", Super: "super", Switch: "switch", This: "this",
	Throw: "throw", True: "true", Try: "try", Typeof: "typeof", Var: "var", Void: "void", While: "while", With: "with",
	Implements: "implements", Interface: "interface", Let: "let", Package: "package", Private: "private", Protected: "protected",
	Public: "public", Static: "static", Yield: "yield", Arguments: "arguments", As: "as", Async: "async", Await: "await",
	Eval: "eval", From: "from", Get: "get", Meta: "meta", Of: "of", Set: "set", Target: "target", Using: "using",
}

// String returns the text of a punctuator or a word, and a description of any other kind.
func (k Kind) String() string { return kindText[k] }

// IsAssignment reports whether k is = or a compound assignment operator.
func (k Kind) IsAssignment() bool { return k >= Assign && k < Identifier }

// IsName reports whether k is an identifier or a reserved word, and so can name a property.
func (k Kind) IsName() bool { return k >= Identifier }

// IsReserved reports whether k is a word that is never an identifier.
func (k Kind) IsReserved() bool { return k >= Break && k <= With }

// IsStrictReserved reports whether k is a word that only sloppy code may use as an identifier.
func (k Kind) IsStrictReserved() bool { return k >= Implements && k <= Yield }

// Token is a token of a source text.
type Token struct {
	source.Span
	Kind Kind
	Word Kind // which word an Identifier is, or Identifier if it is an ordinary one; EOF for other kinds

	NewlineBefore bool
	Escaped       bool // a name is spelled with an escape

	// Value is the name of a word or a private name, the value of a string, the cooked text of a template, the digits of a
	// BigInt, or the pattern of a regular expression. For other kinds it means nothing.
	Value  string
	Number float64 // the value of a Number
}
