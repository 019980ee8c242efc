package stream

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A side is what the readable and the writable state have in common.
type side struct {
	jsrt.Object
	env    *node.Env
	stream dynamic.Object

	length, highWaterMark    int
	errored, defaultEncoding jsrt.Value
	// pendingDestroy is a destruction that waits for _construct.
	pendingDestroy func(err jsrt.Value)

	objectMode, emitClose, autoDestroy            bool
	constructed, ended, disabled                  bool
	destroyed, closed, closeEmitted, errorEmitted bool
	// sync is set while _read or _write runs, when events must wait for a tick.
	sync bool
}

// init reads the options. Those that begin with prefix are for one side of a duplex stream.
func (s *side) init(c *Classes, stream, options dynamic.Object, prefix string, duplex bool) {
	r := stream.Realm
	s.env, s.stream, s.errored, s.constructed, s.sync = node.Of(r), stream, jsrt.Null, true, true
	s.objectMode = options.Flag("objectMode") || duplex && options.Flag(prefix+"ObjectMode")
	s.emitClose, s.autoDestroy = options.Allows("emitClose"), options.Allows("autoDestroy")
	s.defaultEncoding = options.Get("defaultEncoding").Or(jsrt.Str("utf8"))
	buffer.ToEncoding(r, s.defaultEncoding)
	name := "highWaterMark"
	if duplex && options.Get(name).IsNullish() {
		name = prefix + "HighWaterMark"
	}
	mark := options.Get(name).Or(jsrt.Int(*c.defaultMark(s.objectMode)))
	if !mark.IsNumber() || mark.Float() < 0 || math.Mod(mark.Float(), 1) != 0 {
		panic(errs.InvalidArgValue(r, "options."+name, "is invalid", mark))
	}
	s.highWaterMark = r.ToLength(mark)
}

func (s *side) failed() bool { return s.errored.Truthy() }

// size returns what a chunk counts toward the high-water mark.
func (s *side) size(chunk jsrt.Value) int {
	switch {
	case s.objectMode:
		return 1
	case chunk.IsString():
		return chunk.AsString().Len()
	}
	data, _ := binary.BytesOf(chunk)
	return len(data)
}

// asBuffer returns a Buffer on the memory of a view.
func asBuffer(r *jsrt.Realm, view jsrt.Value) jsrt.Value {
	if buffer.Is(r, view) {
		return view
	}
	data, _ := binary.BytesOf(view)
	return buffer.New(r, data)
}

func encode(r *jsrt.Realm, text, encoding jsrt.Value) jsrt.Value {
	return buffer.New(r, buffer.ToEncoding(r, encoding).Encode(text.AsString()))
}

// A view shows the fields of a Go state as accessors of a prototype.
type view[S any] struct {
	dynamic.Object
	state func(this dynamic.Object) *S
}

func (v view[S]) value(name string, get func(*S) jsrt.Value, set func(*S, jsrt.Value)) {
	var setter func(dynamic.Object, jsrt.Value)
	if set != nil {
		setter = func(this dynamic.Object, x jsrt.Value) {
			if s := v.state(this); s != nil {
				set(s, x)
			}
		}
	}
	v.Accessor(name, func(this dynamic.Object) jsrt.Value {
		if s := v.state(this); s != nil {
			return get(s)
		}
		return jsrt.Undefined
	}, setter)
}

func (v view[S]) test(name string, get func(*S) bool) {
	v.value(name, func(s *S) jsrt.Value { return jsrt.Bool(get(s)) }, nil)
}

func (v view[S]) flag(name string, field func(*S) *bool) {
	v.value(name, func(s *S) jsrt.Value { return jsrt.Bool(*field(s)) }, func(s *S, x jsrt.Value) { *field(s) = x.Truthy() })
}

func (v view[S]) number(name string, field func(*S) *int) {
	v.value(name, func(s *S) jsrt.Value { return jsrt.Int(*field(s)) }, func(s *S, x jsrt.Value) { *field(s) = v.Realm.ToLength(x) })
}

// method defines a method that needs the state.
func (v view[S]) method(name string, f func(s *S, a, b, c jsrt.Value) jsrt.Value) {
	v.Method(name, func(this dynamic.Object, a, b, c jsrt.Value) jsrt.Value {
		s := v.state(this)
		if s == nil {
			panic(errs.TypeError(v.Realm, "ERR_INVALID_THIS", "%s() needs a stream whose constructor has run", name))
		}
		return f(s, a, b, c)
	})
}

// newState returns the prototype of a state, with the fields of its side.
func newState(r *jsrt.Realm, name string, state func(dynamic.Object) *side) dynamic.Object {
	refuse := func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		panic(errs.Unsupported(r, "new "+name))
	}
	_, prototype := define.Class(r, name, 3, refuse, refuse, nil)
	v := view[side]{dynamic.Of(r, prototype.Value()), state}
	v.flag("objectMode", func(s *side) *bool { return &s.objectMode })
	v.flag("emitClose", func(s *side) *bool { return &s.emitClose })
	v.flag("autoDestroy", func(s *side) *bool { return &s.autoDestroy })
	v.flag("constructed", func(s *side) *bool { return &s.constructed })
	v.flag("ended", func(s *side) *bool { return &s.ended })
	v.flag("destroyed", func(s *side) *bool { return &s.destroyed })
	v.flag("closed", func(s *side) *bool { return &s.closed })
	v.flag("closeEmitted", func(s *side) *bool { return &s.closeEmitted })
	v.flag("errorEmitted", func(s *side) *bool { return &s.errorEmitted })
	v.flag("sync", func(s *side) *bool { return &s.sync })
	v.number("length", func(s *side) *int { return &s.length })
	v.number("highWaterMark", func(s *side) *int { return &s.highWaterMark })
	v.value("errored", func(s *side) jsrt.Value { return s.errored }, func(s *side, err jsrt.Value) { s.errored = err })
	v.value("defaultEncoding", func(s *side) jsrt.Value { return s.defaultEncoding }, func(s *side, e jsrt.Value) { s.defaultEncoding = e })
	return v.Object
}

// sides is the one or two sides of a stream.
type sides []*side

func sidesOf(stream dynamic.Object) (list sides) {
	if w := writableOf(stream); w != nil {
		list = append(list, &w.side)
	}
	if r := readableOf(stream); r != nil {
		list = append(list, &r.side)
	}
	return list
}

func (list sides) any(test func(*side) bool) bool {
	return len(list) > 0 && (test(list[0]) || test(list[len(list)-1]))
}

func (list sides) destroyed() bool { return list.any(func(s *side) bool { return s.destroyed }) }

// record keeps the first error.
func (list sides) record(err jsrt.Value) {
	for _, s := range list {
		if err.Truthy() {
			s.errored = either(s.errored, err)
		}
	}
}

func (list sides) emitError(err jsrt.Value) {
	if list.any(func(s *side) bool { return s.errorEmitted }) {
		return
	}
	for _, s := range list {
		s.errorEmitted = true
	}
	list[0].stream.Emit("error", err)
}

func defineLifecycle(p dynamic.Object, kind string) {
	r := p.Realm
	p.Action("destroy", destroy)
	p.Procedure("_undestroy", undestroy)
	p.Procedure("_destroy", func(_ dynamic.Object, err, callback, _ jsrt.Value) { notify(r, callback, err) })
	p.Accessor("destroyed", func(this dynamic.Object) jsrt.Value { return jsrt.Bool(sidesOf(this).destroyed()) },
		func(this dynamic.Object, v jsrt.Value) {
			for _, s := range sidesOf(this) {
				s.destroyed = v.Truthy()
			}
		})
	p.Accessor("closed", func(this dynamic.Object) jsrt.Value {
		return this.Get("_" + kind + "State").Get("closed").Or(jsrt.False)
	}, nil)
	p.Accessor("errored", errorOf, nil)
	p.AsObject().Define(r, jsrt.SymbolAsyncDispose.Key(), r.NewFunction("", 0, dynamic.Code(dispose)).Value(), jsrt.Plain)
}

func dispose(this dynamic.Object, _, _, _ jsrt.Value) jsrt.Value {
	r, reason := this.Realm, jsrt.Null
	if !isDestroyed(this) {
		if !this.Flag("readableEnded") && !this.Flag("writableFinished") {
			reason = dynamic.AbortError(r, jsrt.Undefined)
		}
		this.Call("destroy", reason)
	}
	promise := control.NewPromise(r)
	Finished(this, dynamic.New(r), func(err jsrt.Value) {
		if err == reason {
			err = jsrt.Undefined
		}
		settle(r, promise, err, jsrt.Undefined)
	})
	return promise.Value()
}

func destroy(this dynamic.Object, err, callback, _ jsrt.Value) {
	list := sidesOf(this)
	if len(list) == 0 || list.destroyed() {
		notify(this.Realm, callback)
		return
	}
	if w := writableOf(this); w != nil && (len(w.queue) > 0 || len(w.onFinished) > 0) {
		w.env.NextTick(w.failQueue)
	}
	list.record(err)
	for _, s := range list {
		s.destroyed = true
	}
	if list[0].constructed {
		list.close(err, callback)
	} else {
		list[0].pendingDestroy = func(earlier jsrt.Value) { list.close(either(earlier, err), callback) }
	}
}

func (list sides) close(err, callback jsrt.Value) {
	stream, called := list[0].stream, false
	callHook(stream, "_destroy", func(err jsrt.Value) {
		if called {
			return
		}
		called = true
		list.record(err)
		for _, s := range list {
			s.closed = true
		}
		notify(stream.Realm, callback, err)
		list[0].env.NextTick(func() {
			if err.Truthy() {
				list.emitError(err)
			}
			for _, s := range list {
				s.closeEmitted = true
			}
			if list.any(func(s *side) bool { return s.emitClose }) {
				stream.Emit("close")
			}
		})
	}, either(err, jsrt.Null))
}

// callHook calls a method that takes a callback last. Done also gets what it throws.
func callHook(stream dynamic.Object, name string, done func(err jsrt.Value), args ...jsrt.Value) {
	if thrown := stream.Realm.Try(func() { stream.Call(name, append(args, define.Callback(stream.Realm, done))...) }); !thrown.IsHole() {
		done(thrown)
	}
}

func undestroy(this dynamic.Object, _, _, _ jsrt.Value) {
	for _, s := range sidesOf(this) {
		s.constructed, s.errored, s.ended = true, jsrt.Null, s.disabled
		s.closed, s.closeEmitted, s.destroyed, s.errorEmitted = false, false, false, false
	}
	if s := readableOf(this); s != nil {
		s.reading, s.endEmitted = false, s.disabled
	}
	if s := writableOf(this); s != nil {
		s.finalCalled, s.prefinished, s.ending, s.finished = false, false, s.disabled, s.disabled
	}
}

// Fail reports the error of a read.
func Fail(stream dynamic.Object, err jsrt.Value) { fail(stream, err, false) }

// fail destroys a stream with an error, or only emits the error if the stream is not to destroy itself.
func fail(stream dynamic.Object, err jsrt.Value, later bool) {
	switch list := sidesOf(stream); {
	case list.destroyed():
	case list.any(func(s *side) bool { return s.autoDestroy }):
		stream.Call("destroy", err)
	case len(list) == 0:
		stream.Emit("error", err)
	case later:
		list.record(err)
		list[0].env.NextTick(func() { list.emitError(err) })
	default:
		list.record(err)
		list.emitError(err)
	}
}

// construct holds a stream back until its _construct has called back.
func construct(stream dynamic.Object) {
	list, called := sidesOf(stream), false
	for _, s := range list {
		s.constructed = false
	}
	first := list[0]
	done := func(err jsrt.Value) {
		if called {
			fail(stream, either(err, calledTwice(stream.Realm)), false)
			return
		}
		called = true
		for _, s := range list {
			s.constructed = true
		}
		switch {
		case first.pendingDestroy != nil:
			first.pendingDestroy(err)
		case err.Truthy():
			fail(stream, err, true)
		default:
			if s := readableOf(stream); s != nil && s.needReadable {
				s.readAhead()
			}
			if s := writableOf(stream); s != nil {
				s.flushQueue()
				s.finishIfDone(false)
			}
		}
	}
	first.env.NextTick(func() {
		callHook(stream, "_construct", func(err jsrt.Value) { first.env.NextTick(func() { done(err) }) })
	})
}
