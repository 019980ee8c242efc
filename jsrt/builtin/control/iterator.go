package control

import "github.com/jsc-go/jsc/jsrt"

var iteratorStatics = []jsrt.Method{
	{Name: "from", Length: 1, Code: iteratorFrom},
	{Name: "concat", Code: iteratorConcat},
	{Name: "zip", Length: 1, Code: iteratorZip},
	{Name: "zipKeyed", Length: 1, Code: iteratorZipKeyed},
}

var iteratorMethods = []jsrt.Method{
	{Name: "reduce", Length: 1, Code: iteratorReduce},
	{Name: "toArray", Code: iteratorToArray},
	{Name: "forEach", Length: 1, Code: iteratorForEach},
	{Name: "some", Length: 1, Code: iteratorSome},
	{Name: "every", Length: 1, Code: iteratorEvery},
	{Name: "find", Length: 1, Code: iteratorFind},
	{Name: "includes", Length: 1, Code: iteratorIncludes},
	{Name: "map", Length: 1, Code: iteratorMap},
	{Name: "filter", Length: 1, Code: iteratorFilter},
	{Name: "take", Length: 1, Code: iteratorTake},
	{Name: "drop", Length: 1, Code: iteratorDrop},
	{Name: "flatMap", Length: 1, Code: iteratorFlatMap},
	{Name: "chunks", Length: 1, Code: iteratorChunks},
	{Name: "windows", Length: 1, Code: iteratorWindows},
	{Symbol: jsrt.SymbolIterator, Code: jsrt.ReturnThis},
	{Symbol: jsrt.SymbolDispose, Code: iteratorDispose},
}

var iteratorAccessors = []jsrt.Accessor{
	{Name: "constructor", Get: getIteratorConstructor, Set: setIteratorConstructor},
	{Symbol: jsrt.SymbolToStringTag, Get: getIteratorTag, Set: setIteratorTag},
}

func constructIterator(fn *jsrt.Function, _ int, newTarget, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if newTarget == fn.Value() {
		panic(r.TypeError("Abstract class Iterator not directly constructable"))
	}
	return r.NewObjectWithPrototype(r.PrototypeFromConstructor(newTarget, jsrt.IteratorPrototype)).Value()
}

func getIteratorConstructor(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().Intrinsic(jsrt.IteratorConstructor).Value()
}

func setIteratorConstructor(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return setIgnoringPrototype(fn.Realm(), this, jsrt.KeyConstructor, v)
}

func getIteratorTag(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str("Iterator")
}

func setIteratorTag(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	return setIgnoringPrototype(fn.Realm(), this, jsrt.SymbolToStringTag.Key(), v)
}

// setIgnoringPrototype is SetterThatIgnoresPrototypeProperties.
func setIgnoringPrototype(r *jsrt.Realm, this jsrt.Value, key jsrt.Key, v jsrt.Value) jsrt.Value {
	r.CheckStack()
	switch o := requireObject(r, this, "set Iterator.prototype."+key.String()); {
	case r.IsIntrinsic(this, jsrt.IteratorPrototype):
		panic(r.TypeError("Cannot assign to read only property '%s' of object '[object Object]'", key))
	case o.HasOwnProperty(r, key):
		o.Set(r, key, v)
	default:
		o.CreateDataPropertyOrThrow(r, key, v)
	}
	return jsrt.Undefined
}

func iteratorDispose(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if method := r.GetMethod(this, jsrt.KeyReturn); !method.IsUndefined() {
		r.Call0(method, this)
	}
	return jsrt.Undefined
}

// flattenable is GetIteratorFlattenable for a value that the caller has found acceptable.
func flattenable(r *jsrt.Realm, v jsrt.Value) *jsrt.Iterator {
	iterator := v
	if method := r.GetMethod(v, jsrt.SymbolIterator.Key()); !method.IsUndefined() {
		iterator = r.Call0(method, v)
	}
	if !iterator.IsObject() {
		panic(r.TypeError("%s is not iterable", jsrt.Describe(v)))
	}
	return r.GetIteratorDirect(iterator.AsObject())
}

// A wrappedIterator is an object that stands for another iterator.
type wrappedIterator struct {
	jsrt.Object
	source *jsrt.Iterator
}

var validIteratorClass = jsrt.Class[wrappedIterator]{ClassInfo: jsrt.ClassInfo{Name: "Iterator"}}

var validIteratorMethods = []jsrt.Method{{Name: "next", Code: validIteratorNext}, {Name: "return", Code: validIteratorReturn}}

func iteratorFrom(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !v.IsString() {
		requireObject(r, v, "Iterator.from")
	}
	source := flattenable(r, v)
	if r.OrdinaryHasInstance(r.Intrinsic(jsrt.IteratorConstructor).Value(), source.Object) {
		return source.Object
	}
	wrapper := validIteratorClass.New(r, r.Intrinsic(jsrt.WrapForValidIteratorPrototype))
	wrapper.source = source
	return wrapper.Value()
}

func validIteratorNext(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.CheckStack()
	source := validIteratorClass.This(r, this, "%WrapForValidIteratorPrototype%.next").source
	return r.Call0(r.RequireCallable(source.Next).Value(), source.Object)
}

func validIteratorReturn(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.CheckStack()
	source := validIteratorClass.This(r, this, "%WrapForValidIteratorPrototype%.return").source
	if method := r.GetMethod(source.Object, jsrt.KeyReturn); !method.IsUndefined() {
		return r.Call0(method, source.Object)
	}
	return r.IteratorResult(jsrt.Undefined, true)
}
