package assert

import (
	"slices"
	"strings"
)

// An edit is a line of a difference. Its mark is '+' if only the actual value has it, '-' if only the expected one, and else a space.
type edit struct {
	mark byte
	line string
}

// maxEdits bounds the search, which needs memory for the square of the number of edits.
const maxEdits = 4000

// diff returns a shortest list of edits, by Myers's algorithm. With anyComma, a line's last comma does not count.
func diff(actual, expected []string, anyComma bool) []edit {
	same := func(a, b string) bool {
		return a == b || anyComma && strings.TrimSuffix(a, ",") == strings.TrimSuffix(b, ",")
	}
	// reach[d][i] is how many actual lines can be passed with d edits, of which i are actual lines.
	var reach [][]int32
	for d := range maxEdits {
		row := make([]int32, d+1)
		for i := range row {
			x := 0
			if d > 0 {
				x, _ = afterEdit(reach[d-1], i)
			}
			y := x - (2*i - d)
			for x < len(actual) && y < len(expected) && same(actual[x], expected[y]) {
				x, y = x+1, y+1
			}
			if x >= len(actual) && y >= len(expected) {
				return retrace(reach, i, actual, expected)
			}
			row[i] = int32(x)
		}
		reach = append(reach, row)
	}
	var edits []edit
	for _, line := range actual {
		edits = append(edits, edit{'+', line})
	}
	for _, line := range expected {
		edits = append(edits, edit{'-', line})
	}
	return edits
}

// afterEdit returns the better start for place i of the next row, and whether the edit that leads there is an actual line.
func afterEdit(previous []int32, i int) (x int, isActual bool) {
	if i == 0 || i < len(previous) && previous[i-1] < previous[i] {
		return int(previous[i]), false
	}
	return int(previous[i-1]) + 1, true
}

func retrace(reach [][]int32, i int, actual, expected []string) (edits []edit) {
	x, y := len(actual), len(expected)
	keepUntil := func(start int) {
		for ; x > start; x, y = x-1, y-1 {
			edits = append(edits, edit{' ', max(actual[x-1], expected[y-1])}) // the one with a comma
		}
	}
	for _, previous := range slices.Backward(reach) {
		start, isActual := afterEdit(previous, i)
		if keepUntil(start); isActual {
			x, i = x-1, i-1
			edits = append(edits, edit{'+', actual[x]})
		} else {
			y--
			edits = append(edits, edit{'-', expected[y]})
		}
	}
	keepUntil(0)
	slices.Reverse(edits)
	return edits
}

// context is how many equal lines are shown in a row.
const context = 5

// printEdits lists edits.
func printEdits(edits []edit) (text string, skipped bool) {
	var out strings.Builder
	equalRun := 0
	for i, e := range edits {
		if e.mark == ' ' {
			if equalRun++; equalRun > context {
				continue
			}
		} else {
			hidden := edits[i-max(equalRun-context, 0) : i]
			if len(hidden) > 2 {
				out.WriteString("\n...")
				hidden, skipped = hidden[len(hidden)-1:], true
			}
			for _, h := range hidden {
				out.WriteString("\n  " + h.line)
			}
			equalRun = 0
		}
		out.WriteString("\n" + string(e.mark) + " " + e.line)
	}
	return out.String(), skipped
}
