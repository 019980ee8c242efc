package fundamental

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// This file has Symbol objects (ECMA-262, 20.4).

var symbolFunctions = []jsrt.Method{
	{Name: "for", Length: 1, Code: symbolFor},
	{Name: "keyFor", Length: 1, Code: symbolKeyFor},
}

var symbolMethods = []jsrt.Method{
	{Name: "toString", Code: symbolToString},
	{Name: "valueOf", Code: symbolValueOf},
}

var (
	symbolAccessors       = []jsrt.Accessor{{Name: "description", Get: symbolDescription}}
	symbolReadOnlyMethods = []jsrt.Method{{Symbol: jsrt.SymbolToPrimitive, Length: 1, Code: symbolToPrimitive}}
)

func callSymbol(fn *jsrt.Function, _ int, _, description, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if description.IsUndefined() {
		return r.NewSymbol(nil).Value()
	}
	return r.NewSymbol(r.ToString(description)).Value()
}

// constructSymbol exists because a class may extend Symbol.
func constructSymbol(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(fn.Realm().TypeError("Symbol is not a constructor"))
}

func defineWellKnownSymbols(r *jsrt.Realm, o *jsrt.Object) {
	for _, symbol := range [...]*jsrt.Symbol{
		jsrt.SymbolAsyncIterator, jsrt.SymbolHasInstance, jsrt.SymbolIsConcatSpreadable, jsrt.SymbolIterator, jsrt.SymbolMatch,
		jsrt.SymbolMatchAll, jsrt.SymbolReplace, jsrt.SymbolSearch, jsrt.SymbolSpecies, jsrt.SymbolSplit, jsrt.SymbolToPrimitive,
		jsrt.SymbolToStringTag, jsrt.SymbolUnscopables, jsrt.SymbolDispose, jsrt.SymbolAsyncDispose,
	} {
		o.Define(r, jsrt.NewKey(strings.TrimPrefix(symbol.Description().String(), "Symbol.")), symbol.Value(), 0)
	}
}

func symbolFor(fn *jsrt.Function, _ int, _, key, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return r.SymbolFor(r.ToString(key)).Value()
}

func symbolKeyFor(fn *jsrt.Function, _ int, _, symbol, _, _ jsrt.Value) jsrt.Value {
	if !symbol.IsSymbol() {
		panic(fn.Realm().TypeError("%s is not a symbol", jsrt.Describe(symbol)))
	}
	if !symbol.AsSymbol().IsRegistered() {
		return jsrt.Undefined
	}
	return symbol.AsSymbol().Description().Value()
}

func populateSymbolPrototype(r *jsrt.Realm, o *jsrt.Object) {
	r.DefineMethods(o, jsrt.Configurable, symbolReadOnlyMethods)
}

func symbolDescription(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	symbol := fn.Realm().ThisPrimitive(this, jsrt.KindSymbol, "Symbol.prototype.description").AsSymbol()
	if symbol.Description() == nil {
		return jsrt.Undefined
	}
	return symbol.Description().Value()
}

func symbolToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(fn.Realm().ThisPrimitive(this, jsrt.KindSymbol, "Symbol.prototype.toString").AsSymbol().String())
}

func symbolValueOf(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ThisPrimitive(this, jsrt.KindSymbol, "Symbol.prototype.valueOf")
}

func symbolToPrimitive(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return fn.Realm().ThisPrimitive(this, jsrt.KindSymbol, "Symbol.prototype [ @@toPrimitive ]")
}
