// Package eval runs code that arrives at run time: the text given to eval and Function, and files that the build did not see.
//
// It parses the text as the compiler does. At its first call a function is lowered, and its IR becomes register code
// (translate.go), which an interpreter (execute.go) runs on the runtime functions and caches that compiled code uses.
package eval

//go:generate go run ./gen perform.go

import (
	"errors"
	"strings"
	"unsafe"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/build"
)

// anonymous names the text of an eval or a Function in stack traces.
const anonymous = "<anonymous>"

// An evaluator serves the realms of one agent.
type evaluator struct {
	top    *frame // the innermost running one
	recent recentPrograms
}

// New returns an evaluator, which is also a module.Compiler. The realms of an agent must share one.
func New() jsrt.Evaluator { return new(evaluator) }

// Eval runs eval code.
func (e *evaluator) Eval(r *jsrt.Realm, code *jsrt.String, caller *jsrt.Function, env unsafe.Pointer, scope string) jsrt.Value {
	text := code.WTF8()
	key := programKey{realm: r, text: text, context: scope, origin: originOf(r, caller, text)}
	p := e.remembered(key, func() (*ast.Program, build.Options) {
		parsing, lowering := frontend.Options{Goal: ast.Eval}, build.Options{Completion: true}
		if scope != "" {
			lowering.Outer = build.DecodeScope(scope)
			parsing.Outer, parsing.Context = lowering.Outer.Scope, lowering.Outer.Context
		}
		return parse(r, anonymous, text, parsing), lowering
	})
	return r.Call0(p.entry.closure(env).Value(), jsrt.Undefined)
}

// Function is CreateDynamicFunction.
func (e *evaluator) Function(r *jsrt.Realm, kind jsrt.FunctionFlags, params, body *jsrt.String) *jsrt.Function {
	function := frontend.DynamicFunction{
		Params: params.WTF8(), Body: body.WTF8(), Async: kind&jsrt.Async != 0, Generator: kind&jsrt.Generator != 0,
	}
	key := programKey{realm: r, text: function.Body, context: function.Params, origin: originOf(r, nil, function.Body)}
	key.isFunction, key.kind = true, kind
	p := e.remembered(key, func() (*ast.Program, build.Options) {
		tree, err := frontend.ParseFunction(anonymous, function)
		throwSyntaxError(r, err)
		return tree, build.Options{Completion: true}
	})
	closure := r.Call0(p.entry.closure(nil).Value(), jsrt.Undefined).AsFunction()
	closure.Info().Name = "anonymous"
	return closure
}

// Script returns a function that runs a script and returns its completion value.
func (e *evaluator) Script(r *jsrt.Realm, name, text string) *jsrt.Function {
	p, _ := e.load(r, parse(r, name, text, frontend.Options{Goal: ast.Script}), build.Options{Completion: true})
	return p.entry.closure(nil)
}

// CommonJS returns the wrapper function of a CommonJS module.
func (e *evaluator) CommonJS(r *jsrt.Realm, name, text string) *jsrt.Function {
	p, _ := e.load(r, parse(r, name, text, frontend.Options{Goal: ast.CommonJS}), build.Options{})
	return p.entry.closure(nil)
}

// originOf returns the source that an import() in text is relative to: that of the code which is evaluating it.
func originOf(r *jsrt.Realm, caller *jsrt.Function, text string) *jsrt.Source {
	if caller != nil {
		return caller.Info().Source.Referrer()
	}
	// Walking the stack costs more than running most evaluated code.
	if strings.Contains(text, "import") {
		if frames := r.Frames(r.Trace(1)); len(frames) > 0 {
			return frames[0].Function.Source.Referrer()
		}
	}
	return nil
}

func parse(r *jsrt.Realm, name, text string, options frontend.Options) *ast.Program {
	tree, err := frontend.Parse(&source.File{Name: name, Text: text}, options)
	throwSyntaxError(r, err)
	return tree
}

// throwSyntaxError throws the fault that the front end found, if any.
func throwSyntaxError(r *jsrt.Realm, err error) {
	fault, failed := errors.AsType[*source.Diagnostic](err)
	switch {
	case !failed:
	case fault.Message == ast.TooDeep:
		panic(r.RangeError("Maximum call stack size exceeded"))
	case fault.File.Name == anonymous:
		panic(r.SyntaxError("%s", fault.Message))
	default:
		// No frame is in the faulty file, so as in Node the stack begins with the place.
		exception := r.SyntaxError("%s", fault.Message)
		if thrown := exception.Value.AsObject(); thrown.Get(r, jsrt.KeyStack).IsString() {
			place := fault.File.Location(fault.Start) + "\n" + fault.File.Excerpt(fault.Span) + "\n\n"
			thrown.Set(r, jsrt.KeyStack, r.Add(jsrt.Str(place), thrown.Get(r, jsrt.KeyStack)))
		}
		panic(exception)
	}
}
