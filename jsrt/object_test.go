package jsrt_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt"
)

// A modelObject is an object beside the map that it should behave as.
type modelObject struct {
	real       *jsrt.Object
	proto      *modelObject
	properties map[string]modelProperty
	order      []string
	closed     bool // to new properties
}

type modelProperty struct {
	value    jsrt.Value
	readOnly bool // or an accessor without a setter
}

func (o *modelObject) lookup(name string) modelProperty {
	for ; o != nil; o = o.proto {
		if p, ok := o.properties[name]; ok {
			return p
		}
	}
	return modelProperty{value: jsrt.Undefined}
}

func (o *modelObject) define(name string, p modelProperty) bool {
	if _, ok := o.properties[name]; !ok {
		if o.closed {
			return false
		}
		o.order = append(o.order, name)
	}
	o.properties[name] = p
	return true
}

func (o *modelObject) setPrototype(proto *modelObject) bool {
	if o.closed {
		return proto == o.proto
	}
	for p := proto; p != nil; p = p.proto {
		if p == o {
			return false
		}
	}
	o.proto = proto
	return true
}

// A place has the caches of the code that uses one name. They live through a whole run, and see every object.
type place struct {
	name                     string
	text                     *jsrt.String
	get, method, static, set jsrt.Cache
}

// A heap is a state machine: each exported method is a step, and Check follows each step.
type heap struct {
	r       *jsrt.Realm
	objects []*modelObject
	places  []*place
	serial  int
}

func TestObjectsAndCachesMatchMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := &heap{r: newRealm()}
		for _, name := range []string{"a", "b", "c"} {
			h.places = append(h.places, &place{name: name, text: jsrt.StaticString(name)})
		}
		// Few objects keep the caches monomorphic; many overflow them into the shared cache.
		for range rapid.SampledFrom([]int{1, 3, 12}).Draw(t, "objects") {
			h.Create(t)
		}
		t.Repeat(rapid.StateMachineActions(h))
	})
}

func (h *heap) object(t *rapid.T) *modelObject {
	return h.objects[rapid.IntRange(0, len(h.objects)-1).Draw(t, "object")]
}

func (h *heap) place(t *rapid.T) *place {
	return h.places[rapid.IntRange(0, len(h.places)-1).Draw(t, "name")]
}

func (h *heap) prototype(t *rapid.T) (*modelObject, *jsrt.Object) {
	if len(h.objects) == 0 || rapid.IntRange(0, 4).Draw(t, "no prototype") == 4 {
		return nil, nil
	}
	o := h.object(t)
	return o, o.real
}

// value returns a new value. Caches treat a function on a prototype as a constant.
func (h *heap) value(t *rapid.T) jsrt.Value {
	if h.serial++; rapid.Bool().Draw(t, "function") {
		return h.returning(jsrt.Int(h.serial))
	}
	return jsrt.Int(h.serial)
}

func (h *heap) returning(v jsrt.Value) jsrt.Value {
	return h.r.NewFunction("f", 0, func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value { return v }).Value()
}

func (h *heap) Create(t *rapid.T) {
	proto, realProto := h.prototype(t)
	h.objects = append(h.objects, &modelObject{
		real: h.r.NewObjectWithPrototype(realProto), proto: proto, properties: map[string]modelProperty{},
	})
}

// Assign assigns to several objects, so that later ones meet what earlier ones left in the cache.
func (h *heap) Assign(t *rapid.T) {
	p := h.place(t)
	for range rapid.IntRange(1, 4).Draw(t, "count") {
		o, v := h.object(t), h.value(t)
		h.r.SetNamed(&p.set, o.real.Value(), v, p.text)
		if !o.lookup(p.name).readOnly {
			o.define(p.name, modelProperty{value: v})
		}
	}
}

func (h *heap) Define(t *rapid.T) {
	o, p, v := h.object(t), h.place(t), h.value(t)
	d := rapid.SampledFrom([]jsrt.Descriptor{
		jsrt.DataDescriptor(v, jsrt.Plain),
		jsrt.DataDescriptor(v, jsrt.Configurable),
		{Get: h.returning(v), Set: jsrt.Undefined, Attrs: jsrt.Configurable, Has: jsrt.Configurable},
	}).Draw(t, "descriptor")
	if got := o.real.DefineOwnProperty(h.r, p.text.Key(), d); got != o.define(p.name, modelProperty{v, !d.Is(jsrt.Writable)}) {
		t.Fatalf("defining returned %t", got)
	}
}

// Grow pushes later properties out of the inline slots, or makes the object a dictionary.
func (h *heap) Grow(t *rapid.T) {
	o := h.object(t)
	for i := range rapid.SampledFrom([]int{1, 5, 10, 150}).Draw(t, "count") {
		name := fmt.Sprint("filler", i)
		o.real.CreateDataProperty(h.r, jsrt.NewKey(name), jsrt.Int(i))
		o.define(name, modelProperty{value: jsrt.Int(i)})
	}
}

func (h *heap) Delete(t *rapid.T) {
	o, p := h.object(t), h.place(t)
	o.real.DeletePropertyOrThrow(h.r, p.text.Key())
	delete(o.properties, p.name)
	o.order = slices.DeleteFunc(o.order, func(name string) bool { return name == p.name })
}

func (h *heap) SetPrototype(t *rapid.T) {
	o := h.object(t)
	proto, realProto := h.prototype(t)
	if got := o.real.SetPrototypeOf(h.r, realProto); got != o.setPrototype(proto) {
		t.Fatalf("setting the prototype returned %t", got)
	}
}

func (h *heap) PreventExtensions(t *rapid.T) {
	if o := h.object(t); rapid.IntRange(0, 3).Draw(t, "rarely") == 3 {
		o.real.PreventExtensions(h.r)
		o.closed = true
	}
}

func (h *heap) Check(t *rapid.T) {
	for i, o := range h.objects {
		v := o.real.Value()
		for _, p := range h.places {
			want := o.lookup(p.name).value
			for way, got := range [...]jsrt.Value{
				h.r.GetNamed(&p.get, v, p.text), h.r.GetNamedMethod(&p.method, v, p.text), h.r.GetStatic(&p.static, v, p.text),
				h.r.GetKeyed(v, jsrt.Str(p.name)),
			} {
				if got != want {
					t.Fatalf("read %d of %s from object %d gives %s, want %s", way, p.name, i, jsrt.Describe(got), jsrt.Describe(want))
				}
			}
		}
		if got := o.real.OwnKeys(h.r); !slices.EqualFunc(got, o.order, func(k jsrt.Key, name string) bool { return k.String() == name }) {
			t.Fatalf("the keys of object %d are %v, want %v", i, got, o.order)
		}
	}
}
