package text

import (
	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

var stringStatics = []jsrt.Method{
	{Name: "fromCharCode", Length: 1, Code: stringFromCharCode},
	{Name: "fromCodePoint", Length: 1, Code: stringFromCodePoint},
	{Name: "raw", Length: 1, Code: stringRaw},
}

var keyRaw = jsrt.StaticKey("raw")

func callString(fn *jsrt.Function, argc int, _, value, _, _ jsrt.Value) jsrt.Value {
	switch {
	case argc == 0:
		return jsrt.Empty.Value()
	case value.IsSymbol():
		return jsrt.Str(value.AsSymbol().String())
	}
	return fn.Realm().ToString(value).Value()
}

func constructString(fn *jsrt.Function, argc int, newTarget, value, _, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), jsrt.Empty
	if argc > 0 {
		s = r.ToString(value)
	}
	return r.NewWrapper(s.Value(), r.PrototypeFromConstructor(newTarget, jsrt.StringPrototype)).Value()
}

func stringFromCharCode(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc == 1 {
		return jsrt.Character(uint16(r.ToInt32(a))).Value()
	}
	var result jsrt.StringBuilder
	result.Grow(argc)
	for _, code := range r.Arguments(make([]jsrt.Value, 0, 8), argc, a, b, c) {
		result.WriteUnit(uint16(r.ToInt32(code)))
	}
	return result.Finish(r).Value()
}

func stringFromCodePoint(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if code := a.AsIndex(); argc == 1 && 0 <= code && code <= 0xffff {
		return jsrt.Character(uint16(code)).Value()
	}
	var result jsrt.StringBuilder
	for _, v := range r.Arguments(make([]jsrt.Value, 0, 8), argc, a, b, c) {
		code := jsrt.Number(r.ToNumber(v)).AsIndex()
		if code < 0 || code > ucd.MaxRune {
			panic(r.RangeError("Invalid code point %s", jsrt.Describe(v)))
		}
		result.WriteCodePoint(rune(code))
	}
	return result.Finish(r).Value()
}

func stringRaw(fn *jsrt.Function, argc int, _, template, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := r.Arguments(make([]jsrt.Value, 0, 8), argc, template, b, c)
	literals := r.ToObject(r.ToObject(template).Get(r, keyRaw))
	result := jsrt.Empty
	for i := range r.LengthOfArrayLike(literals) {
		if 0 < i && i < len(args) {
			result = r.Concat(result, r.ToString(args[i]))
		}
		result = r.Concat(result, r.ToString(r.GetIndex(literals.Value(), i)))
	}
	return result.Value()
}

// stringOr converts an optional argument.
func stringOr(r *jsrt.Realm, v jsrt.Value, fallback *jsrt.String) *jsrt.String {
	if v.IsUndefined() {
		return fallback
	}
	return r.ToString(v)
}

// repeatTo returns the first n units of s repeated without end.
func repeatTo(r *jsrt.Realm, s *jsrt.String, n int) *jsrt.String {
	r.CheckStringLength(n)
	if s.IsLatin1() {
		return jsrt.FromLatin1(cycle(s.Latin1(), n))
	}
	return jsrt.FromUTF16(cycle(s.UTF16(), n))
}

func cycle[U jsstr.Unit](units []U, n int) []U {
	result := make([]U, n)
	for filled := copy(result, units); filled < n; {
		filled += copy(result[filled:], result[:filled])
	}
	return result
}
