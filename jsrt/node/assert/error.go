package assert

import (
	"strings"
	"unicode"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// class is a realm's AssertionError.
type class struct{ constructor, prototype *jsrt.Object }

func classOf(r *jsrt.Realm) *class {
	return jsrt.Local(r, func(r *jsrt.Realm) *class {
		c := new(class)
		c.constructor, c.prototype = define.Modern(r, "AssertionError", 1, construct, r.Intrinsic(jsrt.ErrorPrototype))
		r.DefineMethods(c.prototype, jsrt.NonEnumerable, []jsrt.Method{{Name: "toString", Code: toString}})
		c.prototype.Define(r, inspect.CustomKey(r), r.NewFunction("", 2, inspectError).Value(), jsrt.NonEnumerable)
		return c
	})
}

// A failure is an assertion that did not hold. Values that it lacks are holes.
type failure struct {
	actual, expected jsrt.Value
	operator         string
	// generated is the message if the caller gives none. Without it, the message shows the values.
	generated string
}

// with returns the exception for f, given the arguments of the assertion from its message on.
func (f failure) with(r *jsrt.Realm, given define.Args) *jsrt.Exception {
	f.actual, f.expected = f.actual.OrUndefined(), f.expected.OrUndefined()
	message := given.At(0)
	switch {
	case inspect.IsError(r, message):
		return jsrt.Throw(message)
	case message.IsCallable():
		callback := message
		if r.Try(func() { message = r.Call2(callback, jsrt.Undefined, f.actual, f.expected) }); !message.IsString() {
			message = jsrt.Undefined
		}
	case message.IsString() && len(given) > 1:
		message = inspect.Format(r, inspect.Current(r), given).Value()
	case !message.IsString() && !message.IsNullish():
		return errs.InvalidArgType(r, "message", "one of type string or function", message)
	}
	return jsrt.Throw(f.newError(r, classOf(r).prototype, message).Value())
}

func (f failure) newError(r *jsrt.Realm, prototype *jsrt.Object, message jsrt.Value) *jsrt.Object {
	text := f.generated
	switch {
	case !message.IsNullish():
		if text = r.ToString(message).WTF8(); f.showsDifference() {
			text = f.difference(r, text)
		}
	case text == "":
		text = f.describe(r)
	}
	o := r.AllocateError(prototype)
	o.Define(r, jsrt.KeyMessage, jsrt.Str(text), jsrt.NonEnumerable)
	define.Value(r, o, "generatedMessage", jsrt.Bool(!message.Truthy()))
	o.Define(r, jsrt.KeyName, jsrt.Str("AssertionError [ERR_ASSERTION]"), jsrt.NonEnumerable)
	r.CaptureStack(o, nil)
	o.Get(r, jsrt.KeyStack) // the stack keeps the name with the code
	o.Set(r, jsrt.KeyName, jsrt.Str("AssertionError"))
	define.Value(r, o, "code", jsrt.Str("ERR_ASSERTION"))
	define.Value(r, o, "actual", f.actual)
	define.Value(r, o, "expected", f.expected)
	define.Value(r, o, "operator", jsrt.Str(f.operator))
	define.Value(r, o, "diff", jsrt.Str("simple"))
	return o
}

func construct(fn *jsrt.Function, _ int, newTarget, options, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Object(r, "options", options)
	operator := define.Option(r, options, "operator")
	f := failure{operator: jsrt.Describe(operator)}
	f.actual, f.expected = define.Option(r, options, "actual"), define.Option(r, options, "expected")
	o := f.newError(r, r.PrototypeFromConstructor(newTarget, jsrt.ErrorPrototype), define.Option(r, options, "message"))
	define.Value(r, o, "operator", operator)
	return o.Value()
}

func toString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	text := func(key jsrt.Key) string { return r.ToString(r.GetV(this, key)).WTF8() }
	return jsrt.Str(text(jsrt.KeyName) + " [" + text(errs.KeyCode) + "]: " + text(jsrt.KeyMessage))
}

// inspectError leaves the values closed, since the message has shown them.
func inspectError(fn *jsrt.Function, _ int, this, _, given, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	options := inspect.Current(r)
	options.Assign(r, given)
	options.CustomInspect, options.Depth = false, 0
	return inspect.Value(r, this, options).Value()
}

// callerText returns the source of the call that is running, as far as its line goes.
func callerText(r *jsrt.Realm) string {
	frames := r.Frames(r.Trace(1))
	if len(frames) == 0 {
		return ""
	}
	text, at := frames[0].Function.Source.Text, int(frames[0].Offset)
	if at < 0 || at >= len(text) {
		return ""
	}
	callee := strings.TrimRightFunc(text[:at], func(c rune) bool {
		return strings.ContainsRune(`._$[]"'`, c) || unicode.IsLetter(c) || unicode.IsDigit(c)
	})
	return text[len(callee) : at+endOfCall(text[at:])]
}

func endOfCall(text string) int {
	var quote byte
	for i, depth := 0, 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || c == '\r' || c == ';' && quote == 0:
			return i
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth <= 0 {
				return i + 1
			}
		}
	}
	return len(text)
}
