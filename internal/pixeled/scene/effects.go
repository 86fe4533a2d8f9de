package scene

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene/art"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// Effects is everything in the picture that is not a block: particles, weather, marks and the player.
// The zero value is ready to use.
type Effects struct {
	// Behind holds the triangles that the world may hide, and Front those that are drawn over it.
	Behind, Front Mesh

	time      float64
	started   bool
	particles []particle
	draws     int // how many random numbers have been used
	bolt      bolt
	figure    figure
	handLight levels
}

// handFOV is narrow, so that what is held near the edge of the picture is not stretched.
const handFOV = 44

// A stage is what effects are drawn for.
type stage struct {
	*Frame
	world *world.World
	sky   *Sky
	mesh  *Mesh
}

func (s stage) levelsAt(p block.Vec) levels { return levelsOf(s.world.LightAt(p.Pos())) }

// lightAt returns the factor on the colour of a small thing at p.
func (s stage) lightAt(p block.Vec) Color {
	return surfaceLight(s.sky, vec(0, 0.7, 0), s.levelsAt(p))
}

// Advance moves the effects on to the frame's time.
func (e *Effects) Advance(w *world.World, f *Frame) {
	dt := min(max(f.Time-e.time, 0), 0.25)
	here := levelsOf(w.LightAt(f.Camera.Pos.Pos()))
	if !e.started {
		e.started, e.handLight, dt = true, here, 0
	}
	e.time = f.Time
	e.moveParticles(w, dt)
	e.bolt.left = max(e.bolt.left-dt, 0)
	l := &e.handLight
	*l = levels{ease(l.sky, here.sky, 8, dt), ease(l.torch, here.torch, 8, dt), ease(l.lava, here.lava, 8, dt), 1}
}

// Heat returns how close the camera is to lava, from 0 to 1.
func (e *Effects) Heat() float64 { return ramp(0.45, 0.75, e.handLight.lava) }

// Build makes the frame's triangles for a picture of the given size.
func (e *Effects) Build(win *Window, f *Frame, sky *Sky, width, height int) {
	e.Behind.reset(f.Camera.Lens(width, height))
	s := stage{f, win.world, sky, &e.Behind}
	e.bolt.draw(s)
	s.marks()
	if f.Body.Visible {
		s.footShadow()
		e.figure.body(f.Body)
		e.figure.draw(s.mesh, sky, s.levelsAt(f.Body.Feet.Add(vec(0, 1.2, 0))))
	}
	s.lamps(win)
	if !f.Options.NoParticles {
		e.drawParticles(s)
	}
	s.weather()

	// The hand keeps its size whatever the field of view.
	camera := Camera{Yaw: f.Camera.Yaw, Pitch: f.Camera.Pitch, FOV: handFOV}
	e.Front.reset(camera.Lens(width, height))
	s.mesh = &e.Front
	if f.Hand.Visible {
		e.figure.hand(camera.pose(), f.Hand, float64(width)/float64(height), math.Sqrt(f.Options.Liveliness()))
		light := e.handLight
		if f.Hand.Block == block.Torch {
			light.torch = max(light.torch, 0.8)
		}
		e.figure.draw(s.mesh, sky, light)
	}
	if s.world.Peek(f.Camera.Pos.Pos()).ID == block.Lava {
		s.wash(Color{1, 0.42, 0.08}, 0.88)
	} else if heat := e.Heat(); heat > 0.05 {
		s.wash(Color{1, 0.45, 0.12}, 0.1*heat)
	}
}

// wash covers the whole picture with a colour.
func (s stage) wash(c Color, opacity float64) {
	l := &s.mesh.lens
	s.mesh.sheet(l.Eye.Add(l.Forward), l.Right.Mul(float64(l.Width)/l.Focal), l.Up.Mul(float64(l.Height)/l.Focal), decalBlank.coat(c, opacity))
}

// lineWidth returns the width in pixels of a fine line.
func (s stage) lineWidth() float64 { return max(1.2, float64(s.mesh.lens.Height)/380) }

// marks draws the cracks and outline of the aimed block, and the marked region.
func (s stage) marks() {
	if cell := s.world.Peek(s.Aim.Pos); s.Aim.Active && cell.ID != block.Air {
		if s.Aim.Crack > 0 && cell.ID.Info().Form != block.Plant {
			cracks := (decalCrack + decal(min(s.Aim.Crack*art.CrackStages, art.CrackStages-1))).coat(grey(1), 1)
			cracks.sink = 0.02
			for _, part := range cell.Shape() {
				for _, face := range block.Faces {
					s.mesh.face(poseAt(s.Aim.Pos.Vec()), part.Box, face, cracks)
				}
			}
		}
		// The outline is dark by day and pale in the dark.
		ink := decalBlank.coat(Color{0.08, 0.06, 0.05}, 0.7)
		if s.lightAt(s.Camera.Pos).luma() < 0.45 {
			ink = decalBlank.coat(grey(0.8), 0.4)
		}
		ink.sink = 0.07
		s.mesh.outline(cell.Bounds().Add(s.Aim.Pos.Vec()), s.lineWidth(), ink)
	}
	if !s.Region.Empty() {
		box, gold := block.Box{Min: s.Region.Min.Vec(), Max: s.Region.Max.Vec()}, Color{1, 0.82, 0.3}
		buried, open := decalBlank.coat(gold, 0.3), decalBlank.coat(gold, 1)
		buried.sink, open.sink = math.MaxInt16, 0.12
		s.mesh.outline(box, s.lineWidth(), buried)
		s.mesh.outline(box, 1.6*s.lineWidth(), open)
	}
}

// footShadow darkens the ground under the body.
func (s stage) footShadow() {
	const reach = 4
	from := s.Body.Feet.Add(vec(0, 0.5, 0))
	if hit, ok := s.world.Cast(from, vec(0, -1, 0), reach, world.Solid); ok {
		shadow := decalBlank.coat(Color{}, 0.55*(1-hit.Distance/reach))
		shadow.soft = 1
		s.mesh.sheet(from.Sub(vec(0, hit.Distance-0.02, 0)), vec(0.7, 0, 0), vec(0, 0, 0.7), shadow)
	}
}

// lamps draws the halos and sparks of the torches nearby, and the bubbles that lava throws up.
func (s stage) lamps(win *Window) {
	const reach = 40
	for cp, slot := range win.each {
		if max(abs(cp.X-win.centre.X), abs(cp.Z-win.centre.Z))*terrain.Side > reach+terrain.Side/2 || slot.chunk == nil {
			continue
		}
		for _, i := range slot.lamps {
			p := cp.At(int(i))
			away := p.Centre().Sub(s.Camera.Pos).Len()
			if away > reach || !s.mesh.sees(p.Centre(), 1.5) {
				continue
			}
			switch cell := slot.chunk.Cell(int(i)); {
			case cell.ID == block.Torch:
				shape := cell.Shape()
				flame := shape[len(shape)-1].Add(p.Vec())
				s.torch(flame.Min.Add(flame.Max).Mul(0.5), art.Random(p.X, p.Z, p.Y), away, ramp(reach, reach-10, away))
			case cell.ID == block.Lava && away < 18 && !s.Options.NoParticles:
				s.bubble(p)
			}
		}
	}
}

func (s stage) torch(flame block.Vec, luck, away, strength float64) {
	t := s.Time + 10*luck
	flicker := 1 + 0.08*s.Options.Liveliness()*(math.Sin(t*11)+math.Sin(t*17.3))
	daylight := s.levelsAt(flame).sky * s.sky.lampFade()
	s.mesh.spot(flame, 0.6*flicker, glowCoat(Color{1, 0.62, 0.25}, 0.55*strength*(1-daylight)*ramp(0.5, 2, away), 0.6))
	if s.Options.NoParticles || away > 16 {
		return
	}
	for i := range 2 {
		age := fract(t*0.7*s.Options.Liveliness() + float64(i)/2)
		rise := vec(0.08*age*math.Sin(t*3+float64(i)), 0.1+0.5*age, 0.08*age*math.Cos(t*2.3))
		s.mesh.spot(flame.Add(rise), 0.022*(1-age*age), decalBlank.coat(Color{1, 0.85 - 0.45*age, 0.35 - 0.3*age}, 1))
	}
}

// bubble now and then swells a bubble on the lava at p, which pops into a spark.
func (s stage) bubble(p block.Pos) {
	const period, swelling, flight = 7, 0.7, 0.8
	t := s.Time*s.Options.Liveliness()/period + art.Random(p.X, p.Z, p.Y)
	turn, age := int(t), fract(t)*period
	if age > swelling+flight {
		return
	}
	at := p.Vec().Add(vec(0.15+0.7*art.Random(p.X, p.Z, turn), 1, 0.15+0.7*art.Random(p.Z, p.X, turn)))
	if age < swelling {
		s.mesh.spot(at, 0.11*age/swelling, decalBlank.coat(Color{1, 0.86, 0.42}, 1))
		return
	}
	age = (age - swelling) / flight
	at = at.Add(vec(0.6*age*(art.Random(p.X, turn, 1)-0.5), 4.4*age*(1-age), 0.6*age*(art.Random(p.Z, turn, 2)-0.5)))
	s.mesh.spot(at, 0.2, glowCoat(Color{1, 0.45, 0.1}, 0.6, 0.1))
	s.mesh.spot(at, 0.045*(1-0.5*age), decalBlank.coat(Color{1, 0.9 - 0.4*age, 0.4}, 1))
}
