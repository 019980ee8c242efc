package lower

import (
	"math"
	"slices"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

const (
	// loopWeight is how often a loop is expected to go around.
	loopWeight = 8
	// minShare keeps the end of a long chain of tests, such as a switch, from looking cold.
	minShare = 1.0 / 8
)

// frequencies estimates how often each block of f runs for one call, by block ID. It is zero for a block that
// can only end in an exception.
func (o *optimizer) frequencies(f *ir.Func) []float64 {
	graph, doomed := flow.Analyze(f), o.doomedBlocks(f)
	// A share is the chance of running in one trip around the innermost loop.
	share, frequency := make([]float64, f.NumBlocks()), make([]float64, f.NumBlocks())
	share[f.Blocks[0].ID] = 1
	for _, b := range f.Blocks {
		if doomed[b.ID] || len(b.Preds) == 1 && b.Preds[0].Kind == ir.Try && b == b.Preds[0].Succs[1] {
			continue
		}
		share[b.ID] = min(1, max(minShare, share[b.ID]))
		frequency[b.ID] = share[b.ID] * math.Pow(loopWeight, float64(min(graph.Depth(b), 3)))
		staying := 0.0
		for _, succ := range b.Succs {
			if !doomed[succ.ID] && graph.Depth(succ) >= graph.Depth(b) && b.Kind == ir.Branch {
				staying++
			}
		}
		for _, succ := range b.Succs {
			if graph.Order(succ) > graph.Order(b) {
				share[succ.ID] += share[b.ID] / max(1, staying)
			}
		}
	}
	return frequency
}

// doomedBlocks marks the blocks from which every path throws, or calls a function that always does.
func (o *optimizer) doomedBlocks(f *ir.Func) []bool {
	doomed := make([]bool, f.NumBlocks())
	for _, b := range slices.Backward(f.Blocks) {
		doomed[b.ID] = b.Kind != ir.Return && !slices.ContainsFunc(b.Succs, func(succ *ir.Block) bool { return !doomed[succ.ID] }) ||
			slices.ContainsFunc(b.Values, func(v *ir.Value) bool {
				return v.Op == ir.OpCall && len(v.Args[0].Guess.Callees) > 0 &&
					!slices.ContainsFunc(v.Args[0].Guess.Callees, func(callee *ir.Func) bool { return !o.alwaysThrows[callee] })
			})
	}
	return doomed
}

// estimateHeat pushes the frequencies of calls along to their likely callees.
func (o *optimizer) estimateHeat() {
	const rounds, maxHeat = 5, 1000
	o.alwaysThrows = map[*ir.Func]bool{}
	for range 2 {
		for _, f := range o.Funcs {
			o.alwaysThrows[f] = o.doomedBlocks(f)[f.Blocks[0].ID]
		}
	}
	o.frequency = make([][]float64, len(o.Funcs))
	for i, f := range o.Funcs {
		o.frequency[i] = o.frequencies(f)
	}
	o.heat = slices.Repeat([]float64{1}, len(o.Funcs))
	for range rounds {
		next := slices.Repeat([]float64{1}, len(o.Funcs))
		for _, f := range o.Funcs {
			for v := range f.All {
				if v.Op != ir.OpCall && v.Op != ir.OpConstruct {
					continue
				}
				calls := o.heat[f.Index] * o.frequency[f.Index][v.Block.ID]
				for _, operand := range v.Args {
					facts := o.inference.functions[f.Index].of(operand)
					callees := facts.functions()
					for _, callee := range callees {
						next[callee.Index] = min(next[callee.Index]+calls/float64(len(callees)), maxHeat)
					}
				}
			}
		}
		o.heat = next
	}
}
