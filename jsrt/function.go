package jsrt

import "unsafe"

// Code is the calling convention of every function. The first three arguments are padded with undefined.
// If argc is larger, the callee must fetch the others (Realm.Argument, Realm.Arguments) before it runs any JavaScript.
type Code func(fn *Function, argc int, this, a, b, c Value) Value

// A Function is any callable object.
type Function struct {
	Object
	code     Code
	template *Template
	env      unsafe.Pointer // the captured environment, or a built-in's *Method
	extra    *functionExtra
}

// functionExtra holds what only constructors and methods that use super need.
type functionExtra struct {
	instance    *Shape // of new instances; nil until known
	slots       int    // the most that an instance has needed
	generations int    // how often slots has been acted on
	home        *Object
	initializer Value // of a class's fields
}

func (f *Function) details() *functionExtra {
	if f.extra == nil {
		f.extra = new(functionExtra)
	}
	return f.extra
}

// Realm returns the realm of f.
func (f *Function) Realm() *Realm { return f.template.realm }

// Code returns the code to call f with.
func (f *Function) Code() Code { return f.code }

// Env returns the environment that f captured.
func (f *Function) Env() unsafe.Pointer { return f.env }

// Info describes a function that has source text. It is nil for any other.
func (f *Function) Info() *FunctionInfo { return f.template.info }

// Method returns the description of a built-in function, or nil for any other.
func (f *Function) Method() *Method {
	if f.template.info != nil {
		return nil
	}
	return (*Method)(f.env)
}

// IsConstructor reports whether v has a [[Construct]] method.
func (v Value) IsConstructor() bool {
	return v.IsCallable() && v.AsFunction().template.construct != nil
}

// NewMethod returns a built-in function. The description must not change afterwards.
func (r *Realm) NewMethod(method *Method) *Function {
	f := new(Function)
	r.initNative(f, method)
	return f
}

func (r *Realm) initNative(f *Function, method *Method) {
	f.shape, f.code, f.template, f.env = r.functionShape(0), method.Code, &r.native, unsafe.Pointer(method)
	if method.Code == nil {
		f.code = stepWithResult
	}
}

// InitMethod is NewMethod for a function that is part of a larger allocation, where its code finds what it captured.
func (r *Realm) InitMethod(f *Function, method *Method) { r.initNative(f, method) }

// NewFunction returns a built-in function, whose code may be a Go closure.
func (r *Realm) NewFunction(name string, length int, code Code) *Function {
	block := &struct {
		Function
		method Method
	}{method: Method{Name: name, Length: length, Code: code}}
	r.initNative(&block.Function, &block.method)
	return &block.Function
}

// NewConstructor returns a built-in function with no prototype property; see Definition for call and construct.
func (r *Realm) NewConstructor(name string, length int, call, construct Code) *Function {
	if call == nil {
		call = requireNew
	}
	f := r.NewFunction(name, length, call)
	f.template = &Template{realm: r, construct: construct}
	return f
}

func requireNew(fn *Function, _ int, _, _, _, _ Value) Value {
	if info := fn.Info(); info != nil {
		panic(fn.Realm().TypeError("Class constructor %s cannot be invoked without 'new'", fn.DisplayName()))
	}
	panic(fn.Realm().TypeError("Constructor %s requires 'new'", fn.DisplayName()))
}

// functionShape returns the shape of functions whose own properties have not been asked for yet.
func (r *Realm) functionShape(kind FunctionFlags) *Shape {
	if r.functionShapes[kind] == nil {
		protos := [...]Intrinsic{FunctionPrototype, GeneratorFunctionPrototype, AsyncFunctionPrototype, AsyncGeneratorFunctionPrototype}
		empty := r.emptyShape(r.Intrinsic(protos[kind]), KindFunction, nil, 0)
		pending := empty.copy()
		pending.flags |= shapePending
		pending.details().populate = func(o *Object) {
			o.shape = empty
			r.populateFunction(o.Value().AsFunction())
		}
		r.functionShapes[kind] = pending
	}
	return r.functionShapes[kind]
}

func isFunctionKey(key Key) bool {
	return key.Equals(KeyPrototype) || key.Equals(KeyName) || key.Equals(KeyLength)
}

func (r *Realm) populateFunction(f *Function) {
	info := f.Info()
	if method := f.Method(); method != nil {
		info = &FunctionInfo{Name: method.Name, Length: uint16(method.Length)}
		if method.Symbol != nil {
			info.Name = functionName(method.Symbol.Key())
		}
	}
	f.add(r, KeyLength, Int(int(info.Length)), Configurable)
	name := info.Name
	if info.Flags&Anonymous != 0 {
		name = ""
	}
	f.add(r, KeyName, Str(name), Configurable)
	switch {
	case info.Flags&Generator != 0 && info.Flags&Async != 0:
		f.add(r, KeyPrototype, r.NewObjectWithPrototype(r.Intrinsic(AsyncGeneratorPrototype)).Value(), Writable)
	case info.Flags&Generator != 0:
		f.add(r, KeyPrototype, r.NewObjectWithPrototype(r.Intrinsic(GeneratorPrototype)).Value(), Writable)
	case info.Flags&Constructor != 0:
		f.add(r, KeyPrototype, r.newPrototypeFor(f, r.objectShape.proto).Value(), Writable|attrGuarded)
	}
}

// newPrototypeFor returns the prototype object of a constructor. Its shape is unique from the start, since
// it will be once it has instances.
func (r *Realm) newPrototypeFor(constructor *Function, parent *Object) *Object {
	proto := &Object{Cell: Cell{r.emptyShape(parent, KindObject, nil, 0)}}
	proto.unshare()
	proto.add(r, KeyConstructor, constructor.Value(), NonEnumerable)
	return proto
}

// functionName returns the name of a function that is defined under key.
func functionName(key Key) string {
	if !key.IsSymbol() || key.isPrivate() {
		return key.String()
	}
	if description := key.symbol().description; description != nil {
		return "[" + description.WTF8() + "]"
	}
	return ""
}

// SetFunctionName names a new function after a computed key. The prefix is empty, "get " or "set ".
func (r *Realm) SetFunctionName(f, key Value, prefix string) {
	f.AsObject().Define(r, KeyName, Str(prefix+functionName(r.ToPropertyKey(key))), Configurable)
}

// DisplayName returns the name of f without running any JavaScript.
func (f *Function) DisplayName() string {
	if name := f.peek(KeyName); name.IsString() {
		return name.AsString().WTF8()
	}
	return ""
}

// A Delegator is a callable exotic object that stands for another function: a bound function or a proxy.
type Delegator interface {
	// Delegate returns that function, or throws if there is none any more.
	Delegate(r *Realm, f *Function) *Function
}

// FunctionRealm is GetFunctionRealm.
func (r *Realm) FunctionRealm(f *Function) *Realm {
	for f.shape.class != nil {
		if bound := f.Value().AsBound(); bound != nil {
			f = bound.Target
		} else if delegator, ok := f.shape.class.Exotic.(Delegator); ok {
			f = delegator.Delegate(r, f)
		} else {
			break
		}
	}
	return f.Realm()
}

// InitCallable makes f, which begins an object of some class, callable. The construct code may be nil.
func (r *Realm) InitCallable(f *Function, class *ClassInfo, proto *Object, call, construct Code) {
	f.shape, f.code, f.template = r.emptyShape(proto, KindFunction, class, 0), call, &r.native
	if construct != nil {
		f.template = &Template{realm: r, construct: construct}
	}
}
