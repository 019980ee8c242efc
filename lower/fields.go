package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// mergeStores makes the assignments that begin a constructor one operation, with one check and one change of shape:
//
//	this.x = a; this.y = b     SetFields {x y} this a b
func (o *optimizer) mergeStores(f *ir.Func) {
	isConstructor := o.inference.functions[f.Index].isConstructed && f.Flags&jsrt.Constructor != 0
	started := map[*ir.Value]bool{}
	for _, b := range f.Blocks {
		for i, v := range b.Values {
			if v.Op == ir.OpCall || v.Op == ir.OpCallDirect || v.Op == ir.OpDefineNamed {
				for _, arg := range v.Args {
					started[arg] = true
				}
			}
			if v.Op != ir.OpSetNamed && v.Op != ir.OpSetNamedStrict || started[v.Args[0]] || !b.Hot {
				continue
			}
			target := v.Args[0]
			started[target] = true
			if target.Op == ir.OpAllocateThis || target.Op == ir.OpCreateThis || isConstructor && isThis(target) && v.Site.Caller == nil {
				o.mergeRun(straightLine(b, i))
			}
		}
	}
	f.Tidy()
}

// straightLine returns the values of b from index on, and those after any conditional expressions without effects.
func straightLine(b *ir.Block, index int) []*ir.Value {
	values := slices.Clone(b.Values[index:])
	isInert := func(arm *ir.Block) bool {
		return arm.Kind == ir.Jump && len(arm.Preds) == 1 && len(arm.Succs[0].Preds) == 2 &&
			!slices.ContainsFunc(arm.Values, func(v *ir.Value) bool { return v.Effects()&^ir.Allocates != 0 })
	}
	for b.Kind == ir.Branch && isInert(b.Succs[0]) && isInert(b.Succs[1]) && b.Succs[0].Succs[0] == b.Succs[1].Succs[0] {
		b = b.Succs[0].Succs[0]
		values = append(values, b.Values...)
	}
	return values
}

// mergeRun merges the store that begins values with those that follow. What lies between them moves ahead of
// the earlier stores, so it must not be able to tell, even if one of them turns out to call a setter.
func (o *optimizer) mergeRun(values []*ir.Value) {
	first := values[0]
	var stores []*ir.Value
	var names []string
	operands := []*ir.Value{first.Args[0]}
	for _, v := range values {
		if v.Op == first.Op && v.Args[0] == first.Args[0] && !slices.Contains(names, v.Args[2].Text()) && len(names) < jsrt.MaxInlineSlots {
			stores, names, operands = append(stores, v), append(names, v.Args[2].Text()), append(operands, v.Args[1])
		} else if v.Effects()&^ir.Allocates != 0 {
			break
		}
	}
	if len(stores) < 2 {
		return
	}
	op, last := ir.OpSetFields, stores[len(stores)-1]
	if first.Op == ir.OpSetNamedStrict {
		op = ir.OpSetFieldsStrict
	}
	for _, store := range stores {
		store.Remove()
	}
	last.Become(op, operands...)
	last.Aux = o.Layout(names, first.Site.Func.DisplayName())
}
