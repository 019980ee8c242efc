package jsnum

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/internal/ucd"
)

// Parse is StringToNumber on UTF-8 text: NaN unless all of s, apart from surrounding white space, is a number.
func Parse(s string) float64 {
	s = strings.TrimFunc(s, ucd.IsSpace)
	if s == "" {
		return 0
	}
	if radix := prefixRadix(s); radix != 0 {
		digits := s[2:]
		if digits == "" || countDigits(digits, radix) < len(digits) {
			return math.NaN()
		}
		return integerValue(digits, radix)
	}
	if decimalLength(s) < len(s) {
		return math.NaN()
	}
	return decimalValue(s)
}

// ParseFloat is the global parseFloat: the value of the longest decimal literal at the start of s.
func ParseFloat(s string) float64 {
	s = strings.TrimLeftFunc(s, ucd.IsSpace)
	n := decimalLength(s)
	if n == 0 {
		return math.NaN()
	}
	return decimalValue(s[:n])
}

// ParseInt is the global parseInt. The radix is the result of ToInt32; 0 means 10, or 16 after "0x".
func ParseInt(s string, radix int) float64 {
	s = strings.TrimLeftFunc(s, ucd.IsSpace)
	negative := strings.HasPrefix(s, "-")
	s = s[signLength(s):]
	switch {
	case (radix == 0 || radix == 16) && prefixRadix(s) == 16:
		s, radix = s[2:], 16
	case radix == 0:
		radix = 10
	case radix < 2 || radix > len(digitChars):
		return math.NaN()
	}
	n := countDigits(s, radix)
	if n == 0 {
		return math.NaN()
	}
	if negative {
		return -integerValue(s[:n], radix)
	}
	return integerValue(s[:n], radix)
}

// prefixRadix returns the radix that a leading 0x, 0o or 0b names, or 0.
func prefixRadix(s string) int {
	if len(s) < 2 || s[0] != '0' {
		return 0
	}
	switch s[1] {
	case 'x', 'X':
		return 16
	case 'o', 'O':
		return 8
	case 'b', 'B':
		return 2
	}
	return 0
}

// decimalLength returns the length of the longest StrDecimalLiteral at the start of s.
func decimalLength(s string) int {
	n := signLength(s)
	if strings.HasPrefix(s[n:], "Infinity") {
		return n + len("Infinity")
	}
	digits := countDigits(s[n:], 10)
	n += digits
	if n < len(s) && s[n] == '.' {
		fraction := countDigits(s[n+1:], 10)
		digits += fraction
		n += 1 + fraction
	}
	if digits == 0 {
		return 0
	}
	if n < len(s) && (s[n] == 'e' || s[n] == 'E') {
		start := n + 1 + signLength(s[n+1:])
		if exponent := countDigits(s[start:], 10); exponent > 0 {
			return start + exponent
		}
	}
	return n
}

func decimalValue(literal string) float64 {
	// The only error left is overflow, which comes with the infinity that JavaScript wants.
	f, _ := strconv.ParseFloat(literal, 64)
	return f
}

func signLength(s string) int {
	if s != "" && (s[0] == '+' || s[0] == '-') {
		return 1
	}
	return 0
}

func countDigits(s string, radix int) int {
	n := 0
	for n < len(s) && digitValue(s[n]) < uint64(radix) {
		n++
	}
	return n
}

// digitValue returns a value above every radix for a character that is no digit.
func digitValue(c byte) uint64 {
	if c-'0' < 10 {
		return uint64(c - '0')
	}
	return uint64(c|0x20-'a') + 10
}

// integerValue converts valid digits.
func integerValue(digits string, radix int) float64 {
	var value uint64
	for i := 0; i < len(digits) && value < maxExactInteger; i++ {
		value = value*uint64(radix) + digitValue(digits[i])
	}
	switch {
	case value < maxExactInteger:
		return float64(value)
	case radix == 10:
		return decimalValue(digits)
	case bits.OnesCount(uint(radix)) == 1:
		return binaryValue(digits, bits.TrailingZeros(uint(radix)))
	}
	return approximateValue(digits, uint64(radix))
}

// binaryValue rounds correctly: digits that do not fit in 63 bits only matter for whether any is set.
func binaryValue(digits string, digitBits int) float64 {
	var value uint64
	dropped := 0
	for i := range len(digits) {
		digit := digitValue(digits[i])
		if bits.Len64(value)+digitBits < 64 {
			value = value<<digitBits | digit
		} else {
			value |= min(digit, 1)
			dropped += digitBits
		}
	}
	return math.Ldexp(float64(value), dropped)
}

// approximateValue gathers digits in 32-bit groups and rounds after each, which the specification allows and V8 does.
func approximateValue(digits string, radix uint64) float64 {
	const maxScale = math.MaxUint32 / 36
	digits = strings.TrimLeft(digits, "0")
	value := 0.0
	for digits != "" {
		group, scale := uint64(0), uint64(1)
		for ; digits != "" && scale*radix <= maxScale; digits = digits[1:] {
			group = group*radix + digitValue(digits[0])
			scale *= radix
		}
		value = float64(value*float64(scale)) + float64(group)
	}
	return value
}
