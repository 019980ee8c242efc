package jsrt

// An enumerator is the state of a for-in loop.
type enumerator struct {
	Cell
	object *Object
	shape  *Shape // if the names are the fields of this shape, and need no check while the object keeps it
	names  []Field
}

// ForInOpen lists the keys of a for-in loop.
func (r *Realm) ForInOpen(v Value) Value {
	e := &enumerator{Cell: Cell{&internalShape}}
	if !v.IsNullish() {
		e.object = r.ToObject(v)
		if fields, ok := e.object.Fields(); ok && inheritsNoFields(e.object) {
			e.shape, e.names = e.object.shape, fields
		} else {
			e.names = r.enumerableNames(e.object)
		}
	}
	return Value{&e.Cell, internalTag}
}

func inheritsNoFields(o *Object) bool {
	for o = o.shape.proto; o != nil; o = o.shape.proto {
		if fields, ok := o.Fields(); !ok || len(fields) > 0 {
			return false
		}
	}
	return true
}

// enumerableNames is EnumerateObjectProperties.
func (r *Realm) enumerableNames(o *Object) (names []Field) {
	var visited []*Object
	for ; o != nil; o = o.GetPrototypeOf(r) {
		if len(visited) == maxPrototypeChain {
			panic(r.stackOverflow())
		}
	keys:
		for _, key := range o.OwnKeys(r) {
			if key.IsSymbol() || !o.HasEnumerable(r, key) {
				continue
			}
			for _, nearer := range visited {
				if nearer.HasOwnProperty(r, key) {
					continue keys
				}
			}
			names = append(names, Field{Name: key.Value().AsString()})
		}
		visited = append(visited, o)
	}
	return names
}

// ForInStep returns the next key that has not been deleted, or the hole.
func (r *Realm) ForInStep(state Value) Value {
	e := (*enumerator)(state.Pointer())
	for len(e.names) > 0 {
		name := e.names[0].Name
		e.names = e.names[1:]
		if e.object.shape == e.shape || e.object.isProxy() || e.object.HasProperty(r, name.Key()) {
			return name.Value()
		}
	}
	return Hole
}
