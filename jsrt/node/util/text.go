package util

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

func newTextEncoder(r *jsrt.Realm) jsrt.Value {
	constructor, prototype := define.Class(r, "TextEncoder", 0, nil, define.Ordinary(jsrt.ReturnThis), nil)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{{Name: "encode", Code: encode}, {Name: "encodeInto", Length: 2, Code: encodeInto}})
	r.DefineAccessors(prototype, jsrt.Enumerable|jsrt.Configurable, []jsrt.Accessor{
		{Name: "encoding", Get: define.Constant(jsrt.Str("utf-8"))},
	})
	prototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("TextEncoder"), jsrt.Configurable)
	return constructor.Value()
}

func encode(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var data []byte
	if !v.IsUndefined() {
		data = buffer.UTF8.Encode(r.ToString(v))
	}
	return binary.NewUint8Array(r, buffer.Aligned(data)).Value()
}

func encodeInto(fn *jsrt.Function, _ int, _, source, destination, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := errs.String(r, "src", source)
	if destination.Kind() != jsrt.KindUint8Array {
		panic(errs.InvalidArgType(r, "dest", "an instance of Uint8Array", destination))
	}
	room := destination.AsTypedArray().Bytes()
	written := buffer.UTF8.Fit(buffer.UTF8.Encode(s.Slice(0, min(s.Len(), len(room)+1))), len(room))
	result := r.NewObject()
	define.Value(r, result, "read", jsrt.Int(buffer.UTF8.Decode(r, written).Len()))
	define.Value(r, result, "written", jsrt.Int(copy(room, written)))
	return result.Value()
}

type textDecoder struct {
	jsrt.Object
	encoding         buffer.Encoding
	fatal, ignoreBOM bool
	pending          []byte
	started          bool // the stream is past the place of a byte order mark
}

var decoderClass = jsrt.Class[textDecoder]{ClassInfo: jsrt.ClassInfo{Name: "TextDecoder"}}

func newTextDecoder(r *jsrt.Realm) jsrt.Value {
	constructor, prototype := define.Class(r, "TextDecoder", 0, nil, constructDecoder, nil)
	getter := func(name string, get func(*textDecoder) jsrt.Value) jsrt.Accessor {
		return jsrt.Accessor{Name: name, Get: func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
			return get(decoderClass.This(r, this, name))
		}}
	}
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{{Name: "decode", Code: decode}})
	r.DefineAccessors(prototype, jsrt.Enumerable|jsrt.Configurable, []jsrt.Accessor{
		getter("encoding", func(d *textDecoder) jsrt.Value { return jsrt.Str(d.label()) }),
		getter("fatal", func(d *textDecoder) jsrt.Value { return jsrt.Bool(d.fatal) }),
		getter("ignoreBOM", func(d *textDecoder) jsrt.Value { return jsrt.Bool(d.ignoreBOM) }),
	})
	prototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("TextDecoder"), jsrt.Configurable)
	return constructor.Value()
}

func (d *textDecoder) label() string { return "utf-" + d.encoding.String()[len("utf"):] }

func constructDecoder(fn *jsrt.Function, _ int, newTarget, label, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	d := decoderClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype))
	if !label.IsUndefined() {
		switch name := r.ToString(label).String(); strings.ToLower(strings.TrimSpace(name)) {
		case "utf-8", "utf8", "unicode-1-1-utf-8":
		case "utf-16le", "utf-16", "ucs-2":
			d.encoding = buffer.UTF16LE
		default:
			panic(errs.RangeError(r, "ERR_ENCODING_NOT_SUPPORTED", `The "%s" encoding is not supported`, name))
		}
	}
	d.fatal, d.ignoreBOM = define.Option(r, options, "fatal").Truthy(), define.Option(r, options, "ignoreBOM").Truthy()
	return d.Value()
}

func decode(fn *jsrt.Function, _ int, this, input, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	d, streaming := decoderClass.This(r, this, "TextDecoder.prototype.decode"), define.Option(r, options, "stream").Truthy()
	data, ok := binary.BytesOf(input)
	if !ok && !input.IsUndefined() {
		panic(errs.TypeError(r, "ERR_INVALID_ARG_TYPE",
			`The "input" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.`))
	}
	if len(d.pending) > 0 {
		data, d.pending = append(d.pending, data...), nil
	}
	if end := len(data) - d.encoding.Incomplete(data); streaming {
		data, d.pending = data[:end], slices.Clone(data[end:])
	}
	s := d.encoding.Decode(r, data)
	if d.encoding == buffer.UTF16LE { // lone surrogates, and an odd byte, become U+FFFD
		s = jsrt.NewString(s.String() + strings.Repeat("\uFFFD", len(data)%2))
	}
	if d.fatal && !slices.Equal(d.encoding.Encode(s), data) {
		panic(errs.TypeError(r, "ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding %s", d.label()))
	}
	if !d.started && !d.ignoreBOM && s.Len() > 0 && s.At(0) == 0xFEFF {
		s = s.Slice(1, s.Len())
	}
	d.started = streaming && (d.started || len(data) > 0)
	return s.Value()
}
