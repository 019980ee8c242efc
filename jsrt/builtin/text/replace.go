package text

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A replacement builds the result of replacing matches in a subject, which it is given from left to right.
type replacement struct {
	r        *jsrt.Realm
	subject  *jsrt.String
	function jsrt.Value   // or the hole
	template *jsrt.String // or nil
	literal  bool         // the template has no dollar sign
	result   jsrt.StringBuilder
	copied   int // the end of what has been consumed of the subject
}

// A match is what a replacement is computed from. The texts of its groups are in captures, or else at offsets.
type match struct {
	start, end int
	offsets    []int32 // from the first group on
	captures   []jsrt.Value
	groups     jsrt.Value
}

func (p *replacement) init(r *jsrt.Realm, subject *jsrt.String, with jsrt.Value) {
	p.r, p.subject = r, subject
	if with.IsCallable() {
		p.function = with
		return
	}
	p.template = r.ToString(with)
	p.literal = indexOf(p.template, jsrt.Character('$'), 0) < 0
}

// matchAt describes a match of a pattern.
func (p *replacement) matchAt(pattern *pattern, offsets []int32) match {
	m := match{start: int(offsets[0]), end: int(offsets[1]), offsets: offsets[2:], groups: jsrt.Undefined}
	if pattern.names != nil && !p.literal {
		m.captures = appendCaptures(nil, p.subject, offsets)
		m.groups = pattern.groups(m.captures)
	}
	return m
}

// textFor returns what replaces m.
func (p *replacement) textFor(m *match) *jsrt.String {
	switch {
	case p.literal:
		return p.template
	case p.template != nil:
		var b jsrt.StringBuilder
		p.substitute(&b, m)
		return b.Finish(p.r)
	}
	args := append(make([]jsrt.Value, 0, 8), m.captures...)
	if m.captures == nil {
		args = appendCaptures(append(args, p.subject.Slice(m.start, m.end).Value()), p.subject, m.offsets)
	}
	if args = append(args, jsrt.Int(m.start), p.subject.Value()); !m.groups.IsUndefined() {
		args = append(args, m.groups)
	}
	return p.r.ToString(p.r.Call(p.function, jsrt.Undefined, args...))
}

// only returns the result for a single match. It copies nothing, since programs consume long texts this way.
func (p *replacement) only(m match) jsrt.Value {
	s := p.subject
	return p.r.Concat(p.r.Concat(s.Slice(0, m.start), p.textFor(&m)), s.Slice(m.end, s.Len())).Value()
}

// add replaces one match of several.
func (p *replacement) add(m match) {
	if p.result.Len() == 0 {
		p.result.Grow(p.subject.Len() + p.subject.Len()/8 + 8)
	}
	p.result.WriteSlice(p.subject, p.copied, m.start)
	if p.template == nil || p.literal {
		p.result.Write(p.textFor(&m))
	} else {
		p.substitute(&p.result, &m)
	}
	p.r.CheckStringLength(p.result.Len())
	p.copied = m.end
}

func (p *replacement) finish() jsrt.Value {
	rest := min(p.copied, p.subject.Len())
	if p.result.Len() == 0 {
		return p.subject.Slice(rest, p.subject.Len()).Value()
	}
	p.result.WriteSlice(p.subject, rest, p.subject.Len())
	return p.result.Finish(p.r).Value()
}

// substitute is GetSubstitution.
func (p *replacement) substitute(b *jsrt.StringBuilder, m *match) {
	for i := 0; i < p.template.Len(); {
		c, used := p.template.At(i), 0
		if c == '$' && i+1 < p.template.Len() {
			used = p.expand(b, m, i+1)
			p.r.CheckStringLength(b.Len())
		}
		if used == 0 {
			b.WriteUnit(c)
		}
		i += 1 + used
	}
}

// expand writes what the template means at i, after a dollar sign, and returns how many units that took, if any.
func (p *replacement) expand(b *jsrt.StringBuilder, m *match, i int) (used int) {
	t, s := p.template, p.subject
	switch t.At(i) {
	case '$':
		b.WriteUnit('$')
	case '&':
		m.writeGroup(b, s, 0)
	case '`':
		b.WriteSlice(s, 0, m.start)
	case '\'':
		b.WriteSlice(s, min(m.end, s.Len()), s.Len())
	case '<':
		if m.groups.IsUndefined() {
			return 0
		}
		end := indexOf(t, jsrt.Character('>'), i)
		if end < 0 {
			return 0
		}
		b.Write(stringOr(p.r, p.r.GetV(m.groups, t.Slice(i+1, end).Key()), jsrt.Empty))
		return end + 1 - i
	default:
		group, digits := groupReference(t, i, max(len(m.captures), 1+len(m.offsets)/2))
		if digits > 0 {
			m.writeGroup(b, s, group)
		}
		return digits
	}
	return 1
}

// groupReference reads the longest number at i that is a group's, and returns how many digits it has, if any.
func groupReference(template *jsrt.String, i, groups int) (group, digits int) {
	for n, length := 0, 1; length <= 2 && i < template.Len() && template.At(i)-'0' <= 9; i, length = i+1, length+1 {
		if n = 10*n + int(template.At(i)-'0'); 0 < n && n < groups {
			group, digits = n, length
		}
	}
	return group, digits
}

func (m *match) writeGroup(b *jsrt.StringBuilder, subject *jsrt.String, n int) {
	switch {
	case m.captures != nil:
		if !m.captures[n].IsUndefined() {
			b.Write(m.captures[n].AsString())
		}
	case n == 0:
		b.WriteSlice(subject, m.start, m.end)
	case m.offsets[2*n-2] >= 0:
		b.WriteSlice(subject, int(m.offsets[2*n-2]), int(m.offsets[2*n-1]))
	}
}

func stringReplace(fn *jsrt.Function, _ int, this, search, with, _ jsrt.Value) jsrt.Value {
	return replaceIn(fn, this, search, with, false)
}

func stringReplaceAll(fn *jsrt.Function, _ int, this, search, with, _ jsrt.Value) jsrt.Value {
	requireGlobal(fn, this, search)
	return replaceIn(fn, this, search, with, true)
}

func replaceIn(fn *jsrt.Function, this, search, with jsrt.Value, all bool) jsrt.Value {
	r := fn.Realm()
	if e := engineFor(r, this, search); e != nil {
		return e.replace(search.AsObject(), this.AsString(), with)
	}
	if method := protocolMethod(fn, this, search, jsrt.SymbolReplace); !method.IsUndefined() {
		return r.Call2(method, search, this, with)
	}
	s, needle := r.ToString(this), r.ToString(search)
	var p replacement
	p.init(r, s, with)
	for i := indexOf(s, needle, 0); i >= 0; i = indexOf(s, needle, i+max(1, needle.Len())) {
		m := match{start: i, end: i + needle.Len(), groups: jsrt.Undefined}
		if !all {
			return p.only(m)
		}
		p.add(m)
	}
	return p.finish()
}

func regExpReplace(fn *jsrt.Function, _ int, this, subject, with, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return engineOf(r).replace(thisObject(r, this, "@@replace"), r.ToString(subject), with)
}

func (e *engine) replace(o *jsrt.Object, s *jsrt.String, with jsrt.Value) jsrt.Value {
	var p replacement
	p.init(e.r, s, with)
	switch re := e.pristine(o.Value()); {
	case re == nil:
		e.replaceByObject(&p, o)
	case !re.pattern.is(syntax.Global):
		if offsets := e.step(re, s); offsets != nil {
			return p.only(p.matchAt(re.pattern, offsets))
		}
	case p.template != nil:
		for offsets := e.findFirst(re, s); offsets != nil; offsets = e.findAfter(re.pattern, s, offsets) {
			p.add(p.matchAt(re.pattern, offsets))
		}
	default:
		e.replaceByFunction(&p, re)
	}
	return p.finish()
}

// maxSpareOffsets is the capacity up to which a list of offsets is kept for the next replacement.
const maxSpareOffsets = 1 << 12

// replaceByFunction finds all matches before the first call, which may use or change the RegExp.
func (e *engine) replaceByFunction(p *replacement, re *RegExp) {
	pattern, found := re.pattern, e.spareOffsets[:0]
	e.spareOffsets = nil
	for offsets := e.findFirst(re, p.subject); offsets != nil; offsets = e.findAfter(pattern, p.subject, offsets) {
		found = append(found, offsets...)
	}
	for i, size := 0, 2*pattern.program.Groups(); i < len(found); i += size {
		p.add(p.matchAt(pattern, found[i:i+size]))
	}
	if cap(found) <= maxSpareOffsets {
		e.spareOffsets = found
	}
}

func (e *engine) replaceByObject(p *replacement, o *jsrt.Object) {
	r := e.r
	flags := flagsOf(r, o)
	if flags.has('g') {
		o.Set(r, keyLastIndex, jsrt.Int(0))
	}
	var results []*jsrt.Object
	for result := e.exec(o, p.subject); !result.IsNull(); result = e.exec(o, p.subject) {
		if results = append(results, result.AsObject()); !flags.has('g') {
			break
		}
		e.passEmptyMatch(o, result, p.subject, flags.unicode())
	}
	for _, result := range results {
		if m := p.readMatch(result); m.start >= p.copied {
			p.add(m)
		} else {
			p.textFor(&m)
		}
	}
}

// readMatch describes what a custom exec returned.
func (p *replacement) readMatch(result *jsrt.Object) (m match) {
	r := p.r
	n, matched := r.LengthOfArrayLike(result), r.ToString(r.GetIndex(result.Value(), 0))
	m.start = r.ToClampedInt(result.Get(r, keyIndex), 0, p.subject.Len())
	m.end, m.captures = m.start+matched.Len(), []jsrt.Value{matched.Value()}
	for i := 1; i < n; i++ {
		capture := r.GetIndex(result.Value(), i)
		if !capture.IsUndefined() {
			capture = r.ToString(capture).Value()
		}
		m.captures = append(m.captures, capture)
		checkPieces(r, i)
	}
	if m.groups = result.Get(r, keyGroups); p.template != nil && !m.groups.IsUndefined() {
		m.groups = r.ToObject(m.groups).Value()
	}
	return m
}
