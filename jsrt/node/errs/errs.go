// Package errs makes Node's errors, which carry a code, and checks arguments as Node's functions do.
package errs

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// KeyCode is the key of an error's code.
var KeyCode = jsrt.StaticKey("code")

// New returns an error that shows its code in its stack, as in "TypeError [ERR_INVALID_ARG_TYPE]: message".
func New(r *jsrt.Realm, proto jsrt.Intrinsic, code, message string) *jsrt.Object {
	o := Plain(r, proto, code, message)
	if stack := o.Get(r, jsrt.KeyStack); stack.IsString() {
		name := r.ToString(o.Get(r, jsrt.KeyName)).String()
		if rest, ok := strings.CutPrefix(stack.AsString().WTF8(), name+":"); ok {
			o.Set(r, jsrt.KeyStack, jsrt.Str(name+" ["+code+"]:"+rest))
		}
	}
	o.Define(r, jsrt.KeyToString, r.NewMethod(&codedToString).Value(), jsrt.NonEnumerable)
	return o
}

var codedToString = jsrt.Method{Name: "toString", Code: func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	text := func(key jsrt.Key) string { return r.ToString(r.GetV(this, key)).WTF8() }
	return jsrt.Str(text(jsrt.KeyName) + " [" + text(KeyCode) + "]: " + text(jsrt.KeyMessage))
}}

// Plain returns an error whose code is only a property.
func Plain(r *jsrt.Realm, proto jsrt.Intrinsic, code, message string) *jsrt.Object {
	o := r.NewError(proto, message)
	o.Define(r, KeyCode, jsrt.Str(code), jsrt.Plain)
	return o
}

// Error returns the exception for an Error with a code, to panic with.
func Error(r *jsrt.Realm, code, format string, args ...any) *jsrt.Exception {
	return jsrt.Throw(New(r, jsrt.ErrorPrototype, code, fmt.Sprintf(format, args...)).Value())
}

// TypeError is like Error for a TypeError.
func TypeError(r *jsrt.Realm, code, format string, args ...any) *jsrt.Exception {
	return jsrt.Throw(New(r, jsrt.TypeErrorPrototype, code, fmt.Sprintf(format, args...)).Value())
}

// RangeError is like Error for a RangeError.
func RangeError(r *jsrt.Realm, code, format string, args ...any) *jsrt.Exception {
	return jsrt.Throw(New(r, jsrt.RangeErrorPrototype, code, fmt.Sprintf(format, args...)).Value())
}

// Unsupported is the exception for using something that Node has and jsc lacks.
func Unsupported(r *jsrt.Realm, what string) *jsrt.Exception {
	return Error(r, "ERR_NOT_SUPPORTED", "%s is not supported by jsc", what)
}

// InvalidArgType is ERR_INVALID_ARG_TYPE. Expected follows "must be", as in "of type string or an instance of URL".
func InvalidArgType(r *jsrt.Realm, name, expected string, actual jsrt.Value) *jsrt.Exception {
	subject := name
	if !strings.HasSuffix(name, " argument") {
		subject = `"` + name + `" ` + role(name)
	}
	return TypeError(r, "ERR_INVALID_ARG_TYPE", "The %s must be %s. Received %s", subject, expected, Received(r, actual))
}

// InvalidArgValue is ERR_INVALID_ARG_VALUE. The reason is such as "is invalid".
func InvalidArgValue(r *jsrt.Realm, name, reason string, actual jsrt.Value) *jsrt.Exception {
	shown := inspect.Value(r, actual, inspect.Defaults())
	return TypeError(r, "ERR_INVALID_ARG_VALUE", "The %s '%s' %s. Received %s", role(name), name, reason, shorten(shown, 128, 128))
}

// OutOfRange is ERR_OUT_OF_RANGE. Expected follows "It must be", as in ">= 0 && <= 255".
func OutOfRange(r *jsrt.Realm, name, expected string, actual jsrt.Value) *jsrt.Exception {
	options := inspect.Defaults()
	options.NumericSeparator = actual.IsNumber() && math.Abs(actual.Float()) > 1<<32 || actual.IsBigInt() && actual.AsBigInt().BitLen() > 32
	return RangeError(r, "ERR_OUT_OF_RANGE", `The value of "%s" is out of range. It must be %s. Received %s`,
		name, expected, inspect.Value(r, actual, options))
}

func role(name string) string {
	if strings.Contains(name, ".") {
		return "property"
	}
	return "argument"
}

func shorten(s *jsrt.String, limit, kept int) string {
	if s.Len() > limit {
		return s.Slice(0, kept).WTF8() + "..."
	}
	return s.WTF8()
}

// Received describes a wrong argument by its type.
func Received(r *jsrt.Realm, v jsrt.Value) string {
	options := inspect.Defaults()
	switch {
	case v.IsNullish():
		return jsrt.Describe(v)
	case v.IsCallable():
		return "function " + jsrt.Describe(r.GetV(v, jsrt.KeyName))
	case v.IsObject():
		if constructor := r.GetV(v, jsrt.KeyConstructor); constructor.IsObject() && constructor.AsObject().HasProperty(r, jsrt.KeyName) {
			return "an instance of " + jsrt.Describe(r.GetV(constructor, jsrt.KeyName))
		}
		options.Depth = -1
		return inspect.Value(r, v, options).WTF8()
	case v.IsString():
		text := shorten(v.AsString(), 28, 25)
		if strings.Contains(text, "'") {
			return `type string ("` + strings.ReplaceAll(text, `"`, `\"`) + `")`
		}
		return "type string ('" + text + "')"
	}
	return "type " + jsrt.TypeOf(v).String() + " (" + inspect.Value(r, v, options).WTF8() + ")"
}

// String returns an argument that must be a string.
func String(r *jsrt.Realm, name string, v jsrt.Value) *jsrt.String {
	if !v.IsString() {
		panic(InvalidArgType(r, name, "of type string", v))
	}
	return v.AsString()
}

// Function returns an argument that must be a function.
func Function(r *jsrt.Realm, name string, v jsrt.Value) jsrt.Value {
	if !v.IsCallable() {
		panic(InvalidArgType(r, name, "of type function", v))
	}
	return v
}

// Object returns an argument that must be an object, and neither an array nor a function.
func Object(r *jsrt.Realm, name string, v jsrt.Value) *jsrt.Object {
	if !v.IsObject() || v.IsArray() || v.IsCallable() {
		panic(InvalidArgType(r, name, "of type object", v))
	}
	return v.AsObject()
}

// Boolean returns an argument that must be a boolean.
func Boolean(r *jsrt.Realm, name string, v jsrt.Value) bool {
	if !v.IsBoolean() {
		panic(InvalidArgType(r, name, "of type boolean", v))
	}
	return v.Truthy()
}

// Number returns an argument that must be a number.
func Number(r *jsrt.Realm, name string, v jsrt.Value) float64 {
	if !v.IsNumber() {
		panic(InvalidArgType(r, name, "of type number", v))
	}
	return v.Float()
}

// MaxSafeInteger is the usual upper bound of Integer.
const MaxSafeInteger = 1<<53 - 1

// Integer returns an argument that must be an integer from low to high.
func Integer(r *jsrt.Realm, name string, v jsrt.Value, low, high int64) int64 {
	f := Number(r, name, v)
	if f != math.Trunc(f) || math.IsInf(f, 0) {
		panic(OutOfRange(r, name, "an integer", v))
	}
	if f < float64(low) || f > float64(high) {
		panic(OutOfRange(r, name, fmt.Sprintf(">= %d && <= %d", low, high), v))
	}
	return int64(f)
}

// OneOf returns an argument that must be one of some strings.
func OneOf(r *jsrt.Realm, name string, v jsrt.Value, choices ...string) string {
	if !v.IsString() || !slices.Contains(choices, v.AsString().String()) {
		panic(InvalidArgValue(r, name, "must be one of: '"+strings.Join(choices, "', '")+"'", v))
	}
	return v.AsString().String()
}

// This returns the receiver of a method, which must be an instance of class.
func This[T any](r *jsrt.Realm, class *jsrt.Class[T], this jsrt.Value) *T {
	instance := class.Of(this)
	if instance == nil {
		panic(TypeError(r, "ERR_INVALID_THIS", `Value of "this" must be of type %s`, class.Name))
	}
	return instance
}

// Require throws ERR_MISSING_ARGS unless a call has an argument for each of names.
func Require(r *jsrt.Realm, argc int, names ...string) {
	switch {
	case argc >= len(names):
	case len(names) == 1:
		panic(TypeError(r, "ERR_MISSING_ARGS", `The "%s" argument must be specified`, names[0]))
	default:
		panic(TypeError(r, "ERR_MISSING_ARGS", `The "%s" arguments must be specified`, strings.Join(names, `" and "`)))
	}
}
