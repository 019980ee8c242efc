package stream

import (
	"strconv"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A pipeline joins stages, and destroys them all if one fails.
type pipeline struct {
	env         *node.Env
	err, result jsrt.Value
	pending     int
	destroyers  []func(err jsrt.Value)
	cleanup     dynamic.Cleanup
	// controller aborts the signal that stages which are functions get. It is made for the first of them.
	controller dynamic.Object
	done       func(err, result jsrt.Value)
	reported   bool
}

func pipelineWithCallback(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := define.Rest(r, 0, max(argc, 1), a, b, c)
	callback := errs.Function(r, "streams[stream.length - 1]", args[len(args)-1])
	return startPipeline(args[:len(args)-1], dynamic.New(r), func(err, result jsrt.Value) { notify(r, callback, err, result) })
}

func startPipeline(stages []jsrt.Value, options dynamic.Object, done func(err, result jsrt.Value)) jsrt.Value {
	r := options.Realm
	if len(stages) == 1 && r.IsArray(stages[0]) {
		stages = r.ListFromArrayLike(stages[0])
	}
	if len(stages) < 2 {
		panic(errs.TypeError(r, "ERR_MISSING_ARGS", `The "streams" argument must be specified`))
	}
	previous := dynamic.Of(r, jsrt.Undefined)
	p := &pipeline{env: node.Of(r), err: jsrt.Undefined, result: jsrt.Undefined, controller: previous, done: done}
	p.cleanup.Add(options.Get("signal").OnAbort(p.env.NextTick, p.fail))
	for i, v := range stages {
		stage, first, last := dynamic.Of(r, v), i == 0, i == len(stages)-1
		switch {
		case isStream(stage):
			ends := !last || options.Allows("end")
			p.watch(stage, !last, !first, ends)
			if !first {
				p.connect(previous, stage, ends)
			}
		case stage.IsCallable() && first:
			stage.Value = r.Call1(v, jsrt.Undefined, p.context())
		case stage.IsCallable():
			stage.Value = r.Call2(v, jsrt.Undefined, previous.Value, p.context())
			if last {
				stage = p.consume(stage)
			}
		case !first || !isIterable(r, v):
			panic(errs.InvalidArgType(r, "streams["+strconv.Itoa(i)+"]", "of type function or an instance of Stream or Iterable", v))
		}
		previous = stage
	}
	return previous.Value
}

func (p *pipeline) context() jsrt.Value {
	r := p.env.Realm
	context := dynamic.New(r)
	define.Lazy(r, context.AsObject(), "signal", func(*jsrt.Realm) jsrt.Value {
		if p.controller.IsUndefined() {
			p.controller.Value = r.Construct(dynamic.Of(r, r.GlobalThis()).Get("AbortController").Value)
		}
		return p.controller.Get("signal").Value
	})
	return context.Value
}

func hasCode(r *jsrt.Realm, err jsrt.Value, code string) bool {
	return jsrt.Describe(define.Option(r, err, "code")) == code
}

// watch has a stream destroyed with the others, unless it is done or is to stay open.
func (p *pipeline) watch(s dynamic.Object, reads, writes, ends bool) {
	r := p.env.Realm
	if ends {
		finished := false
		s.On("close", func(jsrt.Value) { finished = true })
		Finished(s, dynamic.New(r).Set("readable", jsrt.Bool(reads)).Set("writable", jsrt.Bool(writes)), func(err jsrt.Value) {
			finished = !err.Truthy()
		})
		p.destroyers = append(p.destroyers, func(err jsrt.Value) {
			if !finished && err.Truthy() {
				tearDown(s, err)
			}
		})
	}
	s.On("error", func(err jsrt.Value) {
		if !hasCode(r, err, "ABORT_ERR") && !hasCode(r, err, "ERR_STREAM_PREMATURE_CLOSE") {
			p.fail(err)
		}
	})
}

func (p *pipeline) connect(source, to dynamic.Object, ends bool) {
	r := p.env.Realm
	if !hasReadSide(source) {
		source = from(r, source.Value, jsrt.Undefined)
		p.watch(source, true, false, true)
	}
	p.pending += 2
	source.Call("pipe", to.Value, dynamic.New(r).Set("end", jsrt.False).Value)
	Finished(source, dynamic.New(r).Set("readable", jsrt.True).Set("writable", jsrt.False), p.step)
	if !ends {
		p.pending--
		return
	}
	ended := false
	end := func(jsrt.Value) {
		ended = true
		to.Call("end")
	}
	to.On("close", func(jsrt.Value) {
		if !ended {
			p.fail(prematureClose(r))
		}
	})
	if inState(source).Flag("endEmitted") {
		p.env.NextTick(func() { end(jsrt.Undefined) })
	} else {
		source.Once("end", end)
	}
	Finished(to, dynamic.New(r).Set("readable", jsrt.False).Set("writable", jsrt.True), p.step)
}

// consume waits for what a last stage that is a function has returned, and returns a stream of it.
func (p *pipeline) consume(returned dynamic.Object) dynamic.Object {
	r := p.env.Realm
	out := dynamic.Of(r, r.Construct(ClassesOf(r).PassThrough.Value, dynamic.New(r).Set("objectMode", jsrt.True).Value))
	p.watch(out, false, true, true)
	if !returned.Can("then") {
		p.connect(returned, out, true)
		return out
	}
	p.pending++
	await(r, func() jsrt.Value { return returned.Value }, func(v jsrt.Value) {
		p.result = v
		out.Call("end")
		p.step(jsrt.Undefined)
	}, p.step)
	return out
}

// step notes that one of the things that the pipeline waits for is over.
func (p *pipeline) step(err jsrt.Value) {
	p.pending--
	p.fail(err)
	if p.pending == 0 && !p.reported {
		p.reported = true
		p.cleanup.Run()
		p.env.NextTick(func() { p.done(p.err, p.result) })
	}
}

func (p *pipeline) fail(err jsrt.Value) {
	if !err.Truthy() {
		return
	}
	if !p.err.Truthy() || hasCode(p.env.Realm, p.err, "ERR_STREAM_PREMATURE_CLOSE") {
		p.err = err
	}
	destroyers := p.destroyers
	p.destroyers = nil
	for _, destroy := range destroyers {
		destroy(p.err)
	}
	if p.controller.Truthy() {
		p.controller.Call("abort")
	}
}
