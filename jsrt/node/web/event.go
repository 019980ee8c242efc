package web

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

type event struct {
	jsrt.Object
	kind                          string
	target, detail                jsrt.Value
	timeStamp                     float64
	bubbles, cancelable, composed bool
	trusted, dispatching, passive bool
	prevented, stopped, silenced  bool
}

var eventClass = jsrt.Class[event]{ClassInfo: jsrt.ClassInfo{Name: "Event"}}

const phaseAtTarget = 2

func (c *classes) defineEvents(r *jsrt.Realm) {
	class, prototype := c.define(r, "Event", 1, constructEvent, nil)
	flag := func(name string, get func(*event) bool) jsrt.Accessor {
		return define.Getter(&eventClass, name, func(e *event) jsrt.Value { return jsrt.Bool(get(e)) })
	}
	action := func(name string, run func(*event)) jsrt.Method {
		return define.Method(&eventClass, name, 0, func(e *event, _ *jsrt.Realm, _ define.Args) jsrt.Value {
			run(e)
			return jsrt.Undefined
		})
	}
	cancelBubble := flag("cancelBubble", func(e *event) bool { return e.stopped })
	cancelBubble.Set = func(_ *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
		e := errs.This(r, &eventClass, this)
		e.stopped = e.stopped || v.Truthy()
		return jsrt.Undefined
	}
	r.DefineAccessors(prototype, members, []jsrt.Accessor{
		define.Getter(&eventClass, "target", func(e *event) jsrt.Value { return e.target }),
		define.Getter(&eventClass, "currentTarget", func(e *event) jsrt.Value { return e.whileDispatching(e.target, jsrt.Null) }),
		define.Getter(&eventClass, "srcElement", func(e *event) jsrt.Value { return e.target }),
		define.Getter(&eventClass, "type", func(e *event) jsrt.Value { return jsrt.Str(e.kind) }),
		flag("cancelable", func(e *event) bool { return e.cancelable }),
		flag("defaultPrevented", func(e *event) bool { return e.prevented }),
		define.Getter(&eventClass, "timeStamp", func(e *event) jsrt.Value { return jsrt.Number(e.timeStamp) }),
		flag("returnValue", func(e *event) bool { return !e.prevented }),
		flag("bubbles", func(e *event) bool { return e.bubbles }),
		flag("composed", func(e *event) bool { return e.composed }),
		define.Getter(&eventClass, "eventPhase", func(e *event) jsrt.Value {
			return e.whileDispatching(jsrt.Int(phaseAtTarget), jsrt.Int(0))
		}),
		cancelBubble,
		flag("isTrusted", func(e *event) bool { return e.trusted }),
	})
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		action("stopImmediatePropagation", func(e *event) { e.stopped, e.silenced = true, true }),
		action("preventDefault", func(e *event) { e.prevented = e.prevented || e.cancelable && !e.passive }),
		action("stopPropagation", func(e *event) { e.stopped = true }),
		define.Method(&eventClass, "composedPath", 0, func(e *event, r *jsrt.Realm, _ define.Args) jsrt.Value {
			return e.whileDispatching(r.ArrayLiteral(e.target), r.ArrayLiteral())
		}),
	})
	for phase, name := range []string{"NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE"} {
		class.Define(r, jsrt.NewKey(name), jsrt.Int(phase), jsrt.Enumerable)
	}
	ShowAs(r, prototype, "type", "defaultPrevented", "cancelable", "timeStamp")
	c.event = prototype

	_, custom := c.define(r, "CustomEvent", 1, constructCustomEvent, prototype)
	r.DefineAccessors(custom, members, []jsrt.Accessor{define.Getter(&eventClass, "detail", func(e *event) jsrt.Value { return e.detail })})
}

func (e *event) whileDispatching(during, otherwise jsrt.Value) jsrt.Value {
	if e.dispatching {
		return during
	}
	return otherwise
}

func newEvent(r *jsrt.Realm, prototype *jsrt.Object, kind string) *event {
	e := eventClass.New(r, prototype)
	e.kind, e.target, e.detail, e.timeStamp = kind, jsrt.Null, jsrt.Null, node.Of(r).Elapsed()
	return e
}

func constructEvent(fn *jsrt.Function, argc int, newTarget, kind, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Require(r, argc, "type")
	if !options.IsNullish() && !options.IsObject() {
		errs.Object(r, "options", options)
	}
	e := newEvent(r, r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype), r.ToString(kind).WTF8())
	e.bubbles = define.Option(r, options, "bubbles").Truthy()
	e.cancelable = define.Option(r, options, "cancelable").Truthy()
	e.composed = define.Option(r, options, "composed").Truthy()
	return e.Value()
}

func constructCustomEvent(fn *jsrt.Function, argc int, newTarget, kind, options, c jsrt.Value) jsrt.Value {
	e := eventClass.Of(constructEvent(fn, argc, newTarget, kind, options, c))
	if detail := define.Option(fn.Realm(), options, "detail"); !detail.IsUndefined() {
		e.detail = detail
	}
	return e.Value()
}
