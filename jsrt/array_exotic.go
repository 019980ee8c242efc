package jsrt

import "slices"

var arrayClass = ClassInfo{Name: "Array", Exotic: arrayExotic{}}

// arrayExotic is the internal methods of arrays (ECMA-262, 10.4.2).
type arrayExotic struct{ Ordinary }

func (arrayExotic) Intercepts(key Key) bool { return key.IsIndex() || key.Equals(KeyLength) }

func (arrayExotic) PreventExtensions(r *Realm, o *Object) bool {
	o.Value().AsArray().makeSparse(r)
	return Ordinary{}.PreventExtensions(r, o)
}

func (arrayExotic) GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool) {
	a := o.Value().AsArray()
	switch {
	case !key.IsIndex() && a.readOnly:
		return DataDescriptor(Int(a.Len()), 0), true
	case !key.IsIndex():
		return DataDescriptor(Int(a.Len()), Writable), true
	case a.shape.kind == KindSparseArray:
		return Ordinary{}.GetOwnProperty(r, o, key)
	}
	if v := a.At(key.Index()); !v.IsHole() {
		return DataDescriptor(v, Plain), true
	}
	return Descriptor{}, false
}

func (arrayExotic) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	a := o.Value().AsArray()
	if !key.IsIndex() {
		return a.defineLength(r, d)
	}
	i := key.Index()
	if a.shape.kind == KindArray {
		staysPlain := d.Attrs == Plain || !d.Denies(Plain) && !a.At(i).IsHole()
		if staysPlain && !d.Value.IsHole() && a.store(r, i, d.Value) {
			return true
		}
		a.makeSparse(r)
	}
	if i >= a.Len() && a.readOnly {
		return false
	}
	count := int(a.shape.count)
	if count >= maxSparseElements {
		panic(r.RangeError("Invalid array length"))
	}
	if !(Ordinary{}).DefineOwnProperty(r, o, key, d) {
		return false
	}
	a.length = max(a.length, uint32(i+1))
	if n := int(a.shape.count); n > count && n&(n-1) == 0 && n >= maxGap/8 && n >= a.Len()/8 {
		a.makeDense(r)
	}
	return true
}

// maxSparseElements is MaxDenseLength for elements that take several times the memory.
const maxSparseElements = 1 << 25

// defineLength is ArraySetLength.
func (a *Array) defineLength(r *Realm, d Descriptor) bool {
	if !d.Value.IsHole() {
		length := float64(r.ToUint32(d.Value))
		if length != r.ToNumber(d.Value) {
			panic(r.RangeError("Invalid array length"))
		}
		d.Value = Number(length)
	}
	if current, _ := a.GetOwnProperty(r, KeyLength); !d.CanReplace(&current) {
		return false
	}
	succeeded := d.Value.IsHole() || a.resize(r, int(d.Value.f))
	if d.Denies(Writable) {
		a.makeSparse(r)
		a.readOnly = true
	}
	return succeeded
}

// resize sets the length, stopping short at an element that cannot be deleted.
func (a *Array) resize(r *Realm, length int) bool {
	if a.shape.kind == KindArray {
		a.SetLen(length)
		return true
	}
	var doomed []Key
	if a.Len()-length > int(a.shape.count) {
		doomed = a.appendIndexKeys(nil)
	} else {
		for i := length; i < a.Len(); i++ {
			doomed = append(doomed, IndexKey(i))
		}
	}
	for _, key := range slices.Backward(doomed) {
		if key.Index() >= length && !(Ordinary{}).Delete(r, &a.Object, key) {
			a.length = key.bits + 1
			return false
		}
	}
	a.length = uint32(length)
	return true
}

func (arrayExotic) Delete(r *Realm, o *Object, key Key) bool {
	a := o.Value().AsArray()
	switch i := key.Index(); {
	case !key.IsIndex():
		return false
	case a.shape.kind == KindSparseArray:
		return Ordinary{}.Delete(r, o, key)
	case i < a.Stored():
		a.Box()
		*a.ValueAt(i) = Hole
	}
	return true
}

func (arrayExotic) OwnKeys(_ *Realm, o *Object) []Key {
	a := o.Value().AsArray()
	keys := make([]Key, 0, a.Stored()+1+int(a.shape.count))
	for i := range a.Stored() {
		if !a.At(i).IsHole() {
			keys = append(keys, IndexKey(i))
		}
	}
	return o.appendNamedKeys(append(o.appendIndexKeys(keys), KeyLength))
}

// makeSparse moves the elements of a into ordinary properties.
func (a *Array) makeSparse(r *Realm) {
	if a.shape.kind == KindSparseArray {
		return
	}
	a.unshare().kind = KindSparseArray
	for i := range a.Stored() {
		if v := a.At(i); !v.IsHole() {
			a.add(r, IndexKey(i), v, Plain)
		}
	}
	a.data, a.values, a.floats, a.capacity, a.front = nil, 0, 0, 0, 0
}

// makeDense undoes makeSparse for an array that has filled up, if nothing but its gaps made it sparse.
func (a *Array) makeDense(r *Realm) {
	s := a.shape
	if s.flags&(shapeWatched|shapeNotExtensible) != 0 || a.readOnly || a.length > maxPresized {
		return
	}
	for _, p := range s.properties() {
		if p.cell != &deletedCell && (p.cell != nil || p.attrs != Plain) {
			return
		}
	}
	elements := make([]Value, a.length)
	for slot, p := range s.properties() {
		if p.cell == nil {
			elements[p.bits] = *a.Slot(slot)
		}
	}
	a.shape, a.overflow = r.emptyShape(s.proto, KindArray, &arrayClass, 0), nil
	a.SetValues(elements)
}
