package hex

import "slices"

// checkpointEvery is the number of turns between stored positions, and so the
// most moves that reaching any turn replays.
const checkpointEvery = 256

// A packedMove is a legal [Move] in three bytes, so that very long games stay small.
type packedMove struct{ slot, i, k uint8 }

func pack(m Move) packedMove { return packedMove{uint8(m.Slot), uint8(m.Anchor.I), uint8(m.Anchor.K)} }

func (m packedMove) unpack() Move { return Move{int(m.slot), Cell{int(m.i), int(m.k)}} }

// A Game is a line of moves and a current turn on it. Moves after the current
// turn have been undone: they can be redone until a different move replaces them.
//
// The same moves always bring the same pieces. A seeded game derives them from
// its seed. An imported game keeps every piece it has dealt, and deals it again
// at that turn whatever the move.
type Game struct {
	dealer      Dealer
	imported    bool
	pieces      []Piece // the opening queue, then one for each move
	moves       []packedMove
	checkpoints []Position // at turn 0, checkpointEvery, and so on, up to len(moves)
	now         Position
}

// NewGame starts a game. The settings must be valid.
func NewGame(settings Settings, seed Seed) *Game {
	dealer := Dealer{settings, seed}
	start := dealer.Start()
	return &Game{dealer: dealer, pieces: start.Queue.Pieces(), checkpoints: []Position{start}, now: start}
}

// Settings returns the game's settings.
func (g *Game) Settings() Settings { return g.dealer.Settings }

// Seed returns the seed, and whether it repeats the deal: it does not for an imported game.
func (g *Game) Seed() (seed Seed, repeats bool) { return g.dealer.Seed, !g.imported }

// Position returns a copy of the position at the current turn.
func (g *Game) Position() *Position {
	now := g.now
	return &now
}

// Turn returns the current turn: the number of moves made and not undone.
func (g *Game) Turn() int { return g.now.Turn }

// Score returns the score at the current turn.
func (g *Game) Score() int { return g.now.Score }

// Over reports whether no move is legal at the current turn.
func (g *Game) Over() bool { return g.now.Over() }

// Len returns the number of moves, undone ones included.
func (g *Game) Len() int { return len(g.moves) }

// Move returns the move that led from a turn to the next, for 0 <= turn < Len.
func (g *Game) Move(turn int) Move { return g.moves[turn].unpack() }

// Dealt returns the piece which that move brought.
func (g *Game) Dealt(turn int) Piece { return g.pieces[g.now.Queue.Len()+turn] }

// Pieces returns every piece dealt, as in [Record]. The slice is shared: do not change it.
func (g *Game) Pieces() []Piece { return slices.Clip(g.pieces) }

// Play makes a move at the current turn and forgets any undone moves. A move
// that [Position.Check] refuses changes nothing.
func (g *Game) Play(m Move) (Outcome, error) {
	if err := g.now.Check(m); err != nil {
		return Outcome{}, err
	}
	g.dropUndone()
	if len(g.pieces) == g.now.Queue.Len()+g.now.Turn {
		g.pieces = append(g.pieces, g.dealer.next(&g.now, m))
	}
	return g.extend(m), nil
}

// extend appends a legal move whose piece is already in g.pieces.
func (g *Game) extend(m Move) Outcome {
	outcome := g.now.apply(m, g.Dealt(g.now.Turn))
	g.moves = append(g.moves, pack(m))
	if g.now.Turn%checkpointEvery == 0 {
		g.checkpoints = append(g.checkpoints, g.now)
	}
	return outcome
}

// dropUndone clips what it shortens, so that history shared with a clone is never overwritten.
func (g *Game) dropUndone() {
	if !g.CanRedo() {
		return
	}
	turn := g.now.Turn
	g.moves = slices.Clip(g.moves[:turn])
	g.checkpoints = slices.Clip(g.checkpoints[:turn/checkpointEvery+1])
	if !g.imported {
		g.pieces = slices.Clip(g.pieces[:g.now.Queue.Len()+turn])
	}
}

// CanUndo reports whether there is a move to take back.
func (g *Game) CanUndo() bool { return g.now.Turn > 0 }

// CanRedo reports whether there is an undone move.
func (g *Game) CanRedo() bool { return g.now.Turn < len(g.moves) }

// Undo takes back a move and reports whether there was one.
func (g *Game) Undo() bool {
	if !g.CanUndo() {
		return false
	}
	g.Seek(g.now.Turn - 1)
	return true
}

// Redo makes the next undone move again and reports whether there was one.
func (g *Game) Redo() (Outcome, bool) {
	if !g.CanRedo() {
		return Outcome{}, false
	}
	return g.replay(&g.now), true
}

func (g *Game) replay(p *Position) Outcome { return p.apply(g.Move(p.Turn), g.Dealt(p.Turn)) }

// Seek undoes or redoes moves to reach a turn, clamped to 0..Len.
func (g *Game) Seek(turn int) { g.now = *g.At(turn) }

// At returns a copy of the position at a turn, clamped to 0..Len. Its cost does
// not grow with the length of the game.
func (g *Game) At(turn int) *Position {
	turn = min(max(turn, 0), len(g.moves))
	p := g.checkpoints[turn/checkpointEvery]
	if p.Turn < g.now.Turn && g.now.Turn <= turn {
		p = g.now
	}
	for p.Turn < turn {
		g.replay(&p)
	}
	return &p
}

// Clone returns an independent copy, which another goroutine may use. Its cost
// does not grow with the length of the game: the two share their past.
func (g *Game) Clone() *Game {
	clone := *g
	clone.pieces = slices.Clip(g.pieces)
	clone.moves = slices.Clip(g.moves)
	clone.checkpoints = slices.Clip(g.checkpoints)
	return &clone
}

// Branch returns a separate game that ends at the given turn, to be played on from there.
func (g *Game) Branch(turn int) *Game {
	branch := g.Clone()
	branch.Seek(turn)
	branch.dropUndone()
	return branch
}
