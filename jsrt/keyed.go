package jsrt

// This file has the operations on properties whose keys are computed.

// AsIndex returns v as an int if it is a number with an integer value, and otherwise a negative one.
// A conversion that overflows differs by platform, but then the result is negative, not equal, or out of all bounds.
func (v Value) AsIndex() int {
	if float64(int(v.f)) == v.f && v.p == &numberCell {
		return int(v.f)
	}
	return -1
}

const maxSafeInteger = 1<<53 - 1

// GetKeyed is v[key].
func (r *Realm) GetKeyed(v, key Value) Value {
	if key.IsString() {
		return r.GetV(v, key.AsString().Key())
	}
	if i := key.AsIndex(); uint(i) <= maxSafeInteger {
		return r.GetIndex(v, i)
	}
	if v.IsNullish() && key.IsObject() {
		panic(r.TypeError("Cannot read properties of %s (reading '%s')", Describe(v), Describe(key)))
	}
	return r.GetV(v, r.ToPropertyKey(key))
}

// GetIndex is v[i].
func (r *Realm) GetIndex(v Value, i int) Value {
	switch kind := v.Kind(); {
	case kind == KindArray:
		if element := v.AsArray().At(i); !element.IsHole() {
			return element
		}
		if i >= 0 && i < MaxArrayLength && r.HolesAreUndefined() {
			return Undefined
		}
	case kind == KindSparseArray:
		if element := v.AsArray().SparseAt(i); !element.IsHole() {
			return element
		}
	case kind == KindString:
		if uint(i) < uint(v.StringLength()) {
			return Character(v.AsString().At(i)).Value()
		}
	case v.IsTypedArray():
		return v.AsTypedArray().At(i)
	case v.p.shape.class == &argumentsClass:
		if element := (*arguments)(v.Pointer()).element(i); element != nil {
			return *element
		}
	}
	return r.GetV(v, IndexKey(i))
}

// SetKeyed is target[key] = v in sloppy code.
func (r *Realm) SetKeyed(target, key, v Value) { r.setKeyed(target, key, v, false) }

// SetKeyedStrict is SetKeyed in strict code.
func (r *Realm) SetKeyedStrict(target, key, v Value) { r.setKeyed(target, key, v, true) }

func (r *Realm) setKeyed(target, key, v Value, strict bool) {
	if i := key.AsIndex(); uint(i) <= maxSafeInteger {
		r.SetIndex(target, i, v, strict)
		return
	}
	if target.IsNullish() && key.IsObject() {
		panic(r.TypeError("Cannot set properties of %s (setting '%s')", Describe(target), Describe(key)))
	}
	r.SetV(target, r.ToPropertyKey(key), v, strict)
}

// SetIndex is target[i] = v.
func (r *Realm) SetIndex(target Value, i int, v Value, strict bool) {
	switch {
	case target.IsDenseArray():
		a := target.AsArray()
		if a.HasValue(i) && !a.ValueAt(i).IsHole() {
			*a.ValueAt(i) = v
			return
		}
		if (r.HolesAreUndefined() || a.HasFloat(i)) && a.store(r, i, v) {
			return
		}
	case target.IsTypedArray():
		target.AsTypedArray().Put(r, i, v)
		return
	}
	r.SetV(target, IndexKey(i), v, strict)
}

// DefineKeyed creates a data property, as a literal or a class field does.
func (r *Realm) DefineKeyed(target, key, v Value) {
	target.AsObject().CreateDataPropertyOrThrow(r, r.ToPropertyKey(key), v)
}

// DeleteKeyed is delete v[key] in sloppy code.
func (r *Realm) DeleteKeyed(v, key Value) bool { return r.ToObject(v).Delete(r, r.ToPropertyKey(key)) }

// DeleteKeyedStrict is DeleteKeyed in strict code.
func (r *Realm) DeleteKeyedStrict(v, key Value) bool {
	r.ToObject(v).DeletePropertyOrThrow(r, r.ToPropertyKey(key))
	return true
}

// In is key in v.
func (r *Realm) In(key, v Value) bool {
	if !v.IsObject() {
		panic(r.TypeError("Cannot use 'in' operator to search for '%s' in %s", Describe(key), Describe(v)))
	}
	return v.AsObject().HasProperty(r, r.ToPropertyKey(key))
}

// ReferenceKey converts the key of base[key] once, for an operation that reads and then writes the property.
func (r *Realm) ReferenceKey(base, key Value) Value {
	if !key.IsObject() || base.IsNullish() {
		return key
	}
	return r.ToPropertyKey(key).Value()
}

// ComputedKey converts the computed key of a literal, a class or a pattern.
func (r *Realm) ComputedKey(key Value) Value { return r.ReferenceKey(True, key) }

// SuperBase returns the object in which a method looks up super properties.
func (r *Realm) SuperBase(method Value) Value {
	return method.AsFunction().extra.home.GetPrototypeOf(r).ValueOrNull()
}

// GetSuper is super[key].
func (r *Realm) GetSuper(base, key, this Value) Value {
	if base.IsNull() {
		return r.GetKeyed(base, key)
	}
	return base.AsObject().GetFor(r, r.ToPropertyKey(key), this)
}

// SetSuper is super[key] = v.
func (r *Realm) SetSuper(base, key, v, this Value, strict bool) {
	if base.IsNull() {
		r.SetKeyed(base, key, v)
	}
	if name := r.ToPropertyKey(key); !base.AsObject().SetFor(r, name, v, this) && strict {
		panic(r.assignmentError(this, name))
	}
}

// CopyDataProperties defines the enumerable properties of source on target, but for the excluded keys.
func (r *Realm) CopyDataProperties(target, source Value, excluded ...Value) {
	if source.IsNullish() {
		return
	}
	to, from := target.AsObject(), r.ToObject(source)
	if len(excluded) == 0 && to.clone(from) {
		return
	}
copying:
	for _, key := range from.OwnKeys(r) {
		for _, name := range excluded {
			if r.ToPropertyKey(name).Equals(key) {
				continue copying
			}
		}
		if from.HasEnumerable(r, key) {
			to.CreateDataProperty(r, key, from.Get(r, key))
		}
	}
}

// clone copies the properties of from into the new plain object o, if all of them are plain and have string keys.
func (o *Object) clone(from *Object) bool {
	s := from.shape
	if s.flags != 0 || o.shape.flags != 0 || o.shape.count != 0 {
		return false
	}
	next := o.shape
	for _, p := range s.properties() {
		if p.attrs != Plain {
			return false
		}
		next = next.With(p.key(), Plain)
	}
	o.shape = next
	if extra := int(s.count) - int(next.inline); extra > 0 {
		o.overflow = &make([]Value, overflowCapacity(extra))[0]
	}
	for i := range int(s.count) {
		*o.Slot(i) = *from.Slot(i)
	}
	return true
}
