package stream

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

// LoadPromises returns the exports of stream/promises.
func LoadPromises(env *node.Env) jsrt.Value {
	return define.Object(env.Realm, []jsrt.Method{
		{Name: "finished", Length: 2, Code: finishedWithPromise},
		{Name: "pipeline", Code: pipelineWithPromise},
	}).Value()
}

// promised returns a promise that start settles, or that is rejected with what it throws.
func promised(r *jsrt.Realm, start func(done func(err, result jsrt.Value))) jsrt.Value {
	promise := control.NewPromise(r)
	if thrown := r.Try(func() { start(func(err, result jsrt.Value) { settle(r, promise, err, result) }) }); !thrown.IsHole() {
		promise.Reject(r, thrown)
	}
	return promise.Value()
}

func finishedWithPromise(fn *jsrt.Function, _ int, _, stream, given, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	options := dynamic.Of(r, given)
	return promised(r, func(done func(err, result jsrt.Value)) {
		var remove func()
		remove = Finished(dynamic.Of(r, stream), options, func(err jsrt.Value) {
			if options.Flag("cleanup") {
				remove()
			}
			done(err, jsrt.Undefined)
		})
	})
}

func pipelineWithPromise(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	stages, options := define.Rest(r, 0, max(argc, 1), a, b, c), dynamic.New(r)
	if last := dynamic.Of(r, stages[len(stages)-1]); last.IsObject() && !last.IsCallable() && !isStream(last) && !isIterable(r, last.Value) {
		stages, options = stages[:len(stages)-1], last
	}
	return promised(r, func(done func(err, result jsrt.Value)) { startPipeline(stages, options, done) })
}

// LoadConsumers returns the exports of stream/consumers.
func LoadConsumers(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := dynamic.New(r)
	consumer := func(name string, convert func([]byte) jsrt.Value) {
		exports.Method(name, func(_ dynamic.Object, stream, _, _ jsrt.Value) jsrt.Value {
			return collect(r, stream, func(chunks []jsrt.Value) jsrt.Value { return convert(Join(r, chunks)) })
		})
	}
	consumer("arrayBuffer", func(data []byte) jsrt.Value { return binary.NewArrayBuffer(r, buffer.Aligned(data)).Value() })
	consumer("buffer", func(data []byte) jsrt.Value { return buffer.New(r, data) })
	consumer("bytes", func(data []byte) jsrt.Value { return binary.NewUint8Array(r, buffer.Aligned(data)).Value() })
	consumer("text", func(data []byte) jsrt.Value { return buffer.UTF8.Decode(r, data).Value() })
	consumer("json", func(data []byte) jsrt.Value { return json.Parse(r, buffer.UTF8.Decode(r, data)) })
	return exports.Value
}

// Join returns the bytes of some chunks, with text as UTF-8.
func Join(r *jsrt.Realm, chunks []jsrt.Value) (joined []byte) {
	for _, chunk := range chunks {
		if data, ok := binary.BytesOf(chunk); ok {
			joined = append(joined, data...)
		} else {
			joined = r.ToString(chunk).AppendUTF8(joined)
		}
	}
	return joined
}
