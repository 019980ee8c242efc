package fundamental

import (
	"net/url"
	"testing"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
)

func FuzzURIComponent(f *testing.F) {
	for _, seed := range []string{"", "a b/é😀", "%41%e2%82%ac", "%", "%C0%80", "%ED%A0%80", "%F0%9F%98", "%FF%FF%FF%FF%FF"} {
		f.Add(seed)
	}
	r := jsrt.NewAgent().NewRealm(&jsrt.Library{Families: [][]jsrt.Definition{Definitions}})
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip()
		}
		if back := jsrt.Describe(decode(r, encode(r, jsrt.Str(text), uriMarks), "")); back != text {
			t.Errorf("%q came back as %q", text, back)
		}
		var got string
		accepted := r.Try(func() { got = jsrt.Describe(decode(r, jsrt.Str(text), "")) }).IsHole()
		want, err := url.PathUnescape(text)
		if valid := err == nil && utf8.ValidString(want); accepted != valid || valid && got != want {
			t.Errorf("%q decodes to %q (accepted: %t), want %q (valid: %t)", text, got, accepted, want, valid)
		}
	})
}
