package text

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// This file has the ways in which methods of strings hand their work to a regular expression.

// engineFor returns the realm's engine if a method can go to it directly: for a string and a pristine RegExp.
func engineFor(r *jsrt.Realm, this, pattern jsrt.Value) *engine {
	if this.IsString() && RegExpClass.Of(pattern) != nil {
		if e := engineOf(r); e.pristine(pattern) != nil {
			return e
		}
	}
	return nil
}

// protocolMethod checks the receiver of fn, and returns the method by which pattern takes over its work, or undefined.
func protocolMethod(fn *jsrt.Function, this, pattern jsrt.Value, symbol *jsrt.Symbol) jsrt.Value {
	requireCoercible(fn, this)
	if !pattern.IsObject() {
		return jsrt.Undefined
	}
	return fn.Realm().GetMethod(pattern, symbol.Key())
}

// requireGlobal checks the receiver of fn, and throws if pattern is a regular expression without the g flag.
func requireGlobal(fn *jsrt.Function, this, pattern jsrt.Value) {
	r := fn.Realm()
	requireCoercible(fn, this)
	if engineFor(r, this, pattern) != nil && RegExpClass.Of(pattern).pattern.is(syntax.Global) || !isRegExp(r, pattern) {
		return
	}
	flags := pattern.AsObject().Get(r, keyFlags)
	requireCoercible(fn, flags)
	if !flagLetters(r.ToString(flags).WTF8()).has('g') {
		panic(r.TypeError("%s called with a non-global RegExp argument", methodName(fn)))
	}
}

// delegate is a method that makes a RegExp of an argument that has no method under symbol.
func delegate(fn *jsrt.Function, this, pattern jsrt.Value, symbol *jsrt.Symbol, flags jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if method := protocolMethod(fn, this, pattern, symbol); !method.IsUndefined() {
		return r.Call1(method, pattern, this)
	}
	s := r.ToString(this)
	return r.Invoke(NewRegExp(r, pattern, flags).Value(), symbol.Key(), s.Value())
}

func stringMatch(fn *jsrt.Function, _ int, this, pattern, _, _ jsrt.Value) jsrt.Value {
	if e := engineFor(fn.Realm(), this, pattern); e != nil {
		return e.match(pattern.AsObject(), this.AsString())
	}
	return delegate(fn, this, pattern, jsrt.SymbolMatch, jsrt.Undefined)
}

func stringMatchAll(fn *jsrt.Function, _ int, this, pattern, _, _ jsrt.Value) jsrt.Value {
	requireGlobal(fn, this, pattern)
	return delegate(fn, this, pattern, jsrt.SymbolMatchAll, jsrt.Character('g').Value())
}

func stringSearch(fn *jsrt.Function, _ int, this, pattern, _, _ jsrt.Value) jsrt.Value {
	if e := engineFor(fn.Realm(), this, pattern); e != nil {
		return e.search(pattern.AsObject(), this.AsString())
	}
	return delegate(fn, this, pattern, jsrt.SymbolSearch, jsrt.Undefined)
}
