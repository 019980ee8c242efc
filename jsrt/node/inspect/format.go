package inspect

import (
	"strings"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
)

// Format is util.formatWithOptions.
func Format(r *jsrt.Realm, options Options, args []jsrt.Value) *jsrt.String {
	if len(args) == 1 && args[0].IsString() {
		return args[0].AsString()
	}
	var out jsrt.StringBuilder
	separator := ""
	if len(args) > 0 && args[0].IsString() {
		args, separator = substitute(r, &out, options, args[0].AsString(), args[1:]), " "
	}
	for _, v := range args {
		out.WriteLatin1(separator)
		if separator = " "; v.IsString() {
			out.Write(v.AsString())
		} else {
			out.Write(Value(r, v, options))
		}
	}
	return out.Finish(r)
}

// substitute writes a format string, and returns the arguments that it has no place for.
func substitute(r *jsrt.Realm, out *jsrt.StringBuilder, options Options, format *jsrt.String, args []jsrt.Value) []jsrt.Value {
	written := 0
	for i := 0; i < format.Len()-1; i++ {
		if format.At(i) != '%' {
			continue
		}
		i++
		switch verb := rune(format.At(i)); {
		case verb == '%':
			out.WriteSlice(format, written, i)
		case len(args) > 0 && strings.ContainsRune("sjdOoifc", verb):
			out.WriteSlice(format, written, i-1)
			out.Write(convert(r, options, verb, args[0]))
			args = args[1:]
		default:
			continue
		}
		written = i + 1
	}
	out.WriteSlice(format, written, format.Len())
	return args
}

func convert(r *jsrt.Realm, options Options, verb rune, v jsrt.Value) *jsrt.String {
	switch verb {
	case 'c':
		return jsrt.Empty
	case 'j':
		return stringify(r, v)
	case 'o':
		options.ShowHidden, options.ShowProxy, options.Depth = true, true, 4
		return Value(r, v, options)
	case 'O':
		return Value(r, v, options)
	case 's':
		if v.IsString() || v.IsCallable() || v.IsObject() && !hasBuiltinToString(r, v.AsObject()) {
			return r.ToString(v)
		}
		options.Compact, options.Colors, options.Depth = jsrt.Int(3), false, 0
		return Value(r, v, options)
	}
	switch {
	case v.IsSymbol():
		v = jsrt.Number(jsrt.NaN())
	case verb == 'f':
		v = jsrt.Number(jsnum.ParseFloat(r.ToString(v).String()))
	case v.IsBigInt():
	case verb == 'i':
		v = jsrt.Number(jsnum.ParseInt(r.ToString(v).String(), 0))
	default:
		v = jsrt.Number(r.ToNumber(v))
	}
	return jsrt.NewString(options.numeric(v))
}

func stringify(r *jsrt.Realm, v jsrt.Value) (text *jsrt.String) {
	thrown := r.Try(func() { text = r.ToString(json.Stringify(r, v, jsrt.Undefined, jsrt.Undefined)) })
	switch {
	case thrown.IsHole():
		return text
	case strings.HasPrefix(jsrt.Describe(thrown), "TypeError: Converting circular structure"):
		return jsrt.NewString("[Circular]")
	}
	panic(jsrt.Throw(thrown))
}

// hasBuiltinToString reports whether the program has not said how o becomes a string.
func hasBuiltinToString(r *jsrt.Realm, o *jsrt.Object) bool {
	for o != nil && o.Value().AsProxy() != nil {
		o = o.Value().AsProxy().Target
	}
	for holder := o; holder != nil; holder = holder.GetPrototypeOf(r) {
		for _, key := range [...]jsrt.Key{jsrt.KeyToString, jsrt.SymbolToPrimitive.Key()} {
			if holder.HasOwnProperty(r, key) && o.Get(r, key).IsCallable() {
				return isBuiltinPrototype(r, holder)
			}
		}
	}
	return true
}
