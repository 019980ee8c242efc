package flow

import (
	"cmp"
	"maps"
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// Liveness tells which values a function still needs at each point.
type Liveness struct {
	out [][]*ir.Value // by block ID
}

// Live follows each value from its uses back to its definition.
func Live(f *ir.Func) *Liveness {
	// needs lists, for each value, the blocks at whose end it is live because of one use.
	needs := make([][]*ir.Block, f.NumValues())
	usedIn := func(v *ir.Value, b *ir.Block) {
		if !v.IsConstant() && v.Block != b {
			needs[v.ID] = append(needs[v.ID], b.Preds...)
		}
	}
	handlers := map[*ir.Region]*ir.Block{}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				needs[arg.ID] = append(needs[arg.ID], b.Preds[i])
			}
		}
		for _, v := range b.Values {
			for _, arg := range v.Args {
				usedIn(arg, b)
			}
		}
		if b.Control != nil {
			usedIn(b.Control, b)
		}
		if b.Kind == ir.Try {
			handlers[b.Succs[0].Region] = b.Succs[1]
		}
	}
	live := &Liveness{out: make([][]*ir.Value, f.NumBlocks())}
	for v := range f.All {
		live.spread(v, needs[v.ID])
	}
	live.keepForHandlers(f, handlers)
	return live
}

func (l *Liveness) spread(v *ir.Value, work []*ir.Block) {
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if out := l.out[b.ID]; len(out) > 0 && out[len(out)-1] == v {
			continue
		}
		if l.out[b.ID] = append(l.out[b.ID], v); v.Block != b {
			work = append(work, b.Preds...)
		}
	}
}

// keepForHandlers makes what a handler needs live throughout its region, since anything there may throw.
func (l *Liveness) keepForHandlers(f *ir.Func, handlers map[*ir.Region]*ir.Block) {
	needed := map[*ir.Region][]*ir.Value{}
	for _, b := range f.Blocks {
		for region := b.Region; region != nil; region = region.Parent {
			if needed[region] == nil {
				handler := handlers[region]
				needed[region] = l.Before(handler, 0)
			}
			l.out[b.ID] = append(l.out[b.ID], needed[region]...)
		}
	}
}

// Before returns the values that are live before the value at index in b, or before its end, ordered by ID.
func (l *Liveness) Before(b *ir.Block, index int) []*ir.Value {
	return l.BeforeEach(b, []int{index})[0]
}

// BeforeEach is Before for several indices in ascending order, in one walk.
func (l *Liveness) BeforeEach(b *ir.Block, indices []int) [][]*ir.Value {
	live := map[*ir.Value]bool{}
	use := func(values ...*ir.Value) {
		for _, v := range values {
			if v != nil && !v.IsConstant() {
				live[v] = true
			}
		}
	}
	use(l.out[b.ID]...)
	use(b.Control)
	sets := make([][]*ir.Value, len(indices))
	position := len(b.Values)
	for i, index := range slices.Backward(indices) {
		for ; position > index; position-- {
			delete(live, b.Values[position-1])
			use(b.Values[position-1].Args...)
		}
		sets[i] = slices.SortedFunc(maps.Keys(live), func(a, b *ir.Value) int { return cmp.Compare(a.ID, b.ID) })
	}
	return sets
}
