package eval

import (
	"math"
	"unsafe"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/build"
	"github.com/jsc-go/jsc/lower/ir"
)

// A program is a source text that has been loaded into one realm.
type program struct {
	source     jsrt.Source // first, so that a closure's FunctionInfo leads here; see functionOf
	evaluator  *evaluator
	unit       jsrt.Unit
	instance   jsrt.Instance
	functions  []function // beside unit.Functions
	entryIndex int
	strings    map[string]*jsrt.String // one for each constant, since equal pointers are the quickest keys to compare

	// hasTemplateObjects is set if there are tagged templates, whose objects are new each time the text is evaluated.
	hasTemplateObjects bool
}

// A function is IR until its first call, and register code from then on.
type function struct {
	lowered *ir.Func

	code     []instruction
	operands []register // what instructions have no room for
	sites    []*ir.Site // beside code
	resumes  []resumePoint
	layout   frameLayout

	idle      *frame // linked by caller
	idleCount int
}

func (e *evaluator) load(r *jsrt.Realm, tree *ast.Program, options build.Options) (*program, *ir.Module) {
	p := &program{evaluator: e, strings: map[string]*jsrt.String{}}
	p.source = jsrt.Source{Name: tree.File.Name, Text: tree.File.Text, IsModule: tree.Goal == ast.Module}
	var unit ir.Unit
	lowered := build.Program(&unit, tree, &p.source, options)
	p.functions, p.unit.Functions = make([]function, len(unit.Funcs)), make([]jsrt.FunctionInfo, len(unit.Funcs))
	for i, f := range unit.Funcs {
		p.functions[i].lowered = f
		p.unit.Functions[i] = jsrt.FunctionInfo{
			Name: f.Name, Code: run, Source: &p.source, Start: f.Span.Start, End: f.Span.End,
			Length: uint16(min(f.Length, math.MaxUint16)), Flags: f.Flags,
		}
		for v := range f.All {
			p.hasTemplateObjects = p.hasTemplateObjects || v.Op == ir.OpTemplateObject
		}
	}
	p.instance, p.entryIndex = r.Load(&p.unit), lowered.Entry.Index
	r.EvaluatedFrames = e.describeFrames
	return p, lowered
}

// entry returns a closure of the top-level code.
func (p *program) entry(env unsafe.Pointer) *jsrt.Function {
	return p.instance.Closure(p.entryIndex, env)
}

// functionOf finds the code of an evaluated closure. A Go closure for each function would cost every call another frame.
func functionOf(closure *jsrt.Function) (*program, *function) {
	info := closure.Info()
	p := (*program)(unsafe.Pointer(info.Source))
	index := (uintptr(unsafe.Pointer(info)) - uintptr(unsafe.Pointer(unsafe.SliceData(p.unit.Functions)))) / unsafe.Sizeof(*info)
	return p, &p.functions[index]
}

func (p *program) intern(text string) *jsrt.String {
	s := p.strings[text]
	if s == nil {
		s = jsrt.StaticString(text)
		p.strings[text] = s
	}
	return s
}
