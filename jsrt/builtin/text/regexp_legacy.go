package text

import (
	"strconv"

	"github.com/jsc-go/jsc/jsrt"
)

// lastMatch is the realm's latest successful match, from which RegExp.$1 and its like are computed on demand.
type lastMatch struct {
	subject *jsrt.String
	input   *jsrt.String // the subject, unless the program has assigned to it
	offsets []int32
}

func (m *lastMatch) record(s *jsrt.String, offsets []int32) {
	m.subject, m.input = s, s
	m.offsets = append(m.offsets[:0], offsets...)
}

func (m *lastMatch) group(n int) *jsrt.String {
	if 2*n >= len(m.offsets) || m.offsets[2*n] < 0 {
		return jsrt.Empty
	}
	return m.subject.Slice(int(m.offsets[2*n]), int(m.offsets[2*n+1]))
}

func (m *lastMatch) lastParen() *jsrt.String { return m.group(max(1, len(m.offsets)/2-1)) }

func (m *lastMatch) leftContext() *jsrt.String { return m.subject.Slice(0, int(m.offsets[0])) }

func (m *lastMatch) rightContext() *jsrt.String {
	return m.subject.Slice(int(m.offsets[1]), m.subject.Len())
}

// defineLegacyStatics follows V8, where they work on any receiver and ignore assignments.
func defineLegacyStatics(r *jsrt.Realm, constructor *jsrt.Object) {
	define := func(read func(*lastMatch) *jsrt.String, set jsrt.Code, names ...string) {
		get := func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
			return read(&engineOf(r).last).Value()
		}
		for _, name := range names {
			r.DefineAccessors(constructor, jsrt.Configurable, []jsrt.Accessor{{Name: name, Get: get, Set: set}})
		}
	}
	define(func(m *lastMatch) *jsrt.String { return m.input }, setInput, "input", "$_")
	define(func(m *lastMatch) *jsrt.String { return m.group(0) }, ignoreAssignment, "lastMatch", "$&")
	define((*lastMatch).lastParen, ignoreAssignment, "lastParen", "$+")
	define((*lastMatch).leftContext, ignoreAssignment, "leftContext", "$`")
	define((*lastMatch).rightContext, ignoreAssignment, "rightContext", "$'")
	for n := 1; n <= 9; n++ {
		define(func(m *lastMatch) *jsrt.String { return m.group(n) }, ignoreAssignment, "$"+strconv.Itoa(n))
	}
}

func setInput(fn *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	engineOf(fn.Realm()).last.input = fn.Realm().ToString(value)
	return jsrt.Undefined
}

func ignoreAssignment(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Undefined
}

func regExpCompile(fn *jsrt.Function, _ int, this, source, flags, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	re := RegExpClass.This(r, this, "RegExp.prototype.compile")
	switch other := RegExpClass.Of(source); {
	case other == nil:
		re.pattern = engineOf(r).patternOf(source, flags)
	case flags.IsUndefined():
		re.pattern = other.pattern
	default:
		panic(r.TypeError("Cannot supply flags when constructing one RegExp from another"))
	}
	re.Set(r, keyLastIndex, jsrt.Int(0))
	return this
}
