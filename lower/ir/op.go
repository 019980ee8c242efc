package ir

// An Op is an operation; ops.go lists them.
type Op uint8

// Info is an operation's row in the table, which drives the printer, the verifier, compact code and the evaluator.
type Info struct {
	Name string
	Via  Via
	// Operands has a letter for each parameter of the runtime function, in order.
	Operands string
	// Type is the widest type of the result. A boolean or a number is returned as a Go bool or float64.
	Type Type
	// ReturnsCell is set if the runtime function returns a *String or an *Object, not a Value.
	ReturnsCell bool

	runtime string
	effects Effects
}

// Info returns the row of op.
func (op Op) Info() *Info { return &table[op] }

func (op Op) String() string { return table[op].Name }

// Runtime returns the name of the function in jsrt that performs the operation.
func (info *Info) Runtime() string {
	if info.runtime != "" {
		return info.runtime
	}
	return info.Name
}

// Via says where an operation's runtime function is.
type Via uint8

// The places.
const (
	Backend     Via = iota // there is none: each backend translates the operation
	OnRealm                // a method of *jsrt.Realm
	OnValue                // a method of the first operand
	OnCoroutine            // a method of *jsrt.Coroutine
	InPackage              // a function
)

// The letters of Info.Operands. Each of the first group stands for one of Value.Args.
const (
	OperandValue   = 'v' // jsrt.Value
	OperandValues  = '*' // ...jsrt.Value: all remaining operands
	OperandInteger = 'i' // int, from an operand of TypeInt
	OperandBoolean = 'b' // bool, from an operand of TypeBoolean
	OperandEnv     = 'e' // unsafe.Pointer
	OperandName    = 'n' // *jsrt.String with its hash, from a constant
	OperandText    = 't' // string, from a constant

	OperandCache  = 'c' // *jsrt.Cache, the operation's own
	OperandLayout = 'l' // *jsrt.Layout, from Aux
	OperandSelf   = 's' // *jsrt.Function, the running function
)

// Effects is a set of the things that an operation can do besides returning a function of its operands.
type Effects uint8

// The effects.
const (
	// Allocates means that the result has an identity.
	Allocates Effects = 1 << iota
	Reads
	Writes
	Throws
	// Exits means that the operation can leave typed code.
	Exits
	// RunsJS means that the operation can run any code, which ends all knowledge of the heap.
	RunsJS
	// Converts appears only in the table: the effects are those of converting the operands.
	Converts

	Runs       = Reads | Writes | Throws | RunsJS
	Observable = Writes | Throws | Exits
)

// Effects returns the effects of v, given what is proven of its operands.
func (v *Value) Effects() Effects {
	effects := table[v.Op].effects
	if effects != Converts {
		return effects
	}
	var operands Type
	for _, arg := range v.Args {
		operands |= arg.Type
	}
	switch {
	case operands.May(TypeObject):
		return Runs
	case operands.May(TypeSymbol|TypeBigInt) || v.Op == OpAdd && operands.May(TypeString):
		return Throws
	}
	return 0
}
