package path

import (
	gopath "path"
	"path/filepath"
	"slices"
	"strings"
)

type posix struct{}

func (posix) separator() string { return "/" }

func (posix) separators() string { return "/" }

func (posix) trimDrive(path string) string { return path }

func (posix) isAbsolute(path string) bool { return gopath.IsAbs(path) }

func (posix) normalize(path string) string {
	clean := gopath.Clean(path)
	if clean != "/" && strings.HasSuffix(path, "/") {
		return clean + "/"
	}
	return clean
}

func (p posix) join(parts []string) string { return p.normalize(strings.Join(parts, "/")) }

func (posix) resolve(cwd func() string, n int, path func(int) string) string {
	parts := make([]string, 0, 8)
	for i := n - 1; i >= -1; i-- {
		var part string
		if i >= 0 {
			part = path(i)
		} else {
			part = cwd()
			part = filepath.ToSlash(part[len(filepath.VolumeName(part)):])
		}
		if parts = append(parts, part); gopath.IsAbs(part) {
			break
		}
	}
	slices.Reverse(parts)
	return gopath.Clean(gopath.Join(parts...))
}

func (posix) relative(from, to string) string {
	way, _ := between(from, to, "/", func(a, b string) bool { return a == b })
	return way
}

func (p posix) dirname(path string) string {
	switch index, _ := cutLast(path, "/"); {
	case index == 1 && p.isAbsolute(path):
		return "//"
	case index > 0:
		return path[:index]
	case p.isAbsolute(path):
		return "/"
	}
	return "."
}

func (p posix) split(path string) (root, dir, base string) {
	return splitAfter(path, len(path)-len(strings.TrimPrefix(path, "/")), "/")
}
