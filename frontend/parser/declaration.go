package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// parseItem parses a statement or a declaration.
func (p *parser) parseItem() ast.Stmt {
	if decl := p.parseDeclaration(); decl != nil {
		return decl
	}
	return p.parseStatement(allowLabeledFunction)
}

// parseItemWithoutUsing parses an item in a place that has no end at which to dispose of resources.
func (p *parser) parseItemWithoutUsing(place string) ast.Stmt {
	item := p.parseItem()
	if decl, ok := item.(*ast.VarDecl); ok && decl.Kind == ast.BindUsing {
		p.fail(decl.Span, "A using declaration is not allowed "+place)
	}
	return item
}

// parseDeclaration parses a declaration other than var. It returns nil if there is none.
func (p *parser) parseDeclaration() ast.Stmt {
	switch {
	case p.at(token.Function) || p.atAsyncFunction():
		return p.parseFunctionDecl(true)
	case p.at(token.Class):
		return p.parseClassDecl(true)
	case p.atLexicalDeclaration(false):
		return p.parseVarStatement()
	}
	return nil
}

func (p *parser) parseFunctionDecl(needsName bool) *ast.FunctionDecl {
	p.nest()
	fn := p.parseFunction(ast.FunctionDeclaration, needsName)
	p.unnest()
	return &ast.FunctionDecl{Span: fn.Span, Function: fn}
}

func (p *parser) parseClassDecl(needsName bool) *ast.ClassDecl {
	class := p.parseClass(needsName)
	return &ast.ClassDecl{Span: class.Span, Class: class}
}

// atLexicalDeclaration reports whether a let, const, using or await using declaration starts here.
func (p *parser) atLexicalDeclaration(inForHead bool) bool {
	switch {
	case p.tok.Word == token.Identifier:
		return false
	case p.atWord(token.Let):
		ahead := p.peek().Kind
		return ahead == token.LeftBracket || ahead == token.LeftBrace || ahead == token.Identifier
	case p.atWord(token.Using):
		ahead := p.peek()
		if ahead.Kind != token.Identifier || ahead.NewlineBefore {
			return false
		}
		if inForHead && ahead.Word == token.Of { // for (using of x) assigns to a variable named using
			ahead.Next()
			return ahead.Kind == token.Assign
		}
		return true
	case p.fn.async && p.atWord(token.Await):
		ahead := p.peek()
		if ahead.Word != token.Using || ahead.Escaped || ahead.NewlineBefore {
			return false
		}
		ahead.Next()
		return ahead.Kind == token.Identifier && !ahead.NewlineBefore
	}
	return p.at(token.Const)
}

func (p *parser) parseVarStatement() *ast.VarDecl {
	decl := p.parseVarDecl(allowIn)
	p.checkInitializers(decl)
	p.semicolon()
	decl.End = p.tok.PreviousEnd
	return decl
}

// parseVarDecl parses a declaration from its keyword to its last declarator.
func (p *parser) parseVarDecl(in inRule) *ast.VarDecl {
	decl := p.varDecls.New()
	start := p.tok.Start
	switch {
	case p.at(token.Var):
		decl.Kind = ast.BindVar
	case p.at(token.Const):
		decl.Kind = ast.BindConst
	case p.atWord(token.Let):
		decl.Kind = ast.BindLet
	case p.atWord(token.Await):
		p.takeAwait()
		decl.Kind, decl.Await = ast.BindUsing, true
	default:
		decl.Kind = ast.BindUsing
	}
	p.next()
	list := p.declaratorLists.Begin()
	for more := true; more; more = p.eat(token.Comma) {
		p.declaratorLists.Add(p.parseDeclarator(decl.Kind, in))
	}
	decl.Span, decl.Declarators = p.from(start), p.declaratorLists.End(list)
	return decl
}

func (p *parser) parseDeclarator(kind ast.BindingKind, in inRule) *ast.Declarator {
	declarator := p.declarators.New()
	start := p.tok.Start
	if kind == ast.BindUsing {
		declarator.Target = p.parseBindingIdentifier()
	} else {
		declarator.Target = p.parseBindingTarget()
	}
	if kind != ast.BindVar {
		ast.BoundNames(declarator.Target, p.checkLexicalName)
	}
	if p.eat(token.Assign) {
		declarator.Init = p.parseAssignment(in)
	}
	declarator.Span = p.from(start)
	return declarator
}

// checkInitializers checks a declaration that is not the head of a for-in or for-of loop.
func (p *parser) checkInitializers(decl *ast.VarDecl) {
	for _, declarator := range decl.Declarators {
		if declarator.Init != nil {
			continue
		}
		switch _, plain := declarator.Target.(*ast.Identifier); {
		case !plain:
			p.fail(declarator.Span, "Missing initializer in destructuring declaration")
		case decl.Kind == ast.BindConst:
			p.fail(declarator.Span, "Missing initializer in const declaration")
		case decl.Kind == ast.BindUsing:
			p.fail(declarator.Span, "Missing initializer in using declaration")
		}
	}
}
