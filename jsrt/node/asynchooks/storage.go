// Package asynchooks implements async_hooks: the classes that carry a context across callbacks, without the hooks.
package asynchooks

import (
	"slices"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// Load returns the exports of async_hooks.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := r.NewObject()
	define.Value(r, exports, "AsyncLocalStorage", defineStorage(r))
	define.Value(r, exports, "AsyncResource", defineResource(r))
	return exports.Value()
}

// A frame is what the agent's AsyncContext refers to: the store of each storage that has one. It never changes.
type frame []entry

type entry struct {
	storage *storage
	store   jsrt.Value
}

func currentFrame(r *jsrt.Realm) frame {
	if r.AsyncContext.IsHole() {
		return nil
	}
	return *(*frame)(r.AsyncContext.Pointer())
}

// callIn calls f in another context.
func callIn(r *jsrt.Realm, context, f, this jsrt.Value, args []jsrt.Value) jsrt.Value {
	defer func(outer jsrt.Value) { r.AsyncContext = outer }(r.AsyncContext)
	r.AsyncContext = context
	return r.Call(f, this, args...)
}

type storage struct {
	jsrt.Object
	name, fallback jsrt.Value
}

var storageClass = jsrt.Class[storage]{ClassInfo: jsrt.ClassInfo{Name: "AsyncLocalStorage"}}

func defineStorage(r *jsrt.Realm) jsrt.Value {
	class, prototype := define.Modern(r, "AsyncLocalStorage", 0, constructStorage, nil)
	r.DefineMethods(class, jsrt.NonEnumerable, []jsrt.Method{
		{Name: "bind", Length: 1, Code: bindFunction}, {Name: "snapshot", Code: snapshot},
	})
	r.DefineAccessors(prototype, jsrt.Configurable, []jsrt.Accessor{
		define.Getter(&storageClass, "name", func(s *storage) jsrt.Value { return s.name }),
	})
	r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{
		define.Method(&storageClass, "disable", 0, func(s *storage, r *jsrt.Realm, _ define.Args) jsrt.Value {
			return s.enter(r, jsrt.Hole)
		}),
		define.Method(&storageClass, "enterWith", 1, func(s *storage, r *jsrt.Realm, args define.Args) jsrt.Value {
			return s.enter(r, args.At(0))
		}),
		define.Method(&storageClass, "run", 2, func(s *storage, r *jsrt.Realm, args define.Args) jsrt.Value {
			return s.run(r, args.At(0), args.From(1))
		}),
		define.Method(&storageClass, "exit", 1, func(s *storage, r *jsrt.Realm, args define.Args) jsrt.Value {
			return s.run(r, jsrt.Undefined, args)
		}),
		define.Method(&storageClass, "getStore", 0, func(s *storage, r *jsrt.Realm, _ define.Args) jsrt.Value { return s.store(r) }),
	})
	return class.Value()
}

func constructStorage(fn *jsrt.Function, _ int, newTarget, options, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !options.IsUndefined() {
		errs.Object(r, "options", options)
	}
	s := define.Instance(r, &storageClass, newTarget)
	s.name, s.fallback = jsrt.Empty.Value(), define.Option(r, options, "defaultValue")
	if name := define.Option(r, options, "name"); !name.IsUndefined() {
		s.name = r.ToString(name).Value()
	}
	return s.Value()
}

func (s *storage) store(r *jsrt.Realm) jsrt.Value {
	for _, e := range currentFrame(r) {
		if e.storage == s {
			return e.store
		}
	}
	return s.fallback
}

// enter changes the store of s for the rest of the running callback. The hole is no store.
func (s *storage) enter(r *jsrt.Realm, store jsrt.Value) jsrt.Value {
	next := slices.DeleteFunc(slices.Clone(currentFrame(r)), func(e entry) bool { return e.storage == s })
	if !store.IsHole() {
		next = append(next, entry{s, store})
	}
	r.AsyncContext = jsrt.Opaque(unsafe.Pointer(&next))
	return jsrt.Undefined
}

// run calls a function with some arguments. Afterwards only the store of s goes back: what other storages entered stays.
func (s *storage) run(r *jsrt.Realm, store jsrt.Value, call define.Args) jsrt.Value {
	if outer := s.store(r); !jsrt.SameValue(outer, store) {
		s.enter(r, store)
		defer s.enter(r, outer)
	}
	return r.Call(call.At(0), jsrt.Null, call.From(1)...)
}

func snapshot(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	context := fn.Realm().AsyncContext
	return fn.Realm().NewFunction("bound", 1, define.Variadic(func(r *jsrt.Realm, args define.Args) jsrt.Value {
		return callIn(r, context, args.At(0), jsrt.Undefined, args.From(1))
	})).Value()
}
