package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// value writes one operation, in the best way that its operands' types and the tier allow.
func (w *functionWriter) value(v *ir.Value) {
	effects := v.Effects()
	if effects&ir.RunsJS != 0 && !checksStack(v.Op) {
		w.used["calls"] = true
	}
	switch {
	case effects&ir.Exits != 0 && v.Op != ir.OpCheckpoint:
		w.guard(v)
	case w.structural(v), w.arithmetic(v), w.specialised(v), w.call(v), w.isCached() && w.cached(v):
	default:
		w.define(v, w.runtimeCall(v, expr{}))
	}
}

// checksStack reports whether the runtime checks the stack before op runs any JavaScript, as it does for
// accessors, proxies and conversions. A function that has no other way to recurse needs no check of its own.
func checksStack(op ir.Op) bool {
	return op >= ir.OpLooseEquals && op <= ir.OpDeleteKeyedStrict && op != ir.OpInstanceOf || op == ir.OpGetStatic || op == ir.OpToAddend ||
		op >= ir.OpGetGlobal && op <= ir.OpSetGlobal
}

// isCached reports whether the current block gets fast paths in line.
func (w *functionWriter) isCached() bool { return w.block.Hot }

// runtimeCall returns the call that the table gives for v. If cache is not empty, it is the operation's cache.
func (w *functionWriter) runtimeCall(v *ir.Value, cache expr) expr {
	info := v.Op.Info()
	var args []expr
	rest := v.Args
	for _, letter := range info.Operands {
		switch letter {
		case ir.OperandCache:
			if cache.code == nil {
				cache = w.newCache()
			}
			args = append(args, cache.prefix("&"))
		case ir.OperandLayout:
			args = append(args, id(w.layout(v.Layout()).variable).prefix("&"))
		case ir.OperandSelf:
			args = append(args, id("fn"))
		case ir.OperandValues:
			args = append(args, w.operands(rest)...)
		default:
			args, rest = append(args, w.runtimeOperand(letter, rest[0])), rest[1:]
		}
	}
	var call expr
	switch info.Via {
	case ir.OnRealm:
		call = w.realm().method(info.Runtime(), args...)
	case ir.OnValue:
		call = args[0].method(info.Runtime())
	case ir.OnCoroutine:
		call = w.coroutine().method(info.Runtime(), args...)
	case ir.InPackage:
		call = global(info.Runtime()).call(args...)
	default:
		panic("no translation of " + v.Definition())
	}
	switch {
	case info.ReturnsCell:
		return call.method("Value").as(repValue)
	case info.Type == ir.TypeNumber:
		return call.as(repFloat)
	case info.Type == ir.TypeBoolean:
		return call.as(repBool)
	}
	return call.as(repValue)
}

func (w *functionWriter) runtimeOperand(letter rune, v *ir.Value) expr {
	switch letter {
	case ir.OperandInteger:
		return w.operand(v, repInt)
	case ir.OperandBoolean:
		return w.operand(v, repBool)
	case ir.OperandName:
		return w.name(v)
	case ir.OperandText:
		return expr{code: jen.Lit(v.Text())}
	case ir.OperandEnv:
		if v.Op == ir.OpNoEnv {
			return id("nil")
		}
		return w.operand(v, repOther).unsafePointer()
	}
	return w.operand(v, repValue)
}

func (w *functionWriter) name(constant *ir.Value) expr {
	return id(w.text(constant.Text())).prefix("&")
}

func (w *functionWriter) operands(values []*ir.Value) []expr {
	exprs := make([]expr, len(values))
	for i, v := range values {
		exprs[i] = w.operand(v, repValue)
	}
	return exprs
}

// structural writes the operations on a function's own arguments, variables and control.
func (w *functionWriter) structural(v *ir.Value) bool {
	switch v.Op {
	case ir.OpSelf:
		w.define(v, id("fn").method("Value").as(repValue))
	case ir.OpThis:
		w.define(v, id("this").as(repValue))
	case ir.OpArgc:
		w.define(v, id("argc").as(repInt))
	case ir.OpParam:
		if i := v.Aux.(int); i < jsrt.RegisterArguments {
			w.define(v, parameter(i))
		} else {
			w.define(v, w.realm().method("Argument", id("argc"), literal(i)).as(repValue))
		}
	case ir.OpDefined:
		w.define(v, w.operand(v.Args[0], repOf(v.Type)))
	case ir.OpCheckInitialized:
		throw := w.realm().method("ThrowUninitialized", w.runtimeOperand(ir.OperandText, v.Args[1]))
		w.emit(jen.If(w.operand(v.Args[0], repValue).method("IsHole").code).Block(w.located(v.Site, throw.code)))
	case ir.OpStoreSlot:
		w.perform(assign(w.slot(v.Aux.(int)), w.operand(v.Args[0], repValue)))
	case ir.OpLoadSlot:
		w.define(v, w.slot(v.Aux.(int)))
	case ir.OpCaught:
		w.define(v, w.caught())
	case ir.OpSuspend:
		w.suspend(v)
	case ir.OpCheckpoint:
		w.restore(w.restored[v])
	default:
		return w.environment(v)
	}
	return true
}

func (w *functionWriter) environment(v *ir.Value) bool {
	switch v.Op {
	case ir.OpClosureEnv:
		w.define(v, w.function(v.Args[0]).method("Env").cast(id(w.envs[v.Env()].name)))
	case ir.OpNewEnv:
		var outer []jen.Code
		if v.Env().Outer != nil {
			outer = append(outer, field("outer", w.operand(v.Args[0], repOther).code))
		}
		w.define(v, expr{code: jen.Id(w.envs[v.Env()].name).Values(outer...), rep: repOther}.prefix("&"))
	case ir.OpCopyEnv:
		w.define(v, id("new").call(w.operand(v.Args[0], repOther).prefix("*")))
	case ir.OpLoadEnv:
		w.define(v, w.captured(v))
	case ir.OpStoreEnv:
		w.perform(assign(w.captured(v), w.operand(v.Args[1], repValue)))
	case ir.OpClosure:
		w.define(v, id("fn").method("Closure", w.functionIndex(v.Func()), w.runtimeOperand(ir.OperandEnv, v.Args[0])).as(repValue))
	default:
		return false
	}
	return true
}

// function returns v, which must be callable, as a *jsrt.Function.
func (w *functionWriter) function(v *ir.Value) expr {
	if v.Op == ir.OpSelf && w.values[v.ID].pending != nil {
		w.values[v.ID].pending = nil
		return id("fn")
	}
	return w.operand(v, repValue).method("AsFunction")
}

func (w *functionWriter) functionIndex(f *ir.Func) expr {
	return expr{code: jen.Add(integer(f.Index)).Id("/* " + w.functions[f.Index].code + " */"), rep: repInt}
}

// captured returns the field for the variable of a LoadEnv or StoreEnv.
func (w *functionWriter) captured(v *ir.Value) expr {
	variable, env := v.Var(), w.operand(v.Args[0], repOther)
	for at := v.Args[0].Env(); at != variable.Env; at = at.Outer {
		env = env.dot("outer")
	}
	return env.dot(w.envs[variable.Env].fields[variable.Slot]).as(repValue)
}
