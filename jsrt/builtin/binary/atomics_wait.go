package binary

import (
	"container/list"
	"math"
	"time"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// forever is the timeout of a wait that has none.
const forever = time.Duration(math.MaxInt64)

func requireWaitable(r *jsrt.Realm, v jsrt.Value) *jsrt.TypedArray {
	if v.Kind() != jsrt.KindInt32Array && v.Kind() != jsrt.KindBigInt64Array {
		panic(r.TypeError("%s is not an int32 or BigInt64 typed array.", describeArray(v)))
	}
	return v.AsTypedArray()
}

// beginWait is the start of DoWait. It reports whether the cell has the expected value.
func beginWait(fn *jsrt.Function, argc int, v, index, expectation jsrt.Value) (c cell, timeout time.Duration, equal bool) {
	r := fn.Realm()
	limit := r.Argument(argc, 3)
	if !requireWaitable(r, v).Buffer.Shared {
		panic(r.TypeError("%s is not a shared typed array.", describeArray(v)))
	}
	c = locate(fn, v.AsTypedArray(), index)
	expected := c.bits(expectation)
	timeout = forever
	if nanoseconds := r.ToNumber(limit) * float64(time.Millisecond); nanoseconds < float64(forever) {
		timeout = time.Duration(math.Ceil(max(nanoseconds, 0)))
	}
	return c, timeout, c.bits(c.load()) == expected
}

// atomicsWait can only time out, since no other agent can notify this one.
func atomicsWait(fn *jsrt.Function, argc int, _, t, index, expected jsrt.Value) jsrt.Value {
	_, timeout, equal := beginWait(fn, argc, t, index, expected)
	if !equal {
		return jsrt.Str("not-equal")
	}
	time.Sleep(timeout)
	return jsrt.Str("timed-out")
}

var keyAsync = jsrt.StaticKey("async")

func atomicsWaitAsync(fn *jsrt.Function, argc int, _, t, index, expected jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var outcome jsrt.Value
	switch c, timeout, equal := beginWait(fn, argc, t, index, expected); {
	case !equal:
		outcome = jsrt.Str("not-equal")
	case timeout == 0:
		outcome = jsrt.Str("timed-out")
	default:
		outcome = c.addWaiter(timeout).Value()
	}
	return r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keyAsync, jsrt.KeyValue).NewWith(jsrt.Bool(outcome.IsObject()), outcome).Value()
}

// A waiter is a pending call of waitAsync.
type waiter struct {
	promise *control.Promise // nil once it is woken
	timer   *time.Timer
	queue   *list.List
	place   *list.Element
}

// waiterLists holds the queues of a buffer by their byte offset, in its hidden state.
type waiterLists struct{ queues map[int]*list.List }

var waitersName = jsrt.StaticPrivateSymbol("waiters")

func (c cell) offset() int { return c.array.Offset + c.index*c.array.Kind().ElementSize() }

func (c cell) waiterLists() *waiterLists {
	return (*waiterLists)(c.array.Buffer.Hidden(waitersName).Pointer())
}

func (c cell) addWaiter(timeout time.Duration) *control.Promise {
	r, lists := c.fn.Realm(), c.waiterLists()
	if lists == nil {
		lists = &waiterLists{map[int]*list.List{}}
		c.array.Buffer.SetHidden(r, waitersName, jsrt.Opaque(unsafe.Pointer(lists)))
	}
	if lists.queues[c.offset()] == nil {
		lists.queues[c.offset()] = list.New()
	}
	w := &waiter{promise: control.NewPromise(r), queue: lists.queues[c.offset()]}
	w.place = w.queue.PushBack(w)
	if timeout != forever {
		inbox := r.Inbox()
		w.timer = time.AfterFunc(timeout, func() { inbox.Post(w) })
	}
	return w.promise
}

// Run is the job for a timeout.
func (w *waiter) Run(r *jsrt.Realm) { w.wake(r, "timed-out") }

func (w *waiter) wake(r *jsrt.Realm, outcome string) {
	if w.promise == nil {
		return
	}
	if w.timer != nil {
		w.timer.Stop()
	}
	w.queue.Remove(w.place)
	w.promise.Resolve(r, jsrt.Str(outcome))
	w.promise = nil
}

func atomicsNotify(fn *jsrt.Function, _ int, _, t, index, count jsrt.Value) jsrt.Value {
	r := fn.Realm()
	c, limit, woken := locate(fn, requireWaitable(r, t), index), math.MaxInt32, 0
	if !count.IsUndefined() {
		limit = r.ToClampedInt(count, 0, limit)
	}
	if lists := c.waiterLists(); lists != nil {
		for queue := lists.queues[c.offset()]; queue != nil && queue.Len() > 0 && woken < limit; woken++ {
			queue.Front().Value.(*waiter).wake(r, "ok")
		}
	}
	return jsrt.Int(woken)
}
