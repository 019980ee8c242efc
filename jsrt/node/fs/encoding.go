package fs

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// What an operation gives when no encoding is named.
const (
	asBuffer = true
	asText   = false
)

func (c *call) encoding(name jsrt.Value) buffer.Encoding {
	if !name.Truthy() {
		return buffer.UTF8
	}
	encoding, ok := buffer.LookupEncoding(jsrt.Describe(name))
	if !ok {
		panic(errs.InvalidArgValue(c.r, "encoding", "is invalid encoding", name))
	}
	return encoding
}

// decoder returns a function that takes over some bytes, and gives them in the encoding that an argument names.
func (c *call) decoder(i int, raw bool) func([]byte) jsrt.Value {
	name, encoding := c.encodingName(i), buffer.UTF8
	if name.Truthy() {
		if raw = jsrt.Describe(name) == "buffer"; !raw {
			encoding = c.encoding(name)
		}
	}
	return func(data []byte) jsrt.Value {
		if raw {
			return buffer.New(c.r, data)
		}
		return encoding.Decode(c.r, data).Value()
	}
}

// viewBytes returns the bytes of a typed array or a DataView.
func viewBytes(v jsrt.Value) (data []byte, isView bool) {
	if !binary.IsView(v) {
		return nil, false
	}
	return binary.BytesOf(v)
}

// data returns the bytes of an argument that is a string or a view.
func (c *call) data(v jsrt.Value, name string, encoding jsrt.Value) []byte {
	if v.IsString() {
		return c.encoding(encoding).Encode(v.AsString())
	}
	data, isView := viewBytes(v)
	if !isView {
		panic(errs.InvalidArgType(c.r, name, "of type string or an instance of Buffer, TypedArray, or DataView", v))
	}
	return data
}

// content is data for writeFile, whose promise form also takes an iterable of pieces.
func (c *call) content(v, encoding jsrt.Value) (data []byte) {
	r := c.r
	switch {
	case c.form != withPromise || !v.IsObject() || binary.IsView(v):
	case r.GetV(v, jsrt.SymbolAsyncIterator.Key()).IsCallable():
		panic(errs.Unsupported(r, "Writing a stream or an async iterable to a file"))
	case r.GetV(v, jsrt.SymbolIterator.Key()).IsCallable():
		for piece := range r.Each(v) {
			data = append(data, c.data(piece, "data", encoding)...)
		}
		return data
	}
	return c.data(v, "data", encoding)
}
