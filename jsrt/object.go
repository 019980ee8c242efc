package jsrt

import (
	"math/bits"
	"unsafe"
)

// An Object is the header of every object. A plain object's first slots follow it in the same allocation.
type Object struct {
	Cell
	overflow *Value // the other slots; the capacity follows from their number
}

const headerSize = unsafe.Sizeof(Object{})

// MaxInlineSlots is the largest number of slots that are allocated with an object.
const MaxInlineSlots = 48

// defaultSlots is the room that an object gets when nothing says how it will grow.
const defaultSlots = 4

// Value returns o as a value.
func (o *Object) Value() Value { return Value{&o.Cell, objectTag} }

// ValueOrNull returns o as a value, and null for nil.
func (o *Object) ValueOrNull() Value {
	if o == nil {
		return Null
	}
	return o.Value()
}

// Shape returns the present shape of o.
func (o *Object) Shape() *Shape { return o.shape }

// NewObject returns an empty object that inherits from Object.prototype.
func (r *Realm) NewObject() *Object { return r.objectShape.New() }

// NewObjectWithPrototype is OrdinaryObjectCreate. The prototype is nil for null.
func (r *Realm) NewObjectWithPrototype(proto *Object) *Object {
	return r.emptyShape(proto, KindObject, nil, defaultSlots).New()
}

// ShapeOf returns the shape of plain objects with the given keys, none an index or repeated. Code that makes
// many such objects keeps the shape and calls NewWith.
func (r *Realm) ShapeOf(proto *Object, keys ...Key) *Shape {
	s := r.emptyShape(proto, KindObject, nil, InlineSlots(len(keys)))
	for _, key := range keys {
		s = s.With(key, Plain)
	}
	return s
}

// NewWith returns a plain object of shape s, with a value for each of its properties.
func (s *Shape) NewWith(values ...Value) *Object {
	o := s.New()
	o.Fill(s, values...)
	return o
}

// Fill gives the empty object o the shape s, which must descend from its own, and a value for each property.
func (o *Object) Fill(s *Shape, values ...Value) {
	o.shape = s
	if extra := len(values) - int(s.inline); extra > 0 {
		o.overflow = &make([]Value, overflowCapacity(extra))[0]
	}
	for i, v := range values {
		*o.Slot(i) = v
	}
}

// InlineSlots rounds a number of slots up to one that objects are allocated with.
func InlineSlots(n int) int {
	switch {
	case n == 0:
		return defaultSlots
	case n <= 8:
		return n
	case n <= 16:
		return (n + 1) &^ 1
	case n <= 32:
		return (n + 7) &^ 7
	}
	return MaxInlineSlots
}

// Sized is a plain object with an array of inline slots.
type Sized[Slots any] struct {
	Object
	_ Slots
}

// Born gives a new object, which must have the inline slots that s says, its shape.
func (o *Object) Born(s *Shape) Value {
	o.shape = s
	return Value{&o.Cell, objectTag}
}

// New allocates a plain object of shape s, with holes in its inline slots.
func (s *Shape) New() (o *Object) {
	switch s.inline {
	case 1:
		o = &new(Sized[[1]Value]).Object
	case 2:
		o = &new(Sized[[2]Value]).Object
	case 3:
		o = &new(Sized[[3]Value]).Object
	case 4:
		o = &new(Sized[[4]Value]).Object
	case 5:
		o = &new(Sized[[5]Value]).Object
	case 6:
		o = &new(Sized[[6]Value]).Object
	case 7:
		o = &new(Sized[[7]Value]).Object
	case 8:
		o = &new(Sized[[8]Value]).Object
	case 10:
		o = &new(Sized[[10]Value]).Object
	case 12:
		o = &new(Sized[[12]Value]).Object
	case 14:
		o = &new(Sized[[14]Value]).Object
	case 16:
		o = &new(Sized[[16]Value]).Object
	case 24:
		o = &new(Sized[[24]Value]).Object
	case 32:
		o = &new(Sized[[32]Value]).Object
	default:
		o = &new(Sized[[MaxInlineSlots]Value]).Object
	}
	o.shape = s
	return o
}

// Slot returns the storage of the i'th property that was added to o. It is for code that has checked the shape.
func (o *Object) Slot(i int) *Value {
	if inline := int(o.shape.inline); i >= inline {
		return (*Value)(unsafe.Add(unsafe.Pointer(o.overflow), uintptr(i-inline)*valueSize))
	}
	return (*Value)(unsafe.Add(unsafe.Pointer(o), headerSize+uintptr(i)*valueSize))
}

func overflowCapacity(used int) int { return max(4, 1<<bits.Len(uint(used-1))) }

// reserveSlot makes room for one more property.
func (o *Object) reserveSlot() {
	used := int(o.shape.count) - int(o.shape.inline)
	if used < 0 || used > 0 && used < overflowCapacity(used) {
		return
	}
	larger := make([]Value, overflowCapacity(used+1))
	copy(larger, unsafe.Slice(o.overflow, used))
	o.overflow = &larger[0]
}

// add appends a property that o does not have.
func (o *Object) add(r *Realm, key Key, v Value, attrs Attr) {
	s := o.populated()
	oldOverflow := o.overflow
	o.reserveSlot()
	if s.IsShared() && !key.IsIndex() && s.count < maxSharedProperties {
		o.shape = s.With(key, attrs)
	} else {
		s = o.unshare()
		s.table.add(key, attrs)
		s.count++
		if key.IsIndex() {
			s.flags |= shapeIndexed
		}
		if s.flags&shapeGlobal != 0 && o.overflow != oldOverflow {
			r.flushCaches()
		}
		r.noteRedefinition(o, key, attrs)
	}
	*o.Slot(int(o.shape.count) - 1) = v
}

// addKeyed is add for a key that the program computed.
func (o *Object) addKeyed(r *Realm, key Key, v Value) {
	if s := o.populated(); s.IsShared() && s.transition(key, Plain) == nil {
		if s.count >= maxKeyedProperties || r.keyedShapes >= keyedShapeBudget {
			o.unshare()
		} else if !key.IsIndex() {
			r.keyedShapes++
		}
	}
	o.add(r, key, v, Plain)
}

// write changes the value of a data property.
func (o *Object) write(r *Realm, slot int, v Value) {
	old := *o.Slot(slot)
	*o.Slot(slot) = v
	// Go's == does not tell 0 from -0.
	mayDiffer := old != v || v == Number(0)
	if p := &o.shape.table.properties[slot]; mayDiffer && (o.shape.flags&shapeWatched != 0 || p.attrs&attrGuarded != 0) {
		r.noteWrite(o, p.key(), old)
	}
}

// reconfigure changes both the attributes and the content of a slot.
func (o *Object) reconfigure(r *Realm, slot int, v Value, attrs Attr) {
	old := o.shape.table.properties[slot]
	attrs |= old.attrs & attrGuarded
	if attrs&attrAccessor == 0 {
		attrs |= old.attrs & attrLazy
	}
	if attrs != old.attrs || attrs&attrAccessor != 0 && !o.shape.IsShared() {
		o.unshare().table.properties[slot].attrs = attrs
		r.noteRedefinition(o, old.key(), attrs)
	}
	o.write(r, slot, v)
}

// remove deletes the property in a slot.
func (o *Object) remove(r *Realm, slot int) {
	s := o.shape
	key := s.table.properties[slot].key()
	o.write(r, slot, Undefined)
	if s.parent != nil && slot == int(s.count)-1 {
		o.shape = s.parent
		return
	}
	s = o.unshare()
	s.table.properties[slot].cell = &deletedCell
	s.table.properties[slot].attrs = 0
	s.table.deleted++
	r.noteRedefinition(o, key, 0)
	if s.table.deleted > scanLimit && 2*s.table.deleted > int(s.count) {
		o.compact(r)
	}
}

// compact closes the gaps that deleted properties left in an object whose shape is unobserved.
func (o *Object) compact(r *Realm) {
	s := o.shape
	live := new(table)
	for slot, p := range s.properties() {
		v := *o.Slot(slot)
		*o.Slot(slot) = Hole
		if p.cell != &deletedCell {
			*o.Slot(len(live.properties)) = v
			live.add(p.key(), p.attrs)
		}
	}
	s.table, s.count = live, int32(len(live.properties))
	if s.flags&(shapeWatched|shapeGlobal) != 0 {
		r.flushCaches()
	}
}

// populated creates the properties of o if that was put off, and returns its shape.
func (o *Object) populated() *Shape {
	if o.shape.flags&shapePending != 0 {
		o.shape.more.populate(o)
	}
	return o.shape
}

// An accessorPair is the content of an accessor property's slot. It is immutable.
type accessorPair struct {
	Cell
	get, set Value
}

func newAccessorPair(get, set Value) Value {
	return Value{&(&accessorPair{Cell{&internalShape}, get.OrUndefined(), set.OrUndefined()}).Cell, internalTag}
}

func (v Value) accessorPair() *accessorPair { return (*accessorPair)(unsafe.Pointer(v.p)) }

// A lazyValue is the content of a data property's slot until the property is first read.
type lazyValue struct {
	Cell
	create func(*Realm) Value
}

// DefineLazy creates or replaces a data property whose value is computed when it is first read.
func (o *Object) DefineLazy(r *Realm, key Key, attrs Attr, create func(*Realm) Value) {
	o.Define(r, key, Value{&(&lazyValue{Cell{&internalShape}, create}).Cell, internalTag}, attrs|attrLazy)
}

// Define creates or replaces an ordinary data property without any checks, for objects that the runtime is building.
func (o *Object) Define(r *Realm, key Key, v Value, attrs Attr) {
	if slot := o.populated().find(key); slot >= 0 {
		o.reconfigure(r, slot, v, attrs)
	} else {
		o.add(r, key, v, attrs)
	}
}

// DefineAccessor is like Define for an accessor property. Either function may be undefined.
func (o *Object) DefineAccessor(r *Realm, key Key, get, set Value, attrs Attr) {
	o.Define(r, key, newAccessorPair(get, set), attrs&^Writable|attrAccessor)
}

// read returns the value of the property in a slot, calling its getter on receiver if it has one.
func (o *Object) read(r *Realm, slot int, receiver Value) Value {
	v := *o.Slot(slot)
	if v.p.shape != &internalShape {
		return v
	}
	if o.shape.attrs(slot)&attrAccessor != 0 {
		if get := v.accessorPair().get; !get.IsUndefined() {
			r.CheckStack()
			return r.Call0(get, receiver)
		}
		return Undefined
	}
	// Computing the value may run JavaScript, which may move or replace the property.
	key := o.shape.table.properties[slot].key()
	computed := (*lazyValue)(unsafe.Pointer(v.p)).create(r)
	if slot = o.shape.find(key); slot >= 0 && *o.Slot(slot) == v {
		*o.Slot(slot) = computed
	}
	return computed
}

// Hidden returns what the runtime stored on o under a private symbol, or the hole.
func (o *Object) Hidden(name *Symbol) Value {
	if slot := o.shape.find(name.Key()); slot >= 0 {
		return *o.Slot(slot)
	}
	return Hole
}

// SetHidden stores v on o under a private symbol, even if o is frozen or a proxy.
func (o *Object) SetHidden(r *Realm, name *Symbol, v Value) { o.Define(r, name.Key(), v, Writable) }
