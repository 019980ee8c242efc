package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// parseIdentifier parses a reference to a variable.
func (p *parser) parseIdentifier() *ast.Identifier {
	if p.tok.Word != token.Identifier {
		if !p.at(token.Identifier) {
			p.unexpected()
		}
		p.checkReference(p.tok.Word, p.tok.Span)
	}
	id := p.identifiers.New()
	id.Span, id.Name = p.tok.Span, p.tok.Value
	p.next()
	return id
}

// parseBindingIdentifier parses the name in a declaration.
func (p *parser) parseBindingIdentifier() *ast.Identifier {
	ordinary := p.tok.Word == token.Identifier
	id := p.parseIdentifier()
	if !ordinary {
		p.checkAssignable(id)
	}
	return id
}

// checkReference checks that a word may be used as an identifier here.
func (p *parser) checkReference(word token.Kind, span ast.Span) {
	switch {
	case word == token.Await:
		if p.fn.async || p.fn.staticBlock || p.program.Goal == ast.Module {
			p.fail(span, reservedWord)
		}
		p.fn.lastAwaitName = span
	case word.IsStrictReserved() && p.strict():
		p.fail(span, strictReservedWord)
	case word == token.Yield && p.fn.generator:
		p.fail(span, "Unexpected identifier 'yield'")
	case word == token.Arguments && p.fn.context&ast.ForbidArguments != 0:
		p.fail(span, "'arguments' is not allowed in class field initializer or static initialization block")
	}
}

// checkAssignable checks that an identifier may be declared or assigned.
func (p *parser) checkAssignable(id *ast.Identifier) {
	if p.strict() && (id.Name == "eval" || id.Name == "arguments") {
		p.fail(id.Span, "Unexpected eval or arguments in strict mode")
	}
}

// checkStrictName checks a name that was parsed before a "use strict" that applies to it.
func (p *parser) checkStrictName(id *ast.Identifier) {
	p.checkAssignable(id)
	if token.Lookup(id.Name).IsStrictReserved() {
		p.fail(id.Span, strictReservedWord)
	}
}

// checkLexicalName checks a name that let, const or using declares.
func (p *parser) checkLexicalName(id *ast.Identifier) {
	if id.Name == "let" {
		p.fail(id.Span, "let is disallowed as a lexically bound name")
	}
}

func (p *parser) parsePrivateName() *ast.PrivateName {
	name := &ast.PrivateName{Span: p.tok.Span, Name: p.tok.Value}
	p.next()
	return name
}
