package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// ssa emits blocks and values, and turns assignments to variables into SSA on the way, by the method of
// Braun et al., "Simple and Efficient Construction of Static Single Assignment Form" (2013).
type ssa struct {
	f       *ir.Func
	block   *ir.Block // after a jump it is nowhere
	nowhere *ir.Block // takes the code that nothing reaches
	region  *ir.Region
	offset  int32 // of the source that is being translated

	clock    int          // counts definitions
	states   []blockState // by block ID
	assigned map[*ir.Region]map[*variable]bool
}

// A variable is a JavaScript variable that no closure captures, or a temporary of the builder.
type variable struct {
	name    string
	values  map[*ir.Block]*ir.Value // at the end of each block, as far as known
	defined int                     // the clock at its latest definition
	slot    int                     // -1 until it is assigned inside a try region
	env     *ir.Env                 // set if it holds an environment
}

type blockState struct {
	// open marks a loop's header until its back edges are known. Its phis wait in incomplete.
	open       bool
	incomplete []incompletePhi
	handles    *ir.Region // for the handler of a try region
	// Where the arms of a branch meet, origin is the block in which it began, at the time since.
	origin *ir.Block
	since  int
}

type incompletePhi struct {
	variable *variable
	phi      *ir.Value
}

func (s *ssa) start(f *ir.Func) {
	s.f = f
	s.block, s.nowhere = s.newBlock(), s.newBlock()
}

func (s *ssa) newBlock() *ir.Block {
	s.states = append(s.states, blockState{})
	return s.f.NewBlock(s.region)
}

// continueIn makes block the one that values go to. Unless it is a loop's header, it must have all its predecessors.
func (s *ssa) continueIn(block *ir.Block) { s.block, s.region = block, block.Region }

// end closes the current block.
func (s *ssa) end(kind ir.BlockKind, control *ir.Value, succs ...*ir.Block) {
	if s.isReachable() {
		s.block.End(kind, control, succs...)
	}
	s.block = s.nowhere
}

func (s *ssa) isReachable() bool { return len(s.block.Preds) > 0 || s.block == s.f.Blocks[0] }

func (s *ssa) jump(target *ir.Block) { s.end(ir.Jump, nil, target) }

// fallInto jumps to target and continues there.
func (s *ssa) fallInto(target *ir.Block) {
	s.jump(target)
	s.continueIn(target)
}

// branch ends the block with a choice. Each edge gets a block of its own, where phis can be given their values.
func (s *ssa) branch(condition *ir.Value, then, otherwise *ir.Block) {
	thenEdge, otherEdge := s.fork(condition)
	s.continueIn(thenEdge)
	s.jump(then)
	s.continueIn(otherEdge)
	s.jump(otherwise)
}

// fork ends the block with a choice between two new ones.
func (s *ssa) fork(condition *ir.Value) (then, otherwise *ir.Block) {
	then, otherwise = s.newBlock(), s.newBlock()
	switch {
	case condition.Op != ir.OpBool:
		s.end(ir.Branch, condition, then, otherwise)
	case condition.Aux.(bool):
		s.jump(then)
	default:
		s.jump(otherwise)
	}
	return then, otherwise
}

// when emits body so that it runs only if condition is true.
func (s *ssa) when(condition *ir.Value, body func()) { s.either(condition, body, func() {}) }

// either emits an if statement.
func (s *ssa) either(condition *ir.Value, then, otherwise func()) {
	s.join(func() (_, _ *ir.Block) { return s.fork(condition) }, then, otherwise)
}

// join emits a test, which returns the blocks of its two outcomes, and an arm for each. It continues after both.
func (s *ssa) join(test func() (then, otherwise *ir.Block), then, otherwise func()) {
	after := s.newBlock()
	s.states[after.ID].origin, s.states[after.ID].since = s.block, s.clock
	thenBlock, otherBlock := test()
	s.continueIn(thenBlock)
	then()
	s.jump(after)
	s.continueIn(otherBlock)
	otherwise()
	s.fallInto(after)
}

// choose emits a conditional expression.
func (s *ssa) choose(condition *ir.Value, then, otherwise func() *ir.Value) *ir.Value {
	result := s.newVariable("")
	s.either(condition, func() { s.define(result, then()) }, func() { s.define(result, otherwise()) })
	return s.read(result)
}

// beginLoop starts the header of a loop.
func (s *ssa) beginLoop() *ir.Block {
	header := s.newBlock()
	s.states[header.ID].open = true
	s.fallInto(header)
	return header
}

// endLoop jumps back to the header for the last time.
func (s *ssa) endLoop(header *ir.Block) {
	s.jump(header)
	s.states[header.ID].open = false
	for _, pending := range s.states[header.ID].incomplete {
		s.completePhi(pending.variable, pending.phi)
	}
}

// at sets the position of the values that follow.
func (s *ssa) at(node ast.Node) { s.offset = node.Range().Start }

func (s *ssa) site() *ir.Site { return &ir.Site{Func: s.f, Offset: s.offset} }

func (s *ssa) emit(op ir.Op, args ...*ir.Value) *ir.Value {
	v := s.f.NewValue(op, args...)
	if v.Effects()&ir.Throws != 0 {
		v.Site = s.site()
	}
	return s.block.Append(v)
}

func (s *ssa) emitAux(op ir.Op, aux any, args ...*ir.Value) *ir.Value {
	v := s.emit(op, args...)
	v.Aux = aux
	return v
}

func (s *ssa) throw(v *ir.Value) {
	s.block.Site = s.site()
	s.end(ir.Throw, v)
}

func (s *ssa) newVariable(name string) *variable {
	return &variable{name: name, values: map[*ir.Block]*ir.Value{}, slot: -1}
}

// define gives a value to a variable that no handler around this point can read.
func (s *ssa) define(v *variable, value *ir.Value) {
	if value.Name == "" && !value.IsConstant() {
		value.Name = v.name
	}
	s.clock++
	v.values[s.block], v.defined = value, s.clock
}

// write assigns to a variable. Inside a try region it also writes through to the variable's slot; Tidy drops
// that store unless a handler loads the slot.
func (s *ssa) write(v *variable, value *ir.Value) {
	s.define(v, value)
	if s.region == nil {
		return
	}
	if v.slot < 0 {
		v.slot = s.f.Slots
		s.f.Slots++
	}
	s.emitAux(ir.OpStoreSlot, v.slot, value)
	for region := s.region; region != nil && !s.assigned[region][v]; region = region.Parent {
		s.assigned[region][v] = true
	}
}

// read returns the value of a variable, which is undefined if it has not been given one.
func (s *ssa) read(v *variable) *ir.Value { return s.readIn(v, s.block) }

func (s *ssa) readIn(v *variable, start *ir.Block) *ir.Value {
	block := start
	for v.values[block] == nil {
		if from := s.inheritsFrom(v, block); from != nil {
			block = from
		} else {
			s.enter(v, block)
		}
	}
	// Noting the value along the way keeps the many branches off one long chain, as in a switch, from each walking all of it.
	const stride = 16
	value := v.values[block]
	for steps := 0; start != block; start, steps = s.inheritsFrom(v, start), steps+1 {
		if steps%stride == 0 {
			v.values[start] = value
		}
	}
	return value
}

// inheritsFrom returns a block at whose end a variable has the value that it starts block with, or nil.
func (s *ssa) inheritsFrom(v *variable, block *ir.Block) *ir.Block {
	switch state := &s.states[block.ID]; {
	case state.open || state.handles != nil && s.assigned[state.handles][v]:
	case len(block.Preds) == 1:
		return block.Preds[0]
	case len(block.Preds) > 1 && v.defined <= state.since:
		return state.origin
	}
	return nil
}

// enter finds the value that a variable has at the start of a block which cannot just inherit it.
func (s *ssa) enter(v *variable, block *ir.Block) {
	switch state := &s.states[block.ID]; {
	case len(block.Preds) == 0:
		v.values[block] = s.f.Undefined()
	case state.handles != nil:
		load := s.f.NewValue(ir.OpLoadSlot)
		load.Aux, load.Block, load.Name = v.slot, block, v.name
		block.Values = append([]*ir.Value{load}, block.Values...)
		v.values[block] = load
		block.Preds[0].Append(s.f.NewValue(ir.OpStoreSlot, s.readIn(v, block.Preds[0]))).Aux = v.slot
	default:
		phi := block.Append(s.f.NewValue(ir.OpPhi))
		phi.Name, v.values[block] = v.name, phi
		if v.env != nil {
			phi.Type, phi.Aux = ir.TypeEnv, v.env
		}
		if state.open {
			state.incomplete = append(state.incomplete, incompletePhi{v, phi})
		} else {
			s.completePhi(v, phi)
		}
	}
}

func (s *ssa) completePhi(v *variable, phi *ir.Value) {
	for _, pred := range phi.Block.Preds {
		phi.Args = append(phi.Args, s.readIn(v, pred))
	}
}

// try emits body in a new region, from which it falls into after. It continues in the handler, and returns the exception.
func (s *ssa) try(body func(), after *ir.Block) *ir.Value {
	handler := s.newBlock()
	region := &ir.Region{Parent: s.region, Depth: s.depth() + 1}
	if s.assigned == nil {
		s.assigned = map[*ir.Region]map[*variable]bool{}
	}
	s.assigned[region], s.states[handler.ID].handles = map[*variable]bool{}, region
	entry := s.newBlock()
	entry.Region = region
	s.end(ir.Try, nil, entry, handler)
	s.continueIn(entry)
	body()
	s.jump(after)
	s.continueIn(handler)
	return s.emit(ir.OpCaught)
}

// depth returns the number of try regions around the current block.
func (s *ssa) depth() int {
	if s.region == nil {
		return 0
	}
	return s.region.Depth
}
