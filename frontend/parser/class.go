package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

func (p *parser) parseClass(needsName bool) *ast.Class {
	p.nest()
	outerContext := p.fn.context
	p.fn.context |= ast.Strict
	class := &ast.Class{Span: p.take()}
	if needsName || !p.at(token.Extends) && !p.at(token.LeftBrace) {
		class.Name = p.parseBindingIdentifier()
	}
	if p.eat(token.Extends) {
		class.Extends = p.parseLeftHandSide()
		p.checkLiteralsFrom(class.Start)
	}
	class.BodyStart = p.tok.Start
	p.expect(token.LeftBrace)
	for !p.at(token.RightBrace) {
		if !p.eat(token.Semicolon) {
			class.Elements = append(class.Elements, p.parseClassElement(class))
		}
	}
	class.End = p.take().End
	if class.Constructor == nil {
		class.Constructor = p.newImplicitFunction(class, constructorKind(class))
		class.Constructor.Default = true
	}
	for _, fn := range [...]*ast.Function{class.InstanceInit, class.StaticInit} {
		if fn != nil {
			fn.End = class.End
		}
	}
	p.fn.context = outerContext
	p.unnest()
	return class
}

func constructorKind(class *ast.Class) ast.FunctionKind {
	if class.Extends != nil {
		return ast.DerivedConstructor
	}
	return ast.BaseConstructor
}

func (p *parser) newImplicitFunction(class *ast.Class, kind ast.FunctionKind) *ast.Function {
	fn := p.newFunction(kind, class.Start)
	fn.End, fn.BodyStart, fn.Class, fn.Strict, fn.SimpleParams = class.End, class.BodyStart, class, true, true
	return fn
}

// initializer returns the function that initialises the class itself or its instances, and makes it on first use.
func (p *parser) initializer(class *ast.Class, static bool) *ast.Function {
	slot := &class.InstanceInit
	if static {
		slot = &class.StaticInit
	}
	if *slot == nil {
		*slot = p.newImplicitFunction(class, ast.ClassInitializer)
	}
	return *slot
}

func (p *parser) parseClassElement(class *ast.Class) *ast.ClassElement {
	element := &ast.ClassElement{Span: p.tok.Span}
	if p.atWord(token.Static) {
		if ahead := p.peek().Kind; startsKey(ahead) || ahead == token.Star || ahead == token.LeftBrace {
			element.Static = true
			p.next()
		}
	}
	if element.Static && p.at(token.LeftBrace) {
		outer := p.enterFunction(p.initializer(class, true))
		p.fn.staticBlock = true
		element.Kind, element.Block = ast.PropertyStaticBlock, p.parseBlock()
		p.fn = outer
	} else {
		p.parseClassMember(class, element)
	}
	element.End = p.tok.PreviousEnd
	return element
}

func (p *parser) parseClassMember(class *ast.Class, element *ast.ClassElement) {
	head := p.parseMemberHead(true)
	element.Key, element.Computed, element.Kind = head.key, head.computed, head.kind
	private, isPrivate := head.key.(*ast.PrivateName)
	switch {
	case isPrivate && private.Name == "#constructor":
		p.fail(private.Span, "Classes may not have a field named '#constructor'")
	case element.Static && head.isNamed("prototype"):
		p.fail(head.key.Range(), "Classes may not have a static property named 'prototype'")
	case head.kind == ast.PropertyValue:
		p.parseField(class, element, head)
	case !element.Static && head.isNamed("constructor"):
		p.checkConstructor(class, head)
		class.Constructor = p.parseMethod(head, constructorKind(class))
		class.Constructor.Class = class
		element.Kind, element.Value = ast.PropertyConstructor, class.Constructor
	default:
		element.Value = p.parseMethod(head, methodKinds[head.kind])
		if isPrivate && !element.Static {
			p.initializer(class, false) // each instance is given the private methods
		}
	}
}

func (p *parser) parseField(class *ast.Class, field *ast.ClassElement, head memberHead) {
	if head.isNamed("constructor") {
		p.fail(head.key.Range(), "Classes may not have a field named 'constructor'")
	}
	outer := p.enterFunction(p.initializer(class, field.Static))
	if p.eat(token.Assign) {
		field.Value = p.parseAssignment(allowIn)
	}
	p.semicolon()
	p.fn = outer
}

func (p *parser) checkConstructor(class *ast.Class, head memberHead) {
	switch span := head.key.Range(); {
	case head.generator:
		p.fail(span, "Class constructor may not be a generator")
	case head.async:
		p.fail(span, "Class constructor may not be an async method")
	case head.kind != ast.PropertyMethod:
		p.fail(span, "Class constructor may not be an accessor")
	case class.Constructor != nil:
		p.fail(span, "A class may only have one constructor")
	}
}
