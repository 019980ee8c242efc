package resolve

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"strconv"
)

// A Manifest is what resolution needs of a package.json.
type Manifest struct {
	Path string
	Name string
	Main string
	Type string // "module", "commonjs" or empty

	exports, imports, bin *value // nil when absent or null
}

// Dir returns the package's folder.
func (m *Manifest) Dir() string { return filepath.Dir(m.Path) }

// HasExports reports whether an "exports" field limits what other packages may load.
func (m *Manifest) HasExports() bool { return m.exports != nil }

// Command returns the path of the package's command: its only one, or the one named after the package. It is empty without one.
func (m *Manifest) Command() string {
	command := m.bin
	if command != nil && command.kind == objectValue {
		command = command.get(filepath.Base(m.Name))
		if len(m.bin.items) == 1 {
			command = m.bin.items[0]
		}
	}
	if command.text() == "" {
		return ""
	}
	return filepath.Join(m.Dir(), command.text())
}

// Manifest returns the package.json in dir, or nil.
func (r *Resolver) Manifest(dir string) (*Manifest, *Error) {
	r.mu.Lock()
	m, known := r.manifests[dir]
	r.mu.Unlock()
	if known {
		return m, nil
	}
	path := filepath.Join(dir, "package.json")
	if data, err := r.fs.ReadFile(path); err == nil { // Node takes a file that it cannot read for an absent one
		if m, err = parseManifest(path, data); err != nil {
			invalid := plainError("ERR_INVALID_PACKAGE_CONFIG", "Invalid package config "+path+".")
			invalid.Cause = err
			return nil, invalid
		}
	}
	r.mu.Lock()
	r.manifests[dir] = m
	r.mu.Unlock()
	return m, nil
}

// Scope returns the package.json that governs the file at path, or nil.
func (r *Resolver) Scope(path string) (*Manifest, *Error) {
	for dir := filepath.Dir(path); dir != "" && filepath.Base(dir) != "node_modules"; dir = parent(dir) {
		if m, err := r.Manifest(dir); m != nil || err != nil {
			return m, err
		}
	}
	return nil, nil
}

func parseManifest(path string, data []byte) (*Manifest, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var fields map[string]json.RawMessage // a struct's fields would match in any letter case
	if err := json.Unmarshal(data, &fields); err != nil {
		if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = errors.New("it does not hold a JSON object")
		}
		return nil, err
	}
	field := func(name string) *value {
		if v := decodeValue(json.NewDecoder(bytes.NewReader(fields[name]))); v.kind != nullValue {
			return v
		}
		return nil
	}
	m := &Manifest{Path: path, Name: field("name").text(), Main: field("main").text(), imports: field("imports"), bin: field("bin")}
	if exports := field("exports"); exports != nil && exports.kind != otherValue {
		m.exports = exports
	}
	if kind := field("type").text(); kind == "module" || kind == "commonjs" {
		m.Type = kind
	}
	return m, nil
}

// A value is a JSON value whose objects keep the order of their keys, which decides between conditions.
type value struct {
	kind  valueKind
	str   string // a string, or the spelling of a number or boolean
	keys  []string
	items []*value // an array's elements, or the values of keys
}

type valueKind uint8

const (
	nullValue valueKind = iota
	stringValue
	arrayValue
	objectValue
	otherValue
)

// decodeValue reads one value of JSON that is known to be valid. No input gives null.
func decodeValue(d *json.Decoder) *value {
	token, _ := d.Token()
	switch token := token.(type) {
	case string:
		return &value{kind: stringValue, str: token}
	case bool:
		return &value{kind: otherValue, str: strconv.FormatBool(token)}
	case float64:
		return &value{kind: otherValue, str: strconv.FormatFloat(token, 'f', -1, 64)}
	case json.Delim:
		v := &value{kind: arrayValue}
		if token == '{' {
			v.kind = objectValue
		}
		v.decodeMembers(d)
		return v
	}
	return &value{}
}

func (v *value) decodeMembers(d *json.Decoder) {
	index := map[string]int{}
	for d.More() {
		if v.kind == objectValue {
			key := decodeValue(d).str
			if i, repeated := index[key]; repeated {
				v.items[i] = decodeValue(d)
				continue
			}
			index[key] = len(v.keys)
			v.keys = append(v.keys, key)
		}
		v.items = append(v.items, decodeValue(d))
	}
	_, _ = d.Token() // the closing bracket
}

// text returns the value if it is a string.
func (v *value) text() string {
	if v == nil || v.kind != stringValue {
		return ""
	}
	return v.str
}

func (v *value) get(key string) *value {
	for i, k := range v.keys {
		if k == key {
			return v.items[i]
		}
	}
	return nil
}
