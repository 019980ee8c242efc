package json

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
)

// chunkSize is the length at which buffered text joins the result.
const chunkSize = 32 << 10

// An output is text in three parts. Most of it is written as bytes, even after a wide character, into a buffer that
// never has to grow large.
type output struct {
	done   *jsrt.String
	wide   []uint16
	narrow []byte
}

func (o *output) write(text string) { o.narrow = append(o.narrow, text...) }

func (o *output) writeByte(c byte) { o.narrow = append(o.narrow, c) }

func (o *output) writeWide(units []uint16) {
	for _, c := range o.narrow {
		o.wide = append(o.wide, uint16(c))
	}
	o.wide, o.narrow = append(o.wide, units...), o.narrow[:0]
}

func (o *output) writeString(s *jsrt.String) {
	if s.IsLatin1() {
		o.narrow = append(o.narrow, s.Latin1()...)
	} else {
		o.writeWide(s.UTF16())
	}
}

func (o *output) isFull() bool { return len(o.narrow)+len(o.wide) >= chunkSize }

// flush empties the buffers into done, and throws if that gets too long.
func (o *output) flush(r *jsrt.Realm) {
	if len(o.wide) == 0 {
		o.done = r.Concat(o.done, jsrt.CopyLatin1(o.narrow))
	} else {
		o.writeWide(nil)
		o.done = r.Concat(o.done, jsrt.FromUTF16(slices.Clone(o.wide)))
	}
	o.wide, o.narrow = o.wide[:0], o.narrow[:0]
}

// quote is QuoteJSONString.
func (o *output) quote(s *jsrt.String) {
	o.writeByte('"')
	if s.IsLatin1() {
		for text := s.Latin1(); ; {
			n := plainPrefix(text)
			o.narrow = append(o.narrow, text[:n]...)
			if n == len(text) {
				break
			}
			o.escape(uint16(text[n]))
			text = text[n+1:]
		}
	} else {
		o.quoteWide(s.UTF16())
	}
	o.writeByte('"')
}

func (o *output) quoteWide(text []uint16) {
	start := 0
	for i := 0; i < len(text); {
		c, size := ucd.DecodeUTF16(text[i:])
		if c < ' ' || c == '"' || c == '\\' || ucd.IsLeadSurrogate(c) || ucd.IsTrailSurrogate(c) {
			o.writeWide(text[start:i])
			o.escape(text[i])
			start = i + 1
		}
		i += size
	}
	o.writeWide(text[start:])
}

func (o *output) escape(c uint16) {
	const hex = "0123456789abcdef"
	if i := strings.IndexByte(escapedCharacters, byte(c)); i >= 0 && c <= 0xff {
		o.narrow = append(o.narrow, '\\', escapeLetters[i])
	} else {
		o.narrow = append(o.narrow, '\\', 'u', hex[c>>12], hex[c>>8&0xf], hex[c>>4&0xf], hex[c&0xf])
	}
}
