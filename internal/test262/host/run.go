package host

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// Run runs a job in a fresh agent, and says why it failed, or returns "".
func Run(code Code, job *Job) (failure string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Sprintf("Go panic: %v\n%s", cause, whereItPanicked())
		}
	}()
	var printed []string
	r, _ := newSession(code, job.Root, func(line string) { printed = append(printed, line) }).newRealm()
	phase, thrown := job.run(r, code)
	expected := job.Negative
	switch {
	case thrown.IsHole() && expected.Type != "":
		return fmt.Sprintf("expected a %s in the %s phase, but nothing was thrown", expected.Type, expected.Phase)
	case thrown.IsHole() && job.Async && !slices.Equal(printed, []string{"Test262:AsyncTestComplete"}):
		return "the async test printed: " + strings.Join(printed, "\n")
	case thrown.IsHole(), phase == expected.Phase && thrown.IsObject() && thrown.AsObject().ConstructorName() == expected.Type:
		return ""
	}
	return phase + ": " + describe(r, thrown)
}

// run returns what the job throws, or the hole, and the phase that it reached.
func (job *Job) run(r *jsrt.Realm, code Code) (phase string, thrown jsrt.Value) {
	thrown = r.Try(func() {
		phase = "harness"
		for _, path := range job.Harness {
			_, script := code(r, job.Root, Name{Path: path})
			r.Call0(script.Value(), jsrt.Undefined)
		}
		phase = "parse"
		if !job.Test.Module {
			_, script := code(r, job.Root, job.Test)
			phase = "runtime"
			r.Call0(script.Value(), jsrt.Undefined)
			r.RunJobs()
			return
		}
		m := r.Host.(*loader).load(r, job.Test.Path)
		phase = "resolution"
		m.Link()
		phase = "runtime"
		outcome := m.Evaluate()
		switch r.RunJobs(); outcome.State() {
		case control.Rejected:
			panic(jsrt.Throw(outcome.Result()))
		case control.Pending:
			panic(r.TypeError("The module never finished"))
		}
	})
	return phase, thrown
}

// describe shows an exception, with its stack if it has one.
func describe(r *jsrt.Realm, thrown jsrt.Value) string {
	text := jsrt.Describe(thrown)
	r.Try(func() {
		text = r.ToString(thrown).String()
		if stack := r.GetV(thrown, jsrt.KeyStack); stack.IsString() {
			text = stack.AsString().String()
		}
	})
	return text
}

// whereItPanicked returns the innermost frames of the panic that is being recovered from.
func whereItPanicked() string {
	const maxLines = 14
	stack := string(debug.Stack())
	lines := strings.Split(stack[strings.LastIndex(stack, "\npanic(")+1:], "\n")
	return strings.Join(lines[2:min(len(lines), 2+maxLines)], "\n")
}

// RunFiles runs scripts, and ES modules whose names end in .mjs, on the evaluator. They share a realm, which also has a
// console.log that is the same as print.
func RunFiles(out io.Writer, paths ...string) error {
	r, _ := newSession(Evaluated, "", func(line string) { fmt.Fprintln(out, line) }).newRealm()
	r.Call0(r.Evaluator.Script(r, "console", "globalThis.console = { log: print }").Value(), jsrt.Undefined)
	for _, path := range paths {
		job := Job{Test: Name{Path: path, Module: strings.HasSuffix(path, ".mjs")}}
		if _, thrown := job.run(r, Evaluated); !thrown.IsHole() {
			return errors.New(describe(r, thrown))
		}
	}
	return nil
}
