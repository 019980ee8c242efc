package jsrt

import "iter"

// An Iterator is an Iterator Record.
//
// A loop registers its iterator with the agent, and whoever catches an exception closes the iterators that it
// escaped from. Nothing runs between the throw and the catch, so this is the same as a handler around every
// loop, and costs the loop nothing.
type Iterator struct {
	Cell
	Object, Next Value
	step         func(r *Realm, iterator Value) Value // see Method.Step
	// Done is set when the iterator has ended or thrown, so that it must not be closed.
	Done  bool
	depth int32 // see Coroutine.MarkIterator
}

// GetIterator starts iterating over v.
func (r *Realm) GetIterator(v Value) *Iterator { return r.getIterator(v, false) }

// getIterator is GetIterator. If v is the operand of the running operation, an error quotes its expression.
func (r *Realm) getIterator(v Value, isOperand bool) *Iterator {
	method := Undefined
	if !v.IsNullish() {
		method = r.GetV(v, SymbolIterator.Key())
	}
	if method.IsCallable() {
		return r.GetIteratorFromMethod(v, method)
	}
	if isOperand {
		if subject := r.Subject(); subject != "" {
			panic(r.TypeError("%s is not iterable", subject))
		}
	}
	panic(r.TypeError("%s is not iterable (cannot read property Symbol(Symbol.iterator))", DescribeTyped(v)))
}

// GetIteratorFromMethod starts iterating over v with its Symbol.iterator method.
func (r *Realm) GetIteratorFromMethod(v, method Value) *Iterator {
	iterator := r.Call0(method, v)
	if !iterator.IsObject() {
		panic(r.TypeError("Result of the Symbol.iterator method is not an object"))
	}
	return r.GetIteratorDirect(iterator.AsObject())
}

// GetIteratorDirect returns the record of an iterator object.
func (r *Realm) GetIteratorDirect(o *Object) *Iterator {
	it := &Iterator{Cell: Cell{&internalShape}, Object: o.Value(), Next: o.Get(r, KeyNext)}
	if it.Next.IsCallable() {
		if method := it.Next.AsFunction().Method(); method != nil {
			it.step = method.Step
		}
	}
	return it
}

// Step is IteratorStepValue. It returns the hole at the end.
func (it *Iterator) Step(r *Realm) Value { return it.advance(r, true) }

// Skip is IteratorStep: it does not read the value, and reports whether there was one.
func (it *Iterator) Skip(r *Realm) bool { return !it.advance(r, false).IsHole() }

func (it *Iterator) advance(r *Realm, wantValue bool) (v Value) {
	it.Done = true
	if it.step != nil {
		v = it.step(it.Next.AsFunction().Realm(), it.Object)
	} else if result := r.RequireIteratorResult(r.Call0(r.RequireCallable(it.Next).Value(), it.Object)); !result.Get(r, KeyDone).Truthy() {
		if v = Undefined; wantValue {
			v = result.Get(r, KeyValue)
		}
	}
	it.Done = v.IsHole()
	return v
}

// RequireIteratorResult returns what a method of an iterator returned as an object, or throws.
func (r *Realm) RequireIteratorResult(result Value) *Object {
	if !result.IsObject() {
		panic(r.TypeError("Iterator result %s is not an object", Describe(result)))
	}
	return result.AsObject()
}

// Close is IteratorClose for a normal completion.
func (it *Iterator) Close(r *Realm) {
	if method := r.GetMethod(it.Object, KeyReturn); !method.IsUndefined() {
		r.RequireIteratorResult(r.Call0(method, it.Object))
	}
}

// Guard runs body, and has the iterator closed if that throws while the iterator is not done.
func (it *Iterator) Guard(r *Realm, body func()) {
	r.iterators = append(r.iterators, it)
	body()
	r.popIterator()
}

func (a *Agent) popIterator() *Iterator {
	last := len(a.iterators) - 1
	it := a.iterators[last]
	a.iterators[last] = nil
	a.iterators = a.iterators[:last]
	return it
}

// closeIterators closes all but the first few open iterators for an exception, which wins over any from them.
func (r *Realm) closeIterators(keep int) {
	for len(r.iterators) > keep {
		if it := r.popIterator(); !it.Done {
			r.Try(func() { it.Close(r) })
		}
	}
}

// All ranges over the remaining values, and closes the iterator if the loop breaks or throws.
func (it *Iterator) All(r *Realm) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		it.Guard(r, func() {
			for v := it.Step(r); !v.IsHole() && yield(v); v = it.Step(r) {
			}
		})
		if !it.Done {
			it.Close(r)
		}
	}
}

// Each ranges over an iterable as a for-of loop does.
func (r *Realm) Each(iterable Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		state := r.iteratorOpen(iterable, false)
		for i := 0; ; i++ {
			v := r.IteratorStep(state, i)
			if v.IsHole() {
				return
			}
			if !yield(v) {
				r.IteratorClose(state)
				return
			}
		}
	}
}

// IteratorResult is CreateIteratorResultObject.
func (r *Realm) IteratorResult(v Value, done bool) Value {
	if r.resultShape == nil {
		r.resultShape = r.ShapeOf(r.objectShape.proto, KeyValue, KeyDone)
	}
	return r.resultShape.NewWith(v, Bool(done)).Value()
}

func stepWithResult(fn *Function, _ int, this, _, _, _ Value) Value {
	v := fn.Method().Step(fn.Realm(), this)
	return fn.Realm().IteratorResult(v.OrUndefined(), v.IsHole())
}

// IteratesPlainly reports whether v is an array that iteration would only index.
func (r *Realm) IteratesPlainly(v Value) bool {
	s := v.p.shape
	return r.Intact(ArrayIterationIntact) &&
		(s == r.arrayShape || v.IsArray() && s.proto == r.arrayShape.proto && s.find(SymbolIterator.Key()) < 0)
}

// IteratorOpen starts a loop or a pattern. Its state is the array itself if that iterates plainly.
func (r *Realm) IteratorOpen(iterable Value) Value { return r.iteratorOpen(iterable, true) }

func (r *Realm) iteratorOpen(iterable Value, isOperand bool) Value {
	if r.IteratesPlainly(iterable) {
		return iterable
	}
	it := r.getIterator(iterable, isOperand)
	r.iterators = append(r.iterators, it)
	return Value{&it.Cell, internalTag}
}

// IteratorStep returns the i'th value of a loop, or the hole, which ends the loop without IteratorClose.
func (r *Realm) IteratorStep(state Value, i int) Value { return r.iteratorStep(state, i, true) }

// IteratorSkip is IteratorStep for an elision in a pattern, which does not read the value.
func (r *Realm) IteratorSkip(state Value, i int) Value { return r.iteratorStep(state, i, false) }

func (r *Realm) iteratorStep(state Value, i int, wantValue bool) Value {
	if state.f == objectTag {
		if i >= state.AsArray().Len() {
			return Hole
		}
		return r.GetIndex(state, i)
	}
	it := (*Iterator)(state.Pointer())
	if it.Done {
		return Hole
	}
	v := it.advance(r, wantValue)
	if v.IsHole() {
		r.popIterator()
	}
	return v
}

// IteratorRest returns an array of the values of a pattern from the i'th on.
func (r *Realm) IteratorRest(state Value, i int) Value {
	rest := r.NewArray()
	for v := r.IteratorStep(state, i); !v.IsHole(); v = r.IteratorStep(state, i) {
		rest.Append(r, v)
		i++
	}
	return rest.Value()
}

// IteratorClose ends a loop or a pattern, unless its iterator has ended.
func (r *Realm) IteratorClose(state Value) {
	if state.f != objectTag && !(*Iterator)(state.Pointer()).Done {
		r.popIterator().Close(r)
	}
}

// AsyncIteratorOpen starts a for-await loop. The loop itself calls and closes the iterator.
func (r *Realm) AsyncIteratorOpen(iterable Value) Value {
	object, next := r.library.AsyncIterator(r, iterable)
	return Value{&(&Iterator{Cell: Cell{&internalShape}, Object: object, Next: next}).Cell, internalTag}
}

// AsyncIteratorNext calls the next method.
func (r *Realm) AsyncIteratorNext(state Value) Value {
	it := (*Iterator)(state.Pointer())
	return r.Call0(r.RequireCallable(it.Next).Value(), it.Object)
}

// AsyncIteratorReturn calls the return method, or returns the hole if there is none.
func (r *Realm) AsyncIteratorReturn(state Value) Value {
	it := (*Iterator)(state.Pointer())
	if method := r.GetMethod(it.Object, KeyReturn); !method.IsUndefined() {
		return r.Call0(method, it.Object)
	}
	return Hole
}
