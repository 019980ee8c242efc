package jsrt

// This file has the operations that evaluate literals, beside those of layout.go.

// EmptyObject is {}.
func (r *Realm) EmptyObject() Value { return r.objectShape.New().Value() }

// SizedObject is {} for an object that is going to get about so many properties.
func (r *Realm) SizedObject(slots int) Value {
	return r.emptyShape(r.objectShape.proto, KindObject, nil, InlineSlots(slots)).New().Value()
}

// ArrayLiteral is [a, b, c], where an elision is a hole.
func (r *Realm) ArrayLiteral(elements ...Value) Value { return r.NewArray(elements...).Value() }

// AppendElement adds an element or an elision to an array literal.
func (r *Realm) AppendElement(array, v Value) {
	if a := array.AsArray(); v.IsHole() {
		a.length++
	} else {
		a.Append(r, v)
	}
}

// AppendSpread adds the values of an iterable to an array literal.
func (r *Realm) AppendSpread(array, iterable Value) {
	a := array.AsArray()
	if a.Len() == 0 && r.IsPlainArray(iterable) && r.IteratesPlainly(iterable) && iterable.AsArray().isPacked() {
		*a = *iterable.AsArray().Copy(r, 0, iterable.AsArray().Len())
		return
	}
	state := r.IteratorOpen(iterable)
	for i := 0; ; i++ {
		v := r.IteratorStep(state, i)
		if v.IsHole() {
			return
		}
		a.Append(r, v)
	}
}

func (a *Array) isPacked() bool {
	for _, v := range a.Values() {
		if v.IsHole() {
			return false
		}
	}
	return a.Stored() == a.Len()
}

// SetLiteralPrototype is __proto__: proto in an object literal.
func (r *Realm) SetLiteralPrototype(object, proto Value) {
	switch {
	case proto.IsObject():
		object.AsObject().SetPrototypeOf(r, proto.AsObject())
	case proto.IsNull():
		object.AsObject().SetPrototypeOf(r, nil)
	}
}

// RegExpLiteral is /pattern/flags.
func (r *Realm) RegExpLiteral(c *Cache, pattern, flags *String) Value {
	return r.library.RegExpLiteral(r, c, pattern, flags)
}

// TemplateObject returns the first argument of a tagged template, given its cooked and then its raw strings.
func (r *Realm) TemplateObject(c *Cache, strings ...Value) Value {
	if c.Memo() == nil {
		cooked, raw := r.NewArray(strings[:len(strings)/2]...), r.NewArray(strings[len(strings)/2:]...)
		raw.SetIntegrityLevel(r, Frozen)
		cooked.add(r, NewKey("raw"), raw.Value(), 0)
		cooked.SetIntegrityLevel(r, Frozen)
		c.SetMemo(cooked.pointer())
	}
	return (*Object)(c.Memo()).Value()
}

// RequireDestructurable throws if v cannot match an object pattern, whose first key may be given.
func (r *Realm) RequireDestructurable(v Value, firstKey string) {
	switch {
	case !v.IsNullish():
	case firstKey == "":
		panic(r.TypeError("Cannot destructure '%s' as it is %s.", r.describeOperand(v), Describe(v)))
	default:
		panic(r.TypeError("Cannot destructure property '%s' of '%s' as it is %s.", firstKey, r.describeOperand(v), Describe(v)))
	}
}
