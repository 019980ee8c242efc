package test262

import (
	_ "embed"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

//go:embed known.txt
var knownList string

// knownFailures returns the cause of each test that is known to fail.
func knownFailures(list string) map[string]string {
	causes, cause := map[string]string{}, ""
	for line := range strings.Lines(list) {
		line = strings.TrimSpace(line)
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			cause = heading
		} else if line != "" && line[0] != '#' {
			causes[line] = cause
		}
	}
	return causes
}

// Surprises describes each test in scope that failed without being a known failure, or passed although it is one.
func Surprises(outcomes []Outcome) []string { return surprises(outcomes, knownFailures(knownList)) }

func surprises(outcomes []Outcome, known map[string]string) (found []string) {
	for _, outcome := range outcomes {
		switch cause, listed := known[outcome.Path]; {
		case outcome.Failure != "" && outcome.InScope && !listed:
			found = append(found, fmt.Sprintf("FAIL %s: %s", outcome.Path, outcome.Failure))
		case outcome.Failure == "" && listed:
			found = append(found, fmt.Sprintf("PASS %s: remove it from known.txt, which says: %s", outcome.Path, cause))
		}
	}
	return found
}

type tally struct{ passed, total int }

func (t tally) with(outcome Outcome) tally {
	if outcome.Failure == "" {
		t.passed++
	}
	t.total++
	return t
}

func (t tally) String() string {
	return fmt.Sprintf("%6d of %6d %6.2f%%", t.passed, t.total, 100*float64(t.passed)/float64(max(t.total, 1)))
}

// Report writes how many tests in scope passed in each folder of the given depth, and then the totals.
func Report(out io.Writer, outcomes []Outcome, depth int) {
	folders := map[string]tally{}
	var inScope, all tally
	for _, outcome := range outcomes {
		if all = all.with(outcome); outcome.InScope {
			parts := strings.Split(outcome.Path, "/")
			folder := strings.Join(parts[:min(depth, len(parts)-1)], "/")
			folders[folder], inScope = folders[folder].with(outcome), inScope.with(outcome)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		fmt.Fprintln(out, folders[folder], folder)
	}
	fmt.Fprintln(out, inScope, "in scope")
	if all != inScope {
		fmt.Fprintln(out, all, "of all files")
	}
}
