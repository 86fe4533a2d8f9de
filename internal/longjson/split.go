package longjson

import (
	"bytes"
	"encoding/json"

	"github.com/cubby/cubby/internal/platform"
)

const spaces = " \t\r\n"

// EachMember visits the members of a JSON object or list without copying them: each with its key, still
// in quotes, or with nil in a list. It stops when visit returns false, and reports whether it reached the
// end. It checks the punctuation between the members, and nothing within them.
func EachMember(text []byte, visit func(key, value []byte) bool) bool {
	text = bytes.Trim(text, spaces)
	last := len(text) - 1
	isObject := last > 0 && text[0] == '{' && text[last] == '}'
	if !isObject && (last < 1 || text[0] != '[' || text[last] != ']') {
		return false
	}
	rest := bytes.Trim(text[1:last], spaces)
	for more, sinceYield := len(rest) > 0, 0; more; {
		var key, value []byte
		if isObject {
			if key, rest, more = cut(rest, ':'); !more || !bytes.HasPrefix(key, []byte(`"`)) {
				return false
			}
		}
		if value, rest, more = cut(rest, ','); !visit(key, value) {
			return false
		}
		// A visit may cost far more than reading its member, so these pauses come early.
		if sinceYield += len(value) + 32; sinceYield > piece/4 {
			sinceYield = 0
			platform.Yield()
		}
	}
	return true
}

// cut is bytes.Cut at the first separator outside strings and brackets. It trims what lies before it.
func cut(text []byte, separator byte) (before, after []byte, found bool) {
	depth, quoted, escaped := 0, false, false
	for i, b := range text {
		switch {
		case escaped:
			escaped = false
		case b == '"':
			quoted = !quoted
		case quoted:
			escaped = b == '\\'
		case b == '{', b == '[':
			depth++
		case b == '}', b == ']':
			depth--
		case b == separator && depth == 0:
			return bytes.Trim(text[:i:i], spaces), text[i+1:], true
		}
		if i%piece == piece-1 {
			platform.Yield()
		}
	}
	return bytes.Trim(text[:len(text):len(text)], spaces), nil, false
}

// valid is json.Valid, a member at a time for so many levels.
func valid(text []byte, levels int) bool {
	if len(text) <= piece || levels == 0 || text[0] != '{' && text[0] != '[' {
		return json.Valid(text)
	}
	return EachMember(text, func(key, value []byte) bool {
		return (key == nil || json.Valid(key)) && valid(value, levels-1)
	})
}
