// Package tty implements the standard outputs of process in the plain form that every program links. Package stdio builds on it.
package tty

import (
	"fmt"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// Standard returns the standard stream with a given descriptor, which is a full stream if the program links those.
func Standard(env *node.Env, fd int) jsrt.Value {
	r := env.Realm
	if i := slices.IndexFunc(env.Program.Builtins, func(b node.Builtin) bool { return b.Name == "internal/stdio" }); i >= 0 {
		return r.Call1(env.Program.Builtins[i].Load(env), jsrt.Undefined, jsrt.Int(fd))
	}
	if fd == 0 {
		panic(errs.Unsupported(r, "process.stdin, in a program whose source does not name it,"))
	}
	return NewOutput(env, fd)
}

// Upgrade gives the result of NewOutput the prototype of a full stream, and returns the function that writes a chunk, whose result
// is an error or null. The console still writes directly whenever open says that this keeps the order.
func Upgrade(r *jsrt.Realm, stream jsrt.Value, prototype *jsrt.Object, open func() bool) func(chunk, encoding jsrt.Value) jsrt.Value {
	s := writeStreamClass.Of(stream)
	s.Delete(r, jsrt.NewKey("writable"))
	s.Delete(r, jsrt.NewKey("writableLength"))
	s.SetPrototypeOf(r, prototype)
	s.standardWrite, s.open = s.Get(r, keyWrite), open
	return func(chunk, encoding jsrt.Value) jsrt.Value { return s.write(r, chunk, encoding) }
}

// A writeStream is process.stdout or process.stderr. Its writes are synchronous, so it never asks its writer to wait.
type writeStream struct {
	jsrt.Object
	output   *node.Output
	encoding buffer.Encoding
	ended    bool
	// failing is set from a failed write until its error is emitted, and failed from then on.
	failing, failed bool
	standardWrite   jsrt.Value
	open            func() bool // nil unless it is upgraded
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

// FirstCursorMethod is where those of TerminalMethods begin that work on any stream.
const FirstCursorMethod = 3

// TerminalMethods are the methods of an output that is a terminal.
var TerminalMethods = []jsrt.Method{
	{Name: "getColorDepth", Length: 1, Code: getColorDepth},
	{Name: "hasColors", Length: 2, Code: hasColors},
	{Name: "getWindowSize", Code: getWindowSize},
	{Name: "clearLine", Length: 2, Code: clearLine},
	{Name: "clearScreenDown", Length: 1, Code: clearScreenDown},
	{Name: "cursorTo", Length: 3, Code: cursorTo},
	{Name: "moveCursor", Length: 3, Code: moveCursor},
}

// NewOutput returns the stream object for a standard output.
func NewOutput(env *node.Env, fd int) jsrt.Value {
	r, output := env.Realm, env.Stdout
	if fd == 2 {
		output = env.Stderr
	}
	_, prototype := define.Class(r, "WriteStream", 1, nil, refuse, events.Prototype(r))
	r.DefineMethods(prototype, jsrt.NonEnumerable, writeStreamMethods)
	absent.Methods(r, prototype, "WriteStream", "destroy", "pipe")
	s := writeStreamClass.New(r, prototype)
	s.output, s.standardWrite = output, s.Get(r, keyWrite)
	events.Init(r, &s.Object)
	define.Value(r, &s.Object, "fd", jsrt.Int(fd))
	define.Value(r, &s.Object, "writable", jsrt.True)
	define.Value(r, &s.Object, "writableLength", jsrt.Int(0))
	define.Value(r, &s.Object, "_isStdio", jsrt.True)
	if output.IsTerminal() {
		define.Value(r, &s.Object, "isTTY", jsrt.True)
		r.DefineMethods(prototype, jsrt.NonEnumerable, TerminalMethods)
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
		if s.Get(r, keyWrite) == s.standardWrite && (s.open == nil || s.open()) {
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
	return send(fn, this, Movement(int(fn.Realm().ToInt32(dx)), int(fn.Realm().ToInt32(dy))), callback)
}

// Movement returns the escape sequences that move the cursor.
func Movement(dx, dy int) string {
	move := func(n int, back, forth byte) string {
		switch {
		case n < 0:
			return fmt.Sprintf("\x1b[%d%c", -n, back)
		case n > 0:
			return fmt.Sprintf("\x1b[%d%c", n, forth)
		}
		return ""
	}
	return move(dx, 'D', 'C') + move(dy, 'A', 'B')
}
