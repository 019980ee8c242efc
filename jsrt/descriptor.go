package jsrt

// A Descriptor is a property descriptor. Absent values are holes, and Has says which attributes are present.
type Descriptor struct {
	Value, Get, Set Value
	Attrs, Has      Attr
}

// DataDescriptor returns a complete descriptor of a data property.
func DataDescriptor(v Value, attrs Attr) Descriptor {
	return Descriptor{Value: v, Attrs: attrs & Plain, Has: Plain}
}

// IsAccessor is IsAccessorDescriptor.
func (d *Descriptor) IsAccessor() bool { return !d.Get.IsHole() || !d.Set.IsHole() }

// IsData is IsDataDescriptor.
func (d *Descriptor) IsData() bool { return !d.Value.IsHole() || d.Has&Writable != 0 }

// Is reports whether the attribute is present and true.
func (d *Descriptor) Is(attr Attr) bool { return d.Attrs&attr != 0 }

// Denies reports whether any of the attributes is present and false.
func (d *Descriptor) Denies(attrs Attr) bool { return d.Has&^d.Attrs&attrs != 0 }

// Complete is CompletePropertyDescriptor.
func (d *Descriptor) Complete() {
	if d.IsAccessor() {
		d.Get, d.Set, d.Has = d.Get.OrUndefined(), d.Set.OrUndefined(), Enumerable|Configurable
	} else {
		d.Value, d.Has = d.Value.OrUndefined(), Plain
	}
}

// CanReplace is IsCompatiblePropertyDescriptor for a property that exists.
func (d *Descriptor) CanReplace(current *Descriptor) bool {
	differs := func(v, old Value) bool { return !v.IsHole() && !SameValue(v, old) }
	switch {
	case current.Is(Configurable):
		return true
	case d.Is(Configurable) || d.Has&(d.Attrs^current.Attrs)&Enumerable != 0:
		return false
	case current.IsAccessor():
		return !d.IsData() && !differs(d.Get, current.Get) && !differs(d.Set, current.Set)
	}
	return !d.IsAccessor() && (current.Is(Writable) || !d.Is(Writable) && !differs(d.Value, current.Value))
}

// inherit fills the fields that d lacks from the property that it replaces.
func (d *Descriptor) inherit(current *Descriptor) {
	keep := func(v *Value, old Value) {
		if v.IsHole() {
			*v = old
		}
	}
	d.Attrs |= current.Attrs &^ d.Has
	switch {
	case current.IsAccessor() && !d.IsData():
		keep(&d.Get, current.Get)
		keep(&d.Set, current.Set)
	case current.IsData() && !d.IsAccessor():
		keep(&d.Value, current.Value)
	}
}

// stored returns the slot content and attributes that stand for d.
func (d *Descriptor) stored() (Value, Attr) {
	if d.IsAccessor() {
		return newAccessorPair(d.Get, d.Set), d.Attrs&^Writable | attrAccessor
	}
	return d.Value.OrUndefined(), d.Attrs
}

var (
	keyGet          = StaticKey("get")
	keySet          = StaticKey("set")
	keyWritable     = StaticKey("writable")
	keyEnumerable   = StaticKey("enumerable")
	keyConfigurable = StaticKey("configurable")
)

// FromDescriptor is FromPropertyDescriptor.
func (r *Realm) FromDescriptor(d Descriptor) *Object {
	o := r.NewObject()
	field := func(key Key, v Value) {
		if !v.IsHole() {
			o.add(r, key, v, Plain)
		}
	}
	attribute := func(key Key, attr Attr) {
		if d.Has&attr != 0 {
			o.add(r, key, Bool(d.Is(attr)), Plain)
		}
	}
	field(KeyValue, d.Value)
	attribute(keyWritable, Writable)
	field(keyGet, d.Get)
	field(keySet, d.Set)
	attribute(keyEnumerable, Enumerable)
	attribute(keyConfigurable, Configurable)
	return o
}

// ToDescriptor is ToPropertyDescriptor.
func (r *Realm) ToDescriptor(v Value) (d Descriptor) {
	if !v.IsObject() {
		panic(r.TypeError("Property description must be an object: %s", Describe(v)))
	}
	field := func(key Key) Value {
		if !v.AsObject().HasProperty(r, key) {
			return Hole
		}
		return v.AsObject().Get(r, key)
	}
	attribute := func(key Key, attr Attr) {
		if flag := field(key); !flag.IsHole() {
			d.Has |= attr
			if flag.Truthy() {
				d.Attrs |= attr
			}
		}
	}
	function := func(key Key, role string) Value {
		f := field(key)
		if !f.IsHole() && !f.IsUndefined() && !f.IsCallable() {
			panic(r.TypeError("%s must be a function: %s", role, Describe(f)))
		}
		return f
	}
	attribute(keyEnumerable, Enumerable)
	attribute(keyConfigurable, Configurable)
	d.Value = field(KeyValue)
	attribute(keyWritable, Writable)
	d.Get = function(keyGet, "Getter")
	d.Set = function(keySet, "Setter")
	if d.IsAccessor() && d.IsData() {
		panic(r.TypeError("Invalid property descriptor. Cannot both specify accessors and a value or writable attribute"))
	}
	return d
}
