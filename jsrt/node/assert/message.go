package assert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// The limits of a message.
const (
	maxLines       = 50
	maxInlineWidth = 12 // of two values that share a line
	terminalWidth  = 80
)

// showFully inspects a value with a line for each of its parts.
func showFully(r *jsrt.Realm, v jsrt.Value) string {
	options := inspect.Current(r)
	options.Compact, options.Sorted, options.Getters = jsrt.False, jsrt.True, jsrt.True
	options.CustomInspect, options.ShowHidden, options.ShowProxy = false, false, false
	options.Depth, options.MaxArrayLength = 1000, inspect.Unlimited
	return inspect.Value(r, v, options).WTF8()
}

// withoutFrames returns the values to show: two errors lose their stacks, which would always differ.
func (f failure) withoutFrames(r *jsrt.Realm) (actual, expected jsrt.Value) {
	if !inspect.IsError(r, f.actual) || !inspect.IsError(r, f.expected) {
		return f.actual, f.expected
	}
	bare := func(v jsrt.Value) jsrt.Value {
		o := r.NewObjectWithPrototype(v.AsObject().GetPrototypeOf(r))
		r.CopyDataProperties(o.Value(), v)
		o.Define(r, jsrt.KeyMessage, r.GetV(v, jsrt.KeyMessage), jsrt.NonEnumerable)
		if cause := jsrt.NewKey("cause"); v.AsObject().HasOwnProperty(r, cause) {
			o.Define(r, cause, define.Option(r, v, "cause"), jsrt.NonEnumerable)
		}
		return o.Value()
	}
	return bare(f.actual), bare(f.expected)
}

func (f failure) showsDifference() bool {
	return f.operator == "strictEqual" || f.operator == "deepStrictEqual" || f.operator == "partialDeepStrictEqual"
}

func (f failure) describe(r *jsrt.Realm) string {
	if f.showsDifference() {
		return f.difference(r, "")
	}
	first, second := f.withoutFrames(r)
	actual := showFully(r, first)
	switch {
	case f.operator == "notStrictEqual" && first.IsObject():
		return unwanted(`Expected "actual" not to be reference-equal to "expected":`, actual)
	case f.operator == "notStrictEqual":
		return unwanted(`Expected "actual" to be strictly unequal to:`, actual)
	case f.operator == "notDeepStrictEqual":
		return unwanted(`Expected "actual" not to be strictly deep-equal to:`, actual)
	}
	expected := showFully(r, second)
	if f.operator == "notDeepEqual" && actual == expected {
		return shorten("Expected \"actual\" not to be loosely deep-equal to:\n\n"+actual, 1024)
	}
	actual, expected = shorten(actual, 512), shorten(expected, 512)
	switch f.operator {
	case "deepEqual":
		return "Expected values to be loosely deep-equal:\n\n" + actual + "\n\nshould loosely deep-equal\n\n" + expected
	case "notDeepEqual":
		return "Expected values not to be loosely deep-equal:\n\n" + actual + "\n\nshould not loosely deep-equal\n\n" + expected
	}
	return actual + " " + f.operator + " " + expected
}

func shorten(text string, limit int) string {
	if s := jsrt.NewString(text); s.Len() > limit {
		return s.Slice(0, limit-3).WTF8() + "..."
	}
	return text
}

func unwanted(heading, value string) string {
	lines := strings.Split(value, "\n")
	switch {
	case len(lines) > maxLines:
		lines = append(lines[:maxLines-4], "...")
	case len(lines) == 1 && len(value) > 5:
		return heading + "\n\n" + value
	case len(lines) == 1:
		return heading + " " + value
	}
	return heading + "\n\n" + strings.Join(lines, "\n") + "\n"
}

const legend = "+ actual - expected"

// difference shows how two values differ, under the caller's message if there is one.
func (f failure) difference(r *jsrt.Realm, message string) string {
	first, second := f.withoutFrames(r)
	actual, expected := showFully(r, first), showFully(r, second)
	heading := "Expected values to be strictly deep-equal:"
	switch {
	case f.operator == "partialDeepStrictEqual":
		heading = "Expected values to be partially and strictly deep-equal:"
	case f.operator == "strictEqual" && first.IsObject() && second.IsObject():
		heading = `Expected "actual" to be reference-equal to "expected":`
	case f.operator == "strictEqual":
		heading = "Expected values to be strictly equal:"
	}
	isData := func(v jsrt.Value) bool { return v.IsObject() && !v.IsCallable() }
	var body string
	lines, header, skipped := strings.Split(actual, "\n"), legend, false
	switch {
	case !strings.Contains(actual+expected, "\n") && (!isData(first) || !isData(second)):
		header, body = lineDifference(actual, expected, first.IsString(), second.IsString())
	case actual == expected:
		heading, header, body = "Values have same structure but are not reference-equal:", "", actual
		if skipped = len(lines) > maxLines; skipped {
			body = strings.Join(lines[:maxLines], "\n") + "\n...}"
		}
	default:
		body, skipped = printEdits(diff(lines, strings.Split(expected, "\n"), isData(first)))
	}
	if skipped {
		header += "\n... Skipped lines"
	}
	return cmp.Or(message, heading) + "\n" + header + "\n" + body + "\n"
}

func lineDifference(actual, expected string, quoted ...bool) (header, body string) {
	a, b := jsrt.NewString(actual).Units(), jsrt.NewString(expected).Units()
	width, onlySigns := len(a)+len(b), actual+expected == "0-0" || actual+expected == "-00"
	if width-2*len(slices.DeleteFunc(quoted, func(q bool) bool { return !q })) <= maxInlineWidth && !onlySigns {
		return "", actual + " !== " + expected
	}
	body = "\n+ " + actual + "\n- " + expected
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	if width <= terminalWidth && same >= 3 && same < len(a) {
		body += "\n" + strings.Repeat(" ", same+2) + "^"
	}
	return legend, body
}
