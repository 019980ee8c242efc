package control

import "github.com/jsc-go/jsc/jsrt"

// PromiseState is [[PromiseState]].
type PromiseState uint8

// The states.
const (
	Pending PromiseState = iota
	Fulfilled
	Rejected
)

// A Promise is a promise object. Its methods must be called on the agent's goroutine.
type Promise struct {
	jsrt.Object
	result    jsrt.Value
	reactions *reaction // the latest first
	state     PromiseState
	handled   bool
	resolved  bool // by Resolve or Reject
}

// PromiseClass is the class of promises: PromiseClass.Of(v) is nil for any other value.
var PromiseClass = jsrt.Class[Promise]{ClassInfo: jsrt.ClassInfo{Name: "Promise"}}

// A RejectionTracker is HostPromiseRejectionTracker. It is told when a promise is rejected with no handler, and
// again, with handled set, if the promise gets one later. It must run no JavaScript.
type RejectionTracker func(p *Promise, handled bool)

// promises is what a realm keeps for its promises.
type promises struct {
	shape   *jsrt.Shape // nil until the first promise
	tracker RejectionTracker
}

func promisesOf(r *jsrt.Realm) *promises {
	return jsrt.State(r, jsrt.PromiseConstructor, func(*jsrt.Realm) *promises { return new(promises) })
}

func promiseShape(r *jsrt.Realm) *jsrt.Shape {
	state := promisesOf(r)
	if state.shape == nil {
		state.shape = PromiseClass.Shape(r, r.Intrinsic(jsrt.PromisePrototype))
	}
	return state.shape
}

// SetRejectionTracker sets the realm's tracker.
func SetRejectionTracker(r *jsrt.Realm, tracker RejectionTracker) { promisesOf(r).tracker = tracker }

func (p *Promise) track(r *jsrt.Realm, handled bool) {
	if tracker := promisesOf(r).tracker; tracker != nil {
		tracker(p, handled)
	}
}

// pristine returns v if it is a promise whose then, constructor and species are known to be the realm's own, or nil.
func pristine(r *jsrt.Realm, v jsrt.Value) *Promise {
	if v.Shape() != promisesOf(r).shape || !r.Intact(jsrt.PromiseIntact) {
		return nil
	}
	return (*Promise)(v.Pointer())
}

// NewPromise returns a pending promise.
func NewPromise(r *jsrt.Realm) *Promise { return PromiseClass.Allocate(promiseShape(r)) }

// init is NewPromise for a promise that is part of a larger allocation.
func (p *Promise) init(r *jsrt.Realm) { p.Fill(promiseShape(r)) }

// PromiseResolve is Promise.resolve(v). Reading the constructor of a promise may throw.
func PromiseResolve(r *jsrt.Realm, v jsrt.Value) *Promise {
	if p := ownPromise(r, v); p != nil {
		return p
	}
	p := NewPromise(r)
	p.Resolve(r, v)
	return p
}

// ownPromise returns v if Promise.resolve would, or nil.
func ownPromise(r *jsrt.Realm, v jsrt.Value) *Promise {
	p := PromiseClass.Of(v)
	if p == nil || pristine(r, v) != nil || r.IsIntrinsic(p.Get(r, jsrt.KeyConstructor), jsrt.PromiseConstructor) {
		return p
	}
	return nil
}

// PromiseTry runs body at once, and returns a promise that is resolved with its result or rejected with what it throws.
func PromiseTry(r *jsrt.Realm, body func() jsrt.Value) *Promise {
	p := NewPromise(r)
	p.complete(r, body)
	return p
}

func (p *Promise) complete(r *jsrt.Realm, body func() jsrt.Value) {
	var result jsrt.Value
	if thrown := r.Try(func() { result = body() }); !thrown.IsHole() {
		p.Reject(r, thrown)
	} else {
		p.Resolve(r, result)
	}
}

// State returns the state of p.
func (p *Promise) State() PromiseState { return p.state }

// Result returns the value or the reason of a settled promise, and the hole for a pending one.
func (p *Promise) Result() jsrt.Value { return p.result }

// IsHandled is [[PromiseIsHandled]].
func (p *Promise) IsHandled() bool { return p.handled }

// MarkHandled keeps a rejection of p, past or future, from counting as unhandled.
func (p *Promise) MarkHandled(r *jsrt.Realm) {
	if p.state == Rejected && !p.handled {
		p.handled = true
		p.track(r, true)
	}
	p.handled = true
}

// Resolve resolves p with v, unless Resolve or Reject has been called. It never throws.
func (p *Promise) Resolve(r *jsrt.Realm, v jsrt.Value) {
	if !p.resolved {
		p.resolved = true
		p.resolve(r, v)
	}
}

// Reject rejects p, unless Resolve or Reject has been called.
func (p *Promise) Reject(r *jsrt.Realm, reason jsrt.Value) {
	if !p.resolved {
		p.resolved = true
		p.settle(r, Rejected, reason)
	}
}

// Then is PerformPromiseThen with Go functions, either of which may be nil, and no derived promise.
// An exception from one of them escapes from Realm.RunJobs.
func (p *Promise) Then(r *jsrt.Realm, onFulfilled, onRejected func(jsrt.Value)) {
	c := &callbacks{onFulfilled: onFulfilled, onRejected: onRejected}
	c.handler = c
	p.subscribe(r, &c.reaction)
}

// Chain is like Then, but returns a promise for what the function returns or throws. A nil one passes the outcome on.
func (p *Promise) Chain(r *jsrt.Realm, onFulfilled, onRejected func(jsrt.Value) jsrt.Value) *Promise {
	derived := NewPromise(r)
	through := func(handler func(jsrt.Value) jsrt.Value, pass func(*Promise, *jsrt.Realm, jsrt.Value)) func(jsrt.Value) {
		return func(v jsrt.Value) {
			if handler == nil {
				pass(derived, r, v)
			} else {
				derived.complete(r, func() jsrt.Value { return handler(v) })
			}
		}
	}
	p.Then(r, through(onFulfilled, (*Promise).Resolve), through(onRejected, (*Promise).Reject))
	return derived
}

// resolve is the body of a promise resolve function (27.2.1.3.2).
func (p *Promise) resolve(r *jsrt.Realm, v jsrt.Value) {
	switch {
	case !v.IsObject():
		p.settle(r, Fulfilled, v)
	case v == p.Value():
		p.settle(r, Rejected, r.NewTypeError("Chaining cycle detected for promise #<Promise>"))
	default:
		if state, outcome := probe(r, v); state == Pending {
			p.follow(r, v, outcome)
		} else {
			p.settle(r, state, outcome)
		}
	}
}

// probe returns the state that resolving a promise with an object leaves it in, and the promise's result or else
// the object's then method. The hole stands for the method of a pristine promise.
func probe(r *jsrt.Realm, object jsrt.Value) (PromiseState, jsrt.Value) {
	if pristine(r, object) != nil {
		return Pending, jsrt.Hole
	}
	var then jsrt.Value
	if thrown := r.Try(func() { then = object.AsObject().Get(r, jsrt.KeyThen) }); !thrown.IsHole() {
		return Rejected, thrown
	}
	if then.IsCallable() {
		return Pending, then
	}
	return Fulfilled, object
}

// adopt resolves or rejects p.
func (p *Promise) adopt(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if state == Rejected {
		p.settle(r, Rejected, v)
	} else {
		p.resolve(r, v)
	}
}

// settle is FulfillPromise and RejectPromise.
func (p *Promise) settle(r *jsrt.Realm, state PromiseState, result jsrt.Value) {
	var oldest *reaction
	for x := p.reactions; x != nil; {
		x.next, oldest, x = oldest, x, x.next
	}
	p.state, p.result, p.reactions = state, result, nil
	if state == Rejected && !p.handled {
		p.track(r, false)
	}
	for x := oldest; x != nil; {
		x.trigger(r, state, result)
		x.next, x = nil, x.next
	}
}

// subscribe is PerformPromiseThen.
func (p *Promise) subscribe(r *jsrt.Realm, x *reaction) {
	x.context = r.AsyncContext
	p.MarkHandled(r)
	if p.state == Pending {
		x.next, p.reactions = p.reactions, x
	} else {
		x.trigger(r, p.state, p.result)
	}
}
