package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has Boolean objects (ECMA-262, 20.3).

var booleanMethods = []jsrt.Method{
	{Name: "toString", Code: booleanToString},
	{Name: "valueOf", Code: booleanValueOf},
}

func callBoolean(_ *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(value.Truthy())
}

func constructBoolean(fn *jsrt.Function, _ int, newTarget, value, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.NewWrapper(jsrt.Bool(value.Truthy()), r.PrototypeFromConstructor(newTarget, jsrt.BooleanPrototype)).Value()
}

func createBooleanPrototype(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
	return r.NewWrapper(jsrt.False, proto)
}

func booleanToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.ToString(r.ThisPrimitive(this, jsrt.KindBoolean, "Boolean.prototype.toString")).Value()
}

func booleanValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ThisPrimitive(this, jsrt.KindBoolean, "Boolean.prototype.valueOf")
}
