package screens

import (
	"fmt"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/ui"
)

const (
	surprisesNote = "On special days, and by chance"

	settingRow = 44
	headingRow = 30
)

type settingsPage struct {
	banner

	h        *HappyHex
	controls *app.Controls
}

func (*settingsPage) Name() string { return "hex/settings" }

func (p *settingsPage) Frame(c *app.Context) {
	l, before := p.h.look(c), p.h.settings
	_, body := p.page(l, "Settings", 860)
	buttons := footer(&body)
	const gameHeight, comfortHeight = 2*headingRow + 6*settingRow, 2*headingRow + 6*settingRow
	if body.W >= 660 {
		c.Scroll(body.Fit(body.W, gameHeight+40), "settings", gameHeight, func(area ui.Rect) {
			p.game(l, area.Column(0, 2, 24))
			p.comfort(l, area.Column(1, 2, 24))
		})
	} else {
		c.Scroll(body.Fit(440, body.H), "settings", gameHeight+comfortHeight, func(area ui.Rect) {
			p.game(l, area.CutTop(gameHeight))
			p.comfort(l, area)
		})
	}
	if p.h.settings != before {
		p.h.saveSettings()
		p.h.observeLauncher(c)
	}
	if l.quit(buttons.Fit(190, buttons.H)) {
		c.Pop()
	}
	if p.controls != nil && p.controls.Dialog(c) {
		p.controls = nil
	}
}

func (p *settingsPage) game(l *look, area ui.Rect) {
	s := &p.h.settings
	l.subheading(area.CutTop(headingRow), "Game")
	l.toggle(area.CutTop(settingRow), "Easy Mode", "Smaller, friendlier pieces", &s.Easy)
	l.toggle(area.CutTop(settingRow), "Learned Autoplay", "Off: the original's Nrsearch plays", &s.Learned)
	l.toggle(area.CutTop(settingRow), "Restart Unfinished", "START takes up your last game", &s.Resume)
	l.subheading(area.CutTop(headingRow), "Game Size")
	for _, size := range hex.Sizes {
		label := fmt.Sprintf("%s (R=%d)", capitalized(size.String()), size.Radius())
		if l.choice(area.CutTop(settingRow), label, count(size.QueueLen(), "piece")+" to choose from", s.Size == size) {
			s.Size = size
		}
	}
}

func (p *settingsPage) comfort(l *look, area ui.Rect) {
	c, s := l.c, &p.h.settings
	l.subheading(area.CutTop(headingRow), "Look and Sound")
	audible := !c.Settings.Muted
	l.toggle(area.CutTop(settingRow), "Sound", "", &audible)
	c.Settings.Muted = !audible
	l.toggle(area.CutTop(settingRow), "Colour Marks", "A sign on each block for its colour", &s.Marks)
	l.toggle(area.CutTop(settingRow), "Reduced Motion", "", &c.Settings.ReducedMotion)
	l.toggle(area.CutTop(settingRow), "Surprise Themes", surprisesNote, &s.Surprises)
	l.subheading(area.CutTop(headingRow), "Controls and Saves")
	if c.Button(area.CutTop(settingRow).Pad(10, 2), ui.Button{Label: "CONTROLS", Icon: ui.IconSettings}) {
		p.controls = &app.Controls{Actions: rebindable()}
	}
	row := area.CutTop(settingRow).Pad(10, 2)
	if c.Button(row.Column(0, 2, gap), ui.Button{Label: "EXPORT", Icon: ui.IconExport}) {
		c.ExportAll()
	}
	if c.Button(row.Column(1, 2, gap), ui.Button{Label: "IMPORT", Icon: ui.IconImport}) {
		c.Import()
	}
}
