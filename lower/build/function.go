package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// closure translates a function, and emits the creation of its closure.
func (b *builder) closure(function *ast.Function, name string) *ir.Value {
	m, scope := b.moduleBuilder, b.scope
	f := m.declareFunction(function, b.f, scope, name)
	if m.postpone != nil {
		m.postpone(f, func() { m.buildFunction(f, function, scope) })
	} else {
		m.buildFunction(f, function, scope)
	}
	return b.emitAux(ir.OpClosure, f, b.env())
}

// declareFunction adds a function with all that its closures need to know, but no body.
func (m *moduleBuilder) declareFunction(function *ast.Function, parent *ir.Func, scope *ast.Scope, name string) *ir.Func {
	f := m.newFunc(parent, scope, function.Source(), function.Strict)
	f.Name, f.Length = name, function.Length()
	f.Flags |= flagsOf(function)
	return f
}

func (m *moduleBuilder) buildFunction(f *ir.Func, function *ast.Function, scope *ast.Scope) {
	b := m.newBuilder(f, scope)
	b.function = function
	b.prologue()
	switch {
	case function.Kind == ast.ClassInitializer:
		b.initializeFields()
	case function.Default && function.Kind == ast.DerivedConstructor:
		b.forwardToSuper()
	default:
		b.statements(function.Body)
	}
	b.leave(b.f.Undefined())
	f.Tidy()
}

func flagsOf(function *ast.Function) (flags jsrt.FunctionFlags) {
	if function.Generator {
		flags |= jsrt.Generator
	}
	if function.Async {
		flags |= jsrt.Async
	}
	switch function.Kind {
	case ast.BaseConstructor, ast.DerivedConstructor:
		return jsrt.ClassConstructor
	case ast.FunctionDeclaration, ast.FunctionExpression:
		if flags == 0 && function.NewTarget != nil {
			return jsrt.Constructor | jsrt.ReadsNewTarget
		}
		if flags == 0 {
			return jsrt.Constructor
		}
	}
	return flags
}

// arguments are what a function was called with. They are all fetched before any JavaScript can run.
type arguments struct {
	count     *ir.Value
	registers []*ir.Value
	params    []*ir.Value
	rest      *ir.Value
	extra     *ir.Value
}

func (b *builder) fetchArguments() (args arguments) {
	function := b.function
	args.count = b.emit(ir.OpArgc)
	args.count.Range = ir.Uint32Range
	for i := range max(jsrt.RegisterArguments, len(function.Params)) {
		args.params = append(args.params, b.emitAux(ir.OpParam, i))
	}
	args.registers = args.params[:jsrt.RegisterArguments]
	if function.Rest != nil || function.Default {
		args.rest = b.emit(ir.OpRestArguments, append(append([]*ir.Value{args.count}, args.registers...), b.f.Int(len(function.Params)))...)
	}
	if function.Arguments != nil {
		args.extra = b.emit(ir.OpExtraArguments, args.count)
	}
	return args
}

// prologue is OrdinaryCallBindThis and FunctionDeclarationInstantiation.
func (b *builder) prologue() {
	function := b.function
	self, receiver := b.emit(ir.OpSelf), b.emit(ir.OpThis)
	args := b.fetchArguments()
	newTarget := b.f.Undefined()
	switch {
	case b.f.Flags&jsrt.ClassConstructor != 0:
		newTarget = receiver
	case b.f.Flags&jsrt.ReadsNewTarget != 0:
		newTarget = b.emit(ir.OpTakeNewTarget)
	}
	if function.NameScope != nil {
		b.pushScope(function.NameScope)
		b.initialize(function.NameScope.Bindings[0], self)
	}
	b.pushScope(function.Scope)
	b.bindIfUsed(function.Self, self)
	b.bindIfUsed(function.NewTarget, newTarget)
	switch {
	case function.Kind == ast.BaseConstructor:
		b.newThis = b.emit(ir.OpCreateThis, newTarget)
		b.bindIfUsed(function.This, b.newThis)
		b.runInitializer(function.Class, self, b.newThis)
	case function.Kind == ast.DerivedConstructor || function.This == nil:
	case function.Strict:
		b.bindIfUsed(function.This, receiver)
	default:
		b.bindIfUsed(function.This, b.emit(ir.OpSloppyThis, receiver))
	}
	if function.Arguments != nil {
		b.initialize(function.Arguments, b.argumentsObject(self, args))
	}
	for i, param := range function.Params {
		b.bindPattern(param, args.params[i], declaring)
	}
	if function.Rest != nil {
		b.bindPattern(function.Rest.Target, args.rest, declaring)
	}
	b.receiver, b.defaultArguments = receiver, args.rest
	b.hoistFunctions(function.Scope)
	b.enterBody()
	if function.Generator {
		b.emit(ir.OpSuspend, b.f.Undefined(), b.f.Int(jsrt.SignalReady))
	}
}

// bindIfUsed initialises a binding that exists only if something uses it. It never changes afterwards, so the
// function itself needs no load to read it.
func (b *builder) bindIfUsed(binding *ast.Binding, value *ir.Value) {
	if binding == nil {
		return
	}
	b.initialize(binding, value)
	if binding.Captured {
		b.locals[binding] = b.newVariable(binding.Name)
		b.define(b.locals[binding], value)
	}
}

func (b *builder) enterBody() {
	body := b.function.BodyScope
	if body == nil {
		return
	}
	b.pushScope(body)
	for _, binding := range body.Bindings {
		if binding.Initial != nil {
			b.initialize(binding, b.load(binding.Initial))
		}
	}
	b.hoistFunctions(body)
}

func (b *builder) argumentsObject(self *ir.Value, args arguments) *ir.Value {
	callee := b.f.Hole()
	if b.function.MappedArguments {
		callee = self
	}
	object := b.emit(ir.OpNewArguments, append(append([]*ir.Value{callee, args.count}, args.registers...), args.extra)...)
	if !b.function.AliasesArguments {
		return object
	}
	// Of parameters with one name, only the last is mapped.
	mapped := map[*ast.Binding]bool{}
	for i := len(b.function.Params) - 1; i >= 0; i-- {
		if binding := b.function.Params[i].(*ast.Identifier).Binding; !mapped[binding] {
			mapped[binding] = true
			b.emit(ir.OpAliasArgument, object, b.envFor(binding.Scope), b.f.Int(i), b.f.Int(b.module.Vars[binding].Slot))
		}
	}
	return object
}

// leave returns from the function, once every statement around has been left.
func (b *builder) leave(result *ir.Value) {
	switch {
	case b.function == nil:
	case b.function.Kind == ast.DerivedConstructor:
		result = b.emit(ir.OpDerivedResult, result, b.load(b.function.This))
	case b.function.Kind == ast.BaseConstructor && result.IsConstant():
		result = b.newThis
	case b.function.Kind == ast.BaseConstructor:
		returned := result
		result = b.choose(b.emit(ir.OpIsObject, returned), func() *ir.Value { return returned }, func() *ir.Value { return b.newThis })
	}
	b.end(ir.Return, result)
}

// await suspends until v is settled.
func (b *builder) await(v *ir.Value) *ir.Value {
	b.emit(ir.OpSuspend, v, b.f.Int(jsrt.SignalAwait))
	return b.emit(ir.OpReceived)
}

func (b *builder) yield(e *ast.Yield) *ir.Value {
	v, signal := b.f.Undefined(), jsrt.SignalYield
	if e.Argument != nil {
		v = b.expr(e.Argument)
	}
	b.at(e)
	switch {
	case e.Delegate:
		signal = jsrt.SignalDelegate
	case b.function.Async:
		v = b.await(v)
	}
	b.emit(ir.OpSuspend, v, b.f.Int(signal))
	received := b.emit(ir.OpReceived)
	b.when(b.emit(ir.OpReturning), func() { b.exit(exit{kind: exitReturn}, received) })
	return received
}
