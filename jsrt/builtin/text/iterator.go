package text

import "github.com/jsc-go/jsc/jsrt"

type stringIterator struct {
	jsrt.Object
	subject  *jsrt.String
	position int
}

var stringIteratorClass = jsrt.Class[stringIterator]{ClassInfo: jsrt.ClassInfo{Name: "String Iterator"}}

func stringIterate(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	it := stringIteratorClass.New(r, r.Intrinsic(jsrt.StringIteratorPrototype))
	it.subject = thisString(fn, this)
	return it.Value()
}

func stringIteratorStep(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := stringIteratorClass.This(r, this, "String Iterator.prototype.next")
	start := it.position
	if start == it.subject.Len() {
		return jsrt.Hole
	}
	it.position = advance(it.subject, start, true)
	return it.subject.Slice(start, it.position).Value()
}

type matchIterator struct {
	jsrt.Object
	matcher         *jsrt.Object // nil once done
	subject         *jsrt.String
	global, unicode bool
}

var matchIteratorClass = jsrt.Class[matchIterator]{ClassInfo: jsrt.ClassInfo{Name: "RegExp String Iterator"}}

func matchIteratorStep(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := matchIteratorClass.This(r, this, "%RegExpStringIterator%.prototype.next")
	e, matcher := engineOf(r), it.matcher
	if matcher == nil {
		return jsrt.Hole
	}
	result := e.exec(matcher, it.subject)
	switch {
	case result.IsNull():
		it.matcher = nil
		return jsrt.Hole
	case it.global:
		e.passEmptyMatch(matcher, result, it.subject, it.unicode)
	default:
		it.matcher = nil
	}
	return result
}
