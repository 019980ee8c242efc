package text

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A pattern is what RegExp objects with the same source and flags can share.
type pattern struct {
	source  *jsrt.String
	flags   syntax.Flags
	program *regexp.Program // nil until the first match
	names   *groupNames     // nil unless the program has named groups
	escaped *jsrt.String
}

// groupNames describes the groups objects of a pattern.
type groupNames struct {
	shape *jsrt.Shape
	slots []int // by group number; -1 for a group without a name
	count int
}

func (p *pattern) is(flags syntax.Flags) bool { return p.flags&flags != 0 }

func (p *pattern) compile(r *jsrt.Realm) {
	program, err := regexp.Compile(p.source.WTF8(), p.flags)
	if err != nil {
		panic(r.SyntaxError("%s", err))
	}
	p.program = program
	if program.Names() == nil {
		return
	}
	var keys []jsrt.Key
	slots := slices.Repeat([]int{-1}, program.Groups())
	slotByName := map[string]int{}
	for group, name := range program.Names() {
		if name == "" {
			continue
		}
		if _, seen := slotByName[name]; !seen {
			slotByName[name] = len(keys)
			keys = append(keys, jsrt.NewKey(name))
		}
		slots[group] = slotByName[name]
	}
	p.names = &groupNames{r.ShapeOf(nil, keys...), slots, len(keys)}
}

// groups returns the groups object that has the given value for each group, or undefined.
func (p *pattern) groups(values []jsrt.Value) jsrt.Value {
	if p.names == nil {
		return jsrt.Undefined
	}
	named := make([]jsrt.Value, 0, 8)
	for range p.names.count {
		named = append(named, jsrt.Undefined)
	}
	for group, slot := range p.names.slots {
		if slot >= 0 && !values[group].IsUndefined() {
			named[slot] = values[group]
		}
	}
	return p.names.shape.NewWith(named...).Value()
}

// escapedSource is EscapeRegExpPattern.
func (p *pattern) escapedSource() *jsrt.String {
	if p.escaped != nil {
		return p.escaped
	}
	var b []uint16
	inClass, escaping := false, false
	for _, c := range p.source.Units() {
		letters := lineTerminatorLetters(c)
		if !escaping && (letters != "" || c == '/' && !inClass) {
			b = append(b, '\\')
		}
		for _, letter := range letters {
			b = append(b, uint16(letter))
		}
		if letters == "" {
			b = append(b, c)
		}
		if !escaping && (c == '[' || c == ']') {
			inClass = c == '['
		}
		escaping = !escaping && c == '\\'
	}
	if p.escaped = jsrt.FromUTF16(b); len(b) == 0 {
		p.escaped = jsrt.NewString("(?:)")
	}
	return p.escaped
}

// lineTerminatorLetters returns what stands for a line terminator after a backslash, and "" for any other character.
func lineTerminatorLetters(c uint16) string {
	switch c {
	case '\n':
		return "n"
	case '\r':
		return "r"
	case '\u2028':
		return "u2028"
	case '\u2029':
		return "u2029"
	}
	return ""
}

func parseFlags(r *jsrt.Realm, letters *jsrt.String) syntax.Flags {
	flags, err := syntax.ParseFlags(letters.String())
	if err != nil {
		panic(r.SyntaxError("Invalid flags supplied to RegExp constructor '%s'", letters))
	}
	return flags
}

// The cache of patterns starts again when it holds this many, or this much source.
const (
	maxCachedPatterns = 1 << 10
	maxCachedSource   = 1 << 20
)

// A patternCache holds the patterns that were made at run time.
type patternCache struct {
	byHash map[uint32]*pattern
	source int
}

// patternOf is the part of RegExpInitialize that converts and checks its arguments.
func (e *engine) patternOf(sourceValue, flagsValue jsrt.Value) *pattern {
	r, cache := e.r, &e.patterns
	source, flags := stringOr(r, sourceValue, jsrt.Empty), parseFlags(r, stringOr(r, flagsValue, jsrt.Empty))
	hash := source.Hash() ^ uint32(flags)<<20
	if p := cache.byHash[hash]; p != nil && p.flags == flags && p.source.Equals(source) {
		return p
	}
	// Libraries make many more patterns than they use, and checking one costs much less than compiling it.
	if err := syntax.Check(source.WTF8(), flags.String()); err != nil {
		panic(r.SyntaxError("%s", err))
	}
	if cache.byHash == nil || len(cache.byHash) == maxCachedPatterns || cache.source > maxCachedSource {
		*cache = patternCache{byHash: map[uint32]*pattern{}}
	}
	p := &pattern{source: source, flags: flags}
	cache.byHash[hash] = p
	cache.source += source.Len()
	return p
}
