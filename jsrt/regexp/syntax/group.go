package syntax

import (
	"slices"

	"github.com/jsc-go/jsc/internal/ucd"
)

// groupState is what the parser knows of capture groups.
type groupState struct {
	nextGroup int32
	named     map[string][]int32
	// excluded has the groups in the earlier alternatives of the open disjunctions. They never capture together with
	// a group at the current position, so it may reuse their names.
	excluded          []GroupRange
	references        []namedReference
	hasBackreferences bool

	// The meaning of \1 and \k depends on groups yet to come, which survey counts on first need.
	surveyed    bool
	totalGroups int32
	hasNames    bool
}

type namedReference struct {
	name string
	node *Node
}

func (p *parser) group() *Node {
	switch {
	case p.eatText("(?<"):
		p.declare(p.groupName())
	case p.eatText("(?"):
		outer := p.flags
		p.modifiers()
		body := p.groupBody()
		p.flags = outer
		return body
	default:
		p.pos++
	}
	index := p.nextGroup
	if p.nextGroup++; index > MaxCaptures {
		p.fail(errTooManyCaptures)
	}
	return p.node(Node{Op: OpCapture, Sub: p.groupBody(), Groups: GroupRange{index, index + 1}})
}

// groupBody reads up to and including the closing parenthesis.
func (p *parser) groupBody() *Node {
	p.descend()
	body := p.disjunction()
	p.depth--
	if !p.eat(')') {
		p.fail(errUnterminatedGroup)
	}
	return body
}

// modifiers reads and applies the "ims-ims:" after "(?".
func (p *parser) modifiers() {
	var seen Flags
	removing := false
	for ; !p.eat(':'); p.pos++ {
		flag := flagOf(p.peek()) & (IgnoreCase | Multiline | DotAll)
		switch {
		case p.peek() == '-' && removing:
			p.fail(errModifierDashes)
			return
		case p.peek() == '-':
			removing = true
		case flag == 0:
			p.fail(errGroup)
			return
		case seen&flag != 0:
			p.fail(errRepeatedModifier)
			return
		case removing:
			p.flags &^= flag
		default:
			p.flags |= flag
		}
		seen |= flag
	}
	if removing && seen == 0 {
		p.fail(errEmptyModifiers)
	}
}

// lookaround reads what follows the = or ! of a lookahead or lookbehind.
func (p *parser) lookaround(op Op) *Node {
	negated, firstGroup := p.source[p.pos-1] == '!', p.nextGroup
	body := p.groupBody()
	look := p.node(Node{Op: op, Sub: body, Negated: negated, Groups: GroupRange{firstGroup, p.nextGroup}})
	if op == OpLookahead && !p.flags.EitherUnicode() {
		return p.quantified(look, firstGroup) // Annex B
	}
	end := p.pos
	if p.quantified(look, firstGroup); p.pos != end {
		p.fail(errQuantifier)
	}
	return look
}

// groupName reads a name and its closing '>'. Whatever the flags, names consist of code points.
func (p *parser) groupName() string {
	var name []rune
	for valid := ucd.IsIDStart; name == nil || !p.eat('>'); valid = ucd.IsIDContinue {
		var r rune
		if p.eatText(`\u`) {
			var ok bool
			if r, ok = p.unicodeEscape(true); !ok {
				p.fail(errUnicodeEscape)
			}
		} else {
			r = p.codePoint()
		}
		if !valid(r) {
			p.fail(errGroupName)
			break
		}
		name = append(name, r)
	}
	return string(name)
}

// declare names the next group.
func (p *parser) declare(name string) {
	groups := p.named[name]
	if len(groups) > 0 {
		// Earlier namesakes exclude the last one, so they are excluded here if it is.
		last := groups[len(groups)-1]
		if !slices.ContainsFunc(p.excluded, func(g GroupRange) bool { return g.First <= last && last < g.End }) {
			p.fail(errDuplicateName)
		}
	}
	if p.named == nil {
		p.named = map[string][]int32{}
	}
	p.named[name] = append(groups, p.nextGroup)
}

func (p *parser) groupNames() []string {
	if p.named == nil {
		return nil
	}
	names := make([]string, p.nextGroup)
	for name, groups := range p.named {
		for _, group := range groups {
			names[group] = name
		}
	}
	return names
}

// numberedReference reads the digits after a backslash if they refer to a group, or else nothing.
func (p *parser) numberedReference() (*Node, bool) {
	start := p.pos
	group := p.decimal()
	if p.survey(); group > p.totalGroups {
		p.pos = start
		return nil, false
	}
	return p.backreference([]int32{group}), true
}

// namedReference reads what follows \k.
func (p *parser) namedReference() *Node {
	if !p.eat('<') {
		p.fail(errNamedReference)
	}
	reference := namedReference{p.groupName(), p.backreference(nil)}
	p.references = append(p.references, reference)
	return reference.node
}

func (p *parser) backreference(targets []int32) *Node {
	p.hasBackreferences = true
	return p.node(Node{Op: OpBackreference, Targets: targets, Folding: p.flags.folding()})
}

func (p *parser) resolveNames() {
	for _, reference := range p.references {
		groups := p.named[reference.name]
		if groups == nil {
			p.fail(errUnknownName)
		} else if reference.node != nil {
			reference.node.Targets = groups
		}
	}
}

// reservesK reports whether \k must start a named reference.
func (p *parser) reservesK() bool {
	p.survey()
	return p.hasNames || p.flags.EitherUnicode()
}

// survey counts the capture groups of the whole pattern.
func (p *parser) survey() {
	if p.surveyed {
		return
	}
	p.surveyed = true
	classDepth := 0
	for scan := (parser{source: p.source}); !scan.atEnd(); scan.pos++ {
		switch c := scan.peek(); {
		case c == '\\':
			scan.pos++
		case c == '[' && (classDepth == 0 || p.flags&UnicodeSets != 0):
			classDepth++
		case c == ']' && classDepth > 0:
			classDepth--
		case c != '(' || classDepth > 0:
		case scan.peekAt(1) != '?':
			p.totalGroups++
		case scan.peekAt(2) == '<' && !isOneOf(scan.peekAt(3), "=!"):
			p.totalGroups++
			p.hasNames = true
		}
	}
}
