package lower

import (
	"cmp"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// findInstanceLayouts works out, for each constructor, the properties that it always gives its instances first.
func (in *inference) findInstanceLayouts() {
	for _, class := range in.classes {
		f, prototypes := in.functions[class.function.Index], class.instance.parents.origins
		// Any function may assign to its this. That makes it a constructor only if it has instances or methods.
		if !f.isConstructed && f.Flags&jsrt.ClassConstructor == 0 && len(prototypes) == 1 && len(prototypes[0].names) == 0 {
			continue
		}
		s := fieldScan{inference: in, seen: map[string]bool{}}
		s.scan(cmp.Or(class.construction, f), isThis, true, 0)
		for _, early := range s.visited[:s.early] {
			in.constructing[early] = true
		}
		// Properties that come later get room too, if there are few enough of them to be usual.
		const maxSlotsForLater = 8
		if class.slots = len(s.seen); len(class.instance.names) <= maxSlotsForLater {
			class.slots = max(class.slots, len(class.instance.names))
		}
		if len(f.self.origins) == 1 {
			// The runtime adds what the parents of a class need.
			f.Fields = class.slots - s.inherited
		}
		if len(s.names) > 0 {
			class.instance.layout = in.Layout(s.names[:min(len(s.names), jsrt.MaxInlineSlots)], "")
			class.instance.layout.Label = f.DisplayName()
		}
	}
}

// isThis reports whether v is the object that a function was called on, or that it constructs.
func isThis(v *ir.Value) bool {
	switch v = stripped(v); v.Op {
	case ir.OpThis, ir.OpSloppyThis, ir.OpCreateThis:
		return true
	case ir.OpConstruct, ir.OpConstructSpread:
		return v.Args[0].Op == ir.OpSuperConstructor
	case ir.OpLoadEnv:
		return v.Var().Name == "this"
	}
	return false
}

// A fieldScan follows an object through its constructor, and through the functions that it is passed to.
type fieldScan struct {
	*inference
	names     []string
	isLost    bool // what comes after names is uncertain
	seen      map[string]bool
	inherited int
	visited   []*ir.Func
	early     int // how many of those were entered before the last of names
}

func (s *fieldScan) scan(f *frame, isObject func(*ir.Value) bool, isCertain bool, depth int) {
	const maxDepth = 4
	if depth > maxDepth {
		s.isLost = true
		return
	}
	s.visited = append(s.visited, f.Func)
	var end *ir.Block // of the usual path: early returns come before it
	for _, b := range f.Blocks {
		if b.Kind == ir.Return {
			end = b
		}
	}
	graph := f.graph
	for v := range f.All {
		b := v.Block
		if pred := graph.Dominator(b); pred != nil && pred.Kind == ir.Branch && pred.Control.Op == ir.OpIsIntrinsic && len(b.Preds) == 1 {
			// Of the two calls that forwardCalls left, the first is the one that runs.
			if b != pred.Succs[0] {
				continue
			}
			b = pred
		} else if pred != nil && pred.Kind == ir.Branch && slices.Contains(pred.Succs, b) && storeAlike(pred.Succs[0], pred.Succs[1]) {
			b = pred
		}
		s.operation(f, v, isObject, isCertain && end != nil && graph.Dominates(b, end), depth)
	}
}

// storeAlike reports whether the two arms of an if statement assign the same properties in the same order.
func storeAlike(a, b *ir.Block) bool {
	names := func(block *ir.Block) (stored []string) {
		for _, v := range block.Values {
			if v.Op == ir.OpSetNamed || v.Op == ir.OpSetNamedStrict {
				stored = append(stored, v.Args[2].Text())
			}
		}
		return stored
	}
	return len(a.Preds) == 1 && len(b.Preds) == 1 && slices.Equal(names(a), names(b))
}

func (s *fieldScan) operation(f *frame, v *ir.Value, isObject func(*ir.Value) bool, isCertain bool, depth int) {
	switch v.Op {
	case ir.OpSetNamed, ir.OpSetNamedStrict, ir.OpDefineNamed:
		if name := v.Args[2].Text(); isObject(v.Args[0]) {
			s.add(name, isCertain && !s.accessors[name])
		}
	case ir.OpAddPrivate:
		s.add("#"+v.Args[1].Name, false)
	case ir.OpSetKeyed, ir.OpSetKeyedStrict, ir.OpDefineKeyed:
		s.isLost = s.isLost || isObject(v.Args[0])
	case ir.OpApplyArguments:
		if isObject(v.Args[2]) {
			s.follow(f.of(v.Args[1]), isThis, isCertain, depth)
		}
	case ir.OpConstruct, ir.OpConstructSpread:
		if isThis(v) {
			before := len(s.seen)
			s.follow(f.of(v.Args[0]), isThis, isCertain, depth)
			if depth == 0 {
				s.inherited = len(s.seen) - before
			}
		}
	case ir.OpCall:
		switch slices.IndexFunc(v.Args[1:], isObject) {
		case 0: // the receiver
			s.follow(f.of(v.Args[0]), isThis, isCertain, depth)
		case 1:
			s.follow(f.of(v.Args[0]), func(param *ir.Value) bool { return param.Op == ir.OpParam && param.Aux == 0 }, isCertain, depth)
		}
	}
}

func (s *fieldScan) follow(callee facts, isObject func(*ir.Value) bool, isCertain bool, depth int) {
	functions := callee.functions()
	s.isLost = s.isLost || len(functions) == 0
	for _, target := range functions[:min(len(functions), maxCallees)] {
		if len(functions) == 1 || depth == 0 {
			s.scan(s.functions[target.Index], isObject, isCertain && len(functions) == 1, depth+1)
		} else {
			s.isLost = true
		}
	}
}

func (s *fieldScan) add(name string, isCertain bool) {
	if s.seen[name] {
		return
	}
	s.seen[name] = true
	if s.isLost = s.isLost || !isCertain; !s.isLost {
		s.names, s.early = append(s.names, name), len(s.visited)
	}
}

// commonLayout returns the longest layout that the objects of all the origins have, or nil.
func (in *inference) commonLayout(origins []*origin) *ir.Layout {
	if len(origins) == 0 || origins[0].layout == nil {
		return nil
	}
	first := origins[0].layout
	shared := len(first.Names)
	for _, o := range origins {
		if o.layout == nil {
			return nil
		}
		n := 0
		for n < min(shared, len(o.layout.Names)) && o.layout.Names[n] == first.Names[n] {
			n++
		}
		shared = n
	}
	switch shared {
	case 0:
		return nil
	case len(first.Names):
		return first
	}
	return in.Layout(first.Names[:shared], first.Label+" base")
}
