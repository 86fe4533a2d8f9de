package app

import (
	"strconv"

	"github.com/cubby/cubby/internal/ui"
	"github.com/cubby/cubby/internal/version"
)

const savesHelp = "Export puts both games' progress in one file. Import takes that file, or saves from the " +
	"original HappyHex and Pixeled, and never replaces newer progress. Dropping files on the window works too."

func settingsDialog(c *Context) (closed bool) {
	help := ui.Text{Size: 14, Color: c.Style.Muted}
	width := min(480, c.Safe.W-16)
	helpHeight := c.ParagraphHeight(width-64, savesHelp, help)
	height := 4*ui.RowHeight + helpHeight + 44
	return c.Dialog("Settings", width, ui.DialogChrome+height, func(body ui.Rect) {
		c.Scroll(body, "settings", height, func(area ui.Rect) {
			volume := ui.Slider{Label: "Volume", Max: 100, Step: 5, Value: strconv.Itoa(int(c.Settings.Volume)) + "%"}
			if c.Slider(area.CutTop(ui.RowHeight), volume, &c.Settings.Volume) {
				c.Settings.Muted = false
				c.Sound.Play(clickSound)
			}
			c.Switch(area.CutTop(ui.RowHeight), "Reduced motion", &c.Settings.ReducedMotion)
			if full := c.app.fullscreen; c.Switch(area.CutTop(ui.RowHeight), "Full screen", &full) {
				c.ToggleFullscreen()
			}
			area = area.Pad(10, 0)
			area.CutTop(8)
			buttons := area.CutTop(ui.RowHeight)
			if c.Button(buttons.Column(0, 2, 10), ui.Button{Label: "Export", Icon: ui.IconExport}) {
				c.ExportAll()
			}
			if c.Button(buttons.Column(1, 2, 10), ui.Button{Label: "Import", Icon: ui.IconImport}) {
				c.Import()
			}
			area.CutTop(10)
			c.Text(area.CutBottom(22), "Cubby "+version.Current(), ui.Text{Size: 12, Color: c.Style.Muted, Align: ui.Right})
			c.Paragraph(area, savesHelp, help)
		})
	})
}
