package resolve

import "strings"

// Exported lists the subpaths that "exports" may offer under some condition, for a package whose files are named "./file".
func (m *Manifest) Exported(files []string) []string { return m.exports.expand(files) }

// Imported lists the "#" specifiers that "imports" may define, in the same way.
func (m *Manifest) Imported(files []string) []string { return m.imports.expand(files) }

func (v *value) expand(files []string) []string {
	if v == nil {
		return nil
	}
	var names []string
	for i, key := range v.keys {
		if !strings.Contains(key, "*") {
			names = append(names, key)
			continue
		}
		for _, target := range v.items[i].leaves() {
			prefix, suffix, _ := strings.Cut(target, "*")
			for _, file := range files {
				if star, ok := strings.CutPrefix(file, prefix); ok && strings.HasSuffix(star, suffix) {
					names = append(names, strings.Replace(key, "*", strings.TrimSuffix(star, suffix), 1))
				}
			}
		}
	}
	return names
}

// leaves lists the strings in v.
func (v *value) leaves() []string {
	if v.kind == stringValue {
		return []string{v.str}
	}
	var texts []string
	for _, item := range v.items {
		texts = append(texts, item.leaves()...)
	}
	return texts
}
