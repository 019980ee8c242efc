package events

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/web"
)

// class is a realm's EventEmitter.
type class struct {
	constructor, prototype *jsrt.Object
	defaultMax             jsrt.Value
}

func classOf(r *jsrt.Realm) *class { return jsrt.Local(r, newClass) }

func newClass(r *jsrt.Realm) *class {
	c := &class{defaultMax: jsrt.Int(10)}
	c.constructor, c.prototype = define.Class(r, "EventEmitter", 1, initEmitter, define.Ordinary(initEmitter), nil)
	newPrototype(r, c.prototype)
	return c
}

// Prototype returns EventEmitter.prototype.
func Prototype(r *jsrt.Realm) *jsrt.Object { return classOf(r).prototype }

// Load returns the exports of events, which are EventEmitter.
func Load(env *node.Env) jsrt.Value {
	r, exports := env.Realm, classOf(env.Realm).constructor
	define.Value(r, exports, "EventEmitter", exports.Value())
	define.Value(r, exports, "usingDomains", jsrt.False)
	define.Value(r, exports, "errorMonitor", symbolErrorMonitor.Value())
	define.Value(r, exports, "captureRejectionSymbol", r.SymbolFor(jsrt.NewString("nodejs.rejection")).Value())
	r.DefineMethods(exports, jsrt.Plain, []jsrt.Method{
		{Name: "once", Length: 2, Code: promiseOnce},
		{Name: "addAbortListener", Length: 2, Code: addAbortListener},
		{Name: "on", Length: 2, Code: iterate},
		{Name: "getEventListeners", Length: 2, Code: getEventListeners},
		{Name: "getMaxListeners", Length: 1, Code: onFirstArgument(getMaxListeners)},
		{Name: "listenerCount", Length: 2, Code: countListeners},
		{Name: "setMaxListeners", Code: setMaxListenersOfAll},
		{Name: "init", Length: 1, Code: initEmitter},
	})
	r.DefineAccessors(exports, jsrt.Enumerable, []jsrt.Accessor{{Name: "defaultMaxListeners", Get: getDefaultMax, Set: setDefaultMax}})
	return exports.Value()
}

func initEmitter(fn *jsrt.Function, _ int, this, options, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if define.Option(r, options, "captureRejections").Truthy() {
		panic(errs.Unsupported(r, "options.captureRejections"))
	}
	if o := r.ToObject(this); !o.HasOwnProperty(r, keyEvents) || o.Get(r, keyEvents).IsUndefined() {
		reset(r, this)
	}
	r.SetV(this, keyMaxListeners, r.GetV(this, keyMaxListeners), true)
	return jsrt.Undefined
}

func onFirstArgument(method jsrt.Code) jsrt.Code {
	return func(fn *jsrt.Function, _ int, _, emitter, a, b jsrt.Value) jsrt.Value {
		return method(fn, 2, emitter, a, b, jsrt.Undefined)
	}
}

func getEventListeners(fn *jsrt.Function, _ int, _, source, name, _ jsrt.Value) jsrt.Value {
	if callbacks, ok := web.Listeners(fn.Realm(), source, name); ok {
		return fn.Realm().ArrayLiteral(callbacks...)
	}
	return listeners(fn, 1, source, name, jsrt.Undefined, jsrt.Undefined)
}

func countListeners(fn *jsrt.Function, _ int, _, source, name, _ jsrt.Value) jsrt.Value {
	if callbacks, ok := web.Listeners(fn.Realm(), source, name); ok {
		return jsrt.Int(len(callbacks))
	}
	return listenerCount(fn, 1, source, name, jsrt.Undefined, jsrt.Undefined)
}

func getDefaultMax(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return classOf(fn.Realm()).defaultMax
}

func setDefaultMax(fn *jsrt.Function, _ int, _, n, _, _ jsrt.Value) jsrt.Value {
	classOf(fn.Realm()).defaultMax = checkMax(fn.Realm(), "defaultMaxListeners", n)
	return jsrt.Undefined
}

func setMaxListenersOfAll(fn *jsrt.Function, argc int, this, n, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc == 1 {
		return setDefaultMax(fn, argc, this, n, b, c)
	}
	for _, emitter := range define.Rest(r, 1, argc, n, b, c) {
		if !isEventTarget(r, emitter) { // which has no limit
			r.Invoke(emitter, jsrt.NewKey("setMaxListeners"), n)
		}
	}
	return jsrt.Undefined
}

// promiseOnce is events.once.
func promiseOnce(fn *jsrt.Function, _ int, _, emitter, name, options jsrt.Value) jsrt.Value {
	r := fn.Realm()
	promise := control.NewPromise(r)
	var stops []func()
	settle := func(how func(*jsrt.Realm, jsrt.Value), v jsrt.Value) jsrt.Value {
		for _, stop := range stops {
			stop()
		}
		how(r, v)
		return jsrt.Undefined
	}
	reject := func(reason jsrt.Value) { settle(promise.Reject, reason) }
	resolver := r.NewFunction("resolver", 0, func(_ *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
		return settle(promise.Resolve, r.RestArguments(argc, a, b, c, 0))
	})
	thrown := r.Try(func() {
		stops = append(stops, OnAbort(r, options, reject))
		stops = append(stops, listen(r, emitter, name, resolver.Value(), true))
		if !r.ToPropertyKey(name).Equals(keyError) && !isEventTarget(r, emitter) {
			stops = append(stops, listen(r, emitter, keyError.Value(), define.Callback(r, reject), true))
		}
	})
	if !thrown.IsHole() {
		reject(thrown)
	}
	return promise.Value()
}
