package screens

import (
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/awards"
	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/profile"
	"github.com/cubby/cubby/internal/ui"
)

// resultsDelay is how long the last move is left to play out before the results, in seconds.
const resultsDelay = 1.5

// gamePage is a game being played. Every move goes through [gamePage.play].
type gamePage struct {
	h      *HappyHex
	game   save.Game
	now    *hex.Position // the game's, kept for painting
	best   int           // the score to beat, from before this game
	lay    gameLayout
	opened time.Time // so that a daily deal still counts if midnight passes during it

	hand    hand
	refusal refusal
	lessons lessons
	flashes flashes
	shuffle shuffle
	auto    autoplay
	island  island
	hint    hint

	practice func(hex.Move) // if set, takes each legal move in place of the game

	clearedInSitting int     // the length of the lines cleared since the page opened
	streak           int     // moves in a row that cleared a line
	resultsIn        float64 // seconds until the results open, if positive
}

func newGamePage(h *HappyHex, game save.Game) *gamePage {
	p := &gamePage{h: h, game: game, now: game.Position(), lessons: lessons{teaching: !h.settings.Taught}}
	p.findBest()
	return p
}

func (*gamePage) Name() string { return "hex/game" }

// Enter implements [app.Enterer].
func (p *gamePage) Enter(c *app.Context) {
	p.opened, p.h.settings.Playing = c.Now(), p.game.ID
	p.h.saveSettings()
	p.h.observe(c, awards.Position(p.now))
	prepareBots(p.game.Game)
}

// Close implements [app.Closer].
func (p *gamePage) Close(*app.Context) {
	if p.h.settings.Playing == p.game.ID {
		p.h.settings.Playing = ""
		p.h.saveSettings()
	}
}

// Reload implements [app.Reloader]: the import may have brought this game further on.
func (p *gamePage) Reload(*app.Context) {
	p.auto.stop()
	p.hint.drop()
	if game, err := p.h.library.Game(p.game.ID); err == nil {
		p.game, p.now, p.hand, p.flashes = game, game.Position(), hand{}, nil
	}
	p.findBest()
}

func (p *gamePage) findBest() { p.best = p.h.results(p.game.Category()).Highest.Score }

func (p *gamePage) Frame(c *app.Context) {
	l := p.h.look(c)
	p.lay = layOutGame(c.Window, c.Safe, p.game.Settings().Size, p.lessons.teaching)
	c.ToastArea = p.lay.toasts
	if !p.now.Over() {
		c.SuspendFocus()
		p.readPointers(c)
		p.readKeys(c)
	}
	var resultsButton ui.Rect
	if p.now.Over() && p.resultsIn <= 0 {
		resultsButton = p.lay.finish()
	}
	c.Clear(l.Table)
	p.paintFigures(l)
	l.board(p.lay.board, p.now)
	p.paintAim(l)
	p.paintTray(l)
	p.paintHint(l)
	p.tools(l)
	p.lessons.paint(l, p)
	p.flashes.play(l, p.lay.board)
	p.refusal.play(l, p.lay.board, p.now)
	p.paintHeld(l)
	if p.now.Over() {
		p.finished(l, resultsButton)
	}
	p.runAutoplay(c)
}

func (p *gamePage) tools(l *look) {
	c := l.c
	p.layOutIsland(l)
	p.layOutHint(l)
	canUndo, canRedo := p.game.CanUndo(), p.game.CanRedo()
	if l.tool(p.lay.undo, ui.Button{ID: "Undo", Icon: ui.IconUndo, Disabled: !canUndo}) || canUndo && c.In.Repeated(undoMove) {
		p.undo(c)
	}
	if l.tool(p.lay.redo, ui.Button{ID: "Redo", Icon: ui.IconRedo, Disabled: !canRedo}) || canRedo && c.In.Repeated(redoMove) {
		p.redo(c)
	}
	quit := l.tool(p.lay.quit, ui.Button{Label: "QUIT", Ink: theme.Legible(l.GameQuit, l.Table)})
	if back := c.Back(); back && p.hand.holding {
		p.letGo()
	} else if back || quit {
		p.quit(c)
	}
}

// finished opens the results once the last move has played out, and afterwards marks the final board as such.
func (p *gamePage) finished(l *look, button ui.Rect) {
	var open bool
	if p.resultsIn > 0 {
		p.resultsIn -= l.c.Dt
		open = p.resultsIn <= 0
	} else {
		open = l.button(button, ui.Button{ID: "RESULTS", Label: "NO MOVES LEFT", Kind: ui.Primary}, l.Button)
	}
	if open {
		l.c.Push(newOverPage(p))
	}
}

// takeOver is called whenever the player acts on the game in person.
func (p *gamePage) takeOver() { p.auto.stop() }

// aid records that the game had help. Help only ever grows.
func (p *gamePage) aid(help profile.Help) {
	if p.game.Help == help || p.game.Help == profile.Autoplay {
		return
	}
	p.game.Help = help
	p.findBest()
	if p.game.Len() > 0 {
		p.h.library.SaveGame(p.game)
	}
}

// play makes a move, or shows why it is refused.
func (p *gamePage) play(c *app.Context, m hex.Move) {
	if p.practice != nil && p.now.Check(m) == nil {
		p.practice(m)
		return
	}
	outcome, err := p.game.Play(m)
	if err != nil {
		p.refuse(c, m, err)
		return
	}
	p.moved(c, outcome)
}

func (p *gamePage) redo(c *app.Context) {
	p.takeOver()
	if outcome, ok := p.game.Redo(); ok {
		p.moved(c, outcome)
	}
}

func (p *gamePage) undo(c *app.Context) {
	p.takeOver()
	if p.game.Undo() {
		p.aid(profile.Assisted)
		p.flashes, p.streak, p.resultsIn, p.shuffle = nil, 0, 0, shuffle{}
		p.changed(c)
		c.Sound.Play(undoSound)
	}
}

// changed saves the game, and drops whatever belonged to the position before.
func (p *gamePage) changed(c *app.Context) {
	p.now, p.refusal = p.game.Position(), refusal{}
	p.hand = hand{cursor: p.hand.cursor, steered: p.hand.steered}
	p.hint.drop()
	p.game.Played = c.Now()
	p.h.library.SaveGame(p.game)
}

func (p *gamePage) moved(c *app.Context, outcome hex.Outcome) {
	before := p.now.Score
	p.changed(c)
	p.flashes.add(outcome, p.now)
	p.shuffle = shuffle{from: outcome.Move.Slot, left: shuffleSeconds}
	if !p.auto.on() {
		p.lessons.moved(p.h, outcome)
	}

	c.Sound.Play(placeSound)
	if lines := outcome.Cleared.Count(); lines > 0 {
		c.Sound.Play(clearSound(lines, p.streak))
		p.streak++
	} else {
		p.streak = 0
	}
	if before <= p.best && p.beatsBest() {
		c.Sound.Play(recordSound)
	}

	p.clearedInSitting += outcome.Cleared.Length()
	p.h.observe(c, awards.Move(outcome, p.now, p.clearedInSitting))
	if p.game.Settings().Easy {
		p.h.mark(c, awards.EasyMove)
	}
	if p.now.Over() {
		p.resultsIn = resultsDelay
		p.h.record(c, p.game, p.opened)
		c.Sound.Play(overSound)
	}
}

// beatsBest reports whether the player has passed an earlier record. Autoplay never has.
func (p *gamePage) beatsBest() bool {
	return p.best > 0 && p.now.Score > p.best && p.game.Help != profile.Autoplay
}

func (p *gamePage) quit(c *app.Context) {
	p.auto.stop()
	if !p.now.Over() {
		p.h.mark(c, awards.ForQuitting(p.now.Turn)...)
	}
	c.PopTo(mainPageName)
}

// GameProbe is the game page as tests see it.
type GameProbe struct {
	ID          string
	Settings    hex.Settings
	Help        profile.Help
	Turn, Score int
	Board       string
	Queue       []hex.Piece
	Over        bool
	Autoplay    bool
	Hint        *hex.Move

	Held     int       // the slot in the hand, or -1
	Preview  *hex.Move // what letting go would play
	Carried  ui.Point  // the centre of the piece that is being dragged
	Origin   ui.Point  // the centre of cell (0, 0)
	Radius   float64   // of a cell
	Bounds   ui.Rect   // of the board
	Toasts   ui.Rect
	Handles  []ui.Point // in each slot, the centre of the piece's first block
	From, To ui.Point   // two clicks, or a drag of the mouse, that make a legal move
}

// Probe implements [app.Prober].
func (p *gamePage) Probe() any {
	probe := GameProbe{
		ID: p.game.ID, Settings: p.game.Settings(), Help: p.game.Help, Turn: p.now.Turn, Score: p.now.Score,
		Board: p.now.Board.String(), Queue: p.now.Queue.Pieces(), Over: p.now.Over(), Held: -1, Carried: p.hand.carried.Origin,
		Origin: p.lay.board.Origin, Radius: p.lay.board.Radius, Bounds: p.lay.board.bounds(p.game.Settings().Size), Toasts: p.lay.toasts,
		Autoplay: p.auto.on(), Hint: p.hint.move,
	}
	if p.hand.holding {
		probe.Held = p.hand.slot
	}
	if m, aimed := p.hand.move(); aimed && p.now.Check(m) == nil {
		probe.Preview = &m
	}
	for slot, piece := range probe.Queue {
		probe.Handles = append(probe.Handles, p.lay.tray.grid(slot, piece.Shape).at(piece.Shape.Offsets()[0]))
	}
	if m, ok := snuggest(p.now); ok {
		probe.From, probe.To = probe.Handles[m.Slot], p.lay.board.at(m.Anchor.Add(probe.Queue[m.Slot].Shape.Offsets()[0]))
	}
	return probe
}
