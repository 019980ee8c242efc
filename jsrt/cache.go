package jsrt

import "unsafe"

// A Cache remembers what one site found for the shapes that it has seen. The zero value is empty.
//
// The first entry is flat, for generated code to test in line; what it can hold depends on the operation.
// A few more are out of line, and a site that sees more shapes than that uses the agent's shared cache.
type Cache struct {
	shape  *Shape
	target unsafe.Pointer // a method, the shape after a store, the slot of a global, or a memo
	more   *cacheEntries
	offset uint32 // of an inline slot
	flags  cacheFlags
	strays uint8 // counts hits outside the first entry, so that a busier shape takes it over
}

type cacheFlags uint8

const (
	cacheWatchesKey cacheFlags = 1 << iota
	cacheWatchesAdditions
)

const polymorphism = 4

type cacheEntries struct {
	entries [polymorphism]cacheEntry
	count   int
}

type cacheEntry struct {
	shape  *Shape
	target unsafe.Pointer
	slot   int32
	kind   entryKind
}

type entryKind uint8

const (
	entryUncached  entryKind = iota
	entryInline              // an own data property, in the object
	entryOverflow            // an own data property, by its index in the overflow
	entryMethod              // target is the function
	entryInherited           // target is the holder of a data property
	entryAccessor            // target is the holder, or nil for the receiver
	entryAbsent
	entryAddition // target is the next shape
)

// Hit reports whether the first entry is for the shape of v.
func (c *Cache) Hit(v Value) bool { return v.p.shape == c.shape }

// Load returns the property of v after a Hit on a cache of GetNamed.
func (c *Cache) Load(v Value) Value { return *(*Value)(unsafe.Add(unsafe.Pointer(v.p), c.offset)) }

// LoadStatic returns the property of v after a Hit on a cache of GetStatic.
func (c *Cache) LoadStatic(v Value) Value {
	return *(*Value)(unsafe.Add(unsafe.Pointer((*Object)(unsafe.Pointer(v.p)).overflow), uintptr(c.offset)-headerSize))
}

// Method returns the function after a Hit on a cache of GetMethod.
func (c *Cache) Method() Value { return Value{(*Cell)(c.target), objectTag} }

// Slot moves v to its next shape and returns the storage to assign, after a Hit on a cache of SetNamed.
func (c *Cache) Slot(v Value) *Value {
	v.p.shape = (*Shape)(c.target)
	return (*Value)(unsafe.Add(unsafe.Pointer(v.p), c.offset))
}

// Memo returns what SetMemo stored, or nil.
func (c *Cache) Memo() unsafe.Pointer { return c.target }

// SetMemo keeps p with a site whose operation caches no property.
func (c *Cache) SetMemo(p unsafe.Pointer) { c.target = p }

func slotOffset(slot int32) uint32 { return uint32(headerSize + uintptr(slot)*valueSize) }

func (c *Cache) setFirst(e *cacheEntry) {
	c.shape, c.target, c.offset = e.shape, e.target, slotOffset(e.slot)
}

// entry returns the out-of-line entry for s, or nil.
func (c *Cache) entry(s *Shape) *cacheEntry {
	if more := c.more; more != nil {
		for i := range more.entries {
			if more.entries[i].shape == s {
				return &more.entries[i]
			}
		}
	}
	return nil
}

func (c *Cache) isFull() bool { return c.more != nil && c.more.count >= 2*polymorphism }

// remember adds an entry, as the first if it fits there and that is free. Old entries are replaced for a
// while, since the shapes of a program's start often never come back.
func (c *Cache) remember(e *cacheEntry, fitsFirst bool) {
	e.shape.observe()
	if fitsFirst && c.shape == nil {
		c.setFirst(e)
		return
	}
	if c.more == nil {
		c.more = new(cacheEntries)
	}
	c.more.entries[c.more.count%polymorphism] = *e
	c.more.count++
}

// promote swaps e with the first entry once in a while, so that the first tends to be the busiest.
func (c *Cache) promote(e *cacheEntry, firstKind entryKind) {
	if c.strays++; c.strays == 0 {
		old := cacheEntry{c.shape, c.target, int32((uintptr(c.offset) - headerSize) / valueSize), firstKind}
		c.setFirst(e)
		*e = old
	}
}

// ownEntry describes a slot of the receiver.
func ownEntry(s *Shape, slot int) cacheEntry {
	if slot < int(s.inline) {
		return cacheEntry{s, unsafe.Pointer(s), int32(slot), entryInline}
	}
	return cacheEntry{s, nil, int32(slot - int(s.inline)), entryOverflow}
}

func (e *cacheEntry) inlineSlot(v Value) *Value {
	return (*Value)(unsafe.Add(unsafe.Pointer(v.p), slotOffset(e.slot)))
}

func (e *cacheEntry) overflowSlot(v Value) *Value {
	return (*Value)(unsafe.Add(unsafe.Pointer(v.AsObject().overflow), uintptr(e.slot)*valueSize))
}

// data returns what an entry for reading finds in v, if it is not an accessor.
func (e *cacheEntry) data(v Value) Value {
	switch e.kind {
	case entryInline:
		return *e.inlineSlot(v)
	case entryOverflow:
		return *e.overflowSlot(v)
	case entryMethod:
		return Value{(*Cell)(e.target), objectTag}
	case entryInherited:
		return *(*Object)(e.target).Slot(int(e.slot))
	}
	return Undefined
}

func (e *cacheEntry) accessors(v Value) *accessorPair {
	holder := (*Object)(e.target)
	if holder == nil {
		holder = v.AsObject()
	}
	return holder.Slot(int(e.slot)).accessorPair()
}

func (o *Object) pointer() unsafe.Pointer { return unsafe.Pointer(o) }

// sharedCache serves the sites that read from too many shapes for a cache of their own.
type sharedCache [1 << sharedCacheBits]sharedEntry

const sharedCacheBits = 11

type sharedEntry struct {
	cacheEntry
	name  *Cell
	epoch uint32
}

func (c *sharedCache) entry(s *Shape, key Key) *sharedEntry {
	return &c[(uint32(uintptr(unsafe.Pointer(s))>>4)^key.bits)*0x9e3779b1>>(32-sharedCacheBits)]
}
