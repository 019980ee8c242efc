// Package stdio implements tty, and the standard streams of process as full streams. A program that only writes to them does not
// link it, and gets the plain outputs of package tty.
package stdio

import (
	"strings"

	"golang.org/x/term"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/stream"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

type classes struct{ input, output dynamic.Object }

func newClasses(r *jsrt.Realm) *classes {
	var c classes
	var p dynamic.Object
	c.input, p = dynamic.Class(stream.ClassesOf(r).Readable, "ReadStream", initInput)
	p.Action("setRawMode", setRawMode)
	c.output, p = dynamic.Class(stream.ClassesOf(r).Writable, "WriteStream", func(dynamic.Object, jsrt.Value, jsrt.Value, jsrt.Value) {
		panic(errs.Unsupported(r, "new tty.WriteStream"))
	})
	r.DefineMethods(p.AsObject(), jsrt.Plain, tty.TerminalMethods)
	return &c
}

// LoadTTY returns the exports of tty.
func LoadTTY(env *node.Env) jsrt.Value {
	c, exports := jsrt.Local(env.Realm, newClasses), dynamic.New(env.Realm)
	exports.Method("isatty", func(_ dynamic.Object, fd, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Bool(env.Powers.Process && fd.AsIndex() >= 0 && term.IsTerminal(fd.AsIndex()))
	})
	return exports.Set("ReadStream", c.input.Value).Set("WriteStream", c.output.Value).Value
}

// Load returns the function that makes the standard stream with a given descriptor.
func Load(env *node.Env) jsrt.Value {
	return env.Realm.NewFunction("", 1, dynamic.Code(func(_ dynamic.Object, fd, _, _ jsrt.Value) jsrt.Value {
		if fd.AsIndex() == 0 {
			return newInput(env)
		}
		return newOutput(env, fd.AsIndex())
	})).Value()
}

func newOutput(env *node.Env, fd int) jsrt.Value {
	r := env.Realm
	out, class := dynamic.Of(r, tty.NewOutput(env, fd)), stream.ClassesOf(r).Writable
	if out.Flag("isTTY") {
		class = jsrt.Local(r, newClasses).output
	}
	write := tty.Upgrade(r, out.Value, class.Get("prototype").AsObject(), func() bool { return stream.IsOpen(out) })
	stream.InitWritable(out, dynamic.New(r).Set("decodeStrings", jsrt.False))
	out.Procedure("_write", func(_ dynamic.Object, chunk, encoding, callback jsrt.Value) {
		r.Call1(callback, jsrt.Undefined, write(chunk, encoding))
	})
	out.Procedure("_destroy", func(_ dynamic.Object, err, callback, _ jsrt.Value) {
		r.Call1(callback, jsrt.Undefined, err)
		out.Call("_undestroy") // a standard stream stays open
	})
	return out.Set("destroySoon", out.Get("destroy").Value).Value
}

func newInput(env *node.Env) jsrt.Value {
	r := env.Realm
	if term.IsTerminal(node.Descriptor(env.Powers.Stdin)) {
		return r.Construct(jsrt.Local(r, newClasses).input.Value, jsrt.Int(0))
	}
	in := dynamic.Of(r, r.Construct(stream.ClassesOf(r).Readable.Value))
	attachInput(env, in)
	return in.Value
}

func initInput(this dynamic.Object, fd, _, _ jsrt.Value) {
	r := this.Realm
	if fd.AsIndex() != 0 {
		panic(errs.Unsupported(r, "new tty.ReadStream for anything but standard input"))
	}
	// A terminal is not read ahead, so that what is typed stays there for whoever wants it next.
	r.Call1(stream.ClassesOf(r).Readable.Value, this.Value, dynamic.New(r).Set("highWaterMark", jsrt.Int(0)).Value)
	attachInput(node.Of(r), this.Set("isTTY", jsrt.True).Set("isRaw", jsrt.False))
}

func attachInput(env *node.Env, in dynamic.Object) {
	reader := env.Powers.Stdin
	if reader == nil {
		reader = strings.NewReader("")
	}
	source := stream.Attach(in.Set("fd", jsrt.Int(0)), reader)
	update := func(jsrt.Value) {
		env.NextTick(func() {
			source.Suspend(in.Flag("destroyed") || !in.Flag("readableFlowing") && in.Count("readable") == 0)
		})
	}
	in.On("pause", update)
	in.On("resume", update)
	in.On("newListener", func(event jsrt.Value) {
		if jsrt.Describe(event) == "readable" {
			update(event)
		}
	})
}

// terminal remembers how to undo raw mode, which the end of the run does too.
type terminal struct{ restore func() }

func newTerminal(r *jsrt.Realm) *terminal {
	t := new(terminal)
	node.Of(r).AtExit = append(node.Of(r).AtExit, t.reset)
	return t
}

func (t *terminal) reset() {
	if t.restore != nil {
		t.restore()
		t.restore = nil
	}
}

func setRawMode(this dynamic.Object, raw, _, _ jsrt.Value) {
	r := this.Realm
	t, fd := jsrt.Local(r, newTerminal), node.Descriptor(node.Of(r).Powers.Stdin)
	if !raw.Truthy() {
		t.reset()
	} else if t.restore == nil {
		state, err := term.MakeRaw(fd)
		if err == nil {
			t.restore = func() { _ = term.Restore(fd, state) } // it fails only if the terminal is gone
			err = keepNewlines(fd)
		}
		if err != nil {
			this.Emit("error", errs.Terse(r, err, "setRawMode").Value())
			return
		}
	}
	this.Set("isRaw", jsrt.Bool(raw.Truthy()))
}
