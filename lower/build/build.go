// Package build translates a syntax tree to IR, in SSA form from the start. It guesses nothing: its output is
// the generic meaning of the program, which the evaluator runs as it is and the optimiser improves.
package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// Options adjusts how a program is translated.
type Options struct {
	// Completion makes a script or eval code return its completion value.
	Completion bool
	// Outer is what direct eval code sees around it.
	Outer *Outer
	// Postpone, if set, is given each inner function before it has any blocks. Calling finish, once, translates its body.
	Postpone func(f *ir.Func, finish func())
}

// moduleBuilder holds what the functions of one source text share.
type moduleBuilder struct {
	unit     *ir.Unit
	module   *ir.Module
	program  *ast.Program
	envs     map[*ast.Scope]*ir.Env
	postpone func(f *ir.Func, finish func())
}

// builder translates one function.
type builder struct {
	*moduleBuilder
	ssa
	function *ast.Function // nil at the top level
	strict   bool

	scope      *ast.Scope
	outerEnv   *ir.Value
	scopeEnvs  map[*ast.Scope]*variable // the present environment of each of the function's own scopes that has one
	locals     map[*ast.Binding]*variable
	controls   []*control
	chainEnd   *ir.Block // where a short circuit of the innermost optional chain goes
	completion *variable // nil unless the completion value is wanted
	resources  *ir.Value // of the innermost scope with using declarations
	newThis    *ir.Value // the instance that a base constructor made

	receiver         *ir.Value // as it was passed
	defaultArguments *ir.Value // what a default constructor passes on
}

// Program adds a program and its functions to a unit.
//
// The entry of a script or of eval code runs it. That of a CommonJS module is its wrapper function. That of an
// ES module creates the module's environment and functions, and returns a closure that runs its statements.
func Program(unit *ir.Unit, program *ast.Program, source *jsrt.Source, options Options) *ir.Module {
	module := &ir.Module{Source: source, Vars: map[*ast.Binding]*ir.Var{}}
	m := &moduleBuilder{unit: unit, module: module, program: program, envs: map[*ast.Scope]*ir.Env{}, postpone: options.Postpone}
	if options.Outer != nil {
		options.Outer.declare(m)
	}
	switch program.Goal {
	case ast.CommonJS:
		module.Entry = m.declareFunction(program.Function, nil, nil, "")
		m.buildFunction(module.Entry, program.Function, nil)
		module.Entry.Flags = module.Entry.Flags&^jsrt.Constructor | jsrt.TopLevel
	case ast.Module:
		module.Entry = m.buildModule()
	default:
		module.Entry = m.buildScript(options.Completion)
	}
	return module
}

// newFunc adds a function that closes over scope.
func (m *moduleBuilder) newFunc(parent *ir.Func, scope *ast.Scope, span ast.Span, strict bool) *ir.Func {
	f := m.unit.NewFunc()
	f.Source, f.Span, f.Parent, f.Outer = m.module.Source, span, parent, m.envOf(scope)
	if strict {
		f.Flags = jsrt.Strict
	}
	return f
}

// newBuilder starts the body of f, which closes over scope.
func (m *moduleBuilder) newBuilder(f *ir.Func, scope *ast.Scope) *builder {
	b := &builder{
		moduleBuilder: m, strict: f.Flags&jsrt.Strict != 0, scope: scope,
		scopeEnvs: map[*ast.Scope]*variable{}, locals: map[*ast.Binding]*variable{},
	}
	b.start(f)
	b.offset = f.Span.Start
	b.outerEnv = f.Constant(ir.OpNoEnv, nil)
	if f.Outer != nil {
		b.outerEnv = b.emitAux(ir.OpClosureEnv, f.Outer, b.emit(ir.OpSelf))
	}
	return b
}

// newTopLevel starts code of the program itself.
func (m *moduleBuilder) newTopLevel(parent *ir.Func, scope *ast.Scope) *builder {
	f := m.newFunc(parent, scope, m.program.Span, m.program.Strict)
	f.Flags |= jsrt.TopLevel
	return m.newBuilder(f, scope)
}

func (m *moduleBuilder) buildScript(wantCompletion bool) *ir.Func {
	program := m.program
	b := m.newTopLevel(nil, program.Scope.Parent)
	b.pushScope(program.Scope)
	if program.This != nil {
		b.initialize(program.This, b.emit(ir.OpGlobalThis))
	}
	b.hoistFunctions(program.Scope)
	b.declareGlobals()
	if wantCompletion {
		b.completion = b.newVariable("")
	}
	b.statements(program.Body)
	result := b.f.Undefined()
	if wantCompletion {
		result = b.read(b.completion)
	}
	b.leave(result)
	b.f.Tidy()
	return b.f
}

// declareGlobals is GlobalDeclarationInstantiation, or what EvalDeclarationInstantiation does outside the eval code.
func (b *builder) declareGlobals() {
	globals := &b.program.Globals
	type declaration struct {
		name     string
		kind     jsrt.Declaration
		function *ast.FunctionDecl
	}
	var declarations []declaration
	for _, lexical := range globals.Lexicals {
		kind := jsrt.DeclareLet
		if lexical.Const {
			kind = jsrt.DeclareConst
		}
		declarations = append(declarations, declaration{name: lexical.Name, kind: kind})
	}
	for _, name := range globals.AnnexBNames {
		declarations = append(declarations, declaration{name: name, kind: jsrt.DeclareBlockFunction})
	}
	for _, function := range globals.Functions {
		declarations = append(declarations, declaration{function.Function.Name.Name, jsrt.DeclareFunction, function})
	}
	for _, name := range globals.VarNames {
		declarations = append(declarations, declaration{name: name, kind: jsrt.DeclareVar})
	}
	for _, d := range declarations {
		if globals.VarScope == nil && d.kind != jsrt.DeclareBlockFunction {
			b.emit(ir.OpCheckGlobal, b.f.Text(d.name), b.f.Int(d.kind))
		}
	}
	for _, d := range declarations {
		name, value := b.f.Text(d.name), b.f.Undefined()
		if d.function != nil {
			value = b.closure(d.function.Function, d.name)
		}
		switch {
		case d.function != nil && d.function.Binding != nil:
			b.initialize(d.function.Binding, value)
		case globals.VarScope == nil:
			b.emit(ir.OpDeclareGlobal, value, name, b.f.Int(d.kind), b.f.Bool(b.program.Goal == ast.Eval))
		case d.function == nil:
			b.emit(ir.OpDeclareVariable, b.load(globals.VarScope.Object), name)
		default:
			b.emit(ir.OpWithSet, b.load(globals.VarScope.Object), value, name, b.f.Bool(false))
		}
	}
}

func (m *moduleBuilder) buildModule() *ir.Func {
	program := m.program
	entry := m.newTopLevel(nil, nil)
	// What the entry or the linker initialises has to outlive the entry.
	for _, binding := range program.Scope.Bindings {
		binding.Captured = binding.Captured || binding.Kind == ast.BindFunction || binding.Kind == ast.BindImport
	}
	entry.enterScope(program.Scope)
	if program.This != nil && program.This.Captured {
		entry.initialize(program.This, entry.f.Undefined())
	}

	body := m.newTopLevel(entry.f, program.Scope)
	if program.HasTopLevelAwait {
		body.f.Flags |= jsrt.Async
	}
	if env := m.envs[program.Scope]; env != nil {
		env.Owner = body.f
	}
	body.declareLocals(program.Scope)
	body.statements(program.Body)
	body.leave(body.f.Undefined())
	body.f.Tidy()

	entry.leave(entry.emitAux(ir.OpClosure, body.f, entry.env()))
	entry.f.Tidy()
	return entry.f
}
