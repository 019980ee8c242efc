package text

import (
	"errors"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// find returns the start and end of each group in the first match from start on, or nil. They are valid until the next match.
func (e *engine) find(p *pattern, s *jsrt.String, start int, sticky bool) (offsets []int32) {
	if p.program == nil {
		p.compile(e.r)
	}
	if s.IsLatin1() {
		offsets = e.matcher.MatchLatin1(p.program, s.Latin1(), start, sticky)
	} else {
		offsets = e.matcher.MatchUTF16(p.program, s.UTF16(), start, sticky)
	}
	if offsets != nil {
		e.last.record(s, offsets)
	} else if err := e.matcher.Err(); err != nil {
		e.abandon(err)
	}
	return offsets
}

func (e *engine) abandon(err error) {
	if errors.Is(err, regexp.ErrStackOverflow) {
		panic(e.r.RangeError("Maximum call stack size exceeded"))
	}
	panic(err)
}

// findAfter returns the match of a global search that follows the given one, or nil.
func (e *engine) findAfter(p *pattern, s *jsrt.String, previous []int32) []int32 {
	start := int(previous[1])
	if previous[0] == previous[1] {
		if start = advance(s, start, p.flags.EitherUnicode()); start > s.Len() {
			return nil
		}
	}
	return e.find(p, s, start, p.is(syntax.Sticky))
}

// findFirst starts a global search with a pristine RegExp.
func (e *engine) findFirst(re *RegExp, s *jsrt.String) []int32 {
	re.lastIndex = jsrt.Int(0)
	return e.find(re.pattern, s, 0, re.pattern.is(syntax.Sticky))
}

// advance is AdvanceStringIndex.
func advance(s *jsrt.String, index int, unicode bool) int {
	if !unicode || index >= s.Len() {
		return index + 1
	}
	_, size := codePointAt(s, index)
	return index + size
}

// step is RegExpBuiltinExec up to the making of its result.
func (e *engine) step(re *RegExp, s *jsrt.String) (offsets []int32) {
	start := re.lastIndex.AsIndex()
	if start < 0 {
		start = e.r.ToLength(re.lastIndex)
	}
	p := re.pattern
	if !p.is(syntax.Global | syntax.Sticky) {
		return e.find(p, s, 0, false)
	}
	end := 0
	if start <= s.Len() {
		if offsets = e.find(p, s, start, p.is(syntax.Sticky)); offsets != nil {
			end = int(offsets[1])
		}
	}
	if re.Shape() == e.shape {
		re.lastIndex = jsrt.Int(end)
	} else {
		re.Set(e.r, keyLastIndex, jsrt.Int(end))
	}
	return offsets
}

// builtinExec is RegExpBuiltinExec.
func (e *engine) builtinExec(re *RegExp, s *jsrt.String) jsrt.Value {
	offsets := e.step(re, s)
	if offsets == nil {
		return jsrt.Null
	}
	result := jsrt.NewLabelledArray(e.resultShape, len(offsets)/2)
	captures := appendCaptures(result.Values()[:0], s, offsets)
	*result.Slot(0), *result.Slot(1), *result.Slot(2) = jsrt.Int(int(offsets[0])), s.Value(), re.pattern.groups(captures)
	if re.pattern.is(syntax.HasIndices) {
		result.Define(e.r, keyIndices, e.indices(re.pattern, offsets), jsrt.Plain)
	}
	return result.Value()
}

// appendCaptures appends the text of each group, or undefined.
func appendCaptures(list []jsrt.Value, s *jsrt.String, offsets []int32) []jsrt.Value {
	for ; len(offsets) >= 2; offsets = offsets[2:] {
		if offsets[0] < 0 {
			list = append(list, jsrt.Undefined)
		} else {
			list = append(list, s.Slice(int(offsets[0]), int(offsets[1])).Value())
		}
	}
	return list
}

// indices is MakeMatchIndicesIndexPairArray.
func (e *engine) indices(p *pattern, offsets []int32) jsrt.Value {
	pairs := make([]jsrt.Value, len(offsets)/2)
	for i := range pairs {
		if pairs[i] = jsrt.Undefined; offsets[2*i] >= 0 {
			pairs[i] = e.r.NewArray(jsrt.Int(int(offsets[2*i])), jsrt.Int(int(offsets[2*i+1]))).Value()
		}
	}
	indices := e.r.AdoptValues(pairs)
	indices.Define(e.r, keyGroups, p.groups(pairs), jsrt.Plain)
	return indices.Value()
}

// exec is RegExpExec. It returns an object or null.
func (e *engine) exec(o *jsrt.Object, s *jsrt.String) jsrt.Value {
	if re := e.pristine(o.Value()); re != nil {
		return e.builtinExec(re, s)
	}
	r := e.r
	exec := o.Get(r, keyExec)
	if !exec.IsCallable() {
		return e.builtinExec(RegExpClass.This(r, o.Value(), "RegExp.prototype.exec"), s)
	}
	r.CheckStack()
	result := r.Call1(exec, o.Value(), s.Value())
	if !result.IsObject() && !result.IsNull() {
		panic(r.TypeError("RegExp exec method returned something other than an Object or null"))
	}
	return result
}

// passEmptyMatch returns the text that a result of exec matched, and moves lastIndex on if it is empty.
func (e *engine) passEmptyMatch(o *jsrt.Object, result jsrt.Value, s *jsrt.String, unicode bool) *jsrt.String {
	r := e.r
	matched := r.ToString(r.GetIndex(result, 0))
	if matched.Len() == 0 {
		o.Set(r, keyLastIndex, jsrt.Int(advance(s, r.ToLength(o.Get(r, keyLastIndex)), unicode)))
	}
	return matched
}
