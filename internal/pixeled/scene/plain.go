package scene

import (
	"image"
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene/art"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// How far rays go, in blocks.
const (
	WaterReach  = 28 // through water
	ShadowReach = 40 // towards the sun
)

// WaterSkin is the depth that a surface adds to water, so that even a puddle is blue.
const WaterSkin = 1.3

// MaxLegs is how many stretches of air and water, by turns, one ray may cross.
const MaxLegs = 4

// SeaSurface is the height of the sea's surface.
const SeaSurface = terrain.SeaLevel + float64(surfaceWater)/float64(FullWater)

// Islanded reports whether a kind of world is drawn with open sea beyond its edges.
func Islanded(kind terrain.Kind) bool { return kind == terrain.Classic || kind == terrain.Small }

// Render draws a frame on the CPU, loading what it needs of the world: blocks, textures, light, shadows,
// water, sky and fog. It leaves out whatever moves by itself, and the player.
func Render(w *world.World, f *Frame, width, height int) *image.RGBA {
	w.Stream(f.Camera.Pos, f.Options.Distance(), math.MaxInt)
	p := plain{
		world: w, frame: f, lens: f.Camera.Lens(width, height), sky: SkyOf(f, 0),
		distance: float64(f.Options.Distance()),
		daylight: Exposure(w, f.Camera.Pos),
		tints:    map[world.ChunkPos]*chunkTints{},
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := p.pixel(unit(p.lens.Ray(float64(x)+0.5, float64(y)+0.5)))
			img.SetRGBA(x, y, c.Opaque())
		}
	}
	return img
}

// Exposure returns how much daylight the air around a camera holds: fog is dark in a cave.
func Exposure(w *world.World, eye block.Vec) float64 {
	return ramp(0, 0.6, levelsOf(w.LightAt(eye.Pos())).sky)
}

type plain struct {
	world              *world.World
	frame              *Frame
	lens               Lens
	sky                Sky
	distance, daylight float64
	tints              map[world.ChunkPos]*chunkTints
}

// A path is what a ray met on its way through air and water.
type path struct {
	seen         Color   // the linear colour at its end
	sky          float64 // the level of the sky's light there
	length       float64
	ended        bool // at a block
	waterAt      float64
	waterFace    block.Face
	waterCrossed float64
	glass        film
}

func (p *plain) follow(dir block.Vec, inWater bool) path {
	way := path{waterAt: -1, sky: p.daylight}
	for range MaxLegs {
		r := ray{p.lens.Eye.Add(dir.Mul(way.length)), dir, p.distance - way.length, Air, Air, p.lens.Detail(), way.length}
		if inWater {
			r.limit, r.passFrom, r.passTo = WaterReach, 0, FullWater
		}
		hit, glass, ok := cast(p.world, &r)
		left := 1 - way.glass.opacity
		way.glass = film{way.glass.color.plus(glass.color.scaled(left)), way.glass.opacity + glass.opacity*left}
		if !ok {
			hit.Distance = r.limit
		}
		way.length += hit.Distance
		if inWater {
			way.waterCrossed += hit.Distance
		}
		if !ok {
			break
		}
		if hit.Code > Air {
			way.seen, way.sky = p.shade(&r, hit)
			way.ended = true
			break
		}
		if way.waterAt < 0 {
			way.waterAt, way.waterFace = way.length, hit.Face
		}
		way.length += 1e-6
		inWater = !inWater
	}
	return way
}

func (p *plain) pixel(dir block.Vec) Color {
	eye, up := p.lens.Eye, vec(0, 1, 0)
	submerged := UnderWater(p.world, eye)
	way := p.follow(dir, submerged)
	toSea := (SeaSurface - eye.Y) / dir.Y
	if Islanded(p.world.Kind()) && !way.ended && !submerged && way.waterAt < 0 && dir.Y < 0 && toSea > 0 {
		way.waterAt, way.waterFace, way.waterCrossed = toSea, block.Up, WaterReach
	}
	air, first := p.sky.air(dir), way.length
	if !way.ended && way.waterCrossed < WaterReach {
		way.seen = air.times(air)
	}

	if way.waterAt >= 0 {
		way.waterCrossed += WaterSkin
	}
	around := levelsOf(p.world.LightAt(eye.Add(dir.Mul(max(way.waterAt-0.01, 0))).Pos()))
	c := develop(through(way.seen, way.waterCrossed, p.sky.light(up, around, 0.7*around.sky*around.sky)))
	switch {
	case submerged:
		first = 0
	case way.waterAt >= 0:
		n := way.waterFace.Normal().Vec()
		grazing := 1 - math.Abs(dot(dir, n))
		mirrored := p.sky.air(dir.Sub(n.Mul(2 * dot(dir, n)))).scaled(around.sky * around.sky)
		c = c.times(c).towards(mirrored.times(mirrored), 0.025+0.85*grazing*grazing*grazing*(0.4+0.6*grazing)).each(math.Sqrt)
		first = way.waterAt
	}

	fog := air.scaled(max(way.sky, p.daylight))
	haze := min(first/p.distance, 1)
	c = c.towards(fog, haze*(0.1+0.26*haze))
	fade := ramp(FogStart(p.distance, p.frame.Storm()), p.distance, first)
	if dir.Y > 0 {
		fog = air.plus(p.sunAndMoon(dir))
	}
	c = c.towards(fog, fade*fade*(3-2*fade))
	filmLight := develop(p.sky.roughLight(up, levels{sky: max(way.sky, 0.8*p.daylight), open: 1}).scaled(0.8))
	return way.glass.color.times(filmLight).plus(c.scaled(1 - way.glass.opacity))
}

func (p *plain) sunAndMoon(dir block.Vec) Color {
	along := dot(dir, p.sky.Sun)
	off := 1 - along*along
	disc := ramp(0.046, 0.042, math.Sqrt(max(off, 0)))
	if along < 0 {
		return grey(0.8 * disc * p.sky.Night)
	}
	return p.sky.SunDisc.scaled((disc + 0.0014/(0.003+off)) * ramp(0, 0.5, along) * ramp(0, 0.04, dir.Y))
}

// through returns the linear colour c as seen through a length of water that is lit by the given light.
func through(c Color, length float64, light Color) Color {
	left := Color{0.46, 0.125, 0.085}.each(func(rate float64) float64 { return math.Exp(-rate * length) })
	return c.times(left).plus(Depths.times(light).scaled(1 - left.G*left.B))
}

// shade returns the linear colour of a hit, and the level of the sky's light on it.
func (p *plain) shade(r *ray, hit Hit) (Color, float64) {
	n := hit.Face.Normal().Vec()
	at := r.at(hit.Distance).Add(n.Mul(0.004))
	l := p.levelsOn(at, hit.Face)
	key := ramp(0.87, 1, l.sky)
	if p.frame.Options.Quality > Low && l.sky > 0 && dot(n, p.sky.KeyDir) > 0 {
		_, _, blocked := cast(p.world, &ray{at, p.sky.KeyDir, ShadowReach, 0, Air, 0, 0})
		if key = ramp(0, 0.3, l.sky); blocked {
			key = 0
		}
	}
	cp := world.ChunkOf(hit.cell)
	if p.tints[cp] == nil {
		tints := tintsOf(p.world, cp)
		p.tints[cp] = &tints
	}
	tint := p.tints[cp].at(terrain.Index(hit.cell.X, 0, hit.cell.Z))
	return lit(hit.texel, tint, p.sky.light(n, l, key)), l.sky
}

// lit returns the linear colour of a texel under a tint and a light.
func lit(t art.Texel, tint, light Color) Color {
	finish := float64(t.Finish)
	c := colorOf(t.R, t.G, t.B).times(grey(1).towards(tint, ramp(float64(art.Plain), float64(art.Tinted), finish)))
	return c.times(c).times(light.towards(grey(1.7), ramp(float64(art.Plain), float64(art.Glowing), finish)))
}

// levelsOn blends the light of the four cells nearest to a point that lies just off a face.
func (p *plain) levelsOn(at block.Vec, face block.Face) levels {
	cell := at.Pos()
	off := at.Sub(cell.Centre())
	u, v := block.Pos{X: 1}, block.Pos{Y: 1}
	switch face {
	case block.East, block.West:
		u = block.Pos{Z: 1}
	case block.Up, block.Down:
		v = block.Pos{Z: 1}
	default:
	}
	wu, wv := dot(off, u.Vec()), dot(off, v.Vec())
	if wu < 0 {
		u, wu = block.Pos{}.Sub(u), -wu
	}
	if wv < 0 {
		v, wv = block.Pos{}.Sub(v), -wv
	}
	var sum levels
	add := func(q block.Pos, weight float64) (open bool) {
		l := levelsOf(p.world.LightAt(q))
		share := float64(openness[p.world.Peek(q).ID]) / fullyOpen
		weight *= share
		sum = levels{sum.sky + l.sky*weight, sum.torch + l.torch*weight, sum.lava + l.lava*weight, sum.open + weight}
		return share > 0
	}
	add(cell, (1-wu)*(1-wv))
	// Light does not slip between two blocks that meet at an edge.
	if first, second := add(cell.Add(u), wu*(1-wv)), add(cell.Add(v), (1-wu)*wv); first || second {
		add(cell.Add(u).Add(v), wu*wv)
	}
	open := max(sum.open, 0.001)
	return levels{sum.sky / open, sum.torch / open, sum.lava / open, sum.open}
}
