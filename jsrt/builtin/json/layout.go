package json

import "github.com/jsc-go/jsc/jsrt"

const (
	// maxLayoutKeys is the number of keys beyond which an object is taken for a table.
	maxLayoutKeys = 64
	// maxLayouts is the size at which the tree of layouts starts again.
	maxLayouts = 1 << 13
)

// A layout is a sequence of keys with which some object began. Layouts form a tree, which predicts the next key, keeps
// one copy of each, and remembers the shape of objects that end here. Shapes cannot serve for this themselves, because
// they depend on the size of the object, which is known only at its end.
type layout struct {
	parent *layout
	latest *layout // the child that was last taken
	key    jsrt.Key
	// spelling is the key with its closing quote, or empty if it needs escapes or wide units.
	spelling string
	count    int
	shape    *jsrt.Shape
}

type edge struct {
	parent *layout
	hash   uint32
}

type layouts struct {
	root     layout
	children map[edge]*layout
}

// extend returns the layout that follows parent with name, or nil if such objects are better off as tables.
func (t *layouts) extend(parent *layout, name *jsrt.String) *layout {
	key := name.Key()
	if key.IsIndex() || parent.count == maxLayoutKeys {
		return nil
	}
	for l := parent; l.parent != nil; l = l.parent {
		if l.key.Equals(key) {
			return nil
		}
	}
	if t.children == nil || len(t.children) == maxLayouts {
		t.children, t.root.latest = map[edge]*layout{}, nil
	}
	child := &layout{parent: parent, key: key, count: parent.count + 1}
	if name.IsLatin1() && plainPrefix(name.Latin1()) == name.Len() {
		child.spelling = string(name.Latin1()) + `"`
	}
	t.children[edge{parent, name.Hash()}] = child
	return child
}

// newObject returns the object with the given properties. Its layout l is nil for a table.
func newObject(r *jsrt.Realm, l *layout, keys []jsrt.Key, values []jsrt.Value) *jsrt.Object {
	if l != nil && l.shape == nil {
		l.shape = r.KeyedShape(keys)
	}
	if l == nil || l.shape == nil {
		return r.NewTable(keys, values)
	}
	return l.shape.NewWith(values...)
}
