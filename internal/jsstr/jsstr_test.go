package jsstr

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestEncodings(t *testing.T) {
	unit := rapid.OneOf(rapid.Uint16Max(0xff), rapid.Uint16Range(0xd800, 0xdbff), rapid.Uint16Range(0xdc00, 0xdfff), rapid.Uint16())
	rapid.Check(t, func(t *rapid.T) {
		units := rapid.SliceOf(unit).Draw(t, "units")
		if got := Decode(string(AppendWTF8(nil, units))); !slices.Equal(got, units) {
			t.Fatalf("WTF-8 gives back %x", got)
		}
		if got, want := string(AppendUTF8(nil, units)), string(utf16.Decode(units)); got != want {
			t.Fatalf("UTF-8 is %q, want %q", got, want)
		}
	})
}

func TestMalformedBytesAreReplaced(t *testing.T) {
	if got, want := Decode("a\xff\xed\xa0"), []uint16{'a', 0xfffd, 0xfffd, 0xfffd}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestHashIgnoresWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		narrow := rapid.SliceOf(rapid.Byte()).Draw(t, "units")
		wide := make([]uint16, len(narrow))
		for i, unit := range narrow {
			wide[i] = uint16(unit)
		}
		if Hash(narrow) != Hash(wide) || Hash(wide) == 0 {
			t.Fatalf("the hashes are %x and %x", Hash(narrow), Hash(wide))
		}
	})
}

func TestIndex(t *testing.T) {
	edges := rapid.SampledFrom([]string{"", "0", "00", "4294967294", "4294967295", "4294967296", "18446744073709551617"})
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(edges, rapid.StringMatching(`[-+ ]?[0-9]{1,11}[.e/:]?`)).Draw(t, "text")
		n, err := strconv.ParseUint(text, 10, 32)
		want := err == nil && n <= MaxIndex && strconv.FormatUint(n, 10) == text
		if got, ok := Index([]byte(text)); ok != want || ok && uint64(got) != n {
			t.Fatalf("got %d, %t", got, ok)
		}
	})
}

func TestIsASCIISeesEveryByte(t *testing.T) {
	for length := range 26 {
		text := strings.Repeat("\x7f", length)
		if !IsASCII(text) {
			t.Errorf("%q is ASCII", text)
		}
		for i := range length {
			if marked := text[:i] + "\x80" + text[i+1:]; IsASCII(marked) {
				t.Errorf("%q is not ASCII", marked)
			}
		}
	}
}
