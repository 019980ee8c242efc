package process

import (
	"math"
	"os"
	"os/signal"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/events"
)

// A Signal is a signal of the operating system, with its name.
type Signal struct {
	Name   string
	Number syscall.Signal
}

func lookupSignal(name jsrt.Value) (Signal, bool) {
	if name.IsString() {
		text := name.AsString().String()
		for _, s := range Signals {
			if s.Name == text {
				return s, true
			}
		}
	}
	return Signal{}, false
}

// watchSignals catches each signal for as long as it has listeners. They do not keep the program running.
func watchSignals(env *node.Env, process jsrt.Value) {
	r := env.Realm
	caught := map[Signal]chan os.Signal{}
	events.On(r, process, "removeListener", func(event jsrt.Value) {
		if s, ok := lookupSignal(event); ok && caught[s] != nil && events.Count(r, process, s.Name) == 0 {
			signal.Stop(caught[s])
			close(caught[s])
			delete(caught, s)
		}
	})
	events.On(r, process, "newListener", func(event jsrt.Value) {
		s, ok := lookupSignal(event)
		if !ok || caught[s] != nil {
			return
		}
		env.RequireProcess()
		arrivals := make(chan os.Signal, 1)
		caught[s] = arrivals
		signal.Notify(arrivals, s.Number)
		go func() {
			for range arrivals {
				env.Post(func() { env.Emit(s.Name, jsrt.Str(s.Name), jsrt.Int(int(s.Number))) })
			}
		}()
	})
}

// ToSignal converts the name or number of a signal, which is SIGTERM by default.
func ToSignal(r *jsrt.Realm, name jsrt.Value) syscall.Signal {
	s, ok := lookupSignal(name)
	switch {
	case name.IsNumber():
		return syscall.Signal(r.ToInt32(name))
	case !name.Truthy():
		return syscall.SIGTERM
	case !ok:
		panic(errs.TypeError(r, "ERR_UNKNOWN_SIGNAL", "Unknown signal: %s", jsrt.Describe(name)))
	}
	return s.Number
}

func kill(fn *jsrt.Function, _ int, _, pid, name, _ jsrt.Value) jsrt.Value {
	r, env := fn.Realm(), node.Of(fn.Realm())
	env.RequireProcess()
	if pid.IsString() {
		pid = jsrt.Number(r.ToNumber(pid))
	}
	target := int(errs.Integer(r, "pid", pid, math.MinInt32, math.MaxInt32))
	number := ToSignal(r, name)
	env.Stdout.Flush() // the signal may end this process
	if err := sendSignal(target, number); err != nil {
		panic(jsrt.Throw(errs.Terse(r, err, "kill").Value()))
	}
	return jsrt.True
}
