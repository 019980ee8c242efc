package text

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

func regExpEscape(fn *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	if !value.IsString() {
		panic(fn.Realm().TypeError("input argument must be a string"))
	}
	var b jsrt.StringBuilder
	for s, i := value.AsString(), 0; i < s.Len(); {
		c, size := codePointAt(s, i)
		needsNumber := i == 0 && isAlphanumeric(c) || strings.ContainsRune(",-=<>#&!%:;@~'`\"", c) ||
			ucd.IsSpace(c) || utf16.IsSurrogate(c)
		switch {
		case strings.ContainsRune(`^$\.*+?()[]{}|/`, c):
			b.WriteUnit('\\')
			b.WriteCodePoint(c)
		case '\t' <= c && c <= '\r':
			b.WriteUnit('\\')
			b.WriteUnit(uint16("tnvfr"[c-'\t']))
		case !needsNumber:
			b.WriteCodePoint(c)
		case c <= 0xff:
			b.WriteLatin1(fmt.Sprintf(`\x%02x`, c))
		default:
			b.WriteLatin1(fmt.Sprintf(`\u%04x`, c))
		}
		i += size
	}
	return b.Finish(fn.Realm()).Value()
}

func isAlphanumeric(c rune) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }
