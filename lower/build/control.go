package build

import (
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// A control is a statement that a break, continue or return has to deal with on its way out.
type control struct {
	labels     []string
	unlabelled bool // a plain break ends it
	breakTo    *ir.Block
	continueTo *ir.Block

	cleanup func()     // emits what leaving early takes, such as closing an iterator
	isTry   bool       // leaving goes back to region
	region  *ir.Region // the one around a try statement
	finally *finally
}

// An exit is an abrupt completion other than a throw.
type exit struct {
	kind   exitKind
	target *control
}

type exitKind uint8

const (
	exitBreak exitKind = iota
	exitContinue
	exitReturn
)

// A finally block is emitted once. Each way into it records a token, by which it goes on afterwards.
type finally struct {
	entry        *ir.Block
	token, value *variable
	exits        []exit
}

const (
	tokenNormal = iota
	tokenThrow
	firstExitToken
)

// within emits body inside a control.
func (b *builder) within(c *control, body func()) {
	b.controls = append(b.controls, c)
	body()
	b.controls = b.controls[:len(b.controls)-1]
}

// findTarget returns the statement that a break or continue names.
func (b *builder) findTarget(kind exitKind, label string) *control {
	for _, c := range slices.Backward(b.controls) {
		if kind == exitContinue && c.continueTo == nil {
			continue
		}
		if label == "" && c.unlabelled || slices.Contains(c.labels, label) {
			return c
		}
	}
	panic("the parser let through a jump without a target")
}

// exit leaves the statements up to the target, or up to the first finally block, which then resumes the exit.
func (b *builder) exit(e exit, value *ir.Value) {
	controls, region := b.controls, b.region
	defer func() { b.controls, b.region = controls, region }()
	for i, c := range slices.Backward(controls) {
		b.controls = controls[:i:i]
		if c == e.target && e.kind == exitContinue {
			b.jump(c.continueTo)
			return
		}
		if c.cleanup != nil {
			c.cleanup()
		}
		switch {
		case c == e.target:
			b.jump(c.breakTo)
			return
		case c.finally != nil:
			b.enterFinally(c.finally, c.finally.tokenFor(e), value)
			return
		case c.isTry:
			b.region = c.region
			b.fallInto(b.newBlock())
		}
	}
	b.leave(value)
}

func (f *finally) tokenFor(e exit) int {
	if !slices.Contains(f.exits, e) {
		f.exits = append(f.exits, e)
	}
	return firstExitToken + slices.Index(f.exits, e)
}

func (b *builder) enterFinally(f *finally, token int, value *ir.Value) {
	b.define(f.token, b.f.Int(token))
	b.define(f.value, value)
	b.jump(f.entry)
}

// tryCatch emits body, and handler for when it throws.
func (b *builder) tryCatch(body func(), handler func(exception *ir.Value)) {
	after := b.newBlock()
	c := &control{isTry: true, region: b.region}
	handler(b.try(func() { b.within(c, body) }, after))
	b.fallInto(after)
}

// tryFinally emits body, and cleanup for every way out of it. Cleanup gets the exception, or the hole.
func (b *builder) tryFinally(body func(), cleanup func(exception *ir.Value)) {
	f := &finally{entry: b.newBlock(), token: b.newVariable(""), value: b.newVariable("")}
	exception := b.try(func() {
		b.within(&control{finally: f}, body)
		b.enterFinally(f, tokenNormal, b.f.Undefined())
	}, f.entry)
	b.enterFinally(f, tokenThrow, exception)

	b.continueIn(f.entry)
	token, value := b.read(f.token), b.read(f.value)
	is := func(expected int) *ir.Value { return b.emit(ir.OpStrictEquals, token, b.f.Int(expected)) }
	cleanup(b.choose(is(tokenThrow), func() *ir.Value { return value }, b.f.Hole))
	b.when(is(tokenThrow), func() { b.throw(value) })
	for i, e := range f.exits {
		b.when(is(firstExitToken+i), func() { b.exit(e, value) })
	}
}
