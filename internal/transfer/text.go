package transfer

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"unicode/utf16"
	"unicode/utf8"
)

// Text undoes what editors, shells and consoles do to a text file. It returns UTF-8 with LF line ends and
// no byte-order mark or surrounding space, from UTF-8, UTF-16 of either order with or without a mark, or
// Latin-1. A JSON value that was copied from a browser's console with its quotes loses them.
// The result may share memory with data.
func Text(data []byte) []byte {
	text := bytes.TrimLeft(toUTF8(data), "\uFEFF")
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return unquote(bytes.TrimSpace(text))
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
	if utf8.Valid(data) {
		return data
	}
	text := make([]byte, 0, len(data))
	for _, b := range data {
		text = utf8.AppendRune(text, rune(b))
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
		text = utf8.AppendRune(text, r)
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
