package binary

import (
	"encoding/base64"
	"encoding/hex"
	"math"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has the methods of Uint8Array that convert to and from base64 and hexadecimal (ECMA-262, 23.3).

var decodingMethods = []jsrt.Method{
	{Name: "fromBase64", Length: 1, Code: fromBase64},
	{Name: "fromHex", Length: 1, Code: fromHex},
}

var codecMethods = []jsrt.Method{
	{Name: "setFromBase64", Length: 1, Code: setFromBase64},
	{Name: "setFromHex", Length: 1, Code: setFromHex},
	{Name: "toBase64", Code: toBase64},
	{Name: "toHex", Code: toHex},
}

var (
	keyAlphabet          = jsrt.StaticKey("alphabet")
	keyLastChunkHandling = jsrt.StaticKey("lastChunkHandling")
	keyOmitPadding       = jsrt.StaticKey("omitPadding")
	keyRead              = jsrt.StaticKey("read")
	keyWritten           = jsrt.StaticKey("written")
)

// A decoding is the bytes that the start of a text stands for.
type decoding struct {
	bytes   []byte
	read    int    // characters
	problem string // the message of the SyntaxError that stopped it, if any
}

func (d decoding) check(r *jsrt.Realm) {
	if d.problem != "" {
		panic(r.SyntaxError("%s", d.problem))
	}
}

func (d decoding) newArray(r *jsrt.Realm) jsrt.Value {
	d.check(r)
	return NewUint8Array(r, d.bytes).Value()
}

// storeIn writes the bytes, even those before an error, and returns the result of setFromBase64 or setFromHex.
func (d decoding) storeIn(r *jsrt.Realm, target []byte) jsrt.Value {
	copy(target, d.bytes)
	d.check(r)
	return r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keyRead, keyWritten).NewWith(jsrt.Int(d.read), jsrt.Int(len(d.bytes))).Value()
}

func thisUint8Array(fn *jsrt.Function, this jsrt.Value) *jsrt.TypedArray {
	if this.Kind() != jsrt.KindUint8Array {
		panic(incompatibleReceiver(fn.Realm(), this, "Uint8Array.prototype."+fn.Method().Name))
	}
	return this.AsTypedArray()
}

func bytesInBounds(fn *jsrt.Function, t *jsrt.TypedArray) []byte {
	lengthInBounds(fn, t)
	return t.Bytes()
}

// encodedText returns the units of a string argument as bytes. A wide unit becomes one that no encoding has.
func encodedText(r *jsrt.Realm, v jsrt.Value) []byte {
	if !v.IsString() {
		panic(r.TypeError("input argument must be a string"))
	}
	if v.AsString().IsLatin1() {
		return v.AsString().Latin1()
	}
	text := make([]byte, v.StringLength())
	for i, unit := range v.AsString().UTF16() {
		text[i] = byte(min(unit, math.MaxUint8))
	}
	return text
}

func option(r *jsrt.Realm, options jsrt.Value, key jsrt.Key) jsrt.Value {
	if options.IsUndefined() {
		return jsrt.Undefined
	}
	if !options.IsObject() {
		panic(r.TypeError("invalid_argument"))
	}
	return r.GetV(options, key)
}

// choice returns the position of an option's value among its choices, of which the first is the default.
func choice(r *jsrt.Realm, options jsrt.Value, key jsrt.Key, choices ...string) int {
	v := option(r, options, key)
	if v.IsUndefined() {
		return 0
	}
	if v.IsString() {
		if i := slices.Index(choices, v.AsString().String()); i >= 0 {
			return i
		}
	}
	panic(r.TypeError("invalid option %s", jsrt.Describe(v)))
}

func alphabetOption(r *jsrt.Realm, options jsrt.Value) alphabet {
	return alphabet(choice(r, options, keyAlphabet, "base64", "base64url"))
}

func decoderOptions(r *jsrt.Realm, options jsrt.Value) base64Decoder {
	return base64Decoder{
		alphabet:  alphabetOption(r, options),
		lastChunk: lastChunk(choice(r, options, keyLastChunkHandling, "loose", "strict", "stop-before-partial")),
	}
}

func fromBase64(fn *jsrt.Function, _ int, _, input, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	text := encodedText(r, input)
	return decoderOptions(r, options).decode(text, math.MaxInt).newArray(r)
}

func fromHex(fn *jsrt.Function, _ int, _, input, _, _ jsrt.Value) jsrt.Value {
	return decodeHex(encodedText(fn.Realm(), input), math.MaxInt).newArray(fn.Realm())
}

func setFromBase64(fn *jsrt.Function, _ int, this, input, options, _ jsrt.Value) jsrt.Value {
	r, t := fn.Realm(), thisUint8Array(fn, this)
	text := encodedText(r, input)
	decoder := decoderOptions(r, options)
	target := bytesInBounds(fn, t)
	return decoder.decode(text, len(target)).storeIn(r, target)
}

func setFromHex(fn *jsrt.Function, _ int, this, input, _, _ jsrt.Value) jsrt.Value {
	r, t := fn.Realm(), thisUint8Array(fn, this)
	text := encodedText(r, input)
	target := bytesInBounds(fn, t)
	return decodeHex(text, len(target)).storeIn(r, target)
}

func toBase64(fn *jsrt.Function, _ int, this, options, _, _ jsrt.Value) jsrt.Value {
	r, t := fn.Realm(), thisUint8Array(fn, this)
	encoding := alphabetOption(r, options).encoding()
	if !option(r, options, keyOmitPadding).Truthy() {
		encoding = encoding.WithPadding(base64.StdPadding)
	}
	bytes := bytesInBounds(fn, t)
	r.CheckStringLength(encoding.EncodedLen(len(bytes)))
	return jsrt.FromLatin1(encoding.AppendEncode(nil, bytes)).Value()
}

func toHex(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	bytes := bytesInBounds(fn, thisUint8Array(fn, this))
	fn.Realm().CheckStringLength(hex.EncodedLen(len(bytes)))
	return jsrt.FromLatin1(hex.AppendEncode(nil, bytes)).Value()
}

// decodeHex is FromHex, which gives at most limit bytes.
func decodeHex(text []byte, limit int) decoding {
	const invalid = "Input string must contain hex characters in even length"
	if len(text)%2 != 0 {
		return decoding{problem: invalid}
	}
	bytes := alignedBytes(min(len(text)/2, limit))
	n, err := hex.Decode(bytes, text[:2*len(bytes)])
	if err != nil {
		return decoding{bytes: bytes[:n], problem: invalid}
	}
	return decoding{bytes: bytes, read: 2 * n}
}
