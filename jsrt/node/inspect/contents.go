package inspect

import (
	"fmt"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// shown returns how many of n items are listed.
func (p *printer) shown(n int) int { return min(max(p.MaxArrayLength, 0), n) }

func withRemainder(parts []string, remaining int) []string {
	if remaining > 0 {
		return append(parts, "... "+count(remaining, "more item"))
	}
	return parts
}

// NamedKeys returns the keys of an array or a typed array other than its indexes: all of them, or those that are enumerable.
func NamedKeys(r *jsrt.Realm, list *jsrt.Object, all bool) []jsrt.Key {
	if list.Value().IsTypedArray() || list.Value().IsDenseArray() { // their elements are not among their ordinary properties
		keys := jsrt.Ordinary{}.OwnKeys(r, list)
		if all && list.Value().IsArray() {
			keys = slices.Insert(keys, 0, jsrt.KeyLength)
		}
		return filterKeys(r, list, keys, all)
	}
	return slices.DeleteFunc(ownKeys(r, list, all), jsrt.Key.IsIndex)
}

func (p *printer) outlineList(s *outline) {
	var size int
	v := s.object.Value()
	s.isList, s.open, s.close, s.keys = true, "[", "]", NamedKeys(p.r, s.object, p.ShowHidden)
	if v.IsArray() {
		size, s.contents = v.AsArray().Len(), func(level int) []string { return p.elements(v.AsArray(), level) }
		if s.constructor != "Array" || s.tag != "" {
			s.open = s.prefix("Array", sized(size)) + "["
		}
	} else {
		size, s.contents = v.AsTypedArray().Len(), func(level int) []string { return p.numbers(v.AsTypedArray(), level) }
		name := p.r.Intrinsic(jsrt.TypedArrayPrototype).GetFor(p.r, jsrt.SymbolToStringTag.Key(), v)
		s.open = s.prefix(jsrt.Describe(name), sized(size)) + "["
	}
	if size == 0 && !p.ShowHidden {
		s.unlessProperties(s.open + "]")
	}
}

func (p *printer) elements(array *jsrt.Array, level int) (parts []string) {
	var present []jsrt.Key // listed at the first hole
	i := 0
	for i < array.Len() && len(parts) < p.MaxArrayLength {
		if d, ok := array.GetOwnProperty(p.r, jsrt.IndexKey(i)); ok {
			parts = append(parts, p.described(&array.Object, d, level))
			i++
			continue
		}
		if present == nil {
			present = array.OwnKeys(p.r)
		}
		for present[0].IsIndex() && present[0].Index() <= i { // length follows the indexes
			present = present[1:]
		}
		next := array.Len()
		if present[0].IsIndex() {
			next = present[0].Index()
		}
		parts, i = append(parts, p.style("<"+count(next-i, "empty item")+">", "undefined")), next
	}
	return withRemainder(parts, array.Len()-i)
}

func (p *printer) numbers(array *jsrt.TypedArray, level int) []string {
	parts := make([]string, p.shown(array.Len()))
	for i := range parts {
		parts[i] = p.primitive(array.At(i))
	}
	parts = withRemainder(parts, array.Len()-len(parts))
	if p.ShowHidden {
		parts = append(parts, p.getters(&array.Object, level, "BYTES_PER_ELEMENT", "length", "byteLength", "byteOffset")...)
		size := p.primitive(jsrt.Int(len(array.Buffer.Bytes())))
		parts = append(parts, p.style("[buffer]", "string")+": "+p.outline(&array.Buffer.Object, level).open+" [byteLength]: "+size+" }")
	}
	return parts
}

// getters prints inherited accessors of o as if they were its own.
func (p *printer) getters(o *jsrt.Object, level int, names ...string) (parts []string) {
	for _, name := range names {
		v := jsrt.Undefined
		p.r.Try(func() { v = o.Get(p.r, jsrt.NewKey(name)) }) // a detached view throws
		parts = append(parts, p.style("["+name+"]", "string")+": "+p.nested(v, level))
	}
	return parts
}

// Hex lists the first bytes of data, and says how many more there are.
func Hex(data []byte, shown int) string {
	if shown >= len(data) {
		return fmt.Sprintf("% x", data)
	}
	return fmt.Sprintf("% x ... %s", data[:shown], count(len(data)-shown, "more byte"))
}

func (p *printer) bytes(buffer *jsrt.ArrayBuffer) string {
	if buffer.IsDetached() {
		return p.special("(detached)")
	}
	return p.special("[Uint8Contents]") + ": <" + Hex(buffer.Bytes(), p.shown(len(buffer.Bytes()))) + ">"
}

func (p *printer) set(set *collection.Set, level int) (parts []string) {
	for v := range set.All() {
		if len(parts) >= p.MaxArrayLength {
			break
		}
		parts = append(parts, p.nested(v, level))
	}
	return withRemainder(parts, set.Len()-len(parts))
}

func (p *printer) entries(m *collection.Map, level int) (parts []string) {
	for key, v := range m.All() {
		if len(parts) >= p.MaxArrayLength {
			break
		}
		parts = append(parts, p.nested(key, level)+" => "+p.nested(v, level))
	}
	return withRemainder(parts, m.Len()-len(parts))
}

// Preview returns what an iterator of a Map or a Set has yet to yield, and whether those are pairs.
func Preview(r *jsrt.Realm, v jsrt.Value) (items []jsrt.Value, pairs, ok bool) {
	if it := collection.MapIteratorClass.Of(v); it != nil {
		items, pairs = it.Preview(r)
		return items, pairs, true
	}
	if it := collection.SetIteratorClass.Of(v); it != nil {
		items, pairs = it.Preview(r)
		return items, pairs, true
	}
	return nil, false, false
}

func (p *printer) outlineIterator(s *outline, items []jsrt.Value, pairs bool) {
	class := ClassName(s.object.Value())
	if s.open = "[" + class + "] {"; pairs {
		s.open = "[" + class[:len("Map")] + " Entries] {"
	}
	if s.tag != "" && s.tag != class {
		s.open = "[" + s.tag + "] " + s.open
	}
	s.contents = func(level int) []string {
		parts := make([]string, p.shown(len(items)))
		p.indent += 2
		for i := range parts {
			if !pairs {
				parts[i] = p.value(items[i], level)
				continue
			}
			pair := []string{p.value(items[i].AsArray().At(0), level), p.value(items[i].AsArray().At(1), level)}
			parts[i] = p.join(&outline{open: "[", close: "]"}, pair, level)
		}
		p.indent -= 2
		return withRemainder(parts, len(items)-len(parts))
	}
}

func (p *printer) promise(promise *control.Promise, level int) string {
	switch promise.State() {
	case control.Pending:
		return p.special("<pending>")
	case control.Rejected:
		return p.special("<rejected>") + " " + p.nested(promise.Result(), level)
	}
	return p.nested(promise.Result(), level)
}

func (p *printer) exports(s *outline, keys []jsrt.Key, level int) (parts []string) {
	for _, key := range keys {
		if thrown := p.r.Try(func() { s.object.Get(p.r, key) }); thrown.IsHole() {
			parts = append(parts, p.property(s, s.object, key, level))
		} else {
			parts = append(parts, p.name(key)+": "+p.special("<uninitialized>"))
		}
	}
	return parts
}
