package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

func defineIteration(p dynamic.Object) {
	r := p.Realm
	p.Method("iterator", iterate)
	p.AsObject().Define(r, jsrt.SymbolAsyncIterator.Key(), p.Get("iterator").Value, jsrt.Plain)
	p.Method("toArray", func(this dynamic.Object, options, _, _ jsrt.Value) jsrt.Value {
		if signal := dynamic.Of(r, options).Get("signal"); signal.Truthy() {
			addAbortSignal(signal, this)
		}
		return collect(r, this.Value, func(chunks []jsrt.Value) jsrt.Value { return r.AdoptValues(chunks).Value() })
	})
}

// A reader is the async iterator of a Readable.
type reader struct {
	stream          dynamic.Object
	waiting         []*control.Promise
	outcome         jsrt.Value // the hole until the stream has finished, and then its error if any
	cleanup         dynamic.Cleanup
	destroyOnReturn bool
	started, done   bool
}

func iterate(stream dynamic.Object, options, _, _ jsrt.Value) jsrt.Value {
	r := stream.Realm
	it := &reader{stream: stream, outcome: jsrt.Hole, destroyOnReturn: dynamic.Of(r, options).Allows("destroyOnReturn")}
	iterator := dynamic.Of(r, r.NewObjectWithPrototype(r.Intrinsic(jsrt.AsyncIteratorPrototype)).Value())
	iterator.Method("next", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		promise := control.NewPromise(r)
		it.waiting = append(it.waiting, promise)
		it.start()
		it.serve(r)
		return promise.Value()
	})
	iterator.Method("return", func(_ dynamic.Object, v, _, _ jsrt.Value) jsrt.Value {
		it.stop()
		it.serve(r)
		return control.PromiseResolve(r, r.IteratorResult(v, true)).Value()
	})
	iterator.Method("throw", func(_ dynamic.Object, err, _, _ jsrt.Value) jsrt.Value {
		it.stop()
		it.serve(r)
		return control.PromiseTry(r, func() jsrt.Value { panic(jsrt.Throw(err)) }).Value()
	})
	return iterator.Set("stream", stream.Value).Value
}

func (it *reader) start() {
	if it.started || it.done {
		return
	}
	it.started = true
	r := it.stream.Realm
	wake := func(jsrt.Value) {
		if len(it.waiting) > 0 {
			r.EnqueueJob(jsrt.JobFunc(it.serve))
		}
	}
	it.cleanup.Add(it.stream.On("readable", wake), Finished(it.stream, dynamic.New(r).Set("writable", jsrt.False), func(err jsrt.Value) {
		it.outcome = err
		wake(err)
	}))
}

// serve settles as many of the waiting promises as it can.
func (it *reader) serve(r *jsrt.Realm) {
	for len(it.waiting) > 0 {
		chunk, err := jsrt.Null, jsrt.Undefined
		if !it.done && !sidesOf(it.stream).destroyed() {
			chunk = r.Invoke(it.stream.Value, keyRead)
		}
		if chunk.IsNull() && !it.done {
			if it.outcome.IsHole() {
				return
			}
			err = it.outcome
			it.stop()
		}
		promise := it.waiting[0]
		if it.waiting = it.waiting[1:]; it.done {
			chunk = jsrt.Undefined
		}
		settle(r, promise, err, r.IteratorResult(chunk, it.done))
	}
}

func (it *reader) stop() {
	switch over := !it.outcome.IsHole(); {
	case it.done || !it.started:
	case (it.destroyOnReturn || over && it.outcome.Truthy()) && (!over || inState(it.stream).Flag("autoDestroy")):
		tearDown(it.stream, jsrt.Null)
	default:
		it.cleanup.Run()
	}
	it.done = true
}

// settle rejects a promise if there is an error, and else resolves it.
func settle(r *jsrt.Realm, promise *control.Promise, err, result jsrt.Value) {
	if err.Truthy() {
		promise.Reject(r, err)
	} else {
		promise.Resolve(r, result)
	}
}

// await calls one of two functions with the outcome of body. What next throws goes to failed too.
func await(r *jsrt.Realm, body func() jsrt.Value, next, failed func(jsrt.Value)) {
	var promise *control.Promise
	if thrown := r.Try(func() { promise = control.PromiseResolve(r, body()) }); !thrown.IsHole() {
		failed(thrown)
		return
	}
	promise.Then(r, func(v jsrt.Value) {
		if thrown := r.Try(func() { next(v) }); !thrown.IsHole() {
			failed(thrown)
		}
	}, failed)
}

func hasMethod(r *jsrt.Realm, v jsrt.Value, symbol *jsrt.Symbol) bool {
	return !v.IsNullish() && r.GetV(v, symbol.Key()).IsCallable()
}

func isIterable(r *jsrt.Realm, v jsrt.Value) bool {
	return hasMethod(r, v, jsrt.SymbolAsyncIterator) || hasMethod(r, v, jsrt.SymbolIterator)
}

// collect returns a promise for what join makes of all the values of an iterable.
func collect(r *jsrt.Realm, iterable jsrt.Value, join func([]jsrt.Value) jsrt.Value) jsrt.Value {
	return control.PromiseTry(r, func() jsrt.Value {
		iterator, next := control.GetAsyncIterator(r, iterable)
		promise := control.NewPromise(r)
		var values []jsrt.Value
		var step func()
		step = func() {
			await(r, func() jsrt.Value { return r.Call0(next, iterator) }, func(v jsrt.Value) {
				if result := dynamic.Of(r, v); result.Flag("done") {
					promise.Resolve(r, join(values))
				} else {
					values = append(values, result.Get("value").Value)
					step()
				}
			}, func(err jsrt.Value) { promise.Reject(r, err) })
		}
		step()
		return promise.Value()
	}).Value()
}

// A feeder pushes the values of an iterator into a Readable.
type feeder struct {
	stream, iterator dynamic.Object
	async, busy      bool
}

// from is Readable.from.
func from(r *jsrt.Realm, source, given jsrt.Value) dynamic.Object {
	options := dynamic.New(r).Set("objectMode", jsrt.True)
	if source.IsString() || binary.IsView(source) && dynamic.Of(r, source).Can("readUInt8") {
		source = r.NewArray(source).Value()
	} else {
		options.Set("highWaterMark", jsrt.Int(1))
	}
	if !isIterable(r, source) {
		panic(errs.InvalidArgType(r, "iterable", "an instance of Iterable", source))
	}
	f, symbol := &feeder{async: hasMethod(r, source, jsrt.SymbolAsyncIterator)}, jsrt.SymbolIterator
	if f.async {
		symbol = jsrt.SymbolAsyncIterator
	}
	f.iterator = dynamic.Of(r, r.Invoke(source, symbol.Key()))
	r.CopyDataProperties(options.Value, given)
	f.stream = dynamic.Of(r, r.Construct(ClassesOf(r).Readable.Value, options.Value))
	f.stream.Set("_read", define.Callback(r, func(jsrt.Value) {
		if !f.busy {
			f.busy = true
			f.feed()
		}
	}))
	f.stream.Procedure("_destroy", f.close)
	return f.stream
}

func (f *feeder) fail(err jsrt.Value) { f.stream.Call("destroy", err) }

func (f *feeder) feed() {
	if f.async {
		f.after(func() jsrt.Value { return f.iterator.Call("next") }, f.accept)
		return
	}
	for more := true; more; {
		more = f.accept(f.iterator.Call("next"))
	}
}

// after awaits a value, and feeds on if use says so.
func (f *feeder) after(body func() jsrt.Value, use func(jsrt.Value) bool) {
	await(f.stream.Realm, body, func(v jsrt.Value) {
		if use(v) {
			f.feed()
		}
	}, f.fail)
}

// accept takes the result of next, and reports whether to go on at once.
func (f *feeder) accept(v jsrt.Value) bool {
	result := dynamic.Of(f.stream.Realm, v)
	if result.Flag("done") {
		f.stream.Call("push", jsrt.Null)
		return false
	}
	value := result.Get("value")
	if value.Can("then") {
		f.after(func() jsrt.Value { return value.Value }, f.push)
		return false
	}
	return f.push(value.Value)
}

func (f *feeder) push(chunk jsrt.Value) bool {
	r := f.stream.Realm
	if chunk.IsNull() {
		panic(nullChunk(r))
	}
	f.busy = r.Invoke(f.stream.Value, keyPush, chunk).Truthy()
	return f.busy
}

func (f *feeder) close(_ dynamic.Object, err, callback, _ jsrt.Value) {
	r := f.stream.Realm
	env := node.Of(r)
	await(r, func() jsrt.Value {
		switch {
		case !err.IsNullish() && f.iterator.Can("throw"):
			return f.iterator.Call("throw", err)
		case f.iterator.Can("return"):
			return f.iterator.Call("return")
		}
		return jsrt.Undefined
	}, func(jsrt.Value) { env.Defer(callback, err) }, func(thrown jsrt.Value) { env.Defer(callback, either(thrown, err)) })
}
