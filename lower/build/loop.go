package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// loop emits a loop. Its head decides whether to go on, and its tail is where continue goes.
func (b *builder) loop(c *control, head, body, tail func()) {
	c.unlabelled, c.breakTo, c.continueTo = true, b.newBlock(), b.newBlock()
	header := b.beginLoop()
	head()
	b.within(c, body)
	b.fallInto(c.continueTo)
	tail()
	b.endLoop(header)
	b.continueIn(c.breakTo)
}

// leaveUnless ends a loop if test, which may be nil, is false.
func (b *builder) leaveUnless(c *control, test ast.Expr) {
	if test != nil {
		stay := b.newBlock()
		b.condition(test, stay, c.breakTo)
		b.continueIn(stay)
	}
}

// leaveAtHole ends a loop if v is the hole, and otherwise returns it.
func (b *builder) leaveAtHole(c *control, v *ir.Value) *ir.Value {
	stay := b.newBlock()
	b.branch(b.emit(ir.OpIsHole, v), c.breakTo, stay)
	b.continueIn(stay)
	return b.emit(ir.OpDefined, v)
}

func (b *builder) doWhileStatement(s *ast.DoWhile, labels []string) {
	c := &control{labels: labels}
	b.loop(c, func() {}, func() { b.statement(s.Body, nil) }, func() { b.leaveUnless(c, s.Test) })
}

func (b *builder) forStatement(s *ast.For, labels []string) {
	c := &control{labels: labels}
	b.inScope(s.Scope, func() {
		b.disposing([]ast.Stmt{s.Init}, func() {
			switch init := s.Init.(type) {
			case *ast.VarDecl:
				b.variableDeclaration(init)
			case *ast.ExprStmt:
				b.expr(init.Expr)
			}
			b.renewScope(s.Scope)
			b.loop(c, func() { b.leaveUnless(c, s.Test) }, func() { b.statement(s.Body, nil) }, func() {
				b.renewScope(s.Scope)
				if s.Update != nil {
					b.expr(s.Update)
				}
			})
		})
	})
}

// iterated evaluates the right side of a for-in or for-of loop, with the loop's variables in their dead zone.
func (b *builder) iterated(s *ast.ForEach) (v *ir.Value) {
	b.inScope(s.Scope, func() { v = b.expr(s.Right) })
	b.at(s.Right)
	return v
}

// iteration emits the body of a for-in or for-of loop for one value.
func (b *builder) iteration(s *ast.ForEach, v *ir.Value) {
	b.inScope(s.Scope, func() {
		if s.Decl == nil {
			b.bindPattern(s.Target, v, assigning)
			b.statement(s.Body, nil)
			return
		}
		b.disposing([]ast.Stmt{s.Decl}, func() {
			b.bindPattern(s.Decl.Declarators[0].Target, v, modeOf(s.Decl))
			b.statement(s.Body, nil)
		})
	})
}

func (b *builder) forInStatement(s *ast.ForIn, labels []string) {
	if s.Decl != nil && s.Decl.Kind == ast.BindVar {
		b.variableDeclaration(s.Decl)
	}
	state := b.emit(ir.OpForInOpen, b.iterated(&s.ForEach))
	c := &control{labels: labels}
	var key *ir.Value
	b.loop(c, func() { key = b.leaveAtHole(c, b.emit(ir.OpForInStep, state)) }, func() { b.iteration(&s.ForEach, key) }, func() {})
}

// openIterator starts iterating over v, which came from source if that is not nil. No try region is needed
// to close the iterator on an exception: see jsrt.Iterator.
func (b *builder) openIterator(v *ir.Value, source ast.Expr) *ir.Value {
	state := b.emit(ir.OpIteratorOpen, v)
	state.Site.Subject = iterableSubject(source)
	if b.f.IsCoroutine() {
		b.emit(ir.OpMarkIterator, state, b.f.Int(b.depth()))
	}
	return state
}

func (b *builder) forOfStatement(s *ast.ForOf, labels []string) {
	state := b.openIterator(b.iterated(&s.ForEach), s.Right)
	index := b.newVariable("")
	b.define(index, b.f.Int(0))
	c := &control{labels: labels, cleanup: func() { b.emit(ir.OpIteratorClose, state) }}
	var v *ir.Value
	b.loop(c,
		func() { v = b.leaveAtHole(c, b.emit(ir.OpIteratorStep, state, b.read(index))) },
		func() { b.iteration(&s.ForEach, v) },
		func() { b.define(index, b.emit(ir.OpNextIndex, b.read(index))) })
}

// forAwaitStatement needs a real handler, since closing its iterator awaits.
func (b *builder) forAwaitStatement(s *ast.ForOf, labels []string) {
	state := b.emit(ir.OpAsyncIteratorOpen, b.iterated(&s.ForEach))
	state.Site.Subject = iterableSubject(s.Right)
	closeIterator := func() {
		result := b.emit(ir.OpAsyncIteratorReturn, state)
		b.either(b.emit(ir.OpIsHole, result), func() {}, func() {
			b.emit(ir.OpRequireIteratorResult, b.await(b.emit(ir.OpDefined, result)))
		})
	}
	c := &control{labels: labels, cleanup: closeIterator}
	var v *ir.Value
	b.loop(c, func() {
		result := b.emit(ir.OpRequireIteratorResult, b.await(b.emit(ir.OpAsyncIteratorNext, state)))
		b.when(b.emit(ir.OpTruthy, b.getNamed(result, "done")), func() { b.jump(c.breakTo) })
		v = b.getNamed(result, "value")
	}, func() {
		b.tryCatch(func() { b.iteration(&s.ForEach, v) }, func(exception *ir.Value) {
			b.tryCatch(closeIterator, func(*ir.Value) {})
			b.throw(exception)
		})
	}, func() {})
}
