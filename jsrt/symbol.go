package jsrt

// A Symbol is a symbol or a private name.
type Symbol struct {
	Cell
	description *String // nil for undefined
	hash        uint32
	private     bool
	registered  bool
	static      bool
	holder      *Object        // see HiddenHolder
	method      *privateMethod // set on the name of a private method or accessor
}

// The well-known symbols.
var (
	SymbolAsyncDispose       = StaticSymbol("Symbol.asyncDispose")
	SymbolAsyncIterator      = StaticSymbol("Symbol.asyncIterator")
	SymbolDispose            = StaticSymbol("Symbol.dispose")
	SymbolHasInstance        = StaticSymbol("Symbol.hasInstance")
	SymbolIsConcatSpreadable = StaticSymbol("Symbol.isConcatSpreadable")
	SymbolIterator           = StaticSymbol("Symbol.iterator")
	SymbolMatch              = StaticSymbol("Symbol.match")
	SymbolMatchAll           = StaticSymbol("Symbol.matchAll")
	SymbolReplace            = StaticSymbol("Symbol.replace")
	SymbolSearch             = StaticSymbol("Symbol.search")
	SymbolSpecies            = StaticSymbol("Symbol.species")
	SymbolSplit              = StaticSymbol("Symbol.split")
	SymbolToPrimitive        = StaticSymbol("Symbol.toPrimitive")
	SymbolToStringTag        = StaticSymbol("Symbol.toStringTag")
	SymbolUnscopables        = StaticSymbol("Symbol.unscopables")
)

// StaticSymbol returns a symbol that agents can share, for a package-level variable.
func StaticSymbol(description string) *Symbol {
	text := StaticString(description)
	return &Symbol{Cell: Cell{&symbolShape}, description: text, hash: text.Hash(), static: true}
}

// StaticPrivateSymbol returns a key for state that the runtime hides on objects; see Object.Hidden.
func StaticPrivateSymbol(description string) *Symbol {
	symbol := StaticSymbol(description)
	symbol.private = true
	return symbol
}

// NewSymbol returns a new symbol. The description is nil for undefined.
func (a *Agent) NewSymbol(description *String) *Symbol {
	a.symbolCount++
	return &Symbol{Cell: Cell{&symbolShape}, description: description, hash: a.symbolCount * 0x9e3779b1}
}

// SymbolFor returns the symbol that the agent's registry holds for key.
func (a *Agent) SymbolFor(key *String) *Symbol {
	text := key.WTF8()
	symbol := a.symbols[text]
	if symbol == nil {
		symbol = a.NewSymbol(key)
		symbol.registered = true
		a.symbols[text] = symbol
	}
	return symbol
}

// Value returns s as a value.
func (s *Symbol) Value() Value { return Value{&s.Cell, symbolTag} }

// Key returns s as a property key.
func (s *Symbol) Key() Key { return Key{&s.Cell, s.hash} }

// Description returns the description, or nil if it is undefined.
func (s *Symbol) Description() *String { return s.description }

// IsRegistered reports whether s came from Symbol.for.
func (s *Symbol) IsRegistered() bool { return s.registered }

// String is SymbolDescriptiveString, in WTF-8.
func (s *Symbol) String() string {
	switch {
	case s.description == nil:
		return "Symbol()"
	case s.private:
		return s.description.WTF8()
	}
	return "Symbol(" + s.description.WTF8() + ")"
}
