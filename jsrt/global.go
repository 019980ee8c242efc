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

// cacheGlobal points c at the storage of a variable, if it is initialised data that can be used directly.
func (r *Realm) cacheGlobal(c *Cache, name *String, forWriting bool) bool {
	global, key := r.Global(), name.constantKey()
	var variable *Value
	var writable bool
	if lexical := r.lexicals[name.String()]; lexical != nil {
		variable, writable = &lexical.value, !lexical.constant
	} else if slot := global.populated().find(key); slot >= 0 {
		variable = global.Slot(slot)
		writable = global.shape.attrs(slot)&(Writable|attrGuarded) == Writable && global.shape.flags&shapeWatched == 0
	}
	if variable == nil || variable.IsHole() || variable.Kind() == kindInternal || forWriting && !writable {
		return false
	}
	r.watch(c, bucketOf(key))
	c.target = unsafe.Pointer(variable)
	return true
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
	if r.cacheGlobal(c, name, false) {
		return *c.Global()
	}
	r.checkLexical(name)
	if !r.Global().HasProperty(r, name.constantKey()) {
		return Hole
	}
	return r.Global().Get(r, name.constantKey())
}

// checkLexical throws if name is a global lexical variable that cacheGlobal has refused.
func (r *Realm) checkLexical(name *String) {
	if lexical := r.lexicals[name.String()]; lexical != nil {
		r.CheckInitialized(lexical.value, name.String())
		panic(r.TypeError("Assignment to constant variable."))
	}
}

// SetGlobal assigns to a global variable.
func (r *Realm) SetGlobal(c *Cache, v Value, name *String, strict bool) {
	if c.Global() != nil || r.cacheGlobal(c, name, true) {
		*c.Global() = v
		return
	}
	r.checkLexical(name)
	r.WithSet(r.GlobalThis(), v, name, strict)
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
