// Package os implements the core module of that name.
package os

import (
	"encoding/binary"
	"os"
	"runtime"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/process"
)

const isWindows = runtime.GOOS == "windows"

// A fact is a function of os. All of them take no arguments.
type fact struct {
	name string
	get  func(*node.Env) jsrt.Value
}

// Load returns the exports of os.
func Load(env *node.Env) jsrt.Value {
	r, exports := env.Realm, env.Realm.NewObject()
	add := func(facts []fact, ofMachine bool) {
		for _, f := range facts {
			function := r.NewFunction(f.name, 0, func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
				if ofMachine {
					env.RequireProcess()
				}
				return f.get(env)
			})
			define.Value(r, exports, f.name, function.Value())
		}
	}
	add([]fact{
		{"arch", func(*node.Env) jsrt.Value { return jsrt.Str(process.Arch()) }},
		{"platform", func(*node.Env) jsrt.Value { return jsrt.Str(process.Platform()) }},
		{"endianness", endianness},
		{"tmpdir", tmpdir},
	}, false)
	add([]fact{
		{"availableParallelism", func(*node.Env) jsrt.Value { return jsrt.Int(runtime.GOMAXPROCS(0)) }},
		{"cpus", cpus},
		{"homedir", homedir},
		{"hostname", hostname},
	}, true)
	add(kernelFacts(), true)
	add(loadFacts(), true)
	eol, null := "\n", "/dev/null"
	if isWindows {
		eol, null = "\r\n", `\\.\nul`
	}
	define.Value(r, exports, "EOL", jsrt.Str(eol))
	define.Value(r, exports, "devNull", jsrt.Str(null))
	define.Lazy(r, exports, "constants", constants)
	return exports.Value()
}

func constants(r *jsrt.Realm) jsrt.Value {
	o, errno, signals := r.NewObjectWithPrototype(nil), r.NewObjectWithPrototype(nil), r.NewObjectWithPrototype(nil)
	for _, e := range errs.Errnos {
		define.Value(r, errno, e.Code, jsrt.Int(int(e.Number)))
	}
	for _, s := range process.Signals {
		define.Value(r, signals, s.Name, jsrt.Int(int(s.Number)))
	}
	define.Value(r, o, "errno", errno.Value())
	define.Value(r, o, "signals", signals.Value())
	return o.Value()
}

// LoadConstants returns the exports of constants, the old module that has those of os and fs in one object.
func LoadConstants(env *node.Env) jsrt.Value {
	r := env.Realm
	exports, own := r.EmptyObject(), constants(r)
	r.CopyDataProperties(exports, define.Option(r, own, "errno"))
	r.CopyDataProperties(exports, define.Option(r, own, "signals"))
	r.CopyDataProperties(exports, define.Option(r, env.Builtin("fs"), "constants"))
	return exports
}

func endianness(*node.Env) jsrt.Value {
	if binary.NativeEndian.Uint16([]byte{1, 0}) == 1 {
		return jsrt.Str("LE")
	}
	return jsrt.Str("BE")
}

func tmpdir(env *node.Env) jsrt.Value {
	for _, name := range [...]string{"TMPDIR", "TMP", "TEMP"} {
		if dir, _ := env.Getenv(name); dir != "" {
			return jsrt.Str(dir[:1] + strings.TrimSuffix(dir[1:], string(os.PathSeparator)))
		}
	}
	return jsrt.Str("/tmp")
}

func homedir(env *node.Env) jsrt.Value {
	name := "HOME"
	if isWindows {
		name = "USERPROFILE"
	}
	dir, ok := env.Getenv(name)
	if !ok {
		panic(errs.Unsupported(env.Realm, "os.homedir without the variable "+name))
	}
	return jsrt.Str(dir)
}

func check(env *node.Env, call string, err error) {
	if err != nil {
		panic(jsrt.Throw(errs.System(env.Realm, err, call).Value()))
	}
}

func hostname(env *node.Env) jsrt.Value {
	name, err := os.Hostname()
	check(env, "uv_os_gethostname", err)
	return jsrt.Str(name)
}

// cpus is mostly asked for its length. It describes each processor as Node does one that it knows nothing about.
func cpus(env *node.Env) jsrt.Value {
	r, list := env.Realm, env.Realm.NewArray()
	for range runtime.NumCPU() {
		cpu, times := r.NewObject(), r.NewObject()
		for _, name := range [...]string{"user", "nice", "sys", "idle", "irq"} {
			define.Value(r, times, name, jsrt.Int(0))
		}
		define.Value(r, cpu, "model", jsrt.Str("unknown"))
		define.Value(r, cpu, "speed", jsrt.Int(0))
		define.Value(r, cpu, "times", times.Value())
		list.Append(r, cpu.Value())
	}
	return list.Value()
}
