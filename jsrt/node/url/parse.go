package url

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// An address is a URL record of the URL Standard. Its query and fragment keep their "?" and "#", so that empty differs from absent.
type address struct {
	scheme, username, password, host, port string
	hasHost                                bool
	path                                   []string
	opaque                                 bool // the path is one string, as in mailto:x
	query, fragment                        string
}

var errInvalid = errors.New("invalid URL")

// The printable ASCII characters that each part of a URL escapes.
const (
	fragmentSet = " \"<>`"
	querySet    = " \"#<>"
	pathSet     = querySet + "?^`{}"
	userinfoSet = pathSet + "/:;=@[\\]|"
	formSet     = userinfoSet + "$%&+,!'()~"
)

func percentEncode(text, set string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || strings.IndexByte(set, c) >= 0 {
			out.Write([]byte{'%', "0123456789ABCDEF"[c>>4], "0123456789ABCDEF"[c&15]})
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

// percentDecode leaves a malformed escape as it is.
func percentDecode(text string) (out []byte) {
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		out = append(out, c)
	}
	return out
}

func defaultPort(scheme string) (port string, special bool) {
	switch scheme {
	case "http", "ws":
		return "80", true
	case "https", "wss":
		return "443", true
	case "ftp":
		return "21", true
	}
	return "", scheme == "file"
}

func (a *address) isSpecial() bool {
	_, special := defaultPort(a.scheme)
	return special
}

func (a *address) slashes() string {
	if a.isSpecial() {
		return `/\`
	}
	return "/"
}

// cutBefore splits text before the first of some characters.
func cutBefore(text, characters string) (before, rest string) {
	if i := strings.IndexAny(text, characters); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

func withoutNewlines(text string) string {
	return strings.NewReplacer("\t", "", "\n", "", "\r", "").Replace(text)
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func cutScheme(text string) (scheme, rest string) {
	scheme, rest, found := strings.Cut(text, ":")
	scheme = strings.ToLower(scheme)
	if !found || scheme == "" || !isLetter(text[0]) || strings.Trim(scheme, "abcdefghijklmnopqrstuvwxyz0123456789+-.") != "" {
		return "", text
	}
	return scheme, rest
}

// parse is the basic URL parser. The base may be nil.
func parse(input string, base *address) (*address, error) {
	input = withoutNewlines(strings.TrimFunc(input, func(c rune) bool { return c <= ' ' }))
	input, fragment := cutBefore(input, "#")
	input, query := cutBefore(input, "?")
	scheme, rest := cutScheme(input)
	a := &address{scheme: scheme}
	var err error
	switch {
	case scheme == "" && (base == nil || base.opaque && (input+query != "" || fragment == "")):
		return nil, errInvalid
	case scheme == "" || base != nil && scheme == base.scheme && a.isSpecial():
		*a = *base
		a.path = slices.Clone(base.path)
		err = a.parseRelative(rest)
	case scheme == "file":
		a.hasHost, a.path = true, []string{""}
		err = a.parseRelative(rest)
	case a.isSpecial() || strings.HasPrefix(rest, "//"):
		err = a.parseAuthority(strings.TrimPrefix(rest, "//"))
	case strings.HasPrefix(rest, "/"):
		a.appendPath(rest[1:])
	default:
		if query+fragment != "" && strings.HasSuffix(rest, " ") {
			rest = rest[:len(rest)-1] + "%20"
		}
		a.opaque, a.path = true, []string{percentEncode(rest, "")}
	}
	if query != "" {
		a.setQuery(query)
	}
	a.fragment = percentEncode(fragment, fragmentSet)
	return a, err
}

func (a *address) setQuery(query string) {
	if a.query = percentEncode(query, querySet); a.isSpecial() {
		a.query = strings.ReplaceAll(a.query, "'", "%27")
	}
}

// parseRelative applies a reference to a, which is a copy of the base.
func (a *address) parseRelative(text string) error {
	if text == "" {
		return nil
	}
	a.query = ""
	isSlash := func(i int) bool { return i < len(text) && strings.IndexByte(a.slashes(), text[i]) >= 0 }
	switch {
	case isSlash(0) && isSlash(1):
		*a = address{scheme: a.scheme}
		return a.parseAuthority(text[2:])
	case isSlash(0):
		text = text[1:]
		if a.path = a.path[:min(1, len(a.path))]; len(a.path) == 0 || !a.isDrive(a.path[0]) || a.startsWithDrive(text) {
			a.path = nil
		}
	case a.startsWithDrive(text):
		a.path = nil
	default:
		a.shortenPath()
	}
	a.appendPath(text)
	return nil
}

func (a *address) isDrive(segment string) bool {
	return a.scheme == "file" && len(segment) == 2 && isLetter(segment[0]) && (segment[1] == ':' || segment[1] == '|')
}

func (a *address) startsWithDrive(text string) bool {
	first, _ := cutBefore(text, a.slashes())
	return a.isDrive(first)
}

// parseAuthority parses what follows the two slashes.
func (a *address) parseAuthority(text string) error {
	if a.hasHost = true; a.startsWithDrive(text) {
		a.appendPath(text)
		return nil
	}
	if a.isSpecial() && a.scheme != "file" {
		text = strings.TrimLeft(text, a.slashes())
	}
	authority, path := cutBefore(text, a.slashes())
	if at := strings.LastIndexByte(authority, '@'); at >= 0 && a.scheme != "file" {
		username, password, _ := strings.Cut(authority[:at], ":")
		a.username, a.password = percentEncode(username, userinfoSet), percentEncode(password, userinfoSet)
		if authority = authority[at+1:]; authority == "" {
			return errInvalid
		}
	}
	if path != "" || a.isSpecial() {
		a.appendPath(path[min(1, len(path)):])
	}
	return a.setHostAndPort(authority)
}

func (a *address) cutPort(authority string) (host, port string, hasPort bool) {
	start := strings.LastIndexByte(authority, ']') + 1
	if i := strings.IndexByte(authority[start:], ':'); i >= 0 && a.scheme != "file" {
		return authority[:start+i], authority[start+i+1:], true
	}
	return authority, "", false
}

func (a *address) setHostAndPort(authority string) (err error) {
	host, port, hasPort := a.cutPort(authority)
	if host == "" && (hasPort || a.isSpecial() && a.scheme != "file") {
		return errInvalid
	}
	if a.host, err = parseHost(host, a.isSpecial()); a.scheme == "file" && a.host == "localhost" {
		a.host = ""
	}
	if a.hasHost = true; err != nil || port == "" {
		return err
	}
	return a.setPort(port)
}

func (a *address) setPort(text string) error {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return errInvalid
	}
	a.port = strconv.FormatUint(n, 10)
	if usual, _ := defaultPort(a.scheme); a.port == usual {
		a.port = ""
	}
	return nil
}

func (a *address) shortenPath() {
	if len(a.path) > 1 || len(a.path) == 1 && !a.isDrive(a.path[0]) {
		a.path = a.path[:len(a.path)-1]
	}
}

// appendPath adds the segments of a path that has no leading slash.
func (a *address) appendPath(text string) {
	for {
		segment, rest := cutBefore(text, a.slashes())
		dots := strings.ReplaceAll(strings.ToLower(segment), "%2e", ".")
		if dots == ".." {
			a.shortenPath()
		}
		switch {
		case len(a.path) == 0 && a.isDrive(segment):
			a.path = []string{segment[:1] + ":"}
		case dots != "." && dots != "..":
			a.path = append(a.path, percentEncode(segment, pathSet))
		case rest == "":
			a.path = append(a.path, "")
		}
		if rest == "" {
			return
		}
		text = rest[1:]
	}
}

func (a *address) pathname() string {
	if a.opaque || len(a.path) == 0 {
		return strings.Join(a.path, "")
	}
	return "/" + strings.Join(a.path, "/")
}

func (a *address) hostAndPort() string { return strings.TrimSuffix(a.host+":"+a.port, ":") }

func (a *address) href() string {
	authority := ""
	switch {
	case a.username+a.password != "":
		authority = "//" + strings.TrimSuffix(a.username+":"+a.password, ":") + "@" + a.hostAndPort()
	case a.hasHost:
		authority = "//" + a.hostAndPort()
	case len(a.path) > 1 && a.path[0] == "":
		authority = "/."
	}
	return a.scheme + ":" + authority + a.pathname() + a.query + a.fragment
}

func (a *address) origin() string {
	if a.scheme == "blob" {
		if inner, err := parse(a.pathname(), nil); err == nil && (inner.scheme == "http" || inner.scheme == "https") {
			return inner.origin()
		}
	}
	if !a.isSpecial() || a.scheme == "file" {
		return "null"
	}
	return a.scheme + "://" + a.hostAndPort()
}
