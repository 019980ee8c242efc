package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/scanner"
	"github.com/jsc-go/jsc/frontend/token"
)

func (p *parser) atAsyncFunction() bool {
	if !p.atWord(token.Async) {
		return false
	}
	ahead := p.peek()
	return ahead.Kind == token.Function && !ahead.NewlineBefore
}

func (p *parser) newFunction(kind ast.FunctionKind, start int32) *ast.Function {
	fn := p.functions.New()
	fn.Kind, fn.Start, fn.SourceStart = kind, start, start
	return fn
}

// enterFunction switches to the state for the code of fn, and returns the state to restore afterwards.
func (p *parser) enterFunction(fn *ast.Function) (outer functionState) {
	outer = p.fn
	context := outer.context&ast.Strict | ast.AllowNewTarget
	switch fn.Kind {
	case ast.Arrow:
		context = outer.context
	case ast.Method, ast.Getter, ast.Setter, ast.BaseConstructor:
		context |= ast.AllowSuperProperty
	case ast.DerivedConstructor:
		context |= ast.AllowSuperProperty | ast.AllowSuperCall
	case ast.ClassInitializer:
		context |= ast.AllowSuperProperty | ast.ForbidArguments
	}
	p.fn = functionState{context: context, async: fn.Async, generator: fn.Generator, canReturn: fn.Kind != ast.ClassInitializer}
	return outer
}

// parseFunction parses a declaration or an expression, from its async or function keyword.
func (p *parser) parseFunction(kind ast.FunctionKind, needsName bool) *ast.Function {
	fn := p.newFunction(kind, p.tok.Start)
	fn.Async = p.eatWord(token.Async)
	p.next()
	fn.Generator = p.eat(token.Star)
	named := !p.at(token.LeftParen)
	if needsName && !named {
		p.fail(ast.Span{Start: fn.Start, End: p.tok.PreviousEnd}, "Function statements require a function name")
	}
	// Whether the name may be yield or await depends on the scope that it belongs to.
	if named && kind == ast.FunctionDeclaration {
		fn.Name = p.parseBindingIdentifier()
	}
	outer := p.enterFunction(fn)
	if named && kind == ast.FunctionExpression {
		fn.Name = p.parseBindingIdentifier()
	}
	p.parseParams(fn)
	p.parseFunctionBody(fn)
	p.fn = outer
	return fn
}

// parseMethod parses the parameters and body that follow a key.
func (p *parser) parseMethod(head memberHead, kind ast.FunctionKind) *ast.Function {
	fn := p.newFunction(kind, p.tok.Start)
	fn.SourceStart, fn.Async, fn.Generator = head.start, head.async, head.generator
	outer := p.enterFunction(fn)
	p.parseParams(fn)
	switch {
	case kind == ast.Getter && (len(fn.Params) > 0 || fn.Rest != nil):
		p.fail(p.from(fn.Start), "Getter must not have any formal parameters.")
	case kind == ast.Setter && fn.Rest != nil:
		p.fail(p.from(fn.Start), "Setter function argument must not be a rest parameter")
	case kind == ast.Setter && len(fn.Params) != 1:
		p.fail(p.from(fn.Start), "Setter must have exactly one formal parameter.")
	}
	p.parseFunctionBody(fn)
	p.fn = outer
	return fn
}

func (p *parser) parseParams(fn *ast.Function) {
	p.expect(token.LeftParen)
	list := p.patternLists.Begin()
	for !p.at(token.RightParen) {
		if p.at(token.Ellipsis) {
			fn.Rest = p.parseBindingRest(restParamNotLast)
		} else {
			p.patternLists.Add(p.parseDefault(p.parseBindingTarget()))
		}
		if !p.eat(token.Comma) && !p.at(token.RightParen) {
			p.fail(p.tok.Span, "missing ) after formal parameters")
		}
	}
	fn.Params = p.patternLists.End(list)
	p.finishParams(fn)
	p.next()
}

// finishParams classifies the parameters just parsed, and checks that they cannot suspend the function.
func (p *parser) finishParams(fn *ast.Function) {
	if p.fn.lastYield.End > fn.Start {
		p.fail(p.fn.lastYield, "Yield expression not allowed in formal parameter")
	}
	if p.fn.lastAwait.End > fn.Start {
		p.fail(p.fn.lastAwait, "Illegal await-expression in formal parameters of async function")
	}
	fn.SimpleParams = fn.Rest == nil
	fn.EachParam(func(param ast.Pattern) {
		if _, plain := param.(*ast.Identifier); !plain {
			fn.SimpleParams = false
			fn.ParamExpressions = fn.ParamExpressions || hasExpressions(param)
		}
	})
}

func (p *parser) parseFunctionBody(fn *ast.Function) {
	fn.BodyStart = p.tok.Start
	p.expect(token.LeftBrace)
	wasStrict := p.strict()
	list := p.stmtLists.Begin()
	p.parseDirectives(fn.SimpleParams)
	fn.Strict = p.strict()
	if fn.Strict && !wasStrict {
		if fn.Name != nil {
			p.checkStrictName(fn.Name)
		}
		fn.EachParam(func(param ast.Pattern) { ast.BoundNames(param, p.checkStrictName) })
	}
	for !p.at(token.RightBrace) {
		p.stmtLists.Add(p.parseItem())
	}
	fn.Body, fn.End = p.stmtLists.End(list), p.take().End
}

// parseDirectives adds the statements of a directive prologue to the current list, and obeys "use strict".
func (p *parser) parseDirectives(simpleParams bool) {
	var sloppyEscape scanner.Objection
	for p.at(token.String) {
		if sloppyEscape.Message == "" {
			sloppyEscape = p.tok.Objection
		}
		start := p.tok.Start
		stmt := p.finishExpressionStatement(start, p.parseExpression(allowIn))
		p.stmtLists.Add(stmt)
		literal, ok := stmt.Expr.(*ast.StringLiteral)
		if !ok {
			return
		}
		stmt.Directive = true
		if raw := p.text(literal.Span); raw[1:len(raw)-1] == "use strict" {
			if !simpleParams {
				p.fail(literal.Span, "Illegal 'use strict' directive in function with non-simple parameter list")
			}
			p.sustain(sloppyEscape)
			p.fn.context |= ast.Strict
		}
	}
}

// newArrowHead makes an arrow, as yet without a body, of the list before the current =>.
func (p *parser) newArrowHead(start int32, list parenthesized, async bool) *ast.Function {
	fn := p.newFunction(ast.Arrow, start)
	fn.Async = async
	fn.Params, fn.Rest = p.toPatternList(list.items, list.trailingComma, restParamNotLast)
	fn.EachParam(p.checkDeclarable)
	p.finishParams(fn)
	if async && p.fn.lastAwaitName.End > start {
		p.fail(p.fn.lastAwaitName, "'await' is not a valid identifier name in an async function")
	}
	p.arrowHead = fn
	return fn
}

// parseArrow parses the => and the body that follow head.
func (p *parser) parseArrow(head ast.Expr, in inRule) ast.Expr {
	if id, ok := head.(*ast.Identifier); ok {
		head = p.newArrowHead(id.Start, parenthesized{items: []ast.Expr{id}}, false)
	}
	fn, ok := head.(*ast.Function)
	if !ok || fn != p.arrowHead {
		p.fail(head.Range(), malformedArrow)
	}
	p.arrowHead = nil
	if p.tok.NewlineBefore {
		p.unexpected()
	}
	p.next()
	outer := p.enterFunction(fn)
	if p.at(token.LeftBrace) {
		p.parseFunctionBody(fn)
	} else {
		p.parseConciseBody(fn, in)
	}
	p.fn = outer
	return fn
}

func (p *parser) parseConciseBody(fn *ast.Function, in inRule) {
	fn.Concise, fn.Strict, fn.BodyStart = true, p.strict(), p.tok.Start
	result := p.returns.New()
	result.Argument = p.parseAssignment(in)
	result.Span = p.from(fn.BodyStart)
	fn.Body, fn.End = []ast.Stmt{result}, result.End
}
