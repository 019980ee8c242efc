package module

import (
	"slices"

	"github.com/jsc-go/jsc/internal/link"
	"github.com/jsc-go/jsc/jsrt"
)

// A namespace is a module namespace exotic object (10.4.6). It lists the exports when it is first looked at.
type namespace struct {
	jsrt.Object
	module    *Module
	keys      []jsrt.Key
	variables []*jsrt.Value
	indices   *jsrt.Object // finds a key's index without converting or hashing it again
}

var namespaceClass = jsrt.Class[namespace]{ClassInfo: jsrt.ClassInfo{Name: "Module", Exotic: namespaceMethods{}}}

// IsNamespace reports whether v is a module namespace object.
func IsNamespace(v jsrt.Value) bool { return namespaceClass.Of(v) != nil }

// Namespace returns the namespace object of a linked module.
func (m *Module) Namespace() jsrt.Value {
	if m.namespace.IsHole() {
		ns := namespaceClass.New(m.realm, nil)
		ns.module = m
		ns.Define(m.realm, jsrt.SymbolToStringTag.Key(), jsrt.Str("Module"), 0)
		jsrt.Ordinary{}.PreventExtensions(m.realm, &ns.Object)
		m.namespace = ns.Value()
	}
	return m.namespace
}

func namespaceOf(r *jsrt.Realm, o *jsrt.Object) *namespace {
	ns := namespaceClass.Of(o.Value())
	if ns.indices != nil {
		return ns
	}
	ns.indices = r.NewObjectWithPrototype(nil)
	for _, name := range link.ExportedNames(exporter{ns.module}) {
		if b, status := linkerOf(r).ResolveExport(exporter{ns.module}, name); status == link.Resolved {
			key := jsrt.NewKey(name)
			ns.indices.Define(r, key, jsrt.Int(len(ns.variables)), 0)
			ns.keys, ns.variables = append(ns.keys, key), append(ns.variables, variableOf(b))
		}
	}
	slices.SortFunc(ns.keys, func(a, b jsrt.Key) int { return a.Value().AsString().Compare(b.Value().AsString()) })
	return ns
}

// read returns the value of an export, or the hole if there is none.
func (ns *namespace) read(r *jsrt.Realm, key jsrt.Key) jsrt.Value {
	index := ns.indices.Get(r, key)
	if index.IsUndefined() {
		return jsrt.Hole
	}
	v := *ns.variables[int(index.Float())]
	if v.IsHole() {
		r.ThrowUninitialized(key.String())
	}
	return v
}

// namespaceMethods leaves symbols to the ordinary methods, which suit an object that is not extensible and has no prototype.
type namespaceMethods struct{ jsrt.Ordinary }

func (namespaceMethods) Intercepts(key jsrt.Key) bool { return !key.IsSymbol() }

func (namespaceMethods) GetOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) (jsrt.Descriptor, bool) {
	v := namespaceOf(r, o).read(r, key)
	if v.IsHole() {
		return jsrt.Descriptor{}, false
	}
	return jsrt.DataDescriptor(v, jsrt.Writable|jsrt.Enumerable), true
}

func (n namespaceMethods) DefineOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, d jsrt.Descriptor) bool {
	current, exists := n.GetOwnProperty(r, o, key)
	return exists && d.CanReplace(&current) && !d.Denies(jsrt.Writable) && (d.Value.IsHole() || jsrt.SameValue(d.Value, current.Value))
}

func (namespaceMethods) HasProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	return namespaceOf(r, o).indices.HasOwnProperty(r, key)
}

func (namespaceMethods) Get(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, _ jsrt.Value) jsrt.Value {
	return namespaceOf(r, o).read(r, key).OrUndefined()
}

func (namespaceMethods) Set(*jsrt.Realm, *jsrt.Object, jsrt.Key, jsrt.Value, jsrt.Value) bool {
	return false
}

func (n namespaceMethods) Delete(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	return !n.HasProperty(r, o, key)
}

func (namespaceMethods) OwnKeys(r *jsrt.Realm, o *jsrt.Object) []jsrt.Key {
	return append(slices.Clone(namespaceOf(r, o).keys), jsrt.SymbolToStringTag.Key())
}
