package codegen

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// A functionWriter writes one version of a function.
type functionWriter struct {
	*unitWriter
	f      *ir.Func
	graph  *flow.Graph
	locals *namer
	out    *[]jen.Code // the statements of the innermost Go block
	block  *ir.Block   // the one being written
	caches *int        // counts those of both versions

	values   []local // by value ID
	declared []*ir.Value
	pending  []*ir.Value // see local.pending
	used     map[string]bool
	prefills []jen.Code // fill the caches of global variables before typed code runs
	extras   []jen.Code // declarations of variables that hold no IR value

	structure
	reentry
}

// A local is how Go holds a value.
type local struct {
	name   string
	uses   int
	region *ir.Region // the innermost that has the definition and all uses
	// remote is set if there is a use that is not an operand in the same block.
	remote bool
	// pending is an expression that is yet to be written, because it may become part of its only user.
	pending *expr
	depth   int
}

// writeFunction writes f: its typed version first, if it has one.
func (u *unitWriter) writeFunction(file *jen.File, f *ir.Func) {
	names := &u.functions[f.Index]
	if f.Typed == nil {
		file.Add(u.newFunctionWriter(f, nil).declaration(names.code)).Line()
		return
	}
	typed := u.newFunctionWriter(f.Typed, nil)
	file.Add(typed.declaration(names.code)).Line()
	file.Add(u.newFunctionWriter(f, typed.points).declaration(names.generic)).Line()
}

func (u *unitWriter) newFunctionWriter(f *ir.Func, resumePoints []*ir.ResumePoint) *functionWriter {
	w := &functionWriter{unitWriter: u, f: f, locals: newNamer(u.names), caches: &u.functions[f.Index].caches, used: map[string]bool{}}
	if f.IsCoroutine() {
		resumePoints = w.suspensionPoints()
	}
	w.addEntries(resumePoints)
	w.graph = flow.Analyze(f)
	w.countUses()
	w.place()
	return w
}

func (w *functionWriter) countUses() {
	w.values = make([]local, w.f.NumValues())
	for v := range w.f.All {
		w.values[v.ID].region = v.Block.Region
	}
	use := func(v *ir.Value, b *ir.Block, remote bool) {
		l := &w.values[v.ID]
		l.uses++
		l.remote = l.remote || remote || v.Block != b
		for !l.region.Contains(b.Region) {
			l.region = l.region.Parent
		}
	}
	for _, b := range w.f.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				use(arg, b.Preds[i], b.Preds[i].Kind != ir.Jump)
			}
		}
		for _, v := range b.Values {
			for _, arg := range v.Args {
				use(arg, b, false)
			}
			for _, live := range w.liveAt(v) {
				use(live, b, true)
			}
		}
		if b.Control != nil {
			use(b.Control, b, false)
		}
	}
}

func (w *functionWriter) declaration(name string) jen.Code {
	first := *w.caches
	body := w.capture(func() {
		w.tree(w.f.Blocks[0], nil)
		w.writeExits()
	})
	prologue := w.capture(func() {
		w.enter(*w.caches > first)
		if w.f.IsCoroutine() {
			w.enterCoroutine()
		}
		*w.out = append(append(*w.out, w.declarations(nil)...), w.extras...)
	})
	values := jen.List(jen.Id("this"), jen.Id("arg0"), jen.Id("arg1"), jen.Id("arg2")).Add(rt("Value"))
	return jen.Func().Id(name).Params(jen.Id("fn").Op("*").Add(rt("Function")), jen.Id("argc").Int(), values).
		Add(rt("Value")).Block(append(prologue, body...)...)
}

// enter writes the start of a function. Optimised code makes one test, and leaves all rare work to the runtime.
func (w *functionWriter) enter(hasCaches bool) {
	canRecurse, isTyped := w.used["calls"], w.f.Generic != nil
	start := &ir.Site{Func: w.f, Offset: w.f.Span.Start}
	caches := func(source string) expr {
		return expr{code: jen.Parens(jen.Op("*").Index(integer(*w.caches)).Add(rt("Cache")))}.call(id("fn").method(source))
	}
	if w.used["r"] || canRecurse {
		w.emit(jen.Id("r").Op(":=").Id("fn").Dot("Realm").Call())
	}
	if !isTyped && (w.f.Tier == ir.Compact || w.f.IsCoroutine() || !hasCaches) {
		if canRecurse {
			w.emitAt(start, id("r").method("CheckStack").code)
		}
		if hasCaches {
			w.emit(jen.Id("c").Op(":=").Add(caches("Caches").code))
		}
		return
	}
	unready, generic := id("fn").method("Ready").compare("==", id("nil")), id("nil")
	if hasCaches {
		w.emit(jen.Id("c").Op(":=").Add(caches("Ready").code))
		unready = id("c").compare("==", id("nil"))
	}
	if canRecurse {
		unready = unready.or(id("r").method("StackMoved"))
	}
	if isTyped {
		generic = id(w.functions[w.f.Index].generic)
	}
	var slow []jen.Code
	if len(w.prefills) > 0 {
		slow = append([]jen.Code{assign(id("c"), caches("Caches"))}, w.prefills...)
	}
	again := id("fn").method("Enter", generic, id("argc"), id("this"), parameter(0), parameter(1), parameter(2))
	w.emit(jen.If(unready.code).Block(append(slow, jen.Add(w.directive(passingSite)).Return(again.code))...))
	w.count("Entered")
}

// declarations returns those of the variables that live in a region. They all come first, since a goto may not
// jump over a declaration.
func (w *functionWriter) declarations(region *ir.Region) []jen.Code {
	var order []string
	groups := map[string][]jen.Code{}
	types := map[string]jen.Code{}
	w.declared = slices.DeleteFunc(w.declared, func(v *ir.Value) bool {
		if w.values[v.ID].region != region {
			return false
		}
		key, goType := w.goType(v)
		if groups[key] == nil {
			order, types[key] = append(order, key), goType
		}
		groups[key] = append(groups[key], jen.Id(w.values[v.ID].name))
		return true
	})
	var declarations []jen.Code
	for _, key := range order {
		for names := range slices.Chunk(groups[key], 12) {
			declarations = append(declarations, jen.Var().List(names...).Add(types[key]))
		}
	}
	return declarations
}

func (w *functionWriter) goType(v *ir.Value) (name string, code jen.Code) {
	switch v.Type {
	case ir.TypeEnv:
		name = "*" + w.envs[v.Env()].name
	case ir.TypeStruct:
		name = "*" + w.layout(v.Layout()).name
	case ir.TypeFloats:
		name = "[]float64"
	default:
		if name = [...]string{repFloat: "float64", repInt: "int", repBool: "bool"}[repOf(v.Type)]; name == "" {
			return "Value", rt("Value")
		}
	}
	return name, jen.Id(name)
}

// capture returns the statements that write emits.
func (w *functionWriter) capture(write func()) []jen.Code {
	var statements []jen.Code
	outer := w.out
	w.out = &statements
	write()
	w.out = outer
	return statements
}

func (w *functionWriter) emit(statement jen.Code) { *w.out = append(*w.out, statement) }

func (w *functionWriter) emitAt(site *ir.Site, statement jen.Code) {
	w.emit(w.located(site, statement))
}

// located marks a statement that can throw or call with its place in the source.
func (w *functionWriter) located(site *ir.Site, statement jen.Code) jen.Code {
	if site == nil {
		return statement
	}
	return jen.Add(w.directive(w.site(site)), statement)
}

func (w *functionWriter) realm() expr {
	w.used["r"] = true
	return id("r")
}

// newCache returns a cache for one more site.
func (w *functionWriter) newCache() expr {
	*w.caches++
	return id("c").at(literal(*w.caches - 1))
}

// extra returns a variable of the function that holds no IR value, such as a slot.
func (w *functionWriter) extra(kind string, number int, goType jen.Code) expr {
	name := kind + "_" + strconv.Itoa(number)
	if !w.used[name] {
		w.used[name] = true
		w.extras = append(w.extras, jen.Var().Id(name).Add(goType))
	}
	return id(name)
}

// variable returns the variable of v, and declares it on first use.
func (w *functionWriter) variable(v *ir.Value) expr {
	l := &w.values[v.ID]
	if l.name == "" {
		l.name = w.locals.unique(identifier(v.Name, defaultName(v)))
		w.declared = append(w.declared, v)
	}
	return id(l.name).as(repOf(v.Type))
}

func defaultName(v *ir.Value) string {
	switch {
	case v.Type == ir.TypeEnv:
		return "env"
	case v.Type == ir.TypeFloats:
		return "elems"
	case v.Op.Info().Operands == "cvn":
		return identifier(v.Args[1].Text(), "v")
	case v.Op == ir.OpLoadField:
		return identifier(v.Aux.(string), "v")
	}
	return "v"
}

// operand returns v in a representation, for an expression that mentions it once.
func (w *functionWriter) operand(v *ir.Value, target rep) expr {
	if v.IsConstant() {
		return w.constant(v, target)
	}
	if l := &w.values[v.ID]; l.pending != nil {
		e := *l.pending
		l.pending = nil
		return e.to(target)
	}
	return w.variable(v).to(target)
}

// pinned is operand for an expression that is mentioned again, or that may not be evaluated.
func (w *functionWriter) pinned(v *ir.Value, target rep) expr {
	w.pin(v)
	return w.operand(v, target)
}

func (w *functionWriter) pin(v *ir.Value) {
	if l := &w.values[v.ID]; !v.IsConstant() && l.pending != nil {
		e := *l.pending
		l.pending = nil
		w.emit(w.assignment(v, e))
	}
}

// settle writes the pending expressions, before something that could change their values.
func (w *functionWriter) settle() {
	for _, v := range w.pending {
		w.pin(v)
	}
	w.pending = w.pending[:0]
}

// assignment returns the statement that gives v the value of e, or only evaluates e if nothing uses v.
func (w *functionWriter) assignment(v *ir.Value, e expr) jen.Code {
	switch {
	case v.Type == ir.TypeNone:
		return e.code
	case w.values[v.ID].uses == 0:
		return jen.Id("_").Op("=").Add(e.code)
	}
	return assign(w.variable(v), e.to(repOf(v.Type)))
}

func assign(target, value expr) jen.Code { return jen.Add(target.code).Op("=").Add(value.code) }

// maxExpressionDepth keeps expressions readable, and a chain of thousands of operators out of Go's parser.
const maxExpressionDepth = 5

// define gives v the value of e. An expression without effects waits for its only user, if that is near.
func (w *functionWriter) define(v *ir.Value, e expr) {
	l := &w.values[v.ID]
	for _, arg := range v.Args {
		if !arg.IsConstant() && w.values[arg.ID].name == "" {
			l.depth = max(l.depth, w.values[arg.ID].depth+1)
		}
	}
	switch effects := v.Effects(); {
	case effects&ir.Observable != 0:
		w.settle()
		w.emitAt(v.Site, w.assignment(v, e))
	case l.uses == 1 && !l.remote && l.depth < maxExpressionDepth:
		if repOf(v.Type) != repValue {
			e = e.to(repOf(v.Type))
		}
		l.pending, w.pending = &e, append(w.pending, v)
	default:
		w.emit(w.assignment(v, e))
	}
}

// perform writes a statement that has effects.
func (w *functionWriter) perform(statement jen.Code) {
	w.settle()
	w.emit(statement)
}
