package collection

import (
	"runtime"
	"slices"
	"sync"
	"unsafe"
	"weak"

	"github.com/jsc-go/jsc/jsrt"
)

// A weakTable is an object that maps keys to values without keeping the keys alive.
//
// Go has no ephemerons, so each key carries its own entries: they die with it even if they refer to it. Those of
// a dead table are swept out of the keys that outlive it. Only a table that a live key's value refers to stays alive
// where an ephemeron would let it go.
type weakTable struct {
	jsrt.Object
	owner  *owner                      // nil until the first entry
	static map[*jsrt.Symbol]*keyRecord // for the keys that cannot carry entries, and never die
}

// An owner stands for a table in its entries, and outlives it.
type owner struct {
	serial  uint64
	holders []weak.Pointer[keyRecord] // where the table has values that hold memory
	dead    bool
}

// A keyRecord is the entries of one key, in the order of their owners' serials. All tables share one hidden
// property, so that they do not multiply the shapes of their keys.
type keyRecord struct {
	entries []weakEntry
	self    weak.Pointer[keyRecord] // made at most once, because that is slow
	first   [1]weakEntry
}

type weakEntry struct {
	owner  *owner
	value  jsrt.Value // the hole once it is deleted
	listed bool       // the record is among the owner's holders
}

var recordName = jsrt.StaticPrivateSymbol("weak entries")

// canBeHeldWeakly is CanBeHeldWeakly.
func canBeHeldWeakly(v jsrt.Value) bool {
	return v.IsObject() || v.IsSymbol() && !v.AsSymbol().IsRegistered()
}

// holderOf returns the object that carries the record of an object or a symbol, or nil for a static symbol.
func holderOf(r *jsrt.Realm, key jsrt.Value) *jsrt.Object {
	if key.IsObject() {
		return key.AsObject()
	}
	return key.AsSymbol().HiddenHolder(r)
}

func (t *weakTable) record(r *jsrt.Realm, key jsrt.Value) *keyRecord {
	if holder := holderOf(r, key); holder != nil {
		return (*keyRecord)(holder.Hidden(recordName).Pointer())
	}
	return t.static[key.AsSymbol()]
}

func (t *weakTable) newRecord(r *jsrt.Realm, key jsrt.Value) *keyRecord {
	record := new(keyRecord)
	record.entries = record.first[:0]
	if holder := holderOf(r, key); holder != nil {
		holder.SetHidden(r, recordName, jsrt.Opaque(unsafe.Pointer(record)))
		return record
	}
	if t.static == nil {
		t.static = map[*jsrt.Symbol]*keyRecord{}
	}
	t.static[key.AsSymbol()] = record
	return record
}

// search returns the position that the entry of o has or would have.
func (k *keyRecord) search(o *owner) (position int, found bool) {
	low, high := 0, len(k.entries)
	for low < high {
		switch middle := (low + high) / 2; {
		case k.entries[middle].owner == o:
			return middle, true
		case k.entries[middle].owner.serial < o.serial:
			low = middle + 1
		default:
			high = middle
		}
	}
	return low, false
}

// find returns the entry for any value, or nil.
func (t *weakTable) find(r *jsrt.Realm, key jsrt.Value) *weakEntry {
	if t.owner == nil || !canBeHeldWeakly(key) {
		return nil
	}
	if record := t.record(r, key); record != nil {
		if i, found := record.search(t.owner); found {
			return &record.entries[i]
		}
	}
	return nil
}

// lookup returns the value for key, or the hole.
func (t *weakTable) lookup(r *jsrt.Realm, key jsrt.Value) jsrt.Value {
	if e := t.find(r, key); e != nil {
		return e.value
	}
	return jsrt.Hole
}

// take deletes the entry for key, and returns its value or the hole.
func (t *weakTable) take(r *jsrt.Realm, key jsrt.Value) (v jsrt.Value) {
	if e := t.find(r, key); e != nil {
		v, e.value = e.value, jsrt.Hole
	}
	return v
}

// put sets the value for a key that can be held weakly.
func (t *weakTable) put(r *jsrt.Realm, key, v jsrt.Value) {
	if t.owner == nil {
		t.owner = &owner{serial: r.NextSerial()}
		graves := jsrt.State(r, jsrt.WeakMapConstructor, newGraveyard)
		graves.Run(r)
		runtime.AddCleanup(t, graves.bury, t.owner)
	}
	record := t.record(r, key)
	if record == nil {
		record = t.newRecord(r, key)
	}
	i, found := record.search(t.owner)
	if !found {
		record.makeRoom()
		i, _ = record.search(t.owner)
		record.entries = slices.Insert(record.entries, i, weakEntry{owner: t.owner})
	}
	e := &record.entries[i]
	e.value = v
	if !e.listed && v.Kind() >= jsrt.KindString {
		e.listed = true
		t.owner.list(record)
	}
}

// makeRoom drops the entries of dead tables from a full record. It leaves as much room as it keeps entries,
// so that the search for them takes amortised constant time.
func (k *keyRecord) makeRoom() {
	if len(k.entries) < cap(k.entries) {
		return
	}
	old := slices.DeleteFunc(k.entries, func(e weakEntry) bool { return e.owner.dead })
	k.entries = append(make([]weakEntry, 0, 2*len(old)+1), old...)
	k.first[0] = weakEntry{}
}

// list adds a holder. Like makeRoom, it first drops the dead ones from a full list.
func (o *owner) list(record *keyRecord) {
	if record.self == (weak.Pointer[keyRecord]{}) {
		record.self = weak.Make(record)
	}
	if len(o.holders) == cap(o.holders) {
		o.holders = slices.DeleteFunc(o.holders, func(p weak.Pointer[keyRecord]) bool { return p.Value() == nil })
		o.holders = slices.Grow(o.holders, len(o.holders)+4)
	}
	o.holders = append(o.holders, record.self)
}

// sweep lets go of the values of a dead table.
func (o *owner) sweep() {
	for _, holder := range o.holders {
		if record := holder.Value(); record != nil {
			i, _ := record.search(o)
			record.entries[i].value = jsrt.Hole
		}
	}
	o.holders, o.dead = nil, true
}

// A graveyard takes the owners of dead tables from Go's cleanup goroutine to the agent's. They are swept between
// jobs, and whenever a new table comes into use, since a program may never return to its event loop.
type graveyard struct {
	mu     sync.Mutex
	owners []*owner
	inbox  *jsrt.Inbox
}

func newGraveyard(r *jsrt.Realm) *graveyard { return &graveyard{inbox: r.Inbox()} }

func (g *graveyard) bury(o *owner) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.owners = append(g.owners, o); len(g.owners) == 1 {
		g.inbox.Post(g)
	}
}

// Run sweeps the tables that have died.
func (g *graveyard) Run(*jsrt.Realm) {
	g.mu.Lock()
	owners := g.owners
	g.owners = nil
	g.mu.Unlock()
	for _, o := range owners {
		o.sweep()
	}
}
