package node

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// Builtin returns the exports of a core module, given its name without "node:". Whatever Node exports and jsc lacks is there too,
// and throws when it is used.
func (e *Env) Builtin(name string) jsrt.Value {
	if exports, ok := e.builtins[name]; ok {
		return exports
	}
	r := e.Realm
	exports := jsrt.Hole
	if i := e.Program.builtinIndex(name); i >= 0 {
		exports = e.Program.Builtins[i].Load(e)
	}
	exports = absent.Complete(r, name, exports, e.Builtin)
	e.builtins[name] = exports
	// Changing a module's exports does not change the globals.
	for _, g := range globals {
		if g.module == name && !g.whole {
			e.globals[g.name] = r.GetV(exports, jsrt.NewKey(g.name))
		}
	}
	return exports
}

// Links reports whether a core module is linked into the program.
func (e *Env) Links(name string) bool { return e.Program.builtinIndex(name) >= 0 }

// builtinIndex returns the place of a core module in p.Builtins, or -1 if it is not linked.
func (p *Program) builtinIndex(name string) int {
	return slices.IndexFunc(p.Builtins, func(b Builtin) bool { return b.Name == name })
}

// LoadedBuiltin returns the exports of a core module, if anything has asked for them.
func (e *Env) LoadedBuiltin(name string) (exports jsrt.Value, ok bool) {
	exports, ok = e.builtins[name]
	return exports, ok
}

// globals lists the global variables that core modules provide: each is the whole module, or its export of the same name.
// Programs cannot import the modules under internal/.
var globals = [...]struct {
	name, module string
	whole        bool
	attrs        jsrt.Attr
}{
	{"console", "console", true, jsrt.NonEnumerable},
	{"process", "process", true, jsrt.NonEnumerable},
	{"Buffer", "buffer", false, jsrt.NonEnumerable},
	{"URL", "url", false, jsrt.NonEnumerable},
	{"URLSearchParams", "url", false, jsrt.NonEnumerable},
	{"TextEncoder", "util", false, jsrt.NonEnumerable},
	{"TextDecoder", "util", false, jsrt.NonEnumerable},
	{"clearImmediate", "timers", false, jsrt.Plain},
	{"setImmediate", "timers", false, jsrt.Plain},
	{"clearInterval", "timers", false, jsrt.Plain},
	{"clearTimeout", "timers", false, jsrt.Plain},
	{"setInterval", "timers", false, jsrt.Plain},
	{"setTimeout", "timers", false, jsrt.Plain},
	{"atob", "buffer", false, jsrt.Plain},
	{"btoa", "buffer", false, jsrt.Plain},
	{"performance", "perf_hooks", false, jsrt.Plain},
	{"Performance", "perf_hooks", false, jsrt.NonEnumerable},
	{"PerformanceEntry", "perf_hooks", false, jsrt.NonEnumerable},
	{"PerformanceMark", "perf_hooks", false, jsrt.NonEnumerable},
	{"PerformanceMeasure", "perf_hooks", false, jsrt.NonEnumerable},
	{"PerformanceObserver", "perf_hooks", false, jsrt.NonEnumerable},
	{"PerformanceObserverEntryList", "perf_hooks", false, jsrt.NonEnumerable},
	{"AbortController", "internal/web", false, jsrt.NonEnumerable},
	{"AbortSignal", "internal/web", false, jsrt.NonEnumerable},
	{"CustomEvent", "internal/web", false, jsrt.NonEnumerable},
	{"DOMException", "internal/web", false, jsrt.NonEnumerable},
	{"Event", "internal/web", false, jsrt.NonEnumerable},
	{"EventTarget", "internal/web", false, jsrt.NonEnumerable},
	{"structuredClone", "internal/clone", true, jsrt.Plain},
	{"crypto", "internal/webcrypto", true, jsrt.Plain},
}

var globalMethods = []jsrt.Method{{Name: "queueMicrotask", Length: 1, Code: queueMicrotask}}

func (e *Env) defineGlobals() {
	r := e.Realm
	global := r.Global()
	global.Define(r, jsrt.NewKey("global"), global.Value(), jsrt.Plain)
	global.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("global"), jsrt.Configurable)
	for i := range globals {
		g := &globals[i]
		if !e.Links(g.module) {
			continue
		}
		global.DefineLazy(r, jsrt.NewKey(g.name), g.attrs, func(*jsrt.Realm) jsrt.Value {
			if exports := e.Builtin(g.module); g.whole {
				return exports
			}
			return e.globals[g.name]
		})
	}
	r.DefineMethods(global, jsrt.Plain, globalMethods)
	absent.CompleteGlobals(r)
}

func queueMicrotask(fn *jsrt.Function, _ int, _, callback, _, _ jsrt.Value) jsrt.Value {
	errs.Function(fn.Realm(), "callback", callback)
	context := fn.Realm().AsyncContext
	fn.Realm().EnqueueJob(jsrt.JobFunc(func(r *jsrt.Realm) {
		outer := r.AsyncContext
		r.AsyncContext = context
		r.Call0(callback, jsrt.Undefined)
		r.AsyncContext = outer
	}))
	return jsrt.Undefined
}
