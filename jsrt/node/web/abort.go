package web

import (
	"math"
	"slices"
	"strconv"
	"weak"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A signal is the state of an AbortSignal.
type signal struct {
	target  *target
	reason  jsrt.Value // the hole until it is aborted
	handler jsrt.Value // onabort: the hole until it is first set
	// removals holds the listeners that were added with this signal.
	removals []removal
	// A signal from AbortSignal.any has sources, which have it among their dependents. They keep it alive only while it has listeners.
	sources    []*signal
	dependents []weak.Pointer[signal]
	held       map[*signal]bool
}

type removal struct {
	target   *target
	listener *listener
}

// appendLive appends to a list, and drops its dead items whenever it would grow.
func appendLive[T any](list []T, item T, live func(T) bool) []T {
	if len(list) == cap(list) {
		list = slices.DeleteFunc(list, func(item T) bool { return !live(item) })
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

// updateHold follows a change in the listeners of s, which is nil for a target that is no signal.
func (s *signal) updateHold() {
	if s == nil {
		return
	}
	for _, source := range s.sources {
		if s.aborted() || s.target.listeners["abort"] == nil {
			delete(source.held, s)
		} else {
			source.held[s] = true
		}
	}
}

type controller struct {
	jsrt.Object
	signal *signal
}

var controllerClass = jsrt.Class[controller]{ClassInfo: jsrt.ClassInfo{Name: "AbortController"}}

func (c *classes) defineAbort(r *jsrt.Realm) {
	class, prototype := c.define(r, "AbortSignal", 0, nil, c.target)
	r.DefineMethods(class, jsrt.NonEnumerable, []jsrt.Method{
		{Name: "abort", Code: abortedSignal}, {Name: "timeout", Length: 1, Code: timeoutSignal}, {Name: "any", Length: 1, Code: anySignal},
	})
	r.DefineAccessors(prototype, members, []jsrt.Accessor{
		{Name: "aborted", Get: onSignal(func(s *signal, _ *jsrt.Realm, _ jsrt.Value) jsrt.Value { return jsrt.Bool(s.aborted()) })},
		{Name: "reason", Get: onSignal(func(s *signal, _ *jsrt.Realm, _ jsrt.Value) jsrt.Value { return s.reason.OrUndefined() })},
		{Name: "onabort", Get: onSignal((*signal).getHandler), Set: onSignal((*signal).setHandler)},
	})
	r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{{Name: "throwIfAborted", Code: onSignal((*signal).throwIfAborted)}})
	ShowAs(r, prototype, "aborted")
	c.signal = prototype

	_, prototype = c.define(r, "AbortController", 0, func(_ *jsrt.Function, _ int, newTarget, _, _, _ jsrt.Value) jsrt.Value {
		made := define.Instance(r, &controllerClass, newTarget)
		made.signal = newSignal(r)
		return made.Value()
	}, nil)
	r.DefineAccessors(prototype, members, []jsrt.Accessor{
		define.Getter(&controllerClass, "signal", func(c *controller) jsrt.Value { return c.signal.target.Value() }),
	})
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		define.Method(&controllerClass, "abort", 0, func(c *controller, r *jsrt.Realm, args define.Args) jsrt.Value {
			c.signal.abort(r, args.At(0))
			return jsrt.Undefined
		}),
	})
	ShowAs(r, prototype, "signal")
}

func newSignal(r *jsrt.Realm) *signal {
	t := targetClass.New(r, classesOf(r).signal)
	t.signal = &signal{target: t}
	return t.signal
}

func signalOf(r *jsrt.Realm, name string, v jsrt.Value) *signal {
	t := targetClass.Of(v)
	if t == nil || t.signal == nil {
		panic(errs.InvalidArgType(r, name, "an instance of AbortSignal", v))
	}
	return t.signal
}

func onSignal(run func(*signal, *jsrt.Realm, jsrt.Value) jsrt.Value) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
		return run(signalOf(fn.Realm(), "this", this), fn.Realm(), v)
	}
}

func (s *signal) aborted() bool { return !s.reason.IsHole() }

func (s *signal) throwIfAborted(*jsrt.Realm, jsrt.Value) jsrt.Value {
	if s.aborted() {
		panic(jsrt.Throw(s.reason))
	}
	return jsrt.Undefined
}

func (s *signal) getHandler(*jsrt.Realm, jsrt.Value) jsrt.Value {
	if s.handler.IsObject() {
		return s.handler
	}
	return jsrt.Null
}

func (s *signal) setHandler(r *jsrt.Realm, handler jsrt.Value) jsrt.Value {
	if s.handler.IsHole() {
		forward := define.Callback(r, func(event jsrt.Value) {
			if s.handler.IsCallable() {
				r.Call1(s.handler, s.target.Value(), event)
			}
		})
		s.target.add(&listener{listenerKey: listenerKey{kind: "abort", callback: forward.AsObject()}})
	}
	s.handler = handler
	return jsrt.Undefined
}

func (s *signal) abort(r *jsrt.Realm, reason jsrt.Value) {
	if s.aborted() {
		return
	}
	if reason.IsUndefined() {
		reason = NewException(r, "AbortError", "This operation was aborted")
	}
	s.reason = reason
	affected := []*signal{s}
	for _, dependent := range s.dependents {
		if each := dependent.Value(); each != nil && !each.aborted() {
			each.reason, affected = reason, append(affected, each)
		}
	}
	for _, each := range affected {
		for _, x := range each.removals {
			x.target.remove(x.listener)
		}
		each.updateHold()
		each.removals, each.sources, each.dependents = nil, nil, nil
		e := newEvent(r, classesOf(r).event, "abort")
		e.trusted = true
		each.target.dispatch(r, e)
	}
}

func abortedSignal(fn *jsrt.Function, _ int, _, reason, _, _ jsrt.Value) jsrt.Value {
	s := newSignal(fn.Realm())
	s.abort(fn.Realm(), reason)
	return s.target.Value()
}

func timeoutSignal(fn *jsrt.Function, _ int, _, delay, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	env, s := node.Of(r), newSignal(r)
	task := &node.Task{Run: func() { s.abort(r, NewException(r, "TimeoutError", "The operation was aborted due to timeout")) }}
	env.SetReferenced(task, false)
	env.SetTimer(task, max(1, errs.Integer(r, "delay", delay, 0, math.MaxUint32)))
	return s.target.Value()
}

func anySignal(fn *jsrt.Function, _ int, _, signals, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s, count := newSignal(r), 0
	for v := range r.Each(signals) {
		source := signalOf(r, "signals["+strconv.Itoa(count)+"]", v)
		switch count++; {
		case source.aborted() && !s.aborted():
			s.reason = source.reason
		case source.sources != nil:
			s.sources = append(s.sources, source.sources...)
		default:
			s.sources = append(s.sources, source)
		}
	}
	if s.aborted() {
		s.sources = nil
	} else {
		for _, source := range s.sources {
			source.dependents = appendLive(source.dependents, weak.Make(s), func(p weak.Pointer[signal]) bool { return p.Value() != nil })
			if source.held == nil {
				source.held = map[*signal]bool{}
			}
		}
	}
	return s.target.Value()
}
