package lower

import (
	"fmt"
	"runtime/debug"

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
}

// An optimizer holds what the passes over one unit share.
type optimizer struct {
	*Package
	options Options
	current *ir.Func // for the report of a crash
}

func optimize(p *Package, options Options) error {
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
