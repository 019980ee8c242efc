package resolve

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

const encodedSeparatorReason = `must not include encoded "/" or "\" characters`

// Import resolves `import specifier` in the file at importer.
func (r *Resolver) Import(specifier, importer string) (Result, *Error) {
	s := &search{Resolver: r, condition: "import", importer: importer}
	if urlScheme(specifier) == "data" {
		return Result{DataURL: specifier}, nil
	}
	target, err := s.locate(specifier)
	if err != nil || target.builtin != "" {
		return s.finish(Result{Builtin: target.builtin}, err)
	}
	path, err := s.existingFile(target)
	return s.finish(Result{Path: path, Suffix: target.suffix}, err)
}

// locate is the part of ESM_RESOLVE that turns a specifier into a URL.
func (s *search) locate(specifier string) (location, *Error) {
	switch scheme := urlScheme(specifier); {
	case IsRelative(specifier) || strings.HasPrefix(specifier, "/"):
		return locationOf(s.importer).resolve(specifier), nil
	case strings.HasPrefix(specifier, "#"):
		return s.packageImports(specifier)
	case scheme == "":
		return s.packageResolve(specifier, s.importer)
	case scheme == "file":
		return location{path: "/"}.resolve(specifier[len("file:"):]), nil
	case scheme == "node":
		if name, ok := Builtin(specifier); ok {
			return location{builtin: name}, nil
		}
		return location{}, unknownBuiltin(specifier)
	default:
		message := "Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. "
		if os.PathSeparator == '\\' && len(scheme) == 1 {
			message += "On Windows, absolute paths must be valid file:// URLs. "
		}
		return location{}, plainError("ERR_UNSUPPORTED_ESM_URL_SCHEME", message+"Received protocol '"+scheme+":'")
	}
}

func (s *search) existingFile(target location) (string, *Error) {
	if hasEncodedSeparator(target.path) {
		return "", s.invalidSpecifier(target.path, encodedSeparatorReason)
	}
	path, err := target.filePath()
	if err != nil {
		return "", err
	}
	isDir, exists := s.stat(path)
	switch {
	case isDir || strings.HasSuffix(target.path, "/"):
		return "", plainError(codeDirImport, "Directory import '"+path+"' is not supported resolving ES modules"+s.importedFrom())
	case !exists:
		return "", s.notFound("module", path)
	}
	return path, nil
}

// packageResolve is PACKAGE_RESOLVE, for a bare specifier in the file at from.
func (s *search) packageResolve(specifier, from string) (location, *Error) {
	if name, ok := Builtin(specifier); ok {
		return location{builtin: name}, nil
	}
	s.importer = from
	name, rest := SplitPackage(specifier)
	if !validPackageName(name) {
		return location{}, s.invalidSpecifier(specifier, "is not a valid package name")
	}
	scope, err := s.Scope(from)
	if err != nil {
		return location{}, err
	}
	if scope != nil && scope.exports != nil && scope.Name == name {
		return s.packageExports(scope, "."+rest)
	}
	for dir := filepath.Dir(from); dir != ""; dir = parent(dir) {
		if folder := filepath.Join(dir, "node_modules", name); s.isDir(folder) {
			return s.inPackage(folder, specifier, "."+rest)
		}
	}
	return location{}, s.notFound("package", name)
}

func (s *search) inPackage(dir, specifier, subpath string) (location, *Error) {
	m, err := s.Manifest(dir)
	switch {
	case err != nil:
		err.Message = strings.TrimSuffix(err.Message, ".") + ` while importing "` + specifier + `" from ` + s.importer + "."
		return location{}, err
	case m != nil && m.exports != nil:
		return s.packageExports(m, subpath)
	case subpath != ".":
		return locationOf(filepath.Join(dir, "package.json")).resolve(subpath), nil
	}
	if file := s.mainFile(dir, m); file != "" {
		return locationOf(file), nil
	}
	main := cmp.Or(m, &Manifest{}).Main
	return location{}, s.notFound("package", filepath.Join(dir, cmp.Or(main, "index.js")))
}

func validPackageName(name string) bool {
	unfinishedScope := strings.HasPrefix(name, "@") && !strings.Contains(name, "/")
	return !unfinishedScope && !strings.HasPrefix(name, ".") && !strings.ContainsAny(name, `%\`)
}
