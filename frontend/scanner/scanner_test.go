package scanner

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/frontend/token"
	"github.com/jsc-go/jsc/internal/jsstr"
)

func scan(text string) Scanner { return New(&source.File{Text: text}, true) }

func TestEveryPunctuator(t *testing.T) {
	for kind := token.LeftParen; kind < token.Identifier; kind++ {
		if s := scan(kind.String() + "a"); s.Kind != kind || int(s.End) != len(kind.String()) {
			t.Errorf("%v scanned as %v, ending at %d", kind, s.Kind, s.End)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"0": 0, "1_000": 1000, ".5": 0.5, "5.": 5, "1.e2": 100, "1E-2": 0.01, "0xfF": 255, "0o17": 15, "0B11": 3, "017": 15, "019.5": 19.5,
		"9007199254740993": 1 << 53, "123456789012345678901234567890": 123456789012345678901234567890, "1e999": math.Inf(1),
		"0x20000000000001000000": 1 << 77, "0x20000000000001000001": 1<<77 + 1<<25,
	} {
		if s := scan(text); s.Kind != token.Number || s.Number != want || int(s.End) != len(text) {
			t.Errorf("%s scanned as %v %v, want %v", text, s.Kind, s.Number, want)
		}
	}
}

func TestLongIntegersRoundOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := new(big.Int).SetBytes(rapid.SliceOfN(rapid.SampledFrom([]byte{0, 1, 0x80, 0xFF}), 1, 140).Draw(t, "bytes"))
		text := fmt.Sprintf(rapid.SampledFrom([]string{"%d", "%#x", "%O", "%#b"}).Draw(t, "format"), value)
		if want, _ := new(big.Float).SetInt(value).Float64(); scan(text).Number != want {
			t.Fatalf("%s scanned as %v, want %v", text, scan(text).Number, want)
		}
	})
}

func TestStringValues(t *testing.T) {
	for text, want := range map[string]string{
		`"a\b\f\n\r\t\v\0\'\é"`:    "a\b\f\n\r\t\v\x00'é",
		`'\x41\u00e9\u{01F600}'`:   "Aé😀",
		`"\101\400\08\9"`:          "A 0\x0089",
		"'a\\\r\nb\\\u2028\u2029'": "ab\u2029",
		"'\\uD83D\xed\xb8\x80'":    "😀",
		"`a\r\nb\rc\\`$`":          "a\nb\nc`$",
	} {
		if got := scan(text).Value; got != want {
			t.Errorf("%q has the value %q, want %q", text, got, want)
		}
	}
}

func TestEscapedCodeUnitsBecomeWTF8(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		units := rapid.SliceOf(rapid.OneOf(rapid.Uint16(), rapid.Uint16Range(0xD7FF, 0xE000), rapid.Just[uint16](0xDC00))).Draw(t, "units")
		var text strings.Builder
		for _, unit := range units {
			fmt.Fprintf(&text, `\u%04x`, unit)
		}
		if got, want := scan(`"`+text.String()+`"`).Value, string(jsstr.AppendWTF8(nil, units)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
