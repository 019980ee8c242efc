package jsrt

import "math/bits"

// Attr is a set of property attributes.
type Attr uint8

// The attributes.
const (
	Writable Attr = 1 << iota
	Enumerable
	Configurable
	attrAccessor // the slot holds an *accessorPair
	attrLazy     // the slot may hold a *lazyValue
	attrGuarded  // something depends on the value, so writes are never cached

	// Plain is what assignment gives a new property, and NonEnumerable what built-in methods have.
	Plain         = Writable | Enumerable | Configurable
	NonEnumerable = Writable | Configurable
)

// A property is an entry of a table. Its position there is the number of its slot in the object.
type property struct {
	cell  *Cell
	bits  uint32
	attrs Attr
}

func (p *property) key() Key { return Key{p.cell, p.bits} }

// deletedCell stands for the key of a deleted property.
var deletedCell = Cell{&internalShape}

// A table lists properties in the order of their creation. A chain of shared shapes uses one table, each
// shape seeing a prefix of it.
type table struct {
	properties []property
	index      []int32 // open addressing, holding positions plus one; nil while a scan is faster
	deleted    int
}

const scanLimit = 8

// find returns the position of key among the first count properties, or -1.
func (t *table) find(key Key, count int) int {
	if count <= scanLimit {
		for i := range t.properties[:count] {
			if p := &t.properties[i]; p.bits == key.bits && (p.cell == key.cell || sameText(p.cell, key.cell)) {
				return i
			}
		}
		return -1
	}
	if t.index == nil {
		t.reindex()
	}
	for probe := t.home(key.bits); ; probe = (probe + 1) & (len(t.index) - 1) {
		i := int(t.index[probe]) - 1
		if i < 0 {
			return -1
		}
		if p := &t.properties[i]; p.bits == key.bits && i < count && (p.cell == key.cell || sameText(p.cell, key.cell)) {
			return i
		}
	}
}

// home scatters hash, since array indices are their own hashes and come in strides.
func (t *table) home(hash uint32) int {
	return int(uint64(hash*0x9e3779b1) * uint64(len(t.index)) >> 32)
}

func (t *table) add(key Key, attrs Attr) {
	t.properties = append(t.properties, property{key.cell, key.bits, attrs})
	if 2*len(t.properties) > len(t.index) {
		t.index = nil
		return
	}
	t.insert(len(t.properties) - 1)
}

func (t *table) reindex() {
	t.index = make([]int32, 2<<bits.Len(uint(len(t.properties))))
	for i := range t.properties {
		t.insert(i)
	}
}

func (t *table) insert(i int) {
	probe := t.home(t.properties[i].bits)
	for t.index[probe] != 0 {
		probe = (probe + 1) & (len(t.index) - 1)
	}
	t.index[probe] = int32(i + 1)
}

// prefix returns a copy of the first count properties, with room for a few more.
func (t *table) prefix(count int) *table {
	return &table{properties: append(make([]property, 0, count+4), t.properties[:count]...)}
}
