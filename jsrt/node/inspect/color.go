package inspect

import (
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// colors lists the escape codes that turn each colour on and off.
var colors = [...]struct {
	name    string
	on, off int
}{
	{"reset", 0, 0}, {"bold", 1, 22}, {"dim", 2, 22}, {"italic", 3, 23}, {"underline", 4, 24}, {"blink", 5, 25}, {"inverse", 7, 27},
	{"hidden", 8, 28}, {"strikethrough", 9, 29}, {"doubleunderline", 21, 24},
	{"black", 30, 39}, {"red", 31, 39}, {"green", 32, 39}, {"yellow", 33, 39}, {"blue", 34, 39}, {"magenta", 35, 39}, {"cyan", 36, 39},
	{"white", 37, 39}, {"bgBlack", 40, 49}, {"bgRed", 41, 49}, {"bgGreen", 42, 49}, {"bgYellow", 43, 49}, {"bgBlue", 44, 49},
	{"bgMagenta", 45, 49}, {"bgCyan", 46, 49}, {"bgWhite", 47, 49}, {"framed", 51, 54}, {"overlined", 53, 55},
	{"gray", 90, 39}, {"redBright", 91, 39}, {"greenBright", 92, 39}, {"yellowBright", 93, 39}, {"blueBright", 94, 39},
	{"magentaBright", 95, 39}, {"cyanBright", 96, 39}, {"whiteBright", 97, 39},
	{"bgGray", 100, 49}, {"bgRedBright", 101, 49}, {"bgGreenBright", 102, 49}, {"bgYellowBright", 103, 49}, {"bgBlueBright", 104, 49},
	{"bgMagentaBright", 105, 49}, {"bgCyanBright", 106, 49}, {"bgWhiteBright", 107, 49},
}

var colorAliases = [...][2]string{
	{"grey", "gray"}, {"blackBright", "gray"}, {"bgGrey", "bgGray"}, {"bgBlackBright", "bgGray"}, {"faint", "dim"},
	{"crossedout", "strikethrough"}, {"strikeThrough", "strikethrough"}, {"crossedOut", "strikethrough"}, {"conceal", "hidden"},
	{"swapColors", "inverse"}, {"swapcolors", "inverse"}, {"doubleUnderline", "doubleunderline"},
}

var styles = [...][2]string{
	{"special", "cyan"}, {"number", "yellow"}, {"bigint", "yellow"}, {"boolean", "yellow"}, {"undefined", "grey"}, {"null", "bold"},
	{"string", "green"}, {"symbol", "green"}, {"date", "magenta"}, {"regexp", ""}, {"module", "underline"},
}

func (s *settings) newColors(r *jsrt.Realm) jsrt.Value {
	if s.colors == nil {
		s.colors = r.NewObjectWithPrototype(nil)
		for _, c := range colors {
			s.colors.Define(r, jsrt.NewKey(c.name), r.NewArray(jsrt.Int(c.on), jsrt.Int(c.off)).Value(), jsrt.Plain)
		}
		for _, alias := range colorAliases {
			s.colors.Define(r, jsrt.NewKey(alias[0]), s.colors.Get(r, jsrt.NewKey(alias[1])), jsrt.NonEnumerable)
		}
	}
	return s.colors.Value()
}

func (s *settings) newStyles(r *jsrt.Realm) jsrt.Value {
	if s.styles == nil {
		s.styles = r.NewObjectWithPrototype(nil)
		for _, style := range styles {
			s.styles.Define(r, jsrt.NewKey(style[0]), jsrt.Str(style[1]), jsrt.Plain)
		}
		highlight := r.NewFunction("highlightRegExp", 1, func(_ *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
			return jsrt.Str(highlightRegExp(r.ToString(text).WTF8()))
		})
		s.styles.Define(r, jsrt.NewKey("regexp"), highlight.Value(), jsrt.Plain)
	}
	return s.styles.Value()
}

// Color returns the escape sequences of one of util.inspect.colors.
func Color(r *jsrt.Realm, name jsrt.Key) (on, off string, ok bool) {
	codes := r.GetV(settingsOf(r).newColors(r), name)
	if !codes.IsObject() {
		return "", "", false
	}
	return "\x1b[" + r.ToString(r.GetIndex(codes, 0)).String() + "m", "\x1b[" + r.ToString(r.GetIndex(codes, 1)).String() + "m", true
}

func colorize(r *jsrt.Realm, text, style string) string {
	color := r.GetV(settingsOf(r).newStyles(r), jsrt.NewKey(style))
	if color.IsCallable() {
		return r.ToString(r.Call1(color, jsrt.Undefined, jsrt.Str(text))).WTF8()
	}
	on, off, _ := Color(r, r.ToPropertyKey(color))
	return on + text + off
}

// A highlighter colours a regular expression by the depth at which each of its parts stands.
type highlighter struct {
	rest    string
	depth   int
	inClass bool
	out     strings.Builder
}

func highlightRegExp(literal string) string {
	h := highlighter{rest: literal[min(1, len(literal)):]}
	h.write("/", 0)
	for h.depth = 1; h.rest != "" && (h.inClass || h.rest[0] != '/'); {
		h.step()
	}
	h.write("/", -1)
	h.write(h.rest[min(1, len(h.rest)):], 0)
	return h.out.String()
}

func (h *highlighter) write(text string, deeper int) {
	palette := [...]int{32, 31, 33, 36, 35}
	if text != "" {
		h.out.WriteString("\x1b[" + strconv.Itoa(palette[max(0, h.depth+deeper)%len(palette)]) + "m" + text + "\x1b[39m")
	}
}

// take writes the next n bytes.
func (h *highlighter) take(n, deeper int) {
	n = min(n, len(h.rest))
	h.write(h.rest[:n], deeper)
	h.rest = h.rest[n:]
}

// takeName writes an opening of n bytes, a name one level deeper, and its closing byte.
func (h *highlighter) takeName(n int, closing byte, deeper int) {
	h.take(n, deeper)
	h.take(max(0, strings.IndexByte(h.rest, closing)), deeper+1)
	h.take(1, deeper)
}

func (h *highlighter) digits(from int) int {
	return len(h.rest) - from - len(strings.TrimLeft(h.rest[from:], "0123456789"))
}

func (h *highlighter) step() {
	switch c := h.rest[0]; {
	case c == '\\':
		h.escape()
	case h.inClass && c == ']' || !h.inClass && c == ')':
		h.depth--
		h.take(1, 0)
		h.inClass = false
	case h.inClass && c == '-' && !strings.HasPrefix(h.rest, "-]") && !strings.HasSuffix(h.out.String(), "m[\x1b[39m"):
		h.take(1, 1)
	case h.inClass:
		h.take(runeLength(h.rest), 0)
	case c == '[' || c == '(':
		h.take(1, 0)
		h.depth++
		if h.inClass = c == '['; !h.inClass {
			h.groupKind()
		}
	case strings.IndexByte("|+*?,^$", c) >= 0:
		h.take(1, 3)
	case c == '{' && (h.digits(1) > 0 || strings.HasPrefix(h.rest, "{,")):
		h.quantifier()
	case c == '.':
		h.take(1, 2)
	default:
		h.take(runeLength(h.rest), 1)
	}
}

func (h *highlighter) escape() {
	outside := 1
	if h.inClass {
		outside = 0
	}
	switch kind := h.rest[1:min(3, len(h.rest))]; {
	case kind == "u{" || kind == "p{" || kind == "P{":
		h.takeName(3, '}', 0)
	case kind == "k<" && !h.inClass:
		h.takeName(3, '>', -1)
	case strings.HasPrefix(kind, "x"):
		h.take(4, outside)
	case !h.inClass && h.digits(1) > 0:
		h.take(1+h.digits(1), outside)
	default:
		h.take(1+runeLength(h.rest[1:]), outside)
	}
}

func (h *highlighter) groupKind() {
	for _, kind := range [...]string{"?:", "?=", "?!", "?<=", "?<!"} {
		if strings.HasPrefix(h.rest, kind) {
			h.take(len(kind), -1)
			return
		}
	}
	if strings.HasPrefix(h.rest, "?<") {
		h.takeName(2, '>', -1)
	} else if strings.HasPrefix(h.rest, "?") {
		h.take(1, 0)
	}
}

func (h *highlighter) quantifier() {
	h.take(1, 0)
	h.depth++
	h.take(h.digits(0), 1)
	if strings.HasPrefix(h.rest, ",") {
		h.take(1, 0)
		h.take(h.digits(0), 1)
	}
	if strings.HasPrefix(h.rest, "}") {
		h.depth--
		h.take(1, 0)
	}
}
