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

// A frame holds the facts of a function's values. Each function has one for all its calls. Small helpers that
// set up classes would mix up everything that they are given, so they also get one for each call.
type frame struct {
	*ir.Func
	graph   *flow.Graph
	values  []facts
	params  []facts
	this    facts
	self    facts
	result  facts
	origins map[*ir.Value]*origin // of what the function creates
	calls   map[call]*frame
	depth   int // zero for the function's own frame

	isMethod, isConstructed, isCalled, hasWarmCaller, isColdCall bool
	// isUnused keeps the frame from spreading the unknown arguments of calls that are not expected.
	isUnused bool
}

type call struct {
	site   *ir.Value
	callee *origin
}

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
			for i := 0; i < len(in.frames); i++ {
				if !in.frames[i].isUnused {
					in.visit(in.frames[i])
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

// mergeNamespaces gives one origin to the empty objects that several places offer for one name, in case it has none:
//
//	if (!lib.util) lib.util = {}
func (in *inference) mergeNamespaces() {
	namespaces := map[any]*origin{}
	for _, f := range in.functions {
		for v := range f.All {
			var object *ir.Value
			var name any
			switch v.Op {
			case ir.OpSetGlobal:
				object, name = v.Args[0], v.Args[1].Aux
			case ir.OpSetNamed, ir.OpSetNamedStrict:
				object, name = v.Args[1], v.Args[2].Aux
			case ir.OpStoreEnv:
				object, name = v.Args[1], v.Aux
			default:
				continue
			}
			if object.Op == ir.OpEmptyObject && in.isCold(f, v) && len(v.Block.Preds) == 1 && name != "prototype" {
				if namespaces[name] == nil {
					namespaces[name] = newOrigin(jsrt.KindObject)
				}
				f.origins[object] = namespaces[name]
			}
		}
	}
}

// findUnused marks the helpers whose calls all have frames of their own, and the methods of the application that
// nothing names. Those of a package are there for other packages.
func (in *inference) findUnused() {
	mentioned := map[string]bool{"toString": true, "valueOf": true, "toJSON": true, "next": true, "then": true}
	for _, f := range in.frames {
		if shared := in.functions[f.Index]; f.depth > 0 && !shared.isCalled {
			shared.isUnused = true
		}
		for v := range f.All {
			if isNamedLoad(v.Op) {
				mentioned[v.Args[1].Text()] = true
			}
		}
	}
	for _, f := range in.functions {
		if in.IsApplication && f.isMethod && !f.isCalled && !mentioned[f.DisplayName()] {
			f.isUnused = true
		}
	}
}

func (in *inference) newFrame(f *ir.Func, graph *flow.Graph, depth int) *frame {
	fr := &frame{Func: f, graph: graph, values: make([]facts, f.NumValues()), origins: map[*ir.Value]*origin{}, depth: depth}
	for _, v := range f.Blocks[0].Values {
		if v.Op == ir.OpParam {
			fr.params = append(fr.params, make([]facts, max(0, v.Aux.(int)+1-len(fr.params)))...)
		}
	}
	in.frames = append(in.frames, fr)
	return fr
}

func (in *inference) flow(to *facts, from facts) { in.changed = to.add(from) || in.changed }

// of returns the facts of a value.
func (f *frame) of(v *ir.Value) facts {
	if v.IsConstant() {
		return facts{types: v.Type & ir.TypeAny}
	}
	return f.values[v.ID]
}

// site returns the origin of the objects that an operation creates.
func (f *frame) site(v *ir.Value, kind jsrt.Kind) *origin {
	if f.origins[v] == nil {
		f.origins[v] = newOrigin(kind)
	}
	return f.origins[v]
}

func (in *inference) closure(f *frame, v *ir.Value) *origin {
	closure := f.site(v, jsrt.KindFunction)
	if closure.function != nil {
		return closure
	}
	closure.function = v.Func()
	in.flow(&in.functions[v.Func().Index].self, closure.facts())
	if v.Func().Flags&(jsrt.Constructor|jsrt.ClassConstructor) != 0 {
		closure.instance = newOrigin(jsrt.KindObject)
		closure.instance.parents = entry(closure.fields, "prototype")
		closure.instance.parents.add(newOrigin(jsrt.KindObject).facts())
		in.classes = append(in.classes, closure)
	}
	return closure
}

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

// maxChain is how far inference follows prototypes, and maxParents how many alternatives it tries at each step.
const maxChain, maxParents = 6, 3

// adoptMethods makes instances the this of the functions that they inherit.
func (in *inference) adoptMethods(instance *origin) {
	// Many prototypes mean that one function stands for many classes.
	if len(instance.parents.origins) > maxParents {
		return
	}
	level, overridden := instance.parents.origins, map[string]bool{"constructor": true}
	for depth := 0; depth < maxChain && len(level) > 0; depth++ {
		var next facts
		var found []string
		for _, prototype := range level[:min(len(level), maxParents+1)] {
			prototype.isPrototype = true
			next.add(*prototype.parents)
			for _, name := range prototype.names {
				for _, method := range prototype.fields[name].functions() {
					if found = append(found, name); !overridden[name] {
						in.functions[method.Index].isMethod = true
						in.flow(&in.functions[method.Index].this, instance.facts())
					}
				}
			}
		}
		for _, name := range found {
			overridden[name] = true
		}
		level = next.origins
	}
}

// instances returns the facts of what the constructors among f create.
func (f *facts) instances() (instances facts) {
	for _, o := range f.origins {
		if o.instance != nil {
			instances.add(o.instance.facts())
		}
	}
	return instances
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

// initializerField is where the origin of a class keeps its field initialiser. No program can spell it.
const initializerField = "\xff"

func (in *inference) evaluateOnObjects(f *frame, v *ir.Value) (result facts) {
	arg := func(i int) facts { return f.of(v.Args[i]) }
	switch v.Op {
	case ir.OpEmptyObject:
		return f.site(v, jsrt.KindObject).facts()
	case ir.OpNewLiteral:
		literal := f.site(v, jsrt.KindObject)
		literal.layout = v.Layout()
		for i, name := range v.Layout().Names {
			in.store(literal.facts(), name, arg(i))
		}
		return literal.facts()
	case ir.OpArrayLiteral:
		array := f.site(v, jsrt.KindArray)
		for i := range v.Args {
			in.flow(&array.elements, arg(i))
		}
		return array.facts()
	case ir.OpRestArguments, ir.OpIteratorRest:
		return in.array(f, v, unknown)
	case ir.OpDataLiteral:
		return in.data(f, v)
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
		in.assign(f, v.Args[0], v.Args[2].Text(), arg(1))
	case ir.OpDefineMethod:
		if key := v.Args[1]; key.Op == ir.OpString && v.Args[3].Int() == jsrt.PlainMethod {
			in.store(arg(0), key.Text(), arg(2))
		} else if key.Op == ir.OpString {
			in.accessors[key.Text()] = true
		}
	case ir.OpCreateClass:
		class := in.closure(f, v.Args[0])
		in.flow(class.parents, arg(1))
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

func (in *inference) array(f *frame, site *ir.Value, elements facts) facts {
	array := f.site(site, jsrt.KindArray)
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

// assign is store, and knows that any object may inherit from the prototype of a built-in.
func (in *inference) assign(f *frame, base *ir.Value, name string, value facts) {
	in.store(f.of(base), name, value)
	if base.Op == ir.OpGetNamed && base.Args[1].Text() == "prototype" && in.isBuiltinGlobal(base.Args[0]) {
		in.flow(entry(in.loose, name), value)
	}
}

func (in *inference) store(base facts, name string, value facts) {
	in.flow(entry(in.named, name), value)
	for _, o := range base.origins {
		if o.fields[name] == nil {
			o.names = append(o.names, name)
		}
		in.flow(entry(o.fields, name), value)
	}
	if in.phase >= trustNames && (base.open || len(base.origins) == 0) {
		in.flow(entry(in.loose, name), value)
	}
}

func (in *inference) load(base facts, name string) (result facts) {
	var search func(objects []*origin, depth int)
	search = func(objects []*origin, depth int) {
		for _, o := range objects {
			if field := o.fields[name]; field != nil {
				result.add(*field)
			} else if depth < maxChain {
				search(o.parents.origins[:min(len(o.parents.origins), maxParents)], depth+1)
			}
		}
	}
	search(base.origins, 0)
	if name == "prototype" {
		return result
	}
	// What is stored in unknown objects may be stored in these, but it is seldom a method that they have already.
	if loose := in.loose[name]; loose != nil && len(result.functions()) == 0 {
		result.add(*loose)
	}
	if in.phase < trustNames {
		return result
	}
	if named := in.named[name]; named != nil && (base.open || result.isEmpty()) && !mayBeBuiltinMethod(base, name) {
		result.add(named.with(unknown))
	}
	result.open = result.open || base.open || in.accessors[name]
	return result
}

// callOperands returns the parts of an operation that calls or constructs.
func callOperands(v *ir.Value) (callee, receiver *ir.Value, args []*ir.Value) {
	switch v.Op {
	case ir.OpApplyArguments:
		return v.Args[1], v.Args[2], v.Args[5:8]
	case ir.OpConstructSpread:
		return v.Args[0], v.Args[1], nil
	}
	return v.Args[0], v.Args[1], v.Args[2:]
}

func (in *inference) isCold(f *frame, v *ir.Value) bool {
	return (in.once[f.Func] || f.isColdCall) && f.graph.Depth(v.Block) == 0
}

// calleeFrame returns the frame that a call enters.
func (in *inference) calleeFrame(f *frame, v *ir.Value, callee *origin) *frame {
	const maxHelperSize, maxDepth = 40, 2
	if own := f.calls[call{v, callee}]; own != nil {
		return own
	}
	shared := in.functions[callee.function.Index]
	if f.depth >= maxDepth || shared.Size() > maxHelperSize || !isHelper(shared.Func, in.isCold(f, v)) {
		return shared
	}
	own := in.newFrame(shared.Func, shared.graph, f.depth+1)
	own.self, own.isColdCall = callee.facts(), in.isCold(f, v)
	if f.calls == nil {
		f.calls = map[call]*frame{}
	}
	f.calls[call{v, callee}] = own
	return own
}

// frameOfCall returns the frame that inference used for a call of target.
func (in *inference) frameOfCall(f *frame, v *ir.Value, target *ir.Func) *frame {
	var found []*frame
	for key, own := range f.calls {
		if key.site == v && own.Func == target {
			found = append(found, own)
		}
	}
	if len(found) != 1 {
		return in.functions[target.Index]
	}
	return found[0]
}

// isHelper reports whether f only passes its call on or, called from code that runs once, makes or links classes.
func isHelper(f *ir.Func, isColdCall bool) bool {
	for v := range f.All {
		makesClass := v.Op == ir.OpClosure && v.Func().Flags&jsrt.Constructor != 0
		linksClass := (v.Op == ir.OpSetNamed || v.Op == ir.OpSetNamedStrict) && v.Args[2].Text() == "prototype"
		if v.Op == ir.OpApplyArguments || isColdCall && (makesClass || linksClass) && len(f.Blocks) < 8 {
			return true
		}
	}
	return false
}

// call follows the arguments into the likely callees, and returns what comes back.
func (in *inference) call(f *frame, v *ir.Value) (result facts) {
	calleeValue, receiver, args := callOperands(v)
	callee, isCold := f.of(calleeValue), in.isCold(f, v)
	isNew := v.Op == ir.OpConstruct || v.Op == ir.OpConstructSpread
	for _, target := range callee.origins {
		if target.function == nil {
			continue
		}
		tf := in.calleeFrame(f, v, target)
		tf.isCalled, tf.hasWarmCaller = true, tf.hasWarmCaller || !isCold
		for i, arg := range args[:min(len(args), len(tf.params))] {
			passed := f.of(arg)
			if isCold && (in.phase < trustColdCalls || tf.hasWarmCaller) {
				passed = passed.objects()
			}
			in.flow(&tf.params[i], passed)
		}
		switch {
		case isNew && target.instance != nil:
			in.functions[tf.Index].isConstructed, target.construction = true, tf
			in.flow(&tf.this, target.instance.facts())
			result.add(target.instance.facts())
		case !isNew:
			// By then the methods are known, and they keep the this of their own class.
			if tf.depth > 0 || in.phase >= trustColdCalls && !tf.isMethod && !tf.isConstructed {
				in.flow(&tf.this, f.of(receiver))
			}
			result.add(tf.result)
		}
	}
	if isNew && calleeValue.Op == ir.OpSuperConstructor {
		return f.self.instances()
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

func (in *inference) guess(f *frame, v *ir.Value) ir.Guess {
	known := f.of(v)
	guess := ir.Guess{Type: known.types, Closed: !known.open, Callees: known.functions()}
	if v.Op == ir.OpIsIntrinsic {
		return v.Guess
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
