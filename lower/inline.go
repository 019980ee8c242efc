package lower

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// findFixedCallees finds the variables that are proven to hold a closure of one function, so a call needs no test.
func (o *optimizer) findFixedCallees() {
	o.fixed = map[*ir.Var]*ir.Func{}
	stores := map[*ir.Var]int{}
	for _, f := range o.Funcs {
		for v := range f.All {
			if v.Op != ir.OpStoreEnv || !v.Var().Fixed {
				continue
			}
			if stores[v.Var()]++; stores[v.Var()] == 1 && v.Args[1].Op == ir.OpClosure {
				o.fixed[v.Var()] = v.Args[1].Func()
			} else {
				delete(o.fixed, v.Var())
			}
		}
	}
}

// provenCallee returns the function that v must be a closure of, or nil.
func (o *optimizer) provenCallee(v *ir.Value) *ir.Func {
	if v.Type.May(ir.TypeHole) {
		return nil
	}
	switch v = stripped(v); v.Op {
	case ir.OpClosure:
		return v.Func()
	case ir.OpLoadEnv:
		return o.fixed[v.Var()]
	case ir.OpImported:
		return o.fixed[o.Imports[v.Args[0].Var()]]
	}
	return nil
}

// Limits on inlining, in operations.
const (
	tinyCallee  = 12  // inlined wherever it is likely
	smallCallee = 40  // inlined in hot functions, and as one of several callees
	largeCallee = 160 // inlined in loops
	maxGrowth   = 500
	maxDepth    = 4
	// hotHeat is the estimate of calls from which a function counts as hot.
	hotHeat = 4
)

// An inliner replaces the calls in one function by the bodies of their likely callees:
//
//	Call f this args     if f is a closure of g then the body of g, else Call f this args
//
// That needs no guard, so it happens before the typed version is split off, and both versions get it.
// A failed guard in an inlined body therefore has just one frame to resume.
type inliner struct {
	*optimizer
	f       *ir.Func
	growth  int
	queue   []callSite
	checked map[*ir.Value]bool // the callees that have been tested to be closures
}

type callSite struct {
	call   *ir.Value
	inLoop bool
	chain  []*ir.Func // the functions that it has been inlined from, and the caller
}

func (o *optimizer) inline(f *ir.Func) {
	in := &inliner{optimizer: o, f: f, checked: map[*ir.Value]bool{}}
	if f.Tier != ir.Compact {
		o.original(f)
		in.enqueue(f, callSite{chain: []*ir.Func{f}}, func(v *ir.Value) *ir.Value { return v })
	}
	for len(in.queue) > 0 {
		// Calls in loops come first, and then the shallowest.
		i := max(0, slices.IndexFunc(in.queue, func(site callSite) bool { return site.inLoop }))
		site := in.queue[i]
		in.queue = slices.Delete(in.queue, i, i+1)
		in.expand(site)
	}
	for v := range f.All {
		if v.Op != ir.OpCall || len(v.Args)-2 > jsrt.RegisterArguments+jsrt.MaxExtraArguments || !v.Block.Hot {
			continue
		}
		if callee := o.provenCallee(v.Args[0].Resolved()); callee != nil && isPlainlyCallable(callee) {
			v.Op, v.Aux = ir.OpCallDirect, callee
		}
	}
	if f.Tier != ir.Compact {
		f.Tidy()
		simplify(f)
	}
}

func isPlainlyCallable(f *ir.Func) bool {
	return !f.IsCoroutine() && f.Flags&jsrt.ClassConstructor == 0
}

// original returns f as it was before inlining, or nil if it cannot be inlined.
func (o *optimizer) original(f *ir.Func) *ir.Func {
	body, known := o.pristine[f]
	if !known {
		if canInline(f) {
			body, _ = f.Clone()
		}
		o.pristine[f] = body
	}
	return body
}

func canInline(f *ir.Func) bool {
	if f.Size() > largeCallee || f.IsCoroutine() || f.Flags&(jsrt.ReadsNewTarget|jsrt.TopLevel) != 0 {
		return false
	}
	for v := range f.All {
		// A template object belongs to its site, and the others ask which function is running.
		if v.Op == ir.OpTemplateObject || strings.ContainsRune(v.Op.Info().Operands, ir.OperandSelf) {
			return false
		}
	}
	return !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.Kind == ir.Try })
}

// enqueue adds the calls of body, whose values are in the caller as copy gives them.
func (in *inliner) enqueue(body *ir.Func, from callSite, copyOf func(*ir.Value) *ir.Value) {
	graph := flow.Analyze(body)
	for v := range body.All {
		if call := copyOf(v); (v.Op == ir.OpCall || v.Op == ir.OpConstruct || v.Op == ir.OpApplyArguments) && call.Block.Hot {
			in.queue = append(in.queue, callSite{call, from.inLoop || graph.Depth(v.Block) > 0, from.chain})
		}
	}
}

func (in *inliner) expand(site callSite) {
	call := site.call
	for i, arg := range call.Args {
		call.Args[i] = arg.Resolved()
	}
	if call.Op == ir.OpApplyArguments {
		count := call.Args[4]
		if !count.IsConstant() {
			return
		}
		call = forward(in.f, call, jsrt.FunctionApply, slices.Concat(call.Args[1:3], call.Args[5:5+count.Int()]))
	}
	callee := call.Args[0]
	targets, proven := callee.Guess.Callees, in.provenCallee(callee)
	if proven != nil {
		targets = []*ir.Func{proven}
	}
	chosen := slices.DeleteFunc(slices.Clone(targets), func(target *ir.Func) bool { return !in.isWorthwhile(site, call, target, len(targets)) })
	if len(chosen) == 0 {
		return
	}
	k := newFork(in.f, call)
	in.checked[callee] = true
	if proven != nil {
		in.splice(k, k.at, proven, site)
		return
	}
	for _, target := range chosen {
		in.splice(k, k.test(ir.OpIsClosure, target, callee, len(targets) == 1 && isDependable(callee)), target, site)
	}
	k.finish()
}

// isDependable reports whether a callee is as good as certain. A parameter never is: other packages may call too.
func isDependable(callee *ir.Value) bool {
	switch source := stripped(callee); source.Op {
	case ir.OpLoadEnv, ir.OpImported, ir.OpGetGlobal, ir.OpGetNamed, ir.OpGetNamedMethod, ir.OpSuperConstructor, ir.OpInitializer:
		return callee.Guess.Closed
	}
	return false
}

func (in *inliner) isWorthwhile(site callSite, call *ir.Value, target *ir.Func, rivals int) bool {
	body := in.original(target)
	if body == nil || len(site.chain) > maxDepth || slices.Contains(site.chain, target) {
		return false
	}
	if call.Op == ir.OpCall && !isPlainlyCallable(target) || call.Op == ir.OpConstruct && target.Flags&(jsrt.Constructor|jsrt.ClassConstructor) == 0 {
		return false
	}
	needsExtra := slices.ContainsFunc(body.Blocks[0].Values, func(v *ir.Value) bool { return v.Op == ir.OpExtraArguments })
	if needsExtra && len(call.Args)-2 > jsrt.RegisterArguments {
		return false
	}
	limit := tinyCallee
	switch {
	case rivals == 1 && site.inLoop:
		limit = largeCallee
	case site.inLoop || in.heat[in.f.Index] >= hotHeat:
		limit = smallCallee
	}
	return body.Size() <= limit && in.growth+body.Size() <= maxGrowth
}

// splice puts a copy of a function's body after the block entry, as one alternative of a fork.
func (in *inliner) splice(k *fork, entry *ir.Block, target *ir.Func, site callSite) {
	body := in.original(target)
	in.growth += body.Size()
	callee, this, args := k.like.Args[0], k.like.Args[1], k.like.Args[2:]
	isOrdinaryNew := k.like.Op == ir.OpConstruct && target.Flags&jsrt.Constructor != 0
	if isOrdinaryNew {
		this = k.emit(entry, in.creation(this), this)
	}
	clone := in.f.CopyBlocks(body, entry.Region)
	entry.End(ir.Jump, nil, clone.Block(body.Blocks[0]))
	sites := map[*ir.Site]*ir.Site{nil: nil}
	inlinedSite := func(s *ir.Site) *ir.Site {
		if _, known := sites[s]; !known {
			sites[s] = &ir.Site{Func: s.Func, Offset: s.Offset, Subject: s.Subject, Caller: k.like.Site}
		}
		return sites[s]
	}
	for original := range body.All {
		v := clone.Value(original)
		v.Site = inlinedSite(v.Site)
		in.bind(v, callee, this, args)
	}
	for _, original := range body.Blocks {
		b := clone.Block(original)
		b.Hot, b.Site = entry.Hot && b.Kind != ir.Throw, inlinedSite(b.Site)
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
	in.enqueue(body, callSite{inLoop: site.inLoop, chain: append(slices.Clip(site.chain), target)}, clone.Value)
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
