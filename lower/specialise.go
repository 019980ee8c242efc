package lower

import (
	"slices"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// A specialiser turns guesses into guards, in the typed version of a function. It guards each use on its own;
// later passes merge the guards, move them out of loops, and drop those that types prove.
type specialiser struct {
	*optimizer
	f     *ir.Func
	graph *flow.Graph
	users [][]*ir.Value
	block *ir.Block // being rewritten; new operations go at its end

	wantsInt map[*ir.Value]bool // the value is, or goes into, an index
	indexed  map[*ir.Value]bool // elements of the array are loaded
	stored   map[*ir.Value]bool // and stored
	guarded  map[*ir.Value]ir.Op
}

// forIndex marks a GuardInt32 whose user could take any integer.
const forIndex = "index"

func (o *optimizer) specialise(f *ir.Func) {
	if f.Tier != ir.Typed {
		return
	}
	typed := splitOff(f)
	s := &specialiser{
		optimizer: o, f: typed, guarded: map[*ir.Value]ir.Op{},
		wantsInt: map[*ir.Value]bool{}, indexed: map[*ir.Value]bool{}, stored: map[*ir.Value]bool{},
	}
	s.assumeCallees()
	s.graph, s.users = flow.Analyze(typed), users(typed)
	s.findIndices()
	for _, b := range typed.Blocks {
		if b.Region != nil || !b.Hot {
			continue
		}
		values, canLeave := b.Values, false
		s.block, b.Values = b, nil
		for _, v := range values {
			for i, arg := range v.Args {
				v.Args[i] = arg.Resolved()
			}
			if canLeave = canLeave || v.Op == ir.OpCheckpoint; canLeave {
				s.rewrite(v)
			}
			b.Values = append(b.Values, v)
		}
	}
	s.guardLoopEntries()
	typed.Tidy()
	simplify(typed)
}

// assumeCallees drops the general call beside each inlined callee that is as good as certain.
func (s *specialiser) assumeCallees() {
	for _, b := range s.f.Blocks {
		if test := b.Control; b.Kind == ir.Branch && b.Region == nil && b.Hot && test.Guess.Closed && test.Block == b {
			if test.Op == ir.OpIsClosure || test.Op == ir.OpIsIntrinsic {
				b.Append(s.f.NewValue(ir.OpGuard, test))
				b.Decide(true)
				callee := test.Args[0]
				if s.peek(callee, false); callee.Op == ir.OpPeekMethod && test.Op == ir.OpIsClosure {
					callee.Aux, callee.Type = test.Aux, ir.TypeObject
				}
			}
		}
	}
	s.f.Tidy()
}

// peek makes the load of a method or a global leave typed code instead of running JavaScript. An optional one
// is dropped if only frame states would need it and none does.
func (s *specialiser) peek(load *ir.Value, optional bool) {
	if load.IsConstant() || load.Block.Region != nil {
		return
	}
	switch load.Op {
	case ir.OpGetNamedMethod:
		load.Op, load.Optional = ir.OpPeekMethod, optional
	case ir.OpGetGlobal:
		load.Op, load.Optional = ir.OpPeekGlobal, optional
	}
}

func (s *specialiser) emit(op ir.Op, aux any, args ...*ir.Value) *ir.Value {
	v := s.block.Append(s.f.NewValue(op, args...))
	if v.Aux = aux; len(args) > 0 && op != ir.OpGuardFloats {
		v.Guess, v.Name = args[0].Guess, args[0].Name
	}
	return v
}

// expected returns the types that v is proven or guessed to have. Guesses ignore order, so they include the
// undefined or null that a variable holds before anything uses it.
func expected(v *ir.Value) ir.Type {
	if guess := v.Guess.Type & v.Type &^ ir.TypeNullish; guess != ir.TypeNone || v.Type.May(ir.TypeObject) {
		return guess
	}
	return v.Type
}

// isLikely reports whether all the evidence says that v has type t.
func isLikely(v *ir.Value, t ir.Type) bool { return expected(v).Is(t) }

// isPlausible reports whether no evidence says that v has another type than t.
func isPlausible(v *ir.Value, t ir.Type) bool { return expected(v)&^t == 0 && v.Type.May(t) }

func (s *specialiser) findIndices() {
	var want func(v *ir.Value)
	want = func(v *ir.Value) {
		// Evidence of fractions is weak beside the use as an index, except in a product, where they may cancel.
		if s.wantsInt[v] || !isPlausible(v, ir.TypeNumber) {
			return
		}
		if v.Op == ir.OpMultiply && !isPlausible(v, ir.TypeInt) || v.Op == ir.OpDivide {
			return
		}
		s.wantsInt[v] = true
		switch v.Op {
		case ir.OpPhi, ir.OpAdd, ir.OpSubtract, ir.OpMultiply, ir.OpIncrement, ir.OpDecrement, ir.OpToNumeric, ir.OpDefined, ir.OpReferenceKey:
			for _, arg := range v.Args {
				want(arg)
			}
		}
	}
	for v := range s.f.All {
		switch name := methodName(v); {
		case v.Op == ir.OpGetKeyed || v.Op == ir.OpSetKeyed || v.Op == ir.OpSetKeyedStrict:
			if v.Op == ir.OpGetKeyed {
				s.indexed[stripped(v.Args[0])] = true
			} else {
				s.stored[stripped(v.Args[0])] = true
			}
			if isLikely(v.Args[1], ir.TypeNumber) {
				want(v.Args[1])
			}
		case v.Op == ir.OpRemainder && v.Args[0].Op == ir.OpPhi && isLikely(v.Args[0], ir.TypeInt) && isLikely(v.Args[1], ir.TypeInt):
			// A counter's remainder. That of a product is usually there to tame one that does not fit.
			s.wantsInt[v] = true
			want(v.Args[0])
			want(v.Args[1])
		case (name == "charCodeAt" || name == "charAt") && len(v.Args) == 3:
			want(v.Args[2])
		}
	}
}

// number guards an operand of user. It asks for an integer where the result is to be one.
func (s *specialiser) number(operand, user *ir.Value) *ir.Value {
	op := ir.OpGuardNumber
	if s.wantsInt[operand] && (s.wantsInt[user] || isComparison(user.Op)) {
		op = ir.OpGuardInt32
	}
	if operand.IsConstant() && operand.Type.Is(ir.TypeNumber) {
		return operand
	}
	s.guarded[operand] = max(s.guarded[operand], op)
	if op == ir.OpGuardNumber && !operand.IsConstant() && (isBitwise(user.Op) || methodName(user) == "imul") {
		op = ir.OpGuardTruncate
	}
	return s.emit(op, nil, operand)
}

func (s *specialiser) index(key *ir.Value) *ir.Value {
	s.guarded[key] = max(s.guarded[key], ir.OpGuardNumber)
	if s.wantsInt[key] {
		s.guarded[key] = ir.OpGuardInt32
	}
	return s.emit(ir.OpGuardInt32, forIndex, key)
}

// guardLoopEntries checks the first value of each loop variable that is used as a number, so that the variable
// itself can be one.
func (s *specialiser) guardLoopEntries() {
	for _, loop := range slices.Backward(s.graph.Loops) {
		if s.block = s.graph.Preheader(loop); s.block == nil || s.block.Region != nil {
			continue
		}
		i := slices.Index(loop.Header.Preds, s.block)
		for _, phi := range loop.Header.Phis {
			if op, first := s.guarded[phi], phi.Args[i]; op != 0 && !first.IsConstant() && isPlausible(first, ir.TypeNumber) && !startsUnset(first) {
				s.guarded[first] = max(s.guarded[first], op)
				phi.Args[i] = s.emit(op, nil, first)
			}
		}
	}
}

// startsUnset reports whether v is a variable that an outer loop begins without a value.
func startsUnset(v *ir.Value) bool {
	return v.Op == ir.OpPhi && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return arg.Type.Is(ir.TypeNullish) })
}

func (s *specialiser) rewrite(v *ir.Value) {
	switch v.Op {
	case ir.OpLoadEnv:
		s.variable(v)
	case ir.OpGetGlobal, ir.OpSetGlobal:
		s.global(v)
	case ir.OpGetNamed, ir.OpSetNamed, ir.OpSetNamedStrict:
		s.field(v)
		s.property(v)
	case ir.OpGetNamedMethod, ir.OpGetStatic:
		s.property(v)
	case ir.OpSetFields, ir.OpSetFieldsStrict:
		if v.Args[0].Op == ir.OpAllocateThis && !slices.ContainsFunc(v.Layout().Names, func(name string) bool { return s.inference.accessors[name] }) {
			v.Op = ir.OpPokeFields
		}
	case ir.OpGetLength:
		s.length(v)
	case ir.OpGetKeyed, ir.OpSetKeyed, ir.OpSetKeyedStrict:
		s.element(v)
	case ir.OpReferenceKey:
		if isLikely(v.Args[1], ir.TypeNumber) {
			v.Args[1] = s.number(v.Args[1], v)
		}
	case ir.OpSloppyThis:
		s.receiver(v)
	case ir.OpCall:
		s.builtin(v)
	default:
		s.operator(v)
	}
}

// computesAsNumber reports whether an operand of arithmetic is probably a number. Where both numbers and objects
// flow, it is not the objects that get there.
func computesAsNumber(v *ir.Value) bool {
	return isPlausible(v, ir.TypeNumber) || expected(v).May(ir.TypeNumber) && expected(v).Is(ir.TypeNumber|ir.TypeObject)
}

func (s *specialiser) operator(v *ir.Value) {
	if !isArithmetic(v.Op) && !isComparison(v.Op) && v.Op != ir.OpToNumeric && v.Op != ir.OpLooseEquals {
		return
	}
	a, b := v.Args[0], v.Args[len(v.Args)-1]
	aIsLikely, bIsLikely := expected(a).May(ir.TypeNumber), expected(b).May(ir.TypeNumber)
	isNumeric := computesAsNumber(a) && computesAsNumber(b)
	switch {
	case v.Op == ir.OpLooseEquals:
		isNumeric = isLikely(a, ir.TypeNumber) && isLikely(b, ir.TypeNumber) && !(a.Guess.Type | b.Guess.Type).May(ir.TypeNull)
	case v.Op == ir.OpAdd:
		isNumeric = isNumeric && (aIsLikely && bIsLikely || a.IsConstant() || b.IsConstant() || s.wantsInt[v])
	case isComparison(v.Op):
		isNumeric = isNumeric && (aIsLikely || bIsLikely)
	case isBitwise(v.Op) && (len(v.Args) == 1 || b.Aux == 0.0):
		// x | 0 and ~~x are how programs convert what may be no number.
		isNumeric = isLikely(a, ir.TypeNumber) && a.Guess.Closed
	}
	for i, arg := range v.Args {
		if isNumeric {
			v.Args[i] = s.number(arg, v)
		}
	}
}
