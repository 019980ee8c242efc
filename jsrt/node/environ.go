package node

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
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

var keyTimeZone = jsrt.StaticKey("TZ")

// environMethods turns whatever is assigned into a string, and lets dates follow the time zone.
type environMethods struct{ jsrt.Ordinary }

func (environMethods) Intercepts(key jsrt.Key) bool { return !key.IsSymbol() }

func (m environMethods) DefineOwnProperty(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, d jsrt.Descriptor) bool {
	return !d.Value.IsHole() && m.Set(r, o, key, d.Value, o.Value())
}

func (m environMethods) Set(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key, v, receiver jsrt.Value) bool {
	if receiver != o.Value() {
		return m.Ordinary.Set(r, o, key, v, receiver)
	}
	text := r.ToString(v)
	if key.Equals(keyTimeZone) {
		date.SetTimeZone(r, text.String(), true)
	}
	return m.Ordinary.DefineOwnProperty(r, o, key, jsrt.DataDescriptor(text.Value(), jsrt.Plain))
}

func (m environMethods) Delete(r *jsrt.Realm, o *jsrt.Object, key jsrt.Key) bool {
	if key.Equals(keyTimeZone) {
		date.SetTimeZone(r, "", false)
	}
	return m.Ordinary.Delete(r, o, key)
}
