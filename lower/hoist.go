package lower

import (
	"slices"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// hoistInvariants moves guards, and the loads that they depend on, out of the loops that cannot change them.
// A guard that fails before a loop that would not have run costs only time.
func hoistInvariants(f *ir.Func) {
	graph := flow.Analyze(f)
	for _, loop := range slices.Backward(graph.Loops) {
		preheader := graph.Preheader(loop)
		if preheader == nil || preheader.Region != nil {
			continue
		}
		writes := writesIn(f, loop)
		for _, b := range loop.Blocks {
			if b.Region != nil || !graph.RunsEachIteration(b, loop) {
				continue
			}
			b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
				isVariant := slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return graph.InLoop(arg.Block, loop) })
				if isVariant || !canHoist(v, writes) {
					return false
				}
				if v.Op == ir.OpCheckInitialized {
					// Failing early must not throw early.
					isHole := preheader.Append(f.NewValue(ir.OpIsHole, v.Args[0]))
					v.Become(ir.OpGuard, preheader.Append(f.NewValue(ir.OpNot, isHole)))
				}
				preheader.Append(v)
				return true
			})
		}
	}
	shareValues(f)
}

func canHoist(v *ir.Value, writes writeSet) bool {
	switch v.Op {
	case ir.OpLoadFloat, ir.OpRemainder:
		// Their safety may rest on a comparison inside the loop.
		return false
	}
	reads, shareable := read(v)
	return shareable && !writes.changes(reads)
}

// removeBoundsChecks drops the check of an index that a dominating comparison has already put below the length.
func removeBoundsChecks(f *ir.Func) {
	graph, bounds := flow.Analyze(f), comparisons(f)
	for v := range f.All {
		if v.Op != ir.OpGuardBounds || v.Args[1].Type != ir.TypeInt || v.Args[1].Range.Low < 0 {
			continue
		}
		elements, index := v.Args[0], v.Args[1]
		if slices.ContainsFunc(bounds[index], func(fact bound) bool {
			isLength := fact.high.Op == ir.OpFloatsLength && fact.high.Args[0] == elements
			return fact.low == index && fact.gap > 0 && isLength && graph.Dominates(fact.where, v.Block)
		}) {
			v.Remove()
		}
	}
	f.Tidy()
}
