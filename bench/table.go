package main

import (
	"fmt"
	"math"
	"strings"
)

// A table holds one figure for each program and contender. It is printed with the first contender's ratio to each of the others.
type table struct {
	title   string
	unit    string
	isScore bool // the figure is inversely proportional to time
	columns []string
	rows    []row
}

type row struct {
	name    string
	figures []float64 // NaN for a failure
}

func (t *table) add(name string, contenders []*contender, figure func(sample) float64) {
	t.columns = nil
	for _, c := range contenders {
		t.columns = append(t.columns, c.name)
	}
	t.rows = append(t.rows, row{name, medians(contenders, figure)})
}

func (t *table) print() {
	if len(t.rows) == 0 {
		return
	}
	fmt.Printf("\n### %s\n\n", t.title)
	header := append([]string{""}, t.columns...)
	for _, peer := range t.columns[1:] {
		header = append(header, t.columns[0]+" ÷ "+peer)
	}
	printRow(header)
	fmt.Println("|---" + strings.Repeat("|--:", len(header)-1) + "|")
	for _, r := range t.rows {
		printRow(t.cells(r))
	}
	if len(t.rows) > 1 {
		printRow(t.cells(t.geometricMean()))
	}
}

func (t *table) cells(r row) []string {
	cells := []string{r.name}
	for _, figure := range r.figures {
		cells = append(cells, format(figure, t.unit))
	}
	for _, peer := range r.figures[1:] {
		ratio := r.figures[0] / peer
		if t.isScore {
			ratio = 1 / ratio
		}
		cells = append(cells, format(ratio, ""))
	}
	return cells
}

// geometricMean has no figure for a contender that failed any row.
func (t *table) geometricMean() row {
	mean := row{"**geometric mean**", make([]float64, len(t.columns))}
	for i := range mean.figures {
		sum := 0.0
		for _, r := range t.rows {
			sum += math.Log(r.figures[i])
		}
		mean.figures[i] = math.Exp(sum / float64(len(t.rows)))
	}
	return mean
}

func format(figure float64, unit string) string {
	switch {
	case math.IsNaN(figure):
		return "-"
	case figure >= 100:
		return fmt.Sprintf("%.0f%s", figure, unit)
	}
	return fmt.Sprintf("%.3g%s", figure, unit)
}

func printRow(cells []string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
