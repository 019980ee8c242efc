// Package readline implements readline and readline/promises.
package readline

import (
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

// A reader is the state of an Interface. What programs change, such as line, cursor and output, stays in properties.
type reader struct {
	jsrt.Object
	self, input dynamic.Object
	decoder     buffer.Decoder
	partial     jsrt.StringBuilder // the line that has not ended yet
	sawReturn   time.Time          // when a carriage return ended the last input; otherwise zero
	crlfDelay   float64
	prompt      string
	// answer takes the next line while a question is open, and savedPrompt then comes back.
	answer      func(line jsrt.Value)
	savedPrompt string
	cleanup     dynamic.Cleanup
	editor

	terminal, closed bool
}

var (
	readerClass  = jsrt.Class[reader]{ClassInfo: jsrt.ClassInfo{Name: "Interface"}}
	symbolReader = jsrt.StaticPrivateSymbol("reader")
	keyEmit      = jsrt.StaticKey("emit")
	keyLine      = jsrt.StaticKey("line")
)

const minCRLFDelay = 100 // milliseconds

// Load returns the exports of readline.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := newModule(r, func(rl *reader, query, options, callback jsrt.Value) jsrt.Value {
		if options.IsCallable() {
			callback = options
		}
		if callback.IsCallable() {
			rl.question(query, options, func(line jsrt.Value) { r.Call1(callback, jsrt.Undefined, line) }, func(jsrt.Value) {})
		}
		return jsrt.Undefined
	})
	custom := r.SymbolFor(jsrt.NewString("nodejs.util.promisify.custom")).Key()
	promisified := r.NewFunction("question", 2, method(promiseAnswer)).Value()
	exports.Get("Interface").Get("prototype").Get("question").AsObject().Define(r, custom, promisified, jsrt.Plain)
	exports.Procedure("emitKeypressEvents", func(_ dynamic.Object, input, _, _ jsrt.Value) { emitKeypressEvents(dynamic.Of(r, input)) })
	for _, m := range tty.TerminalMethods[tty.FirstCursorMethod:] {
		define.Value(r, exports.AsObject(), m.Name, r.NewFunction(m.Name, m.Length+1, onStream(m.Code)).Value())
	}
	define.Lazy(r, exports.AsObject(), "promises", func(*jsrt.Realm) jsrt.Value { return env.Builtin("readline/promises") })
	return exports.Value
}

// LoadPromises returns the exports of readline/promises.
func LoadPromises(env *node.Env) jsrt.Value { return newModule(env.Realm, promiseAnswer).Value }

// onStream turns a method of terminals into a function that takes any stream, or none.
func onStream(code jsrt.Code) jsrt.Code {
	return func(fn *jsrt.Function, argc int, _, stream, a, b jsrt.Value) jsrt.Value {
		r := fn.Realm()
		args := define.Rest(r, 0, max(argc, 1), stream, a, b)
		if !stream.IsNullish() {
			args = append(args, jsrt.Undefined, jsrt.Undefined, jsrt.Undefined)
			return code(fn, 3, stream, a, b, args[3])
		}
		if callback := args[len(args)-1]; callback.IsCallable() {
			node.Of(r).Defer(callback, jsrt.Null)
		}
		return jsrt.True
	}
}

type operation func(rl *reader, a, b, c jsrt.Value) jsrt.Value

func method(f operation) jsrt.Code {
	return dynamic.Code(func(this dynamic.Object, a, b, c jsrt.Value) jsrt.Value {
		state := this.Realm.ToObject(this.Value).Hidden(symbolReader).OrUndefined()
		return f(readerClass.This(this.Realm, state, "Interface"), a, b, c)
	})
}

func procedure(f func(rl *reader, a, b jsrt.Value)) jsrt.Code {
	return method(func(rl *reader, a, b, _ jsrt.Value) jsrt.Value {
		f(rl, a, b)
		return jsrt.Undefined
	})
}

func newModule(r *jsrt.Realm, question operation) dynamic.Object {
	class, p := dynamic.Class(dynamic.EventEmitter(r), "Interface", initialize)
	closeCode := procedure(func(rl *reader, _, _ jsrt.Value) { rl.close() })
	r.DefineMethods(p.AsObject(), jsrt.NonEnumerable, []jsrt.Method{
		{Name: "question", Length: 3, Code: method(question)},
		{Name: "close", Code: closeCode},
		{Symbol: jsrt.SymbolDispose, Code: closeCode},
		{Symbol: jsrt.SymbolAsyncIterator, Code: method(iterate)},
		{Name: "pause", Code: method(func(rl *reader, _, _, _ jsrt.Value) jsrt.Value { return rl.setPaused(true, "pause") })},
		{Name: "resume", Code: method(func(rl *reader, _, _, _ jsrt.Value) jsrt.Value { return rl.setPaused(false, "resume") })},
		{Name: "getPrompt", Code: method(func(rl *reader, _, _, _ jsrt.Value) jsrt.Value { return jsrt.Str(rl.prompt) })},
		{Name: "setPrompt", Length: 1, Code: procedure(func(rl *reader, text, _ jsrt.Value) { rl.prompt = r.ToString(text).String() })},
		{Name: "prompt", Length: 1, Code: procedure((*reader).showPrompt)},
		{Name: "write", Length: 2, Code: procedure((*reader).write)},
		{Name: "getCursorPos", Code: method((*reader).getCursorPos)},
		{Name: "clearLine", Code: procedure(func(rl *reader, _, _ jsrt.Value) { rl.clearLine() })},
		{Name: "_refreshLine", Code: procedure(func(rl *reader, _, _ jsrt.Value) { rl.refresh() })},
		{Name: "_writeToOutput", Length: 1, Code: procedure(func(rl *reader, text, _ jsrt.Value) { rl.send(r.ToString(text).String()) })},
	})
	exports := dynamic.New(r).Set("Interface", class.Value)
	exports.Method("createInterface", func(_ dynamic.Object, a, b, c jsrt.Value) jsrt.Value { return r.Construct(class.Value, a, b, c) })
	return exports
}

func initialize(this dynamic.Object, first, output, completer jsrt.Value) {
	r := this.Realm
	options := dynamic.Of(r, first)
	if !options.Flag("input") {
		options = dynamic.New(r).Set("input", first).Set("output", output).Set("completer", completer)
	}
	r.Call0(dynamic.EventEmitter(r).Value, this.Value)
	rl := readerClass.New(r, nil)
	this.AsObject().SetHidden(r, symbolReader, rl.Value())
	rl.self, rl.input = this, options.Get("input")
	rl.terminal = options.Get("terminal").Or(options.Get("output").Get("isTTY").Value).Truthy()
	rl.prompt = r.ToString(options.Get("prompt").Or(jsrt.Str("> "))).String()
	rl.crlfDelay = max(minCRLFDelay, r.ToNumber(options.Get("crlfDelay").Or(jsrt.Int(0))))
	rl.historySize, rl.historyIndex = r.ToLength(options.Get("historySize").Or(jsrt.Int(defaultHistorySize))), -1
	this.Set("input", rl.input.Value).Set("output", options.Get("output").Value).Set("terminal", jsrt.Bool(rl.terminal))
	this.Set("completer", options.Get("completer").Value).Set("history", options.Get("history").Or(r.NewArray().Value()))
	this.Set("line", jsrt.Str("")).Set("cursor", jsrt.Int(0)).Set("crlfDelay", jsrt.Number(rl.crlfDelay))
	rl.cleanup.Add(rl.input.On("error", func(err jsrt.Value) { this.Emit("error", err) }), rl.input.On("end", rl.end))
	if rl.terminal {
		rl.startEditing()
	} else {
		rl.cleanup.Add(rl.input.On("data", rl.split))
	}
	rl.cleanup.Add(options.Get("signal").OnAbort(node.Of(r).NextTick, func(jsrt.Value) { this.Call("close") }))
	rl.input.Call("resume")
}

func (rl *reader) requireOpen() {
	if rl.closed {
		panic(errs.Error(rl.self.Realm, "ERR_USE_AFTER_CLOSE", "readline was closed"))
	}
}

func (rl *reader) close() {
	if rl.closed {
		return
	}
	rl.self.Call("pause")
	rl.setRaw(false)
	rl.closed = true
	rl.cleanup.Run()
	rl.self.Set("closed", jsrt.True).Emit("close")
}

func (rl *reader) setPaused(paused bool, name string) jsrt.Value {
	if rl.requireOpen(); rl.self.Flag("paused") == paused {
		return jsrt.Undefined
	}
	rl.input.Call(name)
	rl.self.Set("paused", jsrt.Bool(paused)).Emit(name)
	return rl.self.Value
}

// send writes to the output, if there is one.
func (rl *reader) send(text string) {
	if output := rl.self.Get("output"); output.Truthy() {
		output.Call("write", jsrt.Str(text))
	}
}

// echo writes through _writeToOutput, which programs replace to hide a password.
func (rl *reader) echo(text string) { rl.self.Call("_writeToOutput", jsrt.Str(text)) }

func (rl *reader) showPrompt(keepCursor, _ jsrt.Value) {
	if rl.self.Flag("paused") {
		rl.self.Call("resume")
	}
	if name, _ := node.Of(rl.self.Realm).Getenv("TERM"); !rl.terminal || name == "dumb" {
		rl.echo(rl.prompt)
		return
	}
	if !keepCursor.Truthy() {
		rl.self.Set("cursor", jsrt.Int(0))
	}
	rl.refresh()
}

func (rl *reader) write(data, key jsrt.Value) {
	if rl.requireOpen(); rl.self.Flag("paused") {
		rl.self.Call("resume")
	}
	if rl.terminal {
		rl.press(data, key)
	} else if !data.IsUndefined() {
		rl.split(data)
	}
}

func (rl *reader) question(query, options jsrt.Value, answer, aborted func(jsrt.Value)) {
	r := rl.self.Realm
	rl.requireOpen()
	signal := dynamic.Of(r, options).Get("signal")
	remove := signal.OnAbort(func(f func()) { f() }, func(err jsrt.Value) {
		if rl.answer != nil {
			rl.answer, rl.prompt = nil, rl.savedPrompt
			rl.clearLine()
		}
		aborted(err)
	})
	if signal.Flag("aborted") {
		return
	}
	if rl.answer == nil {
		rl.savedPrompt, rl.prompt = rl.prompt, r.ToString(query).String()
		rl.answer = func(line jsrt.Value) {
			remove()
			answer(line)
		}
	}
	rl.self.Call("prompt")
}

func promiseAnswer(rl *reader, query, options, _ jsrt.Value) jsrt.Value {
	r := rl.self.Realm
	promise := control.NewPromise(r)
	resolve, reject := func(line jsrt.Value) { promise.Resolve(r, line) }, func(err jsrt.Value) { promise.Reject(r, err) }
	if thrown := r.Try(func() { rl.question(query, options, resolve, reject) }); !thrown.IsHole() {
		reject(thrown)
	}
	return promise.Value()
}

func (rl *reader) deliver(line jsrt.Value) {
	if answer := rl.answer; answer != nil {
		rl.answer, rl.prompt = nil, rl.savedPrompt
		answer(line)
	} else {
		rl.self.Realm.Invoke(rl.self.Value, keyEmit, keyLine.Value(), line)
	}
}

// followsReturn reports whether a line feed now would be the second half of a CRLF.
func (rl *reader) followsReturn() bool {
	when := rl.sawReturn
	rl.sawReturn = time.Time{}
	return !when.IsZero() && float64(time.Since(when).Milliseconds()) <= rl.crlfDelay
}

func decode(r *jsrt.Realm, decoder *buffer.Decoder, chunk jsrt.Value) *jsrt.String {
	if data, ok := binary.BytesOf(chunk); ok {
		return decoder.Write(r, data)
	}
	return errs.String(r, "buf", chunk)
}

// split delivers the lines that a chunk completes.
func (rl *reader) split(chunk jsrt.Value) {
	r := rl.self.Realm
	text, start := decode(r, &rl.decoder, chunk), 0
	n := text.Len()
	if n > 0 && rl.followsReturn() && text.At(0) == '\n' {
		start++
	}
	for end := lineEnd(text, start); end < n; end = lineEnd(text, start) {
		line := text.Slice(start, end)
		if rl.partial.Len() > 0 {
			rl.partial.Write(line)
			line = rl.takePartial()
		}
		if start = end + 1; text.At(end) == '\r' && start == n {
			rl.sawReturn = time.Now()
		} else if text.At(end) == '\r' && text.At(start) == '\n' {
			start++
		}
		rl.deliver(line.Value())
	}
	rl.partial.WriteSlice(text, start, n)
}

// lineEnd returns the position of the next line terminator, or the length.
func lineEnd(text *jsrt.String, from int) int {
	if text.IsLatin1() {
		return terminator(text.Latin1(), from)
	}
	return terminator(text.UTF16(), from)
}

func terminator[U byte | uint16](units []U, from int) int {
	for i, unit := range units[from:] {
		if c := uint16(unit); c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029' {
			return from + i
		}
	}
	return len(units)
}

func (rl *reader) takePartial() *jsrt.String {
	line := rl.partial.Finish(rl.self.Realm)
	rl.partial = jsrt.StringBuilder{}
	return line
}

func (rl *reader) end(jsrt.Value) {
	last := rl.self.Get("line").Value
	if !rl.terminal {
		last = rl.takePartial().Value()
	}
	if last.Truthy() {
		rl.self.Emit("line", last)
	}
	rl.self.Call("close")
}
