package scanner

import (
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/token"
	"github.com/jsc-go/jsc/internal/ucd"
)

// word scans an identifier or a reserved word that starts with an ASCII letter.
func (s *Scanner) word(start int) {
	end := s.asciiNameEnd(start + 1)
	if c := s.byteAt(end); c == '\\' || c >= utf8.RuneSelf {
		s.unusualWord(start)
		return
	}
	s.Value = s.text[start:end]
	s.classifyWord(start, end)
}

// unusualWord scans a word that may have escapes or characters outside ASCII.
func (s *Scanner) unusualWord(start int) {
	name, end := s.name(start)
	s.Value = name
	s.classifyWord(start, end)
	if s.Escaped && s.Kind != token.Identifier {
		s.Kind = token.EscapedKeyword
	}
}

func (s *Scanner) classifyWord(start, end int) {
	kind := token.Lookup(s.Value)
	if !kind.IsReserved() {
		s.Word, kind = kind, token.Identifier
	}
	s.set(kind, start, end)
}

func (s *Scanner) privateName(start int) {
	name, end := s.name(start + 1)
	s.Value = s.text[start:end]
	if s.Escaped {
		s.Value = "#" + name
	}
	s.set(token.PrivateName, start, end)
}

func (s *Scanner) asciiNameEnd(i int) int {
	text := s.text
	for i < len(text) && classes[text[i]] >= classDigit {
		i++
	}
	return i
}

// name decodes the IdentifierName at start.
func (s *Scanner) name(start int) (name string, end int) {
	var decoded []byte
	copied := start
	for end = start; end < len(s.text); {
		r, size := utf8.DecodeRuneInString(s.text[end:])
		if r != '\\' {
			if !isNameCharacter(r, end == start) {
				break
			}
			end += size
			continue
		}
		r, next, fault := s.unicodeEscape(end)
		if fault != "" || !isNameCharacter(r, end == start) {
			s.fail(end, next, invalidUnicodeEscape)
		}
		decoded = utf8.AppendRune(append(decoded, s.text[copied:end]...), r)
		end, copied = next, next
	}
	if end == start {
		s.fail(start, start+1, illegalToken)
	}
	if decoded == nil {
		return s.text[start:end], end
	}
	s.Escaped = true
	return string(decoded) + s.text[copied:end], end
}

// continuesName reports whether the text at i would be part of a name that reached it.
func (s *Scanner) continuesName(i int) bool {
	if c := s.byteAt(i); c < utf8.RuneSelf {
		return classes[c] >= classDigit || c == '\\'
	}
	r, _ := utf8.DecodeRuneInString(s.text[i:])
	return isNameCharacter(r, false)
}

func isNameCharacter(r rune, first bool) bool {
	const zeroWidthNonJoiner, zeroWidthJoiner = 0x200C, 0x200D
	switch {
	case r < utf8.RuneSelf:
		return classes[r] == classLetter || classes[r] == classDigit && !first
	case first:
		return ucd.IsIDStart(r)
	}
	return ucd.IsIDContinue(r) || r == zeroWidthNonJoiner || r == zeroWidthJoiner
}
