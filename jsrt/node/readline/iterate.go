package readline

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

// maxQueuedLines is how far the input may run ahead of a loop before it is paused.
const maxQueuedLines = 1024

var symbolIterator = jsrt.StaticPrivateSymbol("lines")

// lines is the async iterator of an Interface.
type lines struct {
	rl           *reader
	queue        []jsrt.Value
	waiting      []*control.Promise
	err          jsrt.Value
	cleanup      dynamic.Cleanup
	paused, done bool
}

func iterate(rl *reader, _, _, _ jsrt.Value) jsrt.Value {
	r := rl.self.Realm
	if existing := rl.Hidden(symbolIterator); !existing.IsHole() {
		return existing
	}
	it := &lines{rl: rl, err: jsrt.Undefined}
	it.cleanup.Add(rl.self.On("line", it.add), rl.self.On("error", it.stop), rl.self.On("close", it.stop))
	iterator := dynamic.Of(r, r.NewObjectWithPrototype(r.Intrinsic(jsrt.AsyncIteratorPrototype)).Value())
	iterator.Method("next", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		promise := control.NewPromise(r)
		if !it.serve(promise) {
			it.waiting = append(it.waiting, promise)
		}
		return promise.Value()
	})
	iterator.Method("return", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
		it.stop(jsrt.Undefined)
		return control.PromiseResolve(r, r.IteratorResult(jsrt.Undefined, true)).Value()
	})
	rl.SetHidden(r, symbolIterator, iterator.Value)
	return iterator.Value
}

func (it *lines) add(line jsrt.Value) {
	if it.queue = append(it.queue, line); len(it.queue) > maxQueuedLines && !it.paused {
		it.paused = true
		it.rl.self.Call("pause")
	}
	it.wake()
}

func (it *lines) stop(err jsrt.Value) {
	it.cleanup.Run()
	it.done, it.err = true, err
	it.wake()
}

func (it *lines) wake() {
	for len(it.waiting) > 0 && it.serve(it.waiting[0]) {
		it.waiting = it.waiting[1:]
	}
}

// serve settles a promise, if it can yet.
func (it *lines) serve(promise *control.Promise) bool {
	switch r := it.rl.self.Realm; {
	case len(it.queue) > 0:
		promise.Resolve(r, r.IteratorResult(it.queue[0], false))
		if it.queue = it.queue[1:]; len(it.queue) == 0 && it.paused && !it.rl.closed {
			it.paused = false
			it.rl.self.Call("resume")
		}
	case it.err.Truthy():
		promise.Reject(r, it.err)
		it.err = jsrt.Undefined
	case it.done:
		promise.Resolve(r, r.IteratorResult(jsrt.Undefined, true))
	default:
		return false
	}
	return true
}
