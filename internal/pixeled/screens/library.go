package screens

import (
	"bytes"
	"image/png"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/ui"
)

const recentWorlds = 4

// library is the list of saved worlds, for the menus.
type library struct {
	saved   []save.Entry // the latest first
	recent  []save.Entry
	trouble error // why some are missing
	stale   bool
	deleted []deletion
	listing *platform.Task[[]save.Entry]

	thumbnails map[string]thumbnail
	decoded    time.Time // when the latest of them was
}

type thumbnail struct {
	data  []byte
	image *ebiten.Image // nil if data is no picture
}

// change holds the screen while work, unless it is nil, changes the saved worlds and they are listed again.
func (l *library) change(c *app.Context, label string, work func() error, then func(error)) {
	var failure error
	app.Hold(c, label, func() ([]save.Entry, error) {
		if work != nil {
			failure = work()
		}
		return save.List(c.Store)
	}, func(saved []save.Entry, err error) {
		l.stale, l.listing = false, nil
		l.take(c, saved, err)
		then(failure)
	})
}

// update lists the worlds again after a save. That waits for the save to be encoded, so no frame does it.
func (l *library) update(c *app.Context) {
	if l.listing.Done() {
		saved, err := l.listing.Result()
		l.listing = nil
		l.take(c, saved, err)
	}
	if l.stale && l.listing == nil {
		l.stale = false
		l.listing = platform.Go(func() ([]save.Entry, error) { return save.List(c.Store) })
	}
}

func (l *library) take(c *app.Context, saved []save.Entry, err error) {
	recent := save.WithRecentSeeds(c.Store, saved)
	l.saved, l.recent, l.trouble = saved, recent[:min(len(recent), recentWorlds)], err
}

// paintThumbnail fills r with the middle of a world's picture.
func (l *library) paintThumbnail(c *app.Context, r ui.Rect, entry *save.Entry) {
	img := l.thumbnail(entry)
	if img == nil {
		c.Box(r, ui.Paint{Color: ui.RGB(0x5f9bdc), Bottom: ui.RGB(0xbadaf2), Radius: 4})
		paintBlock(c, r.Inset(r.H*0.18), block.Grass)
		return
	}
	zoom := max(r.W/thumbnailWidth, r.H/thumbnailHeight)
	c.Clipped(r, func() {
		c.Image(ui.Around(r.Center(), thumbnailWidth*zoom, thumbnailHeight*zoom), img, ui.Picture{Smooth: true})
	})
}

func (l *library) thumbnail(entry *save.Entry) *ebiten.Image {
	const most = 64
	if len(entry.Thumbnail) == 0 {
		return nil
	}
	if t, ok := l.thumbnails[entry.ID]; ok && bytes.Equal(t.data, entry.Thumbnail) {
		return t.image
	}
	if platform.InBrowser && time.Since(l.decoded) < 10*time.Millisecond {
		return l.thumbnails[entry.ID].image // a frame has time for one
	}
	if l.thumbnails == nil || len(l.thumbnails) == most {
		l.thumbnails = map[string]thumbnail{} // this frame may still draw the old ones: the collector frees them
	}
	t := thumbnail{entry.Thumbnail, decodeThumbnail(entry.Thumbnail)}
	l.thumbnails[entry.ID], l.decoded = t, time.Now()
	return t.image
}

// decodeThumbnail returns nil for a picture that is damaged or, coming from a stranger's file, too large.
func decodeThumbnail(data []byte) *ebiten.Image {
	const largest = 1024
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(config.Width, config.Height) > largest {
		return nil
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return ebiten.NewImageFromImage(img)
}
