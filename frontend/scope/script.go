package scope

import (
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
)

// script analyses a script or eval code.
func (a *analyzer) script() {
	program := a.program
	kind := ast.ScopeScript
	if program.Goal == ast.Eval {
		kind = ast.ScopeEval
	}
	program.Scope = a.open(kind)
	if kind == ast.ScopeEval && program.Strict {
		a.declareBody(program.Body, a.top().base)
	} else {
		a.declareGlobals()
	}
	a.statements(program.Body)
	a.leave(program.Scope)
	if kind == ast.ScopeScript {
		a.listLexicals()
	}
}

// declareGlobals lists the variables that the code adds to a scope outside it.
func (a *analyzer) declareGlobals() {
	globals, h := &a.program.Globals, &a.hoisting
	ownBase := a.top().base
	base := a.frames[0].base
	if frame := a.varFrame(); frame != nil {
		globals.VarScope, base = frame.scope, frame.base
	}
	a.gather(a.program.Body, base, ownBase)

	listed := map[string]bool{}
	list := func(names *[]string, name string) {
		if !listed[name] && a.outerVar(name) == nil {
			listed[name] = true
			*names = append(*names, name)
		}
	}
	for _, decl := range h.functions {
		name := decl.Function.Name
		name.Binding = a.outerVar(name.Name)
		decl.Binding, listed[name.Name] = name.Binding, true
	}
	globals.Functions = lastOfEachName(h.functions)
	for _, id := range h.vars {
		list(&globals.VarNames, id.Name)
	}
	for _, decl := range h.annexB {
		decl.VarBinding = a.outerVar(decl.Function.Name.Name)
		list(&globals.AnnexBNames, decl.Function.Name.Name)
	}
}

// outerVar returns the binding that the variable scope around eval code already has for a name, or nil.
func (a *analyzer) outerVar(name string) *ast.Binding {
	for i := a.table.lookup(name); i >= a.hoisting.base; i = a.table.shadowed(i) {
		if binding := a.table.binding(i); binding.Scope == a.program.VarScope {
			return binding
		}
	}
	return nil
}

// listLexicals moves a script's lexical declarations from its scope to its Globals.
func (a *analyzer) listLexicals() {
	program := a.program
	program.Scope.Bindings = slices.DeleteFunc(program.Scope.Bindings, func(binding *ast.Binding) bool {
		if binding == program.This {
			return false
		}
		program.Lexicals = append(program.Lexicals, ast.Lexical{Span: nameSpan(binding), Name: binding.Name, Const: binding.Kind.IsConst()})
		return true
	})
}

// varFrame returns the open scope in which a sloppy var would be declared, or nil if that is the global object.
func (a *analyzer) varFrame() *frame {
	for i := len(a.frames) - 1; i >= 0; i-- {
		switch a.frames[i].scope.Kind {
		case ast.ScopeFunction, ast.ScopeParameters, ast.ScopeBody:
			return &a.frames[i]
		}
	}
	return nil
}

// enterOuter enters the chain of scopes around eval code.
func (a *analyzer) enterOuter(scope *ast.Scope) {
	if scope == nil {
		return
	}
	a.enterOuter(scope.Parent)
	for _, binding := range scope.Bindings {
		binding.Scope = scope
	}
	if scope.Object != nil {
		scope.Object.Scope, scope.Object.Captured = scope, true
	}
	exposeToEval(scope)
	a.enter(scope)
}

// directEval prepares the scopes around a call of eval for code that may use anything in them.
func (a *analyzer) directEval() {
	a.program.HasDirectEval = true
	for fn := a.fn; fn != nil && !fn.HasDirectEval; fn = fn.Parent {
		fn.HasDirectEval = true
	}
	a.top().seenByEval = true
	a.this()
	a.newTarget()
	a.resolve("arguments")
	if fn := a.receiver.fn; fn != nil && fn.Kind.HasHomeObject() {
		a.self()
	}
	if frame := a.varFrame(); frame != nil && !a.strict {
		a.makeDynamic(frame.scope)
	}
}

func exposeToEval(scope *ast.Scope) {
	for _, binding := range scope.Bindings {
		binding.Captured, binding.Assigned = true, true
	}
}
