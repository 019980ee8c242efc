package text

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

var regExpMethods = []jsrt.Method{
	{Name: "exec", Length: 1, Code: regExpExec},
	{Name: "compile", Length: 2, Code: regExpCompile},
	{Name: "toString", Code: regExpToString},
	{Name: "test", Length: 1, Code: regExpTest},
	{Symbol: jsrt.SymbolMatch, Length: 1, Code: regExpMatch},
	{Symbol: jsrt.SymbolMatchAll, Length: 1, Code: regExpMatchAll},
	{Symbol: jsrt.SymbolReplace, Length: 2, Code: regExpReplace},
	{Symbol: jsrt.SymbolSearch, Length: 1, Code: regExpSearch},
	{Symbol: jsrt.SymbolSplit, Length: 2, Code: regExpSplit},
}

// flagProperties names the flags in the order of their bits.
var flagProperties = [...]string{"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky"}

func defineRegExpAccessors(r *jsrt.Realm, proto *jsrt.Object) {
	accessors := []jsrt.Accessor{{Name: "flags", Get: regExpFlags}, {Name: "source", Get: regExpSource}}
	for bit, name := range flagProperties {
		get := func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
			if re := getterReceiver(r, this, name); re != nil {
				return jsrt.Bool(re.pattern.is(1 << bit))
			}
			return jsrt.Undefined
		}
		accessors = append(accessors, jsrt.Accessor{Name: name, Get: get})
	}
	r.DefineAccessors(proto, jsrt.Configurable, accessors)
}

// getterReceiver returns this as a RegExp, or nil for RegExp.prototype.
func getterReceiver(r *jsrt.Realm, this jsrt.Value, property string) *RegExp {
	re := RegExpClass.Of(this)
	if re == nil && !r.IsIntrinsic(this, jsrt.RegExpPrototype) {
		panic(r.TypeError("RegExp.prototype.%s getter called on non-RegExp object", property))
	}
	return re
}

// thisObject returns the receiver of a method that works on any object.
func thisObject(r *jsrt.Realm, this jsrt.Value, method string) *jsrt.Object {
	if !this.IsObject() {
		panic(r.TypeError("Method RegExp.prototype.%s called on incompatible receiver %s", method, jsrt.Describe(this)))
	}
	return this.AsObject()
}

// flagLetters is the flags property of any object, converted to text.
type flagLetters string

func flagsOf(r *jsrt.Realm, o *jsrt.Object) flagLetters {
	return flagLetters(r.ToString(o.Get(r, keyFlags)).WTF8())
}

func (f flagLetters) has(letter rune) bool { return strings.ContainsRune(string(f), letter) }

func (f flagLetters) unicode() bool { return f.has('u') || f.has('v') }

func regExpExec(fn *jsrt.Function, _ int, this, subject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).builtinExec(RegExpClass.This(r, this, "RegExp.prototype.exec"), r.ToString(subject))
}

func regExpFlags(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if re := engineOf(r).pristine(this); re != nil {
		return jsrt.Str(re.Flags().String())
	}
	if !this.IsObject() {
		panic(r.TypeError("RegExp.prototype.flags getter called on non-object %s", jsrt.Describe(this)))
	}
	var flags syntax.Flags
	for bit, name := range flagProperties {
		if this.AsObject().Get(r, jsrt.NewKey(name)).Truthy() {
			flags |= 1 << bit
		}
	}
	return jsrt.Str(flags.String())
}

func regExpMatch(fn *jsrt.Function, _ int, this, subject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).match(thisObject(r, this, "@@match"), r.ToString(subject))
}

func (e *engine) match(o *jsrt.Object, s *jsrt.String) jsrt.Value {
	r := e.r
	matches := make([]jsrt.Value, 0, 16)
	if re := e.pristine(o.Value()); re != nil {
		if !re.pattern.is(syntax.Global) {
			return e.builtinExec(re, s)
		}
		for offsets := e.findFirst(re, s); offsets != nil; offsets = e.findAfter(re.pattern, s, offsets) {
			matches = appendCaptures(matches, s, offsets[:2])
		}
	} else {
		flags := flagsOf(r, o)
		if !flags.has('g') {
			return e.exec(o, s)
		}
		o.Set(r, keyLastIndex, jsrt.Int(0))
		for result := e.exec(o, s); !result.IsNull(); result = e.exec(o, s) {
			matches = append(matches, e.passEmptyMatch(o, result, s, flags.unicode()).Value())
		}
	}
	if len(matches) == 0 {
		return jsrt.Null
	}
	return r.NewArray(matches...).Value()
}

func regExpMatchAll(fn *jsrt.Function, _ int, this, subject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).matchAll(thisObject(r, this, "@@matchAll"), r.ToString(subject))
}

func (e *engine) matchAll(o *jsrt.Object, s *jsrt.String) jsrt.Value {
	r := e.r
	it := matchIteratorClass.New(r, r.Intrinsic(jsrt.RegExpStringIteratorPrototype))
	it.subject = s
	if re := e.pristine(o.Value()); re != nil {
		matcher := newRegExp(e.shape, re.pattern)
		matcher.lastIndex = jsrt.Int(r.ToLength(re.lastIndex))
		it.matcher, it.global, it.unicode = &matcher.Object, re.pattern.is(syntax.Global), re.Flags().EitherUnicode()
		return it.Value()
	}
	constructor, flags := r.SpeciesConstructor(o, jsrt.RegExpConstructor), flagsOf(r, o)
	it.matcher = r.Construct(constructor, o.Value(), jsrt.Str(string(flags))).AsObject()
	it.matcher.Set(r, keyLastIndex, jsrt.Int(r.ToLength(o.Get(r, keyLastIndex))))
	it.global, it.unicode = flags.has('g'), flags.unicode()
	return it.Value()
}

func regExpSearch(fn *jsrt.Function, _ int, this, subject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).search(thisObject(r, this, "@@search"), r.ToString(subject))
}

func (e *engine) search(o *jsrt.Object, s *jsrt.String) jsrt.Value {
	if re := e.pristine(o.Value()); re != nil {
		if offsets := e.find(re.pattern, s, 0, re.pattern.is(syntax.Sticky)); offsets != nil {
			return jsrt.Int(int(offsets[0]))
		}
		return jsrt.Int(-1)
	}
	r := e.r
	previous := o.Get(r, keyLastIndex)
	if !jsrt.SameValue(previous, jsrt.Int(0)) {
		o.Set(r, keyLastIndex, jsrt.Int(0))
	}
	result := e.exec(o, s)
	if !jsrt.SameValue(o.Get(r, keyLastIndex), previous) {
		o.Set(r, keyLastIndex, previous)
	}
	if result.IsNull() {
		return jsrt.Int(-1)
	}
	return result.AsObject().Get(r, keyIndex)
}

func regExpSource(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if re := getterReceiver(fn.Realm(), this, "source"); re != nil {
		return re.Source().Value()
	}
	return jsrt.Str("(?:)")
}

func regExpTest(fn *jsrt.Function, _ int, this, subject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	e, o, s := engineOf(r), thisObject(r, this, "test"), r.ToString(subject)
	if re := e.pristine(this); re != nil {
		return jsrt.Bool(e.step(re, s) != nil)
	}
	return jsrt.Bool(!e.exec(o, s).IsNull())
}

func regExpToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o, slash := thisObject(r, this, "toString"), jsrt.Character('/')
	source := r.ToString(o.Get(r, keySource))
	return r.Concat(r.Concat(slash, source), r.Concat(slash, r.ToString(o.Get(r, keyFlags)))).Value()
}
