// Package inspect shows JavaScript values as Node's util.inspect and util.format do. It builds its text as WTF-8.
package inspect

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

// Unlimited is the value of a limit that is null or Infinity.
const Unlimited = math.MaxInt32

// Options are those of util.inspect.
type Options struct {
	ShowHidden, Colors, CustomInspect, ShowProxy, NumericSeparator bool
	Depth, MaxArrayLength, MaxStringLength, BreakLength            int
	// Compact is a number of levels or a boolean. Sorted is a boolean or a comparator, and Getters a boolean, "get" or "set".
	Compact, Sorted, Getters jsrt.Value

	stylize jsrt.Value   // the caller's function, or the hole
	user    *jsrt.Object // the caller's options, if it has some of its own for custom methods
}

// Defaults returns the options that a process starts with.
func Defaults() Options {
	return Options{
		CustomInspect: true, Depth: 2, MaxArrayLength: 100, MaxStringLength: 10000, BreakLength: 80,
		Compact: jsrt.Int(3), Sorted: jsrt.False, Getters: jsrt.False,
	}
}

// Current returns util.inspect.defaultOptions, which the program may have changed.
func Current(r *jsrt.Realm) Options {
	options := Defaults()
	if defaults := settingsOf(r).defaults; defaults != nil {
		options.Assign(r, defaults.Value())
	}
	return options
}

// Assign takes the options that an object has. Anything else changes nothing.
func (o *Options) Assign(r *jsrt.Realm, from jsrt.Value) {
	if !from.IsObject() {
		return
	}
	for _, key := range ownKeys(r, from.AsObject(), false) {
		if !key.IsSymbol() && !o.set(r, key.String(), r.GetV(from, key)) {
			o.user = from.AsObject()
		}
	}
}

func (o *Options) set(r *jsrt.Realm, name string, v jsrt.Value) (known bool) {
	switch name {
	case "showHidden":
		o.ShowHidden = v.Truthy()
	case "depth":
		o.Depth = limit(r, v)
	case "colors":
		o.Colors = v.Truthy()
	case "customInspect":
		o.CustomInspect = v.Truthy()
	case "showProxy":
		o.ShowProxy = v.Truthy()
	case "maxArrayLength":
		o.MaxArrayLength = limit(r, v)
	case "maxStringLength":
		o.MaxStringLength = limit(r, v)
	case "breakLength":
		o.BreakLength = limit(r, v)
	case "compact":
		o.Compact = v
	case "sorted":
		o.Sorted = v
	case "getters":
		o.Getters = v
	case "numericSeparator":
		o.NumericSeparator = v.Truthy()
	case "stylize":
		o.stylize = v
	default:
		return false
	}
	return true
}

func limit(r *jsrt.Realm, v jsrt.Value) int {
	if v.IsNullish() {
		return Unlimited
	}
	return r.ToClampedInt(v, -Unlimited, Unlimited)
}

func limitValue(n int) jsrt.Value {
	if n == Unlimited {
		return jsrt.Number(jsrt.Infinity())
	}
	return jsrt.Int(n)
}

// describe gives an object a property for each option.
func (o *Options) describe(r *jsrt.Realm, into *jsrt.Object) {
	for _, option := range [...]struct {
		name  string
		value jsrt.Value
	}{
		{"showHidden", jsrt.Bool(o.ShowHidden)}, {"depth", limitValue(o.Depth)}, {"colors", jsrt.Bool(o.Colors)},
		{"customInspect", jsrt.Bool(o.CustomInspect)}, {"showProxy", jsrt.Bool(o.ShowProxy)},
		{"maxArrayLength", limitValue(o.MaxArrayLength)}, {"maxStringLength", limitValue(o.MaxStringLength)},
		{"breakLength", limitValue(o.BreakLength)}, {"compact", o.Compact}, {"sorted", o.Sorted}, {"getters", o.Getters},
		{"numericSeparator", jsrt.Bool(o.NumericSeparator)},
	} {
		into.Define(r, jsrt.NewKey(option.name), option.value, jsrt.Plain)
	}
	if o.user != nil {
		r.CopyDataProperties(into.Value(), o.user.Value())
	}
}

// settings holds util.inspect and the objects through which a program adjusts it. Each is nil until the program asks for it.
type settings struct {
	function, defaults, colors, styles *jsrt.Object
	custom                             jsrt.Key
}

func settingsOf(r *jsrt.Realm) *settings {
	return jsrt.Local(r, func(r *jsrt.Realm) *settings {
		return &settings{custom: r.SymbolFor(jsrt.NewString("nodejs.util.inspect.custom")).Key()}
	})
}

// CustomKey returns util.inspect.custom.
func CustomKey(r *jsrt.Realm) jsrt.Key { return settingsOf(r).custom }

// Function returns util.inspect.
func Function(r *jsrt.Realm) jsrt.Value {
	s := settingsOf(r)
	if s.function == nil {
		s.function = &r.NewFunction("inspect", 2, utilInspect).Object
		s.function.Define(r, jsrt.NewKey("custom"), s.custom.Value(), jsrt.Plain)
		r.DefineAccessors(s.function, 0, []jsrt.Accessor{{Name: "defaultOptions", Get: getDefaultOptions, Set: setDefaultOptions}})
		s.function.DefineLazy(r, jsrt.NewKey("colors"), jsrt.Plain, s.newColors)
		s.function.DefineLazy(r, jsrt.NewKey("styles"), jsrt.Plain, s.newStyles)
	}
	return s.function.Value()
}

func utilInspect(fn *jsrt.Function, argc int, _, v, given, depth jsrt.Value) jsrt.Value {
	r := fn.Realm()
	colors := r.Argument(argc, 3)
	options := Current(r)
	if !depth.IsUndefined() {
		options.Depth = limit(r, depth)
	}
	if !colors.IsUndefined() {
		options.Colors = colors.Truthy()
	}
	if given.IsBoolean() {
		options.ShowHidden = given.Truthy()
	}
	options.Assign(r, given)
	return Value(r, v, options).Value()
}

func getDefaultOptions(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), settingsOf(fn.Realm())
	if s.defaults == nil {
		defaults := Defaults()
		s.defaults = r.NewObject()
		defaults.describe(r, s.defaults)
		s.defaults.SetIntegrityLevel(r, jsrt.Sealed)
	}
	return s.defaults.Value()
}

func setDefaultOptions(fn *jsrt.Function, _ int, this, options, _, _ jsrt.Value) jsrt.Value {
	r, from := fn.Realm(), fn.Realm().ToObject(options)
	defaults := getDefaultOptions(fn, 0, this, options, options, options).AsObject()
	for _, key := range ownKeys(r, from, false) {
		defaults.Set(r, key, from.Get(r, key))
	}
	return jsrt.Undefined
}
