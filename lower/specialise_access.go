package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file specialises the operations on the heap: variables, properties, elements and built-in methods.

// variable takes a var that is given only one constant to have been given it.
func (s *specialiser) variable(v *ir.Value) {
	if constant := s.bound[v.Var()].constant; constant != nil && !v.Var().Fixed {
		s.emit(ir.OpGuard, nil, s.emit(ir.OpNot, nil, s.emit(ir.OpIsUndefined, nil, s.emit(ir.OpLoadEnv, v.Aux, v.Args[0]))))
		v.ReplaceWith(s.f.Constant(constant.Op, constant.Aux))
	}
}

// global reaches a variable that the unit's scripts declare through its cell.
func (s *specialiser) global(v *ir.Value) {
	constant := s.bound[globalName(v)].constant
	switch {
	case v.Op == ir.OpGetGlobal && constant != nil && s.f.Flags&jsrt.TopLevel == 0:
		constant = s.f.Constant(constant.Op, constant.Aux)
		s.emit(ir.OpGuardGlobal, nil, constant, v.Args[0])
		v.ReplaceWith(constant)
	case v.Op == ir.OpGetGlobal && s.inference.globals[v.Args[0].Text()] != nil:
		s.peek(v, false)
	case v.Op == ir.OpSetGlobal && s.bound[v.Args[1].Aux].constant == nil:
		v.Become(ir.OpPokeGlobal, v.Args[:2]...)
	}
}

// receiver guards that the this of a sloppy function needs no conversion. If its layout has to be guarded anyway, that does.
func (s *specialiser) receiver(v *ir.Value) {
	passed := v.Args[0]
	switch {
	case !isLikely(v, ir.TypeObject):
	case passed.Guess.Layout == v.Guess.Layout && slices.ContainsFunc(s.users[v.ID], func(use *ir.Value) bool {
		return use != nil && use.Op == ir.OpGetNamed && use.Block == v.Block && s.isField(use)
	}):
		s.emit(ir.OpGuardLayout, v.Guess.Layout, passed)
		v.ReplaceWith(passed)
	default:
		v.Become(ir.OpGuardObject, passed)
	}
}

// isField reports whether to reach a property through its object's layout.
func (s *specialiser) isField(access *ir.Value) bool {
	layout := access.Args[0].Guess.Layout
	return layout != nil && slices.Contains(layout.Names, access.Args[len(access.Args)-1].Text()) && !s.isUnderConstruction(access)
}

func (s *specialiser) field(v *ir.Value) {
	if !s.isField(v) {
		return
	}
	object, name := v.Args[0], v.Args[len(v.Args)-1].Text()
	fields := s.emit(ir.OpGuardLayout, object.Guess.Layout, object)
	if v.Op == ir.OpGetNamed {
		v.Become(ir.OpLoadField, fields)
	} else {
		v.Become(ir.OpStoreField, fields, v.Args[1])
	}
	v.Aux = name
}

// property makes an access that is expected to meet plain data leave instead of running JavaScript. It still
// needs its cache, but no longer ends what is known of the heap.
func (s *specialiser) property(v *ir.Value) {
	object := v.Args[0].Guess
	switch v.Op {
	case ir.OpGetNamed, ir.OpGetNamedMethod, ir.OpGetStatic:
		if object.Closed && v.Guess.Closed && v.Guess.Type != ir.TypeNone {
			v.Op = map[ir.Op]ir.Op{ir.OpGetNamed: ir.OpPeekNamed, ir.OpGetNamedMethod: ir.OpPeekMethod, ir.OpGetStatic: ir.OpPeekStatic}[v.Op]
		}
	case ir.OpSetNamed, ir.OpSetNamedStrict:
		if object.Closed && object.Kind == jsrt.KindObject && !s.inference.accessors[v.Args[2].Text()] {
			v.Op = ir.OpPokeNamed
		}
	}
}

// isUnderConstruction reports whether an access is part of some constructor's work, when its object may not
// have all of its properties yet.
func (s *specialiser) isUnderConstruction(access *ir.Value) bool {
	object := stripped(access.Args[0])
	return s.inference.constructing[access.Site.Func] && (isThis(object) || object.Op == ir.OpAllocateThis || access.Op != ir.OpGetNamed)
}

// holdsFloats reports whether to treat an array as a slice of numbers. One that the function both makes and
// assigns to is probably growing.
func (s *specialiser) holdsFloats(array *ir.Value) bool {
	source := stripped(array)
	return isPlainArray(array) && array.Guess.Elements.Is(ir.TypeNumber) && s.graph.Depth(s.block) > 0 && s.indexed[source] &&
		(!s.stored[source] || source.Op != ir.OpArrayLiteral && source.Op != ir.OpConstruct)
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

// guardBefore adds a guard ahead of an operation that has been rewritten already.
func (s *specialiser) guardBefore(v *ir.Value, op ir.Op, operand *ir.Value) {
	guard := s.f.NewValue(op, operand)
	guard.Block, guard.Guess, guard.Name = v.Block, operand.Guess, operand.Name
	v.Block.Values = slices.Insert(v.Block.Values, slices.Index(v.Block.Values, v), guard)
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
		// The argument may delete a push of the array's own after that was loaded.
		s.guardBefore(method, ir.OpGuardArray, receiver)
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
