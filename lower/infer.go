package lower

import (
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

	functions []functionFacts // by index
	vars      map[*ir.Var]*facts
	globals   map[string]*facts
	named     map[string]*facts // all that is stored under a name
	loose     map[string]*facts // what is stored under a name in objects of no known origin
	sites     map[*ir.Value]*origin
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

// maxRounds bounds each phase. Stopping early only makes the guesses poorer.
const maxRounds = 8

type functionFacts struct {
	values   []facts
	params   []facts
	this     facts
	result   facts
	closure  *origin
	instance *origin
	graph    *flow.Graph

	isMethod, isConstructed, hasWarmCaller bool
}

func (o *optimizer) infer() {
	in := &inference{
		optimizer: o, functions: make([]functionFacts, len(o.Funcs)), vars: map[*ir.Var]*facts{},
		globals: map[string]*facts{}, named: map[string]*facts{}, loose: map[string]*facts{},
		sites: map[*ir.Value]*origin{}, typed: map[jsrt.Kind]*origin{}, accessors: map[string]bool{},
		constructing: map[*ir.Func]bool{},
	}
	o.inference = in
	for _, f := range o.Funcs {
		in.declare(f)
	}
	for in.phase = followFlows; in.phase <= admitUnknowns; in.phase++ {
		in.changed = true
		for round := 0; round < maxRounds && in.changed; round++ {
			in.changed = false
			for _, f := range o.Funcs {
				in.visit(f)
			}
		}
	}
	in.findInstanceLayouts()
	for _, f := range o.Funcs {
		for v := range f.All {
			v.Guess = in.guess(f, v)
		}
	}
}

func (in *inference) declare(f *ir.Func) {
	ff := &in.functions[f.Index]
	ff.values, ff.graph = make([]facts, f.NumValues()), flow.Analyze(f)
	for _, v := range f.Blocks[0].Values {
		if v.Op == ir.OpParam {
			ff.params = append(ff.params, make([]facts, max(0, v.Aux.(int)+1-len(ff.params)))...)
		}
	}
	ff.closure = newOrigin(jsrt.KindFunction)
	ff.closure.function = f
	if f.Flags&(jsrt.Constructor|jsrt.ClassConstructor) != 0 {
		ff.instance = newOrigin(jsrt.KindObject)
		ff.instance.constructor, ff.instance.parents = f, entry(ff.closure.fields, "prototype")
		ff.instance.parents.add(newOrigin(jsrt.KindObject).facts())
	}
}

func (in *inference) flow(to *facts, from facts) { in.changed = to.add(from) || in.changed }

// of returns the facts of a value of f.
func (in *inference) of(f *ir.Func, v *ir.Value) facts {
	if v.IsConstant() {
		return facts{types: v.Type & ir.TypeAny}
	}
	return in.functions[f.Index].values[v.ID]
}

func (in *inference) visit(f *ir.Func) {
	ff := &in.functions[f.Index]
	for v := range f.All {
		result := in.evaluate(f, v)
		if v.Type.Is(ir.TypeAny&^(ir.TypeObject|ir.TypeFloat)) || v.Type == ir.TypeNumber && !isArithmetic(v.Op) && v.Op != ir.OpPhi {
			result = facts{types: v.Type &^ ir.TypeBigInt}
		}
		if in.phase == admitUnknowns && result.isEmpty() && v.Type.May(ir.TypeAny) {
			result = unknown
		}
		in.flow(&ff.values[v.ID], result)
	}
	for _, b := range f.Blocks {
		if b.Kind == ir.Return && !f.IsCoroutine() {
			in.flow(&ff.result, in.of(f, b.Control))
		}
	}
	if ff.instance != nil {
		in.adoptMethods(ff)
	}
}

// adoptMethods makes a constructor's instances the this of the functions on its prototype.
func (in *inference) adoptMethods(class *functionFacts) {
	// Many prototypes mean that one function stands for many classes.
	if len(class.instance.parents.origins) > 2 {
		return
	}
	for _, prototype := range class.instance.parents.origins {
		for name, field := range prototype.fields {
			for _, method := range field.functions() {
				if name != "constructor" && prototype.constructor == nil || method.Flags&jsrt.Constructor == 0 {
					in.functions[method.Index].isMethod = true
					in.flow(&in.functions[method.Index].this, class.instance.facts())
				}
			}
		}
	}
}

func (in *inference) evaluate(f *ir.Func, v *ir.Value) (result facts) {
	ff := &in.functions[f.Index]
	arg := func(i int) facts { return in.of(f, v.Args[i]) }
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
		return ff.closure.facts()
	case ir.OpClosure:
		return in.functions[v.Func().Index].closure.facts()
	case ir.OpThis:
		if f.Flags&jsrt.ClassConstructor != 0 {
			return ff.closure.facts()
		}
		return ff.this
	case ir.OpCreateThis:
		return ff.instance.facts()
	case ir.OpParam:
		return ff.params[v.Aux.(int)]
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

// site returns the origin of the objects that an operation creates.
func (in *inference) site(v *ir.Value, kind jsrt.Kind) *origin {
	if in.sites[v] == nil {
		in.sites[v] = newOrigin(kind)
	}
	return in.sites[v]
}

// initializerField is where the origin of a class keeps its field initialiser. No program can spell it.
const initializerField = "\xff"

func (in *inference) evaluateOnObjects(f *ir.Func, v *ir.Value) (result facts) {
	arg := func(i int) facts { return in.of(f, v.Args[i]) }
	switch v.Op {
	case ir.OpEmptyObject:
		return in.site(v, jsrt.KindObject).facts()
	case ir.OpNewLiteral:
		literal := in.site(v, jsrt.KindObject)
		literal.layout = v.Layout()
		for i, name := range v.Layout().Names {
			in.store(literal.facts(), name, arg(i))
		}
		return literal.facts()
	case ir.OpArrayLiteral:
		array := in.site(v, jsrt.KindArray)
		for i := range v.Args {
			in.flow(&array.elements, arg(i))
		}
		return array.facts()
	case ir.OpRestArguments, ir.OpIteratorRest:
		return in.array(v, unknown)
	case ir.OpDataLiteral:
		return in.data(v)
	case ir.OpAppendElement:
		in.storeElement(arg(0), arg(1))
	case ir.OpAppendSpread:
		source := arg(1)
		in.storeElement(arg(0), source.elements())
	case ir.OpSetKeyed, ir.OpSetKeyedStrict:
		in.storeElement(arg(0), arg(2))
	case ir.OpGetKeyed, ir.OpIteratorStep:
		base := arg(0)
		result = base.elements()
		result.open = result.open || base.kind == jsrt.KindObject || base.kind >= jsrt.KindFunction
	case ir.OpGetLength:
		return facts{types: ir.TypeInt}
	case ir.OpGetNamed, ir.OpGetNamedMethod:
		return in.load(arg(0), v.Args[1].Text())
	case ir.OpSetNamed, ir.OpSetNamedStrict, ir.OpDefineNamed:
		in.store(arg(0), v.Args[2].Text(), arg(1))
	case ir.OpDefineMethod:
		if key := v.Args[1]; key.Op == ir.OpString && v.Args[3].Int() == jsrt.PlainMethod {
			in.store(arg(0), key.Text(), arg(2))
		} else if key.Op == ir.OpString {
			in.accessors[key.Text()] = true
		}
	case ir.OpCreateClass:
		class := in.functions[v.Args[0].Func().Index]
		in.flow(class.closure.parents, arg(1))
		in.flow(class.instance.parents.origins[0].parents, in.load(arg(1), "prototype"))
		return *class.instance.parents
	case ir.OpSuperConstructor:
		for _, class := range arg(0).origins {
			result.add(*class.parents)
		}
	case ir.OpSetInitializer:
		in.store(arg(0), initializerField, arg(1))
	case ir.OpInitializer:
		for _, class := range arg(0).origins {
			result.add(*entry(class.fields, initializerField))
		}
	}
	return result
}

func (in *inference) array(site *ir.Value, elements facts) facts {
	array := in.site(site, jsrt.KindArray)
	in.flow(&array.elements, elements)
	return array.facts()
}

func (in *inference) storeElement(base, element facts) {
	for _, o := range base.origins {
		if o.kind <= jsrt.KindArray {
			in.flow(&o.elements, element)
		}
	}
}

func (in *inference) store(base facts, name string, value facts) {
	in.flow(entry(in.named, name), value)
	for _, o := range base.origins {
		in.flow(entry(o.fields, name), value)
	}
	if in.phase >= trustNames && (base.open || len(base.origins) == 0) {
		in.flow(entry(in.loose, name), value)
	}
}

func (in *inference) load(base facts, name string) (result facts) {
	const maxChain = 6
	var search func(objects []*origin, depth int)
	search = func(objects []*origin, depth int) {
		for _, o := range objects {
			if field := o.fields[name]; field != nil {
				result.add(*field)
			} else if depth < maxChain {
				search(o.parents.origins[:min(len(o.parents.origins), 3)], depth+1)
			}
		}
	}
	search(base.origins, 0)
	if in.phase < trustNames || name == "prototype" {
		return result
	}
	if loose := in.loose[name]; loose != nil {
		result.add(*loose)
	}
	if named := in.named[name]; named != nil && (base.open || result.isEmpty()) && !mayBeBuiltinMethod(base, name) {
		result.add(named.with(unknown))
	}
	result.open = result.open || base.open || in.accessors[name]
	return result
}

// call follows the arguments into the likely callees, and returns what comes back.
func (in *inference) call(f *ir.Func, v *ir.Value) (result facts) {
	callee, args := in.of(f, v.Args[0]), v.Args[2:]
	receiver := in.of(f, v.Args[1])
	switch v.Op {
	case ir.OpApplyArguments:
		callee, receiver, args = receiver, in.of(f, v.Args[2]), v.Args[5:8]
	case ir.OpConstructSpread:
		args = nil
	}
	isNew := v.Op == ir.OpConstruct || v.Op == ir.OpConstructSpread
	isCold := in.once[f] && in.functions[f.Index].graph.Depth(v.Block) == 0
	for _, target := range callee.functions() {
		tf := &in.functions[target.Index]
		tf.hasWarmCaller = tf.hasWarmCaller || !isCold
		for i, arg := range args[:min(len(args), len(tf.params))] {
			passed := in.of(f, arg)
			if isCold && (in.phase < trustColdCalls || tf.hasWarmCaller) {
				passed = passed.objects()
			}
			in.flow(&tf.params[i], passed)
		}
		switch {
		case isNew && tf.instance != nil:
			tf.isConstructed = true
			in.flow(&tf.this, tf.instance.facts())
			result.add(tf.instance.facts())
		case !isNew:
			// By then the methods are known, and they keep the this of their own class.
			if in.phase >= trustColdCalls && !tf.isMethod && !tf.isConstructed {
				in.flow(&tf.this, receiver)
			}
			result.add(tf.result)
		}
	}
	if isNew && v.Args[0].Op == ir.OpSuperConstructor && in.functions[f.Index].instance != nil {
		return in.functions[f.Index].instance.facts()
	}
	if builtin, isKnown := in.builtinCall(f, v); isKnown {
		return result.with(builtin)
	}
	// The call that forwardCalls added beside this one stands for it.
	result.open = result.open || callee.open && methodName(v) != "call"
	return result
}

// maxCallees is the number of functions beyond which a call is taken to go anywhere.
const maxCallees = 3

func (in *inference) guess(f *ir.Func, v *ir.Value) ir.Guess {
	known := in.of(f, v)
	guess := ir.Guess{Type: known.types, Closed: !known.open, Callees: known.functions()}
	if v.Op == ir.OpIsIntrinsic {
		return v.Guess
	}
	if v.Op == ir.OpGetNamedMethod && len(guess.Callees) > 0 {
		// A subclass may override the method.
		if named := in.named[v.Args[1].Text()]; named != nil && len(named.functions()) > len(guess.Callees) && isThis(v.Args[0]) {
			guess.Closed = false
			if len(named.functions()) <= maxCallees {
				guess.Callees = named.functions()
			}
		}
	}
	if len(guess.Callees) > maxCallees {
		guess.Callees = nil
	}
	if known.kind >= jsrt.KindArray && known.kind < jsrt.KindFunction && known.types&^ir.TypeNullish == ir.TypeObject {
		guess.Kind, guess.Elements = known.kind, known.elements().types
	}
	if guess.Closed && known.types&^ir.TypeNullish == ir.TypeObject {
		guess.Layout = in.commonLayout(known.origins)
	}
	return guess
}
