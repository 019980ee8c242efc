package fs

import (
	"errors"
	"sync"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// A form is the way in which a function delivers its outcome.
type form uint8

const (
	synchronous form = iota
	withCallback
	withPromise
)

// A call is one call of an operation.
type call struct {
	*state
	r      *jsrt.Realm
	form   form
	args   []jsrt.Value // without the callback
	buffer [4]jsrt.Value
	signal *jsrt.Object // an AbortSignal, or nil
}

// A job is what remains of a call once its arguments are checked.
type job struct {
	// work may block, and may run on another goroutine, so it must not touch JavaScript values.
	work func() error
	// result makes the value of a job that succeeded. It is nil if there is none.
	result func() jsrt.Value
	// A job that moves bytes also gives back its buffer: to a callback as a third argument, and to a promise
	// in an object, where the result and the buffer have these names.
	buffer jsrt.Value
	names  [2]string
}

func (s *state) newCall(f form, argc int, a, b, c jsrt.Value) *call {
	k := &call{state: s, r: s.env.Realm, form: f}
	k.args = k.r.Arguments(k.buffer[:0], argc, a, b, c)
	return k
}

func (c *call) arg(i int) jsrt.Value {
	if i < len(c.args) {
		return c.args[i]
	}
	return jsrt.Undefined
}

func (c *call) perform(op *operation) jsrt.Value {
	switch c.form {
	case withCallback:
		c.performWithCallback(op)
		return jsrt.Undefined
	case withPromise:
		return c.performWithPromise(op)
	}
	j := op.prepare(c)
	return c.outcome(j, j.work()).OrUndefined()
}

func (c *call) performWithCallback(op *operation) {
	r, callback := c.r, jsrt.Undefined
	for i := len(c.args) - 1; i > 0 && callback.IsUndefined(); i-- {
		callback, c.args = c.args[i], c.args[:i]
	}
	if op.name != "close" || !callback.IsUndefined() {
		errs.Function(r, "cb", callback)
	}
	j := op.prepare(c)
	c.start(j, func(v, thrown jsrt.Value) {
		switch {
		case callback.IsUndefined() && !thrown.IsHole():
			panic(jsrt.Throw(thrown))
		case callback.IsUndefined():
		case !thrown.IsHole():
			r.Call1(callback, jsrt.Undefined, thrown)
		case op.name == "exists":
			r.Call1(callback, jsrt.Undefined, v)
		case v.IsHole():
			r.Call1(callback, jsrt.Undefined, jsrt.Null)
		case j.buffer.IsHole():
			r.Call2(callback, jsrt.Undefined, jsrt.Null, v)
		default:
			r.Call3(callback, jsrt.Undefined, jsrt.Null, v, j.buffer)
		}
	})
}

func (c *call) performWithPromise(op *operation) jsrt.Value {
	r, p := c.r, control.NewPromise(c.r)
	var j job
	if thrown := r.Try(func() { j = op.prepare(c) }); !thrown.IsHole() {
		p.Reject(r, thrown)
		return p.Value()
	}
	c.start(j, func(v, thrown jsrt.Value) {
		switch {
		case !thrown.IsHole():
			p.Reject(r, thrown)
		case j.buffer.IsHole():
			p.Resolve(r, v.OrUndefined())
		default:
			moved := r.NewObjectWithPrototype(nil)
			define.Value(r, moved, j.names[0], v)
			define.Value(r, moved, j.names[1], j.buffer)
			p.Resolve(r, moved.Value())
		}
	})
	return p.Value()
}

// start runs a job on another goroutine, and then has the loop call done with its value or with what it threw.
func (c *call) start(j job, done func(v, thrown jsrt.Value)) {
	e, aborted := c.env, c.aborted()
	e.Ref()
	var err error
	finish := e.Bind(func() {
		e.Unref()
		var v jsrt.Value
		thrown := c.r.Try(func() { v = c.outcome(j, err) })
		done(v, thrown)
	})
	c.pool.submit(func() {
		if !aborted {
			err = j.work()
		}
		e.Post(finish)
	})
}

func (c *call) aborted() bool {
	return c.signal != nil && define.Option(c.r, c.signal.Value(), "aborted").Truthy()
}

// outcome returns the value of a job that has run, which may be the hole, or throws its error.
func (c *call) outcome(j job, err error) jsrt.Value {
	r := c.r
	if c.aborted() {
		panic(jsrt.Throw(events.AbortError(r, c.signal.Value())))
	}
	if f, ok := errors.AsType[*failure](err); ok {
		panic(jsrt.Throw(f.value(r)))
	}
	if j.result == nil {
		return jsrt.Hole
	}
	return j.result()
}

// A failure is the error of a job's work, and the only kind that it returns.
type failure struct {
	err     error
	syscall string
	paths   []string
	// code and message are set for an error of Node's own, which has the errno of err.
	code, message string
}

// failed describes the error of a system call. It returns nil for nil.
func failed(err error, syscall string, paths ...string) error {
	if err == nil {
		return nil
	}
	return &failure{err: err, syscall: syscall, paths: paths}
}

func (f *failure) Error() string { return f.syscall + ": " + f.err.Error() }

func (f *failure) Unwrap() error { return f.err }

func (f *failure) value(r *jsrt.Realm) jsrt.Value {
	if f.code == "" {
		return errs.System(r, f.err, f.syscall, f.paths...).Value()
	}
	o := errs.New(r, jsrt.ErrorPrototype, f.code, f.message)
	define.Value(r, o, "errno", jsrt.Int(int(errs.ErrnoOf(f.err).Number)))
	define.Value(r, o, "syscall", jsrt.Str(f.syscall))
	define.Value(r, o, "path", jsrt.Str(f.paths[0]))
	return o.Value()
}

// poolSize is that of libuv's thread pool.
const poolSize = 4

// A pool starts jobs in order, a few at a time: each one that blocks takes a thread, and perhaps a descriptor.
type pool struct {
	mu      sync.Mutex
	queue   []func()
	workers int
}

func (p *pool) submit(work func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queue = append(p.queue, work)
	if p.workers < poolSize {
		p.workers++
		go func() {
			for work := p.take(); work != nil; work = p.take() {
				work()
			}
		}()
	}
}

// take returns the next job, or retires the worker.
func (p *pool) take() (work func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		p.workers--
		return nil
	}
	work, p.queue[0] = p.queue[0], nil
	p.queue = p.queue[1:]
	return work
}
