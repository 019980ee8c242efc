package lower

import (
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// users lists, for each value, the operations that use it. A block that uses it counts as nil.
func users(f *ir.Func) [][]*ir.Value {
	lists := make([][]*ir.Value, f.NumValues())
	for v := range f.All {
		for _, arg := range v.Args {
			lists[arg.ID] = append(lists[arg.ID], v)
		}
	}
	for _, b := range f.Blocks {
		if b.Control != nil {
			lists[b.Control.ID] = append(lists[b.Control.ID], nil)
		}
	}
	return lists
}

func isNamedLoad(op ir.Op) bool {
	return op == ir.OpGetNamed || op == ir.OpGetNamedMethod || op == ir.OpGetStatic || op >= ir.OpPeekMethod && op <= ir.OpPeekStatic
}

// methodName returns the name of the method that a call loads from its receiver, or "".
func methodName(call *ir.Value) string {
	if call.Op != ir.OpCall {
		return ""
	}
	if load := call.Args[0]; isNamedLoad(load.Op) && load.Args[0] == call.Args[1] {
		return load.Args[1].Text()
	}
	return ""
}

// globalName returns the name of the global variable that v loads, or "".
func globalName(v *ir.Value) string {
	if v.Op == ir.OpGetGlobal || v.Op == ir.OpPeekGlobal {
		return v.Args[0].Text()
	}
	return ""
}

// stripped returns the value that v only checks or passes on.
func stripped(v *ir.Value) *ir.Value {
	for v = v.Resolved(); v.Op == ir.OpDefined; {
		v = v.Args[0].Resolved()
	}
	return v
}

// A fork replaces an operation by alternatives that join again.
type fork struct {
	f      *ir.Func
	at     *ir.Block // where the next test or the last alternative goes
	join   *ir.Block
	result *ir.Value // the phi
	like   ir.Value  // the operation
}

// newFork splits the block of v around it. Adding alternatives and then calling finish makes the function whole again.
func newFork(f *ir.Func, v *ir.Value) *fork {
	k := &fork{f: f, at: v.Block, like: *v}
	index := slices.Index(v.Block.Values, v)
	k.join = f.Split(v.Block, index+1)
	k.at.Values = k.at.Values[:index]
	v.Become(ir.OpPhi)
	v.Site, k.result = nil, k.join.Append(v)
	return k
}

func (k *fork) newBlock() *ir.Block {
	b := k.f.NewBlock(k.join.Region)
	b.Hot = k.join.Hot
	return b
}

// test branches on a new operation, and returns the block for when it is true.
func (k *fork) test(op ir.Op, aux any, operand *ir.Value, isSure bool) *ir.Block {
	test, then, otherwise := k.at.Append(k.f.NewValue(op, operand)), k.newBlock(), k.newBlock()
	test.Aux, test.Guess.Closed = aux, isSure
	k.at.End(ir.Branch, test, then, otherwise)
	k.at = otherwise
	return then
}

// emit adds an operation that stands for the original one to a block.
func (k *fork) emit(b *ir.Block, op ir.Op, args ...*ir.Value) *ir.Value {
	v := b.Append(k.f.NewValue(op, args...))
	v.Site, v.Guess = k.like.Site, k.like.Guess
	return v
}

// yield ends an alternative.
func (k *fork) yield(b *ir.Block, result *ir.Value) {
	b.End(ir.Jump, nil, k.join)
	k.result.Args = append(k.result.Args, result)
}

// finish makes the original operation the last alternative.
func (k *fork) finish() { k.yield(k.at, k.emit(k.at, k.like.Op, k.like.Args...)) }
