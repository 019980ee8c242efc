package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file writes the typed tier: guards, and the operations that they make safe.

var protectorNames = map[jsrt.Protector]string{
	jsrt.ArrayMethodsIntact: "ArrayMethodsIntact", jsrt.StringMethodsIntact: "StringMethodsIntact", jsrt.MathIntact: "MathIntact",
}

func (w *functionWriter) guard(v *ir.Value) {
	if v.Op != ir.OpGuard {
		w.pinAll(v)
	}
	if v.Effects()&ir.Writes != 0 {
		w.settle()
	}
	w.sabotage(v)
	switch v.Op {
	case ir.OpGuard:
		w.leaveUnless(v, w.operand(v.Args[0], repBool))
	case ir.OpGuardIntact:
		holds := w.realm().method("Intact", global(protectorNames[v.Aux.(jsrt.Protector)]))
		if v.Aux == jsrt.ArrayMethodsIntact {
			holds = holds.and(w.realm().method("HolesAreUndefined"))
		}
		w.leaveUnless(v, holds)
	case ir.OpGuardBounds:
		length := id("uint").call(id("len").call(w.operand(v.Args[0], repOther)))
		w.leaveUnless(v, id("uint").call(w.position(v.Args[1])).compare("<", length))
	case ir.OpGuardGlobal, ir.OpPeekGlobal, ir.OpPokeGlobal:
		w.globalVariable(v)
	case ir.OpPeekMethod, ir.OpPeekNamed, ir.OpPeekStatic:
		cache := w.newCache()
		operands := []expr{cache.prefix("&"), w.operand(v.Args[0], repValue), w.name(v.Args[1])}
		if v.Aux == nil {
			w.peek(v, w.realm().method(v.Op.String(), operands...), w.cacheHit(v, cache))
		} else {
			w.peek(v, id("fn").method("PeekClosure", append(operands, w.functionIndex(v.Func()))...), w.cacheHit(v, cache))
		}
	case ir.OpPokeNamed, ir.OpPokeFields:
		cache := w.newCache()
		w.emit(chain(nil, []shortcut{w.cacheHit(v, cache)}).If(w.runtimeCall(v, cache).not().code).Block(w.leave(v)))
	case ir.OpPeekElement, ir.OpPokeElement:
		w.element(v)
	case ir.OpPeekTyped, ir.OpPokeTyped:
		w.typedArrayElement(v)
	default:
		if narrowed := w.narrow(v); w.values[v.ID].uses > 0 {
			w.emit(w.assignment(v, narrowed))
		}
	}
}

// narrow writes a guard that returns its operand, and returns that operand in its narrower form.
func (w *functionWriter) narrow(v *ir.Value) expr {
	x := w.operand(v.Args[0], repValue)
	switch v.Op {
	case ir.OpGuardNumber:
		w.leaveUnless(v, x.method("IsNumber"))
	case ir.OpGuardString:
		w.leaveUnless(v, x.method("IsString"))
	case ir.OpGuardObject:
		w.leaveUnless(v, x.method("HasObjectShape"))
	case ir.OpGuardArray:
		w.leaveUnless(v, w.realm().method("IsPlainArray", x))
	case ir.OpGuardFloats:
		w.leaveUnlessEither(v, x.method("IsFloats"), x.method("Unbox"))
		return x.method("AsArray").method("Floats")
	case ir.OpGuardLayout:
		return w.narrowToLayout(v, x)
	default:
		holds, narrowed := w.narrowToInteger(v)
		w.leaveUnless(v, holds)
		return narrowed
	}
	return x
}

// narrowToLayout has to teach each new shape that it has the layout. A function without loops leaves for that,
// which costs it little and keeps calls out of its typed code.
func (w *functionWriter) narrowToLayout(v *ir.Value, x expr) expr {
	names := w.layout(v.Layout())
	layout := id(names.variable)
	if known := x.method("Knows", layout.prefix("&"), literal(names.slot)); len(w.graph.Loops) > 0 {
		w.leaveUnlessEither(v, known, layout.method("Fits", x))
	} else {
		w.emit(jen.If(known.not().code).Block(w.realm().method("Expect", layout.prefix("&"), x).code, w.leave(v)))
	}
	return x.method("Pointer").cast(id(names.name))
}

func (w *functionWriter) narrowToInteger(v *ir.Value) (holds, narrowed expr) {
	arg := v.Args[0]
	if arg.IsConstant() {
		return id("false"), literal(0)
	}
	if arg.Type == ir.TypeInt {
		i := w.operand(arg, repInt)
		return i.compare("==", wrap("int32", i)), i
	}
	f := w.operand(arg, repFloat)
	holds, narrowed = global("IsInt32").call(f), wrap("int32", f)
	if v.Op == ir.OpGuardTruncate {
		holds, narrowed = global("Truncates").call(f), f.to(repInt)
	}
	if !arg.Type.Is(ir.TypeNumber) {
		holds = w.operand(arg, repValue).method("IsNumber").and(holds)
	}
	return holds, narrowed
}

// peek writes fast paths, and then a slow one that gives the hole where the guard has to fail.
func (w *functionWriter) peek(v *ir.Value, slow expr, paths ...shortcut) {
	failed := jen.If(jen.Id("index").Op(":=").Add(slow.code), id("index").method("IsHole").code).Block(w.leave(v))
	w.emit(chain(nil, paths).Add(failed.Else().Block(w.assignment(v, id("index").as(repValue)))))
}

func (w *functionWriter) globalVariable(v *ir.Value) {
	cache := w.newCache()
	variable := cache.method("Global")
	operands := []expr{cache.prefix("&"), w.name(v.Args[len(v.Args)-1])}
	if v.Op == ir.OpGuardGlobal {
		operands = append(operands, w.operand(v.Args[0], repValue))
	}
	fill := w.realm().method(v.Op.String(), operands...)
	if isFilled := variable.compare("!=", id("nil")); w.f.Flags&jsrt.TopLevel != 0 {
		w.leaveUnlessEither(v, isFilled, fill)
	} else {
		w.prefills = append(w.prefills, fill.code)
		w.leaveUnless(v, isFilled)
	}
	switch v.Op {
	case ir.OpPeekGlobal:
		w.emit(w.assignment(v, variable.prefix("*").as(repValue)))
	case ir.OpPokeGlobal:
		w.emit(assign(variable.prefix("*"), w.operand(v.Args[0], repValue)))
	}
}

func (w *functionWriter) element(v *ir.Value) {
	object, index := w.operand(v.Args[0], repValue), w.operand(v.Args[1], repInt)
	paths := w.elementPaths(v, object, index, v.Args[0].Guess.Elements)
	if v.Op == ir.OpPeekElement {
		w.peek(v, w.realm().method("PeekElement", object.method("AsArray"), index), paths...)
		return
	}
	stored := w.realm().method("PokeElement", object.method("AsArray"), index, w.operand(v.Args[2], repValue))
	w.emit(chain(nil, paths).If(stored.not().code).Block(w.leave(v)))
}

func (w *functionWriter) typedArrayElement(v *ir.Value) {
	kind := v.Aux.(jsrt.Kind)
	holds, element := typedElement(w.operand(v.Args[0], repValue), kind, w.operand(v.Args[1], repInt))
	w.leaveUnless(v, holds)
	if v.Op == ir.OpPeekTyped {
		w.emit(w.assignment(v, loadTyped(element, kind)))
		return
	}
	stored := w.lowBits(v.Args[2])
	if kind >= jsrt.KindFloat32Array {
		stored = id("float64").call(w.operand(v.Args[2], repFloat))
	}
	// Go refuses to convert a constant that does not fit, but wraps a variable.
	w.emit(jen.Block(jen.Id("index").Op(":=").Add(stored.code), assign(element, id(elementTypes[kind].goType).call(id("index")))))
}

// specialised writes the operations that the optimiser has proven safe.
func (w *functionWriter) specialised(v *ir.Value) bool {
	switch v.Op {
	case ir.OpIsClosure:
		if w.f.Typed != nil {
			// Generic code has inlined bodies only to be resumed in. A call reaches the callee's typed code.
			w.define(v, id("false").as(repBool))
			break
		}
		callee := w.pinned(v.Args[0], repValue)
		w.define(v, callee.method("IsCallable").and(id("fn").method("IsSibling", callee.method("AsFunction"), w.functionIndex(v.Func()))))
	case ir.OpIsIntrinsic:
		name := map[jsrt.Intrinsic]string{jsrt.FunctionApply: "FunctionApply", jsrt.FunctionCall: "FunctionCall"}[v.Aux.(jsrt.Intrinsic)]
		w.define(v, w.realm().method("IsIntrinsic", w.operand(v.Args[0], repValue), global(name)).as(repBool))
	case ir.OpLoadField:
		w.define(v, w.field(v))
	case ir.OpStoreField:
		w.perform(assign(w.field(v), w.operand(v.Args[1], repValue)))
	case ir.OpStoreNumber:
		w.perform(w.field(v).method("SetFloat", w.operand(v.Args[1], repFloat)).code)
	case ir.OpLoadFloat:
		w.define(v, w.float(v))
	case ir.OpStoreFloat:
		w.perform(assign(w.float(v), w.operand(v.Args[2], repFloat)))
	case ir.OpFloatsLength:
		w.define(v, id("len").call(w.operand(v.Args[0], repOther)).as(repInt))
	case ir.OpArrayLength:
		w.define(v, w.array(v).method("Len").as(repInt))
	case ir.OpArrayPush:
		w.define(v, w.array(v).method("Append", w.realm(), w.operand(v.Args[1], repValue)))
	case ir.OpArrayPop:
		w.define(v, w.array(v).method("Pop").method("OrUndefined").as(repValue))
	case ir.OpStringLength:
		w.define(v, w.operand(v.Args[0], repValue).method("StringLength").as(repInt))
	case ir.OpCharCodeAt:
		w.pinAll(v)
		s, i := w.string(v.Args[0]), w.operand(v.Args[1], repInt)
		unit := func(form string) shortcut {
			return shortcut{s.method("Has"+form, i), []jen.Code{w.assignment(v, s.method(form, i).as(repInt))}}
		}
		w.shortcuts(v, nil, s.method("CharCodeAt", i).as(repFloat), unit("Byte"), unit("Wide"))
	case ir.OpCharAt:
		w.define(v, w.string(v.Args[0]).method("CharAt", w.operand(v.Args[1], repInt)).method("Value").as(repValue))
	default:
		return false
	}
	return true
}

func (w *functionWriter) field(v *ir.Value) expr {
	layout := v.Args[0].Layout()
	return w.operand(v.Args[0], repOther).dot(w.layout(layout).fields[slices.Index(layout.Names, v.Aux.(string))]).as(repValue)
}

func (w *functionWriter) float(v *ir.Value) expr {
	return w.operand(v.Args[0], repOther).at(w.position(v.Args[1])).as(repFloat)
}

// position returns an index into floats. Go refuses a negative constant, so one past every array stands for it.
func (w *functionWriter) position(index *ir.Value) expr {
	if index.IsConstant() && index.Int() < 0 {
		return literal(jsrt.MaxDenseLength)
	}
	return w.operand(index, repInt)
}

func (w *functionWriter) array(v *ir.Value) expr {
	return w.operand(v.Args[0], repValue).method("AsArray")
}
