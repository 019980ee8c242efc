package asynchooks

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

type resource struct {
	jsrt.Object
	context jsrt.Value
	id      uint64
}

var resourceClass = jsrt.Class[resource]{ClassInfo: jsrt.ClassInfo{Name: "AsyncResource"}}

func defineResource(r *jsrt.Realm) jsrt.Value {
	class, prototype := define.Modern(r, "AsyncResource", 1, constructResource, nil)
	r.DefineMethods(class, jsrt.NonEnumerable, []jsrt.Method{{Name: "bind", Length: 3, Code: bindFunction}})
	r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{
		define.Method(&resourceClass, "runInAsyncScope", 2, func(s *resource, r *jsrt.Realm, args define.Args) jsrt.Value {
			return callIn(r, s.context, args.At(0), args.At(1), args.From(2))
		}),
		{Name: "emitDestroy", Code: jsrt.ReturnThis}, // there are no hooks to tell
		define.Method(&resourceClass, "asyncId", 0, func(s *resource, _ *jsrt.Realm, _ define.Args) jsrt.Value {
			return jsrt.Number(float64(s.id))
		}),
		define.Method(&resourceClass, "bind", 2, func(s *resource, r *jsrt.Realm, args define.Args) jsrt.Value {
			return bind(r, s.context, args.At(0), args.At(1))
		}),
	})
	return class.Value()
}

func constructResource(fn *jsrt.Function, _ int, newTarget, kind, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.String(r, "type", kind)
	s := define.Instance(r, &resourceClass, newTarget)
	s.context, s.id = r.AsyncContext, r.NextSerial()
	return s.Value()
}

func bindFunction(fn *jsrt.Function, _ int, _, f, _, this jsrt.Value) jsrt.Value {
	return bind(fn.Realm(), fn.Realm().AsyncContext, f, this)
}

func bind(r *jsrt.Realm, context, f, boundThis jsrt.Value) jsrt.Value {
	length := r.ToLength(r.GetV(errs.Function(r, "fn", f), jsrt.KeyLength))
	return r.NewFunction("bound", length, func(_ *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		if !boundThis.IsUndefined() {
			this = boundThis
		}
		return callIn(r, context, f, this, define.Rest(r, 0, argc, a, b, c))
	}).Value()
}
