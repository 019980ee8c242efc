package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// A specialiser turns guesses into guards, in the typed version of a function. It guards each use on its own;
// later passes merge the guards, move them out of loops, and drop those that types prove.
type specialiser struct {
	*optimizer
	f     *ir.Func
	graph *flow.Graph
	block *ir.Block // being rewritten; new operations go at its end

	wantsInt map[*ir.Value]bool // the value is, or goes into, an index
	indexed  map[*ir.Value]bool // elements of the array are loaded
	guarded  map[*ir.Value]ir.Op
}

// forIndex marks a GuardInt32 whose user could take any integer.
const forIndex = "index"

func (o *optimizer) specialise(f *ir.Func) {
	if f.Tier != ir.Typed {
		return
	}
	typed := splitOff(f)
	s := &specialiser{optimizer: o, f: typed, wantsInt: map[*ir.Value]bool{}, indexed: map[*ir.Value]bool{}, guarded: map[*ir.Value]ir.Op{}}
	s.assumeCallees()
	s.graph = flow.Analyze(typed)
	s.findIndices()
	for _, b := range typed.Blocks {
		if b.Region != nil || !b.Hot {
			continue
		}
		values, canLeave := b.Values, false
		s.block, b.Values = b, nil
		for _, v := range values {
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
			if s.indexed[stripped(v.Args[0])] = s.indexed[stripped(v.Args[0])] || v.Op == ir.OpGetKeyed; isLikely(v.Args[1], ir.TypeNumber) {
				want(v.Args[1])
			}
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
	case ir.OpGetGlobal, ir.OpSetGlobal:
		s.global(v)
	case ir.OpGetNamed, ir.OpSetNamed, ir.OpSetNamedStrict:
		s.field(v)
	case ir.OpGetLength:
		s.length(v)
	case ir.OpGetKeyed, ir.OpSetKeyed, ir.OpSetKeyedStrict:
		s.element(v)
	case ir.OpReferenceKey:
		if isLikely(v.Args[1], ir.TypeNumber) {
			v.Args[1] = s.number(v.Args[1], v)
		}
	case ir.OpSloppyThis:
		if isLikely(v, ir.TypeObject) {
			v.Become(ir.OpGuardObject, v.Args[0])
		}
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

// global reaches a variable that the unit's scripts declare through its cell.
func (s *specialiser) global(v *ir.Value) {
	switch {
	case v.Op == ir.OpGetGlobal && s.inference.globals[v.Args[0].Text()] != nil:
		s.peek(v, false)
	case v.Op == ir.OpSetGlobal:
		v.Become(ir.OpPokeGlobal, v.Args[:2]...)
	}
}

func (s *specialiser) field(v *ir.Value) {
	object, name := v.Args[0], v.Args[len(v.Args)-1].Text()
	layout := object.Guess.Layout
	if layout == nil || !slices.Contains(layout.Names, name) || s.isUnderConstruction(v) {
		return
	}
	fields := s.emit(ir.OpGuardLayout, layout, object)
	if v.Op == ir.OpGetNamed {
		v.Become(ir.OpLoadField, fields)
	} else {
		v.Become(ir.OpStoreField, fields, v.Args[1])
	}
	v.Aux = name
}

// isUnderConstruction reports whether an access is part of some constructor's work, when its object may not
// have all of its properties yet.
func (s *specialiser) isUnderConstruction(access *ir.Value) bool {
	object := stripped(access.Args[0])
	return s.inference.constructing[access.Site.Func] && (isThis(object) || object.Op == ir.OpAllocateThis || access.Op != ir.OpGetNamed)
}

// holdsFloats reports whether to treat an array as a slice of numbers. One that the function makes is probably growing.
func (s *specialiser) holdsFloats(array *ir.Value) bool {
	source := stripped(array)
	return isPlainArray(array) && array.Guess.Elements.Is(ir.TypeNumber) && s.graph.Depth(s.block) > 0 && s.indexed[source] &&
		source.Op != ir.OpArrayLiteral && source.Op != ir.OpConstruct
}

func isPlainArray(v *ir.Value) bool { return v.Guess.Closed && v.Guess.Kind == jsrt.KindArray }

func (s *specialiser) length(v *ir.Value) {
	switch base := v.Args[0]; {
	case s.holdsFloats(base):
		v.Become(ir.OpFloatsLength, s.emit(ir.OpGuardFloats, nil, base))
	case isPlainArray(base):
		v.Become(ir.OpArrayLength, s.emit(ir.OpGuardArray, nil, base))
	case isLikely(base, ir.TypeString) && base.Guess.Closed:
		v.Become(ir.OpStringLength, s.emit(ir.OpGuardString, nil, base))
	}
}

func (s *specialiser) element(v *ir.Value) {
	base, key, isLoad := v.Args[0], v.Args[1], v.Op == ir.OpGetKeyed
	isTyped := base.Guess.Closed && base.Guess.Kind > jsrt.KindSparseArray
	if !isLikely(key, ir.TypeNumber) && (!isPlausible(key, ir.TypeNumber) || !isTyped && !isPlainArray(base)) {
		return
	}
	storesNumber := !isLoad && isPlausible(v.Args[2], ir.TypeNumber)
	switch {
	case s.holdsFloats(base) && (isLoad || storesNumber):
		elements, index := s.emit(ir.OpGuardFloats, nil, base), s.index(key)
		s.emit(ir.OpGuardBounds, nil, elements, index)
		if isLoad {
			v.Become(ir.OpLoadFloat, elements, index)
		} else {
			v.Become(ir.OpStoreFloat, elements, index, s.number(v.Args[2], v))
		}
	case isPlainArray(base) && isLoad:
		v.Become(ir.OpPeekElement, s.emit(ir.OpGuardArray, nil, base), s.index(key))
	case isPlainArray(base):
		v.Become(ir.OpPokeElement, s.emit(ir.OpGuardArray, nil, base), s.index(key), v.Args[2])
	case isTyped && isLoad:
		v.Become(ir.OpPeekTyped, base, s.index(key))
		v.Aux = base.Guess.Kind
	case isTyped && storesNumber:
		v.Become(ir.OpPokeTyped, base, s.index(key), s.number(v.Args[2], v))
		v.Aux = base.Guess.Kind
	}
}

// mathArity has the functions of Math that typed code performs itself; jsrt.MathIntact covers them.
var mathArity = map[string]int{"abs": 1, "ceil": 1, "floor": 1, "round": 1, "sqrt": 1, "trunc": 1, "imul": 2, "max": 2, "min": 2, "pow": 2}

// builtin replaces a call of a built-in method by its operation. A protector that holds at the call also held
// when the method was loaded.
func (s *specialiser) builtin(v *ir.Value) {
	name, method, receiver, args := methodName(v), v.Args[0], v.Args[1], v.Args[2:]
	areNumbers := !slices.ContainsFunc(args, func(arg *ir.Value) bool { return !isPlausible(arg, ir.TypeNumber) })
	switch {
	case name == "" || len(method.Guess.Callees) > 0:
		return
	case globalName(receiver) == "Math" && mathArity[name] == len(args) && len(args) > 0 && areNumbers:
		s.emit(ir.OpGuardIntact, jsrt.MathIntact)
		var operands []*ir.Value
		for _, arg := range args {
			operands = append(operands, s.number(arg, v))
		}
		v.Become(ir.OpMath, operands...)
		v.Aux = name
		s.peek(receiver, true)
	case (name == "charCodeAt" || name == "charAt") && len(args) == 1 && areNumbers && isPlausible(receiver, ir.TypeString):
		s.emit(ir.OpGuardIntact, jsrt.StringMethodsIntact)
		v.Become(map[string]ir.Op{"charCodeAt": ir.OpCharCodeAt, "charAt": ir.OpCharAt}[name], s.emit(ir.OpGuardString, nil, receiver), s.index(args[0]))
	case name == "push" && len(args) == 1 && isPlainArray(receiver):
		s.emit(ir.OpGuardIntact, jsrt.ArrayMethodsIntact)
		array := s.emit(ir.OpGuardArray, nil, receiver)
		s.emit(ir.OpArrayPush, nil, array, args[0]).Site = v.Site
		v.Become(ir.OpArrayLength, array)
	case name == "pop" && len(args) == 0 && isPlainArray(receiver):
		s.emit(ir.OpGuardIntact, jsrt.ArrayMethodsIntact)
		v.Become(ir.OpArrayPop, s.emit(ir.OpGuardArray, nil, receiver))
	default:
		return
	}
	s.peek(method, true)
}
