package scope

import "github.com/jsc-go/jsc/frontend/ast"

// expr resolves the references in an expression, which may be nil.
func (a *analyzer) expr(e ast.Expr) {
	if e == nil {
		return
	}
	a.descend(e)
	switch e := e.(type) {
	case *ast.Identifier:
		e.Binding = a.use(a.resolve(e.Name))
	case *ast.NumberLiteral, *ast.StringLiteral, *ast.PropertyName:
	case *ast.Member:
		a.expr(e.Object)
		if e.Name == "length" {
			a.noteHarmlessUse(e.Object)
		}
	case *ast.Index:
		a.expr(e.Object)
		a.expr(e.Index)
		a.noteHarmlessUse(e.Object)
	case *ast.Call:
		a.call(e)
	case *ast.Binary:
		a.expr(e.Left)
		a.expr(e.Right)
	case *ast.Logical:
		a.expr(e.Left)
		a.expr(e.Right)
	case *ast.Assign:
		a.target(e.Target)
		a.expr(e.Value)
	case *ast.Update:
		a.target(e.Target)
	case *ast.Unary:
		if e.Op == ast.Delete {
			a.reference(e.Operand)
		} else {
			a.expr(e.Operand)
		}
	case *ast.Spread:
		a.expr(e.Argument)
		a.noteHarmlessUse(e.Argument)
	case *ast.TaggedTemplate:
		a.reference(e.Tag)
		a.expr(e.Template)
	case *ast.Function:
		a.function(e)
	case *ast.Class:
		a.class(e)
		if e.Name != nil {
			e.Name.Binding = e.InnerBinding
		}
	case *ast.This:
		e.Binding = a.use(a.this())
	case *ast.NewTarget:
		e.Binding = a.use(a.newTarget())
	case *ast.Super:
		e.This, e.Self = a.use(a.this()), a.use(a.self())
	case *ast.PrivateName:
		a.privateName(e)
	default:
		a.children(e)
	}
	a.depth--
}

// reference resolves an expression that is called, assigned or deleted. If it is a member access, that does more to its object
// than read from it.
func (a *analyzer) reference(e ast.Expr) {
	a.depth++
	switch e := e.(type) {
	case *ast.Member:
		a.expr(e.Object)
	case *ast.Index:
		a.expr(e.Object)
		a.expr(e.Index)
	case *ast.Chain:
		a.reference(e.Expr)
	default:
		a.expr(e)
	}
	a.depth--
}

func (a *analyzer) call(call *ast.Call) {
	a.reference(call.Callee)
	for _, argument := range call.Args {
		a.expr(argument)
	}
	if super, ok := call.Callee.(*ast.Super); ok {
		super.NewTarget = a.use(a.newTarget())
	}
	if call.DirectEval {
		a.directEval()
	}
}

// target resolves the left side of an assignment.
func (a *analyzer) target(target ast.Pattern) {
	a.pattern(target, func(id *ast.Identifier) {
		if id.Binding = a.use(a.resolve(id.Name)); id.Binding != nil {
			id.Binding.Assigned = true
		}
	})
}

// pattern resolves the expressions in a pattern, and calls name, unless it is nil, for each identifier that is a target.
func (a *analyzer) pattern(pattern ast.Node, name func(*ast.Identifier)) {
	switch pattern := pattern.(type) {
	case nil:
	case *ast.Identifier:
		if name != nil {
			name(pattern)
		}
	case *ast.AssignPattern:
		a.pattern(pattern.Target, name)
		a.expr(pattern.Default)
	case *ast.PatternProperty:
		a.expr(pattern.Key)
		a.pattern(pattern.Value, name)
	case ast.Expr:
		a.reference(pattern)
	default:
		a.descend(pattern)
		ast.Children(pattern, func(child ast.Node) { a.pattern(child, name) })
		a.depth--
	}
}
