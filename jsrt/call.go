package jsrt

// RegisterArguments is the number of arguments that Code takes as parameters.
const RegisterArguments = 3

// MaxExtraArguments is the number of further arguments that SetArgument always has room for.
const MaxExtraArguments = 13

// SetArgument passes the argument at position i, from the fourth on, to the call that follows.
func (r *Realm) SetArgument(i int, v Value) { r.extra[i-RegisterArguments] = v }

// Argument returns the argument at position i, from the fourth on, or undefined.
func (r *Realm) Argument(argc, i int) Value {
	if i < argc {
		return r.extra[i-RegisterArguments]
	}
	return Undefined
}

// Arguments appends all arguments of the current call to list. A buffer on the stack avoids the allocation.
func (r *Realm) Arguments(list []Value, argc int, a, b, c Value) []Value {
	switch argc {
	case 0:
		return list
	case 1:
		return append(list, a)
	case 2:
		return append(list, a, b)
	}
	return append(append(list, a, b, c), r.extra[:argc-RegisterArguments]...)
}

// Callee returns v as a function, or throws.
func (r *Realm) Callee(v Value) *Function {
	if v.p.shape.kind != KindFunction {
		r.NotCallable(v)
	}
	return (*Function)(v.Pointer())
}

// NotCallable reports a call of v.
//
//go:noinline
func (r *Realm) NotCallable(v Value) {
	panic(r.TypeError("%s is not a function", r.describeOperand(v)))
}

// RequireCallable is Callee for built-ins: its error describes the value, not the expression at the call.
func (r *Realm) RequireCallable(v Value) *Function {
	if !v.IsCallable() {
		panic(r.TypeError("%s is not a function", DescribeTyped(v)))
	}
	return v.AsFunction()
}

// Call0 calls f with no arguments.
func (r *Realm) Call0(f, this Value) Value {
	fn := r.Callee(f)
	return fn.code(fn, 0, this, Undefined, Undefined, Undefined)
}

// Call1 calls f with one argument.
func (r *Realm) Call1(f, this, a Value) Value {
	fn := r.Callee(f)
	return fn.code(fn, 1, this, a, Undefined, Undefined)
}

// Call2 calls f with two arguments.
func (r *Realm) Call2(f, this, a, b Value) Value {
	fn := r.Callee(f)
	return fn.code(fn, 2, this, a, b, Undefined)
}

// Call3 calls f with three arguments.
func (r *Realm) Call3(f, this, a, b, c Value) Value {
	fn := r.Callee(f)
	return fn.code(fn, 3, this, a, b, c)
}

// Call calls f with any number of arguments.
func (r *Realm) Call(f, this Value, args ...Value) Value {
	fn := r.Callee(f)
	a, b, c := r.pass(args)
	return fn.code(fn, len(args), this, a, b, c)
}

// pass returns the first three of args, and leaves the others for the callee.
func (r *Realm) pass(args []Value) (a, b, c Value) {
	switch len(args) {
	case 0:
		return Undefined, Undefined, Undefined
	case 1:
		return args[0], Undefined, Undefined
	case 2:
		return args[0], args[1], Undefined
	}
	extra := args[RegisterArguments:]
	if len(extra) > len(r.extra) {
		r.extra = make([]Value, len(extra))
	}
	for i, v := range extra { //nolint:staticcheck // for a few values, a loop is faster than copy and its bulk write barrier
		r.extra[i] = v
	}
	return args[0], args[1], args[2]
}

// CallSpread calls f with the elements of an array that the compiler built.
func (r *Realm) CallSpread(f, this, args Value) Value {
	return r.Call(f, this, r.spreadArguments(args)...)
}

func (r *Realm) spreadArguments(args Value) []Value {
	a := args.AsArray()
	if a.Len() > maxListLength {
		panic(r.stackOverflow())
	}
	a.Box()
	return a.Values()
}

// Construct is new f(...args).
func (r *Realm) Construct(f Value, args ...Value) Value { return r.ConstructFor(f, f, args...) }

// ConstructFor is Construct with another new.target.
func (r *Realm) ConstructFor(f, newTarget Value, args ...Value) Value {
	if !f.IsConstructor() {
		panic(r.TypeError("%s is not a constructor", r.describeOperand(f)))
	}
	a, b, c := r.pass(args)
	return f.AsFunction().template.construct(f.AsFunction(), len(args), newTarget, a, b, c)
}

// ConstructSpread is ConstructFor with the elements of an array that the compiler built.
func (r *Realm) ConstructSpread(f, newTarget, args Value) Value {
	return r.ConstructFor(f, newTarget, r.spreadArguments(args)...)
}

// New is new f(a, b, c) for argc arguments, of which SetArgument has passed any others.
func (r *Realm) New(f Value, argc int, a, b, c Value) Value {
	if !f.IsConstructor() {
		return r.Construct(f)
	}
	return f.AsFunction().template.construct(f.AsFunction(), argc, f, a, b, c)
}

// constructOrdinary is [[Construct]] for a function that is not a class.
func constructOrdinary(fn *Function, argc int, newTarget, a, b, c Value) Value {
	r := fn.Realm()
	var this Value
	if extra := newTarget.AsFunction().extra; extra != nil && extra.instance != nil {
		this = extra.instance.New().Value()
	} else {
		// Reading the prototype of a proxy may run JavaScript.
		args := r.Arguments(nil, argc, a, b, c)
		this = r.CreateThis(newTarget)
		r.pass(args)
	}
	if fn.template.info.Flags&ReadsNewTarget != 0 {
		r.newTarget = newTarget
	}
	if result := fn.code(fn, argc, this, a, b, c); result.IsObject() {
		return result
	}
	return this
}

// TakeNewTarget returns new.target at the start of a function that is marked ReadsNewTarget.
func (r *Realm) TakeNewTarget() Value {
	newTarget := r.newTarget.OrUndefined()
	r.newTarget = Hole
	return newTarget
}

// CreateThis allocates the instance for a construction whose new.target is given.
func (r *Realm) CreateThis(newTarget Value) Value {
	f := newTarget.AsFunction()
	if f.extra != nil && f.extra.instance != nil {
		return f.extra.instance.New().Value()
	}
	proto := r.PrototypeFromConstructor(newTarget, ObjectPrototype)
	if f.Info() == nil {
		return r.NewObjectWithPrototype(proto).Value()
	}
	r.usePrototype(proto)
	extra := f.details()
	extra.slots = max(extra.slots, f.expectedSlots())
	extra.generations++
	extra.instance = newShape(proto, KindObject, nil, InlineSlots(extra.slots))
	extra.instance.details().owner = f
	return extra.instance.New().Value()
}

// expectedSlots adds up the compiler's estimates for a class and its parents.
func (f *Function) expectedSlots() (slots int) {
	for o := &f.Object; o != nil && o.shape.kind == KindFunction; o = o.shape.proto {
		if info := o.Value().AsFunction().Info(); info != nil {
			slots += int(info.Slots)
		}
	}
	return slots
}

// maxGenerations bounds how often a constructor resizes its instances, since each size has its own shapes.
const maxGenerations = 4

func (f *Function) expectSlots(n int) {
	if extra := f.extra; extra.slots < min(n, MaxInlineSlots) && extra.generations < maxGenerations {
		extra.slots, extra.instance = n, nil
	}
}

func (f *Function) forgetInstances() {
	if f.extra != nil {
		f.extra.instance = nil
	}
}

// SloppyThis returns the this of a sloppy function that was called with the given receiver.
func (r *Realm) SloppyThis(receiver Value) Value {
	if receiver.IsNullish() {
		return r.Global().Value()
	}
	return r.ToObject(receiver).Value()
}
