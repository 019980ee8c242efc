package childprocess

import (
	"os"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/process"
	"github.com/jsc-go/jsc/jsrt/node/stream"
)

// A child is the state of a ChildProcess.
type child struct {
	*command
	self    dynamic.Object
	process *os.Process // nil unless it is running
	streams []jsrt.Value
	// unclosed counts the process and its outputs, which the close event waits for.
	unclosed   int
	atExit     dynamic.Cleanup
	referenced bool
}

func spawn(class dynamic.Object, c *command) dynamic.Object {
	r, env := class.Realm, c.env
	ch := &child{command: c, self: dynamic.Of(r, r.Construct(class.Value)), unclosed: 1}
	self, signal, timeout := ch.self, c.killSignal(), c.timeout()
	self.Set("connected", jsrt.False).Set("signalCode", jsrt.Null).Set("exitCode", jsrt.Null).Set("killed", jsrt.False)
	self.Set("spawnfile", jsrt.Str(c.file)).Set("spawnargs", define.Strings(r, c.args))
	self.Method("kill", ch.kill)
	self.Procedure("ref", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { ch.reference(ch.process != nil) })
	self.Procedure("unref", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) { ch.reference(false) })
	started, err := c.start()
	ch.openStreams()
	if err != nil {
		failure := c.failure(err, "spawn")
		env.NextTick(func() { ch.exited(failure.Get("errno").Value, jsrt.Null, func() { self.Emit("error", failure.Value) }) })
		return self
	}
	ch.process = started
	self.Set("pid", jsrt.Int(started.Pid))
	ch.reference(true)
	env.NextTick(func() { self.Emit("spawn") })
	var state *os.ProcessState
	exited := env.Bind(func() {
		code, name := outcome(state)
		ch.exited(code, name, func() { self.Emit("exit", code, name) })
	})
	go func() {
		state, _ = started.Wait() // nothing else waits for it
		env.Post(exited)
	}()
	stop := func() { self.Call("kill", jsrt.Int(int(signal))) }
	if timeout > 0 {
		timer := &node.Task{Run: stop}
		env.SetTimer(timer, timeout)
		ch.atExit.Add(func() { env.Cancel(timer) })
	}
	ch.atExit.Add(c.options.Get("signal").OnAbort(env.NextTick, func(err jsrt.Value) {
		stop()
		self.Emit("error", err)
	}))
	return self
}

func (ch *child) reference(referenced bool) {
	if referenced && !ch.referenced {
		ch.env.Ref()
	} else if !referenced && ch.referenced {
		ch.env.Unref()
	}
	ch.referenced = referenced
}

func (ch *child) kill(_ dynamic.Object, name, _, _ jsrt.Value) jsrt.Value {
	if signal := process.ToSignal(ch.env.Realm, name); ch.process == nil || !kill(ch.process, signal) {
		return jsrt.False
	}
	ch.self.Set("killed", jsrt.True)
	return jsrt.True
}

func (ch *child) openStreams() {
	r := ch.env.Realm
	ch.streams = make([]jsrt.Value, len(ch.pipes))
	for fd, pipe := range ch.pipes {
		switch {
		case pipe == nil:
			ch.streams[fd] = jsrt.Null
		case fd == 0:
			ch.streams[fd] = newInput(ch.env, pipe)
		default:
			output := dynamic.Of(r, r.Construct(stream.ClassesOf(r).Readable.Value))
			stream.Attach(output, pipe)
			output.On("close", func(jsrt.Value) {
				closeFile(pipe)
				ch.closeOne()
			})
			output.Call("read", jsrt.Int(0))
			ch.streams[fd] = output.Value
			ch.unclosed++
		}
	}
	ch.self.Set("stdin", ch.streams[0]).Set("stdout", ch.streams[1]).Set("stderr", ch.streams[2])
	ch.self.Set("stdio", r.NewArray(ch.streams...).Value())
}

func newInput(env *node.Env, pipe *os.File) jsrt.Value {
	r := env.Realm
	input := dynamic.Of(r, r.Construct(stream.ClassesOf(r).Writable.Value))
	input.Procedure("_write", func(_ dynamic.Object, chunk, _, callback jsrt.Value) {
		data, _ := binary.BytesOf(chunk)
		var err error
		env.Go(func() { _, err = pipe.Write(data) }, func() {
			failure := jsrt.Null
			if err != nil {
				failure = errs.Terse(r, err, "write").Value()
			}
			r.Call1(callback, jsrt.Undefined, failure)
		})
	})
	input.On("close", func(jsrt.Value) { closeFile(pipe) })
	return input.Value
}

func (ch *child) exited(code, signalName jsrt.Value, announce func()) {
	r := ch.env.Realm
	ch.process = nil
	ch.reference(false)
	ch.atExit.Run()
	if input := ch.self.Set("exitCode", code).Set("signalCode", signalName).Get("stdin"); input.Truthy() {
		input.Call("destroy")
	}
	announce()
	ch.env.NextTick(func() {
		for _, v := range ch.streams[1:] {
			if output := dynamic.Of(r, v); output.Flag("readable") && output.Get("readableFlowing").IsNull() {
				output.Call("resume") // nobody reads it, and close waits for its end
			}
		}
	})
	ch.closeOne()
}

func (ch *child) closeOne() {
	if ch.unclosed--; ch.unclosed == 0 {
		ch.self.Emit("close", ch.self.Get("exitCode").Value, ch.self.Get("signalCode").Value)
	}
}

// An execution gathers the outputs of exec or execFile.
type execution struct {
	*command
	child    dynamic.Object
	encoding jsrt.Value
	outputs  [2][]jsrt.Value
	err      jsrt.Value
	done     func(err, stdout, stderr jsrt.Value) // nil once it has been called
}

func execute(class dynamic.Object, c *command, done func(err, stdout, stderr jsrt.Value)) jsrt.Value {
	limit := c.maxBuffer()
	c.options = c.options.Copy().Set("stdio", jsrt.Undefined)
	e := &execution{command: c, child: spawn(class, c), encoding: c.options.Get("encoding").Value, err: jsrt.Null, done: done}
	if e.encoding.IsUndefined() {
		e.encoding = jsrt.Str("utf8")
	}
	e.gather(0, "stdout", limit)
	e.gather(1, "stderr", limit)
	e.child.On("close", e.finish)
	e.child.On("error", func(err jsrt.Value) {
		e.abandon(err)
		e.finish(err)
	})
	// A grandchild may hold the outputs open after a timeout has killed the shell.
	e.child.On("exit", func(jsrt.Value) {
		if c.timeout() > 0 && e.child.Flag("killed") {
			e.abandon(e.err)
		}
	})
	return e.child.Value
}

func (e *execution) gather(i int, name string, room int) {
	r, output := e.env.Realm, e.child.Get(name)
	if _, ok := encodingOf(e.encoding); ok {
		output.Call("setEncoding", e.encoding)
	}
	output.On("data", func(chunk jsrt.Value) {
		if e.err.Truthy() {
			return
		}
		size := len(stream.Join(r, []jsrt.Value{chunk}))
		if size > room {
			chunk = r.Invoke(chunk, jsrt.NewKey("slice"), jsrt.Int(0), jsrt.Int(room))
			e.abandon(errs.RangeError(r, "ERR_CHILD_PROCESS_STDIO_MAXBUFFER", "%s maxBuffer length exceeded", name).Value)
			e.child.Call("kill", e.options.Get("killSignal").Value)
		}
		e.outputs[i], room = append(e.outputs[i], chunk), room-size
	})
}

func (e *execution) abandon(err jsrt.Value) {
	e.err = err
	e.child.Get("stdout").Call("destroy")
	e.child.Get("stderr").Call("destroy")
}

func (e *execution) output(i int) jsrt.Value {
	r := e.env.Realm
	data := stream.Join(r, e.outputs[i])
	if _, ok := encodingOf(e.encoding); ok {
		return buffer.UTF8.Decode(r, data).Value()
	}
	return buffer.New(r, data)
}

func (e *execution) finish(code jsrt.Value) {
	r, done := e.env.Realm, e.done
	if done == nil {
		return
	}
	e.done = nil
	err, stderr := dynamic.Of(r, e.err), e.output(1)
	if err.IsNull() && code.AsIndex() != 0 {
		err.Value = r.NewError(jsrt.ErrorPrototype, "Command failed: "+e.line+"\n"+r.ToString(stderr).String()).Value()
		err.Set("code", code).Set("killed", e.child.Get("killed").Value).Set("signal", e.child.Get("signalCode").Value)
	}
	if err.Truthy() {
		err.Set("cmd", jsrt.Str(e.line))
	}
	done(err.Value, e.output(0), stderr)
}

func executeWithPromise(class dynamic.Object, c *command) jsrt.Value {
	r := class.Realm
	promise := control.NewPromise(r)
	return dynamic.Of(r, promise.Value()).Set("child", execute(class, c, func(err, stdout, stderr jsrt.Value) {
		if err.Truthy() {
			promise.Reject(r, dynamic.Of(r, err).Set("stdout", stdout).Set("stderr", stderr).Value)
		} else {
			promise.Resolve(r, dynamic.New(r).Set("stdout", stdout).Set("stderr", stderr).Value)
		}
	})).Value
}
