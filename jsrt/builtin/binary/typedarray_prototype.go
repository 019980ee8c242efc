package binary

import (
	"slices"
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/array"
)

var typedMethods = []jsrt.Method{
	{Name: "at", Length: 1, Code: typedAt},
	{Name: "copyWithin", Length: 2, Code: typedCopyWithin},
	{Name: "entries", Code: typedEntries},
	{Name: "every", Length: 1, Code: typedEvery},
	{Name: "fill", Length: 1, Code: typedFill},
	{Name: "filter", Length: 1, Code: typedFilter},
	{Name: "find", Length: 1, Code: typedFind},
	{Name: "findIndex", Length: 1, Code: typedFindIndex},
	{Name: "findLast", Length: 1, Code: typedFindLast},
	{Name: "findLastIndex", Length: 1, Code: typedFindLastIndex},
	{Name: "forEach", Length: 1, Code: typedForEach},
	{Name: "includes", Length: 1, Code: typedIncludes},
	{Name: "indexOf", Length: 1, Code: typedIndexOf},
	{Name: "join", Length: 1, Code: typedJoin},
	{Name: "keys", Code: typedKeys},
	{Name: "lastIndexOf", Length: 1, Code: typedLastIndexOf},
	{Name: "map", Length: 1, Code: typedMap},
	{Name: "reduce", Length: 1, Code: typedReduce},
	{Name: "reduceRight", Length: 1, Code: typedReduceRight},
	{Name: "reverse", Code: typedReverse},
	{Name: "set", Length: 1, Code: typedSet},
	{Name: "slice", Length: 2, Code: typedSlice},
	{Name: "some", Length: 1, Code: typedSome},
	{Name: "sort", Length: 1, Code: typedSort},
	{Name: "subarray", Length: 2, Code: typedSubarray},
	{Name: "toLocaleString", Code: typedToLocaleString},
	{Name: "toReversed", Code: typedToReversed},
	{Name: "toSorted", Length: 1, Code: typedToSorted},
	{Name: "values", Code: typedValues},
	{Name: "with", Length: 2, Code: typedWith},
}

var typedAccessors = []jsrt.Accessor{
	{Name: "buffer", Get: typedBuffer},
	{Name: "byteLength", Get: typedByteLength},
	{Name: "byteOffset", Get: typedByteOffset},
	{Name: "length", Get: typedLength},
	{Symbol: jsrt.SymbolToStringTag, Get: typedToStringTag},
}

func populateTypedPrototype(r *jsrt.Realm, o *jsrt.Object) {
	o.Define(r, jsrt.KeyToString, r.Intrinsic(jsrt.ArrayToString).Value(), jsrt.NonEnumerable)
	o.Define(r, jsrt.SymbolIterator.Key(), o.Get(r, jsrt.NewKey("values")), jsrt.NonEnumerable)
}

func thisTypedArray(fn *jsrt.Function, this jsrt.Value) *jsrt.TypedArray {
	if !this.IsTypedArray() {
		panic(fn.Realm().TypeError("this is not a typed array."))
	}
	return this.AsTypedArray()
}

func getterReceiver(fn *jsrt.Function, this jsrt.Value, name string) *jsrt.TypedArray {
	if !this.IsTypedArray() {
		panic(incompatibleReceiver(fn.Realm(), this, "get TypedArray.prototype."+name))
	}
	return this.AsTypedArray()
}

func lengthInBounds(fn *jsrt.Function, t *jsrt.TypedArray) int {
	return array.RequireInBounds(fn.Realm(), t, "%TypedArray%.prototype", fn.Method().Name)
}

// validate is ValidateTypedArray.
func validate(fn *jsrt.Function, this jsrt.Value) array.Sequence {
	return array.Sequence{Realm: fn.Realm(), Object: this, Length: lengthInBounds(fn, thisTypedArray(fn, this)), Typed: true}
}

// receiver is validate for the methods that are the same as those of arrays.
func receiver(fn *jsrt.Function, this jsrt.Value) *array.Sequence {
	s := validate(fn, this)
	return &s
}

func typedAt(fn *jsrt.Function, _ int, this, index, _, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).At(index)
}

func typedBuffer(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return getterReceiver(fn, this, "buffer").Buffer.Value()
}

func typedByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(len(getterReceiver(fn, this, "byteLength").Bytes()))
}

func typedByteOffset(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if t := getterReceiver(fn, this, "byteOffset"); !t.IsOutOfBounds() {
		return jsrt.Int(t.Offset)
	}
	return jsrt.Int(0)
}

func typedCopyWithin(fn *jsrt.Function, _ int, this, target, start, end jsrt.Value) jsrt.Value {
	s, t := validate(fn, this), this.AsTypedArray()
	to := s.Realm.ToRelativeIndex(target, s.Length, 0)
	from, final := s.Range(start, end)
	if count := min(final-from, s.Length-to); count > 0 {
		lengthInBounds(fn, t)
		copy(memoryOf(t, to, to+count), memoryOf(t, from, from+count))
	}
	return this
}

// memoryOf returns the bytes of the elements from start up to end, as far as t still has them.
func memoryOf(t *jsrt.TypedArray, start, end int) []byte {
	bytes, size := t.Bytes(), t.Kind().ElementSize()
	return bytes[min(start*size, len(bytes)):min(end*size, len(bytes))]
}

func typedEntries(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return array.NewIterator(fn.Realm(), validate(fn, this).Object.AsObject(), array.Entries)
}

func typedEvery(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(!receiver(fn, this).Any(predicate, thisArg, false))
}

func typedFill(fn *jsrt.Function, _ int, this, v, start, end jsrt.Value) jsrt.Value {
	s, t := validate(fn, this), this.AsTypedArray()
	v = s.Realm.ToElement(t.Kind(), v)
	from, to := s.Range(start, end)
	lengthInBounds(fn, t)
	if memory := memoryOf(t, from, to); len(memory) > 0 {
		s.Realm.StoreElement(t.Kind(), unsafe.Pointer(&memory[0]), v)
		// Doubling stops at a block that stays in the cache.
		const block = 8 << 10
		for filled := t.Kind().ElementSize(); filled < len(memory); {
			filled += copy(memory[filled:], memory[:min(filled, block)])
		}
	}
	return this
}

func typedFilter(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	s := validate(fn, this)
	f := s.Realm.RequireCallable(predicate)
	var kept []jsrt.Value
	for i := range s.Length {
		if v := s.Get(i); s.Visit(f, thisArg, v, i).Truthy() {
			kept = append(kept, v)
		}
	}
	return fillFrom(s.Realm, speciesCreate(fn, this.AsTypedArray(), jsrt.Int(len(kept))), kept)
}

func typedFind(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	_, v := receiver(fn, this).Find(predicate, thisArg, array.Ascending)
	return v
}

func typedFindIndex(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	i, _ := receiver(fn, this).Find(predicate, thisArg, array.Ascending)
	return i
}

func typedFindLast(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	_, v := receiver(fn, this).Find(predicate, thisArg, array.Descending)
	return v
}

func typedFindLastIndex(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	i, _ := receiver(fn, this).Find(predicate, thisArg, array.Descending)
	return i
}

func typedForEach(fn *jsrt.Function, _ int, this, callback, thisArg, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).ForEach(callback, thisArg)
}

func typedIncludes(fn *jsrt.Function, _ int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Includes(target, fromIndex)
}

func typedIndexOf(fn *jsrt.Function, _ int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).IndexOf(target, fromIndex)
}

func typedJoin(fn *jsrt.Function, _ int, this, separator, _, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Join(separator)
}

func typedKeys(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return array.NewIterator(fn.Realm(), validate(fn, this).Object.AsObject(), array.Keys)
}

func typedLastIndexOf(fn *jsrt.Function, argc int, this, target, fromIndex, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).LastIndexOf(argc, target, fromIndex)
}

func typedLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(getterReceiver(fn, this, "length").Len())
}

func typedMap(fn *jsrt.Function, _ int, this, mapper, thisArg, _ jsrt.Value) jsrt.Value {
	s := validate(fn, this)
	f := s.Realm.RequireCallable(mapper)
	result := speciesCreate(fn, this.AsTypedArray(), jsrt.Int(s.Length))
	for i := range s.Length {
		result.Put(s.Realm, i, s.Visit(f, thisArg, s.Get(i), i))
	}
	return result.Value()
}

func typedReduce(fn *jsrt.Function, argc int, this, callback, initial, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Reduce(argc, callback, initial, array.Ascending)
}

func typedReduceRight(fn *jsrt.Function, argc int, this, callback, initial, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).Reduce(argc, callback, initial, array.Descending)
}

func typedReverse(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return reverse(validate(fn, this).Object.AsTypedArray())
}

func reverse(t *jsrt.TypedArray) jsrt.Value {
	switch t.Kind().ElementSize() {
	case 1:
		slices.Reverse(t.Bytes())
	case 2:
		slices.Reverse(wordsOf[uint16](t))
	case 4:
		slices.Reverse(wordsOf[uint32](t))
	default:
		slices.Reverse(wordsOf[uint64](t))
	}
	return t.Value()
}

func typedSet(fn *jsrt.Function, _ int, this, source, offsetArgument, _ jsrt.Value) jsrt.Value {
	const outOfBounds = "offset is out of bounds"
	r, t := fn.Realm(), thisTypedArray(fn, this)
	offset := r.ToClampedInt(offsetArgument, -1, MaxByteLength+1)
	if offset < 0 {
		panic(r.RangeError(outOfBounds))
	}
	room := lengthInBounds(fn, t) - offset
	if source.IsTypedArray() {
		if lengthInBounds(fn, source.AsTypedArray()) > room {
			panic(r.RangeError(outOfBounds))
		}
		copyTyped(r, t, offset, source.AsTypedArray())
		return jsrt.Undefined
	}
	list := r.ToObject(source)
	n := r.LengthOfArrayLike(list)
	if n > room {
		panic(r.RangeError(outOfBounds))
	}
	copyList(r, t, offset, list, n)
	return jsrt.Undefined
}

func typedSlice(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	s, t := validate(fn, this), this.AsTypedArray()
	from, to := s.Range(start, end)
	result := speciesCreate(fn, t, jsrt.Int(to-from))
	if from == to {
		return result.Value()
	}
	to = min(to, lengthInBounds(fn, t))
	switch src, dst := memoryOf(t, from, max(from, to)), result.Bytes(); {
	case result.Kind() != t.Kind():
		for i := from; i < to; i++ {
			result.Put(s.Realm, i-from, t.At(i))
		}
	case result.Buffer == t.Buffer:
		// The specification copies upwards, even where the two overlap.
		for i := range min(len(src), len(dst)) {
			dst[i] = src[i]
		}
	default:
		copy(dst, src)
	}
	return result.Value()
}

func typedSome(fn *jsrt.Function, _ int, this, predicate, thisArg, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(receiver(fn, this).Any(predicate, thisArg, true))
}

func typedSort(fn *jsrt.Function, _ int, this, comparator, _, _ jsrt.Value) jsrt.Value {
	array.RequireComparator(fn.Realm(), comparator)
	return sortTypedArray(fn.Realm(), validate(fn, this).Object.AsTypedArray(), comparator)
}

func typedSubarray(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	t := thisTypedArray(fn, this)
	s := array.Sequence{Realm: fn.Realm(), Length: t.Len()}
	from, to := s.Range(start, end)
	offset := jsrt.Int(t.Offset + from*t.Kind().ElementSize())
	if t.TracksLength() && end.IsUndefined() {
		return speciesCreate(fn, t, t.Buffer.Value(), offset).Value()
	}
	return speciesCreate(fn, t, t.Buffer.Value(), offset, jsrt.Int(to-from)).Value()
}

func typedToLocaleString(fn *jsrt.Function, _ int, this, locales, options, _ jsrt.Value) jsrt.Value {
	return receiver(fn, this).ToLocaleString(locales, options)
}

// duplicate returns a plain typed array of the given length, which begins with the elements of t.
func duplicate(r *jsrt.Realm, t *jsrt.TypedArray, length int) *jsrt.TypedArray {
	result := NewTypedArray(r, t.Kind(), length)
	copy(result.Bytes(), t.Bytes())
	return result
}

func typedToReversed(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return reverse(duplicate(fn.Realm(), this.AsTypedArray(), validate(fn, this).Length))
}

func typedToSorted(fn *jsrt.Function, _ int, this, comparator, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	array.RequireComparator(r, comparator)
	return sortTypedArray(r, duplicate(r, this.AsTypedArray(), validate(fn, this).Length), comparator)
}

func typedToStringTag(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if !this.IsTypedArray() {
		return jsrt.Undefined
	}
	return jsrt.Str(TypeName(this.Kind()))
}

func typedValues(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return array.NewIterator(fn.Realm(), validate(fn, this).Object.AsObject(), array.Values)
}

func typedWith(fn *jsrt.Function, _ int, this, index, v, _ jsrt.Value) jsrt.Value {
	s, t := validate(fn, this), this.AsTypedArray()
	i := s.Position(index)
	v = s.Realm.ToElement(t.Kind(), v)
	if i < 0 || i >= t.Len() {
		panic(s.Realm.RangeError("Invalid typed array index"))
	}
	result := duplicate(s.Realm, t, s.Length)
	for lost := t.Len(); lost < s.Length; lost++ {
		result.Put(s.Realm, lost, jsrt.Undefined)
	}
	result.Put(s.Realm, i, v)
	return result.Value()
}
