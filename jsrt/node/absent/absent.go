// Package absent stands in for whatever Node has and jsc lacks. Packages load many modules that they never call, so every
// export is there; using one throws an error that names it.
package absent

import (
	_ "embed"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

//go:generate node --no-warnings generate.mjs

// table has a line for each module, of fields between tabs: its name, what it is, and its exports, each a name and what that is.
// "(" is a function, "{" an object, "@NAME" another module, and "=JSON" data. An exported object that has methods has a line too.
//
//go:embed exports.txt
var table string

func describe(module string) (kind, exports string) {
	_, line, _ := strings.Cut(table, "\n"+module+"\t")
	line, _, _ = strings.Cut(line, "\n")
	kind, exports, _ = strings.Cut(line, "\t")
	return kind, exports
}

// Complete adds what is missing from the exports of a core module, which are the hole if there is no such module, and returns them.
func Complete(r *jsrt.Realm, module string, exports jsrt.Value, require func(module string) jsrt.Value) jsrt.Value {
	kind, entries := describe(module)
	switch {
	case !exports.IsHole():
	case kind == "{":
		exports = r.EmptyObject()
	default:
		exports = standIn(r, module, kind, require)
	}
	fill(r, exports.AsObject(), module+".", entries, jsrt.Plain, require)
	return exports
}

// CompleteGlobals adds the global variables that are missing.
func CompleteGlobals(r *jsrt.Realm) {
	_, entries := describe("globalThis")
	fill(r, r.Global(), "globalThis.", entries, jsrt.NonEnumerable, nil)
}

func fill(r *jsrt.Realm, o *jsrt.Object, prefix, entries string, attrs jsrt.Attr, require func(string) jsrt.Value) {
	for entries != "" {
		var entry string
		entry, entries, _ = strings.Cut(entries, "\t")
		end := strings.IndexAny(entry, "({@=")
		name, kind := entry[:end], entry[end:]
		if key := jsrt.NewKey(name); !o.HasProperty(r, key) {
			o.DefineLazy(r, key, attrs, func(r *jsrt.Realm) jsrt.Value { return standIn(r, prefix+name, kind, require) })
		}
	}
}

func standIn(r *jsrt.Realm, name, kind string, require func(string) jsrt.Value) jsrt.Value {
	switch kind[0] {
	case '(':
		return Function(r, name)
	case '@':
		return require(kind[1:])
	case '=':
		return json.Parse(r, jsrt.NewString(kind[1:]))
	}
	return Object(r, name)
}

// mark lets a program tell a stand-in without using it.
func mark(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, r.SymbolFor(jsrt.NewString("jsc.absent")).Key(), jsrt.True, 0)
}

// Function returns a function that throws when it is called or constructed. Classes may extend it.
func Function(r *jsrt.Realm, name string) jsrt.Value {
	refuse := func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		panic(errs.Unsupported(r, name))
	}
	constructor, _ := define.Class(r, name[strings.LastIndexByte(name, '.')+1:], 0, refuse, refuse, nil)
	mark(r, constructor)
	return constructor.Value()
}

// Object returns an object whose methods throw when they are called, and whose other properties when they are read.
func Object(r *jsrt.Realm, name string) jsrt.Value {
	target, handler := r.NewObject(), r.NewObject()
	mark(r, target)
	_, methods := describe(name)
	fill(r, target, name+".", methods, jsrt.Plain, nil)
	define.Value(r, handler, "get", r.NewFunction("get", 3, func(_ *jsrt.Function, _ int, _, _, key, _ jsrt.Value) jsrt.Value {
		if key.IsSymbol() || r.In(key, target.Value()) || r.ToPropertyKey(key).Equals(jsrt.KeyThen) {
			return r.GetKeyed(target.Value(), key)
		}
		panic(errs.Unsupported(r, name+"."+jsrt.Describe(key)))
	}).Value())
	return r.NewProxy(target.Value(), handler.Value()).Value()
}

// Methods gives o, which has the given name, methods that throw.
func Methods(r *jsrt.Realm, o *jsrt.Object, name string, methods ...string) {
	for _, method := range methods {
		o.DefineLazy(r, jsrt.NewKey(method), jsrt.NonEnumerable, func(r *jsrt.Realm) jsrt.Value { return Function(r, name+"."+method) })
	}
}
