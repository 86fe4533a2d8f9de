package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cubby/cubby/internal/store"
	"github.com/cubby/cubby/internal/transfer"
)

// ErrNotAGame is the error for a file in neither game format.
var ErrNotAGame = errors.New("not a HappyHex game (.cubby or .hpyhex)")

const idLength = 16

func isID(text string) bool { return len(text) == idLength && strings.Trim(text, hexDigits) == "" }

// Opened is a game from a file, with what the file itself says of its player and its end.
type Opened struct {
	Game

	PlayerID uint64
	Complete bool
}

// Open reads a game in our format or the original's, whatever the file is called.
func Open(f transfer.File) (Opened, error) {
	switch {
	case Format.Matches(f.Data):
		var game Game
		err := Format.Decode(f.Data, func(_ uint16, content []byte) (err error) {
			game, err = decode(content, MaxMoves)
			return err
		})
		if err != nil {
			return Opened{}, err
		}
		return Opened{game, idOf(game.Player), game.Over()}, nil
	case bytes.HasPrefix(f.Data, []byte(hpyhexMagic)):
		opened, err := readHpyhex(f.Data)
		// The game keeps the name by which the original knows it, if the file still has that name.
		if opened.ID = strings.ToLower(f.Name[:min(idLength, len(f.Name))]); !isID(opened.ID) {
			opened.ID = store.Key(f.Data)
		}
		return opened, err
	}
	return Opened{}, ErrNotAGame
}

// OpenPath is [Open] for a file on disk. Its errors name the path.
func OpenPath(path string) (Opened, error) {
	return OpenFrom(path, func(path string) (io.ReadCloser, error) { return os.Open(path) })
}

// OpenFrom is [OpenPath] for a file that lies wherever open looks.
func OpenFrom(path string, open func(path string) (io.ReadCloser, error)) (Opened, error) {
	file, err := open(path)
	if err != nil {
		return Opened{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, transfer.MaxSaveSize+1))
	if err != nil {
		return Opened{}, err
	}
	if len(data) > transfer.MaxSaveSize {
		return Opened{}, fmt.Errorf("%s: %w: a save may be %d MB", path, transfer.ErrTooLarge, transfer.MaxSaveSize>>20)
	}
	opened, err := Open(transfer.File{Name: filepath.Base(path), Data: data})
	if err != nil {
		return Opened{}, fmt.Errorf("%s: %w", path, err)
	}
	return opened, nil
}

// Report is what "cubby hex info" prints. Its JSON names are a promise to scripts.
type Report struct {
	Radius    int    `json:"radius"`
	QueueSize int    `json:"queue_size"`
	Player    string `json:"player"`
	PlayerID  string `json:"player_id"`
	Complete  bool   `json:"complete"`
	Turn      int    `json:"turn"`
	Score     int    `json:"score"`
	Board     string `json:"board"` // 0 or 1 for each cell
	Queue     []int  `json:"queue"` // piece bytes
}

// Report describes the game at its current turn.
func (o Opened) Report() Report {
	p := o.Position()
	r := Report{
		Radius: p.Board.Radius(), QueueSize: p.Queue.Len(), Player: o.Player, PlayerID: fmt.Sprintf("%016x", o.PlayerID),
		Complete: o.Complete, Turn: p.Turn, Score: p.Score, Board: p.Board.String(),
	}
	for _, piece := range p.Queue.Pieces() {
		r.Queue = append(r.Queue, int(piece.Shape))
	}
	return r
}
