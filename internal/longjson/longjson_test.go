package longjson

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
)

type inner struct{ Deep json.RawMessage }

type document struct {
	inner

	Seed   *float64
	Edits  json.RawMessage
	Stored json.RawMessage `json:"stored-v1,omitempty"`
	Hidden json.RawMessage `json:"-"`
	Bag    struct{ Apple, Berry int }
	When   time.Time
}

type row struct {
	Name string `json:"name"`
	N    int
}

// agree checks Unmarshal against the standard library, and reports whether text was read in pieces.
func agree[T any](t *testing.T, text string) bool {
	t.Helper()
	padded := []byte(text + strings.Repeat(" ", piece))
	var got, want T
	gotErr, wantErr := Unmarshal(padded, &got), json.Unmarshal(padded, &want)
	if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || !reflect.DeepEqual(got, want) {
		t.Fatalf("%.200q gave %+v, %v; want %+v, %v", text, got, gotErr, want, wantErr)
	}
	return decode(padded, new(T))
}

var objects = []string{
	`{}`,
	`{"seed": 4, "EDITS" : {"1,2,3": 4, "}": [":"]}, "other": [1, {"edits": 2}], "stored-v1": "text"}`,
	`{"edits": [1], "edits": null, "bag": {"apple": 1}, "bag": {"berry": 2}, "deep": 12.5e3}`,
	`{"hidden": 1, "-": 2, "inner": 3, "when": "2026-03-01T10:00:00Z", "\u0073eed": 1}`,
	`{"edits": [` + strings.Repeat(`"a long list",`, 5000) + `0], "seed": 7}`,
}

var lists = []string{`[]`, ` [{"name": "a", "n": 1}, null, {"NAME": "]"}]`, `[` + strings.Repeat(`{"n": 5},`, 5000) + `{}]`}

var faulty = []string{
	``, `null`, `7`, `{"seed": "four"}`, `{"edits": [1, 2}`, `{"edits" [1]}`, `{"edits": 1,}`, `{"a": 1 "b": 2}`, `{1: 2}`,
	`{} {}`, `[{"n": 1},]`, `[{"n": 1} {}]`, `[{"n": "one"}, {"n": 2}]`, `[{}`, `[]]`,
}

func TestUnmarshalReadsInPiecesWhatTheStandardLibraryReads(t *testing.T) {
	for _, text := range objects {
		if !agree[document](t, text) || !agree[json.RawMessage](t, text) {
			t.Errorf("%.200q was not read in pieces", text)
		}
	}
	for _, text := range lists {
		if !agree[[]row](t, text) {
			t.Errorf("%.200q was not read in pieces", text)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	for _, texts := range [][]string{objects[:4], lists[:2], faulty} {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		agree[document](t, text)
		agree[[]*row](t, text)
		agree[json.RawMessage](t, text)
		agree[map[string]int](t, text)
		// Space inside the brackets makes the text itself long.
		if first := min(len(text), 1); first > 0 {
			agree[json.RawMessage](t, text[:first]+strings.Repeat(" ", piece)+text[first:])
		}
	})
}

func TestMarshalWritesWhatTheStandardLibraryWrites(t *testing.T) {
	for _, v := range []any{
		nil, []row(nil), []row{}, []row{{"<a>", 1}, {}}, []*row{nil, {}}, []byte("bytes"), json.RawMessage(`[ 1 ]`), row{"b", 2}, []any{func() {}},
	} {
		got, gotErr := Marshal(v)
		want, wantErr := json.Marshal(v)
		if string(got) != string(want) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Errorf("%#v gave %s, %v; want %s, %v", v, got, gotErr, want, wantErr)
		}
	}
}
