package scope_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
)

func mustParse(t *testing.T, text string, options frontend.Options) *ast.Program {
	t.Helper()
	program, err := frontend.Parse(&source.File{Name: "test.js", Text: text}, options)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

var (
	scopeNames = strings.Fields("script module eval name function params body block switch for catch class with")
	kindNames  = strings.Fields("var function param let const using class classname import catch name " +
		"arguments private this target self object key")
)

// describe gives "scope.kind", then ^ if the binding is captured and = if it is assigned.
func describe(b *ast.Binding) string {
	if b == nil {
		return "global"
	}
	text := scopeNames[b.Scope.Kind] + "." + kindNames[b.Kind]
	if b.Captured {
		text += "^"
	}
	if b.Assigned {
		text += "="
	}
	return text
}

// marked describes the binding of each node that follows a /**/ comment.
func marked(program *ast.Program) string {
	var found []string
	ast.Inspect(program, func(node ast.Node) bool {
		if !strings.HasSuffix(program.File.Text[:node.Range().Start], "/**/") {
			return true
		}
		switch node := node.(type) {
		case *ast.Identifier:
			found = append(found, describe(node.Binding))
		case *ast.This:
			found = append(found, describe(node.Binding))
		case *ast.NewTarget:
			found = append(found, describe(node.Binding))
		case *ast.PrivateName:
			found = append(found, describe(node.Binding))
		case *ast.Super:
			found = append(found, describe(node.Self))
		}
		return true
	})
	return strings.Join(found, " ")
}

func all[N ast.Node](program *ast.Program) (found []N) {
	ast.Inspect(program, func(node ast.Node) bool {
		if n, ok := node.(N); ok {
			found = append(found, n)
		}
		return true
	})
	return found
}

func TestResolution(t *testing.T) {
	for _, c := range [][2]string{
		{"var a; let b; function c() { /**/a, /**/b, /**/c, /**/d }", "global global global global"},
		{"function f(a) { /**/a; /**/b; { var b = 1 } () => /**/c; let c }", "function.param function.var function.let^"},
		{"function f() { var /**/a = 1, a = 2, /**/b, b = 1; let /**/c; [c] = d }", "function.var= function.var function.let="},
		{"function f(/**/a, /**/b) { var a = 1; function b() {} }", "function.param= function.param="},
		{"function f() { for (var /**/a in b); for (const /**/c of /**/c); }", "function.var= for.const for.const"},
		{"function f(a = () => /**/b, c = /**/a) { var b, a; /**/a; /**/c }", "global params.param body.var params.param"},
		{"(function f() { /**/f; () => { var f; /**/f } })", "name.name function.var"},
		{"function f() { try {} catch (e) { var /**/e = 1 } /**/e }", "catch.catch= function.var"},
		{"switch (/**/a) { case /**/a: let a }", "global switch.let"},
		{"{ class /**/A extends /**/A { m() { /**/A } } }", "block.class class.classname^ class.classname^"},
		{"/**/this; function f() { () => /**/this; /**/new.target; /**/arguments }",
			"script.this function.this^ function.target function.arguments"},
		{"function f() { var /**/arguments } function g(/**/arguments) {} () => /**/arguments", "function.arguments function.param global"},
		{"function f(a = /**/arguments) { let arguments; /**/arguments }", "params.arguments body.let"},
		{"{ let arguments; (function () { /**/arguments }) }", "function.arguments"},
		{"({ m() { () => /**/super.a } })", "function.self^"},
		{"class A extends B { constructor() { /**/super(); /**/this } }", "function.self function.this="},
		{"{ let a, b; class A { [/**/a] = /**/b; [/**/this]; static { var /**/c } /**/#d } }",
			"block.let block.let^ script.this body.var class.private^"},
		{"function f(/**/a) { { let /**/b } { let /**/c; () => eval('') } }", "function.param^= block.let block.let^="},
		{"function f(/**/a) { eval?.(''); (0, eval)('') }", "function.param"},

		// Annex B
		{"function f() { /**/g; { function g() {} /**/g } }", "function.var= block.function"},
		{"function f() { 'use strict'; /**/g; { function g() {} } }", "global"},
		{"function f() { /**/g; { async function g() {} } }", "global"},
		{"function f() { /**/g; { { function g() {} } let g } }", "global"},
		{"function f(g) { /**/g; if (a) function g() {} }", "function.param"},
		{"function f() { /**/g; try {} catch (g) { { function g() {} } } }", "function.var="},
	} {
		if got := marked(mustParse(t, c[0], frontend.Options{})); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestArgumentsAliasing(t *testing.T) {
	for body, want := range map[string]bool{
		"arguments.length; arguments[a]; g(...arguments); () => arguments[0]": false,
		"function g() { h(arguments) }":                                       false,
		"'use strict'; g(arguments)":                                          false,
		"a = 1":                                                               false,
		"a++; arguments[0]":                                                   true,
		"arguments[0] = 1":                                                    true,
		"[arguments[0]] = b":                                                  true,
		"delete arguments[0]":                                                 true,
		"arguments[0]()":                                                      true,
		"(arguments?.[0])()":                                                  true,
		"arguments[0]``":                                                      true,
		"g(arguments)":                                                        true,
		"g.apply(arguments, b)":                                               true,
		"g.apply(this, arguments)":                                            true,
		"eval('')":                                                            true,
	} {
		fn := all[*ast.Function](mustParse(t, "function f(a) {"+body+"; a}", frontend.Options{}))[0]
		if captured := fn.Scope.Bindings[0].Captured; fn.AliasesArguments != want || captured != want {
			t.Errorf("%s: aliased %v and captured %v, want %v", body, fn.AliasesArguments, captured, want)
		}
	}
}

func TestUnusedParametersAreNotAliased(t *testing.T) {
	if all[*ast.Function](mustParse(t, "function f(a) { g.apply(this, arguments) }", frontend.Options{}))[0].AliasesArguments {
		t.Error("a parameter that nothing names is aliased")
	}
}

func TestWithObjectIsCapturedOnlyByReferencesThatPassIt(t *testing.T) {
	for text, want := range map[string]bool{"a": false, "() => a": true, "a => a": false, "{ let a; () => a }": false, "eval('')": true} {
		with := all[*ast.With](mustParse(t, "with (o) "+text, frontend.Options{}))[0]
		if !with.Scope.Dynamic || with.Scope.Object.Captured != want {
			t.Errorf("%s: captured is %v", text, !want)
		}
	}
}

func TestBindingFacts(t *testing.T) {
	const text = "function f(a, b = 1) { let c = 1; var a; c + c; function g() {} function h() {} function g() { 2 } {} }"
	program := mustParse(t, text, frontend.Options{})
	fn := all[*ast.Function](program)[0]
	c, a := fn.BodyScope.Bindings[0], fn.BodyScope.Bindings[3]
	if c.References != 2 || !strings.HasSuffix(text[:c.InitEnd], "let c = 1") {
		t.Errorf("c is %+v", c)
	}
	if a.Initial != fn.Scope.Bindings[0] {
		t.Errorf("var a is %+v", a)
	}
	if hoisted := fn.BodyScope.Functions; len(hoisted) != 2 || len(hoisted[1].Function.Body) != 1 {
		t.Error("want h and the second g hoisted")
	}
	if fn.This != nil || fn.Arguments != nil || all[*ast.Block](program)[0].Scope != nil {
		t.Error("made a binding or a scope that nothing needs")
	}
}

func TestClassFunctions(t *testing.T) {
	const text = "(class extends A { [k] = () => 1 }); (class { static {} }); (class { #m() {} })"
	classes := all[*ast.Class](mustParse(t, text, frontend.Options{}))
	derived := classes[0]
	if c := derived.Constructor; !c.Default || c.Kind != ast.DerivedConstructor || c.This == nil || c.NewTarget == nil || c.Self == nil {
		t.Errorf("default constructor is %+v", c)
	}
	field := derived.Elements[0]
	if field.Value.(*ast.Function).Parent != derived.InstanceInit || describe(field.KeyBinding) != "class.key^" || derived.StaticInit != nil {
		t.Errorf("field is %+v", field)
	}
	if classes[1].InstanceInit != nil || classes[1].StaticInit == nil || classes[2].InstanceInit == nil {
		t.Error("wrong initialisers for a static block or a private method")
	}
}

func describeGlobals(g ast.Globals) string {
	var functions, lexicals []string
	for _, decl := range g.Functions {
		functions = append(functions, decl.Function.Name.Name+":"+describe(decl.Binding))
	}
	for _, lexical := range g.Lexicals {
		lexicals = append(lexicals, fmt.Sprint(lexical.Name, ":", lexical.Const))
	}
	return fmt.Sprint(g.VarNames, functions, lexicals, g.AnnexBNames)
}

func TestGlobals(t *testing.T) {
	const text = "var a, a, f; function f() {} function f() {} let b; const c = 1; { function a() {} function b() {} function d() {} }"
	program := mustParse(t, text, frontend.Options{})
	if got, want := describeGlobals(program.Globals), "[a] [f:global] [b:false c:true] [d]"; got != want || len(program.Scope.Bindings) > 0 {
		t.Errorf("got %s, want %s", got, want)
	}
}

// rebuilt copies only what the runtime keeps of a chain of scopes.
func rebuilt(scope *ast.Scope) *ast.Scope {
	if scope == nil {
		return nil
	}
	copied := &ast.Scope{Kind: scope.Kind, Parent: rebuilt(scope.Parent), Dynamic: scope.Dynamic}
	for _, b := range scope.Bindings {
		copied.Bindings = append(copied.Bindings, &ast.Binding{Name: b.Name, Kind: b.Kind})
	}
	if scope.Dynamic {
		copied.Object = copied.Bindings[slices.Index(scope.Bindings, scope.Object)]
	}
	return copied
}

func TestDirectEval(t *testing.T) {
	const site = "{ let site; eval('') }"
	for _, c := range [][3]string{
		{"function f(a) {" + site + "}", "/**/a; /**/this; /**/new.target; /**/arguments; /**/b",
			"function.param^= function.this^= function.target^= function.arguments^= global [] [] [] []"},
		{"function f(a, g) {" + site + "}", "var a, /**/b; let /**/c; function g() {} function h() {} { function i() {} function site() {} }",
			"global eval.let [b] [g:function.param^= h:global] [] [i]"},
		{"function f() { 'use strict';" + site + "}", "var /**/site", "eval.var [] [] [] []"},
		{"function f() { try {} catch (e) {" + site + "} }", "var /**/e = 1", "catch.catch^= [e] [] [] []"},
		{"class A { #a; m() {" + site + "} }", "/**/super.b; c./**/#a", "function.self^= class.private^= [] [] [] []"},
		{site, "/**/this; var a", "script.this^= [a] [] [] []"},
		{site, "var site", "Identifier 'site' has already been declared"},
		{"function f() { let a;" + site + "}", "function a() {}", "Identifier 'a' has already been declared"},
		{"function f() { let a; () => {" + site + "} }", "var a", " [a] [] [] []"},
		{"function f() {" + site + "}", "super.a", "'super' keyword unexpected here"},
		{"class A { m() {" + site + "} }", "this.#a", "Private field '#a' must be declared in an enclosing class"},
		{"class A { static {" + site + "} }", "arguments",
			"'arguments' is not allowed in class field initializer or static initialization block"},
	} {
		host := mustParse(t, c[0], frontend.Options{})
		blocks := all[*ast.Block](host)
		options := frontend.Options{Goal: ast.Eval, Context: all[*ast.Call](host)[0].Context, Outer: rebuilt(blocks[len(blocks)-1].Scope)}
		if got := evaluate(t, c[1], options); got != c[2] {
			t.Errorf("%s in %s\n got %s\nwant %s", c[1], c[0], got, c[2])
		}
	}
}

func TestEvalAmongParameters(t *testing.T) {
	fn := all[*ast.Function](mustParse(t, "function f(a = eval('')) {}", frontend.Options{}))[0]
	for text, want := range map[string]string{
		"var b":         " [b] [] [] []",
		"var a":         "Identifier 'a' has already been declared",
		"var arguments": "Identifier 'arguments' has already been declared",
	} {
		if got := evaluate(t, text, frontend.Options{Goal: ast.Eval, Outer: rebuilt(fn.Scope)}); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// evaluate describes eval code, or gives its error message.
func evaluate(t *testing.T, text string, options frontend.Options) string {
	program, err := frontend.Parse(&source.File{Text: text}, options)
	if diagnostic, ok := errors.AsType[*source.Diagnostic](err); ok {
		return diagnostic.Message
	}
	if scope := program.VarScope; scope != nil && scope.Object == nil {
		t.Errorf("%s: the variable scope has no object", text)
	}
	return marked(program) + " " + describeGlobals(program.Globals)
}

func TestModuleRecord(t *testing.T) {
	program := mustParse(t, `export { b as c, ns }; import { a as b } from "x" with { type: "json" }; import * as ns from "y"
		export * from "z"; export * as all from "x"; export default 1; export let [d] = e
		async () => await 1`, frontend.Options{Goal: ast.Module})
	var got []string
	for _, r := range program.Requests {
		got = append(got, fmt.Sprint("request ", r.Index, " ", r.Specifier, " ", len(r.Attributes)))
	}
	for _, e := range program.Imports {
		got = append(got, fmt.Sprintf("import %s.%s %v as %s", e.Request.Specifier, e.ImportName, e.Namespace, e.Binding.Name))
	}
	for _, e := range program.LocalExports {
		got = append(got, fmt.Sprintf("local %s %s as %s", e.Binding.Name, describe(e.Binding), e.ExportName))
	}
	for _, e := range program.IndirectExports {
		got = append(got, fmt.Sprintf("indirect %s.%s %v as %s", e.Request.Specifier, e.ImportName, e.Namespace, e.ExportName))
	}
	got = append(got, fmt.Sprint("star ", program.StarExports[0].Specifier, " ", program.HasTopLevelAwait, program.HasModuleSyntax))
	want := []string{
		"request 0 x 1", "request 1 y 0", "request 2 z 0", "request 3 x 0",
		"import x.a false as b", "import y. true as ns",
		"local ns module.import^ as ns", "local *default* module.const^ as default", "local d module.let^ as d",
		"indirect x.a false as c", "indirect x. true as all",
		"star z false true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if !mustParse(t, "{ for await (a of b); }", frontend.Options{Goal: ast.Module}).HasTopLevelAwait {
		t.Error("missed a top-level for await")
	}
}
