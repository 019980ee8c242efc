package graph

import "strings"

// A pattern is what is known of a string at build time: text in which wildcard stands for any run of characters.
type pattern string

const (
	wildcard         = "\x00" // which no path holds
	anything pattern = wildcard

	// maxPatternLength is more than any path needs. It keeps a chain of concatenations from doubling a string without end.
	maxPatternLength = 4096
)

func (p pattern) isConstant() bool { return !strings.Contains(string(p), wildcard) }

// prefix returns the known start.
func (p pattern) prefix() string {
	prefix, _, _ := strings.Cut(string(p), wildcard)
	return prefix
}

func (p pattern) plus(next pattern) pattern {
	if len(p)+len(next) > maxPatternLength {
		return anything
	}
	return p + next
}

func (p pattern) matches(text string) bool {
	parts := strings.Split(string(p), wildcard)
	if len(parts) == 1 {
		return text == parts[0]
	}
	text, ok := strings.CutPrefix(text, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, text, ok = strings.Cut(text, part)
		}
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}
