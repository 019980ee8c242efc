package timers

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// LoadPromises returns the exports of timers/promises.
func LoadPromises(env *node.Env) jsrt.Value {
	return define.Object(env.Realm, []jsrt.Method{
		{Name: "setTimeout", Length: 2, Code: promiseTimeout},
		{Name: "setImmediate", Length: 1, Code: promiseImmediate},
	}).Value()
}

func promiseTimeout(fn *jsrt.Function, _ int, _, delay, value, options jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return promised(r, value, options, func(t *node.Task) { node.Of(r).SetTimer(t, milliseconds(r, delay)) })
}

func promiseImmediate(fn *jsrt.Function, _ int, _, value, options, _ jsrt.Value) jsrt.Value {
	return promised(fn.Realm(), value, options, node.Of(fn.Realm()).SetImmediate)
}

func promised(r *jsrt.Realm, value, options jsrt.Value, schedule func(*node.Task)) jsrt.Value {
	promise := control.NewPromise(r)
	thrown := r.Try(func() {
		task := new(node.Task)
		stop := events.OnAbort(r, options, func(failure jsrt.Value) {
			node.Of(r).Cancel(task)
			promise.Reject(r, failure)
		})
		task.Run = func() {
			stop()
			promise.Resolve(r, value)
		}
		node.Of(r).SetReferenced(task, define.Option(r, options, "ref") != jsrt.False)
		schedule(task)
	})
	if !thrown.IsHole() {
		promise.Reject(r, thrown)
	}
	return promise.Value()
}
