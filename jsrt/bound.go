package jsrt

import "slices"

// A Bound is a bound function (ECMA-262, 10.4.1).
type Bound struct {
	Function
	Target *Function
	this   Value
	args   []Value
}

var boundClass = Class[Bound]{ClassInfo{Name: "Function"}}

// AsBound returns v as a bound function, or nil if it is something else.
func (v Value) AsBound() *Bound { return boundClass.Of(v) }

// Bind is BoundFunctionCreate. It keeps args, and leaves the length and the name to its caller.
func (r *Realm) Bind(target *Function, this Value, args []Value) *Function {
	bound := &Bound{Target: target, this: this, args: args}
	var construct Code
	if target.Value().IsConstructor() {
		construct = constructBound
	}
	r.InitCallable(&bound.Function, &boundClass.ClassInfo, target.GetPrototypeOf(r), callBound, construct)
	return &bound.Function
}

func callBound(fn *Function, argc int, _, a, b, c Value) Value {
	r, bound := fn.Realm(), (*Bound)(fn.pointer())
	r.CheckStack()
	if len(bound.args) == 0 {
		return bound.Target.code(bound.Target, argc, bound.this, a, b, c)
	}
	var buffer [8]Value
	return r.Call(bound.Target.Value(), bound.this, r.Arguments(append(buffer[:0], bound.args...), argc, a, b, c)...)
}

func constructBound(fn *Function, argc int, newTarget, a, b, c Value) Value {
	r, bound := fn.Realm(), (*Bound)(fn.pointer())
	r.CheckStack()
	if newTarget == fn.Value() {
		newTarget = bound.Target.Value()
	}
	return r.ConstructFor(bound.Target.Value(), newTarget, r.Arguments(slices.Clip(bound.args), argc, a, b, c)...)
}
