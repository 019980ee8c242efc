package crypto

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// streamPrototype returns what makes a hash a Transform. Few are used as one, so the stream is set up when its state is first read.
func streamPrototype(r *jsrt.Realm) *jsrt.Object {
	transform := define.Option(r, node.Of(r).Builtin("stream"), "Transform")
	prototype := r.NewObjectWithPrototype(r.GetV(transform, jsrt.KeyPrototype).AsObject())
	states := [...]string{"_readableState", "_writableState"}
	for _, name := range states {
		get := func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
			d := digesterClass.Of(this)
			if d == nil {
				return jsrt.Undefined
			}
			for _, state := range states {
				d.CreateDataProperty(r, jsrt.NewKey(state), jsrt.Undefined)
			}
			r.Call0(transform, this)
			return define.Option(r, this, name)
		}
		prototype.DefineAccessor(r, jsrt.NewKey(name), r.NewFunction(name, 0, get).Value(), jsrt.Undefined, jsrt.Configurable)
	}
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "_transform", Length: 3, Code: transformChunk},
		{Name: "_flush", Length: 1, Code: flush},
	})
	return prototype
}

func transformChunk(fn *jsrt.Function, argc int, this, chunk, encoding, callback jsrt.Value) jsrt.Value {
	update(fn, argc, this, chunk, encoding, jsrt.Undefined)
	return fn.Realm().Call0(callback, jsrt.Undefined)
}

func flush(fn *jsrt.Function, _ int, this, callback, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.Invoke(this, jsrt.NewKey("push"), buffer.New(r, errs.This(r, &digesterClass, this).state.Sum(nil)))
	return r.Call0(callback, jsrt.Undefined)
}
