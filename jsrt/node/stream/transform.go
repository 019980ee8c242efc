package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

var (
	keyTransformHook = jsrt.StaticKey("_transform")
	// symbolHeld is the callback of a write, held back until the readable side has room.
	symbolHeld = jsrt.StaticPrivateSymbol("held")
)

func (c *Classes) defineTransforms() {
	r := c.Duplex.Realm
	var p dynamic.Object
	var final jsrt.Value
	c.Transform, p = dynamic.Class(c.Duplex, "Transform", func(this dynamic.Object, options, _, _ jsrt.Value) {
		r.Call1(c.Duplex.Value, this.Value, options)
		readableOf(this).sync = false
		this.AsObject().SetHidden(r, symbolHeld, jsrt.Undefined)
		adopt(this, dynamic.Of(r, options), "transform", "flush")
		this.On("prefinish", func(jsrt.Value) {
			if this.Get("_final").Value != final {
				finishTransform(this, jsrt.Undefined, jsrt.Undefined, jsrt.Undefined)
			}
		})
	})
	p.Procedure("_final", finishTransform)
	final = p.Get("_final").Value
	p.Procedure("_transform", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { panic(notImplemented(r, "_transform")) })
	view[writable]{p, writableOf}.method("_write", transformChunk)
	view[readable]{p, readableOf}.method("_read", func(s *readable, _, _, _ jsrt.Value) jsrt.Value {
		held := s.stream.AsObject().Hidden(symbolHeld).OrUndefined()
		s.stream.AsObject().SetHidden(r, symbolHeld, jsrt.Undefined)
		notify(r, held)
		return jsrt.Undefined
	})
	c.PassThrough, p = dynamic.Class(c.Transform, "PassThrough", func(this dynamic.Object, options, _, _ jsrt.Value) {
		r.Call1(c.Transform.Value, this.Value, options)
	})
	p.Procedure("_transform", func(_ dynamic.Object, chunk, _, callback jsrt.Value) { notify(r, callback, jsrt.Null, chunk) })
}

// pushResult returns the callback of _transform or _flush, which pushes its second argument.
func pushResult(this dynamic.Object, done func(err jsrt.Value)) jsrt.Value {
	return this.Realm.NewFunction("", 2, func(_ *jsrt.Function, _ int, _, err, result, _ jsrt.Value) jsrt.Value {
		if !err.Truthy() && !result.IsNullish() {
			this.Realm.Invoke(this.Value, keyPush, result)
		}
		done(err)
		return jsrt.Undefined
	}).Value()
}

func transformChunk(in *writable, chunk, encoding, callback jsrt.Value) jsrt.Value {
	this, out := in.stream, readableOf(in.stream)
	r, before := this.Realm, out.length
	r.Invoke(this.Value, keyTransformHook, chunk, encoding, pushResult(this, func(err jsrt.Value) {
		switch {
		case err.Truthy():
			notify(r, callback, err)
		case out.ended:
			in.env.Defer(callback)
		case in.ended || out.length == before || out.length < out.highWaterMark:
			notify(r, callback)
		default:
			this.AsObject().SetHidden(r, symbolHeld, callback)
		}
	}))
	return jsrt.Undefined
}

func finishTransform(this dynamic.Object, callback, _, _ jsrt.Value) {
	done := func(err jsrt.Value) {
		if !err.Truthy() {
			this.Call("push", jsrt.Null)
		} else if !callback.IsCallable() {
			this.Call("destroy", err)
		}
		notify(this.Realm, callback, err)
	}
	if this.Can("_flush") && !this.Flag("destroyed") {
		this.Call("_flush", pushResult(this, done))
	} else {
		done(jsrt.Undefined)
	}
}
