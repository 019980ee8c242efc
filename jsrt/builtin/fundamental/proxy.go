package fundamental

import "github.com/jsc-go/jsc/jsrt"

// This file has the Proxy constructor (ECMA-262, 28.2). Proxies themselves belong to the core.

var proxyFunctions = []jsrt.Method{{Name: "revocable", Length: 2, Code: proxyRevocable}}

var (
	keyProxy  = jsrt.StaticKey("proxy")
	keyRevoke = jsrt.StaticKey("revoke")
)

func constructProxy(fn *jsrt.Function, _ int, _, target, handler, _ jsrt.Value) jsrt.Value {
	return fn.Realm().NewProxy(target, handler).Value()
}

func proxyRevocable(fn *jsrt.Function, _ int, _, target, handler, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	proxy := r.NewProxy(target, handler)
	revoke := r.NewFunction("", 0, func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
		proxy.Revoke()
		return jsrt.Undefined
	})
	return r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keyProxy, keyRevoke).NewWith(proxy.Value(), revoke.Value()).Value()
}
