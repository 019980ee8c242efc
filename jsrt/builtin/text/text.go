// Package text implements text processing (ECMA-262, 22): String, RegExp and their iterators.
package text

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes String, RegExp and the prototypes of their iterators.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.StringConstructor, Name: "String", Global: true, Length: 1, Call: callString, Construct: constructString,
		Prototype: jsrt.StringPrototype, Methods: stringStatics,
	},
	{
		ID: jsrt.StringPrototype, Create: createStringPrototype, Constructor: jsrt.StringConstructor,
		Methods: stringMethods, Populate: populateStringPrototype,
	},
	{
		ID: jsrt.StringIteratorPrototype, Inherits: jsrt.IteratorPrototype, Tag: "String Iterator",
		Methods: []jsrt.Method{{Name: "next", Step: stringIteratorStep}},
	},
	{
		ID: jsrt.RegExpConstructor, Name: "RegExp", Global: true, Length: 2, Call: callRegExp, Construct: constructRegExp,
		Prototype: jsrt.RegExpPrototype, Species: true, Populate: defineLegacyStatics,
		Methods: []jsrt.Method{{Name: "escape", Length: 1, Code: regExpEscape}},
	},
	{ID: jsrt.RegExpPrototype, Constructor: jsrt.RegExpConstructor, Methods: regExpMethods, Populate: defineRegExpAccessors},
	{
		ID: jsrt.RegExpStringIteratorPrototype, Inherits: jsrt.IteratorPrototype, Tag: "RegExp String Iterator",
		Methods: []jsrt.Method{{Name: "next", Step: matchIteratorStep}},
	},
}
