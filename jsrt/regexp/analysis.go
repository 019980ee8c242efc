package regexp

import (
	"slices"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// An opening is what a node requires of the next character. Both sets may be too large, but never too small.
type opening struct {
	consumes unitSet // what the node can start by consuming
	passes   unitSet // before what it can match the empty string
}

// then returns what can come next if the node is followed by something that starts with follow.
func (o opening) then(follow unitSet) unitSet {
	return o.consumes.or(o.passes.and(follow))
}

// first returns what can come next wherever the node matches.
func (o opening) first() unitSet {
	return o.consumes.or(o.passes)
}

// Each loop asks about all that it encloses. From this depth of nesting on, the answers are worth remembering.
const memoDepth = 16

// memoized computes a fact about n, once only if there is a memo.
func memoized[T any](memo map[*syntax.Node]T, n *syntax.Node, compute func(*syntax.Node) T) T {
	if memo == nil {
		return compute(n)
	}
	fact, known := memo[n]
	if !known {
		fact = compute(n)
		memo[n] = fact
	}
	return fact
}

func (c *compiler) opening(n *syntax.Node) opening {
	return memoized(c.openings, n, c.computeOpening)
}

func (c *compiler) computeOpening(n *syntax.Node) opening {
	switch n.Op {
	case syntax.OpChar:
		return opening{consumes: unitsOf(n.Set)}
	case syntax.OpCapture:
		return c.opening(n.Sub)
	case syntax.OpSequence:
		o := opening{passes: anyUnit()}
		for i := 0; i < len(n.Subs) && !o.passes.empty(); i++ {
			sub := c.opening(n.Subs[i])
			o = opening{o.then(sub.consumes), o.passes.and(sub.passes)}
		}
		return o
	case syntax.OpAlternation:
		var o opening
		for _, sub := range n.Subs {
			branch := c.opening(sub)
			o = opening{o.consumes.or(branch.consumes), o.passes.or(branch.passes)}
		}
		return o
	case syntax.OpRepeat:
		o := c.opening(n.Sub)
		if n.Min == 0 {
			o.passes = anyUnit()
		}
		return o
	case syntax.OpBackreference:
		return opening{anyUnit(), anyUnit()}
	case syntax.OpInputEnd:
		return opening{passes: inputEdge()}
	case syntax.OpLineEnd:
		return opening{passes: lineEdge()}
	case syntax.OpLookahead:
		if !n.Negated {
			return opening{passes: c.opening(n.Sub).first()}
		}
		if n.Sub.Op == syntax.OpChar {
			return opening{passes: anyUnit().without(surelyIn(n.Sub.Set, c.unicode))}
		}
	}
	return opening{passes: anyUnit()}
}

// plainStep returns the kinds before which n is certain to consume just that character, in one way only and with no other effect.
// In (?:\\.|[^"]) and in (?!-->). that is nearly every character.
func (c *compiler) plainStep(n *syntax.Node) (kinds unitSet) {
	switch n.Op {
	case syntax.OpChar:
		return surelyIn(n.Set, c.unicode)
	case syntax.OpAlternation:
		var seen unitSet
		for _, sub := range n.Subs {
			first := c.opening(sub).first()
			kinds = kinds.without(first).or(c.plainStep(sub).without(seen))
			seen = seen.or(first)
		}
	case syntax.OpSequence:
		if len(n.Subs) == 0 {
			break
		}
		last := len(n.Subs) - 1
		kinds = c.plainStep(n.Subs[last])
		for _, sub := range n.Subs[:last] {
			if sub.Op != syntax.OpLookahead || !sub.Negated {
				return unitSet{}
			}
			kinds = kinds.without(c.opening(sub.Sub).first())
		}
	}
	return kinds
}

// A width bounds the number of code units that a node consumes. Both ends stop at syntax.Unbounded.
type width struct {
	min, max int64
}

func (c *compiler) width(n *syntax.Node) width {
	return memoized(c.widths, n, c.computeWidth)
}

func (c *compiler) computeWidth(n *syntax.Node) (w width) {
	switch n.Op {
	case syntax.OpChar:
		if c.unicode && n.Set.Overlaps(ucd.Range{Lo: maxUnit + 1, Hi: ucd.MaxRune}) {
			return width{1, 2}
		}
		return width{1, 1}
	case syntax.OpCapture:
		return c.width(n.Sub)
	case syntax.OpBackreference:
		return width{0, syntax.Unbounded}
	case syntax.OpRepeat:
		sub := c.width(n.Sub)
		w = width{sub.min * int64(n.Min), sub.max * int64(n.Max)}
	case syntax.OpSequence:
		for _, sub := range n.Subs {
			part := c.width(sub)
			w = width{w.min + part.min, w.max + part.max}
		}
	case syntax.OpAlternation:
		w.min = syntax.Unbounded
		for _, sub := range n.Subs {
			branch := c.width(sub)
			w = width{min(w.min, branch.min), max(w.max, branch.max)}
		}
	}
	return width{min(w.min, syntax.Unbounded), min(w.max, syntax.Unbounded)}
}

// anchored reports whether every match of n begins with OpInputStart, or ends with OpInputEnd, whichever is given.
func anchored(n *syntax.Node, anchor syntax.Op) bool {
	switch n.Op {
	case syntax.OpCapture:
		return anchored(n.Sub, anchor)
	case syntax.OpRepeat:
		return n.Min > 0 && anchored(n.Sub, anchor)
	case syntax.OpSequence:
		// Wherever the anchor stands, nothing can be consumed beyond it.
		return slices.ContainsFunc(n.Subs, func(sub *syntax.Node) bool { return anchored(sub, anchor) })
	case syntax.OpAlternation:
		return !slices.ContainsFunc(n.Subs, func(sub *syntax.Node) bool { return !anchored(sub, anchor) })
	}
	return n.Op == anchor
}
