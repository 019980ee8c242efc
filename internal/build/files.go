package build

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/frontend/graph"
)

// replaceFile writes content to path so that others see either the old file or the whole new one.
func replaceFile(path string, content io.Reader, mode fs.FileMode) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(dir, ".jsc-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		_, err = io.Copy(file, content)
		if closeErr := file.Close(); err == nil {
			err = closeErr
		}
		if err == nil {
			err = os.Rename(temporary, path)
		}
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(temporary)
	if cause := errors.Unwrap(err); cause != nil { // the temporary name would mean nothing to the user
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func pathIn(dir string, file File) (string, error) {
	local, err := filepath.Localize(file.Path)
	if err != nil {
		return "", fmt.Errorf("bug in jsc: it generated a file named %q", file.Path)
	}
	return filepath.Join(dir, local), nil
}

// updateFile replaces a file below dir, unless it has the right content.
func updateFile(dir string, file File) error {
	path, err := pathIn(dir, file)
	if err != nil {
		return err
	}
	if data, err := os.ReadFile(path); err == nil && bytes.Equal(data, file.Data) {
		return nil
	}
	return replaceFile(path, bytes.NewReader(file.Data), 0o666)
}

// writeWorkFile writes a file below a folder that no one else reads.
func writeWorkFile(dir string, file File) error {
	path, err := pathIn(dir, file)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, file.Data, 0o666)
}

func copyExecutable(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return replaceFile(to, file, 0o777)
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// startsWith reports whether path is a regular file that starts with one of the prefixes.
func startsWith(path string, prefixes ...string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 8))
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(head), prefix) })
}

// isExecutable reports whether path holds a program for one of Go's targets: ELF, Mach-O, PE or WebAssembly.
func isExecutable(path string) bool {
	return startsWith(path, "\x7fELF", "\xcf\xfa\xed\xfe", "MZ\x90\x00", "\x00asm")
}

// checkOutput refuses to put an executable in the place of something that the user would miss.
// Unless the user has chosen the name, only an executable is replaced.
func checkOutput(output string, chosen bool, g *graph.Graph) error {
	info, err := os.Stat(output)
	switch {
	case err != nil: // writing reports anything but absence
		return nil
	case info.IsDir():
		return fmt.Errorf("cannot write the executable to %s, which is a folder; name a file with -o", output)
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write the executable to %s, which is not a regular file", output)
	case isExecutable(output):
		return nil
	}
	sourceExtensions := []string{".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".json", ".go", ".md"}
	if slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(output))) || startsWith(output, "#!", "\uFEFF#!") ||
		slices.ContainsFunc(g.Modules, func(m *graph.Module) bool { return sameFile(m.Path, output) }) ||
		slices.ContainsFunc(g.Assets, func(a *graph.Asset) bool { return sameFile(a.Path, output) }) {
		return fmt.Errorf("the executable would overwrite the source file %s; name another file with -o", output)
	}
	if !chosen {
		return fmt.Errorf("%s exists and is not an executable; name the output with -o", output)
	}
	return nil
}
