package save

import (
	"strings"

	"github.com/cubby/cubby/internal/hex"
)

const hexDigits = "0123456789abcdef"

// digitValue returns the value of a lower-case hexadecimal digit, and 15 for anything else.
func digitValue(digit byte) uint64 { return uint64(strings.IndexByte(hexDigits, digit) & 0xF) }

// colorNibble is 0 to B for the palette, E for an uncoloured block and F for none.
func colorNibble(c hex.Color) uint64 { return uint64(c & 0xF) }

func nibbleColor(nibble uint64) hex.Color {
	switch {
	case nibble < hex.NumColors:
		return hex.Color(nibble)
	case nibble == colorNibble(hex.Empty):
		return hex.Empty
	}
	return hex.Uncolored
}

// A nibbleReader reads big-endian fields of whole nibbles. Past the end it reads zeros.
type nibbleReader struct {
	data []byte
	at   int
}

// left returns the number of nibbles unread, which is negative once the end has been passed.
func (r *nibbleReader) left() int { return 2*len(r.data) - r.at }

func (r *nibbleReader) read(nibbles int) uint64 {
	var value uint64
	for range nibbles {
		value <<= 4
		if r.left() > 0 {
			value |= uint64(r.data[r.at/2] >> (4 - r.at%2*4) & 0xF)
		}
		r.at++
	}
	return value
}

// A nibbleWriter is the reverse of a nibbleReader. An odd count ends with a zero.
type nibbleWriter struct {
	data []byte
	odd  bool
}

func (w *nibbleWriter) write(nibbles int, value uint64) {
	for shift := 4 * (nibbles - 1); shift >= 0; shift -= 4 {
		nibble := byte(value >> shift & 0xF)
		if w.odd {
			w.data[len(w.data)-1] |= nibble
		} else {
			w.data = append(w.data, nibble<<4)
		}
		w.odd = !w.odd
	}
}
