package url

import "testing"

// FuzzParse checks that the text of a parsed URL parses to itself.
func FuzzParse(f *testing.F) {
	for _, input := range []string{"../a b?c#d", "//u:p@[::1]:80", "file:c|/..", "x:/.//p", "ws://0x7f.1", "data:a ?b", `\\h\%2e`} {
		f.Add(input, "https://example.com/a/b")
		f.Add(input, "file:///c:/a")
	}
	f.Fuzz(func(t *testing.T, input, baseText string) {
		base, err := parse(baseText, nil)
		if err != nil {
			base = nil
		}
		first, err := parse(input, base)
		if err != nil {
			return
		}
		if second, err := parse(first.href(), nil); err != nil || second.href() != first.href() {
			t.Errorf("%q does not parse to itself: %v", first.href(), err)
		}
	})
}
