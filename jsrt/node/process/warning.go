package process

import (
	"fmt"
	"os"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

func emitWarning(fn *jsrt.Function, _ int, _, warning, kind, code jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	detail := define.Option(r, kind, "detail")
	if kind.IsObject() {
		kind, code = define.Option(r, kind, "type"), define.Option(r, kind, "code")
	}
	if warning.IsString() {
		o := r.NewError(jsrt.ErrorPrototype, warning.AsString().WTF8())
		if !kind.Truthy() {
			kind = jsrt.Str("Warning")
		}
		define.Value(r, o, "name", errs.String(r, "type", kind).Value())
		if code.IsString() {
			define.Value(r, o, "code", code)
		}
		if detail.IsString() {
			define.Value(r, o, "detail", detail)
		}
		warning = o.Value()
	} else if !inspect.IsError(r, warning) {
		panic(errs.InvalidArgType(r, "warning", "of type string or an instance of Error", warning))
	}
	isDeprecation := jsrt.Describe(r.GetV(warning, jsrt.KeyName)) == "DeprecationWarning"
	if !isDeprecation || !define.Option(r, env.Builtin("process"), "noDeprecation").Truthy() {
		env.NextTick(func() { env.Emit("warning", warning) })
	}
	return jsrt.Undefined
}

func printWarning(env *node.Env, warning jsrt.Value) {
	r := env.Realm
	if quiet, _ := env.Getenv("NODE_NO_WARNINGS"); quiet == "1" || !inspect.IsError(r, warning) {
		return
	}
	text := fmt.Sprintf("(node:%d) ", os.Getpid())
	if code := define.Option(r, warning, "code"); code.Truthy() {
		text += "[" + jsrt.Describe(code) + "] "
	}
	text += r.ToString(warning).String() + "\n"
	if detail := define.Option(r, warning, "detail"); detail.IsString() {
		text += detail.AsString().String() + "\n"
	}
	r.Invoke(define.Option(r, env.Builtin("process"), "stderr"), jsrt.NewKey("write"), jsrt.Str(text))
}
