package eval

import (
	"strings"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/build"
)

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
	// maxRecentSize bounds the bytes of source that are kept. Their trees and code are some fifty times that.
	maxRecentSize = 64 << 10
	// minRecentSize is what the shortest text counts as.
	minRecentSize = 128
)

// remembered returns the program for key, and calls parse unless that is at hand.
func (e *evaluator) remembered(key programKey, parse func() (*ast.Program, build.Options)) *program {
	recent := &e.recent
	if p := recent.programs[key]; p != nil {
		return p
	}
	tree, options := parse()
	p, _ := e.load(key.realm, tree, options)
	p.source.Origin = key.origin
	size := max(len(key.text)+len(key.context), minRecentSize)
	if size > maxRecentSize || hasTaggedTemplate(tree) {
		return p
	}
	if recent.programs == nil || recent.size+size > maxRecentSize {
		*recent = recentPrograms{programs: map[programKey]*program{}}
	}
	recent.programs[key] = p
	recent.size += size
	return p
}

// hasTaggedTemplate reports whether a program has template objects, which must be new each time that its text is evaluated.
func hasTaggedTemplate(tree *ast.Program) (found bool) {
	if strings.Contains(tree.File.Text, "`") {
		ast.Inspect(tree, func(node ast.Node) bool {
			_, tagged := node.(*ast.TaggedTemplate)
			found = found || tagged
			return !found
		})
	}
	return found
}
