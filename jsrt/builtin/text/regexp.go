package text

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A RegExp is a regular expression object.
type RegExp struct {
	jsrt.Object
	lastIndex jsrt.Value // the first slot; the property cannot be deleted, so it never moves
	pattern   *pattern
}

// RegExpClass is the class of regular expression objects.
var RegExpClass = jsrt.Class[RegExp]{ClassInfo: jsrt.ClassInfo{Name: "RegExp"}}

// Source returns the pattern as the source property shows it.
func (re *RegExp) Source() *jsrt.String { return re.pattern.escapedSource() }

// Flags returns the flags that re was made with.
func (re *RegExp) Flags() syntax.Flags { return re.pattern.flags }

// String returns re as a literal, in WTF-8.
func (re *RegExp) String() string { return "/" + re.Source().WTF8() + "/" + re.Flags().String() }

var (
	keyExec      = jsrt.StaticKey("exec")
	keyFlags     = jsrt.StaticKey("flags")
	keyGroups    = jsrt.StaticKey("groups")
	keyIndex     = jsrt.StaticKey("index")
	keyIndices   = jsrt.StaticKey("indices")
	keyInput     = jsrt.StaticKey("input")
	keyLastIndex = jsrt.StaticKey("lastIndex")
	keySource    = jsrt.StaticKey("source")
)

// An engine is what a realm keeps for regular expressions.
type engine struct {
	r            *jsrt.Realm
	shape        *jsrt.Shape // of RegExp objects as they are made
	resultShape  *jsrt.Shape
	matcher      regexp.Matcher
	patterns     patternCache
	last         lastMatch
	spareOffsets []int32
}

func engineOf(r *jsrt.Realm) *engine { return jsrt.State(r, jsrt.RegExpConstructor, newEngine) }

func newEngine(r *jsrt.Realm) *engine {
	return &engine{
		r:           r,
		shape:       regExpShape(r, r.Intrinsic(jsrt.RegExpPrototype)),
		resultShape: r.NewArray().Shape().With(keyIndex, jsrt.Plain).With(keyInput, jsrt.Plain).With(keyGroups, jsrt.Plain),
		last:        lastMatch{subject: jsrt.Empty, input: jsrt.Empty, offsets: []int32{0, 0}},
	}
}

func regExpShape(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Shape {
	return RegExpClass.ShapeWithSlots(r, proto, 1).With(keyLastIndex, jsrt.Writable)
}

func newRegExp(shape *jsrt.Shape, p *pattern) *RegExp {
	re := RegExpClass.Allocate(shape)
	re.lastIndex, re.pattern = jsrt.Int(0), p
	return re
}

// pristine returns v if it is a RegExp whose properties can be used without running any JavaScript, and otherwise nil.
func (e *engine) pristine(v jsrt.Value) *RegExp {
	if re := (*RegExp)(v.Pointer()); v.Shape() == e.shape && e.r.Intact(jsrt.RegExpIntact) && re.lastIndex.IsNumber() {
		return re
	}
	return nil
}

// RegExpLiteral implements jsrt.Library.RegExpLiteral. The parser has checked the pattern, so compiling can wait for a match.
func RegExpLiteral(r *jsrt.Realm, c *jsrt.Cache, source, flags *jsrt.String) jsrt.Value {
	if c.Memo() == nil {
		c.SetMemo(unsafe.Pointer(&pattern{source: source, flags: parseFlags(r, flags)}))
	}
	return newRegExp(engineOf(r).shape, (*pattern)(c.Memo())).Value()
}

// NewRegExp is RegExpCreate.
func NewRegExp(r *jsrt.Realm, source, flags jsrt.Value) *RegExp {
	e := engineOf(r)
	return newRegExp(e.shape, e.patternOf(source, flags))
}

// isRegExp is IsRegExp.
func isRegExp(r *jsrt.Realm, v jsrt.Value) bool {
	if !v.IsObject() {
		return false
	}
	if matcher := v.AsObject().Get(r, jsrt.SymbolMatch.Key()); !matcher.IsUndefined() {
		return matcher.Truthy()
	}
	return RegExpClass.Of(v) != nil
}

func callRegExp(fn *jsrt.Function, _ int, _, source, flags, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	fromRegExp := isRegExp(r, source)
	if fromRegExp && flags.IsUndefined() && source.AsObject().Get(r, jsrt.KeyConstructor) == fn.Value() {
		return source
	}
	return makeRegExp(r, fn.Value(), source, flags, fromRegExp)
}

func constructRegExp(fn *jsrt.Function, _ int, newTarget, source, flags, _ jsrt.Value) jsrt.Value {
	return makeRegExp(fn.Realm(), newTarget, source, flags, isRegExp(fn.Realm(), source))
}

func makeRegExp(r *jsrt.Realm, newTarget, source, flags jsrt.Value, fromRegExp bool) jsrt.Value {
	e := engineOf(r)
	var p *pattern
	switch re := RegExpClass.Of(source); {
	case re != nil && flags.IsUndefined():
		p = re.pattern
	case re != nil:
		source = re.pattern.source.Value()
	case fromRegExp:
		o := source.AsObject()
		if source = o.Get(r, keySource); flags.IsUndefined() {
			flags = o.Get(r, keyFlags)
		}
	}
	shape := e.shape
	if !r.IsIntrinsic(newTarget, jsrt.RegExpConstructor) {
		shape = regExpShape(r, r.PrototypeFromConstructor(newTarget, jsrt.RegExpPrototype))
	}
	if p == nil {
		p = e.patternOf(source, flags)
	}
	return newRegExp(shape, p).Value()
}
