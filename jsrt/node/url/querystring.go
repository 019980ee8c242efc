package url

import (
	"math"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// componentSet is what encodeURIComponent escapes.
const componentSet = userinfoSet + "$%&+,"

const defaultMaxKeys = 1000

// LoadQueryString returns the exports of querystring.
func LoadQueryString(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "unescapeBuffer", Length: 2, Code: unescapeBuffer},
		{Name: "unescape", Length: 2, Code: unescape},
		{Name: "escape", Length: 1, Code: escape},
		{Name: "stringify", Length: 4, Code: define.Variadic(stringifyQuery)},
		{Name: "parse", Length: 4, Code: define.Variadic(parseQuery)},
	})
	define.Alias(r, exports, "encode", "stringify")
	define.Alias(r, exports, "decode", "parse")
	return exports.Value()
}

func unescapeBuffer(fn *jsrt.Function, _ int, _, v, decodeSpaces, _ jsrt.Value) jsrt.Value {
	text := fn.Realm().ToString(v).String()
	if decodeSpaces.Truthy() {
		text = strings.ReplaceAll(text, "+", " ")
	}
	return buffer.New(fn.Realm(), percentDecode(text))
}

func unescape(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return buffer.UTF8.Decode(fn.Realm(), percentDecode(fn.Realm().ToString(v).String())).Value()
}

func escape(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	s := fn.Realm().ToString(v)
	text := s.String()
	if text != s.WTF8() {
		panic(jsrt.Throw(errs.New(fn.Realm(), jsrt.URIErrorPrototype, "ERR_INVALID_URI", "URI malformed").Value()))
	}
	return jsrt.Str(percentEncode(text, componentSet))
}

// textOr returns v as a string, or the fallback if v is falsy.
func textOr(r *jsrt.Realm, v jsrt.Value, fallback string) string {
	if !v.Truthy() {
		return fallback
	}
	return r.ToString(v).WTF8()
}

// codec returns the function that an option names, or else an export of querystring, which programs may replace.
func codec(r *jsrt.Realm, options jsrt.Value, option, export string) (f jsrt.Value, isOption bool) {
	if f = define.Option(r, options, option); f.IsCallable() {
		return f, true
	}
	return define.Option(r, node.Of(r).Builtin("querystring"), export), false
}

func stringifyQuery(r *jsrt.Realm, args define.Args) jsrt.Value {
	if !args.At(0).IsObject() || args[0].IsCallable() {
		return jsrt.Empty.Value()
	}
	separator, equals := textOr(r, args.At(1), "&"), textOr(r, args.At(2), "=")
	encoder, _ := codec(r, args.At(3), "encodeURIComponent", "escape")
	encode := func(v jsrt.Value) string {
		if v.IsNullish() || v.IsObject() || v.IsSymbol() || v.IsNumber() && (math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0)) {
			v = jsrt.Empty.Value()
		}
		return r.ToString(r.Call1(encoder, jsrt.Undefined, r.ToString(v).Value())).WTF8()
	}
	var pairs []string
	for _, key := range define.EnumerableKeys(r, args[0].AsObject()) {
		values, name := []jsrt.Value{r.GetV(args[0], key)}, encode(key.Value())
		if r.IsArray(values[0]) {
			values = r.ListFromArrayLike(values[0])
		}
		for _, v := range values {
			pairs = append(pairs, name+equals+encode(v))
		}
	}
	return jsrt.Str(strings.Join(pairs, separator))
}

func parseQuery(r *jsrt.Realm, args define.Args) jsrt.Value {
	result := r.NewObjectWithPrototype(nil)
	if !args.At(0).IsString() {
		return result.Value()
	}
	separator, equals, left := textOr(r, args.At(1), "&"), textOr(r, args.At(2), "="), float64(defaultMaxKeys)
	if limit := define.Option(r, args.At(3), "maxKeys"); limit.IsNumber() {
		left = limit.Float()
	}
	decoder, isOption := codec(r, args.At(3), "decodeURIComponent", "unescape")
	space := " "
	if isOption {
		space = "%20"
	}
	decode := func(text string) jsrt.Value {
		decoded := jsrt.Str(strings.ReplaceAll(text, "+", space))
		if text == "" || !isOption && !strings.Contains(text, "%") {
			return decoded
		}
		if !r.Try(func() { decoded = r.Call1(decoder, jsrt.Undefined, decoded) }).IsHole() {
			return buffer.UTF8.Decode(r, percentDecode(decoded.AsString().String())).Value()
		}
		return decoded
	}
	for pair := range strings.SplitSeq(args[0].AsString().WTF8(), separator) {
		if name, value, _ := strings.Cut(pair, equals); pair != "" {
			addValue(r, result, r.ToPropertyKey(decode(name)), decode(value))
		}
		if left--; left == 0 {
			break
		}
	}
	return result.Value()
}

func addValue(r *jsrt.Realm, query *jsrt.Object, key jsrt.Key, v jsrt.Value) {
	switch earlier := query.Get(r, key); {
	case earlier.IsUndefined():
		query.Set(r, key, v)
	case earlier.IsArray():
		earlier.AsArray().Append(r, v)
	default:
		query.Set(r, key, r.ArrayLiteral(earlier, v))
	}
}
