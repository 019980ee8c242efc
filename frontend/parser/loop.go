package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

func (p *parser) parseLoopBody() ast.Stmt {
	couldBreak, couldContinue := p.fn.canBreak, p.fn.canContinue
	p.fn.canBreak, p.fn.canContinue = true, true
	body := p.parseStatement(forbidLabeledFunction)
	p.fn.canBreak, p.fn.canContinue = couldBreak, couldContinue
	return body
}

func (p *parser) parseWhile() ast.Stmt {
	start := p.take().Start
	test := p.parseCondition()
	body := p.parseLoopBody()
	return &ast.While{Span: p.from(start), Test: test, Body: body}
}

func (p *parser) parseDoWhile() ast.Stmt {
	start := p.take().Start
	body := p.parseLoopBody()
	p.expect(token.While)
	test := p.parseCondition()
	p.eat(token.Semicolon) // one is inserted here even on the same line
	return &ast.DoWhile{Span: p.from(start), Body: body, Test: test}
}

// parseFor parses any loop that starts with for.
func (p *parser) parseFor() ast.Stmt {
	start := p.take().Start
	await := p.atWord(token.Await)
	if await {
		p.takeAwait()
	}
	p.expect(token.LeftParen)
	each := ast.ForEach{Span: ast.Span{Start: start}}
	var init ast.Stmt
	switch {
	case p.at(token.Semicolon):
	case p.at(token.Var) || p.atLexicalDeclaration(true):
		each.Decl = p.parseVarDecl(forbidIn)
		if p.atForEachKeyword() {
			p.checkForEachDecl(each.Decl)
			return p.parseForEach(each, await)
		}
		p.checkInitializers(each.Decl)
		init = each.Decl
	default:
		if each.Target, init = p.parseForExpression(await); each.Target != nil {
			return p.parseForEach(each, await)
		}
	}
	if await {
		p.unexpected()
	}
	return p.parseCountingFor(start, init)
}

func (p *parser) atForEachKeyword() bool { return p.at(token.In) || p.atWord(token.Of) }

// parseForExpression parses the expression that opens a loop's head, as the target of in or of, or else as a statement.
func (p *parser) parseForExpression(await bool) (ast.Pattern, ast.Stmt) {
	start, earlierFault := p.tok.Start, p.literalFault
	startsWithLet, startsWithAsync := p.atWord(token.Let), p.atWord(token.Async)
	e := p.parseAssignmentOrPattern(forbidIn)
	if !p.atForEachKeyword() {
		p.checkLiteralsFrom(start)
		e = p.parseSequenceAfter(start, e, forbidIn)
		return nil, &ast.ExprStmt{Span: p.from(start), Expr: e}
	}
	if p.atWord(token.Of) {
		if startsWithLet {
			p.fail(e.Range(), "The left-hand side of a for-of loop may not start with 'let'.")
		}
		if _, alone := e.(*ast.Identifier); alone && startsWithAsync && !await {
			p.fail(e.Range(), "The left-hand side of a for-of loop may not be 'async'.")
		}
	}
	if isPatternLiteral(e) {
		p.literalFault = earlierFault
		return p.toPattern(e), nil
	}
	return p.toSimpleTarget(e, "Invalid left-hand side in for-loop"), nil
}

func (p *parser) checkForEachDecl(decl *ast.VarDecl) {
	loop := "for-" + p.tok.Value + " loop"
	first := decl.Declarators[0]
	_, plain := first.Target.(*ast.Identifier)
	annexB := p.at(token.In) && decl.Kind == ast.BindVar && plain && !p.strict()
	switch {
	case len(decl.Declarators) > 1:
		p.fail(decl.Span, "Invalid left-hand side in "+loop+": Must have a single binding.")
	case first.Init != nil && !annexB:
		p.fail(first.Span, loop+" variable declaration may not have an initializer.")
	case decl.Kind == ast.BindUsing && p.at(token.In):
		p.fail(decl.Span, "Invalid 'using' in for-in loop")
	}
}

// parseForEach parses a loop from its in or of.
func (p *parser) parseForEach(each ast.ForEach, await bool) ast.Stmt {
	isForIn := !await && p.eat(token.In)
	if isForIn {
		each.Right = p.parseExpression(allowIn)
	} else {
		p.expectWord(token.Of)
		each.Right = p.parseAssignment(allowIn)
	}
	p.expect(token.RightParen)
	each.Body = p.parseLoopBody()
	each.End = p.tok.PreviousEnd
	if isForIn {
		return &ast.ForIn{ForEach: each}
	}
	return &ast.ForOf{ForEach: each, Await: await}
}

// parseCountingFor parses a three-part loop from its first semicolon.
func (p *parser) parseCountingFor(start int32, init ast.Stmt) ast.Stmt {
	loop := &ast.For{Init: init}
	p.expect(token.Semicolon)
	if !p.at(token.Semicolon) {
		loop.Test = p.parseExpression(allowIn)
	}
	p.expect(token.Semicolon)
	if !p.at(token.RightParen) {
		loop.Update = p.parseExpression(allowIn)
	}
	p.expect(token.RightParen)
	loop.Body = p.parseLoopBody()
	loop.Span = p.from(start)
	return loop
}
