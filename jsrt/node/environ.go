package node

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// Environ returns the object that holds the environment variables, as strings.
func (e *Env) Environ() *jsrt.Object {
	if e.environ == nil {
		e.environ = environClass.New(e.Realm, e.Realm.Intrinsic(jsrt.ObjectPrototype))
		if e.Powers.Environ != nil {
			for _, variable := range e.Powers.Environ() {
				if name, value, ok := strings.Cut(variable, "="); ok && name != "" {
					e.environ.Define(e.Realm, jsrt.NewKey(name), jsrt.Str(value), jsrt.Plain)
				}
			}
		}
	}
	return e.environ
}

// Getenv returns an environment variable, as the program has left it.
func (e *Env) Getenv(name string) (value string, ok bool) {
	d, ok := e.Environ().GetOwnProperty(e.Realm, jsrt.NewKey(name))
	if !ok {
		return "", false
	}
	return d.Value.AsString().String(), true
}

var environClass = jsrt.Class[jsrt.Object]{ClassInfo: jsrt.ClassInfo{Name: "Object", Exotic: environMethods{}}}

// environMethods turns whatever is assigned into a string.
type environMethods struct{ jsrt.Ordinary }

func (environMethods) Intercepts(key jsrt.Key) bool { return !key.IsSymbol() }

func (m environMethods) DefineOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, d jsrt.Descriptor) bool {
	return !d.Value.IsHole() && m.Set(r, o, key, d.Value, o.Value())
}

func (m environMethods) Set(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, v, receiver jsrt.Value) bool {
	if receiver != o.Value() {
		return m.Ordinary.Set(r, o, key, v, receiver)
	}
	return m.Ordinary.DefineOwnProperty(r, o, key, jsrt.DataDescriptor(r.ToString(v).Value(), jsrt.Plain))
}
