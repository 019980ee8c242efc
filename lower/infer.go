package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// inference guesses the types, shapes and callees of a whole unit by following values from where they are made,
// through variables, calls and properties. It ignores order and does not claim to be complete: its results are
// only ever checked by guards, or used to choose a fast path.
type inference struct {
	*optimizer
	phase   phase
	changed bool

	functions []*frame // by index
	frames    []*frame // those, and the frames of single calls
	vars      map[*ir.Var]*facts
	globals   map[string]*facts
	named     map[string]*facts // all that is stored under a name
	loose     map[string]*facts // what is stored under a name in objects of no known origin
	classes   []*origin         // the closures that can be constructed
	typed     map[jsrt.Kind]*origin
	accessors map[string]bool
	// constructing has the functions that give a new object some of its first properties, or run before it has them all.
	constructing map[*ir.Func]bool
}

// A phase trusts weaker evidence than the one before, where that has found none.
type phase int

const (
	// followFlows follows only values whose origin is known.
	followFlows phase = iota
	// trustColdCalls lets code that runs once say what primitives a function takes, if nothing else calls it.
	trustColdCalls
	// trustNames takes a property of an unknown object for any property of that name.
	trustNames
	// admitUnknowns marks what is still empty as coming from outside.
	admitUnknowns
)

// Each phase gets as many rounds as fit in maxVisits operations, within these bounds. Stopping early only makes
// the guesses poorer.
const (
	minRounds, maxRounds = 6, 40
	maxVisits            = 2_000_000
)

func (o *optimizer) infer() {
	in := &inference{
		optimizer: o, vars: map[*ir.Var]*facts{}, globals: map[string]*facts{}, named: map[string]*facts{}, loose: map[string]*facts{},
		typed: map[jsrt.Kind]*origin{}, accessors: map[string]bool{}, constructing: map[*ir.Func]bool{},
	}
	o.inference = in
	size := 1
	for _, f := range o.Funcs {
		in.functions = append(in.functions, in.newFrame(f, flow.Analyze(f), 0))
		size += f.Size()
	}
	in.mergeNamespaces()
	for in.phase = followFlows; in.phase <= admitUnknowns; in.phase++ {
		if in.changed = true; in.phase == trustNames {
			in.findUnused()
		}
		for round := 0; round < min(maxRounds, max(minRounds, maxVisits/size)) && in.changed; round++ {
			in.changed = false
			for _, f := range in.frames {
				if !f.isUnused {
					in.visit(f)
				}
			}
			for _, class := range in.classes {
				in.adoptMethods(class.instance)
			}
		}
	}
	in.findInstanceLayouts()
	for _, f := range in.functions {
		for v := range f.All {
			v.Guess = in.guess(f, v)
		}
	}
}

func (in *inference) flow(to *facts, from facts) { in.changed = to.add(from) || in.changed }

func (in *inference) visit(f *frame) {
	for v := range f.All {
		result := in.evaluate(f, v)
		if v.Type.Is(ir.TypeAny&^(ir.TypeObject|ir.TypeFloat)) || v.Type == ir.TypeNumber && !isArithmetic(v.Op) && v.Op != ir.OpPhi {
			result = facts{types: v.Type &^ ir.TypeBigInt}
		}
		if in.phase == admitUnknowns && result.isEmpty() && v.Type.May(ir.TypeAny) {
			result = unknown
		}
		in.flow(&f.values[v.ID], result)
	}
	for _, b := range f.Blocks {
		if b.Kind == ir.Return && !f.IsCoroutine() {
			in.flow(&f.result, f.of(b.Control))
		}
	}
}

func (in *inference) evaluate(f *frame, v *ir.Value) (result facts) {
	arg := func(i int) facts { return f.of(v.Args[i]) }
	switch v.Op {
	case ir.OpPhi:
		for i := range v.Args {
			result.add(arg(i))
		}
	case ir.OpDefined, ir.OpOrUndefined, ir.OpSloppyThis, ir.OpIteratorOpen, ir.OpComputedKey, ir.OpToObject:
		return arg(0)
	case ir.OpReferenceKey, ir.OpDerivedResult:
		return arg(1)
	case ir.OpSelf:
		return f.self
	case ir.OpClosure:
		return in.closure(f, v).facts()
	case ir.OpThis:
		if f.Flags&jsrt.ClassConstructor != 0 {
			return f.self
		}
		return f.this
	case ir.OpCreateThis:
		return f.self.instances()
	case ir.OpParam:
		return f.params[v.Aux.(int)]
	case ir.OpLoadEnv:
		return *entry(in.vars, v.Var())
	case ir.OpStoreEnv:
		in.flow(entry(in.vars, v.Var()), arg(1))
	case ir.OpImported:
		return in.imported(v.Args[0].Var())
	case ir.OpGetGlobal:
		if declared := in.globals[v.Args[0].Text()]; declared != nil {
			return *declared
		}
	case ir.OpDeclareGlobal, ir.OpSetGlobal, ir.OpInitGlobal:
		in.flow(entry(in.globals, v.Args[1].Text()), arg(0))
	case ir.OpCall, ir.OpConstruct, ir.OpApplyArguments, ir.OpConstructSpread:
		return in.call(f, v)
	default:
		if isArithmetic(v.Op) || v.Op == ir.OpToNumeric || v.Op == ir.OpToNumber {
			return arithmeticFacts(v.Op, arg(0), arg(len(v.Args)-1))
		}
		return in.evaluateOnObjects(f, v)
	}
	return result
}

func (in *inference) imported(variable *ir.Var) facts {
	if exported := in.Imports[variable]; exported != nil {
		return *entry(in.vars, exported)
	}
	return unknown
}

func arithmeticFacts(op ir.Op, a, b facts) (result facts) {
	operands := a.types | b.types
	switch {
	case op == ir.OpAdd && operands.May(ir.TypeString):
		result.types = ir.TypeString
		if !a.types.May(ir.TypeNumber) || !b.types.May(ir.TypeNumber) {
			return result
		}
	case op == ir.OpAdd && !operands.May(ir.TypeNumeric):
		return facts{open: a.open || b.open}
	case operands.May(ir.TypeBigInt):
		return facts{types: ir.TypeBigInt}
	}
	if result.types |= ir.TypeInt; !isBitwise(op) && (operands.May(ir.TypeFloat) || op == ir.OpDivide || op == ir.OpPower) {
		result.types |= ir.TypeFloat
	}
	result.open = !isBitwise(op) && (a.open || b.open)
	return result
}

// maxCallees is the number of functions beyond which a call is taken to go anywhere.
const maxCallees = 3

func (in *inference) guess(f *frame, v *ir.Value) ir.Guess {
	known := f.of(v)
	guess := ir.Guess{Type: known.types, Closed: !known.open, Callees: known.functions()}
	if v.Op == ir.OpIsIntrinsic {
		return v.Guess
	}
	if len(known.origins) == 1 {
		guess.Slots = known.origins[0].slots
	}
	if len(guess.Callees) > maxCallees {
		guess.Callees = nil
	}
	if known.kind >= jsrt.KindArray && known.kind < jsrt.KindFunction && known.types&^ir.TypeNullish == ir.TypeObject {
		guess.Kind, guess.Elements = known.kind, known.elements().types
	}
	if guess.Closed && known.types&^ir.TypeNullish == ir.TypeObject {
		guess.Layout = in.commonLayout(known.origins)
		if known.kind == jsrt.KindObject && !slices.ContainsFunc(known.origins, func(o *origin) bool { return o.isPrototype }) {
			guess.Kind = jsrt.KindObject
		}
	}
	return guess
}
