package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

func (p *parser) parsePrimary() ast.Expr {
	switch p.tok.Kind {
	case token.Identifier:
		if p.atAsyncFunction() {
			return p.parseFunction(ast.FunctionExpression, false)
		}
		return p.parseIdentifier()
	case token.Number:
		return p.parseNumber()
	case token.String:
		return p.parseString()
	case token.BigInt:
		return p.parseBigInt()
	case token.This:
		return &ast.This{Span: p.take()}
	case token.Null:
		return &ast.NullLiteral{Span: p.take()}
	case token.True:
		return &ast.BooleanLiteral{Span: p.take(), Value: true}
	case token.False:
		return &ast.BooleanLiteral{Span: p.take()}
	case token.LeftParen:
		return p.parseParenthesized()
	case token.LeftBracket:
		return p.parseArray()
	case token.LeftBrace:
		return p.parseObject()
	case token.Function:
		return p.parseFunction(ast.FunctionExpression, false)
	case token.Class:
		return p.parseClass(false)
	case token.TemplatePart, token.TemplateEnd:
		return p.parseTemplate(false)
	case token.Slash, token.SlashAssign:
		return p.parseRegExp()
	case token.New:
		return p.parseNew()
	case token.Super:
		return p.parseSuper()
	case token.Import:
		return p.parseImportExpression()
	}
	p.unexpected()
	return nil
}

// takeLiteral consumes a number or a string, some forms of which only sloppy code may use.
func (p *parser) takeLiteral() ast.Span {
	if p.strict() {
		p.sustain(p.tok.Objection)
	}
	return p.take()
}

func (p *parser) parseNumber() *ast.NumberLiteral {
	number := p.numbers.New()
	number.Value = p.tok.Number
	number.Span = p.takeLiteral()
	return number
}

func (p *parser) parseString() *ast.StringLiteral {
	if !p.at(token.String) {
		p.unexpected()
	}
	literal := p.strings.New()
	literal.Value = p.tok.Value
	literal.Span = p.takeLiteral()
	return literal
}

func (p *parser) parseBigInt() *ast.BigIntLiteral {
	literal := &ast.BigIntLiteral{Span: p.tok.Span, Digits: p.tok.Value}
	p.next()
	return literal
}

func (p *parser) parseRegExp() ast.Expr {
	pattern, flags := p.tok.RescanRegExp()
	if err := syntax.Check(pattern, flags); err != nil {
		p.fail(p.tok.Span, err.Error())
	}
	return &ast.RegExpLiteral{Span: p.take(), Pattern: pattern, Flags: flags}
}

func (p *parser) parseTemplate(tagged bool) *ast.TemplateLiteral {
	start := p.tok.Start
	template := &ast.TemplateLiteral{}
	for {
		if !tagged {
			p.sustain(p.tok.Objection)
		}
		element := ast.TemplateElement{Invalid: p.tok.Objection.Message != ""}
		element.Span, element.Raw = p.tok.TemplateRaw()
		if !element.Invalid {
			element.Cooked = p.tok.Value
		}
		template.Quasis = append(template.Quasis, element)
		if p.eat(token.TemplateEnd) {
			template.Span = p.from(start)
			return template
		}
		p.next()
		e := p.parseExpression(allowIn)
		if !p.at(token.RightBrace) {
			p.checkMisplacedAwait()
			p.fail(e.Range(), "Missing } in template expression")
		}
		template.Exprs = append(template.Exprs, e)
		p.tok.RescanTemplate()
	}
}

func (p *parser) parseArray() ast.Expr {
	array := &ast.ArrayLiteral{Span: p.take()}
	list := p.exprLists.Begin()
	for !p.at(token.RightBracket) {
		var element ast.Expr
		if !p.at(token.Comma) {
			element = p.parseElement()
		}
		p.exprLists.Add(element)
		array.TrailingComma = p.separator(token.RightBracket)
	}
	array.Elements, array.End = p.exprLists.End(list), p.take().End
	return array
}

func (p *parser) parseObject() ast.Expr {
	object := &ast.ObjectLiteral{Span: p.take()}
	list := p.propertyLists.Begin()
	hasProto := false
	for !p.at(token.RightBrace) {
		property := p.parseProperty()
		if property.Kind == ast.PropertyProto {
			if hasProto {
				p.deferLiteralFault(property.Key.Range(), "Duplicate __proto__ fields are not allowed in object literals")
			}
			hasProto = true
		}
		p.propertyLists.Add(property)
		object.TrailingComma = p.separator(token.RightBrace)
	}
	object.Properties, object.End = p.propertyLists.End(list), p.take().End
	return object
}

func (p *parser) parseProperty() *ast.Property {
	start := p.tok.Start
	property := p.properties.New()
	if p.eat(token.Ellipsis) {
		property.Kind, property.Value = ast.PropertySpread, p.parseAssignmentOrPattern(allowIn)
		property.Span = p.from(start)
		return property
	}
	head := p.parseMemberHead(false)
	property.Key, property.Computed, property.Kind = head.key, head.computed, head.kind
	switch {
	case head.kind != ast.PropertyValue:
		property.Value = p.parseMethod(head, methodKinds[head.kind])
	case p.eat(token.Colon):
		if head.isNamed("__proto__") {
			property.Kind = ast.PropertyProto
		}
		property.Value = p.parseAssignmentOrPattern(allowIn)
	default:
		property.Shorthand, property.Value = true, p.parseShorthandValue(head.key)
	}
	property.Span = p.from(start)
	return property
}

// parseShorthandValue returns the value of {a}, or of {a = 1}, which is legal only as a pattern.
func (p *parser) parseShorthandValue(key ast.Expr) ast.Expr {
	id := p.shorthandIdentifier(key)
	if !p.at(token.Assign) {
		return id
	}
	equals := p.tok.Span
	p.checkAssignable(id)
	value := p.parseAssignedValue(id.Start, id, allowIn)
	p.deferLiteralFault(equals, "Invalid shorthand property initializer")
	return value
}

// shorthandIdentifier returns the variable that a key without a value stands for.
func (p *parser) shorthandIdentifier(key ast.Expr) *ast.Identifier {
	name, ok := key.(*ast.PropertyName)
	if !ok {
		p.unexpected()
	}
	word := token.Lookup(name.Name)
	if word.IsReserved() {
		if p.text(name.Span) != name.Name {
			p.fail(name.Span, escapedKeyword)
		}
		p.fail(name.Span, "Unexpected token '"+name.Name+"'")
	}
	p.checkReference(word, name.Span)
	id := p.identifiers.New()
	id.Span, id.Name = name.Span, name.Name
	return id
}

// memberHead is the key of a member of an object or a class, with the words before it.
type memberHead struct {
	start     int32
	key       ast.Expr
	kind      ast.PropertyKind // a value, a method, a getter or a setter
	computed  bool
	async     bool
	generator bool
}

var methodKinds = [...]ast.FunctionKind{ast.PropertyMethod: ast.Method, ast.PropertyGetter: ast.Getter, ast.PropertySetter: ast.Setter}

// isNamed reports whether the key is written as name, with or without quotes.
func (h *memberHead) isNamed(name string) bool {
	switch key := h.key.(type) {
	case *ast.PropertyName:
		return key.Name == name
	case *ast.StringLiteral:
		return key.Value == name && !h.computed
	}
	return false
}

func (p *parser) parseMemberHead(inClass bool) memberHead {
	head := memberHead{start: p.tok.Start}
	switch {
	case p.atWord(token.Async):
		if ahead := p.peek(); !ahead.NewlineBefore && (startsKey(ahead.Kind) || ahead.Kind == token.Star) {
			head.async = true
			p.next()
		}
	case p.atWord(token.Get) && startsKey(p.peek().Kind):
		head.kind = ast.PropertyGetter
		p.next()
	case p.atWord(token.Set) && startsKey(p.peek().Kind):
		head.kind = ast.PropertySetter
		p.next()
	}
	head.generator = head.kind == ast.PropertyValue && p.eat(token.Star)
	if inClass && p.at(token.PrivateName) {
		head.key = p.parsePrivateName()
	} else {
		head.key, head.computed = p.parseKey()
	}
	if head.kind == ast.PropertyValue && (head.async || head.generator || p.at(token.LeftParen)) {
		head.kind = ast.PropertyMethod
	}
	return head
}

func startsKey(kind token.Kind) bool {
	switch kind {
	case token.String, token.Number, token.BigInt, token.LeftBracket, token.PrivateName:
		return true
	}
	return kind.IsName()
}

func (p *parser) parseKey() (key ast.Expr, computed bool) {
	switch p.tok.Kind {
	case token.String, token.Number, token.BigInt:
		return p.parsePrimary(), false
	case token.LeftBracket:
		p.next()
		key = p.parseAssignment(allowIn)
		p.expect(token.RightBracket)
		return key, true
	}
	if !p.tok.Kind.IsName() {
		p.unexpected()
	}
	name := p.propertyNames.New()
	name.Span, name.Name = p.tok.Span, p.tok.Value
	p.next()
	return name, false
}
