package jsrt

import "unsafe"

// A globalLexical is a let, const or class at the top of a script.
type globalLexical struct {
	value    Value
	constant bool
}

func (r *Realm) populateGlobal(global *Object) {
	global.add(r, NewKey("globalThis"), global.Value(), NonEnumerable)
	global.add(r, NewKey("Infinity"), Number(Infinity()), 0)
	global.add(r, NewKey("NaN"), Number(NaN()), 0)
	global.add(r, NewKey("undefined"), Undefined, 0)
	for _, d := range r.definitions {
		if d != nil && d.Global {
			global.DefineLazy(r, NewKey(d.Name), NonEnumerable|attrGuarded, func(*Realm) Value { return r.Intrinsic(d.ID).Value() })
		}
	}
}

// Global returns the storage of the variable that a cache of GetGlobal or SetGlobal has found, or nil.
func (c *Cache) Global() *Value { return (*Value)(c.target) }

func (r *Realm) rememberGlobal(c *Cache, name *String, variable *Value) {
	r.watch(c, bucketOf(name.constantKey()))
	c.target = unsafe.Pointer(variable)
}

func (r *Realm) notDefined(name *String) *Exception {
	return r.ReferenceError("%s is not defined", name)
}

// GetGlobal reads a global variable.
func (r *Realm) GetGlobal(c *Cache, name *String) Value {
	if variable := c.Global(); variable != nil {
		return *variable
	}
	v := r.findGlobal(c, name)
	if v.IsHole() {
		panic(r.notDefined(name))
	}
	return v
}

// GetGlobalOrUndefined reads a global variable for typeof.
func (r *Realm) GetGlobalOrUndefined(c *Cache, name *String) Value {
	if variable := c.Global(); variable != nil {
		return *variable
	}
	return r.findGlobal(c, name).OrUndefined()
}

func (r *Realm) findGlobal(c *Cache, name *String) Value {
	if lexical := r.initializedLexical(name); lexical != nil {
		r.rememberGlobal(c, name, &lexical.value)
		return lexical.value
	}
	global, key := r.Global(), name.constantKey()
	if !global.HasProperty(r, key) {
		return Hole
	}
	v := global.Get(r, key)
	if slot := global.shape.find(key); slot >= 0 && global.Slot(slot).Kind() != kindInternal {
		r.rememberGlobal(c, name, global.Slot(slot))
	}
	return v
}

func (r *Realm) initializedLexical(name *String) *globalLexical {
	lexical := r.lexicals[name.String()]
	if lexical != nil {
		r.CheckInitialized(lexical.value, name.String())
	}
	return lexical
}

// HasGlobal reports whether a global variable exists.
func (r *Realm) HasGlobal(name *String) bool {
	return r.lexicals[name.String()] != nil || r.Global().HasProperty(r, name.constantKey())
}

// SetGlobal assigns to a global variable.
func (r *Realm) SetGlobal(c *Cache, v Value, name *String, strict bool) {
	if variable := c.Global(); variable != nil {
		*variable = v
		return
	}
	if lexical := r.initializedLexical(name); lexical != nil {
		if lexical.constant {
			panic(r.TypeError("Assignment to constant variable."))
		}
		lexical.value = v
		r.rememberGlobal(c, name, &lexical.value)
		return
	}
	global, key := r.Global(), name.constantKey()
	r.withStillHas(global.Value(), name, strict)
	r.SetV(global.Value(), key, v, strict)
	slot := global.shape.find(key)
	if slot >= 0 && global.shape.attrs(slot)&(Writable|attrGuarded) == Writable && global.shape.flags&shapeWatched == 0 {
		r.rememberGlobal(c, name, global.Slot(slot))
	}
}

// DeleteGlobal is delete name.
func (r *Realm) DeleteGlobal(name *String) bool {
	return r.lexicals[name.String()] == nil && r.Global().Delete(r, name.constantKey())
}

// GlobalThis returns the global object as a value.
func (r *Realm) GlobalThis() Value { return r.Global().Value() }

// A Declaration is a kind of global declaration.
type Declaration = int

// The kinds of global declaration. Those of eval code can be deleted.
const (
	DeclareVar Declaration = iota
	DeclareFunction
	DeclareLet
	DeclareConst
	// DeclareBlockFunction is the variable of a function in a block (Annex B), which gives way on a conflict.
	DeclareBlockFunction
)

// CheckGlobal throws if name cannot be declared. A script checks all of its names before it declares any.
func (r *Realm) CheckGlobal(name *String, kind Declaration) {
	global := r.Global()
	d, exists := global.GetOwnProperty(r, name.constantKey())
	isLexical, fixed := kind == DeclareLet || kind == DeclareConst, exists && !d.Is(Configurable)
	switch {
	case r.lexicals[name.String()] != nil, isLexical && fixed:
		panic(r.SyntaxError("Identifier '%s' has already been declared", name))
	case !isLexical && !exists && !global.IsExtensible(r), kind == DeclareFunction && fixed && d.Attrs != Writable|Enumerable:
		panic(r.definitionError(global, name.constantKey()))
	}
}

// DeclareGlobal creates a global variable. Only a function has a value yet.
func (r *Realm) DeclareGlobal(v Value, name *String, kind Declaration, deletable bool) {
	global, key, attrs := r.Global(), name.constantKey(), Writable|Enumerable
	if deletable {
		attrs = Plain
	}
	d, exists := global.GetOwnProperty(r, key)
	switch {
	case kind == DeclareLet || kind == DeclareConst:
		if r.lexicals == nil {
			r.lexicals = map[string]*globalLexical{}
		}
		r.lexicals[name.String()] = &globalLexical{constant: kind == DeclareConst}
		r.noteRedefinition(global, key, Plain)
	case kind == DeclareFunction && exists && !d.Is(Configurable):
		global.Set(r, key, v)
	case kind == DeclareFunction, !exists && r.lexicals[name.String()] == nil:
		global.DefineOwnProperty(r, key, DataDescriptor(v, attrs))
	}
}

// InitGlobal ends the dead zone of a global let, const or class.
func (r *Realm) InitGlobal(v Value, name *String) { r.lexicals[name.String()].value = v }

// SetGlobalBlockFunction assigns to a variable that was declared as DeclareBlockFunction.
func (r *Realm) SetGlobalBlockFunction(v Value, name *String) {
	if r.lexicals[name.String()] == nil {
		r.SetV(r.GlobalThis(), name.constantKey(), v, false)
	}
}
