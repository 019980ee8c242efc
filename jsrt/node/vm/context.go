package vm

import (
	"slices"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

// A global is the global object of a context. The language's own globals are its ordinary properties, and all others are the sandbox's.
type global struct {
	jsrt.Object
	sandbox *jsrt.Object
}

var (
	globalClass = jsrt.Class[global]{ClassInfo: jsrt.ClassInfo{Name: "Object", Exotic: globalMethods{}}}
	// hiddenRealm leads from a sandbox to its realm.
	hiddenRealm = jsrt.StaticPrivateSymbol("realm")
)

// realmOf returns the realm of a sandbox, or nil if it has none.
func realmOf(sandbox *jsrt.Object) *jsrt.Realm {
	if v := sandbox.Hidden(hiddenRealm); !v.IsHole() {
		return (*jsrt.Realm)(v.Pointer())
	}
	return nil
}

// contextify gives a sandbox a new realm of the same agent.
func contextify(r *jsrt.Realm, sandbox *jsrt.Object) {
	library := builtin.Library
	var definition jsrt.Definition
	for _, family := range library.Families {
		if i := slices.IndexFunc(family, func(d jsrt.Definition) bool { return d.ID == jsrt.GlobalObject }); i >= 0 {
			definition = family[i]
		}
	}
	definition.ID = jsrt.GlobalObject
	definition.Create = func(r *jsrt.Realm, proto *jsrt.Object) *jsrt.Object {
		g := globalClass.New(r, proto)
		g.sandbox = sandbox
		return &g.Object
	}
	library.Families = append(slices.Clip(library.Families), []jsrt.Definition{definition})
	realm := r.NewRealm(&library)
	node.Of(r).Adopt(realm)
	// As in V8, a context has a console of its own, which prints nothing.
	console := realm.NewObject()
	for _, key := range define.EnumerableKeys(r, node.Of(r).Builtin("console").AsObject()) {
		console.Define(realm, key, realm.NewFunction(key.String(), 0, define.Constant(jsrt.Undefined)).Value(), jsrt.Plain)
	}
	builtIn := jsrt.DataDescriptor(console.Value(), jsrt.NonEnumerable)
	jsrt.Ordinary{}.DefineOwnProperty(realm, realm.Global(), jsrt.NewKey("console"), builtIn)
	sandbox.SetHidden(r, hiddenRealm, jsrt.Opaque(unsafe.Pointer(realm)))
}

// enter returns the realm of a sandbox. Code reads ordinary globals directly, so those that the sandbox shadows have to go.
func enter(sandbox *jsrt.Object) *jsrt.Realm {
	realm := realmOf(sandbox)
	for _, key := range (jsrt.Ordinary{}).OwnKeys(realm, realm.Global()) {
		if sandbox.HasOwnProperty(realm, key) {
			jsrt.Ordinary{}.Delete(realm, realm.Global(), key)
		}
	}
	return realm
}

type globalMethods struct{ jsrt.Ordinary }

func sandboxOf(o *jsrt.Object) *jsrt.Object { return globalClass.Of(o.Value()).sandbox }

// isBuiltin reports whether a key is one of the realm's own, which the sandbox does not shadow.
func (m globalMethods) isBuiltin(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	return !sandboxOf(o).HasOwnProperty(r, key) && m.Ordinary.HasProperty(r, o, key)
}

func (globalMethods) Intercepts(jsrt.Key) bool { return true }

func (m globalMethods) GetOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) (jsrt.Descriptor, bool) {
	if d, ok := sandboxOf(o).GetOwnProperty(r, key); ok {
		return d, true
	}
	return m.Ordinary.GetOwnProperty(r, o, key)
}

func (m globalMethods) DefineOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, d jsrt.Descriptor) bool {
	if d.Is(jsrt.Writable) && d.Is(jsrt.Enumerable) { // a declared variable
		d = jsrt.DataDescriptor(d.Value, jsrt.Plain)
	}
	return m.Ordinary.Delete(r, o, key) && sandboxOf(o).DefineOwnProperty(r, key, d)
}

func (m globalMethods) HasProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	return m.isBuiltin(r, o, key) || sandboxOf(o).HasProperty(r, key)
}

func (m globalMethods) Get(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, receiver jsrt.Value) jsrt.Value {
	if m.isBuiltin(r, o, key) {
		return m.Ordinary.Get(r, o, key, receiver)
	}
	if v := sandboxOf(o).Get(r, key); v != sandboxOf(o).Value() {
		return v
	}
	return o.Value()
}

func (m globalMethods) Set(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, v, receiver jsrt.Value) bool {
	if receiver == o.Value() {
		receiver = sandboxOf(o).Value()
	}
	return m.Ordinary.Delete(r, o, key) && sandboxOf(o).SetFor(r, key, v, receiver)
}

func (m globalMethods) Delete(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	return m.Ordinary.Delete(r, o, key) && sandboxOf(o).Delete(r, key)
}

func (m globalMethods) OwnKeys(r *jsrt.Realm, o *jsrt.Object) []jsrt.Key {
	builtins := slices.DeleteFunc(m.Ordinary.OwnKeys(r, o), func(key jsrt.Key) bool { return !m.isBuiltin(r, o, key) })
	return append(builtins, sandboxOf(o).OwnKeys(r)...)
}
