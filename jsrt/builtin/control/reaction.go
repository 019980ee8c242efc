package control

import "github.com/jsc-go/jsc/jsrt"

// A reaction is a PromiseReaction Record, and then its own job. It is embedded in its handler, which can use it
// again once it has run, so that waiting allocates nothing.
type reaction struct {
	handler handler
	next    *reaction
	context jsrt.Value
	result  jsrt.Value
	state   PromiseState
}

// A handler waits for a promise.
type handler interface {
	settled(r *jsrt.Realm, state PromiseState, result jsrt.Value)
}

func (x *reaction) trigger(r *jsrt.Realm, state PromiseState, result jsrt.Value) {
	x.state, x.result = state, result
	r.EnqueueJob(x)
}

// Run is the job of NewPromiseReactionJob.
func (x *reaction) Run(r *jsrt.Realm) {
	outer, result := r.AsyncContext, x.result
	r.AsyncContext, x.context, x.result = x.context, jsrt.Hole, jsrt.Hole
	x.handler.settled(r, x.state, result)
	r.AsyncContext = outer
}

// await subscribes x to Promise.resolve(v), which it creates only for a thenable. It returns what that throws, or the hole.
func (x *reaction) await(r *jsrt.Realm, v jsrt.Value) (thrown jsrt.Value) {
	p := pristine(r, v)
	if p == nil && PromiseClass.Of(v) != nil {
		if thrown = r.Try(func() { p = ownPromise(r, v) }); !thrown.IsHole() {
			return thrown
		}
	}
	if p == nil {
		state, outcome := Fulfilled, v
		if v.IsObject() {
			state, outcome = probe(r, v)
		}
		if state != Pending {
			x.context = r.AsyncContext
			x.trigger(r, state, outcome)
			return jsrt.Hole
		}
		p = NewPromise(r)
		p.follow(r, v, outcome)
	}
	p.subscribe(r, x)
	return jsrt.Hole
}

// callbacks is the handler of Promise.Then.
type callbacks struct {
	reaction
	onFulfilled, onRejected func(jsrt.Value)
}

func (c *callbacks) settled(_ *jsrt.Realm, state PromiseState, result jsrt.Value) {
	if callback := choose(state, c.onFulfilled, c.onRejected); callback != nil {
		callback(result)
	}
}

func choose[T any](state PromiseState, fulfilled, rejected T) T {
	if state == Rejected {
		return rejected
	}
	return fulfilled
}

// A follower makes a promise follow a thenable. Its reaction runs first as the job of NewPromiseResolveThenableJob,
// and again when a pristine promise settles, in place of the resolving functions.
type follower struct {
	reaction
	promise *Promise
	then    jsrt.Value // see probe
}

func (p *Promise) follow(r *jsrt.Realm, thenable, then jsrt.Value) {
	f := &follower{promise: p, then: then}
	f.handler, f.context = f, r.AsyncContext
	f.trigger(r, Pending, thenable)
}

func (f *follower) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if state != Pending {
		f.promise.adopt(r, state, v)
		return
	}
	if leader := pristine(r, v); leader != nil && f.then.IsHole() {
		leader.subscribe(r, &f.reaction)
		return
	}
	c := f.promise.capability(r)
	c.rejectOnThrow(r, func() {
		if f.then.IsHole() {
			PromiseClass.Of(v).then(r, c.resolve, c.reject)
		} else {
			r.Call2(f.then, v, c.resolve, c.reject)
		}
	})
}

// thenHandlers are the arguments of Promise.prototype.then. One that was not callable is nil.
type thenHandlers struct{ onFulfilled, onRejected *jsrt.Function }

// apply calls the handler for an outcome, and returns the outcome of that.
func (h thenHandlers) apply(r *jsrt.Realm, state PromiseState, v jsrt.Value) (PromiseState, jsrt.Value) {
	f := choose(state, h.onFulfilled, h.onRejected)
	if f == nil {
		return state, v
	}
	if thrown := r.Try(func() { v = r.Call1(f.Value(), jsrt.Undefined, v) }); !thrown.IsHole() {
		return Rejected, thrown
	}
	return Fulfilled, v
}

// A derivedPromise is the result of an ordinary call of then, in one allocation with its reaction.
type derivedPromise struct {
	Promise  Promise
	reaction reaction
	handlers thenHandlers
}

func (d *derivedPromise) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	handlers := d.handlers
	d.handlers = thenHandlers{}
	state, v = handlers.apply(r, state, v)
	d.Promise.adopt(r, state, v)
}

// A speciesReaction is the reaction of a call of then whose result comes from another constructor.
type speciesReaction struct {
	reaction
	handlers thenHandlers
	derived  capability
}

func (s *speciesReaction) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	state, v = s.handlers.apply(r, state, v)
	r.Call1(choose(state, s.derived.resolve, s.derived.reject), jsrt.Undefined, v)
}
