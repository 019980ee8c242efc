package lower

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file has the part of inference that follows values into functions and out again.

// A frame holds the facts of a function's values. Each function has one for all its calls. Small helpers that
// set up classes would mix up everything that they are given, so they also get one for each call.
type frame struct {
	*ir.Func
	graph   *flow.Graph
	values  []facts
	params  []facts
	this    facts
	self    facts
	result  facts
	origins map[*ir.Value]*origin // of what the function creates
	calls   map[call]*frame
	depth   int // zero for the function's own frame

	isMethod, isConstructed, isCalled, hasWarmCaller, isColdCall bool
	// isUnused keeps the frame from spreading the unknown arguments of calls that are not expected.
	isUnused bool
}

type call struct {
	site   *ir.Value
	callee *origin
}

// findUnused marks the helpers whose calls all have frames of their own, and the methods of the application that
// nothing names. Those of a package are there for other packages.
func (in *inference) findUnused() {
	mentioned := map[string]bool{"toString": true, "valueOf": true, "toJSON": true, "next": true, "then": true}
	for _, f := range in.frames {
		if shared := in.functions[f.Index]; f.depth > 0 && !shared.isCalled {
			shared.isUnused = true
		}
		for v := range f.All {
			if isNamedLoad(v.Op) {
				mentioned[v.Args[1].Text()] = true
			}
		}
	}
	for _, f := range in.functions {
		if in.IsApplication && f.isMethod && !f.isCalled && !mentioned[f.DisplayName()] {
			f.isUnused = true
		}
	}
}

func (in *inference) newFrame(f *ir.Func, graph *flow.Graph, depth int) *frame {
	fr := &frame{Func: f, graph: graph, values: make([]facts, f.NumValues()), origins: map[*ir.Value]*origin{}, depth: depth}
	for _, v := range f.Blocks[0].Values {
		if v.Op == ir.OpParam {
			fr.params = append(fr.params, make([]facts, max(0, v.Aux.(int)+1-len(fr.params)))...)
		}
	}
	in.frames, in.changed = append(in.frames, fr), true
	return fr
}

// of returns the facts of a value.
func (f *frame) of(v *ir.Value) facts {
	if v.IsConstant() {
		return facts{types: v.Type & ir.TypeAny}
	}
	return f.values[v.ID]
}

// site returns the origin of the objects that an operation creates.
func (f *frame) site(v *ir.Value, kind jsrt.Kind) *origin {
	if f.origins[v] == nil {
		f.origins[v] = newOrigin(kind)
	}
	return f.origins[v]
}

// callOperands returns the parts of an operation that calls or constructs.
func callOperands(v *ir.Value) (callee, receiver *ir.Value, args []*ir.Value) {
	switch v.Op {
	case ir.OpApplyArguments:
		return v.Args[1], v.Args[2], v.Args[5:8]
	case ir.OpConstructSpread:
		return v.Args[0], v.Args[1], nil
	}
	return v.Args[0], v.Args[1], v.Args[2:]
}

func (in *inference) isCold(f *frame, v *ir.Value) bool {
	return (in.once[f.Func] || f.isColdCall) && f.graph.Depth(v.Block) == 0
}

// calleeFrame returns the frame that a call enters.
func (in *inference) calleeFrame(f *frame, v *ir.Value, callee *origin) *frame {
	const maxHelperSize, maxDepth = 40, 2
	if own := f.calls[call{v, callee}]; own != nil {
		return own
	}
	shared := in.functions[callee.function.Index]
	if f.depth >= maxDepth || shared.Size() > maxHelperSize || !isHelper(shared.Func, in.isCold(f, v)) {
		return shared
	}
	own := in.newFrame(shared.Func, shared.graph, f.depth+1)
	own.self, own.isColdCall = callee.facts(), in.isCold(f, v)
	if f.calls == nil {
		f.calls = map[call]*frame{}
	}
	f.calls[call{v, callee}] = own
	return own
}

// frameOfCall returns the frame that inference used for a call of target.
func (in *inference) frameOfCall(f *frame, v *ir.Value, target *ir.Func) *frame {
	var found []*frame
	for key, own := range f.calls {
		if key.site == v && own.Func == target {
			found = append(found, own)
		}
	}
	if len(found) != 1 {
		return in.functions[target.Index]
	}
	return found[0]
}

// isHelper reports whether f only passes its call on or, called from code that runs once, makes or links classes.
func isHelper(f *ir.Func, isColdCall bool) bool {
	for v := range f.All {
		makesClass := v.Op == ir.OpClosure && v.Func().Flags&jsrt.Constructor != 0
		linksClass := (v.Op == ir.OpSetNamed || v.Op == ir.OpSetNamedStrict) && v.Args[2].Text() == "prototype"
		if v.Op == ir.OpApplyArguments || isColdCall && (makesClass || linksClass) && len(f.Blocks) < 8 {
			return true
		}
	}
	return false
}

// call follows the arguments into the likely callees, and returns what comes back.
func (in *inference) call(f *frame, v *ir.Value) (result facts) {
	calleeValue, receiver, args := callOperands(v)
	callee, isCold := f.of(calleeValue), in.isCold(f, v)
	isNew := v.Op == ir.OpConstruct || v.Op == ir.OpConstructSpread
	for _, target := range callee.origins {
		if target.function == nil {
			continue
		}
		tf := in.calleeFrame(f, v, target)
		tf.isCalled, tf.hasWarmCaller = true, tf.hasWarmCaller || !isCold
		for i, arg := range args[:min(len(args), len(tf.params))] {
			passed := f.of(arg)
			if isCold && (in.phase < trustColdCalls || tf.hasWarmCaller) {
				passed = passed.objects()
			}
			in.flow(&tf.params[i], passed)
		}
		switch {
		case isNew && target.instance != nil:
			in.functions[tf.Index].isConstructed, target.construction = true, tf
			in.flow(&tf.this, target.instance.facts())
			result.add(target.instance.facts())
		case !isNew:
			// By then the methods are known, and they keep the this of their own class.
			if tf.depth > 0 || in.phase >= trustColdCalls && !tf.isMethod && !tf.isConstructed {
				in.flow(&tf.this, f.of(receiver))
			}
			result.add(tf.result)
		}
	}
	if isNew && calleeValue.Op == ir.OpSuperConstructor {
		return f.self.instances()
	}
	if builtin, isKnown := in.builtinCall(f, v); isKnown {
		return result.with(builtin)
	}
	// The call that forwardCalls added beside this one stands for it.
	result.open = result.open || callee.open && methodName(v) != "call"
	return result
}
