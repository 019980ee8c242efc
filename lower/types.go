package lower

import (
	"math"
	"math/bits"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// proveTypes finds the type of each value and the range of each integer. It is optimistic: it starts with no
// values at all, and widens until nothing changes, so a loop counter is an integer unless it can stop being one.
func proveTypes(f *ir.Func) {
	p := &prover{graph: flow.Analyze(f), bounds: comparisons(f)}
	var derived []*ir.Value
	for v := range f.All {
		if isDerived(v) {
			v.Type, derived = ir.TypeNone, append(derived, v)
		}
	}
	for round, changed := 0, true; changed; round++ {
		changed = false
		for _, v := range derived {
			t := p.derive(v)
			if v.Op == ir.OpPhi && v.Type.May(ir.TypeInt) && round > 1 {
				t.Range = widen(v.Range, t.Range)
			}
			t = t.union(typeOf(v))
			changed = changed || t != typeOf(v)
			v.Type, v.Range = t.Type, t.Range
		}
	}
	for _, v := range derived {
		// Code after a check that always throws has no values, but it still needs a representation.
		if v.Type == ir.TypeNone {
			v.Type = ir.TypeAny
		}
	}
}

func isDerived(v *ir.Value) bool {
	switch v.Op {
	case ir.OpPhi:
		return v.Type != ir.TypeEnv
	case ir.OpDefined, ir.OpOrUndefined, ir.OpNextIndex, ir.OpGuardNumber, ir.OpGuardInt32, ir.OpPeekTyped, ir.OpMath,
		ir.OpFloatsLength, ir.OpArrayLength, ir.OpStringLength, ir.OpToNumeric, ir.OpToNumber:
		return true
	}
	return isArithmetic(v.Op)
}

func isArithmetic(op ir.Op) bool { return op >= ir.OpAdd && op <= ir.OpDecrement }

func isBitwise(op ir.Op) bool { return op >= ir.OpBitAnd && op <= ir.OpBitNot }

func isComparison(op ir.Op) bool { return op >= ir.OpLess && op <= ir.OpGreaterEqual }

// A rangedType is a type with the range of its integers.
type rangedType struct {
	ir.Type
	ir.Range
}

var anyNumber = rangedType{ir.TypeNumber, ir.SafeRange}

func typeOf(v *ir.Value) rangedType { return rangedType{v.Type, v.Range} }

// integers returns the type of the integers in r, which are not all safe if r is too wide.
func integers(r ir.Range) rangedType {
	if !r.Within(ir.SafeRange) {
		return anyNumber
	}
	return rangedType{ir.TypeInt, r}
}

func (t rangedType) union(other rangedType) rangedType {
	switch {
	case !t.May(ir.TypeInt):
		t.Range = other.Range
	case other.May(ir.TypeInt):
		t.Range = t.Union(other.Range)
	}
	if t.Type |= other.Type; t.Type != ir.TypeInt {
		t.Range = ir.SafeRange
	}
	return t
}

// widen moves each bound that is still growing to the next one that matters.
func widen(old, next ir.Range) ir.Range {
	for _, limit := range [...]int64{math.MaxInt32, math.MaxUint32, ir.SafeRange.High} {
		if next.High > old.High && next.High <= limit {
			next.High = limit
			break
		}
	}
	for _, limit := range [...]int64{0, -1, math.MinInt32, ir.SafeRange.Low} {
		if next.Low < old.Low && next.Low >= limit {
			next.Low = limit
			break
		}
	}
	return next
}

// A bound says that, in the blocks that where dominates, low + gap <= high if both are integers.
type bound struct {
	where     *ir.Block
	low, high *ir.Value
	gap       int64
}

// comparisons lists the bounds that branches establish, under each of the two values.
func comparisons(f *ir.Func) map[*ir.Value][]bound {
	const maxBounds = 8
	bounds := map[*ir.Value][]bound{}
	for _, b := range f.Blocks {
		if b.Kind != ir.Branch || !isComparison(b.Control.Op) {
			continue
		}
		op := b.Control.Op
		holds := bound{b.Succs[0], b.Control.Args[0], b.Control.Args[1], 0}
		if op == ir.OpGreater || op == ir.OpGreaterEqual {
			holds.low, holds.high = holds.high, holds.low
		}
		if op == ir.OpLess || op == ir.OpGreater {
			holds.gap = 1
		}
		for _, fact := range [...]bound{holds, {b.Succs[1], holds.high, holds.low, 1 - holds.gap}} {
			for _, v := range b.Control.Args {
				if len(fact.where.Preds) == 1 && len(bounds[v]) < maxBounds {
					bounds[v] = append(bounds[v], fact)
				}
			}
		}
	}
	return bounds
}

type prover struct {
	graph  *flow.Graph
	bounds map[*ir.Value][]bound
}

// operand returns the type of an operand of v, narrowed by the comparisons that lead to v.
func (p *prover) operand(v *ir.Value, i int) rangedType {
	arg := v.Args[i]
	t := typeOf(arg)
	for _, fact := range p.bounds[arg] {
		switch {
		case fact.low.Type != ir.TypeInt || fact.high.Type != ir.TypeInt || !p.graph.Dominates(fact.where, v.Block):
		case fact.low == arg:
			t.High = max(t.Low, min(t.High, fact.high.Range.High-fact.gap))
		default:
			t.Low = min(t.High, max(t.Low, fact.low.Range.Low+fact.gap))
		}
	}
	return t
}

func (p *prover) derive(v *ir.Value) (t rangedType) {
	if v.Op == ir.OpPhi {
		for _, arg := range v.Args {
			t = t.union(typeOf(arg))
		}
		return t
	}
	for _, arg := range v.Args {
		if arg.Type == ir.TypeNone {
			return t
		}
	}
	switch v.Op {
	case ir.OpNextIndex:
		return integers(ir.Range{High: ir.SafeRange.High})
	case ir.OpFloatsLength:
		return integers(ir.Range{High: jsrt.MaxDenseLength})
	case ir.OpArrayLength:
		return integers(ir.Uint32Range)
	case ir.OpStringLength:
		return integers(ir.Range{High: jsrt.MaxStringLength})
	case ir.OpPeekTyped:
		return elementType(v.Aux.(jsrt.Kind))
	}
	a := p.operand(v, 0)
	b := a
	if len(v.Args) > 1 {
		b = p.operand(v, 1)
	}
	switch v.Op {
	case ir.OpDefined:
		return rangedType{a.Type &^ (ir.TypeHole | ir.TypeInternal), a.Range}
	case ir.OpOrUndefined:
		return rangedType{a.Type&ir.TypeAny | ir.TypeUndefined, a.Range}
	case ir.OpGuardInt32:
		if a.Type == ir.TypeInt && a.Low <= math.MaxInt32 && a.High >= math.MinInt32 {
			return integers(ir.Range{Low: max(a.Low, math.MinInt32), High: min(a.High, math.MaxInt32)})
		}
		return integers(ir.Int32Range)
	case ir.OpMath:
		return mathType(v.Aux.(string), a, b)
	}
	return arithmeticType(v.Op, a, b)
}

func elementType(kind jsrt.Kind) rangedType {
	size := int64(1) << (8 * min(kind.ElementSize(), 4))
	switch kind {
	case jsrt.KindInt8Array, jsrt.KindInt16Array, jsrt.KindInt32Array:
		return integers(ir.Range{Low: -size / 2, High: size/2 - 1})
	case jsrt.KindUint8Array, jsrt.KindUint16Array, jsrt.KindUint32Array:
		return integers(ir.Range{High: size - 1})
	}
	return anyNumber
}

func mathType(name string, a, b rangedType) rangedType {
	switch {
	case name == "imul":
		return integers(ir.Int32Range)
	case a.Type != ir.TypeInt || b.Type != ir.TypeInt || name == "sqrt" || name == "pow":
		return anyNumber
	case name == "abs":
		return integers(ir.Range{High: max(a.High, -a.Low)})
	}
	return a.union(b)
}

// arithmeticType returns the type of an operator or a conversion to a number. A unary one has b the same as a.
func arithmeticType(op ir.Op, a, b rangedType) (t rangedType) {
	const convertsToString, convertsToBigInt = ir.TypeString | ir.TypeObject, ir.TypeBigInt | ir.TypeObject
	if op == ir.OpAdd && (a.Type == ir.TypeString || b.Type == ir.TypeString) {
		return rangedType{ir.TypeString, ir.SafeRange}
	}
	switch {
	case isBitwise(op):
		t = integers(bitwiseRange(op, a, b))
	case a.Type == ir.TypeInt && b.Type == ir.TypeInt:
		t = integerResult(op, a.Range, b.Range)
	default:
		t = anyNumber
	}
	if op == ir.OpAdd && (a.Type | b.Type).May(convertsToString) {
		t.Type |= ir.TypeString
	}
	if a.May(convertsToBigInt) && b.May(convertsToBigInt) && op != ir.OpToNumber && op != ir.OpGuardNumber {
		t.Type |= ir.TypeBigInt
	}
	return t
}

func integerResult(op ir.Op, a, b ir.Range) rangedType {
	mayBeZero := func(r ir.Range) bool { return r.Low <= 0 && r.High >= 0 }
	magnitude := func(r ir.Range) int { return bits.Len64(uint64(max(r.High, -r.Low))) }
	switch op {
	case ir.OpToNumber, ir.OpToNumeric, ir.OpGuardNumber:
		return integers(a)
	case ir.OpAdd:
		return integers(ir.Range{Low: a.Low + b.Low, High: a.High + b.High})
	case ir.OpSubtract:
		return integers(ir.Range{Low: a.Low - b.High, High: a.High - b.Low})
	case ir.OpIncrement:
		return integers(ir.Range{Low: a.Low + 1, High: a.High + 1})
	case ir.OpDecrement:
		return integers(ir.Range{Low: a.Low - 1, High: a.High - 1})
	case ir.OpNegate:
		if !mayBeZero(a) {
			return integers(ir.Range{Low: -a.High, High: -a.Low})
		}
	case ir.OpMultiply:
		if negativeZero := mayBeZero(a) && b.Low < 0 || mayBeZero(b) && a.Low < 0; !negativeZero && magnitude(a)+magnitude(b) < 63 {
			w, x, y, z := a.Low*b.Low, a.Low*b.High, a.High*b.Low, a.High*b.High
			return integers(ir.Range{Low: min(w, x, y, z), High: max(w, x, y, z)})
		}
	case ir.OpRemainder:
		if a.Low >= 0 && b.Low > 0 {
			return integers(ir.Range{High: min(a.High, b.High-1)})
		}
	}
	return anyNumber
}

func bitwiseRange(op ir.Op, a, b rangedType) ir.Range {
	natural := func(t rangedType) bool { return t.Type == ir.TypeInt && t.Low >= 0 && t.High <= math.MaxInt32 }
	shift := int64(0)
	if natural(b) && b.High < 32 {
		shift = b.Low
	}
	switch {
	case op == ir.OpBitAnd && natural(a) && (!natural(b) || a.High < b.High):
		return ir.Range{High: a.High}
	case op == ir.OpBitAnd && natural(b):
		return ir.Range{High: b.High}
	case (op == ir.OpBitOr || op == ir.OpBitXor) && natural(a) && natural(b):
		return ir.Range{High: 1<<bits.Len64(uint64(a.High|b.High)) - 1}
	case op == ir.OpShiftLeft && natural(a) && natural(b) && b.High < 32 && a.High<<b.High <= math.MaxInt32:
		return ir.Range{High: a.High << b.High}
	case (op == ir.OpShiftRight || op == ir.OpShiftRightUnsigned) && natural(a):
		return ir.Range{High: a.High >> shift}
	case op == ir.OpShiftRight:
		return ir.Range{Low: math.MinInt32 >> shift, High: math.MaxInt32 >> shift}
	case op == ir.OpShiftRightUnsigned:
		return ir.Range{High: math.MaxUint32 >> shift}
	}
	return ir.Int32Range
}
