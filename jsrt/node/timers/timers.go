// Package timers implements the modules timers and timers/promises.
package timers

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A timer is a Timeout or an Immediate.
type timer struct {
	jsrt.Object
	task    node.Task
	delay   int64
	id      int // zero until the program asks for it
	cleared bool
}

var (
	timeoutClass   = jsrt.Class[timer]{ClassInfo: jsrt.ClassInfo{Name: "Timeout"}}
	immediateClass = jsrt.Class[timer]{ClassInfo: jsrt.ClassInfo{Name: "Immediate"}}
)

// timers is the state of the module.
type timers struct {
	timeout, immediate *jsrt.Shape
	numbered           map[int]*timer
	lastID             int
}

func timersOf(r *jsrt.Realm) *timers { return jsrt.Local(r, newTimers) }

func newTimers(r *jsrt.Realm) *timers {
	prototype := func(name string, dispose jsrt.Code, methods []jsrt.Method) *jsrt.Object {
		refuse := func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
			panic(errs.TypeError(r, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor"))
		}
		_, o := define.Class(r, name, 0, refuse, refuse, nil)
		r.DefineMethods(o, jsrt.NonEnumerable, append(methods,
			jsrt.Method{Name: "ref", Code: ref}, jsrt.Method{Name: "unref", Code: unref}, jsrt.Method{Name: "hasRef", Code: hasRef},
			jsrt.Method{Symbol: jsrt.SymbolDispose, Code: dispose}))
		return o
	}
	return &timers{
		timeout: timeoutClass.Shape(r, prototype("Timeout", closeTimer, []jsrt.Method{
			{Name: "refresh", Code: refresh}, {Name: "close", Code: closeTimer}, {Symbol: jsrt.SymbolToPrimitive, Code: timeoutID},
		})),
		immediate: immediateClass.Shape(r, prototype("Immediate", closeTimer, nil)),
		numbered:  map[int]*timer{},
	}
}

// Load returns the exports of timers.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "setTimeout", Length: 2, Code: setTimeout},
		{Name: "clearTimeout", Length: 1, Code: clearTimeout},
		{Name: "setImmediate", Length: 1, Code: setImmediate},
		{Name: "clearImmediate", Length: 1, Code: clearImmediate},
		{Name: "setInterval", Length: 2, Code: setInterval},
		{Name: "clearInterval", Length: 1, Code: clearTimeout},
	})
	promisified := r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom")).Key()
	for _, name := range [...]string{"setTimeout", "setImmediate"} {
		exports.Get(r, jsrt.NewKey(name)).AsObject().DefineLazy(r, promisified, jsrt.Enumerable, func(r *jsrt.Realm) jsrt.Value {
			return r.GetV(env.Builtin("timers/promises"), jsrt.NewKey(name))
		})
	}
	return exports.Value()
}

// milliseconds converts a delay. One that is out of range is 1.
func milliseconds(r *jsrt.Realm, delay jsrt.Value) int64 {
	if delay.IsUndefined() {
		return 1
	}
	ms := r.ToNumber(delay)
	if ms > math.MaxInt32 {
		node.Of(r).Warn("TimeoutOverflowWarning",
			jsrt.Describe(jsrt.Number(ms))+" does not fit into a 32-bit signed integer.\nTimeout duration was set to 1.")
	}
	if ms >= 1 && ms <= math.MaxInt32 {
		return int64(ms)
	}
	return 1
}

func newTimeout(r *jsrt.Realm, callback, delay jsrt.Value, args []jsrt.Value, repeats bool) jsrt.Value {
	errs.Function(r, "callback", callback)
	env, state := node.Of(r), timersOf(r)
	t := timeoutClass.Allocate(state.timeout)
	t.delay = milliseconds(r, delay)
	t.task.Run = func() {
		if repeats {
			env.SetTimer(&t.task, t.delay)
		} else {
			delete(state.numbered, t.id)
		}
		r.Call(callback, t.Value(), args...)
	}
	env.SetTimer(&t.task, t.delay)
	return t.Value()
}

func setTimeout(fn *jsrt.Function, argc int, _, callback, delay, c jsrt.Value) jsrt.Value {
	return newTimeout(fn.Realm(), callback, delay, define.Rest(fn.Realm(), 2, argc, callback, delay, c), false)
}

func setInterval(fn *jsrt.Function, argc int, _, callback, delay, c jsrt.Value) jsrt.Value {
	return newTimeout(fn.Realm(), callback, delay, define.Rest(fn.Realm(), 2, argc, callback, delay, c), true)
}

func setImmediate(fn *jsrt.Function, argc int, _, callback, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := define.Rest(r, 1, argc, callback, b, c)
	errs.Function(r, "callback", callback)
	t := immediateClass.Allocate(timersOf(r).immediate)
	t.task.Run = func() { r.Call(callback, t.Value(), args...) }
	node.Of(r).SetImmediate(&t.task)
	return t.Value()
}

func (t *timer) clear(r *jsrt.Realm) {
	if t != nil {
		t.cleared = true
		node.Of(r).Cancel(&t.task)
		delete(timersOf(r).numbered, t.id)
	}
}

func clearTimeout(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if v.IsNumber() || v.IsString() {
		timersOf(r).numbered[int(r.ToInt32(v))].clear(r)
	}
	timeoutClass.Of(v).clear(r)
	return jsrt.Undefined
}

func clearImmediate(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	immediateClass.Of(v).clear(fn.Realm())
	return jsrt.Undefined
}

func thisTimer(fn *jsrt.Function, this jsrt.Value) *timer {
	if t := immediateClass.Of(this); t != nil {
		return t
	}
	return timeoutClass.This(fn.Realm(), this, "Timeout.prototype."+fn.Method().Name)
}

func ref(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	node.Of(fn.Realm()).SetReferenced(&thisTimer(fn, this).task, true)
	return this
}

func unref(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	node.Of(fn.Realm()).SetReferenced(&thisTimer(fn, this).task, false)
	return this
}

func hasRef(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	t := thisTimer(fn, this)
	return jsrt.Bool(t.task.Referenced() && (t.task.Scheduled() || immediateClass.Of(this) == nil))
}

func refresh(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if t := timeoutClass.This(fn.Realm(), this, "Timeout.prototype.refresh"); !t.cleared {
		node.Of(fn.Realm()).SetTimer(&t.task, t.delay)
	}
	return this
}

func closeTimer(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	thisTimer(fn, this).clear(fn.Realm())
	return this
}

func timeoutID(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	t, state := thisTimer(fn, this), timersOf(fn.Realm())
	if t.id == 0 {
		state.lastID++
		t.id = state.lastID
	}
	if t.task.Scheduled() {
		state.numbered[t.id] = t
	}
	return jsrt.Int(t.id)
}
