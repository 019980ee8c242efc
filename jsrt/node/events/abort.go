package events

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// AbortError returns the error of an operation that a signal has aborted.
func AbortError(r *jsrt.Realm, signal jsrt.Value) jsrt.Value {
	o := errs.Plain(r, jsrt.ErrorPrototype, "ABORT_ERR", "The operation was aborted")
	define.Value(r, o, "name", jsrt.Str("AbortError"))
	o.Define(r, jsrt.NewKey("cause"), define.Option(r, signal, "reason"), jsrt.NonEnumerable)
	return o.Value()
}

// OnAbort passes an AbortError to f when the signal among some options aborts, until stop is called. It throws one if that has happened.
func OnAbort(r *jsrt.Realm, options jsrt.Value, f func(failure jsrt.Value)) (stop func()) {
	signal := define.Option(r, options, "signal")
	switch aborted := define.Option(r, signal, "aborted"); {
	case signal.IsUndefined():
		return func() {}
	case aborted.IsUndefined():
		panic(errs.InvalidArgType(r, "options.signal", "an instance of AbortSignal", signal))
	case aborted.Truthy():
		panic(jsrt.Throw(AbortError(r, signal)))
	}
	return listen(r, signal, jsrt.Str("abort"), define.Callback(r, func(jsrt.Value) { f(AbortError(r, signal)) }), true)
}

func isEventTarget(r *jsrt.Realm, v jsrt.Value) bool {
	return !define.Option(r, v, "on").IsCallable() && define.Option(r, v, "addEventListener").IsCallable()
}

// listen adds a listener to an emitter or an EventTarget.
func listen(r *jsrt.Realm, source, name, listener jsrt.Value, once bool) (stop func()) {
	if !isEventTarget(r, source) {
		if !define.Option(r, source, "on").IsCallable() {
			panic(errs.InvalidArgType(r, "emitter", "an instance of EventEmitter", source))
		}
		method := "on"
		if once {
			method = "once"
		}
		r.Invoke(source, jsrt.NewKey(method), name, listener)
		return func() { r.Invoke(source, keyRemoveListener, name, listener) }
	}
	options := r.NewObject()
	define.Value(r, options, "once", jsrt.Bool(once))
	r.Invoke(source, jsrt.NewKey("addEventListener"), name, listener, options.Value())
	return func() { r.Invoke(source, jsrt.NewKey("removeEventListener"), name, listener) }
}

func addAbortListener(fn *jsrt.Function, _ int, _, signal, listener, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	aborted := define.Option(r, signal, "aborted")
	if aborted.IsUndefined() {
		panic(errs.InvalidArgType(r, "signal", "an instance of AbortSignal", signal))
	}
	errs.Function(r, "listener", listener)
	stop := func() {}
	if aborted.Truthy() {
		r.EnqueueJob(jsrt.JobFunc(func(r *jsrt.Realm) { r.Call0(listener, jsrt.Undefined) }))
	} else {
		stop = listen(r, signal, jsrt.Str("abort"), listener, true)
	}
	disposable := r.NewObjectWithPrototype(nil)
	disposable.Define(r, jsrt.SymbolDispose.Key(), define.Callback(r, func(jsrt.Value) { stop() }), jsrt.Plain)
	return disposable.Value()
}
