package ast

import (
	"math/big"

	"github.com/jsc-go/jsc/internal/jsnum"
)

// KeyName returns the property name that a key spells, if it is a word, a string, a number or a BigInt.
func KeyName(key Expr) (name string, ok bool) {
	switch key := key.(type) {
	case *PropertyName:
		return key.Name, true
	case *StringLiteral:
		return key.Value, true
	case *NumberLiteral:
		return jsnum.Format(key.Value), true
	case *BigIntLiteral:
		return key.Value().String(), true
	}
	return "", false
}

// Value returns the integer that the literal spells.
func (b *BigIntLiteral) Value() *big.Int {
	value, _ := new(big.Int).SetString(b.Digits, 0) // the scanner has checked the digits
	return value
}
