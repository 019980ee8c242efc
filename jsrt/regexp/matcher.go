package regexp

import (
	"errors"
	"slices"
)

// ErrStackOverflow reports that a match kept too many choices open. V8 throws a RangeError in that case.
var ErrStackOverflow = errors.New("regular expression too complex for this subject: backtracking stack exhausted")

const (
	initialFrames = 64
	maxFrames     = 1 << 24 // 256 MB
	keptFrames    = 1 << 14 // a larger stack is released after its match
	// pollInterval is the number of failures from one call of Interrupt to the next.
	pollInterval = 1 << 12
)

// A Matcher holds the working memory for matching, and reuses it from match to match, whatever the program.
// The zero value is ready for use, by one goroutine at a time.
type Matcher struct {
	// Interrupt, if set, is called now and then during a long match. An error ends the match, and becomes that of Err.
	Interrupt func() error

	regs   []int32
	stack  []frame
	fuel   int // failures left until the next poll
	misses uint
	err    error
}

// A frame is an open choice: in is to be resumed at pos, with aux as in's opcode defines it.
// Without an instruction it is an undo record: register aux had the value pos.
type frame struct {
	in       *inst
	pos, aux int32
}

// MatchLatin1 finds the first match that starts at or after start, or only at start if sticky.
// The subject must be shorter than 2**31 units.
//
// The result has the start and end of each group, or -1 twice for a group that took no part, and is valid until the matcher's
// next match. If it is nil, Err tells whether there is no match or the search was cut short.
func (m *Matcher) MatchLatin1(p *Program, subject []byte, start int, sticky bool) []int32 {
	return match(m, p, subject, start, sticky)
}

// MatchUTF16 is MatchLatin1 for UTF-16. Under the u or v flag, a start inside a surrogate pair stands for the start of the pair.
func (m *Matcher) MatchUTF16(p *Program, subject []uint16, start int, sticky bool) []int32 {
	if p.unicode && splitsPair(subject, start) {
		start--
	}
	return match(m, p, subject, start, sticky)
}

// Err returns why the last match was cut short: ErrStackOverflow or the error from Interrupt. Otherwise it returns nil.
func (m *Matcher) Err() error {
	return m.err
}

func match[C codeUnit](m *Matcher, p *Program, s []C, start int, sticky bool) []int32 {
	m.err = nil
	plan := &p.search
	once := sticky || plan.anchored
	if start > len(s)-plan.minLength {
		return nil
	}
	if !once {
		start = nextStart(p, s, max(start, len(s)-plan.reach))
	} else if !admits(&plan.first, s, start) {
		return nil
	}
	if start < 0 {
		return nil
	}
	captures := m.reset(p)
	matched := execute(m, p, s, start, once)
	if len(m.stack) > keptFrames {
		m.stack = nil
	}
	if !matched {
		return nil
	}
	for i := 3; i < len(captures); i += 2 {
		if captures[i-1]|captures[i] < 0 {
			captures[i-1], captures[i] = -1, -1
		}
	}
	return captures
}

// reset prepares the registers for p, and returns those of the groups.
func (m *Matcher) reset(p *Program) []int32 {
	if len(m.regs) < p.registers {
		m.regs = make([]int32, p.registers)
	}
	captures := m.regs[:2*p.groups]
	for i := range captures {
		captures[i] = -1
	}
	return captures
}

// grow makes the stack at least so long.
func (m *Matcher) grow(frames int) bool {
	if frames > maxFrames {
		m.err = ErrStackOverflow
		return false
	}
	stack := make([]frame, min(max(frames, 2*len(m.stack), initialFrames), maxFrames))
	copy(stack, m.stack)
	m.stack = stack
	return true
}

// poll reports whether the match may go on.
func (m *Matcher) poll() bool {
	m.fuel = pollInterval
	if m.Interrupt != nil {
		m.err = m.Interrupt()
	}
	return m.err == nil
}

// backreference returns the position after the group's text, or -1 if the subject differs from it.
func backreference[C codeUnit](m *Matcher, p *Program, in *inst, s []C, pos int) int {
	var from, to int
	for _, group := range p.references[in.reg] {
		if start, end := m.regs[2*group], m.regs[2*group+1]; start >= 0 && end >= 0 {
			from, to = int(start), int(end)
		}
	}
	end := pos + (to - from)
	if in.op == opBackreferenceBack {
		end = pos - (to - from)
	}
	if end < 0 || end > len(s) || p.unicode && splitsPair(s, end) {
		return -1
	}
	captured, found := s[from:to], s[min(pos, end):max(pos, end)]
	if slices.Equal(captured, found) || in.folding != 0 && equalFolded(captured, found, in.folding) {
		return end
	}
	return -1
}
