// Package scope resolves every name in a syntax tree, and reports the early errors that concern declarations.
//
// Each function takes two passes over its own code. The first (declare.go) visits only statements: it makes the scopes and
// bindings, so that hoisting is settled. The second (statement.go, expression.go) resolves the references, and starts on
// nested functions as it meets them. Both keep the visible bindings in one table, so a lookup does not depend on depth.
package scope

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/internal/slab"
	"github.com/jsc-go/jsc/frontend/source"
)

// Analyze annotates a freshly parsed program. The error is a *source.Diagnostic.
//
// For direct eval code, outer is the scope of the call; otherwise it is nil. Its chain needs only Kind, Parent, Dynamic, Object,
// and the Name and Kind of the Bindings. Analyze fills in their Scope, Captured and Assigned, and counts References to them.
func Analyze(program *ast.Program, outer *ast.Scope) (err error) {
	defer source.Catch(&err)
	a := &analyzer{program: program, table: newTable(), strict: program.Strict}
	a.enterOuter(outer)
	switch program.Goal {
	case ast.Module:
		a.module()
	case ast.CommonJS:
		program.Scope = a.open(ast.ScopeScript)
		a.function(program.Function)
	default:
		a.script()
	}
	return nil
}

type analyzer struct {
	program *ast.Program
	table   table
	frames  []frame    // the open scopes, innermost last
	scope   *ast.Scope // that of the last frame
	withs   []int      // the table index of the Object of each open with scope
	depth   int

	fn       *ast.Function // nil at the top level
	strict   bool
	receiver receiver
	hoisting hoisting

	scopes   slab.Of[ast.Scope]
	bindings slab.Of[ast.Binding]
}

// frame is an open scope.
type frame struct {
	scope      *ast.Scope
	base       int // the table index of its first binding
	seenByEval bool
}

// open makes a scope inside the current one, and enters it.
func (a *analyzer) open(kind ast.ScopeKind) *ast.Scope {
	scope := a.scopes.New()
	scope.Kind, scope.Parent, scope.Function = kind, a.scope, a.fn
	a.enter(scope)
	return scope
}

// enter makes the bindings of a scope visible, until leave. Both do nothing for the nil scope of a node that declares nothing.
func (a *analyzer) enter(scope *ast.Scope) {
	if scope == nil {
		return
	}
	a.scope = scope
	a.frames = append(a.frames, frame{scope: scope, base: a.table.size()})
	for _, binding := range scope.Bindings {
		a.table.push(binding)
	}
}

func (a *analyzer) leave(scope *ast.Scope) {
	if scope == nil {
		return
	}
	left := *a.top()
	a.table.truncate(left.base)
	a.frames = a.frames[:len(a.frames)-1]
	a.scope = scope.Parent
	if !left.seenByEval {
		return
	}
	exposeToEval(scope)
	if len(a.frames) > 0 {
		a.top().seenByEval = true
	}
}

func (a *analyzer) top() *frame { return &a.frames[len(a.frames)-1] }

// newBinding adds a binding to a scope without making it visible.
func (a *analyzer) newBinding(scope *ast.Scope, name string, kind ast.BindingKind, start int32) *ast.Binding {
	binding := a.bindings.New()
	binding.Name, binding.Scope, binding.Kind, binding.Start = name, scope, kind, start
	scope.Bindings = append(scope.Bindings, binding)
	return binding
}

// bind adds a visible binding to the current scope.
func (a *analyzer) bind(name string, kind ast.BindingKind, start int32) *ast.Binding {
	binding := a.newBinding(a.scope, name, kind, start)
	a.table.push(binding)
	return binding
}

// resolve returns the binding that a name has here, or nil for a global. The caller decides whether that counts as a use.
func (a *analyzer) resolve(name string) *ast.Binding {
	index := a.table.lookup(name)
	binding := a.table.binding(index)
	if name == "arguments" && a.receiver.hasArguments() && index < a.receiver.base {
		index, binding = a.receiver.base, a.arguments()
	}
	for i := len(a.withs) - 1; i >= 0 && a.withs[i] >= index; i-- {
		a.use(a.table.binding(a.withs[i]))
	}
	return unlessGlobal(binding)
}

// unlessGlobal hides the bindings that stand for a script's lexical declarations while they are checked for conflicts.
func unlessGlobal(binding *ast.Binding) *ast.Binding {
	if binding != nil && binding.Scope.Kind == ast.ScopeScript {
		return nil
	}
	return binding
}

// use records a reference to a binding from the current function.
func (a *analyzer) use(binding *ast.Binding) *ast.Binding {
	if binding != nil {
		binding.References++
		if binding.Scope.Function != a.fn {
			binding.Captured = true
		}
	}
	return binding
}

// descend counts a level of the tree, which the caller ends with a.depth--.
func (a *analyzer) descend(node ast.Node) {
	a.depth++
	if a.depth > ast.MaxDepth {
		a.fail(node.Range(), ast.TooDeep)
	}
}

func (a *analyzer) fail(span ast.Span, message string, notes ...source.Note) {
	panic(&source.Diagnostic{File: a.program.File, Span: span, Message: message, Notes: notes})
}

// redeclared reports the later of two declarations that cannot share a name, and points out the earlier one.
func (a *analyzer) redeclared(span ast.Span, other *ast.Binding) {
	message := "Identifier '" + other.Name + "' has already been declared"
	if other.Start == 0 { // declared outside the text
		a.fail(span, message)
	}
	earlier := nameSpan(other)
	if earlier.Start > span.Start {
		earlier, span = span, earlier
	}
	a.fail(span, message, source.Note{File: a.program.File, Span: earlier, Message: "the first declaration is here"})
}

// nameSpan returns the range of the name in a binding's first declaration.
func nameSpan(binding *ast.Binding) ast.Span {
	return ast.Span{Start: binding.Start, End: binding.Start + int32(len(binding.Name))}
}
