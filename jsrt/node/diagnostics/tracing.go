package diagnostics

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// The stages of a traced call.
const (
	start = iota
	end
	asyncStart
	asyncEnd
	failed
)

var stageNames = [...]string{start: "start", end: "end", asyncStart: "asyncStart", asyncEnd: "asyncEnd", failed: "error"}

// A tracing is a TracingChannel.
type tracing struct {
	jsrt.Object
	stages [len(stageNames)]*channel
}

var tracingClass = jsrt.Class[tracing]{ClassInfo: jsrt.ClassInfo{Name: "TracingChannel"}}

func newTracingPrototype(r *jsrt.Realm) *jsrt.Object {
	_, prototype := define.Modern(r, "TracingChannel", 1, tracingChannel, nil)
	r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{
		define.Method(&tracingClass, "subscribe", 1, func(t *tracing, r *jsrt.Realm, args define.Args) jsrt.Value {
			t.eachHandler(r, args.At(0), (*channel).subscribe)
			return jsrt.Undefined
		}),
		define.Method(&tracingClass, "unsubscribe", 1, func(t *tracing, r *jsrt.Realm, args define.Args) jsrt.Value {
			return jsrt.Bool(t.eachHandler(r, args.At(0), (*channel).unsubscribe))
		}),
		define.Method(&tracingClass, "traceSync", 1, (*tracing).traceSync),
		define.Method(&tracingClass, "tracePromise", 1, (*tracing).tracePromise),
		define.Method(&tracingClass, "traceCallback", 1, (*tracing).traceCallback),
	})
	r.DefineAccessors(prototype, jsrt.Configurable, []jsrt.Accessor{
		define.Getter(&tracingClass, "hasSubscribers", func(t *tracing) jsrt.Value { return jsrt.Bool(t.active()) }),
	})
	return prototype
}

func tracingChannel(fn *jsrt.Function, _ int, _, given, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	t := tracingClass.New(r, registryOf(r).tracingPrototype)
	for i, name := range stageNames {
		if given.IsString() {
			t.stages[i] = named(r, jsrt.Str("tracing:"+given.AsString().WTF8()+":"+name))
		} else if t.stages[i] = channelClass.Of(define.Option(r, given, name)); t.stages[i] == nil {
			panic(errs.InvalidArgType(r, "nameOrChannels."+name, "an instance of Channel", define.Option(r, given, name)))
		}
		t.Define(r, jsrt.NewKey(name), t.stages[i].Value(), 0)
	}
	return t.Value()
}

func (t *tracing) active() bool { return slices.ContainsFunc(t.stages[:], (*channel).active) }

func (t *tracing) eachHandler(r *jsrt.Realm, handlers jsrt.Value, apply func(*channel, *jsrt.Realm, define.Args) jsrt.Value) (all bool) {
	all = true
	for i, name := range stageNames {
		if handler := define.Option(r, handlers, name); handler.Truthy() && apply(t.stages[i], r, define.Args{handler}) == jsrt.False {
			all = false
		}
	}
	return all
}

// A trace is one traced call, whose context is the message of every stage.
type trace struct {
	*tracing
	r       *jsrt.Realm
	context jsrt.Value
}

func (t *tracing) begin(r *jsrt.Realm, context jsrt.Value) trace {
	if context.IsUndefined() {
		context = r.EmptyObject()
	}
	return trace{t, r, context}
}

func (t trace) announce(stages ...int) {
	for _, stage := range stages {
		t.stages[stage].publish(t.r, t.context)
	}
}

func (t trace) succeed(result jsrt.Value) jsrt.Value {
	t.r.SetV(t.context, jsrt.NewKey("result"), result, true)
	return result
}

func (t trace) fail(reason jsrt.Value) {
	t.r.SetV(t.context, jsrt.NewKey("error"), reason, true)
	t.announce(failed)
}

// between runs body between two stages.
func (t trace) between(first, last int, body func() jsrt.Value) jsrt.Value {
	return t.stages[first].runStores(t.r, t.context, func() (result jsrt.Value) {
		thrown := t.r.Try(func() { result = body() })
		if !thrown.IsHole() && first == start {
			t.fail(thrown)
		}
		if t.announce(last); !thrown.IsHole() {
			panic(jsrt.Throw(thrown))
		}
		return result
	})
}

func (t *tracing) traceSync(r *jsrt.Realm, args define.Args) jsrt.Value {
	if !t.active() {
		return r.Call(args.At(0), args.At(2), args.From(3)...)
	}
	call := t.begin(r, args.At(1))
	return call.between(start, end, func() jsrt.Value { return call.succeed(r.Call(args.At(0), args.At(2), args.From(3)...)) })
}

func (t *tracing) tracePromise(r *jsrt.Realm, args define.Args) jsrt.Value {
	if !t.active() {
		return r.Call(args.At(0), args.At(2), args.From(3)...)
	}
	call := t.begin(r, args.At(1))
	return call.between(start, end, func() jsrt.Value {
		return control.PromiseResolve(r, r.Call(args.At(0), args.At(2), args.From(3)...)).Chain(r, func(result jsrt.Value) jsrt.Value {
			call.succeed(result)
			call.announce(asyncStart, asyncEnd)
			return result
		}, func(reason jsrt.Value) jsrt.Value {
			call.fail(reason)
			call.announce(asyncStart, asyncEnd)
			panic(jsrt.Throw(reason))
		}).Value()
	})
}

func (t *tracing) traceCallback(r *jsrt.Realm, args define.Args) jsrt.Value {
	passed, position := args.From(4), -1
	if !t.active() {
		return r.Call(args.At(0), args.At(3), passed...)
	}
	if !args.At(1).IsUndefined() {
		position = int(r.ToInt32(args[1]))
	}
	if position < 0 {
		position += len(passed)
	}
	if position < 0 {
		position = len(passed)
	}
	callback, call := errs.Function(r, "callback", passed.At(position)), t.begin(r, args.At(2))
	passed[position] = r.NewFunction("wrappedCallback", 2, func(_ *jsrt.Function, argc int, this, reason, result, c jsrt.Value) jsrt.Value {
		results := define.Rest(r, 0, argc, reason, result, c)
		if reason.Truthy() {
			call.fail(reason)
		} else {
			call.succeed(result)
		}
		return call.between(asyncStart, asyncEnd, func() jsrt.Value { return r.Call(callback, this, results...) })
	}).Value()
	return call.between(start, end, func() jsrt.Value { return r.Call(args.At(0), args.At(3), passed...) })
}
