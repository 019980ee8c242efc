package build

import (
	"fmt"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

func (b *builder) expr(e ast.Expr) *ir.Value {
	b.at(e)
	switch e := e.(type) {
	case *ast.Identifier:
		return b.resolve(e).get(b)
	case *ast.This:
		return b.use(e.Binding)
	case *ast.NewTarget:
		return b.use(e.Binding)
	case *ast.ImportMeta:
		return b.emit(ir.OpImportMeta)
	case *ast.Function, *ast.Class:
		return b.namedExpr(e, functionName{})
	case *ast.Member, *ast.Index, *ast.PrivateMember:
		return b.property(e).get(b)
	case *ast.Chain:
		return b.chain(b.f.Undefined(), func() *ir.Value { return b.expr(e.Expr) })
	case *ast.Call:
		return b.call(e)
	case *ast.New:
		return b.construct(e)
	case *ast.TaggedTemplate:
		return b.taggedTemplate(e)
	case *ast.ImportCall:
		return b.importCall(e)
	case *ast.Unary:
		return b.unary(e)
	case *ast.Update:
		return b.update(e)
	case *ast.Binary:
		return b.binary(e)
	case *ast.PrivateIn:
		return b.emit(ir.OpHasPrivate, b.expr(e.Object), b.use(e.Name.Binding))
	case *ast.Logical:
		return b.logical(e.Op, b.expr(e.Left), func() *ir.Value { return b.expr(e.Right) })
	case *ast.Conditional:
		return b.conditional(e)
	case *ast.Assign:
		return b.assignment(e)
	case *ast.Sequence:
		return b.expr(b.allButLast(e))
	case *ast.Yield:
		return b.yield(e)
	case *ast.Await:
		v := b.expr(e.Argument)
		b.at(e)
		return b.await(v)
	}
	return b.literal(e)
}

func (b *builder) allButLast(e *ast.Sequence) (last ast.Expr) {
	for _, discarded := range e.Exprs[:len(e.Exprs)-1] {
		b.expr(discarded)
	}
	return e.Exprs[len(e.Exprs)-1]
}

// A functionName is the name that an anonymous function takes from its place.
type functionName struct {
	text   string
	key    *ir.Value // in place of text, if it is computed
	prefix string    // "get " or "set "
}

func nameFromKey(key *ir.Value, kind ast.PropertyKind) (name functionName) {
	switch kind {
	case ast.PropertyGetter:
		name.prefix = "get "
	case ast.PropertySetter:
		name.prefix = "set "
	}
	if key.Op == ir.OpString {
		name.text = name.prefix + key.Text()
	} else {
		name.key = key
	}
	return name
}

// namedExpr is NamedEvaluation.
func (b *builder) namedExpr(e ast.Expr, name functionName) *ir.Value {
	switch e := e.(type) {
	case *ast.Class:
		return b.class(e, name)
	case *ast.Function:
		if e.Name != nil {
			name = functionName{text: e.Name.Name}
		}
		return b.namedClosure(e, name)
	}
	return b.expr(e)
}

func (b *builder) namedClosure(function *ast.Function, name functionName) *ir.Value {
	closure := b.closure(function, name.text)
	if name.key != nil {
		b.emit(ir.OpSetFunctionName, closure, name.key, b.f.Text(name.prefix))
	}
	return closure
}

// condition branches on e, without making a value of a logical operator.
func (b *builder) condition(e ast.Expr, then, otherwise *ir.Block) {
	switch e := e.(type) {
	case *ast.Unary:
		if e.Op == ast.Not {
			b.condition(e.Operand, otherwise, then)
			return
		}
	case *ast.Sequence:
		b.condition(b.allButLast(e), then, otherwise)
		return
	case *ast.Logical:
		if e.Op == ast.Coalesce {
			break
		}
		right := b.newBlock()
		if e.Op == ast.LogicalAnd {
			b.condition(e.Left, right, otherwise)
		} else {
			b.condition(e.Left, then, right)
		}
		b.continueIn(right)
		b.condition(e.Right, then, otherwise)
		return
	}
	b.branch(b.truthy(b.expr(e)), then, otherwise)
}

// ifElse emits one of two arms, by a condition.
func (b *builder) ifElse(test ast.Expr, then, otherwise func()) {
	b.join(func() (thenBlock, otherBlock *ir.Block) {
		thenBlock, otherBlock = b.newBlock(), b.newBlock()
		b.condition(test, thenBlock, otherBlock)
		return thenBlock, otherBlock
	}, then, otherwise)
}

func (b *builder) truthy(v *ir.Value) *ir.Value {
	if v.Type == ir.TypeBoolean {
		return v
	}
	return b.emit(ir.OpTruthy, v)
}

func (b *builder) conditional(e *ast.Conditional) *ir.Value {
	result := b.newVariable("")
	b.ifElse(e.Test, func() { b.define(result, b.expr(e.Then)) }, func() { b.define(result, b.expr(e.Else)) })
	return b.read(result)
}

func (b *builder) logical(op ast.Operator, left *ir.Value, right func() *ir.Value) *ir.Value {
	keep := func() *ir.Value { return left }
	switch op {
	case ast.LogicalAnd:
		return b.choose(b.truthy(left), right, keep)
	case ast.LogicalOr:
		return b.choose(b.truthy(left), keep, right)
	}
	return b.choose(b.emit(ir.OpIsNullish, left), right, keep)
}

func (b *builder) unary(e *ast.Unary) *ir.Value {
	switch e.Op {
	case ast.Delete:
		return b.delete(e.Operand)
	case ast.Typeof:
		return b.emit(ir.OpTypeOf, b.typeofOperand(e))
	}
	v := b.expr(e.Operand)
	b.at(e)
	switch e.Op {
	case ast.Void:
		return b.f.Undefined()
	case ast.Not:
		return b.emit(ir.OpNot, b.truthy(v))
	case ast.Plus:
		return b.emit(ir.OpToNumber, v)
	case ast.BitNot:
		return b.emit(ir.OpBitNot, v)
	}
	if v.Op == ir.OpNumber {
		return b.f.Number(-v.Aux.(float64))
	}
	return b.emit(ir.OpNegate, v)
}

func (b *builder) typeofOperand(e *ast.Unary) *ir.Value {
	if id, ok := e.Operand.(*ast.Identifier); ok {
		return b.resolve(id).read(b, ir.OpGetGlobalOrUndefined)
	}
	return b.expr(e.Operand)
}

func (b *builder) update(e *ast.Update) *ir.Value {
	ref := b.reference(e.Target, true)
	old := ref.get(b)
	old = b.emit(ir.OpToNumeric, old)
	op := ir.OpIncrement
	if e.Op == ast.Decrement {
		op = ir.OpDecrement
	}
	updated := b.emit(op, old)
	ref.set(b, updated)
	if e.Prefix {
		return updated
	}
	return old
}

func (b *builder) assignment(e *ast.Assign) *ir.Value {
	if e.Op == ast.NoOp {
		return b.bindExpr(e.Target, e.Value, assigning)
	}
	ref := b.reference(e.Target, true)
	old := ref.get(b)
	if e.Op.IsLogical() {
		return b.logical(e.Op, old, func() *ir.Value {
			v := b.valueFor(e.Target, e.Value)
			ref.set(b, v)
			return v
		})
	}
	operand := b.expr(e.Value)
	b.at(e)
	v := b.operator(e.Op, old, operand)
	ref.set(b, v)
	return v
}

func (b *builder) binary(e *ast.Binary) *ir.Value {
	left := b.expr(e.Left)
	right := b.expr(e.Right)
	b.offset = e.OpStart
	return b.operator(e.Op, left, right)
}

var binaryOps = [...]ir.Op{
	ast.Add: ir.OpAdd, ast.Sub: ir.OpSubtract, ast.Mul: ir.OpMultiply, ast.Div: ir.OpDivide, ast.Mod: ir.OpRemainder,
	ast.Exp: ir.OpPower, ast.BitAnd: ir.OpBitAnd, ast.BitOr: ir.OpBitOr, ast.BitXor: ir.OpBitXor,
	ast.ShiftLeft: ir.OpShiftLeft, ast.ShiftRight: ir.OpShiftRight, ast.ShiftRightUnsigned: ir.OpShiftRightUnsigned,
	ast.Less: ir.OpLess, ast.LessEqual: ir.OpLessEqual, ast.Greater: ir.OpGreater, ast.GreaterEqual: ir.OpGreaterEqual,
	ast.In: ir.OpIn, ast.Instanceof: ir.OpInstanceOf,
}

func (b *builder) operator(op ast.Operator, left, right *ir.Value) *ir.Value {
	switch op {
	case ast.StrictEqual:
		return b.strictEquals(left, right)
	case ast.StrictNotEqual:
		return b.emit(ir.OpNot, b.strictEquals(left, right))
	case ast.Equal:
		return b.looseEquals(left, right)
	case ast.NotEqual:
		return b.emit(ir.OpNot, b.looseEquals(left, right))
	}
	if op == ast.Add && left.Op == ir.OpString && right.Op == ir.OpString && canJoin(left.Text(), right.Text()) {
		return b.f.Text(left.Text() + right.Text())
	}
	if int(op) >= len(binaryOps) {
		panic(fmt.Sprintf("%s is not a binary operator", op))
	}
	return b.emit(binaryOps[op], left, right)
}

// canJoin reports whether to concatenate constants now. The second must not begin with half of a surrogate
// pair, and a long chain must not be copied at every link.
func canJoin(a, b string) bool { return (b == "" || b[0] != 0xed) && len(a) < 1<<12 }

func (b *builder) strictEquals(left, right *ir.Value) *ir.Value {
	if left.IsConstant() {
		left, right = right, left
	}
	switch {
	case right.Op == ir.OpUndefined:
		return b.emit(ir.OpIsUndefined, left)
	case right.Op == ir.OpNull:
		return b.emit(ir.OpIsNull, left)
	case left.Op == ir.OpTypeOf && right.Op == ir.OpString:
		if test, ok := typeTest(right.Text()); ok {
			return b.emit(test, left.Args[0])
		}
	}
	return b.emit(ir.OpStrictEquals, left, right)
}

// typeTest returns the operation that tests for a result of typeof, if there is one.
func typeTest(name string) (ir.Op, bool) {
	switch name {
	case "undefined":
		return ir.OpIsUndefined, true
	case "boolean":
		return ir.OpIsBoolean, true
	case "number":
		return ir.OpIsNumber, true
	case "string":
		return ir.OpIsString, true
	case "function":
		return ir.OpIsCallable, true
	}
	return 0, false
}

func (b *builder) looseEquals(left, right *ir.Value) *ir.Value {
	switch {
	case left.IsConstant() && left.Type.Is(ir.TypeNullish):
		return b.emit(ir.OpIsNullish, right)
	case right.IsConstant() && right.Type.Is(ir.TypeNullish):
		return b.emit(ir.OpIsNullish, left)
	case left.Type == ir.TypeString && right.Type == ir.TypeString:
		return b.strictEquals(left, right)
	}
	return b.emit(ir.OpLooseEquals, left, right)
}
