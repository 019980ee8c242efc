package json

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// This file words errors as V8 does.

func (p *parser[U]) errorAt(complaint string) *jsrt.Exception {
	line, lineStart := 1, 0
	for i, c := range p.text[:p.position] {
		if c == '\n' || c == '\r' && p.at(i+1) != '\n' {
			line, lineStart = line+1, i+1
		}
	}
	return p.r.SyntaxError("%s at position %d (line %d column %d)", complaint, p.position, line, p.position-lineStart+1)
}

func (p *parser[U]) unexpected() *jsrt.Exception {
	switch c := p.at(p.position); {
	case c == endOfText:
		return p.r.SyntaxError("Unexpected end of JSON input")
	case c == '-' || isDigit(c):
		return p.errorAt("Unexpected number in JSON")
	case c == '"':
		return p.errorAt("Unexpected string in JSON")
	}
	return unexpectedToken(p.r, p.source, p.position)
}

func unexpectedToken(r *jsrt.Realm, text *jsrt.String, position int) *jsrt.Exception {
	const context = 10
	start, end, before, after := 0, text.Len(), "", ""
	switch {
	case end <= 2*context:
		if whole := text.WTF8(); whole == "undefined" || whole == "NaN" || whole == "Infinity" || whole == "[object Object]" {
			return r.SyntaxError(`"%s" is not valid JSON`, whole)
		}
	case position < context:
		end, after = position+context, "..."
	case position < end-context:
		start, end, before, after = position-context, position+context, "...", "..."
	default:
		start, before = position-context, "..."
	}
	token, excerpt := text.CharAt(position).WTF8(), text.Slice(start, end).WTF8()
	return r.SyntaxError(`Unexpected token '%s', %s"%s"%s is not valid JSON`, token, before, excerpt, after)
}

// circularError describes a circle of objects, which key closes.
func circularError(r *jsrt.Realm, circle []ancestor, key jsrt.Key) *jsrt.Exception {
	var b strings.Builder
	fmt.Fprintf(&b, "Converting circular structure to JSON\n    --> starting at %s", describeObject(circle[0].object))
	for i := 1; i < len(circle); i++ {
		if i <= 2 || i == len(circle)-1 {
			fmt.Fprintf(&b, "\n    |     %s -> %s", describeKey(circle[i-1].object, circle[i].key), describeObject(circle[i].object))
		} else if i == 3 {
			b.WriteString("\n    |     ...")
		}
	}
	return r.TypeError("%s\n    --- %s closes the circle", b.String(), describeKey(circle[len(circle)-1].object, key))
}

func describeObject(o *jsrt.Object) string {
	return "object with constructor '" + cmp.Or(o.ConstructorName(), "Object") + "'"
}

func describeKey(holder *jsrt.Object, key jsrt.Key) string {
	switch {
	case holder.Value().IsArray():
		return "index " + key.String()
	case key.String() == "":
		return "<anonymous>"
	}
	return "property '" + key.String() + "'"
}
