package stream

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

var keyWrite = jsrt.StaticKey("write")

// A pipe carries the data of a Readable to one destination.
type pipe struct {
	source           *readable
	destination      dynamic.Object
	cleanup          dynamic.Cleanup
	draining, undone bool
}

func (s *readable) pipe(destination, options, _ jsrt.Value) jsrt.Value {
	r := s.env.Realm
	source, to := s.stream, dynamic.Of(r, destination)
	p := &pipe{source: s, destination: to}
	s.pipes = append(s.pipes, destination)
	unpipe := func(jsrt.Value) { source.Call("unpipe", destination) }
	onEnd := unpipe
	if dynamic.Of(r, options).Allows("end") && !to.Flag("_isStdio") {
		onEnd = func(jsrt.Value) { to.Call("end") }
	}
	if s.endEmitted {
		s.env.NextTick(func() { onEnd(jsrt.Undefined) })
	} else {
		p.cleanup.Add(source.Once("end", onEnd))
	}
	p.cleanup.Add(to.On("unpipe", p.unpiped), source.On("data", func(chunk jsrt.Value) {
		var accepted jsrt.Value
		if thrown := r.Try(func() { accepted = r.Invoke(destination, keyWrite, chunk) }); !thrown.IsHole() {
			if !to.Can("destroy") {
				panic(jsrt.Throw(thrown))
			}
			to.Call("destroy", thrown)
		} else if accepted == jsrt.False {
			p.pause()
		}
	}))
	prepend := "prependListener"
	if !to.Can(prepend) {
		prepend = "on"
	}
	p.cleanup.Add(to.Listen(prepend, "error", func(err jsrt.Value) {
		unpipe(err)
		p.cleanup.Run()
		switch list := sidesOf(to); {
		case to.Count("error") > 0:
		case len(list) > 0 && !list[0].errorEmitted:
			fail(to, err, false)
		default:
			to.Emit("error", err)
		}
	}), to.Once("close", unpipe), to.Once("finish", unpipe))
	to.Emit("pipe", source.Value)
	if to.Flag("writableNeedDrain") {
		p.pause()
	} else if !s.isFlowing() {
		source.Call("resume")
	}
	return destination
}

func (p *pipe) pause() {
	if p.undone {
		return
	}
	s := p.source
	if !slices.Contains(s.awaitDrain, p.destination.Value) {
		s.awaitDrain = append(s.awaitDrain, p.destination.Value)
	}
	s.stream.Call("pause")
	if !p.draining {
		p.draining = true
		p.cleanup.Add(p.destination.On("drain", p.drained))
	}
}

func (p *pipe) drained(jsrt.Value) {
	s := p.source
	s.awaitDrain = slices.DeleteFunc(s.awaitDrain, func(v jsrt.Value) bool { return v == p.destination.Value })
	if len(s.awaitDrain) == 0 && s.dataListening {
		s.stream.Call("resume")
	}
}

func (p *pipe) unpiped(source jsrt.Value) {
	if source != p.source.stream.Value {
		return
	}
	p.undone = true
	p.cleanup.Run()
	if slices.Contains(p.source.awaitDrain, p.destination.Value) {
		p.drained(source)
	}
}

func (s *readable) unpipe(destination, _, _ jsrt.Value) jsrt.Value {
	var removed []jsrt.Value
	if !destination.Truthy() {
		removed, s.pipes = s.pipes, nil
	} else if i := slices.Index(s.pipes, destination); i >= 0 {
		removed, s.pipes = []jsrt.Value{destination}, slices.Delete(s.pipes, i, i+1)
	}
	if len(removed) > 0 && len(s.pipes) == 0 {
		s.stream.Call("pause")
	}
	r := s.env.Realm
	for _, to := range removed {
		dynamic.Of(r, to).Emit("unpipe", s.stream.Value, dynamic.New(r).Set("hasUnpiped", jsrt.False).Value)
	}
	return s.stream.Value
}

// legacyPipe is Stream.prototype.pipe, for streams that only emit events.
func legacyPipe(source dynamic.Object, destination, options, _ jsrt.Value) jsrt.Value {
	r := source.Realm
	to := dynamic.Of(r, destination)
	var cleanup dynamic.Cleanup
	cleanup.Add(source.On("data", func(chunk jsrt.Value) {
		if to.Flag("writable") && to.Call("write", chunk) == jsrt.False && source.Can("pause") {
			source.Call("pause")
		}
	}), to.On("drain", func(jsrt.Value) {
		if source.Flag("readable") && source.Can("resume") {
			source.Call("resume")
		}
	}))
	ends := !to.Flag("_isStdio") && dynamic.Of(r, options).Allows("end")
	finish := func(method string) func(jsrt.Value) {
		return func(jsrt.Value) {
			if ends && to.Can(method) {
				to.Call(method)
			}
			cleanup.Run()
		}
	}
	cleanup.Add(source.On("end", finish("end")), source.On("close", finish("destroy")), to.On("close", func(jsrt.Value) { cleanup.Run() }))
	for _, stream := range [...]dynamic.Object{source, to} {
		cleanup.Add(stream.On("error", func(err jsrt.Value) {
			if cleanup.Run(); stream.Count("error") == 0 {
				stream.Emit("error", err)
			}
		}))
	}
	to.Emit("pipe", source.Value)
	return destination
}
