package eval

import "github.com/jsc-go/jsc/jsrt"

// A programKey is everything that the meaning of an eval or a Function depends on.
type programKey struct {
	realm      *jsrt.Realm
	origin     *jsrt.Source
	text       string
	context    string // the scope of a direct eval, or the parameters of a function
	isFunction bool
	kind       jsrt.FunctionFlags
}

// recentPrograms spares a text that is evaluated again its parsing, and keeps its caches warm. It is emptied when it is full.
type recentPrograms struct {
	programs map[programKey]*program
	size     int
}

const (
	// maxRecentSize bounds the bytes of source that are kept. Their IR is about a hundred times that.
	maxRecentSize = 64 << 10
	// minRecentSize is what the shortest text counts as.
	minRecentSize = 128
)

// remembered returns the program for key, which load makes unless it is at hand.
func (e *evaluator) remembered(key programKey, load func() *program) *program {
	recent := &e.recent
	if p := recent.programs[key]; p != nil {
		return p
	}
	p := load()
	p.source.Origin = key.origin
	size := max(len(key.text)+len(key.context), minRecentSize)
	if p.hasTemplateObjects || size > maxRecentSize {
		return p
	}
	if recent.programs == nil || recent.size+size > maxRecentSize {
		*recent = recentPrograms{programs: map[programKey]*program{}}
	}
	recent.programs[key] = p
	recent.size += size
	return p
}
