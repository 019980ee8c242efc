// Package fs is Node's fs and fs/promises modules.
//
// Each operation is written once, as a function that checks its arguments and returns a job. The synchronous, callback
// and promise forms differ only in where the job runs and how they deliver its outcome.
package fs

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

// An operation is one function in all its forms.
type operation struct {
	name    string
	length  int // of the callback form
	prepare func(*call) job
	// onHandle names the method of FileHandle, for an operation that takes a descriptor.
	onHandle string
	// noPromise marks an operation that fs/promises lacks.
	noPromise bool
}

var operations = []operation{
	{name: "appendFile", length: 4, prepare: appendFile, onHandle: "appendFile"},
	{name: "access", length: 3, prepare: access},
	{name: "chown", length: 4, prepare: chown},
	{name: "chmod", length: 3, prepare: chmod},
	{name: "close", length: 1, prepare: closeFile, onHandle: "close", noPromise: true},
	{name: "copyFile", length: 4, prepare: copyFile},
	{name: "cp", length: 4, prepare: cp},
	{name: "exists", length: 2, prepare: exists, noPromise: true},
	{name: "fchown", length: 4, prepare: fchown, onHandle: "chown", noPromise: true},
	{name: "fchmod", length: 3, prepare: fchmod, onHandle: "chmod", noPromise: true},
	{name: "fdatasync", length: 2, prepare: fsync, onHandle: "datasync", noPromise: true},
	{name: "fstat", length: 1, prepare: fstat, onHandle: "stat", noPromise: true},
	{name: "fsync", length: 2, prepare: fsync, onHandle: "sync", noPromise: true},
	{name: "ftruncate", length: 1, prepare: ftruncate, onHandle: "truncate", noPromise: true},
	{name: "futimes", length: 4, prepare: futimes, onHandle: "utimes", noPromise: true},
	{name: "lchown", length: 4, prepare: lchown},
	{name: "link", length: 3, prepare: link},
	{name: "lstat", length: 1, prepare: lstat},
	{name: "mkdir", length: 3, prepare: mkdir},
	{name: "mkdtemp", length: 3, prepare: mkdtemp},
	{name: "open", length: 4, prepare: open},
	{name: "opendir", length: 3, prepare: opendir},
	{name: "readdir", length: 3, prepare: readdir},
	{name: "read", length: 6, prepare: read, onHandle: "read", noPromise: true},
	{name: "readFile", length: 3, prepare: readFile, onHandle: "readFile"},
	{name: "readlink", length: 3, prepare: readlink},
	{name: "realpath", length: 3, prepare: realpath},
	{name: "rename", length: 3, prepare: rename},
	{name: "rm", length: 3, prepare: rm},
	{name: "rmdir", length: 3, prepare: rmdir},
	{name: "stat", length: 1, prepare: stat},
	{name: "symlink", length: 4, prepare: symlink},
	{name: "truncate", length: 3, prepare: truncate},
	{name: "unlink", length: 2, prepare: unlink},
	{name: "utimes", length: 4, prepare: utimes},
	{name: "writeFile", length: 4, prepare: writeFile, onHandle: "writeFile"},
	{name: "write", length: 6, prepare: write, onHandle: "write", noPromise: true},
	{name: "writev", length: 4, prepare: writev, onHandle: "writev", noPromise: true},
}

// state is what the module keeps for one run.
type state struct {
	files
	pool pool
	// operations is the table of that name, which the operations themselves cannot refer to.
	operations []operation
	// The classes are made at first need.
	stats, bigStats      *jsrt.Shape
	dirent, dir, handles *jsrt.Object // prototypes
}

func stateOf(e *node.Env) *state {
	return jsrt.Local(e.Realm, func(*jsrt.Realm) *state { return &state{files: files{env: e}, operations: operations} })
}

// Load returns the exports of fs.
func Load(e *node.Env) jsrt.Value {
	r, s := e.Realm, stateOf(e)
	o := r.NewObject()
	for i := range operations {
		op := &operations[i]
		define.Lazy(r, o, op.name, func(*jsrt.Realm) jsrt.Value { return s.function(op, op.name, withCallback) })
		define.Lazy(r, o, op.name+"Sync", func(*jsrt.Realm) jsrt.Value { return s.function(op, op.name+"Sync", synchronous) })
	}
	define.Lazy(r, o, "Dirent", func(r *jsrt.Realm) jsrt.Value { return s.direntPrototype().Get(r, jsrt.KeyConstructor) })
	define.Lazy(r, o, "Stats", func(r *jsrt.Realm) jsrt.Value { return s.statsShape(false).New().Get(r, jsrt.KeyConstructor) })
	define.Lazy(r, o, "Dir", func(r *jsrt.Realm) jsrt.Value { return s.dirPrototype().Get(r, jsrt.KeyConstructor) })
	defineStreams(r, o)
	define.Lazy(r, o, "promises", func(*jsrt.Realm) jsrt.Value { return e.Builtin("fs/promises") })
	return o.Value()
}

// LoadPromises returns the exports of fs/promises.
func LoadPromises(e *node.Env) jsrt.Value {
	r, s := e.Realm, stateOf(e)
	o := r.NewObject()
	for i := range operations {
		if op := &operations[i]; !op.noPromise {
			define.Lazy(r, o, op.name, func(*jsrt.Realm) jsrt.Value { return s.function(op, op.name, withPromise) })
		}
	}
	return o.Value()
}

func (s *state) function(op *operation, name string, f form) jsrt.Value {
	r := s.env.Realm
	create := func(op *operation, f form) jsrt.Value {
		return r.NewFunction(name, op.length, func(_ *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
			return s.newCall(f, argc, a, b, c).perform(op)
		}).Value()
	}
	fn := create(op, f)
	switch {
	case op.name == "realpath" && f != withPromise:
		define.Value(r, fn.AsObject(), "native", create(&operation{length: op.length, prepare: nativeRealpath}, f))
	case f == withCallback && (op.name == "exists" || op.name == "read" || op.name == "write" || op.name == "writev"):
		custom := r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom"))
		fn.AsObject().Define(r, custom.Key(), create(op, withPromise), 0)
	}
	return fn
}
