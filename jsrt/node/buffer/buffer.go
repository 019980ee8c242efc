// Package buffer implements Buffer and Node's encodings.
package buffer

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// class is a realm's Buffer.
type class struct{ constructor, prototype *jsrt.Object }

func classOf(r *jsrt.Realm) *class { return jsrt.Local(r, newClass) }

func newClass(r *jsrt.Realm) *class {
	var c class
	c.constructor, c.prototype = define.Class(r, "Buffer", 3, callBuffer, callBuffer, r.Intrinsic(jsrt.Uint8ArrayPrototype))
	c.constructor.SetPrototypeOf(r, r.Intrinsic(jsrt.Uint8ArrayConstructor))
	define.Value(r, c.constructor, "poolSize", jsrt.Int(64<<10))
	r.DefineMethods(c.constructor, jsrt.Plain, statics())
	r.DefineMethods(c.prototype, jsrt.Plain, methods())
	define.Alias(r, c.prototype, "toLocaleString", "toString")
	c.prototype.Define(r, inspect.CustomKey(r), c.prototype.Get(r, jsrt.NewKey("inspect")), jsrt.Plain)
	defineNumbers(r, c.prototype)
	defineCodecs(r, c.prototype)
	return &c
}

// New returns a Buffer that takes over data.
func New(r *jsrt.Realm, data []byte) jsrt.Value {
	return view(r, binary.NewArrayBuffer(r, Aligned(data)), 0, len(data))
}

// Aligned returns data, or a copy of it if views of wider elements could not share it.
func Aligned(data []byte) []byte {
	if len(data) == 0 || address(data)%8 == 0 {
		return data
	}
	return append(make([]byte, 0, (len(data)+15)&^15), data...)
}

func view(r *jsrt.Realm, memory *jsrt.ArrayBuffer, offset, length int) jsrt.Value {
	return r.NewTypedArray(jsrt.KindUint8Array, classOf(r).prototype, memory, offset, length).Value()
}

// Is reports whether v is a Buffer.
func Is(r *jsrt.Realm, v jsrt.Value) bool {
	return v.IsObject() && v.AsObject().Inherits(r, classOf(r).prototype)
}

// Load returns the exports of buffer.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "isUtf8", Length: 1, Code: isUtf8},
		{Name: "isAscii", Length: 1, Code: isASCII},
		{Name: "btoa", Length: 1, Code: btoa},
		{Name: "atob", Length: 1, Code: atob},
	})
	define.Value(r, exports, "Buffer", classOf(r).constructor.Value())
	return exports.Value()
}

func statics() []jsrt.Method {
	return []jsrt.Method{
		{Name: "from", Length: 3, Code: from},
		{Name: "copyBytesFrom", Length: 3, Code: copyBytesFrom},
		{Name: "of", Code: of},
		{Name: "alloc", Length: 3, Code: alloc},
		{Name: "allocUnsafe", Length: 1, Code: allocUnsafe},
		{Name: "allocUnsafeSlow", Length: 1, Code: allocUnsafe},
		{Name: "isBuffer", Length: 1, Code: isBuffer},
		{Name: "compare", Length: 2, Code: compareBuffers},
		{Name: "isEncoding", Length: 1, Code: isEncoding},
		{Name: "concat", Length: 2, Code: concat},
		{Name: "byteLength", Length: 2, Code: byteLength},
	}
}

func callBuffer(fn *jsrt.Function, argc int, this, v, b, c jsrt.Value) jsrt.Value {
	if v.IsNumber() {
		return allocUnsafe(fn, argc, this, v, b, c)
	}
	return from(fn, argc, this, v, b, c)
}

func from(fn *jsrt.Function, argc int, this, v, second, third jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.CheckStack()
	if v.IsString() {
		if !second.IsString() {
			second = jsrt.Undefined
		}
		return New(r, ToEncoding(r, second).Encode(v.AsString()))
	}
	if memory := jsrt.ArrayBufferClass.Of(v); memory != nil {
		return fromArrayBuffer(r, memory, second, third)
	}
	if v.IsObject() && !v.IsCallable() {
		if valueOf := r.GetV(v, jsrt.KeyValueOf); valueOf.Truthy() {
			if inner := r.Call0(valueOf, v); inner != v && (inner.IsString() || inner.IsObject()) {
				return from(fn, argc, this, inner, second, third)
			}
		}
		if !r.GetV(v, jsrt.KeyLength).IsUndefined() || binary.IsView(v) {
			return fromList(r, v)
		}
		if data := define.Option(r, v, "data"); data.IsArray() && jsrt.StrictEquals(define.Option(r, v, "type"), jsrt.Str("Buffer")) {
			return fromList(r, data)
		}
		if convert := r.GetV(v, jsrt.SymbolToPrimitive.Key()); convert.IsCallable() {
			if primitive := r.Call1(convert, v, jsrt.Str("string")); primitive.IsString() {
				return from(fn, argc, this, primitive, second, third)
			}
		}
	}
	panic(errs.InvalidArgType(r, "first argument",
		"of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object", v))
}

func outOfBounds(r *jsrt.Realm, name string) *jsrt.Exception {
	return errs.RangeError(r, "ERR_BUFFER_OUT_OF_BOUNDS", `"%s" is outside of buffer bounds`, name)
}

func fromArrayBuffer(r *jsrt.Realm, memory *jsrt.ArrayBuffer, offset, length jsrt.Value) jsrt.Value {
	start, size := r.ToClampedInt(offset, -1, errs.MaxSafeInteger), r.ToLength(length)
	available := len(memory.Bytes()) - start
	switch {
	case start < 0 || available < 0:
		panic(outOfBounds(r, "offset"))
	case length.IsUndefined():
		size = available
	case size > available:
		panic(outOfBounds(r, "length"))
	}
	return view(r, memory, start, size)
}

func fromList(r *jsrt.Realm, list jsrt.Value) jsrt.Value {
	if list.Kind() == jsrt.KindUint8Array {
		return New(r, bytes.Clone(list.AsTypedArray().Bytes()))
	}
	var data []byte
	if length := r.GetV(list, jsrt.KeyLength); length.IsNumber() {
		data = binary.Allocate(r, r.ToLength(length))
	}
	for i := range data {
		data[i] = byte(r.ToInt32(r.GetIndex(list, i)))
	}
	return New(r, data)
}

func copyBytesFrom(fn *jsrt.Function, _ int, _, source, offset, length jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !source.IsTypedArray() {
		panic(errs.InvalidArgType(r, "view", "an instance of TypedArray", source))
	}
	array, size := source.AsTypedArray(), source.Kind().ElementSize()
	start := min(optionalOffset(r, "offset", offset, 0, errs.MaxSafeInteger), array.Len())
	end := min(start+optionalOffset(r, "length", length, array.Len(), errs.MaxSafeInteger), array.Len())
	return New(r, bytes.Clone(array.Bytes()[start*size:end*size]))
}

// optionalOffset returns an integer argument from zero to limit, or fallback if it is undefined.
func optionalOffset(r *jsrt.Realm, name string, v jsrt.Value, fallback, limit int) int {
	if v.IsUndefined() {
		return fallback
	}
	return int(errs.Integer(r, name, v, 0, int64(limit)))
}

func of(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return fromList(fn.Realm(), fn.Realm().RestArguments(argc, a, b, c, 0))
}

func alloc(fn *jsrt.Function, argc int, this, size, filler, encoding jsrt.Value) jsrt.Value {
	buffer := allocUnsafe(fn, argc, this, size, filler, encoding)
	if !filler.IsUndefined() && size.Float() > 0 {
		repeat(fn.Realm(), buffer.AsTypedArray().Bytes(), filler, pattern(fn.Realm(), filler, encoding))
	}
	return buffer
}

func allocUnsafe(fn *jsrt.Function, _ int, _, size, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if n := errs.Number(r, "size", size); !(n >= 0 && n <= errs.MaxSafeInteger) {
		panic(errs.OutOfRange(r, "size", ">= 0 && <= 9007199254740991", size))
	}
	return New(r, binary.Allocate(r, int(size.Float())))
}

func isBuffer(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(Is(fn.Realm(), v))
}

// octets returns the memory of an argument that must be a Uint8Array.
func octets(r *jsrt.Realm, name string, v jsrt.Value) []byte {
	if v.Kind() != jsrt.KindUint8Array {
		panic(errs.InvalidArgType(r, name, "an instance of Buffer or Uint8Array", v))
	}
	return v.AsTypedArray().Bytes()
}

func compareBuffers(fn *jsrt.Function, _ int, _, a, b, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(bytes.Compare(octets(fn.Realm(), "buf1", a), octets(fn.Realm(), "buf2", b)))
}

func isEncoding(_ *jsrt.Function, _ int, _, name, _, _ jsrt.Value) jsrt.Value {
	if !name.IsString() {
		return jsrt.False
	}
	_, ok := LookupEncoding(name.AsString().String())
	return jsrt.Bool(ok)
}

func concat(fn *jsrt.Function, _ int, _, list, length, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !r.IsArray(list) {
		panic(errs.InvalidArgType(r, "list", "an instance of Array", list))
	}
	parts, total := r.ListFromArrayLike(list), 0
	for i, part := range parts {
		if part.Kind() != jsrt.KindUint8Array {
			octets(r, "list["+jsrt.Describe(jsrt.Int(i))+"]", part)
		}
		total += part.AsTypedArray().Len()
	}
	if len(parts) > 0 {
		total = optionalOffset(r, "length", length, total, errs.MaxSafeInteger)
	}
	data, filled := binary.Allocate(r, total), 0
	for _, part := range parts {
		filled += copy(data[filled:], part.AsTypedArray().Bytes())
	}
	return New(r, data)
}

func byteLength(fn *jsrt.Function, _ int, _, v, name, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if data, ok := binary.BytesOf(v); ok {
		return jsrt.Int(len(data))
	}
	if !v.IsString() {
		panic(errs.InvalidArgType(r, "string", "of type string or an instance of Buffer or ArrayBuffer", v))
	}
	s := v.AsString()
	switch encoding, _ := LookupEncoding(r.ToString(name).String()); encoding {
	case UTF8:
		return jsrt.Int(len(s.String()))
	case UTF16LE:
		return jsrt.Int(2 * s.Len())
	case Hex:
		return jsrt.Int(s.Len() / 2)
	case Base64, Base64URL:
		return jsrt.Int(len(strings.TrimSuffix(strings.TrimSuffix(s.String(), "="), "=")) * 3 / 4)
	}
	return jsrt.Int(s.Len())
}

func input(r *jsrt.Realm, v jsrt.Value) []byte {
	data, ok := binary.BytesOf(v)
	if !ok {
		panic(errs.InvalidArgType(r, "input", "an instance of ArrayBuffer, Buffer, or TypedArray", v))
	}
	return data
}

func isUtf8(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(utf8.Valid(input(fn.Realm(), v)))
}

func isASCII(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(jsstr.IsASCII(text(input(fn.Realm(), v))))
}

// invalidCharacter returns a DOMException, or an Error that looks like one in a program that does not link that class.
func invalidCharacter(r *jsrt.Realm, message string) *jsrt.Exception {
	const code = 5
	if env := node.Of(r); env.Links("internal/web") {
		class := define.Option(r, env.Builtin("internal/web"), "DOMException")
		return jsrt.Throw(r.Construct(class, jsrt.Str(message), jsrt.Str("InvalidCharacterError")))
	}
	o := r.NewError(jsrt.ErrorPrototype, message)
	o.Define(r, jsrt.KeyName, jsrt.Str("InvalidCharacterError"), jsrt.NonEnumerable)
	o.Define(r, errs.KeyCode, jsrt.Int(code), jsrt.NonEnumerable)
	return jsrt.Throw(o.Value())
}

func btoa(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := r.ToString(v)
	if !s.IsLatin1() && !jsstr.IsLatin1(s.UTF16()) {
		panic(invalidCharacter(r, "Invalid character"))
	}
	return Base64.Decode(r, lowBytes(s)).Value()
}

func atob(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	digits := slices.DeleteFunc(r.ToString(v).AppendUTF8(nil), func(c byte) bool { return strings.IndexByte(" \t\n\f\r", c) >= 0 })
	if len(digits)%4 == 0 {
		digits = bytes.TrimSuffix(bytes.TrimSuffix(digits, []byte("=")), []byte("="))
	}
	for _, c := range digits {
		if !isBase64Digit(c) {
			panic(invalidCharacter(r, "Invalid character"))
		}
	}
	if len(digits)%4 == 1 {
		panic(invalidCharacter(r, "The string to be decoded is not correctly encoded."))
	}
	return jsrt.FromLatin1(decodeBase64(digits)).Value()
}
