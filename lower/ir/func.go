package ir

import (
	"math"
	"slices"
	"strings"
)

// NewFunc adds an empty function to the unit.
func (u *Unit) NewFunc() *Func {
	f := &Func{Index: len(u.Funcs)}
	u.Funcs = append(u.Funcs, f)
	return f
}

// Layout returns the unit's one layout with the given names.
func (u *Unit) Layout(names []string, label string) *Layout {
	var key strings.Builder
	for _, name := range names {
		key.WriteString(name + "\xff")
	}
	layout := u.layouts[key.String()]
	if layout == nil {
		if u.layouts == nil {
			u.layouts = map[string]*Layout{}
		}
		layout = &Layout{Index: len(u.Layouts), Names: slices.Clone(names)}
		u.Layouts, u.layouts[key.String()] = append(u.Layouts, layout), layout
	}
	if layout.Label == "" {
		layout.Label = label
	}
	return layout
}

// NumValues bounds the IDs of the function's values.
func (f *Func) NumValues() int { return f.values }

// NumBlocks bounds the IDs of the function's blocks.
func (f *Func) NumBlocks() int { return f.blocks }

// Size returns the number of operations.
func (f *Func) Size() (size int) {
	for _, b := range f.Blocks {
		size += len(b.Values)
	}
	return size
}

// NewBlock adds a block with no edges.
func (f *Func) NewBlock(region *Region) *Block {
	b := &Block{ID: f.blocks, Region: region}
	f.blocks++
	f.Blocks = append(f.Blocks, b)
	return b
}

// NewValue returns an operation that is in no block yet.
func (f *Func) NewValue(op Op, args ...*Value) *Value {
	v := &Value{ID: f.values, Op: op, Type: op.Info().Type, Range: SafeRange, Args: args}
	f.values++
	return v
}

// Constant returns a constant with the given operation and auxiliary value.
func (f *Func) Constant(op Op, aux any) *Value {
	v := f.NewValue(op)
	v.Aux = aux
	if n, ok := aux.(float64); ok {
		v.Type = TypeFloat
		if n == math.Trunc(n) && math.Abs(n) <= float64(SafeRange.High) && (n != 0 || !math.Signbit(n)) {
			v.Type, v.Range = TypeInt, Range{int64(n), int64(n)}
		}
	}
	return v
}

// Undefined returns the constant undefined.
func (f *Func) Undefined() *Value { return f.Constant(OpUndefined, nil) }

// Hole returns the hole.
func (f *Func) Hole() *Value { return f.Constant(OpHole, nil) }

// Bool returns a constant boolean.
func (f *Func) Bool(b bool) *Value { return f.Constant(OpBool, b) }

// Number returns a constant number.
func (f *Func) Number(n float64) *Value { return f.Constant(OpNumber, n) }

// Int returns a constant integer.
func (f *Func) Int(n int) *Value { return f.Number(float64(n)) }

// Text returns a constant string, given in WTF-8.
func (f *Func) Text(s string) *Value { return f.Constant(OpString, s) }

// IsConstant reports whether v is a constant, which belongs to no block.
func (v *Value) IsConstant() bool { return v.Op <= OpString }

// Text returns the constant string that v must be.
func (v *Value) Text() string { return v.Aux.(string) }

// Int returns the constant integer that v must be.
func (v *Value) Int() int { return int(v.Range.Low) }

// Var returns the variable of a LoadEnv or StoreEnv.
func (v *Value) Var() *Var { return v.Aux.(*Var) }

// Env returns the description of an environment, or nil for NoEnv.
func (v *Value) Env() *Env {
	env, _ := v.Aux.(*Env)
	return env
}

// Func returns the function that an operation names.
func (v *Value) Func() *Func { return v.Aux.(*Func) }

// Layout returns the layout that an operation names.
func (v *Value) Layout() *Layout { return v.Aux.(*Layout) }

// Become changes the operation and the operands of v, and keeps its uses.
func (v *Value) Become(op Op, args ...*Value) {
	v.Op, v.Args, v.Aux, v.Type, v.Range, v.State = op, args, nil, op.Info().Type, SafeRange, nil
}

// ReplaceWith makes every use of v a use of other, at the next Tidy.
func (v *Value) ReplaceWith(other *Value) {
	if other.Name == "" && !other.IsConstant() {
		other.Name = v.Name
	}
	v.Op, v.Args, v.State = OpCopy, []*Value{other}, nil
}

// Remove deletes an operation that has no uses, at the next Tidy.
func (v *Value) Remove() { v.Op, v.Args, v.State = OpCopy, nil, nil }

// Resolved returns the value that v has been replaced with, or else v.
func (v *Value) Resolved() *Value {
	target := v
	for target.Op == OpCopy {
		target = target.Args[0]
	}
	for v.Op == OpCopy {
		v, v.Args[0] = v.Args[0], target
	}
	return target
}

// Uses ranges over the places where v refers to other values, those of its frame state included.
func (v *Value) Uses(yield func(**Value) bool) {
	for i := range v.Args {
		if !yield(&v.Args[i]) {
			return
		}
	}
	for i := 0; v.State != nil && i < len(v.State.Values); i++ {
		if !yield(&v.State.Values[i]) {
			return
		}
	}
}

// All ranges over the phis and then the other values of each block.
func (f *Func) All(yield func(*Value) bool) {
	for _, b := range f.Blocks {
		for _, list := range [...][]*Value{b.Phis, b.Values} {
			for _, v := range list {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// Append adds v at the end of b.
func (b *Block) Append(v *Value) *Value {
	v.Block = b
	if v.Op == OpPhi {
		b.Phis = append(b.Phis, v)
	} else {
		b.Values = append(b.Values, v)
	}
	return v
}

// End says how control leaves b. The caller adds the operands of any phis in the successors.
func (b *Block) End(kind BlockKind, control *Value, succs ...*Block) {
	b.Kind, b.Control, b.Succs = kind, control, succs
	for _, succ := range succs {
		succ.Preds = append(succ.Preds, b)
	}
}

// RemovePred deletes the edge from pred, with its operands of phis.
func (b *Block) RemovePred(pred *Block) {
	i := slices.Index(b.Preds, pred)
	b.Preds = slices.Delete(b.Preds, i, i+1)
	for _, phi := range b.Phis {
		if phi.Op == OpPhi {
			phi.Args = slices.Delete(phi.Args, i, i+1)
		}
	}
}

// Decide turns a branch into a jump.
func (b *Block) Decide(outcome bool) {
	taken, other := b.Succs[0], b.Succs[1]
	if !outcome {
		taken, other = other, taken
	}
	other.RemovePred(b)
	b.Kind, b.Control, b.Succs = Jump, nil, []*Block{taken}
}

// Split moves the values of b from index on, and its end, to a new block. It leaves b without an end.
func (f *Func) Split(b *Block, index int) *Block {
	tail := f.NewBlock(b.Region)
	tail.Hot = b.Hot
	tail.takeEnd(b)
	for _, v := range b.Values[index:] {
		tail.Append(v)
	}
	b.Values, b.Control, b.Succs = b.Values[:index:index], nil, nil
	return tail
}

func (b *Block) takeEnd(from *Block) {
	b.Kind, b.Control, b.Site, b.Succs = from.Kind, from.Control, from.Site, from.Succs
	for _, succ := range b.Succs {
		succ.Preds[slices.Index(succ.Preds, from)] = b
	}
}

// SplitEdge puts a new block on the edge from b to its i'th successor.
func (f *Func) SplitEdge(b *Block, i int) *Block {
	succ := b.Succs[i]
	middle := f.NewBlock(b.Region)
	middle.Preds, middle.Succs = []*Block{b}, []*Block{succ}
	b.Succs[i], succ.Preds[slices.Index(succ.Preds, b)] = middle, middle
	return middle
}
