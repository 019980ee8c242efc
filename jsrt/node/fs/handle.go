package fs

import (
	"slices"
	"sync"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A handle is a FileHandle.
type handle struct {
	jsrt.Object
	fd      int            // -1 once it is closed
	running sync.WaitGroup // the jobs that closing waits for
}

var handleClass = jsrt.Class[handle]{ClassInfo: jsrt.ClassInfo{Name: "FileHandle"}}

func (s *state) newHandle(fd int) jsrt.Value {
	h := handleClass.New(s.env.Realm, s.handlePrototype())
	h.fd = fd
	return h.Value()
}

func (s *state) handlePrototype() *jsrt.Object {
	if s.handles != nil {
		return s.handles
	}
	r := s.env.Realm
	_, s.handles = define.Class(r, "FileHandle", 1, nil, illegalConstructor, nil)
	r.DefineAccessors(s.handles, jsrt.Configurable, []jsrt.Accessor{{Name: "fd", Get: handleDescriptor}})
	var methods []jsrt.Method
	for i := range s.operations {
		if op := &s.operations[i]; op.onHandle != "" {
			methods = append(methods, jsrt.Method{Name: op.onHandle, Code: s.handleMethod(op)})
		}
	}
	defineHandleStreams(r, s.handles)
	absent.Methods(r, s.handles, "FileHandle", "readableWebStream", "readv")
	r.DefineMethods(s.handles, jsrt.NonEnumerable, methods)
	s.handles.Define(r, jsrt.SymbolAsyncDispose.Key(), s.handles.Get(r, jsrt.NewKey("close")), jsrt.NonEnumerable)
	return s.handles
}

func illegalConstructor(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(errs.TypeError(fn.Realm(), "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor"))
}

func handleDescriptor(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(handleClass.This(fn.Realm(), this, "FileHandle.prototype.fd").fd)
}

func (s *state) handleMethod(op *operation) jsrt.Code {
	return func(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		r, k := fn.Realm(), s.newCall(withPromise, argc, a, b, c)
		h := handleClass.This(r, this, op.onHandle)
		k.args = slices.Insert(k.args, 0, this)
		switch {
		case h.fd >= 0 && op.name == "close":
			return k.perform(op)
		case h.fd >= 0:
			return k.perform(&operation{prepare: func(k *call) job { return h.track(k, op.prepare(k)) }})
		case op.name == "close":
			return control.PromiseResolve(r, jsrt.Undefined).Value()
		}
		closed := errs.Plain(r, jsrt.ErrorPrototype, "EBADF", "file closed")
		define.Value(r, closed, "syscall", jsrt.Str(op.name))
		return control.PromiseTry(r, func() jsrt.Value { panic(jsrt.Throw(closed.Value())) }).Value()
	}
}

// track has close wait for a job.
func (h *handle) track(c *call, j job) job {
	if work := j.work; !c.aborted() {
		h.running.Add(1)
		j.work = func() error {
			defer h.running.Done()
			return work()
		}
	}
	return j
}

// close returns the job that closes h. The pool has started the jobs that it waits for, since they came first.
func (h *handle) close(d *descriptor) job {
	h.fd = -1
	return job{work: func() error {
		h.running.Wait()
		return d.close()
	}}
}
