// Package syntax parses ECMAScript regular expressions, Annex B included.
//
// The tree that it builds no longer depends on the i, m and s flags or on the notation of classes: each literal, dot, escape
// and class has become the exact set of characters that it matches.
package syntax

import (
	"math"

	"github.com/jsc-go/jsc/internal/ucd"
)

// A Pattern is a parsed regular expression.
type Pattern struct {
	Root *Node
	// Groups counts the capture groups, with the whole match as group 0.
	Groups int
	// Names has each group's name, or "". It is nil if no group is named.
	Names []string
	// Depth is the deepest nesting of groups and classes.
	Depth int
	// HasBackreferences tells whether captures can influence what matches.
	HasBackreferences bool
}

// An Op is the kind of a Node.
type Op uint8

// The kinds of node, and the fields that each uses.
const (
	OpSequence      Op = iota // Subs, one after the other; with none, the empty string
	OpAlternation             // the first of Subs that lets the rest match
	OpChar                    // one character of Set: a code point under u or v, otherwise a code unit
	OpRepeat                  // Sub, from Min to Max times, as few as possible if Lazy; Groups are inside it
	OpCapture                 // Sub, recorded as group Groups.First
	OpBackreference           // the text of whichever of Targets has captured, compared under Folding
	OpLookahead               // Sub matches here, or does not if Negated; Groups are inside it
	OpLookbehind              // likewise, reading backwards
	OpInputStart              // ^
	OpInputEnd                // $
	OpLineStart               // ^ under m
	OpLineEnd                 // $ under m
	OpWordBoundary            // \b, or \B if Negated; Set has the word characters
)

// Unbounded is the Max of a repetition with no limit. No string is as long, so larger counts are cut down to it.
const Unbounded = math.MaxInt32

// A Node is one construct of a pattern. Nodes and their sets may be shared, and must not be changed.
type Node struct {
	Op       Op
	Lazy     bool
	Negated  bool
	Folding  ucd.Folding // zero when case matters
	Min, Max int32
	Groups   GroupRange
	Sub      *Node
	Subs     []*Node
	Set      ucd.Set
	Targets  []int32
}

// A GroupRange is the capture groups from First up to, but without, End.
type GroupRange struct {
	First, End int32
}

// Empty reports whether the range has no group.
func (g GroupRange) Empty() bool {
	return g.First == g.End
}
