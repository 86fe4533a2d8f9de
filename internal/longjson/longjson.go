// Package longjson is encoding/json for documents that may run to megabytes. It takes a long list or object
// a member at a time and calls platform.Yield on the way, so that a browser goes on drawing frames.
package longjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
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
	if decoded := *v; len(text) > piece && newReader(text).whole(&decoded) {
		*v = decoded
		return nil
	}
	return json.Unmarshal(text, v)
}

func isList(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8
}

// A reader decodes text. Its methods report whether they could.
type reader struct {
	*json.Decoder
	text []byte
}

func newReader(text []byte) reader {
	return reader{json.NewDecoder(yielding{bytes.NewReader(text)}), text}
}

type yielding struct{ io.Reader }

func (y yielding) Read(p []byte) (int, error) {
	platform.Yield()
	return y.Reader.Read(p[:min(len(p), piece)])
}

func (r reader) whole(v any) (ok bool) {
	target := reflect.ValueOf(v).Elem()
	_, custom := v.(json.Unmarshaler)
	switch raw, isRaw := v.(*json.RawMessage); {
	case isRaw:
		*raw, ok = r.value()
	case custom:
	case isList(target.Type()):
		ok = r.list(target)
	case target.Kind() == reflect.Struct:
		ok = r.object(target)
	}
	if !ok {
		return false
	}
	_, err := r.Token()
	return errors.Is(err, io.EOF)
}

func (r reader) expect(delimiter json.Delim) bool {
	token, _ := r.Token()
	return token == delimiter
}

// value checks the next value and returns its text.
func (r reader) value() (json.RawMessage, bool) {
	start := r.InputOffset()
	// Decode reads the value before it finds that there is nowhere to put it. Given a place, it would scan
	// the value a second time, without a pause.
	var nowhere *json.RawMessage
	if _, read := errors.AsType[*json.InvalidUnmarshalError](r.Decode(nowhere)); !read {
		return nil, false
	}
	end := r.InputOffset()
	return bytes.TrimLeft(r.text[start:end:end], ": \t\r\n"), true
}

func (r reader) list(target reflect.Value) bool {
	if !r.expect('[') {
		return false
	}
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	for n := 0; r.More(); n++ {
		target.Grow(1)
		target.SetLen(n + 1)
		if r.Decode(target.Index(n).Addr().Interface()) != nil {
			return false
		}
	}
	return r.expect(']')
}

func (r reader) object(target reflect.Value) bool {
	if !r.expect('{') {
		return false
	}
	for r.More() {
		token, _ := r.Token()
		key, isKey := token.(string)
		text, ok := r.value()
		if !isKey || !ok {
			return false
		}
		index := fieldIndex(target.Type(), key)
		if index == nil {
			continue
		}
		field, err := target.FieldByIndexErr(index)
		if err == nil && field.Type() == reflect.TypeFor[json.RawMessage]() {
			field.SetBytes(text)
			continue
		}
		name, _ := json.Marshal(key) // a string always encodes
		member := bytes.Join([][]byte{[]byte("{"), name, []byte(":"), text, []byte("}")}, nil)
		if json.Unmarshal(member, target.Addr().Interface()) != nil {
			return false
		}
	}
	return r.expect('}')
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
