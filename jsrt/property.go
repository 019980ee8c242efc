package jsrt

import "slices"

// This file has the internal methods of any object, and the operations on objects (ECMA-262, 7.3) built on them.

// GetPrototypeOf is [[GetPrototypeOf]]. It returns nil for null.
func (o *Object) GetPrototypeOf(r *Realm) *Object {
	if o.shape.flags&shapeExotic == 0 {
		return o.shape.proto
	}
	return o.shape.class.Exotic.GetPrototypeOf(r, o)
}

// SetPrototypeOf is [[SetPrototypeOf]].
func (o *Object) SetPrototypeOf(r *Realm, proto *Object) bool {
	return o.internalMethods().SetPrototypeOf(r, o, proto)
}

// IsExtensible is [[IsExtensible]].
func (o *Object) IsExtensible(r *Realm) bool { return o.internalMethods().IsExtensible(r, o) }

// PreventExtensions is [[PreventExtensions]].
func (o *Object) PreventExtensions(r *Realm) bool { return o.internalMethods().PreventExtensions(r, o) }

// GetOwnProperty is [[GetOwnProperty]].
func (o *Object) GetOwnProperty(r *Realm, key Key) (Descriptor, bool) {
	if exotic := o.interceptor(key); exotic != nil {
		return exotic.GetOwnProperty(r, o, key)
	}
	return Ordinary{}.GetOwnProperty(r, o, key)
}

// DefineOwnProperty is [[DefineOwnProperty]].
func (o *Object) DefineOwnProperty(r *Realm, key Key, d Descriptor) bool {
	if exotic := o.interceptor(key); exotic != nil {
		return exotic.DefineOwnProperty(r, o, key, d)
	}
	return Ordinary{}.DefineOwnProperty(r, o, key, d)
}

// HasProperty is [[HasProperty]]. Like GetFor and SetFor, it accepts nil as the end of a prototype chain.
func (o *Object) HasProperty(r *Realm, key Key) bool {
	for ; o != nil; o = o.shape.proto {
		if exotic := o.interceptor(key); exotic != nil {
			r.CheckStack()
			return exotic.HasProperty(r, o, key)
		}
		if o.shape.find(key) >= 0 {
			return true
		}
	}
	return false
}

// GetFor is [[Get]].
func (o *Object) GetFor(r *Realm, key Key, receiver Value) Value {
	for ; o != nil; o = o.shape.proto {
		if exotic := o.interceptor(key); exotic != nil {
			r.CheckStack()
			return exotic.Get(r, o, key, receiver)
		}
		if slot := o.shape.find(key); slot >= 0 {
			return o.read(r, slot, receiver)
		}
	}
	return Undefined
}

// SetFor is [[Set]].
func (o *Object) SetFor(r *Realm, key Key, v, receiver Value) bool {
	startsAtReceiver := o != nil && receiver.p == &o.Cell
	for holder := o; holder != nil; holder = holder.shape.proto {
		if exotic := holder.interceptor(key); exotic != nil {
			r.CheckStack()
			return exotic.Set(r, holder, key, v, receiver)
		}
		slot := holder.shape.find(key)
		if slot < 0 {
			continue
		}
		switch attrs := holder.shape.attrs(slot); {
		case attrs&attrAccessor != 0:
			return r.callSetter(holder.Slot(slot).accessorPair().set, receiver, v)
		case attrs&Writable == 0:
			return false
		case receiver.p == &holder.Cell:
			holder.write(r, slot, v)
			return true
		}
		break
	}
	if startsAtReceiver && o.shape.flags&shapeNotExtensible == 0 {
		o.addKeyed(r, key, v)
		return true
	}
	return r.setOnReceiver(receiver, key, v)
}

// Delete is [[Delete]].
func (o *Object) Delete(r *Realm, key Key) bool {
	if exotic := o.interceptor(key); exotic != nil {
		return exotic.Delete(r, o, key)
	}
	return Ordinary{}.Delete(r, o, key)
}

// OwnKeys is [[OwnPropertyKeys]].
func (o *Object) OwnKeys(r *Realm) []Key { return o.internalMethods().OwnKeys(r, o) }

// Get returns the value of a property.
func (o *Object) Get(r *Realm, key Key) Value { return o.GetFor(r, key, o.Value()) }

// Set assigns to a property, and throws if that fails.
func (o *Object) Set(r *Realm, key Key, v Value) {
	if !o.SetFor(r, key, v, o.Value()) {
		panic(r.assignmentError(o.Value(), key))
	}
}

// GetV returns a property of any value.
func (r *Realm) GetV(v Value, key Key) Value {
	if v.IsObject() {
		return v.AsObject().GetFor(r, key, v)
	}
	if v.IsNullish() {
		panic(r.TypeError("Cannot read properties of %s (reading '%s')", Describe(v), key))
	}
	if v.IsString() {
		if d, ok := stringOwnProperty(v.AsString(), key); ok {
			return d.Value
		}
	}
	return r.prototypeOfPrimitive(v).GetFor(r, key, v)
}

// SetV assigns to a property of any value. A failure throws only in strict code.
func (r *Realm) SetV(target Value, key Key, v Value, strict bool) {
	if target.IsNullish() {
		panic(r.TypeError("Cannot set properties of %s (setting '%s')", Describe(target), key))
	}
	if !r.ToObject(target).SetFor(r, key, v, target) && strict {
		panic(r.assignmentError(target, key))
	}
}

// assignmentError works out why an assignment failed, without running any JavaScript.
func (r *Realm) assignmentError(target Value, key Key) *Exception {
	for o := r.ToObject(target); o != nil; o = o.shape.proto {
		if o.isProxy() {
			return r.TypeError("'set' on proxy: trap returned falsish for property '%s'", key)
		}
		d, exists := o.GetOwnProperty(r, key)
		switch {
		case d.IsAccessor():
			return r.TypeError("Cannot set property %s of %s which has only a getter", key, Describe(target))
		case exists && (!d.Is(Writable) || o.Value() == target):
			return r.TypeError("Cannot assign to read only property '%s' of %s '%s'", key, TypeOf(target), Describe(target))
		}
	}
	if !target.IsObject() {
		return r.TypeError("Cannot create property '%s' on %s '%s'", key, TypeOf(target), Describe(target))
	}
	return r.TypeError("Cannot add property %s, object is not extensible", key)
}

// CreateDataProperty defines a plain data property, and reports whether that succeeded.
func (o *Object) CreateDataProperty(r *Realm, key Key, v Value) bool {
	if o.interceptor(key) == nil && o.shape.flags&shapeNotExtensible == 0 && o.shape.find(key) < 0 {
		o.addKeyed(r, key, v)
		return true
	}
	return o.DefineOwnProperty(r, key, DataDescriptor(v, Plain))
}

// CreateDataPropertyOrThrow defines a plain data property.
func (o *Object) CreateDataPropertyOrThrow(r *Realm, key Key, v Value) {
	if !o.CreateDataProperty(r, key, v) {
		panic(r.definitionError(o, key))
	}
}

// DefinePropertyOrThrow defines a property.
func (o *Object) DefinePropertyOrThrow(r *Realm, key Key, d Descriptor) {
	if !o.DefineOwnProperty(r, key, d) {
		panic(r.definitionError(o, key))
	}
}

func (r *Realm) definitionError(o *Object, key Key) *Exception {
	if o.isProxy() {
		return r.violation(keyDefineProperty, "trap returned falsish for property '%s'", key)
	}
	if o.shape.flags&shapeNotExtensible != 0 && o.shape.find(key) < 0 {
		return r.TypeError("Cannot define property %s, object is not extensible", key)
	}
	return r.TypeError("Cannot redefine property: %s", key)
}

// DeletePropertyOrThrow deletes a property.
func (o *Object) DeletePropertyOrThrow(r *Realm, key Key) {
	switch {
	case o.Delete(r, key):
	case o.isProxy():
		panic(r.violation(keyDeleteProperty, "trap returned falsish for property '%s'", key))
	default:
		panic(r.TypeError("Cannot delete property '%s' of %s", key, Describe(o.Value())))
	}
}

// GetMethod returns the function at key, or undefined if the property is undefined or null.
func (r *Realm) GetMethod(v Value, key Key) Value {
	method := r.GetV(v, key)
	if method.IsNullish() {
		return Undefined
	}
	r.RequireCallable(method)
	return method
}

// HasOwnProperty reports whether o itself has the property.
func (o *Object) HasOwnProperty(r *Realm, key Key) bool {
	if exotic := o.interceptor(key); exotic != nil {
		_, exists := exotic.GetOwnProperty(r, o, key)
		return exists
	}
	return o.shape.find(key) >= 0
}

// HasEnumerable reports whether o itself has the property and it is enumerable.
func (o *Object) HasEnumerable(r *Realm, key Key) bool {
	if exotic := o.interceptor(key); exotic != nil {
		d, _ := exotic.GetOwnProperty(r, o, key)
		return d.Is(Enumerable)
	}
	slot := o.shape.find(key)
	return slot >= 0 && o.shape.attrs(slot)&Enumerable != 0
}

// SetIntegrityLevel seals or freezes o, and reports whether it could be made non-extensible.
func (o *Object) SetIntegrityLevel(r *Realm, level Integrity) bool {
	if o.populated().flags&shapeExotic == 0 {
		o.lock(r, level)
		return true
	}
	if !o.PreventExtensions(r) {
		return false
	}
	for _, key := range o.OwnKeys(r) {
		change := Descriptor{Has: Configurable}
		if level == Frozen {
			d, exists := o.GetOwnProperty(r, key)
			if !exists {
				continue
			}
			change.Has |= d.Has & Writable
		}
		o.DefinePropertyOrThrow(r, key, change)
	}
	return true
}

// TestIntegrityLevel reports whether o is sealed or frozen.
func (o *Object) TestIntegrityLevel(r *Realm, level Integrity) bool {
	if o.IsExtensible(r) {
		return false
	}
	for _, key := range o.OwnKeys(r) {
		if d, _ := o.GetOwnProperty(r, key); d.Is(level.Forbidden()) {
			return false
		}
	}
	return true
}

// LengthOfArrayLike returns the length property of o as a length.
func (r *Realm) LengthOfArrayLike(o *Object) int {
	if o.Value().IsArray() {
		return o.Value().AsArray().Len()
	}
	return r.ToLength(o.Get(r, KeyLength))
}

// maxListLength bounds argument lists, as the size of the stack does in V8.
const maxListLength = 1 << 22

// ListFromArrayLike is CreateListFromArrayLike.
func (r *Realm) ListFromArrayLike(v Value) []Value { return r.AppendArrayLike(nil, v) }

// AppendArrayLike is ListFromArrayLike that appends to list. A buffer on the stack avoids the allocation.
func (r *Realm) AppendArrayLike(list []Value, v Value) []Value {
	n := r.listLength(v)
	if n > maxListLength {
		panic(r.stackOverflow())
	}
	list = slices.Grow(list, n)
	for i := range n {
		list = append(list, r.GetIndex(v, i))
	}
	return list
}

// listLength begins CreateListFromArrayLike.
func (r *Realm) listLength(v Value) int {
	if !v.IsObject() {
		panic(r.TypeError("CreateListFromArrayLike called on non-object"))
	}
	n := r.LengthOfArrayLike(v.AsObject())
	if n > MaxDenseLength {
		panic(r.RangeError("Invalid array length"))
	}
	return n
}

// Invoke calls the method of v at key.
func (r *Realm) Invoke(v Value, key Key, args ...Value) Value {
	return r.Call(r.RequireCallable(r.GetV(v, key)).Value(), v, args...)
}

// SpeciesConstructor returns the constructor for objects derived from o.
func (r *Realm) SpeciesConstructor(o *Object, fallback Intrinsic) Value {
	constructor := o.Get(r, KeyConstructor)
	if constructor.IsUndefined() {
		return r.Intrinsic(fallback).Value()
	}
	if !constructor.IsObject() {
		panic(r.TypeError("The .constructor property is not an object"))
	}
	species := constructor.AsObject().Get(r, SymbolSpecies.Key())
	if species.IsNullish() {
		return r.Intrinsic(fallback).Value()
	}
	if !species.IsConstructor() {
		panic(r.TypeError("object.constructor[Symbol.species] is not a constructor"))
	}
	return species
}
