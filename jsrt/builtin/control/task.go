package control

import "github.com/jsc-go/jsc/jsrt"

// A task is a call of a built-in async function, written as steps that each say what follows their await.
type task struct {
	reaction
	realm            *jsrt.Realm
	promise          *Promise
	onValue, onError func(jsrt.Value)
}

func newTask(r *jsrt.Realm) *task {
	t := &task{realm: r, promise: NewPromise(r)}
	t.handler = t
	return t
}

// do runs a step. An exception rejects the task's promise.
func (t *task) do(step func()) {
	if thrown := t.realm.Try(step); !thrown.IsHole() {
		t.promise.Reject(t.realm, thrown)
	}
}

// wait ends a step by awaiting v. If onError is nil, an error rejects the task's promise.
func (t *task) wait(v jsrt.Value, onValue, onError func(jsrt.Value)) {
	t.onValue, t.onError = onValue, onError
	if thrown := t.await(t.realm, v); !thrown.IsHole() {
		t.settled(t.realm, Rejected, thrown)
	}
}

func (t *task) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if step := choose(state, t.onValue, t.onError); step != nil {
		t.do(func() { step(v) })
	} else {
		t.promise.Reject(r, v)
	}
}
