package buffer

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// Converting an argument can run JavaScript that shrinks a buffer, so these methods convert first and take the memory last.

func methods() []jsrt.Method {
	return []jsrt.Method{
		{Name: "copy", Length: 4, Code: copyTo},
		{Name: "toString", Length: 3, Code: toString},
		{Name: "equals", Length: 1, Code: equals},
		{Name: "inspect", Length: 2, Code: inspectBuffer},
		{Name: "compare", Length: 5, Code: compare},
		{Name: "indexOf", Length: 3, Code: indexOf},
		{Name: "lastIndexOf", Length: 3, Code: lastIndexOf},
		{Name: "includes", Length: 3, Code: includes},
		{Name: "fill", Length: 4, Code: fill},
		{Name: "write", Length: 4, Code: write},
		{Name: "toJSON", Code: toJSON},
		{Name: "subarray", Length: 2, Code: subarray},
		{Name: "slice", Length: 2, Code: subarray},
		{Name: "swap16", Code: swap16},
		{Name: "swap32", Code: swap32},
		{Name: "swap64", Code: swap64},
	}
}

func memory(r *jsrt.Realm, this jsrt.Value) []byte { return octets(r, "this", this) }

// window returns the part of data between two offsets, either of which may lie outside it.
func window(data []byte, start, end int) []byte {
	end = min(max(end, 0), len(data))
	return data[min(max(start, 0), end):end]
}

// checkedWindow is window for two optional arguments, of which the second must lie within data.
func checkedWindow(r *jsrt.Realm, data []byte, startName string, start jsrt.Value, endName string, end jsrt.Value) []byte {
	return window(data, optionalOffset(r, startName, start, 0, errs.MaxSafeInteger), optionalOffset(r, endName, end, len(data), len(data)))
}

func loosely(r *jsrt.Realm, v jsrt.Value, fallback int) int {
	if v.IsUndefined() {
		return fallback
	}
	return r.ToClampedInt(v, -errs.MaxSafeInteger, errs.MaxSafeInteger)
}

func copyTo(fn *jsrt.Function, argc int, this, target, targetStart, sourceStart jsrt.Value) jsrt.Value {
	r := fn.Realm()
	offsets := [...]jsrt.Value{targetStart, sourceStart, r.Argument(argc, 3)}
	if !binary.IsView(target) {
		panic(errs.InvalidArgType(r, "target", "an instance of Buffer or Uint8Array", target))
	}
	at, start, end := loosely(r, offsets[0], 0), loosely(r, offsets[1], 0), loosely(r, offsets[2], math.MaxInt)
	source := memory(r, this)
	switch {
	case at < 0:
		panic(errs.OutOfRange(r, "targetStart", ">= 0", targetStart))
	case start < 0 || start > len(source):
		panic(errs.OutOfRange(r, "sourceStart", ">= 0 && <= "+jsrt.Describe(jsrt.Int(len(source))), sourceStart))
	case end < 0:
		panic(errs.OutOfRange(r, "sourceEnd", ">= 0", offsets[2]))
	}
	destination, _ := binary.BytesOf(target)
	return jsrt.Int(copy(window(destination, at, math.MaxInt), window(source, start, end)))
}

func toString(fn *jsrt.Function, _ int, this, encoding, start, end jsrt.Value) jsrt.Value {
	return decodeRange(fn.Realm(), this, ToEncoding(fn.Realm(), encoding), start, end)
}

func decodeRange(r *jsrt.Realm, this jsrt.Value, encoding Encoding, start, end jsrt.Value) jsrt.Value {
	low, high := loosely(r, start, 0), loosely(r, end, math.MaxInt)
	return encoding.Decode(r, window(memory(r, this), low, high)).Value()
}

func equals(fn *jsrt.Function, _ int, this, other, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(bytes.Equal(octets(fn.Realm(), "otherBuffer", other), memory(fn.Realm(), this)))
}

// inspectedBytes is buffer.INSPECT_MAX_BYTES.
const inspectedBytes = 50

func inspectBuffer(fn *jsrt.Function, _ int, this, _, given, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	shown := inspect.Hex(memory(r, this), inspectedBytes)
	if keys := inspect.NamedKeys(r, this.AsObject(), false); len(keys) > 0 && given.IsObject() {
		extras, options := r.NewObject(), inspect.Current(r)
		for _, key := range keys {
			extras.Define(r, key, r.GetV(this, key), jsrt.Plain)
		}
		options.Assign(r, given)
		options.BreakLength, options.Compact = inspect.Unlimited, jsrt.True
		shown = strings.TrimPrefix(shown+", "+strings.TrimSuffix(inspect.Value(r, extras.Value(), options).WTF8()[2:], " }"), ", ")
	}
	return jsrt.Str("<" + jsrt.Describe(define.Option(r, r.GetV(this, jsrt.KeyConstructor), "name")) + " " + shown + ">")
}

func compare(fn *jsrt.Function, argc int, this, target, targetStart, targetEnd jsrt.Value) jsrt.Value {
	r := fn.Realm()
	other := checkedWindow(r, octets(r, "target", target), "targetStart", targetStart, "targetEnd", targetEnd)
	own := checkedWindow(r, memory(r, this), "sourceStart", r.Argument(argc, 3), "sourceEnd", r.Argument(argc, 4))
	return jsrt.Int(bytes.Compare(own, other))
}

func indexOf(fn *jsrt.Function, _ int, this, v, offset, encoding jsrt.Value) jsrt.Value {
	return jsrt.Int(search(fn.Realm(), this, v, offset, encoding, false))
}

func lastIndexOf(fn *jsrt.Function, _ int, this, v, offset, encoding jsrt.Value) jsrt.Value {
	return jsrt.Int(search(fn.Realm(), this, v, offset, encoding, true))
}

func includes(fn *jsrt.Function, _ int, this, v, offset, encoding jsrt.Value) jsrt.Value {
	return jsrt.Bool(search(fn.Realm(), this, v, offset, encoding, false) >= 0)
}

func search(r *jsrt.Realm, this, v, offset, encoding jsrt.Value, backwards bool) int {
	if offset.IsString() {
		offset, encoding = jsrt.Undefined, offset
	}
	if !v.IsNumber() && !v.IsString() && v.Kind() != jsrt.KindUint8Array {
		panic(errs.InvalidArgType(r, "value", "one of type number or string or an instance of Buffer or Uint8Array", v))
	}
	from := r.ToNumber(offset)
	needle := pattern(r, v, encoding)
	data := memory(r, this)
	start := r.ToClampedInt(jsrt.Number(from), -len(data)-1, len(data))
	switch {
	case math.IsNaN(from) && backwards:
		start = len(data)
	case start < 0:
		start += len(data)
	}
	if backwards {
		return bytes.LastIndex(window(data, 0, start+len(needle)), needle)
	}
	if i := bytes.Index(data[max(start, 0):], needle); i >= 0 {
		return max(start, 0) + i
	}
	return -1
}

// pattern returns the bytes that a value to seek or to fill with stands for.
func pattern(r *jsrt.Realm, v, encoding jsrt.Value) []byte {
	switch {
	case v.IsString():
		return ToEncoding(r, encoding).Encode(v.AsString())
	case binary.IsView(v):
		data, _ := binary.BytesOf(v)
		return data
	}
	return []byte{byte(r.ToInt32(v))}
}

func fill(fn *jsrt.Function, argc int, this, v, start, end jsrt.Value) jsrt.Value {
	r := fn.Realm()
	encoding := r.Argument(argc, 3)
	if start.IsString() {
		start, end, encoding = jsrt.Undefined, jsrt.Undefined, start
	} else if end.IsString() {
		end, encoding = jsrt.Undefined, end
	}
	unit := pattern(r, v, encoding)
	repeat(r, checkedWindow(r, memory(r, this), "offset", start, "end", end), v, unit)
	return this
}

func repeat(r *jsrt.Realm, data []byte, v jsrt.Value, unit []byte) {
	switch {
	case len(unit) > 0:
		for filled := copy(data, unit); filled < len(data); filled *= 2 {
			copy(data[filled:], data[:filled])
		}
	case v.Truthy() && len(data) > 0:
		panic(errs.InvalidArgValue(r, "value", "is invalid", v))
	default:
		clear(data)
	}
}

func write(fn *jsrt.Function, argc int, this, s, offset, length jsrt.Value) jsrt.Value {
	r := fn.Realm()
	encoding := r.Argument(argc, 3)
	if offset.IsString() && length.IsUndefined() {
		offset, encoding = jsrt.Undefined, offset
	} else if length.IsString() {
		length, encoding = jsrt.Undefined, length
	}
	return encodeInto(r, this, ToEncoding(r, encoding), s, offset, length)
}

// encodeInto writes as many whole characters as fit, and returns the number of bytes.
func encodeInto(r *jsrt.Realm, this jsrt.Value, encoding Encoding, s, offset, length jsrt.Value) jsrt.Value {
	data := memory(r, this)
	start := optionalOffset(r, "offset", offset, 0, len(data))
	room := window(data, start, start+optionalOffset(r, "length", length, len(data), len(data)))
	if !s.IsString() {
		panic(errs.TypeError(r, "ERR_INVALID_ARG_TYPE", "argument must be a string"))
	}
	return jsrt.Int(copy(room, encoding.Fit(encoding.Encode(s.AsString()), len(room))))
}

// Fit cuts encoded text to at most size bytes, between characters.
func (e Encoding) Fit(encoded []byte, size int) []byte {
	if len(encoded) <= size {
		return encoded
	}
	for e == UTF8 && !utf8.RuneStart(encoded[size]) || e == UTF16LE && size%2 != 0 {
		size--
	}
	return encoded[:size]
}

// defineCodecs adds the pairs of methods such as utf8Slice and utf8Write.
func defineCodecs(r *jsrt.Realm, prototype *jsrt.Object) {
	for encoding := UTF8; encoding <= Hex; encoding++ {
		name := strings.Replace(encoding.String(), "utf16le", "ucs2", 1)
		method(r, prototype, name+"Slice", func(_ *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
			return decodeRange(r, this, encoding, start, end)
		})
		method(r, prototype, name+"Write", func(_ *jsrt.Function, _ int, this, s, offset, length jsrt.Value) jsrt.Value {
			return encodeInto(r, this, encoding, s, offset, length)
		})
	}
}

func method(r *jsrt.Realm, prototype *jsrt.Object, name string, code jsrt.Code) {
	define.Value(r, prototype, name, r.NewFunction(name, 0, code).Value())
}

func toJSON(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	data := memory(r, this)
	numbers := make([]float64, len(data))
	for i, c := range data {
		numbers[i] = float64(c)
	}
	o := r.NewObject()
	define.Value(r, o, "type", jsrt.Str("Buffer"))
	define.Value(r, o, "data", r.AdoptFloats(numbers).Value())
	return o.Value()
}

func subarray(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	size := len(memory(r, this))
	low, high := r.ToRelativeIndex(start, size, 0), r.ToRelativeIndex(end, size, size)
	array := this.AsTypedArray()
	return view(r, array.Buffer, array.Offset+low, len(window(array.Bytes(), low, high)))
}

func swap16(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return swap(fn.Realm(), this, 2)
}

func swap32(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return swap(fn.Realm(), this, 4)
}

func swap64(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return swap(fn.Realm(), this, 8)
}

func swap(r *jsrt.Realm, this jsrt.Value, size int) jsrt.Value {
	data := memory(r, this)
	if len(data)%size != 0 {
		panic(errs.RangeError(r, "ERR_INVALID_BUFFER_SIZE", "Buffer size must be a multiple of %d-bits", 8*size))
	}
	for word := range slices.Chunk(data, size) {
		slices.Reverse(word)
	}
	return this
}
