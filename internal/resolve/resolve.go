// Package resolve maps module specifiers to files as Node 26 does, with its error codes and messages.
//
// The compiler runs it over the disk, and executables run it over the files that they carry. Paths are absolute, in the form of the
// operating system. NODE_PATH and the global folders are not searched: a build depends on the project's files alone.
package resolve

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// FS is the file system that a Resolver searches. It must be safe for concurrent use.
type FS interface {
	// IsDir reports whether path, with symbolic links followed, is a folder. It fails when nothing is there.
	IsDir(path string) (bool, error)
	ReadFile(path string) ([]byte, error)
	// RealPath returns path with every symbolic link replaced by its target.
	RealPath(path string) (string, error)
}

// Disk is the operating system's file system.
type Disk struct{}

// IsDir implements FS.
func (Disk) IsDir(path string) (bool, error) {
	info, err := os.Stat(path)
	return err == nil && info.IsDir(), err
}

// ReadFile implements FS.
func (Disk) ReadFile(path string) ([]byte, error) { return os.ReadFile(path) }

// RealPath implements FS.
func (Disk) RealPath(path string) (string, error) { return filepath.EvalSymlinks(path) }

// A Resolver resolves specifiers, reading each package.json once. It is safe for concurrent use.
type Resolver struct {
	fs        FS
	mu        sync.Mutex
	manifests map[string]*Manifest // by folder; nil where there is none
}

// New returns a Resolver that searches fs.
func New(fs FS) *Resolver {
	return &Resolver{fs: fs, manifests: map[string]*Manifest{}}
}

// A Result is what a specifier names. Exactly one of Path, Builtin and DataURL is set.
type Result struct {
	Path    string // a file's real path
	Suffix  string // the query and fragment of an import, which make it a separate instance of an ES module
	Builtin string // a core module's name, without "node:"
	DataURL string
}

// A search is the state of one resolution.
type search struct {
	*Resolver
	condition string // "import" or "require"
	importer  string // the file that errors name as the importer; may be empty
	loop      error  // a loop of symbolic links met on the way, which Node reports only as a missing file
}

func (s *search) isFile(path string) bool {
	isDir, exists := s.stat(path)
	return exists && !isDir
}

func (s *search) isDir(path string) bool {
	isDir, _ := s.stat(path)
	return isDir
}

func (s *search) stat(path string) (isDir, exists bool) {
	isDir, err := s.fs.IsDir(path)
	if errors.Is(err, syscall.ELOOP) {
		s.loop = err
	}
	return isDir, err == nil
}

// finish follows the symbolic links of a result, or completes its error.
func (s *search) finish(result Result, err *Error) (Result, *Error) {
	if err != nil {
		if err.Cause == nil {
			err.Cause = s.loop
		}
		return Result{}, err
	}
	if result.Path != "" {
		path, cause := s.fs.RealPath(result.Path)
		if cause != nil {
			return Result{}, &Error{Class: "Error", Code: "ENOENT", Message: cause.Error()}
		}
		result.Path = path
	}
	return result, nil
}

// IsRelative reports whether specifier is ".", "..", or starts with one of them and a slash.
func IsRelative(specifier string) bool {
	first, _, _ := strings.Cut(specifier, "/")
	return first == "." || first == ".."
}

// SplitPackage splits a bare specifier into the package's name and the rest, which is empty or starts with a slash.
func SplitPackage(specifier string) (name, rest string) {
	start := 0
	if strings.HasPrefix(specifier, "@") {
		start = strings.IndexByte(specifier, '/') + 1
	}
	if i := strings.IndexByte(specifier[start:], '/'); i >= 0 {
		return specifier[:start+i], specifier[start+i:]
	}
	return specifier, ""
}

// InstalledPackage returns the name and folder of the package under node_modules that holds the file at path, or empty strings.
func InstalledPackage(path string) (name, dir string) {
	const marker = "/node_modules/"
	slashed := filepath.ToSlash(path)
	i := strings.LastIndex(slashed, marker)
	if i < 0 {
		return "", ""
	}
	start := i + len(marker)
	name, _ = SplitPackage(slashed[start:])
	return name, path[:start+len(name)]
}

// NodeModulePaths lists the node_modules folders that code in dir searches, nearest first. It is `module.paths`.
func NodeModulePaths(dir string) []string {
	var paths []string
	for ; dir != ""; dir = parent(dir) {
		if filepath.Base(dir) != "node_modules" {
			paths = append(paths, filepath.Join(dir, "node_modules"))
		}
	}
	return paths
}

// parent returns the folder above dir, or "" at the root.
func parent(dir string) string {
	if above := filepath.Dir(dir); above != dir {
		return above
	}
	return ""
}
