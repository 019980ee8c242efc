package json

import (
	"slices"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
)

const (
	maxGap = 10
	// scannedAncestors is the depth up to which a circle is sought by scanning.
	scannedAncestors = 32
)

// An ancestor is an object that is being serialized, and the key that led to it.
type ancestor struct {
	object *jsrt.Object
	key    jsrt.Key
}

// A serializer is a JSON Serialization Record.
type serializer struct {
	output
	r             *jsrt.Realm
	state         *state
	replacer      jsrt.Value   // a function, or the hole
	propertyList  []jsrt.Key   // nil without one
	gap           *jsrt.String // nil for compact text
	ancestors     []ancestor
	deepAncestors map[*jsrt.Object]bool
}

func (s *serializer) setReplacer(replacer jsrt.Value) {
	r := s.r
	if replacer.IsCallable() {
		s.replacer = replacer
	} else if r.IsArray(replacer) {
		s.propertyList = []jsrt.Key{}
		seen := map[string]bool{}
		for i := range r.LengthOfArrayLike(replacer.AsObject()) {
			v := r.GetIndex(replacer, i)
			if primitive := v.Unwrap(); !primitive.IsString() && !primitive.IsNumber() {
				continue
			}
			if name := r.ToString(v); !seen[name.WTF8()] {
				seen[name.WTF8()] = true
				s.propertyList = append(s.propertyList, name.Key())
			}
		}
	}
}

func (s *serializer) setGap(space jsrt.Value) {
	gap := jsrt.Empty
	if primitive := space.Unwrap(); primitive.IsNumber() {
		gap = jsrt.NewString("          "[:s.r.ToClampedInt(space, 0, maxGap)])
	} else if primitive.IsString() {
		gap = s.r.ToString(space)
	}
	if gap.Len() > 0 {
		s.gap = gap.Slice(0, min(gap.Len(), maxGap))
	}
}

func (s *serializer) serialize(v jsrt.Value) jsrt.Value {
	var holder *jsrt.Object
	if !s.replacer.IsHole() {
		holder = wrap(s.r, v)
	}
	if v = s.prepare(holder, jsrt.Empty.Key(), v); v.IsHole() {
		return jsrt.Undefined
	}
	// A toJSON method may serialize too, so the buffers are taken away while they are in use.
	s.done, s.narrow, s.state.buffer = jsrt.Empty, s.state.buffer, nil
	s.ancestors, s.state.ancestors = s.state.ancestors, nil
	s.value(jsrt.Empty.Key(), v)
	s.flush(s.r)
	s.state.ancestors = s.ancestors
	if cap(s.narrow) <= 2*chunkSize {
		s.state.buffer = s.narrow
	}
	return s.done.Value()
}

// prepare is the first half of SerializeJSONProperty: it returns what to write for a property, or the hole for nothing.
func (s *serializer) prepare(holder *jsrt.Object, key jsrt.Key, v jsrt.Value) jsrt.Value {
	if v.Kind() >= jsrt.KindBigInt {
		if toJSON := s.r.GetCached(&s.state.toJSON, v, keyToJSON); toJSON.IsCallable() {
			v = s.r.Call1(toJSON, v, key.Value())
		}
	}
	if !s.replacer.IsHole() {
		v = s.r.Call2(s.replacer, holder.Value(), key.Value(), v)
	}
	if kind := v.Kind(); kind == jsrt.KindUndefined || kind == jsrt.KindSymbol || kind == jsrt.KindFunction {
		return jsrt.Hole
	}
	return v
}

// value is the second half of SerializeJSONProperty.
func (s *serializer) value(key jsrt.Key, v jsrt.Value) {
	switch v.Kind() {
	case jsrt.KindString:
		s.quote(v.AsString())
	case jsrt.KindNumber:
		if f := v.Float(); f > -jsrt.Infinity() && f < jsrt.Infinity() {
			s.narrow = jsnum.Append(s.narrow, f)
		} else {
			s.write("null")
		}
	case jsrt.KindNull:
		s.write("null")
	case jsrt.KindBoolean:
		if v.Truthy() {
			s.write("true")
		} else {
			s.write("false")
		}
	case jsrt.KindBigInt:
		panic(s.r.TypeError("Do not know how to serialize a BigInt"))
	case jsrt.KindArray:
		s.array(key, v.AsObject())
	default:
		if v.AsObject().Class() == nil {
			s.object(key, v.AsObject())
		} else {
			s.builtinObject(key, v)
		}
	}
}

func (s *serializer) builtinObject(key jsrt.Key, v jsrt.Value) {
	switch primitive, raw := v.Unwrap(), rawClass.Of(v); {
	case raw != nil:
		s.writeString(raw.text)
	case primitive.IsNumber():
		s.value(key, jsrt.Number(s.r.ToNumber(v)))
	case primitive.IsString():
		s.quote(s.r.ToString(v))
	case primitive.IsBoolean() || primitive.IsBigInt():
		s.value(key, primitive)
	case s.r.IsArray(v):
		s.array(key, v.AsObject())
	default:
		s.object(key, v.AsObject())
	}
}

// object is SerializeJSONObject.
func (s *serializer) object(key jsrt.Key, o *jsrt.Object) {
	s.enter(key, o, '{')
	hasMembers := false
	if fields, ok := o.Fields(); ok && s.propertyList == nil {
		shape := o.Shape()
		for _, field := range fields {
			if o.Shape() == shape {
				hasMembers = s.member(o, field.Name.Key(), field.Get(s.r, o), hasMembers)
			} else {
				hasMembers = s.member(o, field.Name.Key(), o.Get(s.r, field.Name.Key()), hasMembers)
			}
		}
	} else {
		keys := s.propertyList
		if keys == nil {
			keys = enumerableKeys(s.r, o)
		}
		for _, key := range keys {
			hasMembers = s.member(o, key, o.Get(s.r, key), hasMembers)
		}
	}
	s.leave(o, '}', hasMembers)
}

// member writes a property if it has a form in JSON, and reports whether the object has any members by now.
func (s *serializer) member(o *jsrt.Object, key jsrt.Key, v jsrt.Value, hasMembers bool) bool {
	if v = s.prepare(o, key, v); v.IsHole() {
		return hasMembers
	}
	s.separate(hasMembers)
	s.quote(key.Value().AsString())
	s.writeByte(':')
	if s.gap != nil {
		s.writeByte(' ')
	}
	s.value(key, v)
	return true
}

// array is SerializeJSONArray.
func (s *serializer) array(key jsrt.Key, o *jsrt.Object) {
	s.enter(key, o, '[')
	n := s.r.LengthOfArrayLike(o)
	s.r.CheckStringLength(2 * n)
	for i := range n {
		s.separate(i > 0)
		key := jsrt.IndexKey(i)
		if v := s.prepare(o, key, s.r.GetIndex(o.Value(), i)); v.IsHole() {
			s.write("null")
		} else {
			s.value(key, v)
		}
	}
	s.leave(o, ']', n > 0)
}

func (s *serializer) enter(key jsrt.Key, o *jsrt.Object, bracket byte) {
	s.r.CheckStack()
	isSame := func(a ancestor) bool { return a.object == o }
	depth := len(s.ancestors)
	if slices.ContainsFunc(s.ancestors[:min(depth, scannedAncestors)], isSame) || depth > scannedAncestors && s.deepAncestors[o] {
		panic(circularError(s.r, s.ancestors[slices.IndexFunc(s.ancestors, isSame):], key))
	}
	if depth >= scannedAncestors {
		if s.deepAncestors == nil {
			s.deepAncestors = map[*jsrt.Object]bool{}
		}
		s.deepAncestors[o] = true
	}
	s.ancestors = append(s.ancestors, ancestor{o, key})
	s.writeByte(bracket)
}

func (s *serializer) leave(o *jsrt.Object, bracket byte, hasMembers bool) {
	s.ancestors[len(s.ancestors)-1] = ancestor{}
	s.ancestors = s.ancestors[:len(s.ancestors)-1]
	if len(s.ancestors) >= scannedAncestors {
		delete(s.deepAncestors, o)
	}
	if hasMembers && s.gap != nil {
		s.newLine()
	}
	s.writeByte(bracket)
}

// separate writes what comes before a member.
func (s *serializer) separate(comma bool) {
	if comma {
		s.writeByte(',')
	}
	if s.gap != nil {
		s.newLine()
	}
	if s.isFull() {
		s.flush(s.r)
	}
}

func (s *serializer) newLine() {
	s.writeByte('\n')
	for range s.ancestors {
		s.writeString(s.gap)
	}
}
