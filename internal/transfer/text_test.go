package transfer

import (
	"encoding/binary"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestTextAsPeopleHaveIt(t *testing.T) {
	const plain = "{\"name\":\n\"Zoë 🎲\"}"
	for _, wrapped := range []string{
		plain, "\n " + plain + "\n", strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		"'" + plain + "'\n", `"` + plain + `"`, "`" + plain + "`", strconv.Quote(plain),
	} {
		for _, marked := range []string{wrapped, "\uFEFF" + wrapped} {
			for _, data := range []string{marked, inUTF16(marked, binary.LittleEndian), inUTF16(marked, binary.BigEndian)} {
				if got := string(Text([]byte(data))); got != plain {
					t.Errorf("%q reads as %q", data, got)
				}
			}
		}
	}
	for data, want := range map[string]string{"Zo\xeb": "Zoë", `"word"`: `"word"`, "'": "'", "": ""} {
		if got := string(Text([]byte(data))); got != want {
			t.Errorf("%q reads as %q, want %q", data, got, want)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("\xff\xfe{\x00=\xd8\xb2\xdf"))
	f.Add([]byte(`"{\"seed\":1}"`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Text(data); !utf8.Valid(text) || len(text) > 2*len(data) {
			t.Fatalf("reads as %q", text)
		}
	})
}
