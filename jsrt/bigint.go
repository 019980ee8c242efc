package jsrt

import (
	"math"
	"math/big"
	"math/bits"
	"strings"

	"github.com/jsc-go/jsc/internal/ucd"
)

// MaxBigIntBits is V8's limit on the size of a BigInt.
const MaxBigIntBits = 1 << 30

// A bigInt is the cell of a BigInt.
type bigInt struct {
	Cell
	number big.Int
}

type bigIntWith[Words any] struct {
	bigInt
	words Words
}

// maxInlineWords is the largest magnitude that lies in the allocation of its cell.
const maxInlineWords = 19

// allocateBigInt returns a zero. It has room for n words if that is at most maxInlineWords. The sizes fill Go's size classes.
func allocateBigInt(n int) (b *bigInt) {
	var words []big.Word
	switch {
	case n <= 1:
		block := new(bigIntWith[[1]big.Word])
		b, words = &block.bigInt, block.words[:0]
	case n <= 3:
		block := new(bigIntWith[[3]big.Word])
		b, words = &block.bigInt, block.words[:0]
	case n <= 9:
		block := new(bigIntWith[[9]big.Word])
		b, words = &block.bigInt, block.words[:0]
	case n <= maxInlineWords:
		block := new(bigIntWith[[maxInlineWords]big.Word])
		b, words = &block.bigInt, block.words[:0]
	default:
		b = new(bigInt)
	}
	b.shape = &bigIntShape
	b.number.SetBits(words)
	return b
}

// bigIntScratch is where an agent calculates. Go's algorithms want spare words, which a result need not keep.
type bigIntScratch struct{ result, quotient big.Int }

// take returns the result as a value. Long numbers are not copied, and not kept.
func (s *bigIntScratch) take() Value {
	if cap(s.quotient.Bits()) > 2*maxInlineWords {
		s.quotient = big.Int{}
	}
	if len(s.result.Bits()) <= maxInlineWords {
		v := BigInt(&s.result)
		if cap(s.result.Bits()) > 4*maxInlineWords {
			s.result = big.Int{}
		}
		return v
	}
	b := &bigInt{Cell{&bigIntShape}, s.result}
	s.result = big.Int{}
	return b.value()
}

func (b *bigInt) value() Value {
	if b.number.Sign() == 0 {
		return Value{&b.Cell, 0}
	}
	return Value{&b.Cell, bigIntTag}
}

// AsBigInt returns the BigInt that v must be. It is read-only.
func (v Value) AsBigInt() *big.Int { return &(*bigInt)(v.Pointer()).number }

// BigInt returns a copy of n as a value.
func BigInt(n *big.Int) Value {
	b := allocateBigInt(len(n.Bits()))
	b.number.Set(n)
	return b.value()
}

// BigIntFromInt returns n as a BigInt.
func BigIntFromInt(n int64) Value {
	b := allocateBigInt(1)
	b.number.SetInt64(n)
	return b.value()
}

// BigIntFromUint returns n as a BigInt.
func BigIntFromUint(n uint64) Value {
	b := allocateBigInt(1)
	b.number.SetUint64(n)
	return b.value()
}

// BigIntLiteral returns the BigInt that the digits of a literal spell.
func (r *Realm) BigIntLiteral(c *Cache, digits string) Value {
	if c.Memo() == nil {
		c.SetMemo(ParseBigInt(digits).Pointer())
	}
	return (*bigInt)(c.Memo()).value()
}

// ParseBigInt is StringToBigInt. It returns the hole for text that is not an integer.
func ParseBigInt(text string) Value {
	text = strings.TrimFunc(text, ucd.IsSpace)
	base := 10
	if len(text) > 2 && text[0] == '0' && strings.IndexByte("box", text[1]|0x20) >= 0 {
		base = 0
	}
	b := allocateBigInt(1)
	if len(text) > maxScannedDigits && strings.Trim(text[1:], "0123456789") == "" && strings.IndexByte("+-0123456789", text[0]) >= 0 {
		if b.number = *parseLongDecimal(strings.TrimLeft(text, "+-"), map[int]*big.Int{}); text[0] == '-' {
			b.number.Neg(&b.number)
		}
		return b.value()
	}
	if _, ok := b.number.SetString(text, base); text != "" && (!ok || strings.Contains(text, "_")) {
		return Hole
	}
	return b.value()
}

// maxScannedDigits is the length up to which Go's parser, which takes quadratic time, is the faster one.
const maxScannedDigits = 2048

// parseLongDecimal parses digits by halves. It keeps the powers of ten that it needs, by exponent.
func parseLongDecimal(digits string, powers map[int]*big.Int) *big.Int {
	if len(digits) <= maxScannedDigits {
		n, _ := new(big.Int).SetString(digits, 10)
		return n
	}
	low := len(digits) / 2
	if powers[low] == nil {
		powers[low] = new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(low)), nil)
	}
	n := new(big.Int).Mul(parseLongDecimal(digits[:len(digits)-low], powers), powers[low])
	return n.Add(n, parseLongDecimal(digits[len(digits)-low:], powers))
}

// ToBigInt converts v to a BigInt.
func (r *Realm) ToBigInt(v Value) Value {
	switch v = r.ToPrimitive(v, HintNumber); v.Kind() {
	case KindBigInt:
		return v
	case KindBoolean:
		return BigIntFromInt(int64(v.f))
	case KindString:
		if n := ParseBigInt(v.AsString().String()); !n.IsHole() {
			return n
		}
		panic(r.SyntaxError("Cannot convert %s to a BigInt", Describe(v)))
	}
	panic(r.TypeError("Cannot convert %s to a BigInt", Describe(v)))
}

// ToBigUint64 converts v to a BigInt and returns its low 64 bits in two's complement.
func (r *Realm) ToBigUint64(v Value) uint64 {
	n := r.ToBigInt(v).AsBigInt()
	if n.Sign() == 0 {
		return 0
	}
	return uint64(n.Bits()[0]) * uint64(n.Sign())
}

// compareBigInt is comparePrimitives for a BigInt and another primitive.
func (r *Realm) compareBigInt(a *big.Int, b Value) float64 {
	if b.IsString() {
		if b = ParseBigInt(b.AsString().String()); b.IsHole() {
			return NaN()
		}
	}
	if b.IsBigInt() {
		return float64(a.Cmp(b.AsBigInt()))
	}
	f := r.ToNumber(b)
	if math.IsNaN(f) {
		return f
	}
	return float64(new(big.Float).SetInt(a).Cmp(big.NewFloat(f)))
}

func (r *Realm) bigIntOp(op binaryOp, a, b *big.Int) Value {
	if a.IsUint64() && b.IsUint64() {
		if v := wordOp(op, a.Uint64(), b.Uint64()); !v.IsHole() {
			return v
		}
	}
	z := &r.bigInts.result
	if (op == opDivide || op == opRemainder) && b.Sign() == 0 {
		panic(r.RangeError("Division by zero"))
	}
	switch op {
	case opAdd:
		z.Add(a, b)
	case opSubtract:
		z.Sub(a, b)
	case opMultiply:
		r.checkBigIntBits(float64(a.BitLen() + b.BitLen()))
		z.Mul(a, b)
	case opDivide:
		z.Quo(a, b)
	case opRemainder:
		r.bigInts.quotient.QuoRem(a, b, z)
	case opPower:
		if b.Sign() < 0 {
			panic(r.RangeError("Exponent must be non-negative"))
		}
		exponent, _ := b.Float64()
		r.checkBigIntBits(float64(a.BitLen()-1) * exponent)
		z.Exp(a, b, nil)
	case opAnd:
		z.And(a, b)
	case opOr:
		z.Or(a, b)
	case opXor:
		z.Xor(a, b)
	case opShiftLeft, opShiftRight:
		distance, _ := b.Float64()
		if distance = math.Abs(distance); (op == opShiftLeft) == (b.Sign() > 0) && a.Sign() != 0 {
			r.checkBigIntBits(float64(a.BitLen()) + distance)
			z.Lsh(a, uint(distance))
		} else {
			z.Rsh(a, uint(min(distance, MaxBigIntBits)))
		}
	default:
		panic(r.TypeError("BigInts have no unsigned right shift, use >> instead"))
	}
	return r.bigInts.take()
}

// wordOp is bigIntOp for operands and a result that are unsigned 64-bit integers. For any other result it returns the hole.
func wordOp(op binaryOp, a, b uint64) Value {
	var result, overflow uint64
	switch {
	case op == opAdd:
		result, overflow = bits.Add64(a, b, 0)
	case op == opSubtract:
		result, overflow = bits.Sub64(a, b, 0)
	case op == opMultiply:
		overflow, result = bits.Mul64(a, b)
	case op == opDivide && b != 0:
		result = a / b
	case op == opRemainder && b != 0:
		result = a % b
	case op == opAnd:
		result = a & b
	case op == opOr:
		result = a | b
	case op == opXor:
		result = a ^ b
	case op == opShiftRight:
		result = a >> b
	case op == opShiftLeft && b < 64:
		result, overflow = a<<b, a>>(64-b)
	default:
		return Hole
	}
	if overflow != 0 {
		return Hole
	}
	return BigIntFromUint(result)
}

func (r *Realm) checkBigIntBits(size float64) {
	if size > MaxBigIntBits {
		panic(r.RangeError("Maximum BigInt size exceeded"))
	}
}
