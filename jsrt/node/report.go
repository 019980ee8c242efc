package node

import (
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/fundamental"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// reportDepth is how deep an uncaught exception is inspected.
const reportDepth = 5

// report describes an uncaught exception: the line that threw it, or else the one that made it, and then the value.
func (e *Env) report(thrown jsrt.Value, frames []jsrt.Frame) string {
	r := e.Realm
	text, excerpt := jsrt.Describe(thrown), ""
	if frame, ok := fundamental.TopFrame(r, thrown); ok {
		frames = append(frames, frame)
	}
	if len(frames) > 0 {
		file, at := fundamental.SourceFile(r, frames[0]), frames[0].Offset
		line, _ := file.Position(at)
		excerpt = e.Path(frames[0].Function.Source) + ":" + strconv.Itoa(line) + "\n"
		for text := range strings.SplitSeq(file.Excerpt(source.Span{Start: at, End: at}), "\n") {
			_, text, _ = strings.Cut(text, " | ") // Node has no margin
			excerpt += text + "\n"
		}
	}
	if !thrown.IsObject() {
		return "\n" + excerpt + text + "\n"
	}
	r.Try(func() {
		options := inspect.Current(r)
		options.Depth, options.CustomInspect = max(options.Depth, reportDepth), false
		text = inspect.Value(r, thrown, options).String()
	})
	if excerpt != "" && inspect.ClassName(thrown) == "Error" {
		excerpt += "\n"
	}
	return excerpt + text + "\n"
}
