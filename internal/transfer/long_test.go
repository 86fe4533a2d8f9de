package transfer

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestNothingIsMissedWherePiecesMeet(t *testing.T) {
	for _, part := range []string{"𝄞", "é", "\r\n", "\r\r\n\n", `"Games"`, "\xf0\x9d\x84", "\x84\x84\x84\x84\x84"} {
		for before := piece - 9; before < piece+3; before++ {
			text := []byte(strings.Repeat("a", before) + part + strings.Repeat("b", piece))
			if !Holds(text, part) || Holds(text, part+"a") {
				t.Errorf("Holds is wrong about %q at %d", part, before)
			}
			if isUTF8(text) != utf8.Valid(text) {
				t.Errorf("isUTF8 is wrong about %q at %d", part, before)
			}
			want := bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
			if !bytes.Equal(withLineFeeds(text), want) {
				t.Errorf("withLineFeeds is wrong about %q at %d", part, before)
			}
		}
	}
}
