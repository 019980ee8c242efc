// Package ir declares the intermediate representation: functions in SSA form over one table of operations.
//
// An operation means the same at every tier. What differs is how much is known about its operands: a backend
// writes an addition of two proven numbers as Go's +, and any other as a call of the runtime.
package ir

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
)

// A Unit is code that is analysed and compiled together.
type Unit struct {
	Funcs   []*Func
	Envs    []*Env
	Layouts []*Layout

	layouts map[string]*Layout
}

// A Module is a source text that has been lowered.
type Module struct {
	Source *jsrt.Source
	Entry  *Func
	Vars   map[*ast.Binding]*Var // the captured variables
}

// A Func is a function, or the top level of a module.
type Func struct {
	Index  int    // in Unit.Funcs
	Name   string // the name property
	Label  string // what to call it in listings, when it has no name: where it was stored, say
	Source *jsrt.Source
	Span   ast.Span
	Length int
	Flags  jsrt.FunctionFlags
	Parent *Func
	Outer  *Env // what its closures capture, or nil

	Blocks []*Block // the entry first; in reverse postorder after Tidy
	Slots  int      // the number of slots; see StoreSlot

	// The optimiser fills in the rest.

	Tier    Tier
	Fields  int   // how many properties it is expected to give its this
	Typed   *Func // the version with guards, which calls enter first
	Generic *Func // of a typed version: where its failed guards continue

	values, blocks int
}

// A Tier is how much code a function gets for speed.
type Tier uint8

// The tiers.
const (
	// Compact code calls the runtime for each operation.
	Compact Tier = iota
	// Cached code has fast paths and cache checks in line.
	Cached
	// Typed code is cached code behind guards.
	Typed
)

func (t Tier) String() string { return [...]string{"compact", "cached", "typed"}[t] }

// IsCoroutine reports whether f can suspend.
func (f *Func) IsCoroutine() bool { return f.Flags&(jsrt.Generator|jsrt.Async) != 0 }

// An Env describes the environments of one scope; see jsrt.NewEnv.
type Env struct {
	Outer *Env
	Vars  []*Var
	Owner *Func // nil around eval code
}

// A Var is a captured variable.
type Var struct {
	Name string
	Env  *Env
	Slot int
	// Single is set if nothing but its one declaration writes the variable.
	Single bool
	// Fixed is set if the variable never changes once its owner has initialised it.
	Fixed bool
}

// A Layout is a sequence of property names; see jsrt.Layout.
type Layout struct {
	Index int
	Label string // the constructor or variable that it was first seen for
	Names []string
}

// A Block is a basic block. It ends as its Kind says.
type Block struct {
	ID      int
	Kind    BlockKind
	Phis    []*Value
	Values  []*Value
	Control *Value
	Site    *Site // of a Throw
	Preds   []*Block
	Succs   []*Block
	Region  *Region
	// Hot gives the block fast paths in line, and in a typed version guards.
	Hot bool
}

// BlockKind says how control leaves a block.
type BlockKind uint8

// The kinds of block.
const (
	// Jump goes to its one successor.
	Jump BlockKind = iota
	// Branch goes to its first successor if the boolean Control is true, and else to its second.
	Branch
	// Return returns Control. It is never inside a region.
	Return
	// Throw throws Control.
	Throw
	// Try enters the region of its first successor. If anything throws before control has left that region, it
	// continues at the second, which has no other predecessor and sees no value that the region defined.
	Try
	// Dispatch goes to the successor that continues from the current resume point, or else to its first.
	// Only a backend's last step makes such blocks.
	Dispatch
)

func (k BlockKind) String() string {
	return [...]string{"jump", "branch", "return", "throw", "try", "dispatch"}[k]
}

// A Region is the body of a try statement. The nil Region is the function itself.
type Region struct {
	Parent *Region
	Depth  int // 1 for an outermost one
}

// Contains reports whether inner is r or lies inside it.
func (r *Region) Contains(inner *Region) bool {
	for inner != r && inner != nil {
		inner = inner.Parent
	}
	return inner == r
}

// A Value is an operation and its result.
type Value struct {
	ID    int
	Op    Op
	Type  Type  // proven
	Range Range // of the integers in Type
	Args  []*Value
	Aux   any    // see the operation
	Block *Block // nil for a constant
	Site  *Site  // of an operation that can throw
	Name  string // the variable that it was first assigned to
	Guess Guess
	State *FrameState // of a guard
	// Optional marks a guard that is needed only for its result.
	Optional bool
}

// A Site is a place in the source.
type Site struct {
	Func    *Func // whose source it is in
	Offset  int32
	Caller  *Site  // the call at which Func was inlined
	Subject string // see site.Site
	// Constructing is set if Func is not a class, and Caller is a new.
	Constructing bool
}

// A ResumePoint is a place where generic code can be entered: before the value at Index in Block, or before
// the block's end. The values in Live must be supplied.
type ResumePoint struct {
	Block *Block
	Index int
	Live  []*Value
}

// A FrameState says how a failed guard continues: at Point, with a value of the typed code for each of Point.Live.
type FrameState struct {
	Point  *ResumePoint
	Values []*Value
}
