package control

import (
	"cmp"

	"github.com/jsc-go/jsc/jsrt"
)

var asyncIteratorMethods = []jsrt.Method{
	{Symbol: jsrt.SymbolAsyncIterator, Code: jsrt.ReturnThis},
	{Symbol: jsrt.SymbolAsyncDispose, Code: asyncIteratorDispose},
}

func asyncIteratorDispose(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	t := newTask(r)
	finish := func(jsrt.Value) { t.promise.Resolve(r, jsrt.Undefined) }
	t.do(func() {
		if method := r.GetMethod(this, jsrt.KeyReturn); method.IsUndefined() {
			finish(method)
		} else {
			t.wait(r.Call0(method, this), finish, nil)
		}
	})
	return t.promise.Value()
}

// GetAsyncIterator is GetIterator of the async kind.
func GetAsyncIterator(r *jsrt.Realm, iterable jsrt.Value) (iterator, next jsrt.Value) {
	method, isAsync := asyncIterationMethod(r, iterable)
	if method.IsUndefined() {
		panic(r.TypeError("%s is not async iterable", cmp.Or(r.Subject(), jsrt.Describe(iterable))))
	}
	return openAsync(r, iterable, method, isAsync)
}

// asyncIterationMethod returns the Symbol.asyncIterator method of v, or else its Symbol.iterator method, or undefined.
func asyncIterationMethod(r *jsrt.Realm, v jsrt.Value) (method jsrt.Value, isAsync bool) {
	if method = r.GetMethod(v, jsrt.SymbolAsyncIterator.Key()); !method.IsUndefined() {
		return method, true
	}
	return r.GetMethod(v, jsrt.SymbolIterator.Key()), false
}

func openAsync(r *jsrt.Realm, iterable, method jsrt.Value, isAsync bool) (iterator, next jsrt.Value) {
	if isAsync {
		if iterator = r.Call0(method, iterable); !iterator.IsObject() {
			panic(r.TypeError("Result of the Symbol.asyncIterator method is not an object"))
		}
	} else {
		wrapper := asyncFromSyncClass.New(r, r.Intrinsic(jsrt.AsyncFromSyncIteratorPrototype))
		wrapper.source = r.GetIteratorFromMethod(iterable, method)
		iterator = wrapper.Value()
	}
	return iterator, iterator.AsObject().Get(r, jsrt.KeyNext)
}

// asyncFromSyncClass is the class of Async-from-Sync Iterator objects (27.1.6), which no program can reach.
var asyncFromSyncClass = jsrt.Class[wrappedIterator]{ClassInfo: jsrt.ClassInfo{Name: "Async-from-Sync Iterator"}}

var asyncFromSyncMethods = []jsrt.Method{
	{Name: "next", Length: 1, Code: asyncFromSyncNext},
	{Name: "return", Length: 1, Code: asyncFromSyncReturn},
	{Name: "throw", Length: 1, Code: asyncFromSyncThrow},
}

func asyncFromSyncNext(fn *jsrt.Function, argc int, this, v, _, _ jsrt.Value) jsrt.Value {
	return startSyncStep(fn.Realm(), this, argc, completion{v, jsrt.ResumeNext})
}

func asyncFromSyncReturn(fn *jsrt.Function, argc int, this, v, _, _ jsrt.Value) jsrt.Value {
	return startSyncStep(fn.Realm(), this, argc, completion{v, jsrt.ResumeReturn})
}

func asyncFromSyncThrow(fn *jsrt.Function, argc int, this, v, _, _ jsrt.Value) jsrt.Value {
	return startSyncStep(fn.Realm(), this, argc, completion{v, jsrt.ResumeThrow})
}

// A syncStep is one call of a method of an Async-from-Sync Iterator.
type syncStep struct {
	promise  Promise
	reaction reaction
	unclosed *jsrt.Iterator // to close if the value is a rejection
	done     bool
}

func startSyncStep(r *jsrt.Realm, this jsrt.Value, argc int, c completion) jsrt.Value {
	s := new(syncStep)
	s.promise.init(r)
	s.reaction.handler = s
	if thrown := r.Try(func() { s.start(r, asyncFromSyncClass.Of(this).source, argc, c) }); !thrown.IsHole() {
		s.settled(r, Rejected, thrown)
	}
	return s.promise.Value()
}

func (s *syncStep) start(r *jsrt.Realm, it *jsrt.Iterator, argc int, c completion) {
	method := methodFor(r, it.Object, it.Next, c.mode)
	switch {
	case !method.IsHole():
	case c.mode == jsrt.ResumeReturn:
		s.promise.resolve(r, r.IteratorResult(c.value, true))
		return
	default:
		it.Close(r)
		panic(jsrt.Throw(noThrowMethod(r)))
	}
	var v jsrt.Value
	v, s.done = unpackResult(r, r.Call(method, it.Object, []jsrt.Value{c.value}[:min(argc, 1)]...))
	if !s.done && c.mode != jsrt.ResumeReturn {
		s.unclosed = it
	}
	if thrown := s.reaction.await(r, v); !thrown.IsHole() {
		s.settled(r, Rejected, thrown)
	}
}

func (s *syncStep) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if state == Fulfilled {
		v = r.IteratorResult(v, s.done)
	} else if s.unclosed != nil {
		r.Try(func() { s.unclosed.Close(r) })
	}
	s.promise.adopt(r, state, v)
}
