package regexp

import (
	"math/bits"
	"slices"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A compiler builds the graph from its end to its start, so that what follows a node is known when the node is compiled.
type compiler struct {
	// optimize is off only in tests, which compare the result with the plain translation of the specification.
	optimize          bool
	unicode           bool
	hasBackreferences bool
	registers         int32
	references        [][]int32
	context

	openings map[*syntax.Node]opening
	widths   map[*syntax.Node]width

	insts   slab[inst]
	classes slab[class]
	guards  slab[unitSet]
	anyUnit *unitSet
}

// A context describes the surroundings of the node that is being compiled.
type context struct {
	backward bool // in a lookbehind
	optional bool // a match need not pass through the node
	repeated bool // a match may pass through it more than once
}

// A continuation is the rest of the pattern, and the kinds of character before which it has a chance.
type continuation struct {
	entry *inst
	first unitSet
}

func compile(tree *syntax.Pattern, flags syntax.Flags, optimize bool) *Program {
	c := compiler{
		optimize:          optimize,
		unicode:           flags.EitherUnicode(),
		hasBackreferences: tree.HasBackreferences,
		registers:         int32(2 * tree.Groups),
	}
	if tree.Depth >= memoDepth {
		c.openings, c.widths = map[*syntax.Node]opening{}, map[*syntax.Node]width{}
	}
	c.anyUnit = c.guards.add(anyUnit())
	start := c.prepend(tree.Root, continuation{c.emit(inst{op: opMatch}), anyUnit()})
	return &Program{
		entry:      start.entry,
		groups:     tree.Groups,
		names:      tree.Names,
		registers:  int(c.registers),
		references: c.references,
		unicode:    c.unicode,
		search:     c.planSearch(tree.Root, start),
	}
}

// prepend returns the continuation that matches n, then k.
func (c *compiler) prepend(n *syntax.Node, k continuation) continuation {
	switch n.Op {
	case syntax.OpSequence:
		return c.sequence(n.Subs, k)
	case syntax.OpAlternation:
		return c.alternation(n.Subs, k)
	case syntax.OpCapture:
		return c.capture(n, k)
	}
	return continuation{c.term(n, k), c.first(n, k.first)}
}

// first returns what can come next when n is followed by follow. Going backwards, nothing is assumed.
func (c *compiler) first(n *syntax.Node, follow unitSet) unitSet {
	if !c.looksAhead() {
		return anyUnit()
	}
	return c.opening(n).then(follow)
}

// looksAhead reports whether to use the optimisations that depend on the next character.
func (c *compiler) looksAhead() bool {
	return c.optimize && !c.backward
}

func (c *compiler) term(n *syntax.Node, k continuation) *inst {
	switch n.Op {
	case syntax.OpChar:
		if c.backward {
			return c.emit(inst{op: opClassBack, class: c.class(n.Set), next: k.entry})
		}
		return c.emit(inst{op: opClass, class: c.class(n.Set), next: k.entry})
	case syntax.OpRepeat:
		return c.repeat(n, k)
	case syntax.OpBackreference:
		return c.backreference(n, k.entry)
	case syntax.OpLookahead, syntax.OpLookbehind:
		return c.lookaround(n, k.entry)
	case syntax.OpWordBoundary:
		return c.emit(inst{op: opWordBoundary, class: c.class(n.Set), negated: n.Negated, next: k.entry})
	case syntax.OpInputStart:
		return c.emit(inst{op: opInputStart, next: k.entry})
	case syntax.OpInputEnd:
		return c.emit(inst{op: opInputEnd, next: k.entry})
	case syntax.OpLineStart:
		return c.emit(inst{op: opLineStart, next: k.entry})
	case syntax.OpLineEnd:
		return c.emit(inst{op: opLineEnd, next: k.entry})
	}
	panic("regexp: unknown kind of node")
}

func (c *compiler) sequence(nodes []*syntax.Node, k continuation) continuation {
	if c.backward {
		for _, n := range nodes {
			k = c.prepend(n, k)
		}
		return k
	}
	for end := len(nodes); end > 0; {
		start := end
		for c.optimize && start > 0 && isText(nodes[start-1]) {
			start--
		}
		if end-start < 2 {
			end--
			k = c.prepend(nodes[end], k)
			continue
		}
		k = continuation{c.text(nodes[start:end], k.entry), unitsOf(nodes[start].Set)}
		end = start
	}
	return k
}

// isText reports whether n matches one whole character, or either of two code units that differ in one bit.
func isText(n *syntax.Node) bool {
	if n.Op != syntax.OpChar || len(n.Set) == 0 || len(n.Set) > 2 {
		return false
	}
	first, last := n.Set[0], n.Set[len(n.Set)-1]
	if first.Lo != first.Hi || last.Lo != last.Hi || last.Lo >= 0xd800 {
		return false
	}
	return bits.OnesCount32(uint32(first.Lo^last.Lo)) <= 1
}

func (c *compiler) text(nodes []*syntax.Node, next *inst) *inst {
	text := make([]textUnit, len(nodes))
	for i, n := range nodes {
		first, last := n.Set[0].Lo, n.Set[len(n.Set)-1].Lo
		text[i] = textUnit{unit: uint16(last), ignore: uint16(first ^ last)}
	}
	return c.emit(inst{op: opText, text: text, next: next})
}

func (c *compiler) alternation(nodes []*syntax.Node, k continuation) continuation {
	outer := c.context
	c.optional = true
	branches := make([]continuation, len(nodes))
	for i, n := range nodes {
		branches[i] = c.prepend(n, k)
	}
	c.context = outer
	// Too many branches for one table make a tree of tables.
	for len(branches) > maxBranches {
		var groups []continuation
		for group := range slices.Chunk(branches, maxBranches) {
			groups = append(groups, c.choice(group))
		}
		branches = groups
	}
	return c.choice(branches)
}

// minDispatch is the number of branches from which a table is worth its size.
const minDispatch = 4

func (c *compiler) choice(branches []continuation) continuation {
	if len(branches) < minDispatch || !c.looksAhead() {
		k := branches[len(branches)-1]
		for _, branch := range slices.Backward(branches[:len(branches)-1]) {
			k = continuation{c.emit(c.split(branch, k)), branch.first.or(k.first)}
		}
		return k
	}
	table := &dispatchTable{branches: make([]*inst, len(branches))}
	var first unitSet
	for i, branch := range branches {
		table.branches[i] = branch.entry
		first = first.or(branch.first)
		for kind := range branch.first.all() {
			table.viable[kind] |= 1 << i
		}
	}
	return continuation{c.emit(inst{op: opDispatch, table: table}), first}
}

func (c *compiler) split(preferred, other continuation) inst {
	return inst{op: opSplit, next: preferred.entry, guard: c.guard(preferred.first), alt: other.entry, altGuard: c.guard(other.first)}
}

// capture spares failure the work of undoing what cannot be seen. A group counts as set only when both its registers are,
// so the one written first may go stale; and a group that every match passes through is written again before anyone looks.
func (c *compiler) capture(n *syntax.Node, k continuation) continuation {
	opens, closes := inst{op: opSave, reg: 2 * n.Groups.First}, inst{op: opSave, reg: 2*n.Groups.First + 1}
	if c.backward {
		opens, closes = closes, opens
	}
	if c.repeated || !c.optimize {
		opens.op, closes.op = opSaveUndo, opSaveUndo
	} else if c.hasBackreferences || c.optional && k.entry.op != opMatch {
		closes.op = opSaveUndo
	}
	closes.next = k.entry
	body := c.prepend(n.Sub, continuation{c.emit(closes), k.first})
	opens.next = body.entry
	return continuation{c.emit(opens), body.first}
}

func (c *compiler) backreference(n *syntax.Node, next *inst) *inst {
	op := opBackreference
	if c.backward {
		op = opBackreferenceBack
	}
	c.references = append(c.references, n.Targets)
	return c.emit(inst{op: op, reg: int32(len(c.references) - 1), folding: n.Folding, next: next})
}

func (c *compiler) lookaround(n *syntax.Node, next *inst) *inst {
	behind := n.Op == syntax.OpLookbehind
	if c.optimize && n.Sub.Op == syntax.OpChar {
		peek := inst{op: opPeek, class: c.class(n.Sub.Set), negated: n.Negated, next: next}
		if behind {
			peek.op = opPeekBack
		}
		return c.emit(peek)
	}
	reg := c.allocate(2)
	enter, leave := inst{op: opLookEnter, reg: reg, alt: next}, inst{op: opLookLeave, reg: reg, next: next}
	if n.Negated {
		enter.op, leave.op = opNotLookEnter, opNotLookLeave
	}
	outer := c.context
	c.backward, c.optional = behind, true
	body := c.prepend(n.Sub, continuation{c.emit(leave), anyUnit()})
	c.context = outer
	enter.next, enter.guard = body.entry, c.guard(body.first)
	// Leaving drops the body's undo records with its choices. Those of opClear stand in for them.
	return c.clear(n.Groups, c.emit(enter))
}

func (c *compiler) clear(groups syntax.GroupRange, next *inst) *inst {
	if groups.Empty() {
		return next
	}
	return c.emit(inst{op: opClear, min: 2 * groups.First, max: 2 * groups.End, next: next})
}

func (c *compiler) allocate(registers int32) int32 {
	c.registers += registers
	return c.registers - registers
}

func (c *compiler) emit(in inst) *inst {
	return c.insts.add(in)
}

func (c *compiler) class(set ucd.Set) *class {
	return c.classes.add(newClass(set, anyUnit(), c.unicode))
}

func (c *compiler) guard(units unitSet) *unitSet {
	if units == *c.anyUnit {
		return c.anyUnit
	}
	return c.guards.add(units)
}

// A slab allocates values in blocks that grow with the pattern.
type slab[T any] struct {
	block []T
}

func (s *slab[T]) add(value T) *T {
	const minBlock, maxBlock = 2, 16
	if len(s.block) == cap(s.block) {
		s.block = make([]T, 0, min(max(2*cap(s.block), minBlock), maxBlock))
	}
	s.block = append(s.block, value)
	return &s.block[len(s.block)-1]
}
