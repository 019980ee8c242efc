package regexp

import (
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A searchPlan tells where in a subject a match can start.
type searchPlan struct {
	first unitSet
	// minLength is the least that a match consumes; reach is the farthest from the subject's end that it can start.
	minLength, reach int
	anchored         bool
	// lead is the character with which every match starts, or -1.
	lead   int
	filter *lazyFilter
	// leadingRun is the class of a leading x* or x+. An attempt that fails has tried every end that a later start in the run could.
	leadingRun *class
}

func (c *compiler) planSearch(root *syntax.Node, start continuation) searchPlan {
	plan := searchPlan{first: start.first, reach: syntax.Unbounded, lead: -1, filter: &lazyFilter{entry: start.entry}}
	if !c.optimize {
		return plan
	}
	width := c.width(root)
	plan.minLength = int(width.min)
	if anchored(root, syntax.OpInputEnd) {
		plan.reach = int(width.max)
	}
	if plan.anchored = anchored(root, syntax.OpInputStart); plan.anchored {
		return plan
	}
	if !start.first.has(wideKind) && !start.first.has(endKind) {
		plan.lead = start.first.only()
	}
	in := start.entry
	for in.op == opSave {
		in = in.next
	}
	if in.class != nil && in.max == syntax.Unbounded && !c.hasBackreferences {
		plan.leadingRun = in.class
	}
	return plan
}

// nextStart returns the first position from pos on at which a match might start, or -1.
func nextStart[C codeUnit](p *Program, s []C, pos int) int {
	plan := &p.search
	last := len(s) - plan.minLength
	for ; pos <= last; pos++ {
		if plan.lead >= 0 {
			pos = indexUnit(s, pos, C(plan.lead))
		} else if filter := plan.filter.built.Load(); filter != nil {
			pos = nextPassing(filter, s, pos)
		} else {
			for pos <= last && !admits(&plan.first, s, pos) {
				pos++
			}
		}
		if pos <= last && (!p.unicode || !splitsPair(s, pos)) {
			return pos
		}
	}
	return -1
}
