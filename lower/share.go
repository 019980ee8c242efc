package lower

import (
	"maps"
	"slices"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// An expression identifies operations that give the same result while their location is unchanged.
type expression struct {
	op       ir.Op
	aux      any
	operands [2]operand
}

// An operand is a value, or what a constant is.
type operand struct {
	value    *ir.Value
	op       ir.Op
	constant any
	t        ir.Type // tells 0 from -0
}

func expressionOf(op ir.Op, aux any, args ...*ir.Value) expression {
	e := expression{op: op, aux: aux}
	for i, arg := range args {
		if e.operands[i].value = arg; arg.IsConstant() {
			e.operands[i] = operand{nil, arg.Op, arg.Aux, arg.Type}
		}
	}
	return e
}

type known struct {
	value *ir.Value
	reads location
}

// available holds the results that are known at some point.
type available map[expression]known

// maxAvailable bounds what is carried from block to block, so that the pass stays linear.
const maxAvailable = 256

func (a available) forget(writes writeSet) {
	if len(writes) > 0 {
		maps.DeleteFunc(a, func(_ expression, k known) bool { return writes.changes(k.reads) })
	}
}

// shareValues reuses the result of an earlier operation, guard or store wherever nothing between can have changed it.
func shareValues(f *ir.Func) {
	graph := flow.Analyze(f)
	atEnd := make([]available, f.NumBlocks())
	for _, b := range f.Blocks {
		var now available
		for _, pred := range b.Preds {
			switch earlier := atEnd[pred.ID]; {
			case earlier == nil:
			case now == nil:
				now = maps.Clone(earlier)
			default:
				maps.DeleteFunc(now, func(e expression, k known) bool { return earlier[e].value != k.value })
			}
		}
		// A handler follows writes that no edge shows, and Go keeps what a region shares with the outside in memory.
		if now == nil || len(now) > maxAvailable || len(b.Preds) == 1 && b.Preds[0].Kind == ir.Try {
			now = available{}
		}
		if graph.IsHeader(b) {
			now.forget(writesIn(f, graph.Loop(b)))
		}
		for _, v := range b.Values {
			now.visit(v)
		}
		if atEnd[b.ID] = now; b.Region != nil {
			atEnd[b.ID] = available{}
		}
	}
	f.Tidy()
	simplify(f)
}

func (a available) visit(v *ir.Value) {
	for i, arg := range v.Args {
		v.Args[i] = arg.Resolved()
	}
	if reads, shareable := read(v); shareable {
		e := expressionOf(v.Op, v.Aux, v.Args...)
		earlier := a[e].value
		if v.Op == ir.OpGuardNumber || v.Op == ir.OpGuardInt32 {
			earlier = a.strongestGuard(v, earlier)
		}
		switch {
		case earlier == nil:
			a[e] = known{v, reads}
		case v.Type == ir.TypeNone:
			v.Remove()
		default:
			earlier.Optional = earlier.Optional && v.Optional
			v.ReplaceWith(earlier)
		}
		return
	}
	if v.Op == ir.OpStoreField && v.Args[1].Type.Is(ir.TypeNumber) && a.isNumber(a[expressionOf(ir.OpLoadField, v.Aux, v.Args[0])].value) {
		v.Op = ir.OpStoreNumber
	}
	writes := writeSet{}
	writes.add(v)
	a.forget(writes)
	switch v.Op {
	case ir.OpStoreField, ir.OpStoreNumber:
		a[expressionOf(ir.OpLoadField, v.Aux, v.Args[0])] = known{v.Args[1], location{property, v.Aux}}
	case ir.OpPokeNamed:
		a[expressionOf(ir.OpPeekNamed, nil, v.Args[0], v.Args[2])] = known{v.Args[1], location{property, v.Args[2].Aux}}
	case ir.OpStoreEnv:
		a[expressionOf(ir.OpLoadEnv, v.Aux, v.Args[0])] = known{v.Args[1], locationOf(v.Var())}
	case ir.OpPokeGlobal:
		a[expressionOf(ir.OpPeekGlobal, nil, v.Args[1])] = known{v.Args[0], location{property, v.Args[1].Aux}}
	}
}

// isNumber reports whether v, which may be nil, is proven or has been guarded to be a number.
func (a available) isNumber(v *ir.Value) bool {
	return v != nil && (v.Type.Is(ir.TypeNumber) || slices.ContainsFunc([]ir.Op{ir.OpGuardNumber, ir.OpGuardInt32, ir.OpGuardTruncate},
		func(guard ir.Op) bool { return a[expressionOf(guard, nil, v)].value != nil }))
}

// strongestGuard returns an earlier guard of the same operand for 32 bits, which implies the others, or else fallback.
func (a available) strongestGuard(guard, fallback *ir.Value) *ir.Value {
	if strict := a[expressionOf(ir.OpGuardInt32, nil, guard.Args[0])].value; strict != nil {
		return strict
	}
	return fallback
}
