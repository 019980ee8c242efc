// Package events implements EventEmitter. As in Node, listeners live in the _events property, since packages read it, and make
// emitters by copying methods.
package events

import (
	"fmt"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

var (
	keyEvents         = jsrt.StaticKey("_events")
	keyEventsCount    = jsrt.StaticKey("_eventsCount")
	keyMaxListeners   = jsrt.StaticKey("_maxListeners")
	keyListener       = jsrt.StaticKey("listener")
	keyEmit           = jsrt.StaticKey("emit")
	keyError          = jsrt.StaticKey("error")
	keyOn             = jsrt.StaticKey("on")
	keyNewListener    = jsrt.StaticKey("newListener")
	keyRemoveListener = jsrt.StaticKey("removeListener")

	symbolErrorMonitor = jsrt.StaticSymbol("events.errorMonitor")
	symbolWarned       = jsrt.StaticPrivateSymbol("warned")
)

func newPrototype(r *jsrt.Realm, prototype *jsrt.Object) {
	prototype.Define(r, keyEvents, jsrt.Undefined, jsrt.Plain)
	prototype.Define(r, keyEventsCount, jsrt.Int(0), jsrt.Plain)
	prototype.Define(r, keyMaxListeners, jsrt.Undefined, jsrt.Plain)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "setMaxListeners", Length: 1, Code: setMaxListeners},
		{Name: "getMaxListeners", Code: getMaxListeners},
		{Name: "emit", Length: 1, Code: emit},
		{Name: "addListener", Length: 2, Code: addListener},
		{Name: "prependListener", Length: 2, Code: prependListener},
		{Name: "once", Length: 2, Code: once},
		{Name: "prependOnceListener", Length: 2, Code: prependOnceListener},
		{Name: "removeListener", Length: 2, Code: removeListener},
		{Name: "removeAllListeners", Length: 1, Code: removeAllListeners},
		{Name: "listeners", Length: 1, Code: listeners},
		{Name: "rawListeners", Length: 1, Code: rawListeners},
		{Name: "listenerCount", Length: 2, Code: listenerCount},
		{Name: "eventNames", Code: eventNames},
	})
	define.Alias(r, prototype, "on", "addListener")
	define.Alias(r, prototype, "off", "removeListener")
}

// Init sets an object up as an emitter with no listeners.
func Init(r *jsrt.Realm, o *jsrt.Object) {
	reset(r, o.Value())
	o.Set(r, keyMaxListeners, jsrt.Undefined)
}

// Emit calls the emit method of an emitter.
func Emit(r *jsrt.Realm, emitter jsrt.Value, event string, args ...jsrt.Value) bool {
	return r.Invoke(emitter, keyEmit, append([]jsrt.Value{jsrt.Str(event)}, args...)...).Truthy()
}

// On adds a Go function as a listener, which gets the first argument of the event.
func On(r *jsrt.Realm, emitter jsrt.Value, event string, listener func(jsrt.Value)) {
	r.Invoke(emitter, keyOn, jsrt.Str(event), define.Callback(r, listener))
}

// Count returns the number of listeners for an event.
func Count(r *jsrt.Realm, emitter jsrt.Value, event string) int {
	return len(stored(r, emitter, jsrt.NewKey(event)))
}

func reset(r *jsrt.Realm, this jsrt.Value) {
	r.SetV(this, keyEvents, r.NewObjectWithPrototype(nil).Value(), true)
	r.SetV(this, keyEventsCount, jsrt.Int(0), true)
}

// lookup returns what _events holds for an event: undefined, a function, or an array of them.
func lookup(r *jsrt.Realm, this jsrt.Value, event jsrt.Key) jsrt.Value {
	if table := r.GetV(this, keyEvents); table.IsObject() {
		return table.AsObject().Get(r, event)
	}
	return jsrt.Undefined
}

// stored returns a copy of the listeners for an event.
func stored(r *jsrt.Realm, this jsrt.Value, event jsrt.Key) []jsrt.Value {
	switch v := lookup(r, this, event); {
	case v.IsCallable():
		return []jsrt.Value{v}
	case v.IsObject():
		return r.ListFromArrayLike(v)
	}
	return nil
}

func adjustCount(r *jsrt.Realm, this jsrt.Value, change float64) {
	r.SetV(this, keyEventsCount, jsrt.Number(r.ToNumber(r.GetV(this, keyEventsCount))+change), true)
}

// unwrap returns the function that the program gave, for a listener that runs once.
func unwrap(r *jsrt.Realm, listener jsrt.Value) jsrt.Value {
	if inner := r.GetV(listener, keyListener); !inner.IsNullish() {
		return inner
	}
	return listener
}

func checkMax(r *jsrt.Realm, name string, n jsrt.Value) jsrt.Value {
	if !(errs.Number(r, name, n) >= 0) {
		panic(errs.OutOfRange(r, name, ">= 0", n))
	}
	return n
}

func setMaxListeners(fn *jsrt.Function, _ int, this, n, _, _ jsrt.Value) jsrt.Value {
	fn.Realm().SetV(this, keyMaxListeners, checkMax(fn.Realm(), "setMaxListeners", n), true)
	return this
}

func getMaxListeners(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return maxListeners(fn.Realm(), this)
}

func maxListeners(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	if n := r.GetV(this, keyMaxListeners); !n.IsUndefined() {
		return n
	}
	return classOf(r).defaultMax
}

func emit(fn *jsrt.Function, argc int, this, name, first, second jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var buffer [6]jsrt.Value
	args := r.Arguments(buffer[:0], max(argc, 1), name, first, second)[1:]
	r.CheckStack()
	event := r.ToPropertyKey(name)
	isError := event.Equals(keyError)
	if isError && !lookup(r, this, symbolErrorMonitor.Key()).IsUndefined() {
		r.Invoke(this, keyEmit, append([]jsrt.Value{symbolErrorMonitor.Value()}, args...)...)
	}
	switch handler := lookup(r, this, event); {
	case handler.IsCallable():
		r.Call(handler, this, args...)
	case handler.IsObject():
		for _, listener := range r.ListFromArrayLike(handler) {
			r.Call(listener, this, args...)
		}
	case isError:
		panic(unhandledError(r, first))
	default:
		return jsrt.False
	}
	return jsrt.True
}

func unhandledError(r *jsrt.Realm, v jsrt.Value) *jsrt.Exception {
	if inspect.IsError(r, v) {
		return jsrt.Throw(v)
	}
	exception := errs.Error(r, "ERR_UNHANDLED_ERROR", "Unhandled error. (%s)", inspect.Value(r, v, inspect.Current(r)))
	define.Value(r, exception.Value.AsObject(), "context", v)
	return exception
}

func addListener(fn *jsrt.Function, _ int, this, name, listener, _ jsrt.Value) jsrt.Value {
	return add(fn.Realm(), this, name, listener, false)
}

func prependListener(fn *jsrt.Function, _ int, this, name, listener, _ jsrt.Value) jsrt.Value {
	return add(fn.Realm(), this, name, listener, true)
}

func add(r *jsrt.Realm, this, name, listener jsrt.Value, prepend bool) jsrt.Value {
	errs.Function(r, "listener", listener)
	if !r.GetV(this, keyEvents).IsObject() {
		reset(r, this)
	} else if !lookup(r, this, keyNewListener).IsUndefined() {
		r.Invoke(this, keyEmit, keyNewListener.Value(), name, unwrap(r, listener))
	}
	table, event := r.ToObject(r.GetV(this, keyEvents)), r.ToPropertyKey(name)
	list := table.Get(r, event)
	switch {
	case list.IsCallable():
		list = r.NewArray(list).Value()
		table.Set(r, event, list)
	case !list.IsDenseArray():
		table.Set(r, event, listener)
		adjustCount(r, this, 1)
		return this
	}
	if prepend {
		list.AsArray().Splice(r, 0, 0, listener)
	} else {
		list.AsArray().Append(r, listener)
	}
	warnOfLeak(r, this, name, list.AsArray())
	return this
}

func warnOfLeak(r *jsrt.Realm, this, name jsrt.Value, list *jsrt.Array) {
	limit := maxListeners(r, this)
	if n := r.ToNumber(limit); n <= 0 || float64(list.Len()) <= n || !list.Hidden(symbolWarned).IsHole() {
		return
	}
	list.SetHidden(r, symbolWarned, jsrt.True)
	options := inspect.Defaults()
	options.Depth = -1
	node.Of(r).Warn("MaxListenersExceededWarning", fmt.Sprintf("Possible EventEmitter memory leak detected. %d %s listeners added to %s. "+
		"MaxListeners is %s. Use emitter.setMaxListeners() to increase limit",
		list.Len(), jsrt.Describe(name), inspect.Value(r, this, options), jsrt.Describe(limit)))
}

func once(fn *jsrt.Function, _ int, this, name, listener, _ jsrt.Value) jsrt.Value {
	fn.Realm().Invoke(this, keyOn, name, wrapOnce(fn.Realm(), this, name, listener))
	return this
}

func prependOnceListener(fn *jsrt.Function, _ int, this, name, listener, _ jsrt.Value) jsrt.Value {
	fn.Realm().Invoke(this, jsrt.NewKey("prependListener"), name, wrapOnce(fn.Realm(), this, name, listener))
	return this
}

func wrapOnce(r *jsrt.Realm, this, name, listener jsrt.Value) jsrt.Value {
	errs.Function(r, "listener", listener)
	fired := false
	wrapper := r.NewFunction("wrapper", 0, func(self *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
		if fired {
			return jsrt.Undefined
		}
		args := define.Rest(r, 0, argc, a, b, c)
		fired = true
		r.Invoke(this, keyRemoveListener, name, self.Value())
		return r.Call(listener, this, args...)
	})
	wrapper.Define(r, keyListener, listener, jsrt.Plain)
	return wrapper.Value()
}

func removeListener(fn *jsrt.Function, _ int, this, name, listener, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Function(r, "listener", listener)
	event := r.ToPropertyKey(name)
	list, index := lookup(r, this, event), 0
	matches := func(v jsrt.Value) bool { return v == listener || v.IsObject() && r.GetV(v, keyListener) == listener }
	if list.IsDenseArray() {
		for index = list.AsArray().Len() - 1; index >= 0 && !matches(list.AsArray().At(index).OrUndefined()); {
			index--
		}
	}
	switch {
	case index < 0 || !list.IsDenseArray() && !matches(list):
		return this
	case list.IsCallable() || list.AsArray().Len() == 1:
		forget(r, this, event)
		listener = unwrap(r, listener) // Node does this only for a sole listener
	default:
		if list.AsArray().Splice(r, index, 1); list.AsArray().Len() == 1 {
			r.SetV(r.GetV(this, keyEvents), event, list.AsArray().At(0), true)
		}
	}
	if !lookup(r, this, keyRemoveListener).IsUndefined() {
		r.Invoke(this, keyEmit, keyRemoveListener.Value(), name, listener)
	}
	return this
}

func forget(r *jsrt.Realm, this jsrt.Value, event jsrt.Key) {
	r.ToObject(r.GetV(this, keyEvents)).Delete(r, event)
	adjustCount(r, this, -1)
}

func removeAllListeners(fn *jsrt.Function, argc int, this, name, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc > 0 {
		removeEvent(r, this, r.ToPropertyKey(name))
		return this
	}
	for _, event := range names(r, this) {
		if !event.Equals(keyRemoveListener) {
			removeEvent(r, this, event)
		}
	}
	removeEvent(r, this, keyRemoveListener)
	return this
}

func removeEvent(r *jsrt.Realm, this jsrt.Value, event jsrt.Key) {
	list := stored(r, this, event)
	if len(list) > 0 && lookup(r, this, keyRemoveListener).IsUndefined() {
		forget(r, this, event)
		return
	}
	for _, listener := range slices.Backward(list) {
		r.Invoke(this, keyRemoveListener, event.Value(), listener)
	}
}

func listeners(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	list := stored(r, this, r.ToPropertyKey(name))
	for i, listener := range list {
		list[i] = unwrap(r, listener)
	}
	return r.NewArray(list...).Value()
}

func rawListeners(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.NewArray(stored(r, this, r.ToPropertyKey(name))...).Value()
}

func listenerCount(fn *jsrt.Function, _ int, this, name, wanted, _ jsrt.Value) jsrt.Value {
	r, n := fn.Realm(), 0
	for _, listener := range stored(r, this, r.ToPropertyKey(name)) {
		if wanted.IsNullish() || listener == wanted || unwrap(r, listener) == wanted {
			n++
		}
	}
	return jsrt.Int(n)
}

func names(r *jsrt.Realm, this jsrt.Value) []jsrt.Key {
	if table := r.GetV(this, keyEvents); table.IsObject() {
		return table.AsObject().OwnKeys(r)
	}
	return nil
}

func eventNames(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	array := r.NewArray()
	for _, event := range names(r, this) {
		array.Append(r, event.Value())
	}
	return array.Value()
}
