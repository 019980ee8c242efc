// Package scanner cuts JavaScript source into tokens, one at a time, as the parser asks for them.
//
// Only the parser knows whether a slash starts a regular expression and whether a closing brace resumes a template, so the
// scanner takes both for punctuators and the parser has it scan them again. A lexical fault panics with a *source.Diagnostic.
package scanner

import (
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/frontend/token"
	"github.com/jsc-go/jsc/internal/ucd"
)

const illegalToken = "Invalid or unexpected token"

// Scanner holds the current token of a text. A copy scans ahead without disturbing the original.
type Scanner struct {
	token.Token
	PreviousEnd int32 // where the token before this one ended

	// Objection says why the current number or string is illegal in strict code, or the current template text without a tag.
	// For other tokens it means nothing.
	Objection Objection

	file         *source.File
	text         string
	htmlComments bool
}

// Objection is a fault that counts only in some contexts. The zero value is no fault.
type Objection struct {
	source.Span
	Message string
}

// New returns a scanner at the first token of a file. Modules have no HTML-like comments.
func New(file *source.File, htmlComments bool) Scanner {
	s := Scanner{file: file, text: file.Text, htmlComments: htmlComments}
	start := len(s.text) - len(strings.TrimPrefix(s.text, source.BOM))
	if strings.HasPrefix(s.text[start:], "#!") {
		s.End = int32(s.lineEnd(start))
	}
	s.Next()
	return s
}

// Next moves to the next token.
func (s *Scanner) Next() {
	text, i := s.text, int(s.End)
	s.PreviousEnd = s.End
	s.Word, s.NewlineBefore, s.Escaped = token.EOF, false, false
	for i < len(text) {
		c := text[i]
		switch classes[c] {
		case classSpace:
			i++
			for i < len(text) && text[i] == ' ' {
				i++
			}
			continue
		case classNewline:
			s.NewlineBefore = true
			i++
			continue
		case classLetter:
			s.word(i)
		case classSingle:
			s.set(punctuators[c], i, i+1)
		case classSlash, classOperator:
			if end := s.commentEnd(i); end > i {
				i = end
				continue
			}
			s.operator(i)
		case classDigit:
			s.number(i)
		case classQuote:
			s.string(i)
		case classBackquote:
			s.template(i)
		case classHash:
			s.privateName(i)
		default:
			if end := s.unicodeSpaceEnd(i); end > i {
				i = end
				continue
			}
			s.unusualWord(i)
		}
		return
	}
	s.set(token.EOF, i, i)
}

func (s *Scanner) set(kind token.Kind, start, end int) {
	s.Kind, s.Start, s.End = kind, int32(start), int32(end)
}

// byteAt returns the byte at i, or 0 past the end.
func (s *Scanner) byteAt(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return 0
}

func (s *Scanner) span(start, end int) source.Span {
	return source.Span{Start: int32(start), End: int32(min(end, len(s.text)))}
}

func (s *Scanner) fail(start, end int, message string) {
	panic(&source.Diagnostic{File: s.file, Span: s.span(start, end), Message: message})
}

// operator scans the longest punctuator at start.
func (s *Scanner) operator(start int) {
	c, next := s.text[start], s.byteAt(start+1)
	kind, end := punctuators[c], start+1
	switch {
	case c == '.':
		if isDigit(next) {
			s.number(start)
			return
		}
		if next == '.' && s.byteAt(start+2) == '.' {
			kind, end = token.Ellipsis, start+3
		}
	case c == '=' && next == '>':
		kind, end = token.Arrow, start+2
	case c == '?' && next == '.' && !isDigit(s.byteAt(start+2)):
		kind, end = token.QuestionDot, start+2
	default:
		for s.byteAt(end) == c && doubled[kind] != token.EOF {
			kind, end = doubled[kind], end+1
		}
		for s.byteAt(end) == '=' && withEquals[kind] != token.EOF {
			kind, end = withEquals[kind], end+1
		}
	}
	s.set(kind, start, end)
}

// commentEnd returns the end of the comment that starts at i, or i if none does.
func (s *Scanner) commentEnd(i int) int {
	switch s.text[i] {
	case '/':
		switch s.byteAt(i + 1) {
		case '/':
			return s.lineEnd(i)
		case '*':
			return s.blockCommentEnd(i)
		}
	case '<':
		if s.htmlComments && strings.HasPrefix(s.text[i:], "<!--") {
			return s.lineEnd(i)
		}
	case '-':
		if s.htmlComments && (s.NewlineBefore || s.PreviousEnd == 0) && strings.HasPrefix(s.text[i:], "-->") {
			return s.lineEnd(i)
		}
	}
	return i
}

func (s *Scanner) blockCommentEnd(start int) int {
	length := strings.Index(s.text[start+2:], "*/")
	if length < 0 {
		s.fail(start, start+2, illegalToken)
	}
	end := start + 2 + length + 2
	if !s.NewlineBefore {
		s.NewlineBefore = indexLineTerminator(s.text[:end], start) < end
	}
	return end
}

func (s *Scanner) lineEnd(i int) int { return indexLineTerminator(s.text, i) }

// indexLineTerminator returns the offset of the first line terminator from i on, or the length of text.
func indexLineTerminator(text string, i int) int {
	for ; i < len(text); i++ {
		if c := text[i]; (c <= '\r' || c == 0xE2) && source.LineTerminatorLength(text, i) > 0 {
			break
		}
	}
	return i
}

// unicodeSpaceEnd returns the end of the white space or line terminator outside ASCII at i, or i if there is none.
func (s *Scanner) unicodeSpaceEnd(i int) int {
	if n := source.LineTerminatorLength(s.text, i); n > 0 {
		s.NewlineBefore = true
		return i + n
	}
	if r, size := utf8.DecodeRuneInString(s.text[i:]); ucd.IsSpace(r) {
		return i + size
	}
	return i
}

// RescanRegExp turns the current / or /= into the regular expression that it starts.
func (s *Scanner) RescanRegExp() (pattern, flags string) {
	start := int(s.Start)
	i := start + 1
	for inClass, escaped := false, false; ; i++ {
		if i == len(s.text) || source.LineTerminatorLength(s.text, i) > 0 {
			s.fail(start, start+1, "Invalid regular expression: missing /")
		}
		c := s.text[i]
		if escaped {
			escaped = false
			continue
		}
		if c == '/' && !inClass {
			break
		}
		escaped = c == '\\'
		inClass = c == '[' || inClass && c != ']'
	}
	end := s.asciiNameEnd(i + 1)
	if s.continuesName(end) {
		s.fail(i+1, end+1, "Invalid regular expression flags")
	}
	s.set(token.RegExp, start, end)
	s.Value = s.text[start+1 : i]
	return s.Value, s.text[i+1 : end]
}
