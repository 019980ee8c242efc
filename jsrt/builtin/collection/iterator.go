package collection

import "github.com/jsc-go/jsc/jsrt"

// A projection is the part of each entry that an iterator yields.
type projection uint8

const (
	yieldKeys projection = iota
	yieldValues
	yieldEntries
)

func (p projection) of(r *jsrt.Realm, key, v jsrt.Value) jsrt.Value {
	switch p {
	case yieldKeys:
		return key
	case yieldValues:
		return v
	}
	return r.NewArray(key, v).Value()
}

// A MapIterator is a Map Iterator object (ECMA-262, 24.1.5).
type MapIterator struct {
	jsrt.Object
	cursor[jsrt.Value]
	projection projection
}

// A SetIterator is a Set Iterator object (ECMA-262, 24.2.6).
type SetIterator struct {
	jsrt.Object
	cursor[struct{}]
	projection projection
}

// The classes of the iterators.
var (
	MapIteratorClass = jsrt.Class[MapIterator]{ClassInfo: jsrt.ClassInfo{Name: "Map Iterator"}}
	SetIteratorClass = jsrt.Class[SetIterator]{ClassInfo: jsrt.ClassInfo{Name: "Set Iterator"}}
)

func (m *Map) iterator(r *jsrt.Realm, p projection) jsrt.Value {
	it := MapIteratorClass.New(r, r.Intrinsic(jsrt.MapIteratorPrototype))
	it.cursor, it.projection = m.cursor(), p
	return it.Value()
}

func (s *Set) iterator(r *jsrt.Realm, p projection) jsrt.Value {
	it := SetIteratorClass.New(r, r.Intrinsic(jsrt.SetIteratorPrototype))
	it.cursor, it.projection = s.cursor(), p
	return it.Value()
}

func stepMapIterator(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := MapIteratorClass.This(r, this, "Map Iterator.prototype.next")
	if e := it.next(); e != nil {
		return it.projection.of(r, e.key, e.value)
	}
	return jsrt.Hole
}

func stepSetIterator(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := SetIteratorClass.This(r, this, "Set Iterator.prototype.next")
	if e := it.next(); e != nil {
		return it.projection.of(r, e.key, e.key)
	}
	return jsrt.Hole
}

// Preview returns what the iterator has yet to yield, without advancing it, and whether those are [key, value] pairs.
func (it *MapIterator) Preview(r *jsrt.Realm) (items []jsrt.Value, pairs bool) {
	c := it.cursor
	for e := c.next(); e != nil; e = c.next() {
		items = append(items, it.projection.of(r, e.key, e.value))
	}
	return items, it.projection == yieldEntries
}

// Preview is like that of a MapIterator.
func (it *SetIterator) Preview(r *jsrt.Realm) (items []jsrt.Value, pairs bool) {
	c := it.cursor
	for e := c.next(); e != nil; e = c.next() {
		items = append(items, it.projection.of(r, e.key, e.key))
	}
	return items, it.projection == yieldEntries
}
