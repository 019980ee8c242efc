package control

import "github.com/jsc-go/jsc/jsrt"

// A disposableStack is a DisposableStack or an AsyncDisposableStack.
type disposableStack struct {
	jsrt.Object
	resources jsrt.Value // the hole once it is disposed
}

// A stackKind is one of the two classes, whose methods are the same but for dispose.
type stackKind struct {
	class     jsrt.Class[disposableStack]
	prototype jsrt.Intrinsic
	async     bool
}

var (
	syncStack = stackKind{
		class:     jsrt.Class[disposableStack]{ClassInfo: jsrt.ClassInfo{Name: "DisposableStack"}},
		prototype: jsrt.DisposableStackPrototype,
	}
	asyncStack = stackKind{
		class:     jsrt.Class[disposableStack]{ClassInfo: jsrt.ClassInfo{Name: "AsyncDisposableStack"}},
		prototype: jsrt.AsyncDisposableStackPrototype,
		async:     true,
	}
)

func constructDisposableStack(fn *jsrt.Function, _ int, newTarget, _, _, _ jsrt.Value) jsrt.Value {
	return syncStack.construct(fn.Realm(), newTarget)
}

func constructAsyncDisposableStack(fn *jsrt.Function, _ int, newTarget, _, _, _ jsrt.Value) jsrt.Value {
	return asyncStack.construct(fn.Realm(), newTarget)
}

func (k *stackKind) construct(r *jsrt.Realm, newTarget jsrt.Value) jsrt.Value {
	s := k.class.New(r, r.PrototypeFromConstructor(newTarget, k.prototype))
	s.resources = r.NewResources()
	return s.Value()
}

func populateDisposableStack(r *jsrt.Realm, proto *jsrt.Object) {
	syncStack.populate(r, proto, jsrt.Method{Name: "dispose", Code: stackDispose}, jsrt.SymbolDispose)
}

func populateAsyncDisposableStack(r *jsrt.Realm, proto *jsrt.Object) {
	asyncStack.populate(r, proto, jsrt.Method{Name: "disposeAsync", Code: stackDisposeAsync}, jsrt.SymbolAsyncDispose)
}

func (k *stackKind) populate(r *jsrt.Realm, proto *jsrt.Object, dispose jsrt.Method, alias *jsrt.Symbol) {
	methods := []jsrt.Method{
		{Name: "use", Length: 1, Code: k.use},
		dispose,
		{Name: "adopt", Length: 2, Code: k.adopt},
		{Name: "defer", Length: 1, Code: k.deferCall},
		{Name: "move", Code: k.move},
	}
	r.DefineMethods(proto, jsrt.NonEnumerable, methods)
	r.DefineAccessors(proto, jsrt.Configurable, []jsrt.Accessor{{Name: "disposed", Get: k.disposed}})
	proto.Define(r, alias.Key(), proto.Get(r, jsrt.NewKey(dispose.Name)), jsrt.NonEnumerable)
	proto.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str(k.class.Name), jsrt.Configurable)
}

// pending returns the receiver of the method fn, which must not be disposed.
func (k *stackKind) pending(fn *jsrt.Function, this jsrt.Value) *disposableStack {
	if s := k.class.Of(this); s != nil && !s.resources.IsHole() {
		return s
	}
	method := k.class.Name + ".prototype." + fn.Method().Name
	k.class.This(fn.Realm(), this, method)
	panic(fn.Realm().ReferenceError("Cannot call %s on an already-disposed %s", method, k.class.Name))
}

// take marks s as disposed, and returns its resources, or the hole.
func (s *disposableStack) take() (resources jsrt.Value) {
	resources, s.resources = s.resources, jsrt.Hole
	return resources
}

func (k *stackKind) adopt(fn *jsrt.Function, _ int, this, v, onDispose, _ jsrt.Value) jsrt.Value {
	r, s := fn.Realm(), k.pending(fn, this)
	requireFunction(r, onDispose)
	method := r.NewFunction("", 0, func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
		return r.Call1(onDispose, jsrt.Undefined, v)
	})
	s.resources.AsResources().Push(jsrt.Resource{Value: jsrt.Undefined, Method: method.Value(), Async: k.async})
	return v
}

func (k *stackKind) deferCall(fn *jsrt.Function, _ int, this, onDispose, _, _ jsrt.Value) jsrt.Value {
	s := k.pending(fn, this)
	requireFunction(fn.Realm(), onDispose)
	s.resources.AsResources().Push(jsrt.Resource{Value: jsrt.Undefined, Method: onDispose, Async: k.async})
	return jsrt.Undefined
}

func stackDispose(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if resources := syncStack.class.This(r, this, "DisposableStack.prototype.dispose").take(); !resources.IsHole() {
		r.DisposeResources(resources, jsrt.Hole)
	}
	return jsrt.Undefined
}

func stackDisposeAsync(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var resources jsrt.Value
	thrown := r.Try(func() {
		resources = asyncStack.class.This(r, this, "AsyncDisposableStack.prototype.disposeAsync").take()
	})
	if resources.IsHole() {
		resources = r.NewResources()
	}
	d := newDisposal(r, resources, thrown)
	d.settled(r, Fulfilled, jsrt.Undefined)
	return d.promise.Value()
}

func (k *stackKind) disposed(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(k.class.This(fn.Realm(), this, "get "+k.class.Name+".prototype.disposed").resources.IsHole())
}

func (k *stackKind) move(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	moved := k.class.New(r, r.Intrinsic(k.prototype))
	moved.resources = k.pending(fn, this).take()
	return moved.Value()
}

func (k *stackKind) use(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	fn.Realm().AddResource(k.pending(fn, this).resources, v, k.async)
	return v
}
