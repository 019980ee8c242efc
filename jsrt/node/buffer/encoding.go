package buffer

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// An Encoding turns strings into bytes and back.
type Encoding uint8

// The encodings.
const (
	UTF8 Encoding = iota
	UTF16LE
	Latin1
	ASCII
	Base64
	Base64URL
	Hex
)

func (e Encoding) String() string {
	return [...]string{"utf8", "utf16le", "latin1", "ascii", "base64", "base64url", "hex"}[e]
}

// LookupEncoding finds an encoding by any of its names.
func LookupEncoding(name string) (Encoding, bool) {
	switch strings.ToLower(name) {
	case "utf8", "utf-8":
		return UTF8, true
	case "utf16le", "utf-16le", "ucs2", "ucs-2":
		return UTF16LE, true
	case "latin1", "binary":
		return Latin1, true
	case "ascii":
		return ASCII, true
	case "base64":
		return Base64, true
	case "base64url":
		return Base64URL, true
	case "hex":
		return Hex, true
	}
	return UTF8, false
}

// ToEncoding converts an argument, which is UTF-8 if it is falsy, or throws.
func ToEncoding(r *jsrt.Realm, v jsrt.Value) Encoding {
	if !v.Truthy() {
		return UTF8
	}
	name := r.ToString(v).String()
	e, ok := LookupEncoding(name)
	if !ok {
		panic(errs.TypeError(r, "ERR_UNKNOWN_ENCODING", "Unknown encoding: %s", name))
	}
	return e
}

// Encode returns the bytes for a string, in new memory. Like Node, it makes what it can of malformed base64 and hex.
func (e Encoding) Encode(s *jsrt.String) []byte {
	switch e {
	case UTF8:
		return s.AppendUTF8(make([]byte, 0, s.Len()))
	case UTF16LE:
		data := make([]byte, 0, 2*s.Len())
		for _, unit := range s.Units() {
			data = binary.LittleEndian.AppendUint16(data, unit)
		}
		return data
	case Base64, Base64URL:
		return decodeBase64(lowBytes(s))
	case Hex:
		data := lowBytes(s)
		n, _ := hex.Decode(data, data)
		return data[:n]
	}
	return lowBytes(s)
}

func lowBytes(s *jsrt.String) []byte {
	data := make([]byte, s.Len())
	if s.IsLatin1() {
		copy(data, s.Latin1())
		return data
	}
	for i, unit := range s.UTF16() {
		data[i] = byte(unit)
	}
	return data
}

// decodeBase64 reads either alphabet up to any padding, skipping other characters. It overwrites text.
func decodeBase64(text []byte) []byte {
	data := make([]byte, base64.RawStdEncoding.DecodedLen(len(text)))
	if n, err := base64.StdEncoding.Decode(data, text); err == nil {
		return data[:n]
	}
	digits := text[:0]
	for _, c := range text {
		if c == '=' {
			break
		}
		if i := strings.IndexByte("-_", c); i >= 0 {
			c = "+/"[i]
		}
		if isBase64Digit(c) {
			digits = append(digits, c)
		}
	}
	if len(digits)%4 == 1 {
		digits = digits[:len(digits)-1]
	}
	n, _ := base64.RawStdEncoding.Decode(data, digits)
	return data[:n]
}

func isBase64Digit(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '+' || c == '/'
}

// Decode returns the string for some bytes, which it does not keep.
func (e Encoding) Decode(r *jsrt.Realm, data []byte) *jsrt.String {
	var s *jsrt.String
	switch e {
	case UTF8:
		s = decodeUTF8(data)
	case UTF16LE:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = binary.LittleEndian.Uint16(data[2*i:])
		}
		s = jsrt.FromUTF16(units)
	case Latin1:
		s = jsrt.CopyLatin1(data)
	case ASCII:
		units := make([]byte, len(data))
		for i, c := range data {
			units[i] = c & 0x7F
		}
		s = jsrt.FromLatin1(units)
	case Base64:
		s = jsrt.FromLatin1(base64.StdEncoding.AppendEncode(nil, data))
	case Base64URL:
		s = jsrt.FromLatin1(base64.RawURLEncoding.AppendEncode(nil, data))
	case Hex:
		s = jsrt.FromLatin1(hex.AppendEncode(nil, data))
	}
	if s.Len() > jsrt.MaxStringLength || s.Len() < 0 {
		panic(errs.Error(r, "ERR_STRING_TOO_LONG", "Cannot create a string longer than %#x characters", jsrt.MaxStringLength))
	}
	return s
}

// decodeUTF8 puts one U+FFFD for each malformed sequence, as the Encoding Standard does. Go would put one for each byte.
func decodeUTF8(data []byte) *jsrt.String {
	if jsstr.IsASCII(text(data)) {
		return jsrt.CopyLatin1(data)
	}
	units := make([]uint16, 0, utf8.RuneCount(data))
	for len(data) > 0 {
		c, size := utf8.DecodeRune(data)
		for c == utf8.RuneError && size < len(data) && !utf8.FullRune(data[:size+1]) {
			size++
		}
		units, data = ucd.AppendUTF16(units, c), data[size:]
	}
	return jsrt.FromUTF16(units)
}

// Incomplete returns how many bytes at the end of data begin a character that later bytes would finish.
func (e Encoding) Incomplete(data []byte) int {
	switch e {
	case UTF8:
		for n := min(utf8.UTFMax-1, len(data)); n > 0; n-- {
			if !utf8.FullRune(data[len(data)-n:]) {
				return n
			}
		}
	case UTF16LE:
		odd := len(data) % 2
		if end := len(data) - odd; end >= 2 && ucd.IsLeadSurrogate(rune(binary.LittleEndian.Uint16(data[end-2:]))) {
			return odd + 2
		}
		return odd
	case Base64, Base64URL:
		return len(data) % 3
	}
	return 0
}

// A Decoder decodes a stream of bytes whose pieces may end inside a character.
type Decoder struct {
	Encoding Encoding
	pending  []byte
}

// Write returns the characters that data completes.
func (d *Decoder) Write(r *jsrt.Realm, data []byte) *jsrt.String {
	if len(d.pending) > 0 {
		data = append(d.pending, data...)
	}
	end := len(data) - d.Encoding.Incomplete(data)
	d.pending = append([]byte(nil), data[end:]...)
	return d.Encoding.Decode(r, data[:end])
}

// End returns what is left, and starts afresh.
func (d *Decoder) End(r *jsrt.Realm) *jsrt.String {
	rest := d.pending
	d.pending = nil
	return d.Encoding.Decode(r, rest)
}

// text views bytes as a string, for a function that does not keep it.
func text(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

func address(data []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(data))) }
