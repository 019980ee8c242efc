package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// writable is a stream's _writableState.
type writable struct {
	side
	queue []request
	// onWrite is the callback that _write is given, for the request with this callback and size.
	onWrite, callback jsrt.Value
	writingSize       int
	// batch counts writes that completed at once and share a callback, so that a loop of them needs one tick.
	batch           *batch
	pending, corked int
	onFinished      []jsrt.Value

	decodeStrings, writing, flushing, needDrain bool
	ending, finalCalled, prefinished, finished  bool
}

type request struct{ chunk, encoding, callback jsrt.Value }

type batch struct {
	callback jsrt.Value
	count    int
}

var (
	writableClass    = jsrt.Class[writable]{ClassInfo: jsrt.ClassInfo{Name: "WritableState"}}
	keyWritableState = jsrt.StaticKey("_writableState")
	keyWriteHook     = jsrt.StaticKey("_write")
	keyWritevHook    = jsrt.StaticKey("_writev")
	bufferEncoding   = jsrt.StaticString("buffer")
)

func writableOf(stream dynamic.Object) *writable {
	if !stream.IsObject() {
		return nil
	}
	return writableClass.Of(stream.AsObject().Get(stream.Realm, keyWritableState))
}

// IsOpen reports whether a write to a Writable would reach _write at once.
func IsOpen(stream dynamic.Object) bool {
	s := writableOf(stream)
	return s != nil && s.corked == 0 && !s.writing && !s.ending
}

func (c *Classes) initWritable(this, options dynamic.Object, duplex bool) {
	s := writableClass.New(this.Realm, c.writableState)
	s.init(c, this, options, "writable", duplex)
	s.decodeStrings, s.onWrite = options.Allows("decodeStrings"), define.Callback(this.Realm, s.written)
	this.Set("_writableState", s.Value())
}

func newWritableState(r *jsrt.Realm) *jsrt.Object {
	v := view[writable]{state: func(this dynamic.Object) *writable { return writableClass.Of(this.Value) }}
	v.Object = newState(r, "WritableState", func(this dynamic.Object) *side {
		if s := v.state(this); s != nil {
			return &s.side
		}
		return nil
	})
	v.flag("decodeStrings", func(s *writable) *bool { return &s.decodeStrings })
	v.flag("writing", func(s *writable) *bool { return &s.writing })
	v.flag("needDrain", func(s *writable) *bool { return &s.needDrain })
	v.flag("ending", func(s *writable) *bool { return &s.ending })
	v.flag("finalCalled", func(s *writable) *bool { return &s.finalCalled })
	v.flag("prefinished", func(s *writable) *bool { return &s.prefinished })
	v.flag("finished", func(s *writable) *bool { return &s.finished })
	v.number("corked", func(s *writable) *int { return &s.corked })
	v.number("pendingcb", func(s *writable) *int { return &s.pending })
	v.test("writable", func(s *writable) bool { return !s.disabled })
	v.value("bufferedRequestCount", func(s *writable) jsrt.Value { return jsrt.Int(len(s.queue)) }, nil)
	v.method("getBuffer", func(s *writable, _, _, _ jsrt.Value) jsrt.Value { return describe(r, s.queue) })
	return v.AsObject()
}

func defineWritable(p dynamic.Object) {
	r, v := p.Realm, view[writable]{p, writableOf}
	v.method("write", func(s *writable, chunk, encoding, callback jsrt.Value) jsrt.Value {
		return jsrt.Bool(s.write(chunk, encoding, callback) == jsrt.True)
	})
	v.method("end", (*writable).end)
	v.method("cork", func(s *writable, _, _, _ jsrt.Value) jsrt.Value {
		s.corked++
		return jsrt.Undefined
	})
	v.method("uncork", func(s *writable, _, _, _ jsrt.Value) jsrt.Value {
		s.corked = max(s.corked-1, 0)
		s.flushQueue()
		return jsrt.Undefined
	})
	v.method("setDefaultEncoding", func(s *writable, encoding, _, _ jsrt.Value) jsrt.Value {
		buffer.ToEncoding(r, encoding)
		s.defaultEncoding = encoding
		return s.stream.Value
	})
	p.Procedure("_write", func(this dynamic.Object, chunk, encoding, callback jsrt.Value) {
		if !this.Can("_writev") {
			panic(notImplemented(r, "_write"))
		}
		this.Call("_writev", describe(r, []request{{chunk, encoding, callback}}), callback)
	})
	p.Set("_writev", jsrt.Null)
	v.value("writable", func(s *writable) jsrt.Value {
		return jsrt.Bool(!s.disabled && !s.destroyed && !s.failed() && !s.ending && !s.ended)
	}, func(s *writable, x jsrt.Value) { s.disabled = !x.Truthy() })
	v.test("writableFinished", func(s *writable) bool { return s.finished })
	v.test("writableObjectMode", func(s *writable) bool { return s.objectMode })
	v.test("writableEnded", func(s *writable) bool { return s.ending })
	v.test("writableNeedDrain", func(s *writable) bool { return s.needDrain && !s.destroyed && !s.ending })
	v.test("writableAborted", func(s *writable) bool { return !s.disabled && (s.destroyed || s.failed()) && !s.finished })
	v.value("writableHighWaterMark", func(s *writable) jsrt.Value { return jsrt.Int(s.highWaterMark) }, nil)
	v.value("writableCorked", func(s *writable) jsrt.Value { return jsrt.Int(s.corked) }, nil)
	v.value("writableLength", func(s *writable) jsrt.Value { return jsrt.Int(s.length) }, nil)
	v.value("writableBuffer", func(s *writable) jsrt.Value { return describe(r, s.queue) }, nil)
}

// describe returns requests as _writev takes them.
func describe(r *jsrt.Realm, requests []request) jsrt.Value {
	list := r.NewArray()
	for _, q := range requests {
		list.Append(r, dynamic.New(r).Set("chunk", q.chunk).Set("encoding", q.encoding).Value)
	}
	return list.Value()
}

func afterDestroy(r *jsrt.Realm, method string) jsrt.Value {
	return errs.Error(r, "ERR_STREAM_DESTROYED", "Cannot call %s after a stream was destroyed", method).Value
}

// write returns an error, or else whether there is room for more.
func (s *writable) write(chunk, encoding, callback jsrt.Value) jsrt.Value {
	r := s.env.Realm
	if encoding.IsCallable() {
		encoding, callback = jsrt.Undefined, encoding
	}
	switch encoding = either(encoding, s.defaultEncoding); {
	case chunk.IsNull():
		panic(nullChunk(r))
	case s.objectMode:
	case binary.IsView(chunk):
		chunk, encoding = asBuffer(r, chunk), bufferEncoding.Value()
	case !chunk.IsString():
		panic(invalidChunk(r, chunk))
	case s.decodeStrings:
		chunk, encoding = encode(r, chunk, encoding), bufferEncoding.Value()
	case encoding != s.defaultEncoding:
		buffer.ToEncoding(r, encoding)
	}
	if s.ending || s.destroyed {
		err := afterDestroy(r, "write")
		if s.ending {
			err = errs.Error(r, "ERR_STREAM_WRITE_AFTER_END", "write after end").Value
		}
		s.env.NextTick(func() { notify(r, callback, err) })
		fail(s.stream, err, true)
		return err
	}
	size := s.size(chunk)
	s.pending++
	s.length += size
	if s.writing || s.corked > 0 || s.failed() || !s.constructed {
		s.queue = append(s.queue, request{chunk, encoding, callback})
	} else {
		s.start(keyWriteHook, size, callback, chunk, encoding, s.onWrite)
	}
	room := s.length < s.highWaterMark || s.length == 0
	s.needDrain = s.needDrain || !room
	return jsrt.Bool(room && !s.destroyed && !s.failed())
}

func (s *writable) start(hook jsrt.Key, size int, callback jsrt.Value, args ...jsrt.Value) {
	s.writingSize, s.callback, s.writing, s.sync = size, callback, true, true
	s.env.Realm.Invoke(s.stream.Value, hook, args...)
	s.sync = false
}

// written is the callback of _write.
func (s *writable) written(err jsrt.Value) {
	r, callback, sync := s.env.Realm, s.callback, s.sync
	if !s.writing {
		fail(s.stream, calledTwice(r), false)
		return
	}
	s.writing, s.length = false, s.length-s.writingSize
	if err.Truthy() {
		sidesOf(s.stream).record(err)
		s.nowOrNextTick(sync, func() {
			s.pending--
			notify(r, callback, err)
			s.failQueue()
			fail(s.stream, err, false)
		})
		return
	}
	switch s.flushQueue(); {
	case !sync:
		s.afterWrite(batch{callback, 1})
	case s.batch != nil && s.batch.callback == callback:
		s.batch.count++
	case callback.IsCallable() || s.destroyed || s.needDrain && s.length == 0:
		b := &batch{callback, 1}
		s.batch = b
		s.env.NextTick(func() {
			s.batch = nil
			s.afterWrite(*b)
		})
	default:
		if s.pending--; s.ending {
			s.finishIfDone(true)
		}
	}
}

func (s *writable) nowOrNextTick(later bool, f func()) {
	if later {
		s.env.NextTick(f)
	} else {
		f()
	}
}

func (s *writable) afterWrite(b batch) {
	if s.needDrain && s.length == 0 && !s.ending && !s.destroyed {
		s.needDrain = false
		s.stream.Emit("drain")
	}
	for range b.count {
		s.pending--
		notify(s.env.Realm, b.callback, jsrt.Null)
	}
	if s.destroyed {
		s.failQueue()
	}
	s.finishIfDone(true)
}

// failQueue tells those who wait for a write, or for the end, that it will not come.
func (s *writable) failQueue() {
	if s.writing {
		return
	}
	r, queue, waiting := s.env.Realm, s.queue, s.onFinished
	s.queue, s.onFinished = nil, nil
	for _, q := range queue {
		if s.length -= s.size(q.chunk); q.callback.IsCallable() {
			notify(r, q.callback, either(s.errored, afterDestroy(r, "write")))
		}
	}
	for _, callback := range waiting {
		notify(r, callback, either(s.errored, afterDestroy(r, "end")))
	}
}

func (s *writable) flushQueue() {
	if len(s.queue) == 0 || s.writing || s.corked > 0 || s.flushing || s.destroyed || !s.constructed {
		return
	}
	r := s.env.Realm
	s.flushing = true
	if queue := s.queue; len(queue) > 1 && r.GetV(s.stream.Value, keyWritevHook).IsCallable() {
		s.queue, s.pending = nil, s.pending-len(queue)+1
		s.start(keyWritevHook, s.length, define.Callback(r, func(err jsrt.Value) {
			for _, q := range queue {
				notify(r, q.callback, err)
			}
		}), describe(r, queue), s.onWrite)
	}
	for len(s.queue) > 0 && !s.writing && !s.destroyed {
		q := s.queue[0]
		s.queue[0], s.queue = request{}, s.queue[1:]
		s.start(keyWriteHook, s.size(q.chunk), q.callback, q.chunk, q.encoding, s.onWrite)
	}
	s.flushing = false
}

func (s *writable) end(chunk, encoding, callback jsrt.Value) jsrt.Value {
	r, err := s.env.Realm, jsrt.Null
	if chunk.IsCallable() {
		chunk, callback = jsrt.Undefined, chunk
	} else if encoding.IsCallable() {
		encoding, callback = jsrt.Undefined, encoding
	}
	if !chunk.IsNullish() {
		err = s.write(chunk, encoding, jsrt.Undefined)
	}
	if s.corked > 0 {
		s.corked = 1
		s.stream.Call("uncork")
	}
	switch {
	case err.IsObject():
	case !s.ending && !s.failed() && !s.destroyed:
		s.ending = true
		s.finishIfDone(true)
		s.ended = true
	case s.finished:
		err = errs.Error(r, "ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished").Value
	case s.destroyed:
		err = afterDestroy(r, "end")
	}
	switch {
	case !callback.IsCallable():
	case err.IsObject():
		s.env.Defer(callback, err)
	case s.failed() || s.finished:
		s.env.Defer(callback, s.errored)
	default:
		s.onFinished = append(s.onFinished, callback)
	}
	return s.stream.Value
}

func (s *writable) isDone() bool {
	return s.ending && s.constructed && s.length == 0 && len(s.queue) == 0 &&
		!s.destroyed && !s.finished && !s.writing && !s.errorEmitted && !s.closeEmitted && !s.failed()
}

func (s *writable) finishIfDone(later bool) {
	if !s.isDone() {
		return
	}
	switch {
	case s.prefinished || s.finalCalled:
	case s.stream.Can("_final"):
		s.callFinal()
	default:
		s.finalCalled, s.prefinished = true, true
		s.stream.Emit("prefinish")
	}
	if s.pending == 0 {
		s.finishSoon(later)
	}
}

func (s *writable) finishSoon(later bool) {
	s.pending++
	s.nowOrNextTick(later, func() {
		if s.pending--; s.isDone() {
			s.finish()
		}
	})
}

func (s *writable) callFinal() {
	called := false
	s.finalCalled, s.sync = true, true
	s.pending++
	callHook(s.stream, "_final", func(err jsrt.Value) {
		if called {
			fail(s.stream, either(err, calledTwice(s.env.Realm)), false)
			return
		}
		called = true
		if s.pending--; err.Truthy() {
			s.notifyFinished(err)
			fail(s.stream, err, s.sync)
		} else if s.isDone() {
			s.prefinished = true
			s.stream.Emit("prefinish")
			s.pending++
			s.env.NextTick(func() {
				s.pending--
				s.finish()
			})
		}
	})
	s.sync = false
}

func (s *writable) notifyFinished(err jsrt.Value) {
	waiting := s.onFinished
	s.onFinished = nil
	for _, callback := range waiting {
		notify(s.env.Realm, callback, err)
	}
}

func (s *writable) finish() {
	s.finished = true
	s.notifyFinished(jsrt.Null)
	s.stream.Emit("finish")
	if other := readableOf(s.stream); s.autoDestroy && (other == nil || other.autoDestroy && (other.endEmitted || other.disabled)) {
		s.stream.Call("destroy")
	}
}
