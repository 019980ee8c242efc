package jsrt

import (
	"math"

	"github.com/jsc-go/jsc/internal/jsnum"
)

// This file has the type conversions (ECMA-262, 7.1).

// A Hint is the type that ToPrimitive prefers.
type Hint uint8

// The hints.
const (
	HintDefault Hint = iota
	HintNumber
	HintString
)

var (
	textUndefined = StaticString("undefined")
	textNull      = StaticString("null")
	textTrue      = StaticString("true")
	textFalse     = StaticString("false")
	textBoolean   = StaticString("boolean")
	textNumber    = StaticString("number")
	textString    = StaticString("string")
	textSymbol    = StaticString("symbol")
	textBigInt    = StaticString("bigint")
	textObject    = StaticString("object")
	textFunction  = StaticString("function")
	textDefault   = StaticString("default")
)

// ToPrimitive converts an object to a primitive, and returns any other value as it is.
func (r *Realm) ToPrimitive(v Value, hint Hint) Value {
	if !v.IsObject() {
		return v
	}
	convert := r.GetMethod(v, SymbolToPrimitive.Key())
	if convert.IsUndefined() {
		return r.OrdinaryToPrimitive(v.AsObject(), hint)
	}
	r.CheckStack()
	if result := r.Call1(convert, v, [...]*String{textDefault, textNumber, textString}[hint].Value()); !result.IsObject() {
		return result
	}
	panic(r.TypeError("Cannot convert object to primitive value"))
}

// OrdinaryToPrimitive converts an object through valueOf and toString.
func (r *Realm) OrdinaryToPrimitive(o *Object, hint Hint) Value {
	r.CheckStack()
	keys := [...]Key{KeyValueOf, KeyToString}
	if hint == HintString {
		keys[0], keys[1] = keys[1], keys[0]
	}
	for _, key := range keys {
		if method := o.Get(r, key); method.IsCallable() {
			if result := r.Call0(method, o.Value()); !result.IsObject() {
				return result
			}
		}
	}
	panic(r.TypeError("Cannot convert object to primitive value"))
}

// ToNumeric converts v to a number or a BigInt.
func (r *Realm) ToNumeric(v Value) Value {
	if v = r.ToPrimitive(v, HintNumber); v.IsNumber() || v.IsBigInt() {
		return v
	}
	return Number(r.convertToNumber(v))
}

// ToNumber converts v to a number.
func (r *Realm) ToNumber(v Value) float64 {
	if v.p == &numberCell {
		return v.f
	}
	return r.convertToNumber(v)
}

func (r *Realm) convertToNumber(v Value) float64 {
	switch v.Kind() {
	case KindUndefined:
		return NaN()
	case KindNull, KindBoolean, KindNumber:
		return v.f
	case KindString:
		return jsnum.Parse(v.AsString().String())
	case KindSymbol:
		panic(r.TypeError("Cannot convert a Symbol value to a number"))
	case KindBigInt:
		panic(r.TypeError("Cannot convert a BigInt value to a number"))
	}
	return r.convertToNumber(r.ToPrimitive(v, HintNumber))
}

// ToIntegerOrInfinity converts v to a whole number, never -0.
func (r *Realm) ToIntegerOrInfinity(v Value) float64 {
	if f := math.Trunc(r.ToNumber(v)); f < 0 || f > 0 {
		return f
	}
	return 0
}

// ToClampedInt is ToIntegerOrInfinity limited to the range from low to high.
func (r *Realm) ToClampedInt(v Value, low, high int) int {
	if i := v.AsIndex(); i >= 0 {
		return max(low, min(i, high))
	}
	return int(max(float64(low), min(r.ToIntegerOrInfinity(v), float64(high))))
}

// ToRelativeIndex converts an argument that counts from the end when negative to a position from 0 to length.
// Undefined gives fallback.
func (r *Realm) ToRelativeIndex(v Value, length, fallback int) int {
	if v.IsUndefined() {
		return fallback
	}
	i := r.ToClampedInt(v, -length, length)
	if i < 0 {
		return length + i
	}
	return i
}

// ToInt32 converts v to a signed 32-bit integer.
func (r *Realm) ToInt32(v Value) int32 { return jsnum.ToInt32(r.ToNumber(v)) }

// ToUint32 converts v to an unsigned 32-bit integer.
func (r *Realm) ToUint32(v Value) uint32 { return uint32(r.ToInt32(v)) }

// ToLength converts v to the length of an array-like object.
func (r *Realm) ToLength(v Value) int { return r.ToClampedInt(v, 0, maxSafeInteger) }

// ToIndex converts v to a safe integer that is not negative. It reports false where the caller must throw a RangeError.
func (r *Realm) ToIndex(v Value) (int, bool) {
	i := r.ToClampedInt(v, -1, maxSafeInteger+1)
	return i, i >= 0 && i <= maxSafeInteger
}

// ToString converts v to a string.
func (r *Realm) ToString(v Value) *String {
	if v.p.shape == &stringShape {
		return (*String)(v.Pointer())
	}
	return r.convertToString(v)
}

func (r *Realm) convertToString(v Value) *String {
	switch v.Kind() {
	case KindUndefined:
		return textUndefined
	case KindNull:
		return textNull
	case KindBoolean:
		if v.Truthy() {
			return textTrue
		}
		return textFalse
	case KindNumber:
		return r.numberString(v)
	case KindSymbol:
		panic(r.TypeError("Cannot convert a Symbol value to a string"))
	case KindBigInt:
		return NewString(v.AsBigInt().String())
	}
	return r.ToString(r.ToPrimitive(v, HintString))
}

// numberString remembers the strings of small integers, which programs convert over and over.
func (r *Realm) numberString(v Value) *String {
	i := v.AsIndex()
	if r == nil || uint(i) >= uint(len(r.integerStrings)) {
		return NumberString(v.f)
	}
	if r.integerStrings[i] == nil {
		r.integerStrings[i] = NumberString(v.f)
	}
	return r.integerStrings[i]
}

// ToObject converts v to an object.
func (r *Realm) ToObject(v Value) *Object {
	if v.IsObject() {
		return v.AsObject()
	}
	if v.IsNullish() {
		panic(r.TypeError("Cannot convert undefined or null to object"))
	}
	return r.NewWrapper(v, r.prototypeOfPrimitive(v))
}

// ToPropertyKey converts v to a key.
func (r *Realm) ToPropertyKey(v Value) Key {
	if i := v.AsIndex(); uint(i) <= maxSafeInteger {
		return IndexKey(i)
	}
	if v = r.ToPrimitive(v, HintString); v.IsSymbol() {
		return v.AsSymbol().Key()
	}
	return r.ToString(v).Key()
}

// TypeOf is the typeof operator.
func TypeOf(v Value) *String {
	switch v.Kind() {
	case KindUndefined:
		return textUndefined
	case KindBoolean:
		return textBoolean
	case KindNumber:
		return textNumber
	case KindString:
		return textString
	case KindSymbol:
		return textSymbol
	case KindBigInt:
		return textBigInt
	case KindFunction:
		return textFunction
	}
	return textObject
}
