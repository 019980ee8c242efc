package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// describeEnv gives a scope an environment, if it has captured variables.
func (m *moduleBuilder) describeEnv(scope *ast.Scope, owner *ir.Func) *ir.Env {
	var env *ir.Env
	for _, binding := range scope.Bindings {
		if !binding.Captured {
			continue
		}
		if env == nil {
			env = &ir.Env{Outer: m.envOf(scope.Parent), Owner: owner}
			m.envs[scope], m.unit.Envs = env, append(m.unit.Envs, env)
		}
		v := &ir.Var{Name: binding.Name, Env: env, Slot: len(env.Vars), Single: !binding.Assigned}
		v.Fixed = v.Single && binding.Kind != ast.BindVar
		env.Vars, m.module.Vars[binding] = append(env.Vars, v), v
	}
	return env
}

// envOf describes the innermost environment that code in scope has, or returns nil.
func (m *moduleBuilder) envOf(scope *ast.Scope) *ir.Env {
	for ; scope != nil; scope = scope.Parent {
		if env := m.envs[scope]; env != nil {
			return env
		}
	}
	return nil
}

// env returns the innermost environment.
func (b *builder) env() *ir.Value {
	for scope := b.scope; scope != nil; scope = scope.Parent {
		if b.envs[scope] != nil {
			return b.envFor(scope)
		}
	}
	return b.outerEnv
}

// envFor returns the environment of a scope, or one from which it can be reached.
func (b *builder) envFor(scope *ast.Scope) *ir.Value {
	if own := b.scopeEnvs[scope]; own != nil {
		return b.read(own)
	}
	return b.outerEnv
}

// pushScope makes a new instance of scope the current one, with its variables undefined or in their dead zones.
func (b *builder) pushScope(scope *ast.Scope) {
	if scope == nil {
		return
	}
	env := b.envs[scope]
	if env == nil {
		env = b.describeEnv(scope, b.f)
	}
	if env != nil {
		own := b.newVariable("")
		own.env = env
		b.define(own, b.emitAux(ir.OpNewEnv, env, b.env()))
		b.scopeEnvs[scope] = own
	}
	b.scope = scope
	b.declareLocals(scope)
	for _, binding := range scope.Bindings {
		switch {
		case binding.Kind == ast.BindVar && binding.Captured:
			b.initialize(binding, b.f.Undefined())
		case binding.Kind == ast.BindPrivate:
			b.initialize(binding, b.emit(ir.OpNewPrivateName, b.f.Text(binding.Name)))
		case binding.Kind == ast.BindObject && scope.Kind != ast.ScopeWith:
			b.initialize(binding, b.emit(ir.OpNewVariables))
		}
	}
}

func (b *builder) declareLocals(scope *ast.Scope) {
	for _, binding := range scope.Bindings {
		if binding.Captured {
			continue
		}
		local := b.newVariable(binding.Name)
		b.locals[binding] = local
		if hasDeadZone(binding) {
			b.define(local, b.f.Hole())
		} else {
			b.define(local, b.f.Undefined())
		}
	}
}

func (b *builder) hoistFunctions(scope *ast.Scope) {
	if scope == nil {
		return
	}
	for _, declaration := range scope.Functions {
		name := "default"
		if declaration.Function.Name != nil {
			name = declaration.Function.Name.Name
		}
		b.initialize(declaration.Binding, b.closure(declaration.Function, name))
	}
}

func (b *builder) enterScope(scope *ast.Scope) {
	b.pushScope(scope)
	b.hoistFunctions(scope)
}

// inScope emits body in a new instance of scope, which may be nil.
func (b *builder) inScope(scope *ast.Scope, body func()) {
	outer := b.scope
	b.enterScope(scope)
	body()
	b.scope = outer
}

// renewScope gives the next iteration of a loop its own copy of the variables that closures have captured.
func (b *builder) renewScope(scope *ast.Scope) {
	if own := b.scopeEnvs[scope]; own != nil {
		b.define(own, b.emitAux(ir.OpCopyEnv, own.env, b.read(own)))
	}
}

func hasDeadZone(binding *ast.Binding) bool {
	switch binding.Kind {
	case ast.BindParam:
		return binding.Scope.Kind == ast.ScopeParameters
	case ast.BindThis:
		if function := binding.Scope.Function; function != nil {
			return function.Kind == ast.DerivedConstructor
		}
		// Around eval code, the function is unknown.
		return binding.Scope.Kind == ast.ScopeFunction || binding.Scope.Kind == ast.ScopeParameters
	}
	return binding.Kind.IsLexical()
}

// mayBeUninitialized reports whether a use of binding at the current position needs a check.
func (b *builder) mayBeUninitialized(binding *ast.Binding) bool {
	if !hasDeadZone(binding) {
		return false
	}
	owned := b.locals[binding] != nil || b.scopeEnvs[binding.Scope] != nil || b.envs[binding.Scope].Owner == b.f
	switch {
	case binding.Kind == ast.BindThis || binding.Scope.Kind == ast.ScopeSwitch || binding.InitEnd == 0:
		return true
	case owned:
		return b.offset < binding.InitEnd
	}
	// A function that is created after the declaration has run finds it initialised, but a hoisted one may not.
	for f := b.function; f != binding.Scope.Function && f != nil; f = f.Parent {
		if f.Parent == binding.Scope.Function {
			return f.Kind == ast.FunctionDeclaration || f.Start < binding.InitEnd || b.envs[binding.Scope].Owner == nil
		}
	}
	return true
}

// load returns what a binding holds, which may be the hole.
func (b *builder) load(binding *ast.Binding) *ir.Value {
	if local := b.locals[binding]; local != nil {
		return b.read(local)
	}
	v := b.emitAux(ir.OpLoadEnv, b.module.Vars[binding], b.envFor(binding.Scope))
	if binding.Kind == ast.BindImport {
		v = b.emit(ir.OpImported, v)
	}
	v.Name = binding.Name
	return v
}

// use returns the value of a binding, or throws in its dead zone.
func (b *builder) use(binding *ast.Binding) *ir.Value {
	v := b.load(binding)
	if binding.Kind == ast.BindImport || b.mayBeUninitialized(binding) {
		b.emit(ir.OpCheckInitialized, v, b.f.Text(binding.Name))
		return b.emit(ir.OpDefined, v)
	}
	if v.Op == ir.OpLoadEnv {
		v.Type = ir.TypeAny
	}
	return v
}

// initialize stores in a binding without any check.
func (b *builder) initialize(binding *ast.Binding, value *ir.Value) {
	if local := b.locals[binding]; local != nil {
		b.write(local, value)
		return
	}
	b.emitAux(ir.OpStoreEnv, b.module.Vars[binding], b.envFor(binding.Scope), value)
}

// assign is an assignment to a binding.
func (b *builder) assign(binding *ast.Binding, value *ir.Value) {
	if b.mayBeUninitialized(binding) {
		b.use(binding)
	}
	switch {
	case binding.Kind.IsConst() || binding.Kind == ast.BindFunctionName && b.strict:
		b.throw(b.emit(ir.OpNewTypeError, b.f.Text("Assignment to constant variable.")))
	case binding.Kind != ast.BindFunctionName:
		b.initialize(binding, value)
	}
}
