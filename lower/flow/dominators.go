// Package flow analyses the control flow of a function whose blocks are in reverse postorder.
package flow

import "github.com/jsc-go/jsc/lower/ir"

// A Graph is the dominator tree and the loops of a function. Changing the function's edges makes it stale.
type Graph struct {
	// Loops lists the natural loops, each after those around it.
	Loops []*Loop

	nodes []node // by block ID
}

type node struct {
	order     int // in reverse postorder
	dominator *ir.Block
	children  []*ir.Block
	first     int // the number of the block in a preorder walk of the dominator tree
	size      int // of its subtree
	loop      *Loop
}

// Analyze finds the dominators by the method of Cooper, Harvey and Kennedy, and then the loops.
func Analyze(f *ir.Func) *Graph {
	g := &Graph{nodes: make([]node, f.NumBlocks())}
	for i, b := range f.Blocks {
		g.nodes[b.ID].order = i
	}
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks[1:] {
			var dominator *ir.Block
			// The last predecessors of a long chain of tests are the deepest, so this order climbs it only once.
			for i := len(b.Preds) - 1; i >= 0; i-- {
				if pred := b.Preds[i]; pred == f.Blocks[0] || g.Dominator(pred) != nil {
					dominator = g.commonDominator(pred, dominator)
				}
			}
			changed = changed || dominator != g.Dominator(b)
			g.nodes[b.ID].dominator = dominator
		}
	}
	g.number(f.Blocks)
	g.findLoops(f.Blocks)
	return g
}

func (g *Graph) commonDominator(a, b *ir.Block) *ir.Block {
	for b != nil && a != b {
		if g.Order(a) > g.Order(b) {
			a = g.Dominator(a)
		} else {
			b = g.Dominator(b)
		}
	}
	return a
}

func (g *Graph) number(blocks []*ir.Block) {
	for i := len(blocks) - 1; i >= 0; i-- {
		n := &g.nodes[blocks[i].ID]
		if n.size++; n.dominator != nil {
			g.nodes[n.dominator.ID].size += n.size
		}
	}
	for _, b := range blocks[1:] {
		n := &g.nodes[b.ID]
		parent := &g.nodes[n.dominator.ID]
		n.first = parent.first + 1
		if count := len(parent.children); count > 0 {
			sibling := &g.nodes[parent.children[count-1].ID]
			n.first = sibling.first + sibling.size
		}
		parent.children = append(parent.children, b)
	}
}

// Order returns the position of b in reverse postorder.
func (g *Graph) Order(b *ir.Block) int { return g.nodes[b.ID].order }

// Dominator returns the immediate dominator of b, or nil for the entry.
func (g *Graph) Dominator(b *ir.Block) *ir.Block { return g.nodes[b.ID].dominator }

// Dominated returns the number of blocks that b dominates, itself included.
func (g *Graph) Dominated(b *ir.Block) int { return g.nodes[b.ID].size }

// Dominates reports whether every path to b goes through a.
func (g *Graph) Dominates(a, b *ir.Block) bool {
	return uint(g.nodes[b.ID].first-g.nodes[a.ID].first) < uint(g.nodes[a.ID].size)
}
