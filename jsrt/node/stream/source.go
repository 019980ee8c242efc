package stream

import (
	"bytes"
	"errors"
	"io"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

const chunkSize = 64 << 10

// A Source fills a Readable from a reader that may block for ever, such as a pipe or a terminal.
type Source struct {
	env     *node.Env
	stream  dynamic.Object
	reader  io.Reader
	scratch []byte

	reading, suspended, detached, holding bool
}

// Attach gives a Readable the methods _read, ref and unref.
func Attach(stream dynamic.Object, reader io.Reader) *Source {
	s := &Source{env: node.Of(stream.Realm), stream: stream, reader: reader}
	stream.Procedure("_read", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { s.read() })
	stream.Action("ref", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { s.set(&s.detached, false) })
	stream.Action("unref", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { s.set(&s.detached, true) })
	stream.On("close", func(jsrt.Value) { s.Suspend(true) })
	return s
}

// Suspend says whether the program has stopped waiting. A read cannot be cancelled, but it need not keep the program running.
func (s *Source) Suspend(suspended bool) { s.set(&s.suspended, suspended) }

func (s *Source) set(flag *bool, value bool) {
	*flag = value
	holding := s.reading && !s.suspended && !s.detached
	if holding && !s.holding {
		s.env.Ref()
	} else if !holding && s.holding {
		s.env.Unref()
	}
	s.holding = holding
}

func (s *Source) read() {
	if s.reading {
		return
	}
	s.set(&s.reading, true)
	var data []byte
	var err error
	deliver := s.env.Bind(func() { s.deliver(data, err) })
	go func() {
		if s.scratch == nil {
			s.scratch = make([]byte, chunkSize)
		}
		var n int
		n, err = s.reader.Read(s.scratch)
		data = bytes.Clone(s.scratch[:n])
		s.env.Post(deliver)
	}()
}

func (s *Source) deliver(data []byte, err error) {
	r := s.env.Realm
	switch s.set(&s.reading, false); {
	case s.stream.Flag("destroyed"):
	case len(data) > 0 || err == nil:
		s.stream.Call("push", buffer.New(r, data))
	case errors.Is(err, io.EOF):
		s.stream.Call("push", jsrt.Null)
		s.stream.Call("read", jsrt.Int(0)) // so that an empty stream ends even if nobody reads it
	default:
		s.stream.Call("destroy", errs.Terse(r, err, "read").Value())
	}
}
