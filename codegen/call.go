package codegen

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// call writes the calls and constructions whose arguments need no slice.
func (w *functionWriter) call(v *ir.Value) bool {
	if v.Op != ir.OpCall && v.Op != ir.OpCallDirect && v.Op != ir.OpConstruct {
		return false
	}
	callee, receiver, args := v.Args[0], v.Args[1], v.Args[2:]
	switch {
	case v.Op == ir.OpCallDirect:
		passed := w.pass(args)
		w.define(v, id(w.functions[v.Func().Index].code).call(w.callOperands(w.function(callee), receiver, passed)...).as(repValue))
	case len(args) > jsrt.RegisterArguments && (!w.isCached() || len(args) > jsrt.RegisterArguments+jsrt.MaxExtraArguments):
		return false
	case v.Op == ir.OpConstruct && (callee != receiver || !w.isCached()):
		return false
	case v.Op == ir.OpConstruct:
		passed := w.pass(args)
		w.define(v, w.realm().method("New", append([]expr{w.operand(callee, repValue)}, passed...)...).as(repValue))
	case w.isCached():
		function := w.pinned(callee, repValue)
		throw := w.located(v.Site, w.realm().method("NotCallable", function).code)
		w.emit(jen.If(function.method("IsCallable").not().code).Block(throw))
		function = function.method("AsFunction")
		w.define(v, function.method("Code").call(w.callOperands(function, receiver, w.pass(args))...).as(repValue))
	default:
		w.define(v, w.realm().method("Call"+strconv.Itoa(len(args)), w.operands(v.Args)...).as(repValue))
	}
	return true
}

// pass hands over the arguments after the third, and returns their count followed by the first three.
func (w *functionWriter) pass(args []*ir.Value) []expr {
	passed := []expr{literal(len(args))}
	for i := jsrt.RegisterArguments; i < len(args); i++ {
		w.perform(w.realm().method("SetArgument", literal(i), w.operand(args[i], repValue)).code)
	}
	for i := range jsrt.RegisterArguments {
		if i < len(args) {
			passed = append(passed, w.operand(args[i], repValue))
		} else {
			passed = append(passed, global("Undefined"))
		}
	}
	return passed
}

// callOperands orders the operands of a jsrt.Code.
func (w *functionWriter) callOperands(function expr, receiver *ir.Value, passed []expr) []expr {
	return append([]expr{function, passed[0], w.operand(receiver, repValue)}, passed[1:]...)
}
