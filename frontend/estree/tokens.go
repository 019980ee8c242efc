package estree

import (
	"bufio"
	"io"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/parser"
	"github.com/jsc-go/jsc/frontend/token"
)

// WriteTokens prints the tokens of a program as a JSON array, one to a line. Each has a type, start, end and its text as value.
// The file is parsed again, for only a parser can tell where its regular expressions and templates are.
func WriteTokens(w io.Writer, program *ast.Program) error {
	p := &printer{out: bufio.NewWriter(w), file: program.File}
	p.write("[")
	separator := "\n"
	_, err := parser.Parse(program.File, parser.Options{Goal: program.Goal, OnToken: func(tok token.Token) {
		p.write(separator)
		separator = ",\n"
		p.open(tokenType(tok.Kind), tok.Span)
		p.string("value", p.text(tok.Span))
		p.close()
	}})
	if err != nil {
		return err
	}
	p.write("\n]\n")
	return p.out.Flush()
}

// tokenType returns the name that ESTree tools give to a kind of token.
func tokenType(kind token.Kind) string {
	switch kind {
	case token.Identifier:
		return "Identifier"
	case token.PrivateName:
		return "PrivateIdentifier"
	case token.Number, token.BigInt:
		return "Numeric"
	case token.String:
		return "String"
	case token.RegExp:
		return "RegularExpression"
	case token.TemplatePart, token.TemplateEnd:
		return "Template"
	case token.True, token.False:
		return "Boolean"
	case token.Null:
		return "Null"
	}
	if kind.IsName() {
		return "Keyword"
	}
	return "Punctuator"
}
