package eval

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file translates the ends of blocks.

// A transfer is an instruction whose targets are filled in once all blocks have been placed.
type transfer struct {
	index   int
	targets []*ir.Block
}

// blocks emits a function's blocks, but for those that would only jump.
func (t *translator) blocks(blocks []*ir.Block) {
	// In reverse postorder a loop jumps back, so following forward jumps ends.
	destinations := make([]*ir.Block, len(t.starts))
	var placed []*ir.Block
	for i, b := range slices.Backward(blocks) {
		if i > 0 && t.onlyJumps(b) && destinations[b.Succs[0].ID] != nil {
			destinations[b.ID] = destinations[b.Succs[0].ID]
		} else {
			destinations[b.ID], placed = b, append(placed, b)
		}
	}
	for i, b := range slices.Backward(placed) {
		t.starts[b.ID] = len(t.code)
		t.block(b, i > 0 && b.Kind == ir.Jump && destinations[b.Succs[0].ID] == placed[i-1])
	}
	for _, transfer := range t.transfers {
		var distances [2]int32
		for i, target := range transfer.targets {
			distances[i] = int32(t.starts[destinations[target.ID].ID]-transfer.index) * int32(instructionSize)
		}
		t.code[transfer.index].x, t.code[transfer.index].y = distances[0], distances[1]
	}
	for _, transfer := range t.transfers {
		t.shortenJump(transfer.index)
	}
}

// shortenJump replaces a jump to a branch, such as the one that closes a loop, by that branch.
func (t *translator) shortenJump(index int) {
	jump := &t.code[index]
	if jump.opcode != opJump {
		return
	}
	distance := jump.x
	if target := jump.ahead(distance); target.opcode >= opIfTruthy && target.opcode <= opIfGreaterEqual {
		*jump, t.sites[index] = *target, t.sites[index+int(distance)/int(instructionSize)]
		jump.x += distance
		jump.y += distance
	}
}

func (t *translator) onlyJumps(b *ir.Block) bool {
	return b.Kind == ir.Jump && len(b.Values) == 0 && b.Region == b.Succs[0].Region && len(t.phiMoves(b)) == 0
}

func (t *translator) block(b *ir.Block, fallsThrough bool) {
	values, test := b.Values, t.fusedTest(b)
	if test != nil {
		values = values[:len(values)-1]
	}
	for _, v := range values {
		t.value(v)
	}
	switch b.Kind {
	case ir.Return:
		t.emit(opReturn, 0, nil, t.register(b.Control))
	case ir.Throw:
		t.emit(opThrow, 0, b.Site, t.register(b.Control))
	case ir.Try:
		t.tries[b.Succs[0].Region] = len(t.code)
		t.transfer(opTry, b, nil)
	case ir.Branch:
		t.branch(b, test)
	default:
		t.moveAtOnce(t.phiMoves(b))
		for region := b.Region; region != b.Succs[0].Region; region = region.Parent {
			t.emit(opLeave, 0, nil)
		}
		if !fallsThrough {
			t.transfer(opJump, b, nil)
		}
	}
}

// transfer emits an instruction that goes to the successors of b.
func (t *translator) transfer(opcode opcode, b *ir.Block, site *ir.Site, operands ...register) {
	t.transfers = append(t.transfers, transfer{len(t.code), b.Succs})
	t.emit(opcode, 0, site, operands...)
}

// fusedTest returns the last value of b, if it is a test that only the branch needs.
func (t *translator) fusedTest(b *ir.Block) *ir.Value {
	test, n := b.Control, len(b.Values)
	if b.Kind == ir.Branch && n > 0 && b.Values[n-1] == test && t.uses[test.ID] == 1 && branches[test.Op] != opPerform {
		return test
	}
	return nil
}

func (t *translator) branch(b *ir.Block, test *ir.Value) {
	if test == nil {
		t.transfer(opIfTruthy, b, nil, t.register(b.Control))
		return
	}
	operands := t.operandsOf(test)
	switch test.Op {
	case ir.OpIsHole:
		operands = append(operands, t.constant(jsrt.Hole))
	case ir.OpIsUndefined:
		operands = append(operands, t.constant(jsrt.Undefined))
	case ir.OpIsNull:
		operands = append(operands, t.constant(jsrt.Null))
	}
	t.transfer(branches[test.Op], b, test.Site, operands...)
}

func (t *translator) triesAround(region *ir.Region) []int {
	if region == nil {
		return nil
	}
	return append(t.triesAround(region.Parent), t.tries[region])
}

type move struct{ to, from register }

// phiMoves returns what gives the phis their values on a jump from b. No other edge leads to phis.
func (t *translator) phiMoves(b *ir.Block) (moves []move) {
	target := b.Succs[0]
	if len(target.Phis) == 0 {
		return nil
	}
	edge := slices.Index(target.Preds, b)
	for _, phi := range target.Phis {
		if m := (move{t.register(phi), t.register(phi.Args[edge])}); m.to != m.from {
			moves = append(moves, m)
		}
	}
	return moves
}

// moveAtOnce emits moves in an order in which none overwrites what another has yet to read.
func (t *translator) moveAtOnce(moves []move) {
	for len(moves) > 0 {
		ready := slices.IndexFunc(moves, func(m move) bool {
			return !slices.ContainsFunc(moves, func(other move) bool { return other.from == m.to })
		})
		if ready < 0 {
			// Only cycles are left.
			t.emit(opMove, scratchRegister, nil, moves[0].from)
			moves[0].from = scratchRegister
			continue
		}
		t.emit(opMove, moves[ready].to, nil, moves[ready].from)
		moves = slices.Delete(moves, ready, ready+1)
	}
}
