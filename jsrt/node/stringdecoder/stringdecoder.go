// Package stringdecoder implements string_decoder.
package stringdecoder

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// The state is hidden on an ordinary object, since packages call StringDecoder on objects of their own.
type state struct {
	jsrt.Object
	buffer.Decoder
}

var (
	stateClass  = jsrt.Class[state]{ClassInfo: jsrt.ClassInfo{Name: "StringDecoder"}}
	symbolState = jsrt.StaticPrivateSymbol("decoder")
)

// Load returns the exports of string_decoder.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	constructor, prototype := define.Class(r, "StringDecoder", 1, initDecoder, define.Ordinary(initDecoder), nil)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{{Name: "write", Length: 1, Code: write}, {Name: "end", Length: 1, Code: end}})
	exports := r.NewObject()
	define.Value(r, exports, "StringDecoder", constructor.Value())
	return exports.Value()
}

func initDecoder(fn *jsrt.Function, _ int, this, encoding, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := stateClass.New(r, nil)
	s.Encoding = buffer.ToEncoding(r, encoding)
	r.ToObject(this).SetHidden(r, symbolState, s.Value())
	r.SetV(this, jsrt.NewKey("encoding"), jsrt.Str(s.Encoding.String()), true)
	return jsrt.Undefined
}

func decoderOf(r *jsrt.Realm, this jsrt.Value) *buffer.Decoder {
	s := stateClass.Of(r.ToObject(this).Hidden(symbolState).OrUndefined())
	if s == nil {
		panic(errs.TypeError(r, "ERR_INVALID_THIS", `Value of "this" must be of type StringDecoder`))
	}
	return &s.Decoder
}

func write(fn *jsrt.Function, _ int, this, chunk, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if chunk.IsString() {
		return chunk
	}
	if !binary.IsView(chunk) {
		panic(errs.InvalidArgType(r, "buf", "an instance of Buffer, TypedArray, or DataView", chunk))
	}
	data, _ := binary.BytesOf(chunk)
	return decoderOf(r, this).Write(r, data).Value()
}

func end(fn *jsrt.Function, argc int, this, chunk, b, c jsrt.Value) jsrt.Value {
	r, text := fn.Realm(), jsrt.Empty
	if !chunk.IsUndefined() {
		text = write(fn, argc, this, chunk, b, c).AsString()
	}
	return r.Concat(text, decoderOf(r, this).End(r)).Value()
}
