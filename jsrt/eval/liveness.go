package eval

import (
	"iter"

	"github.com/jsc-go/jsc/lower/ir"
)

// liveness says which variables are needed at the start and the end of each block. A block's own phis are not live in.
type liveness struct {
	in, out []list // by block ID
	links   []link
}

// A list of integers is an index into liveness.links, or zero if it is empty. All of them share one allocation.
type list int32

type link struct {
	item int32
	rest list
}

func (l *liveness) all(items list) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; items != 0 && yield(int(l.links[items].item)); items = l.links[items].rest {
		}
	}
}

// add puts item at the head of a list unless it is there, and reports whether it did.
func (l *liveness) add(items *list, item int) bool {
	if *items != 0 && l.links[*items].item == int32(item) {
		return false
	}
	l.links = append(l.links, link{int32(item), *items})
	*items = list(len(l.links) - 1)
	return true
}

// findLiveness walks back from the uses of each value to its definition. Anything in a region may lead to its handler.
func findLiveness(f *ir.Func) *liveness {
	l := &liveness{in: make([]list, f.NumBlocks()), out: make([]list, f.NumBlocks()), links: make([]link, 1, 4*f.NumValues())}
	preds := make([]list, f.NumBlocks())
	handlers := map[*ir.Region]*ir.Block{}
	for _, b := range f.Blocks {
		for _, succ := range b.Succs {
			l.add(&preds[succ.ID], b.ID)
		}
		if b.Kind == ir.Try {
			handlers[b.Succs[0].Region] = b.Succs[1]
		}
		if b.Region != nil {
			l.add(&preds[handlers[b.Region].ID], b.ID)
		}
	}
	usedIn, usedAtEnd := l.findUses(f)
	var work []int // blocks at whose start the value may be needed
	for v := range f.All {
		neededAtEnd := func(blocks list) {
			for b := range l.all(blocks) {
				if l.add(&l.out[b], v.ID) {
					work = append(work, b)
				}
			}
		}
		for b := range l.all(usedIn[v.ID]) {
			work = append(work, b)
		}
		neededAtEnd(usedAtEnd[v.ID])
		for len(work) > 0 {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; b != v.Block.ID && l.add(&l.in[b], v.ID) {
				neededAtEnd(preds[b])
			}
		}
	}
	return l
}

// findUses lists for each variable the blocks whose operations use it, and those that need it at their end.
func (l *liveness) findUses(f *ir.Func) (usedIn, usedAtEnd []list) {
	usedIn, usedAtEnd = make([]list, f.NumValues()), make([]list, f.NumValues())
	note := func(uses []list, v *ir.Value, b *ir.Block) {
		if isVariable(v) {
			l.add(&uses[v.ID], b.ID)
		}
	}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				note(usedAtEnd, arg, b.Preds[i])
			}
		}
		for _, v := range b.Values {
			for _, arg := range v.Args {
				note(usedIn, arg, b)
			}
		}
		if b.Control != nil {
			note(usedAtEnd, b.Control, b)
		}
	}
	return usedIn, usedAtEnd
}
