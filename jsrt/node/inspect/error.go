package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

var (
	keyCause  = jsrt.StaticKey("cause")
	keyErrors = jsrt.StaticKey("errors")
)

const firstFrame = "\n    at"

// IsError reports whether v is an error, or inherits from one.
func IsError(r *jsrt.Realm, v jsrt.Value) bool {
	return v.IsObject() && (v.AsObject().Class() == &jsrt.ErrorClass || v.AsObject().Inherits(r, r.Intrinsic(jsrt.ErrorPrototype)))
}

// peek returns a property, or undefined if its getter throws.
func (p *printer) peek(o *jsrt.Object, key jsrt.Key) (v jsrt.Value) {
	p.r.Try(func() { v = o.Get(p.r, key) })
	return v.OrUndefined()
}

// errorBase returns the stack of an error, and leaves those keys in its outline that say something more.
func (p *printer) errorBase(s *outline) string {
	r, o := p.r, s.object
	stack, name, message := p.stack(o), p.peek(o, jsrt.KeyName), p.peek(o, jsrt.KeyMessage)
	inStack := func(v jsrt.Value) bool { return !v.IsString() || strings.Contains(stack, v.AsString().WTF8()) }
	if !p.ShowHidden {
		s.keys = slices.DeleteFunc(s.keys, func(key jsrt.Key) bool {
			return key.Equals(jsrt.KeyStack) || key.Equals(jsrt.KeyMessage) && inStack(message) || key.Equals(jsrt.KeyName) && inStack(name)
		})
	}
	if o.HasOwnProperty(r, keyCause) && !slices.ContainsFunc(s.keys, keyCause.Equals) {
		s.keys = append(s.keys, keyCause)
	}
	if o.HasOwnProperty(r, keyErrors) && p.peek(o, keyErrors).IsArray() && !slices.ContainsFunc(s.keys, keyErrors.Equals) {
		s.keys = append(s.keys, keyErrors)
	}
	if name.IsNullish() {
		name = jsrt.Str("Error")
	}
	stack = s.nameClass(stack, jsrt.Describe(name))
	header := 0 // the message may hold a stack too
	if i := strings.Index(stack, jsrt.Describe(message)); i > 0 && message.IsString() {
		header = i + len(jsrt.Describe(message))
	}
	if i := strings.Index(stack[header:], firstFrame); i < 0 {
		stack = "[" + stack + "]"
	} else {
		start := header + i + 1
		stack = stack[:start] + strings.Join(p.shortenFrames(o, strings.Split(stack[start:], "\n")), "\n")
	}
	return strings.ReplaceAll(stack, "\n", p.newline())
}

func (p *printer) stack(o *jsrt.Object) (text string) {
	stack := p.peek(o, jsrt.KeyStack)
	if stack.IsString() && stack.Truthy() {
		return stack.AsString().WTF8()
	}
	text = "[object Error]"
	toString := p.r.Intrinsic(jsrt.ErrorPrototype).Get(p.r, jsrt.KeyToString)
	p.r.Try(func() {
		text = p.r.ToString(p.r.Call0(toString, o.Value())).WTF8()
	})
	if stack.Truthy() {
		p.open, p.indent = append(p.open, o), p.indent+4
		text += "\n    " + p.value(stack, 0)
		p.open, p.indent = p.open[:len(p.open)-1], p.indent-4
	}
	return text
}

// nameClass puts the class of an error in its stack, where that begins with an inherited name.
func (s *outline) nameClass(stack, name string) string {
	if s.isOrphan {
		name = stack[:strings.IndexAny(stack+":", ":\n")]
		return strings.TrimSuffix(s.prefix(name, ""), " ") + stack[len(name):]
	}
	rest, ok := strings.CutPrefix(stack, name)
	if !ok || !strings.HasSuffix(name, "Error") || rest != "" && rest[0] != ':' && rest[0] != '\n' {
		return stack
	}
	class := strings.TrimSuffix(s.prefix("Error", ""), " ")
	if !strings.Contains(class, name) {
		class += " [" + name + "]"
	}
	return class + rest
}

const (
	// minSharedFrames is how many frames an error must share with its cause for them to be left out.
	minSharedFrames = 4
	// Stacks of more than maxPlainFrames have their recursion collapsed, where it repeats at least minRepeatedFrames.
	maxPlainFrames    = 10
	minRepeatedFrames = 3
)

func (p *printer) shortenFrames(o *jsrt.Object, frames []string) []string {
	if cause := p.peek(o, keyCause); IsError(p.r, cause) {
		stack := p.stack(cause.AsObject())
		if i := strings.Index(stack, firstFrame); i >= 0 {
			frames = p.omitShared(frames, strings.Split(stack[i+1:], "\n"))
		}
	}
	if len(frames) > maxPlainFrames {
		frames = p.collapseRecursion(frames)
	}
	return frames
}

func (p *printer) omitShared(frames, causeFrames []string) []string {
	for i, frame := range frames {
		j := slices.Index(causeFrames, frame)
		if j < 0 {
			continue
		}
		if n := commonPrefix(frames[i:], causeFrames[j:]); n >= minSharedFrames {
			note := fmt.Sprintf("    ... %d lines matching cause stack trace ...", n-2)
			return slices.Replace(frames, i+1, i+n-1, p.style(note, "undefined"))
		}
	}
	return frames
}

func (p *printer) collapseRecursion(frames []string) (kept []string) {
	for len(frames) > 0 {
		period, repeats := 1+slices.Index(frames[1:], frames[0]), 0
		if period > 0 {
			repeats = commonPrefix(frames, frames[period:]) / period
		}
		if period*repeats < minRepeatedFrames {
			kept, frames = append(kept, frames[0]), frames[1:]
			continue
		}
		note := fmt.Sprintf("    ... collapsed %d duplicate lines matching above lines ...", period*repeats)
		if repeats > 1 {
			note = fmt.Sprintf("    ... collapsed %d duplicate lines matching above %d lines %d times...", period*repeats, period, repeats)
		}
		kept, frames = append(append(kept, frames[:period]...), p.style(note, "undefined")), frames[period*(repeats+1):]
	}
	return kept
}

func commonPrefix(a, b []string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
