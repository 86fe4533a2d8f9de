// Package longjson is encoding/json for documents that may run to megabytes. It takes a long list or object
// a member at a time and calls platform.Yield on the way, so that a browser goes on drawing frames.
package longjson

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/cubby/cubby/internal/platform"
)

// piece is how many bytes are read between two chances to yield.
const piece = 16 << 10

// Marshal is json.Marshal. It yields between the elements of a slice.
func Marshal(v any) ([]byte, error) {
	list := reflect.ValueOf(v)
	if _, custom := v.(json.Marshaler); custom || !list.IsValid() || !isList(list.Type()) || list.Len() == 0 {
		return json.Marshal(v)
	}
	var text []byte
	for i := range list.Len() {
		platform.Yield()
		element, err := json.Marshal(list.Index(i).Addr().Interface())
		if err != nil {
			return nil, err
		}
		text = append(append(text, ','), element...)
	}
	text[0] = '['
	return append(text, ']'), nil
}

// Unmarshal is json.Unmarshal. It yields within a json.RawMessage, between the elements of a slice, and within
// the members of a struct that are raw messages or have no field. Raw messages may share memory with text.
// Faulty text is read once more in one go, for the standard error.
func Unmarshal[T any](text []byte, v *T) error {
	if decoded := *v; len(text) > piece && decode(text, &decoded) {
		*v = decoded
		return nil
	}
	return json.Unmarshal(text, v)
}

func isList(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8
}

// levels is how deep a raw message is checked a member at a time.
const levels = 4

// decode reads text into v a member at a time, and reports whether it could.
func decode(text []byte, v any) bool {
	text = bytes.Trim(text, spaces)
	target := reflect.ValueOf(v).Elem()
	_, custom := v.(json.Unmarshaler)
	switch raw, isRaw := v.(*json.RawMessage); {
	case isRaw:
		*raw = text[:len(text):len(text)]
		return valid(text, levels)
	case custom:
		return false
	case isList(target.Type()):
		return bytes.HasPrefix(text, []byte("[")) && decodeList(text, target)
	default:
		return target.Kind() == reflect.Struct && bytes.HasPrefix(text, []byte("{")) && decodeObject(text, target)
	}
}

func decodeList(text []byte, target reflect.Value) bool {
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	return EachMember(text, func(_, value []byte) bool {
		n := target.Len()
		target.Grow(1)
		target.SetLen(n + 1)
		return json.Unmarshal(value, target.Index(n).Addr().Interface()) == nil
	})
}

func decodeObject(text []byte, target reflect.Value) bool {
	return EachMember(text, func(quoted, value []byte) bool {
		var key string
		if json.Unmarshal(quoted, &key) != nil || !valid(value, levels) {
			return false
		}
		index := fieldIndex(target.Type(), key)
		if index == nil {
			return true
		}
		if field, err := target.FieldByIndexErr(index); err == nil && field.Type() == reflect.TypeFor[json.RawMessage]() {
			field.SetBytes(value)
			return true
		}
		member := bytes.Join([][]byte{[]byte("{"), quoted, []byte(":"), value, []byte("}")}, nil)
		return json.Unmarshal(member, target.Addr().Interface()) == nil
	})
}

// fieldIndex finds the field that a key fills, or returns nil. No two fields' names may differ only in case.
func fieldIndex(t reflect.Type, key string) []int {
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		if field.IsExported() && field.Tag.Get("json") != "-" && strings.EqualFold(name, key) {
			return field.Index
		}
	}
	return nil
}
