package node

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// rejections holds the promises that the program has yet to hear about.
type rejections struct {
	unhandled   queue[*control.Promise] // some may have been handled since
	handledLate queue[*control.Promise]
}

// symbolReported marks a promise whose rejection was reported as unhandled.
var symbolReported = jsrt.StaticPrivateSymbol("reported")

func (q *rejections) pending() bool { return q.unhandled.len()+q.handledLate.len() > 0 }

func (e *Env) trackRejections(r *jsrt.Realm) {
	control.SetRejectionTracker(r, func(p *control.Promise, handled bool) {
		switch q := &e.rejections; {
		case !handled:
			q.unhandled.push(p)
		case !p.Hidden(symbolReported).IsHole():
			q.handledLate.push(p)
		default:
			// An async function that catches what it awaits in a loop must not fill the queue.
			if last := len(q.unhandled.back) - 1; last >= 0 && q.unhandled.back[last] == p {
				q.unhandled.back = q.unhandled.back[:last]
			}
		}
	})
}

func (e *Env) processRejections() {
	q := &e.rejections
	for q.handledLate.len() > 0 {
		if !e.Emit("rejectionHandled", q.handledLate.pop().Value()) {
			e.Warn("PromiseRejectionHandledWarning", "Promise rejection was handled asynchronously")
		}
	}
	for n := q.unhandled.len(); n > 0 && q.unhandled.len() > 0; n-- {
		p := q.unhandled.pop()
		if p.IsHandled() {
			continue
		}
		p.SetHidden(e.Realm, symbolReported, jsrt.True)
		if !e.Emit("unhandledRejection", p.Result(), p.Value()) {
			e.uncaught(e.rejectionError(p.Result()), "unhandledRejection", nil)
		}
	}
}

func (e *Env) rejectionError(reason jsrt.Value) jsrt.Value {
	r := e.Realm
	if reason.IsObject() && reason.AsObject().HasOwnProperty(r, jsrt.KeyStack) {
		return reason
	}
	o := errs.Plain(r, jsrt.ErrorPrototype, "ERR_UNHANDLED_REJECTION", "This error originated either by throwing inside of an async "+
		"function without a catch block, or by rejecting a promise which was not handled with .catch(). "+
		`The promise rejected with the reason "`+jsrt.Describe(reason)+`".`)
	o.Define(r, jsrt.KeyName, jsrt.Str("UnhandledPromiseRejection"), jsrt.NonEnumerable)
	return o.Value()
}
