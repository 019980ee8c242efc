// Package control implements the control abstraction objects (ECMA-262, 27): iterators and their helpers,
// disposable stacks, promises, and the drivers of generators and async functions.
package control

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/fundamental"
)

// Definitions describes the intrinsics of the family.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.IteratorConstructor, Name: "Iterator", Global: true, Construct: constructIterator,
		Prototype: jsrt.IteratorPrototype, Methods: iteratorStatics,
	},
	{ID: jsrt.IteratorPrototype, Methods: iteratorMethods, Accessors: iteratorAccessors},
	{ID: jsrt.IteratorHelperPrototype, Inherits: jsrt.IteratorPrototype, Methods: helperMethods, Tag: "Iterator Helper"},
	{ID: jsrt.WrapForValidIteratorPrototype, Inherits: jsrt.IteratorPrototype, Methods: validIteratorMethods},
	{ID: jsrt.AsyncIteratorPrototype, Methods: asyncIteratorMethods},
	{ID: jsrt.AsyncFromSyncIteratorPrototype, Inherits: jsrt.AsyncIteratorPrototype, Methods: asyncFromSyncMethods},
	{
		ID: jsrt.DisposableStackConstructor, Name: "DisposableStack", Global: true,
		Construct: constructDisposableStack, Prototype: jsrt.DisposableStackPrototype,
	},
	{ID: jsrt.DisposableStackPrototype, Constructor: jsrt.DisposableStackConstructor, Populate: populateDisposableStack},
	{
		ID: jsrt.AsyncDisposableStackConstructor, Name: "AsyncDisposableStack", Global: true,
		Construct: constructAsyncDisposableStack, Prototype: jsrt.AsyncDisposableStackPrototype,
	},
	{ID: jsrt.AsyncDisposableStackPrototype, Constructor: jsrt.AsyncDisposableStackConstructor, Populate: populateAsyncDisposableStack},
	{
		ID: jsrt.PromiseConstructor, Name: "Promise", Global: true, Length: 1, Call: callPromise, Construct: constructPromise,
		Prototype: jsrt.PromisePrototype, Methods: promiseStatics, Species: true,
	},
	{ID: jsrt.PromisePrototype, Constructor: jsrt.PromiseConstructor, Methods: promiseMethods, Tag: "Promise"},
	{
		ID: jsrt.GeneratorFunctionConstructor, Name: "GeneratorFunction", Inherits: jsrt.FunctionConstructor, Length: 1,
		Call: callFunctionConstructor, Construct: constructFunction, Prototype: jsrt.GeneratorFunctionPrototype,
	},
	{ID: jsrt.GeneratorFunctionPrototype, Inherits: jsrt.FunctionPrototype, Tag: "GeneratorFunction", Populate: addReadOnlyLinks},
	{
		ID: jsrt.GeneratorPrototype, Inherits: jsrt.IteratorPrototype,
		Methods: generatorMethods, Tag: "Generator", Populate: addReadOnlyLinks,
	},
	{
		ID: jsrt.AsyncGeneratorFunctionConstructor, Name: "AsyncGeneratorFunction", Inherits: jsrt.FunctionConstructor, Length: 1,
		Call: callFunctionConstructor, Construct: constructFunction, Prototype: jsrt.AsyncGeneratorFunctionPrototype,
	},
	{
		ID: jsrt.AsyncGeneratorFunctionPrototype, Inherits: jsrt.FunctionPrototype,
		Tag: "AsyncGeneratorFunction", Populate: addReadOnlyLinks,
	},
	{
		ID: jsrt.AsyncGeneratorPrototype, Inherits: jsrt.AsyncIteratorPrototype,
		Methods: asyncGeneratorMethods, Tag: "AsyncGenerator", Populate: addReadOnlyLinks,
	},
	{
		ID: jsrt.AsyncFunctionConstructor, Name: "AsyncFunction", Inherits: jsrt.FunctionConstructor, Length: 1,
		Call: callFunctionConstructor, Construct: constructFunction, Prototype: jsrt.AsyncFunctionPrototype,
	},
	{ID: jsrt.AsyncFunctionPrototype, Inherits: jsrt.FunctionPrototype, Tag: "AsyncFunction", Populate: addReadOnlyLinks},
}

// functionKinds lists the intrinsics of each kind of function that suspends.
var functionKinds = [...]struct {
	flags                             jsrt.FunctionFlags
	constructor, prototype, instances jsrt.Intrinsic
}{
	{jsrt.Generator, jsrt.GeneratorFunctionConstructor, jsrt.GeneratorFunctionPrototype, jsrt.GeneratorPrototype},
	{
		jsrt.Generator | jsrt.Async,
		jsrt.AsyncGeneratorFunctionConstructor, jsrt.AsyncGeneratorFunctionPrototype, jsrt.AsyncGeneratorPrototype,
	},
	{jsrt.Async, jsrt.AsyncFunctionConstructor, jsrt.AsyncFunctionPrototype, jsrt.NoIntrinsic},
}

// addReadOnlyLinks adds the constructor and prototype properties, which here, unlike elsewhere, are only configurable.
func addReadOnlyLinks(r *jsrt.Realm, o *jsrt.Object) {
	link := func(from jsrt.Intrinsic, key jsrt.Key, to jsrt.Intrinsic) {
		if r.IsIntrinsic(o.Value(), from) && to != jsrt.NoIntrinsic {
			o.Define(r, key, r.Intrinsic(to).Value(), jsrt.Configurable)
		}
	}
	for _, kind := range functionKinds {
		link(kind.prototype, jsrt.KeyPrototype, kind.instances)
		link(kind.prototype, jsrt.KeyConstructor, kind.constructor)
		link(kind.instances, jsrt.KeyConstructor, kind.prototype)
	}
}

func callFunctionConstructor(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return constructFunction(fn, argc, fn.Value(), a, b, c)
}

func constructFunction(fn *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var flags jsrt.FunctionFlags
	for _, kind := range functionKinds {
		if r.IsIntrinsic(fn.Value(), kind.constructor) {
			flags = kind.flags
		}
	}
	return fundamental.CreateDynamicFunction(r, newTarget, flags, r.Arguments(nil, argc, a, b, c))
}
