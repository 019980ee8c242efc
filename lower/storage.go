package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// planStorage sizes the objects and classes that code which runs once makes, and gives each load the kind of cache
// that suits where its property is expected: in the object, outside it, or on a prototype.
func (o *optimizer) planStorage(f *ir.Func) {
	frame := o.inference.functions[f.Index]
	var made []*ir.Value // the classes that helpers return
	for v := range f.All {
		switch v.Op {
		case ir.OpEmptyObject:
			if count := len(frame.origins[v].names); count > jsrt.InlineSlots(0) && o.inference.isCold(frame, v) {
				v.Become(ir.OpSizedObject, f.Int(count))
			}
		case ir.OpGetNamed, ir.OpGetNamedMethod:
			planLoad(v, frame, v.Args[0])
		case ir.OpCall:
			if class := frame.of(v).origins; len(class) == 1 && class[0].slots > 0 && class[0].function.Fields == 0 && o.inference.isCold(frame, v) {
				made = append(made, v)
			}
		}
	}
	for _, class := range made {
		hint := f.NewValue(ir.OpExpectSlots, class, f.Int(frame.of(class).origins[0].slots))
		hint.Block = class.Block
		hint.Block.Values = slices.Insert(hint.Block.Values, slices.Index(hint.Block.Values, class)+1, hint)
	}
}

// planLoad gives a load the operation that suits what a frame knows of its object.
func planLoad(v *ir.Value, f *frame, object *ir.Value) {
	if op, agreed := loadFor(f.of(object), v.Args[1].Text(), len(v.Guess.Callees) > 0); agreed {
		v.Op = op
	}
}

// loadFor returns the operation that suits all of the objects, if there is one.
func loadFor(objects facts, name string, isFunction bool) (op ir.Op, agreed bool) {
	for i, o := range objects.origins {
		suited := ir.OpGetNamed
		switch own := o.fields[name]; {
		case own == nil && !isFunction:
			return 0, false
		case own == nil, o.isPrototype && isFunction:
			suited = ir.OpGetNamedMethod
		case o.kind != jsrt.KindObject:
			suited = ir.OpGetStatic
		}
		if i > 0 && suited != op {
			return 0, false
		}
		op = suited
	}
	return op, len(objects.origins) > 0
}
