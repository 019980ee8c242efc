package source

import (
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestPositionAgreesWithCounting(t *testing.T) {
	pieces := []string{"a", strings.Repeat("b", 61), "é", "€", "😀", "\n", "\r\n", "\u2028", "\u2029"}
	rapid.Check(t, func(t *rapid.T) {
		drawn := rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces")
		file := &File{Text: strings.Join(drawn, "")}
		offset, line, column := 0, 1, 1
		for _, piece := range drawn {
			offset += len(piece)
			column += len(utf16.Encode([]rune(piece)))
			if strings.ContainsAny(piece, "\n\u2028\u2029") {
				line, column = line+1, 1
			}
			if gotLine, gotColumn := file.Position(int32(offset)); gotLine != line || gotColumn != column {
				t.Fatalf("offset %d is at %d:%d, want %d:%d", offset, gotLine, gotColumn, line, column)
			}
		}
	})
}

func TestDiagnostic(t *testing.T) {
	long := strings.Repeat("é", 100)
	for _, c := range []struct {
		text string
		span Span
		want string
	}{
		{"a\n\tb cd\ne", Span{5, 9}, "f.js:2:4: SyntaxError: m\n  2 | \tb cd\n    | \t  ^^"},
		{BOM + "a", Span{3, 4}, "f.js:1:1: SyntaxError: m\n  1 | a\n    | ^"},
		{"a\x1b[2J", Span{5, 5}, "f.js:1:6: SyntaxError: m\n  1 | a\uFFFD[2J\n    |      ^"},
		{"", Span{}, "f.js:1:1: SyntaxError: m\n  1 | \n    | ^"},
		{long + "!" + long, Span{200, 201},
			"f.js:1:101: SyntaxError: m\n  1 | ..." + long[:60] + "!" + long[:60] + "...\n    | " + strings.Repeat(" ", 33) + "^"},
	} {
		diagnostic := &Diagnostic{File: &File{Name: "f.js", Text: c.text}, Span: c.span, Message: "m"}
		if got := diagnostic.Error(); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

func BenchmarkPositionsOnOneLongLine(b *testing.B) {
	text := strings.Repeat("const é=1;", 100_000)
	for b.Loop() {
		file := &File{Text: text}
		for offset := 0; offset < len(text); offset += 11 {
			file.Position(int32(offset))
		}
	}
}
