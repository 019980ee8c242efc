package lower

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// facts is what inference has seen flow into a value, a variable or a property.
type facts struct {
	types ir.Type
	// kind is that of all the objects, or mixedKinds.
	kind    jsrt.Kind
	origins []*origin
	// open is set if something also comes from code that inference cannot see, or from too many origins.
	open bool
}

const (
	maxOrigins           = 12
	mixedKinds jsrt.Kind = 255
)

// An origin stands for all the objects that one place creates.
type origin struct {
	kind         jsrt.Kind
	function     *ir.Func // of closures
	instance     *origin  // of what those construct
	construction *frame   // in which they do
	layout       *ir.Layout
	elements     facts
	fields       map[string]*facts
	names        []string // of the fields that the program stores, in order
	slots        int      // that the instances of a closure are expected to need
	isPrototype  bool
	parents      *facts // the prototypes
}

func newOrigin(kind jsrt.Kind) *origin {
	return &origin{kind: kind, fields: map[string]*facts{}, parents: new(facts)}
}

func (o *origin) facts() facts {
	return facts{types: ir.TypeObject, kind: o.kind, origins: []*origin{o}}
}

var unknown = facts{open: true}

func (f *facts) isEmpty() bool { return f.types == ir.TypeNone && !f.open }

// add merges other into f, and reports whether that changed it.
func (f *facts) add(other facts) bool {
	types, kind, open, count := f.types, f.kind, f.open, len(f.origins)
	f.types, f.open = f.types|other.types, f.open || other.open
	if f.kind == 0 {
		f.kind = other.kind
	} else if other.kind != 0 && other.kind != f.kind {
		f.kind = mixedKinds
	}
	for _, o := range other.origins {
		switch {
		case slices.Contains(f.origins, o):
		case len(f.origins) < maxOrigins:
			f.origins = append(slices.Clip(f.origins), o)
		default:
			f.open = true
		}
	}
	return f.types != types || f.kind != kind || f.open != open || len(f.origins) != count
}

func (f facts) with(other facts) facts {
	f.add(other)
	return f
}

// objects returns f without its primitives.
func (f facts) objects() facts {
	f.types &= ir.TypeObject
	return f
}

func (f *facts) functions() (functions []*ir.Func) {
	for _, o := range f.origins {
		if o.function != nil && !slices.Contains(functions, o.function) {
			functions = append(functions, o.function)
		}
	}
	return functions
}

// elements returns what the arrays among f hold.
func (f *facts) elements() (elements facts) {
	for _, o := range f.origins {
		elements.add(o.elements)
	}
	if f.types.May(ir.TypeString) {
		elements.types |= ir.TypeString
	}
	elements.open = elements.open || f.open
	return elements
}

// entry returns the facts under a key, and makes them if they are new.
func entry[K comparable](table map[K]*facts, key K) *facts {
	if table[key] == nil {
		table[key] = new(facts)
	}
	return table[key]
}
