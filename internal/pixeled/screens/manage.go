package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/save"
)

// deletion is a world that can still be brought back.
type deletion struct {
	name string
	undo func()
}

func (s *screen) rename(c *app.Context, id, name string) {
	work := func() error { return save.Rename(c.Store, id, name) }
	if id == s.entry.ID {
		s.entry.Name, work = name, nil
		s.saveWorld(c)
	}
	s.Save(c)
	s.library.change(c, "Renaming…", work, func(err error) {
		if err != nil {
			c.Fail("Could not rename the world", err)
		}
	})
}

func (s *screen) duplicate(c *app.Context, id string) {
	var twin *save.Entry
	now := c.Now()
	s.library.change(c, "Copying…", func() (err error) {
		twin, err = save.Copy(c.Store, id, now)
		return err
	}, func(err error) {
		if err != nil {
			c.Fail("Could not copy the world", err)
			return
		}
		c.Toast("Made " + twin.Name)
	})
}

// delete removes a world. If it is the open one, the title shows the next.
func (s *screen) delete(c *app.Context, entry save.Entry) {
	s.Save(c)
	undo, err := save.Delete(c.Store, entry.ID)
	if err != nil {
		c.Fail("Could not delete the world", err)
		return
	}
	s.library.deleted = append(s.library.deleted, deletion{entry.Name, undo})
	wasOpen := entry.ID == s.entry.ID
	s.kept = s.kept && !wasOpen // or a late thumbnail would save it again
	var next opening
	anywhere, spare := destination{mode: pixeled.Survival}, randomSeed(c)
	s.library.change(c, "Deleting…", func() (err error) {
		if wasOpen {
			if next, err = anywhere.reach(c.Store, spare); err != nil {
				next = newWorld(anywhere.plan(spare)) // in place of one that cannot be read
			}
		}
		return err
	}, func(error) {
		if panels := s.panels; wasOpen {
			s.visit(c, anywhere, next)
			s.panels = panels
		}
		c.Show(app.Toast{Text: "Deleted " + entry.Name, Action: "Undo", Do: func() { s.undoDelete(c) }, Seconds: 8})
	})
}

// undoDelete brings back the world that was deleted last.
func (s *screen) undoDelete(c *app.Context) {
	last := len(s.library.deleted) - 1
	d := s.library.deleted[last]
	s.library.deleted = s.library.deleted[:last]
	d.undo()
	s.Save(c)
	s.library.change(c, "Restoring…", nil, func(error) {
		c.Toast(d.name + " is back") // it replaces the toast that offers to undo
	})
}
