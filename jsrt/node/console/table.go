package console

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// A column is a heading and the cells under it. Those at the end may be missing.
type column struct {
	heading string
	cells   []string
}

func (c *column) set(row int, cell string) {
	c.cells = append(c.cells, make([]string, max(0, row+1-len(c.cells)))...)
	c.cells[row] = cell
}

func (c *console) table(args []jsrt.Value) {
	r, data, properties := c.r, argument(args, 0), argument(args, 1)
	if !properties.IsUndefined() && !properties.IsArray() {
		panic(errs.InvalidArgType(r, "properties", "an instance of Array", properties))
	}
	if !data.IsObject() || data.IsCallable() {
		c.forward("log", data)
		return
	}
	items, pairs, isIterator := inspect.Preview(r, data)
	isMap := collection.MapClass.Of(data) != nil
	isCollection := isMap || collection.SetClass.Of(data) != nil
	if isCollection {
		items = slices.Collect(r.Each(data))
	}
	if isIterator || isCollection {
		c.forward("log", jsrt.Str(render(c.iterationColumns(items, pairs || isMap))))
	} else {
		c.forward("log", jsrt.Str(render(c.propertyColumns(data.AsObject(), properties))))
	}
}

func (c *console) iterationColumns(items []jsrt.Value, pairs bool) []column {
	index, keys, values := column{heading: "(iteration index)"}, column{heading: "Key"}, column{heading: "Values"}
	for row, item := range items {
		index.set(row, c.cell(jsrt.Int(row)))
		if pairs {
			keys.set(row, c.cell(c.r.GetIndex(item, 0)))
			item = c.r.GetIndex(item, 1)
		}
		values.set(row, c.cell(item))
	}
	if pairs {
		return []column{index, keys, values}
	}
	return []column{index, values}
}

func (c *console) propertyColumns(data *jsrt.Object, properties jsrt.Value) []column {
	r := c.r
	index, values := column{heading: "(index)"}, column{heading: "Values"}
	named, order := map[string]*column{}, r.NewObjectWithPrototype(nil) // columns come in the order of an object's keys
	for row, rowKey := range c.keys(data) {
		index.set(row, rowKey.String())
		item := data.Get(r, rowKey)
		var keys []jsrt.Key
		switch {
		case !properties.IsUndefined():
			for property := range r.Each(properties) {
				keys = append(keys, r.ToPropertyKey(property))
			}
		case item.IsObject():
			keys = c.keys(item.AsObject())
		default:
			values.set(row, c.cell(item))
		}
		for _, key := range keys {
			if order.Set(r, key, jsrt.True); named[key.String()] == nil {
				named[key.String()] = &column{heading: key.String()}
			}
			if item.IsObject() && item.AsObject().HasOwnProperty(r, key) {
				named[key.String()].set(row, c.cell(r.GetV(item, key)))
			}
		}
	}
	columns := []column{index}
	for _, key := range c.keys(order) {
		columns = append(columns, *named[key.String()])
	}
	if len(values.cells) > 0 {
		columns = append(columns, values)
	}
	return columns
}

func (c *console) keys(o *jsrt.Object) []jsrt.Key {
	return slices.DeleteFunc(o.OwnKeys(c.r), func(key jsrt.Key) bool { return key.IsSymbol() || !o.HasEnumerable(c.r, key) })
}

func (c *console) cell(v jsrt.Value) string {
	options := c.options(stdout)
	options.Depth, options.MaxArrayLength, options.BreakLength = 0, 3, inspect.Unlimited
	if v.IsObject() && !v.IsArray() && !v.IsTypedArray() && len(c.keys(v.AsObject())) > 2 {
		options.Depth = -1
	}
	return inspect.Value(c.r, v, options).WTF8()
}

func render(columns []column) string {
	lines := make([][]string, 1+len(columns[0].cells))
	var rules []string
	for _, column := range columns {
		cells := make([]string, len(lines))
		cells[0] = column.heading
		copy(cells[1:], column.cells)
		width := 0
		for _, cell := range cells {
			width = max(width, inspect.Width(cell))
		}
		for i, cell := range cells {
			lines[i] = append(lines[i], cell+strings.Repeat(" ", width-inspect.Width(cell)))
		}
		rules = append(rules, strings.Repeat("─", width+2))
	}
	var out strings.Builder
	out.WriteString("┌" + strings.Join(rules, "┬") + "┐\n")
	for i, line := range lines {
		out.WriteString("│ " + strings.Join(line, " │ ") + " │\n")
		if i == 0 {
			out.WriteString("├" + strings.Join(rules, "┼") + "┤\n")
		}
	}
	return out.String() + "└" + strings.Join(rules, "┴") + "┘"
}
