package lower

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// simplify proves types and then removes what they make needless, until there is nothing more to remove.
// No operator is left with only constant operands, which Go would evaluate with other precision.
func simplify(f *ir.Func) {
	for changed := true; changed; f.Tidy() {
		changed = false
		proveTypes(f)
		for _, b := range f.Blocks {
			for _, v := range b.Values {
				for i, arg := range v.Args {
					v.Args[i] = arg.Resolved()
				}
				changed = simplifyValue(f, v) || changed
			}
			changed = simplifyBranch(b) || changed
		}
	}
}

func simplifyBranch(b *ir.Block) (changed bool) {
	if b.Kind != ir.Branch {
		return false
	}
	for b.Control = b.Control.Resolved(); b.Control.Op == ir.OpNot; b.Control = b.Control.Args[0].Resolved() {
		b.Succs[0], b.Succs[1] = b.Succs[1], b.Succs[0]
		changed = true
	}
	if b.Control.Op == ir.OpBool {
		b.Decide(b.Control.Aux == true)
		return true
	}
	return changed
}

// For some operations, the type of operand that they return as it is, and the type that they test for.
var (
	unchangedTypes = map[ir.Op]ir.Type{
		ir.OpDefined: ir.TypeAny, ir.OpOrUndefined: ir.TypeAny, ir.OpTruthy: ir.TypeBoolean, ir.OpSloppyThis: ir.TypeObject,
		ir.OpToNumeric: ir.TypeNumeric, ir.OpToNumber: ir.TypeNumber, ir.OpToString: ir.TypeString,
		ir.OpToAddend: ir.TypeString, ir.OpToObject: ir.TypeObject,
		ir.OpComputedKey: ir.TypeAny &^ ir.TypeObject, ir.OpGuardNumber: ir.TypeNumber, ir.OpGuardString: ir.TypeString,
		ir.OpGuardObject: ir.TypeObject, ir.OpGuardTruncate: ir.TypeInt,
	}
	testedTypes = map[ir.Op]ir.Type{
		ir.OpIsHole: ir.TypeHole, ir.OpIsUndefined: ir.TypeUndefined, ir.OpIsNull: ir.TypeNull, ir.OpIsNullish: ir.TypeNullish,
		ir.OpIsBoolean: ir.TypeBoolean, ir.OpIsNumber: ir.TypeNumber, ir.OpIsString: ir.TypeString, ir.OpIsObject: ir.TypeObject,
	}
)

func simplifyValue(f *ir.Func, v *ir.Value) bool {
	if len(v.Args) == 0 || v.Op == ir.OpCopy {
		return false
	}
	switch a := v.Args[0]; {
	case isNeedlessCheck(v):
		v.Remove()
	case v.Op == ir.OpGetLength && a.Type == ir.TypeString:
		v.Become(ir.OpStringLength, a)
	case v.Op == ir.OpLooseEquals && comparesStrictly(a.Type|v.Args[1].Type):
		v.Become(ir.OpStrictEquals, v.Args...)
	default:
		equal := equivalent(f, v)
		if equal == nil {
			return false
		}
		v.ReplaceWith(equal)
	}
	return true
}

func isNeedlessCheck(v *ir.Value) bool {
	switch a := v.Args[0]; v.Op {
	case ir.OpCheckInitialized:
		return !a.Type.May(ir.TypeHole)
	case ir.OpCheckThisUnbound:
		return a.Type == ir.TypeHole
	case ir.OpRequireDestructurable:
		return !a.Type.May(ir.TypeNullish)
	case ir.OpGuard:
		return a.Aux == true
	}
	return false
}

func comparesStrictly(operands ir.Type) bool {
	return operands.Is(ir.TypeNumber) || operands == ir.TypeString || operands == ir.TypeBoolean || operands == ir.TypeObject
}

// equivalent returns a simpler value that equals v, or nil.
func equivalent(f *ir.Func, v *ir.Value) *ir.Value {
	a, b := v.Args[0], v.Args[len(v.Args)-1]
	if tested, isTest := testedTypes[v.Op]; isTest && (a.Type.Is(tested) || !a.Type.May(tested)) {
		return f.Bool(a.Type.Is(tested))
	}
	switch {
	case a.Type.Is(unchangedTypes[v.Op]), v.Op == ir.OpGuardInt32 && a.Type == ir.TypeInt && (v.Aux == forIndex || a.Range.Within(ir.Int32Range)):
		return a
	case v.Op == ir.OpReferenceKey && !b.Type.May(ir.TypeObject), v.Op == ir.OpDerivedResult && a.Op == ir.OpUndefined && b.Type == ir.TypeObject:
		return b
	case v.Op == ir.OpTruthy && (a.Type.Is(ir.TypeObject|ir.TypeSymbol) || a.Type.Is(ir.TypeNullish)):
		return f.Bool(!a.Type.Is(ir.TypeNullish))
	case v.Op == ir.OpStrictEquals && !comparableTypes(a.Type).May(b.Type):
		return f.Bool(false)
	case v.Op == ir.OpIsClosure && (a.Op == ir.OpClosure || a.Op == ir.OpPeekMethod && a.Aux != nil):
		return f.Bool(a.Aux == v.Aux)
	case v.Op == ir.OpClosureEnv && a.Op == ir.OpClosure && a.Func().Outer == v.Aux:
		return a.Args[0]
	case v.Op == ir.OpMath && v.Type == ir.TypeInt && len(v.Args) == 1 && v.Aux != "abs":
		return a
	case v.Op == ir.OpMath && a.Op == ir.OpNumber && b.Op == ir.OpNumber:
		return foldMath(f, v.Aux.(string), a.Aux.(float64), b.Aux.(float64))
	case a.IsConstant() && b.IsConstant() && len(v.Args) <= 2:
		return fold(f, v.Op, a, b)
	}
	return nil
}

func comparableTypes(t ir.Type) ir.Type {
	if t.May(ir.TypeNumber) {
		return t | ir.TypeNumber
	}
	return t
}

// fold evaluates an operation on constants, or returns nil. It calls the runtime, so the semantics are written once.
func fold(f *ir.Func, op ir.Op, a, b *ir.Value) *ir.Value {
	switch {
	case op == ir.OpNot:
		return f.Bool(a.Aux == false)
	case op == ir.OpTruthy && a.Op == ir.OpString:
		return f.Bool(a.Text() != "")
	case op == ir.OpStrictEquals && a.Op != ir.OpNumber:
		return f.Bool(ir.Same(a, b))
	case a.Op != ir.OpNumber || b.Op != ir.OpNumber:
		return nil
	}
	var r *jsrt.Realm // only errors need one
	x, y := jsrt.Number(a.Aux.(float64)), jsrt.Number(b.Aux.(float64))
	if operator := numberOperators[op]; operator != nil {
		return f.Number(operator(r, x, y).Float())
	}
	if test := numberTests[op]; test != nil {
		return f.Bool(test(r, x, y))
	}
	return nil
}

// foldMath evaluates the functions that become constant expressions in Go. The others stay calls there.
func foldMath(f *ir.Func, name string, a, b float64) *ir.Value {
	switch name {
	case "min":
		return f.Number(min(a, b))
	case "max":
		return f.Number(max(a, b))
	case "imul":
		return f.Number(float64(int32(jsrt.Int32(a) * jsrt.Int32(b))))
	}
	return nil
}

func unary(operator func(*jsrt.Realm, jsrt.Value) jsrt.Value) func(*jsrt.Realm, jsrt.Value, jsrt.Value) jsrt.Value {
	return func(r *jsrt.Realm, a, _ jsrt.Value) jsrt.Value { return operator(r, a) }
}

var (
	numberOperators = map[ir.Op]func(r *jsrt.Realm, a, b jsrt.Value) jsrt.Value{
		ir.OpAdd: (*jsrt.Realm).Add, ir.OpSubtract: (*jsrt.Realm).Subtract, ir.OpMultiply: (*jsrt.Realm).Multiply,
		ir.OpDivide: (*jsrt.Realm).Divide, ir.OpRemainder: (*jsrt.Realm).Remainder, ir.OpPower: (*jsrt.Realm).Power,
		ir.OpBitAnd: (*jsrt.Realm).BitAnd, ir.OpBitOr: (*jsrt.Realm).BitOr, ir.OpBitXor: (*jsrt.Realm).BitXor,
		ir.OpShiftLeft: (*jsrt.Realm).ShiftLeft, ir.OpShiftRight: (*jsrt.Realm).ShiftRight,
		ir.OpShiftRightUnsigned: (*jsrt.Realm).ShiftRightUnsigned,
		ir.OpBitNot:             unary((*jsrt.Realm).BitNot), ir.OpNegate: unary((*jsrt.Realm).Negate),
		ir.OpIncrement: unary((*jsrt.Realm).Increment), ir.OpDecrement: unary((*jsrt.Realm).Decrement),
		ir.OpNextIndex: unary((*jsrt.Realm).Increment),
	}
	numberTests = map[ir.Op]func(r *jsrt.Realm, a, b jsrt.Value) bool{
		ir.OpLess: (*jsrt.Realm).Less, ir.OpLessEqual: (*jsrt.Realm).LessEqual,
		ir.OpGreater: (*jsrt.Realm).Greater, ir.OpGreaterEqual: (*jsrt.Realm).GreaterEqual,
		ir.OpStrictEquals: (*jsrt.Realm).LooseEquals,
		ir.OpTruthy:       func(_ *jsrt.Realm, a, _ jsrt.Value) bool { return a.Truthy() },
	}
)
