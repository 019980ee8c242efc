package jsrt

// A Definition describes an intrinsic as static data. The object is created when it is first named, and gets
// its properties when one is first looked up, so definitions may refer to each other freely.
type Definition struct {
	ID       Intrinsic
	Name     string
	Global   bool      // Name is also a property of the global object
	Inherits Intrinsic // Function.prototype for a function and Object.prototype otherwise, if not given

	// Call makes the intrinsic a function, and Construct a constructor. Construct gets new.target as its
	// this. Without Call, a constructor throws when it is called.
	Call, Construct Code
	Length          int
	// Create makes an intrinsic that is neither a function nor a plain object. It must add no properties.
	Create func(r *Realm, proto *Object) *Object

	Prototype   Intrinsic // the "prototype" property
	Constructor Intrinsic // the "constructor" property
	Species     bool      // there is a Symbol.species getter that returns this
	Tag         string    // the Symbol.toStringTag property
	Methods     []Method
	Accessors   []Accessor
	Populate    func(r *Realm, o *Object) // adds any other properties
}

// A Method describes a built-in function.
type Method struct {
	Name   string
	Symbol *Symbol // the key, in place of Name
	Length int
	Code   Code
	// Step makes this the next method of an iterator. It returns the next value, or the hole at the end. Loops
	// call it directly, so they allocate no result objects. Code is then optional.
	Step func(r *Realm, iterator Value) Value
}

// An Accessor describes a built-in accessor property.
type Accessor struct {
	Name     string
	Symbol   *Symbol // the key, in place of Name
	Get, Set Code
}

func keyOf(name string, symbol *Symbol) Key {
	if symbol != nil {
		return symbol.Key()
	}
	return NewKey(name)
}

// DefineMethods adds built-in functions to o. The slice must not change afterwards.
func (r *Realm) DefineMethods(o *Object, attrs Attr, methods []Method) {
	for i := range methods {
		method := &methods[i]
		o.Define(r, keyOf(method.Name, method.Symbol), r.NewMethod(method).Value(), attrs)
	}
}

// DefineAccessors adds built-in accessor properties to o.
func (r *Realm) DefineAccessors(o *Object, attrs Attr, accessors []Accessor) {
	for _, accessor := range accessors {
		key := keyOf(accessor.Name, accessor.Symbol)
		get, set := Undefined, Undefined
		if accessor.Get != nil {
			get = r.NewFunction("get "+functionName(key), 0, accessor.Get).Value()
		}
		if accessor.Set != nil {
			set = r.NewFunction("set "+functionName(key), 1, accessor.Set).Value()
		}
		o.DefineAccessor(r, key, get, set, attrs)
	}
}

// Intrinsic returns one of the realm's built-in objects.
func (r *Realm) Intrinsic(id Intrinsic) *Object {
	if o := r.intrinsics[id]; o != nil {
		return o
	}
	return r.createIntrinsic(id)
}

// IsIntrinsic reports whether v is the given intrinsic, without creating it.
func (r *Realm) IsIntrinsic(v Value, id Intrinsic) bool {
	return v.Pointer() == r.intrinsics[id].pointer()
}

// Global returns the global object.
func (r *Realm) Global() *Object { return r.Intrinsic(GlobalObject) }

func (r *Realm) createIntrinsic(id Intrinsic) *Object {
	d := r.definitions[id]
	if d == nil {
		d = &Definition{ID: id}
	}
	var proto *Object
	switch {
	case d.Inherits != NoIntrinsic:
		proto = r.Intrinsic(d.Inherits)
	case d.isFunction() && id != FunctionPrototype:
		proto = r.Intrinsic(FunctionPrototype)
	case id != ObjectPrototype:
		proto = r.Intrinsic(ObjectPrototype)
	}
	var o *Object
	switch {
	case d.Create != nil:
		o = d.Create(r, proto)
	case d.isFunction():
		o = &r.NewConstructor(d.Name, d.Length, d.Call, d.Construct).Object
		o.shape = r.emptyShape(proto, KindFunction, nil, 0)
	default:
		o = &Object{Cell: Cell{r.emptyShape(proto, KindObject, nil, 0)}}
	}
	s := o.unshare()
	s.flags |= shapePending
	s.details().realm = r
	s.more.populate = func(o *Object) { r.populateIntrinsic(o, d) }
	r.intrinsics[id] = o
	return o
}

func (d *Definition) isFunction() bool { return d.Call != nil || d.Construct != nil }

func (r *Realm) populateIntrinsic(o *Object, d *Definition) {
	// No cache can depend on o yet, so there is nobody to tell about these properties.
	wasPrototype := o.shape.flags & shapePrototype
	o.shape.flags &^= shapePending | shapeWatched | shapePrototype
	if d.isFunction() {
		o.add(r, KeyLength, Int(d.Length), Configurable)
		o.add(r, KeyName, Str(d.Name), Configurable)
	}
	if d.Prototype != NoIntrinsic {
		o.add(r, KeyPrototype, r.Intrinsic(d.Prototype).Value(), 0)
	}
	if d.Constructor != NoIntrinsic {
		o.add(r, KeyConstructor, r.Intrinsic(d.Constructor).Value(), NonEnumerable)
	}
	r.DefineMethods(o, NonEnumerable, d.Methods)
	r.DefineAccessors(o, Configurable, d.Accessors)
	if d.Species {
		r.DefineAccessors(o, Configurable, []Accessor{{Symbol: SymbolSpecies, Get: ReturnThis}})
	}
	if d.Tag != "" {
		o.add(r, SymbolToStringTag.Key(), Str(d.Tag), Configurable)
	}
	role := shapeWatched
	if d.ID == GlobalObject {
		r.populateGlobal(o)
		role = shapeGlobal
	}
	if d.Populate != nil {
		d.Populate(r, o)
	}
	if wasPrototype != 0 {
		role |= shapePrototype | shapeWatched
	}
	o.shape.flags |= shapeIntrinsic | role
}

// ReturnThis is the code of a function that returns its receiver.
func ReturnThis(_ *Function, _ int, this, _, _, _ Value) Value { return this }

// PrototypeFromConstructor is GetPrototypeFromConstructor.
func (r *Realm) PrototypeFromConstructor(constructor Value, fallback Intrinsic) *Object {
	if proto := constructor.AsObject().Get(r, KeyPrototype); proto.IsObject() {
		return proto.AsObject()
	}
	return r.FunctionRealm(constructor.AsFunction()).Intrinsic(fallback)
}
