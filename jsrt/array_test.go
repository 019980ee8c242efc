package jsrt_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/jsrt"
)

// TestArraysMatchSlices takes arrays through their forms: numbers, values with holes, and sparse.
func TestArraysMatchSlices(t *testing.T) {
	r := newRealm()
	number := rapid.Map(rapid.IntRange(-99, 99), jsrt.Int)
	other := rapid.SampledFrom([]jsrt.Value{jsrt.Undefined, jsrt.Str("text"), r.NewObject().Value()})
	rapid.Check(t, func(t *rapid.T) {
		// Half of the runs only ever store numbers, which keeps an array unboxed for long.
		element := rapid.SampledFrom([]*rapid.Generator[jsrt.Value]{number, rapid.OneOf(number, other)}).Draw(t, "elements")
		model := rapid.SliceOfN(element, rapid.SampledFrom([]int{0, 20}).Draw(t, "least"), 40).Draw(t, "start")
		a := r.NewArray(model...)
		resize := func(n int) { model = append(model[:min(n, len(model))], make([]jsrt.Value, max(0, n-len(model)))...) }
		position := func() int { return rapid.IntRange(0, len(model)).Draw(t, "position") }
		store := func(i int) {
			v := element.Draw(t, "element")
			r.SetKeyedStrict(a.Value(), jsrt.Int(i), v)
			resize(max(len(model), i+1))
			model[i] = v
		}
		actions := map[string]func(*rapid.T){
			"":      func(t *rapid.T) { compareArray(t, r, a, model) },
			"store": func(*rapid.T) { store(position()) },
			"push": func(t *rapid.T) {
				model = append(model, element.Draw(t, "element"))
				a.Append(r, model[len(model)-1])
			},
			"pop": func(t *rapid.T) {
				if n := len(model); n > 0 && a.Value().IsDenseArray() {
					if got := a.Pop(); got != model[n-1] {
						t.Fatal("popped the wrong element")
					}
					resize(n - 1)
				}
			},
			"splice": func(t *rapid.T) {
				if a.Value().IsDenseArray() && a.StoreAll() {
					start, items := position(), rapid.SliceOfN(element, 0, 8).Draw(t, "items")
					count := rapid.IntRange(0, min(5, len(model)-start)).Draw(t, "count")
					a.Splice(r, start, count, items...)
					model = slices.Replace(model, start, start+count, items...)
				}
			},
			"copy": func(t *rapid.T) {
				if i, j := position(), position(); a.Value().IsDenseArray() {
					compareArray(t, r, a.Copy(r, min(i, j), max(i, j)), model[min(i, j):max(i, j)])
				}
			},
			"unbox": func(t *rapid.T) {
				if a.Value().Unbox() && slices.ContainsFunc(model, func(v jsrt.Value) bool { return !v.IsNumber() }) {
					t.Fatal("unboxed an array that holds more than numbers")
				}
			},
		}
		if rapid.Bool().Draw(t, "holes") {
			gap := rapid.SampledFrom([]int{1, 2, 3, 10, 1100})
			actions["store beyond the end"] = func(t *rapid.T) { store(len(model) + gap.Draw(t, "gap")) }
			actions["set the length"] = func(t *rapid.T) {
				resize(position() + rapid.IntRange(0, 5).Draw(t, "growth"))
				a.Set(r, jsrt.KeyLength, jsrt.Int(len(model)))
			}
			actions["delete"] = func(*rapid.T) {
				if i := position(); r.DeleteKeyed(a.Value(), jsrt.Int(i)) && i < len(model) {
					model[i] = jsrt.Hole
				}
			}
		}
		t.Repeat(actions)
	})
}

func compareArray(t *rapid.T, r *jsrt.Realm, a *jsrt.Array, model []jsrt.Value) {
	if a.Len() != len(model) {
		t.Fatalf("the length is %d, want %d", a.Len(), len(model))
	}
	var keys []jsrt.Key
	for i, want := range slices.Concat(model, []jsrt.Value{jsrt.Hole}) {
		if got := r.GetIndex(a.Value(), i); got != want.OrUndefined() {
			t.Fatalf("element %d is %s, want %s", i, jsrt.Describe(got), jsrt.Describe(want.OrUndefined()))
		}
		if !want.IsHole() {
			keys = append(keys, jsrt.IndexKey(i))
		}
	}
	if got := a.OwnKeys(r); !slices.EqualFunc(got, append(keys, jsrt.KeyLength), jsrt.Key.Equals) {
		t.Fatalf("the keys are %v, want %v and length", got, keys)
	}
}
