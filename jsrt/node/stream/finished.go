package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// These tests read properties, so that they also hold for the streams that packages implement.

func inState(s dynamic.Object) dynamic.Object  { return s.Get("_readableState") }
func outState(s dynamic.Object) dynamic.Object { return s.Get("_writableState") }

func stateFlag(s dynamic.Object, name string) bool {
	return inState(s).Flag(name) || outState(s).Flag(name)
}
func isDestroyed(s dynamic.Object) bool { return s.Flag("destroyed") || stateFlag(s, "destroyed") }
func isStream(s dynamic.Object) bool    { return s.Can("on") && (s.Can("pipe") || s.Can("write")) }
func isReadable(s dynamic.Object) bool {
	return hasReadSide(s) && s.Flag("readable") && !isDestroyed(s)
}
func isWritable(s dynamic.Object) bool {
	return hasWriteSide(s) && s.Flag("writable") && !isDestroyed(s)
}

func hasReadSide(s dynamic.Object) bool {
	return s.Can("pipe") && s.Can("on") && (!outState(s).Truthy() || inState(s).Truthy() && inState(s).Allows("readable"))
}

func hasWriteSide(s dynamic.Object) bool {
	return s.Can("write") && s.Can("on") && (!inState(s).Truthy() || outState(s).Allows("writable"))
}

func errorOf(s dynamic.Object) jsrt.Value {
	return either(inState(s).Get("errored").Value, outState(s).Get("errored").Or(jsrt.Null))
}

// Finished calls done once, when a stream has ended, finished, failed or closed. It returns the function that removes its listeners.
func Finished(s, options dynamic.Object, done func(err jsrt.Value)) (remove func()) {
	r, env := s.Realm, node.Of(s.Realm)
	if !isStream(s) {
		panic(errs.InvalidArgType(r, "stream", "an instance of ReadableStream, WritableStream, or Stream", s.Value))
	}
	in, out := inState(s), outState(s)
	reads := options.Get("readable").Or(jsrt.Bool(hasReadSide(s))).Truthy()
	writes := options.Get("writable").Or(jsrt.Bool(hasWriteSide(s))).Truthy()
	willClose := stateFlag(s, "autoDestroy") && stateFlag(s, "emitClose") && !stateFlag(s, "closed") &&
		reads == hasReadSide(s) && writes == hasWriteSide(s)
	ended, finished, called := in.Flag("endEmitted"), out.Flag("finished"), false
	report := func(err jsrt.Value) {
		if !called {
			called = true
			done(err)
		}
	}
	onSide := func(flag *bool) func(jsrt.Value) {
		return func(jsrt.Value) {
			*flag, willClose = true, willClose && !s.Flag("destroyed")
			if !willClose && (ended || !reads) && (finished || !writes) {
				report(jsrt.Undefined)
			}
		}
	}
	drained := func(state dynamic.Object) bool { return state.Flag("ended") && !state.Flag("length") }
	onClose := func(jsrt.Value) {
		switch err := errorOf(s); {
		case err.IsObject() || err.IsString():
			report(err)
		case reads && !ended && hasReadSide(s) && !in.Flag("endEmitted"), writes && !finished && !drained(out):
			report(prematureClose(r))
		default:
			report(jsrt.Undefined)
		}
	}
	var cleanup dynamic.Cleanup
	cleanup.Add(s.On("end", onSide(&ended)), s.On("finish", onSide(&finished)), s.On("close", onClose))
	if writes && !out.Truthy() {
		cleanup.Add(s.On("end", onSide(&finished)), s.On("close", onSide(&finished)))
	}
	if options.Allows("error") {
		cleanup.Add(s.On("error", report))
	}
	over := stateFlag(s, "errorEmitted") || (!reads || ended || !s.Allows("readable")) && (!writes || finished)
	if stateFlag(s, "closed") || over && !willClose {
		env.NextTick(func() { onClose(jsrt.Undefined) })
	}
	cleanup.Add(options.Get("signal").OnAbort(env.NextTick, report))
	return func() {
		called = true
		cleanup.Run()
	}
}

func finishedWithCallback(fn *jsrt.Function, argc int, _, stream, options, callback jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc == 2 {
		options, callback = jsrt.Undefined, options
	}
	errs.Function(r, "callback", callback)
	remove := Finished(dynamic.Of(r, stream), dynamic.Of(r, options), func(err jsrt.Value) {
		if err.IsUndefined() {
			r.Call0(callback, stream)
		} else {
			r.Call1(callback, stream, err)
		}
	})
	return define.Callback(r, func(jsrt.Value) { remove() })
}

// tearDown destroys any kind of stream. Without an error, one that is cut short gets an AbortError.
func tearDown(s dynamic.Object, err jsrt.Value) {
	if isDestroyed(s) {
		return
	}
	if !err.Truthy() && (isReadable(s) || isWritable(s)) {
		err = dynamic.AbortError(s.Realm, jsrt.Undefined)
	}
	if s.Can("destroy") {
		s.Call("destroy", err)
	} else if s.Can("close") {
		s.Call("close")
	}
}
