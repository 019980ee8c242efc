// Package equal compares values deeply, as assert and util.isDeepStrictEqual do.
package equal

import (
	"bytes"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// A Mode says how alike two values must be.
type Mode uint8

// The modes.
const (
	Strict       Mode = iota
	AnyPrototype      // strict, but for prototypes
	Loose             // primitives compare with ==, and prototypes and symbol keys do not count
	Partial           // the first value may have more than the second
)

// Deep reports whether actual is deeply equal to expected.
func Deep(r *jsrt.Realm, mode Mode, actual, expected jsrt.Value) bool {
	c := comparison{r: r, mode: mode, open: map[[2]*jsrt.Object]bool{}}
	return c.equal(actual, expected)
}

type comparison struct {
	r    *jsrt.Realm
	mode Mode
	// open holds the pairs being compared, which count as equal when a cycle leads back to them.
	open map[[2]*jsrt.Object]bool
}

func (c *comparison) equal(a, b jsrt.Value) bool {
	switch {
	case jsrt.SameValue(a, b):
		return true
	case !a.IsObject() || !b.IsObject() || a.IsCallable() || b.IsCallable():
		return c.mode == Loose && !a.IsObject() && !b.IsObject() && c.r.LooseEquals(a, b)
	}
	pair := [2]*jsrt.Object{a.AsObject(), b.AsObject()}
	if c.open[pair] {
		return true
	}
	c.r.CheckStack()
	c.open[pair] = true
	defer delete(c.open, pair)
	return c.sameType(pair[0], pair[1]) && c.equalSlots(a, b) && c.equalProperties(pair[0], pair[1])
}

func (c *comparison) sameType(a, b *jsrt.Object) bool {
	r, tag := c.r, jsrt.SymbolToStringTag.Key()
	if c.mode == Strict && a.GetPrototypeOf(r) != b.GetPrototypeOf(r) {
		constructor := a.Get(r, jsrt.KeyConstructor)
		if constructor.IsUndefined() || a.HasOwnProperty(r, jsrt.KeyConstructor) || constructor != b.Get(r, jsrt.KeyConstructor) {
			return false
		}
	}
	return jsrt.SameValue(a.Get(r, tag), b.Get(r, tag))
}

// covers reports whether a count of the actual value suits that of the expected one.
func (c *comparison) covers(actual, expected int) bool {
	return actual == expected || c.mode == Partial && actual > expected
}

func (c *comparison) equalAt(a, b jsrt.Value, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return !c.equal(c.r.GetV(a, jsrt.NewKey(name)), c.r.GetV(b, jsrt.NewKey(name)))
	})
}

func (c *comparison) classOf(v jsrt.Value) string {
	switch class := inspect.ClassName(v); {
	case c.r.IsArray(v):
		return "Array"
	case inspect.IsError(c.r, v):
		return "Error"
	case class == "" || class == "Proxy":
		return "Object"
	default:
		return class
	}
}

func (c *comparison) equalSlots(a, b jsrt.Value) bool {
	r, class := c.r, c.classOf(a)
	if class != c.classOf(b) {
		return false
	}
	switch class {
	case "WeakMap", "WeakSet", "Promise":
		return false
	case "Array":
		if c.mode == Partial {
			return c.contains(c.elements(a.AsObject()), c.elements(b.AsObject()))
		}
		return r.LengthOfArrayLike(a.AsObject()) == r.LengthOfArrayLike(b.AsObject())
	case "Date":
		return jsrt.SameValue(jsrt.Number(date.Class.Of(a).Time()), jsrt.Number(date.Class.Of(b).Time()))
	case "RegExp":
		return c.equalAt(a, b, "source", "flags", "lastIndex")
	case "Error":
		return c.equalErrors(a, b)
	case "URL":
		return c.equalAt(a, b, "href")
	case "Set":
		return c.equalSets(collection.SetClass.Of(a), collection.SetClass.Of(b))
	case "Map":
		return c.equalMaps(collection.MapClass.Of(a), collection.MapClass.Of(b))
	}
	if first, ok := binary.BytesOf(a); ok {
		second, _ := binary.BytesOf(b)
		return bytes.Equal(first, second) || c.equalNumbers(a, b)
	}
	return a.Unwrap().IsObject() || jsrt.SameValue(a.Unwrap(), b.Unwrap())
}

func (c *comparison) equalErrors(a, b jsrt.Value) bool {
	for _, name := range [...]string{"message", "name", "cause", "errors"} {
		key := jsrt.NewKey(name)
		if expected := c.r.GetV(b, key); c.mode == Partial && (expected.IsUndefined() || expected.Is(jsrt.Empty)) {
			continue
		}
		if !c.equalAt(a, b, name) || name == "cause" && a.AsObject().HasOwnProperty(c.r, key) != b.AsObject().HasOwnProperty(c.r, key) {
			return false
		}
	}
	return true
}

// equalNumbers compares typed arrays whose bytes differ.
func (c *comparison) equalNumbers(a, b jsrt.Value) bool {
	if !a.IsTypedArray() || c.mode != Loose && c.mode != Partial {
		return false
	}
	first, second := c.r.ListFromArrayLike(a), c.r.ListFromArrayLike(b)
	if c.mode == Partial {
		return c.contains(first, second)
	}
	return slices.EqualFunc(first, second, jsrt.StrictEquals)
}

func (c *comparison) elements(array *jsrt.Object) (elements []jsrt.Value) {
	for _, key := range array.OwnKeys(c.r) {
		if key.IsIndex() {
			elements = append(elements, array.Get(c.r, key))
		}
	}
	return elements
}

// contains reports whether expected is a subsequence of actual.
func (c *comparison) contains(actual, expected []jsrt.Value) bool {
	for _, v := range actual {
		if len(expected) > 0 && c.equal(v, expected[0]) {
			expected = expected[1:]
		}
	}
	return len(expected) == 0
}

func (c *comparison) equalSets(a, b *collection.Set) bool {
	missing := func(from, other *collection.Set) []jsrt.Value {
		return slices.DeleteFunc(slices.Collect(from.All()), other.Has)
	}
	return c.covers(a.Len(), b.Len()) && c.matchInAnyOrder(missing(a, b), missing(b, a))
}

func (c *comparison) equalMaps(a, b *collection.Map) bool {
	if !c.covers(a.Len(), b.Len()) {
		return false
	}
	matched := collection.NewSet(c.r)
	for key, v := range b.All() {
		if a.Has(key) && c.equal(a.Lookup(key), v) {
			matched.Add(c.r, key)
		} else if !key.IsObject() && c.mode != Loose {
			return false
		}
	}
	others := func(m *collection.Map) (entries []jsrt.Value) {
		for key, v := range m.All() {
			if !matched.Has(key) {
				entries = append(entries, c.r.ArrayLiteral(key, v))
			}
		}
		return entries
	}
	return c.matchInAnyOrder(others(a), others(b))
}

// matchInAnyOrder reports whether each expected value has an actual one to itself. It is linear when their order is the same.
func (c *comparison) matchInAnyOrder(actual, expected []jsrt.Value) bool {
	for _, b := range expected {
		i := slices.IndexFunc(actual, func(a jsrt.Value) bool { return c.equal(a, b) })
		if i < 0 {
			return false
		}
		actual[i] = actual[0]
		actual = actual[1:]
	}
	return true
}

func (c *comparison) keys(o *jsrt.Object) (keys []jsrt.Key) {
	if o.Value().IsTypedArray() {
		keys = inspect.NamedKeys(c.r, o, false)
	} else {
		keys = o.OwnKeys(c.r)
	}
	namedOnly := c.mode == Partial && c.r.IsArray(o.Value())
	return slices.DeleteFunc(keys, func(key jsrt.Key) bool {
		return c.mode == Loose && key.IsSymbol() || namedOnly && key.IsIndex() || !o.HasEnumerable(c.r, key)
	})
}

func (c *comparison) equalProperties(a, b *jsrt.Object) bool {
	r, expected := c.r, c.keys(b)
	return c.covers(len(c.keys(a)), len(expected)) && !slices.ContainsFunc(expected, func(key jsrt.Key) bool {
		return !a.HasEnumerable(r, key) || !c.equal(a.Get(r, key), b.Get(r, key))
	})
}
