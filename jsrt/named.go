package jsrt

import (
	"math"
	"unsafe"
)

// This file has the operations on properties whose names are constants. No such name is an array index.

func (s *String) constantKey() Key { return Key{&s.Cell, s.hash} }

// GetNamed is v.name. Its cache's first entry is an own property.
func (r *Realm) GetNamed(c *Cache, v Value, name *String) Value {
	if c.Hit(v) {
		return c.Load(v)
	}
	switch e := c.entry(v.p.shape); {
	case e == nil:
	case e.kind == entryOverflow:
		return *e.overflowSlot(v)
	case e.kind == entryInline && c.strays < math.MaxUint8:
		c.strays++
		return *e.inlineSlot(v)
	case e.kind == entryMethod:
		return Value{(*Cell)(e.target), objectTag}
	case e.kind == entryAbsent:
		return Undefined
	}
	return r.load(c, v, name.constantKey(), entryInline)
}

// GetNamedMethod is v.name where the result is about to be called. Its cache's first entry is a constant function.
func (r *Realm) GetNamedMethod(c *Cache, v Value, name *String) Value {
	if c.Hit(v) {
		return c.Method()
	}
	switch e := c.entry(v.p.shape); {
	case e == nil:
	case e.kind == entryMethod && c.strays < math.MaxUint8:
		c.strays++
		return Value{(*Cell)(e.target), objectTag}
	case e.kind == entryInline:
		return *e.inlineSlot(v)
	case e.kind == entryOverflow:
		return *e.overflowSlot(v)
	}
	return r.load(c, v, name.constantKey(), entryMethod)
}

// GetStatic is v.name for a cache whose first entry is a property in the overflow.
func (r *Realm) GetStatic(c *Cache, v Value, name *String) Value {
	if c.Hit(v) {
		return c.LoadStatic(v)
	}
	return r.load(c, v, name.constantKey(), entryOverflow)
}

// GetCached is GetNamed for built-ins, with any key but an index. A cache must always see the same key.
func (r *Realm) GetCached(c *Cache, v Value, key Key) Value {
	if c.Hit(v) {
		return c.Load(v)
	}
	return r.load(c, v, key, entryInline)
}

// GetLength is v.length.
func (r *Realm) GetLength(c *Cache, v Value) Value {
	switch {
	case v.IsArray():
		return Int(v.AsArray().Len())
	case v.IsString():
		return Number(v.f)
	}
	return r.GetCached(c, v, KeyLength)
}

func (r *Realm) load(c *Cache, v Value, key Key, firstKind entryKind) Value {
	e := c.entry(v.p.shape)
	own := e != nil
	if !own && c.isFull() {
		e = r.sharedHit(v, key)
	}
	if e == nil {
		var found cacheEntry
		if e = r.loadMiss(c, v, key, firstKind, &found); e.kind == entryUncached {
			return r.GetV(v, key)
		}
	}
	if e.kind == entryAccessor {
		get := e.accessors(v).get
		if get.IsUndefined() {
			return Undefined
		}
		r.CheckStack()
		return get.AsFunction().code(get.AsFunction(), 0, v, Undefined, Undefined, Undefined)
	}
	result := e.data(v)
	if own && e.kind == firstKind {
		c.promote(e, firstKind)
	}
	return result
}

// sharedHit returns the shared cache's entry for reading key from v, or nil.
func (r *Realm) sharedHit(v Value, key Key) *cacheEntry {
	if r.shared == nil {
		return nil
	}
	// The shapes of primitives do not tell their realm.
	e := r.shared.entry(v.p.shape, key)
	if e.shape == v.p.shape && e.name == key.cell && e.epoch == r.watchers.epochs[bucketOf(key)] && (r.isMain || v.IsObject()) {
		return &e.cacheEntry
	}
	return nil
}

// loadMiss works out an entry for reading key from v in found, and remembers it.
func (r *Realm) loadMiss(c *Cache, v Value, key Key, firstKind entryKind, found *cacheEntry) *cacheEntry {
	if c.isFull() {
		if *found = r.findLoad(v, key); found.kind != entryUncached && (v.IsObject() || r.isMain) {
			found.shape.observe()
			if r.shared == nil {
				r.shared = new(sharedCache)
			}
			*r.shared.entry(found.shape, key) = sharedEntry{*found, key.cell, r.watchers.epochs[bucketOf(key)]}
		}
		return found
	}
	if *found = r.findLoad(v, key); found.kind != entryUncached {
		if found.kind != entryInline && found.kind != entryOverflow {
			r.watch(c, bucketOf(key))
		}
		c.remember(found, found.kind == firstKind)
	}
	return found
}

// findLoad works out how to read key from values of the same shape as v. It runs no JavaScript.
func (r *Realm) findLoad(v Value, key Key) cacheEntry {
	holder := v.AsObject()
	if !v.IsObject() {
		if v.IsNullish() {
			return cacheEntry{}
		}
		holder = r.prototypeOfPrimitive(v)
		r.usePrototype(holder)
	}
	holder, slot, cacheable := holder.locate(key)
	s := v.p.shape
	switch {
	case !cacheable:
		return cacheEntry{}
	case holder == nil:
		return cacheEntry{shape: s, kind: entryAbsent}
	}
	isOwn := &holder.Cell == v.p
	switch value, attrs := *holder.Slot(slot), holder.shape.attrs(slot); {
	case attrs&attrAccessor != 0 && isOwn:
		return cacheEntry{s, nil, int32(slot), entryAccessor}
	case attrs&attrAccessor != 0:
		return cacheEntry{s, holder.pointer(), int32(slot), entryAccessor}
	case attrs&attrLazy != 0 && (holder.shape.IsShared() || value.Kind() == kindInternal):
		return cacheEntry{}
	case holder.shape.flags&shapeWatched != 0 && value.IsCallable():
		return cacheEntry{s, value.Pointer(), 0, entryMethod}
	case isOwn:
		return ownEntry(s, slot)
	}
	return cacheEntry{s, holder.pointer(), int32(slot), entryInherited}
}

// locate finds key on o or its prototypes. The search is not cacheable if it meets exotic behaviour.
func (o *Object) locate(key Key) (holder *Object, slot int, cacheable bool) {
	for ; o != nil; o = o.shape.proto {
		if o.interceptor(key) != nil {
			return nil, 0, false
		}
		if slot := o.shape.find(key); slot >= 0 {
			return o, slot, true
		}
	}
	return nil, 0, true
}

// Lacks reports whether reading key from o is certain to give undefined without running any JavaScript.
func (o *Object) Lacks(key Key) bool {
	holder, _, cacheable := o.locate(key)
	return holder == nil && cacheable
}

// storeMode tells the kinds of store apart.
type storeMode uint8

const (
	storeSloppy storeMode = iota
	storeStrict
	storeDefinition
)

// SetNamed is target.name = v in sloppy code. Its cache's first entry replaces or adds an inline slot.
func (r *Realm) SetNamed(c *Cache, target, v Value, name *String) {
	if c.Hit(target) {
		*c.Slot(target) = v
		return
	}
	r.store(c, target, name.constantKey(), v, storeSloppy)
}

// SetNamedStrict is SetNamed in strict code.
func (r *Realm) SetNamedStrict(c *Cache, target, v Value, name *String) {
	if c.Hit(target) {
		*c.Slot(target) = v
		return
	}
	r.store(c, target, name.constantKey(), v, storeStrict)
}

// DefineNamed creates a data property, as a literal or a class field does. Its cache is like SetNamed's.
func (r *Realm) DefineNamed(c *Cache, target, v Value, name *String) {
	if c.Hit(target) {
		*c.Slot(target) = v
		return
	}
	r.store(c, target, name.constantKey(), v, storeDefinition)
}

func (r *Realm) store(c *Cache, target Value, key Key, v Value, mode storeMode) {
	e := c.entry(target.p.shape)
	if e == nil {
		r.storeMiss(c, target, key, v, mode)
		return
	}
	switch e.kind {
	case entryInline:
		*e.inlineSlot(target) = v
		target.p.shape = (*Shape)(e.target)
		c.promote(e, entryInline)
	case entryOverflow:
		*e.overflowSlot(target) = v
	case entryAddition:
		target.AsObject().reserveSlot()
		*e.overflowSlot(target) = v
		target.p.shape = (*Shape)(e.target)
	default:
		if !r.callSetter(e.accessors(target).set, target, v) && mode == storeStrict {
			panic(r.assignmentError(target, key))
		}
	}
}

func (r *Realm) storeMiss(c *Cache, target Value, key Key, v Value, mode storeMode) {
	if target.IsObject() {
		o := target.AsObject()
		o.populated()
		switch e, bucket := findStore(o, key, mode); {
		case e.kind == entryUncached:
		case !c.isFull():
			if bucket >= 0 {
				r.watch(c, bucket)
			}
			c.remember(&e, e.kind == entryInline)
		case bucket == additionBucket:
			o.add(r, key, v, Plain)
			return
		case bucket < 0 && mode != storeDefinition:
			*o.Slot(o.shape.find(key)) = v
			return
		}
	}
	if mode == storeDefinition {
		target.AsObject().CreateDataPropertyOrThrow(r, key, v)
	} else {
		r.SetV(target, key, v, mode == storeStrict)
	}
}

// findStore works out how to store key in objects of the same shape as o, and which watchers that depends on.
func findStore(o *Object, key Key, mode storeMode) (e cacheEntry, bucket int) {
	s := o.shape
	holder, slot, cacheable := o.locate(key)
	if !cacheable {
		return e, -1
	}
	attrs := Plain
	if holder == o || holder != nil && mode != storeDefinition {
		attrs = holder.shape.attrs(slot)
	}
	switch {
	case mode == storeDefinition && attrs != Plain:
	case attrs&attrAccessor != 0 && holder == o:
		return cacheEntry{s, nil, int32(slot), entryAccessor}, bucketOf(key)
	case attrs&attrAccessor != 0:
		return cacheEntry{s, holder.pointer(), int32(slot), entryAccessor}, bucketOf(key)
	case attrs&Writable == 0 || s.flags&shapeWatched != 0:
	case holder == o:
		if attrs&attrGuarded == 0 {
			e = ownEntry(s, slot)
		}
	case s.flags&(shapeUnique|shapeNotExtensible) == 0 && s.count < maxSharedProperties:
		e = ownEntry(s, int(s.count))
		if e.target = unsafe.Pointer(s.With(key, Plain)); e.kind == entryOverflow {
			e.kind = entryAddition
		}
		return e, additionBucket
	}
	return e, -1
}
