// Package site encodes the table that takes a place in generated Go back to the JavaScript.
//
// Go's own tables have no columns, and minified code has one line. So the compiler gives each operation that can
// call or throw a line directive whose line number is an index into this table.
package site

import "encoding/binary"

// A Site is an operation in the source.
type Site struct {
	Function int32 // the index in the unit of the function whose source has the operation
	Offset   int32 // in that source, in bytes
	Caller   int32 // the site of the call that the function was inlined at, or zero
	// Constructing is set if the function is not a class, and was inlined at a new.
	Constructing bool
	// Subject is the operand as an error message should quote it, such as the callee of a call.
	Subject string
}

// Encode packs sites, each as its difference from the one before.
func Encode(sites []Site) string {
	var data []byte
	var last Site
	subjects := map[string]int{}
	for _, s := range sites {
		data = binary.AppendVarint(data, int64(s.Function-last.Function))
		data = binary.AppendVarint(data, int64(s.Offset-last.Offset))
		caller := s.Caller
		if s.Constructing {
			caller = ^caller
		}
		data = binary.AppendVarint(data, int64(caller))
		if known, ok := subjects[s.Subject]; ok {
			data = binary.AppendVarint(data, int64(^known))
		} else {
			subjects[s.Subject] = len(subjects)
			data = append(binary.AppendVarint(data, int64(len(s.Subject))), s.Subject...)
		}
		last = s
	}
	return string(data)
}

// Decode unpacks the result of Encode.
func Decode(encoded string) []Site {
	data := []byte(encoded)
	next := func() int32 {
		n, size := binary.Varint(data)
		data = data[size:]
		return int32(n)
	}
	var sites []Site
	var s Site
	var subjects []string
	for len(data) > 0 {
		s.Function += next()
		s.Offset += next()
		s.Caller = next()
		if s.Constructing = s.Caller < 0; s.Constructing {
			s.Caller = ^s.Caller
		}
		if n := next(); n < 0 {
			s.Subject = subjects[^n]
		} else {
			s.Subject, data = encoded[len(encoded)-len(data):][:n], data[n:]
			subjects = append(subjects, s.Subject)
		}
		sites = append(sites, s)
	}
	return sites
}
