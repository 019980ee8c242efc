package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// parseLeftHandSide parses a primary expression with its accesses and calls.
func (p *parser) parseLeftHandSide() ast.Expr {
	start := p.tok.Start
	var e ast.Expr
	if p.atWord(token.Async) {
		e = p.parseAfterAsync()
	} else {
		e = p.parsePrimary()
	}
	chained := false
	for {
		switch p.tok.Kind {
		case token.Dot, token.LeftBracket:
			e = p.parseAccess(start, e)
		case token.LeftParen:
			e = p.parseCall(start, e, false)
		case token.QuestionDot:
			e, chained = p.parseOptionalLink(start, e), true
		case token.TemplatePart, token.TemplateEnd:
			if chained {
				p.fail(p.tok.Span, taggedChain)
			}
			e = p.parseAccess(start, e)
		default:
			if chained {
				return &ast.Chain{Span: p.from(start), Expr: e}
			}
			return e
		}
	}
}

const taggedChain = "Invalid tagged template on optional chain"

// parseAfterAsync parses what starts with the word async: a function, the head of an arrow, a call or a plain identifier.
func (p *parser) parseAfterAsync() ast.Expr {
	ahead := p.peek()
	if ahead.NewlineBefore || ahead.Kind != token.Identifier && ahead.Kind != token.LeftParen {
		return p.parsePrimary()
	}
	callee := p.parseIdentifier()
	if p.at(token.Identifier) {
		if p.peek().Kind != token.Arrow {
			return callee
		}
		return p.newArrowHead(callee.Start, parenthesized{items: []ast.Expr{p.parseIdentifier()}}, true)
	}
	argsStart := p.tok.Start
	list := p.parseParenthesizedList()
	if p.at(token.Arrow) {
		return p.newArrowHead(callee.Start, list, true)
	}
	return &ast.Call{Span: p.from(callee.Start), Callee: callee, Args: list.items, ArgsStart: argsStart}
}

// parseAccess parses .name, [index] or a template after object. It returns nil if there is none.
func (p *parser) parseAccess(start int32, object ast.Expr) ast.Expr {
	switch p.tok.Kind {
	case token.Dot:
		p.next()
		return p.parseMember(start, object, false)
	case token.LeftBracket:
		return p.parseIndex(start, object, false)
	case token.TemplatePart, token.TemplateEnd:
		template := p.parseTemplate(true)
		return &ast.TaggedTemplate{Span: p.from(start), Tag: object, Template: template}
	}
	return nil
}

func (p *parser) parseOptionalLink(start int32, object ast.Expr) ast.Expr {
	p.next()
	switch p.tok.Kind {
	case token.LeftParen:
		return p.parseCall(start, object, true)
	case token.LeftBracket:
		return p.parseIndex(start, object, true)
	case token.TemplatePart, token.TemplateEnd:
		p.fail(p.tok.Span, taggedChain)
	}
	return p.parseMember(start, object, true)
}

func (p *parser) parseMember(start int32, object ast.Expr, optional bool) ast.Expr {
	if p.at(token.PrivateName) {
		if _, ok := object.(*ast.Super); ok {
			p.fail(p.tok.Span, "Unexpected private field")
		}
		name := p.parsePrivateName()
		return &ast.PrivateMember{Span: p.from(start), Object: object, Name: name, Optional: optional}
	}
	if !p.tok.Kind.IsName() {
		p.unexpected()
	}
	member := p.members.New()
	member.Span = ast.Span{Start: start, End: p.tok.End}
	member.Object, member.Name, member.NameStart, member.Optional = object, p.tok.Value, p.tok.Start, optional
	p.next()
	return member
}

func (p *parser) parseIndex(start int32, object ast.Expr, optional bool) ast.Expr {
	p.next()
	index := p.parseExpression(allowIn)
	p.expect(token.RightBracket)
	return &ast.Index{Span: p.from(start), Object: object, Index: index, Optional: optional}
}

func (p *parser) parseCall(start int32, callee ast.Expr, optional bool) ast.Expr {
	call := p.calls.New()
	call.Callee, call.ArgsStart, call.Optional = callee, p.tok.Start, optional
	if id, ok := callee.(*ast.Identifier); ok && id.Name == "eval" && !optional {
		call.DirectEval, call.Context = true, p.fn.context
	}
	call.Args = p.parseArguments()
	call.Span = p.from(start)
	return call
}

func (p *parser) parseArguments() []ast.Expr {
	start := p.take().Start
	list := p.exprLists.Begin()
	for !p.at(token.RightParen) {
		argument := p.parseElement()
		p.exprLists.Add(argument)
		if !p.eat(token.Comma) && !p.at(token.RightParen) {
			p.checkMisplacedAwait()
			p.fail(argument.Range(), "missing ) after argument list")
		}
	}
	p.checkLiteralsFrom(start)
	p.next()
	return p.exprLists.End(list)
}

func (p *parser) parseNew() ast.Expr {
	start := p.take().Start
	if p.eat(token.Dot) {
		target := &ast.NewTarget{Span: ast.Span{Start: start, End: p.tok.End}, PropertyStart: p.tok.Start}
		p.expectWord(token.Target)
		if p.fn.context&ast.AllowNewTarget == 0 {
			p.fail(target.Span, "new.target expression is not allowed here")
		}
		return target
	}
	p.nest()
	e := &ast.New{Callee: p.parseConstructor()}
	p.unnest()
	if p.at(token.LeftParen) {
		e.Args = p.parseArguments()
	}
	e.Span = p.from(start)
	return e
}

// parseConstructor parses the operand of new, which has no calls outside parentheses.
func (p *parser) parseConstructor() ast.Expr {
	first := p.tok.Token
	callee := p.parsePrimary()
	if _, ok := callee.(*ast.ImportCall); ok && first.Kind == token.Import {
		p.fail(first.Span, "Cannot use new with import")
	}
	if first.Kind == token.Super && p.at(token.LeftParen) {
		p.fail(first.Span, misplacedSuper)
	}
	for {
		access := p.parseAccess(first.Start, callee)
		if access == nil {
			break
		}
		callee = access
	}
	if p.at(token.QuestionDot) {
		p.fail(p.tok.Span, "Invalid optional chain from new expression")
	}
	return callee
}

const misplacedSuper = "'super' keyword unexpected here"

func (p *parser) parseSuper() ast.Expr {
	span := p.take()
	var needed ast.Context
	switch p.tok.Kind {
	case token.LeftParen:
		needed = ast.AllowSuperCall
	case token.Dot, token.LeftBracket:
		needed = ast.AllowSuperProperty
	}
	if p.fn.context&needed == 0 {
		p.fail(span, misplacedSuper)
	}
	return &ast.Super{Span: span}
}

// parseImportExpression parses import.meta or import(...).
func (p *parser) parseImportExpression() ast.Expr {
	keyword := p.take()
	isModule := p.program.Goal == ast.Module
	if p.eat(token.Dot) {
		meta := &ast.ImportMeta{Span: ast.Span{Start: keyword.Start, End: p.tok.End}, PropertyStart: p.tok.Start}
		p.expectWord(token.Meta)
		if !isModule {
			p.fail(meta.Span, "Cannot use 'import.meta' outside a module")
		}
		p.program.HasModuleSyntax = true
		return meta
	}
	if !p.at(token.LeftParen) && !isModule {
		p.fail(keyword, "Cannot use import statement outside a module")
	}
	p.expect(token.LeftParen)
	if p.at(token.RightParen) {
		p.fail(p.tok.Span, "import() requires a specifier")
	}
	call := &ast.ImportCall{Specifier: p.parseAssignment(allowIn)}
	if p.eat(token.Comma) && !p.at(token.RightParen) {
		call.Options = p.parseAssignment(allowIn)
		p.eat(token.Comma)
	}
	p.expect(token.RightParen)
	call.Span = p.from(keyword.Start)
	return call
}
