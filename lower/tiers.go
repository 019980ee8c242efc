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
	unitBudget = 40_000
	// maxHotSize is the size beyond which only the loops of a function get them, and maxTypedSize that beyond
	// which it gets no typed version.
	maxHotSize   = 5000
	maxTypedSize = 2500
	// smallUnit is the size up to which a unit can afford fast paths in code that seldom runs.
	smallUnit = 8000
)

// chooseTiers spends the unit's budget on the functions that are expected to run most for their size.
func (o *optimizer) chooseTiers() {
	o.estimateHeat()
	priority := make([]float64, len(o.Funcs))
	for i, f := range o.Funcs {
		priority[i] = o.heat[i] * slices.Max(o.frequency[i]) / math.Sqrt(float64(f.Size()+1))
	}
	byPriority := slices.SortedStableFunc(slices.Values(o.Funcs), func(a, b *ir.Func) int {
		return cmp.Compare(priority[b.Index], priority[a.Index])
	})
	for _, f := range byPriority {
		if o.options.Tier == ir.Compact.String() || o.hotSize >= unitBudget && o.options.Tier == "" {
			break
		}
		size := f.Size()
		for _, b := range f.Blocks {
			frequency := o.frequency[f.Index][b.ID]
			inLoop := o.inference.functions[f.Index].graph.Depth(b) > 0
			if b.Hot = o.options.Tier != "" || frequency > 0 && (inLoop || !o.once[f] && size <= maxHotSize); b.Hot {
				f.Tier = ir.Cached
				o.hotSize += len(b.Values)
			}
		}
		if f.Tier == ir.Cached && size <= maxTypedSize && canCopy(f) && o.options.Tier != ir.Cached.String() {
			f.Tier = ir.Typed
		}
	}
}

// canCopy reports whether a copy of f can stand for it. A coroutine is resumed in the code that suspended it, and
// a template object belongs to its one site.
func canCopy(f *ir.Func) bool {
	for v := range f.All {
		if v.Op == ir.OpTemplateObject {
			return false
		}
	}
	return !f.IsCoroutine()
}

// minTypedShare is the part of its work that a typed version must do by its own operations, to be worth its size.
const minTypedShare = 0.15

func needsCache(v *ir.Value) bool {
	return v.Op >= ir.OpPeekNamed && v.Op <= ir.OpPokeFields || v.Op == ir.OpPeekMethod && v.Aux == nil
}

// chooseVersion drops a typed version that gains little, and keeps only that version if it needs no guard.
// Where both stay, the generic one seldom runs, so it gives up its fast paths, except in the loops of a small unit.
func (o *optimizer) chooseVersion(f *ir.Func) {
	if f.Typed == nil {
		return
	}
	frequency := o.frequencies(f.Typed)
	var work, typedWork float64
	hasGuards := false
	for v := range f.Typed.All {
		work += frequency[v.Block.ID]
		if hasGuards = hasGuards || v.State != nil; v.Op > ir.OpGuard && !needsCache(v) || isArithmetic(v.Op) && v.Effects() == 0 {
			typedWork += frequency[v.Block.ID]
		}
	}
	switch {
	case !hasGuards:
		*f = *f.Typed
		f.Tier, f.Generic = ir.Cached, nil
	case typedWork < minTypedShare*work && o.options.Tier == "":
		f.Tier, f.Typed = ir.Cached, nil
	default:
		graph := flow.Analyze(f)
		for _, b := range f.Blocks {
			b.Hot = b.Hot && o.hotSize <= smallUnit && graph.Depth(b) > 0
		}
		f.Tier = ir.Compact
	}
}
