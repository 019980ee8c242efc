package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// parseBindingTarget parses the name or pattern in a declaration.
func (p *parser) parseBindingTarget() ast.Pattern {
	switch p.tok.Kind {
	case token.LeftBracket:
		return p.parseArrayPattern()
	case token.LeftBrace:
		return p.parseObjectPattern()
	}
	return p.parseBindingIdentifier()
}

// parseDefault parses the default value of a target, if it has one.
func (p *parser) parseDefault(target ast.Pattern) ast.Pattern {
	if !p.eat(token.Assign) {
		return target
	}
	value := p.parseAssignment(allowIn)
	return &ast.AssignPattern{Span: p.from(target.Range().Start), Target: target, Default: value}
}

// parseBindingRest parses the rest element that ends a pattern or parameters.
func (p *parser) parseBindingRest(notLast string) *ast.RestElement {
	start := p.take().Start
	target := p.parseBindingTarget()
	rest := &ast.RestElement{Span: p.from(start), Target: target}
	if p.at(token.Assign) {
		p.fail(p.tok.Span, "Rest parameter may not have a default initializer")
	}
	if p.at(token.Comma) {
		p.fail(rest.Span, notLast)
	}
	return rest
}

func (p *parser) parseArrayPattern() ast.Pattern {
	p.nest()
	pattern := &ast.ArrayPattern{Span: p.take()}
	list := p.patternLists.Begin()
	for !p.at(token.RightBracket) {
		switch p.tok.Kind {
		case token.Ellipsis:
			pattern.Rest = p.parseBindingRest(restNotLast)
		case token.Comma:
			p.patternLists.Add(nil)
		default:
			p.patternLists.Add(p.parseDefault(p.parseBindingTarget()))
		}
		p.separator(token.RightBracket)
	}
	pattern.Elements, pattern.End = p.patternLists.End(list), p.take().End
	p.unnest()
	return pattern
}

func (p *parser) parseObjectPattern() ast.Pattern {
	p.nest()
	pattern := &ast.ObjectPattern{Span: p.take()}
	for !p.at(token.RightBrace) {
		if p.at(token.Ellipsis) {
			pattern.Rest = p.parseBindingRest(restNotLast)
			if _, ok := pattern.Rest.Target.(*ast.Identifier); !ok {
				p.fail(pattern.Rest.Target.Range(), "`...` must be followed by an identifier in declaration contexts")
			}
		} else {
			pattern.Properties = append(pattern.Properties, p.parsePatternProperty())
		}
		p.separator(token.RightBrace)
	}
	pattern.End = p.take().End
	p.unnest()
	return pattern
}

func (p *parser) parsePatternProperty() *ast.PatternProperty {
	start := p.tok.Start
	property := &ast.PatternProperty{}
	property.Key, property.Computed = p.parseKey()
	if p.eat(token.Colon) {
		property.Value = p.parseDefault(p.parseBindingTarget())
	} else {
		id := p.shorthandIdentifier(property.Key)
		p.checkAssignable(id)
		property.Shorthand, property.Value = true, p.parseDefault(id)
	}
	property.Span = p.from(start)
	return property
}

// isPatternLiteral reports whether e is a literal that becomes a pattern where it is assigned to.
func isPatternLiteral(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.ArrayLiteral:
		return !e.Parenthesized
	case *ast.ObjectLiteral:
		return !e.Parenthesized
	}
	return false
}

// toAssignmentTarget converts the left side of the current assignment operator, which is not a destructuring pattern.
func (p *parser) toAssignmentTarget(e ast.Expr) ast.Pattern {
	const message = "Invalid left-hand side in assignment"
	if assignmentOperators[p.tok.Kind].IsLogical() {
		return p.toReference(e, message)
	}
	return p.toSimpleTarget(e, message)
}

// toSimpleTarget converts a reference or, as Annex B allows in sloppy code, a call.
func (p *parser) toSimpleTarget(e ast.Expr, message string) ast.Pattern {
	if call, ok := e.(*ast.Call); ok && !p.strict() {
		return call
	}
	return p.toReference(e, message)
}

// toReference converts a variable or a member access.
func (p *parser) toReference(e ast.Expr, message string) ast.Pattern {
	switch e := e.(type) {
	case *ast.Identifier:
		p.checkAssignable(e)
		return e
	case *ast.Member:
		return e
	case *ast.Index:
		return e
	case *ast.PrivateMember:
		return e
	}
	p.fail(e.Range(), message)
	return nil
}

// toPattern converts a destructuring pattern, or a target inside one.
func (p *parser) toPattern(e ast.Expr) ast.Pattern {
	if !isPatternLiteral(e) {
		return p.toReference(e, invalidDestructure)
	}
	if object, ok := e.(*ast.ObjectLiteral); ok {
		return p.toObjectPattern(object)
	}
	array := e.(*ast.ArrayLiteral)
	elements, rest := p.toPatternList(array.Elements, array.TrailingComma, restNotLast)
	return &ast.ArrayPattern{Span: array.Span, Elements: elements, Rest: rest}
}

// toPatternElement converts a target that may have a default value.
func (p *parser) toPatternElement(e ast.Expr) ast.Pattern {
	assign, ok := e.(*ast.Assign)
	if !ok {
		return p.toPattern(e)
	}
	if _, isCall := assign.Target.(*ast.Call); isCall || assign.Op != ast.NoOp || assign.Parenthesized {
		p.fail(assign.Span, invalidDestructure)
	}
	return &ast.AssignPattern{Span: assign.Span, Target: assign.Target, Default: assign.Value}
}

// toPatternList converts the elements of an array, or the parameters of an arrow.
func (p *parser) toPatternList(items []ast.Expr, trailingComma bool, notLast string) (_ []ast.Pattern, rest *ast.RestElement) {
	list := p.patternLists.Begin()
	for i, item := range items {
		switch item := item.(type) {
		case nil:
			p.patternLists.Add(nil)
		case *ast.Spread:
			if i < len(items)-1 || trailingComma {
				p.fail(item.Span, notLast)
			}
			rest = &ast.RestElement{Span: item.Span, Target: p.toPattern(item.Argument)}
		default:
			p.patternLists.Add(p.toPatternElement(item))
		}
	}
	return p.patternLists.End(list), rest
}

func (p *parser) toObjectPattern(object *ast.ObjectLiteral) ast.Pattern {
	pattern := &ast.ObjectPattern{Span: object.Span}
	for i, property := range object.Properties {
		if property.Kind != ast.PropertySpread {
			pattern.Properties = append(pattern.Properties, &ast.PatternProperty{
				Span: property.Span, Key: property.Key, Value: p.toPatternElement(property.Value),
				Computed: property.Computed, Shorthand: property.Shorthand,
			})
			continue
		}
		if i < len(object.Properties)-1 || object.TrailingComma {
			p.fail(property.Span, restNotLast)
		}
		target := p.toReference(property.Value, "`...` must be followed by an assignable reference in assignment contexts")
		pattern.Rest = &ast.RestElement{Span: property.Span, Target: target}
	}
	return pattern
}

// checkDeclarable checks that a pattern converted from an expression has only plain names for targets, as parameters must.
func (p *parser) checkDeclarable(pattern ast.Pattern) {
	ast.Targets(pattern, func(target ast.Pattern) {
		if id, ok := target.(*ast.Identifier); !ok || id.Parenthesized {
			p.fail(target.Range(), invalidDestructure)
		}
	})
}

// hasExpressions reports whether a pattern has a default value or a computed key.
func hasExpressions(pattern ast.Node) bool {
	if _, ok := pattern.(*ast.Identifier); ok {
		return false
	}
	found := false
	ast.Inspect(pattern, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignPattern:
			found = true
		case *ast.PatternProperty:
			found = found || node.Computed
		}
		return !found
	})
	return found
}
