// Package tty implements the standard streams of process, and the tty module.
package tty

import (
	"fmt"

	"golang.org/x/term"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// Load returns the exports of tty.
func Load(env *node.Env) jsrt.Value {
	return define.Object(env.Realm, []jsrt.Method{{Name: "isatty", Length: 1, Code: isatty}}).Value()
}

func isatty(fn *jsrt.Function, _ int, _, fd, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(node.Of(fn.Realm()).Powers.Process && fd.AsIndex() >= 0 && term.IsTerminal(fd.AsIndex()))
}

// A writeStream is process.stdout or process.stderr. Its writes are synchronous, so it never asks its writer to wait.
type writeStream struct {
	jsrt.Object
	output   *node.Output
	encoding buffer.Encoding
	ended    bool
	// failing is set from a failed write until its error is emitted, and failed from then on.
	failing, failed bool
}

var (
	writeStreamClass = jsrt.Class[writeStream]{ClassInfo: jsrt.ClassInfo{Name: "WriteStream"}}
	keyWrite         = jsrt.StaticKey("write")
)

var writeStreamMethods = []jsrt.Method{
	{Name: "write", Length: 3, Code: streamWrite},
	{Name: "end", Length: 3, Code: streamEnd},
	{Name: "setDefaultEncoding", Length: 1, Code: setDefaultEncoding},
	{Name: "cork", Code: jsrt.ReturnThis}, // writes are buffered in any case
	{Name: "uncork", Code: jsrt.ReturnThis},
}

var terminalMethods = []jsrt.Method{
	{Name: "getColorDepth", Length: 1, Code: getColorDepth},
	{Name: "hasColors", Length: 2, Code: hasColors},
	{Name: "getWindowSize", Code: getWindowSize},
	{Name: "clearLine", Length: 2, Code: clearLine},
	{Name: "clearScreenDown", Length: 1, Code: clearScreenDown},
	{Name: "cursorTo", Length: 3, Code: cursorTo},
	{Name: "moveCursor", Length: 3, Code: moveCursor},
}

// NewOutput returns the stream object for a standard output.
func NewOutput(r *jsrt.Realm, fd int, output *node.Output) jsrt.Value {
	_, prototype := define.Class(r, "WriteStream", 1, nil, refuse, events.Prototype(r))
	r.DefineMethods(prototype, jsrt.NonEnumerable, writeStreamMethods)
	absent.Methods(r, prototype, "WriteStream", "destroy", "pipe")
	s := writeStreamClass.New(r, prototype)
	s.output = output
	events.Init(r, &s.Object)
	define.Value(r, &s.Object, "fd", jsrt.Int(fd))
	define.Value(r, &s.Object, "writable", jsrt.True)
	define.Value(r, &s.Object, "writableLength", jsrt.Int(0))
	define.Value(r, &s.Object, "_isStdio", jsrt.True)
	if output.IsTerminal() {
		define.Value(r, &s.Object, "isTTY", jsrt.True)
		r.DefineMethods(prototype, jsrt.NonEnumerable, terminalMethods)
		if columns, rows, err := output.Size(); err == nil {
			define.Value(r, &s.Object, "columns", jsrt.Int(columns))
			define.Value(r, &s.Object, "rows", jsrt.Int(rows))
		}
	}
	return s.Value()
}

func refuse(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(errs.Unsupported(fn.Realm(), "new "+fn.DisplayName()))
}

// Direct returns the output behind a standard stream whose write method the program has left alone, or else nil.
func Direct(r *jsrt.Realm, stream jsrt.Value) *node.Output {
	if s := writeStreamClass.Of(stream); s != nil {
		if write := s.Get(r, keyWrite); write.IsCallable() && write.AsFunction().Method() == &writeStreamMethods[0] {
			return s.output
		}
	}
	return nil
}

func streamWrite(fn *jsrt.Function, _ int, this, chunk, encoding, callback jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if encoding.IsCallable() {
		encoding, callback = jsrt.Undefined, encoding
	}
	s, env := writeStreamClass.This(r, this, "write"), node.Of(r)
	failure := s.write(r, chunk, encoding)
	if callback.IsCallable() {
		env.Defer(callback, failure)
	}
	if !failure.IsNull() {
		s.report(r, failure, false)
	}
	return jsrt.Bool(failure.IsNull())
}

// ReportFromConsole emits the error of a write to the result of Direct. As in Node, the first needs no listener, so a program
// that prints into a closed pipe in one go ends well, and one that keeps printing is stopped.
func ReportFromConsole(r *jsrt.Realm, stream jsrt.Value, err error) {
	if s := writeStreamClass.Of(stream); !s.failing {
		s.report(r, errs.Terse(r, err, "write").Value(), !s.failed)
	}
}

// report emits one error for all the writes that fail in a tick.
func (s *writeStream) report(r *jsrt.Realm, failure jsrt.Value, mayGoUnheard bool) {
	if s.failing {
		return
	}
	s.failing = true
	node.Of(r).NextTick(func() {
		s.failing, s.failed = false, true
		if !mayGoUnheard || events.Count(r, s.Value(), "error") > 0 {
			events.Emit(r, s.Value(), "error", failure)
		}
	})
}

// write returns an error, or null.
func (s *writeStream) write(r *jsrt.Realm, chunk, encodingName jsrt.Value) jsrt.Value {
	encoding := s.encoding
	if encodingName.Truthy() && chunk.IsString() {
		encoding = buffer.ToEncoding(r, encodingName)
	}
	var err error
	switch {
	case chunk.IsNull():
		panic(errs.TypeError(r, "ERR_STREAM_NULL_VALUES", "May not write null values to stream"))
	case !chunk.IsString() && !binary.IsView(chunk):
		panic(errs.InvalidArgType(r, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView", chunk))
	case s.ended:
		return errs.Error(r, "ERR_STREAM_WRITE_AFTER_END", "write after end").Value
	case !chunk.IsString():
		data, _ := binary.BytesOf(chunk)
		_, err = s.output.Write(data)
	case encoding == buffer.UTF8:
		err = s.output.Print(chunk.AsString(), "")
	default:
		_, err = s.output.Write(encoding.Encode(chunk.AsString()))
	}
	if err != nil {
		return errs.Terse(r, err, "write").Value()
	}
	return jsrt.Null
}

func streamEnd(fn *jsrt.Function, _ int, this, chunk, encoding, callback jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if chunk.IsCallable() {
		chunk, callback = jsrt.Undefined, chunk
	} else if encoding.IsCallable() {
		encoding, callback = jsrt.Undefined, encoding
	}
	s := writeStreamClass.This(r, this, "end")
	if !chunk.IsNullish() {
		streamWrite(fn, 2, this, chunk, encoding, jsrt.Undefined)
	}
	s.ended = true
	node.Of(r).NextTick(func() {
		s.ended = false // a standard stream stays open
		if callback.IsCallable() {
			r.Call1(callback, jsrt.Undefined, jsrt.Null)
		}
		events.Emit(r, this, "finish")
		events.Emit(r, this, "close")
	})
	return this
}

func setDefaultEncoding(fn *jsrt.Function, _ int, this, encoding, _, _ jsrt.Value) jsrt.Value {
	writeStreamClass.This(fn.Realm(), this, "setDefaultEncoding").encoding = buffer.ToEncoding(fn.Realm(), encoding)
	return this
}

func getColorDepth(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(colorDepth(node.Of(fn.Realm())))
}

func hasColors(fn *jsrt.Function, _ int, _, count, _, _ jsrt.Value) jsrt.Value {
	if !count.IsNumber() {
		count = jsrt.Int(1 << basic)
	}
	return jsrt.Bool(count.Float() <= float64(int(1)<<colorDepth(node.Of(fn.Realm()))))
}

func getWindowSize(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.NewArray(define.Option(r, this, "columns"), define.Option(r, this, "rows")).Value()
}

func send(fn *jsrt.Function, this jsrt.Value, sequence string, callback jsrt.Value) jsrt.Value {
	return fn.Realm().Invoke(this, keyWrite, jsrt.Str(sequence), callback)
}

func clearLine(fn *jsrt.Function, _ int, this, direction, callback, _ jsrt.Value) jsrt.Value {
	return send(fn, this, [...]string{"\x1b[1K", "\x1b[2K", "\x1b[0K"}[1+fn.Realm().ToClampedInt(direction, -1, 1)], callback)
}

func clearScreenDown(fn *jsrt.Function, _ int, this, callback, _, _ jsrt.Value) jsrt.Value {
	return send(fn, this, "\x1b[0J", callback)
}

func cursorTo(fn *jsrt.Function, _ int, this, x, y, callback jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if y.IsNumber() {
		return send(fn, this, fmt.Sprintf("\x1b[%d;%dH", r.ToInt32(y)+1, r.ToInt32(x)+1), callback)
	}
	if y.IsCallable() {
		callback = y
	}
	return send(fn, this, fmt.Sprintf("\x1b[%dG", r.ToInt32(x)+1), callback)
}

func moveCursor(fn *jsrt.Function, _ int, this, dx, dy, callback jsrt.Value) jsrt.Value {
	move := func(distance jsrt.Value, back, forth byte) string {
		switch n := fn.Realm().ToInt32(distance); {
		case n < 0:
			return fmt.Sprintf("\x1b[%d%c", -n, back)
		case n > 0:
			return fmt.Sprintf("\x1b[%d%c", n, forth)
		}
		return ""
	}
	return send(fn, this, move(dx, 'D', 'C')+move(dy, 'A', 'B'), callback)
}
