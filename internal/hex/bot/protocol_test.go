package bot

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

var emptySmall = strings.Repeat("O", 61)

func TestServe(t *testing.T) {
	for name, c := range map[string]struct {
		in, out, note string
		err           error
	}{
		"the original's answers": {
			in:  "ping\nmove " + emptySmall + " 13 28 127\nmove XXX" + emptySmall[3:] + " 28 13 42\ninterrupt\nping\n",
			out: "pong\nmove 1 1 2\nmove 0 3 1\n",
		},
		"digits, tabs, CRLF and no last line break": {in: "\r\n move\t111" + strings.Repeat("0", 58) + "  28 13 42\r\nping", out: "move 0 3 1\npong\n"},
		"full lines are cleared first":              {in: "move " + strings.Repeat("X", 61) + " 13 28 127\n", out: "move 1 1 2\n"},
		"unreadable pieces keep their slots":        {in: "move " + emptySmall + " x 0 128 -3 127\n", out: "move 1 1 4\n"},
		"unknown lines":                             {in: "pong\nPING\nhello there\nping\n", out: "pong\n"},
		"a line far too long":                       {in: strings.Repeat("ping ", 100_000) + "\nping\n", out: "pong\n"},
		"a bad board":                               {in: "move OOO 13\nmove\nping\n", out: "pong\n", note: "3 cells"},
		"no legal move":                             {in: "move OXXOOOX 127\nping\n", out: "pong\n", note: "no move is legal"},
		"kill":                                      {in: "kill\nping\n", err: ErrKilled},
	} {
		var out, notes strings.Builder
		err := Server{Bot: NewNrsearch(), Notes: &notes}.Serve(strings.NewReader(c.in), &out)
		if !errors.Is(err, c.err) || out.String() != c.out || !strings.Contains(notes.String(), c.note) {
			t.Errorf("%s: %q, notes %q, %v; want %q", name, &out, &notes, err, c.out)
		}
	}
}

func TestRequestsCarryThePosition(t *testing.T) {
	for _, settings := range allSettings() {
		for _, p := range positions(settings, 5) {
			view := See(&p, settings)
			var out strings.Builder
			server := Server{Bot: NewLearned(), Easy: settings.Easy, Mode: settings.Mode}
			if err := server.Serve(strings.NewReader(FormatRequest(view)), &out); err != nil {
				t.Fatal(err)
			}
			got, err := ParseReply(strings.Fields(out.String())[1:])
			if want, _ := Choose(NewLearned(), view); err != nil || got != want {
				t.Errorf("%v: %q, %v; want %v", settings, &out, err, want)
			}
		}
	}
}

// FuzzServe checks that whatever the request, an answer is legal, and is given whenever a move is.
func FuzzServe(f *testing.F) {
	for _, request := range []string{emptySmall + " 1 2 64 119", "O 8", "OXOXOOO 8 8 8 8 8 8 8 8 8", emptySmall, emptySmall + " 57", "XO"} {
		f.Add(request)
	}
	f.Fuzz(func(t *testing.T, request string) {
		words := strings.Fields(request)
		line := "move " + strings.Join(words, " ")
		var out strings.Builder
		if err := (Server{Bot: NewLearned(), Notes: io.Discard}).Serve(strings.NewReader(line), &out); err != nil {
			t.Fatal(err)
		}
		v, slots, err := parseRequest(words)
		p := hex.Position{Board: v.Board, Queue: v.Queue}
		if err != nil || p.Over() || len(line) >= maxLine {
			if out.Len() > 0 {
				t.Fatalf("answered %q", &out)
			}
			return
		}
		m, err := ParseReply(strings.Fields(strings.TrimPrefix(out.String(), "move")))
		for n, slot := range slots {
			if err == nil && slot == m.Slot && p.Check(hex.Move{Slot: n, Anchor: m.Anchor}) == nil {
				return
			}
		}
		t.Errorf("answered %q: %v", &out, err)
	})
}
