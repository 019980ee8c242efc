package binary

import "github.com/jsc-go/jsc/jsrt"

var sharedMethods = []jsrt.Method{
	{Name: "grow", Length: 1, Code: sharedGrow},
	{Name: "slice", Length: 2, Code: sharedSlice},
}

var sharedAccessors = []jsrt.Accessor{
	{Name: "byteLength", Get: sharedByteLength},
	{Name: "growable", Get: sharedGrowable},
	{Name: "maxByteLength", Get: sharedMaxByteLength},
}

func constructSharedArrayBuffer(fn *jsrt.Function, _ int, newTarget, length, options, _ jsrt.Value) jsrt.Value {
	return shared.construct(fn.Realm(), newTarget, length, options)
}

func sharedByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(len(shared.this(fn, this).Bytes()))
}

func sharedGrow(fn *jsrt.Function, _ int, this, length, _, _ jsrt.Value) jsrt.Value {
	return shared.resize(fn, this, length)
}

func sharedGrowable(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(shared.this(fn, this).MaxLength != fixed)
}

func sharedMaxByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return maxByteLength(shared.this(fn, this))
}

func sharedSlice(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	return shared.slice(fn, this, start, end)
}
