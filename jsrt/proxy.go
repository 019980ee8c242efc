package jsrt

// A Proxy is a proxy exotic object (ECMA-262, 10.5). The Function is in use only if the target is callable.
type Proxy struct {
	Function
	Target, Handler *Object // both nil once the proxy is revoked
}

var proxyClass = Class[Proxy]{ClassInfo{Name: "Proxy", Exotic: proxyExotic{}}}

// AsProxy returns v as a proxy, or nil if it is something else.
func (v Value) AsProxy() *Proxy { return proxyClass.Of(v) }

func (o *Object) isProxy() bool { return o.shape.class == &proxyClass.ClassInfo }

// NewProxy is ProxyCreate.
func (r *Realm) NewProxy(target, handler Value) *Proxy {
	if !target.IsObject() || !handler.IsObject() {
		panic(r.TypeError("Cannot create proxy with a non-object as target or handler"))
	}
	p := &Proxy{Target: target.AsObject(), Handler: handler.AsObject()}
	switch {
	case target.IsConstructor():
		r.InitCallable(&p.Function, &proxyClass.ClassInfo, nil, callProxy, constructProxy)
	case target.IsCallable():
		r.InitCallable(&p.Function, &proxyClass.ClassInfo, nil, callProxy, nil)
	default:
		p.shape = proxyClass.Shape(r, nil)
	}
	return p
}

// Revoke makes every further operation on p throw.
func (p *Proxy) Revoke() { p.Target, p.Handler = nil, nil }

// IsArray reports whether v is an array or a proxy for one.
func (r *Realm) IsArray(v Value) bool {
	for p := v.AsProxy(); p != nil; p = v.AsProxy() {
		v = p.liveTarget(r, "IsArray").Value()
	}
	return v.IsArray()
}

func (p *Proxy) liveTarget(r *Realm, operation string) *Object {
	if p.Target == nil {
		panic(r.TypeError("Cannot perform '%s' on a proxy that has been revoked", operation))
	}
	return p.Target
}

var (
	keyGetPrototypeOf           = StaticKey("getPrototypeOf")
	keySetPrototypeOf           = StaticKey("setPrototypeOf")
	keyIsExtensible             = StaticKey("isExtensible")
	keyPreventExtensions        = StaticKey("preventExtensions")
	keyGetOwnPropertyDescriptor = StaticKey("getOwnPropertyDescriptor")
	keyDefineProperty           = StaticKey("defineProperty")
	keyHas                      = StaticKey("has")
	keyDeleteProperty           = StaticKey("deleteProperty")
	keyOwnKeys                  = StaticKey("ownKeys")
	keyApply                    = StaticKey("apply")
	keyConstruct                = StaticKey("construct")
)

// lookUpTrap begins every internal method of the proxy o. The trap is undefined if the handler has none.
func lookUpTrap(r *Realm, o *Object, name Key) (trap, handler Value, target *Object) {
	r.CheckStack()
	p := (*Proxy)(o.pointer())
	if p.Target == nil {
		p.liveTarget(r, name.String())
	}
	handler, target = p.Handler.Value(), p.Target
	if trap = p.Handler.Get(r, name); trap.IsNullish() {
		return Undefined, handler, target
	}
	if !trap.IsCallable() {
		panic(r.TypeError("'%s' returned for property '%s' of object '%s' is not a function", Describe(trap), name, Describe(handler)))
	}
	return trap, handler, target
}

// violation returns the error for a trap whose result breaks an invariant.
func (r *Realm) violation(trap Key, format string, args ...any) *Exception {
	return r.TypeError("'"+trap.String()+"' on proxy: "+format, args...)
}

type proxyExotic struct{}

func (proxyExotic) Intercepts(Key) bool { return true }

func (proxyExotic) Delegate(r *Realm, f *Function) *Function {
	return f.Value().AsProxy().liveTarget(r, "GetFunctionRealm").Value().AsFunction()
}

func (proxyExotic) GetPrototypeOf(r *Realm, o *Object) *Object {
	trap, handler, target := lookUpTrap(r, o, keyGetPrototypeOf)
	if trap.IsUndefined() {
		return target.GetPrototypeOf(r)
	}
	var proto *Object
	if result := r.Call1(trap, handler, target.Value()); result.IsObject() {
		proto = result.AsObject()
	} else if !result.IsNull() {
		panic(r.violation(keyGetPrototypeOf, "trap returned neither object nor null"))
	}
	if !target.IsExtensible(r) && proto != target.GetPrototypeOf(r) {
		panic(r.violation(keyGetPrototypeOf, "proxy target is non-extensible but the trap did not return its actual prototype"))
	}
	return proto
}

func (proxyExotic) SetPrototypeOf(r *Realm, o, proto *Object) bool {
	trap, handler, target := lookUpTrap(r, o, keySetPrototypeOf)
	if trap.IsUndefined() {
		return target.SetPrototypeOf(r, proto)
	}
	if !r.Call2(trap, handler, target.Value(), proto.ValueOrNull()).Truthy() {
		return false
	}
	if !target.IsExtensible(r) && proto != target.GetPrototypeOf(r) {
		panic(r.violation(keySetPrototypeOf, "trap returned truish for setting a new prototype on the non-extensible proxy target"))
	}
	return true
}

func (proxyExotic) IsExtensible(r *Realm, o *Object) bool {
	trap, handler, target := lookUpTrap(r, o, keyIsExtensible)
	if trap.IsUndefined() {
		return target.IsExtensible(r)
	}
	extensible := r.Call1(trap, handler, target.Value()).Truthy()
	if extensible != target.IsExtensible(r) {
		panic(r.violation(keyIsExtensible, "trap result does not reflect extensibility of proxy target (which is '%t')", !extensible))
	}
	return extensible
}

func (proxyExotic) PreventExtensions(r *Realm, o *Object) bool {
	trap, handler, target := lookUpTrap(r, o, keyPreventExtensions)
	if trap.IsUndefined() {
		return target.PreventExtensions(r)
	}
	prevented := r.Call1(trap, handler, target.Value()).Truthy()
	if prevented && target.IsExtensible(r) {
		panic(r.violation(keyPreventExtensions, "trap returned truish but the proxy target is extensible"))
	}
	return prevented
}

func (proxyExotic) GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool) {
	trap, handler, target := lookUpTrap(r, o, keyGetOwnPropertyDescriptor)
	if trap.IsUndefined() {
		return target.GetOwnProperty(r, key)
	}
	fail := func(format string) { panic(r.violation(keyGetOwnPropertyDescriptor, format, key)) }
	result := r.Call2(trap, handler, target.Value(), key.Value())
	if !result.IsObject() && !result.IsUndefined() {
		fail("trap returned neither object nor undefined for property '%s'")
	}
	current, exists := target.GetOwnProperty(r, key)
	if result.IsUndefined() {
		switch {
		case !exists:
		case !current.Is(Configurable):
			fail("trap returned undefined for property '%s' which is non-configurable in the proxy target")
		case !target.IsExtensible(r):
			fail("trap returned undefined for property '%s' which exists in the non-extensible proxy target")
		}
		return Descriptor{}, false
	}
	extensible := target.IsExtensible(r)
	d := r.ToDescriptor(result)
	d.Complete()
	switch {
	case exists && !d.CanReplace(&current), !exists && !extensible:
		fail("trap returned descriptor for property '%s' that is incompatible with the existing property in the proxy target")
	case d.Is(Configurable):
	case !exists || current.Is(Configurable):
		fail("trap reported non-configurability for property '%s' which is either non-existent or configurable in the proxy target")
	case d.Denies(Writable) && current.Is(Writable):
		fail("trap reported non-configurable and writable for property '%s' which is non-configurable, non-writable in the proxy target")
	}
	return d, true
}

func (proxyExotic) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	trap, handler, target := lookUpTrap(r, o, keyDefineProperty)
	if trap.IsUndefined() {
		return target.DefineOwnProperty(r, key, d)
	}
	if !r.Call3(trap, handler, target.Value(), key.Value(), r.FromDescriptor(d).Value()).Truthy() {
		return false
	}
	fail := func(format string) { panic(r.violation(keyDefineProperty, "trap returned truish for "+format, key)) }
	current, exists := target.GetOwnProperty(r, key)
	switch extensible := target.IsExtensible(r); {
	case !exists && !extensible:
		fail("adding property '%s'  to the non-extensible proxy target")
	case exists && !d.CanReplace(&current):
		fail("adding property '%s'  that is incompatible with the existing property in the proxy target")
	case d.Denies(Configurable) && (!exists || current.Is(Configurable)):
		fail("defining non-configurable property '%s' which is either non-existent or configurable in the proxy target")
	case current.Denies(Configurable) && current.Is(Writable) && d.Denies(Writable):
		fail("defining non-configurable property '%s' which cannot be non-writable, " +
			"unless there exists a corresponding non-configurable, non-writable own property of the target object.")
	}
	return true
}

func (proxyExotic) HasProperty(r *Realm, o *Object, key Key) bool {
	trap, handler, target := lookUpTrap(r, o, keyHas)
	if trap.IsUndefined() {
		return target.HasProperty(r, key)
	}
	if r.Call2(trap, handler, target.Value(), key.Value()).Truthy() {
		return true
	}
	switch current, exists := target.GetOwnProperty(r, key); {
	case !exists:
	case !current.Is(Configurable):
		panic(r.violation(keyHas, "trap returned falsish for property '%s' which exists in the proxy target as non-configurable", key))
	case !target.IsExtensible(r):
		panic(r.violation(keyHas, "trap returned falsish for property '%s' but the proxy target is not extensible", key))
	}
	return false
}

func (proxyExotic) Get(r *Realm, o *Object, key Key, receiver Value) Value {
	trap, handler, target := lookUpTrap(r, o, keyGet)
	if trap.IsUndefined() {
		return target.GetFor(r, key, receiver)
	}
	v := r.Call3(trap, handler, target.Value(), key.Value(), receiver)
	switch current, _ := target.GetOwnProperty(r, key); {
	case !current.Denies(Configurable):
	case current.Denies(Writable) && !SameValue(v, current.Value):
		panic(r.violation(keyGet, "property '%s' is a read-only and non-configurable data property on the proxy target "+
			"but the proxy did not return its actual value (expected '%s' but got '%s')", key, Describe(current.Value), Describe(v)))
	case current.Get.IsUndefined() && !v.IsUndefined():
		panic(r.violation(keyGet, "property '%s' is a non-configurable accessor property on the proxy target "+
			"and does not have a getter function, but the trap did not return 'undefined' (got '%s')", key, Describe(v)))
	}
	return v
}

func (proxyExotic) Set(r *Realm, o *Object, key Key, v, receiver Value) bool {
	trap, handler, target := lookUpTrap(r, o, keySet)
	if trap.IsUndefined() {
		return target.SetFor(r, key, v, receiver)
	}
	if !r.Call(trap, handler, target.Value(), key.Value(), v, receiver).Truthy() {
		return false
	}
	const fixed = "trap returned truish for property '%s' which exists in the proxy target as a non-configurable and non-writable "
	switch current, _ := target.GetOwnProperty(r, key); {
	case !current.Denies(Configurable):
	case current.Denies(Writable) && !SameValue(v, current.Value):
		panic(r.violation(keySet, fixed+"data property with a different value", key))
	case current.Set.IsUndefined():
		panic(r.violation(keySet, fixed+"accessor property without a setter", key))
	}
	return true
}

func (proxyExotic) Delete(r *Realm, o *Object, key Key) bool {
	trap, handler, target := lookUpTrap(r, o, keyDeleteProperty)
	if trap.IsUndefined() {
		return target.Delete(r, key)
	}
	if !r.Call2(trap, handler, target.Value(), key.Value()).Truthy() {
		return false
	}
	switch current, exists := target.GetOwnProperty(r, key); {
	case !exists:
	case !current.Is(Configurable):
		panic(r.violation(keyDeleteProperty, "trap returned truish for property '%s' which is non-configurable in the proxy target", key))
	case !target.IsExtensible(r):
		panic(r.violation(keyDeleteProperty, "trap returned truish for property '%s' but the proxy target is non-extensible", key))
	}
	return true
}

func (proxyExotic) OwnKeys(r *Realm, o *Object) []Key {
	trap, handler, target := lookUpTrap(r, o, keyOwnKeys)
	if trap.IsUndefined() {
		return target.OwnKeys(r)
	}
	keys := r.keysFromArrayLike(r.Call1(trap, handler, target.Value()))
	var listed table
	for i, key := range keys {
		if listed.find(key, i) >= 0 {
			panic(r.violation(keyOwnKeys, "trap returned duplicate entries"))
		}
		listed.add(key, 0)
	}
	extensible := target.IsExtensible(r)
	var required []Key
	for _, key := range target.OwnKeys(r) {
		if d, _ := target.GetOwnProperty(r, key); !extensible || d.Denies(Configurable) {
			required = append(required, key)
		}
	}
	for _, key := range required {
		if listed.find(key, len(keys)) < 0 {
			panic(r.violation(keyOwnKeys, "trap result did not include '%s'", key))
		}
	}
	if !extensible && len(keys) > len(required) {
		panic(r.violation(keyOwnKeys, "trap returned extra keys but proxy target is non-extensible"))
	}
	return keys
}

// keysFromArrayLike is CreateListFromArrayLike for property keys.
func (r *Realm) keysFromArrayLike(v Value) (keys []Key) {
	for i := range r.listLength(v) {
		name := r.GetIndex(v, i)
		if !name.IsString() && !name.IsSymbol() {
			panic(r.TypeError("%s is not a valid property name", Describe(name)))
		}
		keys = append(keys, r.ToPropertyKey(name))
	}
	return keys
}

func callProxy(fn *Function, argc int, this, a, b, c Value) Value {
	r := fn.Realm()
	var buffer [8]Value
	args := r.Arguments(buffer[:0], argc, a, b, c)
	trap, handler, target := lookUpTrap(r, &fn.Object, keyApply)
	if trap.IsUndefined() {
		return r.Call(target.Value(), this, args...)
	}
	return r.Call3(trap, handler, target.Value(), this, r.NewArray(args...).Value())
}

func constructProxy(fn *Function, argc int, newTarget, a, b, c Value) Value {
	r := fn.Realm()
	var buffer [8]Value
	args := r.Arguments(buffer[:0], argc, a, b, c)
	trap, handler, target := lookUpTrap(r, &fn.Object, keyConstruct)
	if trap.IsUndefined() {
		return r.ConstructFor(target.Value(), newTarget, args...)
	}
	result := r.Call3(trap, handler, target.Value(), r.NewArray(args...).Value(), newTarget)
	if !result.IsObject() {
		panic(r.violation(keyConstruct, "trap returned non-object ('%s')", Describe(result)))
	}
	return result
}
