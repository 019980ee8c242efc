package resolve

import (
	"slices"
	"strings"
)

// builtins is Node's `module.builtinModules`. The names with a scheme can be loaded only with it.
var builtins = [...]string{
	"_http_agent", "_http_client", "_http_common", "_http_incoming", "_http_outgoing", "_http_server", "_tls_common", "_tls_wrap",
	"assert", "assert/strict", "async_hooks", "buffer", "child_process", "cluster", "console", "constants", "crypto", "dgram",
	"diagnostics_channel", "dns", "dns/promises", "domain", "events", "fs", "fs/promises", "http", "http2", "https", "inspector",
	"inspector/promises", "module", "net", "os", "path", "path/posix", "path/win32", "perf_hooks", "process", "punycode", "querystring",
	"readline", "readline/promises", "repl", "stream", "stream/consumers", "stream/promises", "stream/web", "string_decoder", "sys",
	"timers", "timers/promises", "tls", "trace_events", "tty", "url", "util", "util/types", "v8", "vm", "wasi", "worker_threads", "zlib",
	"node:ffi", "node:sea", "node:sqlite", "node:test", "node:test/reporters",
}

// BuiltinModules returns the specifiers of Node's core modules, as `module.builtinModules` lists them.
func BuiltinModules() []string { return slices.Clone(builtins[:]) }

// Builtin returns the name, without "node:", of the core module that specifier names.
func Builtin(specifier string) (name string, ok bool) {
	name = strings.TrimPrefix(specifier, "node:")
	if strings.HasPrefix(name, "node:") || !slices.Contains(builtins[:], specifier) && !slices.Contains(builtins[:], name) {
		return "", false
	}
	return name, true
}
