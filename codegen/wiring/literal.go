package wiring

import "github.com/dave/jennifer/jen"

// fields is the body of a struct literal, in order. Those of its methods that can, leave a zero value out.
type fields []jen.Code

func field(name string, value jen.Code) jen.Code { return jen.Id(name).Op(":").Add(value) }

func (f *fields) add(name string, value jen.Code) { *f = append(*f, field(name, value)) }

func (f *fields) text(name, value string) {
	if value != "" {
		f.add(name, jen.Lit(value))
	}
}

func (f *fields) flag(name string, value bool) {
	if value {
		f.add(name, jen.True())
	}
}

func (f *fields) list(name, importPath, element string, items []jen.Code) {
	if len(items) > 0 {
		f.add(name, jen.Index().Qual(importPath, element).Add(fields(items).lines()))
	}
}

func (f fields) inline() *jen.Statement { return jen.Values(f...) }

func (f fields) lines() *jen.Statement {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, f...)
}

func each[T any](items []T, write func(T) jen.Code) []jen.Code {
	code := make([]jen.Code, len(items))
	for i, item := range items {
		code[i] = write(item)
	}
	return code
}
