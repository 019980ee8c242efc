package flow

import (
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// A Loop is a natural loop: the blocks that can reach a back edge to its header without leaving it.
type Loop struct {
	Header *ir.Block
	Parent *Loop
	Depth  int         // 1 for an outermost loop
	Blocks []*ir.Block // in reverse postorder, with those of inner loops
}

func (g *Graph) findLoops(blocks []*ir.Block) {
	for _, header := range slices.Backward(blocks) {
		var work []*ir.Block
		for _, pred := range header.Preds {
			if g.Dominates(header, pred) {
				work = append(work, pred)
			}
		}
		if len(work) > 0 {
			g.collect(&Loop{Header: header}, work)
		}
	}
	slices.Reverse(g.Loops)
	for _, loop := range g.Loops {
		if loop.Depth = 1; loop.Parent != nil {
			loop.Depth += loop.Parent.Depth
		}
	}
	for _, b := range blocks {
		for loop := g.Loop(b); loop != nil; loop = loop.Parent {
			loop.Blocks = append(loop.Blocks, b)
		}
	}
}

// collect walks back from the ends of a loop. The loops inside it have been found already.
func (g *Graph) collect(loop *Loop, work []*ir.Block) {
	g.Loops = append(g.Loops, loop)
	g.nodes[loop.Header.ID].loop = loop
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		inner := g.Loop(b)
		for inner != nil && inner.Parent != nil {
			inner = inner.Parent
		}
		switch inner {
		case nil:
			g.nodes[b.ID].loop = loop
			work = append(work, b.Preds...)
		case loop:
		default:
			inner.Parent = loop
			work = append(work, inner.Header.Preds...)
		}
	}
}

// Loop returns the innermost loop that b is in, or nil.
func (g *Graph) Loop(b *ir.Block) *Loop { return g.nodes[b.ID].loop }

// Depth returns the number of loops that b is in.
func (g *Graph) Depth(b *ir.Block) int {
	if loop := g.Loop(b); loop != nil {
		return loop.Depth
	}
	return 0
}

// IsHeader reports whether b begins a loop.
func (g *Graph) IsHeader(b *ir.Block) bool { return g.Loop(b) != nil && g.Loop(b).Header == b }

// InLoop reports whether b, which is nil for a constant, is in the loop.
func (g *Graph) InLoop(b *ir.Block, loop *Loop) bool {
	if b == nil {
		return false
	}
	inner := g.Loop(b)
	for inner != nil && inner.Depth > loop.Depth {
		inner = inner.Parent
	}
	return inner == loop
}

// Preheader returns the block that alone leads into the loop, and nowhere else. It is nil if there is none.
func (g *Graph) Preheader(loop *Loop) *ir.Block {
	entry := g.Dominator(loop.Header)
	for _, pred := range loop.Header.Preds {
		if pred != entry && !g.InLoop(pred, loop) {
			return nil
		}
	}
	if entry.Kind != ir.Jump {
		return nil
	}
	return entry
}

// RunsEachIteration reports whether every trip around the loop goes through b.
func (g *Graph) RunsEachIteration(b *ir.Block, loop *Loop) bool {
	for _, pred := range loop.Header.Preds {
		if g.InLoop(pred, loop) && !g.Dominates(b, pred) {
			return false
		}
	}
	return true
}
