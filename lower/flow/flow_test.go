package flow

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/lower/ir"
)

// newFunc returns a function whose i'th block has the successors edges[i], and its blocks in that order.
func newFunc(edges ...[]int) (*ir.Func, []*ir.Block) {
	f := new(ir.Func)
	for range edges {
		f.NewBlock(nil)
	}
	blocks := f.Blocks
	for i, targets := range edges {
		var succs []*ir.Block
		for _, target := range targets {
			succs = append(succs, blocks[target])
		}
		blocks[i].End([...]ir.BlockKind{ir.Return, ir.Jump, ir.Branch}[len(succs)], nil, succs...)
	}
	f.SortBlocks()
	return f, blocks
}

// reaches reports whether there is a path from one block to another that does not touch a third.
func reaches(from, to, avoiding *ir.Block) bool {
	visited := map[*ir.Block]bool{avoiding: true}
	for work := []*ir.Block{from}; len(work) > 0; work = work[1:] {
		if b := work[0]; !visited[b] {
			visited[b], work = true, append(work, b.Succs...)
		}
	}
	return visited[to] && to != avoiding
}

// TestAnalyzeMatchesDefinitions takes any graph, reducible or not.
func TestAnalyzeMatchesDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edges := make([][]int, rapid.IntRange(3, 16).Draw(t, "blocks"))
		for i := range len(edges) - 1 {
			onward := rapid.IntRange(i+1, len(edges)-1).Draw(t, "onward")
			edges[i] = slices.Compact([]int{onward, rapid.IntRange(1, len(edges)-1).Draw(t, "any")})
		}
		f, _ := newFunc(edges...)
		g := Analyze(f)
		dominates := func(a, b *ir.Block) bool { return !reaches(f.Blocks[0], b, a) }
		for _, a := range f.Blocks {
			latches := slices.DeleteFunc(slices.Clone(a.Preds), func(pred *ir.Block) bool { return !dominates(a, pred) })
			if g.IsHeader(a) != (len(latches) > 0) {
				t.Fatalf("IsHeader(%s) is %t", a, g.IsHeader(a))
			}
			for _, b := range f.Blocks {
				if g.Dominates(a, b) != dominates(a, b) {
					t.Fatalf("Dominates(%s, %s) is %t", a, b, g.Dominates(a, b))
				}
				inLoop := a == b || slices.ContainsFunc(latches, func(latch *ir.Block) bool { return reaches(b, latch, a) })
				if g.IsHeader(a) && (g.InLoop(b, g.Loop(a)) != inLoop || slices.Contains(g.Loop(a).Blocks, b) != inLoop) {
					t.Fatalf("%s in the loop of %s: want %t", b, a, inLoop)
				}
			}
		}
	})
}

func TestNestedLoops(t *testing.T) {
	// 1 heads the outer loop, which can skip the inner one, 3 and 4.
	f, b := newFunc([]int{1}, []int{2, 6}, []int{3, 5}, []int{4, 5}, []int{3}, []int{1}, nil)
	g := Analyze(f)
	for i, want := range []int{0, 1, 1, 2, 2, 1, 0} {
		if got := g.Depth(b[i]); got != want {
			t.Errorf("the depth of %s is %d, want %d", b[i], got, want)
		}
	}
	outer, inner := g.Loops[0], g.Loops[1]
	if g.Preheader(outer) != b[0] || g.Preheader(inner) != nil {
		t.Errorf("the preheaders are %v and %v, want b0 and none", g.Preheader(outer), g.Preheader(inner))
	}
	if !g.RunsEachIteration(b[2], outer) || g.RunsEachIteration(b[3], outer) {
		t.Error("each trip around the outer loop runs b2, and may skip b3")
	}
}

func expectLive(t *testing.T, got []*ir.Value, want ...*ir.Value) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%v are live, want %v", got, want)
	}
}

func TestLivenessInALoop(t *testing.T) {
	f, b := newFunc([]int{1}, []int{2, 3}, []int{1}, nil)
	start, step := b[0].Append(f.NewValue(ir.OpParam)), b[0].Append(f.NewValue(ir.OpParam))
	sum := b[1].Append(f.NewValue(ir.OpPhi))
	next := b[2].Append(f.NewValue(ir.OpAdd, sum, step))
	sum.Args, b[3].Control = []*ir.Value{start, next}, sum
	live := Live(f)
	expectLive(t, live.Before(b[0], 0))
	expectLive(t, live.Before(b[0], 2), start, step)
	expectLive(t, live.Before(b[2], 0), step, sum)
	expectLive(t, live.Before(b[2], 1), step, next)
	expectLive(t, live.Before(b[3], 0), sum)
}

func TestWhatAHandlerNeedsLivesThroughItsRegion(t *testing.T) {
	f, b := newFunc([]int{1, 2}, []int{3}, nil, nil)
	b[0].Kind, b[1].Region = ir.Try, &ir.Region{Depth: 1}
	b[2].Control = b[0].Append(f.NewValue(ir.OpParam))
	live := Live(f)
	expectLive(t, live.Before(b[1], 0), b[2].Control)
	expectLive(t, live.Before(b[3], 0))
}
