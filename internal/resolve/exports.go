package resolve

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A match is the entry of an "exports" or "imports" field that a specifier selects.
type match struct {
	manifest *Manifest
	field    string // "exports" or "imports"
	key      string
	star     string // what the key's "*" stands for; empty when it has none
}

// An outcome is what a target in an "exports" or "imports" field comes to.
type outcome uint8

const (
	unmatched outcome = iota // no condition applies, so the search goes on
	excluded                 // null
	matched
)

// packageExports is PACKAGE_EXPORTS_RESOLVE.
func (s *search) packageExports(manifest *Manifest, subpath string) (location, *Error) {
	exports := manifest.exports
	isSubpath := func(key string) bool { return strings.HasPrefix(key, ".") }
	if !slices.ContainsFunc(exports.keys, isSubpath) {
		exports = &value{kind: objectValue, keys: []string{"."}, items: []*value{exports}}
	} else if slices.ContainsFunc(exports.keys, func(key string) bool { return !isSubpath(key) }) {
		return location{}, s.invalidConfig(manifest, `"exports" cannot contain some keys starting with '.' and some not. `+
			"The exports object must either be an object of package subpath keys or an object of main entry condition name keys only.")
	}
	target, result, err := s.lookUp(match{manifest: manifest, field: "exports"}, exports, subpath)
	if err == nil && result != matched {
		err = s.notExported(manifest, subpath)
	}
	return target, err
}

// packageImports is PACKAGE_IMPORTS_RESOLVE.
func (s *search) packageImports(specifier string) (location, *Error) {
	if specifier == "#" || strings.HasSuffix(specifier, "/") {
		return location{}, s.invalidSpecifier(specifier, "is not a valid internal imports specifier name")
	}
	scope, err := s.Scope(s.importer)
	if err != nil {
		return location{}, err
	}
	if scope != nil && scope.imports != nil {
		target, result, err := s.lookUp(match{manifest: scope, field: "imports"}, scope.imports, specifier)
		if err != nil || result == matched {
			return target, err
		}
	}
	return location{}, s.importNotDefined(scope, specifier)
}

// lookUp is PACKAGE_IMPORTS_EXPORTS_RESOLVE: an exact key wins, then the pattern with the longest prefix, then the longest pattern.
func (s *search) lookUp(m match, table *value, name string) (location, outcome, *Error) {
	if target := table.get(name); target != nil && !strings.Contains(name, "*") && !strings.HasSuffix(name, "/") {
		m.key = name
		return s.target(m, target)
	}
	for _, key := range table.keys {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		if !isPattern || strings.Contains(suffix, "*") {
			continue
		}
		if len(name) < len(key) || !strings.HasPrefix(name, prefix) || !strings.HasSuffix(name, suffix) {
			continue
		}
		if best := strings.IndexByte(m.key, '*'); len(prefix) > best || len(prefix) == best && len(key) > len(m.key) {
			m.key = key
			m.star = name[len(prefix) : len(name)-len(suffix)]
		}
	}
	if m.key == "" {
		return location{}, unmatched, nil
	}
	return s.target(m, table.get(m.key))
}

// target is PACKAGE_TARGET_RESOLVE.
func (s *search) target(m match, target *value) (location, outcome, *Error) {
	switch target.kind {
	case nullValue:
		return location{}, excluded, nil
	case stringValue:
		found, err := s.stringTarget(m, target.str)
		return found, matched, err
	case arrayValue:
		return s.firstValidTarget(m, target.items)
	case objectValue:
		return s.conditionalTarget(m, target)
	default:
		return location{}, unmatched, s.invalidTarget(m, target.str)
	}
}

func (s *search) firstValidTarget(m match, targets []*value) (location, outcome, *Error) {
	if len(targets) == 0 {
		return location{}, excluded, nil
	}
	last := unmatched
	var lastErr *Error
	for _, target := range targets {
		found, result, err := s.target(m, target)
		switch {
		case err != nil && err.Code == codeInvalidTarget:
			lastErr = err
		case err != nil || result == matched:
			return found, result, err
		case result == excluded:
			last, lastErr = excluded, nil
		}
	}
	return location{}, last, lastErr
}

func (s *search) conditionalTarget(m match, conditions *value) (location, outcome, *Error) {
	if slices.ContainsFunc(conditions.keys, isArrayIndex) {
		return location{}, unmatched, s.invalidConfig(m.manifest, `"exports" cannot contain numeric property keys.`)
	}
	for i, condition := range conditions.keys {
		// Node also sets "node-addons". jsc loads none, so it takes a package's other branch, as `node --no-addons` does.
		switch condition {
		case "default", "node", "module-sync", s.condition:
			if found, result, err := s.target(m, conditions.items[i]); err != nil || result != unmatched {
				return found, result, err
			}
		}
	}
	return location{}, unmatched, nil
}

func (s *search) stringTarget(m match, target string) (location, *Error) {
	expanded := target
	if m.star != "" {
		expanded = strings.ReplaceAll(target, "*", m.star)
	}
	inside, isRelative := strings.CutPrefix(target, "./")
	isBare := !isRelative && !strings.HasPrefix(target, "/") && !strings.HasPrefix(target, "../") && urlScheme(target) == ""
	switch {
	case isBare && m.field == "imports":
		return s.packageResolve(expanded, m.manifest.Path)
	case !isRelative || hasInvalidSegment(inside):
		return location{}, s.invalidTarget(m, target)
	case hasInvalidSegment(m.star):
		return location{}, s.invalidSpecifier(strings.Replace(m.key, "*", m.star, 1),
			`request is not a valid match in pattern "`+m.key+`" for the "`+m.field+`" resolution of `+m.manifest.Path)
	}
	return locationOf(m.manifest.Path).resolve(expanded), nil
}

// hasInvalidSegment reports whether path could lead out of its package, however it is spelled.
func hasInvalidSegment(path string) bool {
	for segment := range strings.FieldsFuncSeq(stripURLWhitespace(path), func(r rune) bool { return r == '/' || r == '\\' }) {
		if name, _ := percentDecode(segment); name == "." || name == ".." || strings.EqualFold(name, "node_modules") {
			return true
		}
	}
	return false
}

func isArrayIndex(key string) bool {
	n, err := strconv.ParseUint(key, 10, 32)
	return err == nil && n < math.MaxUint32 && strconv.FormatUint(n, 10) == key
}
