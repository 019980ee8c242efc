// Package testtree lays out folders of files for tests.
package testtree

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// Write unpacks a txtar archive into a new temporary folder, and returns the folder's real path.
// A file whose name ends in "@" becomes a symbolic link to the path that it holds.
func Write(t testing.TB, archive string) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		path, isLink := strings.CutSuffix(filepath.Join(root, file.Name), "@")
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil && isLink {
			err = os.Symlink(strings.TrimSpace(string(file.Data)), path)
		} else if err == nil {
			err = os.WriteFile(path, file.Data, 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// Read returns the content of a file.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
