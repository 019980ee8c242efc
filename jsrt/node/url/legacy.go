package url

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A legacy is a URL of Node's older API, which need not be absolute. Its parts keep their punctuation, and are empty when absent.
type legacy struct {
	protocol, auth, hostname, port, pathname, search, hash string
	slashes, hasHost                                       bool
}

// legacySet is what the older API escapes after the host.
const legacySet = "\t\n\r \"'<>\\^`{|}"

// isSlashed reports whether the URLs of a protocol always have "//".
func isSlashed(protocol string) bool {
	return slices.Contains([]string{"http:", "https:", "ftp:", "gopher:", "file:", "ws:", "wss:"}, protocol)
}

// escapeOnly escapes some ASCII characters and leaves all else.
func escapeOnly(text, set string) string {
	var out strings.Builder
	for i := range len(text) {
		if strings.IndexByte(set, text[i]) >= 0 {
			out.WriteString(percentEncode(text[i:i+1], set))
		} else {
			out.WriteByte(text[i])
		}
	}
	return out.String()
}

func parseLegacy(r *jsrt.Realm, v jsrt.Value, slashesDenoteHost bool) (u legacy) {
	rest := strings.TrimFunc(errs.String(r, "url", v).WTF8(), func(c rune) bool { return c <= ' ' || c == '\u00a0' || c == '\ufeff' })
	head, tail := cutBefore(rest, "?#")
	rest = strings.ReplaceAll(head, `\`, "/") + tail
	if !slashesDenoteHost && strings.HasPrefix(rest, "/") && !strings.HasPrefix(rest, "///") && !strings.ContainsAny(rest, "#@ \t\n\r") {
		u.pathname, u.search = cutBefore(rest, "?")
		return u
	}
	if after := strings.TrimLeft(strings.ToLower(rest), "abcdefghijklmnopqrstuvwxyz0123456789.+-"); strings.HasPrefix(after, ":") {
		if end := strings.IndexByte(rest, ':') + 1; end > 1 {
			u.protocol, rest = strings.ToLower(rest[:end]), rest[end:]
		}
	}
	if u.protocol != "javascript:" {
		authority, _ := cutBefore(strings.TrimPrefix(rest, "//"), "/")
		if slashesDenoteHost || u.protocol != "" || strings.Index(authority, "@") > 0 {
			rest, u.slashes = strings.CutPrefix(rest, "//")
		}
		if u.slashes || u.protocol != "" && !isSlashed(u.protocol) {
			rest = u.cutAuthority(r, v, rest)
		}
		rest = escapeOnly(rest, legacySet)
	}
	rest, u.hash = cutBefore(rest, "#")
	u.pathname, u.search = cutBefore(rest, "?")
	if isSlashed(u.protocol) && u.hostname != "" && u.pathname == "" {
		u.pathname = "/"
	}
	return u
}

func (u *legacy) cutAuthority(r *jsrt.Realm, input jsrt.Value, text string) (rest string) {
	authority, rest := cutBefore(text, "/?#")
	authority = withoutNewlines(authority)
	if at := strings.LastIndexByte(authority, '@'); at >= 0 {
		u.auth, authority = buffer.UTF8.Decode(r, percentDecode(authority[:at])).WTF8(), authority[at+1:]
	}
	host, stray := cutBefore(authority, " \"%';<>\\^`{|}")
	if colon := strings.LastIndexByte(host, ':'); colon >= 0 && leadingDigits(host[colon+1:]) == host[colon+1:] {
		host, u.port = host[:colon], host[colon+1:]
	}
	u.hasHost, u.hostname, rest = true, strings.ToLower(host), stray+rest
	switch {
	case strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]"):
		u.hostname, rest = u.hostname[1:len(u.hostname)-1], "/"+strings.TrimPrefix(rest, "/")
	case strings.Contains(host, ":"):
		panic(errs.InvalidArgValue(r, "url", input.AsString().WTF8(), jsrt.Str("Invalid port in url")))
	case strings.ContainsAny(host, forbiddenInHost):
		failure := errs.Plain(r, jsrt.TypeErrorPrototype, "ERR_INVALID_URL", "Invalid URL")
		define.Value(r, failure, "input", input)
		panic(jsrt.Throw(failure.Value()))
	case !jsstr.IsASCII(host):
		panic(errs.Unsupported(r, "An international domain name"))
	}
	return rest
}

func (u *legacy) host() string {
	host := u.hostname
	if strings.Contains(host, ":") && !strings.HasPrefix(host, "[") {
		host = "[" + host + "]"
	}
	if host != "" && u.port != "" {
		host += ":" + u.port
	}
	return host
}

// format spells u with the given host and port.
func (u *legacy) format(host string) string {
	if host != "" && u.auth != "" {
		host = percentEncode(u.auth, strings.ReplaceAll(componentSet, ":", "")) + "@" + host
	}
	pathname := escapeOnly(u.pathname, "#?")
	switch {
	case u.slashes || isSlashed(u.protocol) && host != "":
		if host = "//" + host; pathname != "" {
			pathname = "/" + strings.TrimPrefix(pathname, "/")
		}
	case u.protocol == "file:":
		host = "//"
	}
	return u.protocol + host + pathname + escapeOnly(u.search, "#") + u.hash
}

// resolve returns the URL that a reference names, from u.
func (u legacy) resolve(to legacy) legacy {
	switch {
	case to.protocol != "" && to.protocol != u.protocol && (to.hostname != "" || !isSlashed(to.protocol) || to.protocol == "file:"):
		return to
	case to.protocol != "" && to.protocol != u.protocol: // its first segment is the host
		host, path := cutBefore(strings.TrimLeft(to.pathname, "/"), "/")
		to.hostname, to.pathname = host, cmp.Or(path, "/")
		return to
	case to.hasHost:
		if to.protocol = u.protocol; to.hostname == u.hostname && to.port == u.port && to.auth == "" {
			to.auth = u.auth
		}
		if to.pathname = withoutDots(to.pathname); isSlashed(to.protocol) {
			to.pathname = cmp.Or(to.pathname, "/")
		}
		return to
	case strings.HasPrefix(to.pathname, "/"):
		u.pathname, u.search = withoutDots(to.pathname), to.search
	case to.pathname != "":
		folder := u.pathname[:strings.LastIndexByte(u.pathname, '/')+1]
		if folder == "" && u.hostname != "" {
			folder = "/"
		}
		u.pathname, u.search = withoutDots(folder+to.pathname), to.search
	case to.search != "":
		u.search = to.search
	}
	u.hash = to.hash
	return u
}

// withoutDots removes the segments "." and "..", except where a relative path leaves its start.
func withoutDots(path string) string {
	rest, rooted := strings.CutPrefix(path, "/")
	segments := strings.Split(rest, "/")
	var kept []string
	for _, segment := range segments {
		switch {
		case segment == ".." && len(kept) > 0 && kept[len(kept)-1] != "..":
			kept = kept[:len(kept)-1]
		case segment == "." || segment == ".." && rooted:
		default:
			kept = append(kept, segment)
		}
	}
	if last := segments[len(segments)-1]; (last == "." || last == "..") && (rooted || len(segments) > 1) {
		kept = append(kept, "")
	}
	return path[:len(path)-len(rest)] + strings.Join(kept, "/")
}
