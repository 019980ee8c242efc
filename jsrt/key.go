package jsrt

import (
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsstr"
)

// A Key is a property key: a string, a symbol, or an array index.
//
// Strings are not interned, so compare keys with Equals. Keys carry their hash, which settles almost every
// mismatch, and one package's constants are one pointer, which settles almost every match.
type Key struct {
	cell *Cell  // nil for an array index
	bits uint32 // the hash, or the index
}

// Keys that both the core and the built-ins use.
var (
	KeyConstructor = StaticKey("constructor")
	KeyDone        = StaticKey("done")
	KeyLength      = StaticKey("length")
	KeyMessage     = StaticKey("message")
	KeyName        = StaticKey("name")
	KeyNext        = StaticKey("next")
	KeyPrototype   = StaticKey("prototype")
	KeyReturn      = StaticKey("return")
	KeyStack       = StaticKey("stack")
	KeyThen        = StaticKey("then")
	KeyThrow       = StaticKey("throw")
	KeyToString    = StaticKey("toString")
	KeyValue       = StaticKey("value")
	KeyValueOf     = StaticKey("valueOf")
)

// StaticKey returns a key that agents can share, for a package-level variable.
func StaticKey(text string) Key { return StaticString(text).Key() }

// NewKey returns the key for WTF-8 text.
func NewKey(text string) Key { return NewString(text).Key() }

// IndexKey returns the key for an integer, which need not be an array index.
func IndexKey(i int) Key {
	if uint(i) <= jsstr.MaxIndex {
		return Key{nil, uint32(i)}
	}
	return NumberString(float64(i)).Key()
}

// Key returns s as a property key.
func (s *String) Key() Key {
	if s.hash != 0 {
		return Key{&s.Cell, s.hash}
	}
	return s.unhashedKey()
}

func (s *String) unhashedKey() Key {
	if i, ok := s.index(); ok {
		return Key{nil, i}
	}
	return Key{&s.Cell, s.Hash()}
}

// Equals reports whether k and other name the same property.
func (k Key) Equals(other Key) bool {
	return k.bits == other.bits && (k.cell == other.cell || sameText(k.cell, other.cell))
}

func sameText(a, b *Cell) bool {
	return a != nil && b != nil && a.shape == &stringShape && b.shape == &stringShape &&
		(*String)(unsafe.Pointer(a)).Equals((*String)(unsafe.Pointer(b)))
}

// IsIndex reports whether k is an array index.
func (k Key) IsIndex() bool { return k.cell == nil }

// Index returns the array index that k must be.
func (k Key) Index() int { return int(k.bits) }

// IsSymbol reports whether k is a symbol.
func (k Key) IsSymbol() bool { return k.cell != nil && k.cell.shape == &symbolShape }

func (k Key) isPrivate() bool { return k.IsSymbol() && k.symbol().private }

func (k Key) symbol() *Symbol { return (*Symbol)(unsafe.Pointer(k.cell)) }

// Value returns k as a string or a symbol.
func (k Key) Value() Value {
	switch {
	case k.cell == nil:
		return NumberString(float64(k.bits)).Value()
	case k.cell.shape == &symbolShape:
		return k.symbol().Value()
	}
	return (*String)(unsafe.Pointer(k.cell)).Value()
}

// String returns k as error messages show it.
func (k Key) String() string {
	if k.IsSymbol() {
		return k.symbol().String()
	}
	return k.Value().AsString().WTF8()
}
