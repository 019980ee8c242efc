package resolve

import (
	"os"
	"path/filepath"
	"strings"
)

// extensions are those that require tries, in order.
var extensions = [...]string{".js", ".json", ".node"}

// Require resolves `require(specifier)` in the file at importer.
func (r *Resolver) Require(specifier, importer string) (Result, *Error) {
	return r.RequireFrom(specifier, importer, []string{filepath.Dir(importer)})
}

// RequireFrom resolves `require.resolve(specifier, {paths: dirs})` in the file at importer.
func (r *Resolver) RequireFrom(specifier, importer string, dirs []string) (Result, *Error) {
	if name, ok := Builtin(specifier); ok {
		return Result{Builtin: name}, nil
	}
	if strings.HasPrefix(specifier, "node:") {
		return Result{}, unknownBuiltin(specifier)
	}
	if specifier == "" {
		return Result{}, typeError("ERR_INVALID_ARG_VALUE", "The argument 'id' must be a non-empty string. Received ''")
	}
	s := &search{Resolver: r, condition: "require", importer: importer}
	path, err := s.require(specifier, dirs)
	if path == "" && err == nil {
		err = cannotFindModule(specifier)
		err.RequireStack = true
	}
	return s.finish(Result{Path: path}, err)
}

// require and the functions that it calls return neither a path nor an error when they find nothing.
func (s *search) require(specifier string, dirs []string) (string, *Error) {
	scope, err := s.Scope(s.importer)
	if err != nil {
		return "", err
	}
	if scope != nil && scope.imports != nil && specifier[0] == '#' {
		target, err := s.packageImports(specifier)
		return s.mappedFile(specifier, target, err)
	}
	if scope != nil && scope.exports != nil && scope.Name != "" {
		if rest, ok := strings.CutPrefix(specifier, scope.Name); ok && (rest == "" || rest[0] == '/') {
			target, err := s.packageExports(scope, "."+rest)
			return s.mappedFile(specifier, target, err)
		}
	}
	if filepath.IsAbs(specifier) || os.IsPathSeparator(specifier[0]) {
		return s.fileOrFolder("", specifier)
	}
	find := s.installed
	if IsRelative(filepath.ToSlash(specifier)) || strings.HasPrefix(specifier, "..") {
		find = s.fileOrFolder
	}
	for _, dir := range dirs {
		if path, err := find(dir, specifier); path != "" || err != nil {
			return path, err
		}
	}
	return "", nil
}

// installed is LOAD_NODE_MODULES.
func (s *search) installed(from, specifier string) (string, *Error) {
	s.importer = "" // from here on, Node's messages name no importer
	name, rest := SplitPackage(specifier)
	for _, dir := range NodeModulePaths(from) {
		if !s.isDir(dir) {
			continue
		}
		if validPackageName(name) {
			m, err := s.Manifest(filepath.Join(dir, name))
			if err != nil {
				return "", err
			}
			if m != nil && m.exports != nil {
				target, err := s.packageExports(m, "."+rest)
				return s.mappedFile(specifier, target, err)
			}
		}
		if path, err := s.fileOrFolder(dir, specifier); path != "" || err != nil {
			return path, err
		}
	}
	return "", nil
}

// mappedFile is RESOLVE_ESM_MATCH: it turns the outcome of an "exports" or "imports" lookup into a file.
func (s *search) mappedFile(specifier string, target location, err *Error) (string, *Error) {
	switch {
	case err != nil && err.Code == CodeImportNotFound:
		return "", cannotFindModule(specifier)
	case err != nil:
		return "", err
	case target.builtin != "":
		return "", typeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file")
	case hasEncodedSeparator(target.path):
		return "", s.invalidSpecifier("file://"+target.path, encodedSeparatorReason)
	}
	path, err := target.filePath()
	if err == nil && !s.isFile(path) {
		return "", cannotFindModule(path)
	}
	return path, err
}

// fileOrFolder is LOAD_AS_FILE, then LOAD_AS_DIRECTORY.
func (s *search) fileOrFolder(dir, specifier string) (string, *Error) {
	path := filepath.Join(dir, specifier)
	if last := specifier[strings.LastIndexByte(specifier, '/')+1:]; last != "" && last != "." && last != ".." {
		if file := s.file(path); file != "" {
			return file, nil
		}
	}
	if !s.isDir(path) {
		return "", nil
	}
	m, err := s.Manifest(path)
	if err != nil {
		return "", err
	}
	file := s.mainFile(path, m)
	if file == "" && m != nil && m.Main != "" {
		err = cannotFindModule(filepath.Join(path, m.Main))
		err.Message += `. Please verify that the package.json has a valid "main" entry`
	}
	return file, err
}

// mainFile finds the entry of the folder dir, whose manifest m may be nil, without regard to "exports".
func (s *search) mainFile(dir string, m *Manifest) string {
	if m != nil && m.Main != "" {
		main := m.Main
		if !filepath.IsAbs(main) {
			main = filepath.Join(dir, main)
		}
		if file := s.file(main); file != "" {
			return file
		}
		if file := s.withExtension(filepath.Join(main, "index")); file != "" {
			return file
		}
	}
	return s.withExtension(filepath.Join(dir, "index"))
}

func (s *search) file(path string) string {
	if s.isFile(path) {
		return path
	}
	return s.withExtension(path)
}

func (s *search) withExtension(path string) string {
	for _, extension := range extensions {
		if s.isFile(path + extension) {
			return path + extension
		}
	}
	return ""
}
