package jsrt

import "slices"

// A Wrapper is a Boolean, Number, String, Symbol or BigInt object.
type Wrapper struct {
	Object
	Primitive Value
}

var wrapperClasses = [...]Class[Wrapper]{
	KindBoolean: {ClassInfo{Name: "Boolean"}},
	KindNumber:  {ClassInfo{Name: "Number"}},
	KindString:  {ClassInfo{Name: "String", Exotic: stringExotic{}}},
	KindSymbol:  {ClassInfo{Name: "Symbol"}},
	KindBigInt:  {ClassInfo{Name: "BigInt"}},
}

// NewWrapper returns an object that wraps a primitive other than undefined and null.
func (r *Realm) NewWrapper(primitive Value, proto *Object) *Object {
	wrapper := wrapperClasses[primitive.Kind()].New(r, proto)
	wrapper.Primitive = primitive
	return &wrapper.Object
}

// Unwrap returns the primitive that v wraps, or else v.
func (v Value) Unwrap() Value {
	if v.p.shape.class != nil {
		for kind := KindBoolean; kind <= KindBigInt; kind++ {
			if wrapper := wrapperClasses[kind].Of(v); wrapper != nil {
				return wrapper.Primitive
			}
		}
	}
	return v
}

// ThisPrimitive returns the primitive of a kind that the receiver of a method must be or wrap, as in ThisNumberValue.
func (r *Realm) ThisPrimitive(this Value, kind Kind, method string) Value {
	if this = this.Unwrap(); this.Kind() != kind {
		panic(r.TypeError("%s requires that 'this' be a %s", method, wrapperClasses[kind].Name))
	}
	return this
}

func (r *Realm) prototypeOfPrimitive(v Value) *Object {
	return r.Intrinsic([...]Intrinsic{
		KindBoolean: BooleanPrototype,
		KindNumber:  NumberPrototype,
		KindString:  StringPrototype,
		KindSymbol:  SymbolPrototype,
		KindBigInt:  BigIntPrototype,
	}[v.Kind()])
}

// stringExotic is the internal methods of String objects (ECMA-262, 10.4.3).
type stringExotic struct{ Ordinary }

func wrappedString(o *Object) *String { return (*Wrapper)(o.Value().Pointer()).Primitive.AsString() }

func stringOwnProperty(s *String, key Key) (Descriptor, bool) {
	switch {
	case key.IsIndex() && key.Index() < s.Len():
		return DataDescriptor(s.CharAt(key.Index()).Value(), Enumerable), true
	case key.Equals(KeyLength):
		return DataDescriptor(Int(s.Len()), 0), true
	}
	return Descriptor{}, false
}

func (stringExotic) Intercepts(key Key) bool { return key.IsIndex() || key.Equals(KeyLength) }

func (stringExotic) GetOwnProperty(r *Realm, o *Object, key Key) (Descriptor, bool) {
	if d, ok := stringOwnProperty(wrappedString(o), key); ok {
		return d, true
	}
	return Ordinary{}.GetOwnProperty(r, o, key)
}

func (stringExotic) DefineOwnProperty(r *Realm, o *Object, key Key, d Descriptor) bool {
	if current, ok := stringOwnProperty(wrappedString(o), key); ok {
		return d.CanReplace(&current)
	}
	return Ordinary{}.DefineOwnProperty(r, o, key, d)
}

func (stringExotic) Delete(r *Realm, o *Object, key Key) bool {
	_, fixed := stringOwnProperty(wrappedString(o), key)
	return !fixed && Ordinary{}.Delete(r, o, key)
}

func (stringExotic) OwnKeys(_ *Realm, o *Object) []Key {
	return o.appendNamedKeys(append(o.appendIndexKeys(appendIndices(nil, wrappedString(o).Len())), KeyLength))
}

// appendIndices appends the keys from 0 up to n.
func appendIndices(keys []Key, n int) []Key {
	keys = slices.Grow(keys, n)
	for i := range n {
		keys = append(keys, IndexKey(i))
	}
	return keys
}
