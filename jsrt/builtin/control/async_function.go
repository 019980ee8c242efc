package control

import "github.com/jsc-go/jsc/jsrt"

// An asyncCall is one call of an async function: its promise, its body and its awaits take one allocation.
type asyncCall struct {
	promise  Promise
	reaction reaction
	body     jsrt.Coroutine
}

// StartAsync is the code of async functions.
func StartAsync(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.CheckStack()
	call := new(asyncCall)
	call.promise.init(r)
	call.reaction.handler = call
	var v jsrt.Value
	thrown := r.Try(func() { v = call.body.Start(fn, argc, this, a, b, c) })
	call.proceed(r, v, thrown)
	return call.promise.Value()
}

func (call *asyncCall) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	thrown := r.Try(func() { v = call.body.Resume(resumeMode(state), v) })
	call.proceed(r, v, thrown)
}

func resumeMode(state PromiseState) jsrt.ResumeMode {
	return choose(state, jsrt.ResumeNext, jsrt.ResumeThrow)
}

// proceed acts on what the body returned or threw.
func (call *asyncCall) proceed(r *jsrt.Realm, v, thrown jsrt.Value) {
	for thrown.IsHole() && call.body.Signal == jsrt.SignalAwait {
		failure := call.reaction.await(r, v)
		if failure.IsHole() {
			return
		}
		thrown = r.Try(func() { v = call.body.Resume(jsrt.ResumeThrow, failure) })
	}
	call.body = jsrt.Coroutine{} // the promise may live long
	if thrown.IsHole() {
		call.promise.resolve(r, v)
	} else {
		call.promise.settle(r, Rejected, thrown)
	}
}
