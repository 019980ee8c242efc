package inspect

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

// length returns the number of UTF-16 code units in WTF-8 text, which is what Node measures lines in.
func length(text string) (units int) {
	for i := range len(text) {
		switch c := text[i]; {
		case c >= 0xF0:
			units += 2
		case utf8.RuneStart(c):
			units++
		}
	}
	return units
}

// runeLength returns the length in bytes of the first character of WTF-8 text.
func runeLength(text string) int {
	n := min(1, len(text))
	for n < len(text) && !utf8.RuneStart(text[n]) {
		n++
	}
	return n
}

// Width returns the number of terminal columns that text takes.
func Width(text string) (columns int) {
	for _, c := range StripEscapes(text) {
		switch {
		case c >= ' ' && c < 0x7F:
			columns++
		case c != 0xAD && unicode.In(c, unicode.Cc, unicode.Cf, unicode.Me, unicode.Mn):
		case width.LookupRune(c).Kind() == width.EastAsianWide || width.LookupRune(c).Kind() == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// StripEscapes removes terminal escape sequences from text.
func StripEscapes(text string) string {
	var out strings.Builder
	for {
		start := strings.IndexAny(text, "\x1b\u009b")
		if start < 0 && out.Len() == 0 {
			return text
		}
		if start < 0 {
			return out.String() + text
		}
		body := start + runeLength(text[start:])
		n := escapeLength(text[body:], text[start] == '\x1b')
		if n == 0 {
			start = body
		}
		out.WriteString(text[:start])
		text = text[body+n:]
	}
}

// escapeLength returns the length of the sequence that follows an introducer, or zero if there is none.
func escapeLength(text string, mayBeCommand bool) int {
	if mayBeCommand && strings.HasPrefix(text, "]") {
		for i := range len(text) {
			for _, terminator := range [...]string{"\a", "\x1b\\", "\u009c"} {
				if strings.HasPrefix(text[i:], terminator) {
					return i + len(terminator)
				}
			}
		}
	}
	parameters := strings.TrimLeft(text, "[]()#;?")
	final := parameters
	if final != "" && final[0] >= '0' && final[0] <= '9' {
		final = strings.TrimLeft(final, "0123456789;:")
	}
	if final != "" && strings.IndexByte("ABCDEFGHIJKLMNOPRSTZcfghijklmnqrstuy=><~", final[0]) >= 0 {
		return len(text) - len(final) + 1
	}
	if digits := strings.TrimRight(parameters[:len(parameters)-len(final)], ";:"); digits != "" { // a digit may end a sequence
		return len(text) - len(parameters) + len(digits)
	}
	return 0
}

// quote returns a string literal, in the kind of quotes that needs no escapes.
func quote(s *jsrt.String) string {
	text, mark := s.WTF8(), "'"
	switch {
	case !strings.Contains(text, "'"):
	case !strings.Contains(text, `"`):
		mark = `"`
	case !strings.Contains(text, "`") && !strings.Contains(text, "${"):
		mark = "`"
	}
	return mark + escape(text, mark == "'") + mark
}

func escape(text string, apostrophes bool) string {
	if !strings.ContainsFunc(text, func(c rune) bool { return needsEscape(c, apostrophes) || c == utf8.RuneError }) {
		return text
	}
	var out []byte
	for units := jsstr.Decode(text); len(units) > 0; {
		c, size := ucd.DecodeUTF16(units)
		units = units[size:]
		switch short := strings.IndexRune("\b\t\n\f\r'\\", c); {
		case utf16.IsSurrogate(c):
			out = fmt.Appendf(out, `\u%04x`, c)
		case !needsEscape(c, apostrophes):
			out = utf8.AppendRune(out, c)
		case short >= 0:
			out = append(out, '\\', `btnfr'\`[short])
		default:
			out = fmt.Appendf(out, `\x%02X`, c)
		}
	}
	return string(out)
}

func needsEscape(c rune, apostrophes bool) bool {
	return c < ' ' || c == '\\' || c == '\'' && apostrophes || c >= 0x7F && c <= 0x9F
}

func isPlainName(name string) bool {
	for i, c := range name {
		if c != '_' && (c|0x20 < 'a' || c|0x20 > 'z') && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return name != ""
}

// count returns a phrase such as "1 more item" or "2 more items".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprint(n, " ", noun, "s")
}

// separateDigits puts underscores between the thousands of a number.
func separateDigits(number string) string {
	if strings.ContainsAny(number, "eIN") {
		return number
	}
	point := strings.IndexByte(number+".", '.')
	var out strings.Builder
	for i := range len(number) {
		if i > 0 && number[i-1] != '-' && (i < point && (point-i)%3 == 0 || i > point+1 && (i-point-1)%3 == 0) {
			out.WriteByte('_')
		}
		out.WriteByte(number[i])
	}
	return out.String()
}
