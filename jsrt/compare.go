package jsrt

import "math"

// MayEqual reports whether two values that differ for Go's == need StrictEquals to tell.
func (v Value) MayEqual(w Value) bool { return v.f == w.f && v.f != objectTag }

// StrictEquals is ===.
func StrictEquals(a, b Value) bool {
	switch {
	case a.f != b.f || a.p.shape != b.p.shape:
		return false
	case a.p == b.p:
		return true
	case a.IsString():
		return a.AsString().Equals(b.AsString())
	}
	return a.IsBigInt() && a.AsBigInt().Cmp(b.AsBigInt()) == 0
}

// SameValueZero is === but for NaN, which equals itself.
func SameValueZero(a, b Value) bool { return StrictEquals(a, b) || math.IsNaN(a.f) && math.IsNaN(b.f) }

// SameValue is Object.is.
func SameValue(a, b Value) bool {
	return SameValueZero(a, b) && (a.f != 0 || math.Signbit(a.f) == math.Signbit(b.f))
}

// LooseEquals is ==.
func (r *Realm) LooseEquals(a, b Value) bool {
	switch {
	case a.IsObject() && b.IsObject():
		return a.p == b.p
	case a.p.shape == b.p.shape:
		return StrictEquals(a, b)
	case a.IsNullish() || b.IsNullish():
		return a.IsNullish() && b.IsNullish()
	case a.IsObject() || b.IsObject():
		return r.LooseEquals(r.ToPrimitive(a, HintDefault), r.ToPrimitive(b, HintDefault))
	case a.IsSymbol() || b.IsSymbol():
		return false
	}
	return r.comparePrimitives(a, b) == 0
}

// compare returns a number whose sign orders a and b, or NaN if they have no order.
func (r *Realm) compare(a, b Value) float64 {
	a = r.ToPrimitive(a, HintNumber)
	b = r.ToPrimitive(b, HintNumber)
	return r.comparePrimitives(a, b)
}

func (r *Realm) comparePrimitives(a, b Value) float64 {
	switch {
	case a.IsString() && b.IsString():
		return float64(a.AsString().Compare(b.AsString()))
	case a.IsBigInt():
		return r.compareBigInt(a.AsBigInt(), b)
	case b.IsBigInt():
		return -r.compareBigInt(b.AsBigInt(), a)
	}
	x, y := r.ToNumber(a), r.ToNumber(b)
	if x == y {
		return 0
	}
	return x - y
}

// Less is a < b.
func (r *Realm) Less(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.f < b.f
	}
	return r.compare(a, b) < 0
}

// LessEqual is a <= b.
func (r *Realm) LessEqual(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.f <= b.f
	}
	return r.compare(a, b) <= 0
}

// Greater is a > b.
func (r *Realm) Greater(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.f > b.f
	}
	return r.compare(a, b) > 0
}

// GreaterEqual is a >= b.
func (r *Realm) GreaterEqual(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.f >= b.f
	}
	return r.compare(a, b) >= 0
}

// InstanceOf is v instanceof target.
func (r *Realm) InstanceOf(c *Cache, v, target Value) bool {
	if !target.IsObject() {
		panic(r.TypeError("Right-hand side of 'instanceof' is not an object"))
	}
	handler := c.Method()
	if !c.Hit(target) {
		handler = r.load(c, target, SymbolHasInstance.Key(), entryMethod)
	}
	if !handler.IsNullish() && !r.IsIntrinsic(handler, FunctionHasInstance) {
		return r.Call1(r.RequireCallable(handler).Value(), target, v).Truthy()
	}
	if handler.IsNullish() && !target.IsCallable() {
		panic(r.TypeError("Right-hand side of 'instanceof' is not callable"))
	}
	return r.OrdinaryHasInstance(target, v)
}

// OrdinaryHasInstance reports whether the prototype of constructor is among those of v.
func (r *Realm) OrdinaryHasInstance(constructor, v Value) bool {
	if !constructor.IsCallable() {
		return false
	}
	if bound := constructor.AsBound(); bound != nil {
		r.CheckStack()
		return r.InstanceOf(new(Cache), v, bound.Target.Value())
	}
	if !v.IsObject() {
		return false
	}
	proto := constructor.AsObject().Get(r, KeyPrototype)
	if !proto.IsObject() {
		panic(r.TypeError("Function has non-object prototype '%s' in instanceof check", Describe(proto)))
	}
	return v.AsObject().Inherits(r, proto.AsObject())
}

// Inherits reports whether proto is among the prototypes of o.
func (o *Object) Inherits(r *Realm, proto *Object) bool {
	for range maxPrototypeChain {
		if o = o.GetPrototypeOf(r); o == nil || o == proto {
			return o != nil
		}
	}
	panic(r.stackOverflow())
}

// maxPrototypeChain ends a walk around a cycle of proxies.
const maxPrototypeChain = 1 << 20
