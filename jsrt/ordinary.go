package jsrt

import (
	"cmp"
	"slices"
)

// Ordinary is the ordinary internal methods (ECMA-262, 10.1). Exotic objects embed it for those that they keep.
type Ordinary struct{}

// Intercepts claims no key.
func (Ordinary) Intercepts(Key) bool { return false }

// GetPrototypeOf is OrdinaryGetPrototypeOf.
func (Ordinary) GetPrototypeOf(_ *Realm, o *Object) *Object { return o.shape.proto }

// SetPrototypeOf is OrdinarySetPrototypeOf, and knows that Object.prototype is immutable.
func (Ordinary) SetPrototypeOf(r *Realm, o, proto *Object) bool {
	s := o.populated()
	if proto == s.proto {
		return true
	}
	if s.flags&shapeNotExtensible != 0 || s.flags&shapeIntrinsic != 0 && o == s.more.realm.intrinsics[ObjectPrototype] {
		return false
	}
	for ancestor := proto; ancestor != nil; ancestor = ancestor.shape.proto {
		if ancestor == o {
			return false
		}
	}
	if s.IsShared() {
		o.shape = r.emptyShape(proto, s.kind, s.class, int(s.inline))
		for _, p := range s.properties() {
			o.shape = o.shape.With(p.key(), p.attrs)
		}
		return true
	}
	if proto != nil {
		r.usePrototype(proto)
	}
	o.unshare().proto = proto
	r.noteNewPrototype(o)
	return true
}

// IsExtensible is OrdinaryIsExtensible.
func (Ordinary) IsExtensible(_ *Realm, o *Object) bool { return o.shape.flags&shapeNotExtensible == 0 }

// PreventExtensions is OrdinaryPreventExtensions.
func (Ordinary) PreventExtensions(r *Realm, o *Object) bool {
	o.lock(r, NotExtensible)
	return true
}

// GetOwnProperty is OrdinaryGetOwnProperty.
func (Ordinary) GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool) {
	slot := o.shape.find(key)
	if slot < 0 {
		return Descriptor{}, false
	}
	attrs := o.shape.attrs(slot)
	if attrs&attrAccessor == 0 {
		return DataDescriptor(o.read(r, slot, Undefined), attrs), true
	}
	pair := o.Slot(slot).accessorPair()
	return Descriptor{Get: pair.get, Set: pair.set, Attrs: attrs & Plain, Has: Enumerable | Configurable}, true
}

// DefineOwnProperty is OrdinaryDefineOwnProperty.
func (Ordinary) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	current, exists := Ordinary{}.GetOwnProperty(r, o, key)
	if exists && !d.CanReplace(&current) || !exists && o.shape.flags&shapeNotExtensible != 0 {
		return false
	}
	if exists {
		d.inherit(&current)
	}
	v, attrs := d.stored()
	if !exists && attrs == Plain {
		o.addKeyed(r, key, v)
	} else {
		o.Define(r, key, v, attrs)
	}
	return true
}

// HasProperty is OrdinaryHasProperty.
func (Ordinary) HasProperty(r *Realm, o *Object, key Key) bool {
	return o.HasOwnProperty(r, key) || o.shape.proto.HasProperty(r, key)
}

// Get is OrdinaryGet.
func (Ordinary) Get(r *Realm, o *Object, key Key, receiver Value) Value {
	d, exists := o.GetOwnProperty(r, key)
	switch {
	case !exists:
		return o.shape.proto.GetFor(r, key, receiver)
	case d.IsData():
		return d.Value
	case d.Get.IsUndefined():
		return Undefined
	}
	r.CheckStack()
	return r.Call0(d.Get, receiver)
}

// Set is OrdinarySet.
func (Ordinary) Set(r *Realm, o *Object, key Key, v, receiver Value) bool {
	d, exists := o.GetOwnProperty(r, key)
	switch {
	case !exists:
		return o.shape.proto.SetFor(r, key, v, receiver)
	case d.IsAccessor():
		return r.callSetter(d.Set, receiver, v)
	}
	return d.Is(Writable) && r.setOnReceiver(receiver, key, v)
}

func (r *Realm) callSetter(set, receiver, v Value) bool {
	if set.IsUndefined() {
		return false
	}
	r.CheckStack()
	r.Call1(set, receiver, v)
	return true
}

// setOnReceiver ends OrdinarySet once the prototype chain has allowed the assignment.
func (r *Realm) setOnReceiver(receiver Value, key Key, v Value) bool {
	if !receiver.IsObject() {
		return false
	}
	o := receiver.AsObject()
	existing, exists := o.GetOwnProperty(r, key)
	if !exists {
		return o.CreateDataProperty(r, key, v)
	}
	return existing.Is(Writable) && o.DefineOwnProperty(r, key, Descriptor{Value: v})
}

// Delete is OrdinaryDelete.
func (Ordinary) Delete(r *Realm, o *Object, key Key) bool {
	slot := o.shape.find(key)
	if slot < 0 {
		return true
	}
	if o.shape.attrs(slot)&Configurable == 0 {
		return false
	}
	o.remove(r, slot)
	return true
}

// OwnKeys is OrdinaryOwnPropertyKeys.
func (Ordinary) OwnKeys(_ *Realm, o *Object) []Key {
	return o.appendNamedKeys(o.appendIndexKeys(make([]Key, 0, o.shape.count)))
}

func (o *Object) appendIndexKeys(keys []Key) []Key {
	start := len(keys)
	for _, p := range o.shape.properties() {
		if p.cell == nil {
			keys = append(keys, p.key())
		}
	}
	slices.SortFunc(keys[start:], func(a, b Key) int { return cmp.Compare(a.bits, b.bits) })
	return keys
}

func (o *Object) appendNamedKeys(keys []Key) []Key {
	for _, shape := range [...]*Shape{&stringShape, &symbolShape} {
		for _, p := range o.shape.properties() {
			if p.cell != nil && p.cell.shape == shape && !p.key().isPrivate() {
				keys = append(keys, p.key())
			}
		}
	}
	return keys
}

// Integrity is how far an object is locked.
type Integrity uint8

// The integrity levels.
const (
	NotExtensible Integrity = iota
	Sealed
	Frozen
)

// Forbidden returns the attributes that no property has at this level.
func (level Integrity) Forbidden() Attr {
	return [...]Attr{0, Configurable, Configurable | Writable}[level]
}

// lock applies an integrity level to the ordinary properties of o. Objects that shared a shape still do.
func (o *Object) lock(r *Realm, level Integrity) {
	old := o.populated()
	if old.IsShared() && old.details().locked[level] != nil {
		o.shape = old.more.locked[level]
		return
	}
	s := o.unshare()
	s.flags |= shapeNotExtensible
	for i := range s.properties() {
		if p := &s.table.properties[i]; !p.key().isPrivate() {
			p.attrs &^= level.Forbidden()
		}
	}
	if old.IsShared() {
		s.flags &^= shapeUnique
		old.more.locked[level] = s
	} else if s.flags&(shapeWatched|shapeGlobal) != 0 {
		r.flushCaches()
	}
}
