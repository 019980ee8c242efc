package lower

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// Verify checks that f is well formed: its edges agree, its operations have the operands that the table asks
// for, and every use is dominated by its definition.
func Verify(f *ir.Func) error {
	v := &verifier{graph: flow.Analyze(f), position: map[*ir.Value]int{}}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			v.position[phi] = -1
		}
		for i, value := range b.Values {
			v.position[value] = i
		}
	}
	for _, b := range f.Blocks {
		v.block(b)
	}
	if f.Typed != nil {
		v.faults = append(v.faults, Verify(f.Typed))
	}
	return errors.Join(v.faults...)
}

type verifier struct {
	graph    *flow.Graph
	position map[*ir.Value]int
	faults   []error
}

func (v *verifier) require(holds bool, where fmt.Stringer, format string, args ...any) {
	if !holds {
		v.faults = append(v.faults, fmt.Errorf("%s: %s", where, fmt.Sprintf(format, args...)))
	}
}

func (v *verifier) block(b *ir.Block) {
	successors := [...]int{ir.Jump: 1, ir.Branch: 2, ir.Return: 0, ir.Throw: 0, ir.Try: 2}[b.Kind]
	v.require(len(b.Succs) == successors, b, "%s has %d successors", b.Kind, len(b.Succs))
	v.require(b.Kind != ir.Return || b.Region == nil, b, "returns from inside a region")
	for i, succ := range b.Succs {
		v.require(slices.Contains(succ.Preds, b), b, "is not a predecessor of %s", succ)
		v.require(succ.Region.Contains(b.Region) || b.Kind == ir.Try && i == 0, b, "jumps into a region")
	}
	for _, phi := range b.Phis {
		v.require(phi.Op == ir.OpPhi && len(phi.Args) == len(b.Preds), phi, "does not match the predecessors of %s", b)
		for i, arg := range phi.Args[:min(len(phi.Args), len(b.Preds))] {
			v.use(phi, arg, b.Preds[i], len(b.Preds[i].Values))
		}
	}
	for i, value := range b.Values {
		v.require(value.Block == b, value, "does not know that it is in %s", b)
		v.require(value.Effects()&ir.Exits == 0 || b.Region == nil, value, "is a guard inside a region")
		v.operands(value)
		for use := range value.Uses {
			v.use(value, *use, b, i)
		}
	}
	if b.Control != nil {
		v.use(b, b.Control, b, len(b.Values))
	}
}

func (v *verifier) use(user fmt.Stringer, value *ir.Value, b *ir.Block, index int) {
	if value.IsConstant() {
		return
	}
	position, defined := v.position[value]
	available := defined && v.graph.Dominates(value.Block, b) && (value.Block != b || position < index)
	v.require(available, user, "uses %s, whose definition does not dominate it", value)
}

func (v *verifier) operands(value *ir.Value) {
	args := value.Args
	for _, letter := range value.Op.Info().Operands {
		switch {
		case strings.ContainsRune("cls", letter):
			continue
		case letter == ir.OperandValues:
			return
		case len(args) == 0:
			v.require(false, value, "%s has too few operands", value.Op)
			return
		case letter == ir.OperandName || letter == ir.OperandText:
			v.require(args[0].Op == ir.OpString, value, "%s needs a constant string, not %s", value.Op, args[0])
		default:
			v.require((letter == ir.OperandEnv) == (args[0].Type == ir.TypeEnv), value, "%s cannot take %s", value.Op, args[0].Type)
		}
		args = args[1:]
	}
	v.require(len(args) == 0, value, "%s has too many operands", value.Op)
}
