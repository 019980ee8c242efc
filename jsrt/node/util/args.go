package util

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// An option is one that the caller of parseArgs has declared.
type option struct {
	name, short          string
	takesValue, multiple bool
	fallback             jsrt.Value
}

type argParser struct {
	r                                       *jsrt.Realm
	options                                 []option
	strict, allowPositionals, allowNegative bool

	values              *jsrt.Object
	positionals, tokens *jsrt.Array
}

func parseArgs(fn *jsrt.Function, _ int, _, config, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	flag := func(name string, fallback bool) bool {
		if v := define.Option(r, config, name); !v.IsNullish() {
			return errs.Boolean(r, name, v)
		}
		return fallback
	}
	p := argParser{r: r, values: r.NewObjectWithPrototype(nil), positionals: r.NewArray(), tokens: r.NewArray()}
	p.strict = flag("strict", true)
	p.allowPositionals, p.allowNegative = flag("allowPositionals", !p.strict), flag("allowNegative", false)
	if options := define.Option(r, config, "options"); !options.IsNullish() {
		p.declare(errs.Object(r, "options", options))
	}
	list := define.Option(r, config, "args")
	if list.IsNullish() {
		list = r.Invoke(define.Option(r, node.Of(r).Builtin("process"), "argv"), jsrt.NewKey("slice"), jsrt.Int(2))
	}
	var args []string
	for arg := range r.Each(list) {
		args = append(args, r.ToString(arg).WTF8())
	}
	p.parse(args)
	for _, o := range p.options {
		if !o.fallback.IsUndefined() && !p.values.HasOwnProperty(r, jsrt.NewKey(o.name)) {
			define.Value(r, p.values, o.name, o.fallback)
		}
	}
	result := r.NewObject()
	define.Value(r, result, "values", p.values.Value())
	define.Value(r, result, "positionals", p.positionals.Value())
	if flag("tokens", false) {
		define.Value(r, result, "tokens", p.tokens.Value())
	}
	return result.Value()
}

func (p *argParser) declare(options *jsrt.Object) {
	r := p.r
	for _, key := range options.OwnKeys(r) {
		where := "options." + key.String()
		config := errs.Object(r, where, options.Get(r, key)).Value()
		kind := jsrt.Describe(define.Option(r, config, "type"))
		if kind != "string" && kind != "boolean" {
			panic(errs.InvalidArgType(r, where+".type", "('string|boolean')", define.Option(r, config, "type")))
		}
		o := option{name: key.String(), takesValue: kind == "string", fallback: define.Option(r, config, "default")}
		o.multiple = define.Option(r, config, "multiple").Truthy()
		if short := define.Option(r, config, "short"); !short.IsUndefined() {
			if errs.String(r, where+".short", short).Len() != 1 {
				panic(errs.InvalidArgValue(r, where+".short", "must be a single character", short))
			}
			o.short = short.AsString().WTF8()
		}
		p.options = append(p.options, o)
	}
}

// find returns the option that a name as it was typed stands for, and whether it was declared.
func (p *argParser) find(raw string) (option, bool) {
	name, long := strings.CutPrefix(raw, "--")
	if !long {
		name = raw[1:]
		if i := slices.IndexFunc(p.options, func(o option) bool { return o.short == name }); i >= 0 {
			return p.options[i], true
		}
	}
	if i := slices.IndexFunc(p.options, func(o option) bool { return o.name == name }); i >= 0 {
		return p.options[i], true
	}
	return option{name: name}, false
}

func (p *argParser) parse(args []string) {
	terminated := false
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case terminated || len(arg) < 2 || arg[0] != '-':
			p.positional(i, arg)
		case arg == "--":
			terminated = true
			p.token("kind", jsrt.Str("option-terminator"), "index", jsrt.Int(i))
		default:
			i += p.optionsIn(i, arg, args[i+1:])
		}
	}
}

// optionsIn handles a long option or a group of short ones, and returns how many of the following arguments it took.
func (p *argParser) optionsIn(index int, arg string, following []string) int {
	raw, value, inline := arg, "", false
	if !strings.HasPrefix(arg, "--") {
		_, size := utf8.DecodeRuneInString(arg[1:])
		raw, value = arg[:1+size], arg[1+size:]
		if o, _ := p.find(raw); value != "" && !o.takesValue {
			p.option(index, raw, jsrt.Undefined, jsrt.Undefined)
			return p.optionsIn(index, "-"+value, following)
		}
		inline = value != ""
	} else if i := strings.IndexByte(arg[3:], '='); i >= 0 {
		raw, value, inline = arg[:3+i], arg[4+i:], true
	}
	switch o, _ := p.find(raw); {
	case inline:
		p.option(index, raw, jsrt.Str(value), jsrt.True)
	case o.takesValue && len(following) > 0:
		p.option(index, raw, jsrt.Str(following[0]), jsrt.False)
		return 1
	default:
		p.option(index, raw, jsrt.Undefined, jsrt.Undefined)
	}
	return 0
}

// token records a token, given its property names and values in turn.
func (p *argParser) token(properties ...any) {
	token := p.r.NewObject()
	for pair := range slices.Chunk(properties, 2) {
		define.Value(p.r, token, pair[0].(string), pair[1].(jsrt.Value))
	}
	p.tokens.Append(p.r, token.Value())
}

func (p *argParser) positional(index int, arg string) {
	if !p.allowPositionals {
		panic(errs.TypeError(p.r, "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL",
			"Unexpected argument '%s'. This command does not take positional arguments", arg))
	}
	p.positionals.Append(p.r, jsrt.Str(arg))
	p.token("kind", jsrt.Str("positional"), "index", jsrt.Int(index), "value", jsrt.Str(arg))
}

func (p *argParser) option(index int, raw string, value, inline jsrt.Value) {
	r, stored := p.r, value
	o, declared := p.find(raw)
	if name, negated := strings.CutPrefix(raw, "--no-"); negated && p.allowNegative && value.IsUndefined() {
		o, declared = p.find("--" + name)
		stored, declared = jsrt.False, declared && !o.takesValue
	} else if value.IsUndefined() {
		stored = jsrt.True
	}
	if p.strict {
		p.check(o, declared, raw, value, inline)
	}
	p.token("kind", jsrt.Str("option"), "name", jsrt.Str(o.name), "rawName", jsrt.Str(raw), "index", jsrt.Int(index),
		"value", value, "inlineValue", inline)
	switch earlier := define.Option(r, p.values.Value(), o.name); {
	case o.name == "__proto__":
	case !o.multiple:
		define.Value(r, p.values, o.name, stored)
	case earlier.IsArray():
		earlier.AsArray().Append(r, stored)
	default:
		define.Value(r, p.values, o.name, r.NewArray(stored).Value())
	}
}

func (p *argParser) check(o option, declared bool, raw string, value, inline jsrt.Value) {
	const invalid = "ERR_PARSE_ARGS_INVALID_OPTION_VALUE"
	r, names := p.r, "--"+o.name
	if o.short != "" {
		names = "-" + o.short + ", " + names
	}
	switch {
	case !declared:
		advice := ""
		if p.allowPositionals {
			advice = ". To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- " +
				jsrt.Describe(json.Stringify(r, jsrt.Str(raw), jsrt.Undefined, jsrt.Undefined))
		}
		panic(errs.TypeError(r, "ERR_PARSE_ARGS_UNKNOWN_OPTION", "Unknown option '%s'%s", raw, advice))
	case o.takesValue && value.IsUndefined():
		panic(errs.TypeError(r, invalid, "Option '%s <value>' argument missing", names))
	case !o.takesValue && !value.IsUndefined():
		panic(errs.TypeError(r, invalid, "Option '%s' does not take an argument", names))
	case inline == jsrt.False && value.StringLength() > 1 && value.AsString().At(0) == '-':
		example := fmt.Sprintf("'--%s=-XYZ'", o.name)
		if !strings.HasPrefix(raw, "--") {
			example += fmt.Sprintf(" or '%s-XYZ'", raw)
		}
		panic(errs.TypeError(r, invalid, "Option '%s' argument is ambiguous.\nDid you forget to specify the option argument for '%[1]s'?\n"+
			"To specify an option argument starting with a dash use %s.", raw, example))
	}
}
