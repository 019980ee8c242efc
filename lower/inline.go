package lower

import (
	"container/heap"
	"math"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// Limits on inlining, in operations.
const (
	smallCallee = 40  // as one of several callees, or outside loops
	largeCallee = 160 // in a loop
	maxGrowth   = 600 // of one function
	maxDepth    = 5
	// The growth of a unit may be minUnitGrowth, or a part of its hot code.
	minUnitGrowth  = 4000
	unitGrowthPart = 5
	// minGain is the expected number of calls, for each operation of the callee, from which inlining pays.
	minGain = 0.02
)

// An inliner replaces calls by the bodies of their likely callees, the most gainful first:
//
//	Call f this args     if f is a closure of g then the body of g, else Call f this args
//
// That needs no guard, so it happens before the typed version is split off, and both versions get it.
// A failed guard in an inlined body therefore has just one frame to resume.
type inliner struct {
	*optimizer
	f       *ir.Func // the caller that is being changed
	bodies  map[*ir.Func]*inlineBody
	queue   siteQueue
	growth  map[*ir.Func]int
	budget  int
	checked map[*ir.Value]bool // the callees that have been tested to be closures
}

// An inlineBody is a copy of a function from before anything was inlined into it.
type inlineBody struct {
	*ir.Func
	size      int
	frequency []float64
	originals map[*ir.Value]*ir.Value // the values that inference knows
}

type callSite struct {
	call      *ir.Value
	frequency float64    // for one call of the caller
	chain     []*ir.Func // the caller, and the functions that the call has been inlined from
	gain      float64

	// The call as inference knows it, to find what it learnt about this call alone.
	frame    *frame
	original *ir.Value
}

// siteQueue is a heap with the greatest gain on top.
type siteQueue []callSite

func (q siteQueue) Len() int           { return len(q) }
func (q siteQueue) Less(i, j int) bool { return q[i].gain > q[j].gain }
func (q siteQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *siteQueue) Push(site any)     { *q = append(*q, site.(callSite)) }

func (q *siteQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func (o *optimizer) inline() {
	in := &inliner{
		optimizer: o, bodies: map[*ir.Func]*inlineBody{}, growth: map[*ir.Func]int{}, checked: map[*ir.Value]bool{},
		budget: max(min(minUnitGrowth, 2*o.hotSize), o.hotSize/unitGrowthPart),
	}
	for _, f := range o.Funcs {
		if f.Tier != ir.Compact && canInline(f) {
			body, clone := f.Clone()
			in.bodies[f] = &inlineBody{body, body.Size(), o.frequencies(body), map[*ir.Value]*ir.Value{}}
			for v := range f.All {
				in.bodies[f].originals[clone.Value(v)] = v
			}
		}
	}
	for _, f := range o.Funcs {
		for v := range f.All {
			frame := o.inference.functions[f.Index]
			in.enqueue(callSite{call: v, frequency: o.frequency[f.Index][v.Block.ID], chain: []*ir.Func{f}, frame: frame, original: v})
		}
	}
	for len(in.queue) > 0 && in.budget > 0 {
		site := heap.Pop(&in.queue).(callSite)
		in.f, o.current = site.chain[0], site.chain[0]
		in.expand(site)
	}
	for _, o.current = range o.Funcs {
		if in.growth[o.current] > 0 {
			o.current.Tidy()
			simplify(o.current)
		}
	}
}

// callDirectly makes a call of a proven callee a call of its Go function.
func (o *optimizer) callDirectly(f *ir.Func) {
	for v := range f.All {
		if v.Op != ir.OpCall || len(v.Args)-2 > jsrt.RegisterArguments+jsrt.MaxExtraArguments || !v.Block.Hot {
			continue
		}
		if callee := o.proven(v.Args[0]).function; callee != nil && isPlainlyCallable(callee) {
			v.Op, v.Aux = ir.OpCallDirect, callee
		}
	}
}

func isPlainlyCallable(f *ir.Func) bool {
	return !f.IsCoroutine() && f.Flags&jsrt.ClassConstructor == 0
}

func canInline(f *ir.Func) bool {
	if f.Size() > largeCallee || !canCopy(f) || f.Flags&(jsrt.ReadsNewTarget|jsrt.TopLevel) != 0 {
		return false
	}
	for v := range f.All {
		// These ask which function is running.
		if strings.ContainsRune(v.Op.Info().Operands, ir.OperandSelf) {
			return false
		}
	}
	// Beside a loop a call costs little, and it starts the loop in typed code again after a guard has failed.
	return len(flow.Analyze(f).Loops) == 0 && !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.Kind == ir.Try })
}

// enqueue adds an operation to the queue, if it is a call that may be worth inlining.
func (in *inliner) enqueue(site callSite) {
	call := site.call
	if call.Op != ir.OpCall && call.Op != ir.OpConstruct && call.Op != ir.OpApplyArguments || !call.Block.Hot {
		return
	}
	for i, arg := range call.Args {
		call.Args[i] = arg.Resolved()
	}
	if call.Op == ir.OpApplyArguments {
		count := call.Args[4]
		if !count.IsConstant() {
			return
		}
		site.call = forward(in.f, call, jsrt.FunctionApply, slices.Concat(call.Args[1:3], call.Args[5:5+count.Int()]))
	}
	size := 0
	for _, target := range in.targets(site) {
		size += in.bodies[target].size + 4
	}
	// Estimates of heat compound their errors along each chain of calls, so they count for less than the caller's own loops.
	if site.gain = site.frequency * math.Sqrt(in.heat[site.chain[0].Index]) / float64(size); size > 0 && site.gain >= minGain {
		heap.Push(&in.queue, site)
	}
}

// targets returns the likely callees of a call that can be inlined there.
func (in *inliner) targets(site callSite) []*ir.Func {
	callee := site.call.Args[0].Resolved()
	likely := callee.Guess.Callees
	if proven := in.proven(callee).function; proven != nil {
		likely = []*ir.Func{proven}
	}
	limit := smallCallee
	if len(likely) == 1 && site.frequency >= loopWeight/2 {
		limit = largeCallee
	}
	return slices.DeleteFunc(slices.Clone(likely), func(target *ir.Func) bool {
		body := in.bodies[target]
		return body == nil || body.size > limit || in.growth[site.chain[0]]+body.size > maxGrowth || !fits(site, target, body)
	})
}

func fits(site callSite, target *ir.Func, body *inlineBody) bool {
	switch call := site.call; {
	case len(site.chain) > maxDepth || slices.Contains(site.chain, target) && !isHelper(target, false):
		return false
	case len(call.Args)-2 > jsrt.RegisterArguments &&
		slices.ContainsFunc(body.Blocks[0].Values, func(v *ir.Value) bool { return v.Op == ir.OpExtraArguments }):
		return false
	case call.Op == ir.OpConstruct:
		return target.Flags&(jsrt.Constructor|jsrt.ClassConstructor) != 0
	}
	return isPlainlyCallable(target)
}

func (in *inliner) expand(site callSite) {
	targets, callee := in.targets(site), site.call.Args[0].Resolved()
	if len(targets) == 0 {
		return
	}
	k := newFork(in.f, site.call)
	in.checked[callee] = true
	if in.proven(callee).function != nil {
		in.splice(k, k.at, targets[0], site)
		return
	}
	isSure := len(callee.Guess.Callees) == 1 && isDependable(callee)
	site.frequency /= float64(len(targets))
	for _, target := range targets {
		in.splice(k, k.test(ir.OpIsClosure, target, callee, isSure), target, site)
	}
	k.at.Hot = len(targets) < len(callee.Guess.Callees) || !callee.Guess.Closed
	k.finish()
}

// isDependable reports whether a callee is as good as certain. A parameter never is: other packages may call too.
func isDependable(callee *ir.Value) bool {
	switch source := stripped(callee); source.Op {
	case ir.OpLoadEnv, ir.OpImported, ir.OpGetGlobal, ir.OpGetNamed, ir.OpGetNamedMethod, ir.OpGetStatic,
		ir.OpSuperConstructor, ir.OpInitializer:
		return callee.Guess.Closed
	}
	return false
}

// splice puts a copy of a function's body after the block entry, as one alternative of a fork.
func (in *inliner) splice(k *fork, entry *ir.Block, target *ir.Func, site callSite) {
	body := in.bodies[target]
	in.growth[in.f] += body.size + 1
	in.budget -= body.size
	callee, this, args := k.like.Args[0], k.like.Args[1], k.like.Args[2:]
	isOrdinaryNew := k.like.Op == ir.OpConstruct && target.Flags&jsrt.Constructor != 0
	if isOrdinaryNew {
		this = k.emit(entry, in.creation(this), this)
	}
	clone := in.f.CopyBlocks(body.Func, entry.Region)
	entry.End(ir.Jump, nil, clone.Block(body.Blocks[0]))
	sites := map[*ir.Site]*ir.Site{nil: nil}
	inlinedSite := func(s *ir.Site) *ir.Site {
		if _, known := sites[s]; !known {
			sites[s] = &ir.Site{Func: s.Func, Offset: s.Offset, Subject: s.Subject, Caller: k.like.Site, Constructing: isOrdinaryNew}
		}
		return sites[s]
	}
	frame := in.inference.frameOfCall(site.frame, site.original, target)
	for original := range body.All {
		v := clone.Value(original)
		if frame.depth > 0 && v.Op != ir.OpIsIntrinsic {
			v.Guess = in.inference.guess(frame, body.originals[original])
			if isNamedLoad(v.Op) && !original.Args[0].IsConstant() {
				planLoad(v, frame, body.originals[original.Args[0]])
			}
		}
		v.Site = inlinedSite(v.Site)
		in.bind(v, callee, this, args)
	}
	for _, original := range body.Blocks {
		b := clone.Block(original)
		b.Hot, b.Site = body.frequency[original.ID] > 0, inlinedSite(b.Site)
		switch result := b.Control; {
		case b.Kind != ir.Return:
		case isOrdinaryNew:
			object, other := k.newBlock(), k.newBlock()
			b.End(ir.Branch, b.Append(in.f.NewValue(ir.OpIsObject, result)), object, other)
			k.yield(object, result)
			k.yield(other, this)
		default:
			k.yield(b, result)
		}
	}
	chain := append(slices.Clip(site.chain), target)
	for v := range body.All {
		frequency := site.frequency * body.frequency[v.Block.ID]
		in.enqueue(callSite{call: clone.Value(v), frequency: frequency, chain: chain, frame: frame, original: body.originals[v]})
	}
}

// creation returns the operation that makes an instance for new.target.
func (in *inliner) creation(newTarget *ir.Value) ir.Op {
	if in.checked[newTarget.Resolved()] {
		return ir.OpAllocateThis
	}
	return ir.OpCreateThis
}

// bind replaces an inlined operation that asks about the call by the answer.
func (in *inliner) bind(v, callee, this *ir.Value, args []*ir.Value) {
	switch v.Op {
	case ir.OpSelf:
		v.ReplaceWith(callee)
	case ir.OpThis:
		inherit(this, v)
		v.ReplaceWith(this)
	case ir.OpArgc:
		v.ReplaceWith(in.f.Int(len(args)))
	case ir.OpParam:
		if i := v.Aux.(int); i < len(args) {
			inherit(args[i], v)
			v.ReplaceWith(args[i])
		} else {
			v.ReplaceWith(in.f.Undefined())
		}
	case ir.OpExtraArguments:
		v.ReplaceWith(in.f.Hole())
	case ir.OpRestArguments:
		v.Become(ir.OpArrayLiteral, slices.Clone(args[min(v.Args[4].Int(), len(args)):])...)
	case ir.OpCreateThis:
		v.Op = in.creation(v.Args[0])
	}
}

// inherit gives an argument of which nothing is expected the guess of its parameter.
func inherit(arg, param *ir.Value) {
	if arg.Guess.Type == ir.TypeNone && !arg.IsConstant() {
		arg.Guess = param.Guess
		arg.Guess.Closed, arg.Guess.Layout = false, nil
	}
}
