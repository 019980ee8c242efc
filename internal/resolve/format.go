package resolve

import "path/filepath"

// A Format is the way in which Node loads a file.
type Format uint8

// The formats.
const (
	// Ambiguous is JavaScript in a package with no "type": CommonJS, unless it has syntax that only an ES module may have.
	Ambiguous Format = iota
	CommonJS
	ESM
	JSON
	Addon
	// Other is a file with an unknown extension: require loads it as Ambiguous, and import refuses it.
	Other
)

// Format returns the format of the file at path, by its extension and its package's "type".
func (r *Resolver) Format(path string) (Format, *Error) {
	switch extension(path) {
	case ".cjs":
		return CommonJS, nil
	case ".mjs":
		return ESM, nil
	case ".json":
		return JSON, nil
	case ".node":
		return Addon, nil
	case ".js", "":
		scope, err := r.Scope(path)
		switch {
		case scope == nil || scope.Type == "":
			return Ambiguous, err
		case scope.Type == "module":
			return ESM, nil
		}
		return CommonJS, nil
	}
	return Other, nil
}

// CheckImport returns the error for importing the file at path, of this format, with a `type` attribute that is empty when absent.
func (f Format) CheckImport(path, typeAttribute string) *Error {
	switch {
	case f == Other:
		return typeError("ERR_UNKNOWN_FILE_EXTENSION", `Unknown file extension "`+extension(path)+`" for `+path)
	case typeAttribute == "" && f == JSON:
		return typeError("ERR_IMPORT_ATTRIBUTE_MISSING", `Module "`+FileURL(path)+`" needs an import attribute of "type: json"`)
	case typeAttribute == "json" && f != JSON:
		return typeError("ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE", `Module "`+FileURL(path)+`" is not of type "json"`)
	case typeAttribute != "" && typeAttribute != "json":
		return UnsupportedAttribute(path, "type", typeAttribute)
	}
	return nil
}

// UnsupportedAttribute is the error for importing the file at path with an attribute that Node does not know.
func UnsupportedAttribute(path, key, value string) *Error {
	return typeError("ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
		`Import attribute "`+key+`" with value "`+value+`" is not supported in `+FileURL(path))
}

// extension is filepath.Ext, except that a leading dot starts none.
func extension(path string) string { return filepath.Ext(filepath.Base(path)[1:]) }
