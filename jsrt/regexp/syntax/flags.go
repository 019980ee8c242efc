package syntax

import (
	"errors"
	"strings"

	"github.com/jsc-go/jsc/internal/ucd"
)

// Flags is a set of regular expression flags.
type Flags uint8

// The flags, in the order in which RegExp.prototype.flags lists them.
const (
	HasIndices  Flags = 1 << iota // d
	Global                        // g
	IgnoreCase                    // i
	Multiline                     // m
	DotAll                        // s
	Unicode                       // u
	UnicodeSets                   // v
	Sticky                        // y
)

const flagLetters = "dgimsuvy"

// ErrFlags reports an unknown or repeated flag, or u together with v, in V8's words for a literal.
var ErrFlags = errors.New("Invalid regular expression flags") //nolint:staticcheck // JavaScript's messages are capitalised.

// ParseFlags converts flag letters. Its only error is ErrFlags.
func ParseFlags(letters string) (Flags, error) {
	var flags Flags
	for i := range len(letters) {
		flag := flagOf(letters[i])
		if flag == 0 || flags&flag != 0 {
			return 0, ErrFlags
		}
		flags |= flag
	}
	if flags&Unicode != 0 && flags&UnicodeSets != 0 {
		return 0, ErrFlags
	}
	return flags, nil
}

func flagOf(letter byte) Flags {
	if i := strings.IndexByte(flagLetters, letter); i >= 0 {
		return 1 << i
	}
	return 0
}

// String returns the letters of the flags, in order.
func (f Flags) String() string {
	letters := make([]byte, 0, len(flagLetters))
	for i := range len(flagLetters) {
		if f&(1<<i) != 0 {
			letters = append(letters, flagLetters[i])
		}
	}
	return string(letters)
}

// EitherUnicode reports whether a pattern works on code points (u or v) and not on code units.
func (f Flags) EitherUnicode() bool {
	return f&(Unicode|UnicodeSets) != 0
}

// folding returns zero when case matters.
func (f Flags) folding() ucd.Folding {
	switch {
	case f&IgnoreCase == 0:
		return 0
	case f.EitherUnicode():
		return ucd.SimpleFolding
	}
	return ucd.LegacyFolding
}
