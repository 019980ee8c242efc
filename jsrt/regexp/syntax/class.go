package syntax

import (
	"slices"

	"github.com/jsc-go/jsc/internal/ucd"
)

// A classValue is the meaning of a class or of a part of one.
type classValue struct {
	chars ucd.Set
	// strings has the members that are not one character long, in canonical case. There may be duplicates.
	strings []string
	// mayHaveStrings is the specification's MayContainStrings, which goes by the syntax alone.
	mayHaveStrings bool
}

// A classUnion gathers the members of a class.
type classUnion struct {
	classValue             // closed over case
	loose      []ucd.Range // not yet sorted or closed
}

func (u *classUnion) add(v classValue) {
	// Merging is quicker than sorting, but merging many small sets into a large one would take quadratic time.
	if 8*len(v.chars) >= len(u.chars) {
		u.chars = u.chars.Union(v.chars)
	} else {
		u.loose = append(u.loose, v.chars...)
	}
	u.strings = append(u.strings, v.strings...)
	u.mayHaveStrings = u.mayHaveStrings || v.mayHaveStrings
}

func (p *parser) addRange(u *classUnion, lo, hi rune) {
	if lo > hi {
		p.fail(errRangeOrder)
	} else if p.building {
		u.loose = append(u.loose, ucd.Range{Lo: lo, Hi: hi})
	}
}

func (p *parser) finish(u *classUnion) classValue {
	u.chars = u.chars.Union(p.closeOverCase(ucd.NewSet(u.loose)))
	return u.classValue
}

func (p *parser) class() *Node {
	return p.classNode(p.bracketed())
}

// bracketed reads [...] or [^...].
func (p *parser) bracketed() classValue {
	p.pos++
	negated := p.eat('^')
	var value classValue
	if p.flags&UnicodeSets != 0 {
		p.descend()
		value = p.setExpression()
		p.depth--
	} else {
		value = p.classRanges()
	}
	if !p.eat(']') {
		p.fail(errUnterminatedClass)
	}
	if !negated {
		return value
	}
	if value.mayHaveStrings {
		p.fail(errNegatedWithStrings)
	}
	return classValue{chars: p.complement(value.chars)}
}

func (p *parser) inClass() bool {
	return !p.atEnd() && p.peek() != ']'
}

// notSingle is returned in place of a character by a part of a class that cannot bound a range.
const notSingle rune = -1

// classRanges reads the contents of a class without the v flag.
func (p *parser) classRanges() classValue {
	var union classUnion
	for p.inClass() {
		lo := p.classAtom(&union)
		if p.peek() != '-' || p.peekAt(1) == ']' || p.pos+1 == len(p.source) {
			continue
		}
		p.pos++
		switch hi := p.classAtom(&union); {
		case lo != notSingle && hi != notSingle:
			p.addRange(&union, lo, hi)
		case p.flags.EitherUnicode():
			p.fail(errClass)
		default:
			p.addRange(&union, '-', '-') // Annex B
		}
	}
	return p.finish(&union)
}

// classAtom adds one character or class escape to the union, and returns the character.
func (p *parser) classAtom(union *classUnion) rune {
	if value, ok := p.classEscape(errClassPropertyName); ok {
		union.add(value)
		return notSingle
	}
	r := p.classCharacter()
	p.addRange(union, r, r)
	return r
}

func (p *parser) classCharacter() rune {
	if p.eat('\\') {
		return p.characterEscape(true)
	}
	return p.next()
}

// setExpression reads the contents of a class under the v flag: a union, an intersection or a difference.
func (p *parser) setExpression() classValue {
	var union classUnion
	for first := true; p.inClass(); first = false {
		if !first && p.lookingAt("--") {
			p.fail(errSetOperation)
		}
		lo := p.setOperand(&union)
		switch {
		case first && (p.lookingAt("--") || p.lookingAt("&&")):
			return p.setOperations(p.finish(&union), p.source[p.pos:p.pos+2])
		case !p.lookingAt("--") && p.eat('-'):
			p.setRange(&union, lo)
		}
	}
	return p.finish(&union)
}

// setRange reads what follows the dash of a range.
func (p *parser) setRange(union *classUnion, lo rune) {
	if lo == notSingle {
		p.fail(errClass)
	}
	if hi := p.setOperand(union); hi == notSingle {
		p.fail(errClass)
	} else {
		p.addRange(union, lo, hi)
	}
}

// setOperations applies one operator, "&&" or "--", from left to right.
func (p *parser) setOperations(left classValue, operator string) classValue {
	intersecting := operator == "&&"
	for p.inClass() {
		if !p.eatText(operator) {
			p.fail(errSetOperation)
		} else if intersecting && p.peek() == '&' {
			p.fail(errSetCharacter)
		}
		var operand classUnion
		p.setOperand(&operand)
		right := p.finish(&operand)
		slices.Sort(right.strings)
		left.strings = slices.DeleteFunc(left.strings, func(s string) bool {
			_, shared := slices.BinarySearch(right.strings, s)
			return shared != intersecting
		})
		if intersecting {
			left.chars = left.chars.Intersect(right.chars)
			left.mayHaveStrings = left.mayHaveStrings && right.mayHaveStrings
		} else {
			left.chars = left.chars.Subtract(right.chars)
		}
	}
	return left
}

// setOperand is classAtom for the v flag.
func (p *parser) setOperand(union *classUnion) rune {
	if value, ok := p.classEscape(errClassPropertyName); ok {
		union.add(value)
		return notSingle
	}
	switch {
	case p.peek() == '[':
		union.add(p.bracketed())
		return notSingle
	case p.eatText(`\q{`):
		p.classStrings(union)
		return notSingle
	}
	r := p.setCharacter()
	p.addRange(union, r, r)
	return r
}

func (p *parser) setCharacter() rune {
	switch c := p.peek(); {
	case isOneOf(c, "()[]{}/-|"):
		p.fail(errSetCharacter)
	case c == p.peekAt(1) && isOneOf(c, "&!#$%*+,.:;<=>?@^`~"):
		p.fail(errSetOperation)
	}
	return p.classCharacter()
}

// classStrings reads what follows \q{.
func (p *parser) classStrings(union *classUnion) {
	for more := true; more; more = p.eat('|') {
		var text []rune
		for !p.atEnd() && !isOneOf(p.peek(), "|}") {
			text = append(text, p.setCharacter())
		}
		if len(text) == 1 {
			p.addRange(union, text[0], text[0])
		} else {
			union.add(classValue{strings: []string{p.canonical(text)}, mayHaveStrings: true})
		}
	}
	p.eat('}') // only the end of the source can come in its place, and then the class is unterminated
}

// Class strings take a fixed number of bytes per character, which keeps lone surrogates intact.
const bytesPerChar = 3

// canonical encodes a class string so that equal members of a class are equal strings.
func (p *parser) canonical(text []rune) string {
	encoded := make([]byte, 0, bytesPerChar*len(text))
	for _, r := range text {
		if folding := p.flags.folding(); folding != 0 {
			r = folding.Canonicalize(r)
		}
		encoded = append(encoded, byte(r>>16), byte(r>>8), byte(r))
	}
	return string(encoded)
}

// classNode matches the longest member of a class first: [a\q{|bc}] becomes (?:bc|a|).
func (p *parser) classNode(value classValue) *Node {
	if !p.building || len(value.strings) == 0 {
		return p.char(value.chars)
	}
	slices.Sort(value.strings)
	members := slices.Compact(value.strings)
	// A string sorts after its prefixes, and only those can match at the same position.
	slices.Reverse(members)
	base := len(p.pending)
	for _, member := range members {
		if member != "" {
			p.push(p.stringNode(member))
		}
	}
	p.push(p.char(value.chars))
	if members[len(members)-1] == "" {
		p.push(p.stringNode(""))
	}
	return p.collect(OpAlternation, base)
}

func (p *parser) stringNode(encoded string) *Node {
	base := len(p.pending)
	for ; encoded != ""; encoded = encoded[bytesPerChar:] {
		p.push(p.literal(rune(encoded[0])<<16 | rune(encoded[1])<<8 | rune(encoded[2])))
	}
	return p.collect(OpSequence, base)
}
