package jsrt

import (
	"math"
	"unsafe"
)

// This file has what only optimised code calls: the slow paths of its guards, and its way back to generic code.
// None of them runs JavaScript. Those that would have to return the hole or false, and the guard fails.

// maxPenalty is how many calls a failed guard can cost the typed code. It keeps a function that always
// leaves near the speed of its generic code, and one that seldom does near the speed of its typed code.
const maxPenalty = 64

// Leave continues a call of fn in its generic code, at a resume point, with the values that are live there.
// The generic code sees the point as a negative argc.
//
//go:noinline
func (r *Realm) Leave(fn *Function, generic Code, point int, live ...Value) Value {
	t := fn.template
	t.exits = min(t.exits+1, 16*maxPenalty)
	t.penalty, t.ready = t.exits/16, nil
	if r.expected != nil {
		r.expected.Fits(Value{p: r.candidate})
		r.expected, r.candidate = nil, nil
	}
	r.live = append(r.live[:0], live...)
	return generic(fn, -point, Undefined, Undefined, Undefined, Undefined)
}

// Live returns one of the values that Leave was given.
func (r *Realm) Live(i int) Value { return r.live[i] }

// Expect notes that a guard is failing because v is not known to have a layout, for Leave to look into.
func (r *Realm) Expect(l *Layout, v Value) { r.expected, r.candidate = l, v.p }

// PeekMethod is GetNamedMethod after a miss, for a data property.
func (r *Realm) PeekMethod(c *Cache, v Value, name *String) Value {
	return r.peek(c, v, name, entryMethod)
}

// PeekNamed is GetNamed after a miss, for a data property.
func (r *Realm) PeekNamed(c *Cache, v Value, name *String) Value {
	return r.peek(c, v, name, entryInline)
}

// PeekStatic is GetStatic after a miss, for a data property.
func (r *Realm) PeekStatic(c *Cache, v Value, name *String) Value {
	return r.peek(c, v, name, entryOverflow)
}

func (r *Realm) peek(c *Cache, v Value, name *String, firstKind entryKind) Value {
	e := c.entry(v.p.shape)
	if e != nil && e.kind != entryAccessor {
		result := e.data(v)
		if e.kind == firstKind {
			c.promote(e, firstKind)
		}
		return result
	}
	if e = r.sharedHit(v, name.constantKey()); e == nil {
		e = r.loadMiss(c, v, name.constantKey(), firstKind, new(cacheEntry))
	}
	if e.kind == entryUncached || e.kind == entryAccessor {
		return Hole
	}
	return e.data(v)
}

// PokeNamed is SetNamed after a miss, where that changes nothing but one data property of a plain object.
func (r *Realm) PokeNamed(c *Cache, target, v Value, name *String) bool {
	s := target.p.shape
	if c.entry(s) == nil {
		if s.kind != KindObject || s.flags&(shapeWatched|shapeIntrinsic|shapePending) != 0 {
			return false
		}
		holder, slot, cacheable := target.AsObject().locate(name.constantKey())
		isOwn := holder == target.AsObject()
		if !cacheable || holder != nil && holder.shape.attrs(slot)&Writable == 0 || !isOwn && s.flags&shapeNotExtensible != 0 {
			return false
		}
	}
	r.store(c, target, name.constantKey(), v, storeStrict)
	return true
}

// PokeFields is SetFields after a miss, where that only adds the properties.
func (r *Realm) PokeFields(c *Cache, l *Layout, target Value, values ...Value) bool {
	next := r.shapeAfterFields(c, l, target)
	if next != nil {
		target.AsObject().Fill(next, values...)
	}
	return next != nil
}

// PeekClosure is PeekMethod for a method that must be a closure of the function with the given index in the unit
// of f. It lets no other into the cache's first entry, so a hit needs no test.
func (f *Function) PeekClosure(c *Cache, v Value, name *String, index int) Value {
	method := f.Realm().peek(c, v, name, entryMethod)
	if !method.IsHole() && method.IsCallable() && f.IsSibling(method.AsFunction(), index) {
		return method
	}
	if c.Hit(v) {
		c.shape = nil
	}
	return Hole
}

// Truncates reports whether Go's conversion of f to an int only drops its fraction.
func Truncates(f float64) bool { return math.Abs(f) < maxSafeInteger }

// PeekGlobal fills a cache of GetGlobal, and reports whether the variable is plain data.
func (r *Realm) PeekGlobal(c *Cache, name *String) bool {
	global := r.Global()
	if slot := global.populated().find(name.constantKey()); slot >= 0 && global.shape.attrs(slot)&(attrGuarded|attrAccessor) == attrGuarded {
		global.read(r, slot, Undefined) // creates an intrinsic
	}
	return r.cacheGlobal(c, name, false)
}

// GuardGlobal fills a cache if a variable has the given value, and sees to it that any write empties the cache.
func (r *Realm) GuardGlobal(c *Cache, name *String, expected Value) bool {
	lexical, global, key := r.lexicals[name.String()], r.Global(), name.constantKey()
	if c.Global() != nil || !r.cacheGlobal(c, name, false) {
		return c.Global() != nil
	}
	if !SameValue(*c.Global(), expected) || lexical != nil && !lexical.constant {
		c.target = nil
		return false
	}
	if slot := global.shape.find(key); lexical == nil && global.shape.attrs(slot)&attrGuarded == 0 {
		global.unshare().table.properties[slot].attrs |= attrGuarded
		r.flushBucket(bucketOf(key))
	}
	return r.cacheGlobal(c, name, false)
}

// PokeGlobal fills a cache of SetGlobal, and reports whether the variable is plain, writable data.
func (r *Realm) PokeGlobal(c *Cache, name *String) bool {
	return r.cacheGlobal(c, name, true)
}

// PeekElement returns a[i] for a dense array.
func (r *Realm) PeekElement(a *Array, i int) Value {
	v := a.At(i)
	if v.IsHole() && uint(i) < MaxArrayLength && r.HolesAreUndefined() {
		return Undefined
	}
	return v
}

// PokeElement assigns to a[i] for a dense array, and reports whether it could.
func (r *Realm) PokeElement(a *Array, i int, v Value) bool {
	return (r.HolesAreUndefined() || !a.At(i).IsHole()) && a.store(r, i, v)
}

// IsFloats reports whether v is a dense array whose Floats are all of its elements.
func (v Value) IsFloats() bool {
	return v.p.shape.kind == KindArray && (*Array)(unsafe.Pointer(v.p)).floats == (*Array)(unsafe.Pointer(v.p)).length
}

// Unbox makes IsFloats true if v is a dense array of numbers, and reports whether it is. It looks at an array
// only once, so that one which changes its form back and forth is not copied each time.
func (v Value) Unbox() bool {
	if !v.IsDenseArray() {
		return false
	}
	a := v.AsArray()
	if a.unboxed || a.values != a.length {
		return false
	}
	if a.unboxed = true; !allNumbers(a.Values()) {
		return false
	}
	floats := make([]float64, a.length)
	for i, element := range a.Values() {
		floats[i] = element.f
	}
	a.SetFloats(floats)
	return true
}

// LiteralShape returns the shape that Allocate has put in its cache, or nil.
func (c *Cache) LiteralShape() *Shape { return c.shape }

// HasInstances reports whether InstanceShape is known, and has so many inline slots.
func (f *Function) HasInstances(slots uint8) bool {
	return f.extra != nil && f.extra.instance != nil && f.extra.instance.inline == slots
}

// InstanceShape returns the shape of new instances after HasInstances.
func (f *Function) InstanceShape() *Shape { return f.extra.instance }

// ExpectSlots tells a closure that has no instances yet how many properties they will get. It is for a function
// that stands for many classes, whose static description cannot say.
func (r *Realm) ExpectSlots(constructor Value, slots int) {
	if constructor.IsCallable() && constructor.AsFunction().extra == nil {
		constructor.AsFunction().details().slots = slots
	}
}

// SetFloat replaces the number that v must be. It stores no pointer, so it needs no write barrier.
func (v *Value) SetFloat(f float64) { v.f = f }

// HasLength reports whether v could be a string of n units. Most values that differ from a constant fail this test.
func (v Value) HasLength(n float64) bool { return v.f == n }

// Is reports whether v is s itself.
func (v Value) Is(s *String) bool { return v.p == &s.Cell }

// Spells reports whether v is a string equal to s.
func (v Value) Spells(s *String) bool { return v.IsString() && s.Equals(v.AsString()) }
