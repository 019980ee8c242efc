package lower

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// planStorage sizes the objects that code which runs once fills afterwards, and gives each load the kind of cache
// that suits where its property is expected: in the object, outside it, or on a prototype.
func (o *optimizer) planStorage(f *ir.Func) {
	frame := o.inference.functions[f.Index]
	for v := range f.All {
		switch v.Op {
		case ir.OpEmptyObject:
			if count := len(frame.origins[v].names); count > jsrt.InlineSlots(0) && o.inference.isCold(frame, v) {
				v.Become(ir.OpSizedObject, f.Int(count))
			}
		case ir.OpGetNamed, ir.OpGetNamedMethod:
			if op, agreed := loadFor(frame.of(v.Args[0]), v.Args[1].Text(), len(v.Guess.Callees) > 0); agreed {
				v.Op = op
			}
		}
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
