package regexp

import "math/bits"

// execute tries p at start and, unless once, at each plausible start after it. On success the registers hold the groups.
//
// This is the interpreter's loop. It is one function so that its state stays in machine registers.
//
//nolint:funlen,gocognit,gocyclo,cyclop
func execute[C codeUnit](m *Matcher, p *Program, s []C, start int, once bool) bool {
	var (
		in  = p.entry
		pos = start
		sp  int // frames on the stack
		aux int // of the frame that is pushed or resumed
	)
	for {
		// No instruction but opClear pushes more than one frame.
		if sp >= len(m.stack) && !m.grow(sp+1) {
			return false
		}
		switch in.op {
		case opMatch:
			m.regs[0], m.regs[1] = int32(start), int32(pos)
			return true

		case opText:
			text := in.text
			if len(s)-pos < len(text) {
				goto fail
			}
			found := s[pos:][:len(text)]
			for i, want := range text {
				if uint16(found[i])|want.ignore != want.unit {
					goto fail
				}
			}
			pos += len(text)

		case opClass:
			if admits(&in.class.sure, s, pos) {
				pos++
			} else if !isWide[C]() || in.class.wide == nil {
				goto fail
			} else if width := widthAt(in.class, s, pos); width > 0 {
				pos += width
			} else {
				goto fail
			}

		case opClassBack:
			width := widthBefore(in.class, s, pos)
			if width == 0 {
				goto fail
			}
			pos -= width

		case opRun, opPossessiveRun:
			class, from := in.class, pos
			limit := pos + min(int(in.max), len(s)-pos)
			if !isWide[C]() && class.stop >= 0 {
				pos = indexUnit(s[:limit], pos, C(class.stop))
			} else {
				for window := s[:limit]; admits(&class.sure, window, pos); {
					pos++
				}
			}
			aux = from + min(int(in.min), pos-from) // how far the run can shrink
			if isWide[C]() && class.wide != nil && pos < limit && uint(s[pos]) > maxLatin1 {
				if aux, pos = wideRun(in, s, from); pos < 0 {
					goto fail
				}
			} else if pos-from < int(in.min) {
				goto fail
			}
			if in.op == opRun {
				goto shrink
			}

		case opLazyRun:
			if in.min > 0 {
				if pos, aux = span(in.class, s, pos, int(in.min)); aux < int(in.min) {
					goto fail
				}
			}
			aux = int(in.max - in.min) // how much more it can take
			if !admits(in.guard, s, pos) {
				goto extend
			}
			m.stack[sp] = frame{in, int32(pos), int32(aux)}
			sp++

		case opBackreference, opBackreferenceBack:
			if pos = backreference(m, p, in, s, pos); pos < 0 {
				goto fail
			}

		case opSplit:
			if kind := kindAt(s, pos); in.guard.has(kind) {
				if in.altGuard.has(kind) {
					m.stack[sp] = frame{in, int32(pos), 0}
					sp++
				}
			} else if in.altGuard.has(kind) {
				in = in.alt
				continue
			} else {
				goto fail
			}

		case opDispatch:
			if aux = int(in.table.viable[kindAt(s, pos)]); aux == 0 { // the branches left to try
				goto fail
			}
			goto branch

		case opInputStart:
			if pos != 0 {
				goto fail
			}

		case opInputEnd:
			if pos != len(s) {
				goto fail
			}

		case opLineStart:
			if pos > 0 && !isLineTerminator(s[pos-1]) {
				goto fail
			}

		case opLineEnd:
			if pos < len(s) && !isLineTerminator(s[pos]) {
				goto fail
			}

		case opWordBoundary:
			before, after := admits(&in.class.sure, s, pos-1), admits(&in.class.sure, s, pos)
			if isWide[C]() && in.class.wide != nil {
				before, after = widthBefore(in.class, s, pos) > 0, widthAt(in.class, s, pos) > 0
			}
			if (before != after) == in.negated {
				goto fail
			}

		case opPeek:
			found := admits(&in.class.sure, s, pos) || isWide[C]() && in.class.wide != nil && widthAt(in.class, s, pos) > 0
			if found == in.negated {
				goto fail
			}

		case opPeekBack:
			found := admits(&in.class.sure, s, pos-1) || isWide[C]() && in.class.wide != nil && widthBefore(in.class, s, pos) > 0
			if found == in.negated {
				goto fail
			}

		case opLookEnter:
			m.regs[in.reg], m.regs[in.reg+1] = int32(sp), int32(pos)

		case opNotLookEnter:
			if !admits(in.guard, s, pos) {
				in = in.alt
				continue
			}
			m.regs[in.reg] = int32(sp)
			m.stack[sp] = frame{in, int32(pos), 0}
			sp++

		case opLookLeave:
			sp, pos = int(m.regs[in.reg]), int(m.regs[in.reg+1])
			// Lookarounds can take long without ever failing.
			if m.fuel--; m.fuel < 0 && !m.poll() {
				return false
			}

		case opNotLookLeave:
			sp = int(m.regs[in.reg])
			goto fail

		case opSave:
			m.regs[in.reg] = int32(pos)

		case opSaveUndo:
			m.stack[sp] = frame{nil, m.regs[in.reg], in.reg}
			sp++
			m.regs[in.reg] = int32(pos)

		case opClear:
			if need := sp + int(in.max-in.min); need > len(m.stack) && !m.grow(need) {
				return false
			}
			for reg := in.min; reg < in.max; reg++ {
				m.stack[sp] = frame{nil, m.regs[reg], reg}
				sp++
				m.regs[reg] = -1
			}

		case opZero:
			m.stack[sp] = frame{nil, m.regs[in.reg], in.reg}
			sp++
			m.regs[in.reg] = 0

		case opIncrement:
			m.stack[sp] = frame{nil, m.regs[in.reg], in.reg}
			sp++
			m.regs[in.reg]++

		case opBelow:
			if m.regs[in.reg] >= in.max {
				in = in.alt
				continue
			}

		case opProgress:
			if int(m.regs[in.reg]) == pos && m.regs[in.reg+1] > in.min {
				goto fail
			}
		}
		in = in.next
		continue

	fail:
		if m.fuel--; m.fuel < 0 && !m.poll() {
			return false
		}
		for sp > 0 {
			sp--
			top := m.stack[sp]
			if top.in == nil {
				m.regs[top.aux] = top.pos
				continue
			}
			in, pos, aux = top.in, int(top.pos), int(top.aux)
			goto resume
		}
		if once {
			return false
		}
		m.miss(p.search.filter)
		pos = start + 1
		if p.search.leadingRun != nil {
			end, _ := span(p.search.leadingRun, s, start, len(s))
			pos = max(pos, end)
		}
		if start = nextStart(p, s, pos); start < 0 {
			return false
		}
		in, pos = p.entry, start
		continue

	resume:
		switch in.op {
		case opDispatch:
			goto branch
		case opRun:
			pos--
			goto shrink
		case opLazyRun:
			m.miss(in.filter)
			goto extend
		}
		in = in.alt
		continue

	branch:
		if rest := uint32(aux & (aux - 1)); rest != 0 {
			m.stack[sp] = frame{in, int32(pos), int32(rest)}
			sp++
		}
		in = in.table.branches[bits.TrailingZeros32(uint32(aux))]
		continue

	shrink:
		for !admits(in.guard, s, pos) || isWide[C]() && in.class.pairs && splitsPair(s, pos) {
			if pos--; pos < aux {
				goto fail
			}
		}
		if pos > aux {
			m.stack[sp] = frame{in, int32(pos), int32(aux)}
			sp++
		}
		in = in.next
		continue

	extend:
		for class, guard, filter := in.class, in.guard, in.filter.built.Load(); ; {
			if aux--; aux < 0 {
				goto fail
			}
			if admits(&class.sure, s, pos) {
				pos++
			} else if !isWide[C]() {
				goto fail
			} else if width := widthAt(class, s, pos); width > 0 {
				pos += width
			} else {
				goto fail
			}
			if admits(guard, s, pos) && (filter == nil || passes(filter, s, pos)) {
				break
			}
		}
		m.stack[sp] = frame{in, int32(pos), int32(aux)}
		sp++
		in = in.next
	}
}

// wideRun returns the shortest and longest ends of a run whose characters may take two units, or -1 twice if it is too short.
func wideRun[C codeUnit](in *inst, s []C, pos int) (shortest, longest int) {
	shortest, count := span(in.class, s, pos, int(in.min))
	if count < int(in.min) {
		return -1, -1
	}
	longest, _ = span(in.class, s, shortest, int(in.max-in.min))
	return shortest, longest
}
