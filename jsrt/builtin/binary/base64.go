package binary

import (
	"bytes"
	"encoding/base64"
)

type alphabet uint8

const (
	standardAlphabet alphabet = iota
	urlAlphabet
)

// encoding returns the alphabet without padding.
func (a alphabet) encoding() *base64.Encoding {
	if a == urlAlphabet {
		return base64.RawURLEncoding
	}
	return base64.RawStdEncoding
}

// has tests a set of bits, since branches on random text would be mispredicted.
func (a alphabet) has(c byte) bool {
	const digits, letters = (1<<10 - 1) << '0', (1<<26-1)<<('A'-64) | (1<<26-1)<<('a'-64)
	members := [4]uint64{digits | 1<<'+' | 1<<'/', letters}
	if a == urlAlphabet {
		members = [4]uint64{digits | 1<<'-', letters | 1<<('_'-64)}
	}
	return members[c>>6]>>(c&63)&1 != 0
}

// A lastChunk says what to do with a text that does not end in four characters of the alphabet.
type lastChunk uint8

const (
	loose lastChunk = iota
	strict
	stopBeforePartial
)

// A base64Decoder is FromBase64. It finds the characters that count, and leaves the arithmetic to Go's library.
type base64Decoder struct {
	alphabet  alphabet
	lastChunk lastChunk
}

const (
	whitespace       = "\t\n\f\r "
	invalidCharacter = "Found a character that cannot be part of a valid base64 string."
	incompleteChunk  = "The base64 input terminates with a single character, excluding padding (=)."
	extraBits        = "The base64 input terminates with non-zero padding bits."
)

// decode gives at most limit bytes.
func (d base64Decoder) decode(text []byte, limit int) (result decoding) {
	var digits []byte
	digits, result.read, result.problem = d.scan(text, limit)
	encoding := d.alphabet.encoding()
	result.bytes = alignedBytes(encoding.DecodedLen(len(digits)))
	_, _ = encoding.Decode(result.bytes, digits) // scan lets nothing invalid through
	return result
}

// scan returns the characters to decode, and how much of text they stand for.
func (d base64Decoder) scan(text []byte, limit int) (digits []byte, read int, problem string) {
	digits = make([]byte, 0, min(len(text)/4, limit/3)*4+4)
	for i, c := range text {
		whole, partial := len(digits)&^3, len(digits)&3
		room := limit - whole/4*3
		switch {
		case room == 0:
			return digits, read, ""
		case d.alphabet.has(c):
			if partial > room {
				return digits[:whole], read, ""
			}
			if digits = append(digits, c); partial == 3 {
				read = i + 1
			}
		case c == '=':
			return d.finish(digits, read, text, text[i:])
		case bytes.IndexByte([]byte(whitespace), c) < 0:
			return digits[:whole], read, invalidCharacter
		}
	}
	return d.finish(digits, read, text, nil)
}

// finish deals with the last chunk of digits. The padding is the rest of text, from its first "=".
func (d base64Decoder) finish(digits []byte, read int, text, padding []byte) ([]byte, int, string) {
	whole, chunk := digits[:len(digits)&^3], digits[len(digits)&^3:]
	pads := 0
	for ; len(padding) > 0 && padding[0] == '='; pads++ {
		padding = bytes.TrimLeft(padding[1:], whitespace)
	}
	complete := (len(chunk)+pads)%4 == 0
	switch {
	case len(padding) > 0 || pads > 0 && len(chunk) < 2 || len(chunk)+pads > 4:
		return whole, read, invalidCharacter
	case !complete && d.lastChunk == stopBeforePartial:
		return whole, read, ""
	case !complete && pads > 0:
		return whole, read, invalidCharacter
	case len(chunk) == 1 || !complete && d.lastChunk == strict:
		return whole, read, incompleteChunk
	case d.lastChunk == strict:
		if _, err := d.alphabet.encoding().Strict().Decode(make([]byte, 3), chunk); err != nil {
			return whole, read, extraBits
		}
	}
	return digits, len(text), ""
}
