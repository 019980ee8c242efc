// Package process implements the process object.
package process

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

// The versions whose behaviour jsc follows. Packages choose their code paths by them.
const (
	nodeVersion = "26.10.0"
	v8Version   = "14.6.202.34-node.34"
)

// Platform is process.platform.
func Platform() string {
	return strings.NewReplacer("windows", "win32", "solaris", "sunos").Replace(runtime.GOOS)
}

// Arch is process.arch.
func Arch() string {
	return strings.NewReplacer("amd64", "x64", "386", "ia32", "ppc64le", "ppc64").Replace(runtime.GOARCH)
}

var methods = []jsrt.Method{
	{Name: "uptime", Code: uptime},
	{Name: "cpuUsage", Length: 1, Code: cpuUsage},
	{Name: "kill", Length: 2, Code: kill},
	{Name: "exit", Length: 1, Code: exit},
	{Name: "reallyExit", Code: reallyExit},
	{Name: "emitWarning", Length: 4, Code: emitWarning},
	{Name: "nextTick", Length: 1, Code: nextTick},
	{Name: "getBuiltinModule", Length: 1, Code: getBuiltinModule},
	{Name: "chdir", Length: 1, Code: chdir},
	{Name: "cwd", Code: cwd},
	{Name: "umask", Length: 1, Code: umask},
	{Name: "getuid", Code: getuid},
	{Name: "geteuid", Code: geteuid},
	{Name: "getgid", Code: getgid},
	{Name: "getegid", Code: getegid},
}

// properties lists what is made only if the program reads it.
var properties = [...]struct {
	name   string
	create func(*node.Env) jsrt.Value
}{
	{"title", func(env *node.Env) jsrt.Value { return jsrt.Str(env.Powers.Executable) }},
	{"version", func(*node.Env) jsrt.Value { return jsrt.Str("v" + nodeVersion) }},
	{"versions", func(env *node.Env) jsrt.Value { return record(env.Realm, "node", nodeVersion, "v8", v8Version) }},
	{"arch", func(*node.Env) jsrt.Value { return jsrt.Str(Arch()) }},
	{"platform", func(*node.Env) jsrt.Value { return jsrt.Str(Platform()) }},
	{"release", func(env *node.Env) jsrt.Value { return record(env.Realm, "name", "node") }},
	{"features", features},
	{"hrtime", newHrtime},
	{"memoryUsage", newMemoryUsage},
	{"stdout", func(env *node.Env) jsrt.Value { return tty.Standard(env, 1) }},
	{"stderr", func(env *node.Env) jsrt.Value { return tty.Standard(env, 2) }},
	{"stdin", func(env *node.Env) jsrt.Value { return tty.Standard(env, 0) }},
	{"env", func(env *node.Env) jsrt.Value { return env.Environ().Value() }},
	{"argv", func(env *node.Env) jsrt.Value {
		return define.Strings(env.Realm, append([]string{env.Powers.Executable, env.MainPath()}, env.Powers.Args...))
	}},
	{"execArgv", func(env *node.Env) jsrt.Value { return define.Strings(env.Realm, nil) }},
	{"pid", func(*node.Env) jsrt.Value { return jsrt.Int(os.Getpid()) }},
	{"ppid", func(*node.Env) jsrt.Value { return jsrt.Int(os.Getppid()) }},
	{"execPath", func(env *node.Env) jsrt.Value { return jsrt.Str(env.Powers.Executable) }},
	{"argv0", func(env *node.Env) jsrt.Value { return jsrt.Str(env.Powers.Executable) }},
	{"mainModule", (*node.Env).MainModule},
}

// Load returns process.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	_, prototype := define.Class(r, "process", 0, jsrt.ReturnThis, define.Ordinary(jsrt.ReturnThis), events.Prototype(r))
	process := r.NewObjectWithPrototype(prototype)
	events.Init(r, process)
	for _, property := range &properties {
		define.Lazy(r, process, property.name, func(*jsrt.Realm) jsrt.Value { return property.create(env) })
	}
	r.DefineMethods(process, jsrt.Plain, methods)
	r.DefineAccessors(process, jsrt.Enumerable, []jsrt.Accessor{
		{Name: "exitCode", Get: getExitCode, Set: setExitCode},
		{Name: "_exiting", Get: getExiting},
	})
	process.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("process"), jsrt.Writable)
	events.On(r, process.Value(), "warning", func(warning jsrt.Value) { printWarning(env, warning) })
	watchSignals(env, process.Value())
	return process.Value()
}

// record returns an object with the given names and texts.
func record(r *jsrt.Realm, pairs ...string) jsrt.Value {
	o := r.NewObject()
	for i := 0; i < len(pairs); i += 2 {
		define.Value(r, o, pairs[i], jsrt.Str(pairs[i+1]))
	}
	return o.Value()
}

func features(env *node.Env) jsrt.Value {
	o := env.Realm.NewObject()
	for _, name := range [...]string{"inspector", "debug", "tls", "typescript"} {
		define.Value(env.Realm, o, name, jsrt.False)
	}
	define.Value(env.Realm, o, "require_module", jsrt.True)
	return o.Value()
}

func getExitCode(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return node.Of(fn.Realm()).ExitCode
}

func setExitCode(fn *jsrt.Function, _ int, _, code, _, _ jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	if code.IsString() && code.Truthy() && !math.IsNaN(r.ToNumber(code)) {
		code = jsrt.Number(r.ToNumber(code))
	}
	if code.IsNullish() {
		env.ExitCode = jsrt.Undefined
	} else {
		env.ExitCode = jsrt.Int(int(int32(errs.Integer(r, "code", code, -errs.MaxSafeInteger, errs.MaxSafeInteger))))
	}
	return jsrt.Undefined
}

func getExiting(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(node.Of(fn.Realm()).Exiting())
}

func exit(fn *jsrt.Function, argc int, this, code, b, c jsrt.Value) jsrt.Value {
	if !code.IsUndefined() {
		setExitCode(fn, argc, this, code, b, c)
	}
	node.Of(fn.Realm()).Exit()
	return jsrt.Undefined
}

func reallyExit(fn *jsrt.Function, _ int, _, code, _, _ jsrt.Value) jsrt.Value {
	node.Of(fn.Realm()).Terminate(int(fn.Realm().ToInt32(code)))
	return jsrt.Undefined
}

func nextTick(fn *jsrt.Function, argc int, _, callback, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	node.Of(r).Defer(errs.Function(r, "callback", callback), define.Rest(r, 1, argc, callback, b, c)...)
	return jsrt.Undefined
}

func getBuiltinModule(fn *jsrt.Function, _ int, _, id, _, _ jsrt.Value) jsrt.Value {
	if name, ok := resolve.Builtin(errs.String(fn.Realm(), "id", id).String()); ok {
		return node.Of(fn.Realm()).Builtin(name)
	}
	return jsrt.Undefined
}

// Cwd returns the working directory, with no symbolic links.
func Cwd(r *jsrt.Realm) string {
	node.Of(r).RequireFiles()
	dir, err := syscall.Getwd()
	if err != nil {
		panic(jsrt.Throw(errs.System(r, err, "uv_cwd").Value()))
	}
	return dir
}

func cwd(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(Cwd(fn.Realm()))
}

func chdir(fn *jsrt.Function, _ int, _, directory, _, _ jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	dir := errs.String(r, "directory", directory).String()
	env.RequireFiles()
	target := env.Tree.OnDisk(dir)
	if dir == env.Tree.Root && env.Tree.Lookup(dir) != nil {
		target = filepath.Dir(dir)
	}
	if err := os.Chdir(target); err != nil {
		panic(jsrt.Throw(errs.System(r, err, "chdir", Cwd(r), dir).Value()))
	}
	return jsrt.Undefined
}

func identity(fn *jsrt.Function, get func() int) jsrt.Value {
	node.Of(fn.Realm()).RequireProcess()
	return jsrt.Int(get())
}

func getuid(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return identity(fn, os.Getuid)
}
func geteuid(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return identity(fn, os.Geteuid)
}
func getgid(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return identity(fn, os.Getgid)
}
func getegid(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return identity(fn, os.Getegid)
}

func umask(fn *jsrt.Function, _ int, _, mask, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	node.Of(r).RequireProcess()
	if mask.IsUndefined() {
		old := setUmask(0)
		setUmask(old)
		return jsrt.Int(old)
	}
	if mask.IsString() {
		n, err := strconv.ParseUint(mask.AsString().String(), 8, 32)
		if err != nil {
			panic(errs.InvalidArgValue(r, "mask", "must be a 32-bit unsigned integer or an octal string", mask))
		}
		mask = jsrt.Int(int(n))
	}
	return jsrt.Int(setUmask(int(errs.Integer(r, "mask", mask, 0, 1<<32-1))))
}

func uptime(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(time.Since(node.Of(fn.Realm()).Started).Seconds())
}
