package syntax

import (
	"strings"
	"unicode/utf16"

	"github.com/jsc-go/jsc/internal/ucd"
)

const (
	syntaxCharacters = `^$\.*+?()[]{}|/`
	// setPunctuators may be escaped inside a class under the v flag.
	setPunctuators = "&-!#%,:;<=>@`~"
)

// atomEscape reads an escape outside a class.
func (p *parser) atomEscape() *Node {
	if class, ok := p.classEscape(errPropertyName); ok {
		return p.classNode(class)
	}
	p.pos++
	switch c := p.peek(); {
	case '1' <= c && c <= '9':
		if reference, ok := p.numberedReference(); ok {
			return reference
		}
		if p.flags.EitherUnicode() {
			p.fail(errEscape)
		}
	case c == 'k' && p.reservesK():
		p.pos++
		return p.namedReference()
	}
	return p.literal(p.characterEscape(false))
}

// characterEscape reads what follows the backslash of an escape that stands for one character.
func (p *parser) characterEscape(inClass bool) rune {
	c := p.peek()
	if i := strings.IndexByte("fnrtvb", c); i >= 0 { // outside a class, \b is an assertion and never gets here
		p.pos++
		return rune("\f\n\r\t\v\b"[i])
	}
	start := p.pos
	switch {
	case p.atEnd():
		p.fail(errTrailingBackslash)
	case c == 'c':
		return p.controlEscape(inClass)
	case '0' <= c && c <= '7':
		return p.octalEscape()
	case p.eat('x'):
		if r, ok := p.hex(2); ok {
			return r
		}
	case p.eat('u'):
		if r, ok := p.unicodeEscape(p.flags.EitherUnicode()); ok {
			return r
		}
		if p.flags.EitherUnicode() {
			p.fail(errUnicodeEscape)
			return 0
		}
	}
	p.pos = start
	if !p.isIdentityEscape(c, inClass) {
		p.fail(errEscape)
	}
	return p.next()
}

func (p *parser) isIdentityEscape(c byte, inClass bool) bool {
	switch {
	case !p.flags.EitherUnicode():
		return c != 'k' || !p.reservesK()
	case inClass && p.flags&UnicodeSets != 0 && isOneOf(c, setPunctuators):
		return true
	}
	return isOneOf(c, syntaxCharacters) || inClass && c == '-'
}

func (p *parser) controlEscape(inClass bool) rune {
	c := p.peekAt(1)
	switch {
	case isLetter(c):
	case p.flags.EitherUnicode():
		p.fail(errUnicodeEscape)
		return 0
	case !inClass || !isDigit(c) && c != '_':
		return '\\' // Annex B: the backslash stands for itself, and the c is read next
	}
	p.pos += 2
	return rune(c % 32)
}

// octalEscape reads \0, or one of Annex B's octal escapes up to \377.
func (p *parser) octalEscape() rune {
	if p.flags.EitherUnicode() && (p.peek() != '0' || isDigit(p.peekAt(1))) {
		p.fail(errDecimalEscape)
	}
	var r rune
	for n := 0; n < 3 && r < 0o40 && '0' <= p.peek() && p.peek() <= '7'; n++ {
		r = r*8 + rune(p.peek()-'0')
		p.pos++
	}
	return r
}

// unicodeEscape reads what follows \u. With codePoints it accepts braces, and joins an escaped surrogate pair.
func (p *parser) unicodeEscape(codePoints bool) (rune, bool) {
	if codePoints && p.eat('{') {
		r, ok := p.hex(1)
		for ok && !p.eat('}') {
			digit, more := p.hex(1)
			r = r<<4 | digit
			ok = more && r <= ucd.MaxRune
		}
		return r, ok
	}
	r, ok := p.hex(4)
	if end := p.pos; ok && codePoints && ucd.IsLeadSurrogate(r) && p.eatText(`\u`) {
		if trail, ok := p.hex(4); ok && ucd.IsTrailSurrogate(trail) {
			return utf16.DecodeRune(r, trail), true
		}
		p.pos = end
	}
	return r, ok
}

// hex reads exactly so many hexadecimal digits, or else nothing.
func (p *parser) hex(digits int) (r rune, ok bool) {
	for i := range digits {
		switch c := p.peekAt(i); {
		case isDigit(c):
			r = r<<4 | rune(c-'0')
		case 'a' <= c|0x20 && c|0x20 <= 'f':
			r = r<<4 | rune(c|0x20-'a'+10)
		default:
			return 0, false
		}
	}
	p.pos += digits
	return r, true
}

// classEscape reads \d, \s, \w, \p{...} or a negation of one, or else nothing. The result is closed over case.
func (p *parser) classEscape(badProperty string) (classValue, bool) {
	if p.peek() != '\\' {
		return classValue{}, false
	}
	switch c := p.peekAt(1); c {
	case 'd', 's', 'w':
		p.pos += 2
		return classValue{chars: p.escapeSet(c)}, true
	case 'D', 'S', 'W':
		p.pos += 2
		return classValue{chars: p.complement(p.escapeSet(c | 0x20))}, true
	case 'p', 'P':
		if p.flags.EitherUnicode() {
			p.pos += 2
			return p.propertyEscape(c == 'P', badProperty), true
		}
	}
	return classValue{}, false
}

func (p *parser) propertyEscape(negated bool, badProperty string) classValue {
	property, ok := p.propertyName()
	if !ok || property.HasStrings() && (negated || p.flags&UnicodeSets == 0) {
		p.fail(badProperty)
	}
	value := classValue{mayHaveStrings: property.HasStrings()}
	switch {
	case !p.building:
	case !negated:
		value.chars = p.closeOverCase(property.Set())
		for _, text := range property.Strings() {
			value.strings = append(value.strings, p.canonical(text))
		}
	case p.flags&UnicodeSets != 0:
		value.chars = p.complement(p.closeOverCase(property.Set()))
	default:
		// Under u, unlike v, the complement comes first: /\P{Lu}/iu matches "A".
		value.chars = p.closeOverCase(p.complement(property.Set()))
	}
	return value
}

// propertyName reads {name} or {name=value}.
func (p *parser) propertyName() (ucd.Property, bool) {
	if !p.eat('{') {
		return ucd.Property{}, false
	}
	text, _, closed := strings.Cut(p.source[p.pos:], "}")
	if !closed {
		return ucd.Property{}, false
	}
	p.pos += len(text) + 1
	if name, value, ok := strings.Cut(text, "="); ok {
		return ucd.LookupProperty(name, value)
	}
	return ucd.LookupLoneProperty(text)
}

// escapeSet returns the characters of \d, \s or \w.
func (p *parser) escapeSet(letter byte) ucd.Set {
	switch {
	case !p.building:
		return nil
	case letter == 'd':
		return ucd.Set{{Lo: '0', Hi: '9'}}
	case letter == 's':
		return ucd.Spaces()
	}
	return p.closeOverCase(ucd.Set{{Lo: '0', Hi: '9'}, {Lo: 'A', Hi: 'Z'}, {Lo: '_', Hi: '_'}, {Lo: 'a', Hi: 'z'}})
}

func (p *parser) dotSet() ucd.Set {
	if p.flags&DotAll != 0 {
		return p.complement(nil)
	}
	return p.complement(ucd.Set{{Lo: '\n', Hi: '\n'}, {Lo: '\r', Hi: '\r'}, {Lo: '\u2028', Hi: '\u2029'}})
}

func (p *parser) complement(set ucd.Set) ucd.Set {
	if !p.building {
		return nil
	}
	return set.Complement()
}

// closeOverCase adds the other cases of the set's members, if case is ignored.
func (p *parser) closeOverCase(set ucd.Set) ucd.Set {
	if folding := p.flags.folding(); folding != 0 && len(set) > 0 {
		return folding.Close(set)
	}
	return set
}
