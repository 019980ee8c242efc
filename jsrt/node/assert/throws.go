package assert

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/equal"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// An expectation is what an assertion says of an exception or a rejection.
type expectation struct {
	r                 *jsrt.Realm
	operator, noun    string
	expected, message jsrt.Value
	// onlyText says that the message stood in the place of what is expected.
	onlyText bool
}

func expect(r *jsrt.Realm, operator, noun string, expected, message jsrt.Value) expectation {
	if expected.IsString() {
		return expectation{r, operator, noun, jsrt.Undefined, expected, true}
	}
	return expectation{r, operator, noun, expected, message, false}
}

func thrownBy(r *jsrt.Realm, f jsrt.Value) jsrt.Value {
	errs.Function(r, "fn", f)
	return r.Try(func() { r.Call0(f, jsrt.Undefined) })
}

func throws(fn *jsrt.Function, _ int, _, f, expected, message jsrt.Value) jsrt.Value {
	return expect(fn.Realm(), "throws", "exception", expected, message).require(thrownBy(fn.Realm(), f))
}

func doesNotThrow(fn *jsrt.Function, _ int, _, f, expected, message jsrt.Value) jsrt.Value {
	return expect(fn.Realm(), "doesNotThrow", "exception", expected, message).forbid(thrownBy(fn.Realm(), f))
}

func rejects(fn *jsrt.Function, _ int, _, subject, expected, message jsrt.Value) jsrt.Value {
	return whenSettled(fn.Realm(), subject, expect(fn.Realm(), "rejects", "rejection", expected, message).require)
}

func doesNotReject(fn *jsrt.Function, _ int, _, subject, expected, message jsrt.Value) jsrt.Value {
	return whenSettled(fn.Realm(), subject, expect(fn.Realm(), "doesNotReject", "rejection", expected, message).forbid)
}

// whenSettled returns a promise for the check of a rejection's reason, which is the hole if there is no rejection.
func whenSettled(r *jsrt.Realm, subject jsrt.Value, check func(jsrt.Value) jsrt.Value) jsrt.Value {
	isPromise := func(v jsrt.Value) bool {
		return define.Option(r, v, "then").IsCallable() && define.Option(r, v, "catch").IsCallable()
	}
	thrown := r.Try(func() {
		if !subject.IsCallable() && !isPromise(subject) {
			panic(errs.InvalidArgType(r, "promiseFn", "of type function or an instance of Promise", subject))
		}
		if subject.IsCallable() {
			if subject = r.Call0(subject, jsrt.Undefined); !isPromise(subject) {
				panic(errs.TypeError(r, "ERR_INVALID_RETURN_VALUE",
					`Expected instance of Promise to be returned from the "promiseFn" function but got %s.`, errs.Received(r, subject)))
			}
		}
	})
	result := control.NewPromise(r)
	if !thrown.IsHole() {
		result.Reject(r, thrown)
		return result.Value()
	}
	return control.PromiseResolve(r, subject).Chain(r, func(jsrt.Value) jsrt.Value { return check(jsrt.Hole) }, check).Value()
}

// ending closes a sentence with the caller's message.
func (e expectation) ending() string {
	if e.message.Truthy() {
		return ": " + e.r.ToString(e.message).WTF8()
	}
	return "."
}

func (e expectation) failure(actual jsrt.Value, generated string) failure {
	return failure{actual: actual, expected: e.expected, operator: e.operator, generated: generated}
}

func (e expectation) forbid(actual jsrt.Value) jsrt.Value {
	r := e.r
	switch {
	case actual.IsHole():
		return jsrt.Undefined
	case !e.expected.Truthy():
	case isRegExp(e.expected):
		if !matches(r, e.expected, actual) {
			panic(jsrt.Throw(actual))
		}
	case !e.expected.IsCallable():
		panic(errs.InvalidArgType(r, "expected", "of type function or an instance of RegExp", e.expected))
	case !e.isInstance(actual) && (e.expectsErrorClass() || r.Call1(e.expected, r.EmptyObject(), actual) != jsrt.True):
		panic(jsrt.Throw(actual))
	}
	text := "Got unwanted " + e.noun + e.ending() + "\nActual message: \"" + r.ToString(define.Option(r, actual, "message")).WTF8() + `"`
	panic(e.failure(actual, "").with(r, define.Args{jsrt.Str(text)}))
}

func (e expectation) isInstance(v jsrt.Value) bool {
	return !e.r.GetV(e.expected, jsrt.KeyPrototype).IsUndefined() && e.r.InstanceOf(new(jsrt.Cache), v, e.expected)
}

func (e expectation) expectsErrorClass() bool {
	return e.expected.AsObject().Inherits(e.r, e.r.Intrinsic(jsrt.ErrorConstructor))
}

func (e expectation) require(actual jsrt.Value) jsrt.Value {
	r := e.r
	if !e.expected.IsNullish() && !e.expected.IsObject() {
		panic(errs.InvalidArgType(r, "error", "of type function or an instance of Error, RegExp, or Object", e.expected))
	}
	if actual.IsHole() {
		text := "Missing expected " + e.noun
		if name := define.Option(r, e.expected, "name"); name.Truthy() {
			text += " (" + r.ToString(name).WTF8() + ")"
		}
		panic(e.failure(actual, "").with(r, define.Args{jsrt.Str(text + e.ending())}))
	}
	if e.onlyText {
		e.refuseAmbiguity(actual)
	}
	if fault := e.fault(actual); fault != "" {
		panic(e.failure(actual, fault).with(r, define.Args{e.message}))
	}
	return jsrt.Undefined
}

// refuseAmbiguity catches a caller who gave the text that was thrown, in the belief that it would be compared.
func (e expectation) refuseAmbiguity(actual jsrt.Value) {
	what := "error"
	if actual.IsObject() {
		what, actual = "error message", define.Option(e.r, actual, "message")
	}
	if jsrt.SameValue(actual, e.message) {
		panic(errs.TypeError(e.r, "ERR_AMBIGUOUS_ARGUMENT",
			`The "error/message" argument is ambiguous. The %s "%s" is identical to the message.`, what, actual.AsString()))
	}
}

// fault says how what was thrown differs from what was expected, if it does.
func (e expectation) fault(actual jsrt.Value) string {
	r := e.r
	switch {
	case e.expected.IsNullish():
		return ""
	case isRegExp(e.expected):
		if text := r.Call1(r.Intrinsic(jsrt.StringConstructor).Value(), jsrt.Undefined, actual); !matches(r, e.expected, text) {
			return mismatch(r, e.expected, text)
		}
		return ""
	case !e.expected.IsCallable() && !actual.IsObject():
		return failure{actual: actual, expected: e.expected, operator: "deepStrictEqual"}.describe(r)
	case !e.expected.IsCallable():
		return e.faultInProperties(actual.AsObject())
	case e.isInstance(actual):
		return ""
	case e.expectsErrorClass():
		return e.faultInClass(actual)
	}
	result := r.Call1(e.expected, r.EmptyObject(), actual)
	if result == jsrt.True {
		return ""
	}
	text := "The "
	if name := r.GetV(e.expected, jsrt.KeyName); name.Truthy() {
		text += `"` + jsrt.Describe(name) + `" `
	}
	text += `validation function is expected to return "true". Received ` + show(r, result)
	if inspect.IsError(r, actual) {
		text += "\n\nCaught error:\n\n" + r.ToString(actual).WTF8()
	}
	return text
}

func (e expectation) faultInClass(actual jsrt.Value) string {
	r, wanted := e.r, jsrt.Describe(e.r.GetV(e.expected, jsrt.KeyName))
	text := `The error is expected to be an instance of "` + wanted + `". Received `
	if !inspect.IsError(r, actual) {
		options := inspect.Current(r)
		options.Depth = -1
		return text + `"` + inspect.Value(r, actual, options).WTF8() + `"`
	}
	if name := actual.AsObject().ConstructorName(); name == wanted {
		text += "an error with identical name but a different prototype."
	} else {
		text += `"` + name + `"`
	}
	if message := r.GetV(actual, jsrt.KeyMessage); message.Truthy() {
		text += "\n\nError message:\n\n" + r.ToString(message).WTF8()
	}
	return text
}

func (e expectation) faultInProperties(actual *jsrt.Object) string {
	r, expected := e.r, e.expected.AsObject()
	keys := define.EnumerableKeys(r, expected)
	if inspect.IsError(r, e.expected) {
		keys = append(keys, jsrt.KeyName, jsrt.KeyMessage)
	} else if len(keys) == 0 {
		panic(errs.InvalidArgValue(r, "error", "may not be an empty object", e.expected))
	}
	matchesPattern := func(key jsrt.Key) bool {
		text, pattern := actual.Get(r, key), expected.Get(r, key)
		return text.IsString() && isRegExp(pattern) && matches(r, pattern, text)
	}
	if !slices.ContainsFunc(keys, func(key jsrt.Key) bool {
		return !matchesPattern(key) &&
			(!actual.HasProperty(r, key) || !equal.Deep(r, equal.Strict, actual.Get(r, key), expected.Get(r, key)))
	}) {
		return ""
	}
	_, prototype := define.Modern(r, "Comparison", 0, nil, nil)
	excerpt := func(from *jsrt.Object) jsrt.Value {
		o := r.NewObjectWithPrototype(prototype)
		for _, key := range keys {
			if matchesPattern(key) {
				o.CreateDataProperty(r, key, actual.Get(r, key))
			} else if from.HasProperty(r, key) {
				o.CreateDataProperty(r, key, from.Get(r, key))
			}
		}
		return o.Value()
	}
	return failure{actual: excerpt(actual), expected: excerpt(expected), operator: "deepStrictEqual"}.describe(r)
}
