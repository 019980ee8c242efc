package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// The reasons are V8's, except for the limit on nesting.
var checks = []struct{ pattern, flags, reason string }{
	{`a{,]}\8\c\k\p{x\u{`, "", ""},
	{`(?=a)*[\d-x][\c_]`, "", ""},
	{`(?<a>.)|(?:(?<a>.)|(?<a>.))\k<a>`, "", ""},
	{`(?<𝒜\u{62}>.)\k<\ud835\udc9cb>`, "", ""},
	{`(?i-ms:a)(?-i:b)`, "", ""},
	{`[[a-z]--\q{b|cd}--\p{Lu}][^\q{ab}&&a][\&]`, "v", ""},
	{`a{99999999999,99999999998}`, "", ""},
	{`\`, "", errTrailingBackslash},
	{`\a`, "u", errEscape},
	{`\1`, "u", errEscape},
	{`\01`, "u", errDecimalEscape},
	{`\u{110000}`, "u", errUnicodeEscape},
	{`\p{Greek}`, "u", errPropertyName},
	{`\p{RGI_Emoji}`, "u", errPropertyName},
	{`[\P{RGI_Emoji}]`, "v", errClassPropertyName},
	{`a**`, "", errNothingToRepeat},
	{`^{1}`, "", errNothingToRepeat},
	{`]`, "u", errLoneBracket},
	{`a{2,1}`, "", errQuantifierOrder},
	{`a{1`, "u", errIncompleteCount},
	{`(?<=a)*`, "", errQuantifier},
	{`(?=a)*`, "u", errQuantifier},
	{`(?x:a)`, "", errGroup},
	{`(`, "", errUnterminatedGroup},
	{`a)`, "", errUnmatchedParen},
	{`(?i--m:a)`, "", errModifierDashes},
	{`(?i-i:a)`, "", errRepeatedModifier},
	{`(?-:a)`, "", errEmptyModifiers},
	{`(?<1>a)`, "", errGroupName},
	{`(?:(?<a>.)|b)(?<a>.)`, "", errDuplicateName},
	{`\k(?<a>.)`, "", errNamedReference},
	{`(?<a>.)\k<b>`, "", errUnknownName},
	{`[\d-x]`, "u", errClass},
	{`[a`, "", errUnterminatedClass},
	{`[😀-😁]`, "", errRangeOrder},
	{`[a&&b--c]`, "v", errSetOperation},
	{`[ab--c]`, "v", errSetOperation},
	{`[(]`, "v", errSetCharacter},
	{`[^\q{ab}]`, "v", errNegatedWithStrings},
	{strings.Repeat("()", MaxCaptures+1), "", errTooManyCaptures},
	{strings.Repeat("(?:", MaxDepth) + strings.Repeat(")", MaxDepth), "", ""},
	{strings.Repeat("(", 1e6), "", errTooDeep},
	{strings.Repeat("[", 1e6), "v", errTooDeep},
}

func TestCheck(t *testing.T) {
	for _, test := range checks {
		reason := ""
		if fault, ok := errors.AsType[*Error](Check(test.pattern, test.flags)); ok {
			reason = fault.Reason
		}
		if reason != test.reason {
			t.Errorf("/%.60s/%s: got %q, want %q", test.pattern, test.flags, reason, test.reason)
		}
	}
}

func TestErrorText(t *testing.T) {
	if got, want := fmt.Sprint(Check("(?i:(", "yg")), "Invalid regular expression: /(?i:(/gy: Unterminated group"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, flags := range []string{"gg", "x", "uv", "G"} {
		if err := Check("a", flags); !errors.Is(err, ErrFlags) {
			t.Errorf("flags %s: got %v", flags, err)
		}
	}
}

func TestGroups(t *testing.T) {
	pattern, err := Parse(`(?<a>x)(y)|[(](?:(?<a>z))`, 0)
	if err != nil {
		t.Fatal(err)
	}
	if pattern.Groups != 4 || !slices.Equal(pattern.Names, []string{"", "a", "", "a"}) {
		t.Errorf("%d groups, named %q", pattern.Groups, pattern.Names)
	}
}

func TestCheckBuildsNothing(t *testing.T) {
	allocations := testing.AllocsPerRun(10, func() {
		if err := Check(`^(?:[a-z\d]+|\s*"(.*?)")\b$`, "gi"); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range checks {
		if len(test.pattern) < 100 {
			f.Add(test.pattern, test.flags)
		}
	}
	f.Fuzz(func(t *testing.T, pattern, letters string) {
		flags, err := ParseFlags(letters)
		if err == nil {
			_, err = Parse(pattern, flags)
		}
		if checked := Check(pattern, letters); fmt.Sprint(checked) != fmt.Sprint(err) {
			t.Errorf("Check says %v, Parse says %v", checked, err)
		}
	})
}
