// Package childprocess implements child_process.
package childprocess

import (
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/fs"
	"github.com/jsc-go/jsc/jsrt/node/process"
)

const standardStreams = 3

// A command is what every function of the module is asked to run.
type command struct {
	env     *node.Env
	options dynamic.Object
	file    string
	args    []string // with the program's name
	// line is the command as errors quote it.
	line string
	// pipes holds this process's end for each of the child's descriptors, or nil.
	pipes []*os.File
}

// Load returns the exports of child_process.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	if env.Powers.Process {
		// A child would inherit the ignoring of SIGPIPE, but not a handler. Writes to a closed pipe fail in the same way under both.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	}
	class, _ := dynamic.Class(dynamic.EventEmitter(r), "ChildProcess", func(this dynamic.Object, _, _, _ jsrt.Value) {
		r.Call0(dynamic.EventEmitter(r).Value, this.Value)
	})
	exports := dynamic.New(r).Set("ChildProcess", class.Value)
	function := func(name string, shell bool, run func(*command, jsrt.Value) jsrt.Value) jsrt.Value {
		return r.NewFunction(name, 3, func(_ *jsrt.Function, argc int, _, file, b, c jsrt.Value) jsrt.Value {
			return run(parse(env, shell, file, define.Rest(r, 1, argc, file, b, c)))
		}).Value()
	}
	exports.Set("spawn", function("spawn", false, func(c *command, _ jsrt.Value) jsrt.Value { return spawn(class, c).Value }))
	exports.Set("spawnSync", function("spawnSync", false, func(c *command, _ jsrt.Value) jsrt.Value { return c.runSync().Value }))
	for _, name := range [...]string{"exec", "execFile"} {
		shell := name == "exec"
		exports.Set(name+"Sync", function(name+"Sync", shell, func(c *command, _ jsrt.Value) jsrt.Value { return c.outputSync() }))
		exports.Set(name, function(name, shell, func(c *command, callback jsrt.Value) jsrt.Value {
			return execute(class, c, func(err, stdout, stderr jsrt.Value) {
				if callback.IsCallable() {
					r.Call3(callback, jsrt.Undefined, err, stdout, stderr)
				}
			})
		}))
		promisified := function(name, shell, func(c *command, _ jsrt.Value) jsrt.Value { return executeWithPromise(class, c) })
		exports.Get(name).AsObject().Define(r, r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom")).Key(), promisified, 0)
	}
	return exports.Value
}

// parse reads the arguments (file, args, options, callback), of which all but the first are optional.
func parse(env *node.Env, shell bool, file jsrt.Value, rest []jsrt.Value) (c *command, callback jsrt.Value) {
	r := env.Realm
	env.RequireProcess()
	name := "file"
	if shell {
		name = "command"
	}
	c, callback = &command{env: env, options: dynamic.New(r), file: text(r, name, errs.String(r, name, file).Value())}, jsrt.Undefined
	if c.args = []string{c.file}; c.file == "" {
		panic(errs.InvalidArgValue(r, "file", "cannot be empty", file))
	}
	for _, v := range rest {
		switch {
		case v.IsCallable():
			callback = v
		case r.IsArray(v):
			for _, arg := range r.ListFromArrayLike(v) {
				c.args = append(c.args, text(r, "args", arg))
			}
		case v.IsObject():
			c.options.Value = v
		case !v.IsNullish():
			panic(errs.InvalidArgType(r, "args", "of type object", v))
		}
	}
	c.line = strings.Join(c.args, " ")
	if shell || c.options.Flag("shell") {
		if c.args = []string{"/bin/sh", "-c", c.line}; runtime.GOOS == "windows" {
			c.args = []string{"cmd.exe", "/d", "/s", "/c", c.line}
		}
		if chosen := c.options.Get("shell"); chosen.IsString() {
			c.args[0] = chosen.Text()
		}
		c.file = c.args[0]
	}
	c.args[0] = text(r, "options.argv0", c.options.Get("argv0").Or(jsrt.Str(c.file)))
	return c, callback
}

func text(r *jsrt.Realm, name string, v jsrt.Value) string {
	s := r.ToString(v).String()
	if strings.ContainsRune(s, 0) {
		panic(errs.InvalidArgValue(r, name, "must be a string without null bytes", v))
	}
	return s
}

func (c *command) environment() (pairs []string, path string) {
	r := c.env.Realm
	pairs, path = []string{}, "/usr/bin:/bin"
	variables := c.options.Get("env").Or(c.env.Environ().Value())
	for keys := r.ForInOpen(variables); ; {
		name := r.ForInStep(keys)
		if name.IsHole() {
			return pairs, path
		}
		if v := r.GetKeyed(variables, name); !v.IsUndefined() {
			key, value := text(r, "options.env", name), text(r, "options.env", v)
			if pairs = append(pairs, key+"="+value); key == "PATH" || runtime.GOOS == "windows" && strings.EqualFold(key, "PATH") {
				path = value
			}
		}
	}
}

// locate searches the child's PATH, which os/exec cannot do.
func locate(file, path, dir string) (string, error) {
	if filepath.Base(file) != file {
		return file, nil
	}
	if runtime.GOOS == "windows" && filepath.Ext(file) == "" {
		file += ".exe"
	}
	failure := syscall.ENOENT
	for _, folder := range filepath.SplitList(path) {
		candidate := filepath.Join(folder, file)
		seen := candidate
		if !filepath.IsAbs(seen) {
			seen = filepath.Join(dir, seen)
		}
		if info, err := os.Stat(seen); err == nil && !info.IsDir() {
			if info.Mode()&0o111 != 0 || runtime.GOOS == "windows" {
				return candidate, nil
			}
			failure = syscall.EACCES
		}
	}
	return "", failure
}

// streams returns what options.stdio says of each descriptor.
func (c *command) streams() []jsrt.Value {
	option := c.options.Get("stdio").Value
	list := slices.Repeat([]jsrt.Value{option}, standardStreams)
	if option.IsObject() {
		given := c.env.Realm.ListFromArrayLike(option)
		list = append(given, slices.Repeat([]jsrt.Value{jsrt.Undefined}, max(0, standardStreams-len(given)))...)
	}
	return list
}

// open returns the child's file for a descriptor, and whether it was opened for the child alone.
func (c *command) open(fd int, how dynamic.Object) (file *os.File, owned bool, err error) {
	r, kind := c.env.Realm, "ignore"
	switch {
	case how.IsNumber() || how.Get("fd").IsNumber():
		if file = fs.File(c.env, how.Get("fd").Or(how.Value).AsIndex()); file == nil {
			err = syscall.EBADF
		}
		return file, false, err
	case how.IsObject():
		panic(errs.Unsupported(r, "a stream without an fd in options.stdio"))
	case !how.IsNullish():
		kind = how.Text()
	case fd < standardStreams:
		kind = "pipe"
	}
	switch kind {
	case "inherit":
		return fs.File(c.env, fd), false, nil
	case "ignore":
		file, err = os.OpenFile(os.DevNull, os.O_RDWR, 0)
	case "pipe", "overlapped":
		if c.pipes[fd], file, err = os.Pipe(); fd == 0 {
			c.pipes[fd], file = file, c.pipes[fd]
		}
	case "ipc":
		panic(errs.Unsupported(r, "an ipc channel in options.stdio"))
	default:
		panic(errs.InvalidArgValue(r, "stdio", "is invalid", how.Value))
	}
	return file, true, err
}

// start starts the child. It makes the pipes even if it then fails to, so that they read as empty.
func (c *command) start() (*os.Process, error) {
	r, streams := c.env.Realm, c.streams()
	attributes := &os.ProcAttr{Files: make([]*os.File, len(streams)), Sys: systemAttributes(c.options)}
	if cwd := c.options.Get("cwd"); cwd.Truthy() {
		attributes.Dir = c.env.Tree.OnDisk(fs.PathOf(r, "options.cwd", cwd.Value))
	}
	c.pipes = make([]*os.File, len(streams))
	for fd, how := range streams {
		file, owned, err := c.open(fd, dynamic.Of(r, how))
		if err != nil {
			return nil, err
		}
		if attributes.Files[fd] = file; owned {
			defer closeFile(file)
		}
	}
	var path string
	attributes.Env, path = c.environment()
	if c.file == c.env.Powers.Executable && len(c.args) > 1 {
		// Such a call expects Node. This program would take the script for an argument, and might start itself without end.
		panic(errs.Unsupported(r, "running a script with process.execPath"))
	}
	file, err := locate(c.file, path, attributes.Dir)
	if err != nil {
		return nil, err
	}
	c.env.Stdout.Flush()
	return os.StartProcess(file, c.args, attributes)
}

// closeFile closes a pipe, which has nothing left to lose. The file may be nil, or closed already.
func closeFile(file *os.File) { _ = file.Close() }

func (c *command) failure(err error, call string) dynamic.Object {
	r := c.env.Realm
	failure := dynamic.Of(r, errs.Terse(r, err, call+" "+c.file).Value())
	return failure.Set("path", jsrt.Str(c.file)).Set("spawnargs", define.Strings(r, c.args[1:]))
}

// outcome returns the exit code and the name of the signal, one of which is null.
func outcome(state *os.ProcessState) (code, signalName jsrt.Value) {
	if state == nil {
		return jsrt.Null, jsrt.Null
	}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		if i := slices.IndexFunc(process.Signals, func(s process.Signal) bool { return s.Number == status.Signal() }); i >= 0 {
			return jsrt.Null, jsrt.Str(process.Signals[i].Name)
		}
	}
	return jsrt.Int(state.ExitCode()), jsrt.Null
}

func (c *command) killSignal() syscall.Signal {
	return process.ToSignal(c.env.Realm, c.options.Get("killSignal").Value)
}

func (c *command) timeout() int64 {
	return errs.Integer(c.env.Realm, "timeout", c.options.Get("timeout").Or(jsrt.Int(0)), 0, errs.MaxSafeInteger)
}

func (c *command) maxBuffer() int {
	return c.env.Realm.ToLength(c.options.Get("maxBuffer").Or(jsrt.Int(1 << 20)))
}
