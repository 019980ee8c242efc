package scope

import "github.com/jsc-go/jsc/frontend/ast"

func (a *analyzer) statements(body []ast.Stmt) {
	for _, stmt := range body {
		a.stmt(stmt)
	}
}

// stmt resolves the references in a statement, which may be nil.
func (a *analyzer) stmt(stmt ast.Stmt) {
	a.depth++
	switch stmt := stmt.(type) {
	case *ast.ExprStmt:
		a.expr(stmt.Expr)
	case *ast.VarDecl:
		a.varDecl(stmt)
	case *ast.Return:
		a.expr(stmt.Argument)
	case *ast.If:
		a.expr(stmt.Test)
		a.stmt(stmt.Then)
		a.stmt(stmt.Else)
	case *ast.Block:
		a.enter(stmt.Scope)
		a.statements(stmt.Body)
		a.leave(stmt.Scope)
	case *ast.FunctionDecl:
		a.function(stmt.Function)
	case *ast.ClassDecl:
		a.class(stmt.Class)
	case *ast.For:
		a.enter(stmt.Scope)
		a.children(stmt)
		a.leave(stmt.Scope)
	case *ast.ForIn:
		a.forEach(&stmt.ForEach)
	case *ast.ForOf:
		a.forEach(&stmt.ForEach)
	case *ast.Switch:
		a.switchStmt(stmt)
	case *ast.Try:
		a.try(stmt)
	case *ast.With:
		a.with(stmt)
	case nil, *ast.ImportDecl:
	default:
		a.children(stmt)
	}
	a.depth--
}

// children resolves a node that neither declares nor assigns anything itself.
func (a *analyzer) children(node ast.Node) {
	ast.Children(node, func(child ast.Node) {
		switch child := child.(type) {
		case ast.Expr:
			a.expr(child)
		case ast.Stmt:
			a.stmt(child)
		default:
			a.children(child)
		}
	})
}

func (a *analyzer) varDecl(decl *ast.VarDecl) {
	for _, declarator := range decl.Declarators {
		if decl.Kind == ast.BindVar {
			a.pattern(declarator.Target, func(id *ast.Identifier) { a.declaredVar(id, declarator) })
		} else {
			a.pattern(declarator.Target, nil)
		}
		a.expr(declarator.Init)
	}
}

// declaredVar resolves a name in a var declaration like any other, since a with object or a catch parameter may intercept it.
func (a *analyzer) declaredVar(id *ast.Identifier, declarator *ast.Declarator) {
	binding := a.resolve(id.Name)
	id.Binding = binding
	switch {
	case binding == nil || declarator.Init == nil:
	case binding.Kind == ast.BindVar && binding.InitEnd == 0 && binding.Initial == nil:
		binding.InitEnd = declarator.End
	default:
		binding.Assigned = true
	}
}

func (a *analyzer) forEach(loop *ast.ForEach) {
	a.enter(loop.Scope)
	if loop.Decl == nil {
		a.target(loop.Target)
	} else {
		a.varDecl(loop.Decl)
		ast.BoundNames(loop.Decl.Declarators[0].Target, func(id *ast.Identifier) {
			if loop.Scope != nil {
				id.Binding.InitEnd = loop.Right.Range().End
			} else if id.Binding != nil {
				id.Binding.Assigned = true
			}
		})
	}
	a.expr(loop.Right)
	a.stmt(loop.Body)
	a.leave(loop.Scope)
}

func (a *analyzer) switchStmt(stmt *ast.Switch) {
	a.expr(stmt.Discriminant)
	a.enter(stmt.Scope)
	for _, clause := range stmt.Cases {
		a.expr(clause.Test)
		a.statements(clause.Body)
	}
	a.leave(stmt.Scope)
}

func (a *analyzer) try(stmt *ast.Try) {
	a.stmt(stmt.Block)
	if clause := stmt.Catch; clause != nil {
		a.enter(clause.Scope)
		a.pattern(clause.Param, nil)
		a.stmt(clause.Body)
		a.leave(clause.Scope)
	}
	if stmt.Finally != nil {
		a.stmt(stmt.Finally)
	}
}

func (a *analyzer) with(stmt *ast.With) {
	a.expr(stmt.Object)
	a.withs = append(a.withs, a.table.size())
	a.enter(stmt.Scope)
	a.stmt(stmt.Body)
	a.leave(stmt.Scope)
	a.withs = a.withs[:len(a.withs)-1]
}
