package util

import (
	"bytes"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

func isDeepStrictEqual(fn *jsrt.Function, _ int, _, a, b, _ jsrt.Value) jsrt.Value {
	c := comparison{r: fn.Realm(), open: map[[2]*jsrt.Object]bool{}}
	return jsrt.Bool(c.equal(a, b))
}

type comparison struct {
	r *jsrt.Realm
	// open holds the pairs being compared, which count as equal when a cycle leads back to them.
	open map[[2]*jsrt.Object]bool
}

func (c *comparison) equal(a, b jsrt.Value) bool {
	if same := jsrt.SameValue(a, b); same || !a.IsObject() || !b.IsObject() || a.IsCallable() || b.IsCallable() {
		return same
	}
	r, pair := c.r, [2]*jsrt.Object{a.AsObject(), b.AsObject()}
	if c.open[pair] {
		return true
	}
	r.CheckStack()
	c.open[pair] = true
	defer delete(c.open, pair)
	return pair[0].GetPrototypeOf(r) == pair[1].GetPrototypeOf(r) && c.equalSlots(a, b) && c.equalProperties(pair[0], pair[1])
}

func (c *comparison) equalAt(a, b jsrt.Value, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return !c.equal(c.r.GetV(a, jsrt.NewKey(name)), c.r.GetV(b, jsrt.NewKey(name)))
	})
}

func (c *comparison) equalSlots(a, b jsrt.Value) bool {
	r, class := c.r, inspect.ClassName(a)
	switch {
	case r.IsArray(a) || r.IsArray(b):
		return r.IsArray(a) == r.IsArray(b) && c.equalAt(a, b, "length")
	case class == "Proxy" || inspect.ClassName(b) == "Proxy":
		return true
	}
	switch class {
	case "", "Object":
		return inspect.ClassName(b) == "" || inspect.ClassName(b) == "Object"
	case "WeakMap", "WeakSet", "Promise":
		return false
	}
	return class == inspect.ClassName(b) && c.equalOfClass(class, a, b)
}

func (c *comparison) equalOfClass(class string, a, b jsrt.Value) bool {
	r := c.r
	switch class {
	case "Date":
		return jsrt.SameValue(r.Invoke(a, jsrt.NewKey("getTime")), r.Invoke(b, jsrt.NewKey("getTime")))
	case "RegExp":
		return c.equalAt(a, b, "source", "flags", "lastIndex")
	case "Error":
		return c.equalAt(a, b, "message", "name", "cause", "errors")
	case "URL":
		return c.equalAt(a, b, "href")
	case "Set":
		return c.equalSets(collection.SetClass.Of(a), collection.SetClass.Of(b))
	case "Map":
		return c.equalMaps(collection.MapClass.Of(a), collection.MapClass.Of(b))
	}
	if first, ok := binary.BytesOf(a); ok {
		second, _ := binary.BytesOf(b)
		return bytes.Equal(first, second)
	}
	return a.Unwrap().IsObject() || jsrt.SameValue(a.Unwrap(), b.Unwrap())
}

func (c *comparison) equalSets(a, b *collection.Set) bool {
	missing := func(from, other *collection.Set) []jsrt.Value {
		return slices.DeleteFunc(slices.Collect(from.All()), other.Has)
	}
	return c.equalInAnyOrder(missing(a, b), missing(b, a))
}

func (c *comparison) equalMaps(a, b *collection.Map) bool {
	differing := func(from, other *collection.Map) (entries []jsrt.Value) {
		for key, v := range from.All() {
			if key.IsObject() || from == a && (!other.Has(key) || !c.equal(v, other.Lookup(key))) {
				entries = append(entries, c.r.NewArray(key, v).Value())
			}
		}
		return entries
	}
	return a.Len() == b.Len() && c.equalInAnyOrder(differing(a, b), differing(b, a))
}

func (c *comparison) equalInAnyOrder(first, second []jsrt.Value) bool {
	for _, a := range first {
		i := slices.IndexFunc(second, func(b jsrt.Value) bool { return c.equal(a, b) })
		if i < 0 {
			return false
		}
		second[i] = second[0]
		second = second[1:]
	}
	return len(second) == 0
}

func (c *comparison) equalProperties(a, b *jsrt.Object) bool {
	r := c.r
	keys := func(o *jsrt.Object) []jsrt.Key {
		if o.Value().IsTypedArray() {
			return inspect.NamedKeys(r, o, false)
		}
		return slices.DeleteFunc(o.OwnKeys(r), func(key jsrt.Key) bool { return !o.HasEnumerable(r, key) })
	}
	own := keys(a)
	return len(own) == len(keys(b)) &&
		!slices.ContainsFunc(own, func(key jsrt.Key) bool { return !b.HasEnumerable(r, key) || !c.equal(a.Get(r, key), b.Get(r, key)) })
}
