package collection

import (
	"unsafe"
	"weak"

	"github.com/jsc-go/jsc/jsrt"
)

// A WeakRef is a WeakRef object (ECMA-262, 26.1).
type WeakRef struct {
	jsrt.Object
	target weak.Pointer[jsrt.Cell]
	kept   jsrt.Value // the target, from when the program sees it until the job ends
}

// WeakRefClass is the class of WeakRef objects.
var WeakRefClass = jsrt.Class[WeakRef]{ClassInfo: jsrt.ClassInfo{Name: "WeakRef"}}

func cellOf(v jsrt.Value) *jsrt.Cell { return (*jsrt.Cell)(v.Pointer()) }

// valueOf returns the object or the symbol that begins with cell.
func valueOf(cell *jsrt.Cell) jsrt.Value {
	if v := (*jsrt.Symbol)(unsafe.Pointer(cell)).Value(); v.IsSymbol() {
		return v
	}
	return (*jsrt.Object)(unsafe.Pointer(cell)).Value()
}

// Deref is WeakRefDeref: it returns the target, or undefined.
func (w *WeakRef) Deref(r *jsrt.Realm) jsrt.Value {
	if w.kept.IsHole() {
		if cell := w.target.Value(); cell != nil {
			w.keep(r, valueOf(cell))
		}
	}
	return w.kept.OrUndefined()
}

// keep is AddToKeptObjects. The inbox runs its job once the microtasks have run out, which is when V8 lets go too.
func (w *WeakRef) keep(r *jsrt.Realm, target jsrt.Value) {
	kept := jsrt.State(r, jsrt.WeakRefConstructor, func(*jsrt.Realm) *keptObjects { return new(keptObjects) })
	if len(kept.refs) == 0 {
		r.Inbox().Post(clearKeptObjects{weak.Make(kept)})
	}
	w.kept, kept.refs = target, append(kept.refs, w)
}

type keptObjects struct{ refs []*WeakRef }

// clearKeptObjects is a job. Like all in an inbox, it keeps no JavaScript alive.
type clearKeptObjects struct{ kept weak.Pointer[keptObjects] }

// Run is ClearKeptObjects.
func (job clearKeptObjects) Run(*jsrt.Realm) {
	if kept := job.kept.Value(); kept != nil {
		for _, w := range kept.refs {
			w.kept = jsrt.Hole
		}
		kept.refs = nil
	}
}

func constructWeakRef(fn *jsrt.Function, _ int, newTarget, target, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !canBeHeldWeakly(target) {
		panic(r.TypeError("WeakRef: invalid target"))
	}
	w := WeakRefClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.WeakRefPrototype))
	w.target = weak.Make(cellOf(target))
	w.keep(r, target)
	return w.Value()
}

func weakRefDeref(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return WeakRefClass.This(fn.Realm(), this, "WeakRef.prototype.deref").Deref(fn.Realm())
}
