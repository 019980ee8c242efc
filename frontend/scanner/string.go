package scanner

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/frontend/token"
)

const invalidUnicodeEscape = "Invalid Unicode escape sequence"

// string scans a string literal. The value of one without escapes is a slice of the source.
func (s *Scanner) string(start int) {
	text, quote := s.text, s.text[start]
	s.Objection.Message = ""
	escaped := false
	i := start + 1
	for ; i < len(text) && text[i] != quote && classes[text[i]] != classNewline; i++ {
		if text[i] == '\\' && i+1 < len(text) {
			escaped = true
			i += max(1, source.LineTerminatorLength(text, i+1))
		}
	}
	if s.byteAt(i) != quote {
		s.fail(start, i, illegalToken)
	}
	s.set(token.String, start, i+1)
	s.Value = text[start+1 : i]
	if escaped {
		s.Value = s.cook(start+1, i)
	}
}

// RescanTemplate turns the current } into the template text that follows it.
func (s *Scanner) RescanTemplate() { s.template(int(s.Start)) }

// template scans template text, from the ` or } at start to the next ` or ${.
func (s *Scanner) template(start int) {
	text := s.text
	s.Objection.Message = ""
	plain := true
	for i := start + 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '`':
			s.set(token.TemplateEnd, start, i+1)
		case c == '$' && s.byteAt(i+1) == '{':
			s.set(token.TemplatePart, start, i+2)
		case c == '\\':
			plain = false
			i++
			continue
		default:
			plain = plain && c != '\r'
			continue
		}
		s.Value = text[start+1 : i]
		if !plain {
			s.Value = s.cook(start+1, i)
		}
		return
	}
	s.fail(start, start+1, "Unterminated template literal")
}

// TemplateRaw returns the range of the current template text, without its delimiters, and its raw value.
func (s *Scanner) TemplateRaw() (source.Span, string) {
	span := source.Span{Start: s.Start + 1, End: s.End - 1}
	if s.Kind == token.TemplatePart {
		span.End--
	}
	raw := strings.ReplaceAll(s.text[span.Start:span.End], "\r\n", "\n")
	return span, strings.ReplaceAll(raw, "\r", "\n")
}

// cook returns the value of the current string or template, whose text runs from i to end.
func (s *Scanner) cook(i, end int) string {
	value := make([]byte, 0, end-i)
	for i < end {
		switch c := s.text[i]; c {
		case '\\':
			value, i = s.appendEscape(value, i)
		case '\r':
			value = append(value, '\n')
			i += source.LineTerminatorLength(s.text, i)
		default:
			value = append(value, c)
			i++
		}
	}
	return string(joinSurrogates(value))
}

// appendEscape appends the value of the escape sequence at start, and returns its end.
func (s *Scanner) appendEscape(value []byte, start int) (_ []byte, end int) {
	const letters, controls = "bfnrtv", "\b\f\n\r\t\v"
	if n := source.LineTerminatorLength(s.text, start+1); n > 0 {
		return value, start + 1 + n
	}
	var r rune
	var fault string
	switch c := s.text[start+1]; {
	case c == 'u':
		r, end, fault = s.unicodeEscape(start)
	case c == 'x':
		if r, end = s.hexDigits(start+2, 2); end < start+4 {
			fault = "Invalid hexadecimal escape sequence"
		}
	case isDigit(c):
		r, end = s.digitEscape(start)
	default:
		if i := strings.IndexByte(letters, c); i >= 0 {
			c = controls[i]
		}
		return append(value, c), start + 2
	}
	if fault == "" {
		return appendCodePoint(value, r), end
	}
	if s.Kind == token.String {
		s.fail(start, end, fault)
	}
	s.object(start, end, fault)
	return value, end
}

// digitEscape decodes \0, and the octal escapes, \8 and \9 that only sloppy strings may have.
func (s *Scanner) digitEscape(start int) (r rune, end int) {
	first := s.text[start+1]
	if first == '0' && !isDigit(s.byteAt(start+2)) {
		return 0, start + 2
	}
	place := "strict mode."
	if s.Kind != token.String {
		place = "template strings."
	}
	if first >= '8' {
		s.object(start, start+2, `\8 and \9 are not allowed in `+place)
		return rune(first), start + 2
	}
	for end = start + 1; end < start+4 && digitValue(s.byteAt(end)) < 8 && r < 0x20; end++ {
		r = r*8 + rune(s.text[end]-'0')
	}
	s.object(start, end, "Octal escape sequences are not allowed in "+place)
	return r, end
}

// object records the first objection to the current token.
func (s *Scanner) object(start, end int, message string) {
	if s.Objection.Message == "" {
		s.Objection = Objection{s.span(start, end), message}
	}
}

// unicodeEscape decodes the \uXXXX or \u{X} at start.
func (s *Scanner) unicodeEscape(start int) (r rune, end int, fault string) {
	if s.byteAt(start+1) != 'u' {
		return 0, start + 1, invalidUnicodeEscape
	}
	if s.byteAt(start+2) != '{' {
		if r, end = s.hexDigits(start+2, 4); end < start+6 {
			return 0, end, invalidUnicodeEscape
		}
		return r, end, ""
	}
	r, end = s.hexDigits(start+3, len(s.text))
	switch {
	case r > utf8.MaxRune:
		return 0, end, "Undefined Unicode code-point"
	case end == start+3 || s.byteAt(end) != '}':
		return 0, end, invalidUnicodeEscape
	}
	return r, end + 1, ""
}

// hexDigits reads up to limit hexadecimal digits, and stops once their value is past the last code point.
func (s *Scanner) hexDigits(start, limit int) (r rune, end int) {
	for end = start; end-start < limit && r <= utf8.MaxRune && digitValue(s.byteAt(end)) < 16; end++ {
		r = r<<4 | rune(digitValue(s.text[end]))
	}
	return r, end
}

// appendCodePoint is utf8.AppendRune, except that it also encodes surrogates.
func appendCodePoint(value []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(value, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
	}
	return utf8.AppendRune(value, r)
}

// joinSurrogates replaces, in place, each lead surrogate and the trail surrogate after it by the code point that they spell.
func joinSurrogates(value []byte) []byte {
	unit := func(b []byte) rune { return 0xD000 | rune(b[1]&0x3F)<<6 | rune(b[2]&0x3F) }
	joined := value[:0]
	for i := 0; i < len(value); i++ {
		if value[i] == 0xED && i+6 <= len(value) && value[i+3] == 0xED {
			if r := utf16.DecodeRune(unit(value[i:]), unit(value[i+3:])); r != utf8.RuneError {
				joined = utf8.AppendRune(joined, r)
				i += 5
				continue
			}
		}
		joined = append(joined, value[i])
	}
	return joined
}
