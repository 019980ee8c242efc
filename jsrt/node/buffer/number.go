package buffer

import (
	"fmt"
	"math"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A format is how the read and write methods of one name store a number.
type format struct {
	name      string
	size      int // zero if an argument gives it
	kind      numberKind
	bigEndian bool
}

type numberKind uint8

const (
	unsigned numberKind = iota
	signed
	floating
)

// maxVariableSize is the most bytes whose integers a number holds exactly.
const maxVariableSize = 6

func defineNumbers(r *jsrt.Realm, prototype *jsrt.Object) {
	for _, f := range [...]format{
		{name: "BigUInt64", size: 8}, {name: "BigInt64", size: 8, kind: signed},
		{name: "UInt"}, {name: "UInt32", size: 4}, {name: "UInt16", size: 2}, {name: "UInt8", size: 1},
		{name: "Int", kind: signed}, {name: "Int32", size: 4, kind: signed}, {name: "Int16", size: 2, kind: signed},
		{name: "Int8", size: 1, kind: signed}, {name: "Float", size: 4, kind: floating}, {name: "Double", size: 8, kind: floating},
	} {
		orders := []string{"LE", "BE"}
		if f.size == 1 {
			orders = []string{""}
		}
		for _, order := range orders {
			f.bigEndian = order == "BE"
			method(r, prototype, "read"+f.name+order, f.read)
			method(r, prototype, "write"+f.name+order, f.write)
			if alias := strings.Replace(f.name, "UInt", "Uint", 1); alias != f.name {
				define.Alias(r, prototype, "read"+alias+order, "read"+f.name+order)
				define.Alias(r, prototype, "write"+alias+order, "write"+f.name+order)
			}
		}
	}
}

// field returns the bytes of the number at an offset, and where they end.
func (f *format) field(r *jsrt.Realm, this, offset, byteLength jsrt.Value) (field []byte, end int) {
	size := f.size
	if size == 0 {
		errs.Number(r, "offset", offset)
		if size = byteLength.AsIndex(); size < 1 || size > maxVariableSize {
			panic(badIndex(r, "byteLength", byteLength, 1, maxVariableSize))
		}
	}
	data, start := memory(r, this), offset.AsIndex()
	if offset.IsUndefined() {
		offset, start = jsrt.Int(0), 0
	}
	if start < 0 || start > len(data)-size {
		panic(badIndex(r, "offset", offset, 0, len(data)-size))
	}
	return data[start : start+size], start + size
}

func badIndex(r *jsrt.Realm, name string, v jsrt.Value, low, high int) *jsrt.Exception {
	switch n := errs.Number(r, name, v); {
	case n != math.Floor(n):
		return errs.OutOfRange(r, name, "an integer", v)
	case high < 0:
		return errs.RangeError(r, "ERR_BUFFER_OUT_OF_BOUNDS", "Attempt to access memory outside buffer bounds")
	}
	return errs.OutOfRange(r, name, fmt.Sprintf(">= %d and <= %d", low, high), v)
}

// shift returns the position of the bits that byte i of a field holds.
func (f *format) shift(field []byte, i int) int {
	if f.bigEndian {
		return 8 * (len(field) - 1 - i)
	}
	return 8 * i
}

func (f format) read(fn *jsrt.Function, _ int, this, offset, byteLength, _ jsrt.Value) jsrt.Value {
	field, _ := f.field(fn.Realm(), this, offset, byteLength)
	var bits uint64
	for i, c := range field {
		bits |= uint64(c) << f.shift(field, i)
	}
	switch spare := 64 - 8*len(field); {
	case f.kind == floating && f.size == 4:
		return jsrt.Number(float64(math.Float32frombits(uint32(bits))))
	case f.kind == floating:
		return jsrt.Number(math.Float64frombits(bits))
	case f.size == 8 && f.kind == signed:
		return jsrt.BigIntFromInt(int64(bits))
	case f.size == 8:
		return jsrt.BigIntFromUint(bits)
	case f.kind == signed:
		return jsrt.Number(float64(int64(bits) << spare >> spare))
	}
	return jsrt.Number(float64(bits))
}

func (f format) write(fn *jsrt.Function, _ int, this, v, offset, byteLength jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var bits uint64
	switch {
	case f.kind == floating && f.size == 4:
		bits = uint64(math.Float32bits(float32(r.ToNumber(v))))
	case f.kind == floating:
		bits = math.Float64bits(r.ToNumber(v))
	case f.size == 8:
		bits = f.bigIntBits(r, v)
	case f.size == 0:
		field, _ := f.field(r, this, offset, byteLength)
		bits = f.integerBits(r, r.ToNumber(v), 8*len(field))
	default:
		bits = f.integerBits(r, r.ToNumber(v), 8*f.size)
	}
	field, end := f.field(r, this, offset, byteLength)
	for i := range field {
		field[i] = byte(bits >> f.shift(field, i))
	}
	return jsrt.Int(end)
}

func (f *format) integerBits(r *jsrt.Realm, n float64, width int) uint64 {
	low, high := int64(0), int64(1)<<width-1
	if f.kind == signed {
		width--
		low, high = -1<<width, 1<<width-1
	}
	switch {
	case math.IsNaN(n):
		return 0
	case n >= float64(low) && n <= float64(high):
		return uint64(int64(n))
	case width <= 32:
		panic(errs.OutOfRange(r, "value", fmt.Sprintf(">= %d and <= %d", low, high), jsrt.Number(n)))
	case f.kind == signed:
		panic(errs.OutOfRange(r, "value", fmt.Sprintf(">= -(2 ** %d) and < 2 ** %[1]d", width), jsrt.Number(n)))
	}
	panic(errs.OutOfRange(r, "value", fmt.Sprintf(">= 0 and < 2 ** %d", width), jsrt.Number(n)))
}

func (f *format) bigIntBits(r *jsrt.Realm, v jsrt.Value) uint64 {
	switch {
	case !v.IsBigInt():
		panic(r.TypeError("Cannot mix BigInt and other types, use explicit conversions"))
	case f.kind == signed && !v.AsBigInt().IsInt64():
		panic(errs.OutOfRange(r, "value", ">= -(2n ** 63n) and < 2n ** 63n", v))
	case f.kind == unsigned && !v.AsBigInt().IsUint64():
		panic(errs.OutOfRange(r, "value", ">= 0n and < 2n ** 64n", v))
	}
	return r.ToBigUint64(v)
}
