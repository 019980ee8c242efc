package lower

import (
	"github.com/jsc-go/jsc/lower/flow"
	"github.com/jsc-go/jsc/lower/ir"
)

// A location is a part of the heap that operations read and write. Different locations never overlap.
type location struct {
	class locationClass
	key   any // the *ir.Var or the name
}

type locationClass uint8

const (
	nowhere  locationClass = iota
	variable               // a captured variable
	fixedVariable
	property   // properties and globals of one name
	shapes     // shapes, prototypes and protectors
	lengths    // the length and the storage of arrays
	elements   // the elements of arrays and typed arrays
	imports    // whatever variable an import refers to
	everywhere // as a write, all but the fixed variables
)

func locationOf(v *ir.Var) location {
	// The owner of a variable cannot get to initialising it during a call, unless it can be resumed.
	if v.Fixed && v.Env.Owner != nil && !v.Env.Owner.IsCoroutine() {
		return location{fixedVariable, v}
	}
	return location{variable, v}
}

// read returns what an operation's result depends on besides its operands, and whether the operation can be shared at all.
func read(v *ir.Value) (l location, shareable bool) {
	switch v.Op {
	case ir.OpLoadEnv:
		return locationOf(v.Var()), true
	case ir.OpImported:
		return location{class: imports}, true
	case ir.OpLoadField:
		return location{property, v.Aux}, true
	case ir.OpGuardGlobal, ir.OpPeekGlobal, ir.OpPeekMethod, ir.OpPeekNamed, ir.OpPeekStatic:
		return location{property, v.Args[len(v.Args)-1].Aux}, true
	case ir.OpGuardLayout, ir.OpGuardIntact, ir.OpGuardArray, ir.OpSuperConstructor:
		return location{class: shapes}, true
	case ir.OpGuardFloats, ir.OpArrayLength:
		return location{class: lengths}, true
	case ir.OpLoadFloat, ir.OpPeekElement, ir.OpPeekTyped:
		return location{class: elements}, true
	case ir.OpCheckInitialized, ir.OpSloppyThis:
		return l, v.Op == ir.OpCheckInitialized
	case ir.OpCheckpoint, ir.OpCopy, ir.OpThis, ir.OpArgc:
		return l, false
	}
	return l, v.Effects()&^ir.Exits == 0 && len(v.Args) <= 2
}

// written returns the locations that an operation may change.
func written(v *ir.Value) []location {
	switch v.Op {
	case ir.OpStoreEnv:
		return []location{locationOf(v.Var()), {class: imports}}
	case ir.OpStoreField, ir.OpStoreNumber:
		return []location{{property, v.Aux}}
	case ir.OpPokeGlobal:
		return []location{{property, v.Args[1].Aux}}
	case ir.OpPokeNamed:
		return []location{{property, v.Args[2].Aux}}
	case ir.OpPokeFields:
		var fields []location
		for _, name := range v.Layout().Names {
			fields = append(fields, location{property, name})
		}
		return fields
	case ir.OpStoreFloat, ir.OpPokeTyped:
		return []location{{class: elements}}
	case ir.OpPokeElement, ir.OpArrayPop:
		return []location{{class: elements}, {class: lengths}}
	case ir.OpArrayPush:
		return []location{{class: elements}, {class: lengths}, {class: shapes}}
	case ir.OpStoreSlot:
		return nil
	}
	if v.Effects()&ir.Writes != 0 {
		return []location{{class: everywhere}}
	}
	return nil
}

// A writeSet is the locations that some code may change.
type writeSet map[location]bool

// writesIn returns what one trip around a loop may change. That takes in the whole of each try region in it:
// a block that throws has no edge back to the loop, but gets there through the handler.
func writesIn(f *ir.Func, loop *flow.Loop) writeSet {
	writes := writeSet{}
	add := func(b *ir.Block) {
		for _, v := range b.Values {
			writes.add(v)
		}
	}
	for _, b := range loop.Blocks {
		if add(b); b.Kind != ir.Try {
			continue
		}
		for _, inner := range f.Blocks {
			if b.Succs[0].Region.Contains(inner.Region) {
				add(inner)
			}
		}
	}
	return writes
}

func (w writeSet) add(v *ir.Value) {
	for _, l := range written(v) {
		w[l] = true
	}
}

func (w writeSet) changes(l location) bool {
	return w[l] || w[location{class: everywhere}] && l.class != nowhere && l.class != fixedVariable
}
