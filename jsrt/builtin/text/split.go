package text

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

// splitLimit converts the argument that bounds the number of pieces.
func splitLimit(r *jsrt.Realm, limit jsrt.Value) int {
	if limit.IsUndefined() {
		return math.MaxInt32
	}
	return int(min(r.ToUint32(limit), math.MaxInt32))
}

// checkPieces throws if there are more pieces than an array can hold.
func checkPieces(r *jsrt.Realm, n int) {
	if n > jsrt.MaxDenseLength {
		panic(r.RangeError("Invalid array length"))
	}
}

func stringSplit(fn *jsrt.Function, _ int, this, separatorValue, limitValue, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if e := engineFor(r, this, separatorValue); e != nil {
		return e.split(separatorValue.AsObject(), this.AsString(), limitValue)
	}
	if method := protocolMethod(fn, this, separatorValue, jsrt.SymbolSplit); !method.IsUndefined() {
		return r.Call2(method, separatorValue, this, limitValue)
	}
	s, limit, separator := r.ToString(this), splitLimit(r, limitValue), r.ToString(separatorValue)
	switch {
	case limit == 0:
		return r.NewArray().Value()
	case separatorValue.IsUndefined():
		return r.NewArray(s.Value()).Value()
	case separator.Len() == 0:
		checkPieces(r, min(limit, s.Len()))
		pieces := make([]jsrt.Value, min(limit, s.Len()))
		for i := range pieces {
			pieces[i] = jsrt.Character(s.At(i)).Value()
		}
		return r.AdoptValues(pieces).Value()
	}
	// The ends come first, so that the array is made once, at its size.
	ends := make([]int32, 0, 64)
	for start := 0; len(ends) < limit && start <= s.Len(); {
		end := indexOf(s, separator, start)
		if end < 0 {
			end = s.Len()
		}
		ends, start = append(ends, int32(end)), end+separator.Len()
	}
	checkPieces(r, len(ends))
	pieces, start := make([]jsrt.Value, len(ends)), 0
	for i, end := range ends {
		pieces[i], start = s.Slice(start, int(end)).Value(), int(end)+separator.Len()
	}
	return r.AdoptValues(pieces).Value()
}

func regExpSplit(fn *jsrt.Function, _ int, this, subject, limit, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).split(thisObject(r, this, "@@split"), r.ToString(subject), limit)
}

func (e *engine) split(o *jsrt.Object, s *jsrt.String, limit jsrt.Value) jsrt.Value {
	r := e.r
	if re := e.pristine(o.Value()); re != nil && !limit.IsObject() {
		return e.splitByPattern(re.pattern, s, splitLimit(r, limit))
	}
	constructor, flags := r.SpeciesConstructor(o, jsrt.RegExpConstructor), flagsOf(r, o)
	if !flags.has('y') {
		flags += "y"
	}
	splitter := r.Construct(constructor, o.Value(), jsrt.Str(string(flags))).AsObject()
	return e.splitByObject(splitter, s, splitLimit(r, limit), flags.unicode())
}

// splitByPattern searches for each separator, where the specification tries one position after another.
func (e *engine) splitByPattern(p *pattern, s *jsrt.String, limit int) jsrt.Value {
	if limit == 0 || s.Len() == 0 && e.find(p, s, 0, true) != nil {
		return e.r.NewArray().Value()
	}
	pieces, start := make([]jsrt.Value, 0, 16), 0
	for position := 0; position < s.Len() && len(pieces) < limit; {
		offsets := e.find(p, s, position, false)
		if offsets == nil || int(offsets[0]) == s.Len() {
			break
		}
		if int(offsets[1]) == start {
			position = advance(s, position, p.flags.EitherUnicode())
			continue
		}
		pieces = appendCaptures(append(pieces, s.Slice(start, int(offsets[0])).Value()), s, offsets[2:])
		checkPieces(e.r, len(pieces))
		start, position = int(offsets[1]), int(offsets[1])
	}
	pieces = append(pieces, s.Slice(start, s.Len()).Value())
	return e.r.NewArray(pieces[:min(limit, len(pieces))]...).Value()
}

func (e *engine) splitByObject(splitter *jsrt.Object, s *jsrt.String, limit int, unicode bool) jsrt.Value {
	r := e.r
	pieces, start := r.NewArray(), 0
	if limit == 0 || s.Len() == 0 && !e.exec(splitter, s).IsNull() {
		return pieces.Value()
	}
	for position := 0; position < s.Len(); {
		splitter.Set(r, keyLastIndex, jsrt.Int(position))
		result, end := e.exec(splitter, s), start
		if !result.IsNull() {
			end = r.ToClampedInt(splitter.Get(r, keyLastIndex), 0, s.Len())
		}
		if end == start {
			position = advance(s, position, unicode)
			continue
		}
		if pieces.Append(r, s.Slice(start, position).Value()); pieces.Len() == limit {
			return pieces.Value()
		}
		for i, n := 1, r.LengthOfArrayLike(result.AsObject()); i < n; i++ {
			if pieces.Append(r, r.GetIndex(result, i)); pieces.Len() == limit {
				return pieces.Value()
			}
		}
		start, position = end, end
	}
	pieces.Append(r, s.Slice(start, s.Len()).Value())
	return pieces.Value()
}
