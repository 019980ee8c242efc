package jsrt

import "unsafe"

// arguments is an arguments object (ECMA-262, 10.4.4). Its elements stay in a slice until the program does
// more than read and write them; then they become ordinary properties.
type arguments struct {
	Object
	slots    [3]Value // length, callee and Symbol.iterator
	elements []Value
	aliases  []*Value // the parameter that each element is mapped to, or nil
}

var (
	argumentsClass = ClassInfo{Name: "Arguments", Exotic: argumentsExotic{}}
	keyCallee      = StaticKey("callee")
)

// ExtraArguments saves the arguments after the third, for the operations below. It returns the hole if there are none.
func (r *Realm) ExtraArguments(argc int) Value {
	if argc <= RegisterArguments {
		return Hole
	}
	return r.AdoptValues(append([]Value(nil), r.extra[:argc-RegisterArguments]...)).Value()
}

func (r *Realm) restoreArguments(extra Value) {
	if !extra.IsHole() {
		copy(r.extra, extra.AsArray().Values())
	}
}

// RestArguments returns an array of the arguments from position start on.
func (r *Realm) RestArguments(argc int, a, b, c Value, start int) Value {
	var buffer [8]Value
	return r.NewArray(r.Arguments(buffer[:0], argc, a, b, c)[min(start, argc):]...).Value()
}

// NewArguments returns an arguments object. The callee is the hole if the function is strict or has
// parameters that are not simple.
func (r *Realm) NewArguments(callee Value, argc int, a, b, c, extra Value) Value {
	r.restoreArguments(extra)
	block := new(struct {
		arguments
		few [RegisterArguments]Value
	})
	block.elements = r.Arguments(block.few[:0], argc, a, b, c)
	variant, attrs := 0, NonEnumerable
	if callee.IsHole() {
		thrower := r.Intrinsic(ThrowTypeError).Value()
		variant, attrs, callee = 1, attrAccessor, newAccessorPair(thrower, thrower)
	}
	if r.argumentShapes[variant] == nil {
		empty := r.emptyShape(r.objectShape.proto, KindObject, &argumentsClass, len(block.slots))
		r.argumentShapes[variant] = empty.With(KeyLength, NonEnumerable).With(keyCallee, attrs).With(SymbolIterator.Key(), NonEnumerable)
	}
	block.Fill(r.argumentShapes[variant], Int(argc), callee, r.Intrinsic(ArrayValues).Value())
	return block.Value()
}

// AliasArgument maps element i of an arguments object to the variable in a slot of env.
func (r *Realm) AliasArgument(object Value, env unsafe.Pointer, i, slot int) {
	args := (*arguments)(object.Pointer())
	if i >= len(args.elements) {
		return
	}
	if args.aliases == nil {
		args.aliases = make([]*Value, len(args.elements))
	}
	args.aliases[i] = EnvSlot(env, slot)
}

// ArgumentAt is arguments[key] in a function that has no arguments object; see NewArguments for the operands.
func (r *Realm) ArgumentAt(key, callee Value, argc int, a, b, c, extra Value) Value {
	switch i := key.AsIndex(); {
	case i < 0 || i >= argc && !r.HolesAreUndefined():
		return r.GetKeyed(r.NewArguments(callee, argc, a, b, c, extra), key)
	case i >= argc:
		return Undefined
	case i >= RegisterArguments:
		return extra.AsArray().At(i - RegisterArguments)
	default:
		return [...]Value{a, b, c}[i]
	}
}

// ApplyArguments is f.apply(this, arguments) in a function that has no arguments object, given the apply that f has.
func (r *Realm) ApplyArguments(apply, f, this, callee Value, argc int, a, b, c, extra Value) Value {
	if !f.IsCallable() || !r.IsIntrinsic(apply, FunctionApply) {
		return r.Call2(apply, f, this, r.NewArguments(callee, argc, a, b, c, extra))
	}
	r.restoreArguments(extra)
	return f.AsFunction().code(f.AsFunction(), argc, this, a, b, c)
}

// element returns the storage of an element that is not an ordinary property, or nil.
func (args *arguments) element(i int) *Value {
	if uint(i) >= uint(len(args.elements)) {
		return nil
	}
	if alias := args.alias(i); alias != nil {
		return alias
	}
	return &args.elements[i]
}

func (args *arguments) alias(i int) *Value {
	if i < len(args.aliases) {
		return args.aliases[i]
	}
	return nil
}

// ordinaryArguments turns the elements of the arguments object o into ordinary properties.
func ordinaryArguments(r *Realm, o *Object) *arguments {
	args := (*arguments)(o.pointer())
	for i := range args.elements {
		o.add(r, IndexKey(i), *args.element(i), Plain)
	}
	args.elements = nil
	return args
}

type argumentsExotic struct{ Ordinary }

func (argumentsExotic) Intercepts(key Key) bool { return key.IsIndex() }

func (argumentsExotic) PreventExtensions(r *Realm, o *Object) bool {
	ordinaryArguments(r, o)
	return Ordinary{}.PreventExtensions(r, o)
}

func (argumentsExotic) GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool) {
	args := (*arguments)(o.pointer())
	if element := args.element(key.Index()); element != nil {
		return DataDescriptor(*element, Plain), true
	}
	d, exists := Ordinary{}.GetOwnProperty(r, o, key)
	if alias := args.alias(key.Index()); alias != nil {
		d.Value = *alias
	}
	return d, exists
}

func (argumentsExotic) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	if element := (*arguments)(o.pointer()).element(key.Index()); element != nil && !d.Value.IsHole() && !d.Denies(Plain) {
		*element = d.Value
		return true
	}
	args := ordinaryArguments(r, o)
	alias := args.alias(key.Index())
	if alias != nil && d.Value.IsHole() && d.Denies(Writable) {
		d.Value = *alias
	}
	if !(Ordinary{}).DefineOwnProperty(r, o, key, d) {
		return false
	}
	if alias != nil && !d.Value.IsHole() {
		*alias = d.Value
	}
	if alias != nil && (d.IsAccessor() || d.Denies(Writable)) {
		args.aliases[key.Index()] = nil
	}
	return true
}

func (argumentsExotic) Delete(r *Realm, o *Object, key Key) bool {
	args := ordinaryArguments(r, o)
	deleted := Ordinary{}.Delete(r, o, key)
	if deleted && args.alias(key.Index()) != nil {
		args.aliases[key.Index()] = nil
	}
	return deleted
}

func (argumentsExotic) OwnKeys(_ *Realm, o *Object) []Key {
	return o.appendNamedKeys(o.appendIndexKeys(appendIndices(nil, len((*arguments)(o.pointer()).elements))))
}
