package inspect

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// Value is util.inspect.
func Value(r *jsrt.Realm, v jsrt.Value, options Options) *jsrt.String {
	p := printer{r: r, Options: options}
	text := p.value(v, 0)
	r.CheckStringLength(length(text))
	return jsrt.NewString(text)
}

// A printer is the state of one inspection.
type printer struct {
	r *jsrt.Realm
	Options
	indent   int
	open     []*jsrt.Object // the objects being printed, outermost first
	circular []*jsrt.Object // those that something refers back to, by number
	// lastLevel is the level of the object that was opened last, which tells its ancestors how much they contain.
	lastLevel int
	printed   map[int]int // characters, by indentation
}

func (p *printer) style(text, style string) string {
	switch {
	case p.Colors:
		return colorize(p.r, text, style)
	case !p.stylize.IsHole():
		return p.r.ToString(p.r.Call2(p.stylize, jsrt.Undefined, jsrt.Str(text), jsrt.Str(style))).WTF8()
	}
	return text
}

func (p *printer) special(text string) string { return p.style(text, "special") }

func (p *printer) newline() string { return "\n" + strings.Repeat(" ", p.indent) }

// nested prints a value that stands inside another.
func (p *printer) nested(v jsrt.Value, level int) string {
	p.indent += 2
	text := p.value(v, level)
	p.indent -= 2
	return text
}

func (p *printer) value(v jsrt.Value, level int) string {
	if !v.IsObject() {
		return p.primitive(v)
	}
	if proxy := v.AsProxy(); proxy != nil && p.ShowProxy {
		return p.proxy(proxy, level)
	}
	o, proxies := v.AsObject(), 0
	for ; o != nil && o.Value().AsProxy() != nil; proxies++ {
		o = o.Value().AsProxy().Target
	}
	var text string
	if o == nil {
		text, proxies = p.special("<Revoked Proxy>"), proxies-1
	} else if custom, ok := p.custom(v, o, level); ok {
		return custom
	} else if slices.Contains(p.open, o) {
		if !slices.Contains(p.circular, o) {
			p.circular = append(p.circular, o)
		}
		return p.special("[Circular *" + strconv.Itoa(slices.Index(p.circular, o)+1) + "]")
	} else {
		text = p.object(o, level)
	}
	for range proxies {
		text = p.special("Proxy(") + text + p.special(")")
	}
	return text
}

func (p *printer) proxy(proxy *jsrt.Proxy, level int) string {
	switch {
	case proxy.Target == nil:
		return p.special("<Revoked Proxy>")
	case level > p.Depth:
		return p.special("Proxy [Array]")
	}
	p.r.CheckStack()
	parts := []string{p.nested(proxy.Target.Value(), level+1), p.nested(proxy.Handler.Value(), level+1)}
	return p.join(&outline{open: "Proxy [", close: "]", isList: true}, parts, level+1)
}

// custom runs the util.inspect.custom method of o, which receiver is or is a proxy for.
func (p *printer) custom(receiver jsrt.Value, o *jsrt.Object, level int) (text string, ok bool) {
	if !p.CustomInspect {
		return "", false
	}
	r := p.r
	method := o.Get(r, CustomKey(r))
	if !method.IsCallable() || method == Function(r) {
		return "", false
	}
	if constructor := ownConstructor(r, o); constructor != nil && constructor.Get(r, jsrt.KeyPrototype) == o.Value() {
		return "", false
	}
	options := r.NewObject()
	stylize := r.NewFunction("stylize", 2, func(_ *jsrt.Function, _ int, _, text, style, _ jsrt.Value) jsrt.Value {
		return jsrt.Str(p.style(r.ToString(text).WTF8(), r.ToString(style).String()))
	})
	options.Define(r, jsrt.NewKey("stylize"), stylize.Value(), jsrt.Plain)
	p.describe(r, options)
	depth := jsrt.Int(p.Depth - level)
	if p.Depth == Unlimited {
		depth = limitValue(Unlimited)
	}
	switch result := r.Call3(method, receiver, depth, options.Value(), Function(r)); {
	case result == receiver:
		return "", false
	case result.IsString():
		return strings.ReplaceAll(result.AsString().WTF8(), "\n", p.newline()), true
	default:
		r.CheckStack()
		return p.value(result, level), true
	}
}

func (p *printer) primitive(v jsrt.Value) string {
	switch {
	case v.IsString():
		return p.string(v.AsString())
	case v.IsNumber() || v.IsBigInt():
		return p.style(p.numeric(v), jsrt.TypeOf(v).String())
	case v.IsNull():
		return p.style("null", "null")
	}
	return p.style(jsrt.Describe(v), jsrt.TypeOf(v).String())
}

func (o *Options) numeric(v jsrt.Value) string {
	if v.IsNumber() && v.Float() == 0 && math.Signbit(v.Float()) {
		return "-0"
	}
	text := jsrt.Describe(v)
	if o.NumericSeparator {
		text = separateDigits(text)
	}
	if v.IsBigInt() {
		text += "n"
	}
	return text
}

// minBrokenString is the length above which a string that does not fit is broken at its newlines.
const minBrokenString = 16

func (p *printer) string(s *jsrt.String) string {
	trailer := ""
	if kept := max(0, p.MaxStringLength); s.Len() > kept {
		s, trailer = s.Slice(0, kept), "... "+count(s.Len()-kept, "more character")
	}
	if p.Compact == jsrt.True || s.Len() <= minBrokenString || s.Len() <= p.BreakLength-p.indent-4 {
		return p.style(quote(s), "string") + trailer
	}
	var lines []string
	for line := range strings.Lines(s.WTF8()) {
		lines = append(lines, p.style(quote(jsrt.NewString(line)), "string"))
	}
	return strings.Join(lines, " +"+p.newline()+"  ") + trailer
}

// maxPrinted is how many characters may be printed at one indentation before objects are no longer opened.
const maxPrinted = 1 << 27

func (p *printer) object(o *jsrt.Object, level int) string {
	shape := p.outline(o, level)
	switch {
	case shape.whole != "":
		return shape.whole
	case level > p.Depth && shape.isOrphan:
		return p.special(shape.label())
	case level > p.Depth:
		return p.special("[" + shape.label() + "]")
	}
	p.lastLevel = level + 1
	indent, open := p.indent, len(p.open)
	p.open = append(p.open, o)
	var parts []string
	thrown := p.r.Try(func() {
		p.r.CheckStack()
		parts = p.parts(shape, level+1)
	})
	p.indent, p.open = indent, p.open[:open]
	if !thrown.IsHole() {
		if jsrt.Describe(thrown) != "RangeError: Maximum call stack size exceeded" {
			panic(jsrt.Throw(thrown))
		}
		return p.special("[" + shape.label() + ": Inspection interrupted prematurely. Maximum call stack size exceeded.]")
	}
	if i := slices.Index(p.circular, o); i >= 0 {
		reference := p.special("<ref *" + strconv.Itoa(i+1) + ">")
		if p.Compact == jsrt.True {
			shape.open = reference + " " + shape.open
		} else {
			shape.base = strings.TrimSuffix(reference+" "+shape.base, " ")
		}
	}
	text := p.join(shape, parts, level+1)
	if p.printed == nil {
		p.printed = map[int]int{}
	}
	if p.printed[indent] += len(text); p.printed[indent] > maxPrinted {
		p.Depth = -1
	}
	return text
}

// parts returns what stands between the braces of an object.
func (p *printer) parts(shape *outline, level int) (parts []string) {
	if shape.contents != nil {
		parts = shape.contents(level)
	}
	unsorted := 0
	if shape.isList {
		unsorted = len(parts)
	}
	for _, key := range shape.keys {
		parts = append(parts, p.property(shape, shape.object, key, level))
	}
	parts = append(parts, shape.inherited...)
	if p.Sorted.Truthy() {
		slices.SortStableFunc(parts[unsorted:], p.compare)
	}
	return parts
}

func (p *printer) compare(a, b string) int {
	if !p.Sorted.IsCallable() {
		return jsrt.NewString(a).Compare(jsrt.NewString(b))
	}
	order := p.r.ToNumber(p.r.Call2(p.Sorted, jsrt.Undefined, jsrt.Str(a), jsrt.Str(b)))
	switch {
	case order < 0:
		return -1
	case order > 0:
		return 1
	}
	return 0
}

// property prints the name and value of a property that holder has, as the object of shape sees it.
func (p *printer) property(shape *outline, holder *jsrt.Object, key jsrt.Key, level int) string {
	d, ok := holder.GetOwnProperty(p.r, key)
	if !ok {
		d = jsrt.DataDescriptor(jsrt.Undefined, jsrt.Plain)
	}
	var text string
	separator := " "
	if p.Compact == jsrt.True && !shape.isList && !d.IsAccessor() {
		p.indent += 3
		if text = p.value(d.Value, level); p.BreakLength < Width(text) {
			separator = p.newline()
		}
		p.indent -= 3
	} else {
		text = p.described(shape.object, d, level)
	}
	if !d.Is(jsrt.Enumerable) {
		return "[" + p.name(key) + "]:" + separator + text
	}
	return p.name(key) + ":" + separator + text
}

func (p *printer) name(key jsrt.Key) string {
	switch name := key.String(); {
	case key.IsSymbol():
		return p.style(escape(name, true), "symbol")
	case name == "__proto__":
		return "['__proto__']"
	case isPlainName(name):
		return p.style(name, "name")
	}
	return p.style(quote(key.Value().AsString()), "string")
}

// described prints the value of a property of o.
func (p *printer) described(o *jsrt.Object, d jsrt.Descriptor, level int) string {
	if !d.IsAccessor() {
		return p.nested(d.Value, level)
	}
	label, wanted := "[Getter", "get"
	switch {
	case !d.Get.IsCallable() && !d.Set.IsCallable():
		return p.primitive(jsrt.Undefined)
	case !d.Get.IsCallable():
		return p.special("[Setter]")
	case d.Set.IsCallable():
		label, wanted = "[Getter/Setter", "set"
	}
	if p.Getters != jsrt.True && !jsrt.StrictEquals(p.Getters, jsrt.Str(wanted)) {
		return p.special(label + "]")
	}
	var v jsrt.Value
	if thrown := p.r.Try(func() { v = p.r.Call0(d.Get, o.Value()) }); !thrown.IsHole() {
		return p.special(label+":") + " <Inspection threw (" + p.nested(thrown, level) + ")>" + p.special("]")
	}
	if v.IsObject() {
		return p.special(label+"]") + " " + p.nested(v, level)
	}
	return p.special(label+":") + " " + p.nested(v, level) + p.special("]")
}
