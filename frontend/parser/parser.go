// Package parser builds the syntax tree of JavaScript source by recursive descent.
//
// It reports the early errors that need no knowledge of declarations; package scope reports the rest. It never backtracks:
// what may turn out to be a pattern or an arrow's parameters is parsed as an expression and then converted.
package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/scanner"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/frontend/token"
)

// MaxNesting is how deep statements, expressions and patterns may nest. The links of a chain (a + b + c, a.b.c, else if,
// a ? b : c ? d : e) do not nest; only ast.MaxDepth limits them.
const MaxNesting = 10_000

// Options says how to parse a text.
type Options struct {
	Goal    ast.Goal
	Context ast.Context       // for a direct eval, the Context of its call; ast.Strict forces strict mode for any goal
	OnToken func(token.Token) // if set, receives each token as the parser consumes it
}

// Parse returns the tree of a file, without scopes. The error is a *source.Diagnostic.
func Parse(file *source.File, options Options) (program *ast.Program, err error) {
	defer source.Catch(&err)
	return newParser(file, options).parseProgram(), nil
}

type parser struct {
	tok     scanner.Scanner
	onToken func(token.Token)
	program *ast.Program
	fn      functionState
	nesting int
	links   int

	// literalFault is a fault in an object literal, such as {a = 1}, that is forgiven if the literal becomes a pattern.
	literalFault scanner.Objection
	// arrowHead is the arrow whose parameters were just parsed. It stands in for them until parseAssignment sees the =>.
	arrowHead *ast.Function

	nodes
}

// functionState is what the parser knows of the function, or top level, that it is in.
type functionState struct {
	context     ast.Context
	async       bool
	generator   bool
	staticBlock bool // await is reserved, though it is no operator
	topLevel    bool
	canReturn   bool
	canBreak    bool
	canContinue bool
	labels      []label

	// Parameters may not hold these, but an arrow's are not known to be parameters until they have been parsed.
	lastYield, lastAwait, lastAwaitName ast.Span
}

func newParser(file *source.File, options Options) *parser {
	if len(file.Text) > source.MaxSize {
		panic(&source.Diagnostic{File: &source.File{Name: file.Name}, Message: "The source is larger than 2 GiB"})
	}
	p := &parser{
		tok:     scanner.New(file, options.Goal != ast.Module),
		onToken: options.OnToken,
		program: &ast.Program{Span: ast.Span{End: int32(len(file.Text))}, File: file, Goal: options.Goal},
		fn:      functionState{context: options.Context, topLevel: true},
	}
	switch options.Goal {
	case ast.Module:
		p.fn.context |= ast.Strict
		p.fn.async = true
	case ast.CommonJS:
		p.fn.context |= ast.AllowNewTarget
		p.fn.canReturn = true
	}
	return p
}

func (p *parser) parseProgram() *ast.Program {
	program := p.program
	list := p.stmtLists.Begin()
	p.parseDirectives(true)
	for !p.at(token.EOF) {
		p.stmtLists.Add(p.parseTopLevelItem())
	}
	program.Body = p.stmtLists.End(list)
	program.Strict = p.strict()
	if program.Goal == ast.CommonJS {
		program.Function = commonJSWrapper(program)
	}
	return program
}

func (p *parser) parseTopLevelItem() ast.Stmt {
	switch p.program.Goal {
	case ast.Module:
		return p.parseModuleItem()
	case ast.CommonJS:
		return p.parseItem()
	}
	return p.parseItemWithoutUsing("at the top level of a script")
}

func commonJSWrapper(program *ast.Program) *ast.Function {
	wrapper := &ast.Function{Span: program.Span, Kind: ast.CommonJSWrapper, Body: program.Body, Strict: program.Strict, SimpleParams: true}
	for _, name := range [...]string{"exports", "require", "module", "__filename", "__dirname"} {
		wrapper.Params = append(wrapper.Params, &ast.Identifier{Name: name})
	}
	return wrapper
}

func (p *parser) strict() bool { return p.fn.context&ast.Strict != 0 }

func (p *parser) next() {
	if p.onToken != nil {
		p.onToken(p.tok.Token)
	}
	p.tok.Next()
}

// peek returns a scanner at the token after the current one.
func (p *parser) peek() scanner.Scanner {
	ahead := p.tok
	ahead.Next()
	return ahead
}

func (p *parser) at(kind token.Kind) bool { return p.tok.Kind == kind }

// atWord reports whether the current token is a contextual word, which has its meaning only when spelled without escapes.
func (p *parser) atWord(word token.Kind) bool { return p.tok.Word == word && !p.tok.Escaped }

func (p *parser) eat(kind token.Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) eatWord(word token.Kind) bool {
	if !p.atWord(word) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(kind token.Kind) {
	if p.tok.Kind != kind {
		p.unexpected()
	}
	p.next()
}

func (p *parser) expectWord(word token.Kind) {
	if !p.eatWord(word) {
		p.unexpected()
	}
}

// take consumes the current token and returns its range.
func (p *parser) take() ast.Span {
	span := p.tok.Span
	p.next()
	return span
}

// separator consumes the comma after an element of a list, unless the list ends here.
func (p *parser) separator(closing token.Kind) bool {
	if p.at(closing) {
		return false
	}
	p.expect(token.Comma)
	return true
}

// atStatementEnd reports whether there is a semicolon here, or one could be inserted.
func (p *parser) atStatementEnd() bool {
	return p.at(token.Semicolon) || p.at(token.RightBrace) || p.at(token.EOF) || p.tok.NewlineBefore
}

func (p *parser) semicolon() {
	if !p.eat(token.Semicolon) && !p.atStatementEnd() {
		p.unexpected()
	}
}

// from returns the range from start to the end of the last token consumed.
func (p *parser) from(start int32) ast.Span { return ast.Span{Start: start, End: p.tok.PreviousEnd} }

func (p *parser) text(span ast.Span) string { return p.program.File.Text[span.Start:span.End] }

// nest counts a level of recursion, which unnest ends.
func (p *parser) nest() {
	p.nesting++
	if p.nesting > MaxNesting {
		p.fail(p.tok.Span, ast.TooDeep)
	}
}

func (p *parser) unnest() { p.nesting-- }

// beginLink counts the recursion into an else branch, until endLink, as a link of a chain instead of a level of nesting.
func (p *parser) beginLink() {
	p.nesting--
	p.links++
	if p.links > ast.MaxDepth {
		p.fail(p.tok.Span, ast.TooDeep)
	}
}

func (p *parser) endLink() {
	p.nesting++
	p.links--
}

func (p *parser) fail(span ast.Span, message string) {
	panic(&source.Diagnostic{File: p.program.File, Span: span, Message: message})
}

// sustain reports an objection, if there is one.
func (p *parser) sustain(objection scanner.Objection) {
	if objection.Message != "" {
		p.fail(objection.Span, objection.Message)
	}
}

// unexpected reports the current token.
func (p *parser) unexpected() {
	p.checkMisplacedAwait()
	message := "Unexpected token '" + p.tok.Kind.String() + "'"
	switch p.tok.Kind {
	case token.EOF:
		message = "Unexpected end of input"
	case token.Number, token.BigInt:
		message = "Unexpected number"
	case token.String:
		message = "Unexpected string"
	case token.TemplatePart, token.TemplateEnd:
		message = "Unexpected template string"
	case token.EscapedKeyword:
		message = escapedKeyword
	case token.Enum:
		message = reservedWord
	case token.Identifier, token.PrivateName:
		message = "Unexpected identifier '" + p.tok.Value + "'"
		if p.strict() && p.tok.Word.IsStrictReserved() {
			message = strictReservedWord
		}
	}
	p.fail(p.tok.Span, message)
}

// checkMisplacedAwait names the likely cause of an unexpected token that follows the identifier await.
func (p *parser) checkMisplacedAwait() {
	if name := p.fn.lastAwaitName; name.End > 0 && name.End == p.tok.PreviousEnd && !p.atStatementEnd() {
		p.fail(name, misplacedAwait)
	}
}

// Messages that several rules share. Like the others they are V8's where it has one, since programs print them.
const (
	escapedKeyword     = "Keyword must not contain escaped characters"
	reservedWord       = "Unexpected reserved word"
	strictReservedWord = "Unexpected strict mode reserved word"
	misplacedAwait     = "await is only valid in async functions and the top level bodies of modules"
	malformedArrow     = "Malformed arrow function parameter list"
	invalidDestructure = "Invalid destructuring assignment target"
	restNotLast        = "Rest element must be last element"
	restParamNotLast   = "Rest parameter must be last formal parameter"
)
