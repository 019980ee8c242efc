package json

import (
	reference "encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
)

// FuzzParse holds parsing and serializing to encoding/json.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"a":1,"b":[true,false,null],"c":{"a":-0.25e+3}}`, `[{"a":1,"ab":2},{"ab":1,"a":2,"ab":3},{"1":0,"0":1,"":2}]`,
		`"a long enough string \n\u00e9\ud83d\ude00\ud800 \" \\ \/"`, `{"é€":"😀","k\"":123456789012345678,"x":0.1234567890123}`,
		` [ ] `, `{"a":1,}`, `01`, `1.`, `"\x"`, "\"\t\"", `tru`, ``,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const referenceDepthLimit = 10_000
		if !utf8.ValidString(text) || len(text) > referenceDepthLimit {
			t.Skip()
		}
		r := jsrt.NewAgent().NewRealm(new(jsrt.Library))
		// The second round finds the keys predicted, and the text in UTF-16.
		wide := jsrt.NewString(strings.Repeat(" ", 100) + text + "€")
		for _, source := range []*jsrt.String{jsrt.NewString(text), wide.Slice(0, wide.Len()-1)} {
			var value jsrt.Value
			thrown := r.Try(func() { value = Parse(r, source) })
			if valid := reference.Valid([]byte(text)); thrown.IsHole() != valid {
				t.Fatalf("%q: valid is %v, but parsing disagrees", text, valid)
			}
			var got, want any
			// The reference refuses numbers beyond the range of float64, and merges keys that differ in lone surrogates.
			if reference.Unmarshal([]byte(text), &want) != nil || strings.Count(strings.ToLower(text), `\ud`) > 3 {
				continue
			}
			written := Stringify(r, value, jsrt.Undefined, jsrt.Int(len(text)%3)).AsString().String()
			if err := reference.Unmarshal([]byte(written), &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q came back as %q (%v)", text, written, err)
			}
		}
	})
}
