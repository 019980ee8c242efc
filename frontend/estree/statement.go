package estree

import "github.com/jsc-go/jsc/frontend/ast"

func (p *printer) statement(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.ExprStmt:
		p.open("ExpressionStatement", s.Span)
		p.child("expression", s.Expr)
		if s.Directive {
			quoted := p.text(s.Expr.Range())
			p.string("directive", quoted[1:len(quoted)-1])
		}
	case *ast.Block:
		if s.Implicit {
			p.statement(s.Body[0])
			return
		}
		p.open("BlockStatement", s.Span)
		list(p, "body", s.Body, nil)
	case *ast.Empty:
		p.open("EmptyStatement", s.Span)
	case *ast.Debugger:
		p.open("DebuggerStatement", s.Span)
	case *ast.VarDecl:
		p.open("VariableDeclaration", s.Span)
		list(p, "declarations", s.Declarators, nil)
		p.string("kind", declarationKind(s))
	case *ast.FunctionDecl:
		p.function(s.Function)
	case *ast.ClassDecl:
		p.class("ClassDeclaration", s.Class)
	case *ast.With:
		p.open("WithStatement", s.Span)
		p.child("object", s.Object)
		p.child("body", s.Body)
	case *ast.For, *ast.ForIn, *ast.ForOf, *ast.While, *ast.DoWhile:
		p.loop(s)
	case *ast.ImportDecl, *ast.ExportDecl, *ast.ExportNamed, *ast.ExportDefault, *ast.ExportAll:
		p.moduleDeclaration(s)
	default:
		p.control(s)
	}
}

func declarationKind(decl *ast.VarDecl) string {
	switch {
	case decl.Kind == ast.BindVar:
		return "var"
	case decl.Kind == ast.BindLet:
		return "let"
	case decl.Kind == ast.BindConst:
		return "const"
	case decl.Await:
		return "await using"
	}
	return "using"
}

func (p *printer) loop(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.For:
		p.open("ForStatement", s.Span)
		if init, ok := s.Init.(*ast.ExprStmt); ok {
			p.child("init", init.Expr)
		} else {
			p.child("init", s.Init)
		}
		p.child("test", s.Test)
		p.child("update", s.Update)
		p.child("body", s.Body)
	case *ast.ForIn:
		p.open("ForInStatement", s.Span)
		p.forEach(&s.ForEach)
	case *ast.ForOf:
		p.open("ForOfStatement", s.Span)
		p.bool("await", s.Await)
		p.forEach(&s.ForEach)
	case *ast.While:
		p.open("WhileStatement", s.Span)
		p.child("test", s.Test)
		p.child("body", s.Body)
	case *ast.DoWhile:
		p.open("DoWhileStatement", s.Span)
		p.child("body", s.Body)
		p.child("test", s.Test)
	}
}

func (p *printer) forEach(loop *ast.ForEach) {
	if loop.Decl != nil {
		p.child("left", loop.Decl)
	} else {
		p.child("left", loop.Target)
	}
	p.child("right", loop.Right)
	p.child("body", loop.Body)
}

func (p *printer) control(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.If:
		p.choice("IfStatement", s.Span, s.Test, s.Then, s.Else)
	case *ast.Switch:
		p.open("SwitchStatement", s.Span)
		p.child("discriminant", s.Discriminant)
		list(p, "cases", s.Cases, nil)
	case *ast.Try:
		p.open("TryStatement", s.Span)
		p.child("block", s.Block)
		optional(p, "handler", s.Catch)
		optional(p, "finalizer", s.Finally)
	case *ast.Labeled:
		p.open("LabeledStatement", s.Span)
		p.child("body", s.Body)
		p.label(s.Label)
	case *ast.Break:
		p.open("BreakStatement", s.Span)
		p.label(s.Label)
	case *ast.Continue:
		p.open("ContinueStatement", s.Span)
		p.label(s.Label)
	case *ast.Return:
		p.withArgument("ReturnStatement", s.Span, s.Argument)
	case *ast.Throw:
		p.withArgument("ThrowStatement", s.Span, s.Argument)
	}
}

func (p *printer) label(label ast.Label) {
	if label.Name == "" {
		p.raw("label", "null")
	} else {
		p.name("label", label.Name, label.Span)
	}
}
