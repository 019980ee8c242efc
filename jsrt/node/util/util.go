// Package util implements the modules util and util/types.
package util

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/equal"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

// Load returns the exports of util.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "callbackify", Length: 1, Code: callbackify},
		{Name: "debuglog", Length: 2, Code: debuglog},
		{Name: "deprecate", Length: 3, Code: deprecate},
		{Name: "format", Code: format},
		{Name: "formatWithOptions", Length: 1, Code: formatWithOptions},
		{Name: "inherits", Length: 2, Code: inherits},
		{Name: "isArray", Length: 1, Code: isArray},
		{Name: "isDeepStrictEqual", Length: 2, Code: isDeepStrictEqual},
		{Name: "parseArgs", Code: parseArgs},
		{Name: "promisify", Length: 1, Code: promisify},
		{Name: "stripVTControlCharacters", Length: 1, Code: stripVTControlCharacters},
		{Name: "styleText", Length: 2, Code: styleText},
		{Name: "toUSVString", Length: 1, Code: toUSVString},
	})
	define.Alias(r, exports, "debug", "debuglog")
	define.Value(r, exports, "_extend", r.Intrinsic(jsrt.ObjectConstructor).Get(r, jsrt.NewKey("assign")))
	define.Value(r, exports, "inspect", inspect.Function(r))
	define.Value(r, exports, "TextEncoder", newTextEncoder(r))
	define.Value(r, exports, "TextDecoder", newTextDecoder(r))
	define.Value(r, exports.Get(r, jsrt.NewKey("promisify")).AsObject(), "custom", promisifiedKey(r).Value())
	return exports.Value()
}

func format(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := define.Rest(r, 0, argc, a, b, c)
	return inspect.Format(r, inspect.Current(r), args).Value()
}

func formatWithOptions(fn *jsrt.Function, argc int, _, given, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := define.Rest(r, 1, argc, given, b, c)
	options := inspect.Current(r)
	options.Assign(r, errs.Object(r, "inspectOptions", given).Value())
	return inspect.Format(r, options, args).Value()
}

func inherits(fn *jsrt.Function, _ int, _, child, parent, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Function(r, "ctor", child)
	if !parent.IsObject() {
		errs.Function(r, "superCtor", parent)
	}
	prototype := r.GetV(parent, jsrt.KeyPrototype)
	if !prototype.IsObject() {
		panic(errs.InvalidArgType(r, "superCtor.prototype", "of type object", prototype))
	}
	child.AsObject().DefinePropertyOrThrow(r, jsrt.NewKey("super_"), jsrt.DataDescriptor(parent, jsrt.NonEnumerable))
	r.Invoke(r.Intrinsic(jsrt.ObjectConstructor).Value(), jsrt.NewKey("setPrototypeOf"), r.GetV(child, jsrt.KeyPrototype), prototype)
	return jsrt.Undefined
}

func isArray(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(fn.Realm().IsArray(v))
}

func isDeepStrictEqual(fn *jsrt.Function, _ int, _, a, b, skipPrototype jsrt.Value) jsrt.Value {
	mode := equal.Strict
	if skipPrototype.Truthy() {
		mode = equal.AnyPrototype
	}
	return jsrt.Bool(equal.Deep(fn.Realm(), mode, a, b))
}

func toUSVString(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(fn.Realm().ToString(v).String())
}

func stripVTControlCharacters(fn *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(inspect.StripEscapes(errs.String(fn.Realm(), "str", text).WTF8()))
}

func styleText(fn *jsrt.Function, _ int, _, formats, v, options jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	text, names := errs.String(r, "text", v).WTF8(), []jsrt.Value{formats}
	if formats.IsArray() {
		names = r.ListFromArrayLike(formats)
	}
	for _, name := range slices.Backward(names) {
		on, off, ok := inspect.Color(r, r.ToPropertyKey(name))
		if !ok && jsrt.Describe(name) != "none" {
			panic(errs.InvalidArgValue(r, "format", "must be one of the names in util.inspect.colors", name))
		}
		if resumed := on; ok { // the style goes on after text that has ended a style of its kind
			if off == "\x1b[22m" { // this ends both bold and dim
				resumed = off + on
			}
			body, closed := strings.CutSuffix(text, off)
			if text = on + strings.ReplaceAll(body, off, resumed) + off; closed {
				text += off
			}
		}
	}
	isTerminal := env.Stdout.IsTerminal()
	if stream := define.Option(r, options, "stream"); !stream.IsUndefined() {
		isTerminal = define.Option(r, stream, "isTTY").Truthy()
	}
	if define.Option(r, options, "validateStream") != jsrt.False && !tty.Colors(env, isTerminal) {
		return v
	}
	return jsrt.Str(text)
}

func promisifiedKey(r *jsrt.Realm) jsrt.Key {
	return r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom")).Key()
}

// imitate gives a wrapper the prototype and the properties of the original.
func imitate(r *jsrt.Realm, wrapper *jsrt.Function, original *jsrt.Object) jsrt.Value {
	wrapper.SetPrototypeOf(r, original.GetPrototypeOf(r))
	for _, key := range original.OwnKeys(r) {
		d, _ := original.GetOwnProperty(r, key)
		wrapper.DefineOwnProperty(r, key, d)
	}
	return wrapper.Value()
}

func promisify(fn *jsrt.Function, _ int, _, original, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	wrapper := r.GetV(errs.Function(r, "original", original), promisifiedKey(r))
	if !wrapper.Truthy() {
		wrapper = imitate(r, r.NewFunction("", 0, func(_ *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
			args, promise := define.Rest(r, 0, argc, a, b, c), control.NewPromise(r)
			settle := r.NewFunction("", 1, func(_ *jsrt.Function, _ int, _, failure, result, _ jsrt.Value) jsrt.Value {
				if failure.Truthy() {
					promise.Reject(r, failure)
				} else {
					promise.Resolve(r, result)
				}
				return jsrt.Undefined
			})
			if thrown := r.Try(func() { r.Call(original, this, append(args, settle.Value())...) }); !thrown.IsHole() {
				promise.Reject(r, thrown)
			}
			return promise.Value()
		}), original.AsObject())
	}
	errs.Function(r, "util.promisify.custom", wrapper)
	wrapper.AsObject().DefineOwnProperty(r, promisifiedKey(r), jsrt.DataDescriptor(wrapper, jsrt.Configurable))
	return wrapper
}

func callbackify(fn *jsrt.Function, _ int, _, original, _, _ jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	errs.Function(r, "original", original)
	name, length := jsrt.Describe(r.GetV(original, jsrt.KeyName))+"Callbackified", r.ToLength(r.GetV(original, jsrt.KeyLength))+1
	return r.NewFunction(name, length, func(_ *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		args := define.Rest(r, 0, max(argc, 1), a, b, c)
		callback := errs.Function(r, "last argument", args[len(args)-1])
		answer := func(results ...jsrt.Value) { env.NextTick(func() { r.Call(callback, this, results...) }) }
		fail := func(reason jsrt.Value) {
			if !reason.Truthy() {
				failure := errs.New(r, jsrt.ErrorPrototype, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value")
				define.Value(r, failure, "reason", reason)
				reason = failure.Value()
			}
			answer(reason)
		}
		promise := r.Call(original, this, args[:len(args)-1]...)
		r.Invoke(promise, jsrt.KeyThen, define.Callback(r, func(v jsrt.Value) { answer(jsrt.Null, v) }), define.Callback(r, fail))
		return jsrt.Undefined
	}).Value()
}

// deprecations holds the codes that have been warned of.
type deprecations struct{ codes []string }

func deprecate(fn *jsrt.Function, _ int, _, original, message, code jsrt.Value) jsrt.Value {
	r, warned := fn.Realm(), false
	errs.Function(r, "fn", original)
	warn := func() {
		seen := jsrt.Local(r, func(*jsrt.Realm) *deprecations { return new(deprecations) })
		if warned || code.IsString() && slices.Contains(seen.codes, jsrt.Describe(code)) {
			return
		}
		warned, seen.codes = true, append(seen.codes, jsrt.Describe(code))
		r.Invoke(node.Of(r).Builtin("process"), jsrt.NewKey("emitWarning"), message, jsrt.Str("DeprecationWarning"), code)
	}
	call := func(_ *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		args := define.Rest(r, 0, argc, a, b, c)
		warn()
		return r.Call(original, this, args...)
	}
	construct := func(_ *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
		args := define.Rest(r, 0, argc, a, b, c)
		warn()
		return r.ConstructFor(original, newTarget, args...)
	}
	wrapper := r.NewConstructor("deprecated", r.ToLength(r.GetV(original, jsrt.KeyLength)), call, construct)
	wrapper.SetPrototypeOf(r, original.AsObject())
	return wrapper.Value()
}

func debuglog(fn *jsrt.Function, _ int, _, set, _, _ jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	section := strings.ToUpper(r.ToString(set).String())
	patterns, _ := env.Getenv("NODE_DEBUG")
	enabled := slices.ContainsFunc(strings.Split(strings.ToUpper(patterns), ","), func(pattern string) bool {
		matches, _ := path.Match(pattern, section)
		return matches
	})
	logger := r.NewFunction("logger", 0, func(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		if enabled {
			fmt.Fprintf(env.Stderr, "%s %d: %s\n", section, os.Getpid(), format(fn, argc, this, a, b, c).AsString())
		}
		return jsrt.Undefined
	})
	define.Value(r, &logger.Object, "enabled", jsrt.Bool(enabled))
	return logger.Value()
}
