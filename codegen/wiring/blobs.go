package wiring

import (
	"bytes"
	"compress/flate"

	"github.com/dave/jennifer/jen"
)

// minPackedSize is the size from which a file saves more than the code to unpack it costs.
const minPackedSize = 16 << 10

// blobs is the one file that holds all of a program's data.
type blobs struct {
	bytes  []byte
	packed bool
}

// add stores content, and returns its node.Blob. What a program reads as it starts should not be packed.
func (b *blobs) add(content []byte, mayPack bool) jen.Code {
	stored := content
	if mayPack && len(content) >= minPackedSize {
		if packed := deflate(content); len(packed) < len(content)*9/10 {
			stored, b.packed = packed, true
		}
	}
	blob := fields{field("Offset", jen.Lit(len(b.bytes))), field("Length", jen.Lit(len(stored))), field("Size", jen.Lit(len(content)))}
	b.bytes = append(b.bytes, stored...)
	return jen.Qual(nodePath, "Blob").Add(blob.inline())
}

func deflate(content []byte) []byte {
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a Buffer cannot fail
	_, _ = writer.Write(content)
	writer.Close()
	return packed.Bytes()
}
