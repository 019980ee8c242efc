package ucd

import (
	"encoding/binary"
	"strings"
)

// A Property is the meaning of one \p{...} escape. Looking it up is cheap; its members are decoded on request.
type Property struct {
	// ranges has two unsigned varints per range: its distance from the end of the one before, and its length.
	ranges string
	// sequences has sorted UTF-8 strings, each as a byte that counts what it shares with the one before,
	// a byte that counts the rest, and the rest.
	sequences string
}

// A namedSet is a row of a property table. Its aliases stand between bars: "|Lu|Uppercase_Letter|".
type namedSet struct {
	aliases string
	ranges  string
}

// A namedProperty is a row of the table of properties of strings.
type namedProperty struct {
	name string
	Property
}

// LookupProperty finds \p{name=value}. Spelling is exact, as ECMAScript requires.
func LookupProperty(name, value string) (Property, bool) {
	switch name {
	case "General_Category", "gc":
		return find(generalCategories[:], value)
	case "Script", "sc":
		return find(scripts[:], value)
	case "Script_Extensions", "scx":
		return find(scriptExtensions[:], value)
	}
	return Property{}, false
}

// LookupLoneProperty finds \p{name}: a general category, a binary property or a property of strings.
func LookupLoneProperty(name string) (Property, bool) {
	if property, ok := find(generalCategories[:], name); ok {
		return property, true
	}
	for i := range stringProperties {
		if stringProperties[i].name == name {
			return stringProperties[i].Property, true
		}
	}
	return find(binaryProperties[:], name)
}

func find(table []namedSet, name string) (Property, bool) {
	if strings.Contains(name, "|") {
		return Property{}, false
	}
	alias := "|" + name + "|"
	for _, row := range table {
		if strings.Contains(row.aliases, alias) {
			return Property{ranges: row.ranges}, true
		}
	}
	return Property{}, false
}

// HasStrings reports whether p is a property of strings.
func (p Property) HasStrings() bool {
	return p.sequences != ""
}

// Set returns the single code points that have the property.
func (p Property) Set() Set {
	set := make(Set, 0, len(p.ranges)/2)
	end := rune(0)
	for data := []byte(p.ranges); len(data) > 0; {
		gap, n := binary.Uvarint(data)
		length, m := binary.Uvarint(data[n:])
		data = data[n+m:]
		start := end + rune(gap)
		end = start + rune(length)
		set = append(set, Range{start, end - 1})
	}
	return set
}

// Strings returns the sequences of several code points that have the property.
func (p Property) Strings() [][]rune {
	var all [][]rune
	var text []byte
	for data := p.sequences; data != ""; {
		shared, end := data[0], 2+int(data[1])
		text = append(text[:shared], data[2:end]...)
		all = append(all, []rune(string(text)))
		data = data[end:]
	}
	return all
}
