// Package number has Number, BigInt and Math (ECMA-262, 21.1 to 21.3).
package number

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes the intrinsics of this family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.NumberConstructor, Name: "Number", Global: true, Length: 1, Call: callNumber, Construct: constructNumber,
		Prototype: jsrt.NumberPrototype, Methods: numberFunctions, Populate: populateNumberConstructor,
	},
	{ID: jsrt.NumberPrototype, Create: createNumberPrototype, Constructor: jsrt.NumberConstructor, Methods: numberMethods},
	{
		ID: jsrt.BigIntConstructor, Name: "BigInt", Global: true, Length: 1, Call: callBigInt, Construct: constructBigInt,
		Prototype: jsrt.BigIntPrototype, Methods: bigIntFunctions,
	},
	{ID: jsrt.BigIntPrototype, Constructor: jsrt.BigIntConstructor, Tag: "BigInt", Methods: bigIntMethods},
	{ID: jsrt.MathObject, Name: "Math", Global: true, Tag: "Math", Methods: mathFunctions, Populate: populateMath},
}

func defineConstant(r *jsrt.Realm, o *jsrt.Object, name string, value float64) {
	o.Define(r, jsrt.NewKey(name), jsrt.Number(value), 0)
}
