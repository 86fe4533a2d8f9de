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
	if id == s.entry.ID {
		s.entry.Name = name
		s.saveWorld(c)
	} else if err := save.Rename(c.Store, id, name); err != nil {
		c.Fail("Could not rename the world", err)
	}
	s.library.refresh(c)
}

func (s *screen) duplicate(c *app.Context, id string) {
	entry, err := save.Copy(c.Store, id, c.Now())
	if err != nil {
		c.Fail("Could not copy the world", err)
		return
	}
	s.library.refresh(c)
	c.Toast("Made " + entry.Name)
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
	s.library.refresh(c)
	if entry.ID == s.entry.ID {
		panels := s.panels
		if saved := s.library.saved; len(saved) == 0 || s.load(c, saved[0].ID) != nil {
			s.createFor(c, destination{mode: pixeled.Survival})
		}
		s.turnTo(c, titlePage)
		s.panels = panels
	}
	c.Show(app.Toast{Text: "Deleted " + entry.Name, Action: "Undo", Do: func() { s.undoDelete(c) }, Seconds: 8})
}

// undoDelete brings back the world that was deleted last.
func (s *screen) undoDelete(c *app.Context) {
	last := len(s.library.deleted) - 1
	d := s.library.deleted[last]
	s.library.deleted = s.library.deleted[:last]
	d.undo()
	s.library.refresh(c)
	c.Toast(d.name + " is back") // it replaces the toast that offers to undo
}
