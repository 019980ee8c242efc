package events

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// An iteration is the state of events.on. At most one of its queues has anything in it.
type iteration struct {
	r        *jsrt.Realm
	emitter  jsrt.Value
	events   []jsrt.Value
	requests []*control.Promise
	failure  jsrt.Value // the hole, or an error that no request has taken yet
	stops    []func()
	// The emitter is paused when more than high events wait, until fewer than low do.
	high, low      int64
	paused, closed bool
}

// iterate is events.on.
func iterate(fn *jsrt.Function, _ int, _, emitter, name, options jsrt.Value) jsrt.Value {
	r := fn.Realm()
	limit := func(name string, fallback int64) int64 {
		if v := define.Option(r, options, name); !v.IsNullish() {
			return errs.Integer(r, "options."+name, v, 1, errs.MaxSafeInteger)
		}
		return fallback
	}
	it := &iteration{r: r, emitter: emitter, high: limit("highWaterMark", errs.MaxSafeInteger), low: limit("lowWaterMark", 1)}
	it.stops = append(it.stops, OnAbort(r, options, it.fail))
	on := func(name, listener jsrt.Value) {
		it.stops = append(it.stops, listen(r, emitter, name, listener, false))
	}
	on(name, r.NewFunction("", 0, define.Variadic(it.receive)).Value())
	if !r.ToPropertyKey(name).Equals(keyError) && !isEventTarget(r, emitter) {
		on(keyError.Value(), define.Callback(r, it.fail))
	}
	if closers := define.Option(r, options, "close"); !closers.IsNullish() {
		for _, closer := range r.ListFromArrayLike(closers) {
			on(closer, define.Callback(r, func(jsrt.Value) { it.close() }))
		}
	}
	iterator := r.NewObjectWithPrototype(r.Intrinsic(jsrt.AsyncIteratorPrototype))
	r.DefineMethods(iterator, jsrt.Plain, []jsrt.Method{
		{Name: "next", Code: define.Variadic(it.next)},
		{Name: "return", Code: define.Variadic(func(r *jsrt.Realm, _ define.Args) jsrt.Value {
			it.close()
			return control.PromiseResolve(r, r.IteratorResult(jsrt.Undefined, true)).Value()
		})},
		{Name: "throw", Length: 1, Code: define.Variadic(func(_ *jsrt.Realm, args define.Args) jsrt.Value {
			it.fail(args.At(0))
			return jsrt.Undefined
		})},
	})
	return iterator.Value()
}

func shift[T any](queue *[]T) (first T) {
	first, (*queue)[0] = (*queue)[0], first
	*queue = (*queue)[1:]
	return first
}

func (it *iteration) receive(r *jsrt.Realm, args define.Args) jsrt.Value {
	event := r.ArrayLiteral(args...)
	if len(it.requests) > 0 {
		shift(&it.requests).Resolve(r, r.IteratorResult(event, false))
	} else if it.events = append(it.events, event); !it.paused && int64(len(it.events)) > it.high {
		it.paused = true
		r.Invoke(it.emitter, jsrt.NewKey("pause"))
	}
	return jsrt.Undefined
}

func (it *iteration) next(r *jsrt.Realm, _ define.Args) jsrt.Value {
	promise := control.NewPromise(r)
	switch {
	case len(it.events) > 0:
		promise.Resolve(r, r.IteratorResult(shift(&it.events), false))
		if it.paused && int64(len(it.events)) < it.low {
			it.paused = false
			r.Invoke(it.emitter, jsrt.NewKey("resume"))
		}
	case !it.failure.IsHole():
		promise.Reject(r, it.failure)
		it.failure = jsrt.Hole
	case it.closed:
		promise.Resolve(r, r.IteratorResult(jsrt.Undefined, true))
	default:
		it.requests = append(it.requests, promise)
	}
	return promise.Value()
}

func (it *iteration) fail(reason jsrt.Value) {
	if len(it.requests) > 0 {
		shift(&it.requests).Reject(it.r, reason)
	} else {
		it.failure = reason
	}
	it.close()
}

func (it *iteration) close() {
	it.closed = true
	for len(it.stops) > 0 {
		shift(&it.stops)()
	}
	for len(it.requests) > 0 {
		shift(&it.requests).Resolve(it.r, it.r.IteratorResult(jsrt.Undefined, true))
	}
}
