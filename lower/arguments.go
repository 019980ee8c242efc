package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// elideArguments removes an arguments object that is only measured and indexed, or only passed on:
//
//	arguments.length          argc
//	arguments[i]              ArgumentAt i argc a b c extra
//	f.apply(x, arguments)     ApplyArguments apply f x argc a b c extra
func elideArguments(f *ir.Func) {
	i := slices.IndexFunc(f.Blocks[0].Values, func(v *ir.Value) bool { return v.Op == ir.OpNewArguments })
	if i < 0 {
		return
	}
	object := f.Blocks[0].Values[i]
	uses := users(f)[object.ID]
	isRead := func(use *ir.Value) bool {
		return use != nil && (use.Op == ir.OpGetLength || use.Op == ir.OpGetKeyed && use.Args[1] != object)
	}
	// An apply that is not the built-in one gets a real object and may change it, so nothing else may look.
	if use := uses[0]; len(uses) == 1 && use != nil && methodName(use) == "apply" && len(use.Args) == 4 && use.Args[3] == object {
		// A try block that throws may come round again without being part of the loop.
		if graph := flow.Analyze(f); len(graph.Loops) == 0 || graph.Depth(use.Block) == 0 && use.Block.Region == nil {
			use.Become(ir.OpApplyArguments, slices.Concat(use.Args[:3], object.Args)...)
		}
	} else if !slices.ContainsFunc(uses, func(use *ir.Value) bool { return !isRead(use) }) {
		for _, use := range uses {
			if use.Op == ir.OpGetLength {
				use.ReplaceWith(object.Args[1])
			} else {
				use.Become(ir.OpArgumentAt, slices.Concat(use.Args[1:], object.Args)...)
			}
		}
	}
	f.Tidy()
	simplify(f)
}

// forwardCalls shows inference and the inliner the call that Function.prototype.call makes:
//
//	f.call(x, a)     if f.call is the built-in one then Call f x a, else as before
func (o *optimizer) forwardCalls(f *ir.Func) {
	var calls []*ir.Value
	for v := range f.All {
		if methodName(v) == "call" && len(v.Args) > 2 && (!o.once[f] || stripped(v.Args[1]).Op == ir.OpClosure) {
			calls = append(calls, v)
		}
	}
	for _, call := range slices.Backward(calls) {
		forward(f, call, jsrt.FunctionCall, call.Args[1:])
	}
	if len(calls) > 0 {
		f.Tidy()
	}
}

// forward makes v a direct call with the given operands if its first one is the intrinsic. It returns that call.
func forward(f *ir.Func, v *ir.Value, intrinsic jsrt.Intrinsic, operands []*ir.Value) *ir.Value {
	k := newFork(f, v)
	direct := k.test(ir.OpIsIntrinsic, intrinsic, k.like.Args[0], true)
	call := k.emit(direct, ir.OpCall, slices.Clone(operands)...)
	k.yield(direct, call)
	k.finish()
	return call
}
