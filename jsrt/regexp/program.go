// Package regexp matches ECMAScript regular expressions against Latin-1 and UTF-16 text.
//
// Compile turns a pattern into a graph of instructions, in which each one points to what follows it and each choice knows
// which characters can come next on either side. A Matcher scans for plausible starts, and walks the graph from each,
// keeping the choices that stay open on a stack of its own.
package regexp

import (
	"github.com/jsc-go/jsc/internal/ucd"
	"github.com/jsc-go/jsc/jsrt/regexp/syntax"
)

// A Program is a compiled pattern. Goroutines can share it.
type Program struct {
	entry  *inst
	groups int
	names  []string
	// registers counts the integers of a match's state: two per group, then those of loops and lookarounds.
	registers int
	// references has the groups that each backreference stands for, of which at most one is set.
	references [][]int32
	unicode    bool
	search     searchPlan
}

// Compile compiles a pattern in WTF-8. The error is a *syntax.Error.
// The d, g and y flags make no difference to the program: they are for the caller to act on.
func Compile(pattern string, flags syntax.Flags) (*Program, error) {
	tree, err := syntax.Parse(pattern, flags)
	if err != nil {
		return nil, err
	}
	return compile(tree, flags, true), nil
}

// Groups returns the number of capture groups, counting the whole match as group 0.
func (p *Program) Groups() int {
	return p.groups
}

// Names returns the name of each group, or "", indexed by group number. It is nil if no group is named.
// Several groups may share a name, but at most one of them takes part in a match. The caller must not change the slice.
func (p *Program) Names() []string {
	return p.names
}

// An opcode says what an instruction does. Unless stated, it goes on to next or fails, and failure resumes the latest open choice.
type opcode uint8

const (
	opMatch opcode = iota // succeed

	// Consuming text.
	opText          // text
	opClass         // one character of class
	opClassBack     // the same, backwards
	opRun           // from min to max characters of class, giving them back on failure until guard admits the next one
	opPossessiveRun // the same, where giving back could never help
	opLazyRun       // from min to max characters of class, taking more on failure until guard admits the next one
	opBackreference // the text captured by references[reg], compared under folding
	opBackreferenceBack

	// Choices.
	opSplit    // next if guard admits the next character, then alt if altGuard does
	opDispatch // each branch of table that admits the next character, in order

	// Assertions.
	opInputStart
	opInputEnd
	opLineStart
	opLineEnd
	opWordBoundary // class has the word characters; or there is no boundary, if negated
	opPeek         // the next character is in class; or is not, if negated
	opPeekBack     // the same for the previous character
	opLookEnter    // note the position and the stack in reg, then run the lookaround's body at next; alt follows the lookaround
	opNotLookEnter // the same, going to alt if the body fails or guard does not admit the next character
	opLookLeave    // drop the body's choices, and return to the position noted
	opNotLookLeave // drop the body's choices, and fail

	// Registers. Failure undoes every change but opSave's.
	opSave      // reg = position
	opSaveUndo  // reg = position
	opClear     // unset the registers from min up to max
	opZero      // reg = 0
	opIncrement // reg++
	opBelow     // next if reg < max, otherwise alt
	opProgress  // fail if the position is still reg's, unless the counter in the register after it is at most min
)

// An inst is a node of a program's graph.
type inst struct {
	op              opcode
	negated         bool
	folding         ucd.Folding
	reg             int32
	min, max        int32
	next, alt       *inst
	class           *class
	guard, altGuard *unitSet
	text            []textUnit
	table           *dispatchTable
	filter          *lazyFilter // for what follows a lazy run
}

// A textUnit matches the code units u for which u|ignore == unit. The two cases of most letters differ in one bit.
type textUnit struct {
	unit, ignore uint16
}

// A dispatchTable maps what comes next in the subject to the branches that can start with it, one bit for each.
type dispatchTable struct {
	viable   [lookaheadKinds]uint32
	branches []*inst
}

const maxBranches = 32
