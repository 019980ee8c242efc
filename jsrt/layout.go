package jsrt

import "unsafe"

// A Layout is a sequence of property names that the compiler expects some objects to start with. Generated
// code declares a Go struct for it. An object has the layout if those are its first properties, and all are
// writable, hold data and lie inline. Neither its prototype nor later properties matter, so many shapes have
// one layout, and an instance of a subclass has its parent's too.
type Layout struct {
	Names []*String
	// Slot is where a shape notes that it has the layout. The compiler gives layouts that one object
	// may have at once different slots.
	Slot uint8
}

// LayoutSlots is the number of layouts that a shape can remember.
const LayoutSlots = 4

// Knows reports whether the shape of v is known to have the layout whose slot is given.
func (v Value) Knows(l *Layout, slot int) bool { return v.p.shape.layouts[slot] == l }

// Fits reports whether v has the layout, and if so makes Knows true for its shape.
func (l *Layout) Fits(v Value) bool {
	s := v.p.shape
	if int(s.inline) < len(l.Names) || int(s.count) < len(l.Names) || s.flags&shapeWatched != 0 {
		return false
	}
	for i, p := range s.table.properties[:len(l.Names)] {
		if p.attrs&^(Enumerable|Configurable) != Writable || !p.key().Equals(l.Names[i].constantKey()) {
			return false
		}
	}
	s.observe()
	s.layouts[l.Slot] = l
	return true
}

func (l *Layout) extend(s *Shape) *Shape {
	for _, name := range l.Names {
		s = s.With(name.constantKey(), Plain)
	}
	return s
}

// Allocate returns an object literal with layout l, whose fields the caller must fill at once.
func (r *Realm) Allocate(c *Cache, l *Layout) *Object {
	if c.shape == nil {
		c.shape = l.extend(r.emptyShape(r.objectShape.proto, KindObject, nil, InlineSlots(len(l.Names))))
	}
	return c.shape.New()
}

// NewLiteral returns an object literal with layout l and the given values.
func (r *Realm) NewLiteral(c *Cache, l *Layout, values ...Value) Value {
	o := r.Allocate(c, l)
	o.Fill(c.shape, values...)
	return o.Value()
}

// Extend gives v its next shape after a Hit on a cache of SetFields. The caller must fill the fields at once.
func (c *Cache) Extend(v Value) { v.p.shape = (*Shape)(c.target) }

// SetFields assigns to each property of a layout in turn, as the start of a constructor does in sloppy code.
func (r *Realm) SetFields(c *Cache, l *Layout, target Value, values ...Value) {
	r.setFields(c, l, target, values, storeSloppy)
}

// SetFieldsStrict is SetFields in strict code.
func (r *Realm) SetFieldsStrict(c *Cache, l *Layout, target Value, values ...Value) {
	r.setFields(c, l, target, values, storeStrict)
}

func (r *Realm) setFields(c *Cache, l *Layout, target Value, values []Value, mode storeMode) {
	next := (*Shape)(c.target)
	if !c.Hit(target) {
		next = r.shapeAfterFields(c, l, target)
	}
	if next != nil {
		target.AsObject().Fill(next, values...)
		return
	}
	for i, name := range l.Names {
		r.SetV(target, name.constantKey(), values[i], mode == storeStrict)
	}
}

// shapeAfterFields returns the shape that an empty target gets if the assignments only add properties, or nil.
func (r *Realm) shapeAfterFields(c *Cache, l *Layout, target Value) *Shape {
	s := target.p.shape
	if e := c.entry(s); e != nil {
		next := (*Shape)(e.target)
		if e.kind == entryInline {
			c.promote(e, entryInline)
		}
		return next
	}
	if !target.IsObject() || s.count != 0 || s.flags != 0 {
		return nil
	}
	for _, name := range l.Names {
		holder, slot, cacheable := s.proto.locate(name.constantKey())
		if !cacheable || holder != nil && holder.shape.attrs(slot)&Writable == 0 {
			return nil
		}
	}
	next := l.extend(s)
	e := cacheEntry{s, unsafe.Pointer(next), 0, entryInline}
	if len(l.Names) > int(s.inline) {
		e.kind = entryAddition
	}
	r.watch(c, additionBucket)
	c.remember(&e, e.kind == entryInline)
	return next
}
