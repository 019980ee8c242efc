package path

import (
	gopath "path"
	"slices"
	"strings"
)

type win32 struct{}

const slashes = `\/`

func isSlashAt(path string, i int) bool { return i < len(path) && (path[i] == '\\' || path[i] == '/') }

func hasDrive(path string) bool {
	return len(path) >= 2 && path[1] == ':' && 'a' <= path[0]|0x20 && path[0]|0x20 <= 'z'
}

// isReserved reports whether Windows takes a name for a device, in any folder.
func isReserved(name string) bool {
	name = strings.ToUpper(name)
	if strings.HasPrefix(name, "COM") || strings.HasPrefix(name, "LPT") {
		return len([]rune(name)) == 4 && strings.Contains("123456789¹²³", name[3:])
	}
	return name == "CON" || name == "PRN" || name == "AUX" || name == "NUL"
}

// reservedPrefix returns the device and the colon that begin path, as in COM1:, or nothing.
func reservedPrefix(path string) string {
	if name, _, found := strings.Cut(path, ":"); found && isReserved(name) {
		return path[:len(name)+1]
	}
	return ""
}

// cutShare parses \\server\share, and returns where it ends, or zero if path does not begin so.
func cutShare(path string) (server, share string, end int) {
	if !isSlashAt(path, 0) || !isSlashAt(path, 1) {
		return "", "", 0
	}
	length := strings.IndexAny(path[2:], slashes)
	if length <= 0 {
		return "", "", 0
	}
	rest := strings.TrimLeft(path[2+length:], slashes)
	if share = rest[:strings.IndexAny(rest+"/", slashes)]; share == "" {
		return "", "", 0
	}
	return path[2 : 2+length], share, len(path) - len(rest) + len(share)
}

// cutDevice returns the drive, the share or the namespace that begins path, and the rest.
func cutDevice(path string) (device, rest string) {
	switch server, share, end := cutShare(path); {
	case server == "." || server == "?":
		return `\\` + server, path[3:]
	case end > 0:
		return `\\` + server + `\` + share, `\` + strings.TrimLeft(path[end:], slashes)
	case hasDrive(path):
		return path[:2], path[2:]
	}
	return "", path
}

// rootLength measures the part of path that has no parent.
func rootLength(path string) (length int) {
	if _, _, length = cutShare(path); hasDrive(path) {
		length = 2
	}
	if isSlashAt(path, length) {
		length++
	}
	return length
}

func backslashed(path string) string { return strings.ReplaceAll(path, "/", `\`) }

func slashed(path string) string { return strings.ReplaceAll(path, `\`, "/") }

func (win32) separator() string { return `\` }

func (win32) separators() string { return slashes }

func (win32) trimDrive(path string) string {
	if hasDrive(path) {
		return path[2:]
	}
	return path
}

func (w win32) isAbsolute(path string) bool { return isSlashAt(w.trimDrive(path), 0) }

func (win32) normalize(path string) string {
	device, rest := cutDevice(path)
	if reserved := reservedPrefix(path); reserved != "" {
		return `.\` + reserved + backslashed(posix{}.normalize(relativeForm(path[len(reserved):])))
	}
	tail := backslashed(posix{}.normalize(slashed(rest)))
	if device == "" && !isSlashAt(rest, 0) && mayTurnAbsolute(path, tail) {
		return `.\` + tail
	}
	return device + tail
}

func relativeForm(path string) string {
	if path == "" {
		return path
	}
	return "./" + slashed(path)
}

// mayTurnAbsolute reports whether Windows might find a drive or a device in tail, the normal form of a relative path.
func mayTurnAbsolute(path, tail string) bool {
	if !strings.Contains(path, ":") {
		return path != "" && isReserved(path[:len(path)-1]) // Node takes the last character for the colon
	}
	return len(path) > 1 && (hasDrive(tail) || strings.Contains(slashed(path)+"/", ":/"))
}

func (w win32) join(parts []string) string {
	joined := strings.Join(parts, `\`)
	// Only a first part that was meant as a share may begin with two separators.
	if rest := strings.TrimLeft(joined, slashes); rest != joined {
		if first := parts[0]; len(first) < 3 || !isSlashAt(first, 1) || isSlashAt(first, 2) {
			joined = joined[:1] + rest
		}
	}
	if slices.ContainsFunc(strings.Split(joined, `\`), func(part string) bool { return reservedPrefix(part) != "" }) {
		return backslashed(joined)
	}
	return w.normalize(joined)
}

func (win32) resolve(cwd func() string, n int, path func(int) string) string {
	device, tail := "", ""
	for i := n - 1; i >= -1 && (device == "" || !gopath.IsAbs(tail)); i-- {
		var part string
		if i >= 0 {
			part = path(i)
		} else if part = cwd(); device != "" && isSlashAt(part, 2) && hasDrive(part) && !strings.EqualFold(part[:2], device) {
			part = `\`
		}
		own, rest := cutDevice(part)
		if device == "" {
			device = own
		}
		if (own == "" || strings.EqualFold(own, device)) && !gopath.IsAbs(tail) && rest != "" {
			tail = slashed(rest) + "/" + tail
		}
	}
	if tail = gopath.Clean(tail); tail == "." && device != "" {
		return device
	}
	return device + backslashed(tail)
}

func (win32) relative(from, to string) string {
	way, shared := between(from, to, `\`, strings.EqualFold)
	if shared == 0 && from != `\` && to != `\` {
		return to
	}
	return way
}

func (win32) dirname(path string) string {
	root := rootLength(path)
	if index, _ := cutLast(path[root:], slashes); index >= 0 {
		return path[:root+index]
	}
	if root == 0 {
		return "."
	}
	return path[:root]
}

func (win32) split(path string) (root, dir, base string) {
	return splitAfter(path, rootLength(path), slashes)
}

// namespaced returns a resolved path in the form that lifts Windows' limit on its length.
func namespaced(path string) string {
	switch {
	case strings.HasPrefix(path, `\\`) && path[2] != '?' && path[2] != '.':
		return `\\?\UNC\` + path[2:]
	case hasDrive(path) && path[2] == '\\':
		return `\\?\` + path
	}
	return path
}
