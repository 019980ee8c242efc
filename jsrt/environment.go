package jsrt

import "unsafe"

// An environment holds the captured variables of a scope: its Values in order, and then a pointer to the
// environment around it. Generated code declares a struct for each; the evaluator reaches the same memory by slot.

// NewEnv returns an environment of n holes.
func NewEnv(n int, outer unsafe.Pointer) unsafe.Pointer {
	slots := make([]Value, n+1)
	slots[n] = Opaque(outer)
	return unsafe.Pointer(&slots[0])
}

// EnvSlot returns the storage of a variable.
func EnvSlot(env unsafe.Pointer, slot int) *Value {
	return (*Value)(unsafe.Add(env, slot*int(valueSize)))
}

// OuterEnv returns the environment around one of n variables.
func OuterEnv(env unsafe.Pointer, n int) unsafe.Pointer {
	return *(*unsafe.Pointer)(unsafe.Add(env, n*int(valueSize)))
}

// ImportOf returns what a module's environment holds for an import: a reference to the exporter's variable.
func ImportOf(variable *Value) Value { return Opaque(unsafe.Pointer(variable)) }

// Imported returns the value of the variable that ImportOf referred to.
func (v Value) Imported() Value { return *(*Value)(unsafe.Pointer(v.p)) }

// CheckInitialized throws if v is a variable in its dead zone.
func (r *Realm) CheckInitialized(v Value, name string) {
	if v.IsHole() {
		r.ThrowUninitialized(name)
	}
}

// ThrowUninitialized reports the use of a variable in its dead zone.
//
//go:noinline
func (r *Realm) ThrowUninitialized(name string) {
	if name == "this" {
		panic(r.ReferenceError("Must call super constructor in derived class before accessing 'this' or returning from derived constructor"))
	}
	panic(r.ReferenceError("Cannot access '%s' before initialization", name))
}

// WithHas reports whether the object of a with statement binds name.
func (r *Realm) WithHas(object Value, name *String) bool {
	if !object.AsObject().HasProperty(r, name.Key()) {
		return false
	}
	unscopables := object.AsObject().Get(r, SymbolUnscopables.Key())
	return !unscopables.IsObject() || !unscopables.AsObject().Get(r, name.Key()).Truthy()
}

// WithGet reads a name that the object of a with statement bound a moment ago.
func (r *Realm) WithGet(object Value, name *String, strict bool) Value {
	if !r.withStillHas(object, name, strict) {
		return Undefined
	}
	return object.AsObject().Get(r, name.Key())
}

// WithSet assigns to a name that the object of a with statement bound a moment ago.
func (r *Realm) WithSet(object, v Value, name *String, strict bool) {
	r.withStillHas(object, name, strict)
	r.SetV(object, name.Key(), v, strict)
}

func (r *Realm) withStillHas(object Value, name *String, strict bool) bool {
	has := object.AsObject().HasProperty(r, name.Key())
	if !has && strict {
		panic(r.notDefined(name))
	}
	return has
}

// NewVariables returns the object that holds the variables which direct evals add to a function.
func (r *Realm) NewVariables() Value { return r.NewObjectWithPrototype(nil).Value() }

// DeclareVariable adds a variable to the result of NewVariables, unless it is there.
func (r *Realm) DeclareVariable(variables Value, name *String) {
	if o := variables.AsObject(); !o.HasOwnProperty(r, name.Key()) {
		o.addKeyed(r, name.Key(), Undefined)
	}
}

// CallEval is a call of the name eval with an array of arguments: a direct eval, if f is the real one.
func (r *Realm) CallEval(caller *Function, f, this, args Value, env unsafe.Pointer, scope string) Value {
	if !r.IsIntrinsic(f, Eval) {
		return r.CallSpread(f, this, args)
	}
	code := args.AsArray().At(0).OrUndefined()
	if !code.IsString() {
		return code
	}
	return r.RequireEvaluator().Eval(r, code.AsString(), caller, env, scope)
}

// Import is import(specifier, options) in the given source.
func (r *Realm) Import(caller *Function, specifier, options Value) Value {
	if r.Host == nil {
		panic(r.TypeError("Dynamic import is not available here"))
	}
	return r.Host.Import(r, caller.Info().Source.Referrer(), specifier, options)
}

// ImportMeta is import.meta.
func (r *Realm) ImportMeta(caller *Function) Value { return r.Host.ImportMeta(r, caller.Info().Source) }
