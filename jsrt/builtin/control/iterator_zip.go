package control

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

var (
	keyMode    = jsrt.StaticKey("mode")
	keyPadding = jsrt.StaticKey("padding")
)

type zipMode int

const (
	zipShortest zipMode = iota
	zipLongest
	zipStrict
)

// A zip is the state of IteratorZip.
type zip struct {
	mode    zipMode
	sources []*jsrt.Iterator
	padding []jsrt.Value // for the first sources; the others have undefined
}

// newZip reads the options, and also returns the object that holds the padding, or nil.
func newZip(r *jsrt.Realm, options jsrt.Value) (*zip, *jsrt.Object) {
	z := new(zip)
	if options.IsUndefined() {
		return z, nil
	}
	if !options.IsObject() {
		panic(r.TypeError("The options must be an object"))
	}
	z.mode = zipMode(toChoice(r, options.AsObject().Get(r, keyMode), "shortest", "longest", "strict"))
	if z.mode != zipLongest {
		return z, nil
	}
	padding := options.AsObject().Get(r, keyPadding)
	if padding.IsUndefined() {
		return z, nil
	}
	if !padding.IsObject() {
		panic(r.TypeError("The padding must be an object"))
	}
	return z, padding.AsObject()
}

func (z *zip) add(r *jsrt.Realm, v jsrt.Value) {
	z.sources = append(z.sources, flattenable(r, requireObject(r, v, "Iterator.zip").Value()))
}

func iteratorZip(fn *jsrt.Function, _ int, _, iterables, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	requireObject(r, iterables, "Iterator.zip")
	z, padding := newZip(r, options)
	input := r.GetIterator(iterables)
	thrown := r.Try(func() {
		for v := input.Step(r); !v.IsHole(); v = input.Step(r) {
			z.add(r, v)
		}
		if padding != nil {
			pads := r.GetIterator(padding.Value())
			if z.padding = fill(r, nil, pads, len(z.sources)); !pads.Done {
				pads.Close(r)
			}
		}
	})
	if !thrown.IsHole() {
		closeAll(r, slices.Insert(z.sources, 0, input), thrown)
	}
	return z.helper(r, func(row []jsrt.Value) jsrt.Value { return r.NewArray(row...).Value() })
}

func iteratorZipKeyed(fn *jsrt.Function, _ int, _, iterables, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	input := requireObject(r, iterables, "Iterator.zipKeyed")
	z, padding := newZip(r, options)
	var keys []jsrt.Key
	thrown := r.Try(func() {
		for _, key := range input.OwnKeys(r) {
			if !input.HasEnumerable(r, key) {
				continue
			}
			if v := input.Get(r, key); !v.IsUndefined() {
				keys = append(keys, key)
				z.add(r, v)
			}
		}
		for i := 0; padding != nil && i < len(keys); i++ {
			z.padding = append(z.padding, padding.Get(r, keys[i]))
		}
	})
	if !thrown.IsHole() {
		closeAll(r, z.sources, thrown)
	}
	return z.helper(r, func(row []jsrt.Value) jsrt.Value {
		o := r.NewObjectWithPrototype(nil)
		for i, key := range keys {
			o.CreateDataProperty(r, key, row[i])
		}
		return o.Value()
	})
}

func (z *zip) helper(r *jsrt.Realm, pack func(row []jsrt.Value) jsrt.Value) jsrt.Value {
	row := make([]jsrt.Value, len(z.sources))
	return newHelper(r, func(*helper) jsrt.Value {
		if !z.read(r, row) {
			return jsrt.Hole
		}
		return pack(row)
	}, z.sources...)
}

// read fills in the next row, and reports whether there is one.
func (z *zip) read(r *jsrt.Realm, row []jsrt.Value) (found bool) {
	for i, source := range z.sources {
		if !source.Done {
			row[i] = source.Step(r)
		}
		switch {
		case !source.Done:
			found = true
		case z.mode == zipShortest:
			return false
		case z.mode == zipStrict:
			if i > 0 || slices.ContainsFunc(z.sources[1:], func(other *jsrt.Iterator) bool { return other.Skip(r) }) {
				panic(r.TypeError("The iterators have different lengths"))
			}
			return false
		case i < len(z.padding):
			row[i] = z.padding[i]
		default:
			row[i] = jsrt.Undefined
		}
	}
	return found
}
