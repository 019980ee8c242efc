package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

// precedence is how tightly a binary operator binds.
type precedence uint8

const (
	precNone precedence = iota
	precCoalesce
	precOr
	precAnd
	precBitOr
	precBitXor
	precBitAnd
	precEquality
	precRelational
	precShift
	precAdditive
	precMultiplicative
	precExponent
)

var binaryOperators = [token.Count]struct {
	op         ast.Operator
	precedence precedence
}{
	token.Coalesce:           {ast.Coalesce, precCoalesce},
	token.OrOr:               {ast.LogicalOr, precOr},
	token.AndAnd:             {ast.LogicalAnd, precAnd},
	token.Or:                 {ast.BitOr, precBitOr},
	token.Caret:              {ast.BitXor, precBitXor},
	token.And:                {ast.BitAnd, precBitAnd},
	token.Equal:              {ast.Equal, precEquality},
	token.NotEqual:           {ast.NotEqual, precEquality},
	token.StrictEqual:        {ast.StrictEqual, precEquality},
	token.StrictNotEqual:     {ast.StrictNotEqual, precEquality},
	token.Less:               {ast.Less, precRelational},
	token.LessEqual:          {ast.LessEqual, precRelational},
	token.Greater:            {ast.Greater, precRelational},
	token.GreaterEqual:       {ast.GreaterEqual, precRelational},
	token.In:                 {ast.In, precRelational},
	token.Instanceof:         {ast.Instanceof, precRelational},
	token.ShiftLeft:          {ast.ShiftLeft, precShift},
	token.ShiftRight:         {ast.ShiftRight, precShift},
	token.ShiftRightUnsigned: {ast.ShiftRightUnsigned, precShift},
	token.Plus:               {ast.Add, precAdditive},
	token.Minus:              {ast.Sub, precAdditive},
	token.Star:               {ast.Mul, precMultiplicative},
	token.Slash:              {ast.Div, precMultiplicative},
	token.Percent:            {ast.Mod, precMultiplicative},
	token.StarStar:           {ast.Exp, precExponent},
}

var assignmentOperators = [token.Count]ast.Operator{
	token.PlusAssign: ast.Add, token.MinusAssign: ast.Sub, token.StarAssign: ast.Mul, token.SlashAssign: ast.Div,
	token.PercentAssign: ast.Mod, token.StarStarAssign: ast.Exp, token.ShiftLeftAssign: ast.ShiftLeft,
	token.ShiftRightAssign: ast.ShiftRight, token.ShiftRightUnsignedAssign: ast.ShiftRightUnsigned,
	token.AndAssign: ast.BitAnd, token.OrAssign: ast.BitOr, token.CaretAssign: ast.BitXor,
	token.AndAndAssign: ast.LogicalAnd, token.OrOrAssign: ast.LogicalOr, token.CoalesceAssign: ast.Coalesce,
}

var prefixOperators = [token.Count]ast.Operator{
	token.Minus: ast.Negate, token.Plus: ast.Plus, token.Not: ast.Not, token.Tilde: ast.BitNot,
	token.Typeof: ast.Typeof, token.Void: ast.Void, token.Delete: ast.Delete,
	token.Increment: ast.Increment, token.Decrement: ast.Decrement,
}

// parseBinary parses operands joined by operators that bind tighter than floor.
func (p *parser) parseBinary(floor precedence, in inRule) ast.Expr {
	start := p.tok.Start
	var left ast.Expr
	if p.at(token.PrivateName) {
		left = p.parsePrivateIn(floor, in)
	} else {
		left = p.parseUnary()
	}
	previous := ast.NoOp
	for {
		operator := binaryOperators[p.tok.Kind]
		op, rightFloor := operator.op, operator.precedence
		if rightFloor <= floor || op == ast.In && in == forbidIn {
			return left
		}
		if op.IsLogical() && previous.IsLogical() && (op == ast.Coalesce) != (previous == ast.Coalesce) {
			p.unexpected()
		}
		switch op {
		case ast.Coalesce:
			rightFloor = precAnd // leaves any && or || to the check above
		case ast.Exp:
			rightFloor-- // associates to the right
			p.checkExponentBase(left, start)
		}
		opStart := p.take().Start
		p.nest()
		right := p.parseBinary(rightFloor, in)
		p.unnest()
		left, previous = p.newBinary(p.from(start), op, opStart, left, right), op
	}
}

func (p *parser) newBinary(span ast.Span, op ast.Operator, opStart int32, left, right ast.Expr) ast.Expr {
	if op.IsLogical() {
		logical := p.logicals.New()
		logical.Span, logical.Op, logical.Left, logical.Right = span, op, left, right
		return logical
	}
	binary := p.binaries.New()
	binary.Span, binary.Op, binary.OpStart, binary.Left, binary.Right = span, op, opStart, left, right
	return binary
}

// checkExponentBase rejects -a ** b. A base in parentheses begins after start.
func (p *parser) checkExponentBase(base ast.Expr, start int32) {
	switch base.(type) {
	case *ast.Unary, *ast.Await:
		if base.Range().Start == start {
			p.fail(ast.Span{Start: start, End: p.tok.End},
				"Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate operator precedence")
		}
	}
}

func (p *parser) parsePrivateIn(floor precedence, in inRule) ast.Expr {
	if floor >= precRelational || in == forbidIn || p.peek().Kind != token.In {
		p.unexpected()
	}
	name := p.parsePrivateName()
	p.next()
	object := p.parseBinary(precRelational, in)
	return &ast.PrivateIn{Span: p.from(name.Start), Name: name, Object: object}
}

func (p *parser) parseUnary() ast.Expr {
	if op := prefixOperators[p.tok.Kind]; op != ast.NoOp {
		return p.parsePrefix(op)
	}
	if p.fn.async && p.atWord(token.Await) {
		return p.parseAwait()
	}
	start := p.tok.Start
	operand := p.parseLeftHandSide()
	if (p.at(token.Increment) || p.at(token.Decrement)) && !p.tok.NewlineBefore {
		op := prefixOperators[p.tok.Kind]
		target := p.toSimpleTarget(operand, "Invalid left-hand side expression in postfix operation")
		p.next()
		return &ast.Update{Span: p.from(start), Op: op, Target: target}
	}
	return operand
}

// parseOperand parses what follows a prefix operator.
func (p *parser) parseOperand() ast.Expr {
	p.nest()
	operand := p.parseUnary()
	p.unnest()
	return operand
}

func (p *parser) parsePrefix(op ast.Operator) ast.Expr {
	start := p.take().Start
	operand := p.parseOperand()
	switch op {
	case ast.Increment, ast.Decrement:
		target := p.toSimpleTarget(operand, "Invalid left-hand side expression in prefix operation")
		return &ast.Update{Span: p.from(start), Op: op, Prefix: true, Target: target}
	case ast.Delete:
		p.checkDeletable(operand)
	}
	unary := p.unaries.New()
	unary.Span, unary.Op, unary.Operand = p.from(start), op, operand
	return unary
}

func (p *parser) checkDeletable(operand ast.Expr) {
	switch operand := operand.(type) {
	case *ast.Identifier:
		if p.strict() {
			p.fail(operand.Span, "Delete of an unqualified identifier in strict mode.")
		}
	case *ast.PrivateMember:
		p.fail(operand.Name.Span, "Private fields can not be deleted")
	case *ast.Chain:
		p.checkDeletable(operand.Expr)
	}
}

func (p *parser) parseAwait() ast.Expr {
	start := p.takeAwait().Start
	argument := p.parseOperand()
	return &ast.Await{Span: p.from(start), Argument: argument}
}

// takeAwait consumes the await of an expression, a loop or a declaration.
func (p *parser) takeAwait() ast.Span {
	if !p.fn.async {
		p.fail(p.tok.Span, reservedWord)
	}
	if p.fn.topLevel {
		p.program.HasTopLevelAwait, p.program.HasModuleSyntax = true, true
	}
	p.fn.lastAwait = p.tok.Span
	return p.take()
}
