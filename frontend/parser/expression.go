package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/scanner"
	"github.com/jsc-go/jsc/frontend/token"
)

// inRule is the grammar's [In] parameter: the head of a for loop may not use the in operator.
type inRule bool

const (
	allowIn  inRule = true
	forbidIn inRule = false
)

func (p *parser) parseExpression(in inRule) ast.Expr {
	start := p.tok.Start
	return p.parseSequenceAfter(start, p.parseAssignment(in), in)
}

func (p *parser) parseSequenceAfter(start int32, first ast.Expr, in inRule) ast.Expr {
	if !p.at(token.Comma) {
		return first
	}
	list := p.exprLists.Begin()
	p.exprLists.Add(first)
	for p.eat(token.Comma) {
		p.exprLists.Add(p.parseAssignment(in))
	}
	return &ast.Sequence{Span: p.from(start), Exprs: p.exprLists.End(list)}
}

// parseAssignment parses an AssignmentExpression that is certain to stay an expression.
func (p *parser) parseAssignment(in inRule) ast.Expr {
	start := p.tok.Start
	e := p.parseAssignmentOrPattern(in)
	p.checkLiteralsFrom(start)
	return e
}

// checkLiteralsFrom reports the fault of an object literal after start, which can no longer become a pattern.
func (p *parser) checkLiteralsFrom(start int32) {
	if p.literalFault.Start > start {
		p.sustain(p.literalFault)
	}
}

// parseAssignmentOrPattern parses an AssignmentExpression that the caller may yet convert to a pattern.
// It leaves the last fault of its object literals in p.literalFault.
func (p *parser) parseAssignmentOrPattern(in inRule) ast.Expr {
	if p.fn.generator && p.atWord(token.Yield) {
		return p.parseYield(in)
	}
	p.nest()
	start, earlierFault := p.tok.Start, p.literalFault
	e := p.parseBinary(precNone, in)
	switch {
	case p.at(token.Arrow):
		p.literalFault = earlierFault
		e = p.parseArrow(e, in)
	case p.at(token.Question):
		p.checkLiteralsFrom(start)
		e = p.parseConditional(start, e, in)
	case p.at(token.Assign) && isPatternLiteral(e):
		p.literalFault = earlierFault
		e = p.parseAssignedValue(start, p.toPattern(e), in)
	case p.tok.Kind.IsAssignment():
		p.checkLiteralsFrom(start)
		e = p.parseAssignedValue(start, p.toAssignmentTarget(e), in)
	case p.literalFault.Start > start && !isPatternLiteral(e):
		p.sustain(p.literalFault)
	}
	p.unnest()
	return e
}

func (p *parser) parseAssignedValue(start int32, target ast.Pattern, in inRule) ast.Expr {
	assign := p.assigns.New()
	assign.Op, assign.Target = assignmentOperators[p.tok.Kind], target
	p.next()
	assign.Value = p.parseAssignment(in)
	assign.Span = p.from(start)
	return assign
}

func (p *parser) parseConditional(start int32, test ast.Expr, in inRule) ast.Expr {
	p.next()
	then := p.parseAssignment(allowIn)
	p.expect(token.Colon)
	p.beginLink()
	otherwise := p.parseAssignment(in)
	p.endLink()
	return &ast.Conditional{Span: p.from(start), Test: test, Then: then, Else: otherwise}
}

func (p *parser) parseYield(in inRule) ast.Expr {
	p.fn.lastYield = p.tok.Span
	yield := &ast.Yield{Span: p.take()}
	if p.atStatementEnd() {
		return yield
	}
	switch p.tok.Kind {
	case token.RightParen, token.RightBracket, token.Comma, token.Colon, token.In:
		return yield
	}
	yield.Delegate = p.eat(token.Star)
	p.nest()
	yield.Argument = p.parseAssignment(in)
	p.unnest()
	yield.End = p.tok.PreviousEnd
	return yield
}

// parenthesized is a list in parentheses that is an arrow's parameters if => follows it.
type parenthesized struct {
	inner         ast.Span // from the first item to the last
	closing       ast.Span
	items         []ast.Expr
	trailingComma bool
}

func (p *parser) parseParenthesizedList() parenthesized {
	p.next()
	list := parenthesized{inner: p.tok.Span}
	items := p.exprLists.Begin()
	for !p.at(token.RightParen) {
		p.exprLists.Add(p.parseElement())
		list.inner.End = p.tok.PreviousEnd
		list.trailingComma = p.separator(token.RightParen)
	}
	list.items, list.closing = p.exprLists.End(items), p.take()
	return list
}

// parseElement parses an expression or a spread, either of which may become part of a pattern.
func (p *parser) parseElement() ast.Expr {
	if !p.at(token.Ellipsis) {
		return p.parseAssignmentOrPattern(allowIn)
	}
	start := p.take().Start
	argument := p.parseAssignmentOrPattern(allowIn)
	return &ast.Spread{Span: p.from(start), Argument: argument}
}

// parseParenthesized parses an expression in parentheses, or the parameters of an arrow.
func (p *parser) parseParenthesized() ast.Expr {
	start := p.tok.Start
	list := p.parseParenthesizedList()
	if p.at(token.Arrow) {
		return p.newArrowHead(start, list, false)
	}
	for _, item := range list.items {
		if spread, ok := item.(*ast.Spread); ok {
			p.fail(ast.Span{Start: spread.Start, End: spread.Start + 3}, "Unexpected token '...'")
		}
	}
	if len(list.items) == 0 || list.trailingComma {
		p.fail(list.closing, "Unexpected token ')'")
	}
	p.checkLiteralsFrom(start)
	if len(list.items) > 1 {
		return &ast.Sequence{Span: list.inner, Exprs: list.items}
	}
	switch e := list.items[0].(type) {
	case *ast.Identifier:
		e.Parenthesized = true
	case *ast.ArrayLiteral:
		e.Parenthesized = true
	case *ast.ObjectLiteral:
		e.Parenthesized = true
	case *ast.Assign:
		e.Parenthesized = true
	}
	return list.items[0]
}

// deferLiteralFault records a fault that does not count if the enclosing literal becomes a pattern.
func (p *parser) deferLiteralFault(span ast.Span, message string) {
	p.literalFault = scanner.Objection{Span: span, Message: message}
}
