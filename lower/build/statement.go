package build

import (
	"fmt"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// statements emits a list of statements, and disposes of the resources that it declares.
func (b *builder) statements(list []ast.Stmt) {
	b.disposing(list, func() {
		for _, s := range list {
			b.statement(s, nil)
		}
	})
}

// disposing emits body, in which the given statements run, and then disposes of what they declared with using.
func (b *builder) disposing(list []ast.Stmt, body func()) {
	uses, awaits := false, false
	for _, s := range list {
		if declaration, ok := s.(*ast.VarDecl); ok && declaration.Kind == ast.BindUsing {
			uses, awaits = true, awaits || declaration.Await
		}
	}
	if !uses {
		body()
		return
	}
	outer, resources := b.resources, b.emit(ir.OpNewResources)
	b.resources = resources
	b.tryFinally(body, func(exception *ir.Value) {
		if !awaits {
			b.emit(ir.OpDisposeResources, resources, exception)
			return
		}
		pending := b.emit(ir.OpDisposeResourcesAsync, resources, exception)
		b.either(b.emit(ir.OpIsHole, pending), func() {}, func() { b.await(b.emit(ir.OpDefined, pending)) })
	})
	b.resources = outer
}

// statement emits a statement that has the given labels.
func (b *builder) statement(s ast.Stmt, labels []string) {
	b.at(s)
	switch s := s.(type) {
	case *ast.Empty, *ast.Debugger, *ast.ImportDecl, *ast.ExportNamed, *ast.ExportAll:
	case *ast.Block:
		b.blockStatement(s)
	case *ast.ExprStmt:
		b.complete(b.expr(s.Expr))
	case *ast.VarDecl:
		b.variableDeclaration(s)
	case *ast.FunctionDecl:
		b.functionDeclaration(s)
	case *ast.ClassDecl:
		b.classDeclaration(s)
	case *ast.ExportDecl:
		b.statement(s.Decl, nil)
	case *ast.ExportDefault:
		if s.Decl != nil {
			b.statement(s.Decl, nil)
		} else {
			b.initialize(s.Binding, b.namedExpr(s.Value, functionName{text: "default"}))
		}
	case *ast.Labeled:
		labels = append(labels, s.Label.Name)
		b.breakable(&control{labels: labels}, func() { b.statement(s.Body, labels) })
	case *ast.Break:
		b.exit(exit{exitBreak, b.findTarget(exitBreak, s.Label.Name)}, b.f.Undefined())
	case *ast.Continue:
		b.exit(exit{exitContinue, b.findTarget(exitContinue, s.Label.Name)}, b.f.Undefined())
	case *ast.Return:
		b.returnStatement(s)
	case *ast.Throw:
		v := b.expr(s.Argument)
		b.at(s)
		b.throw(v)
	default:
		b.complete(b.f.Undefined())
		b.compoundStatement(s, labels)
	}
}

func (b *builder) compoundStatement(s ast.Stmt, labels []string) {
	switch s := s.(type) {
	case *ast.If:
		b.ifStatement(s)
	case *ast.Switch:
		b.switchStatement(s)
	case *ast.Try:
		b.tryStatement(s)
	case *ast.With:
		object := b.emit(ir.OpToObject, b.expr(s.Object))
		b.inScope(s.Scope, func() {
			b.initialize(s.Scope.Object, object)
			b.statement(s.Body, nil)
		})
	case *ast.While:
		b.forStatement(&ast.For{Test: s.Test, Body: s.Body}, labels)
	case *ast.DoWhile:
		b.doWhileStatement(s, labels)
	case *ast.For:
		b.forStatement(s, labels)
	case *ast.ForIn:
		b.forInStatement(s, labels)
	case *ast.ForOf:
		if s.Await {
			b.forAwaitStatement(s, labels)
		} else {
			b.forOfStatement(s, labels)
		}
	default:
		panic(fmt.Sprintf("unknown statement %T", s))
	}
}

// complete records the completion value, where one is wanted.
func (b *builder) complete(v *ir.Value) {
	if b.completion != nil {
		b.write(b.completion, v)
	}
}

// breakable emits body inside a control, and continues where a break of it does.
func (b *builder) breakable(c *control, body func()) {
	c.breakTo = b.newBlock()
	b.within(c, body)
	b.fallInto(c.breakTo)
}

func (b *builder) blockStatement(s *ast.Block) {
	b.inScope(s.Scope, func() { b.statements(s.Body) })
}

func (b *builder) variableDeclaration(s *ast.VarDecl) {
	for _, d := range s.Declarators {
		switch {
		case d.Init != nil:
			b.bindExpr(d.Target, d.Init, modeOf(s))
		case s.Kind != ast.BindVar:
			b.bindPattern(d.Target, b.f.Undefined(), declaring)
		}
	}
}

// functionDeclaration does nothing, since the function was hoisted, unless Annex B also makes it a variable.
func (b *builder) functionDeclaration(s *ast.FunctionDecl) {
	if !s.AnnexB {
		return
	}
	function, name := b.load(s.Binding), b.f.Text(s.Function.Name.Name)
	switch outer := b.program.VarScope; {
	case s.VarBinding != nil:
		b.initialize(s.VarBinding, function)
	case outer != nil:
		b.emit(ir.OpWithSet, b.load(outer.Object), function, name, b.f.Bool(false))
	default:
		b.emit(ir.OpSetGlobalBlockFunction, function, name)
	}
}

func (b *builder) classDeclaration(s *ast.ClassDecl) {
	class := b.class(s.Class, functionName{text: "default"})
	if s.Binding == nil {
		b.emit(ir.OpInitGlobal, class, b.f.Text(s.Class.Name.Name))
	} else {
		b.initialize(s.Binding, class)
	}
}

func (b *builder) returnStatement(s *ast.Return) {
	result := b.f.Undefined()
	if s.Argument != nil {
		result = b.expr(s.Argument)
		if b.function.Async && b.function.Generator {
			result = b.await(result)
		}
	}
	b.exit(exit{kind: exitReturn}, result)
}

func (b *builder) ifStatement(s *ast.If) {
	b.ifElse(s.Test, func() { b.statement(s.Then, nil) }, func() {
		if s.Else != nil {
			b.statement(s.Else, nil)
		}
	})
}

func (b *builder) switchStatement(s *ast.Switch) {
	discriminant := b.expr(s.Discriminant)
	c := &control{unlabelled: true}
	b.inScope(s.Scope, func() {
		b.breakable(c, func() {
			bodies, fallback := make([]*ir.Block, len(s.Cases)), c.breakTo
			for i, clause := range s.Cases {
				bodies[i] = b.newBlock()
				if clause.Test == nil {
					fallback = bodies[i]
					continue
				}
				next := b.newBlock()
				b.branch(b.strictEquals(discriminant, b.expr(clause.Test)), bodies[i], next)
				b.continueIn(next)
			}
			b.jump(fallback)
			for i, clause := range s.Cases {
				b.fallInto(bodies[i])
				b.statements(clause.Body)
			}
		})
	})
}

func (b *builder) tryStatement(s *ast.Try) {
	body := func() { b.blockStatement(s.Block) }
	guarded := body
	if s.Catch != nil {
		guarded = func() { b.tryCatch(body, func(exception *ir.Value) { b.catchClause(s.Catch, exception) }) }
	}
	if s.Finally == nil {
		guarded()
		return
	}
	b.tryFinally(guarded, func(*ir.Value) {
		if b.completion == nil {
			b.blockStatement(s.Finally)
			return
		}
		kept := b.read(b.completion)
		b.complete(b.f.Undefined())
		b.blockStatement(s.Finally)
		b.complete(kept)
	})
}

func (b *builder) catchClause(clause *ast.Catch, exception *ir.Value) {
	b.complete(b.f.Undefined())
	b.inScope(clause.Scope, func() {
		if clause.Param != nil {
			b.bindPattern(clause.Param, exception, declaring)
		}
		b.blockStatement(clause.Body)
	})
}
