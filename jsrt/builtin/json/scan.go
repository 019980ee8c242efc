package json

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
)

const endOfText = -1

func isSpace[U jsstr.Unit](c U) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

func isDigit(c int) bool { return uint(c-'0') < 10 }

// at returns the unit at i, or endOfText.
func (p *parser[U]) at(i int) int {
	if uint(i) < uint(len(p.text)) {
		return int(p.text[i])
	}
	return endOfText
}

// peek skips white space and returns the next unit, or endOfText.
func (p *parser[U]) peek() int {
	for i, c := range p.text[p.position:] {
		if c > ' ' || c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			p.position += i
			return int(c)
		}
	}
	p.position = len(p.text)
	return endOfText
}

func (p *parser[U]) word(spelling string, v jsrt.Value) jsrt.Value {
	for i := range len(spelling) {
		if p.at(p.position) != int(spelling[i]) {
			panic(p.unexpected())
		}
		p.position++
	}
	return v
}

// exactDigits is the number of decimal digits that a float64 always holds.
const exactDigits = 15

func (p *parser[U]) number() float64 {
	start, sign := p.position, 1.0
	if p.at(start) == '-' {
		p.position++
		sign = -1
	}
	if p.at(p.position) == '0' && isDigit(p.at(p.position+1)) {
		p.position++
		panic(p.unexpected())
	}
	mantissa, digits := p.digits(0, "No number after minus sign in JSON")
	decimals := 0
	if p.at(p.position) == '.' {
		p.position++
		mantissa, decimals = p.digits(mantissa, "Unterminated fractional number in JSON")
	}
	switch {
	case p.at(p.position)|0x20 == 'e':
		if p.position++; p.at(p.position) == '+' || p.at(p.position) == '-' {
			p.position++
		}
		p.digits(0, "Exponent part is missing a number in JSON")
	case decimals == 0 && digits <= exactDigits:
		return sign * float64(mantissa)
	case digits+decimals <= exactDigits:
		// Both operands are exact, so the quotient is rounded correctly.
		return sign * float64(mantissa) / math.Pow10(decimals)
	}
	literal := make([]byte, 0, 32)
	for _, c := range p.text[start:p.position] {
		literal = append(literal, byte(c))
	}
	f, _ := strconv.ParseFloat(string(literal), 64) // out of range, it is the infinity that JavaScript wants
	return f
}

// digits consumes at least one digit, and returns the number that they continue and their count.
func (p *parser[U]) digits(n int64, complaint string) (_ int64, count int) {
	for _, c := range p.text[p.position:] {
		if c-'0' > 9 {
			break
		}
		n = n*10 + int64(c-'0')
		count++
	}
	if count == 0 {
		panic(p.errorAt(complaint))
	}
	p.position += count
	return n, count
}

// plainPrefix returns the number of units before the first quote, backslash or control character.
func plainPrefix[U jsstr.Unit](text []U) (n int) {
	if unsafe.Sizeof(U(0)) == 1 {
		const ones, signs = 0x0101010101010101, 0x8080808080808080
		for bytes := asUnits[byte](text); len(bytes) >= 8; bytes, n = bytes[8:], n+8 {
			// A subtraction borrows at the first byte that is too small, and the exclusive or makes a sought byte zero.
			w := binary.LittleEndian.Uint64(bytes)
			if found := ((w - ' '*ones) | (w ^ '"'*ones - ones) | (w ^ '\\'*ones - ones)) &^ w & signs; found != 0 {
				return n + bits.TrailingZeros64(found)/8
			}
		}
	}
	for n < len(text) && text[n] >= ' ' && text[n] != '"' && text[n] != '\\' {
		n++
	}
	return n
}

// asUnits names the type of text in generic code that has tested its size.
func asUnits[To, From jsstr.Unit](text []From) []To { return *(*[]To)(unsafe.Pointer(&text)) }

// string parses a string from its opening quote.
func (p *parser[U]) string() *jsrt.String {
	start := p.position + 1
	end := start + plainPrefix(p.text[start:])
	if p.at(end) != '"' {
		return p.escapedString(start, end)
	}
	p.position = end + 1
	text := p.text[start:end]
	if len(text) > shortStringLimit {
		return copyString(text)
	}
	cached := &p.state.shortStrings[jsstr.Hash(text)%shortStringCount]
	if s := *cached; s == nil || s.Len() != len(text) || !s.IsLatin1() || !sameUnits(text, s.Latin1()) {
		*cached = copyString(text)
	}
	return *cached
}

// Short strings tend to repeat, so the latest for each hash is kept.
const (
	shortStringLimit = 12
	shortStringCount = 1 << 10
)

func sameUnits[U jsstr.Unit](text []U, other []byte) bool {
	for i, c := range other {
		if text[i] != U(c) {
			return false
		}
	}
	return true
}

// copyString makes a copy, since a slice would keep the whole source alive.
func copyString[U jsstr.Unit](text []U) *jsrt.String {
	if unsafe.Sizeof(U(0)) == 1 {
		return jsrt.CopyLatin1(asUnits[byte](text))
	}
	wide := asUnits[uint16](text)
	if !jsstr.IsLatin1(wide) {
		wide = slices.Clone(wide)
	}
	return jsrt.FromUTF16(wide)
}

// The letters that follow a backslash, and the characters that they stand for.
const (
	escapeLetters     = `"\bfnrt/`
	escapedCharacters = "\"\\\b\f\n\r\t/"
)

// escapedString finishes a string whose units from start up to end are plain.
func (p *parser[U]) escapedString(start, end int) *jsrt.String {
	var b jsrt.StringBuilder
	b.Grow(end - start + 32)
	for {
		b.WriteSlice(p.source, start, end)
		switch p.position = end; p.at(end) {
		case '"':
			p.position++
			return b.Finish(p.r)
		case '\\':
			b.WriteUnit(p.escape())
		case endOfText:
			panic(p.errorAt("Unterminated string in JSON"))
		default:
			panic(p.errorAt("Bad control character in string literal in JSON"))
		}
		start = p.position
		end = start + plainPrefix(p.text[start:])
	}
}

func (p *parser[U]) escape() (unit uint16) {
	p.position++
	switch c := p.at(p.position); {
	case c == endOfText || c > 0xff:
		panic(p.unexpected())
	case c == 'u':
		for range 4 {
			p.position++
			unit = unit<<4 | p.hexDigit()
		}
	default:
		i := strings.IndexByte(escapeLetters, byte(c))
		if i < 0 {
			panic(p.errorAt("Bad escaped character in JSON"))
		}
		unit = uint16(escapedCharacters[i])
	}
	p.position++
	return unit
}

func (p *parser[U]) hexDigit() uint16 {
	c := p.at(p.position)
	if isDigit(c) {
		return uint16(c - '0')
	}
	if c |= 0x20; c < 'a' || c > 'f' {
		panic(p.errorAt("Bad Unicode escape in JSON"))
	}
	return uint16(c - 'a' + 10)
}
