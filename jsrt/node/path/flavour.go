package path

import "strings"

// A flavour is the syntax of paths on one kind of system. Paths are in WTF-8.
type flavour interface {
	separator() string
	// separators lists all the characters that count as one.
	separators() string
	// trimDrive removes a prefix that can come directly before a name.
	trimDrive(path string) string
	isAbsolute(path string) bool
	normalize(path string) string
	// join takes no empty parts.
	join(parts []string) string
	// resolve asks for its n paths from the last to the first, and only as far as it needs.
	resolve(cwd func() string, n int, path func(int) string) string
	// relative takes resolved paths.
	relative(from, to string) string
	dirname(path string) string
	split(path string) (root, dir, base string)
}

func resolveOne(f flavour, cwd func() string, path string) string {
	return f.resolve(cwd, 1, func(int) string { return path })
}

// cutLast finds the last name in path, and the index of the separator before it, which is -1 if there is none.
func cutLast(path, separators string) (index int, name string) {
	path = strings.TrimRight(path, separators)
	index = strings.LastIndexAny(path, separators)
	return index, path[index+1:]
}

func lastPart(f flavour, path string) string {
	_, name := cutLast(f.trimDrive(path), f.separators())
	return name
}

func extension(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && name != ".." {
		return name[dot:]
	}
	return ""
}

// splitAfter is split for a path whose root has the given length.
func splitAfter(path string, rootLength int, separators string) (root, dir, base string) {
	index, base := cutLast(path[rootLength:], separators)
	return path[:rootLength], path[:rootLength+max(index, 0)], base
}

// between returns the way from one normal path to another, and how many names they have in common.
func between(from, to, separator string, same func(a, b string) bool) (way string, shared int) {
	isSeparator := func(c rune) bool { return c == rune(separator[0]) }
	up, down := strings.FieldsFunc(from, isSeparator), strings.FieldsFunc(to, isSeparator)
	for shared < min(len(up), len(down)) && same(up[shared], down[shared]) {
		shared++
	}
	way = strings.Repeat(".."+separator, len(up)-shared) + strings.Join(down[shared:], separator)
	return strings.TrimSuffix(way, separator), shared
}
