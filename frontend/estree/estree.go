// Package estree prints syntax trees and tokens as JSON.
//
// A tree is printed in the ESTree format, with the keys and values that acorn gives. Offsets are in UTF-16 code units, and the
// value of a regular expression or a BigInt is null, since JSON has neither.
package estree

import (
	"bufio"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/jsstr"
)

// Write prints a program as one line of JSON.
func Write(w io.Writer, program *ast.Program) error {
	p := &printer{out: bufio.NewWriter(w), file: program.File}
	sourceType := "script"
	if program.Goal == ast.Module {
		sourceType = "module"
	}
	p.open("Program", program.Span)
	list(p, "body", program.Body, nil)
	p.string("sourceType", sourceType)
	p.write("}\n")
	return p.out.Flush()
}

// printer streams JSON. Its methods that take a key print one member of the open object.
type printer struct {
	out  *bufio.Writer
	file *source.File
}

// write ignores errors, because the writer keeps the first one for Flush.
func (p *printer) write(text string) { _, _ = p.out.WriteString(text) }

// open starts the object of a node.
func (p *printer) open(nodeType string, span ast.Span) {
	p.write(`{"type":"`)
	p.write(nodeType)
	p.write(`"`)
	p.raw("start", strconv.Itoa(int(p.file.UTF16Offset(span.Start))))
	p.raw("end", strconv.Itoa(int(p.file.UTF16Offset(span.End))))
}

func (p *printer) close() { p.write("}") }

func (p *printer) key(key string) {
	p.write(`,"`)
	p.write(key)
	p.write(`":`)
}

func (p *printer) raw(key, json string) {
	p.key(key)
	p.write(json)
}

func (p *printer) bool(key string, value bool) { p.raw(key, strconv.FormatBool(value)) }

func (p *printer) string(key, value string) {
	p.key(key)
	p.quote(value)
}

func (p *printer) child(key string, node ast.Node) {
	p.key(key)
	p.node(node)
}

// optional prints a child whose pointer may be nil.
func optional[T any, P interface {
	*T
	ast.Node
}](p *printer, key string, node P) {
	if node == nil {
		p.raw(key, "null")
	} else {
		p.child(key, node)
	}
}

// list prints an array of nodes, followed by rest if there is one.
func list[N ast.Node](p *printer, key string, nodes []N, rest *ast.RestElement) {
	count := len(nodes)
	if rest != nil {
		count++
	}
	p.array(key, count, func(i int) {
		if i < len(nodes) {
			p.node(nodes[i])
		} else {
			p.node(rest)
		}
	})
}

func (p *printer) array(key string, count int, element func(i int)) {
	p.raw(key, "[")
	for i := range count {
		if i > 0 {
			p.write(",")
		}
		element(i)
	}
	p.write("]")
}

func (p *printer) node(node ast.Node) {
	switch node := node.(type) {
	case nil:
		p.write("null")
		return
	case ast.Expr:
		p.expression(node)
	case ast.Stmt:
		p.statement(node)
	default:
		p.part(node)
	}
	p.close()
}

// name prints an Identifier that the tree keeps as a string.
func (p *printer) name(key, name string, span ast.Span) {
	p.key(key)
	p.openIdentifier(name, span)
	p.close()
}

func (p *printer) openIdentifier(name string, span ast.Span) {
	p.open("Identifier", span)
	p.string("name", name)
}

func (p *printer) text(span ast.Span) string { return p.file.Text[span.Start:span.End] }

// quote prints WTF-8 as a JSON string. Unlike encoding/json it keeps lone surrogates, as escapes.
func (p *printer) quote(text string) {
	p.write(`"`)
	written := 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		malformed := r == utf8.RuneError && size == 1
		if malformed && text[i] == 0xED && i+3 <= len(text) {
			if units := jsstr.Decode(text[i : i+3]); len(units) == 1 {
				r, size = rune(units[0]), 3
			}
		}
		if malformed || r < ' ' || r == '"' || r == '\\' {
			p.write(text[written:i])
			p.write(escape(r))
			written = i + size
		}
		i += size
	}
	p.write(text[written:])
	p.write(`"`)
}

func escape(r rune) string {
	switch r {
	case '"', '\\':
		return `\` + string(r)
	case '\n':
		return `\n`
	case '\r':
		return `\r`
	case '\t':
		return `\t`
	}
	return `\u` + strconv.FormatInt(0x10000|int64(r), 16)[1:]
}
