package graph

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/resolve"
)

// MaxFileSize is the size in bytes of the largest source file.
const MaxFileSize = 512 << 20

// ParseFile parses one JavaScript file by the goal that Node would choose for it, or as a classic script.
// Unlike Load it keeps a byte order mark, so that offsets count from the first byte.
func ParseFile(path string, script bool) (*ast.Program, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	file := &source.File{Name: path, Text: text}
	if script {
		return parse(file, ast.Script)
	}
	real, err := realPath(path)
	if err != nil {
		return nil, err
	}
	format, failure := resolve.New(resolve.Disk{}).Format(real)
	if failure != nil {
		return nil, diagnose(nil, source.Span{}, failure)
	}
	return parseAs(file, format)
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// readText decodes a file as Node does: as UTF-8, with U+FFFD for what is malformed.
func readText(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > MaxFileSize {
		return "", fmt.Errorf("%s is larger than %d MB, the limit for a source file", path, MaxFileSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		return "", fmt.Errorf("%s is saved as UTF-16; save it as UTF-8", path)
	}
	data, err = unicode.UTF8.NewDecoder().Bytes(data)
	return string(data), err
}

func parse(file *source.File, goal ast.Goal) (*ast.Program, error) {
	return frontend.Parse(file, frontend.Options{Goal: goal})
}

func parseAs(file *source.File, format resolve.Format) (*ast.Program, error) {
	switch format {
	case resolve.CommonJS:
		return parse(file, ast.CommonJS)
	case resolve.ESM:
		return parse(file, ast.Module)
	}
	program, commonJSErr := parse(file, ast.CommonJS)
	if commonJSErr == nil {
		return program, nil
	}
	program, moduleErr := parse(file, ast.Module)
	if moduleErr == nil {
		return program, nil
	}
	// It is wrong either way. The author meant a module if module syntax stopped the first attempt, or the second one got further.
	stop := offsetOf(commonJSErr)
	if rest := file.Text[stop:]; strings.HasPrefix(rest, "import") || strings.HasPrefix(rest, "export ") || offsetOf(moduleErr) > stop {
		return nil, moduleErr
	}
	return nil, commonJSErr
}

func offsetOf(err error) int32 {
	if fault, ok := errors.AsType[*source.Diagnostic](err); ok {
		return min(fault.Start, int32(len(fault.File.Text)))
	}
	return 0
}

func checkJSON(file *source.File) error {
	err := json.Unmarshal([]byte(file.Text), new(json.RawMessage))
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		end := int32(fault.Offset)
		return &source.Diagnostic{File: file, Span: source.Span{Start: max(end-1, 0), End: end}, Message: "Invalid JSON: " + fault.Error()}
	}
	return err
}

// diagnose places a failure to resolve at the specifier that caused it.
func diagnose(file *source.File, span source.Span, failure *resolve.Error) *source.Diagnostic {
	message, _, _ := strings.Cut(failure.Message, " imported from ")
	fault := &source.Diagnostic{File: file, Span: span, Kind: failure.Class, Message: message}
	if failure.Code != "" {
		fault.Kind += " [" + failure.Code + "]"
	}
	if failure.Cause != nil {
		fault.Notes = []source.Note{{Message: failure.Cause.Error()}}
	}
	return fault
}
