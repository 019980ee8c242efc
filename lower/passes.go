package lower

import (
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// A pass works on the whole unit, or on each function, or on each typed version.
type pass struct {
	name  string
	unit  func(*optimizer)
	each  func(*optimizer, *ir.Func)
	typed func(*optimizer, *ir.Func)
}

// alone adapts a pass that needs to know nothing but its function.
func alone(run func(*ir.Func)) func(*optimizer, *ir.Func) {
	return func(_ *optimizer, f *ir.Func) { run(f) }
}

var passes = []pass{
	{name: "build"},
	{name: "simplify", each: alone(simplify)},
	{name: "bind", unit: (*optimizer).bind},
	{name: "arguments", each: alone(elideArguments)},
	{name: "once", unit: (*optimizer).findRunOnce},
	{name: "forward", each: (*optimizer).forwardCalls},
	{name: "infer", unit: (*optimizer).infer},
	{name: "storage", each: (*optimizer).planStorage},
	{name: "tiers", unit: (*optimizer).chooseTiers},
	{name: "inline", unit: (*optimizer).inline},
	{name: "direct", each: (*optimizer).callDirectly},
	{name: "fields", each: (*optimizer).mergeStores},
	{name: "strings", each: alone(joinConcatenations)},
	{name: "specialise", each: (*optimizer).specialise},
	{name: "share", typed: alone(shareValues)},
	{name: "hoist", typed: alone(hoistInvariants)},
	{name: "bounds", typed: alone(removeBoundsChecks)},
	{name: "states", typed: alone(attachStates)},
	{name: "choose", each: (*optimizer).chooseVersion},
}

// An optimizer holds what the passes over one unit share.
type optimizer struct {
	*Package
	options Options
	current *ir.Func // for the report of a crash

	inference    *inference
	once         map[*ir.Func]bool // the functions that are expected to run once
	alwaysThrows map[*ir.Func]bool
	heat         []float64       // by function: the expected number of calls, roughly
	frequency    [][]float64     // by function, from before inlining; see frequencies
	hotSize      int             // the operations that have been given fast paths
	bound        map[any]binding // by *ir.Var, or by the name of a global
}

func optimize(p *Package, options Options) error {
	if !slices.Contains([]string{"", ir.Compact.String(), ir.Cached.String(), ir.Typed.String()}, options.Tier) {
		return fmt.Errorf("there is no tier %q; the tiers are compact, cached and typed", options.Tier)
	}
	o := &optimizer{Package: p, options: options}
	for _, pass := range passes {
		if err := o.run(pass); err != nil {
			where := ""
			if f := o.current; f != nil {
				where = fmt.Sprintf(" on function %s of %s", f.DisplayName(), f.Source.Name)
			}
			return fmt.Errorf("this is a bug in jsc: pass %s failed%s: %w", pass.name, where, err)
		}
		if options.After != nil {
			options.After(pass.name, p.Unit)
		}
	}
	return nil
}

func (o *optimizer) run(p pass) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	if o.current = nil; p.unit != nil {
		p.unit(o)
	}
	for _, o.current = range o.Funcs {
		if p.each != nil {
			p.each(o, o.current)
		}
		if p.typed != nil && o.current.Typed != nil {
			p.typed(o, o.current.Typed)
		}
		if o.options.Verify {
			if err := Verify(o.current); err != nil {
				return fmt.Errorf("%w\n%s", err, o.current)
			}
		}
	}
	return nil
}
