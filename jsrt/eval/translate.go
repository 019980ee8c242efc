package eval

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// A translator turns the IR of one function into register code.
type translator struct {
	*function
	allocator *allocator
	uses      []int // by value ID
	constants map[constantKey]register
	starts    []int // the first instruction of each block, by ID
	transfers []transfer
	tries     map[*ir.Region]int // the opTry of each region
	cached    []int              // the instructions that need a cache
}

// A constantKey tells constants apart by their bits, since 0 equals -0 and NaN nothing.
type constantKey struct {
	pointer unsafe.Pointer
	bits    uint64
}

func (fn *function) translate() {
	if fn.lower != nil {
		fn.lower()
	}
	f := fn.lowered
	t := &translator{function: fn, constants: map[constantKey]register{}, starts: make([]int, f.NumBlocks()), tries: map[*ir.Region]int{}}
	t.simplify()
	t.allocator = allocate(f)
	longest := 0
	for v := range f.All {
		if v.Op != ir.OpPhi && strings.ContainsRune(v.Op.Info().Operands, ir.OperandValues) {
			longest = max(longest, len(v.Args))
		}
	}
	fn.layout.list = int(t.allocator.end() / registerSize)
	fn.layout.firstConstant = fn.layout.list + longest
	fn.code, fn.sites = make([]instruction, 0, f.Size()+len(f.Blocks)), make([]*ir.Site, 0, f.Size()+len(f.Blocks))
	t.blocks(f.Blocks)
	caches := make([]jsrt.Cache, len(t.cached))
	for i, index := range t.cached {
		fn.code[index].cache = &caches[i]
	}
	f.Blocks, fn.lowered, fn.lower = nil, nil, nil
}

// simplify removes the operations that would only cost a step, and counts the uses of the rest.
func (t *translator) simplify() {
	f := t.lowered
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			switch v.Op {
			case ir.OpDefined:
				v.ReplaceWith(v.Args[0])
			case ir.OpClosureEnv:
				v.Args = nil
			}
		}
		for b.Kind == ir.Branch && b.Control.Op == ir.OpNot {
			b.Control = b.Control.Args[0]
			slices.Reverse(b.Succs)
		}
	}
	f.Tidy()
	t.uses = make([]int, f.NumValues())
	for v := range f.All {
		for _, arg := range v.Args {
			t.uses[arg.ID]++
		}
	}
	for _, b := range f.Blocks {
		if b.Control != nil {
			t.uses[b.Control.ID]++
		}
	}
	for _, b := range f.Blocks {
		t.fuseSteps(b)
	}
}

// fuseSteps drops each conversion that only an increment or a decrement needs, since opStep converts its operand itself.
func (t *translator) fuseSteps(b *ir.Block) {
	for i := 1; i < len(b.Values); i++ {
		conversion, step := b.Values[i-1], b.Values[i]
		isStep := step.Op == ir.OpIncrement || step.Op == ir.OpDecrement
		if isStep && step.Args[0] == conversion && conversion.Op == ir.OpToNumeric && t.uses[conversion.ID] == 1 {
			step.Args, step.Site = conversion.Args, conversion.Site
			conversion.Remove()
		}
	}
	b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return v.Op == ir.OpCopy })
}

// emit appends an instruction. The pointer is good until the next one.
func (t *translator) emit(opcode opcode, result register, site *ir.Site, operands ...register) *instruction {
	in := instruction{opcode: opcode, result: result, count: int32(len(operands))}
	if copy(in.operands[:], operands) < len(operands) {
		in.x = int32(len(t.operands))
		t.operands = append(t.operands, operands[inlineOperands:]...)
	}
	t.code, t.sites = append(t.code, in), append(t.sites, site)
	return &t.code[len(t.code)-1]
}

// value emits an operation.
func (t *translator) value(v *ir.Value) {
	if _, passed := passedIn(v); passed {
		return
	}
	result := scratchRegister
	if isVariable(v) {
		result = t.register(v)
	}
	operands := t.operandsOf(v)
	emit := func(opcode opcode, y int) { t.emit(opcode, result, v.Site, operands...).y = int32(y) }
	switch v.Op {
	case ir.OpParam:
		emit(opArgument, v.Aux.(int))
	case ir.OpNewEnv:
		emit(opNewEnv, len(v.Env().Vars))
	case ir.OpCopyEnv:
		emit(opCopyEnv, len(v.Env().Vars))
	case ir.OpLoadEnv:
		operands[0] = t.reach(v.Args[0], v.Var().Env)
		emit(opLoadEnv, v.Var().Slot)
	case ir.OpStoreEnv:
		operands[0] = t.reach(v.Args[0], v.Var().Env)
		emit(opStoreEnv, v.Var().Slot)
	case ir.OpClosure:
		t.emit(opClosure, result, nil, operands[0], t.constant(jsrt.Opaque(unsafe.Pointer(t.program.newFunction(v.Func())))))
	case ir.OpStoreSlot:
		t.emit(opMove, slotRegister(v), nil, operands[0])
	case ir.OpLoadSlot:
		t.emit(opMove, result, nil, slotRegister(v))
	case ir.OpCaught:
		t.emit(opMove, result, nil, scratchRegister)
	case ir.OpIncrement:
		emit(opStep, 1)
	case ir.OpDecrement:
		emit(opStep, -1)
	case ir.OpSuspend:
		emit(opSuspend, len(t.resumes))
		t.resumes = append(t.resumes, resumePoint{next: len(t.code), tries: t.triesAround(v.Block.Region)})
	default:
		t.operation(v, result, operands)
	}
}

// operation emits what the table of operations describes.
func (t *translator) operation(v *ir.Value, result register, operands []register) {
	opcode, info := opcodes[v.Op], v.Op.Info()
	switch {
	case opcode == opPerform && info.Via == ir.Backend:
		panic(fmt.Sprintf("the evaluator cannot run %s", v.Op))
	case len(operands) > inlineOperands:
	case v.Op == ir.OpCall:
		opcode = opCall
	case v.Op == ir.OpConstruct && v.Args[0] == v.Args[1]:
		opcode = opNew
	}
	if strings.ContainsRune(info.Operands, ir.OperandCache) {
		t.cached = append(t.cached, len(t.code))
	}
	in := t.emit(opcode, result, v.Site, operands...)
	in.operation = v.Op
	for i := len(operands); i < inlineOperands && (opcode == opCall || opcode == opNew); i++ {
		in.operands[i] = t.constant(jsrt.Undefined)
	}
}

// operandsOf returns a register for each parameter of an operation that is neither its cache nor the running function.
func (t *translator) operandsOf(v *ir.Value) []register {
	operands, args := make([]register, 0, len(v.Args)+1), v.Args
	for _, letter := range v.Op.Info().Operands {
		switch {
		case letter == ir.OperandLayout:
			layout := new(jsrt.Layout)
			for _, name := range v.Layout().Names {
				layout.Names = append(layout.Names, t.program.intern(name))
			}
			operands = append(operands, t.constant(jsrt.Opaque(unsafe.Pointer(layout))))
		case letter == ir.OperandCache || letter == ir.OperandSelf || len(args) == 0:
		case letter == ir.OperandText:
			operands, args = append(operands, t.constant(jsrt.Opaque(unsafe.Pointer(new(args[0].Text()))))), args[1:]
		default:
			operands, args = append(operands, t.register(args[0])), args[1:]
		}
	}
	for _, arg := range args {
		operands = append(operands, t.register(arg))
	}
	return operands
}

// reach returns a register with the environment that wanted describes, given one inside it.
func (t *translator) reach(inner *ir.Value, wanted *ir.Env) register {
	r := t.register(inner)
	for env := inner.Env(); env != wanted; env = env.Outer {
		t.emit(opOuterEnv, scratchRegister, nil, r).y = int32(len(env.Vars))
		r = scratchRegister
	}
	return r
}

func slotRegister(v *ir.Value) register {
	return firstSlotRegister + register(v.Aux.(int))*registerSize
}

// register returns where v is.
func (t *translator) register(v *ir.Value) register {
	switch v.Op {
	case ir.OpUndefined:
		return t.constant(jsrt.Undefined)
	case ir.OpNull:
		return t.constant(jsrt.Null)
	case ir.OpHole, ir.OpNoEnv:
		return t.constant(jsrt.Hole)
	case ir.OpBool:
		return t.constant(jsrt.Bool(v.Aux.(bool)))
	case ir.OpNumber:
		return t.constant(jsrt.Number(v.Aux.(float64)))
	case ir.OpString:
		return t.constant(t.program.intern(v.Text()).Value())
	}
	return t.allocator.values[v.ID].register
}

func (t *translator) constant(v jsrt.Value) register {
	key := constantKey{v.Pointer(), math.Float64bits(v.Float())}
	r, known := t.constants[key]
	if !known {
		r = register(t.layout.firstConstant+len(t.layout.constants)) * registerSize
		t.constants[key], t.layout.constants = r, append(t.layout.constants, v)
	}
	return r
}
