package control

import "github.com/jsc-go/jsc/jsrt"

var (
	keyPromise = jsrt.StaticKey("promise")
	keyResolve = jsrt.StaticKey("resolve")
	keyReject  = jsrt.StaticKey("reject")
)

var promiseStatics = []jsrt.Method{
	{Name: "all", Length: 1, Code: promiseAll},
	{Name: "allSettled", Length: 1, Code: promiseAllSettled},
	{Name: "any", Length: 1, Code: promiseAny},
	{Name: "race", Length: 1, Code: promiseRace},
	{Name: "resolve", Length: 1, Code: promiseResolve},
	{Name: "reject", Length: 1, Code: promiseReject},
	{Name: "withResolvers", Code: promiseWithResolvers},
	{Name: "try", Length: 1, Code: promiseTry},
}

var promiseMethods = []jsrt.Method{
	{Name: "then", Length: 2, Code: promiseThen},
	{Name: "catch", Length: 1, Code: promiseCatch},
	{Name: "finally", Length: 1, Code: promiseFinally},
}

func callPromise(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(fn.Realm().TypeError("Promise constructor cannot be invoked without 'new'"))
}

func constructPromise(fn *jsrt.Function, _ int, newTarget, executor, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !executor.IsCallable() {
		panic(r.TypeError("Promise resolver %s is not a function", jsrt.Describe(executor)))
	}
	shape := promiseShape(r)
	if newTarget != fn.Value() {
		shape = PromiseClass.Shape(r, r.PrototypeFromConstructor(newTarget, jsrt.PromisePrototype))
	}
	c := PromiseClass.Allocate(shape).capability(r)
	c.rejectOnThrow(r, func() { r.Call2(executor, jsrt.Undefined, c.resolve, c.reject) })
	return c.promise
}

func requireObject(r *jsrt.Realm, this jsrt.Value, method string) *jsrt.Object {
	if !this.IsObject() {
		panic(r.TypeError("%s called on non-object", method))
	}
	return this.AsObject()
}

func promiseReject(fn *jsrt.Function, _ int, constructor, reason, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if r.IsIntrinsic(constructor, jsrt.PromiseConstructor) {
		p := NewPromise(r)
		p.Reject(r, reason)
		return p.Value()
	}
	c := newCapability(r, requireObject(r, constructor, "PromiseReject").Value())
	r.Call1(c.reject, jsrt.Undefined, reason)
	return c.promise
}

func promiseResolve(fn *jsrt.Function, _ int, constructor, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return resolveWith(r, requireObject(r, constructor, "PromiseResolve").Value(), v)
}

// resolveWith is PromiseResolve for any constructor.
func resolveWith(r *jsrt.Realm, constructor, v jsrt.Value) jsrt.Value {
	if r.IsIntrinsic(constructor, jsrt.PromiseConstructor) {
		return PromiseResolve(r, v).Value()
	}
	if p := PromiseClass.Of(v); p != nil && p.Get(r, jsrt.KeyConstructor) == constructor {
		return v
	}
	c := newCapability(r, constructor)
	r.Call1(c.resolve, jsrt.Undefined, v)
	return c.promise
}

func promiseTry(fn *jsrt.Function, argc int, constructor, callback, a, b jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var buffer [4]jsrt.Value
	args := r.Arguments(buffer[:0], max(argc, 1), callback, a, b)[1:]
	c := newCapability(r, requireObject(r, constructor, "Promise.try").Value())
	var result jsrt.Value
	c.rejectOnThrow(r, func() { result = r.Call(r.RequireCallable(callback).Value(), jsrt.Undefined, args...) })
	if !result.IsHole() {
		r.Call1(c.resolve, jsrt.Undefined, result)
	}
	return c.promise
}

func promiseWithResolvers(fn *jsrt.Function, _ int, constructor, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	c := newCapability(r, requireObject(r, constructor, "Promise.withResolvers").Value())
	shape := r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keyPromise, keyResolve, keyReject)
	return shape.NewWith(c.promise, c.resolve, c.reject).Value()
}

func promiseCatch(fn *jsrt.Function, _ int, this, onRejected, _, _ jsrt.Value) jsrt.Value {
	return invokeThen(fn.Realm(), this, jsrt.Undefined, onRejected)
}

// invokeThen calls the then method of any value.
func invokeThen(r *jsrt.Realm, v, onFulfilled, onRejected jsrt.Value) jsrt.Value {
	if p := pristine(r, v); p != nil {
		return p.then(r, onFulfilled, onRejected)
	}
	return r.Call2(r.RequireCallable(r.GetV(v, jsrt.KeyThen)).Value(), v, onFulfilled, onRejected)
}

func promiseFinally(fn *jsrt.Function, _ int, this, onFinally, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	constructor := r.SpeciesConstructor(requireObject(r, this, "Promise.prototype.finally"), jsrt.PromiseConstructor)
	if !onFinally.IsCallable() {
		return invokeThen(r, this, onFinally, onFinally)
	}
	handler := func(state PromiseState) jsrt.Value {
		return r.NewFunction("", 1, func(_ *jsrt.Function, _ int, _, outcome, _, _ jsrt.Value) jsrt.Value {
			finished := resolveWith(r, constructor, r.Call0(onFinally, jsrt.Undefined))
			restore := r.NewFunction("", 0, func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
				if state == Rejected {
					panic(jsrt.Throw(outcome))
				}
				return outcome
			})
			return r.Invoke(finished, jsrt.KeyThen, restore.Value())
		}).Value()
	}
	return invokeThen(r, this, handler(Fulfilled), handler(Rejected))
}

func promiseThen(fn *jsrt.Function, _ int, this, onFulfilled, onRejected, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return PromiseClass.This(r, this, "Promise.prototype.then").then(r, onFulfilled, onRejected)
}

func (p *Promise) then(r *jsrt.Realm, onFulfilled, onRejected jsrt.Value) jsrt.Value {
	handlers := thenHandlers{functionOrNil(onFulfilled), functionOrNil(onRejected)}
	if pristine(r, p.Value()) == nil {
		if species := r.SpeciesConstructor(&p.Object, jsrt.PromiseConstructor); !r.IsIntrinsic(species, jsrt.PromiseConstructor) {
			s := &speciesReaction{handlers: handlers, derived: newCapability(r, species)}
			s.handler = s
			p.subscribe(r, &s.reaction)
			return s.derived.promise
		}
	}
	d := &derivedPromise{handlers: handlers}
	d.Promise.init(r)
	d.reaction.handler = d
	p.subscribe(r, &d.reaction)
	return d.Promise.Value()
}

func functionOrNil(v jsrt.Value) *jsrt.Function {
	if !v.IsCallable() {
		return nil
	}
	return v.AsFunction()
}
