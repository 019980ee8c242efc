package control

import "github.com/jsc-go/jsc/jsrt"

// An arrayCollector is one call of Array.fromAsync.
type arrayCollector struct {
	*task
	mapper, thisArg jsrt.Value
	array           *jsrt.Object
	count           int
	fetch           func()           // gets the next element, and passes it to receive
	fail            func(jsrt.Value) // takes an error from mapping or storing an element
}

// ArrayFromAsync is Array.fromAsync.
func ArrayFromAsync(fn *jsrt.Function, _ int, constructor, items, mapper, thisArg jsrt.Value) jsrt.Value {
	r := fn.Realm()
	c := &arrayCollector{task: newTask(r), mapper: mapper, thisArg: thisArg}
	c.do(func() {
		if !mapper.IsUndefined() {
			requireFunction(r, mapper)
		}
		if method, isAsync := asyncIterationMethod(r, items); method.IsUndefined() {
			c.fromArrayLike(constructor, r.ToObject(items))
		} else {
			c.create(constructor)
			c.fromIterator(openAsync(r, items, method, isAsync))
		}
		c.fetch()
	})
	return c.promise.Value()
}

// requireFunction is Realm.RequireCallable for the built-ins whose message leaves out the type.
func requireFunction(r *jsrt.Realm, v jsrt.Value) {
	if !v.IsCallable() {
		panic(r.TypeError("%s is not a function", jsrt.Describe(v)))
	}
}

func (c *arrayCollector) create(constructor jsrt.Value, args ...jsrt.Value) {
	if !constructor.IsConstructor() {
		constructor = c.realm.Intrinsic(jsrt.ArrayConstructor).Value()
	}
	c.array = c.realm.Construct(constructor, args...).AsObject()
}

func (c *arrayCollector) fromArrayLike(constructor jsrt.Value, items *jsrt.Object) {
	r := c.realm
	length := r.LengthOfArrayLike(items)
	c.create(constructor, jsrt.Int(length))
	c.fail = func(thrown jsrt.Value) { c.promise.Reject(r, thrown) }
	c.fetch = func() {
		if c.count == length {
			c.finish()
		} else {
			c.wait(r.GetIndex(items.Value(), c.count), c.receive, nil)
		}
	}
}

func (c *arrayCollector) fromIterator(iterator, next jsrt.Value) {
	r := c.realm
	onResult := func(result jsrt.Value) {
		if o := r.RequireIteratorResult(result); o.Get(r, jsrt.KeyDone).Truthy() {
			c.finish()
		} else {
			c.receive(o.Get(r, jsrt.KeyValue))
		}
	}
	c.fetch = func() { c.wait(r.Call0(next, iterator), onResult, nil) }
	c.fail = func(thrown jsrt.Value) {
		reject := func(jsrt.Value) { c.promise.Reject(r, thrown) }
		var closed jsrt.Value
		r.Try(func() { closed = r.Call0(r.GetMethod(iterator, jsrt.KeyReturn), iterator) })
		if closed.IsHole() {
			reject(thrown)
		} else {
			c.wait(closed, reject, reject)
		}
	}
}

func (c *arrayCollector) receive(v jsrt.Value) {
	r := c.realm
	if c.mapper.IsUndefined() {
		c.store(v)
	} else if thrown := r.Try(func() { v = r.Call2(c.mapper, c.thisArg, v, jsrt.Int(c.count)) }); !thrown.IsHole() {
		c.fail(thrown)
	} else {
		c.wait(v, c.store, c.fail)
	}
}

func (c *arrayCollector) store(v jsrt.Value) {
	if thrown := c.realm.Try(func() { c.array.CreateDataPropertyOrThrow(c.realm, jsrt.IndexKey(c.count), v) }); !thrown.IsHole() {
		c.fail(thrown)
		return
	}
	c.count++
	c.fetch()
}

func (c *arrayCollector) finish() {
	c.array.Set(c.realm, jsrt.KeyLength, jsrt.Int(c.count))
	c.promise.Resolve(c.realm, c.array.Value())
}
