package binary

import (
	"bytes"
	"encoding/base64"
	"math"
	"strings"
	"testing"
)

// FuzzBase64 holds the strict decoder to Go's, and checks that a limit gives a prefix of the whole.
func FuzzBase64(f *testing.F) {
	for _, seed := range []string{"", "Zm9v", "Zg==", "Zh==", "Zm8=", "Zg=", "Z", " Z m\n9v Zg = = ", "Zm9v=", "Zg==Zg==", "+/-_\xff"} {
		f.Add(seed, uint8(4))
	}
	f.Fuzz(func(t *testing.T, text string, limit uint8) {
		decoder := base64Decoder{standardAlphabet, strict}
		whole := decoder.decode([]byte(text), math.MaxInt)
		want, err := base64.StdEncoding.Strict().DecodeString(strings.NewReplacer(" ", "", "\t", "", "\f", "").Replace(text))
		if (err == nil) != (whole.problem == "") || err == nil && !bytes.Equal(whole.bytes, want) {
			t.Fatalf("got %+v, want %v and %v", whole, want, err)
		}
		part := decoder.decode([]byte(text), int(limit))
		if len(part.bytes) > int(limit) || !bytes.HasPrefix(whole.bytes, part.bytes) {
			t.Fatalf("limit %d gave %v of %v", limit, part.bytes, whole.bytes)
		}
	})
}
