package readline

import (
	"fmt"
	"math"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
	"github.com/jsc-go/jsc/jsrt/node/tty"
)

const (
	defaultHistorySize = 30
	tabSize            = 8
)

// editor is the state of editing a line on a terminal.
type editor struct {
	historySize, historyIndex int
	row                       int    // of the cursor, below the prompt's first
	draft, killed             string // the line before moving into the history, and the text to yank
}

func (rl *reader) startEditing() {
	emitKeypressEvents(rl.input)
	event := jsrt.Str("keypress")
	listener := rl.self.Realm.NewFunction("onkeypress", 2, func(_ *jsrt.Function, _ int, _, text, key, _ jsrt.Value) jsrt.Value {
		rl.press(text, key)
		return jsrt.Undefined
	}).Value()
	rl.input.Call("on", event, listener)
	rl.cleanup.Add(func() { rl.input.Call("removeListener", event, listener) })
	rl.setRaw(true)
}

func (rl *reader) setRaw(raw bool) {
	if rl.terminal && rl.input.Can("setRawMode") {
		rl.input.Call("setRawMode", jsrt.Bool(raw))
	}
}

// halves returns the line before and after the cursor.
func (rl *reader) halves() (left, right string) {
	r := rl.self.Realm
	line := r.ToString(rl.self.Get("line").Value)
	cursor := r.ToClampedInt(rl.self.Get("cursor").Value, 0, line.Len())
	return line.Slice(0, cursor).String(), line.Slice(cursor, line.Len()).String()
}

func (rl *reader) setLine(left, right string) {
	rl.self.Set("line", jsrt.Str(left+right)).Set("cursor", jsrt.Int(jsrt.NewString(left).Len()))
}

func (rl *reader) edit(left, right string) {
	rl.setLine(left, right)
	rl.refresh()
}

// position returns where the prompt and some text would leave the cursor.
func (rl *reader) position(text string) (column, row int) {
	width := math.MaxInt32
	if columns := rl.self.Get("output").Get("columns"); columns.Truthy() {
		width = rl.self.Realm.ToClampedInt(columns.Value, 1, width)
	}
	for line := range strings.SplitSeq(inspect.StripEscapes(rl.prompt+text), "\n") {
		row, column = row+max(1, (column+width-1)/width), 0
		for i, cell := range strings.Split(line, "\t") {
			if i > 0 {
				column += tabSize - column%tabSize
			}
			column += inspect.Width(cell)
		}
	}
	return column % width, row - 1 + column/width
}

func (rl *reader) getCursorPos(_, _, _ jsrt.Value) jsrt.Value {
	left, _ := rl.halves()
	column, row := rl.position(left)
	return dynamic.New(rl.self.Realm).Set("cols", jsrt.Int(column)).Set("rows", jsrt.Int(row)).Value
}

func (rl *reader) refresh() {
	left, right := rl.halves()
	column, row := rl.position(left)
	lastColumn, lastRow := rl.position(left + right)
	rl.send(tty.Movement(0, -rl.row) + "\x1b[1G\x1b[0J")
	if rl.echo(rl.prompt + left + right); lastColumn == 0 {
		rl.echo(" ") // makes the terminal wrap
	}
	rl.send(fmt.Sprintf("\x1b[%dG", column+1) + tty.Movement(0, row-lastRow))
	rl.row = row
}

func (rl *reader) move(left, right string) {
	before, _ := rl.halves()
	from, fromRow := rl.position(before)
	to, toRow := rl.position(left)
	if rl.setLine(left, right); fromRow != toRow {
		rl.refresh()
	} else if to != from {
		rl.send(tty.Movement(to-from, 0))
	}
}

func (rl *reader) clearLine() {
	left, right := rl.halves()
	rl.move(left+right, "")
	rl.echo("\r\n")
	rl.setLine("", "")
	rl.row = 0
}

func (rl *reader) insert(text string) {
	left, right := rl.halves()
	rl.setLine(left+text, right)
	if _, row := rl.position(left + text); right != "" || row != rl.row {
		rl.refresh()
	} else if text != "" {
		rl.echo(text)
	}
}

func (rl *reader) submit() {
	line, history := rl.self.Get("line"), rl.self.Get("history")
	if rl.historyIndex = -1; rl.historySize > 0 && strings.TrimSpace(line.Text()) != "" {
		if !jsrt.StrictEquals(history.Get("0").Value, line.Value) && history.Call("unshift", line.Value).AsIndex() > rl.historySize {
			history.Call("pop")
		}
		rl.self.Emit("history", history.Value)
	}
	rl.clearLine()
	rl.deliver(line.Value)
}

// recall shows the next entry of the history that begins with what was typed, going back for a step of 1 and forth for -1.
func (rl *reader) recall(step int) {
	r := rl.self.Realm
	history := r.ListFromArrayLike(rl.self.Get("history").Value)
	if rl.historyIndex < 0 {
		rl.draft = rl.self.Get("line").Text()
	}
	for i := rl.historyIndex + step; i >= -1 && i <= len(history); i += step {
		text := rl.draft
		if i >= 0 && i < len(history) {
			text = r.ToString(history[i]).String()
		}
		if strings.HasPrefix(text, rl.draft) && len(history) > 0 {
			rl.historyIndex = i
			rl.edit(text, "")
			return
		}
	}
}

func isWord(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

// reach returns how many bytes a step takes to the left and to the right: a character, or a word.
func reach(left, right string, word bool) (back, forth int) {
	last, back := utf8.DecodeLastRuneInString(left)
	first, forth := utf8.DecodeRuneInString(right)
	if !word {
		return back, forth
	}
	like := func(sample rune) func(rune) bool {
		return func(c rune) bool { return !unicode.IsSpace(c) && isWord(c) == isWord(sample) }
	}
	trimmed := strings.TrimRightFunc(left, unicode.IsSpace)
	if trimmed != left {
		last, _ = utf8.DecodeLastRuneInString(trimmed)
	}
	return len(left) - len(strings.TrimRightFunc(trimmed, like(last))),
		len(right) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(right, like(first)), unicode.IsSpace))
}

// press acts on a key.
func (rl *reader) press(text, pressed jsrt.Value) {
	r := rl.self.Realm
	k := dynamic.Of(r, pressed)
	name, chord := k.Get("name").Text(), k.Flag("ctrl") || k.Flag("meta")
	if k.Flag("ctrl") {
		name = "C-" + name
	} else if chord {
		name = "M-" + name
	}
	switch afterReturn := rl.followsReturn(); {
	case name == "C-c" && rl.self.Count("SIGINT") > 0:
		rl.self.Emit("SIGINT")
	case name == "C-c", name == "C-d" && !rl.self.Flag("line"):
		rl.self.Call("close")
	case name == "return":
		rl.sawReturn = time.Now()
		rl.submit()
	case name == "enter" && afterReturn:
	case name == "tab" && rl.self.Can("completer"):
		panic(errs.Unsupported(r, "readline's completer"))
	case rl.command(name) || chord || !text.IsString():
	default:
		for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.AsString().String()), "\n") {
			if i > 0 {
				rl.submit()
			}
			rl.insert(line)
		}
	}
}

// command runs the editing command of a key, if it has one.
func (rl *reader) command(name string) bool {
	left, right := rl.halves()
	back, forth := reach(left, right, name == "C-w" || strings.HasPrefix(name, "M-") || strings.HasPrefix(name, "C-") && len(name) > len("C-x"))
	back = len(left) - back
	switch name {
	case "backspace", "C-h", "C-w", "C-backspace", "M-backspace":
		if left != "" {
			rl.edit(left[:back], right)
		}
	case "delete", "C-d", "C-delete", "M-d", "M-delete":
		if right != "" {
			rl.edit(left, right[forth:])
		}
	case "left", "C-b", "C-left", "M-b":
		rl.move(left[:back], left[back:]+right)
	case "right", "C-f", "C-right", "M-f":
		rl.move(left+right[:forth], right[forth:])
	case "home", "C-a":
		rl.move("", left+right)
	case "end", "C-e":
		rl.move(left+right, "")
	case "C-u":
		rl.killed = left
		rl.edit("", right)
	case "C-k":
		rl.killed = right
		rl.edit(left, "")
	case "C-y":
		rl.insert(rl.killed)
	case "C-l":
		rl.send("\x1b[1;1H\x1b[0J")
		rl.refresh()
	case "up", "C-p":
		rl.recall(1)
	case "down", "C-n":
		rl.recall(-1)
	default:
		return false
	}
	return true
}
