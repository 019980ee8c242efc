package inspect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
	"github.com/jsc-go/jsc/jsrt/builtin/text"
	"github.com/jsc-go/jsc/jsrt/module"
)

// An outline says how an object is shown: `base open contents, properties close`.
type outline struct {
	object      *jsrt.Object
	constructor string
	isOrphan    bool // it has no prototype, and so no constructor
	tag         string

	// whole, if it is set, is all there is to show.
	whole             string
	base, open, close string
	contents          func(level int) []string
	keys              []jsrt.Key
	inherited         []string
	isList            bool
}

// ClassName returns the name of the built-in class of v, such as "Date", or "" if it has none.
func ClassName(v jsrt.Value) string {
	if !v.IsObject() || v.AsObject().Class() == nil {
		return ""
	}
	return v.AsObject().Class().Name
}

// prefix returns what comes before the braces, such as "Map(2) ". The fallback names an orphan.
func (s *outline) prefix(fallback, size string) string {
	name := s.constructor
	if s.isOrphan {
		if name = "[" + fallback + size + ": null prototype] "; s.tag == "" || s.tag == fallback {
			return name
		}
		return name + "[" + s.tag + "] "
	}
	switch {
	case s.tag == "":
		return name + size + " "
	case s.tag == name || strings.LastIndexByte(s.tag, '.') > 0 && strings.HasSuffix(s.tag, "."+name):
		return s.tag + size + " "
	}
	return name + size + " [" + s.tag + "] "
}

// label names an object that is not opened.
func (s *outline) label() string {
	fallback := internalName(s.object)
	if fallback == s.tag {
		fallback = "Object"
	}
	return strings.TrimSuffix(s.prefix(fallback, ""), " ")
}

func internalName(o *jsrt.Object) string {
	if name := ClassName(o.Value()); name != "" {
		return name
	}
	if o.Value().IsCallable() {
		return "Function"
	}
	return "Object"
}

func (s *outline) hasProperties() bool { return len(s.keys)+len(s.inherited) > 0 }

// unlessProperties sets all that is shown of an object, if it has no properties.
func (s *outline) unlessProperties(whole string) {
	if !s.hasProperties() {
		s.whole = whole
	}
}

func sized(n int) string { return "(" + strconv.Itoa(n) + ")" }

func (p *printer) outline(o *jsrt.Object, level int) *outline {
	r := p.r
	s := &outline{object: o, open: "{", close: "}"}
	s.constructor, s.isOrphan = p.constructorName(o, level)
	if p.ShowHidden && level <= p.Depth {
		p.addInherited(s, level)
	}
	tagKey := jsrt.SymbolToStringTag.Key()
	r.Try(func() {
		if tag := o.Get(r, tagKey); tag.IsString() && !o.HasEnumerable(r, tagKey) && (!p.ShowHidden || !o.HasOwnProperty(r, tagKey)) {
			s.tag = tag.AsString().WTF8()
		}
	})
	if !s.isOrphan && !o.HasProperty(r, jsrt.SymbolIterator.Key()) || !p.outlineIterable(s) {
		s.keys = ownKeys(r, o, p.ShowHidden)
		p.outlineOther(s, level)
	}
	return s
}

func (p *printer) outlineIterable(s *outline) bool {
	r, v := p.r, s.object.Value()
	if v.IsArray() || v.IsTypedArray() {
		p.outlineList(s)
		return true
	}
	size := -1
	if set := collection.SetClass.Of(v); set != nil {
		size, s.contents = set.Len(), func(level int) []string { return p.set(set, level) }
		s.open = s.prefix("Set", sized(size)) + "{"
	} else if m := collection.MapClass.Of(v); m != nil {
		size, s.contents = m.Len(), func(level int) []string { return p.entries(m, level) }
		s.open = s.prefix("Map", sized(size)) + "{"
	} else if items, pairs, ok := Preview(r, v); ok {
		p.outlineIterator(s, items, pairs)
	} else {
		return false
	}
	if s.keys = ownKeys(r, s.object, p.ShowHidden); size == 0 {
		s.unlessProperties(s.open + "}")
	}
	return true
}

func (p *printer) outlineOther(s *outline, level int) {
	r, v := p.r, s.object.Value()
	switch class := ClassName(v); {
	case v.IsCallable():
		s.base = p.functionBase(s)
		s.unlessProperties(p.special(s.base))
	case s.constructor == "Object":
		if class == "Arguments" {
			s.open = "[Arguments] {"
		} else if s.tag != "" {
			s.open = s.prefix("Object", "") + "{"
		}
		s.unlessProperties(s.open + "}")
	case class == "RegExp":
		s.base = p.style(s.prefixUnless(class)+text.RegExpClass.Of(v).String(), "regexp")
		if !s.hasProperties() || level > p.Depth {
			s.whole = s.base
		}
	case class == "Date":
		s.base = s.prefixUnless(class) + date.Class.Of(v).String()
		s.unlessProperties(p.style(s.base, "date"))
	case IsError(r, v):
		s.base = p.errorBase(s)
		s.unlessProperties(s.base)
	case v.Unwrap() != v:
		s.base = p.boxedBase(s)
		s.unlessProperties(s.base)
	case p.outlineSlots(s):
	default:
		s.open = s.label() + " {"
		s.unlessProperties(s.open + "}")
	}
}

// outlineSlots handles the objects whose contents are internal slots.
func (p *printer) outlineSlots(s *outline) bool {
	v, class := s.object.Value(), ClassName(s.object.Value())
	if buffer := jsrt.ArrayBufferClass.Of(v); buffer != nil {
		if buffer.Shared {
			class = "SharedArrayBuffer"
		}
		s.contents = func(level int) []string {
			return append([]string{p.bytes(buffer)}, p.getters(s.object, level, "byteLength")...)
		}
	} else if promise := control.PromiseClass.Of(v); promise != nil {
		s.contents = func(level int) []string { return []string{p.promise(promise, level)} }
	} else if class == "DataView" {
		s.contents = func(level int) []string { return p.getters(s.object, level, "byteLength", "byteOffset", "buffer") }
	} else if class == "WeakMap" || class == "WeakSet" {
		s.contents = func(int) []string { return []string{p.special("<items unknown>")} }
	} else if module.IsNamespace(v) {
		keys := s.keys
		s.keys, s.contents = nil, func(level int) []string { return p.exports(s, keys, level) }
	} else {
		return false
	}
	s.open = s.prefix(class, "") + "{"
	return true
}

// prefixUnless returns the prefix, unless it only names the class.
func (s *outline) prefixUnless(class string) string {
	if prefix := s.prefix(class, ""); prefix != class+" " {
		return prefix
	}
	return ""
}

func (p *printer) boxedBase(s *outline) string {
	primitive, class := s.object.Value().Unwrap(), ClassName(s.object.Value())
	if primitive.IsString() {
		s.keys = s.keys[primitive.StringLength():]
	}
	base := "[" + class
	if s.isOrphan {
		base += " (null prototype)"
	} else if s.constructor != class {
		base += " (" + s.constructor + ")"
	}
	plain := printer{r: p.r, Options: p.Options, indent: p.indent}
	plain.Colors, plain.stylize = false, jsrt.Hole
	base += ": " + plain.primitive(primitive) + "]" + s.tagSuffix()
	if len(s.keys) > 0 {
		return base
	}
	return p.style(base, strings.ToLower(class))
}

func (s *outline) tagSuffix() string {
	if s.tag == "" || s.tag == s.constructor {
		return ""
	}
	return " [" + s.tag + "]"
}

func (p *printer) functionBase(s *outline) string {
	var flags jsrt.FunctionFlags
	if info := s.object.Value().AsFunction().Info(); info != nil {
		flags = info.Flags
	}
	if flags&jsrt.ClassConstructor != 0 {
		return p.classBase(s)
	}
	kind := [...]string{"Function", "GeneratorFunction", "AsyncFunction", "AsyncGeneratorFunction"}[flags&(jsrt.Generator|jsrt.Async)]
	base := "[" + kind
	if s.isOrphan {
		base += " (null prototype)"
	}
	switch name := s.object.Get(p.r, jsrt.KeyName); {
	case !name.IsString():
		base += ": " + p.value(name, 0) + "]"
	case name.Truthy():
		base += ": " + name.AsString().WTF8() + "]"
	default:
		base += " (anonymous)]"
	}
	if s.constructor != kind && !s.isOrphan {
		base += " " + s.constructor
	}
	return base + s.tagSuffix()
}

func (p *printer) classBase(s *outline) string {
	r, base := p.r, "[class (anonymous)"
	if name := s.object.Get(r, jsrt.KeyName); name.Truthy() && s.object.HasOwnProperty(r, jsrt.KeyName) {
		base = "[class " + r.ToString(name).WTF8()
	}
	if s.isOrphan {
		return base + s.tagSuffix() + " extends [null prototype]]"
	}
	if s.constructor != "Function" {
		base += " [" + s.constructor + "]"
	}
	base += s.tagSuffix()
	if parent := s.object.GetPrototypeOf(r).Get(r, jsrt.KeyName); parent.Truthy() {
		base += " extends " + r.ToString(parent).WTF8()
	}
	return base + "]"
}

func ownConstructor(r *jsrt.Realm, o *jsrt.Object) *jsrt.Object {
	if d, ok := o.GetOwnProperty(r, jsrt.KeyConstructor); ok && !d.IsAccessor() && d.Value.IsCallable() {
		return d.Value.AsObject()
	}
	return nil
}

// constructorName returns the name of the nearest constructor that o is an instance of.
func (p *printer) constructorName(o *jsrt.Object, level int) (name string, isOrphan bool) {
	r := p.r
	for holder := o; holder != nil; holder = holder.GetPrototypeOf(r) {
		constructor := ownConstructor(r, holder)
		if constructor == nil {
			continue
		}
		isInstance := false
		r.Try(func() { isInstance = r.InstanceOf(new(jsrt.Cache), o.Value(), constructor.Value()) })
		if name = jsrt.Describe(constructor.Get(r, jsrt.KeyName)); name != "" && isInstance {
			return name, false
		}
	}
	proto := o.GetPrototypeOf(r)
	switch {
	case proto == nil:
		return "", true
	case level > p.Depth:
		return internalName(o) + " <Complex prototype>", false
	}
	r.CheckStack()
	if name, isOrphan = p.constructorName(proto, level+1); isOrphan {
		options := p.Options
		options.CustomInspect, options.Depth = false, -1
		name = Value(r, proto.Value(), options).WTF8()
	}
	return internalName(o) + " <" + name + ">", false
}

// isBuiltinPrototype reports whether o is the prototype of one of the language's constructors.
func isBuiltinPrototype(r *jsrt.Realm, o *jsrt.Object) bool {
	for id := jsrt.ObjectConstructor; id < jsrt.ReflectObject; id++ {
		if r.IsIntrinsic(o.Value(), id) {
			return true
		}
	}
	return false
}

// inheritedLevels is how many prototypes showHidden shows the data of.
const inheritedLevels = 3

func (p *printer) addInherited(s *outline, level int) {
	r, holder := p.r, s.object
	shown := holder.OwnKeys(r)
	p.open = append(p.open, s.object)
	for range inheritedLevels {
		if holder = holder.GetPrototypeOf(r); holder == nil || isBuiltinPrototype(r, holder) {
			break
		}
		for _, key := range holder.OwnKeys(r) {
			if key.Equals(jsrt.KeyConstructor) || slices.ContainsFunc(shown, key.Equals) {
				continue
			}
			shown = append(shown, key)
			if d, _ := holder.GetOwnProperty(r, key); d.IsAccessor() || !d.Value.IsCallable() {
				text := p.property(s, holder, key, level)
				if p.Colors {
					text = "\x1b[2m" + text + "\x1b[22m"
				}
				s.inherited = append(s.inherited, text)
			}
		}
	}
	p.open = p.open[:len(p.open)-1]
}

// ownKeys returns the keys of o: all of them, or those that are enumerable.
func ownKeys(r *jsrt.Realm, o *jsrt.Object, all bool) []jsrt.Key {
	return filterKeys(r, o, o.OwnKeys(r), all)
}

func filterKeys(r *jsrt.Realm, o *jsrt.Object, keys []jsrt.Key, all bool) []jsrt.Key {
	if all {
		return keys
	}
	isNamespace := module.IsNamespace(o.Value()) // even asking about an export in its dead zone throws
	return slices.DeleteFunc(keys, func(key jsrt.Key) bool {
		if isNamespace {
			return key.IsSymbol()
		}
		return !o.HasEnumerable(r, key)
	})
}
