package collection

import (
	"math"
	"math/bits"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
)

// A table is a hash table that keeps its entries in the order of their insertion.
//
// Deleting an entry leaves a gap, so that positions hold while somebody iterates. The gaps are closed when the
// table is full or mostly empty, and a cursor then catches up through the table's eras.
type table[V any] struct {
	entries []entry[V]
	buckets []int32 // the position plus one of each chain's first entry; nil while a scan is faster
	size    int
	era     *era // nil until there has been a cursor
}

type entry[V any] struct {
	value V
	key   jsrt.Value // the hole in a gap
	hash  uint32
	// link is the position plus one of the next entry in the chain. In a gap it is a later position with
	// only gaps before it, so that taking the first entry of a table used as a queue takes constant time.
	link int32
}

// An era is a time during which no entry moves. Only cursors keep past eras alive.
type era struct {
	next    *era
	gaps    []int32 // the positions that were closed when it ended
	cleared bool    // all positions were
}

const (
	minCapacity = 4
	scanLimit   = 8
	// maxSize is V8's limit on the entries of a Map or a Set.
	maxSize = 1 << 24
)

// hashOf returns a hash whose high bits are the good ones. Objects hash by address: Go's heap does not move.
func hashOf(key jsrt.Value) uint32 {
	var x uint64
	switch {
	case key.IsNumber():
		if f := key.Float(); f < 0 || f > 0 {
			x = math.Float64bits(f)
			x ^= x >> 32
		}
	case key.IsString():
		x = uint64(key.AsString().Hash())
	case key.IsBigInt():
		for _, word := range key.AsBigInt().Bits() {
			x = bits.RotateLeft64(x*golden, 32) ^ uint64(word)
		}
	default:
		x = uint64(uintptr(key.Pointer())) >> 4
	}
	return uint32(x * golden >> 32)
}

// golden is 2**64 divided by the golden ratio. Multiplying by it spreads keys that come in strides evenly.
const golden = 0x9e3779b97f4a7c15

// canonical is CanonicalizeKeyedCollectionKey.
func canonical(key jsrt.Value) jsrt.Value {
	if key.IsNumber() && key.Float() == 0 {
		return jsrt.Int(0)
	}
	return key
}

// Len returns the number of entries.
func (t *table[V]) Len() int { return t.size }

// Has reports whether there is an entry for key.
func (t *table[V]) Has(key jsrt.Value) bool { return t.find(key, hashOf(key)) != nil }

func (t *table[V]) bucket(hash uint32) *int32 {
	return &t.buckets[uint64(hash)*uint64(len(t.buckets))>>32]
}

// find returns the entry for key, or nil. The entry is valid until the table changes.
func (t *table[V]) find(key jsrt.Value, hash uint32) *entry[V] {
	if t.buckets == nil {
		for i := range t.entries {
			if e := &t.entries[i]; e.hash == hash && (e.key == key || !e.key.IsHole() && jsrt.SameValueZero(e.key, key)) {
				return e
			}
		}
		return nil
	}
	for link := *t.bucket(hash); link != 0; {
		e := &t.entries[link-1]
		if e.hash == hash && (e.key == key || jsrt.SameValueZero(e.key, key)) {
			return e
		}
		link = e.link
	}
	return nil
}

// insert returns the entry for key, which it adds with a zero value if there is none. The name is for errors.
func (t *table[V]) insert(r *jsrt.Realm, key jsrt.Value, name string) *entry[V] {
	hash := hashOf(key)
	if e := t.find(key, hash); e != nil {
		return e
	}
	if t.size == maxSize {
		panic(r.RangeError("%s maximum size exceeded", name))
	}
	if len(t.entries) == cap(t.entries) {
		t.rebuild()
	}
	t.size++
	t.entries = t.entries[:len(t.entries)+1]
	e := &t.entries[len(t.entries)-1]
	e.key, e.hash = canonical(key), hash
	if t.buckets != nil {
		first := t.bucket(hash)
		e.link, *first = *first, int32(len(t.entries))
	}
	return e
}

// Remove deletes the entry for key, and reports whether there was one.
func (t *table[V]) Remove(key jsrt.Value) bool {
	e := t.find(key, hashOf(key))
	if e == nil {
		return false
	}
	if t.buckets != nil {
		link := t.bucket(e.hash)
		for &t.entries[*link-1] != e {
			link = &t.entries[*link-1].link
		}
		*link = e.link
	}
	*e = entry[V]{}
	t.size--
	if t.buckets != nil && t.size < cap(t.entries)/8 {
		t.rebuild()
	}
	return true
}

// Clear deletes all entries.
func (t *table[V]) Clear() {
	if t.era != nil && len(t.entries) > 0 {
		t.era.cleared = true
		t.endEra()
	}
	if t.buckets != nil {
		t.entries, t.buckets = nil, nil
	}
	clear(t.entries)
	t.entries, t.size = t.entries[:0], 0
}

func (t *table[V]) endEra() {
	t.era.next = new(era)
	t.era = t.era.next
}

// rebuild closes the gaps, and leaves room for at least half as many entries again.
func (t *table[V]) rebuild() {
	old := t.entries
	if t.era != nil && t.size < len(old) {
		t.era.gaps = make([]int32, 0, len(old)-t.size)
		for i := range old {
			if old[i].key.IsHole() {
				t.era.gaps = append(t.era.gaps, int32(i))
			}
		}
		t.endEra()
	}
	capacity := max(minCapacity, 1<<bits.Len(uint(t.size+t.size/2)))
	inPlace := capacity == cap(old)
	switch {
	case inPlace:
		t.entries = old[:0]
		clear(t.buckets)
	case capacity > scanLimit:
		t.entries, t.buckets = make([]entry[V], 0, capacity), make([]int32, capacity)
	default:
		t.entries, t.buckets = make([]entry[V], 0, capacity), nil
	}
	if t.size == len(old) {
		t.entries = append(t.entries, old...)
	} else {
		for i := range old {
			if !old[i].key.IsHole() {
				t.entries = append(t.entries, old[i])
			}
		}
	}
	if inPlace {
		clear(old[t.size:])
	}
	if t.buckets != nil {
		for i := range t.entries {
			first := t.bucket(t.entries[i].hash)
			t.entries[i].link, *first = *first, int32(i+1)
		}
	}
}

// clone returns a table with the same entries.
func (t *table[V]) clone() table[V] {
	entries := append(make([]entry[V], 0, cap(t.entries)), t.entries...)
	return table[V]{entries: entries, buckets: slices.Clone(t.buckets), size: t.size}
}

// A cursor visits the entries of a table in order, including those that are added on the way.
type cursor[V any] struct {
	table    *table[V] // nil at the end
	era      *era
	position int
}

func (t *table[V]) cursor() cursor[V] {
	if t.era == nil {
		t.era = new(era)
	}
	return cursor[V]{table: t, era: t.era}
}

// next returns the next entry, or nil. The entry is valid until the table changes.
func (c *cursor[V]) next() *entry[V] {
	t := c.table
	if t == nil {
		return nil
	}
	for ; c.era != t.era; c.era = c.era.next {
		closed, _ := slices.BinarySearch(c.era.gaps, int32(c.position))
		c.position -= closed
		if c.era.cleared {
			c.position = 0
		}
	}
	i := c.position
	for i < len(t.entries) && t.entries[i].key.IsHole() {
		i = max(i+1, int(t.entries[i].link))
	}
	if i > c.position {
		t.entries[c.position].link = int32(i)
	}
	if i == len(t.entries) {
		*c = cursor[V]{}
		return nil
	}
	c.position = i + 1
	return &t.entries[i]
}

// all ranges over the entries, for a loop that may change the table.
func (t *table[V]) all(yield func(jsrt.Value, V) bool) {
	c := t.cursor()
	for e := c.next(); e != nil && yield(e.key, e.value); e = c.next() {
	}
}
