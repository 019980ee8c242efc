package jsrt

import "github.com/jsc-go/jsc/internal/literal"

// DataLiteral evaluates a literal that the compiler encoded as data.
func (r *Realm) DataLiteral(encoding string) Value {
	d := dataReader{Reader: literal.Reader(encoding), realm: r}
	return d.value()
}

type dataReader struct {
	literal.Reader
	realm   *Realm
	strings []*String
	pending []Value // the elements of the arrays that are being read
}

func (d *dataReader) value() Value {
	switch tag := d.Tag(); tag {
	case literal.Int:
		return Int(d.Count())
	case literal.Float:
		return Number(d.Float())
	case literal.String:
		s := NewString(d.Bytes(d.Count()))
		d.strings = append(d.strings, s)
		return s.Value()
	case literal.Repeat:
		return d.strings[d.Count()].Value()
	case literal.Array:
		start := len(d.pending)
		for range d.Count() {
			element := d.value()
			d.pending = append(d.pending, element)
		}
		array := d.realm.NewArray(d.pending[start:]...)
		d.pending = d.pending[:start]
		return array.Value()
	case literal.Object:
		return d.object(d.Count())
	default:
		return [...]Value{literal.Undefined: Undefined, literal.Null: Null, literal.False: False, literal.True: True}[tag]
	}
}

func (d *dataReader) object(count int) Value {
	r := d.realm
	o := r.emptyShape(r.objectShape.proto, KindObject, nil, InlineSlots(count)).New()
	if count > MaxInlineSlots {
		o.unshare()
	}
	for range count {
		key := d.value().AsString().Key()
		o.Define(r, key, d.value(), Plain)
	}
	return o.Value()
}
