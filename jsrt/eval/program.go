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
	source    jsrt.Source
	evaluator *evaluator
	realm     *jsrt.Realm
	entry     *function
	postponed map[*ir.Func]func()     // what lowers each function whose parent has been lowered, until that is translated
	strings   map[string]*jsrt.String // one for each constant, since equal pointers are the quickest keys to compare
}

// A function is a syntax tree until its first call, and register code from then on. Each is a unit of its own, since
// the functions inside it are not known before then.
type function struct {
	info     [1]jsrt.FunctionInfo // first, so that a closure leads here; see functionOf
	instance jsrt.Instance
	program  *program
	lowered  *ir.Func
	lower    func() // fills lowered; nil if that has been done

	code     []instruction
	operands []register // what instructions have no room for
	sites    []*ir.Site // beside code
	resumes  []resumePoint
	layout   frameLayout

	idle      *frame // linked by caller
	idleCount int
}

func (e *evaluator) load(r *jsrt.Realm, tree *ast.Program, options build.Options) (*program, *ir.Module) {
	p := &program{evaluator: e, realm: r, postponed: map[*ir.Func]func(){}, strings: map[string]*jsrt.String{}}
	p.source = jsrt.Source{Name: tree.File.Name, Text: tree.File.Text, IsModule: tree.Goal == ast.Module}
	options.Postpone = func(f *ir.Func, finish func()) { p.postponed[f] = finish }
	lowered := build.Program(new(ir.Unit), tree, &p.source, options)
	p.entry = p.newFunction(lowered.Entry)
	r.EvaluatedFrames = e.describeFrames
	return p, lowered
}

func (p *program) newFunction(f *ir.Func) *function {
	fn := &function{program: p, lowered: f, lower: p.postponed[f]}
	delete(p.postponed, f)
	fn.info[0] = jsrt.FunctionInfo{
		Name: f.Name, Code: run, Source: &p.source, Start: f.Span.Start, End: f.Span.End,
		Length: uint16(min(f.Length, math.MaxUint16)), Flags: f.Flags,
	}
	if f.Name == "" && f.Label != "" {
		fn.info[0].Name, fn.info[0].Flags = f.Label, f.Flags|jsrt.Anonymous
	}
	fn.instance = p.realm.Load(&jsrt.Unit{Functions: fn.info[:]})
	return fn
}

func (fn *function) closure(env unsafe.Pointer) *jsrt.Function { return fn.instance.Closure(0, env) }

// functionOf finds the code of an evaluated closure. A Go closure for each function would cost every call another frame.
func functionOf(closure *jsrt.Function) *function { return (*function)(unsafe.Pointer(closure.Info())) }

func (p *program) intern(text string) *jsrt.String {
	s := p.strings[text]
	if s == nil {
		s = jsrt.StaticString(text)
		p.strings[text] = s
	}
	return s
}
