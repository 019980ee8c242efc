package buffer

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt"
)

func newRealm() *jsrt.Realm { return jsrt.NewAgent().NewRealm(new(jsrt.Library)) }

func TestBytesSurviveTheEncodingsThatHoldAny(t *testing.T) {
	r := newRealm()
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.Byte()).Draw(t, "data")
		for _, e := range []Encoding{Latin1, Base64, Base64URL, Hex} {
			if got := e.Encode(e.Decode(r, data)); !bytes.Equal(got, data) {
				t.Fatalf("%s gives %x", e, got)
			}
		}
	})
}

func TestPiecesDecodeAsTheWholeDoes(t *testing.T) {
	r := newRealm()
	awkward := rapid.SampledFrom([]byte{'a', 0x80, 0x9f, 0xa0, 0xbf, 0xc2, 0xd8, 0xdc, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff})
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.SliceOfN(awkward, 0, 5)).Draw(t, "pieces")
		for e := UTF8; e <= Hex; e++ {
			decoder, got := Decoder{Encoding: e}, jsrt.Empty
			for _, piece := range pieces {
				got = r.Concat(got, decoder.Write(r, piece))
			}
			if got, want := r.Concat(got, decoder.End(r)), e.Decode(r, bytes.Join(pieces, nil)); !got.Equals(want) {
				t.Fatalf("%s gives %q, want %q", e, got, want)
			}
		}
	})
}
