package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// labeledFunctionRule says whether a statement may be a function with a label, which Annex B allows only in a list.
type labeledFunctionRule bool

const (
	allowLabeledFunction  labeledFunctionRule = true
	forbidLabeledFunction labeledFunctionRule = false
)

// label is a label of a statement that encloses the current one.
type label struct {
	name      string
	start     int32 // of the label
	bodyStart int32 // of the statement after it, which may be another label
	loop      bool
}

// parseStatement parses a statement where a declaration is not allowed.
func (p *parser) parseStatement(rule labeledFunctionRule) ast.Stmt {
	p.nest()
	stmt := p.parseKeywordStatement()
	if stmt == nil {
		stmt = p.parseLabeledOrExpression(rule)
	}
	p.unnest()
	return stmt
}

// parseKeywordStatement parses a statement that its first token identifies. It returns nil if there is none.
func (p *parser) parseKeywordStatement() ast.Stmt {
	switch p.tok.Kind {
	case token.LeftBrace:
		return p.parseBlock()
	case token.Semicolon:
		return &ast.Empty{Span: p.take()}
	case token.Var:
		return p.parseVarStatement()
	case token.If:
		return p.parseIf()
	case token.Return:
		return p.parseReturn()
	case token.For:
		return p.parseFor()
	case token.While:
		return p.parseWhile()
	case token.Do:
		return p.parseDoWhile()
	case token.Break:
		return p.parseBreak()
	case token.Continue:
		return p.parseContinue()
	case token.Throw:
		return p.parseThrow()
	case token.Try:
		return p.parseTry()
	case token.Switch:
		return p.parseSwitch()
	case token.With:
		return p.parseWith()
	case token.Debugger:
		start := p.take().Start
		p.semicolon()
		return &ast.Debugger{Span: p.from(start)}
	case token.Function:
		p.misplacedFunction()
	case token.Class:
		p.unexpected()
	}
	return nil
}

func (p *parser) misplacedFunction() {
	if p.strict() {
		p.fail(p.tok.Span, "In strict mode code, functions can only be declared at top level or inside a block.")
	}
	p.fail(p.tok.Span, "In non-strict mode code, functions can only be declared at top level, inside a block, "+
		"or as the body of an if statement.")
}

func (p *parser) parseLabeledOrExpression(rule labeledFunctionRule) ast.Stmt {
	if p.atAsyncFunction() {
		p.fail(p.tok.Span, "Async functions can only be declared at the top level or inside a block.")
	}
	if p.atWord(token.Let) && p.atLexicalDeclaration(false) {
		if ahead := p.peek(); ahead.Kind == token.LeftBracket || !ahead.NewlineBefore {
			p.fail(p.tok.Span, "Lexical declaration cannot appear in a single-statement context")
		}
	}
	start := p.tok.Start
	e := p.parseExpression(allowIn)
	if id, ok := e.(*ast.Identifier); ok && !id.Parenthesized && p.at(token.Colon) {
		return p.parseLabeled(ast.Label{Span: id.Span, Name: id.Name}, rule)
	}
	return p.finishExpressionStatement(start, e)
}

func (p *parser) finishExpressionStatement(start int32, e ast.Expr) *ast.ExprStmt {
	p.semicolon()
	stmt := p.exprStmts.New()
	stmt.Span, stmt.Expr = p.from(start), e
	return stmt
}

func (p *parser) parseLabeled(name ast.Label, rule labeledFunctionRule) ast.Stmt {
	if p.findLabel(name.Name) != nil {
		p.fail(name.Span, "Label '"+name.Name+"' has already been declared")
	}
	p.next()
	p.fn.labels = append(p.fn.labels, label{name: name.Name, start: name.Start, bodyStart: p.tok.Start})
	labels := p.fn.labels
	if p.at(token.For) || p.at(token.While) || p.at(token.Do) {
		for i, at := len(labels)-1, p.tok.Start; i >= 0 && labels[i].bodyStart == at; i-- {
			labels[i].loop, at = true, labels[i].start
		}
	}
	var body ast.Stmt
	if p.at(token.Function) && rule == allowLabeledFunction {
		body = p.parseAnnexBFunction()
	} else {
		body = p.parseStatement(rule)
	}
	p.fn.labels = labels[:len(labels)-1]
	return &ast.Labeled{Span: p.from(name.Start), Label: name, Body: body}
}

func (p *parser) findLabel(name string) *label {
	for i := range p.fn.labels {
		if p.fn.labels[i].name == name {
			return &p.fn.labels[i]
		}
	}
	return nil
}

// parseAnnexBFunction parses a function declaration that follows a label or is a branch of an if.
func (p *parser) parseAnnexBFunction() *ast.FunctionDecl {
	if p.strict() {
		p.misplacedFunction()
	}
	if ahead := p.peek(); ahead.Kind == token.Star {
		p.fail(ahead.Span, "Generators can only be declared at the top level or inside a block.")
	}
	return p.parseFunctionDecl(true)
}

func (p *parser) parseBlock() *ast.Block {
	block := p.blocks.New()
	block.Start = p.tok.Start
	p.expect(token.LeftBrace)
	list := p.stmtLists.Begin()
	for !p.at(token.RightBrace) {
		p.stmtLists.Add(p.parseItem())
	}
	block.Body, block.End = p.stmtLists.End(list), p.take().End
	return block
}

func (p *parser) parseCondition() ast.Expr {
	p.expect(token.LeftParen)
	test := p.parseExpression(allowIn)
	p.expect(token.RightParen)
	return test
}

func (p *parser) parseIf() ast.Stmt {
	stmt := p.ifs.New()
	stmt.Start = p.take().Start
	stmt.Test = p.parseCondition()
	stmt.Then = p.parseBranch()
	if p.eat(token.Else) {
		p.beginLink()
		stmt.Else = p.parseBranch()
		p.endLink()
	}
	stmt.End = p.tok.PreviousEnd
	return stmt
}

func (p *parser) parseBranch() ast.Stmt {
	if !p.at(token.Function) {
		return p.parseStatement(forbidLabeledFunction)
	}
	decl := p.parseAnnexBFunction()
	return &ast.Block{Span: decl.Span, Body: []ast.Stmt{decl}, Implicit: true}
}

func (p *parser) parseReturn() ast.Stmt {
	if !p.fn.canReturn {
		p.fail(p.tok.Span, "Illegal return statement")
	}
	stmt := p.returns.New()
	stmt.Start = p.take().Start
	if !p.atStatementEnd() {
		stmt.Argument = p.parseExpression(allowIn)
	}
	p.semicolon()
	stmt.End = p.tok.PreviousEnd
	return stmt
}

func (p *parser) parseBreak() ast.Stmt {
	keyword := p.take()
	name, target := p.parseJumpLabel()
	if target == nil && !p.fn.canBreak {
		p.fail(keyword, "Illegal break statement")
	}
	p.semicolon()
	return &ast.Break{Span: p.from(keyword.Start), Label: name}
}

func (p *parser) parseContinue() ast.Stmt {
	keyword := p.take()
	name, target := p.parseJumpLabel()
	if !p.fn.canContinue {
		p.fail(keyword, "Illegal continue statement: no surrounding iteration statement")
	}
	if target != nil && !target.loop {
		p.fail(name.Span, "Illegal continue statement: '"+name.Name+"' does not denote an iteration statement")
	}
	p.semicolon()
	return &ast.Continue{Span: p.from(keyword.Start), Label: name}
}

// parseJumpLabel parses the label of a break or continue, if it has one.
func (p *parser) parseJumpLabel() (ast.Label, *label) {
	if p.atStatementEnd() {
		return ast.Label{}, nil
	}
	id := p.parseIdentifier()
	target := p.findLabel(id.Name)
	if target == nil {
		p.fail(id.Span, "Undefined label '"+id.Name+"'")
	}
	return ast.Label{Span: id.Span, Name: id.Name}, target
}

func (p *parser) parseThrow() ast.Stmt {
	keyword := p.take()
	if p.tok.NewlineBefore {
		p.fail(keyword, "Illegal newline after throw")
	}
	argument := p.parseExpression(allowIn)
	p.semicolon()
	return &ast.Throw{Span: p.from(keyword.Start), Argument: argument}
}

func (p *parser) parseTry() ast.Stmt {
	stmt := &ast.Try{Span: p.take()}
	stmt.Block = p.parseBlock()
	if p.at(token.Catch) {
		stmt.Catch = p.parseCatch()
	}
	if p.eat(token.Finally) {
		stmt.Finally = p.parseBlock()
	} else if stmt.Catch == nil {
		p.fail(p.tok.Span, "Missing catch or finally after try")
	}
	stmt.End = p.tok.PreviousEnd
	return stmt
}

func (p *parser) parseCatch() *ast.Catch {
	clause := &ast.Catch{Span: p.take()}
	if p.eat(token.LeftParen) {
		clause.Param = p.parseBindingTarget()
		p.expect(token.RightParen)
	}
	clause.Body = p.parseBlock()
	clause.End = clause.Body.End
	return clause
}

func (p *parser) parseSwitch() ast.Stmt {
	stmt := &ast.Switch{Span: p.take()}
	stmt.Discriminant = p.parseCondition()
	p.expect(token.LeftBrace)
	couldBreak, hasDefault := p.fn.canBreak, false
	p.fn.canBreak = true
	for !p.at(token.RightBrace) {
		if p.at(token.Default) {
			if hasDefault {
				p.fail(p.tok.Span, "More than one default clause in switch statement")
			}
			hasDefault = true
		}
		stmt.Cases = append(stmt.Cases, p.parseCase())
	}
	p.fn.canBreak = couldBreak
	stmt.End = p.take().End
	return stmt
}

func (p *parser) parseCase() *ast.Case {
	clause := &ast.Case{Span: p.tok.Span}
	if !p.eat(token.Default) {
		p.expect(token.Case)
		clause.Test = p.parseExpression(allowIn)
	}
	p.expect(token.Colon)
	list := p.stmtLists.Begin()
	for !p.at(token.Case) && !p.at(token.Default) && !p.at(token.RightBrace) {
		p.stmtLists.Add(p.parseItemWithoutUsing("directly in a switch clause"))
	}
	clause.Body, clause.End = p.stmtLists.End(list), p.tok.PreviousEnd
	return clause
}

func (p *parser) parseWith() ast.Stmt {
	if p.strict() {
		p.fail(p.tok.Span, "Strict mode code may not include a with statement")
	}
	start := p.take().Start
	object := p.parseCondition()
	body := p.parseStatement(forbidLabeledFunction)
	return &ast.With{Span: p.from(start), Object: object, Body: body}
}
