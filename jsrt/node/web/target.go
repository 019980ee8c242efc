package web

import (
	"container/list"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

type target struct {
	jsrt.Object
	listeners map[string]*list.List // of *listener, by the type of event
	places    map[listenerKey]*list.Element
	signal    *signal // of an AbortSignal
}

var targetClass = jsrt.Class[target]{ClassInfo: jsrt.ClassInfo{Name: "EventTarget"}}

// A listenerKey is what makes two listeners the same.
type listenerKey struct {
	kind     string
	callback *jsrt.Object
	capture  bool
}

type listener struct {
	listenerKey
	once, passive, removed bool
}

func (c *classes) defineTarget(r *jsrt.Realm) {
	_, c.target = c.define(r, "EventTarget", 0, func(_ *jsrt.Function, _ int, newTarget, _, _, _ jsrt.Value) jsrt.Value {
		return define.Instance(r, &targetClass, newTarget).Value()
	}, nil)
	r.DefineMethods(c.target, jsrt.Plain, []jsrt.Method{
		define.Method(&targetClass, "addEventListener", 2, (*target).addEventListener),
		define.Method(&targetClass, "removeEventListener", 2, (*target).removeEventListener),
		define.Method(&targetClass, "dispatchEvent", 1, (*target).dispatchEvent),
	})
	ShowAs(r, c.target)
}

// Listeners returns the callbacks that listen for a type of event, if v is an EventTarget.
func Listeners(r *jsrt.Realm, v, kind jsrt.Value) (callbacks []jsrt.Value, ok bool) {
	t := targetClass.Of(v)
	if t == nil {
		return nil, false
	}
	for _, l := range t.listening(r.ToString(kind).WTF8()) {
		callbacks = append(callbacks, l.callback.Value())
	}
	return callbacks, true
}

// keyOf reads the arguments that name a listener. A null callback names none.
func keyOf(r *jsrt.Realm, args define.Args) (key listenerKey, ok bool) {
	errs.Require(r, len(args), "type", "listener")
	if args[1].IsNullish() {
		return key, false
	}
	if !args[1].IsObject() {
		panic(errs.InvalidArgType(r, "listener", "an instance of EventListener", args[1]))
	}
	capture := args.At(2) == jsrt.True || define.Option(r, args.At(2), "capture").Truthy()
	return listenerKey{r.ToString(args[0]).WTF8(), args[1].AsObject(), capture}, true
}

func (t *target) addEventListener(r *jsrt.Realm, args define.Args) jsrt.Value {
	key, ok := keyOf(r, args)
	if !ok {
		return jsrt.Undefined
	}
	options := args.At(2)
	l := &listener{listenerKey: key}
	l.once, l.passive = define.Option(r, options, "once").Truthy(), define.Option(r, options, "passive").Truthy()
	if given := define.Option(r, options, "signal"); !given.IsUndefined() {
		s := signalOf(r, "options.signal", given)
		if s.aborted() {
			return jsrt.Undefined
		}
		s.removals = appendLive(s.removals, removal{t, l}, func(x removal) bool { return !x.listener.removed })
	}
	t.add(l)
	return jsrt.Undefined
}

func (t *target) add(l *listener) {
	if t.places == nil {
		t.listeners, t.places = map[string]*list.List{}, map[listenerKey]*list.Element{}
	}
	if t.listeners[l.kind] == nil {
		t.listeners[l.kind] = list.New()
	}
	if t.places[l.listenerKey] == nil {
		t.places[l.listenerKey] = t.listeners[l.kind].PushBack(l)
	} else {
		l.removed = true
	}
	t.signal.updateHold()
}

func (t *target) removeEventListener(r *jsrt.Realm, args define.Args) jsrt.Value {
	if key, ok := keyOf(r, args); ok && t.places[key] != nil {
		t.remove(t.places[key].Value.(*listener))
	}
	return jsrt.Undefined
}

func (t *target) remove(l *listener) {
	place := t.places[l.listenerKey]
	if place == nil || place.Value != l {
		return
	}
	l.removed = true
	delete(t.places, l.listenerKey)
	if t.listeners[l.kind].Remove(place); t.listeners[l.kind].Len() == 0 {
		delete(t.listeners, l.kind)
	}
	t.signal.updateHold()
}

func (t *target) listening(kind string) (listeners []*listener) {
	if all := t.listeners[kind]; all != nil {
		for place := all.Front(); place != nil; place = place.Next() {
			listeners = append(listeners, place.Value.(*listener))
		}
	}
	return listeners
}

func (t *target) dispatchEvent(r *jsrt.Realm, args define.Args) jsrt.Value {
	errs.Require(r, len(args), "event")
	e := eventClass.Of(args[0])
	if e == nil {
		panic(errs.InvalidArgType(r, "event", "an instance of Event", args[0]))
	}
	if e.dispatching {
		panic(errs.Error(r, "ERR_EVENT_RECURSION", `The event "%s" is already being dispatched`, e.kind))
	}
	t.dispatch(r, e)
	return jsrt.Bool(!e.prevented)
}

// dispatch calls the listeners for e. What one of them throws is an uncaught exception on the next tick.
func (t *target) dispatch(r *jsrt.Realm, e *event) {
	e.target, e.dispatching = t.Value(), true
	for _, l := range t.listening(e.kind) {
		if l.removed || e.silenced {
			continue
		}
		if l.once {
			t.remove(l)
		}
		e.passive = l.passive
		node.Of(r).Shield(func() {
			if callback := l.callback.Value(); callback.IsCallable() {
				r.Call1(callback, t.Value(), e.Value())
			} else if method := define.Option(r, callback, "handleEvent"); method.IsCallable() {
				r.Call1(method, callback, e.Value())
			}
		})
	}
	e.dispatching, e.passive = false, false
}
