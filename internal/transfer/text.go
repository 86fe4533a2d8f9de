package transfer

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cubby/cubby/internal/platform"
)

// Text undoes what editors, shells and consoles do to a text file. It returns UTF-8 with LF line ends and
// no byte-order mark or surrounding space, from UTF-8, UTF-16 of either order with or without a mark, or
// Latin-1. A JSON value that was copied from a browser's console with its quotes loses them.
// The result may share memory with data.
func Text(data []byte) []byte {
	text := bytes.TrimLeft(toUTF8(data), "\uFEFF")
	if Holds(text, "\r") {
		text = withLineFeeds(text)
	}
	return unquote(bytes.TrimSpace(text))
}

// piece is how many bytes are gone through between two chances to yield.
const piece = 64 << 10

// Holds is bytes.Contains for text that may run to megabytes: it yields on the way.
func Holds(text []byte, part string) bool {
	for ; len(text) > piece+len(part); text = text[piece:] {
		if bytes.Contains(text[:piece+len(part)], []byte(part)) {
			return true
		}
		platform.Yield()
	}
	return bytes.Contains(text, []byte(part))
}

func withLineFeeds(text []byte) []byte {
	out := make([]byte, 0, len(text))
	for i, b := range text {
		if b == '\r' {
			out = append(out, '\n')
		} else if b != '\n' || i == 0 || text[i-1] != '\r' {
			out = append(out, b)
		}
		if i%piece == piece-1 {
			platform.Yield()
		}
	}
	return out
}

func isUTF8(data []byte) bool {
	for len(data) > piece {
		end := piece
		for end > piece-utf8.UTFMax && !utf8.RuneStart(data[end]) {
			end--
		}
		if !utf8.Valid(data[:end]) {
			return false
		}
		data = data[end:]
		platform.Yield()
	}
	return utf8.Valid(data)
}

func toUTF8(data []byte) []byte {
	if len(data) >= 2 {
		// Every format begins with an ASCII character, so without a mark the zero byte shows the order.
		switch first, second := data[0], data[1]; {
		case first == 0xFF && second == 0xFE, first != 0 && second == 0:
			return fromUTF16(data, binary.LittleEndian)
		case first == 0xFE && second == 0xFF, first == 0 && second != 0:
			return fromUTF16(data, binary.BigEndian)
		}
	}
	if isUTF8(data) {
		return data
	}
	text := make([]byte, 0, len(data))
	for part := range slices.Chunk(data, piece) {
		for _, b := range part {
			text = utf8.AppendRune(text, rune(b))
		}
		platform.Yield()
	}
	return text
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	text := make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, data = pair, data[2:]
			}
		}
		if text = utf8.AppendRune(text, r); len(data)%piece < 2 {
			platform.Yield()
		}
	}
	return text
}

// unquote unwraps a quoted JSON object or array. Consoles show one as a JSON string, with its inner quotes
// escaped, or bare between single quotes, double quotes or backticks.
func unquote(text []byte) []byte {
	last := len(text) - 1
	if last < 2 || text[0] != text[last] || !bytes.ContainsAny(text[:1], "'\"`") {
		return text
	}
	inner := text[1:last]
	var unescaped string
	if json.Unmarshal(text, &unescaped) == nil {
		inner = []byte(unescaped)
	}
	if inner = bytes.TrimSpace(inner); len(inner) > 0 && (inner[0] == '{' || inner[0] == '[') {
		return inner
	}
	return text
}
