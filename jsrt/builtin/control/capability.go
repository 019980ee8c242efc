package control

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
)

// A capability is a PromiseCapability Record.
type capability struct{ promise, resolve, reject jsrt.Value }

// newCapability is NewPromiseCapability.
func newCapability(r *jsrt.Realm, constructor jsrt.Value) capability {
	if r.IsIntrinsic(constructor, jsrt.PromiseConstructor) {
		return NewPromise(r).capability(r)
	}
	if !constructor.IsConstructor() {
		panic(r.TypeError("%s is not a constructor", jsrt.Describe(constructor)))
	}
	c := capability{resolve: jsrt.Undefined, reject: jsrt.Undefined}
	executor := r.NewFunction("", 2, func(_ *jsrt.Function, _ int, _, resolve, reject, _ jsrt.Value) jsrt.Value {
		if !c.resolve.IsUndefined() || !c.reject.IsUndefined() {
			panic(r.TypeError("Promise executor has already been invoked with non-undefined arguments"))
		}
		c.resolve, c.reject = resolve, reject
		return jsrt.Undefined
	})
	c.promise = r.Construct(constructor, executor.Value())
	if !c.resolve.IsCallable() || !c.reject.IsCallable() {
		panic(r.TypeError("Promise resolve or reject function is not callable"))
	}
	return c
}

// rejectOnThrow runs body under IfAbruptRejectPromise.
func (c *capability) rejectOnThrow(r *jsrt.Realm, body func()) {
	if thrown := r.Try(body); !thrown.IsHole() {
		r.Call1(c.reject, jsrt.Undefined, thrown)
	}
}

// resolvingFunctions is the result of CreateResolvingFunctions, in one allocation.
type resolvingFunctions struct {
	resolve, reject resolvingFunction
	promise         *Promise // nil once either has been called
}

type resolvingFunction struct {
	jsrt.Function
	pair *resolvingFunctions
}

var resolvingMethod = jsrt.Method{Length: 1, Code: callResolvingFunction}

// capability returns p with new resolving functions.
func (p *Promise) capability(r *jsrt.Realm) capability {
	pair := &resolvingFunctions{promise: p}
	pair.resolve.pair, pair.reject.pair = pair, pair
	r.InitMethod(&pair.resolve.Function, &resolvingMethod)
	r.InitMethod(&pair.reject.Function, &resolvingMethod)
	return capability{p.Value(), pair.resolve.Value(), pair.reject.Value()}
}

func callResolvingFunction(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	pair := (*resolvingFunction)(unsafe.Pointer(fn)).pair
	p := pair.promise
	pair.promise = nil
	switch {
	case p == nil:
	case fn == &pair.resolve.Function:
		p.resolve(fn.Realm(), v)
	default:
		p.settle(fn.Realm(), Rejected, v)
	}
	return jsrt.Undefined
}
