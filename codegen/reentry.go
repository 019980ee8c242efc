package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file writes the two ways of leaving a function and entering it in the middle: a coroutine that suspends
// and is resumed, and typed code whose guard fails and that continues in generic code. Either way there are
// numbered resume points, each with its live values. The entry dispatches on the number, once more inside each
// try region on the way, to a block that restores those values and joins the ordinary code.

type reentry struct {
	// points are numbered from 1: those that a coroutine has, or those that typed code has needed so far.
	points      []*ir.ResumePoint
	suspensions map[*ir.Value]int             // the number of the point after each Suspend
	cases       map[*ir.Block][]int           // the points that a successor of a Dispatch leads to
	exits       []*ir.FrameState              // of typed code
	restored    map[*ir.Value]*ir.ResumePoint // by the Checkpoint that stands for restoring it
	savedSize   int
}

// suspensionPoints ends a block at each Suspend, and returns the points where the coroutine continues.
func (w *functionWriter) suspensionPoints() []*ir.ResumePoint {
	live := flow.Live(w.f)
	w.suspensions = map[*ir.Value]int{}
	for _, b := range w.f.Blocks {
		var indices []int
		for i, v := range b.Values {
			if v.Op == ir.OpSuspend {
				indices = append(indices, i+1)
			}
		}
		for i, values := range live.BeforeEach(b, indices) {
			w.points = append(w.points, &ir.ResumePoint{Block: b, Index: indices[i], Live: values})
			w.suspensions[b.Values[indices[i]-1]] = len(w.points)
			w.savedSize = max(w.savedSize, len(values))
		}
	}
	return w.points
}

// liveAt returns the values that v hands over or takes back, besides its operands.
func (w *functionWriter) liveAt(v *ir.Value) []*ir.Value {
	switch {
	case v.State != nil:
		return v.State.Values
	case v.Op == ir.OpSuspend:
		return w.points[w.suspensions[v]-1].Live
	case v.Op == ir.OpCheckpoint:
		return w.restored[v].Live
	}
	return nil
}

// addEntries adds the edges from the entry to the resume points. Afterwards definitions no longer dominate their
// uses, but Go's variables do not mind.
func (w *functionWriter) addEntries(points []*ir.ResumePoint) {
	if len(points) == 0 {
		return
	}
	w.cases, w.restored = map[*ir.Block][]int{}, map[*ir.Value]*ir.ResumePoint{}
	// Splitting a block moves its later values, so the last point of each block goes first.
	order := slices.Clone(points)
	slices.SortStableFunc(order, func(a, b *ir.ResumePoint) int { return cmp.Compare(b.Index, a.Index) })
	entrances := map[*ir.ResumePoint]*ir.Block{}
	for _, point := range order {
		entrance := w.f.NewBlock(point.Block.Region)
		w.restored[entrance.Append(w.f.NewValue(ir.OpCheckpoint))] = point
		entrance.End(ir.Jump, nil, w.splitAt(point.Block, point.Index))
		entrances[point] = entrance
	}
	tries := map[*ir.Region]*ir.Block{}
	for _, b := range w.f.Blocks {
		if b.Kind == ir.Try {
			tries[b.Succs[0].Region] = b
		}
	}
	ordinary := w.f.Blocks[0]
	dispatches := map[*ir.Region]*ir.Block{nil: w.f.NewBlock(nil)}
	dispatches[nil].End(ir.Dispatch, nil, ordinary)
	for i, point := range points {
		for target := entrances[point]; target != nil; target = tries[target.Region] {
			if dispatches[target.Region] == nil {
				dispatches[target.Region] = w.f.SplitEdge(tries[target.Region], 0)
				dispatches[target.Region].Kind, dispatches[target.Region].Region = ir.Dispatch, target.Region
				tries[target.Region] = w.splitAt(tries[target.Region], len(tries[target.Region].Values))
			}
			if dispatch := dispatches[target.Region]; w.cases[target] == nil {
				dispatch.Succs, target.Preds = append(dispatch.Succs, target), append(target.Preds, dispatch)
			}
			w.cases[target] = append(w.cases[target], i+1)
		}
	}
	w.f.Blocks[0], w.f.Blocks[slices.Index(w.f.Blocks, dispatches[nil])] = dispatches[nil], ordinary
	w.f.SortBlocks()
}

// splitAt returns a block without phis that holds the code of b from index on.
func (w *functionWriter) splitAt(b *ir.Block, index int) *ir.Block {
	tail := w.f.Split(b, index)
	if index > 0 && b.Values[index-1].Op == ir.OpSuspend {
		// The suspension returns, so the tail is reached only by resuming.
		b.End(ir.Jump, nil, w.suspended())
	} else {
		b.End(ir.Jump, nil, tail)
	}
	return tail
}

// suspended returns a block, outside all regions, that returns what a coroutine gives its driver.
func (w *functionWriter) suspended() *ir.Block {
	b := w.f.NewBlock(nil)
	result := b.Append(w.f.NewValue(ir.OpLoadSlot))
	result.Aux = yieldSlot
	b.End(ir.Return, result)
	return b
}

// yieldSlot carries the operand of a Suspend out of any try regions.
const yieldSlot = -1

func (w *functionWriter) resumePoint() expr {
	if w.f.IsCoroutine() {
		return w.coroutine().dot("State").as(repInt)
	}
	return id("argc").prefix("-").as(repInt)
}

func (w *functionWriter) dispatch(b, next *ir.Block) {
	if w.f.IsCoroutine() && w.hasLoops() {
		w.emit(w.coroutine().method("Reopen", literal(regionDepth(b.Region))).code)
	}
	var cases []jen.Code
	for i, target := range b.Succs[1:] {
		var numbers []jen.Code
		for _, number := range w.cases[target] {
			numbers = append(numbers, integer(number))
		}
		cases = append(cases, jen.Case(numbers...).Block(w.capture(func() { w.edge(b, i+1, nil) })...))
	}
	w.emit(jen.Switch(w.resumePoint().code).Block(cases...))
	w.edge(b, 0, next)
}

func regionDepth(region *ir.Region) int {
	if region == nil {
		return 0
	}
	return region.Depth
}

func (w *functionWriter) hasLoops() bool {
	for v := range w.f.All {
		if v.Op == ir.OpMarkIterator {
			return true
		}
	}
	return false
}

// restore takes back the live values at a resume point, and ends the dispatching.
func (w *functionWriter) restore(point *ir.ResumePoint) {
	for i, v := range point.Live {
		saved := w.realm().method("Live", literal(i))
		if w.f.IsCoroutine() {
			saved = w.saved(w.f.Slots + i)
		}
		if v.Type == ir.TypeEnv {
			saved = saved.method("Pointer").cast(id(w.envs[v.Env()].name))
		} else {
			saved = saved.as(repValue).to(repOf(v.Type))
		}
		w.emit(assign(w.variable(v), saved))
	}
	if w.f.IsCoroutine() {
		w.emit(assign(w.resumePoint(), literal(0)))
	}
}

// storable returns v as a Value, even if it is an environment.
func (w *functionWriter) storable(v *ir.Value) expr {
	if v.Type == ir.TypeEnv {
		return global("Opaque").call(w.operand(v, repOther).unsafePointer())
	}
	return w.operand(v, repValue)
}

func (w *functionWriter) coroutine() expr {
	w.used["co"] = true
	return id("co")
}

func (w *functionWriter) saved(i int) expr {
	return w.coroutine().dot("Saved").at(literal(i)).as(repValue)
}

func (w *functionWriter) enterCoroutine() {
	take := jen.Id("fn").Dot("Realm").Call().Dot("TakeCoroutine").Call()
	if !w.used["co"] {
		w.emit(take)
		return
	}
	w.emit(jen.Id("co").Op(":=").Add(take))
	if size := w.f.Slots + w.savedSize; size > 0 {
		w.emit(jen.If(jen.Id("co").Dot("Saved").Op("==").Nil()).Block(
			jen.Id("co").Dot("Saved").Op("=").Make(jen.Index().Add(rt("Value")), integer(size))))
	}
}

// slot returns the storage of a slot. A coroutine's must outlive its Go frame.
func (w *functionWriter) slot(number int) expr {
	switch {
	case number == yieldSlot:
		return w.extra("y", 0, rt("Value")).as(repValue)
	case w.f.IsCoroutine():
		return w.saved(number)
	}
	return w.extra("z", number, rt("Value")).as(repValue)
}

func (w *functionWriter) suspend(v *ir.Value) {
	w.perform(assign(w.slot(yieldSlot), w.operand(v.Args[0], repValue)))
	for i, live := range w.liveAt(v) {
		w.emit(assign(w.saved(w.f.Slots+i), w.storable(live)))
	}
	w.emit(jen.List(w.resumePoint().code, w.coroutine().dot("Signal").code).Op("=").List(integer(w.suspensions[v]), integer(v.Args[1].Int())))
}

func parameter(i int) expr { return id("arg" + strconv.Itoa(i)).as(repValue) }

func (w *functionWriter) count(event string) {
	if w.options.CountTyped && w.f.Generic != nil {
		w.emit(jen.Id(probeName).Dot("Count").Call(jen.Lit(w.functions[w.f.Index].code), jen.Qual(probePath, event)))
	}
}

// leave returns the jump that a failed guard takes.
func (w *functionWriter) leave(guard *ir.Value) jen.Code {
	i := slices.Index(w.points, guard.State.Point)
	if i < 0 {
		i = len(w.points)
		w.points, w.exits = append(w.points, guard.State.Point), append(w.exits, guard.State)
	}
	return jen.Goto().Id("exit" + strconv.Itoa(i+1))
}

// leaveUnless writes a guard, as one test for each condition: Go would compute !(a && b) as a value first.
func (w *functionWriter) leaveUnless(guard *ir.Value, holds expr) {
	for _, condition := range holds.parts() {
		w.emit(jen.If(condition.not().code).Block(w.leave(guard)))
	}
}

// leaveUnlessEither writes a guard with a second chance. Go makes worse code of fast || slow.
func (w *functionWriter) leaveUnlessEither(guard *ir.Value, fast, slow expr) {
	w.emit(jen.If(fast.not().code).Block(w.capture(func() { w.leaveUnless(guard, slow) })...))
}

// sabotage gives the tests' probe its chance to fail a guard.
func (w *functionWriter) sabotage(guard *ir.Value) {
	if w.options.FailGuards {
		w.leaveUnless(guard, id(probeName).method("Fails").not())
	}
}

func (w *functionWriter) writeExits() {
	for i, state := range w.exits {
		w.emit(jen.Id("exit" + strconv.Itoa(i+1)).Op(":"))
		w.count("Left")
		args := []expr{id("fn"), id(w.functions[w.f.Index].generic), literal(i + 1)}
		for _, v := range state.Values {
			args = append(args, w.storable(v))
		}
		w.emit(jen.Add(w.directive(passingSite)).Return(w.realm().method("Leave", args...).code))
	}
}
