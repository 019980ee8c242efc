package scope

import "github.com/jsc-go/jsc/frontend/ast"

// none is the index of no entry. It is below the base of every scope.
const none = 0

// table is the stack of visible bindings, with those of each name chained from the innermost outwards.
type table struct {
	entries   []entry
	names     map[string]int32 // numbers each name that has ever been bound
	innermost []int32          // the index in entries for each such number
}

type entry struct {
	binding  *ast.Binding
	name     int32
	shadowed int32
}

func newTable() table {
	return table{entries: make([]entry, 1, 16), names: map[string]int32{}, innermost: make([]int32, 1, 16)}
}

func (t *table) size() int { return len(t.entries) }

// lookup returns the index of the innermost binding of a name, or none.
func (t *table) lookup(name string) int { return int(t.innermost[t.names[name]]) }

// binding returns the binding at an index, or nil for none.
func (t *table) binding(index int) *ast.Binding { return t.entries[index].binding }

// shadowed returns the index of the next binding outwards with the same name as the one at index, or none.
func (t *table) shadowed(index int) int { return int(t.entries[index].shadowed) }

// find returns the innermost binding of a name if it is at base or above, and otherwise nil.
func (t *table) find(name string, base int) *ast.Binding {
	if index := t.lookup(name); index >= base {
		return t.binding(index)
	}
	return nil
}

func (t *table) push(binding *ast.Binding) {
	name, ok := t.names[binding.Name]
	if !ok {
		name = int32(len(t.innermost))
		t.names[binding.Name] = name
		t.innermost = append(t.innermost, none)
	}
	t.entries = append(t.entries, entry{binding: binding, name: name, shadowed: t.innermost[name]})
	t.innermost[name] = int32(len(t.entries) - 1)
}

// truncate removes the entries from base up.
func (t *table) truncate(base int) {
	for i := len(t.entries) - 1; i >= base; i-- {
		t.innermost[t.entries[i].name] = t.entries[i].shadowed
	}
	t.entries = t.entries[:base]
}
