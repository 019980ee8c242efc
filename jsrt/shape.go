package jsrt

// A Shape is a hidden class: everything about an object except the values in its slots.
//
// Shared shapes are immutable, and form a tree in which each edge adds one property. A unique shape belongs
// to one object (a prototype, or an object used as a table) and changes in place, unless a cache has
// observed it: then the object gets a new Shape, so the cache misses.
type Shape struct {
	kind    Kind
	flags   shapeFlags
	inline  uint8 // slots allocated with the object; the rest overflow
	count   int32 // slots in use
	layouts [LayoutSlots]*Layout
	proto   *Object
	table   *table
	class   *ClassInfo // nil for plain objects and functions

	parent *Shape // shared shapes only
	child  *Shape // the latest transition
	more   *shapeDetails
}

// shapeDetails holds what most shapes never need.
type shapeDetails struct {
	children   map[uint32][]*Shape // all transitions by hash, once there are two
	locked     [Frozen + 1]*Shape  // transitions to each integrity level
	derived    []*Shape            // for a prototype: the empty shapes that inherit from it
	enumerable []Field             // see Shape.Fields
	owner      *Function           // for an empty shape: the constructor that sizes its instances by it
	populate   func(*Object)       // see shapePending
	realm      *Realm              // for an intrinsic: whose it is
}

type shapeFlags uint16

const (
	shapeUnique shapeFlags = 1 << iota
	shapeObserved
	shapeWatched // every change is reported to the agent: a prototype or an intrinsic
	shapePrototype
	shapeIntrinsic
	shapeGlobal
	shapePending // the properties have not been created yet
	shapeExotic
	shapeNotExtensible
	shapeIndexed // the table has array indices
)

const (
	maxSharedProperties = 128
	// Objects that gain computed keys are usually tables, so they stop sharing shapes early. The agent's
	// budget bounds the transition tree when the keys never repeat.
	maxKeyedProperties = 32
	keyedShapeBudget   = 1 << 15
)

func (s *Shape) details() *shapeDetails {
	if s.more == nil {
		s.more = new(shapeDetails)
	}
	return s.more
}

// find returns the slot of key, or -1.
func (s *Shape) find(key Key) int { return s.table.find(key, int(s.count)) }

func (s *Shape) attrs(slot int) Attr { return s.table.properties[slot].attrs }

func (s *Shape) properties() []property { return s.table.properties[:s.count] }

// Len returns the number of slots in use, which includes those of hidden and deleted properties.
func (s *Shape) Len() int { return int(s.count) }

// IsShared reports whether s is immutable, so that it can stand for its properties in a cache.
func (s *Shape) IsShared() bool { return s.flags&shapeUnique == 0 }

// emptyShape returns the shared shape of new objects that inherit from proto.
func (r *Realm) emptyShape(proto *Object, kind Kind, class *ClassInfo, inline int) *Shape {
	roots := &r.orphanShapes
	if proto != nil {
		r.usePrototype(proto)
		roots = &proto.shape.details().derived
	}
	for _, s := range *roots {
		if s.kind == kind && s.class == class && int(s.inline) == inline {
			return s
		}
	}
	s := newShape(proto, kind, class, inline)
	*roots = append(*roots, s)
	return s
}

func newShape(proto *Object, kind Kind, class *ClassInfo, inline int) *Shape {
	s := &Shape{kind: kind, inline: uint8(inline), proto: proto, class: class, table: new(table)}
	if class != nil && class.Exotic != nil {
		s.flags = shapeExotic
	}
	return s
}

// transition returns the existing child of the shared shape s that adds key, or nil.
func (s *Shape) transition(key Key, attrs Attr) *Shape {
	if s.child != nil && s.child.adds(key, attrs) {
		return s.child
	}
	if s.more != nil {
		for _, child := range s.more.children[key.bits] {
			if child.adds(key, attrs) {
				s.child = child
				return child
			}
		}
	}
	return nil
}

func (s *Shape) last() *property { return &s.table.properties[s.count-1] }

func (s *Shape) adds(key Key, attrs Attr) bool {
	last := s.last()
	return last.attrs == attrs && last.key().Equals(key)
}

// With returns the shared shape that has the properties of the shared shape s and then key.
func (s *Shape) With(key Key, attrs Attr) *Shape {
	if child := s.transition(key, attrs); child != nil {
		return child
	}
	child := s.copy()
	child.parent, child.layouts = s, s.layouts
	if s.count == 0 || int(s.count) < len(s.table.properties) {
		child.table = s.table.prefix(int(s.count))
	}
	child.table.add(key, attrs)
	child.count++
	if s.child != nil {
		details := s.details()
		if details.children == nil {
			details.children = map[uint32][]*Shape{s.child.last().bits: {s.child}}
		}
		details.children[key.bits] = append(details.children[key.bits], child)
	}
	s.child = child
	if child.count > int32(child.inline) {
		child.reportOverflow()
	}
	return child
}

// copy returns a shape that describes the same objects as s, and is no part of any tree.
func (s *Shape) copy() *Shape {
	flags := s.flags &^ shapeObserved
	return &Shape{kind: s.kind, flags: flags, inline: s.inline, count: s.count, proto: s.proto, table: s.table, class: s.class}
}

// reportOverflow tells the constructor of objects that outgrew their allocation to make later ones larger.
func (s *Shape) reportOverflow() {
	root := s
	for root.parent != nil {
		root = root.parent
	}
	if root.more != nil && root.more.owner != nil {
		root.more.owner.expectSlots(int(s.count))
	}
}

// unshare gives o a shape of its own that no cache has seen, and returns it for the caller to change.
func (o *Object) unshare() *Shape {
	old := o.shape
	if old.flags&(shapeUnique|shapeObserved) != shapeUnique {
		o.shape = old.copy()
		if old.IsShared() {
			o.shape.flags |= shapeUnique
			o.shape.table = old.table.prefix(int(old.count))
		} else {
			o.shape.more = old.more
		}
	}
	if more := o.shape.more; more != nil {
		more.enumerable = nil
	}
	return o.shape
}

// observe notes that a cache is about to depend on s.
func (s *Shape) observe() {
	if s.flags&shapeUnique != 0 {
		s.flags |= shapeObserved
	}
}

// A Field is an enumerable property with a string key, as a shape lists it.
type Field struct {
	Name *String
	slot int32
}

// Fields returns the enumerable string-keyed properties of o in order, if its shape alone determines them.
// The result is read-only; Field.Get reads a value.
func (o *Object) Fields() ([]Field, bool) {
	s := o.populated()
	if s.flags&(shapeExotic|shapeIndexed) != 0 {
		return nil, false
	}
	details := s.details()
	if details.enumerable == nil {
		details.enumerable = []Field{}
		for slot, p := range s.properties() {
			if p.attrs&Enumerable != 0 && p.cell.shape == &stringShape {
				details.enumerable = append(details.enumerable, Field{p.key().Value().AsString(), int32(slot)})
			}
		}
	}
	s.observe()
	return details.enumerable, true
}

// Get returns the value of the field in o, which must still have the shape that it had when it listed f.
func (f Field) Get(r *Realm, o *Object) Value {
	return o.read(r, int(f.slot), o.Value())
}
