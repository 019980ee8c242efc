package fs

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A dir is a Dir. It reads the whole folder when it is opened.
type dir struct {
	jsrt.Object
	path    string
	entries []jsrt.Value // those still to come
	closed  bool
}

var dirClass = jsrt.Class[dir]{ClassInfo: jsrt.ClassInfo{Name: "Dir"}}

func opendir(c *call) job {
	return c.listJob("opendir", true, func(p place, entries []jsrt.Value) jsrt.Value {
		d := dirClass.New(c.r, c.dirPrototype())
		d.path, d.entries = p.name, entries
		return d.Value()
	})
}

func (s *state) dirPrototype() *jsrt.Object {
	if r := s.env.Realm; s.dir == nil {
		_, s.dir = define.Class(r, "Dir", 3, nil, illegalConstructor, nil)
		r.DefineAccessors(s.dir, jsrt.Configurable, []jsrt.Accessor{{Name: "path", Get: dirPath}})
		r.DefineMethods(s.dir, jsrt.NonEnumerable, []jsrt.Method{
			{Name: "read", Length: 1, Code: s.later(dirRead)},
			{Name: "readSync", Code: dirRead},
			{Name: "close", Length: 1, Code: s.later(dirClose)},
			{Name: "closeSync", Code: dirClose},
			{Name: "entries", Code: dirEntries},
			{Symbol: jsrt.SymbolDispose, Code: dirDispose},
			{Symbol: jsrt.SymbolAsyncDispose, Code: s.later(dirDispose)},
			{Symbol: jsrt.SymbolAsyncIterator, Code: dirEntries},
		})
	}
	return s.dir
}

// later returns the form of a method that takes a callback, or else returns a promise.
func (s *state) later(method jsrt.Code) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, callback, _, _ jsrt.Value) jsrt.Value {
		r := fn.Realm()
		run := func() jsrt.Value { return method(fn, 0, this, jsrt.Undefined, jsrt.Undefined, jsrt.Undefined) }
		if callback.IsUndefined() {
			return control.PromiseTry(r, run).Value()
		}
		errs.Function(r, "callback", callback)
		s.env.Defer(callback, jsrt.Null, run())
		return jsrt.Undefined
	}
}

func dirOf(fn *jsrt.Function, this jsrt.Value) *dir {
	return dirClass.This(fn.Realm(), this, fn.Method().Name)
}

func unclosedDir(fn *jsrt.Function, this jsrt.Value) *dir {
	d := dirOf(fn, this)
	if d.closed {
		panic(errs.Error(fn.Realm(), "ERR_DIR_CLOSED", "Directory handle was closed"))
	}
	return d
}

func dirPath(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(dirOf(fn, this).path)
}

func dirRead(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return unclosedDir(fn, this).next()
}

func (d *dir) next() (entry jsrt.Value) {
	if len(d.entries) == 0 {
		return jsrt.Null
	}
	entry, d.entries = d.entries[0], d.entries[1:]
	return entry
}

func (d *dir) close() jsrt.Value {
	d.closed, d.entries = true, nil
	return jsrt.Undefined
}

func dirClose(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return unclosedDir(fn, this).close()
}

func dirDispose(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return dirOf(fn, this).close()
}

// dirEntries returns an async iterator that closes the Dir when it ends.
func dirEntries(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r, d := fn.Realm(), unclosedDir(fn, this)
	finish := func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
		return control.PromiseResolve(r, r.IteratorResult(d.close(), true)).Value()
	}
	next := func(fn *jsrt.Function, argc int, this, x, y, z jsrt.Value) jsrt.Value {
		if entry := d.next(); !entry.IsNull() {
			return control.PromiseResolve(r, r.IteratorResult(entry, false)).Value()
		}
		return finish(fn, argc, this, x, y, z)
	}
	iterator := r.NewObjectWithPrototype(r.Intrinsic(jsrt.AsyncIteratorPrototype))
	r.DefineMethods(iterator, jsrt.NonEnumerable, []jsrt.Method{{Name: "next", Code: next}, {Name: "return", Code: finish}})
	return iterator.Value()
}
