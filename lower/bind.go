package lower

import "github.com/jsc-go/jsc/lower/ir"

// bind finds the variables that are only ever given one constant, or closures of one function. Where such a
// variable is proven to be initialised, its loads become the constant.
func (o *optimizer) bind() {
	o.bound = map[any]binding{}
	for _, f := range o.Funcs {
		for v := range f.All {
			switch v.Op {
			case ir.OpStoreEnv:
				// A var is undefined until its declaration runs.
				if variable := v.Var(); variable.Single && (variable.Fixed || v.Args[1].Op != ir.OpUndefined) {
					o.noteStore(variable, v.Args[1])
				}
			case ir.OpSetGlobal, ir.OpInitGlobal:
				o.noteStore(v.Args[1].Text(), v.Args[0])
			}
		}
	}
	for _, f := range o.Funcs {
		changed := false
		for v := range f.All {
			if constant := o.proven(v).constant; constant != nil {
				v.ReplaceWith(f.Constant(constant.Op, constant.Aux))
				changed = true
			}
		}
		if changed {
			f.Tidy()
			simplify(f)
		}
	}
}

// A binding is the one thing that a variable is given. The zero value means that there is no such thing.
type binding struct {
	constant *ir.Value
	function *ir.Func
}

// noteStore takes the *ir.Var, or the name of a global.
func (o *optimizer) noteStore(variable any, stored *ir.Value) {
	_, isRepeated := o.bound[variable]
	switch {
	case !isRepeated && stored.IsConstant() && stored.Op != ir.OpHole:
		o.bound[variable] = binding{constant: stored}
	case !isRepeated && stored.Op == ir.OpClosure:
		o.bound[variable] = binding{function: stored.Func()}
	default:
		o.bound[variable] = binding{}
	}
}

// variableOf returns the variable of this unit that v loads, or nil.
func (o *optimizer) variableOf(v *ir.Value) *ir.Var {
	switch v = stripped(v); v.Op {
	case ir.OpLoadEnv:
		return v.Var()
	case ir.OpImported:
		return o.Imports[v.Args[0].Resolved().Var()]
	}
	return nil
}

// proven returns what v must be.
func (o *optimizer) proven(v *ir.Value) binding {
	switch {
	case v.Type.May(ir.TypeHole) || v.Op == ir.OpCopy:
		return binding{}
	case stripped(v).Op == ir.OpClosure:
		return binding{function: stripped(v).Func()}
	}
	if variable := o.variableOf(v); variable != nil && variable.Fixed {
		return o.bound[variable]
	}
	return binding{}
}
