package scope

import (
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
)

// receiver is the nearest function that is not an arrow, which owns this, new.target and arguments.
type receiver struct {
	fn   *ast.Function // nil at the top level
	base int           // the table index of its first parameter

	// harmlessUses counts the references to arguments that cannot tell whether it aliases the parameters.
	harmlessUses int
}

func (r *receiver) hasArguments() bool { return r.fn != nil && r.fn.Kind != ast.ClassInitializer }

// ownsArguments reports whether the current function has an arguments object of its own.
func (a *analyzer) ownsArguments() bool { return a.fn == a.receiver.fn && a.receiver.hasArguments() }

// function analyses a function from scratch.
func (a *analyzer) function(fn *ast.Function) {
	a.inFunction(fn, func() {
		base := a.top().base
		a.declareParams(fn)
		if !fn.SimpleParams {
			fn.EachParam(func(param ast.Pattern) { a.pattern(param, nil) })
		}
		if fn.ParamExpressions {
			fn.BodyScope = a.open(ast.ScopeBody)
		}
		a.declareBody(fn.Body, base)
		a.statements(fn.Body)
		a.leave(fn.BodyScope)
	})
}

// inFunction opens the scopes of a function, down to that of its parameters, around a call of analyze.
func (a *analyzer) inFunction(fn *ast.Function, analyze func()) {
	outerStrict, outerReceiver := a.strict, a.receiver
	fn.Parent, a.fn, a.strict = a.fn, fn, fn.Strict
	if fn.Kind == ast.FunctionExpression && fn.Name != nil {
		fn.NameScope = a.open(ast.ScopeFunctionName)
		fn.Name.Binding = a.bind(fn.Name.Name, ast.BindFunctionName, fn.Name.Start)
	}
	kind := ast.ScopeFunction
	if fn.ParamExpressions {
		kind = ast.ScopeParameters
	}
	fn.Scope = a.open(kind)
	if fn.Kind != ast.Arrow {
		a.receiver = receiver{fn: fn, base: a.top().base}
		a.bindImplicitUses(fn)
	}
	analyze()
	a.leave(fn.Scope)
	a.leave(fn.NameScope)
	if fn.Kind != ast.Arrow {
		a.settleArguments(fn)
		a.receiver = outerReceiver
	}
	a.fn, a.strict = fn.Parent, outerStrict
}

// bindImplicitUses makes the hidden bindings that a function needs even if its code does not mention them.
func (a *analyzer) bindImplicitUses(fn *ast.Function) {
	switch {
	case fn.Kind == ast.DerivedConstructor:
		a.this().Assigned = true // by super()
		a.newTarget()
		a.self()
	case fn.Kind == ast.BaseConstructor && fn.Class.InstanceInit != nil:
		a.this()
		a.self()
	case fn.Kind == ast.ClassInitializer:
		a.this()
	}
}

func (a *analyzer) declareParams(fn *ast.Function) {
	base := a.top().base
	mayRepeat := !fn.Strict && fn.SimpleParams && fn.Kind <= ast.FunctionExpression
	fn.EachParam(func(param ast.Pattern) {
		ast.BoundNames(param, func(id *ast.Identifier) {
			id.Binding = a.table.find(id.Name, base)
			switch {
			case id.Binding == nil:
				id.Binding = a.bind(id.Name, ast.BindParam, id.Start)
				id.Binding.InitEnd = param.Range().End
			case mayRepeat:
				id.Binding.Assigned = true
			default:
				a.fail(id.Span, "Duplicate parameter name not allowed in this context")
			}
		})
	})
}

// settleArguments decides, once all of a function has been seen, whether its arguments object must alias its parameters.
func (a *analyzer) settleArguments(fn *ast.Function) {
	fn.MappedArguments = fn.Arguments != nil && !fn.Strict && fn.SimpleParams
	if !fn.MappedArguments || len(fn.Params) == 0 {
		return
	}
	escapes := fn.Arguments.References > a.receiver.harmlessUses
	fn.AliasesArguments = slices.ContainsFunc(fn.Params, func(param ast.Pattern) bool {
		binding := param.(*ast.Identifier).Binding
		return binding.Assigned || escapes && binding.References > 0
	})
	if fn.AliasesArguments {
		for _, param := range fn.Params {
			binding := param.(*ast.Identifier).Binding
			binding.Captured = true
			binding.Assigned = binding.Assigned || escapes
		}
	}
}

// noteHarmlessUse records that e, already resolved, is only read from, in case it is the arguments object.
func (a *analyzer) noteHarmlessUse(e ast.Expr) {
	if id, ok := e.(*ast.Identifier); ok && id.Binding != nil && a.receiver.fn != nil && id.Binding == a.receiver.fn.Arguments {
		a.receiver.harmlessUses++
	}
}

func (a *analyzer) arguments() *ast.Binding {
	fn := a.receiver.fn
	return a.hidden(&fn.Arguments, fn.Scope, "arguments", ast.BindArguments)
}

func (a *analyzer) this() *ast.Binding {
	if fn := a.receiver.fn; fn != nil {
		return a.hidden(&fn.This, fn.Scope, ast.ThisName, ast.BindThis)
	}
	if outer := a.table.lookup(ast.ThisName); outer != none {
		return a.table.binding(outer)
	}
	return a.hidden(&a.program.This, a.program.Scope, ast.ThisName, ast.BindThis)
}

// newTarget, like self, returns nil only at a top level that may not use it.
func (a *analyzer) newTarget() *ast.Binding {
	if fn := a.receiver.fn; fn != nil {
		return a.hidden(&fn.NewTarget, fn.Scope, ast.NewTargetName, ast.BindNewTarget)
	}
	return a.table.binding(a.table.lookup(ast.NewTargetName))
}

func (a *analyzer) self() *ast.Binding {
	if fn := a.receiver.fn; fn != nil {
		return a.hidden(&fn.Self, fn.Scope, ast.SelfName, ast.BindSelf)
	}
	return a.table.binding(a.table.lookup(ast.SelfName))
}

// hidden returns the binding in slot, and makes it on first use.
func (a *analyzer) hidden(slot **ast.Binding, scope *ast.Scope, name string, kind ast.BindingKind) *ast.Binding {
	if *slot == nil {
		*slot = a.newBinding(scope, name, kind, 0)
	}
	return *slot
}
