package eval

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
)

// A register is the offset in bytes of a Value in a frame.
type register uint32

const registerSize = register(unsafe.Sizeof(jsrt.Value{}))

// A frame's registers are these, and then the slots, the variables, the list and the constants.
const (
	ownerRegister register = iota * registerSize // leads from Coroutine.Saved back to the frame
	// scratchRegister holds what the next instruction needs or nothing does: an exception, an environment, a value being swapped.
	scratchRegister
	thisRegister
	firstArgumentRegister
	firstSlotRegister = firstArgumentRegister + jsrt.RegisterArguments*registerSize
)

// A frameLayout says what a function's frames hold.
type frameLayout struct {
	list          int // the index of the registers in which the operands of a variadic operation are lined up
	firstConstant int
	constants     []jsrt.Value
}

// A frame is a running or suspended call.
//
// A function keeps its idle frames, with their constants in place. So a call allocates and copies nothing however many
// constants the function has, and a coroutine suspends by just keeping its frame.
type frame struct {
	registers []jsrt.Value
	realm     *jsrt.Realm
	function  *function
	callee    *jsrt.Function
	argc      int
	coroutine *jsrt.Coroutine
	caller    *frame
	position  uintptr // the address of the running instruction; as a pointer, it would need a write barrier
}

// maxIdleFrames bounds what a function keeps after a deep recursion.
const maxIdleFrames = 256

// run is the Code of every evaluated function; see jsrt.EvaluatorEntry.
func run(callee *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
	r, fn := callee.Realm(), functionOf(callee)
	var coroutine *jsrt.Coroutine
	if fn.info[0].Flags&(jsrt.Generator|jsrt.Async) != 0 {
		coroutine = r.TakeCoroutine()
	} else {
		r.CheckStack()
	}
	var f *frame
	resuming := coroutine != nil && coroutine.State != 0
	if resuming {
		f = (*frame)(coroutine.Saved[0].Pointer())
	} else {
		f = fn.takeFrame()
		f.callee, f.argc, f.coroutine = callee, argc, coroutine
		passed := (*[1 + jsrt.RegisterArguments]jsrt.Value)(unsafe.Pointer(f.base().at(thisRegister)))
		passed[0], passed[1], passed[2], passed[3] = this, a, b, c
	}
	e := fn.program.evaluator
	f.caller, e.top = e.top, f
	defer e.leave(f)
	if resuming {
		this, _ = f.resume(&fn.resumes[coroutine.State-1], 0)
	} else {
		this, _ = f.execute(&fn.code[0])
	}
	return this
}

func (fn *function) takeFrame() *frame {
	f := fn.idle
	if f == nil {
		return fn.newFrame()
	}
	fn.idle = f.caller
	fn.idleCount--
	return f
}

func (fn *function) newFrame() *frame {
	if fn.code == nil {
		fn.translate()
	}
	layout := &fn.layout
	f := &frame{registers: make([]jsrt.Value, layout.firstConstant+len(layout.constants)), realm: fn.program.realm, function: fn}
	*f.base().at(ownerRegister) = jsrt.Opaque(unsafe.Pointer(f))
	copy(f.registers[layout.firstConstant:], layout.constants)
	return f
}

// leave ends a call, whether it returned, suspended or threw.
func (e *evaluator) leave(f *frame) {
	e.top, f.caller = f.caller, nil
	fn := f.function
	if f.coroutine != nil && f.coroutine.Signal != jsrt.SignalReturn || fn.idleCount == maxIdleFrames {
		return
	}
	clear(f.registers[1:fn.layout.firstConstant])
	f.callee, f.coroutine, f.caller, fn.idle = nil, nil, fn.idle, f
	fn.idleCount++
}

// describeFrames is Agent.EvaluatedFrames.
func (e *evaluator) describeFrames(limit int) (frames []jsrt.Frame) {
	for f := e.top; f != nil && len(frames) < limit; f = f.caller {
		described := jsrt.Frame{Function: f.callee.Info(), Offset: f.callee.Info().Start}
		index := (f.position - uintptr(unsafe.Pointer(&f.function.code[0]))) / instructionSize
		if site := f.function.sites[index]; site != nil {
			described.Offset, described.Subject = site.Offset, site.Subject
		}
		frames = append(frames, described)
	}
	return frames
}

// try runs the region that an opTry begins by calling body. It returns the instruction to continue at, or else nil and
// the value that the coroutine suspended with.
func (f *frame) try(in *instruction, body func() (jsrt.Value, *instruction)) (yielded jsrt.Value, next *instruction) {
	if thrown := f.realm.Try(func() { yielded, next = body() }); !thrown.IsHole() {
		*f.base().at(scratchRegister) = thrown
		return jsrt.Hole, in.ahead(in.y)
	}
	return yielded, next
}

// enter is try from the start of the region.
func (f *frame) enter(in *instruction) (jsrt.Value, *instruction) {
	return f.try(in, func() (jsrt.Value, *instruction) { return f.execute(in.ahead(in.x)) })
}

// resume is execute for a suspended coroutine, which is back inside depth of the regions around point.
func (f *frame) resume(point *resumePoint, depth int) (jsrt.Value, *instruction) {
	f.coroutine.Reopen(depth)
	code := f.function.code
	if depth == len(point.tries) {
		return f.execute(&code[point.next])
	}
	yielded, next := f.try(&code[point.tries[depth]], func() (jsrt.Value, *instruction) { return f.resume(point, depth+1) })
	if next == nil {
		return yielded, nil
	}
	return f.execute(next)
}

// registers is the address of a frame's first register.
type registers struct{ first unsafe.Pointer }

func (f *frame) base() registers { return registers{unsafe.Pointer(unsafe.SliceData(f.registers))} }

func (regs registers) at(r register) *jsrt.Value { return (*jsrt.Value)(unsafe.Add(regs.first, r)) }

// get returns one of an instruction's inline operands.
func (regs registers) get(in *instruction, i int) jsrt.Value { return *regs.at(in.operands[i]) }

// pair returns the first two operands.
func (regs registers) pair(in *instruction) (a, b jsrt.Value) {
	return regs.get(in, 0), regs.get(in, 1)
}

// put stores the result of an instruction, and returns the next.
func (regs registers) put(in *instruction, result jsrt.Value) *instruction {
	*regs.at(in.result) = result
	return in.next()
}

// operand returns any of an instruction's operands.
func (f *frame) operand(in *instruction, i int) jsrt.Value {
	if i < inlineOperands {
		return f.base().get(in, i)
	}
	return *f.base().at(f.function.operands[int(in.x)+i-inlineOperands])
}

// list lines up the operands from the given one on.
func (f *frame) list(in *instruction, first int) []jsrt.Value {
	list := f.registers[f.function.layout.list:][:int(in.count)-first]
	for i := range list {
		list[i] = f.operand(in, first+i)
	}
	return list
}
