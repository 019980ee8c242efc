package resolve

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf8"
)

// A location is a core module, or a file: URL. Imports are URLs, so "%20" in one is a space and "?" starts a query.
type location struct {
	builtin string
	host    string
	path    string // percent-encoded
	suffix  string // query and fragment
}

// FileURL returns the file: URL of an absolute path, as `url.pathToFileURL` spells it.
func FileURL(path string) string {
	l := locationOf(path)
	return "file://" + l.host + l.path
}

// FilePath returns the path that a file: URL names, as `url.fileURLToPath` does.
func FilePath(fileURL string) (string, *Error) {
	if urlScheme(fileURL) != "file" {
		return "", typeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file")
	}
	return JoinURL(fileURL[len("file:"):], string(os.PathSeparator))
}

// JoinURL returns the path that `new URL(reference, url)` names, where url is that of the file at base and reference has no scheme.
func JoinURL(reference, base string) (string, *Error) {
	l := locationOf(base).resolve(reference)
	if urlScheme(reference) != "" {
		return "", typeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file")
	}
	if strings.Contains(strings.ToUpper(l.path), "%2F") {
		return "", typeError("ERR_INVALID_FILE_URL_PATH", "File URL path must not include encoded / characters")
	}
	return l.filePath()
}

func locationOf(path string) location {
	var l location
	path = filepath.ToSlash(path)
	if share, ok := strings.CutPrefix(path, "//"); ok && runtime.GOOS == "windows" {
		l.host, path, _ = strings.Cut(share, "/")
	}
	const hex = "0123456789ABCDEF"
	encoded := []byte{'/'}
	for _, c := range []byte(strings.TrimPrefix(path, "/")) {
		if c <= ' ' || c >= '~' || strings.IndexByte("\"#%<>?[\\]^`{|}", c) >= 0 {
			encoded = append(encoded, '%', hex[c>>4], hex[c&15])
		} else {
			encoded = append(encoded, c)
		}
	}
	l.path = string(encoded)
	return l
}

// resolve applies a reference with no scheme, by the URL Standard's rules for file: URLs.
func (l location) resolve(reference string) location {
	reference = stripURLWhitespace(strings.TrimFunc(reference, func(r rune) bool { return r <= ' ' }))
	l.suffix = ""
	if i := strings.IndexAny(reference, "?#"); i >= 0 {
		query, fragment, _ := strings.Cut(reference[i:], "#")
		l.suffix = strings.TrimSuffix(query, "?") + strings.TrimSuffix("#"+fragment, "#")
		reference = reference[:i]
	}
	reference = strings.ReplaceAll(reference, `\`, "/")
	switch {
	case reference == "":
	case strings.HasPrefix(reference, "//"):
		l.host, reference, _ = strings.Cut(reference[2:], "/")
		l.path = removeDotSegments(reference)
	case reference[0] == '/':
		l.path = removeDotSegments(reference[1:])
	default:
		l.path = removeDotSegments(l.path[1:strings.LastIndexByte(l.path, '/')+1] + reference)
	}
	return l
}

// removeDotSegments takes a path without its leading slash and returns it with one. Unlike path.Clean it keeps a trailing slash.
func removeDotSegments(path string) string {
	var kept []string
	trailingSlash := false
	for segment := range strings.SplitSeq(path, "/") {
		name, _ := percentDecode(segment)
		trailingSlash = name == "." || name == ".."
		if !trailingSlash {
			kept = append(kept, segment)
		} else if name == ".." && len(kept) > 0 {
			kept = kept[:len(kept)-1]
		}
	}
	if trailingSlash {
		kept = append(kept, "")
	}
	return "/" + strings.Join(kept, "/")
}

func (l location) filePath() (string, *Error) {
	path, ok := percentDecode(l.path)
	local := l.host == "" || strings.EqualFold(l.host, "localhost")
	switch {
	case !ok:
		return "", &Error{Class: "URIError", Message: "URI malformed"}
	case runtime.GOOS != "windows" && !local:
		return "", typeError("ERR_INVALID_FILE_URL_HOST", `File URL host must be "localhost" or empty on `+runtime.GOOS)
	case !local:
		path = "//" + l.host + path
	case filepath.VolumeName(path[1:]) != "":
		path = path[1:]
	}
	return filepath.FromSlash(path), nil
}

func percentDecode(text string) (decoded string, ok bool) {
	decoded, err := url.PathUnescape(text)
	return decoded, err == nil && (decoded == text || utf8.ValidString(decoded))
}

// stripURLWhitespace removes the tabs and newlines that URLs ignore.
func stripURLWhitespace(text string) string {
	for _, ignored := range [...]string{"\t", "\n", "\r"} {
		text = strings.ReplaceAll(text, ignored, "")
	}
	return text
}

func hasEncodedSeparator(path string) bool {
	path = strings.ToUpper(path)
	return strings.Contains(path, "%2F") || strings.Contains(path, "%5C")
}

// urlScheme returns the scheme of an absolute URL in lower case, or "" for any other text.
func urlScheme(text string) string {
	for i, c := range []byte(text) {
		switch {
		case 'a' <= c|0x20 && c|0x20 <= 'z':
		case i > 0 && ('0' <= c && c <= '9' || c == '+' || c == '-' || c == '.'):
		case c == ':':
			return strings.ToLower(text[:i])
		default:
			return ""
		}
	}
	return ""
}
