package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/lower/ir"
)

// goOperators has the operations that become an operator of Go, or a small call, when their operands are numbers.
var goOperators = map[ir.Op]string{
	ir.OpAdd: "+", ir.OpSubtract: "-", ir.OpMultiply: "*", ir.OpDivide: "/", ir.OpRemainder: "%", ir.OpPower: "",
	ir.OpBitAnd: "&", ir.OpBitOr: "|", ir.OpBitXor: "^", ir.OpShiftLeft: "<<", ir.OpShiftRight: ">>", ir.OpShiftRightUnsigned: ">>",
	ir.OpBitNot: "^", ir.OpNegate: "-", ir.OpIncrement: "+", ir.OpDecrement: "-", ir.OpNextIndex: "+", ir.OpToNumeric: "",
	ir.OpLess: "<", ir.OpLessEqual: "<=", ir.OpGreater: ">", ir.OpGreaterEqual: ">=", ir.OpLooseEquals: "==",
}

func areNumbers(values []*ir.Value) bool {
	for _, v := range values {
		if !v.Type.Is(ir.TypeNumber) {
			return false
		}
	}
	return true
}

// arithmetic writes operators and tests.
func (w *functionWriter) arithmetic(v *ir.Value) bool {
	_, isOperator := goOperators[v.Op]
	switch {
	case v.Op == ir.OpNot:
		w.define(v, w.operand(v.Args[0], repBool).not())
	case v.Op == ir.OpTruthy && v.Args[0].Type == ir.TypeInt:
		w.define(v, w.operand(v.Args[0], repInt).compare("!=", literal(0)))
	case v.Op == ir.OpStrictEquals:
		w.define(v, w.strictEquals(v.Args[0], v.Args[1]))
	case v.Op == ir.OpMath:
		w.define(v, w.math(v))
	case isOperator && areNumbers(v.Args):
		w.define(v, w.onNumbers(v))
	case v.Op == ir.OpAdd && v.Args[0].Type == ir.TypeString && v.Args[1].Type == ir.TypeString:
		w.define(v, w.realm().method("Concat", w.string(v.Args[0]), w.string(v.Args[1])).method("Value").as(repValue))
	case v.Op == ir.OpLooseEquals && w.isCached() && v.Args[0].Guess.Type.May(ir.TypeObject) && v.Args[1].Guess.Type.May(ir.TypeObject):
		a, b := w.pinned(v.Args[0], repValue), w.pinned(v.Args[1], repValue)
		w.fastPath(v, a.method("IsObject").and(b.method("IsObject")), a.compare("==", b), w.runtimeCall(v, expr{}))
	case isOperator && w.isCached() && mayBeNumbers(v.Args):
		var tests []expr
		for _, arg := range v.Args {
			if w.pin(arg); !arg.Type.Is(ir.TypeNumber) {
				tests = append(tests, w.operand(arg, repValue).method("IsNumber"))
			}
		}
		w.fastPath(v, tests[0].and(tests[1:]...), w.onNumbers(v), w.runtimeCall(v, expr{}))
	default:
		return false
	}
	return true
}

// mayBeNumbers reports whether a fast path for numbers is worth its size.
func mayBeNumbers(values []*ir.Value) bool {
	for _, v := range values {
		if !v.Type.May(ir.TypeNumber) || v.Guess.Type.May(ir.TypeString|ir.TypeObject) && !v.Guess.Type.May(ir.TypeNumber) {
			return false
		}
	}
	return true
}

func (w *functionWriter) string(v *ir.Value) expr {
	if v.Op == ir.OpString {
		return w.name(v)
	}
	return w.operand(v, repValue).method("AsString")
}

// onNumbers returns an operator applied to operands that are known to be numbers.
func (w *functionWriter) onNumbers(v *ir.Value) expr {
	operator, a, b := goOperators[v.Op], v.Args[0], v.Args[len(v.Args)-1]
	isComparison := v.Op >= ir.OpLooseEquals && v.Op <= ir.OpGreaterEqual
	r := repFloat
	if a.Type == ir.TypeInt && b.Type == ir.TypeInt && (v.Type == ir.TypeInt || isComparison) {
		r = repInt
	}
	switch {
	case isComparison:
		return w.operand(a, r).compare(operator, w.operand(b, r))
	case v.Op >= ir.OpBitAnd && v.Op <= ir.OpBitNot:
		return w.bitwise(v.Op, a, b)
	case v.Op == ir.OpToNumeric:
		return w.operand(a, r)
	case v.Op == ir.OpNegate:
		return w.operand(a, r).prefix(operator)
	case len(v.Args) == 1:
		return w.operand(a, r).binary(operator, literal(1))
	case v.Op == ir.OpPower:
		return global("FloatPow").call(w.operand(a, r), w.operand(b, r)).as(r)
	case v.Op == ir.OpRemainder && r == repFloat && a.Type == ir.TypeInt && b.Type == ir.TypeInt:
		return global("IntMod").call(w.operand(a, repInt), w.operand(b, repInt)).as(r)
	case v.Op == ir.OpRemainder && r == repFloat:
		return global("FloatMod").call(w.operand(a, r), w.operand(b, r)).as(r)
	case v.Op == ir.OpMultiply && r == repFloat:
		// Without the conversion, Go may fuse the product with a sum, which rounds differently.
		return id("float64").call(w.operand(a, r).binary(operator, w.operand(b, r))).as(r)
	}
	return w.operand(a, r).binary(operator, w.operand(b, r))
}

// lowBits returns an int whose low 32 bits are ToInt32 of the number v.
func (w *functionWriter) lowBits(v *ir.Value) expr {
	switch {
	case v.Op == ir.OpNumber:
		return number(float64(jsnum.ToInt32(v.Aux.(float64)))).as(repInt)
	case v.Type == ir.TypeInt:
		return w.operand(v, repInt)
	}
	return global("Int32").call(w.operand(v, repFloat)).as(repInt)
}

// int32 returns ToInt32 of the number v, as an int.
func (w *functionWriter) int32(v *ir.Value) expr {
	if v.Type != ir.TypeInt || v.IsConstant() || v.Range.Within(ir.Int32Range) {
		return w.lowBits(v)
	}
	return wrap("int32", w.lowBits(v))
}

func wrap(goType string, e expr) expr { return id("int").call(id(goType).call(e)).as(repInt) }

func (w *functionWriter) bitwise(op ir.Op, a, b *ir.Value) expr {
	switch op {
	case ir.OpBitNot:
		return w.int32(a).prefix("^")
	case ir.OpBitAnd, ir.OpBitOr, ir.OpBitXor:
		if op != ir.OpBitAnd && b.Op == ir.OpNumber && b.Aux == 0.0 {
			return w.int32(a)
		}
		return w.int32(a).binary(goOperators[op], w.int32(b))
	}
	var distance expr
	if b.Op == ir.OpNumber {
		distance = literal(uint32(jsnum.ToInt32(b.Aux.(float64)) & 31))
	} else {
		distance = w.lowBits(b).binary("&", literal(31))
	}
	switch {
	case op == ir.OpShiftLeft:
		return id("int").call(id("int32").call(w.lowBits(a)).binary("<<", distance)).as(repInt)
	case op == ir.OpShiftRight:
		return id("int").call(w.int32(a)).as(repInt).binary(">>", distance)
	case a.Op == ir.OpNumber:
		return id("int").call(literal(uint32(jsnum.ToInt32(a.Aux.(float64))))).as(repInt).binary(">>", distance)
	}
	return wrap("uint32", w.lowBits(a)).binary(">>", distance)
}

func (w *functionWriter) strictEquals(a, b *ir.Value) expr {
	if a.IsConstant() {
		a, b = b, a
	}
	const comparedByContent = ir.TypeString | ir.TypeBigInt
	switch r := repOf(a.Type | b.Type); {
	case !(a.Type & b.Type).May(comparedByContent):
		return w.operand(a, r).compare("==", w.operand(b, r))
	case !w.isCached() && b.Op == ir.OpString:
		return w.operand(a, repValue).method("Spells", w.name(b)).as(repBool)
	case !w.isCached():
		return global("StrictEquals").call(w.operand(a, repValue), w.operand(b, repValue)).as(repBool)
	case b.Op == ir.OpString:
		x := w.pinned(a, repValue)
		return x.method("HasLength", literal(len(jsstr.Decode(b.Text())))).and(x.method("Is", w.name(b)).or(x.method("Spells", w.name(b))))
	}
	x, y := w.pinned(a, repValue), w.pinned(b, repValue)
	return x.compare("==", y).or(x.method("MayEqual", y).and(global("StrictEquals").call(x, y)))
}

func (w *functionWriter) math(v *ir.Value) expr {
	name, a, b := v.Aux.(string), v.Args[0], v.Args[len(v.Args)-1]
	r := repOf(v.Type)
	switch name {
	case "imul":
		return id("int").call(id("int32").call(w.lowBits(a)).binary("*", id("int32").call(w.lowBits(b)))).as(repInt)
	case "min", "max":
		// Go's min and max treat NaN and -0 as JavaScript's do.
		return id(name).call(w.operand(a, r), w.operand(b, r)).as(r)
	case "pow":
		return global("FloatPow").call(w.operand(a, repFloat), w.operand(b, repFloat)).as(repFloat)
	case "round":
		return global("FloatRound").call(w.operand(a, repFloat)).as(repFloat)
	}
	return expr{code: jen.Qual("math", capitalised(name))}.call(w.operand(a, repFloat)).as(repFloat)
}
