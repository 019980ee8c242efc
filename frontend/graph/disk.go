package graph

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/jsc-go/jsc/internal/resolve"
)

// A recordingDisk notes the manifests and symbolic links that resolution uses, so that it can be repeated inside the executable.
type recordingDisk struct {
	resolve.Disk
	mu        sync.Mutex
	manifests map[string]bool   // by real path
	links     map[string]string // from a link, in a real folder, to its real target
}

func newRecordingDisk() *recordingDisk {
	return &recordingDisk{manifests: map[string]bool{}, links: map[string]string{}}
}

func (d *recordingDisk) ReadFile(path string) ([]byte, error) {
	real, err := d.RealPath(path)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(real)
	if err == nil {
		d.mu.Lock()
		d.manifests[real] = true
		d.mu.Unlock()
	}
	return data, err
}

func (d *recordingDisk) RealPath(path string) (string, error) {
	real, err := filepath.EvalSymlinks(path)
	if err != nil || real == path || path == filepath.Dir(path) {
		return real, err
	}
	dir, err := d.RealPath(filepath.Dir(path))
	if link := filepath.Join(dir, filepath.Base(path)); err == nil && link != real {
		d.mu.Lock()
		d.links[link] = real
		d.mu.Unlock()
	}
	return real, err
}

// filesUnder lists the regular files below dir in lexical order. It passes over dotfiles, node_modules and what it cannot read.
func filesUnder(dir string) []string {
	var files []string
	// The separator makes WalkDir enter dir even if it is a symbolic link.
	start := dir + string(filepath.Separator)
	_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && path != start && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err == nil && !hidden && !entry.IsDir() && isRegular(path):
			files = append(files, path)
		}
		return nil
	})
	return files
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isJavaScriptFile(path string) bool {
	extension := filepath.Ext(path)
	return extension == ".js" || extension == ".cjs" || extension == ".mjs"
}

func isModuleFile(path string) bool { return isJavaScriptFile(path) || filepath.Ext(path) == ".json" }
