package world

import (
	"slices"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// Light is a cell's three levels of light, each from 0 to block.MaxLight, four bits apiece:
// the sky's in the lowest, then that of torches and diamonds, then that of lava.
//
// Light loses one level a step, or the Dim of the block it enters if that is more.
// Full daylight falls straight down through clear blocks without loss.
type Light uint16

// Daylight is the light under an open sky.
const Daylight Light = block.MaxLight

// Sky returns the level of light from the sky at noon.
func (l Light) Sky() int { return l.level(sky) }

// Torch returns the level of light from torches and diamonds.
func (l Light) Torch() int { return l.level(torch) }

// Lava returns the level of light from lava.
func (l Light) Lava() int { return l.level(lava) }

// Max returns the brightest of the three levels.
func (l Light) Max() int { return max(l.Sky(), l.Torch(), l.Lava()) }

// channel is one of the three levels, named by its shift in a Light.
type channel uint8

const sky, torch, lava channel = 0, 4, 8

var channels = [...]channel{sky, torch, lava}

func (l Light) level(ch channel) int { return int(l>>(ch&15)) & 15 }

func (l Light) with(ch channel, level int) Light {
	return l&^(15<<(ch&15)) | Light(level)<<(ch&15)
}

// optic is the part of a block's description that light cares about, kept small for the cache.
type optic struct {
	glow   Light
	dim    uint8
	shades bool
}

var optics = func() (all [256]optic) {
	for id := range block.ID(block.Count) {
		info, ch := id.Info(), torch
		if id == block.Lava {
			ch = lava
		}
		all[id] = optic{Light(0).with(ch, int(info.Light)), info.Dim, info.Shades}
	}
	return all
}()

func sameOptics(a, b block.ID) bool { return optics[a] == optics[b] }

// falling returns the level of sky light in a block that has the given level above it.
func falling(level int, id block.ID) int {
	if level == block.MaxLight && optics[id].dim == 0 {
		return level
	}
	return entering(level, id)
}

// entering returns the level that light has left after a step into a block. It may be negative.
func entering(level int, id block.ID) int { return level - max(1, int(optics[id].dim)) }

// cursor is a loaded cell. Its chunk is nil past the edge of what is loaded.
type cursor struct {
	*Chunk
	i int
}

// sides returns the six cells around c, by block.Face.
func (c cursor) sides() [6]cursor {
	const row, layer, last = terrain.Side, terrain.Area, terrain.Side - 1
	s := [6]cursor{
		{c.Chunk, c.i - row}, {c.Chunk, c.i + 1}, {c.Chunk, c.i + row}, {c.Chunk, c.i - 1},
		{c.Chunk, c.i + layer}, {c.Chunk, c.i - layer},
	}
	switch c.i & last {
	case 0:
		s[block.West] = cursor{c.near[block.West], c.i + last}
	case last:
		s[block.East] = cursor{c.near[block.East], c.i - last}
	}
	switch c.i >> 4 & last {
	case 0:
		s[block.North] = cursor{c.near[block.North], c.i + last*row}
	case last:
		s[block.South] = cursor{c.near[block.South], c.i - last*row}
	}
	switch c.i >> 8 {
	case 0:
		s[block.Down].Chunk = nil
	case terrain.Height - 1:
		s[block.Up].Chunk = nil
	}
	return s
}

// source returns the level that a cell has whatever its neighbours have.
func (c cursor) source(ch channel) int {
	if ch == sky && c.i >= terrain.Volume-terrain.Area {
		return falling(block.MaxLight, c.Blocks[c.i])
	}
	return optics[c.Blocks[c.i]].glow.level(ch)
}

// lighter holds the queues of the flood fills, so that they allocate only while they grow.
type lighter struct {
	stale  []cursor // cells whose block has changed
	bright []cursor // cells whose light may have further to go
	dark   []darkened
}

// darkened is a cell that has lost its light, with the level that it had.
type darkened struct {
	cursor
	level int
}

func (c cursor) set(ch channel, level int) {
	c.Light[c.i] = c.Light[c.i].with(ch, level)
	c.LightRevision++
	c.LayerRevision[c.i>>8]++
}

// spread carries light outwards from the bright cells as far as it goes.
func (l *lighter) spread(ch channel) {
	for next := 0; next < len(l.bright); next++ {
		c := l.bright[next]
		level := c.Light[c.i].level(ch)
		if level <= 1 || optics[c.Blocks[c.i]].shades {
			continue
		}
		for f, n := range c.sides() {
			if n.Chunk == nil {
				continue
			}
			arrives := entering(level, n.Blocks[n.i])
			if ch == sky && block.Face(f) == block.Down {
				arrives = falling(level, n.Blocks[n.i])
			}
			if arrives > n.Light[n.i].level(ch) {
				n.set(ch, arrives)
				l.bright = append(l.bright, n)
			}
		}
	}
	clear(l.bright) // or it would keep unloaded chunks alive
	l.bright = l.bright[:0]
}

// update mends the light around the stale cells. It first takes away all light that may have
// come through them, then lets the light at the rim of that hole spread back in.
func (l *lighter) update() {
	for _, ch := range channels {
		for _, c := range l.stale {
			l.darken(c, ch)
		}
		for next := 0; next < len(l.dark); next++ { //nolint:intrange // the queue grows as it is read
			d := l.dark[next]
			for f, n := range d.sides() {
				if n.Chunk == nil {
					continue
				}
				level := n.Light[n.i].level(ch)
				sunbeam := d.level == block.MaxLight && block.Face(f) == block.Down
				switch {
				case level == 0:
				case (level < d.level || sunbeam) && level > n.source(ch):
					l.darken(n, ch)
				default:
					l.bright = append(l.bright, n)
				}
			}
		}
		clear(l.dark)
		l.dark = l.dark[:0]
		l.spread(ch)
	}
	clear(l.stale)
	l.stale = l.stale[:0]
}

func (l *lighter) darken(c cursor, ch channel) {
	level, own := c.Light[c.i].level(ch), c.source(ch)
	l.dark = append(l.dark, darkened{c, level})
	if level != own {
		c.set(ch, own)
	}
	if own > 0 {
		l.bright = append(l.bright, c)
	}
}

// fill lights a new chunk as if it stood alone.
func (l *lighter) fill(c *Chunk) {
	open := int(slices.Max(c.Heights[:])) * terrain.Area
	for i := open; i < terrain.Volume; i++ {
		c.Light[i] = Daylight
	}
	for column := range terrain.Area {
		level := block.MaxLight
		for i := open - terrain.Area + column; i >= 0; i -= terrain.Area {
			if level = falling(level, c.Blocks[i]); level <= 0 {
				break
			}
			c.Light[i] = Light(level)
			l.bright = append(l.bright, cursor{c, i})
			if optics[c.Blocks[i]].shades {
				break
			}
		}
	}
	l.spread(sky)
	for _, ch := range channels[1:] {
		for i, id := range c.Blocks[:open] {
			if level := optics[id].glow.level(ch); level > 0 {
				cursor{c, i}.set(ch, level)
				l.bright = append(l.bright, cursor{c, i})
			}
		}
		l.spread(ch)
	}
}

// stitch lets light cross between a newly loaded chunk and its neighbours.
func (l *lighter) stitch(c *Chunk) {
	const row, last = terrain.Side, terrain.Side - 1
	// For each side: the first cell of the chunk's border and of the neighbour's, and their stride.
	borders := [4]struct{ ours, theirs, stride int }{
		block.North: {0, last * row, 1}, block.South: {last * row, 0, 1},
		block.West: {0, last, row}, block.East: {last, 0, row},
	}
	for _, ch := range channels {
		for f, n := range c.near {
			if n == nil {
				continue
			}
			for k := range terrain.Height * terrain.Side {
				along := k>>4*terrain.Area + k&last*borders[f].stride
				a, b := borders[f].ours+along, borders[f].theirs+along
				switch gap := c.Light[a].level(ch) - n.Light[b].level(ch); {
				case gap > 1:
					l.bright = append(l.bright, cursor{c, a})
				case gap < -1:
					l.bright = append(l.bright, cursor{n, b})
				}
			}
		}
		l.spread(ch)
	}
}
