package build

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// An entry that has not been used for this long is removed, as in Go's cache.
	maxIdle = 5 * 24 * time.Hour
	// Beyond this many entries of one kind, the oldest go as soon as no build can still be using them.
	maxEntries = 32
	inUseFor   = time.Hour
)

// A cache is the absolute path of the cache folder.
type cache string

func openCache() (cache, error) {
	dir := os.Getenv("JSC_CACHE")
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("no folder for the build cache (%w); set JSC_CACHE to one", err)
		}
		dir = filepath.Join(base, "jsc")
	}
	dir, err := filepath.Abs(dir)
	return cache(dir), err
}

// Every entry's name starts with this, so that trimming spares other files in a folder that a user chose.
const entryPrefix = "jsc-"

func (c cache) entry(kind, name string) string {
	return filepath.Join(string(c), kind, entryPrefix+name)
}

// unpack makes sure that the runtime's source is in the cache, and returns its folder.
// Every file is compared on every build and replaced atomically, which covers an interrupted, a concurrent and a damaged copy alike.
func (c cache) unpack(rt *runtimeModule) (string, error) {
	dir := c.entry("runtime", rt.hash)
	touch(dir)
	for _, file := range rt.files {
		if err := updateFile(dir, file); err != nil {
			return "", fmt.Errorf("cannot write to the build cache, which JSC_CACHE can move: %w", err)
		}
	}
	return dir, nil
}

func (c cache) newWorkDir() (string, error) {
	dir := filepath.Join(string(c), "work")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	return os.MkdirTemp(dir, entryPrefix)
}

// A slot is the place of one executable in the cache. A checksum lies beside it, since Go checks only an executable's build ID.
type slot struct {
	path string
}

func (c cache) executable(hash, name string) slot {
	return slot{filepath.Join(c.entry("bin", hash), name)}
}

func (s slot) intact() bool {
	touch(filepath.Dir(s.path))
	want, err := os.ReadFile(s.path + ".crc")
	if err != nil {
		return false
	}
	got, err := checksum(s.path)
	return err == nil && bytes.Equal(got, want)
}

// store moves executable, which is in the cache already, into the slot.
func (s slot) store(executable string) error {
	if sameFile(executable, s.path) {
		return nil
	}
	sum, err := checksum(executable)
	if err != nil {
		return err
	}
	if err := updateFile(filepath.Dir(s.path), File{Path: filepath.Base(s.path) + ".crc", Data: sum}); err != nil {
		return err
	}
	if err := os.Rename(executable, s.path); err != nil && !s.intact() { // Windows cannot replace the same program while it runs
		return err
	}
	return nil
}

func checksum(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	hash := crc32.NewIEEE()
	_, err = io.Copy(hash, file)
	return hash.Sum(nil), err
}

// touch marks an entry as used, if it exists.
func touch(path string) { _ = os.Chtimes(path, time.Time{}, time.Now()) }

// trim removes old entries. What it fails to remove waits for the next build.
func (c cache) trim() {
	for _, kind := range []string{"runtime", "work", "bin"} {
		dir := filepath.Join(string(c), kind)
		listing, _ := os.ReadDir(dir)
		var entries []fs.FileInfo
		for _, entry := range listing {
			if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), entryPrefix) {
				entries = append(entries, info)
			}
		}
		slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
		for i, entry := range entries {
			if idle := time.Since(entry.ModTime()); idle > maxIdle || i >= maxEntries && idle > inUseFor {
				_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
			}
		}
	}
}
