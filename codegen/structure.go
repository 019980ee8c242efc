package codegen

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file turns a control-flow graph back into Go's statements.
//
// A block with one predecessor is written where that jumps to it. Any other follows the code of its immediate
// dominator, or of the outermost loop or try region that it lies outside of, so every goto is to a label in the
// same Go block or one around it. Most jumps then fall through, or become break and continue.

// structure is the plan of a function's statements.
type structure struct {
	places  []place // by block ID
	current *construct
	nesting int
	// tests holds the statements that only leave a loop, with the condition for staying.
	tests map[jen.Code]expr
	// fellThrough is set when a jump was left out because its target comes next.
	fellThrough bool
}

type place struct {
	inside    *construct // the innermost one whose Go block has the block's code
	follows   bool       // it is in a list below, not written at its predecessor
	followers []*ir.Block
	afterLoop []*ir.Block // of a header
	label     *jen.Statement
	loop      *construct // of a header
	tryRegion *construct // of a Try
}

// A construct is a Go loop, or the closure of a try region.
type construct struct {
	outer *construct
	start *ir.Block // the header, or the Try block
	loop  *flow.Loop

	label  *jen.Statement // of a loop
	next   *ir.Block      // what is written after a loop
	broken bool           // a break leads there
	exits  []*ir.Block    // where control goes when it leaves a try region
}

// maxNesting is the depth of if statements from which gotos replace else, so that a long chain stays flat.
const maxNesting = 10

func (w *functionWriter) place() {
	w.places, w.tests = make([]place, w.f.NumBlocks()), map[jen.Code]expr{}
	for _, b := range w.f.Blocks[1:] {
		dominator, p := w.graph.Dominator(b), &w.places[b.ID]
		p.inside, p.label = w.places[dominator.ID].inside, jen.Null()
		entries := len(b.Preds)
		for _, pred := range b.Preds {
			if w.graph.Dominates(b, pred) {
				entries--
			}
		}
		list := &w.places[dominator.ID].followers
		p.follows = entries > 1
		isLastAct := entries == 1 && len(b.Succs) == 0 && !w.graph.IsHeader(dominator) && b.Region == dominator.Region
		for c := p.inside; c != nil && !isLastAct && !w.holds(c, b); c = c.outer {
			p.inside, p.follows, list = c.outer, true, &w.places[c.start.ID].followers
			if c.loop != nil {
				list = &w.places[c.start.ID].afterLoop
			}
		}
		if p.follows {
			*list = append(*list, b)
		}
		if dominator.Kind == ir.Try && b == dominator.Succs[0] {
			p.inside = &construct{outer: p.inside, start: dominator}
			w.places[dominator.ID].tryRegion = p.inside
		}
		if w.graph.IsHeader(b) {
			p.inside = &construct{outer: p.inside, start: b, loop: w.graph.Loop(b), label: jen.Null()}
			p.loop = p.inside
		}
	}
}

func (w *functionWriter) holds(c *construct, b *ir.Block) bool {
	if c.loop == nil {
		return c.start.Succs[0].Region.Contains(b.Region)
	}
	// What ends a try region inside the loop has to stay in its closure.
	return w.graph.InLoop(b, c.loop) || b.Region != c.start.Region && c.start.Region.Contains(b.Region)
}

// tree writes b and the blocks that are placed with it. Next is the block whose code comes after, or nil.
func (w *functionWriter) tree(b, next *ir.Block) {
	p := &w.places[b.ID]
	if p.loop == nil {
		w.sequence(p.followers, next, func(next *ir.Block) { w.body(b, next) })
		return
	}
	w.sequence(p.afterLoop, next, func(next *ir.Block) {
		p.loop.next, w.current = next, p.loop
		fellThrough := w.fellThrough
		body := w.capture(func() { w.sequence(p.followers, b, func(next *ir.Block) { w.body(b, next) }) })
		w.current, w.fellThrough = p.loop.outer, fellThrough || p.loop.broken
		loop := jen.For()
		if len(body) > 0 {
			if stay, ok := w.tests[body[0]]; ok {
				loop, body = jen.For(stay.code), body[1:]
			}
		}
		w.emit(jen.Add(p.loop.label, loop.Block(body...)))
	})
}

// sequence writes first, and then each of the followers under its label.
func (w *functionWriter) sequence(followers []*ir.Block, next *ir.Block, first func(next *ir.Block)) {
	fellThrough := w.fellThrough
	for _, follower := range followers {
		first(follower)
		w.emit(w.places[follower.ID].label)
		first = func(next *ir.Block) { w.tree(follower, next) }
	}
	w.fellThrough = fellThrough
	first(next)
}

func (w *functionWriter) body(b, next *ir.Block) {
	w.block = b
	for _, v := range b.Values {
		w.value(v)
	}
	switch b.Kind {
	case ir.Jump:
		w.edge(b, 0, next)
	case ir.Branch:
		w.branch(b, next)
	case ir.Return:
		result := w.operand(b.Control, repValue)
		w.perform(jen.Return(result.code))
	case ir.Throw:
		exception := global("Throw").call(w.operand(b.Control, repValue))
		w.perform(w.located(b.Site, jen.Panic(exception.code)))
	case ir.Try:
		w.try(b, next)
	case ir.Dispatch:
		w.dispatch(b, next)
	}
}

// edge gives the phis of a successor their values, all at once, and goes there.
func (w *functionWriter) edge(from *ir.Block, successor int, next *ir.Block) {
	to := from.Succs[successor]
	var targets, sources []jen.Code
	if len(to.Phis) > 0 {
		i := slices.Index(to.Preds, from)
		for _, phi := range to.Phis {
			if phi.Args[i] != phi {
				targets, sources = append(targets, w.variable(phi).code), append(sources, w.operand(phi.Args[i], repOf(phi.Type)).code)
			}
		}
	}
	if w.settle(); len(targets) > 0 {
		w.emit(jen.List(targets...).Op("=").List(sources...))
	}
	if w.places[to.ID].follows || w.graph.Dominates(to, from) {
		w.jump(to, next)
	} else {
		w.tree(to, next)
	}
}

// jump goes to a block that is written elsewhere.
func (w *functionWriter) jump(to, next *ir.Block) {
	p, name := &w.places[to.ID], strconv.Itoa(to.ID)
	if to == next {
		w.fellThrough = true
		return
	}
	for c := w.current; c != nil; c = c.outer {
		switch {
		case c.loop == nil && !w.holds(c, to):
			w.leaveRegion(c, to)
			return
		case c == p.loop && c == w.current:
			w.emit(jen.Continue())
			return
		case c == p.loop:
			*c.label = *jen.Id("loop" + name).Op(":").Line()
			w.emit(jen.Continue().Id("loop" + name))
			return
		case c == w.current && c.loop != nil && c.next == to:
			c.broken = true
			w.emit(breakStatement)
			return
		}
	}
	*p.label = *jen.Id("b" + name).Op(":")
	w.emit(jen.Goto().Id("b" + name))
}

var breakStatement jen.Code = jen.Break()

// branch nests the smaller arm, and lets the larger one follow unless the smaller falls through.
func (w *functionWriter) branch(b, next *ir.Block) {
	condition := w.operand(b.Control, repBool)
	w.settle()
	weight := func(i int) int {
		if w.places[b.Succs[i].ID].follows || len(b.Succs[i].Preds) > 1 && w.graph.Dominator(b.Succs[i]) != b {
			return 0
		}
		return w.graph.Dominated(b.Succs[i])<<8 + min(len(b.Succs[i].Values), 255)
	}
	nested := 0
	if weight(1) < weight(0) {
		nested, condition = 1, condition.not()
	}
	w.nesting++
	first, fallsThrough := w.arm(b, nested, next)
	if !fallsThrough {
		w.nesting--
		statement := jen.If(condition.code).Block(first...)
		if len(first) == 1 && first[0] == breakStatement {
			w.tests[statement] = condition.not()
		}
		w.emit(statement)
		w.edge(b, 1-nested, next)
		return
	}
	second := w.capture(func() { w.edge(b, 1-nested, next) })
	w.nesting--
	w.fellThrough = true
	switch {
	case len(first) == 0:
		w.emit(jen.If(condition.not().code).Block(second...))
	case len(second) == 0:
		w.emit(jen.If(condition.code).Block(first...))
	default:
		w.emit(jen.If(condition.code).Block(first...).Else().Block(second...))
	}
}

// arm returns the statements for one successor, and whether control can run off their end into next.
func (w *functionWriter) arm(b *ir.Block, successor int, next *ir.Block) (statements []jen.Code, fallsThrough bool) {
	if w.nesting > maxNesting {
		next = nil
	}
	before := w.fellThrough
	w.fellThrough = false
	statements = w.capture(func() { w.edge(b, successor, next) })
	fallsThrough, w.fellThrough = w.fellThrough, before
	return statements, fallsThrough
}

// try writes a region as a closure, which records the number of the exit that it takes.
func (w *functionWriter) try(b, next *ir.Block) {
	w.settle()
	c, region := w.places[b.ID].tryRegion, b.Succs[0].Region
	w.current = c
	body, _ := w.arm(b, 0, nil)
	w.current = c.outer
	call := w.realm().method("TryRegion", expr{code: jen.Func().Params().Block(append(w.declarations(region), body...)...)})
	w.emit(jen.Add(w.directive(passingSite), assign(w.caught(), call)))
	for i, target := range c.exits {
		taken := w.caught().method("IsHole").and(w.exitNumber(c).compare("==", literal(i)))
		w.emit(jen.If(taken.code).Block(w.capture(func() { w.jump(target, nil) })...))
	}
	if len(c.exits) == 0 {
		w.emit(jen.Id("_").Op("=").Add(w.caught().code))
	}
	w.edge(b, 1, next)
}

func (w *functionWriter) caught() expr { return w.extra("e", 0, rt("Value")).as(repValue) }

func (w *functionWriter) exitNumber(c *construct) expr {
	return w.extra("x", c.start.Succs[0].Region.Depth, jen.Int()).as(repInt)
}

func (w *functionWriter) leaveRegion(c *construct, to *ir.Block) {
	if !slices.Contains(c.exits, to) {
		c.exits = append(c.exits, to)
	}
	w.emit(assign(w.exitNumber(c), literal(slices.Index(c.exits, to))))
	w.emit(jen.Return())
}
