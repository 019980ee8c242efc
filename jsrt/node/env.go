package node

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
)

// An Env is one run of a program. Apart from Post, its methods belong to the goroutine that runs JavaScript.
type Env struct {
	Realm   *jsrt.Realm
	Program *Program
	Powers  Powers
	// Tree holds the embedded files.
	Tree *Tree
	// Stdout and Stderr are file descriptors 1 and 2. All writes must go through them, to stay in order.
	Stdout, Stderr *Output
	// Started is when the run began.
	Started time.Time
	// ExitCode is process.exitCode: undefined or an integer.
	ExitCode jsrt.Value
	// AtExit holds what must be undone however the run ends, such as the raw mode of a terminal.
	AtExit []func()

	loop       loop
	rejections rejections
	builtins   map[string]jsrt.Value
	globals    map[string]jsrt.Value
	units      map[*jsrt.Unit]jsrt.Instance
	commonJS   commonJS
	esm        esm
	resolver   Resolver
	environ    *jsrt.Object
	exiting    bool
}

// Of returns the Env of a realm.
func Of(r *jsrt.Realm) *Env { return r.Host.(*Env) }

// Main runs a program as the whole process. It calls the atExit functions as the process ends, and does not return.
func Main(program *Program, atExit ...func()) {
	paceCollector()
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is an error for the program to hear of
	powers := ProcessPowers()
	powers.Exit = func(status int) {
		for _, f := range atExit {
			f()
		}
		os.Exit(status)
	}
	Run(program, powers)
}

// The exit statuses that the host chooses.
const (
	statusUncaught       = 1
	statusHandlerFailed  = 7
	statusUnsettledAwait = 13
	statusBug            = 70
)

// exit is the panic that unwinds a run.
type exit int

// Run runs a program until it has nothing left to do, and returns its exit status.
func Run(program *Program, powers Powers) (status int) {
	e := newEnv(program, powers)
	defer func() {
		cause := recover()
		if code, ok := cause.(exit); ok {
			status = int(code)
			return
		}
		e.complain(fmt.Sprintf("jsc: internal error: %v\nThis is a bug in jsc. Please report it with the trace below.\n\n%s",
			cause, debug.Stack()))
		status = statusBug
		if powers.Exit != nil {
			powers.Exit(status)
		}
	}()
	for _, index := range program.Entries {
		e.Callback(func() { e.runEntry(&program.Modules[index]) })
	}
	for e.runLoop(); e.emitBeforeExit(); {
		e.runLoop()
	}
	e.checkEntrySettled()
	e.protect(e.Exit)
	e.Terminate(e.status(statusUncaught))
	return status
}

func newEnv(program *Program, powers Powers) *Env {
	r := jsrt.NewAgent().NewRealm(&builtin.Library)
	e := &Env{
		Realm: r, Program: program, Powers: powers, Started: time.Now(), ExitCode: jsrt.Undefined,
		builtins: map[string]jsrt.Value{}, globals: map[string]jsrt.Value{}, units: map[*jsrt.Unit]jsrt.Instance{},
	}
	e.Tree = newTree(program, powers)
	e.Stdout, e.Stderr = newOutputs(powers.Stdout, powers.Stderr)
	e.loop.wake = make(bell, 1)
	if program.NewEvaluator != nil {
		r.Evaluator = program.NewEvaluator()
	}
	e.Adopt(r)
	r.Inbox().OnPost(e.loop.wake.ring)
	e.defineGlobals()
	return e
}

// Adopt makes e the host of a realm, and gives that the program's parts of the library.
func (e *Env) Adopt(r *jsrt.Realm) {
	r.Host, r.Evaluator = e, e.Realm.Evaluator
	e.trackRejections(r)
	for _, install := range e.Program.Extensions {
		install(r)
	}
}

func (e *Env) runEntry(m *Module) {
	switch m.Format {
	case Script:
		e.Realm.Call0(e.topLevel(m).Value(), e.Realm.GlobalThis())
	case ESM:
		e.importEntry(m)
	default:
		e.requireFile(e.compiledFile(m), jsrt.Null, true)
	}
}

// instance returns a unit, loading it at first need.
func (e *Env) instance(unit *jsrt.Unit) jsrt.Instance {
	instance, ok := e.units[unit]
	if !ok {
		instance = e.Realm.Load(unit)
		e.units[unit] = instance
	}
	return instance
}

func (e *Env) topLevel(m *Module) *jsrt.Function { return e.instance(m.Unit).Closure(m.Function, nil) }
