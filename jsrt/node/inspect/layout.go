package inspect

import (
	"math"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// join puts the parts of an object between its braces, on one line if they fit.
func (p *printer) join(shape *outline, parts []string, level int) string {
	if p.Compact == jsrt.True {
		return p.joinCompactly(shape, parts)
	}
	open := shape.open
	if shape.base != "" {
		open = shape.base + " " + open
	}
	if p.Compact.IsNumber() && p.Compact.Float() >= 1 {
		entries := len(parts)
		if shape.isList && entries > 6 {
			parts = p.group(shape, parts)
		}
		start := len(parts) + p.indent + length(shape.open) + length(shape.base) + 10
		if float64(p.lastLevel-level) < p.Compact.Float() && entries == len(parts) && p.fits(shape, parts, start) {
			if line := strings.Join(parts, ", "); !strings.Contains(line, "\n") {
				return open + " " + line + " " + shape.close
			}
		}
	}
	newline := p.newline()
	return open + newline + "  " + strings.Join(parts, ","+newline+"  ") + newline + shape.close
}

func (p *printer) joinCompactly(shape *outline, parts []string) string {
	open := shape.open
	if shape.base != "" {
		open += " " + shape.base
	}
	if p.fits(shape, parts, 0) {
		return open + " " + strings.Join(parts, ", ") + " " + shape.close
	}
	first := p.newline() + "  "
	if len(open) == 1 {
		first = " "
	}
	return open + first + strings.Join(parts, ","+p.newline()+"  ") + " " + shape.close
}

func (p *printer) fits(shape *outline, parts []string, start int) bool {
	if strings.Contains(shape.base, "\n") {
		return false
	}
	if p.BreakLength == Unlimited {
		return !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(part, "\n") })
	}
	total := start + len(parts)
	if total+len(parts) > p.BreakLength {
		return false
	}
	for _, part := range parts {
		if p.Colors {
			part = StripEscapes(part)
		}
		if total += length(part); total > p.BreakLength {
			return false
		}
	}
	return true
}

const (
	separatorWidth = len(", ")
	maxColumns     = 15
	// characterAspect is how much higher than wide a character is. With it, a grid comes out about square.
	characterAspect = 2.5
)

// group arranges the short entries of a list in columns, and returns the rows.
func (p *printer) group(shape *outline, parts []string) []string {
	cells := parts
	if len(parts) > p.MaxArrayLength { // the last one says how many are left out
		cells = parts[:len(parts)-1]
	}
	widths, total := make([]int, len(cells)), 0
	for i, cell := range cells {
		widths[i] = Width(cell)
		total += widths[i] + separatorWidth
	}
	columns := p.columns(slices.Max(widths)+separatorWidth, total, len(cells), len(parts))
	if columns <= 1 {
		return parts
	}
	columnWidths := make([]int, columns)
	for i, width := range widths {
		columnWidths[i%columns] = max(columnWidths[i%columns], width)
	}
	alignRight := p.isNumeric(shape.object, len(parts))
	var rows []string
	for start := 0; start < len(cells); start += columns {
		var row strings.Builder
		for i, last := start, min(start+columns, len(cells))-1; i <= last; i++ {
			padding := strings.Repeat(" ", columnWidths[i-start]-widths[i])
			switch {
			case alignRight && i < last:
				row.WriteString(padding + cells[i] + ", ")
			case alignRight:
				row.WriteString(padding + cells[i])
			case i < last:
				row.WriteString(cells[i] + ", " + padding)
			default:
				row.WriteString(cells[i])
			}
		}
		rows = append(rows, row.String())
	}
	return append(rows, parts[len(cells):]...)
}

// columns returns how many columns suit the cells, given the widest and the sum of their widths.
func (p *printer) columns(widest, total, cells, parts int) int {
	if 3*widest+p.indent >= p.BreakLength || total <= 5*widest && widest > 6+separatorWidth {
		return 1
	}
	bias := math.Sqrt(float64(widest) - float64(total)/float64(parts))
	cell := max(float64(widest-3)-bias, 1)
	square := jsrt.FloatRound(math.Sqrt(characterAspect*cell*float64(cells)) / cell)
	return int(min(square, float64((p.BreakLength-p.indent)/widest), p.Compact.Float()*4, maxColumns))
}

func (p *printer) isNumeric(list *jsrt.Object, n int) bool {
	for i := range n {
		if v := p.r.GetIndex(list.Value(), i); !v.IsNumber() && !v.IsBigInt() {
			return false
		}
	}
	return true
}
