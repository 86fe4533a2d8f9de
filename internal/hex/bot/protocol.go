package bot

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cubby/cubby/internal/hex"
)

// The original game's autoplay protocol is lines of words. The game asks
// "move <board> <piece>..." and the bot answers "move <i> <k> <slot>".

// FormatRequest returns the line that asks for a move, without its line break.
func FormatRequest(v View) string {
	line := []byte("move ")
	for _, c := range v.Board.Cells() {
		if v.Board.Filled(c) {
			line = append(line, 'X')
		} else {
			line = append(line, 'O')
		}
	}
	for slot := range v.Queue.Len() {
		line = strconv.AppendInt(append(line, ' '), int64(v.Queue.At(slot).Shape), 10)
	}
	return string(line)
}

// parseRequest reads the words after "move". It leaves out pieces that it cannot
// read, and those beyond [hex.MaxQueue]; slots holds the place in the request of
// each piece that it kept.
func parseRequest(words []string) (v View, slots []int, err error) {
	if len(words) == 0 {
		return View{}, nil, errors.New("it has no board")
	}
	if v.Board, err = hex.ParseBoard(words[0]); err != nil {
		return View{}, nil, err
	}
	v.Board.Clear()
	var pieces []hex.Piece
	for slot, word := range words[1:] {
		n, err := strconv.ParseUint(word, 10, 8)
		if shape := hex.Shape(n); err == nil && shape.Valid() && len(pieces) < hex.MaxQueue {
			pieces, slots = append(pieces, hex.Piece{Shape: shape}), append(slots, slot)
		}
	}
	v.Queue = hex.NewQueue(pieces...)
	return v, slots, nil
}

// ParseReply reads the words after "move" in a bot's answer. The move may be illegal.
func ParseReply(words []string) (hex.Move, error) {
	var numbers [3]int
	if len(words) != len(numbers) {
		return hex.Move{}, errors.New("a move is three numbers: i, k and the slot")
	}
	for n, word := range words {
		var err error
		if numbers[n], err = strconv.Atoi(word); err != nil {
			return hex.Move{}, fmt.Errorf("%q is not a whole number", word)
		}
	}
	return hex.Move{Anchor: hex.Cell{I: numbers[0], K: numbers[1]}, Slot: numbers[2]}, nil
}

// maxLine is far more than any line of the protocol needs.
const maxLine = 4096

// A LineReader reads the protocol's lines. It skips any line too long to be one.
type LineReader struct{ r *bufio.Reader }

// NewLineReader returns a reader of r's lines.
func NewLineReader(r io.Reader) LineReader { return LineReader{bufio.NewReaderSize(r, maxLine)} }

// Words returns the words of the next line that has any, or [io.EOF].
func (l LineReader) Words() ([]string, error) {
	for tooLong := false; ; {
		line, more, err := l.r.ReadLine()
		if err != nil {
			return nil, err
		}
		if words := strings.Fields(string(line)); len(words) > 0 && !more && !tooLong {
			return words, nil
		}
		tooLong = more
	}
}

// ErrKilled is what [Server.Serve] returns when told "kill".
var ErrKilled = errors.New("the game sent kill")

// A Server answers the protocol with a bot's moves.
type Server struct {
	Bot Bot
	// Easy and Mode tell the bot how pieces are dealt, which the protocol does not.
	Easy bool
	Mode hex.Mode
	// Notes is told why a request for a move gets no answer.
	Notes io.Writer
}

// Serve answers until "interrupt" or the end of input, for which it returns nil, or "kill".
func (s Server) Serve(in io.Reader, out io.Writer) error {
	lines := NewLineReader(in)
	for {
		words, err := lines.Words()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch words[0] {
		case "interrupt":
			return nil
		case "kill":
			return ErrKilled
		case "ping":
			_, err = fmt.Fprintln(out, "pong")
		case "move":
			if m, refusal := s.answer(words[1:]); refusal != nil {
				_, err = fmt.Fprintf(s.Notes, "no answer to a request: %v\n", refusal)
			} else {
				_, err = fmt.Fprintln(out, "move", m.Anchor.I, m.Anchor.K, m.Slot)
			}
		}
		if err != nil {
			return err
		}
	}
}

func (s Server) answer(words []string) (hex.Move, error) {
	v, slots, err := parseRequest(words)
	if err != nil {
		return hex.Move{}, err
	}
	v.Easy, v.Mode = s.Easy, s.Mode
	m, ok := Choose(s.Bot, v)
	if !ok {
		return hex.Move{}, errors.New("no move is legal")
	}
	m.Slot = slots[m.Slot]
	return m, nil
}
