package codegen

import (
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// A namer hands out Go identifiers that stay close to JavaScript's names. None hides a name of the namer around it.
type namer struct {
	outer *namer
	next  map[string]int // for each name in use, the suffix to try next
}

func newNamer(outer *namer, reserved ...string) *namer {
	n := &namer{outer, map[string]int{}}
	for _, name := range reserved {
		n.next[name] = 2
	}
	return n
}

func (n *namer) isTaken(name string) bool {
	if n == nil {
		return token.IsKeyword(name) || types.Universe.Lookup(name) != nil
	}
	return n.next[name] > 0 || n.outer.isTaken(name)
}

// unique returns the identifier base, with a number if it needs one.
func (n *namer) unique(base string) string {
	name := base
	for suffix := max(2, n.next[base]); n.isTaken(name); suffix++ {
		name = base + strconv.Itoa(suffix)
		n.next[base] = suffix + 1
	}
	n.next[name] = max(2, n.next[name])
	return name
}

// identifier makes an identifier of any text, or returns fallback. Only ASCII letters and digits get through,
// so no text of the program can become Go code.
func identifier(text, fallback string) string {
	const maxLength = 32
	var name []byte
	startsWord := false
	for i := 0; i < len(text) && len(name) < maxLength; i++ {
		switch c := text[i]; {
		case c >= 'a' && c <= 'z' && startsWord:
			name, startsWord = append(name, c-'a'+'A'), false
		case c >= 'a' && c <= 'z', c >= 'A' && c <= 'Z', len(name) > 0 && c >= '0' && c <= '9', len(name) > 1 && c == '_':
			name, startsWord = append(name, c), false
		default:
			startsWord = len(name) > 0
		}
	}
	if len(name) == 0 {
		return fallback
	}
	return string(name)
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func uncapitalised(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// packageName avoids the folder names that mean something to the go command, and differences only of case.
func packageName(npmName string) string {
	name := strings.ToLower(identifier(npmName, "unnamed"))
	if name == "main" || name == "internal" || name == "vendor" || name == "testdata" || name == "app" || name == "init" {
		return name + "js"
	}
	return name
}
