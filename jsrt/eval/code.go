package eval

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// An instruction is one step of register code. Constants are registers too.
type instruction struct {
	opcode    opcode
	operation ir.Op // what perform does when the opcode has no fast path, or it misses
	result    register
	operands  [inlineOperands]register
	count     int32 // of all operands
	// x and y depend on the opcode. If there are further operands, x is their index in function.operands.
	x, y  int32
	cache *jsrt.Cache
}

// inlineOperands is enough for a call with all of its register arguments.
const inlineOperands = 2 + jsrt.RegisterArguments

const instructionSize = unsafe.Sizeof(instruction{})

func (in *instruction) next() *instruction { return in.ahead(int32(instructionSize)) }

func (in *instruction) ahead(bytes int32) *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), bytes))
}

// choose returns where a branch goes.
func (in *instruction) choose(condition bool) *instruction {
	if condition {
		return in.ahead(in.x)
	}
	return in.ahead(in.y)
}

// An opcode selects a case of the interpreter's loop. They are dense, so that Go makes a jump table.
type opcode uint8

const (
	opPerform opcode = iota // only the operation's runtime function

	// What has no runtime function. Unless noted, they mean what the IR's operation of that name does.

	opMove
	opSelf
	opArgc
	opArgument // the one at position y, from the fourth on
	opClosureEnv
	opNewEnv   // of y variables
	opCopyEnv  // likewise
	opOuterEnv // the environment around one of y variables
	opLoadEnv  // slot y
	opStoreEnv // likewise
	opClosure  // the second operand is the *function
	opNot
	opNextIndex

	// Control. A target is a distance in bytes; a branch goes to x if its test holds, and else to y.

	opJump
	opIfTruthy
	opIfSame // as the constant hole, undefined or null
	opIfNullish
	opIfNumber
	opIfString
	opIfStrictEquals
	opIfLooseEquals
	opIfLess
	opIfLessEqual
	opIfGreater
	opIfGreaterEqual
	opReturn
	opThrow
	opTry     // the region is at x, and its handler at y
	opLeave   // ends the innermost region
	opSuspend // y indexes function.resumes

	// Fast paths in front of runtime functions.

	opCheckInitialized
	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opBitAnd
	opBitOr
	opBitXor
	opShiftLeft
	opShiftRight
	opShiftRightUnsigned
	opStep // ToNumeric, and then Increment or Decrement: y is 1 or -1
	opToNumeric
	opGetGlobal
	opSetGlobal
	opGetNamed
	opGetNamedMethod
	opGetLength
	opSetNamed
	opGetKeyed
	opSetKeyed
	opCall // with no more than the register arguments, padded with undefined
	opNew  // likewise
)

// opcodes gives the opcode of each operation that translates to one instruction with the same operands.
var opcodes = [ir.NumOps]opcode{
	ir.OpSelf: opSelf, ir.OpArgc: opArgc, ir.OpClosureEnv: opClosureEnv, ir.OpNot: opNot, ir.OpNextIndex: opNextIndex,
	ir.OpCheckInitialized: opCheckInitialized, ir.OpToNumeric: opToNumeric, ir.OpToNumber: opToNumeric,

	ir.OpAdd: opAdd, ir.OpSubtract: opSubtract, ir.OpMultiply: opMultiply, ir.OpDivide: opDivide, ir.OpRemainder: opRemainder,
	ir.OpBitAnd: opBitAnd, ir.OpBitOr: opBitOr, ir.OpBitXor: opBitXor,
	ir.OpShiftLeft: opShiftLeft, ir.OpShiftRight: opShiftRight, ir.OpShiftRightUnsigned: opShiftRightUnsigned,

	ir.OpGetGlobal: opGetGlobal, ir.OpSetGlobal: opSetGlobal,
	ir.OpGetNamed: opGetNamed, ir.OpGetNamedMethod: opGetNamedMethod, ir.OpGetLength: opGetLength,
	ir.OpSetNamed: opSetNamed, ir.OpSetNamedStrict: opSetNamed, ir.OpDefineNamed: opSetNamed,
	ir.OpGetKeyed: opGetKeyed, ir.OpSetKeyed: opSetKeyed, ir.OpSetKeyedStrict: opSetKeyed,
}

// branches gives the opcode of each test that can be one instruction with the branch on it. The others are opPerform.
var branches = [ir.NumOps]opcode{
	ir.OpTruthy: opIfTruthy, ir.OpIsHole: opIfSame, ir.OpIsUndefined: opIfSame, ir.OpIsNull: opIfSame,
	ir.OpIsNullish: opIfNullish, ir.OpIsNumber: opIfNumber, ir.OpIsString: opIfString,
	ir.OpStrictEquals: opIfStrictEquals, ir.OpLooseEquals: opIfLooseEquals,
	ir.OpLess: opIfLess, ir.OpLessEqual: opIfLessEqual, ir.OpGreater: opIfGreater, ir.OpGreaterEqual: opIfGreaterEqual,
}

// A resumePoint is where a coroutine continues after a suspension. Its numbers index function.code.
type resumePoint struct {
	next  int
	tries []int // the opTry of each region around, outermost first
}
