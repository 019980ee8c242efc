package lower

import (
	"cmp"
	"math"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// findRunOnce finds the top levels, and the functions that they call as soon as they have made them: the wrappers
// of bundles and of UMD modules, with the factories that those are given.
func (o *optimizer) findRunOnce() {
	o.once = map[*ir.Func]bool{}
	if o.options.Tier != "" {
		return
	}
	// A function comes after the one that it is in.
	for _, f := range o.Funcs {
		if o.once[f] = o.once[f] || f.Flags&jsrt.TopLevel != 0; !o.once[f] {
			continue
		}
		graph := flow.Analyze(f)
		for v := range f.All {
			if v.Op != ir.OpCall || graph.Depth(v.Block) > 0 {
				continue
			}
			callee := v.Args[0]
			if name := methodName(v); name == "call" || name == "apply" {
				callee = v.Args[1]
			}
			for _, operand := range v.Args {
				if callee.Op == ir.OpClosure && operand.Op == ir.OpClosure && operand.Name == "" {
					o.once[operand.Func()] = true
				}
			}
		}
	}
}

// Go's compile time decides how much code can be fast. Sizes count operations.
const (
	// unitBudget is how many operations of one unit get fast paths.
	unitBudget = 60_000
	// maxHotSize is the size beyond which only the loops of a function get them, and maxTypedSize that beyond
	// which it gets no typed version.
	maxHotSize   = 5000
	maxTypedSize = 2500
	// loopWeight is how often a loop is expected to go around.
	loopWeight = 8
)

// chooseTiers spends the unit's budget on the functions that are expected to run most for their size.
func (o *optimizer) chooseTiers() {
	o.estimateHeat()
	priority := make([]float64, len(o.Funcs))
	for i, f := range o.Funcs {
		priority[i] = o.heat[i] * (1 + loopWeight*float64(min(len(o.graph(f).Loops), 2))) / math.Sqrt(float64(f.Size()+1))
	}
	byPriority := slices.SortedStableFunc(slices.Values(o.Funcs), func(a, b *ir.Func) int {
		return cmp.Compare(priority[b.Index], priority[a.Index])
	})
	budget := unitBudget
	for _, f := range byPriority {
		if o.options.Tier == ir.Compact.String() || budget <= 0 && o.options.Tier == "" {
			break
		}
		size := f.Size()
		for _, b := range f.Blocks {
			if b.Hot = b.Kind != ir.Throw && (!o.once[f] && size <= maxHotSize || o.graph(f).Depth(b) > 0); b.Hot {
				f.Tier = ir.Cached
				budget -= len(b.Values)
			}
		}
		if f.Tier == ir.Cached && size <= maxTypedSize && !f.IsCoroutine() && o.options.Tier != ir.Cached.String() {
			f.Tier = ir.Typed
		}
	}
	o.isRoomy = budget > unitBudget/2
}

// graph returns the analysis that inference made, which holds until the function is changed.
func (o *optimizer) graph(f *ir.Func) *flow.Graph { return o.inference.functions[f.Index].graph }

// estimateHeat pushes the weight of loops along the likely calls.
func (o *optimizer) estimateHeat() {
	const rounds, maxHeat = 5, 1e6
	o.heat = slices.Repeat([]float64{1}, len(o.Funcs))
	for range rounds {
		next := slices.Repeat([]float64{1}, len(o.Funcs))
		for _, f := range o.Funcs {
			for v := range f.All {
				if v.Op != ir.OpCall && v.Op != ir.OpConstruct {
					continue
				}
				weight := o.heat[f.Index] * math.Pow(loopWeight, float64(min(o.graph(f).Depth(v.Block), 3)))
				for _, operand := range v.Args {
					for _, callee := range operand.Guess.Callees {
						next[callee.Index] = min(next[callee.Index]+weight/float64(1+len(operand.Guess.Callees)), maxHeat)
					}
				}
			}
		}
		o.heat = next
	}
}

// chooseVersion keeps only the typed version of a function if that turned out to need no guard. Otherwise the
// generic one seldom runs, so it gives up its fast paths, except in loops while the unit can afford them.
func (o *optimizer) chooseVersion(f *ir.Func) {
	if f.Typed == nil {
		f.Tier = min(f.Tier, ir.Cached)
		return
	}
	for v := range f.Typed.All {
		if v.State == nil {
			continue
		}
		graph := flow.Analyze(f)
		for _, b := range f.Blocks {
			b.Hot = b.Hot && o.isRoomy && graph.Depth(b) > 0
		}
		f.Tier = ir.Compact
		return
	}
	*f = *f.Typed
	f.Tier, f.Generic = ir.Cached, nil
}
