package fs

import (
	"os"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/stream"
)

// File streams keep their state in properties and work through the exports of fs, since packages replace both.
var (
	symbolSystem = jsrt.StaticPrivateSymbol("fs")
	symbolHandle = jsrt.StaticPrivateSymbol("handle")
	// symbolBusy is true during a read or write, or else the function that waits for it to be over.
	symbolBusy = jsrt.StaticPrivateSymbol("busy")
)

func defineStreams(r *jsrt.Realm, exports *jsrt.Object) {
	fs := dynamic.Of(r, exports.Value())
	define.Lazy(r, exports, "ReadStream", newReadStreamClass)
	define.Lazy(r, exports, "WriteStream", newWriteStreamClass)
	for _, class := range [...]string{"ReadStream", "WriteStream"} {
		define.Lazy(r, exports, "File"+class, func(*jsrt.Realm) jsrt.Value { return fs.Get(class).Value })
		fs.Method("create"+class, func(_ dynamic.Object, path, options, _ jsrt.Value) jsrt.Value {
			return r.Construct(fs.Get("File"+class).Value, path, options)
		})
	}
}

func defineHandleStreams(r *jsrt.Realm, prototype *jsrt.Object) {
	p, module := dynamic.Of(r, prototype.Value()), func(name string) dynamic.Object { return dynamic.Of(r, node.Of(r).Builtin(name)) }
	for _, name := range [...]string{"createReadStream", "createWriteStream"} {
		p.Method(name, func(this dynamic.Object, options, _, _ jsrt.Value) jsrt.Value {
			return module("fs").Call(name, jsrt.Undefined, dynamic.Of(r, options).Copy().Set("fd", this.Value).Value)
		})
	}
	p.Method("readLines", func(this dynamic.Object, options, _, _ jsrt.Value) jsrt.Value {
		settings := dynamic.New(r).Set("input", this.Call("createReadStream", options)).Set("crlfDelay", jsrt.Number(jsrt.Infinity()))
		return module("readline").Call("createInterface", settings.Value)
	})
}

// newFileStreamClass returns what ReadStream and WriteStream share. Counter names the property that counts bytes.
func newFileStreamClass(parent dynamic.Object, name, flags, counter string) (class, p dynamic.Object) {
	r := parent.Realm
	class, p = dynamic.Class(parent, name, func(this dynamic.Object, path, given, _ jsrt.Value) {
		options := dynamic.New(r).Set("encoding", given)
		if !given.IsString() {
			options = dynamic.Of(r, given).Copy()
		}
		initFileStream(this, path, options, flags)
		this.Set(counter, jsrt.Int(0))
		r.Call1(parent.Value, this.Value, options.Set("autoDestroy", jsrt.Bool(options.Allows("autoClose"))).Value)
		if options.Flag("encoding") && this.Can("setDefaultEncoding") {
			this.Call("setDefaultEncoding", options.Get("encoding").Value)
		}
	})
	p.Procedure("open", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) {}) // only there to be replaced
	standardOpen := p.Get("open").Value
	p.Procedure("_construct", func(this dynamic.Object, callback, _, _ jsrt.Value) {
		switch {
		case this.Get("fd").IsNumber():
			r.Call0(callback, jsrt.Undefined)
		case this.Get("open").Value != standardOpen:
			openAsReplaced(this, callback)
		default:
			openStream(this, callback)
		}
	})
	p.Procedure("_destroy", destroyStream)
	p.Accessor("pending", func(this dynamic.Object) jsrt.Value { return jsrt.Bool(this.Get("fd").IsNull()) }, nil)
	p.Procedure("close", func(this dynamic.Object, callback, _, _ jsrt.Value) {
		if callback.IsCallable() {
			stream.Finished(this, dynamic.New(r), func(err jsrt.Value) { r.Call1(callback, this.Value, err) })
		}
		if !this.Can("_write") {
			this.Call("destroy")
			return
		}
		this.On("finish", func(jsrt.Value) { this.Call("destroy") })
		this.Call("end")
	})
	return class, p
}

func initFileStream(this dynamic.Object, path jsrt.Value, options dynamic.Object, flags string) {
	r, fd := this.Realm, options.Get("fd")
	this.AsObject().SetHidden(r, symbolSystem, options.Get("fs").Or(node.Of(r).Builtin("fs")))
	this.AsObject().SetHidden(r, symbolBusy, jsrt.False)
	switch {
	case handleClass.Of(fd.Value) != nil:
		this.AsObject().SetHidden(r, symbolHandle, fd.Value)
		this.Set("fd", fd.Get("fd").Value)
	case !fd.IsNullish():
		this.Set("fd", jsrt.Int(int(errs.Integer(r, "fd", fd.Value, 0, 1<<31-1))))
	case !path.IsString() && !path.IsObject():
		panic(errs.InvalidArgType(r, "path", "of type string or an instance of Buffer or URL", path))
	default:
		this.Set("fd", jsrt.Null).Set("path", path).Set("flags", options.Get("flags").Or(jsrt.Str(flags)))
		this.Set("mode", options.Get("mode").Or(jsrt.Int(0o666)))
	}
	start, end := options.Get("start").Value, options.Get("end").Or(jsrt.Number(jsrt.Infinity()))
	this.Set("start", start).Set("pos", start).Set("flush", jsrt.Bool(options.Flag("flush")))
	if !start.IsUndefined() {
		errs.Integer(r, "start", start, 0, errs.MaxSafeInteger)
	}
	if this.Can("_write") {
		return
	}
	if this.Set("end", end); errs.Number(r, "end", end) != jsrt.Infinity() {
		errs.Integer(r, "end", end, 0, errs.MaxSafeInteger)
	}
	if start.IsNumber() && start.Float() > end.Float() {
		panic(errs.OutOfRange(r, "start", `<= "end" (here: `+jsrt.Describe(end)+")", start))
	}
}

// request calls a function of the stream's fs with a callback.
func request(this dynamic.Object, name string, done func(err, result jsrt.Value), args ...jsrt.Value) {
	r := this.Realm
	callback := r.NewFunction("", 2, func(_ *jsrt.Function, _ int, _, err, result, _ jsrt.Value) jsrt.Value {
		done(err, result)
		return jsrt.Undefined
	})
	dynamic.Of(r, this.AsObject().Hidden(symbolSystem).OrUndefined()).Call(name, append(args, callback.Value())...)
}

func openStream(this dynamic.Object, callback jsrt.Value) {
	request(this, "open", func(err, fd jsrt.Value) {
		if this.Realm.Call1(callback, jsrt.Undefined, err); !err.Truthy() {
			this.Set("fd", fd).Emit("open", fd)
			this.Emit("ready")
		}
	}, this.Get("path").Value, this.Get("flags").Value, this.Get("mode").Value)
}

// openAsReplaced calls a subclass's open, which reports by emitting open or error. The stream emits such an error itself, once closed.
func openAsReplaced(this dynamic.Object, callback jsrt.Value) {
	r, emit := this.Realm, this.Get("emit").Value
	this.Method("emit", func(_ dynamic.Object, event, a, b jsrt.Value) jsrt.Value {
		switch jsrt.Describe(event) {
		case "error":
			this.Set("emit", emit)
			return r.Call1(callback, jsrt.Undefined, a)
		case "open":
			this.Set("emit", emit)
			r.Call0(callback, jsrt.Undefined)
		}
		return r.Call3(emit, this.Value, event, a, b)
	})
	this.Call("open")
}

// exchange reads or writes at the stream's position, and counts the bytes.
func exchange(this dynamic.Object, name, counter string, data jsrt.Value, offset, size int, done func(err jsrt.Value, n int)) {
	r, o := this.Realm, this.AsObject()
	o.SetHidden(r, symbolBusy, jsrt.True)
	request(this, name, func(err, count jsrt.Value) {
		waiter, n := o.Hidden(symbolBusy), r.ToLength(count)
		o.SetHidden(r, symbolBusy, jsrt.False)
		for _, property := range [...]string{"pos", counter} {
			if v := this.Get(property); v.IsNumber() {
				this.Set(property, jsrt.Number(v.Float()+float64(n)))
			}
		}
		if done(err, n); waiter.IsCallable() {
			r.Call0(waiter, jsrt.Undefined)
		}
	}, this.Get("fd").Value, data, jsrt.Int(offset), jsrt.Int(size), this.Get("pos").Or(jsrt.Null))
}

func destroyStream(this dynamic.Object, cause, callback, _ jsrt.Value) {
	r, o, fd := this.Realm, this.AsObject(), this.Get("fd").Value
	done := func(err, _ jsrt.Value) { r.Call1(callback, jsrt.Undefined, dynamic.Of(r, err).Or(cause)) }
	switch handle := o.Hidden(symbolHandle); {
	case o.Hidden(symbolBusy) == jsrt.True:
		o.SetHidden(r, symbolBusy, define.Callback(r, func(v jsrt.Value) { destroyStream(this, cause, callback, v) }))
		return
	case !fd.IsNumber():
		done(jsrt.Null, jsrt.Null)
	case !handle.IsHole():
		closed := func(err jsrt.Value) { node.Of(r).NextTick(func() { done(err, err) }) }
		control.PromiseResolve(r, dynamic.Of(r, handle).Call("close")).Then(r, closed, closed)
	case this.Flag("flush"):
		request(this, "fsync", func(err, _ jsrt.Value) {
			cause = dynamic.Of(r, err).Or(cause)
			request(this, "close", done, fd)
		}, fd)
	default:
		request(this, "close", done, fd)
	}
	this.Set("fd", jsrt.Null)
}

func newReadStreamClass(r *jsrt.Realm) jsrt.Value {
	class, p := newFileStreamClass(stream.ClassesOf(r).Readable, "ReadStream", "r", "bytesRead")
	p.Procedure("_read", func(this dynamic.Object, wanted, _, _ jsrt.Value) {
		left := r.ToNumber(this.Get("end").Value) - r.ToNumber(this.Get("pos").Or(this.Get("bytesRead").Value)) + 1
		size := int(min(r.ToNumber(wanted), left))
		if size <= 0 {
			this.Call("push", jsrt.Null)
			return
		}
		data := binary.Allocate(r, size)
		exchange(this, "read", "bytesRead", buffer.New(r, data), 0, size, func(err jsrt.Value, n int) {
			switch {
			case err.Truthy():
				stream.Fail(this, err)
			case n == 0:
				this.Call("push", jsrt.Null)
			case n < size:
				this.Call("push", buffer.New(r, append([]byte(nil), data[:n]...)))
			default:
				this.Call("push", buffer.New(r, data))
			}
		})
	})
	return class.Value
}

func newWriteStreamClass(r *jsrt.Realm) jsrt.Value {
	class, p := newFileStreamClass(stream.ClassesOf(r).Writable, "WriteStream", "w", "bytesWritten")
	p.Procedure("_write", func(this dynamic.Object, chunk, _, callback jsrt.Value) { writeAll(this, chunk, 0, callback) })
	p.Procedure("_writev", func(this dynamic.Object, requests, callback, _ jsrt.Value) {
		chunks := r.ListFromArrayLike(requests)
		for i, request := range chunks {
			chunks[i] = define.Option(r, request, "chunk")
		}
		writeAll(this, buffer.New(r, stream.Join(r, chunks)), 0, callback)
	})
	p.Set("destroySoon", p.Get("end").Value)
	return class.Value
}

func writeAll(this dynamic.Object, chunk jsrt.Value, offset int, callback jsrt.Value) {
	data, _ := binary.BytesOf(chunk)
	exchange(this, "write", "bytesWritten", chunk, offset, len(data)-offset, func(err jsrt.Value, n int) {
		if !err.Truthy() && offset+n < len(data) && !this.Flag("destroyed") {
			writeAll(this, chunk, offset+n, callback)
		} else {
			this.Realm.Call1(callback, jsrt.Undefined, err)
		}
	})
}

// File returns the system's file for a descriptor, or nil.
func File(env *node.Env, fd int) *os.File { return stateOf(env).descriptor(fd).file }

// PathOf converts a string, Buffer or URL to a path.
func PathOf(r *jsrt.Realm, name string, v jsrt.Value) string {
	return stateOf(node.Of(r)).newCall(synchronous, 1, v, jsrt.Undefined, jsrt.Undefined).pathText(0, name)
}
