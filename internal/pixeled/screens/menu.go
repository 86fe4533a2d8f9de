package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/ui"
)

const (
	menuScroll = "menu"

	playHeight    = 56
	captionHeight = 22
	buttonsHeight = captionHeight + playHeight + 2*ui.RowHeight + 3*gap
)

// menu is the title screen, which is also the pause menu.
func (s *screen) menu(c *app.Context) {
	s.library.update(c)
	if s.arrived {
		s.arrived = false
		c.Focus("Play")
		c.Rewind(menuScroll)
	}
	dusk := ui.RGB(0x140f1c)
	veil := 0.3 * level(s.page == pausePage)
	c.Box(c.Window, ui.Paint{Color: ui.Fade(dusk, 0.01+veil), Bottom: ui.Fade(dusk, 0.25+veil)})

	area := c.Safe.Inset(ui.Clamp(min(c.Safe.W, c.Safe.H)*0.025, gap, 18))
	switch {
	case area.W >= 960 && area.H >= 590:
		s.corners(c, area)
		s.grandMenu(c, area)
	case area.W >= 540:
		s.wideMenu(c, area)
	default:
		s.corners(c, cutRow(&area, ui.RowHeight))
		s.tallMenu(c, area)
	}
	s.readMenuKeys(c)
}

// grandMenu has the shelf along the bottom, and the world all around the buttons.
func (s *screen) grandMenu(c *app.Context, area ui.Rect) {
	shelf := area.CutBottom(shelfHeight).Fit(1180, shelfHeight)
	logoHeight := min(170, area.H-buttonsHeight-24)
	front := area.Fit(area.W, logoHeight+buttonsHeight+20)
	paintLogo(c, front.CutTop(logoHeight).Fit(area.W-440, logoHeight), s.splash)
	s.mainButtons(c, front.Fit(400, front.H))
	for i, part := range shelfParts {
		part(s, c, shelf.Column(i, len(shelfParts), 12))
	}
}

// wideMenu has the shelf beside the buttons.
func (s *screen) wideMenu(c *app.Context, area ui.Rect) {
	area = area.Fit(920, area.H)
	front, shelf := area.Column(0, 2, 16), area.Column(1, 2, 16).Fit(area.W, shelvesHeight)
	s.corners(c, front.CutTop(ui.RowHeight))
	logoHeight := min(130, front.H-buttonsHeight)
	front = front.Fit(front.W, logoHeight+buttonsHeight)
	paintLogo(c, front.CutTop(logoHeight), s.splash)
	s.mainButtons(c, front)
	c.Scroll(shelf, menuScroll, shelvesHeight, func(area ui.Rect) { s.shelves(c, area) })
}

// tallMenu has the shelf below the buttons, and scrolls.
func (s *screen) tallMenu(c *app.Context, area ui.Rect) {
	area = area.Fit(460, area.H)
	logoHeight := ui.Clamp(area.H*0.22, 72, 160)
	c.Scroll(area, menuScroll, logoHeight+buttonsHeight+2*gap+shelvesHeight, func(area ui.Rect) {
		paintLogo(c, area.CutTop(logoHeight), s.splash)
		s.mainButtons(c, area.CutTop(buttonsHeight+2*gap))
		s.shelves(c, area)
	})
}

// corners lays out the small buttons along the top of r.
func (s *screen) corners(c *app.Context, r ui.Rect) {
	r.H = ui.RowHeight
	button := func(id string, icon *ui.Icon) bool {
		clicked := c.Button(r.CutRight(r.H), ui.Button{ID: id, Icon: icon, Fill: style.Panel})
		r.CutRight(6)
		return clicked
	}
	if c.Button(r.CutLeft(100), ui.Button{Label: "Cubby", ID: "Home", Icon: ui.IconBack, Fill: style.Panel, Size: 15}) {
		c.Pop()
	}
	if button("Settings", ui.IconSettings) {
		s.open(c, &settingsPanel{})
	}
	speaker := ui.IconSound
	if c.Settings.Muted {
		speaker = ui.IconMute
	}
	if button("Sound", speaker) {
		c.Settings.Muted = !c.Settings.Muted
	}
	if button("Trophies", ui.IconTrophy) {
		s.open(c, trophiesPanel{})
	}
}

func (s *screen) mainButtons(c *app.Context, r ui.Rect) {
	g := s.game
	caption := s.entry.Name + " · seed " + seedText(g.World.Seed())
	if s.hands.mouse.refused && !touching(c) {
		caption += " · Drag to look"
	}
	t, line := aligned(bold(13), ui.Center), cutRow(&r, captionHeight)
	line = line.Fit(c.Width(caption, t)+24, line.H)
	c.Fill(line, line.H/2, glass)
	c.Text(line.Pad(10, 0), caption, t)

	play := ui.Button{ID: "Play", Label: either(s.page == pausePage, "Resume", "Play"), Icon: ui.IconPlay, Kind: ui.Primary}
	if c.Button(cutRow(&r, playHeight), play) {
		s.resume(c)
	}
	cells := grid{columns: 2, rowHeight: ui.RowHeight}
	button := func(i int, label string, icon *ui.Icon) bool {
		return c.Button(cells.cell(r, i), ui.Button{Label: label, Icon: icon, Size: 15})
	}
	if button(0, "New world", ui.IconPlus) {
		s.open(c, newWorldForm(g.Mode))
	}
	if button(1, "Worlds", iconGlobe) {
		s.open(c, &worldsPanel{})
	}
	if button(2, "Play a seed", iconSeed) {
		s.open(c, seedForm(g.Mode))
	}
	if button(3, "How to play", ui.IconHelp) {
		s.open(c, helpPanel{})
	}
}

func (s *screen) resume(c *app.Context) {
	if s.page == titlePage {
		s.enter(c)
		return
	}
	s.turnTo(c, playPage)
}

// readMenuKeys lets the key that paused the game resume it. A phone's Back button leads on outwards.
func (s *screen) readMenuKeys(c *app.Context) {
	// Some browsers free the mouse on Esc, and only then deliver the key.
	const echoSeconds = 0.25
	if s.panel() != nil || s.page == playPage || s.lostMouse && s.pageAge < echoSeconds {
		return
	}
	back, menu := c.In.Pressed(input.Back), c.In.Pressed(actMenu)
	switch {
	case menu && !back, back && s.page == pausePage:
		s.resume(c)
	case c.Back():
		c.Pop()
	}
}
