package syntax

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/jsc-go/jsc/internal/ucd"
)

const (
	// MaxDepth limits the nesting of groups and classes, and so the recursion of whatever walks the tree.
	MaxDepth = 2000
	// MaxCaptures limits the number of capture groups, as in V8.
	MaxCaptures = 1<<15 - 1
)

// Check reports what Parse would, without building a tree. The error is ErrFlags or an *Error.
func Check(pattern, flags string) error {
	parsed, err := ParseFlags(flags)
	if err != nil {
		return err
	}
	p := parser{source: pattern, patternFlags: parsed}
	_, err = p.pattern()
	return err
}

// Parse parses a pattern in WTF-8, which is UTF-8 that may encode lone surrogates. The error is an *Error.
func Parse(pattern string, flags Flags) (*Pattern, error) {
	p := parser{source: pattern, patternFlags: flags, building: true, literals: new([utf8.RuneSelf]*Node)}
	root, err := p.pattern()
	if err != nil {
		return nil, err
	}
	return &Pattern{
		Root:              root,
		Groups:            int(p.nextGroup),
		Names:             p.groupNames(),
		Depth:             p.deepest,
		HasBackreferences: p.hasBackreferences,
	}, nil
}

// A parser descends through the grammar. The first fault moves it to the end of the source, where every loop stops.
type parser struct {
	source       string
	pos          int
	patternFlags Flags
	flags        Flags // as modified by the enclosing groups
	depth        int
	deepest      int
	fault        string
	groupState

	// Unless building, every node is nil and every set is empty.
	building bool
	nodes    []Node // free nodes
	literals *[utf8.RuneSelf]*Node
	pending  []*Node // the children of the sequences and alternations that are open
}

func (p *parser) pattern() (*Node, error) {
	p.flags, p.nextGroup = p.patternFlags, 1
	root := p.disjunction()
	if !p.atEnd() {
		p.fail(errUnmatchedParen)
	}
	p.resolveNames()
	if p.fault != "" {
		return nil, &Error{Pattern: p.source, Flags: p.patternFlags, Reason: p.fault}
	}
	return root, nil
}

func (p *parser) disjunction() *Node {
	base, firstGroup := len(p.pending), p.nextGroup
	p.push(p.alternative())
	for p.eat('|') {
		excludes := firstGroup < p.nextGroup
		if excludes {
			p.excluded = append(p.excluded, GroupRange{firstGroup, p.nextGroup})
		}
		p.push(p.alternative())
		if excludes {
			p.excluded = p.excluded[:len(p.excluded)-1]
		}
	}
	return p.collect(OpAlternation, base)
}

func (p *parser) alternative() *Node {
	base := len(p.pending)
	for !p.atEnd() && p.peek() != '|' && p.peek() != ')' {
		term := p.term()
		if term != nil && term.Op == OpSequence {
			p.pending = append(p.pending, term.Subs...)
		} else {
			p.push(term)
		}
	}
	return p.collect(OpSequence, base)
}

func (p *parser) term() *Node {
	firstGroup := p.nextGroup
	switch p.peek() {
	case '^':
		return p.anchor(OpInputStart, OpLineStart)
	case '$':
		return p.anchor(OpInputEnd, OpLineEnd)
	case '\\':
		if p.eatText(`\b`) || p.eatText(`\B`) {
			return p.node(Node{Op: OpWordBoundary, Negated: p.source[p.pos-1] == 'B', Set: p.escapeSet('w')})
		}
	case '(':
		if p.eatText("(?<=") || p.eatText("(?<!") {
			return p.lookaround(OpLookbehind)
		}
		if p.eatText("(?=") || p.eatText("(?!") {
			return p.lookaround(OpLookahead)
		}
	}
	return p.quantified(p.atom(), firstGroup)
}

func (p *parser) anchor(input, line Op) *Node {
	p.pos++
	if p.flags&Multiline != 0 {
		return p.node(Node{Op: line})
	}
	return p.node(Node{Op: input})
}

func (p *parser) atom() *Node {
	switch p.peek() {
	case '(':
		return p.group()
	case '[':
		return p.class()
	case '\\':
		return p.atomEscape()
	case '.':
		p.pos++
		return p.char(p.dotSet())
	case '*', '+', '?':
		p.fail(errNothingToRepeat)
		return nil
	case '{', '}', ']':
		if _, _, ok := p.counts(); ok {
			p.fail(errNothingToRepeat)
		} else if p.flags.EitherUnicode() {
			p.fail(errLoneBracket)
		}
	}
	return p.literal(p.next())
}

// quantified wraps an atom in the quantifier that follows it, if any. The atom's groups start at firstGroup.
func (p *parser) quantified(atom *Node, firstGroup int32) *Node {
	var least, most int32
	switch {
	case p.eat('*'):
		least, most = 0, Unbounded
	case p.eat('+'):
		least, most = 1, Unbounded
	case p.eat('?'):
		least, most = 0, 1
	case p.peek() == '{':
		var ok bool
		if least, most, ok = p.counts(); !ok {
			if p.flags.EitherUnicode() {
				p.fail(errIncompleteCount)
			}
			return atom
		}
		if least > most {
			p.fail(errQuantifierOrder)
		}
	default:
		return atom
	}
	return p.node(Node{Op: OpRepeat, Sub: atom, Min: least, Max: most, Lazy: p.eat('?'), Groups: GroupRange{firstGroup, p.nextGroup}})
}

// counts reads {n}, {n,} or {n,m}, or else nothing.
func (p *parser) counts() (least, most int32, ok bool) {
	start := p.pos
	if p.eat('{') && isDigit(p.peek()) {
		least = p.decimal()
		most = least
		if p.eat(',') {
			most = Unbounded
			if isDigit(p.peek()) {
				most = p.decimal()
			}
		}
		if p.eat('}') {
			return least, most, true
		}
	}
	p.pos = start
	return 0, 0, false
}

func (p *parser) decimal() int32 {
	var n int64
	for ; isDigit(p.peek()); p.pos++ {
		n = min(n*10+int64(p.peek()-'0'), Unbounded)
	}
	return int32(n)
}

// Building the tree.

const slabSize = 16

func (p *parser) node(n Node) *Node {
	if !p.building {
		return nil
	}
	if len(p.nodes) == 0 {
		p.nodes = make([]Node, min(len(p.source)-p.pos+2, slabSize))
	}
	fresh := &p.nodes[0]
	*fresh, p.nodes = n, p.nodes[1:]
	return fresh
}

func (p *parser) push(n *Node) {
	if n != nil {
		p.pending = append(p.pending, n)
	}
}

// collect joins the nodes pushed since base.
func (p *parser) collect(op Op, base int) *Node {
	subs := p.pending[base:]
	p.pending = p.pending[:base]
	if len(subs) == 1 {
		return subs[0]
	}
	return p.node(Node{Op: op, Subs: slices.Clone(subs)})
}

func (p *parser) char(set ucd.Set) *Node {
	return p.node(Node{Op: OpChar, Set: set})
}

// literal shares one node among the occurrences of an ASCII character, which make up most of a long pattern.
func (p *parser) literal(r rune) *Node {
	if !p.building {
		return nil
	}
	shared := r < utf8.RuneSelf && p.flags == p.patternFlags
	if shared && p.literals[r] != nil {
		return p.literals[r]
	}
	n := p.char(p.closeOverCase(ucd.Set{{Lo: r, Hi: r}}))
	if shared {
		p.literals[r] = n
	}
	return n
}

// Reading the source.

func (p *parser) fail(reason string) {
	if p.fault == "" {
		p.fault = reason
	}
	p.pos = len(p.source)
}

// descend enters a group or class. The caller decrements depth on leaving it.
func (p *parser) descend() {
	p.depth++
	p.deepest = max(p.deepest, p.depth)
	if p.depth > MaxDepth {
		p.fail(errTooDeep)
	}
}

func (p *parser) atEnd() bool {
	return p.pos >= len(p.source)
}

// peek returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	return p.peekAt(0)
}

func (p *parser) peekAt(offset int) byte {
	if i := p.pos + offset; i < len(p.source) {
		return p.source[i]
	}
	return 0
}

func (p *parser) eat(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.pos++
	return true
}

func (p *parser) lookingAt(text string) bool {
	return strings.HasPrefix(p.source[p.pos:], text)
}

func (p *parser) eatText(text string) bool {
	if !p.lookingAt(text) {
		return false
	}
	p.pos += len(text)
	return true
}

// next reads one character. Without u or v, an astral code point is two: each half of its four bytes yields one surrogate.
func (p *parser) next() rune {
	const half = utf8.UTFMax / 2
	if p.flags.EitherUnicode() || p.peek() < utf8.RuneSelf {
		return p.codePoint()
	}
	for _, start := range [...]int{p.pos, max(p.pos-half, 0)} {
		if r, size := utf8.DecodeRuneInString(p.source[start:]); size == utf8.UTFMax {
			lead, trail := utf16.EncodeRune(r)
			if p.pos += half; p.pos == start+half {
				return lead
			}
			return trail
		}
	}
	return p.codePoint()
}

// codePoint reads one code point of WTF-8.
func (p *parser) codePoint() rune {
	if p.peek() == 0xed && p.peekAt(1)&0xe0 == 0xa0 && p.peekAt(2)&0xc0 == 0x80 {
		surrogate := 0xd000 | rune(p.peekAt(1)&0x3f)<<6 | rune(p.peekAt(2)&0x3f)
		p.pos += 3
		return surrogate
	}
	r, size := utf8.DecodeRuneInString(p.source[p.pos:])
	p.pos += size
	return r
}

func isDigit(c byte) bool {
	return '0' <= c && c <= '9'
}

func isLetter(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isOneOf(c byte, chars string) bool {
	return strings.IndexByte(chars, c) >= 0
}
