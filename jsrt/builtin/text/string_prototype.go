package text

import (
	"math"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

var stringMethods = []jsrt.Method{
	{Name: "at", Length: 1, Code: stringAt},
	{Name: "charAt", Length: 1, Code: stringCharAt},
	{Name: "charCodeAt", Length: 1, Code: stringCharCodeAt},
	{Name: "codePointAt", Length: 1, Code: stringCodePointAt},
	{Name: "concat", Length: 1, Code: stringConcat},
	{Name: "endsWith", Length: 1, Code: stringEndsWith},
	{Name: "includes", Length: 1, Code: stringIncludes},
	{Name: "indexOf", Length: 1, Code: stringIndexOf},
	{Name: "isWellFormed", Code: stringIsWellFormed},
	{Name: "lastIndexOf", Length: 1, Code: stringLastIndexOf},
	{Name: "localeCompare", Length: 1, Code: stringLocaleCompare},
	{Name: "match", Length: 1, Code: stringMatch},
	{Name: "matchAll", Length: 1, Code: stringMatchAll},
	{Name: "normalize", Code: stringNormalize},
	{Name: "padEnd", Length: 1, Code: stringPadEnd},
	{Name: "padStart", Length: 1, Code: stringPadStart},
	{Name: "repeat", Length: 1, Code: stringRepeat},
	{Name: "replace", Length: 2, Code: stringReplace},
	{Name: "replaceAll", Length: 2, Code: stringReplaceAll},
	{Name: "search", Length: 1, Code: stringSearch},
	{Name: "slice", Length: 2, Code: stringSlice},
	{Name: "split", Length: 2, Code: stringSplit},
	{Name: "startsWith", Length: 1, Code: stringStartsWith},
	{Name: "substr", Length: 2, Code: stringSubstr},
	{Name: "substring", Length: 2, Code: stringSubstring},
	{Name: "toLocaleLowerCase", Code: stringToLocaleLowerCase},
	{Name: "toLocaleUpperCase", Code: stringToLocaleUpperCase},
	{Name: "toLowerCase", Code: stringToLowerCase},
	{Name: "toString", Code: stringValueOf},
	{Name: "toUpperCase", Code: stringToUpperCase},
	{Name: "toWellFormed", Code: stringToWellFormed},
	{Name: "trim", Code: stringTrim},
	{Name: "trimEnd", Code: stringTrimEnd},
	{Name: "trimStart", Code: stringTrimStart},
	{Name: "valueOf", Code: stringValueOf},
	{Symbol: jsrt.SymbolIterator, Code: stringIterate},
}

func createStringPrototype(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
	return r.NewWrapper(jsrt.Empty.Value(), proto)
}

func populateStringPrototype(r *jsrt.Realm, proto *jsrt.Object) {
	proto.Define(r, jsrt.NewKey("trimLeft"), proto.Get(r, jsrt.NewKey("trimStart")), jsrt.NonEnumerable)
	proto.Define(r, jsrt.NewKey("trimRight"), proto.Get(r, jsrt.NewKey("trimEnd")), jsrt.NonEnumerable)
	defineHTMLMethods(r, proto)
}

// methodName returns the full name of a method of strings, for an error message.
func methodName(fn *jsrt.Function) string {
	if symbol := fn.Method().Symbol; symbol != nil {
		return "String.prototype[" + symbol.Description().String() + "]"
	}
	return "String.prototype." + fn.Method().Name
}

func requireCoercible(fn *jsrt.Function, v jsrt.Value) {
	if v.IsNullish() {
		panic(fn.Realm().TypeError("%s called on null or undefined", methodName(fn)))
	}
}

// thisString converts the receiver of a method.
func thisString(fn *jsrt.Function, this jsrt.Value) *jsrt.String {
	if this.IsString() {
		return this.AsString()
	}
	return convertThis(fn, this)
}

func convertThis(fn *jsrt.Function, this jsrt.Value) *jsrt.String {
	requireCoercible(fn, this)
	return fn.Realm().ToString(this)
}

// positionIn converts an argument to a position from 0 to the length of s.
func positionIn(r *jsrt.Realm, s *jsrt.String, v jsrt.Value, fallback int) int {
	if v.IsUndefined() {
		return fallback
	}
	return r.ToClampedInt(v, 0, s.Len())
}

// searchString converts the argument of a method that refuses regular expressions.
func searchString(fn *jsrt.Function, v jsrt.Value) *jsrt.String {
	if v.IsString() {
		return v.AsString()
	}
	if isRegExp(fn.Realm(), v) {
		panic(fn.Realm().TypeError("First argument to %s must not be a regular expression", methodName(fn)))
	}
	return fn.Realm().ToString(v)
}

func stringAt(fn *jsrt.Function, _ int, this, index, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	i := fn.Realm().ToClampedInt(index, -s.Len()-1, s.Len())
	if i < 0 {
		i += s.Len()
	}
	if i < 0 || i == s.Len() {
		return jsrt.Undefined
	}
	return s.CharAt(i).Value()
}

func stringCharAt(fn *jsrt.Function, _ int, this, position, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return s.CharAt(fn.Realm().ToClampedInt(position, -1, s.Len())).Value()
}

func stringCharCodeAt(fn *jsrt.Function, _ int, this, position, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	if i := position.AsIndex(); s.HasByte(i) {
		return jsrt.Int(s.Byte(i))
	}
	return jsrt.Number(s.CharCodeAt(fn.Realm().ToClampedInt(position, -1, s.Len())))
}

func stringCodePointAt(fn *jsrt.Function, _ int, this, position, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	i := fn.Realm().ToClampedInt(position, -1, s.Len())
	if i < 0 || i == s.Len() {
		return jsrt.Undefined
	}
	c, _ := codePointAt(s, i)
	return jsrt.Int(int(c))
}

func stringConcat(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := r.Arguments(make([]jsrt.Value, 0, 8), argc, a, b, c)
	s := thisString(fn, this)
	for _, v := range args {
		s = r.Concat(s, r.ToString(v))
	}
	return s.Value()
}

func stringEndsWith(fn *jsrt.Function, _ int, this, search, end, _ jsrt.Value) jsrt.Value {
	s, needle := thisString(fn, this), searchString(fn, search)
	return jsrt.Bool(occursAt(s, needle, positionIn(fn.Realm(), s, end, s.Len())-needle.Len()))
}

func stringIncludes(fn *jsrt.Function, _ int, this, search, position, _ jsrt.Value) jsrt.Value {
	s, needle := thisString(fn, this), searchString(fn, search)
	return jsrt.Bool(indexOf(s, needle, positionIn(fn.Realm(), s, position, 0)) >= 0)
}

func stringIndexOf(fn *jsrt.Function, _ int, this, search, position, _ jsrt.Value) jsrt.Value {
	s, needle := thisString(fn, this), fn.Realm().ToString(search)
	return jsrt.Int(indexOf(s, needle, positionIn(fn.Realm(), s, position, 0)))
}

func stringIsWellFormed(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return jsrt.Bool(s.IsLatin1() || loneSurrogate(s.UTF16()) < 0)
}

// loneSurrogate returns the position of the first surrogate without its partner, or -1.
func loneSurrogate(units []uint16) int {
	for i := 0; i < len(units); {
		c, size := ucd.DecodeUTF16(units[i:])
		if utf16.IsSurrogate(c) {
			return i
		}
		i += size
	}
	return -1
}

func stringLastIndexOf(fn *jsrt.Function, _ int, this, search, position, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, needle := thisString(fn, this), r.ToString(search)
	from := s.Len()
	if f := r.ToNumber(position); !math.IsNaN(f) {
		from = r.ToClampedInt(jsrt.Number(f), 0, s.Len())
	}
	return jsrt.Int(lastIndexOf(s, needle, from))
}

func stringPadEnd(fn *jsrt.Function, _ int, this, length, filler, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return fn.Realm().Concat(s, padding(fn.Realm(), s, length, filler)).Value()
}

func stringPadStart(fn *jsrt.Function, _ int, this, length, filler, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return fn.Realm().Concat(padding(fn.Realm(), s, length, filler), s).Value()
}

func padding(r *jsrt.Realm, s *jsrt.String, length, filler jsrt.Value) *jsrt.String {
	if missing := r.ToClampedInt(length, 0, math.MaxInt32) - s.Len(); missing > 0 {
		if fill := stringOr(r, filler, jsrt.Character(' ')); fill.Len() > 0 {
			return repeatTo(r, fill, missing)
		}
	}
	return jsrt.Empty
}

func stringRepeat(fn *jsrt.Function, _ int, this, count, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, n := thisString(fn, this), r.ToIntegerOrInfinity(count)
	if n < 0 || math.IsInf(n, 1) {
		panic(r.RangeError("Invalid count value: %s", jsrt.Describe(count)))
	}
	return repeatTo(r, s, int(min(n*float64(s.Len()), math.MaxInt32))).Value()
}

func stringSlice(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), thisString(fn, this)
	from, to := r.ToRelativeIndex(start, s.Len(), 0), r.ToRelativeIndex(end, s.Len(), s.Len())
	return s.Slice(from, max(from, to)).Value()
}

func stringStartsWith(fn *jsrt.Function, _ int, this, search, position, _ jsrt.Value) jsrt.Value {
	s, needle := thisString(fn, this), searchString(fn, search)
	return jsrt.Bool(occursAt(s, needle, positionIn(fn.Realm(), s, position, 0)))
}

func stringSubstr(fn *jsrt.Function, _ int, this, start, length, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), thisString(fn, this)
	from := r.ToRelativeIndex(start, s.Len(), 0)
	return s.Slice(from, min(from+positionIn(r, s, length, s.Len()), s.Len())).Value()
}

func stringSubstring(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), thisString(fn, this)
	from, to := positionIn(r, s, start, 0), positionIn(r, s, end, s.Len())
	return s.Slice(min(from, to), max(from, to)).Value()
}

func stringToWellFormed(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	if s.IsLatin1() {
		return s.Value()
	}
	units := slices.Clone(s.UTF16())
	for rest := units; ; {
		i := loneSurrogate(rest)
		if i < 0 {
			return jsrt.FromUTF16(units).Value()
		}
		rest[i], rest = utf8.RuneError, rest[i+1:]
	}
}

func stringTrim(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	start := trimmedStart(s)
	return s.Slice(start, trimmedEnd(s, start)).Value()
}

func stringTrimEnd(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return s.Slice(0, trimmedEnd(s, 0)).Value()
}

func stringTrimStart(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	s := thisString(fn, this)
	return s.Slice(trimmedStart(s), s.Len()).Value()
}

func trimmedStart(s *jsrt.String) (start int) {
	for start < s.Len() && ucd.IsSpace(rune(s.At(start))) {
		start++
	}
	return start
}

func trimmedEnd(s *jsrt.String, start int) int {
	end := s.Len()
	for end > start && ucd.IsSpace(rune(s.At(end-1))) {
		end--
	}
	return end
}

func stringValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if s := this.Unwrap(); s.IsString() {
		return s
	}
	panic(fn.Realm().TypeError("%s requires that 'this' be a String", methodName(fn)))
}
