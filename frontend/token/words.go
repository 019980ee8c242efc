package token

const (
	shortestWord = len("do")
	longestWord  = len("instanceof")

	// wordHashMultiplier was found by trying odd numbers until no two words shared a slot.
	wordHashMultiplier = 0x81355c53
)

// wordSlots holds each word at its wordHash.
var wordSlots = [256]Kind{
	8: True, 12: As, 14: Void, 28: Arguments, 31: Continue, 34: Function, 39: Null, 42: Super, 52: Return, 53: Else, 55: Await,
	59: Debugger, 62: In, 64: Async, 68: Interface, 69: Protected, 70: Finally, 73: Do, 76: Switch, 80: Catch, 88: Meta, 94: Let,
	110: Implements, 111: Break, 113: Package, 117: New, 126: Import, 127: Typeof, 131: Enum, 139: Target, 143: Const,
	144: Public, 146: Class, 160: Default, 164: Yield, 176: If, 180: For, 183: Of, 187: Extends, 190: False, 192: With,
	195: Throw, 196: Export, 201: While, 202: Using, 209: Eval, 216: Get, 217: From, 220: Var, 222: Static, 229: Delete,
	231: Set, 232: Case, 235: Try, 243: Instanceof, 252: Private, 254: This,
}

// wordHash is a perfect hash of the reserved and contextual words.
func wordHash(name string) uint8 {
	key := uint32(name[0]) | uint32(name[1])<<8 | uint32(name[len(name)-1])<<16 | uint32(len(name))<<24
	return uint8(key * wordHashMultiplier >> 24)
}

// Lookup returns the kind of a reserved or contextual word, and Identifier for any other name.
func Lookup(name string) Kind {
	if len(name) < shortestWord || len(name) > longestWord {
		return Identifier
	}
	if kind := wordSlots[wordHash(name)]; kind != EOF && kindText[kind] == name {
		return kind
	}
	return Identifier
}
