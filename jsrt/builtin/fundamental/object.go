package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has the Object constructor and its functions (ECMA-262, 20.1.1 and 20.1.2).

var objectFunctions = []jsrt.Method{
	{Name: "assign", Length: 2, Code: objectAssign},
	{Name: "create", Length: 2, Code: objectCreate},
	{Name: "defineProperties", Length: 2, Code: objectDefineProperties},
	{Name: "defineProperty", Length: 3, Code: objectDefineProperty},
	{Name: "entries", Length: 1, Code: objectEntries},
	{Name: "freeze", Length: 1, Code: objectFreeze},
	{Name: "fromEntries", Length: 1, Code: objectFromEntries},
	{Name: "getOwnPropertyDescriptor", Length: 2, Code: objectGetOwnPropertyDescriptor},
	{Name: "getOwnPropertyDescriptors", Length: 1, Code: objectGetOwnPropertyDescriptors},
	{Name: "getOwnPropertyNames", Length: 1, Code: objectGetOwnPropertyNames},
	{Name: "getOwnPropertySymbols", Length: 1, Code: objectGetOwnPropertySymbols},
	{Name: "getPrototypeOf", Length: 1, Code: objectGetPrototypeOf},
	{Name: "groupBy", Length: 2, Code: objectGroupBy},
	{Name: "hasOwn", Length: 2, Code: objectHasOwn},
	{Name: "is", Length: 2, Code: objectIs},
	{Name: "isExtensible", Length: 1, Code: objectIsExtensible},
	{Name: "isFrozen", Length: 1, Code: objectIsFrozen},
	{Name: "isSealed", Length: 1, Code: objectIsSealed},
	{Name: "keys", Length: 1, Code: objectKeys},
	{Name: "preventExtensions", Length: 1, Code: objectPreventExtensions},
	{Name: "seal", Length: 1, Code: objectSeal},
	{Name: "setPrototypeOf", Length: 2, Code: objectSetPrototypeOf},
	{Name: "values", Length: 1, Code: objectValues},
}

func callObject(fn *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	if value.IsNullish() {
		return fn.Realm().EmptyObject()
	}
	return fn.Realm().ToObject(value).Value()
}

func constructObject(fn *jsrt.Function, argc int, newTarget, value, b, c jsrt.Value) jsrt.Value {
	if newTarget != fn.Value() {
		return fn.Realm().CreateThis(newTarget)
	}
	return callObject(fn, argc, newTarget, value, b, c)
}

func objectAssign(fn *jsrt.Function, argc int, _, target, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	to := r.ToObject(target)
	var buffer [8]jsrt.Value
	for _, source := range r.Arguments(buffer[:0], argc, target, b, c)[1:] {
		if !source.IsNullish() {
			assign(r, to, r.ToObject(source))
		}
	}
	return to.Value()
}

func assign(r *jsrt.Realm, to, from *jsrt.Object) {
	// With as many fields as slots, there is no symbol to copy and nothing that a getter could make enumerable.
	if fields, ok := from.Fields(); ok && len(fields) == from.Shape().Len() {
		shape := from.Shape()
		for _, field := range fields {
			if v := fieldValue(r, from, shape, field); !v.IsHole() {
				to.Set(r, field.Name.Key(), v)
			}
		}
		return
	}
	for _, key := range from.OwnKeys(r) {
		if v := enumerableValue(r, from, key); !v.IsHole() {
			to.Set(r, key, v)
		}
	}
}

// fieldValue is enumerableValue for a field that o listed when it had the given shape.
func fieldValue(r *jsrt.Realm, o *jsrt.Object, shape *jsrt.Shape, field jsrt.Field) jsrt.Value {
	if o.Shape() == shape {
		return field.Get(r, o)
	}
	return enumerableValue(r, o, field.Name.Key())
}

// enumerableValue returns an enumerable own property, or the hole.
func enumerableValue(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) jsrt.Value {
	if !o.HasEnumerable(r, key) {
		return jsrt.Hole
	}
	return o.Get(r, key)
}

func objectCreate(fn *jsrt.Function, _ int, _, proto, properties, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o := r.NewObjectWithPrototype(requirePrototype(r, proto))
	if !properties.IsUndefined() {
		defineProperties(r, o, properties)
	}
	return o.Value()
}

// requirePrototype returns an argument that must be an object or null.
func requirePrototype(r *jsrt.Realm, proto jsrt.Value) *jsrt.Object {
	switch {
	case proto.IsObject():
		return proto.AsObject()
	case proto.IsNull():
		return nil
	}
	panic(r.TypeError("Object prototype may only be an Object or null: %s", jsrt.Describe(proto)))
}

func requireObject(r *jsrt.Realm, v jsrt.Value, function string) *jsrt.Object {
	if !v.IsObject() {
		panic(r.TypeError("%s called on non-object", function))
	}
	return v.AsObject()
}

func requireCoercible(r *jsrt.Realm, v jsrt.Value, function string) {
	if v.IsNullish() {
		panic(r.TypeError("%s called on null or undefined", function))
	}
}

func objectDefineProperties(fn *jsrt.Function, _ int, _, target, properties, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	defineProperties(r, requireObject(r, target, "Object.defineProperties"), properties)
	return target
}

// defineProperties is ObjectDefineProperties.
func defineProperties(r *jsrt.Realm, o *jsrt.Object, properties jsrt.Value) {
	type definition struct {
		key        jsrt.Key
		descriptor jsrt.Descriptor
	}
	definitions := make([]definition, 0, 4)
	from := r.ToObject(properties)
	for _, key := range from.OwnKeys(r) {
		if attributes := enumerableValue(r, from, key); !attributes.IsHole() {
			definitions = append(definitions, definition{key, r.ToDescriptor(attributes)})
		}
	}
	for _, d := range definitions {
		o.DefinePropertyOrThrow(r, d.key, d.descriptor)
	}
}

func objectDefineProperty(fn *jsrt.Function, _ int, _, target, key, attributes jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireObject(r, target, "Object.defineProperty").DefinePropertyOrThrow(r, r.ToPropertyKey(key), r.ToDescriptor(attributes))
	return target
}

func objectEntries(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return enumerableProperties(fn.Realm(), object, true)
}

// enumerableProperties is EnumerableOwnProperties for values, or for entries.
func enumerableProperties(r *jsrt.Realm, object jsrt.Value, entries bool) jsrt.Value {
	o := r.ToObject(object)
	var list []jsrt.Value
	add := func(key jsrt.Key, v jsrt.Value) {
		if v.IsHole() {
			return
		}
		if entries {
			v = r.NewArray(key.Value(), v).Value()
		}
		list = append(list, v)
	}
	if fields, ok := o.Fields(); ok && len(fields) == o.Shape().Len() {
		list = make([]jsrt.Value, 0, len(fields))
		shape := o.Shape()
		for _, field := range fields {
			add(field.Name.Key(), fieldValue(r, o, shape, field))
		}
		return r.AdoptValues(list).Value()
	}
	keys := o.OwnKeys(r)
	list = make([]jsrt.Value, 0, len(keys))
	for _, key := range keys {
		if !key.IsSymbol() {
			add(key, enumerableValue(r, o, key))
		}
	}
	return r.AdoptValues(list).Value()
}

func objectFreeze(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return setIntegrityLevel(fn.Realm(), object, jsrt.Frozen, "freeze")
}

func setIntegrityLevel(r *jsrt.Realm, object jsrt.Value, level jsrt.Integrity, verb string) jsrt.Value {
	if !object.IsObject() {
		return object
	}
	o := object.AsObject()
	if object.IsTypedArray() && o.HasOwnProperty(r, jsrt.IndexKey(0)) {
		o.PreventExtensions(r)
		panic(r.TypeError("Cannot %s array buffer views with elements", verb))
	}
	if !o.SetIntegrityLevel(r, level) {
		panic(staysExtensible(r, object))
	}
	return object
}

func staysExtensible(r *jsrt.Realm, object jsrt.Value) *jsrt.Exception {
	if object.AsProxy() != nil {
		return r.TypeError("'preventExtensions' on proxy: trap returned falsish")
	}
	return r.TypeError("Cannot prevent extensions")
}

func objectFromEntries(fn *jsrt.Function, _ int, _, iterable, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if iterable.IsNullish() {
		panic(r.TypeError("undefined is not iterable"))
	}
	o := r.NewObject()
	for entry := range r.Each(iterable) {
		if !entry.IsObject() {
			panic(r.TypeError("Iterator value %s is not an entry object", jsrt.Describe(entry)))
		}
		key, v := r.GetIndex(entry, 0), r.GetIndex(entry, 1)
		o.CreateDataProperty(r, r.ToPropertyKey(key), v)
	}
	return o.Value()
}

func objectGetOwnPropertyDescriptor(fn *jsrt.Function, _ int, _, object, key, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return describeProperty(r, r.ToObject(object), r.ToPropertyKey(key))
}

// describeProperty returns the descriptor of an own property as an object, or undefined.
func describeProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) jsrt.Value {
	if d, exists := o.GetOwnProperty(r, key); exists {
		return r.FromDescriptor(d).Value()
	}
	return jsrt.Undefined
}

func objectGetOwnPropertyDescriptors(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o, descriptors := r.ToObject(object), r.NewObject()
	for _, key := range o.OwnKeys(r) {
		if descriptor := describeProperty(r, o, key); !descriptor.IsUndefined() {
			descriptors.CreateDataProperty(r, key, descriptor)
		}
	}
	return descriptors.Value()
}

func objectGetOwnPropertyNames(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return ownKeys(r, r.ToObject(object), func(key jsrt.Key) bool { return !key.IsSymbol() })
}

func objectGetOwnPropertySymbols(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return ownKeys(r, r.ToObject(object), jsrt.Key.IsSymbol)
}

// ownKeys returns an array of the wanted keys of o.
func ownKeys(r *jsrt.Realm, o *jsrt.Object, wanted func(jsrt.Key) bool) jsrt.Value {
	var list []jsrt.Value
	keys := o.OwnKeys(r)
	for i, key := range keys {
		if !wanted(key) {
			continue
		}
		if list == nil {
			list = make([]jsrt.Value, 0, len(keys)-i)
		}
		list = append(list, key.Value())
	}
	return r.AdoptValues(list).Value()
}

func objectGetPrototypeOf(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.ToObject(object).GetPrototypeOf(r).ValueOrNull()
}

func objectGroupBy(fn *jsrt.Function, _ int, _, items, callback, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCoercible(r, items, "Object.groupBy")
	if !callback.IsCallable() {
		panic(r.TypeError("%s is not a function", jsrt.Describe(callback)))
	}
	groups, index := r.NewObjectWithPrototype(nil), 0
	for item := range r.Each(items) {
		key := r.ToPropertyKey(r.Call2(callback, jsrt.Undefined, item, jsrt.Int(index)))
		if group := groups.Get(r, key); group.IsUndefined() {
			groups.CreateDataProperty(r, key, r.NewArray(item).Value())
		} else {
			group.AsArray().Append(r, item)
		}
		index++
	}
	return groups.Value()
}

func objectHasOwn(fn *jsrt.Function, _ int, _, object, key, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(r.ToObject(object).HasOwnProperty(r, r.ToPropertyKey(key)))
}

func objectIs(_ *jsrt.Function, _ int, _, a, b, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(jsrt.SameValue(a, b))
}

func objectIsExtensible(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(object.IsObject() && object.AsObject().IsExtensible(fn.Realm()))
}

func objectIsFrozen(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(!object.IsObject() || object.AsObject().TestIntegrityLevel(fn.Realm(), jsrt.Frozen))
}

func objectIsSealed(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(!object.IsObject() || object.AsObject().TestIntegrityLevel(fn.Realm(), jsrt.Sealed))
}

func objectKeys(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o := r.ToObject(object)
	fields, ok := o.Fields()
	if !ok {
		return ownKeys(r, o, func(key jsrt.Key) bool { return !key.IsSymbol() && o.HasEnumerable(r, key) })
	}
	names := make([]jsrt.Value, len(fields))
	for i, field := range fields {
		names[i] = field.Name.Value()
	}
	return r.AdoptValues(names).Value()
}

func objectPreventExtensions(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	if r := fn.Realm(); object.IsObject() && !object.AsObject().PreventExtensions(r) {
		panic(staysExtensible(r, object))
	}
	return object
}

func objectSeal(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return setIntegrityLevel(fn.Realm(), object, jsrt.Sealed, "seal")
}

func objectSetPrototypeOf(fn *jsrt.Function, _ int, _, object, proto, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCoercible(r, object, "Object.setPrototypeOf")
	setPrototype(r, object, requirePrototype(r, proto))
	return object
}

// setPrototype changes the prototype of an object or throws, and ignores a primitive.
func setPrototype(r *jsrt.Realm, object jsrt.Value, proto *jsrt.Object) {
	switch {
	case !object.IsObject() || object.AsObject().SetPrototypeOf(r, proto):
	case object.AsProxy() != nil:
		panic(r.TypeError("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'"))
	case r.IsIntrinsic(object, jsrt.ObjectPrototype):
		panic(r.TypeError("Immutable prototype object 'Object.prototype' cannot have their prototype set"))
	case object.AsObject().IsExtensible(r):
		panic(r.TypeError("Cyclic __proto__ value"))
	default:
		panic(r.TypeError("%s is not extensible", jsrt.Describe(object)))
	}
}

func objectValues(fn *jsrt.Function, _ int, _, object, _, _ jsrt.Value) jsrt.Value {
	return enumerableProperties(fn.Realm(), object, false)
}
