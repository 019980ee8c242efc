package readline

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

const (
	escape = '\x1b'
	// escapeTimeout is how many milliseconds the rest of an escape sequence may take to arrive.
	escapeTimeout = 500
	// finalKeys names the sequences that end in a letter, and numberedKeys those that end in a tilde.
	finalKeys    = " A:up B:down C:right D:left E:clear F:end H:home P:f1 Q:f2 R:f3 S:f4 Z:tab "
	numberedKeys = " 1:home 2:insert 3:delete 4:end 5:pageup 6:pagedown 7:home 8:end 11:f1 12:f2 13:f3 14:f4 15:f5 17:f6 18:f7 19:f8" +
		" 20:f9 21:f10 23:f11 24:f12 200:paste-start 201:paste-end "
)

var symbolDecoding = jsrt.StaticPrivateSymbol("keypress")

type key struct {
	sequence, name, code string
	ctrl, meta, shift    bool
}

// nextKey decodes the key that text begins with. It reports false for an escape sequence that may not be over.
func nextKey(text string) (k key, complete bool) {
	rest := strings.TrimPrefix(strings.TrimPrefix(text, "\x1b"), "\x1b")
	escapes := len(text) - len(rest)
	if rest == "" {
		return key{sequence: text, name: "escape", meta: true}, false
	}
	c, size := utf8.DecodeRuneInString(rest)
	if escapes > 0 && (c == '[' || c == 'O') {
		end := 1 + strings.IndexFunc(rest[1:], func(c rune) bool { return c != ';' && (c < '0' || c > '9') })
		if end == 0 {
			return key{sequence: text}, false
		}
		_, size = utf8.DecodeRuneInString(rest[end:])
		k = sequenceKey(rest[:1], rest[1:end], rest[end:end+size])
		k.sequence = text[:escapes+end+size]
		return k, true
	}
	k = key{sequence: text[:escapes+size], meta: escapes > 0}
	switch {
	case c == '\r':
		k.name = "return"
	case c == '\n':
		k.name = "enter"
	case c == '\t':
		k.name = "tab"
	case c == '\b' || c == '\x7f':
		k.name = "backspace"
	case c == ' ':
		k.name = "space"
	case c <= '\x1a':
		k.name, k.ctrl = string(c+'a'-1), true
	case c < utf8.RuneSelf && (unicode.IsLetter(c) || unicode.IsDigit(c)):
		k.name, k.shift = string(unicode.ToLower(c)), unicode.IsUpper(c)
	}
	return k, true
}

func sequenceKey(introducer, parameters, final string) key {
	number, modifiers, _ := strings.Cut(parameters, ";")
	k, table, id := key{name: "undefined", code: introducer + final}, finalKeys, final
	if final == "~" {
		k.code, table, id = introducer+number+final, numberedKeys, number
	}
	if _, after, ok := strings.Cut(table, " "+id+":"); ok {
		k.name, _, _ = strings.Cut(after, " ")
	}
	bits, _ := strconv.Atoi(modifiers)
	bits = max(bits-1, 0)
	k.shift, k.meta, k.ctrl = bits&1 != 0 || final == "Z", bits&10 != 0, bits&4 != 0
	return k
}

func (k key) emit(input dynamic.Object) {
	text, name := jsrt.Undefined, jsrt.Undefined
	if k.sequence[0] != escape {
		text = jsrt.Str(k.sequence)
	}
	if k.name != "" {
		name = jsrt.Str(k.name)
	}
	o := dynamic.New(input.Realm).Set("sequence", jsrt.Str(k.sequence)).Set("name", name)
	o.Set("ctrl", jsrt.Bool(k.ctrl)).Set("meta", jsrt.Bool(k.meta)).Set("shift", jsrt.Bool(k.shift))
	if k.code != "" {
		o.Set("code", jsrt.Str(k.code))
	}
	input.Emit("keypress", text, o.Value)
}

// emitKeypressEvents has a stream emit keypress for its data, while anyone listens for that.
func emitKeypressEvents(input dynamic.Object) {
	r, env := input.Realm, node.Of(input.Realm)
	if !r.ToObject(input.Value).Hidden(symbolDecoding).IsHole() {
		return
	}
	input.AsObject().SetHidden(r, symbolDecoding, jsrt.True)
	var decoder buffer.Decoder
	var pending string
	var stop func()
	timer := new(node.Task)
	drain := func(force bool) {
		for env.Cancel(timer); pending != ""; {
			k, complete := nextKey(pending)
			if !complete && !force {
				env.SetTimer(timer, escapeTimeout)
				return
			}
			pending = pending[len(k.sequence):]
			k.emit(input)
		}
	}
	timer.Run = func() { drain(true) }
	start := func() {
		stop = input.On("data", func(chunk jsrt.Value) {
			if input.Count("keypress") == 0 {
				stop()
				stop = nil
				return
			}
			pending += decode(r, &decoder, chunk).String()
			drain(false)
		})
	}
	if input.Count("keypress") > 0 {
		start()
	}
	input.On("newListener", func(event jsrt.Value) {
		if stop == nil && jsrt.Describe(event) == "keypress" {
			start()
		}
	})
}
