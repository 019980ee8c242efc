// Package control implements the control abstraction objects (ECMA-262, 27): iterators and their helpers,
// disposable stacks, promises, and the drivers of generators and async functions.
package control

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes the intrinsics of the family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.PromiseConstructor, Name: "Promise", Global: true, Length: 1, Call: callPromise, Construct: constructPromise,
		Prototype: jsrt.PromisePrototype, Methods: promiseStatics, Species: true,
	},
	{ID: jsrt.PromisePrototype, Constructor: jsrt.PromiseConstructor, Methods: promiseMethods, Tag: "Promise"},
}
