package json

import "github.com/jsc-go/jsc/jsrt"

// A record is a JSON Parse Record: a value as it was parsed, with its source text or its members.
type record struct {
	value      jsrt.Value
	start, end int
	members    *members
}

type members struct {
	records  []record
	keys     []jsrt.Key // nil in an array
	distinct bool       // no key is repeated
	byName   map[string]*record
}

// find returns the record of a member, which is likely to be the i'th, or nil.
func (m *members) find(i int, key jsrt.Key) *record {
	switch {
	case m == nil:
		return nil
	case i < len(m.records) && (m.keys == nil || m.distinct && m.keys[i].Equals(key)):
		return &m.records[i]
	case m.byName == nil:
		m.byName = make(map[string]*record, len(m.keys))
		for i, key := range m.keys {
			m.byName[key.String()] = &m.records[i]
		}
	}
	return m.byName[key.String()]
}

// A revival is one walk of a reviver over a parsed value.
type revival struct {
	r       *jsrt.Realm
	reviver jsrt.Value
	source  *jsrt.String
}

// internalize is InternalizeJSONProperty. The record is nil for a property that the reviver added.
func (w *revival) internalize(holder *jsrt.Object, key jsrt.Key, parsed *record) jsrt.Value {
	r := w.r
	r.CheckStack()
	v := holder.Get(r, key)
	var context *jsrt.Object
	var members *members
	if parsed != nil && jsrt.SameValue(parsed.value, v) {
		if members = parsed.members; members == nil {
			context = stateOf(r).contextShape.NewWith(w.source.Slice(parsed.start, parsed.end).Value())
		}
	}
	if context == nil {
		context = r.NewObject()
	}
	if r.IsArray(v) {
		for i := range r.LengthOfArrayLike(v.AsObject()) {
			w.replace(v.AsObject(), jsrt.IndexKey(i), members.find(i, jsrt.IndexKey(i)))
		}
	} else if v.IsObject() {
		for i, key := range enumerableKeys(r, v.AsObject()) {
			w.replace(v.AsObject(), key, members.find(i, key))
		}
	}
	return r.Call3(w.reviver, holder.Value(), key.Value(), v, context.Value())
}

func (w *revival) replace(holder *jsrt.Object, key jsrt.Key, parsed *record) {
	if v := w.internalize(holder, key, parsed); v.IsUndefined() {
		holder.Delete(w.r, key)
	} else {
		holder.CreateDataProperty(w.r, key, v)
	}
}
