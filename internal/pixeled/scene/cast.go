package scene

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene/art"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// A Hit is where a ray stops.
type Hit struct {
	Distance float64
	Code     Code
	Face     block.Face // block.Up for a plant

	cell  block.Pos
	texel art.Texel
}

// A film is the glass that a ray has crossed, as a premultiplied colour.
type film struct {
	color   Color
	opacity float64
}

// behind returns f with a see-through texel behind it.
func (f film) behind(t art.Texel) film {
	share := min(1, float64(t.Finish)/float64(art.Tinted)) * (1 - f.opacity)
	return film{f.color.plus(colorOf(t.R, t.G, t.B).scaled(share)), f.opacity + share}
}

// A ray is a half-line with a unit direction, and what it is drawn for.
type ray struct {
	from, dir block.Vec
	limit     float64
	// It crosses cells whose codes are in this range without looking at them.
	passFrom, passTo Code
	// A pixel covers detail texels for each block of distance, counted from behind blocks before its start.
	detail, behind float64
}

func (r *ray) at(distance float64) block.Vec { return r.from.Add(r.dir.Mul(distance)) }

// Cast returns the first surface within limit that a ray along the unit vector dir cannot see through, water
// included, in the loaded part of w. Textures are read at full size, and nothing moves in the wind.
//
// It visits every cell on the way and reads the world itself, so it shares no short cut with the shaders.
func Cast(w *world.World, from, dir block.Vec, limit float64) (Hit, bool) {
	hit, _, ok := cast(w, &ray{from: from, dir: dir, limit: limit, passFrom: Air, passTo: Air})
	return hit, ok
}

func cast(w *world.World, r *ray) (hit Hit, glass film, ok bool) {
	table := models()
	start := r.from.Pos()
	cell := [3]int{start.X, start.Y, start.Z}
	from, dir := r.from.Array(), r.dir.Array()
	inGlass := false
	for {
		p := block.Pos{X: cell[0], Y: cell[1], Z: cell[2]}
		if p.Y < 0 && r.dir.Y <= 0 || p.Y >= terrain.Height && r.dir.Y >= 0 {
			return hit, glass, false
		}
		code := codeAt(w, p)
		if (code < r.passFrom || code > r.passTo) && w.Contains(p) && (!inGlass || !table.isGlass(code)) {
			if hit, ok = meet(code, p, r); ok {
				if code <= Air || code >= table.Solid || hit.texel.Finish.Stops() {
					return hit, glass, hit.Distance < r.limit
				}
				glass = glass.behind(hit.texel)
			}
		}
		inGlass = table.isGlass(code)

		axis, leave := 0, math.Inf(1)
		for i := range cell {
			side := float64(cell[i])
			if dir[i] > 0 {
				side++
			}
			if t := (side - from[i]) / dir[i]; dir[i] != 0 && t < leave {
				axis, leave = i, t
			}
		}
		if leave >= r.limit {
			return hit, glass, false
		}
		cell[axis] += int(math.Copysign(1, dir[axis]))
	}
}

func codeAt(w *world.World, p block.Pos) Code {
	switch cell := w.Peek(p); cell.ID {
	case block.Air:
		return Air
	case block.Water:
		return models().code(cell, w.Peek(p.Side(block.Up)).ID)
	default:
		return models().code(cell, block.Air)
	}
}

// UnderWater reports whether a point is below the surface of water. Still water reaches up to a block
// that lies on it.
func UnderWater(w *world.World, p block.Vec) bool {
	code := codeAt(w, p.Pos())
	roofed := w.Peek(p.Pos().Side(block.Up)).ID.Info().Form == block.Cube
	return code == surfaceWater && roofed || code < Air && fract(p.Y) < models().list[code].boxes[0].Max.Y
}

var wholeCell = []block.Box{{Max: vec(1, 1, 1)}}

// meet returns where a ray first touches a model in the cell at p, and the texel there, which may be open.
func meet(code Code, p block.Pos, r *ray) (Hit, bool) {
	table := models()
	local := r.from.Sub(p.Vec())
	hit := Hit{Distance: math.Inf(1), Code: code, Face: block.Up, cell: p}
	if table.isPlant(code) {
		for _, t := range [...]float64{(local.Z - local.X) / (r.dir.X - r.dir.Z), (1 - local.X - local.Z) / (r.dir.X + r.dir.Z)} {
			at := local.Add(r.dir.Mul(t))
			if t >= 0 && t < hit.Distance && min(at.X, at.Y) >= 0 && max(at.X, at.Y) <= 1 {
				level := min(mipLevel((r.behind+t)*r.detail), 2)
				if texel := atlas().texel(code, block.East, level, at.X, 1-at.Y); texel.Finish.Stops() {
					hit.Distance, hit.texel = t, texel
				}
			}
		}
		return hit, hit.texel.Finish.Stops()
	}

	boxes := table.list[code].boxes
	if code == Air {
		boxes = wholeCell
	}
	for _, b := range boxes {
		enter, leave, face := pierce(b, local, r.dir)
		if code <= Air {
			enter = max(enter, 0)
		}
		if enter >= 0 && enter <= leave+1e-9 && enter < hit.Distance {
			hit.Distance, hit.Face = enter, face
		}
	}
	if math.IsInf(hit.Distance, 1) {
		return hit, false
	}
	slant := max(math.Abs(dot(r.dir, hit.Face.Normal().Vec())), 0.06)
	u, v := faceUV(hit.Face, local.Add(r.dir.Mul(hit.Distance)))
	hit.texel = atlas().texel(code, hit.Face, mipLevel((r.behind+hit.Distance)*r.detail/math.Sqrt(slant)), u, v)
	return hit, true
}

// pierce returns where a line enters and leaves a box, and by which face it enters. It misses the box if it
// leaves first.
func pierce(b block.Box, from, dir block.Vec) (enter, leave float64, face block.Face) {
	enter, leave = math.Inf(-1), math.Inf(1)
	lo, hi, o := b.Min.Array(), b.Max.Array(), from.Array()
	for axis, d := range dir.Array() {
		near, far, side := (hi[axis]-o[axis])/d, (lo[axis]-o[axis])/d, rayFaces[2*axis]
		if !math.Signbit(d) {
			near, far, side = far, near, rayFaces[2*axis+1]
		}
		if near > enter {
			enter, face = near, side
		}
		if far < leave {
			leave = far
		}
	}
	return enter, leave, face
}

// faceUV returns where on a face's tile a point of the cell is.
func faceUV(face block.Face, p block.Vec) (u, v float64) {
	switch face {
	case block.East, block.West:
		return p.Z, 1 - p.Y
	case block.North, block.South:
		return p.X, 1 - p.Y
	default:
		return p.X, p.Z
	}
}

// mipLevel returns the level of detail for a pixel that covers the given number of texels.
func mipLevel(texels float64) int {
	level := 0
	for ; level < mipLevels-1 && texels >= 1.3; texels /= 2 {
		level++
	}
	return level
}
