package control

import "github.com/jsc-go/jsc/jsrt"

// An asyncGenerator is an async generator object.
//
// It is a machine that takes one completion at a time, from a request, from an await or from its own last step.
// Its phase says what that completion is for.
type asyncGenerator struct {
	jsrt.Object
	reaction    reaction
	body        jsrt.Coroutine
	first, last *asyncRequest
	// The iterator of a yield*, or holes.
	delegate, delegateNext jsrt.Value
	phase                  asyncPhase
	busy                   bool // from when a request is taken until none is left
}

type asyncPhase uint8

const (
	phaseStart           asyncPhase = iota // for a body that has not started
	phaseBody                              // resumes the body, or goes to its delegate
	phaseReturnArgument                    // the awaited argument of return
	phaseDelegateResult                    // the awaited result of the delegate's next or throw
	phaseDelegateReturn                    // the awaited result of the delegate's return
	phaseDelegateMissing                   // the awaited argument of return, for a delegate with no such method
	phaseDelegateClosed                    // the awaited result of closing a delegate that has no throw method
	phaseFinished                          // a request to a finished body
	phaseAnswer                            // the answer to a request to a finished body
)

// An asyncRequest is an AsyncGeneratorRequest Record.
type asyncRequest struct {
	promise Promise
	completion
	next *asyncRequest
}

// A completion is a Completion Record. The zero value stands for none: the machine waits.
type completion struct {
	value jsrt.Value
	mode  jsrt.ResumeMode
}

var asyncGeneratorClass = jsrt.Class[asyncGenerator]{ClassInfo: jsrt.ClassInfo{Name: "AsyncGenerator"}}

var asyncGeneratorMethods = []jsrt.Method{
	{Name: "next", Length: 1, Code: asyncGeneratorNext},
	{Name: "return", Length: 1, Code: asyncGeneratorReturn},
	{Name: "throw", Length: 1, Code: asyncGeneratorThrow},
}

// StartAsyncGenerator is the code of async generator functions.
func StartAsyncGenerator(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	g := new(asyncGenerator)
	g.reaction.handler = g
	g.body.Start(fn, argc, this, a, b, c)
	g.Fill(asyncGeneratorClass.Shape(r, r.PrototypeFromConstructor(fn.Value(), jsrt.AsyncGeneratorPrototype)))
	return g.Value()
}

func asyncGeneratorNext(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return enqueueRequest(fn, this, completion{v, jsrt.ResumeNext})
}

func asyncGeneratorReturn(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return enqueueRequest(fn, this, completion{v, jsrt.ResumeReturn})
}

func asyncGeneratorThrow(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return enqueueRequest(fn, this, completion{v, jsrt.ResumeThrow})
}

func enqueueRequest(fn *jsrt.Function, this jsrt.Value, c completion) jsrt.Value {
	r := fn.Realm()
	request := &asyncRequest{completion: c}
	request.promise.init(r)
	g := asyncGeneratorClass.Of(this)
	switch {
	case g == nil:
		request.promise.complete(r, func() jsrt.Value {
			return asyncGeneratorClass.This(r, this, "[AsyncGenerator].prototype."+fn.Method().Name).Value()
		})
	case g.first == nil:
		g.first, g.last = request, request
	default:
		g.last.next, g.last = request, request
	}
	if g != nil && !g.busy {
		g.run(r, g.nextRequest(r))
	}
	return request.promise.Value()
}

func (g *asyncGenerator) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	g.run(r, completion{v, resumeMode(state)})
}

// run takes steps until the machine has to wait.
func (g *asyncGenerator) run(r *jsrt.Realm, c completion) {
	for !c.value.IsHole() {
		if thrown := r.Try(func() { c = g.step(r, c) }); !thrown.IsHole() {
			c = completion{thrown, jsrt.ResumeThrow}
			if g.delegate.IsHole() {
				g.finish()
			} else {
				g.endDelegation()
			}
		}
	}
}

// step takes one completion and returns the next. An exception ends the delegation if there is one, and else the body.
func (g *asyncGenerator) step(r *jsrt.Realm, c completion) completion {
	switch g.phase {
	case phaseStart:
		if g.phase = phaseBody; c.mode != jsrt.ResumeNext {
			g.finish()
			g.phase = phaseFinished
		}
		return c
	case phaseBody:
		if !g.delegate.IsHole() {
			return g.forward(r, c)
		}
		return g.resumeBody(r, c)
	case phaseReturnArgument:
		if g.phase = phaseBody; c.mode == jsrt.ResumeNext {
			c.mode = jsrt.ResumeReturn
		}
		return c
	case phaseFinished:
		g.phase = phaseAnswer
		switch c.mode {
		case jsrt.ResumeReturn:
			return g.await(r, phaseAnswer, c.value)
		case jsrt.ResumeNext:
			c.value = jsrt.Undefined
		}
		return c
	case phaseAnswer:
		g.phase = phaseFinished
		return g.answer(r, c, true)
	}
	return g.delegateAnswered(r, c)
}

func (g *asyncGenerator) finish() { g.phase, g.body = phaseAnswer, jsrt.Coroutine{} }

func (g *asyncGenerator) endDelegation() {
	g.phase, g.delegate, g.delegateNext = phaseBody, jsrt.Hole, jsrt.Hole
}

func (g *asyncGenerator) await(r *jsrt.Realm, phase asyncPhase, v jsrt.Value) completion {
	g.phase = phase
	return completion{g.reaction.await(r, v), jsrt.ResumeThrow}
}

func (g *asyncGenerator) resumeBody(r *jsrt.Realm, c completion) completion {
	v := g.body.Resume(c.mode, c.value)
	switch g.body.Signal {
	case jsrt.SignalAwait:
		return g.await(r, phaseBody, v)
	case jsrt.SignalYield:
		return g.answer(r, completion{value: v}, false)
	case jsrt.SignalDelegate:
		g.delegate = v // so that an exception goes to the body
		g.delegate, g.delegateNext = GetAsyncIterator(r, v)
		return completion{value: jsrt.Undefined}
	}
	g.finish()
	return completion{value: v}
}

// answer is AsyncGeneratorCompleteStep, and goes on to the next request.
func (g *asyncGenerator) answer(r *jsrt.Realm, c completion, done bool) completion {
	request := g.first
	g.first, request.next, request.value = request.next, nil, jsrt.Hole
	if g.first == nil {
		g.last = nil
	}
	if c.mode == jsrt.ResumeThrow {
		request.promise.settle(r, Rejected, c.value)
	} else {
		request.promise.resolve(r, r.IteratorResult(c.value, done))
	}
	return g.nextRequest(r)
}

// nextRequest is AsyncGeneratorUnwrapYieldResumption for the first request, or suspends g if there is none.
func (g *asyncGenerator) nextRequest(r *jsrt.Realm) completion {
	if g.busy = g.first != nil; !g.busy {
		return completion{}
	}
	if g.phase == phaseBody && g.first.mode == jsrt.ResumeReturn {
		return g.await(r, phaseReturnArgument, g.first.value)
	}
	return g.first.completion
}

// forward passes a completion on to the iterator of a yield*.
func (g *asyncGenerator) forward(r *jsrt.Realm, c completion) completion {
	r.CheckStack()
	method := methodFor(r, g.delegate, g.delegateNext, c.mode)
	switch {
	case c.mode == jsrt.ResumeReturn && method.IsHole():
		return g.await(r, phaseDelegateMissing, c.value)
	case c.mode == jsrt.ResumeReturn:
		return g.await(r, phaseDelegateReturn, r.Call1(method, g.delegate, c.value))
	case !method.IsHole():
		return g.await(r, phaseDelegateResult, r.Call1(method, g.delegate, c.value))
	}
	if method = r.GetMethod(g.delegate, jsrt.KeyReturn); method.IsUndefined() {
		panic(jsrt.Throw(noThrowMethod(r)))
	}
	return g.await(r, phaseDelegateClosed, r.Call0(method, g.delegate))
}

// delegateAnswered takes the outcome of an await that forward began.
func (g *asyncGenerator) delegateAnswered(r *jsrt.Realm, c completion) completion {
	switch {
	case c.mode == jsrt.ResumeThrow:
	case g.phase == phaseDelegateMissing:
		c.mode = jsrt.ResumeReturn
	case g.phase == phaseDelegateClosed:
		r.RequireIteratorResult(c.value)
		c = completion{noThrowMethod(r), jsrt.ResumeThrow}
	default:
		var done bool
		if c.value, done = unpackResult(r, c.value); !done {
			g.phase = phaseBody
			return g.answer(r, c, false)
		}
		if g.phase == phaseDelegateReturn {
			c.mode = jsrt.ResumeReturn
		}
	}
	g.endDelegation()
	return c
}
