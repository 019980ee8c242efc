// Package console implements the console and the Console class.
package console

import (
	"fmt"
	"strings"
	"time"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

// A console is the state behind the methods of a console object, which work without their receiver.
type console struct {
	r      *jsrt.Realm
	env    *node.Env
	object *jsrt.Object

	streams        [2]channel
	colorMode      jsrt.Value // a boolean, or anything else for "auto"
	inspectOptions jsrt.Value
	indentation    string
	groupWidth     int
	counts         map[string]int
	timers         map[string]time.Time
}

// A channel is one of a console's two streams.
type channel struct {
	name   string       // in process
	stream jsrt.Value   // the hole while the global console has not needed the object
	output *node.Output // what it writes to until then
}

const (
	stdout = iota
	stderr
)

var methods = [...]struct {
	name string
	run  func(c *console, args []jsrt.Value)
}{
	{"log", (*console).log}, {"info", (*console).log}, {"debug", (*console).log}, {"warn", (*console).warn}, {"error", (*console).warn},
	{"dir", (*console).dir}, {"time", (*console).time}, {"timeEnd", (*console).timeEnd}, {"timeLog", (*console).timeLog},
	{"trace", (*console).trace}, {"assert", (*console).assert}, {"clear", (*console).clear},
	{"count", (*console).count}, {"countReset", (*console).countReset}, {"group", (*console).group}, {"groupEnd", (*console).groupEnd},
	{"table", (*console).table}, {"dirxml", (*console).log}, {"groupCollapsed", (*console).group},
}

var keyWrite = jsrt.StaticKey("write")

// Load returns the global console.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	c := newConsole(env, r.NewObject())
	c.streams = [2]channel{{name: "stdout", output: env.Stdout}, {name: "stderr", output: env.Stderr}}
	define.Lazy(r, c.object, "Console", newClass)
	for _, name := range [...]string{"profile", "profileEnd", "timeStamp"} { // these speak only to an attached inspector
		define.Lazy(r, c.object, name, func(r *jsrt.Realm) jsrt.Value { return c.bind(name, func(*console, []jsrt.Value) {}) })
	}
	return c.object.Value()
}

func newConsole(env *node.Env, object *jsrt.Object) *console {
	r := env.Realm
	c := &console{r: r, env: env, object: object, groupWidth: 2, colorMode: jsrt.Undefined, inspectOptions: jsrt.Undefined}
	for _, method := range methods {
		define.Value(r, object, method.name, c.bind(method.name, method.run))
	}
	for i, name := range [...]string{"_stdout", "_stderr"} {
		r.DefineAccessors(object, jsrt.Configurable, []jsrt.Accessor{{
			Name: name,
			Get: func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
				return c.stream(i)
			},
			Set: func(_ *jsrt.Function, _ int, _, stream, _, _ jsrt.Value) jsrt.Value {
				c.streams[i].stream = stream
				return jsrt.Undefined
			},
		}})
	}
	object.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("console"), jsrt.Configurable)
	return c
}

func (c *console) bind(name string, run func(*console, []jsrt.Value)) jsrt.Value {
	return c.r.NewFunction(name, 0, func(_ *jsrt.Function, argc int, _, x, y, z jsrt.Value) jsrt.Value {
		run(c, define.Rest(c.r, 0, argc, x, y, z))
		return jsrt.Undefined
	}).Value()
}

func newClass(r *jsrt.Realm) jsrt.Value {
	call := func(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
		return construct(fn, argc, fn.Value(), a, b, c)
	}
	constructor, _ := define.Class(r, "Console", 1, call, construct, nil)
	return constructor.Value()
}

func construct(fn *jsrt.Function, _ int, newTarget, options, second, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	c := newConsole(node.Of(r), r.CreateThis(newTarget).AsObject())
	streams := [2]jsrt.Value{options, second}
	if !define.Option(r, options, "write").IsCallable() {
		streams = [2]jsrt.Value{define.Option(r, options, "stdout"), define.Option(r, options, "stderr")}
		c.colorMode, c.inspectOptions = define.Option(r, options, "colorMode"), define.Option(r, options, "inspectOptions")
		if width := define.Option(r, options, "groupIndentation"); !width.IsUndefined() {
			c.groupWidth = int(errs.Integer(r, "groupIndentation", width, 0, 1000))
		}
	}
	if streams[stderr].IsUndefined() {
		streams[stderr] = streams[stdout]
	}
	for i, name := range [...]string{"stdout", "stderr"} {
		if !define.Option(r, streams[i], "write").IsCallable() {
			panic(errs.TypeError(r, "ERR_CONSOLE_WRITABLE_STREAM", "Console expects a writable stream instance for %s", name))
		}
		c.streams[i].stream = streams[i]
	}
	return c.object.Value()
}

func (c *console) stream(to int) jsrt.Value {
	ch := &c.streams[to]
	if ch.stream.IsHole() {
		ch.stream = c.r.GetV(c.env.Builtin("process"), jsrt.NewKey(ch.name))
	}
	return ch.stream
}

// direct returns the output behind a stream if the program cannot have intercepted writes to it, or else nil.
func (c *console) direct(to int) *node.Output {
	if _, ok := c.env.LoadedBuiltin("process"); !ok && c.streams[to].stream.IsHole() {
		return c.streams[to].output
	}
	return tty.Direct(c.r, c.stream(to))
}

func (c *console) write(to int, text *jsrt.String) {
	if c.indentation != "" {
		text = jsrt.NewString(c.indentation + strings.ReplaceAll(text.WTF8(), "\n", "\n"+c.indentation))
	}
	if output := c.direct(to); output != nil {
		if err := output.Print(text, "\n"); err != nil {
			tty.ReportFromConsole(c.r, c.stream(to), err)
		}
		return
	}
	c.r.Try(func() { c.r.Invoke(c.stream(to), keyWrite, c.r.Concat(text, jsrt.Character('\n')).Value()) })
}

func (c *console) options(to int) inspect.Options {
	options := inspect.Current(c.r)
	switch ch := &c.streams[to]; {
	case c.colorMode.IsBoolean():
		options.Colors = c.colorMode.Truthy()
	case ch.stream.IsHole():
		options.Colors = options.Colors || tty.Colors(c.env, ch.output.IsTerminal())
	default:
		options.Colors = options.Colors || tty.Colors(c.env, define.Option(c.r, ch.stream, "isTTY").Truthy())
	}
	options.Assign(c.r, c.inspectOptions)
	return options
}

func (c *console) format(to int, args []jsrt.Value) *jsrt.String {
	if len(args) == 1 && args[0].IsString() {
		return args[0].AsString()
	}
	return inspect.Format(c.r, c.options(to), args)
}

// forward calls another method as the program sees it.
func (c *console) forward(method string, args ...jsrt.Value) {
	c.r.Invoke(c.object.Value(), jsrt.NewKey(method), args...)
}

func argument(args []jsrt.Value, i int) jsrt.Value {
	if i < len(args) {
		return args[i]
	}
	return jsrt.Undefined
}

func (c *console) label(args []jsrt.Value) string {
	if argument(args, 0).IsUndefined() {
		return "default"
	}
	return c.r.ToString(args[0]).WTF8()
}

func (c *console) log(args []jsrt.Value) { c.write(stdout, c.format(stdout, args)) }

func (c *console) warn(args []jsrt.Value) { c.write(stderr, c.format(stderr, args)) }

func (c *console) dir(args []jsrt.Value) {
	options := c.options(stdout)
	options.CustomInspect = false
	options.Assign(c.r, argument(args, 1))
	c.write(stdout, inspect.Value(c.r, argument(args, 0), options))
}

func (c *console) time(args []jsrt.Value) {
	label := c.label(args)
	if _, ok := c.timers[label]; ok {
		c.env.Warn("Warning", "Label '"+label+"' already exists for console.time()")
		return
	}
	if c.timers == nil {
		c.timers = map[string]time.Time{}
	}
	c.timers[label] = time.Now()
}

func (c *console) timeEnd(args []jsrt.Value) {
	label := c.label(args)
	c.logTimer("timeEnd", label, nil)
	delete(c.timers, label)
}

func (c *console) timeLog(args []jsrt.Value) {
	c.logTimer("timeLog", c.label(args), args[min(1, len(args)):])
}

func (c *console) logTimer(method, label string, data []jsrt.Value) {
	start, ok := c.timers[label]
	if !ok {
		c.env.Warn("Warning", "No such label '"+label+"' for console."+method+"()")
		return
	}
	c.forward("log", append([]jsrt.Value{jsrt.Str("%s: %s"), jsrt.Str(label), jsrt.Str(formatDuration(time.Since(start)))}, data...)...)
}

func formatDuration(d time.Duration) string {
	switch seconds := (d % time.Minute).Seconds(); {
	case d >= time.Hour:
		return fmt.Sprintf("%d:%02d:%06.3f (h:mm:ss.mmm)", int(d.Hours()), int(d.Minutes())%60, seconds)
	case d >= time.Minute:
		return fmt.Sprintf("%d:%06.3f (m:ss.mmm)", int(d.Minutes()), seconds)
	case d >= time.Second:
		return fmt.Sprintf("%.3fs", seconds)
	}
	return jsnum.Format(float64(d.Microseconds())/1000) + "ms"
}

func (c *console) trace(args []jsrt.Value) {
	o := c.r.NewObject()
	define.Value(c.r, o, "name", jsrt.Str("Trace"))
	define.Value(c.r, o, "message", c.format(stderr, args).Value())
	c.r.CaptureStack(o, nil)
	c.forward("error", o.Get(c.r, jsrt.KeyStack))
}

func (c *console) assert(args []jsrt.Value) {
	switch {
	case argument(args, 0).Truthy():
	case argument(args, 1).IsString():
		args[1] = jsrt.Str("Assertion failed: " + args[1].AsString().WTF8())
		c.forward("warn", args[1:]...)
	default:
		c.forward("warn", append([]jsrt.Value{jsrt.Str("Assertion failed")}, args[min(1, len(args)):]...)...)
	}
}

func (c *console) clear([]jsrt.Value) {
	if term, _ := c.env.Getenv("TERM"); term != "dumb" && define.Option(c.r, c.stream(stdout), "isTTY").Truthy() {
		c.r.Invoke(c.stream(stdout), keyWrite, jsrt.Str("\x1b[1;1H\x1b[0J"))
	}
}

func (c *console) count(args []jsrt.Value) {
	label := c.label(args)
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[label]++
	c.forward("log", jsrt.Str(fmt.Sprint(label, ": ", c.counts[label])))
}

func (c *console) countReset(args []jsrt.Value) {
	label := c.label(args)
	if c.counts[label] == 0 {
		c.env.Warn("Warning", "Count for '"+label+"' does not exist")
	}
	delete(c.counts, label)
}

func (c *console) group(args []jsrt.Value) {
	if len(args) > 0 {
		c.forward("log", args...)
	}
	c.indentation += strings.Repeat(" ", c.groupWidth)
}

func (c *console) groupEnd([]jsrt.Value) {
	c.indentation = c.indentation[min(c.groupWidth, len(c.indentation)):]
}
