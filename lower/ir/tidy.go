package ir

import "slices"

// Tidy puts f in normal form: its reachable blocks in reverse postorder with straight lines merged, no copies,
// no phis that choose between one value, and no operations that nothing needs. Every pass ends with it.
func (f *Func) Tidy() {
	f.SortBlocks()
	f.removeTrivialPhis()
	f.removeDeadValues()
	f.mergeBlocks()
}

// SortBlocks drops unreachable blocks and puts the others in reverse postorder, first successors first.
func (f *Func) SortBlocks() {
	type visit struct {
		block *Block
		left  int
	}
	reached := make([]bool, f.blocks)
	order := make([]*Block, 0, len(f.Blocks))
	stack := []visit{{f.Blocks[0], len(f.Blocks[0].Succs)}}
	reached[f.Blocks[0].ID] = true
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		top.left--
		if succ := top.block.Succs[top.left]; !reached[succ.ID] {
			reached[succ.ID] = true
			stack = append(stack, visit{succ, len(succ.Succs)})
		}
	}
	for _, b := range f.Blocks {
		for _, succ := range b.Succs {
			if !reached[b.ID] && reached[succ.ID] {
				succ.RemovePred(b)
			}
		}
	}
	slices.Reverse(order)
	f.Blocks = order
}

func (f *Func) removeTrivialPhis() {
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			for _, phi := range b.Phis {
				if only := phi.onlyInput(); only != nil {
					phi.ReplaceWith(only)
					changed = true
				}
			}
		}
	}
}

// onlyInput returns the one value besides itself that a phi can have, or nil.
func (v *Value) onlyInput() (only *Value) {
	if v.Op != OpPhi {
		return nil
	}
	for _, arg := range v.Args {
		switch arg = arg.Resolved(); {
		case arg == v || only != nil && Same(arg, only):
		case only != nil:
			return nil
		default:
			only = arg
		}
	}
	return only
}

// Same reports whether a and b are one value or equal constants.
func Same(a, b *Value) bool {
	// The types tell 0 from -0.
	return a == b || a.IsConstant() && a.Op == b.Op && a.Aux == b.Aux && a.Type == b.Type
}

func (f *Func) removeDeadValues() {
	live := make([]bool, f.values)
	var work []*Value
	need := func(use **Value) bool {
		*use = (*use).Resolved()
		if v := *use; !live[v.ID] {
			live[v.ID] = true
			work = append(work, v)
		}
		return true
	}
	stores := make([][]*Value, f.Slots)
	for _, b := range f.Blocks {
		for i, v := range b.Values {
			if v.Op == OpStoreSlot {
				stores[v.Aux.(int)] = append(stores[v.Aux.(int)], v)
			} else if v.Op != OpCopy && !v.Optional && v.Effects()&Observable != 0 {
				need(&b.Values[i])
			}
		}
		if b.Control != nil {
			need(&b.Control)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		v.Uses(need)
		if v.Op == OpLoadSlot {
			for i := range stores[v.Aux.(int)] {
				need(&stores[v.Aux.(int)][i])
			}
			stores[v.Aux.(int)] = nil
		}
	}
	dead := func(v *Value) bool { return !live[v.ID] }
	for _, b := range f.Blocks {
		b.Phis, b.Values = slices.DeleteFunc(b.Phis, dead), slices.DeleteFunc(b.Values, dead)
	}
}

func (f *Func) mergeBlocks() {
	merged := make([]bool, f.blocks)
	for _, b := range f.Blocks {
		for !merged[b.ID] && b.Kind == Jump && len(b.Succs[0].Preds) == 1 && b.Succs[0].Region == b.Region {
			next := b.Succs[0]
			merged[next.ID], b.Hot = true, b.Hot || next.Hot
			for _, v := range next.Values {
				b.Append(v)
			}
			b.takeEnd(next)
		}
	}
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *Block) bool { return merged[b.ID] })
}
