package array

import (
	"slices"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/fundamental"
)

var (
	keyJoin           = jsrt.StaticKey("join")
	keyToLocaleString = jsrt.StaticKey("toLocaleString")
)

// joinStack lists the objects that are being joined. As in every engine, one that contains itself is empty there.
type joinStack struct{ objects []jsrt.Value }

func (j *joinStack) pop() {
	last := len(j.objects) - 1
	j.objects[last] = jsrt.Hole
	j.objects = j.objects[:last]
}

// Join is the join method.
func (s *Sequence) Join(separator jsrt.Value) jsrt.Value {
	if separator.IsUndefined() {
		return s.join(jsrt.Character(','), nil)
	}
	return s.join(s.Realm.ToString(separator), nil)
}

// ToLocaleString is the toLocaleString method, with the arguments that ECMA-402 gives it.
func (s *Sequence) ToLocaleString(locales, options jsrt.Value) jsrt.Value {
	return s.join(jsrt.Character(','), func(v jsrt.Value) jsrt.Value { return s.Realm.Invoke(v, keyToLocaleString, locales, options) })
}

// join converts each element to a string, after localize unless that is nil.
func (s *Sequence) join(separator *jsrt.String, localize func(jsrt.Value) jsrt.Value) jsrt.Value {
	r := s.Realm
	r.CheckStack()
	stack := jsrt.State(r, jsrt.ArrayPrototype, func(*jsrt.Realm) *joinStack { return new(joinStack) })
	if s.Length == 0 || slices.Contains(stack.objects, s.Object) {
		return jsrt.Empty.Value()
	}
	if s.Length > jsrt.MaxArrayLength {
		panic(r.TypeError("Invalid array length"))
	}
	stack.objects = append(stack.objects, s.Object)
	defer stack.pop()

	var b jsrt.StringBuilder
	b.Grow(s.leastJoinedLength(separator))
	var digits [32]byte
	for i := range s.Length {
		if i > 0 && separator.Len() > 0 {
			b.Write(separator)
		}
		switch v := s.Get(i); {
		case v.IsNullish():
		case localize != nil:
			b.Write(r.ToString(localize(v)))
		case v.IsNumber():
			b.WriteLatin1(string(jsnum.Append(digits[:0], v.Float())))
		default:
			b.Write(r.ToString(v))
		}
		r.CheckStringLength(b.Len())
	}
	return b.Finish(r).Value()
}

// leastJoinedLength adds up the parts whose length is known, so that an array of strings is copied only once.
func (s *Sequence) leastJoinedLength(separator *jsrt.String) int {
	length := (s.Length - 1) * separator.Len()
	if a := s.dense(); a != nil {
		length += len(a.Floats())
		for _, v := range a.Values() {
			if !v.IsHole() && v.IsString() {
				length += v.StringLength()
			}
		}
	}
	s.Realm.CheckStringLength(length)
	return length
}

func arrayJoin(fn *jsrt.Function, _ int, this, separator, _, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.Join(separator)
}

func arrayToLocaleString(fn *jsrt.Function, _ int, this, locales, options, _ jsrt.Value) jsrt.Value {
	s := sequenceOf(fn.Realm(), this)
	return s.ToLocaleString(locales, options)
}

func arrayToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	o := r.ToObject(this)
	join := o.Get(r, keyJoin)
	if !join.IsCallable() {
		return fundamental.ObjectToString(fn, 0, o.Value(), jsrt.Undefined, jsrt.Undefined, jsrt.Undefined)
	}
	return r.Call0(join, o.Value())
}
