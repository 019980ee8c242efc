// Package stream implements stream, stream/promises and stream/consumers.
//
// A stream is an ordinary object. Its state is in Go, in the objects under _readableState and _writableState, whose accessors show
// the fields that packages read. Whatever a subclass may override is called through the object.
package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// Classes holds a realm's stream constructors.
type Classes struct {
	Stream, Readable, Writable, Duplex, Transform, PassThrough dynamic.Object

	readableState, writableState *jsrt.Object // prototypes
	byteMark, objectMark         int          // the default high-water marks
}

// ClassesOf returns the constructors.
func ClassesOf(r *jsrt.Realm) *Classes { return jsrt.Local(r, newClasses) }

func newClasses(r *jsrt.Realm) *Classes {
	c := &Classes{byteMark: 64 << 10, objectMark: 16, readableState: newReadableState(r), writableState: newWritableState(r)}
	emitter := dynamic.EventEmitter(r)
	initEmitter := func(this dynamic.Object, options jsrt.Value) { r.Call1(emitter.Value, this.Value, options) }
	setUp := dynamic.Code(func(this dynamic.Object, options, _, _ jsrt.Value) jsrt.Value {
		initEmitter(this, options)
		return jsrt.Undefined
	})
	base, proto := define.Class(r, "Stream", 1, setUp, define.Ordinary(setUp), emitter.Get("prototype").AsObject())
	base.SetPrototypeOf(r, emitter.AsObject())
	c.Stream = dynamic.Of(r, base.Value())
	dynamic.Of(r, proto.Value()).Method("pipe", legacyPipe)

	sides := func(reads, writes bool) func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) {
		return func(this dynamic.Object, options, _, _ jsrt.Value) {
			initEmitter(this, options)
			c.initialize(this, dynamic.Of(r, options), reads, writes)
		}
	}
	var p dynamic.Object
	c.Readable, p = dynamic.Class(c.Stream, "Readable", sides(true, false))
	defineReadable(p)
	defineLifecycle(p, "readable")
	c.Readable.Method("from", func(_ dynamic.Object, source, options, _ jsrt.Value) jsrt.Value {
		return from(r, source, options).Value
	})
	c.Writable, p = dynamic.Class(c.Stream, "Writable", sides(false, true))
	defineWritable(p)
	defineLifecycle(p, "writable")
	p.Procedure("pipe", func(this dynamic.Object, _, _, _ jsrt.Value) {
		fail(this, errs.Error(r, "ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable").Value, false)
	})
	c.Writable.AsObject().Define(r, jsrt.SymbolHasInstance.Key(), r.NewFunction("", 1, dynamic.Code(c.isWritableInstance)).Value(), 0)
	c.Duplex, p = dynamic.Class(c.Readable, "Duplex", sides(true, true))
	defineWritable(p)
	c.defineTransforms()
	absent.Methods(r, c.Readable.AsObject(), "Readable", "fromWeb", "toWeb", "wrap")
	absent.Methods(r, c.Writable.AsObject(), "Writable", "fromWeb", "toWeb")
	absent.Methods(r, c.Duplex.AsObject(), "Duplex", "from")
	return c
}

// isWritableInstance counts a Duplex as a Writable.
func (c *Classes) isWritableInstance(class dynamic.Object, v, _, _ jsrt.Value) jsrt.Value {
	r := class.Realm
	return jsrt.Bool(r.OrdinaryHasInstance(class.Value, v) || class.Value == c.Writable.Value && writableOf(dynamic.Of(r, v)) != nil)
}

// InitWritable sets an emitter up as a Writable.
func InitWritable(this, options dynamic.Object) {
	ClassesOf(this.Realm).initialize(this, options, false, true)
}

func (c *Classes) initialize(this, options dynamic.Object, reads, writes bool) {
	if reads {
		c.initReadable(this, options, writes)
		adopt(this, options, "read")
	}
	if writes {
		c.initWritable(this, options, reads)
		adopt(this, options, "write", "writev", "final")
	}
	adopt(this, options, "destroy", "construct")
	if reads && writes {
		this.Set("allowHalfOpen", jsrt.Bool(options.Allows("allowHalfOpen")))
		if s := readableOf(this); !options.Allows("readable") {
			s.disabled, s.ended, s.endEmitted = true, true, true
		}
		if s := writableOf(this); !options.Allows("writable") {
			s.disabled, s.ending, s.ended, s.finished = true, true, true, true
		}
	}
	if options.Flag("signal") {
		addAbortSignal(options.Get("signal"), this)
	}
	if this.Can("_construct") {
		construct(this)
	}
}

// adopt makes methods of the functions among a constructor's options.
func adopt(this, options dynamic.Object, names ...string) {
	for _, name := range names {
		if f := options.Get(name); f.IsCallable() {
			this.Set("_"+name, f.Value)
		}
	}
}

func addAbortSignal(signal, stream dynamic.Object) {
	remove := signal.OnAbort(func(f func()) { f() }, func(err jsrt.Value) { stream.Call("destroy", err) })
	Finished(stream, dynamic.New(stream.Realm), func(jsrt.Value) { remove() })
}

func (c *Classes) defaultMark(objectMode bool) *int {
	if objectMode {
		return &c.objectMark
	}
	return &c.byteMark
}

// Load returns the exports of stream.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	c := ClassesOf(r)
	exports := c.Stream
	for _, class := range [...]dynamic.Object{c.Stream, c.Readable, c.Writable, c.Duplex, c.Transform, c.PassThrough} {
		exports.Set(class.Get("name").Text(), class.Value)
	}
	r.DefineMethods(exports.AsObject(), jsrt.Plain, []jsrt.Method{
		{Name: "pipeline", Code: pipelineWithCallback},
		{Name: "finished", Length: 3, Code: finishedWithCallback},
	})
	exports.Method("addAbortSignal", func(_ dynamic.Object, signal, stream, _ jsrt.Value) jsrt.Value {
		addAbortSignal(dynamic.Of(r, signal), dynamic.Of(r, stream))
		return stream
	})
	exports.Method("getDefaultHighWaterMark", func(_ dynamic.Object, objectMode, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Int(*c.defaultMark(objectMode.Truthy()))
	})
	exports.Procedure("setDefaultHighWaterMark", func(_ dynamic.Object, objectMode, mark, _ jsrt.Value) {
		*c.defaultMark(objectMode.Truthy()) = int(errs.Integer(r, "value", mark, 0, errs.MaxSafeInteger))
	})
	predicate := func(name string, test func(dynamic.Object) bool) {
		exports.Method(name, func(_ dynamic.Object, v, _, _ jsrt.Value) jsrt.Value { return jsrt.Bool(test(dynamic.Of(r, v))) })
	}
	predicate("isDestroyed", isDestroyed)
	predicate("isReadable", isReadable)
	predicate("isWritable", isWritable)
	predicate("isErrored", func(s dynamic.Object) bool { return errorOf(s).Truthy() })
	predicate("isDisturbed", func(s dynamic.Object) bool { return s.Flag("readableDidRead") || s.Flag("readableAborted") })
	promises := dynamic.Of(r, env.Builtin("stream/promises"))
	exports.Set("promises", promises.Value)
	custom := r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom")).Key()
	for _, name := range [...]string{"pipeline", "finished"} {
		exports.Get(name).AsObject().Define(r, custom, promises.Get(name).Value, jsrt.Enumerable)
	}
	return exports.Value
}

func notImplemented(r *jsrt.Realm, method string) *jsrt.Exception {
	return errs.Error(r, "ERR_METHOD_NOT_IMPLEMENTED", "The %s() method is not implemented", method)
}

func calledTwice(r *jsrt.Realm) jsrt.Value {
	return errs.Error(r, "ERR_MULTIPLE_CALLBACK", "Callback called multiple times").Value
}

func prematureClose(r *jsrt.Realm) jsrt.Value {
	return errs.Error(r, "ERR_STREAM_PREMATURE_CLOSE", "Premature close").Value
}

func invalidChunk(r *jsrt.Realm, chunk jsrt.Value) *jsrt.Exception {
	return errs.InvalidArgType(r, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView", chunk)
}

func nullChunk(r *jsrt.Realm) *jsrt.Exception {
	return errs.TypeError(r, "ERR_STREAM_NULL_VALUES", "May not write null values to stream")
}

// either returns the first value if it is truthy, and else the second.
func either(a, b jsrt.Value) jsrt.Value {
	if a.Truthy() {
		return a
	}
	return b
}

// notify calls an optional callback.
func notify(r *jsrt.Realm, callback jsrt.Value, args ...jsrt.Value) {
	if callback.IsCallable() {
		r.Call(callback, jsrt.Undefined, args...)
	}
}
