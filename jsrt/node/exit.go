package node

import (
	"github.com/jsc-go/jsc/jsrt"
)

var (
	keyEmit        = jsrt.StaticKey("emit")
	keyEmitWarning = jsrt.StaticKey("emitWarning")
)

// Emit emits an event on process, and reports whether it had listeners.
func (e *Env) Emit(event string, args ...jsrt.Value) bool {
	process, ok := e.LoadedBuiltin("process")
	return ok && e.Realm.Invoke(process, keyEmit, append([]jsrt.Value{jsrt.Str(event)}, args...)...).Truthy()
}

// Warn is process.emitWarning.
func (e *Env) Warn(kind, message string) {
	e.Realm.Invoke(e.Builtin("process"), keyEmitWarning, jsrt.Str(message), jsrt.Str(kind))
}

// complain writes to the standard error. If that fails there is nobody left to tell.
func (e *Env) complain(text string) { _, _ = e.Stderr.Write([]byte(text)) }

// status returns the exit code that the program has asked for, or else fallback.
func (e *Env) status(fallback int) int {
	if e.ExitCode.IsUndefined() {
		return fallback
	}
	return jsrt.Int32(e.ExitCode.Float())
}

// emitBeforeExit reports whether the listeners gave the loop more to do.
func (e *Env) emitBeforeExit() bool {
	e.Callback(func() { e.Emit("beforeExit", jsrt.Int(e.status(0))) })
	return e.loop.alive()
}

// Exiting reports whether the exit event has begun.
func (e *Env) Exiting() bool { return e.exiting }

// Exit emits the exit event and ends the run with ExitCode. It does not return.
func (e *Env) Exit() {
	if !e.exiting {
		e.exiting = true
		e.Emit("exit", jsrt.Int(e.status(0)))
	}
	e.Terminate(e.status(0))
}

// Terminate ends the run at once, with its output written. It does not return.
func (e *Env) Terminate(status int) {
	e.Stdout.Flush()
	for _, undo := range e.AtExit {
		undo()
	}
	if e.Powers.Exit != nil {
		e.Powers.Exit(status)
	}
	panic(exit(status))
}

// protect runs body, and treats what it throws as uncaught.
func (e *Env) protect(body func()) {
	var trace jsrt.Trace
	thrown := e.Realm.Try(func() {
		returned := false
		defer func() {
			if !returned { // the stack still leads to the throw
				trace = e.Realm.Trace(1)
			}
		}()
		body()
		returned = true
	})
	if !thrown.IsHole() {
		e.uncaught(thrown, "uncaughtException", e.Realm.Frames(trace))
	}
}

// uncaught offers an exception to the program's listeners, and ends the run if there are none.
func (e *Env) uncaught(thrown jsrt.Value, origin string, frames []jsrt.Frame) {
	handled := false
	failure := e.Realm.Try(func() {
		e.Emit("uncaughtExceptionMonitor", thrown, jsrt.Str(origin))
		handled = e.Emit("uncaughtException", thrown, jsrt.Str(origin))
	})
	if !failure.IsHole() {
		e.complain(e.report(failure, nil))
		e.Terminate(statusHandlerFailed)
	}
	if handled {
		return
	}
	if !e.exiting {
		e.exiting, e.ExitCode = true, jsrt.Int(statusUncaught)
		e.Realm.Try(func() { e.Emit("exit", e.ExitCode) })
	}
	e.complain(e.report(thrown, frames))
	e.Terminate(e.status(statusUncaught))
}
