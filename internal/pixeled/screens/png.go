package screens

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"

	"github.com/cubby/cubby/internal/platform"
)

// encodePNG returns an opaque picture as a PNG file. It yields after each row, so that a browser goes on
// drawing frames; image/png offers no such pause within a picture that compresses well.
func encodePNG(img *image.RGBA) ([]byte, error) {
	const depth, trueColor, subtractLeft = 8, 2, 1
	size := img.Rect.Size()
	var rows bytes.Buffer
	packer, err := zlib.NewWriterLevel(&rows, zlib.BestSpeed)
	if err != nil {
		return nil, err
	}
	row := make([]byte, 0, 1+3*size.X)
	for y := range size.Y {
		row = append(row[:0], subtractLeft)
		var left [3]byte
		for x := range size.X {
			pixel := [3]byte(img.Pix[y*img.Stride+4*x:])
			row, left = append(row, pixel[0]-left[0], pixel[1]-left[1], pixel[2]-left[2]), pixel
		}
		if _, err := packer.Write(row); err != nil {
			return nil, err
		}
		platform.Yield()
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, depth, trueColor, 0, 0, 0))
	const chunkSize = 256 << 10
	for rows.Len() > 0 {
		file = appendChunk(file, "IDAT", rows.Next(chunkSize))
		platform.Yield()
	}
	return appendChunk(file, "IEND", nil), nil
}

func appendChunk(file []byte, kind string, content []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(content)))
	start := len(file)
	file = append(append(file, kind...), content...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
