// Package fundamental has the fundamental objects (ECMA-262, 20), the functions of the global object (19.2),
// reflection (28), and the stack traces of errors.
package fundamental

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes the intrinsics of this family.
var Definitions = []jsrt.Definition{
	{ID: jsrt.Eval, Name: "eval", Global: true, Length: 1, Call: globalEval},
	{ID: jsrt.IsFinite, Name: "isFinite", Global: true, Length: 1, Call: globalIsFinite},
	{ID: jsrt.IsNaN, Name: "isNaN", Global: true, Length: 1, Call: globalIsNaN},
	{ID: jsrt.ParseFloat, Name: "parseFloat", Global: true, Length: 1, Call: globalParseFloat},
	{ID: jsrt.ParseInt, Name: "parseInt", Global: true, Length: 2, Call: globalParseInt},
	{ID: jsrt.DecodeURI, Name: "decodeURI", Global: true, Length: 1, Call: decodeURI},
	{ID: jsrt.DecodeURIComponent, Name: "decodeURIComponent", Global: true, Length: 1, Call: decodeURIComponent},
	{ID: jsrt.EncodeURI, Name: "encodeURI", Global: true, Length: 1, Call: encodeURI},
	{ID: jsrt.EncodeURIComponent, Name: "encodeURIComponent", Global: true, Length: 1, Call: encodeURIComponent},
	{ID: jsrt.Escape, Name: "escape", Global: true, Length: 1, Call: escape},
	{ID: jsrt.Unescape, Name: "unescape", Global: true, Length: 1, Call: unescape},

	{
		ID: jsrt.ObjectConstructor, Name: "Object", Global: true, Length: 1, Call: callObject, Construct: constructObject,
		Prototype: jsrt.ObjectPrototype, Methods: objectFunctions,
	},
	{ID: jsrt.ObjectPrototype, Constructor: jsrt.ObjectConstructor, Methods: objectMethods, Accessors: objectAccessors},

	{
		ID: jsrt.FunctionConstructor, Name: "Function", Global: true, Length: 1, Call: callFunction, Construct: constructFunction,
		Prototype: jsrt.FunctionPrototype,
	},
	{
		ID: jsrt.FunctionPrototype, Call: returnUndefined, Create: createFunctionPrototype,
		Constructor: jsrt.FunctionConstructor, Populate: populateFunctionPrototype,
	},
	{ID: jsrt.FunctionApply, Name: "apply", Length: 2, Call: functionApply},
	{ID: jsrt.FunctionCall, Name: "call", Length: 1, Call: functionCall},
	{ID: jsrt.FunctionHasInstance, Name: "[Symbol.hasInstance]", Length: 1, Call: functionHasInstance},
	{ID: jsrt.ThrowTypeError, Call: throwTypeError, Populate: populateThrowTypeError},

	{
		ID: jsrt.BooleanConstructor, Name: "Boolean", Global: true, Length: 1, Call: callBoolean, Construct: constructBoolean,
		Prototype: jsrt.BooleanPrototype,
	},
	{ID: jsrt.BooleanPrototype, Create: createBooleanPrototype, Constructor: jsrt.BooleanConstructor, Methods: booleanMethods},

	{
		ID: jsrt.SymbolConstructor, Name: "Symbol", Global: true, Call: callSymbol, Construct: constructSymbol,
		Prototype: jsrt.SymbolPrototype, Methods: symbolFunctions, Populate: defineWellKnownSymbols,
	},
	{
		ID: jsrt.SymbolPrototype, Constructor: jsrt.SymbolConstructor, Tag: "Symbol",
		Methods: symbolMethods, Accessors: symbolAccessors, Populate: populateSymbolPrototype,
	},

	{
		ID: jsrt.ErrorConstructor, Name: "Error", Global: true, Length: 1, Call: callError, Construct: constructError,
		Prototype: jsrt.ErrorPrototype, Populate: populateErrorConstructor,
	},
	{ID: jsrt.ErrorPrototype, Constructor: jsrt.ErrorConstructor, Populate: populateErrorPrototype},
	errorConstructor(jsrt.AggregateErrorConstructor, "AggregateError", 2, constructAggregateError),
	errorPrototype(jsrt.AggregateErrorConstructor),
	errorConstructor(jsrt.EvalErrorConstructor, "EvalError", 1, constructError),
	errorPrototype(jsrt.EvalErrorConstructor),
	errorConstructor(jsrt.RangeErrorConstructor, "RangeError", 1, constructError),
	errorPrototype(jsrt.RangeErrorConstructor),
	errorConstructor(jsrt.ReferenceErrorConstructor, "ReferenceError", 1, constructError),
	errorPrototype(jsrt.ReferenceErrorConstructor),
	errorConstructor(jsrt.SuppressedErrorConstructor, "SuppressedError", 3, constructSuppressedError),
	errorPrototype(jsrt.SuppressedErrorConstructor),
	errorConstructor(jsrt.SyntaxErrorConstructor, "SyntaxError", 1, constructError),
	errorPrototype(jsrt.SyntaxErrorConstructor),
	errorConstructor(jsrt.TypeErrorConstructor, "TypeError", 1, constructError),
	errorPrototype(jsrt.TypeErrorConstructor),
	errorConstructor(jsrt.URIErrorConstructor, "URIError", 1, constructError),
	errorPrototype(jsrt.URIErrorConstructor),
	{ID: jsrt.CallSitePrototype, Populate: populateCallSitePrototype},

	{ID: jsrt.ReflectObject, Name: "Reflect", Global: true, Tag: "Reflect", Methods: reflectFunctions},
	{ID: jsrt.ProxyConstructor, Name: "Proxy", Global: true, Length: 2, Construct: constructProxy, Methods: proxyFunctions},
}
