package jsrt

// This file has the objects that built-ins make in bulk, with all their properties known at birth.

// KeyedShape is ShapeOf for plain objects whose keys come from data. It returns nil when the agent has made too many such shapes.
func (r *Realm) KeyedShape(keys []Key) *Shape {
	s := r.emptyShape(r.objectShape.proto, KindObject, nil, InlineSlots(len(keys)))
	for _, key := range keys {
		if s.transition(key, Plain) == nil {
			if r.keyedShapes >= keyedShapeBudget {
				return nil
			}
			r.keyedShapes++
		}
		s = s.With(key, Plain)
	}
	return s
}

// NewTable returns a plain object that shares its shape with no other. Of the values of a repeated key, the last counts.
func (r *Realm) NewTable(keys []Key, values []Value) *Object {
	o := r.NewObject()
	o.unshare().table.properties = make([]property, 0, len(keys))
	for i, key := range keys {
		o.Define(r, key, values[i], Plain)
	}
	return o
}

// ShapeWithSlots is Shape for a class whose struct has n Values right after its Object, as its first slots.
func (c *Class[T]) ShapeWithSlots(r *Realm, proto *Object, n int) *Shape {
	return r.emptyShape(proto, KindObject, &c.ClassInfo, n)
}

// labelSlots is the smallest capacity of an overflow.
const labelSlots = 4

type labelledArray[Elements any] struct {
	Array
	labels   [labelSlots]Value
	elements Elements
}

// NewLabelledArray returns an array of n elements, at least one, whose shape s adds up to four properties to that of plain
// arrays. The caller must fill both the elements and the slots. A short one is a single allocation.
func NewLabelledArray(s *Shape, n int) *Array {
	var a *Array
	var labels *Value
	var elements []Value
	switch {
	case n <= 2:
		block := new(labelledArray[[2]Value])
		a, labels, elements = &block.Array, &block.labels[0], block.elements[:n]
	case n <= 4:
		block := new(labelledArray[[4]Value])
		a, labels, elements = &block.Array, &block.labels[0], block.elements[:n]
	case n <= 8:
		block := new(labelledArray[[8]Value])
		a, labels, elements = &block.Array, &block.labels[0], block.elements[:n]
	default:
		block := new(labelledArray[struct{}])
		a, labels, elements = &block.Array, &block.labels[0], make([]Value, n)
	}
	a.shape, a.overflow = s, labels
	a.SetValues(elements)
	return a
}
