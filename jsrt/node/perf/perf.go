// Package perf implements perf_hooks: the clock of performance.
package perf

import (
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

// Load returns the exports of perf_hooks.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	performance := define.Object(r, []jsrt.Method{{Name: "now", Code: now}})
	define.Value(r, performance, "timeOrigin", jsrt.Number(float64(env.Started.UnixMicro())/1000))
	absent.Methods(r, performance, "performance", "mark", "measure", "clearMarks", "clearMeasures", "getEntries", "getEntriesByName",
		"getEntriesByType", "timerify", "eventLoopUtilization")
	exports := r.NewObject()
	define.Value(r, exports, "performance", performance.Value())
	return exports.Value()
}

func now(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(float64(time.Since(node.Of(fn.Realm()).Started)) / float64(time.Millisecond))
}
