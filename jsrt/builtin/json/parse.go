package json

import (
	"slices"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
)

// A container is an array or an object that has been opened.
type container struct {
	isObject bool
	base     int     // where its values begin on the stack
	layout   *layout // of its keys so far; nil for a table
}

// stacks hold the members of the open containers, so that each is made at its final size and nesting needs no recursion.
type stacks struct {
	open    []container
	keys    []jsrt.Key
	values  []jsrt.Value
	records []record // beside values, when recording
}

// maxKeptStack is the capacity up to which the stacks are kept for the next call.
const maxKeptStack = 1 << 12

type parser[U jsstr.Unit] struct {
	stacks
	r         *jsrt.Realm
	state     *state
	source    *jsrt.String
	text      []U
	position  int
	recording bool
}

// parse returns the value of a text, and its members' records if recording.
func parse(r *jsrt.Realm, text *jsrt.String, recording bool) record {
	if text.IsLatin1() {
		return parseUnits(r, text, text.Latin1(), recording)
	}
	return parseUnits(r, text, text.UTF16(), recording)
}

func parseUnits[U jsstr.Unit](r *jsrt.Realm, source *jsrt.String, text []U, recording bool) record {
	s := stateOf(r)
	p := parser[U]{stacks: s.stacks, r: r, state: s, source: source, text: text, recording: recording}
	s.stacks = stacks{}
	root := record{value: p.value()}
	if p.peek() != endOfText {
		panic(p.errorAt("Unexpected non-whitespace character after JSON"))
	}
	if recording {
		root, p.records = p.records[0], nil
	}
	if max(cap(p.values), cap(p.open)) <= maxKeptStack {
		s.stacks = p.stacks
	}
	return root
}

func (p *parser[U]) value() jsrt.Value {
	for {
		v := p.begin()
		for !v.IsHole() {
			if len(p.open) == 0 {
				return v
			}
			p.values = append(p.values, v)
			v = p.proceed(&p.open[len(p.open)-1])
		}
	}
}

// begin parses a value, or else opens a container and returns the hole before its first value.
func (p *parser[U]) begin() (v jsrt.Value) {
	c := p.peek()
	start := p.position
	switch c {
	case '{':
		p.position++
		p.open = append(p.open, container{true, len(p.values), &p.state.layouts.root})
		if p.peek() == '}' {
			return p.close()
		}
		p.member(&p.open[len(p.open)-1], "Expected property name or '}' in JSON")
		return jsrt.Hole
	case '[':
		p.position++
		p.open = append(p.open, container{base: len(p.values)})
		if p.peek() == ']' {
			return p.close()
		}
		return jsrt.Hole
	case '"':
		v = p.string().Value()
	case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		v = jsrt.Number(p.number())
	case 't':
		v = p.word("true", jsrt.True)
	case 'f':
		v = p.word("false", jsrt.False)
	case 'n':
		v = p.word("null", jsrt.Null)
	default:
		panic(p.unexpected())
	}
	if p.recording {
		p.records = append(p.records, record{value: v, start: start, end: p.position})
	}
	return v
}

// proceed goes on after a value in c. It returns c if that ends, and otherwise the hole before the next value.
func (p *parser[U]) proceed(c *container) jsrt.Value {
	switch next := p.peek(); {
	case next == ',':
		p.position++
		if c.isObject {
			p.member(c, "Expected double-quoted property name in JSON")
		}
		return jsrt.Hole
	case c.isObject && next != '}':
		panic(p.errorAt("Expected ',' or '}' after property value in JSON"))
	case !c.isObject && next != ']':
		panic(p.errorAt("Expected ',' or ']' after array element in JSON"))
	}
	return p.close()
}

// close consumes the bracket that ends the innermost container, and returns that.
func (p *parser[U]) close() (v jsrt.Value) {
	p.position++
	c := p.open[len(p.open)-1]
	values := p.values[c.base:]
	var keys []jsrt.Key
	if c.isObject {
		keys = p.keys[len(p.keys)-len(values):]
		v = newObject(p.r, c.layout, keys, values).Value()
	} else {
		v = p.r.NewArray(values...).Value()
	}
	if p.recording {
		members := &members{records: slices.Clone(p.records[c.base:]), keys: slices.Clone(keys), distinct: c.layout != nil}
		p.records = append(p.records[:c.base], record{value: v, members: members})
	}
	clear(values)
	p.open, p.keys, p.values = p.open[:len(p.open)-1], p.keys[:len(p.keys)-len(keys)], p.values[:c.base]
	return v
}

// member parses a key of c and its colon.
func (p *parser[U]) member(c *container, complaint string) {
	if p.peek() != '"' {
		panic(p.errorAt(complaint))
	}
	if l := c.layout; l != nil && l.latest != nil && spells(p.text[p.position+1:], l.latest.spelling) {
		c.layout = l.latest
		p.position += 1 + len(c.layout.spelling)
		p.keys = append(p.keys, c.layout.key)
	} else {
		p.keys = append(p.keys, p.unforeseenKey(c))
	}
	if p.peek() != ':' {
		panic(p.errorAt("Expected ':' after property name in JSON"))
	}
	p.position++
}

func (p *parser[U]) unforeseenKey(c *container) jsrt.Key {
	parent := c.layout
	if parent == nil {
		return p.string().Key()
	}
	rest := p.text[p.position+1:]
	child := p.state.layouts.children[edge{parent, jsstr.Hash(rest[:plainPrefix(rest)])}]
	if child != nil && spells(rest, child.spelling) {
		p.position += 1 + len(child.spelling)
	} else {
		name := p.string()
		if child = p.state.layouts.children[edge{parent, name.Hash()}]; child == nil || !child.key.Equals(name.Key()) {
			child = p.state.layouts.extend(parent, name)
		}
		if child == nil {
			c.layout = nil
			return name.Key()
		}
	}
	parent.latest, c.layout = child, child
	return child.key
}

// spells reports whether text begins with a spelling that is not empty.
func spells[U jsstr.Unit](text []U, spelling string) bool {
	if len(text) < len(spelling) {
		return false
	}
	for i, unit := range text[:len(spelling)] {
		if unit != U(spelling[i]) {
			return false
		}
	}
	return spelling != ""
}
