package lower_test

import (
	"strings"
	"testing"

	"github.com/jsc-go/jsc/lower"
	"github.com/jsc-go/jsc/lower/ir"
)

// A diamond is the well-formed function `x => x < 0 ? x + 1 : x`, for tests to damage.
type diamond struct {
	*ir.Func
	entry, then, otherwise, join *ir.Block
	x, sum, phi                  *ir.Value
}

func newDiamond() diamond {
	f := new(ir.Func)
	d := diamond{Func: f, entry: f.NewBlock(nil), then: f.NewBlock(nil), otherwise: f.NewBlock(nil), join: f.NewBlock(nil)}
	d.x = d.entry.Append(f.NewValue(ir.OpParam))
	d.entry.End(ir.Branch, d.entry.Append(f.NewValue(ir.OpLess, d.x, f.Int(0))), d.then, d.otherwise)
	d.sum = d.then.Append(f.NewValue(ir.OpAdd, d.x, f.Int(1)))
	d.then.End(ir.Jump, nil, d.join)
	d.otherwise.End(ir.Jump, nil, d.join)
	d.phi = d.join.Append(f.NewValue(ir.OpPhi, d.sum, d.x))
	d.join.End(ir.Return, d.phi)
	return d
}

func TestVerify(t *testing.T) {
	if err := lower.Verify(newDiamond().Func); err != nil {
		t.Fatal(err)
	}
	const undominated = "whose definition does not dominate it"
	region := &ir.Region{Depth: 1}
	for _, test := range []struct {
		name, want string
		damage     func(diamond)
	}{
		{"use after a join", undominated, func(d diamond) { d.join.Control = d.sum }},
		{"use of itself", undominated, func(d diamond) { d.sum.Args[0] = d.sum }},
		{"use of a removed value", undominated, func(d diamond) { d.then.Values = nil }},
		{"swapped phi", undominated, func(d diamond) { d.phi.Args = []*ir.Value{d.x, d.sum} }},
		{"frame state", undominated, func(d diamond) { d.sum.State = &ir.FrameState{Values: []*ir.Value{d.phi}} }},
		{"short phi", "does not match the predecessors", func(d diamond) { d.phi.Args = d.phi.Args[:1] }},
		{"wrong kind", "jump has 2 successors", func(d diamond) { d.entry.Kind = ir.Jump }},
		{"one-way edge", "is not a predecessor", func(d diamond) { d.join.RemovePred(d.otherwise) }},
		{"misplaced value", "does not know that it is in", func(d diamond) { d.sum.Block = d.entry }},
		{"few operands", "too few operands", func(d diamond) { d.sum.Args = d.sum.Args[:1] }},
		{"many operands", "too many operands", func(d diamond) { d.sum.Args = append(d.sum.Args, d.x) }},
		{"computed name", "needs a constant string", func(d diamond) { d.sum.Become(ir.OpGetNamed, d.x, d.x) }},
		{"value for an environment", "cannot take any", func(d diamond) { d.sum.Become(ir.OpLoadEnv, d.x) }},
		{"region without try", "jumps into a region", func(d diamond) { d.then.Region = region }},
		{"return in a region", "returns from inside a region", func(d diamond) { d.join.Region = region }},
		{"guard in a region", "is a guard inside a region", func(d diamond) {
			d.entry.Kind, d.then.Region = ir.Try, region
			d.sum.Become(ir.OpGuardNumber, d.x)
		}},
		{"typed version", "has 0 successors", func(d diamond) {
			d.Typed = new(ir.Func)
			d.Typed.NewBlock(nil)
		}},
	} {
		d := newDiamond()
		test.damage(d)
		if err := lower.Verify(d.Func); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}
