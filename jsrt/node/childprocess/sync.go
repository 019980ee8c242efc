package childprocess

import (
	"io"
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// encodingOf returns the encoding that a value names, if it does.
func encodingOf(v jsrt.Value) (buffer.Encoding, bool) { return buffer.LookupEncoding(jsrt.Describe(v)) }

// present returns output as text if there is an encoding, and else as a Buffer.
func present(r *jsrt.Realm, data []byte, encoding jsrt.Value) jsrt.Value {
	if e, ok := encodingOf(encoding); ok {
		return e.Decode(r, data).Value()
	}
	return buffer.New(r, data)
}

func (c *command) input() []byte {
	given := c.options.Get("input").Or(jsrt.Str(""))
	if data, ok := binary.BytesOf(given); ok {
		return data
	}
	encoding, _ := encodingOf(c.options.Get("encoding").Value)
	return encoding.Encode(errs.String(c.env.Realm, "options.input", given))
}

func (c *command) closePipes() {
	for _, pipe := range c.pipes {
		closeFile(pipe)
	}
}

// runSync is spawnSync.
func (c *command) runSync() dynamic.Object {
	r := c.env.Realm
	input, signal, timeout, limit := c.input(), c.killSignal(), c.timeout(), c.maxBuffer()
	if c.options.Flag("input") {
		c.options = c.options.Copy().Set("stdio", r.NewArray(append([]jsrt.Value{jsrt.Undefined}, c.streams()[1:]...)...).Value())
	}
	defer c.closePipes()
	result := dynamic.New(r)
	child, err := c.start()
	if err != nil {
		result.Set("error", c.failure(err, "spawnSync").Value).Set("status", jsrt.Null).Set("signal", jsrt.Null).Set("output", jsrt.Null)
		return result.Set("pid", jsrt.Int(0)).Set("stdout", jsrt.Undefined).Set("stderr", jsrt.Undefined)
	}
	pid := child.Pid
	state, outputs, err := c.communicate(child, input, signal, timeout, limit)
	if err != nil {
		result.Set("error", c.failure(err, "spawnSync").Value)
	}
	values := make([]jsrt.Value, len(outputs))
	for fd, data := range outputs {
		if values[fd] = jsrt.Null; data != nil {
			values[fd] = present(r, data, c.options.Get("encoding").Value)
		}
	}
	code, signalName := outcome(state)
	result.Set("status", code).Set("signal", signalName).Set("output", r.NewArray(values...).Value())
	return result.Set("pid", jsrt.Int(pid)).Set("stdout", values[1]).Set("stderr", values[2])
}

// communicate feeds a child and gathers its outputs until it ends, or is killed for taking too long or saying too much.
func (c *command) communicate(child *os.Process, input []byte, signal syscall.Signal, timeout int64, limit int) (
	state *os.ProcessState, outputs [][]byte, err error,
) {
	var once sync.Once
	stop := func(reason error) {
		once.Do(func() {
			err = reason
			kill(child, signal)
			c.closePipes()
		})
	}
	if timeout > 0 {
		defer time.AfterFunc(time.Duration(timeout)*time.Millisecond, func() { stop(syscall.ETIMEDOUT) }).Stop()
	}
	var group sync.WaitGroup
	outputs = make([][]byte, len(c.pipes))
	for fd, pipe := range c.pipes {
		switch {
		case pipe == nil:
		case fd == 0:
			group.Go(func() {
				_, _ = pipe.Write(input) // a child need not read its input
				closeFile(pipe)
			})
		default:
			group.Go(func() {
				// Reading fails only once stop has closed the pipe.
				if outputs[fd], _ = io.ReadAll(io.LimitReader(pipe, int64(limit)+1)); len(outputs[fd]) > limit {
					stop(syscall.ENOBUFS)
				}
			})
		}
	}
	state, waitErr := child.Wait()
	group.Wait()
	once.Do(func() { err = waitErr })
	return state, outputs, err
}

// outputSync is execSync and execFileSync.
func (c *command) outputSync() jsrt.Value {
	r, showErrors := c.env.Realm, !c.options.Flag("stdio")
	result := c.runSync()
	stderr, message := result.Get("stderr"), "Command failed: "+c.line
	if stderr.Flag("length") || stderr.IsString() && stderr.Truthy() {
		if message += "\n" + stderr.Text(); showErrors {
			dynamic.Of(r, c.env.Builtin("process")).Get("stderr").Call("write", stderr.Value)
		}
	}
	if !result.Flag("error") && result.Get("status").AsIndex() == 0 {
		return result.Get("stdout").Value
	}
	err := result.Get("error").Or(r.NewError(jsrt.ErrorPrototype, message).Value())
	r.CopyDataProperties(err, result.Value)
	panic(jsrt.Throw(err))
}
