package source

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Span is the half-open range of byte offsets [Start, End) in a file.
type Span struct {
	Start, End int32
}

// Range returns the span itself, and so gives every node that embeds a Span its range.
func (s Span) Range() Span { return s }

// Diagnostic is a fault at a place in a file.
type Diagnostic struct {
	File *File
	Span
	Kind    string // the word before the message; "SyntaxError" when empty
	Message string // the bare message, as a thrown error carries it
	Notes   []Note
}

// Note adds detail to a Diagnostic. With a File it points at a second place; without one it is a line of advice.
type Note struct {
	File *File
	Span
	Message string
}

// Error formats the diagnostic as "file:line:column: SyntaxError: message", followed by an excerpt and the notes.
func (d *Diagnostic) Error() string {
	kind := d.Kind
	if kind == "" {
		kind = "SyntaxError"
	}
	text := describe(d.File, d.Span, kind, d.Message)
	for _, note := range d.Notes {
		text += "\n" + describe(note.File, note.Span, "note", note.Message)
	}
	return text
}

func describe(file *File, span Span, kind, message string) string {
	if file == nil {
		return kind + ": " + message
	}
	return file.Location(span.Start) + ": " + kind + ": " + message + "\n" + file.Excerpt(span)
}

// Location formats a byte offset as "file:line:column".
func (f *File) Location(offset int32) string {
	line, column := f.Position(offset)
	return f.Name + ":" + strconv.Itoa(line) + ":" + strconv.Itoa(column)
}

// excerptContext is how many bytes of a long line an excerpt shows on each side of the start of a span.
const excerptContext = 60

// Excerpt returns two lines: the source line on which span starts, cut to a window if it is long, and carets under the span.
func (f *File) Excerpt(span Span) string {
	lineStart, lineEnd := f.lineRange(f.clamp(span.Start))
	at := max(f.clamp(span.Start), lineStart)
	from, to := lineStart, lineEnd
	var opening, closing string
	if lineEnd-lineStart > 2*excerptContext {
		if at-lineStart > excerptContext {
			from, opening = f.characterStart(at-excerptContext, at), "..."
		}
		if lineEnd-at > excerptContext {
			to, closing = f.characterStart(at+excerptContext, lineEnd), "..."
		}
	}
	before := opening + printable(f.Text[from:at])
	marked := utf8.RuneCountInString(f.Text[at:max(at, min(span.End, to))])
	number := strconv.Itoa(f.lineOf(at))
	return "  " + number + " | " + before + printable(f.Text[at:to]) + closing + "\n" +
		"  " + blanked(number) + " | " + blanked(before) + strings.Repeat("^", max(marked, 1))
}

// characterStart returns the first offset in [offset, limit] that is not inside a character.
func (f *File) characterStart(offset, limit int32) int32 {
	for offset < limit && isContinuation(f.Text[offset]) {
		offset++
	}
	return offset
}

// printable replaces control characters, which a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r >= 0x7F && r < 0xA0 {
			return utf8.RuneError
		}
		return r
	}, text)
}

// blanked returns white space as wide as text.
func blanked(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, text)
}

// Catch, when deferred, turns a panic with a *Diagnostic into the error *err. Any other panic goes on.
func Catch(err *error) {
	switch fault := recover().(type) {
	case nil:
	case *Diagnostic:
		*err = fault
	default:
		panic(fault)
	}
}
