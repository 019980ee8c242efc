package scanner

import (
	"math"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/frontend/token"
)

// exactDigits is the number of decimal digits that a float64 always holds exactly.
const exactDigits = 15

func isDigit(c byte) bool { return c-'0' < 10 }

// digitValue returns the value of a hexadecimal digit, and 16 for any other byte.
func digitValue(c byte) int {
	if isDigit(c) {
		return int(c - '0')
	}
	if letter := (c | 0x20) - 'a'; letter < 6 {
		return int(letter) + 10
	}
	return 16
}

// number scans a numeric literal.
func (s *Scanner) number(start int) {
	s.Objection.Message = ""
	next := s.byteAt(start + 1)
	switch {
	case s.text[start] != '0':
		s.decimal(start)
	case next|0x20 == 'x':
		s.prefixedInteger(start, 4)
	case next|0x20 == 'o':
		s.prefixedInteger(start, 3)
	case next|0x20 == 'b':
		s.prefixedInteger(start, 1)
	case isDigit(next):
		s.leadingZero(start)
	case next == '_':
		s.fail(start+1, start+2, "Numeric separator can not be used after leading 0.")
	default:
		s.decimal(start)
	}
	if s.continuesName(int(s.End)) {
		s.fail(start, int(s.End)+1, illegalToken)
	}
}

func (s *Scanner) decimal(start int) {
	end, value := start, uint64(0)
	for ; isDigit(s.byteAt(end)); end++ {
		value = value*10 + uint64(s.text[end]-'0')
	}
	if c := s.byteAt(end); end-start <= exactDigits && c != '.' && classes[c] != classLetter {
		s.Number = float64(value)
		s.set(token.Number, start, end)
		return
	}
	if end = s.digitsEnd(start, 10); !s.bigInt(start, end) {
		s.fractionAndExponent(start, end)
	}
}

// fractionAndExponent finishes a decimal literal whose integer part ends at end.
func (s *Scanner) fractionAndExponent(start, end int) {
	if s.byteAt(end) == '.' {
		end = s.digitsEnd(end+1, 10)
	}
	if s.byteAt(end)|0x20 == 'e' {
		end++
		if c := s.byteAt(end); c == '+' || c == '-' {
			end++
		}
		if !isDigit(s.byteAt(end)) {
			s.fail(start, end, illegalToken)
		}
		end = s.digitsEnd(end, 10)
	}
	// The only error left is that of range, which comes with the infinity that JavaScript wants.
	s.Number, _ = strconv.ParseFloat(withoutSeparators(s.text[start:end]), 64)
	s.set(token.Number, start, end)
}

// leadingZero scans the sloppy forms 017, which is octal, and 019, which is decimal.
func (s *Scanner) leadingZero(start int) {
	end := start
	for isDigit(s.byteAt(end)) {
		end++
	}
	if digits := s.text[start:end]; strings.ContainsAny(digits, "89") {
		s.fractionAndExponent(start, end)
		s.Objection = Objection{s.Span, "Decimals with leading zeros are not allowed in strict mode."}
	} else {
		s.Number = binaryValue(digits, 3)
		s.set(token.Number, start, end)
		s.Objection = Objection{s.Span, "Octal literals are not allowed in strict mode."}
	}
}

func (s *Scanner) prefixedInteger(start, bitsPerDigit int) {
	end := s.digitsEnd(start+2, 1<<bitsPerDigit)
	if end == start+2 {
		s.fail(start, end, illegalToken)
	}
	if !s.bigInt(start, end) {
		s.Number = binaryValue(withoutSeparators(s.text[start+2:end]), bitsPerDigit)
		s.set(token.Number, start, end)
	}
}

// bigInt makes a BigInt of the integer that ends at end, if an n follows it.
func (s *Scanner) bigInt(start, end int) bool {
	if s.byteAt(end) != 'n' {
		return false
	}
	s.Value = withoutSeparators(s.text[start:end])
	s.set(token.BigInt, start, end+1)
	return true
}

// digitsEnd returns the end of a run of digits with single separators between them. The run may be empty.
func (s *Scanner) digitsEnd(i, radix int) int {
	for digitValue(s.byteAt(i)) < radix {
		i++
		if s.byteAt(i) != '_' {
			continue
		}
		i++
		if s.byteAt(i) == '_' {
			s.fail(i, i+1, "Only one underscore is allowed as numeric separator")
		}
		if digitValue(s.byteAt(i)) >= radix {
			s.fail(i-1, i, "Numeric separators are not allowed at the end of numeric literals")
		}
	}
	return i
}

func withoutSeparators(digits string) string { return strings.ReplaceAll(digits, "_", "") }

// binaryValue converts digits in a radix that is a power of two, rounding once.
func binaryValue(digits string, bitsPerDigit int) float64 {
	var mantissa uint64
	exponent := 0
	for i := range len(digits) {
		digit := uint64(digitValue(digits[i]))
		if mantissa < 1<<59 {
			mantissa = mantissa<<bitsPerDigit | digit
			continue
		}
		// The low bit is well below the 53 that survive, so it can record that the dropped digits are not all zero.
		mantissa |= min(digit, 1)
		exponent += bitsPerDigit
	}
	return math.Ldexp(float64(mantissa), exponent)
}
