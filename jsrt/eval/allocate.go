package eval

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// An allocator gives registers to a function's values. In SSA form a definition comes before its uses, so taking any
// register that is free at the definition is enough; it prefers the one that saves a phi its move.
type allocator struct {
	f      *ir.Func
	values []valueState // by ID
	blocks []blockState // by ID
	busy   []bool       // by variable
	first  register     // of the variables
}

type valueState struct {
	register register  // zero until it is chosen
	phi      *ir.Value // one that the value flows into
	lastUse  *ir.Value // in the block that is being allocated; nil if it lives longer
}

type blockState struct {
	liveIn, liveOut []*ir.Value // the phis of the block itself are not live in
	protected       []*ir.Block // for a handler, the blocks directly in its region
}

// allocate returns the allocator, which has given each value with a result a register.
func allocate(f *ir.Func) *allocator {
	a := &allocator{f: f, values: make([]valueState, f.NumValues()), blocks: make([]blockState, f.NumBlocks())}
	a.first = firstSlotRegister + register(f.Slots)*registerSize
	a.findLiveness()
	for _, b := range f.Blocks {
		a.allocateBlock(b)
	}
	return a
}

// end returns the first register that no variable has.
func (a *allocator) end() register { return a.first + register(len(a.busy))*registerSize }

// passedIn returns the register in which the caller leaves a value.
func passedIn(v *ir.Value) (r register, ok bool) {
	switch {
	case v.Op == ir.OpThis:
		return thisRegister, true
	case v.Op == ir.OpParam && v.Aux.(int) < jsrt.RegisterArguments:
		return firstArgumentRegister + register(v.Aux.(int))*registerSize, true
	}
	return 0, false
}

func isVariable(v *ir.Value) bool {
	_, passed := passedIn(v)
	return !v.IsConstant() && !passed && v.Type != ir.TypeNone
}

// findLiveness walks back from each use of a value to its definition. Anything in a region may lead to its handler.
func (a *allocator) findLiveness() {
	type use struct {
		block *ir.Block
		atEnd bool
	}
	uses := make([][]use, a.f.NumValues())
	note := func(v *ir.Value, u use) {
		if isVariable(v) && (u.atEnd || u.block != v.Block) {
			uses[v.ID] = append(uses[v.ID], u)
		}
	}
	handlers := map[*ir.Region]*ir.Block{}
	for _, b := range a.f.Blocks {
		if b.Kind == ir.Try {
			handlers[b.Succs[0].Region] = b.Succs[1]
		}
		if b.Region != nil {
			handler := &a.blocks[handlers[b.Region].ID]
			handler.protected = append(handler.protected, b)
		}
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				note(arg, use{b.Preds[i], true})
				a.values[arg.ID].phi = phi
			}
		}
		for _, v := range b.Values {
			for _, arg := range v.Args {
				note(arg, use{b, false})
			}
		}
		if b.Control != nil {
			note(b.Control, use{b, true})
		}
	}
	for v := range a.f.All {
		for work := uses[v.ID]; len(work) > 0; {
			u := work[len(work)-1]
			work = work[:len(work)-1]
			state := &a.blocks[u.block.ID]
			if u.atEnd && !addOnce(&state.liveOut, v) || u.block == v.Block || !addOnce(&state.liveIn, v) {
				continue
			}
			for _, preds := range [...][]*ir.Block{u.block.Preds, state.protected} {
				for _, pred := range preds {
					work = append(work, use{pred, true})
				}
			}
		}
	}
}

// addOnce appends v unless it is the last element, and reports whether it did.
func addOnce(list *[]*ir.Value, v *ir.Value) bool {
	if n := len(*list); n > 0 && (*list)[n-1] == v {
		return false
	}
	*list = append(*list, v)
	return true
}

func (a *allocator) allocateBlock(b *ir.Block) {
	state := &a.blocks[b.ID]
	for _, v := range b.Values {
		a.values[v.ID].lastUse = v
		for _, arg := range v.Args {
			a.values[arg.ID].lastUse = v
		}
	}
	for _, v := range state.liveOut {
		a.values[v.ID].lastUse = nil
	}
	clear(a.busy)
	for _, v := range state.liveIn {
		*a.isBusy(a.values[v.ID].register) = true
	}
	for _, phi := range b.Phis {
		a.choose(phi)
	}
	for _, v := range b.Values {
		for _, arg := range v.Args {
			a.releaseAfter(v, arg)
		}
		if r, passed := passedIn(v); passed {
			a.values[v.ID].register = r
		} else if isVariable(v) {
			a.choose(v)
			a.releaseAfter(v, v)
		}
	}
}

func (a *allocator) isBusy(r register) *bool { return &a.busy[(r-a.first)/registerSize] }

func (a *allocator) releaseAfter(user, v *ir.Value) {
	if state := &a.values[v.ID]; isVariable(v) && state.lastUse == user {
		*a.isBusy(state.register) = false
	}
}

// choose gives v a free register. Until a phi has its own, its state holds the one that its operands agree on.
func (a *allocator) choose(v *ir.Value) {
	state := &a.values[v.ID]
	if state.register == 0 && state.phi != nil {
		state.register = a.values[state.phi.ID].register
	}
	if state.register == 0 || *a.isBusy(state.register) {
		free := slices.Index(a.busy, false)
		if free < 0 {
			free, a.busy = len(a.busy), append(a.busy, false)
		}
		state.register = a.first + register(free)*registerSize
	}
	*a.isBusy(state.register) = true
	if state.phi != nil && a.values[state.phi.ID].register == 0 {
		a.values[state.phi.ID].register = state.register
	}
}
