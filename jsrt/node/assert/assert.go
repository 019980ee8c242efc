// Package assert implements the modules assert and assert/strict.
package assert

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/text"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/equal"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// A relation is an assertion about two values, and its opposite.
type relation struct {
	name, operator, opposite, oppositeOperator string
	holds                                      func(r *jsrt.Realm, actual, expected jsrt.Value) bool
}

func relations() []relation {
	deep := func(mode equal.Mode) func(*jsrt.Realm, jsrt.Value, jsrt.Value) bool {
		return func(r *jsrt.Realm, a, b jsrt.Value) bool { return equal.Deep(r, mode, a, b) }
	}
	return []relation{
		{"equal", "==", "notEqual", "!=", func(r *jsrt.Realm, a, b jsrt.Value) bool { return r.LooseEquals(a, b) || jsrt.SameValue(a, b) }},
		{"deepEqual", "deepEqual", "notDeepEqual", "notDeepEqual", deep(equal.Loose)},
		{"deepStrictEqual", "deepStrictEqual", "notDeepStrictEqual", "notDeepStrictEqual", deep(equal.Strict)},
		{"strictEqual", "strictEqual", "notStrictEqual", "notStrictEqual", func(_ *jsrt.Realm, a, b jsrt.Value) bool {
			return jsrt.SameValue(a, b)
		}},
		{"partialDeepStrictEqual", "partialDeepStrictEqual", "", "", deep(equal.Partial)},
	}
}

// Load returns the exports of assert.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := &r.NewFunction("assert", 0, ok).Object
	define.Value(r, exports, "AssertionError", classOf(r).constructor.Value())
	r.DefineMethods(exports, jsrt.Plain, []jsrt.Method{{Name: "ok", Code: ok}, {Name: "fail", Length: 1, Code: fail}})
	for _, each := range relations() {
		define.Value(r, exports, each.name, each.assertion(r, each.name, each.operator, true))
		if each.opposite != "" {
			define.Value(r, exports, each.opposite, each.assertion(r, each.opposite, each.oppositeOperator, false))
		}
	}
	r.DefineMethods(exports, jsrt.Plain, []jsrt.Method{
		{Name: "throws", Length: 1, Code: throws},
		{Name: "rejects", Length: 1, Code: rejects},
		{Name: "doesNotThrow", Length: 1, Code: doesNotThrow},
		{Name: "doesNotReject", Length: 1, Code: doesNotReject},
		{Name: "ifError", Length: 1, Code: ifError},
		{Name: "match", Length: 3, Code: matcher("match", true)},
		{Name: "doesNotMatch", Length: 3, Code: matcher("doesNotMatch", false)},
	})

	strict := &r.NewFunction("strict", 0, ok).Object
	define.Value(r, exports, "strict", strict.Value())
	r.CopyDataProperties(strict.Value(), exports.Value())
	define.Alias(r, strict, "equal", "strictEqual")
	define.Alias(r, strict, "deepEqual", "deepStrictEqual")
	define.Alias(r, strict, "notEqual", "notStrictEqual")
	define.Alias(r, strict, "notDeepEqual", "notDeepStrictEqual")
	return exports.Value()
}

// LoadStrict returns the exports of assert/strict.
func LoadStrict(env *node.Env) jsrt.Value {
	return define.Option(env.Realm, env.Builtin("assert"), "strict")
}

func (rel relation) assertion(r *jsrt.Realm, name, operator string, wanted bool) jsrt.Value {
	return r.NewFunction(name, 2, func(_ *jsrt.Function, argc int, _, actual, expected, message jsrt.Value) jsrt.Value {
		errs.Require(r, argc, "actual", "expected")
		given := define.Rest(r, 2, argc, actual, expected, message)
		if rel.holds(r, actual, expected) != wanted {
			panic(failure{actual: actual, expected: expected, operator: operator}.with(r, given))
		}
		return jsrt.Undefined
	}).Value()
}

func ok(fn *jsrt.Function, argc int, _, value, b, c jsrt.Value) jsrt.Value {
	if value.Truthy() {
		return jsrt.Undefined
	}
	r := fn.Realm()
	given := define.Rest(r, 1, argc, value, b, c)
	f := failure{actual: value, expected: jsrt.True, operator: "=="}
	if argc == 0 {
		f.generated = "No value argument passed to `assert.ok()`"
	} else if call := callerText(r); call != "" {
		f.generated = "The expression evaluated to a falsy value:\n\n  " + call + "\n"
	}
	panic(f.with(r, given))
}

func fail(fn *jsrt.Function, _ int, _, message, _, _ jsrt.Value) jsrt.Value {
	panic(failure{operator: "fail", generated: "Failed"}.with(fn.Realm(), define.Args{message}))
}

func ifError(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	if v.IsNullish() {
		return jsrt.Undefined
	}
	r := fn.Realm()
	var shown string
	switch message := define.Option(r, v, "message"); {
	case !message.IsString():
		shown = show(r, v)
	case message.Truthy():
		shown = message.AsString().WTF8()
	default:
		shown = v.AsObject().ConstructorName()
	}
	message := jsrt.Str("ifError got unwanted exception: " + shown)
	panic(failure{actual: v, expected: jsrt.Null, operator: "ifError"}.with(r, define.Args{message}))
}

func isRegExp(v jsrt.Value) bool { return text.RegExpClass.Of(v) != nil }

func matches(r *jsrt.Realm, pattern, subject jsrt.Value) bool {
	return !r.Invoke(pattern, jsrt.NewKey("exec"), subject).IsNull()
}

func mismatch(r *jsrt.Realm, pattern, subject jsrt.Value) string {
	return "The input did not match" + comparedTo(r, pattern, subject)
}

func comparedTo(r *jsrt.Realm, pattern, subject jsrt.Value) string {
	return " the regular expression " + show(r, pattern) + ". Input:\n\n" + show(r, subject) + "\n"
}

func matcher(operator string, wanted bool) jsrt.Code {
	return define.Variadic(func(r *jsrt.Realm, args define.Args) jsrt.Value {
		subject, pattern := args.At(0), args.At(1)
		f := failure{actual: subject, expected: pattern, operator: operator}
		switch {
		case !isRegExp(pattern):
			panic(errs.InvalidArgType(r, "regexp", "an instance of RegExp", pattern))
		case !subject.IsString():
			f.generated = `The "string" argument must be of type string. Received type ` +
				jsrt.TypeOf(subject).String() + " (" + show(r, subject) + ")"
		case matches(r, pattern, subject) == wanted:
			return jsrt.Undefined
		case wanted:
			f.generated = mismatch(r, pattern, subject)
		default:
			f.generated = "The input was expected to not match" + comparedTo(r, pattern, subject)
		}
		panic(f.with(r, args.From(2)))
	})
}

func show(r *jsrt.Realm, v jsrt.Value) string { return inspect.Value(r, v, inspect.Current(r)).WTF8() }
