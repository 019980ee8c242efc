package control

import "github.com/jsc-go/jsc/jsrt"

// A disposal is a run of DisposeResources that may await.
type disposal struct {
	promise                Promise
	reaction               reaction
	resources              *jsrt.Resources
	thrown                 jsrt.Value
	needsAwait, hasAwaited bool
	// inline marks the disposal of a scope. The specification resumes the scope in the job of the last await, so
	// the scope's own await of the promise must take no further job.
	inline bool
}

func newDisposal(r *jsrt.Realm, resources, thrown jsrt.Value) *disposal {
	d := &disposal{resources: resources.AsResources(), thrown: thrown}
	d.promise.init(r)
	d.reaction.handler = d
	return d
}

// DisposeAsync is jsrt.Library.DisposeAsync.
func DisposeAsync(r *jsrt.Realm, resources, thrown jsrt.Value) jsrt.Value {
	d := newDisposal(r, resources, thrown)
	d.inline = true
	if d.advance(r) {
		return d.promise.Value()
	}
	if !d.thrown.IsHole() {
		panic(jsrt.Throw(d.thrown))
	}
	return jsrt.Hole
}

// advance disposes of resources until it awaits, and reports whether it did.
func (d *disposal) advance(r *jsrt.Realm) bool {
	for {
		resource, more := d.resources.Pop()
		switch {
		case d.needsAwait && !d.hasAwaited && !resource.Async:
			if more {
				d.resources.Push(resource)
			}
			d.needsAwait = false
			d.reaction.await(r, jsrt.Undefined)
			return true
		case !more:
			return false
		case resource.Method.IsUndefined():
			d.needsAwait = true
		case d.dispose(r, resource):
			return true
		}
	}
}

// dispose disposes of one resource, and reports whether it awaits the result.
func (d *disposal) dispose(r *jsrt.Realm, resource jsrt.Resource) bool {
	var result, thrown jsrt.Value
	if resource.Fallback {
		result = PromiseTry(r, func() jsrt.Value {
			r.Call0(resource.Method, resource.Value)
			return jsrt.Undefined
		}).Value()
	} else {
		thrown = r.Try(func() { result = r.Call0(resource.Method, resource.Value) })
	}
	if thrown.IsHole() && resource.Async {
		d.hasAwaited = true
		thrown = d.reaction.await(r, result)
	}
	d.thrown = r.Suppress(thrown, d.thrown)
	return thrown.IsHole() && resource.Async
}

func (d *disposal) settled(r *jsrt.Realm, state PromiseState, v jsrt.Value) {
	if state == Rejected {
		d.thrown = r.Suppress(v, d.thrown)
	}
	if d.advance(r) {
		return
	}
	if state, v = Fulfilled, d.thrown.OrUndefined(); !d.thrown.IsHole() {
		state = Rejected
	}
	if scope := d.promise.reactions; d.inline && scope != nil {
		scope.state, scope.result = state, v
		scope.Run(r)
	} else {
		d.promise.settle(r, state, v)
	}
}
