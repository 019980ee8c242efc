package lower

import (
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// splitOff gives f a typed version: a copy with a checkpoint wherever generic code could take over. Those are
// the start of each block, once the function has its arguments, and the place after each operation that writes.
func splitOff(f *ir.Func) *ir.Func {
	typed, clone := f.Clone()
	typed.Generic, f.Typed = f, typed
	live := flow.Live(f)
	for _, b := range f.Blocks {
		if b.Region != nil {
			continue
		}
		indices := []int{firstResumable(b)}
		for i := indices[0]; i < len(b.Values); i++ {
			if b.Values[i].Effects()&ir.Writes != 0 {
				indices = append(indices, i+1)
			}
		}
		block := clone.Block(b)
		values, from := block.Values, 0
		block.Values = nil
		for i, needed := range live.BeforeEach(b, indices) {
			block.Values, from = append(block.Values, values[from:indices[i]]...), indices[i]
			checkpoint := block.Append(typed.NewValue(ir.OpCheckpoint))
			checkpoint.State = &ir.FrameState{Point: &ir.ResumePoint{Block: b, Index: indices[i], Live: needed}, Values: clone.Values(needed)}
		}
		block.Values = append(block.Values, values[from:]...)
	}
	return typed
}

// firstResumable returns the position after the operations that only the usual way into a block can perform.
func firstResumable(b *ir.Block) (index int) {
	for i, v := range b.Values {
		if v.Op >= ir.OpThis && v.Op <= ir.OpRestArguments || v.Op == ir.OpCaught || v.Op == ir.OpLoadSlot {
			index = i + 1
		}
	}
	return index
}

// attachStates gives each guard a frame state, and drops the checkpoints. Generic code may repeat any work that
// wrote nothing, so a guard takes the earliest checkpoint since the last write; that way many share one exit.
func attachStates(f *ir.Func) {
	graph := flow.Analyze(f)
	atEnd := make([]*ir.FrameState, f.NumBlocks())
	for _, b := range f.Blocks {
		var state *ir.FrameState
		for i, pred := range b.Preds {
			if i > 0 && atEnd[pred.ID] != state || graph.IsHeader(b) || pred.Kind == ir.Try {
				state = nil
				break
			}
			state = atEnd[pred.ID]
		}
		for _, v := range b.Values {
			switch effects := v.Effects(); {
			case v.Op == ir.OpCheckpoint:
				if state == nil {
					state = v.State
				}
				v.Remove()
			case effects&ir.Exits != 0:
				v.State = &ir.FrameState{Point: state.Point, Values: state.Values}
				fallthrough
			default:
				if effects&ir.Writes != 0 {
					state = nil
				}
			}
		}
		atEnd[b.ID] = state
	}
	f.Tidy()
}
