package regexp

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

func mustCompile(t testing.TB, pattern, letters string) *Program {
	t.Helper()
	flags, err := syntax.ParseFlags(letters)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Compile(pattern, flags)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func encode(s string) []uint16 {
	return utf16.Encode([]rune(s))
}

// Each want has the start and end of every group, as Node gives them.
var matches = []struct{ pattern, flags, subject, want string }{
	{``, "", "abc", "[0 0]"},
	{`b+`, "", "abbc", "[1 3]"},
	{`a|ab`, "", "abc", "[0 1]"},
	{`((a)|(ab))((c)|(bc))`, "", "abc", "[0 3 0 1 0 1 -1 -1 1 3 -1 -1 1 3]"},
	{`a[a-z]{2,4}?`, "", "abcdefghi", "[0 3]"},
	{`(aa|aabaac|ba|b|c)*`, "", "aabaac", "[0 4 2 4]"},
	{`(z)((a+)?(b+)?(c))*`, "", "zaacbbbcac", "[0 10 0 1 8 10 8 9 -1 -1 9 10]"},
	{`(a*)*`, "", "b", "[0 0 -1 -1]"},
	{`(a*)+`, "", "b", "[0 0 0 0]"},
	{`(?:|a){2,3}b`, "", "aaab", "[0 4]"},
	{`(a?b??)*`, "", "ab", "[0 2 1 2]"},
	{`(?:ab){2}`, "", "ababab", "[0 4]"},
	{`(?=(a+))a*b\1`, "", "baaabac", "[3 6 3 4]"},
	{`(.*?)a(?!(a+)b\2c)\2(.*)`, "", "baaabaac", "[0 8 0 2 -1 -1 3 8]"},
	{`(?=(a))b|a`, "", "a", "[0 1 -1 -1]"},
	{`(?=(a))?a`, "", "a", "[0 1 -1 -1]"},
	{`(?:(a)x|ay)`, "", "ay", "[0 2 -1 -1]"},
	{`(?<=(\d+)(\d+))$`, "", "1053", "[4 4 0 1 1 4]"},
	{`(?<=\1(a))b`, "", "aab", "[2 3 1 2]"},
	{`(?<!\$)\b\d+`, "", "$10 20", "[4 6]"},
	{`\1(a)`, "", "aa", "[0 1 0 1]"},
	{`(?:(?<x>a)|(?<x>b))\k<x>`, "", "abb", "[1 3 -1 -1 1 2]"},
	{`^b$`, "m", "a\u2028b\rc", "[2 3]"},
	{`^b`, "", "ab", "[]"},
	{`a{1,2}$`, "", "aaaa", "[2 4]"},
	{`a.b`, "", "a\nb", "[]"},
	{`a.b`, "s", "a\nb", "[0 3]"},
	{`\w+\b-`, "", "ab cd-", "[3 6]"},
	{`\s+$`, "", "a  b  ", "[4 6]"},
	{`b`, "y", "ab", "[]"},
	{`"(?:\\.|[^"\\])*"`, "", `x "a\"é→" y"`, "[2 9]"},
	{`<!--(?:(?!-->).)*-->`, "", "<!-- a-b --> -->", "[0 12]"},
	{`^(?:do|double|done|if|in)$`, "", "done", "[0 4]"},
	{`[^→]*→`, "", "a←→", "[0 3]"},
	{`k`, "i", "\u212a", "[]"},
	{`k`, "iu", "\u212a", "[0 1]"},
	{`é[ÿ]`, "i", "ÉŸ", "[0 2]"},
	{`σ+`, "i", "Σςσ", "[0 3]"},
	{`\b`, "iu", "ſ", "[0 0]"},
	{`(𐐀)\1`, "iu", "𐐀𐐨", "[0 4 0 2]"},
	{`a(?i:b(?-i:c))`, "", "aBC aBc", "[4 7]"},
	{`^.$`, "", "😀", "[]"},
	{`^.$`, "u", "😀", "[0 2]"},
	{`😀{2}`, "u", "😀😀", "[0 4]"},
	{`[😀]`, "", "😁", "[0 1]"},
	{`\ude00`, "u", "😀", "[]"},
	{`\ude00`, "", "😀", "[1 2]"},
	{`(.{2,})(.)`, "u", "😀😀😀", "[0 6 0 4 4 6]"},
	{`(?<=^.)a`, "u", "😀a", "[2 3]"},
	{`\p{Script=Greek}+`, "u", "aβγ", "[1 3]"},
	{`\P{Lu}`, "iu", "A", "[0 1]"},
	{`\P{Lu}`, "iv", "A", "[]"},
	{`[\p{L}--[a-z]]`, "v", "aé", "[1 2]"},
	{`[\q{ab|abc|}a]`, "v", "abc", "[0 3]"},
	{`\p{RGI_Emoji}`, "v", "x👍🏽", "[1 5]"},
	{`\101\x4\cJ\c{`, "", "Ax4\n\\c{", "[0 7]"},
}

func TestMatch(t *testing.T) {
	var m Matcher
	for _, test := range matches {
		p, subject, sticky := mustCompile(t, test.pattern, test.flags), encode(test.subject), strings.Contains(test.flags, "y")
		if got := fmt.Sprint(m.MatchUTF16(p, subject, 0, sticky)); got != test.want {
			t.Errorf("/%s/%s on %q: got %s, want %s", test.pattern, test.flags, test.subject, got, test.want)
		}
		checkOptimizations(t, test.pattern, test.flags, subject)
	}
}

func TestSurrogates(t *testing.T) {
	var m Matcher
	if got := m.MatchUTF16(mustCompile(t, ".", "u"), encode("😀"), 1, true); !slices.Equal(got, []int32{0, 2}) {
		t.Errorf("start inside a pair: got %v", got)
	}
	const leadInWTF8 = "\xed\xa0\xbd"
	if got := m.MatchUTF16(mustCompile(t, leadInWTF8, "u"), []uint16{0xd83d, 0xde00, 0xd83d}, 0, false); !slices.Equal(got, []int32{2, 3}) {
		t.Errorf("lone surrogate: got %v", got)
	}
}

func TestEveryBranchOfALongAlternation(t *testing.T) {
	const branches = maxBranches*maxBranches + 5
	var pattern strings.Builder
	for i := range branches {
		fmt.Fprintf(&pattern, "x%d|", i)
	}
	p := mustCompile(t, "^(?:"+pattern.String()+"y)$", "")
	var m Matcher
	for i := range branches + 1 {
		if matched := m.MatchLatin1(p, fmt.Appendf(nil, "x%d", i), 0, false) != nil; matched != (i < branches) {
			t.Fatalf("x%d: matched is %v", i, matched)
		}
	}
}

func TestDeepestNesting(t *testing.T) {
	const depth = syntax.MaxDepth
	p := mustCompile(t, strings.Repeat("(?:", depth)+strings.Repeat("a?", 1000)+strings.Repeat("|b)?", depth), "")
	var m Matcher
	if got := m.MatchLatin1(p, []byte("aac"), 0, false); !slices.Equal(got, []int32{0, 2}) {
		t.Errorf("got %v, %v", got, m.Err())
	}
}

func TestLongSubject(t *testing.T) {
	var m Matcher
	subject := bytes.Repeat([]byte("ab"), 500_000)
	if got := m.MatchLatin1(mustCompile(t, `^(?:(a)|b)*$`, ""), subject, 0, false); !slices.Equal(got, []int32{0, 1e6, -1, -1}) {
		t.Errorf("got %v, %v", got, m.Err())
	}
	// Trying each start in turn would take hours.
	if got := m.MatchLatin1(mustCompile(t, `(\w+)@`, ""), subject, 0, false); got != nil || m.Err() != nil {
		t.Errorf("got %v, %v", got, m.Err())
	}
}

func TestStackOverflow(t *testing.T) {
	var m Matcher
	if got := m.MatchLatin1(mustCompile(t, `(?:a?){2000000000}`, ""), nil, 0, false); got != nil || !errors.Is(m.Err(), ErrStackOverflow) {
		t.Errorf("got %v, %v", got, m.Err())
	}
	if got := m.MatchLatin1(mustCompile(t, `a`, ""), []byte("a"), 0, false); got == nil || m.Err() != nil {
		t.Errorf("the next match gave %v, %v", got, m.Err())
	}
}

func TestInterrupt(t *testing.T) {
	stop, polls := errors.New("stop"), 0
	m := Matcher{Interrupt: func() error {
		if polls++; polls < 3 {
			return nil
		}
		return stop
	}}
	got := m.MatchLatin1(mustCompile(t, `^(a|aa?)+b`, ""), bytes.Repeat([]byte("a"), 100), 0, false)
	if got != nil || !errors.Is(m.Err(), stop) {
		t.Errorf("got %v, %v", got, m.Err())
	}
}

func TestMatchDoesNotAllocate(t *testing.T) {
	var m Matcher
	p, subject := mustCompile(t, `(?:(\w+)=(.*?);)+$`, ""), []byte("a=1;b=2;")
	if allocations := testing.AllocsPerRun(100, func() { m.MatchLatin1(p, subject, 0, false) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

var benchmarks = []struct{ name, pattern, flags string }{
	{"literal", `return`, ""},
	{"keywords", `\b(?:break|case|const|else|for|function|if|let|return|while)\b`, ""},
	{"tokens", `(\s+)|([A-Za-z_$][\w$]*)|(\d+(?:\.\d+)?)|("(?:\\.|[^"\\])*")|(/\*[^]*?\*/)|(.)`, ""},
	{"version", `(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-([\da-z-]+(?:\.[\da-z-]+)*))?`, "i"},
	{"letters", `[\p{L}\p{N}]+`, "iu"},
}

func BenchmarkCompile(b *testing.B) {
	for _, bench := range benchmarks {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				mustCompile(b, bench.pattern, bench.flags)
			}
		})
	}
}

func BenchmarkFindAll(b *testing.B) {
	subject := bytes.Repeat([]byte(`function pick(name) { /* since 1.20.3-beta.1 */ if (name) return "a \"b\"" + 12.5; }`+"\n"), 100)
	for _, bench := range benchmarks {
		b.Run(bench.name, func(b *testing.B) {
			var m Matcher
			p := mustCompile(b, bench.pattern, bench.flags)
			b.SetBytes(int64(len(subject)))
			for b.Loop() {
				for found := m.MatchLatin1(p, subject, 0, false); found != nil; {
					found = m.MatchLatin1(p, subject, int(found[1]), false)
				}
			}
		})
	}
}
