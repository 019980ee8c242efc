package control

import "github.com/jsc-go/jsc/jsrt"

// generatorState is [[GeneratorState]].
type generatorState uint8

const (
	suspendedStart generatorState = iota
	suspendedYield
	executing
	completed
)

// A generator is a generator object.
type generator struct {
	jsrt.Object
	body     jsrt.Coroutine
	delegate *jsrt.Iterator // during a yield*
	state    generatorState
}

var generatorClass = jsrt.Class[generator]{ClassInfo: jsrt.ClassInfo{Name: "Generator"}}

var generatorMethods = []jsrt.Method{
	{Name: "next", Length: 1, Code: generatorNext, Step: generatorStep},
	{Name: "return", Length: 1, Code: generatorReturn},
	{Name: "throw", Length: 1, Code: generatorThrow},
}

// progress says what the value is that resuming an iterator gave.
type progress uint8

const (
	yielded progress = iota
	returned
	forwarded // a result object that is not done, which yield* passes on as it is
)

// IsGenerator reports whether v is a generator object, synchronous or not.
func IsGenerator(v jsrt.Value) bool {
	return generatorClass.Of(v) != nil || asyncGeneratorClass.Of(v) != nil
}

// StartGenerator is the code of generator functions.
func StartGenerator(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	g := new(generator)
	g.body.Start(fn, argc, this, a, b, c)
	g.Fill(generatorClass.Shape(r, r.PrototypeFromConstructor(fn.Value(), jsrt.GeneratorPrototype)))
	return g.Value()
}

func generatorNext(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return generatorClass.This(fn.Realm(), this, "[Generator].prototype.next").result(fn.Realm(), jsrt.ResumeNext, v)
}

func generatorReturn(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return generatorClass.This(fn.Realm(), this, "[Generator].prototype.return").result(fn.Realm(), jsrt.ResumeReturn, v)
}

func generatorThrow(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return generatorClass.This(fn.Realm(), this, "[Generator].prototype.throw").result(fn.Realm(), jsrt.ResumeThrow, v)
}

func generatorStep(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	v, p := generatorClass.This(r, this, "[Generator].prototype.next").resume(r, jsrt.ResumeNext, jsrt.Undefined)
	switch {
	case p == yielded:
		return v
	case p == returned || v.AsObject().Get(r, jsrt.KeyDone).Truthy():
		return jsrt.Hole
	}
	return v.AsObject().Get(r, jsrt.KeyValue)
}

func (g *generator) result(r *jsrt.Realm, mode jsrt.ResumeMode, v jsrt.Value) jsrt.Value {
	v, p := g.resume(r, mode, v)
	if p == forwarded {
		return v
	}
	return r.IteratorResult(v, p == returned)
}

func alreadyRunning(r *jsrt.Realm) *jsrt.Exception {
	return r.TypeError("Generator is already running")
}

// resume is GeneratorResume and GeneratorResumeAbrupt.
func (g *generator) resume(r *jsrt.Realm, mode jsrt.ResumeMode, v jsrt.Value) (jsrt.Value, progress) {
	switch {
	case g.state == executing:
		panic(alreadyRunning(r))
	case g.state == suspendedYield || g.state == suspendedStart && mode == jsrt.ResumeNext:
		return g.run(r, mode, v)
	}
	g.finish()
	switch mode {
	case jsrt.ResumeThrow:
		panic(jsrt.Throw(v))
	case jsrt.ResumeReturn:
		return v, returned
	}
	return jsrt.Undefined, returned
}

func (g *generator) finish() { g.state, g.body = completed, jsrt.Coroutine{} }

func (g *generator) finishUnlessSuspended() {
	if g.state == executing {
		g.finish()
	}
}

func (g *generator) run(r *jsrt.Realm, mode jsrt.ResumeMode, v jsrt.Value) (jsrt.Value, progress) {
	g.state = executing
	defer g.finishUnlessSuspended()
	for source := jsrt.Hole; ; {
		if g.delegate != nil || !source.IsHole() {
			var p progress
			if mode, v, p = g.delegateOnce(r, source, mode, v); p != returned {
				g.state = suspendedYield
				return v, p
			}
		}
		v = g.body.Resume(mode, v)
		switch g.body.Signal {
		case jsrt.SignalYield:
			g.state = suspendedYield
			return v, yielded
		case jsrt.SignalReturn:
			return v, returned
		}
		source, mode, v = v, jsrt.ResumeNext, jsrt.Undefined
	}
}

// delegateOnce takes one step of a yield*, which it first starts if given an iterable. When the delegation is over,
// the progress is returned, with the completion that the body resumes with.
func (g *generator) delegateOnce(
	r *jsrt.Realm, iterable jsrt.Value, mode jsrt.ResumeMode, v jsrt.Value,
) (jsrt.ResumeMode, jsrt.Value, progress) {
	var p progress
	thrown := r.Try(func() {
		r.CheckStack()
		if !iterable.IsHole() {
			g.delegate = r.GetIterator(iterable)
		}
		v, p = forward(r, g.delegate, mode, v)
	})
	switch {
	case !thrown.IsHole():
		mode, v, p = jsrt.ResumeThrow, thrown, returned
	case mode == jsrt.ResumeThrow:
		mode = jsrt.ResumeNext
	}
	if p == returned {
		g.delegate = nil
	}
	return mode, v, p
}

// forward passes a completion on to the iterator of a yield*.
func forward(r *jsrt.Realm, it *jsrt.Iterator, mode jsrt.ResumeMode, v jsrt.Value) (jsrt.Value, progress) {
	if mode == jsrt.ResumeNext && it.Next.IsCallable() {
		next := it.Next.AsFunction()
		switch method, inner := next.Method(), generatorClass.Of(it.Object); {
		case method == nil || method.Step == nil:
		case inner != nil && method.Code != nil:
			v, p := inner.resume(next.Realm(), mode, v)
			if p == forwarded {
				return inspectResult(r, v)
			}
			return v, p
		default:
			if v = it.Step(r); v.IsHole() {
				return jsrt.Undefined, returned
			}
			return v, yielded
		}
	}
	method := methodFor(r, it.Object, it.Next, mode)
	switch {
	case !method.IsHole():
		return inspectResult(r, r.Call1(method, it.Object, v))
	case mode == jsrt.ResumeReturn:
		return v, returned
	}
	it.Close(r)
	panic(jsrt.Throw(noThrowMethod(r)))
}

// methodFor returns the method of an iterator that takes a kind of completion, or the hole if it has none.
func methodFor(r *jsrt.Realm, iterator, next jsrt.Value, mode jsrt.ResumeMode) jsrt.Value {
	key := jsrt.KeyReturn
	switch mode {
	case jsrt.ResumeNext:
		return next
	case jsrt.ResumeThrow:
		key = jsrt.KeyThrow
	}
	if method := r.GetMethod(iterator, key); !method.IsUndefined() {
		return method
	}
	return jsrt.Hole
}

func noThrowMethod(r *jsrt.Realm) jsrt.Value {
	return r.NewTypeError("The iterator does not provide a 'throw' method.")
}

func inspectResult(r *jsrt.Realm, result jsrt.Value) (jsrt.Value, progress) {
	if o := r.RequireIteratorResult(result); o.Get(r, jsrt.KeyDone).Truthy() {
		return o.Get(r, jsrt.KeyValue), returned
	}
	return result, forwarded
}

// unpackResult returns the value of an iterator's result, and whether it is done.
func unpackResult(r *jsrt.Realm, result jsrt.Value) (jsrt.Value, bool) {
	o := r.RequireIteratorResult(result)
	done := o.Get(r, jsrt.KeyDone).Truthy()
	return o.Get(r, jsrt.KeyValue), done
}
