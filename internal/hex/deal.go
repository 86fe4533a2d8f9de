package hex

// DealVersion names the way seeds become pieces. Saves store it.
const DealVersion = 1

// HardScarce is the number of anchors below which Hard singles a shape out.
const HardScarce = 6

// A Dealer deals a game's pieces. It has no state: a piece depends only on the
// seed, its number in the deal and, in Hard and God, the board.
type Dealer struct {
	Settings Settings
	Seed     Seed
}

// Start returns the opening position.
func (d Dealer) Start() Position {
	p := Position{Board: NewBoard(d.Settings.Size.Radius())}
	p.Queue.len = uint8(d.Settings.Size.QueueLen())
	for slot := range p.Queue.Len() {
		p.Queue.pieces[slot] = d.Deal(slot, &p.Board)
	}
	return p
}

// Play makes a move on p and deals the next piece. A refused move changes nothing.
func (d Dealer) Play(p *Position, m Move) (Outcome, error) {
	if err := p.Check(m); err != nil {
		return Outcome{}, err
	}
	return p.apply(m, d.next(p, m)), nil
}

// next returns the piece that a legal move brings.
func (d Dealer) next(p *Position, m Move) Piece {
	n := p.Queue.Len() + p.Turn
	if d.Settings.Mode != God {
		return d.Deal(n, &p.Board)
	}
	placed := p.Board
	placed.Place(p.Queue.At(m.Slot).Shape, m.Anchor)
	return d.Deal(n, &placed)
}

// Deal returns piece number n; the opening queue counts from 0. Hard judges the
// board from before the move that brings the piece; God judges the board with
// that move's piece placed and no line yet cleared.
func (d Dealer) Deal(n int, judged *Board) Piece {
	// Seeds depend on the order of these draws.
	rng := d.Seed.Stream(uint64(n))
	color := Color(rng.IntN(NumColors))
	shape := pick(&rng, bagFor(d.Settings.Easy))
	switch d.Settings.Effective().Mode {
	case Hard:
		shape = dealHard(&rng, shape, judged)
	case God:
		shape = dealGod(&rng, shape, judged)
	case Normal:
	}
	return Piece{shape, color}
}

// HardTargets reports whether Hard deals s when it has fewer than [HardScarce] anchors.
func HardTargets(s Shape) bool { return s != 58 && s != Full && s != Ring }

// hardRoll is what Hard rolls while nothing is scarce. Zero stands for the base draw.
var hardRoll = []Shape{57, 57, 78, 78, 23, 39, 83, 101, 114, 116, Ring, 0, 0}

// HardOdds returns the chance that Hard deals s on a board where no shape is
// scarce and the ring fits.
func HardOdds(s Shape) float64 {
	chance := 0.0
	for _, rolled := range hardRoll {
		switch rolled {
		case s:
			chance++
		case 0:
			chance += Odds(s, false)
		}
	}
	return chance / float64(len(hardRoll))
}

func dealHard(rng *Rand, base Shape, b *Board) Shape {
	scarce := make([]Shape, 0, Full)
	for _, s := range catalog {
		if HardTargets(s) && b.fitsUpTo(s, HardScarce) < HardScarce {
			scarce = append(scarce, s)
		}
	}
	if len(scarce) > 0 {
		return pick(rng, scarce)
	}
	rolled := pick(rng, hardRoll)
	if rolled == 0 || rolled == Ring && !b.CanFit(Ring) {
		return base
	}
	return rolled
}

func dealGod(rng *Rand, base Shape, b *Board) Shape {
	if b.fitsUpTo(base, 2) >= 2 {
		return base
	}
	fitting := make([]Shape, 0, Full)
	for _, s := range catalog {
		if b.CanFit(s) {
			fitting = append(fitting, s)
		}
	}
	if len(fitting) == 0 {
		return Single
	}
	return pick(rng, fitting)
}

func pick(rng *Rand, shapes []Shape) Shape { return shapes[rng.IntN(len(shapes))] }
