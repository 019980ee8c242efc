// Package path is Node's path module, in its POSIX and its Windows flavour.
package path

import (
	"runtime"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

var keyCwd = jsrt.StaticKey("cwd")

// Load returns the exports of path, which are those of the platform's flavour.
func Load(e *node.Env) jsrt.Value {
	if runtime.GOOS == "windows" {
		return LoadWin32(e)
	}
	return LoadPosix(e)
}

// LoadPosix returns the exports of path/posix.
func LoadPosix(e *node.Env) jsrt.Value {
	return jsrt.Local(e.Realm, func(r *jsrt.Realm) *posixExports { return &posixExports{exports(r, posix{}, ":")} }).Value()
}

// LoadWin32 returns the exports of path/win32.
func LoadWin32(e *node.Env) jsrt.Value {
	return jsrt.Local(e.Realm, func(r *jsrt.Realm) *win32Exports { return &win32Exports{exports(r, win32{}, ";")} }).Value()
}

type (
	posixExports struct{ *jsrt.Object }
	win32Exports struct{ *jsrt.Object }
)

// methods gives a flavour its JavaScript functions.
type methods struct{ flavour }

func exports(r *jsrt.Realm, f flavour, delimiter string) *jsrt.Object {
	m := methods{f}
	o := define.Object(r, []jsrt.Method{
		{Name: "resolve", Code: m.resolvePaths},
		{Name: "normalize", Length: 1, Code: transform(f.normalize)},
		{Name: "isAbsolute", Length: 1, Code: m.isAbsolutePath},
		{Name: "join", Code: m.joinPaths},
		{Name: "relative", Length: 2, Code: m.relativePath},
		{Name: "toNamespacedPath", Length: 1, Code: m.toNamespacedPath},
		{Name: "dirname", Length: 1, Code: transform(f.dirname)},
		{Name: "basename", Length: 2, Code: m.basename},
		{Name: "extname", Length: 1, Code: transform(func(path string) string { return extension(lastPart(f, path)) })},
		{Name: "format", Length: 1, Code: m.format},
		{Name: "parse", Length: 1, Code: m.parsePath},
	})
	define.Value(r, o, "sep", jsrt.Str(f.separator()))
	define.Value(r, o, "delimiter", jsrt.Str(delimiter))
	define.Lazy(r, o, "win32", func(r *jsrt.Realm) jsrt.Value { return LoadWin32(node.Of(r)) })
	define.Lazy(r, o, "posix", func(r *jsrt.Realm) jsrt.Value { return LoadPosix(node.Of(r)) })
	define.Alias(r, o, "_makeLong", "toNamespacedPath")
	return o
}

func text(r *jsrt.Realm, name string, v jsrt.Value) string { return errs.String(r, name, v).WTF8() }

func transform(f func(string) string) jsrt.Code {
	return func(fn *jsrt.Function, _ int, _, path, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Str(f(text(fn.Realm(), "path", path)))
	}
}

// cwd returns a function that calls process.cwd, which a program may have replaced.
func cwd(r *jsrt.Realm) func() string {
	return func() string { return r.ToString(r.Invoke(node.Of(r).Builtin("process"), keyCwd)).WTF8() }
}

func (m methods) resolvePaths(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	args := define.Rest(r, 0, argc, a, b, c)
	// Node does not look at the arguments before one that settles the result.
	return jsrt.Str(m.resolve(cwd(r), len(args), func(i int) string {
		if !args[i].IsString() {
			errs.String(r, "paths["+jsrt.Describe(jsrt.Int(i))+"]", args[i])
		}
		return args[i].AsString().WTF8()
	}))
}

func (m methods) isAbsolutePath(fn *jsrt.Function, _ int, _, path, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(m.isAbsolute(text(fn.Realm(), "path", path)))
}

func (m methods) joinPaths(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var args [8]jsrt.Value
	parts := make([]string, 0, argc)
	for _, arg := range r.Arguments(args[:0], argc, a, b, c) {
		if part := text(r, "path", arg); part != "" {
			parts = append(parts, part)
		}
	}
	return jsrt.Str(m.join(parts))
}

func (m methods) relativePath(fn *jsrt.Function, _ int, _, from, to, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	start, end := text(r, "from", from), text(r, "to", to)
	return jsrt.Str(m.relative(resolveOne(m, cwd(r), start), resolveOne(m, cwd(r), end)))
}

func (m methods) toNamespacedPath(fn *jsrt.Function, _ int, _, path, _, _ jsrt.Value) jsrt.Value {
	if m.flavour == (posix{}) || !path.IsString() || path.StringLength() == 0 {
		return path
	}
	if resolved := resolveOne(m, cwd(fn.Realm()), path.AsString().WTF8()); len(resolved) > 2 {
		return jsrt.Str(namespaced(resolved))
	}
	return path
}

func (m methods) basename(fn *jsrt.Function, _ int, _, path, suffix, _ jsrt.Value) jsrt.Value {
	r, ending := fn.Realm(), ""
	if !suffix.IsUndefined() {
		ending = text(r, "suffix", suffix)
	}
	whole := text(r, "path", path)
	if whole == ending {
		return jsrt.Str("")
	}
	base := lastPart(m.flavour, whole)
	switch {
	case base == ending:
	case len(ending) <= len(whole) && strings.HasSuffix(ending, base):
		// Node finds no end for a name that is only the end of the suffix, and keeps the separators after it.
		whole = m.trimDrive(whole)
		index, _ := cutLast(whole, m.separators())
		base = whole[index+1:]
	default:
		base = strings.TrimSuffix(base, ending)
	}
	return jsrt.Str(base)
}

func (m methods) format(fn *jsrt.Function, _ int, _, pathObject, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Object(r, "pathObject", pathObject)
	field := func(name string) string {
		if v := define.Option(r, pathObject, name); v.Truthy() {
			return r.ToString(v).WTF8()
		}
		return ""
	}
	dir, root, base := field("dir"), field("root"), field("base")
	if base == "" {
		ext := field("ext")
		if ext != "" && ext[0] != '.' {
			ext = "." + ext
		}
		base = field("name") + ext
	}
	if dir == "" || dir == root {
		return jsrt.Str(root + base)
	}
	return jsrt.Str(dir + m.separator() + base)
}

func (m methods) parsePath(fn *jsrt.Function, _ int, _, path, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	whole := text(r, "path", path)
	root, dir, base := m.split(whole)
	ext := extension(base)
	if m.flavour == (posix{}) && strings.TrimRight(whole, "/") == "/.." { // Node's one exception
		ext = "."
	}
	o := r.NewObject()
	for _, field := range [...][2]string{{"root", root}, {"dir", dir}, {"base", base}, {"ext", ext}, {"name", base[:len(base)-len(ext)]}} {
		define.Value(r, o, field[0], jsrt.Str(field[1]))
	}
	return o.Value()
}
