package tty

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/term"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

const chunkSize = 64 << 10

// A readStream is process.stdin. It reads one chunk at a time, and only while the program wants one.
type readStream struct {
	jsrt.Object
	env     *node.Env
	decoder *buffer.Decoder // nil unless there is an encoding
	scratch []byte
	// held is what has been read and not consumed.
	held []byte
	// waiting holds the promises of an async iterator.
	waiting []*control.Promise

	flowing, paused, pulled bool // for data events; by request; for readable events
	reading, referenced     bool
	exhausted, ended        bool
}

var readStreamClass = jsrt.Class[readStream]{ClassInfo: jsrt.ClassInfo{Name: "ReadStream"}}

// NewInput returns process.stdin.
func NewInput(env *node.Env) jsrt.Value {
	r := env.Realm
	_, prototype := define.Class(r, "ReadStream", 1, nil, refuse, events.Prototype(r))
	r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{
		{Name: "on", Length: 2, Code: inputOn},
		{Name: "addListener", Length: 2, Code: inputOn},
		{Name: "setEncoding", Length: 1, Code: inputSetEncoding},
		{Name: "resume", Code: inputResume},
		{Name: "pause", Code: inputPause},
		{Name: "read", Length: 1, Code: inputRead},
		{Name: "pipe", Length: 2, Code: inputPipe},
		{Symbol: jsrt.SymbolAsyncIterator, Code: inputIterator},
	})
	absent.Methods(r, prototype, "process.stdin", "destroy", "unshift", "unpipe", "unref", "ref")
	s := readStreamClass.New(r, prototype)
	s.env, s.exhausted = env, env.Powers.Stdin == nil
	events.Init(r, &s.Object)
	define.Value(r, &s.Object, "fd", jsrt.Int(0))
	define.Value(r, &s.Object, "readable", jsrt.True)
	if term.IsTerminal(node.Descriptor(env.Powers.Stdin)) {
		define.Value(r, &s.Object, "isTTY", jsrt.True)
		absent.Methods(r, prototype, "process.stdin", "setRawMode")
	}
	return s.Value()
}

func thisInput(fn *jsrt.Function, this jsrt.Value) *readStream {
	return readStreamClass.This(fn.Realm(), this, "ReadStream.prototype."+fn.DisplayName())
}

func inputOn(fn *jsrt.Function, _ int, this, event, listener, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), thisInput(fn, this)
	r.Call2(events.Prototype(r).Get(r, jsrt.NewKey("on")), this, event, listener)
	switch jsrt.Describe(event) {
	case "data":
		s.flowing = !s.paused
	case "readable":
		s.pulled = true
	default:
		return this
	}
	s.env.NextTick(s.advance)
	return this
}

func inputSetEncoding(fn *jsrt.Function, _ int, this, encoding, _, _ jsrt.Value) jsrt.Value {
	thisInput(fn, this).decoder = &buffer.Decoder{Encoding: buffer.ToEncoding(fn.Realm(), encoding)}
	return this
}

func inputResume(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisInput(fn, this)
	s.flowing, s.paused = true, false
	s.env.NextTick(s.advance)
	return this
}

func inputPause(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisInput(fn, this)
	s.flowing, s.paused = false, true
	s.env.NextTick(s.advance)
	return this
}

func inputRead(fn *jsrt.Function, _ int, this, size, _, _ jsrt.Value) jsrt.Value {
	s := thisInput(fn, this)
	s.pulled = true
	s.env.NextTick(s.advance)
	n := len(s.held)
	if size.IsNumber() && (size.Float() <= float64(n) || !s.exhausted) {
		n = fn.Realm().ToLength(size)
	}
	if n == 0 || n > len(s.held) {
		return jsrt.Null
	}
	return s.take(n)
}

func inputPipe(fn *jsrt.Function, _ int, this, destination, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	events.On(r, this, "data", func(chunk jsrt.Value) {
		if r.Invoke(destination, keyWrite, chunk) == jsrt.False {
			r.Invoke(this, jsrt.NewKey("pause"))
		}
	})
	events.On(r, destination, "drain", func(jsrt.Value) { r.Invoke(this, jsrt.NewKey("resume")) })
	if writeStreamClass.Of(destination) == nil {
		events.On(r, this, "end", func(jsrt.Value) { r.Invoke(destination, jsrt.NewKey("end")) })
	}
	return destination
}

func inputIterator(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), thisInput(fn, this)
	iterator := r.NewObjectWithPrototype(r.Intrinsic(jsrt.AsyncIteratorPrototype))
	next := r.NewFunction("next", 0, func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		promise := control.NewPromise(r)
		s.waiting = append(s.waiting, promise)
		s.env.NextTick(s.advance)
		return promise.Value()
	})
	define.Value(r, iterator, "next", next.Value())
	return iterator.Value()
}

// take consumes n bytes, as a Buffer or a string.
func (s *readStream) take(n int) jsrt.Value {
	r, data := s.env.Realm, s.held[:n:n]
	s.held = s.held[n:]
	if s.decoder == nil {
		return buffer.New(r, data)
	}
	return s.decoder.Write(r, data).Value()
}

func (s *readStream) deliver(chunk jsrt.Value) {
	switch r := s.env.Realm; {
	case !chunk.Truthy(): // only part of a character
	case len(s.waiting) > 0:
		s.waiting[0].Resolve(r, r.IteratorResult(chunk, false))
		s.waiting = s.waiting[1:]
	default:
		events.Emit(r, s.Value(), "data", chunk)
	}
}

// advance hands over what the program is ready for, and then reads more if it wants more.
func (s *readStream) advance() {
	if len(s.held) > 0 && (s.flowing || len(s.waiting) > 0) {
		s.deliver(s.take(len(s.held)))
	}
	wanted := s.flowing || s.pulled || len(s.waiting) > 0
	if wanted && s.exhausted && len(s.held) == 0 {
		s.end()
	}
	if wanted && !s.exhausted && !s.reading {
		s.reading = true
		go s.fetch()
	}
	// A read cannot be cancelled, but one that nobody wants need not keep the program running.
	if referenced := wanted && s.reading; referenced != s.referenced {
		if s.referenced = referenced; referenced {
			s.env.Ref()
		} else {
			s.env.Unref()
		}
	}
}

func (s *readStream) fetch() {
	if s.scratch == nil {
		s.scratch = make([]byte, chunkSize)
	}
	n, err := s.env.Powers.Stdin.Read(s.scratch)
	data := bytes.Clone(s.scratch[:n])
	s.env.Post(func() {
		r := s.env.Realm
		if len(s.held) > 0 {
			data = append(s.held, data...)
		}
		s.held, s.reading, s.exhausted = data, false, err != nil
		s.env.NextTick(s.advance)
		if err != nil && !errors.Is(err, io.EOF) {
			events.Emit(r, s.Value(), "error", errs.System(r, err, "read").Value())
		} else if s.pulled {
			events.Emit(r, s.Value(), "readable")
		}
	})
}

func (s *readStream) end() {
	r := s.env.Realm
	if s.decoder != nil {
		s.deliver(s.decoder.End(r).Value())
	}
	for _, promise := range s.waiting {
		promise.Resolve(r, r.IteratorResult(jsrt.Undefined, true))
	}
	s.waiting = nil
	if !s.ended {
		s.ended = true
		define.Value(r, &s.Object, "readable", jsrt.False)
		events.Emit(r, s.Value(), "end")
		events.Emit(r, s.Value(), "close")
	}
}
