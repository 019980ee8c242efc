package date

import (
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/internal/ucd"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenNumber
	tokenSymbol // the value is the character
	tokenSpace
	tokenMonth    // the value counts from 1
	tokenMeridiem // the value is the hours to add
	tokenZone     // the value is the hours ahead of UTC
	tokenT
	tokenWord
	tokenIgnored // a comment or other punctuation
)

type token struct {
	kind   tokenKind
	value  int
	length int
}

// maxDigits is the number of significant digits that count in a number.
const maxDigits = 9

func (t token) is(symbol byte) bool { return t.kind == tokenSymbol && t.value == int(symbol) }

func (t token) isSign() bool { return t.is('+') || t.is('-') }

func (t token) isZ() bool { return t.kind == tokenZone && t.length == 1 }

func (t token) sign() int {
	if t.is('-') {
		return -1
	}
	return 1
}

// milliseconds reads a number as the digits after a decimal point.
func (t token) milliseconds() int {
	ms := t.value
	for n := t.length; n < 3; n++ {
		ms *= 10
	}
	for n := min(t.length, maxDigits); n > 3; n-- {
		ms /= 10
	}
	return ms
}

// A scanner cuts a date into tokens, one ahead of its reader.
type scanner struct {
	rest  string
	ahead token
}

func (s *scanner) next() token {
	t := s.ahead
	s.ahead = scanToken(s.rest)
	s.rest = s.rest[s.ahead.length:]
	return t
}

// skip consumes the next token if it is the given symbol.
func (s *scanner) skip(symbol byte) bool {
	if !s.ahead.is(symbol) {
		return false
	}
	s.next()
	return true
}

// fixed consumes the next token if it is a number with the given digits and range, and stores it.
func (s *scanner) fixed(n *int, digits, low, high int) bool {
	if t := s.ahead; t.kind != tokenNumber || t.length != digits || t.value < low || t.value > high {
		return false
	}
	*n = s.next().value
	return true
}

func isSpace(c rune) bool { return ucd.IsSpace(c) && c != '\u2028' && c != '\u2029' }

func scanToken(text string) token {
	c, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || c == 0:
		return token{}
	case '0' <= c && c <= '9':
		return scanNumber(text)
	case c == ':' || c == '-' || c == '+' || c == '.' || c == ')':
		return token{tokenSymbol, int(c), 1}
	case isSpace(c):
		return token{tokenSpace, 0, size}
	case c >= 'A':
		return scanWord(text)
	case c == '(':
		return token{tokenIgnored, 0, commentLength(text)}
	}
	return token{tokenIgnored, 0, size}
}

func scanNumber(text string) token {
	const limit = 100_000_000 // the first number with maxDigits
	t := token{kind: tokenNumber}
	for ; t.length < len(text) && text[t.length]-'0' <= 9; t.length++ {
		if t.value < limit {
			t.value = 10*t.value + int(text[t.length]-'0')
		}
	}
	return t
}

func commentLength(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case 0:
			return i
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

var keywords = [...]struct {
	word  string
	kind  tokenKind
	value int
}{
	{"t", tokenT, 0}, {"z", tokenZone, 0}, {"ut", tokenZone, 0}, {"utc", tokenZone, 0}, {"gmt", tokenZone, 0},
	{"am", tokenMeridiem, 0}, {"pm", tokenMeridiem, 12},
	{"edt", tokenZone, -4}, {"est", tokenZone, -5}, {"cdt", tokenZone, -5}, {"cst", tokenZone, -6},
	{"mdt", tokenZone, -6}, {"mst", tokenZone, -7}, {"pdt", tokenZone, -7}, {"pst", tokenZone, -8},
}

func scanWord(text string) token {
	if end := strings.IndexFunc(text, func(c rune) bool { return c < 'A' || isSpace(c) }); end >= 0 {
		text = text[:end]
	}
	for _, keyword := range &keywords {
		if len(text) == len(keyword.word) && strings.EqualFold(text, keyword.word) {
			return token{keyword.kind, keyword.value, len(text)}
		}
	}
	for m := 0; m < 12 && len(text) >= 3; m++ {
		if text[0]&^0x20 == monthNames[3*m] && strings.EqualFold(text[:3], monthNames[3*m:][:3]) {
			return token{tokenMonth, m + 1, len(text)}
		}
	}
	return token{tokenWord, 0, len(text)}
}
