package scanner

import "github.com/jsc-go/jsc/frontend/token"

// class groups the bytes that the scanner treats alike at the start of a token.
type class uint8

const (
	classIllegal class = iota // also every byte outside ASCII
	classSpace
	classNewline
	classSingle // a punctuator that begins no longer one
	classOperator
	classSlash
	classQuote
	classBackquote
	classHash
	classDigit // this class and the next continue a name
	classLetter
)

var classes = [256]class{
	' ': classSpace, '\t': classSpace, '\v': classSpace, '\f': classSpace, '\n': classNewline, '\r': classNewline,
	'/': classSlash, '"': classQuote, '\'': classQuote, '`': classBackquote, '#': classHash,

	'(': classSingle, ')': classSingle, '[': classSingle, ']': classSingle, '{': classSingle, '}': classSingle, ';': classSingle,
	',': classSingle, ':': classSingle, '~': classSingle,

	'.': classOperator, '?': classOperator, '=': classOperator, '!': classOperator, '+': classOperator, '-': classOperator,
	'*': classOperator, '%': classOperator, '<': classOperator, '>': classOperator, '&': classOperator, '|': classOperator,
	'^': classOperator,

	'0': classDigit, '1': classDigit, '2': classDigit, '3': classDigit, '4': classDigit, '5': classDigit, '6': classDigit,
	'7': classDigit, '8': classDigit, '9': classDigit,

	'$': classLetter, '_': classLetter, 'a': classLetter, 'b': classLetter, 'c': classLetter, 'd': classLetter, 'e': classLetter,
	'f': classLetter, 'g': classLetter, 'h': classLetter, 'i': classLetter, 'j': classLetter, 'k': classLetter, 'l': classLetter,
	'm': classLetter, 'n': classLetter, 'o': classLetter, 'p': classLetter, 'q': classLetter, 'r': classLetter, 's': classLetter,
	't': classLetter, 'u': classLetter, 'v': classLetter, 'w': classLetter, 'x': classLetter, 'y': classLetter, 'z': classLetter,
	'A': classLetter, 'B': classLetter, 'C': classLetter, 'D': classLetter, 'E': classLetter, 'F': classLetter, 'G': classLetter,
	'H': classLetter, 'I': classLetter, 'J': classLetter, 'K': classLetter, 'L': classLetter, 'M': classLetter, 'N': classLetter,
	'O': classLetter, 'P': classLetter, 'Q': classLetter, 'R': classLetter, 'S': classLetter, 'T': classLetter, 'U': classLetter,
	'V': classLetter, 'W': classLetter, 'X': classLetter, 'Y': classLetter, 'Z': classLetter,
}

// punctuators gives the token that a byte is on its own.
var punctuators = [256]token.Kind{
	'(': token.LeftParen, ')': token.RightParen, '[': token.LeftBracket, ']': token.RightBracket, '{': token.LeftBrace,
	'}': token.RightBrace, '.': token.Dot, ';': token.Semicolon, ',': token.Comma, ':': token.Colon, '?': token.Question,
	'!': token.Not, '~': token.Tilde, '+': token.Plus, '-': token.Minus, '*': token.Star, '/': token.Slash, '%': token.Percent,
	'&': token.And, '|': token.Or, '^': token.Caret, '<': token.Less, '>': token.Greater, '=': token.Assign,
}

// doubled gives the token that a punctuator becomes when its last byte is repeated.
var doubled = [token.Count]token.Kind{
	token.Plus: token.Increment, token.Minus: token.Decrement, token.Star: token.StarStar, token.Less: token.ShiftLeft,
	token.Greater: token.ShiftRight, token.ShiftRight: token.ShiftRightUnsigned, token.And: token.AndAnd, token.Or: token.OrOr,
	token.Question: token.Coalesce,
}

// withEquals gives the token that a punctuator becomes when = follows it.
var withEquals = [token.Count]token.Kind{
	token.Assign: token.Equal, token.Equal: token.StrictEqual, token.Not: token.NotEqual, token.NotEqual: token.StrictNotEqual,
	token.Less: token.LessEqual, token.Greater: token.GreaterEqual,
	token.Plus: token.PlusAssign, token.Minus: token.MinusAssign, token.Star: token.StarAssign, token.Slash: token.SlashAssign,
	token.Percent: token.PercentAssign, token.StarStar: token.StarStarAssign, token.ShiftLeft: token.ShiftLeftAssign,
	token.ShiftRight: token.ShiftRightAssign, token.ShiftRightUnsigned: token.ShiftRightUnsignedAssign,
	token.And: token.AndAssign, token.Or: token.OrAssign, token.Caret: token.CaretAssign, token.AndAnd: token.AndAndAssign,
	token.OrOr: token.OrOrAssign, token.Coalesce: token.CoalesceAssign,
}
