package regexp

import (
	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// repeat picks the cheapest form that a repetition allows.
func (c *compiler) repeat(n *syntax.Node, k continuation) *inst {
	if n.Max == 0 {
		return k.entry
	}
	if c.looksAhead() && n.Sub.Op == syntax.OpChar {
		return c.emit(c.run(c.class(n.Sub.Set), n.Min, n.Max, n.Lazy, k))
	}
	body := c.width(n.Sub)
	switch {
	case body.max == 0 && n.Min == 0:
		return k.entry // an optional iteration must consume something
	case body.max == 0, n.Min == 1 && n.Max == 1:
		return c.prepend(n.Sub, k).entry
	}
	outer := c.context
	defer func() { c.context = outer }()
	c.optional = c.optional || n.Min == 0
	c.repeated = c.repeated || n.Max > 1
	switch {
	case !c.optimize || body.min == 0:
		return c.countedLoop(n, true, k)
	case n.Max == 1:
		return c.emit(c.iterateOrExit(n, c.prepend(n.Sub, k), k))
	case n.Min <= 1 && n.Max == syntax.Unbounded:
		return c.openLoop(n, k)
	}
	return c.countedLoop(n, false, k)
}

// run repeats a single character.
func (c *compiler) run(class *class, least, most int32, lazy bool, k continuation) inst {
	run := inst{op: opRun, class: class, min: least, max: most, next: k.entry}
	switch {
	case least == most, class.units().and(k.first).empty(), !lazy && endsWord(class, least, k.entry):
		// Stopping short would leave the rest before a character that it cannot start with.
		run.op = opPossessiveRun
		return run
	case lazy:
		run.op, run.filter = opLazyRun, &lazyFilter{entry: k.entry}
	}
	run.guard = c.guard(k.first)
	return run
}

// endsWord recognises \w+\b, which cannot match short of its full length.
func endsWord(class *class, least int32, next *inst) bool {
	for next.op == opSave || next.op == opSaveUndo {
		next = next.next
	}
	return least > 0 && next.op == opWordBoundary && !next.negated && class.units().without(next.class.sure).empty()
}

func (c *compiler) iterateOrExit(n *syntax.Node, body, exit continuation) inst {
	if n.Lazy {
		return c.split(exit, body)
	}
	return c.split(body, exit)
}

// iteration compiles the body of a loop, whose captures start afresh each time round.
func (c *compiler) iteration(n *syntax.Node, k continuation) continuation {
	body := c.prepend(n.Sub, k)
	body.entry = c.clear(n.Groups, body.entry)
	return body
}

// openLoop compiles x* and x+ for an x that always consumes something.
func (c *compiler) openLoop(n *syntax.Node, exit continuation) *inst {
	head := continuation{c.emit(inst{}), c.first(n.Sub, anyUnit()).or(exit.first)}
	body := c.iteration(n, head)
	var plain unitSet
	if c.looksAhead() && n.Groups.Empty() {
		plain = c.plainStep(n.Sub)
	}
	if plain.empty() {
		*head.entry = c.iterateOrExit(n, body, exit)
	} else {
		// The characters that the body merely steps over make a run, and the body is left with the others:
		// (?:\\.|[^"\\])* works like [^"\\]*(?:\\.[^"\\]*)*.
		special := continuation{body.entry, body.first.without(plain)}
		rest := continuation{c.emit(c.iterateOrExit(n, special, exit)), special.first.or(exit.first)}
		stepped := c.classes.add(newClass(ucd.Set{{Lo: 0, Hi: ucd.MaxRune}}, plain, c.unicode))
		*head.entry = c.run(stepped, 0, syntax.Unbounded, n.Lazy, rest)
	}
	if n.Min == 0 {
		return head.entry
	}
	return body.entry
}

// countedLoop is the general form. If the body may match the empty string, an optional iteration that does so fails.
func (c *compiler) countedLoop(n *syntax.Node, mayBeEmpty bool, exit continuation) *inst {
	start := c.allocate(2)
	count := start + 1
	head := c.emit(inst{})
	again := continuation{head, c.first(n.Sub, anyUnit()).or(exit.first)}
	if mayBeEmpty {
		again.entry = c.emit(inst{op: opProgress, reg: start, min: n.Min, next: head})
	}
	body := c.iteration(n, again)
	if mayBeEmpty {
		body.entry = c.emit(inst{op: opSaveUndo, reg: start, next: body.entry})
	}
	body.entry = c.emit(inst{op: opIncrement, reg: count, next: body.entry})

	*head = c.iterateOrExit(n, body, exit)
	if n.Max != syntax.Unbounded {
		*head = inst{op: opBelow, reg: count, max: n.Max, next: c.emit(*head), alt: exit.entry}
	}
	if n.Min > 0 {
		*head = inst{op: opBelow, reg: count, max: n.Min, next: body.entry, alt: c.emit(*head)}
	}
	return c.emit(inst{op: opZero, reg: count, next: head})
}
