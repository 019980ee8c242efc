package eval

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// An allocator gives registers to a function's values. In SSA form a definition comes before its uses, so taking any
// register that is free at the definition is enough; it prefers the one that saves a phi its move.
type allocator struct {
	values []valueState // by ID
	live   *liveness
	busy   []bool   // by variable
	first  register // of the variables
}

type valueState struct {
	register register  // zero until it is chosen
	phi      *ir.Value // one that the value flows into
	lastUse  *ir.Value // in the block that is being allocated; nil if it lives longer
}

// allocate returns the allocator, which has given each value with a result a register.
func allocate(f *ir.Func) *allocator {
	a := &allocator{values: make([]valueState, f.NumValues()), live: findLiveness(f)}
	a.first = firstSlotRegister + register(f.Slots)*registerSize
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for _, arg := range phi.Args {
				a.values[arg.ID].phi = phi
			}
		}
	}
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

func (a *allocator) allocateBlock(b *ir.Block) {
	for _, v := range b.Values {
		a.values[v.ID].lastUse = v
		for _, arg := range v.Args {
			a.values[arg.ID].lastUse = v
		}
	}
	for id := range a.live.all(a.live.out[b.ID]) {
		a.values[id].lastUse = nil
	}
	clear(a.busy)
	for id := range a.live.all(a.live.in[b.ID]) {
		*a.isBusy(a.values[id].register) = true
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
