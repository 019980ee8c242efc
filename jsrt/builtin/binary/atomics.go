package binary

import (
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/array"
)

// No memory is shared between agents, so ordinary loads and stores are atomic enough.

var atomicsMethods = []jsrt.Method{
	{Name: "add", Length: 3, Code: atomicsAdd},
	{Name: "and", Length: 3, Code: atomicsAnd},
	{Name: "compareExchange", Length: 4, Code: atomicsCompareExchange},
	{Name: "exchange", Length: 3, Code: atomicsExchange},
	{Name: "isLockFree", Length: 1, Code: atomicsIsLockFree},
	{Name: "load", Length: 2, Code: atomicsLoad},
	{Name: "notify", Length: 3, Code: atomicsNotify},
	{Name: "or", Length: 3, Code: atomicsOr},
	{Name: "pause", Code: atomicsPause},
	{Name: "store", Length: 3, Code: atomicsStore},
	{Name: "sub", Length: 3, Code: atomicsSub},
	{Name: "wait", Length: 4, Code: atomicsWait},
	{Name: "waitAsync", Length: 4, Code: atomicsWaitAsync},
	{Name: "xor", Length: 3, Code: atomicsXor},
}

// A cell is the element that the operation fn works on.
type cell struct {
	fn    *jsrt.Function
	array *jsrt.TypedArray
	index int
}

const invalidAtomicIndex = "Invalid atomic access index"

// integerCell is ValidateAtomicAccessOnIntegerTypedArray.
func integerCell(fn *jsrt.Function, v, index jsrt.Value) cell {
	if !v.IsTypedArray() || holdsFloats(v.Kind()) || v.Kind() == jsrt.KindUint8ClampedArray {
		panic(fn.Realm().TypeError("%s is not an integer typed array.", describeArray(v)))
	}
	return locate(fn, v.AsTypedArray(), index)
}

func describeArray(v jsrt.Value) string {
	if v.IsTypedArray() {
		return "[object " + TypeName(v.Kind()) + "]"
	}
	return jsrt.Describe(v)
}

// locate is ValidateAtomicAccess.
func locate(fn *jsrt.Function, t *jsrt.TypedArray, index jsrt.Value) cell {
	c := cell{fn: fn, array: t}
	length := c.length()
	if c.index = toIndex(fn.Realm(), index, invalidAtomicIndex); c.index >= length {
		panic(fn.Realm().RangeError(invalidAtomicIndex))
	}
	return c
}

func (c cell) length() int {
	return array.RequireInBounds(c.fn.Realm(), c.array, "Atomics", c.fn.Method().Name)
}

// address is RevalidateAtomicAccess, for after the conversion of the operands.
func (c cell) address() unsafe.Pointer {
	if c.index >= c.length() {
		panic(c.fn.Realm().RangeError(invalidAtomicIndex))
	}
	return unsafe.Pointer(&c.array.Bytes()[c.index*c.array.Kind().ElementSize()])
}

func (c cell) load() jsrt.Value { return c.array.Kind().LoadElement(c.address()) }

// bits converts an operand or an element to the bits that the cell would hold.
func (c cell) bits(v jsrt.Value) uint64 {
	r, kind := c.fn.Realm(), c.array.Kind()
	if holdsBigInts(kind) {
		return r.ToBigUint64(v)
	}
	return uint64(r.ToUint32(v)) & (1<<(8*kind.ElementSize()) - 1)
}

func (c cell) store(bits uint64) {
	v := jsrt.Int(int(uint32(bits)))
	if holdsBigInts(c.array.Kind()) {
		v = jsrt.BigIntFromUint(bits)
	}
	c.fn.Realm().StoreElement(c.array.Kind(), c.address(), v)
}

// modify is AtomicReadModifyWrite.
func (c cell) modify(v jsrt.Value, op func(old, operand uint64) uint64) jsrt.Value {
	operand := c.bits(v)
	old := c.load()
	c.store(op(c.bits(old), operand))
	return old
}

func atomicsAdd(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(old, operand uint64) uint64 { return old + operand })
}

func atomicsAnd(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(old, operand uint64) uint64 { return old & operand })
}

func atomicsCompareExchange(fn *jsrt.Function, argc int, _, t, index, expectation jsrt.Value) jsrt.Value {
	replacement := fn.Realm().Argument(argc, 3)
	c := integerCell(fn, t, index)
	expected := c.bits(expectation)
	return c.modify(replacement, func(old, operand uint64) uint64 {
		if old == expected {
			return operand
		}
		return old
	})
}

func atomicsExchange(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(_, operand uint64) uint64 { return operand })
}

func atomicsIsLockFree(fn *jsrt.Function, _ int, _, size, _, _ jsrt.Value) jsrt.Value {
	n := fn.Realm().ToIntegerOrInfinity(size)
	return jsrt.Bool(n == 1 || n == 2 || n == 4 || n == 8)
}

func atomicsLoad(fn *jsrt.Function, _ int, _, t, index, _ jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).load()
}

func atomicsOr(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(old, operand uint64) uint64 { return old | operand })
}

func atomicsPause(fn *jsrt.Function, _ int, _, n, _, _ jsrt.Value) jsrt.Value {
	if !n.IsUndefined() && (!n.IsNumber() || jsnum.Mod(n.Float(), 1) != 0) {
		panic(fn.Realm().TypeError("Atomics.pause argument must be undefined or an integer"))
	}
	return jsrt.Undefined
}

func atomicsStore(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	r, c := fn.Realm(), integerCell(fn, t, index)
	if v = r.ToElement(t.Kind(), v); v.IsNumber() {
		v = jsrt.Number(r.ToIntegerOrInfinity(v))
	}
	r.StoreElement(t.Kind(), c.address(), v)
	return v
}

func atomicsSub(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(old, operand uint64) uint64 { return old - operand })
}

func atomicsXor(fn *jsrt.Function, _ int, _, t, index, v jsrt.Value) jsrt.Value {
	return integerCell(fn, t, index).modify(v, func(old, operand uint64) uint64 { return old ^ operand })
}
