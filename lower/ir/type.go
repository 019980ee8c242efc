package ir

import (
	"math"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// A Type is a set of values.
type Type uint16

// The types.
const (
	TypeUndefined Type = 1 << iota
	TypeNull
	TypeBoolean
	// TypeInt is the safe integers, without -0.
	TypeInt
	// TypeFloat is the other numbers.
	TypeFloat
	TypeString
	TypeSymbol
	TypeBigInt
	TypeObject
	TypeHole
	// TypeInternal is state that the runtime passes itself in a Value, such as that of a loop.
	TypeInternal

	// These are not Values, and mix with nothing.

	TypeEnv
	// TypeFloats is the elements of an array that stores numbers.
	TypeFloats
	// TypeStruct is an object seen through a layout.
	TypeStruct

	TypeNone    Type = 0
	TypeNullish      = TypeUndefined | TypeNull
	TypeNumber       = TypeInt | TypeFloat
	TypeNumeric      = TypeNumber | TypeBigInt
	TypeAny          = TypeHole - 1
	// TypeStored is what a variable can hold.
	TypeStored = TypeAny | TypeHole | TypeInternal
)

// Is reports whether t has values, and all of them are in other.
func (t Type) Is(other Type) bool { return t != 0 && t&^other == 0 }

// May reports whether t has a value that is in other.
func (t Type) May(other Type) bool { return t&other != 0 }

func (t Type) String() string {
	var parts []string
	for _, named := range [...]struct {
		Type
		name string
	}{
		{TypeAny, "any"}, {TypeNumber, "number"}, {TypeUndefined, "undefined"}, {TypeNull, "null"}, {TypeBoolean, "boolean"},
		{TypeInt, "int"}, {TypeFloat, "float"}, {TypeString, "string"}, {TypeSymbol, "symbol"}, {TypeBigInt, "bigint"},
		{TypeObject, "object"}, {TypeHole, "hole"}, {TypeInternal, "internal"}, {TypeEnv, "env"}, {TypeFloats, "floats"},
		{TypeStruct, "struct"},
	} {
		if named.Is(t) {
			parts, t = append(parts, named.name), t&^named.Type
		}
	}
	return strings.Join(parts, "|")
}

// A Range is an interval of integers.
type Range struct{ Low, High int64 }

// Common ranges.
var (
	SafeRange   = Range{-(1<<53 - 1), 1<<53 - 1}
	Int32Range  = Range{math.MinInt32, math.MaxInt32}
	Uint32Range = Range{0, math.MaxUint32}
)

// Within reports whether other includes r.
func (r Range) Within(other Range) bool { return r.Low >= other.Low && r.High <= other.High }

// Union returns the smallest range that includes both.
func (r Range) Union(other Range) Range { return Range{min(r.Low, other.Low), max(r.High, other.High)} }

// A Guess is what inference expects of a value. It may be wrong, so it only chooses between correct translations.
// The zero value expects nothing.
type Guess struct {
	Type Type
	// Kind is set for an object that is expected to be a dense array, one kind of typed array, or plain and no prototype.
	Kind     jsrt.Kind
	Elements Type    // of such an array
	Layout   *Layout // of an object
	Callees  []*Func // of a function
	Slots    int     // of the instances of a constructor
	// Closed is set if inference saw everywhere that the value comes from, so that a guard is unlikely to fail.
	Closed bool
}
