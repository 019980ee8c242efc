package stream

import (
	"math/bits"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// readable is a stream's _readableState.
type readable struct {
	side
	chunks  []jsrt.Value
	decoder *buffer.Decoder // nil unless there is an encoding
	flowing jsrt.Value      // null until the program says how it will consume the stream
	// pipes holds the destinations, and awaitDrain those that are full.
	pipes, awaitDrain []jsrt.Value

	endEmitted, dataEmitted, reading, readingMore    bool
	needReadable, emittedReadable, readableListening bool
	dataListening, resumeScheduled, paused           bool
}

var (
	readableClass    = jsrt.Class[readable]{ClassInfo: jsrt.ClassInfo{Name: "ReadableState"}}
	keyReadableState = jsrt.StaticKey("_readableState")
	keyEmit          = jsrt.StaticKey("emit")
	keyData          = jsrt.StaticKey("data")
	keyRead          = jsrt.StaticKey("read")
	keyReadHook      = jsrt.StaticKey("_read")
	keyPush          = jsrt.StaticKey("push")
)

const (
	anySize          = -1 // of read() with no argument
	maxHighWaterMark = 1 << 30
)

func readableOf(stream dynamic.Object) *readable {
	if !stream.IsObject() {
		return nil
	}
	return readableClass.Of(stream.AsObject().Get(stream.Realm, keyReadableState))
}

func (c *Classes) initReadable(this, options dynamic.Object, duplex bool) {
	s := readableClass.New(this.Realm, c.readableState)
	s.init(c, this, options, "readable", duplex)
	s.flowing = jsrt.Null
	if encoding := options.Get("encoding"); encoding.Truthy() {
		s.setEncoding(encoding.Value, jsrt.Undefined, jsrt.Undefined)
	}
	this.Set("_readableState", s.Value())
}

func newReadableState(r *jsrt.Realm) *jsrt.Object {
	v := view[readable]{state: func(this dynamic.Object) *readable { return readableClass.Of(this.Value) }}
	v.Object = newState(r, "ReadableState", func(this dynamic.Object) *side {
		if s := v.state(this); s != nil {
			return &s.side
		}
		return nil
	})
	v.flag("endEmitted", func(s *readable) *bool { return &s.endEmitted })
	v.flag("dataEmitted", func(s *readable) *bool { return &s.dataEmitted })
	v.flag("reading", func(s *readable) *bool { return &s.reading })
	v.flag("readingMore", func(s *readable) *bool { return &s.readingMore })
	v.flag("needReadable", func(s *readable) *bool { return &s.needReadable })
	v.flag("emittedReadable", func(s *readable) *bool { return &s.emittedReadable })
	v.flag("readableListening", func(s *readable) *bool { return &s.readableListening })
	v.flag("resumeScheduled", func(s *readable) *bool { return &s.resumeScheduled })
	v.test("readable", func(s *readable) bool { return !s.disabled })
	v.value("flowing", (*readable).getFlowing, (*readable).setFlowing)
	v.value("encoding", (*readable).encoding, nil)
	v.value("buffer", (*readable).buffered, nil)
	v.value("pipes", func(s *readable) jsrt.Value { return r.NewArray(s.pipes...).Value() }, nil)
	v.value("pipesCount", func(s *readable) jsrt.Value { return jsrt.Int(len(s.pipes)) }, nil)
	return v.AsObject()
}

func defineReadable(p dynamic.Object) {
	r, v := p.Realm, view[readable]{p, readableOf}
	v.method("push", func(s *readable, chunk, encoding, _ jsrt.Value) jsrt.Value {
		return jsrt.Bool(s.add(chunk, encoding, false))
	})
	v.method("unshift", func(s *readable, chunk, encoding, _ jsrt.Value) jsrt.Value {
		return jsrt.Bool(s.add(chunk, encoding, true))
	})
	v.method("isPaused", func(s *readable, _, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Bool(s.paused || s.flowing == jsrt.False)
	})
	v.method("setEncoding", (*readable).setEncoding)
	v.method("read", (*readable).read)
	v.method("pipe", (*readable).pipe)
	v.method("unpipe", (*readable).unpipe)
	v.method("resume", (*readable).resume)
	v.method("pause", (*readable).pause)
	p.Procedure("_read", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { panic(notImplemented(r, "_read")) })
	defineListeners(p)
	defineIteration(p)
	v.value("readable", func(s *readable) jsrt.Value {
		return jsrt.Bool(!s.disabled && !s.destroyed && !s.errorEmitted && !s.endEmitted)
	}, func(s *readable, x jsrt.Value) { s.disabled = !x.Truthy() })
	v.test("readableDidRead", func(s *readable) bool { return s.dataEmitted })
	v.test("readableAborted", func(s *readable) bool { return !s.disabled && (s.destroyed || s.failed()) && !s.endEmitted })
	v.test("readableObjectMode", func(s *readable) bool { return s.objectMode })
	v.test("readableEnded", func(s *readable) bool { return s.endEmitted })
	v.value("readableHighWaterMark", func(s *readable) jsrt.Value { return jsrt.Int(s.highWaterMark) }, nil)
	v.value("readableLength", func(s *readable) jsrt.Value { return jsrt.Int(s.length) }, nil)
	v.value("readableFlowing", (*readable).getFlowing, (*readable).setFlowing)
	v.value("readableEncoding", (*readable).encoding, nil)
	v.value("readableBuffer", (*readable).buffered, nil)
	absent.Methods(r, p.AsObject(), "Readable.prototype",
		"wrap", "compose", "map", "filter", "flatMap", "drop", "take", "every", "forEach", "reduce", "some", "find")
}

func (s *readable) getFlowing() jsrt.Value  { return s.flowing }
func (s *readable) setFlowing(v jsrt.Value) { s.flowing = v }
func (s *readable) isFlowing() bool         { return s.flowing == jsrt.True }
func (s *readable) buffered() jsrt.Value    { return s.env.Realm.NewArray(s.chunks...).Value() }

func (s *readable) encoding() jsrt.Value {
	if s.decoder == nil {
		return jsrt.Null
	}
	return jsrt.Str(s.decoder.Encoding.String())
}

// defineListeners overrides the methods of EventEmitter, since listening for data starts the flow.
func defineListeners(p dynamic.Object) {
	r := p.Realm
	override := func(after func(s *readable, event string), names ...string) {
		inherited := jsrt.NewKey(names[0])
		method := r.NewFunction(names[0], 2, func(_ *jsrt.Function, argc int, this, event, listener, _ jsrt.Value) jsrt.Value {
			result := r.Call(events.Prototype(r).Get(r, inherited), this, []jsrt.Value{event, listener}[:min(argc, 2)]...)
			if s := readableOf(dynamic.Of(r, this)); s != nil {
				after(s, jsrt.Describe(event))
			}
			return result
		})
		for _, name := range names {
			p.Set(name, method.Value())
		}
	}
	override((*readable).listenerAdded, "on", "addListener")
	override((*readable).listenerRemoved, "removeListener", "off")
	override((*readable).listenerRemoved, "removeAllListeners")
}

func (s *readable) listenerAdded(event string) {
	switch {
	case event == "data":
		s.dataListening = true
		s.readableListening = s.readableListening || s.stream.Count("readable") > 0
		if s.flowing != jsrt.False {
			s.stream.Call("resume")
		}
	case event == "readable" && !s.endEmitted && !s.readableListening:
		s.readableListening, s.needReadable, s.flowing, s.emittedReadable = true, true, jsrt.False, false
		if s.length > 0 {
			s.announce()
		} else if !s.reading {
			s.env.NextTick(s.prime)
		}
	}
}

func (s *readable) listenerRemoved(event string) {
	s.dataListening = s.dataListening && s.stream.Count("data") > 0
	if event != "readable" && event != "undefined" {
		return
	}
	s.env.NextTick(func() {
		switch s.readableListening = s.stream.Count("readable") > 0; {
		case s.resumeScheduled && !s.paused:
			s.flowing = jsrt.True
		case s.dataListening:
			s.stream.Call("resume")
		case !s.readableListening:
			s.flowing = jsrt.Null
		}
	})
}

// prime has the stream fill its buffer, without consuming anything.
func (s *readable) prime() { s.env.Realm.Invoke(s.stream.Value, keyRead, jsrt.Int(0)) }

func (s *readable) emitData(chunk jsrt.Value) {
	s.dataEmitted = true
	s.env.Realm.Invoke(s.stream.Value, keyEmit, keyData.Value(), chunk)
}

// add is push, or unshift if front is set. It reports whether there is room for more.
func (s *readable) add(chunk, encoding jsrt.Value, front bool) bool {
	r := s.env.Realm
	if chunk.IsNull() {
		s.reading = false
		s.endOfInput()
		return false
	}
	if !s.objectMode && !chunk.IsUndefined() {
		if !chunk.IsString() && !binary.IsView(chunk) {
			fail(s.stream, invalidChunk(r, chunk).Value, false)
			return false
		}
		chunk = s.normalize(chunk, either(encoding, s.defaultEncoding), front)
	}
	switch {
	case s.size(chunk) == 0:
		if !front {
			s.reading = false
			s.readAhead()
		}
	case front && s.endEmitted:
		fail(s.stream, errs.Error(r, "ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event").Value, false)
	case !front && s.ended:
		fail(s.stream, errs.Error(r, "ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF").Value, false)
	case s.destroyed || s.failed():
		return false
	default:
		s.reading = s.reading && front
		if data, ok := binary.BytesOf(chunk); ok && s.decoder != nil {
			chunk = s.decoder.Write(r, data).Value()
		}
		if s.size(chunk) > 0 {
			s.store(chunk, front)
		}
		s.readAhead()
	}
	return !s.ended && (s.length < s.highWaterMark || s.length == 0)
}

// normalize returns a Buffer, or a string that is already in the stream's encoding.
func (s *readable) normalize(chunk, encoding jsrt.Value, front bool) jsrt.Value {
	r := s.env.Realm
	switch {
	case !chunk.IsString():
		chunk = asBuffer(r, chunk)
	case s.decoder == nil || s.decoder.Encoding != buffer.ToEncoding(r, encoding):
		chunk = encode(r, chunk, encoding)
	}
	if data, ok := binary.BytesOf(chunk); ok && front && s.decoder != nil {
		return s.decoder.Encoding.Decode(r, data).Value()
	}
	return chunk
}

func (s *readable) store(chunk jsrt.Value, front bool) {
	if s.isFlowing() && s.dataListening && !s.sync && s.length == 0 {
		s.awaitDrain = nil
		s.emitData(chunk)
		return
	}
	s.length += s.size(chunk)
	if front {
		s.chunks = slices.Insert(s.chunks, 0, chunk)
	} else {
		s.chunks = append(s.chunks, chunk)
	}
	if s.needReadable {
		s.announce()
	}
}

func (s *readable) endOfInput() {
	if s.ended {
		return
	}
	if s.decoder != nil {
		if rest := s.decoder.End(s.env.Realm).Value(); rest.Truthy() {
			s.chunks, s.length = append(s.chunks, rest), s.length+s.size(rest)
		}
	}
	if s.ended = true; s.sync {
		s.announce()
	} else {
		s.needReadable, s.emittedReadable = false, true
		s.emitReadable()
	}
}

// announce schedules a readable event.
func (s *readable) announce() {
	if s.needReadable = false; !s.emittedReadable {
		s.emittedReadable = true
		s.env.NextTick(s.emitReadable)
	}
}

func (s *readable) emitReadable() {
	if !s.destroyed && !s.failed() && (s.length > 0 || s.ended) {
		s.stream.Emit("readable")
		s.emittedReadable = false
	}
	s.needReadable = s.needReadable || !s.isFlowing() && !s.ended && s.length <= s.highWaterMark
	s.flow()
}

func (s *readable) flow() {
	for s.isFlowing() {
		if s.env.Realm.Invoke(s.stream.Value, keyRead).IsNull() {
			return
		}
	}
}

// readAhead fills the buffer on the next tick.
func (s *readable) readAhead() {
	if s.readingMore || s.reading || !s.constructed {
		return
	}
	s.readingMore = true
	s.env.NextTick(func() {
		for !s.ended && !s.reading && (s.length < s.highWaterMark || s.isFlowing() && s.length == 0) {
			before := s.length
			if s.prime(); s.length == before {
				break
			}
		}
		s.readingMore = false
	})
}

func (s *readable) setEncoding(encoding, _, _ jsrt.Value) jsrt.Value {
	r := s.env.Realm
	s.decoder = &buffer.Decoder{Encoding: buffer.ToEncoding(r, encoding)}
	text := jsrt.NewString("")
	for _, chunk := range s.chunks {
		if data, ok := binary.BytesOf(chunk); ok {
			chunk = s.decoder.Write(r, data).Value()
		}
		text = r.Concat(text, r.ToString(chunk))
	}
	if s.chunks, s.length = nil, 0; text.Len() > 0 {
		s.chunks, s.length = []jsrt.Value{text.Value()}, s.size(text.Value())
	}
	return s.stream.Value
}

// available returns how much of a request can be met now.
func (s *readable) available(wanted int) int {
	switch {
	case wanted == 0 || s.length == 0:
		return 0
	case s.objectMode:
		return 1
	case wanted == anySize && (s.decoder == nil || s.isFlowing()):
		return s.size(s.chunks[0])
	case wanted == anySize || wanted > s.length && s.ended:
		return s.length
	case wanted > s.length:
		return 0
	}
	return wanted
}

func (s *readable) read(size, _, _ jsrt.Value) jsrt.Value {
	r, wanted := s.env.Realm, anySize
	if !size.IsNullish() {
		wanted = r.ToLength(size)
	}
	if wanted > s.highWaterMark {
		if wanted > maxHighWaterMark {
			panic(errs.OutOfRange(r, "size", "<= 1GiB", size))
		}
		s.highWaterMark = 1 << bits.Len(uint(wanted-1))
	}
	s.emittedReadable = s.emittedReadable && wanted == 0
	n, drained := s.available(wanted), s.ended && s.length == 0
	switch {
	case drained:
		s.scheduleEnd()
		return jsrt.Null
	case wanted == 0 && s.needReadable && (s.length >= max(s.highWaterMark, 1) || s.ended):
		s.announce()
		return jsrt.Null
	case n == 0 && s.ended:
		return jsrt.Null
	}
	hungry := s.needReadable || s.length == 0 || s.length-n < s.highWaterMark
	if hungry && s.constructed && !s.reading && !s.ended && !s.destroyed && !s.failed() {
		s.reading, s.sync, s.needReadable = true, true, s.needReadable || s.length == 0
		if thrown := r.Try(func() { r.Invoke(s.stream.Value, keyReadHook, jsrt.Int(s.highWaterMark)) }); !thrown.IsHole() {
			fail(s.stream, thrown, false)
		}
		if s.sync = false; !s.reading {
			n = s.available(wanted)
		}
	}
	chunk := jsrt.Null
	if n = min(n, s.length); n > 0 {
		chunk, s.awaitDrain = s.take(n), nil
	}
	s.needReadable = s.needReadable || n == 0 && s.length <= s.highWaterMark || s.length == 0 && !s.ended
	if s.length == 0 && s.ended && n != wanted {
		s.scheduleEnd()
	}
	if n > 0 && !s.errorEmitted && !s.closeEmitted {
		s.emitData(chunk)
	}
	return chunk
}

func (s *readable) shift() (chunk jsrt.Value) {
	chunk, s.chunks[0], s.chunks = s.chunks[0], jsrt.Undefined, s.chunks[1:]
	return chunk
}

// take removes n units from the front of the buffer.
func (s *readable) take(n int) jsrt.Value {
	s.length -= n
	if s.size(s.chunks[0]) == n {
		return s.shift()
	}
	r := s.env.Realm
	var text jsrt.StringBuilder
	var joined []byte
	for n > 0 {
		first := s.chunks[0]
		size := s.size(first)
		used := min(n, size)
		data, isBytes := binary.BytesOf(first)
		if isBytes {
			joined = append(joined, data[:used]...)
		} else {
			text.WriteSlice(first.AsString(), 0, used)
		}
		switch n -= used; {
		case used == size:
			s.shift()
		case isBytes:
			s.chunks[0] = dynamic.Of(r, first).Call("subarray", jsrt.Int(used))
		default:
			s.chunks[0] = first.AsString().Slice(used, size).Value()
		}
	}
	if s.decoder != nil {
		return text.Finish(r).Value()
	}
	return buffer.New(r, joined)
}

func (s *readable) scheduleEnd() {
	if !s.endEmitted {
		s.env.NextTick(s.emitEnd)
	}
}

func (s *readable) emitEnd() {
	if s.failed() || s.closeEmitted || s.endEmitted || s.length > 0 {
		return
	}
	s.endEmitted = true
	s.stream.Emit("end")
	if w := writableOf(s.stream); s.stream.Flag("writable") && !s.stream.Allows("allowHalfOpen") {
		s.env.NextTick(func() {
			if s.stream.Flag("writable") {
				s.stream.Call("end")
			}
		})
	} else if s.autoDestroy && (w == nil || w.autoDestroy && (w.finished || w.disabled)) {
		s.stream.Call("destroy")
	}
}

func (s *readable) resume(_, _, _ jsrt.Value) jsrt.Value {
	if s.destroyed {
		return s.stream.Value
	}
	if s.paused = false; s.isFlowing() {
		return s.stream.Value
	}
	if s.flowing = jsrt.Bool(!s.readableListening); !s.resumeScheduled {
		s.resumeScheduled = true
		s.env.NextTick(func() {
			if !s.reading {
				s.prime()
			}
			s.resumeScheduled = false
			s.stream.Emit("resume")
			if s.flow(); s.isFlowing() && !s.reading {
				s.prime()
			}
		})
	}
	return s.stream.Value
}

func (s *readable) pause(_, _, _ jsrt.Value) jsrt.Value {
	if s.destroyed {
		return s.stream.Value
	}
	if s.flowing != jsrt.False {
		s.flowing = jsrt.False
		s.stream.Emit("pause")
	}
	s.paused = true
	return s.stream.Value
}
