package screens

import (
	"fmt"
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/ui"
)

// worldsPanel lists every saved world.
type worldsPanel struct{}

func (*worldsPanel) frame(c *app.Context, s *screen) (closed bool) {
	const rowHeight = 72
	saved := s.library.saved
	height := ui.Clamp(float64(len(saved)), 2, 7)*rowHeight + gap + ui.RowHeight
	return c.Dialog("Worlds", 600, ui.DialogChrome+height, func(body ui.Rect) {
		foot := cutFoot(&body, ui.RowHeight)
		if err := s.library.trouble; err != nil {
			c.Paragraph(cutFoot(&body, 34), "Some worlds could not be read, and are left untouched: "+err.Error(), ui.Text{Size: 13, Color: salmon})
		}
		if len(saved) == 0 {
			c.Paragraph(body.Fit(280, 60), "No worlds yet. Play one, or import a save from here or from the original Pixeled.", aligned(muted(15), ui.Center))
		}
		c.List(body, "worlds", len(saved), rowHeight, func(i int, r ui.Rect) { s.worldRow(c, r.Pad(0, 3), i, &saved[i]) })
		s.worldsFoot(c, foot)
	})
}

func (s *screen) worldsFoot(c *app.Context, r ui.Rect) {
	columns := 2 + min(1, len(s.library.deleted))
	button := func(i int, label string, icon *ui.Icon) bool {
		if r.W/float64(columns) < 120 {
			icon = nil
		}
		return c.Button(r.Column(i, columns, gap), ui.Button{Label: label, Icon: icon, Size: 14})
	}
	if button(0, "Import", ui.IconImport) {
		c.Import()
	}
	if button(1, "Export all", ui.IconExport) {
		c.ExportAll()
	}
	if columns > 2 && button(2, "Undo delete", ui.IconUndo) {
		s.undoDelete(c)
	}
}

func (s *screen) worldRow(c *app.Context, r ui.Rect, i int, entry *save.Entry) {
	manage := r.CutRight(ui.RowHeight)
	r.CutRight(4)
	if card(c, r, fmt.Sprint("World ", i+1), well, ui.Fade(style.Accent, level(entry.ID == s.entry.ID))).Clicked {
		s.visitSaved(c, *entry)
	}
	if card(c, manage, fmt.Sprint("Manage ", i+1), well, ui.Color{}).Clicked {
		s.open(c, &managePanel{entry: *entry, name: ui.Field{ID: "Name", Text: entry.Name, Limit: save.MaxName}})
	}
	c.Icon(manage.Fit(22, 22), iconMore, style.Ink)
	r = r.Inset(6)
	s.library.paintThumbnail(c, r.CutLeft(min(96, r.W*0.24)), entry)
	r.CutLeft(10)
	c.Text(r.CutTop(21), entry.Name, bold(16))
	c.Text(r.CutTop(17), worldText(entry.Mode, entry.Kind, entry.Seed), muted(12.5))
	c.Text(r, agoText(entry.Saved, c.Now())+" · "+plural(entry.Edits, "change"), muted(12.5))
}

// managePanel renames, copies, shares, exports and deletes one world.
type managePanel struct {
	entry save.Entry
	name  ui.Field
}

func (p *managePanel) frame(c *app.Context, s *screen) (closed bool) {
	const aboutHeight = 54
	entry, done := &p.entry, false
	height := aboutHeight + 3*(ui.RowHeight+gap)
	return c.Dialog(entry.Name, 440, ui.DialogChrome+float64(height), func(body ui.Rect) {
		about := cutRow(&body, aboutHeight)
		s.library.paintThumbnail(c, about.CutLeft(96), entry)
		about.CutLeft(10)
		c.Text(about.Row(0, 2, 0), worldText(entry.Mode, entry.Kind, entry.Seed), muted(14))
		played := time.Duration(entry.Ticks) * pixeled.TickDuration
		c.Text(about.Row(1, 2, 0), plural(int(played.Minutes()), "minute")+" played", muted(14))

		row := cutRow(&body, ui.RowHeight)
		button, name := row.CutRight(96), save.CleanName(p.name.Text)
		row.CutRight(gap)
		changed := name != "" && name != entry.Name
		submitted := c.Field(row, &p.name)
		if (c.Button(button, ui.Button{Label: "Rename", Disabled: !changed, Size: 15}) || submitted) && changed {
			s.rename(c, entry.ID, name)
			done = true
		}
		done = p.buttons(c, s, body) || done
	}) || done
}

func (p *managePanel) buttons(c *app.Context, s *screen, r ui.Rect) (done bool) {
	entry, cells := p.entry, grid{columns: 2, rowHeight: ui.RowHeight}
	button := func(i int, label string, icon *ui.Icon, kind ui.Kind) bool {
		if !c.Button(cells.cell(r, i), ui.Button{Label: label, Icon: icon, Kind: kind, Size: 15}) {
			return false
		}
		s.Save(c)
		done = true
		return true
	}
	if button(0, "Duplicate", ui.IconCopy, ui.Plain) {
		s.duplicate(c, entry.ID)
	}
	if button(1, "Copy link", iconLink, ui.Plain) {
		link := worldLink(entry.Kind, entry.Seed)
		link.Mode = entry.Mode.String()
		c.CopyLink(link)
	}
	if button(2, "Export", ui.IconExport, ui.Plain) {
		c.Export(func() (platform.File, error) { return save.Export(c.Store, entry.ID) })
	}
	if button(3, "Delete", ui.IconTrash, ui.Danger) {
		s.open(c, &questionPanel{
			Question: ui.Question{
				Title: "Delete this world?", Yes: "Delete world", Dangerous: true,
				Detail: entry.Name + " and its " + plural(entry.Edits, "change") + " will go. You can undo this until you leave Pixeled.",
			},
			yes: func() { s.delete(c, entry) },
		})
	}
	return done
}
