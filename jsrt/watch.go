package jsrt

import "slices"

// Caches that depend on more than their receiver's shape are not checked when they hit. Instead they register
// under their key, and a change to that key on any watched object empties them.

const (
	watchBuckets = 128
	// additionBucket holds the caches that add properties: only a new setter or read-only property concerns them.
	additionBucket = watchBuckets
	// maxWatchers bounds the lists, which would otherwise keep the caches of dead evaluated code alive.
	maxWatchers = 1 << 18
)

type watchers struct {
	caches [watchBuckets + 1][]*Cache
	epochs [watchBuckets]uint32 // counts the flushes of each bucket, for the shared cache
	count  int
}

func bucketOf(key Key) int { return int(key.bits % watchBuckets) }

func watchFlag(bucket int) cacheFlags {
	if bucket == additionBucket {
		return cacheWatchesAdditions
	}
	return cacheWatchesKey
}

func (a *Agent) watch(c *Cache, bucket int) {
	if c.flags&watchFlag(bucket) != 0 {
		return
	}
	if a.watchers.count >= maxWatchers {
		a.flushCaches()
	}
	c.flags |= watchFlag(bucket)
	a.watchers.caches[bucket] = append(a.watchers.caches[bucket], c)
	a.watchers.count++
}

func (a *Agent) flushBucket(bucket int) {
	w := &a.watchers
	for _, c := range w.caches[bucket] {
		*c = Cache{flags: c.flags &^ watchFlag(bucket)}
	}
	w.count -= len(w.caches[bucket])
	clear(w.caches[bucket])
	w.caches[bucket] = w.caches[bucket][:0]
	if bucket != additionBucket {
		w.epochs[bucket]++
	}
}

func (a *Agent) flushCaches() {
	for bucket := range a.watchers.caches {
		a.flushBucket(bucket)
	}
}

// usePrototype starts watching o, because some object is about to inherit from it.
func (r *Realm) usePrototype(o *Object) {
	if o.shape.flags&shapePrototype != 0 {
		return
	}
	if o.shape.IsShared() {
		o.populated()
	}
	switch {
	case o.shape.kind == KindArray:
		o.Value().AsArray().makeSparse(r)
	case o.shape.flags&shapeExotic != 0 && o.shape.kind != KindSparseArray && o != r.intrinsics[StringPrototype]:
		r.indexedPrototypes = true
	case o.shape.flags&shapeGlobal != 0:
		r.flushCaches()
	}
	s := o.unshare()
	s.flags |= shapePrototype | shapeWatched
	if s.flags&shapeIndexed != 0 {
		r.indexedPrototypes = true
	}
}

// noteWrite is told when a watched object's property, or a guarded one, has lost the value old.
func (r *Realm) noteWrite(o *Object, key Key, old Value) {
	// Caches hold methods as constants, and read other values through the slot.
	if o.shape.flags&shapeWatched != 0 && old.IsCallable() || o.shape.flags&shapeGlobal != 0 {
		r.flushBucket(bucketOf(key))
	}
	if o.shape.kind == KindFunction && key.Equals(KeyPrototype) {
		o.Value().AsFunction().forgetInstances()
	}
	o.breakProtectors(key)
}

// noteRedefinition is told when an object with a unique shape gains, loses or reconfigures a property.
func (r *Realm) noteRedefinition(o *Object, key Key, attrs Attr) {
	flags := o.shape.flags
	if flags&(shapeWatched|shapeGlobal) == 0 {
		return
	}
	r.flushBucket(bucketOf(key))
	if flags&shapePrototype != 0 {
		if attrs&Writable == 0 {
			r.flushBucket(additionBucket)
		}
		r.indexedPrototypes = r.indexedPrototypes || key.IsIndex()
	}
	o.breakProtectors(key)
}

// noteNewPrototype is told when an object with a unique shape changes its prototype.
func (r *Realm) noteNewPrototype(o *Object) {
	if o.shape.flags&(shapePrototype|shapeGlobal) != 0 {
		r.flushCaches()
	}
	if o.shape.flags&shapeIntrinsic != 0 {
		o.shape.more.realm.broken = ^Protector(0)
	}
}

// A Protector stands for some built-in properties being as the realm made them. Once broken, it stays so.
type Protector uint32

// The protectors.
const (
	ArrayIterationIntact Protector = 1 << iota
	ArraySpeciesIntact
	ArrayMethodsIntact
	StringMethodsIntact
	MathIntact
	FunctionMethodsIntact
	TypedArrayLengthIntact
	PromiseIntact
	RegExpIntact
)

// Intact reports whether all of the protectors hold.
func (r *Realm) Intact(p Protector) bool { return r.broken&p == 0 }

// protected lists what each protector covers. An entry with neither names nor a symbol covers every property.
var protected = [...]struct {
	protector Protector
	holder    Intrinsic
	names     []string
	symbol    *Symbol
}{
	{ArrayIterationIntact, ArrayPrototype, nil, SymbolIterator},
	{ArrayIterationIntact, ArrayIteratorPrototype, []string{"next", "return"}, nil},
	{ArrayIterationIntact, IteratorPrototype, []string{"return"}, nil},
	{ArrayIterationIntact, ObjectPrototype, []string{"return"}, nil},
	{ArraySpeciesIntact, ArrayPrototype, []string{"constructor"}, SymbolIsConcatSpreadable},
	{ArraySpeciesIntact, ObjectPrototype, nil, SymbolIsConcatSpreadable},
	{ArraySpeciesIntact, ArrayConstructor, nil, SymbolSpecies},
	{ArrayMethodsIntact, ArrayPrototype, []string{"push", "pop"}, nil},
	{StringMethodsIntact, StringPrototype, []string{"charAt", "charCodeAt"}, nil},
	{MathIntact, GlobalObject, []string{"Math"}, nil},
	{MathIntact, MathObject, []string{"abs", "ceil", "floor", "imul", "max", "min", "pow", "round", "sqrt", "trunc"}, nil},
	{FunctionMethodsIntact, FunctionPrototype, []string{"apply", "call"}, nil},
	{TypedArrayLengthIntact, TypedArrayPrototype, []string{"length"}, nil},
	{PromiseIntact, PromisePrototype, []string{"constructor", "then"}, nil},
	{PromiseIntact, PromiseConstructor, []string{"resolve"}, SymbolSpecies},
	{RegExpIntact, RegExpPrototype, nil, nil},
	{RegExpIntact, RegExpConstructor, nil, SymbolSpecies},
}

func (o *Object) breakProtectors(key Key) {
	if o.shape.flags&shapeIntrinsic == 0 {
		return
	}
	r := o.shape.more.realm
	for i := range protected {
		p := &protected[i]
		switch {
		case r.intrinsics[p.holder] != o:
		case p.names == nil && p.symbol == nil,
			key.IsSymbol() && key.symbol() == p.symbol,
			!key.IsSymbol() && slices.Contains(p.names, key.String()):
			r.broken |= p.protector
		}
	}
}
