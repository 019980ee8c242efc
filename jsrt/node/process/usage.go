package process

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

func newHrtime(env *node.Env) jsrt.Value {
	r := env.Realm
	function := r.NewFunction("hrtime", 1, func(_ *jsrt.Function, _ int, _, previous, _, _ jsrt.Value) jsrt.Value {
		elapsed := time.Since(env.Started)
		if !previous.IsUndefined() {
			if !previous.IsArray() {
				panic(errs.InvalidArgType(r, "time", "an instance of Array", previous))
			}
			elapsed -= time.Duration(r.ToNumber(r.GetIndex(previous, 0)))*time.Second + time.Duration(r.ToNumber(r.GetIndex(previous, 1)))
		}
		return r.NewArray(jsrt.Int(int(elapsed/time.Second)), jsrt.Int(int(elapsed%time.Second))).Value()
	})
	r.DefineMethods(&function.Object, jsrt.Plain, []jsrt.Method{{Name: "bigint", Code: hrtimeBigInt}})
	return function.Value()
}

func hrtimeBigInt(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.BigIntFromInt(int64(time.Since(node.Of(fn.Realm()).Started)))
}

func newMemoryUsage(env *node.Env) jsrt.Value {
	function := env.Realm.NewFunction("memoryUsage", 0, memoryUsage)
	env.Realm.DefineMethods(&function.Object, jsrt.Plain, []jsrt.Method{{Name: "rss", Code: rss}})
	return function.Value()
}

// memoryUsage counts buffers with the heap, which is where they live.
func memoryUsage(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	node.Of(r).RequireProcess()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	resident := stats.Sys - stats.HeapReleased
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		pages, _ := strconv.ParseUint(strings.Fields(string(statm))[1], 10, 64)
		resident = pages * uint64(os.Getpagesize())
	}
	o := r.NewObject()
	define.Value(r, o, "rss", jsrt.Number(float64(resident)))
	define.Value(r, o, "heapTotal", jsrt.Number(float64(stats.HeapSys-stats.HeapReleased)))
	define.Value(r, o, "heapUsed", jsrt.Number(float64(stats.HeapAlloc)))
	define.Value(r, o, "external", jsrt.Int(0))
	define.Value(r, o, "arrayBuffers", jsrt.Int(0))
	return o.Value()
}

func rss(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	return define.Option(fn.Realm(), memoryUsage(fn, argc, this, a, b, c), "rss")
}

func cpuUsage(fn *jsrt.Function, _ int, _, previous, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	node.Of(r).RequireProcess()
	o := r.NewObject()
	for i, used := range cpuTimes() {
		name := [...]string{"user", "system"}[i]
		define.Value(r, o, name, jsrt.Number(float64(used.Microseconds())-r.ToIntegerOrInfinity(define.Option(r, previous, name))))
	}
	return o.Value()
}
