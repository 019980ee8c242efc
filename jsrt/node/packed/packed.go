// Package packed expands the compressed files of a program. Only programs that have some link it.
package packed

import (
	"compress/flate"
	"io"
	"strings"
)

// Unpack implements node.Program.Unpack for DEFLATE.
func Unpack(packed string, size int) string {
	var content strings.Builder
	content.Grow(size)
	if _, err := io.Copy(&content, flate.NewReader(strings.NewReader(packed))); err != nil {
		panic("an embedded file is damaged: " + err.Error())
	}
	return content.String()
}
