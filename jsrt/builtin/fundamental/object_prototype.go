package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has the properties of Object.prototype (ECMA-262, 20.1.3).

var objectMethods = []jsrt.Method{
	{Name: "__defineGetter__", Length: 2, Code: objectDefineGetter},
	{Name: "__defineSetter__", Length: 2, Code: objectDefineSetter},
	{Name: "hasOwnProperty", Length: 1, Code: objectHasOwnProperty},
	{Name: "__lookupGetter__", Length: 1, Code: objectLookupGetter},
	{Name: "__lookupSetter__", Length: 1, Code: objectLookupSetter},
	{Name: "isPrototypeOf", Length: 1, Code: objectIsPrototypeOf},
	{Name: "propertyIsEnumerable", Length: 1, Code: objectPropertyIsEnumerable},
	{Name: "toString", Code: ObjectToString},
	{Name: "valueOf", Code: objectValueOf},
	{Name: "toLocaleString", Code: objectToLocaleString},
}

var objectAccessors = []jsrt.Accessor{{Name: "__proto__", Get: objectGetProto, Set: objectSetProto}}

func objectHasOwnProperty(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	key := r.ToPropertyKey(name)
	return jsrt.Bool(r.ToObject(this).HasOwnProperty(r, key))
}

func objectIsPrototypeOf(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return jsrt.Bool(v.IsObject() && v.AsObject().Inherits(r, r.ToObject(this)))
}

func objectPropertyIsEnumerable(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	key := r.ToPropertyKey(name)
	return jsrt.Bool(r.ToObject(this).HasEnumerable(r, key))
}

func objectToLocaleString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCoercible(r, this, "Object.prototype.toLocaleString")
	return r.Invoke(this, jsrt.KeyToString)
}

var (
	tagUndefined = jsrt.StaticString("[object Undefined]")
	tagNull      = jsrt.StaticString("[object Null]")
	tagArray     = jsrt.StaticString("[object Array]")
	tagArguments = jsrt.StaticString("[object Arguments]")
	tagFunction  = jsrt.StaticString("[object Function]")
	tagError     = jsrt.StaticString("[object Error]")
	tagBoolean   = jsrt.StaticString("[object Boolean]")
	tagNumber    = jsrt.StaticString("[object Number]")
	tagString    = jsrt.StaticString("[object String]")
	tagDate      = jsrt.StaticString("[object Date]")
	tagRegExp    = jsrt.StaticString("[object RegExp]")
	tagObject    = jsrt.StaticString("[object Object]")
	tagOpening   = jsrt.StaticString("[object ")
)

// ObjectToString is Object.prototype.toString.
func ObjectToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	switch {
	case this.IsUndefined():
		return tagUndefined.Value()
	case this.IsNull():
		return tagNull.Value()
	}
	r := fn.Realm()
	o := r.ToObject(this)
	builtin := builtinTag(r, o)
	if tag := o.Get(r, jsrt.SymbolToStringTag.Key()); tag.IsString() {
		return r.Concat(r.Concat(tagOpening, tag.AsString()), jsrt.Character(']')).Value()
	}
	return builtin.Value()
}

func builtinTag(r *jsrt.Realm, o *jsrt.Object) *jsrt.String {
	switch {
	case r.IsArray(o.Value()):
		return tagArray
	case o.Value().IsCallable():
		return tagFunction
	case o.Class() == nil:
		return tagObject
	}
	switch o.Class().Name {
	case "Arguments":
		return tagArguments
	case "Error":
		return tagError
	case "Boolean":
		return tagBoolean
	case "Number":
		return tagNumber
	case "String":
		return tagString
	case "Date":
		return tagDate
	case "RegExp":
		return tagRegExp
	}
	return tagObject
}

func objectValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ToObject(this).Value()
}

func objectGetProto(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.ToObject(this).GetPrototypeOf(r).ValueOrNull()
}

func objectSetProto(fn *jsrt.Function, _ int, this, proto, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireCoercible(r, this, "set Object.prototype.__proto__")
	if proto.IsObject() || proto.IsNull() {
		setPrototype(r, this, requirePrototype(r, proto))
	}
	return jsrt.Undefined
}

func objectDefineGetter(fn *jsrt.Function, _ int, this, key, getter, _ jsrt.Value) jsrt.Value {
	return defineLegacyAccessor(fn, this, key, getter, jsrt.Descriptor{Get: getter})
}

func objectDefineSetter(fn *jsrt.Function, _ int, this, key, setter, _ jsrt.Value) jsrt.Value {
	return defineLegacyAccessor(fn, this, key, setter, jsrt.Descriptor{Set: setter})
}

func defineLegacyAccessor(fn *jsrt.Function, this, key, accessor jsrt.Value, d jsrt.Descriptor) jsrt.Value {
	r := fn.Realm()
	o := r.ToObject(this)
	if !accessor.IsCallable() {
		panic(r.TypeError("Object.prototype.%s: Expecting function", fn.Method().Name))
	}
	d.Attrs, d.Has = jsrt.Enumerable|jsrt.Configurable, jsrt.Enumerable|jsrt.Configurable
	o.DefinePropertyOrThrow(r, r.ToPropertyKey(key), d)
	return jsrt.Undefined
}

func objectLookupGetter(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return lookUpProperty(r, r.ToObject(this), r.ToPropertyKey(key)).Get.OrUndefined()
}

func objectLookupSetter(fn *jsrt.Function, _ int, this, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return lookUpProperty(r, r.ToObject(this), r.ToPropertyKey(key)).Set.OrUndefined()
}

// lookUpProperty returns the nearest property on a prototype chain. It recurses so that a cycle of proxies throws.
func lookUpProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) jsrt.Descriptor {
	if o == nil {
		return jsrt.Descriptor{}
	}
	r.CheckStack()
	if d, exists := o.GetOwnProperty(r, key); exists {
		return d
	}
	return lookUpProperty(r, o.GetPrototypeOf(r), key)
}
