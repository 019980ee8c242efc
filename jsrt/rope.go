package jsrt

import (
	"unsafe"
	"weak"
)

// A rope is a concatenation that has not been copied yet. Its text is empty, and to save a field, it points to the
// growingTexts of its agent.
type rope struct {
	String
	left, right *String
}

func (a *Agent) newRope(left, right *String) *String {
	text := unsafe.String((*byte)(unsafe.Pointer(&a.growingTexts)), 0)
	return &(&rope{String{Cell{&stringShape}, text, left.length + right.length, 0}, left, right}).String
}

func (s *String) isRope() bool  { return len(s.text) < s.Len() }
func (s *String) asRope() *rope { return (*rope)(unsafe.Pointer(s)) }

// flatten gives a rope its text.
func (s *String) flatten() {
	root := s.asRope()
	head := root.longHead()
	if head == nil {
		s.text = root.copyLeaves(make([]byte, s.length), false)
	} else {
		texts := (*growingTexts)(unsafe.Pointer(unsafe.StringData(s.text)))
		s.text = root.copyLeaves(texts.extend(head.text, s.Len()*(len(head.text)/head.Len())))
	}
	root.left, root.right = nil, nil
}

// minGrowingText is the length below which copying a text again costs less than keeping track of it.
const minGrowingText = 2048

// longHead returns the first leaf if the rope is a long text with something shorter appended, and otherwise nil.
func (root *rope) longHead() *String {
	for node := root.left; node.Len() >= max(minGrowingText, root.Len()/2); node = node.asRope().left {
		if !node.isRope() {
			return node
		}
	}
	return nil
}

// copyLeaves fills buffer, which has one or two bytes a unit, and returns the text. With hasHead, the buffer begins
// with the first leaf already. The walk is from the right with its own stack, which stays shallow for the usual rope that
// grew by appending. It moves to a wide buffer at the first UTF-16 leaf.
func (root *rope) copyLeaves(buffer []byte, hasHead bool) string {
	var wide []uint16
	if len(buffer) > root.Len() {
		wide = unsafe.Slice((*uint16)(unsafe.Pointer(&buffer[0])), root.Len())
	}
	var shallow [16]*String
	pending := append(shallow[:0], &root.String)
	for end := root.Len(); len(pending) > 0; {
		node := pending[len(pending)-1]
		for pending = pending[:len(pending)-1]; node.isRope(); node = node.asRope().right {
			pending = append(pending, node.asRope().left)
		}
		if wide == nil && len(node.text) > node.Len() {
			wide, hasHead = make([]uint16, root.length), false
			for i := end; i < len(buffer); i++ {
				wide[i] = uint16(buffer[i])
			}
		}
		switch end -= node.Len(); {
		case end == 0 && hasHead:
		case wide == nil:
			copy(buffer[end:], node.text)
		default:
			node.copyUnits(wide[end:])
		}
	}
	if wide != nil {
		return unitBytes(wide)
	}
	return unsafe.String(&buffer[0], len(buffer))
}

// growingTexts remembers the room after a few texts that were flattened lately. Without it, a program that appends to a
// string and reads it in turn would copy all of it each time. The strings that share a buffer are never disturbed, since
// only the unused room is written.
type growingTexts struct {
	buffers [8]growingText
	oldest  int
}

type growingText struct {
	start weak.Pointer[byte] // while it lives, no other text can end at the same address
	end   uintptr            // of the bytes in use
	room  int
}

// extend returns a buffer of n bytes. If head cannot be extended where it lies, the buffer is new, with room for next time.
func (g *growingTexts) extend(head string, n int) (buffer []byte, hasHead bool) {
	data, growth := unsafe.StringData(head), n-len(head)
	slot := g.oldest
	for i := range g.buffers {
		if b := &g.buffers[i]; b.end == uintptr(unsafe.Pointer(data))+uintptr(len(head)) && b.start.Value() != nil {
			if slot = i; growth <= b.room {
				b.end, b.room = b.end+uintptr(growth), b.room-growth
				return unsafe.Slice(data, n), true
			}
		}
	}
	if slot == g.oldest {
		g.oldest = (g.oldest + 1) % len(g.buffers)
	}
	buffer = make([]byte, n, n+n/4)
	g.buffers[slot] = growingText{weak.Make(&buffer[0]), uintptr(unsafe.Pointer(&buffer[0])) + uintptr(n), cap(buffer) - n}
	return buffer, false
}
