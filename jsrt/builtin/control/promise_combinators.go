package control

import "github.com/jsc-go/jsc/jsrt"

var (
	keyErrors = jsrt.StaticKey("errors")
	keyReason = jsrt.StaticKey("reason")
	keyStatus = jsrt.StaticKey("status")

	stringFulfilled = jsrt.StaticString("fulfilled")
	stringRejected  = jsrt.StaticString("rejected")
)

// A combinator is one of the functions that wait for many promises. They differ in which outcomes they collect:
// the first outcome of any other kind settles the result.
type combinator struct {
	name            string
	values, reasons bool
}

func promiseAll(fn *jsrt.Function, _ int, constructor, iterable, _, _ jsrt.Value) jsrt.Value {
	return combinator{name: "Promise.all", values: true}.call(fn.Realm(), constructor, iterable)
}

func promiseAllSettled(fn *jsrt.Function, _ int, constructor, iterable, _, _ jsrt.Value) jsrt.Value {
	return combinator{name: "Promise.allSettled", values: true, reasons: true}.call(fn.Realm(), constructor, iterable)
}

func promiseAny(fn *jsrt.Function, _ int, constructor, iterable, _, _ jsrt.Value) jsrt.Value {
	return combinator{name: "Promise.any", reasons: true}.call(fn.Realm(), constructor, iterable)
}

func promiseRace(fn *jsrt.Function, _ int, constructor, iterable, _, _ jsrt.Value) jsrt.Value {
	return combinator{name: "Promise.race"}.call(fn.Realm(), constructor, iterable)
}

// A combination is one call of a combinator.
type combination struct {
	combinator
	result    capability
	outcomes  []jsrt.Value // holes for those still to come
	remaining int
}

func (kind combinator) call(r *jsrt.Realm, constructor, iterable jsrt.Value) jsrt.Value {
	c := &combination{combinator: kind, remaining: 1}
	c.result = newCapability(r, requireObject(r, constructor, kind.name).Value())
	c.result.rejectOnThrow(r, func() { c.perform(r, constructor, iterable) })
	return c.result.promise
}

func (c *combination) perform(r *jsrt.Realm, constructor, iterable jsrt.Value) {
	resolve := constructor.AsObject().Get(r, keyResolve)
	if !resolve.IsCallable() {
		panic(r.TypeError("resolve is not a function"))
	}
	native := r.IsIntrinsic(constructor, jsrt.PromiseConstructor)
	for v := range r.Each(iterable) {
		e := &element{combination: c, index: len(c.outcomes)}
		c.outcomes = append(c.outcomes, jsrt.Hole)
		c.remaining++
		if native && r.Intact(jsrt.PromiseIntact) && (!v.IsObject() || pristine(r, v) != nil) {
			e.handler = e
			e.await(r, v)
		} else {
			invokeThen(r, r.Call1(resolve, constructor, v), e.function(r, Fulfilled), e.function(r, Rejected))
		}
	}
	c.remaining--
	switch {
	case c.remaining > 0:
	case c.values:
		c.finish(r)
	case c.reasons:
		panic(jsrt.Throw(c.aggregateError(r)))
	}
}

func (c *combination) finish(r *jsrt.Realm) jsrt.Value {
	if c.values {
		return r.Call1(c.result.resolve, jsrt.Undefined, r.NewArray(c.outcomes...).Value())
	}
	return r.Call1(c.result.reject, jsrt.Undefined, c.aggregateError(r))
}

func (c *combination) aggregateError(r *jsrt.Realm) jsrt.Value {
	err := r.NewError(jsrt.AggregateErrorPrototype, "All promises were rejected")
	err.Define(r, keyErrors, r.NewArray(c.outcomes...).Value(), jsrt.NonEnumerable)
	return err.Value()
}

// An element is one of the promises of a combination.
type element struct {
	reaction
	*combination
	index int
}

func (e *element) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if choose(state, e.values, e.reasons) {
		e.collect(r, state, v)
	} else {
		r.Call1(e.settler(state), jsrt.Undefined, v)
	}
}

func (c *combination) settler(state PromiseState) jsrt.Value {
	return choose(state, c.result.resolve, c.result.reject)
}

// function returns what a then method that the program can observe is given for one kind of outcome.
func (e *element) function(r *jsrt.Realm, state PromiseState) jsrt.Value {
	if !choose(state, e.values, e.reasons) {
		return e.settler(state)
	}
	return r.NewFunction("", 1, func(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
		return e.collect(r, state, v)
	}).Value()
}

func (e *element) collect(r *jsrt.Realm, state PromiseState, v jsrt.Value) jsrt.Value {
	if !e.outcomes[e.index].IsHole() {
		return jsrt.Undefined
	}
	if e.values && e.reasons {
		shape := r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keyStatus, choose(state, jsrt.KeyValue, keyReason))
		v = shape.NewWith(choose(state, stringFulfilled, stringRejected).Value(), v).Value()
	}
	e.outcomes[e.index] = v
	if e.remaining--; e.remaining > 0 {
		return jsrt.Undefined
	}
	return e.finish(r)
}
