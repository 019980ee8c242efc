package token

import "testing"

func TestLookupFindsEveryWordAndNothingElse(t *testing.T) {
	for kind := Break; kind < Count; kind++ {
		word := kind.String()
		if got := Lookup(word); got != kind {
			t.Errorf("Lookup(%q) = %v; the word belongs in slot %d", word, got, wordHash(word))
		}
		// These keep the hashed letters of a long word.
		for _, other := range []string{word + "_", word[:len(word)-2] + "_" + word[len(word)-1:]} {
			if got := Lookup(other); got != Identifier {
				t.Errorf("Lookup(%q) = %v", other, got)
			}
		}
	}
}
