package scene

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
	"github.com/cubby/cubby/internal/testenv"
)

func TestEveryCellHasAModelOfItsOwnShape(t *testing.T) {
	table := models()
	if len(table.list) > maxModels {
		t.Fatalf("%d models do not fit the atlas", len(table.list))
	}
	for _, id := range block.Palette() {
		for v := range block.Variant(block.Variants) {
			cell := block.Cell{ID: id, Variant: v}
			m := &table.list[table.code(cell, block.Air)]
			near := func(b block.Box, p block.Part) bool { return b.Min.Sub(p.Min).Len()+b.Max.Sub(p.Max).Len() < 0.01 }
			if m.id != id || !slices.EqualFunc(m.boxes, cell.Shape(), near) {
				t.Errorf("%v is drawn as %v with %v", cell, m.id, m.boxes)
			}
		}
	}
}

func TestEveryBlockLooksLikeNoOther(t *testing.T) {
	const size = 32
	icons := map[block.ID]*image.RGBA{block.Air: Icon(block.Air, size)}
	for _, id := range block.Palette() {
		icon := Icon(id, size)
		for other, theirs := range icons {
			differing := 0
			for i, v := range icon.Pix {
				if abs(int(v)-int(theirs.Pix[i])) > 12 {
					differing++
				}
			}
			if differing < size*size/5 {
				t.Errorf("%v and %v differ in only %d values", id, other, differing)
			}
		}
		icons[id] = icon
	}
}

func TestOresCanBeToldApartWithoutColour(t *testing.T) {
	ores, skins := []block.ID{block.Stone, block.CoalOre, block.IronOre, block.GoldOre, block.DiamondOre}, plainSkins()
	for i, a := range ores {
		for _, b := range ores[:i] {
			differing := 0
			for y, row := range skins[a][block.Up] {
				for x, p := range row {
					if q := skins[b][block.Up][y][x]; math.Abs(colorOf(p.R, p.G, p.B).luma()-colorOf(q.R, q.G, q.B).luma()) > 0.12 {
						differing++
					}
				}
			}
			if differing < 25 {
				t.Errorf("in grey, %v and %v differ in only %d texels", a, b, differing)
			}
		}
	}
}

func anyCamera(t *rapid.T, lo, hi block.Vec) Camera {
	between := func(a, b float64, name string) float64 {
		return lerp(a, b, (float64(rapid.IntRange(0, 996).Draw(t, name))+0.37)/997)
	}
	return Camera{
		Pos: vec(between(lo.X, hi.X, "x"), between(lo.Y, hi.Y, "y"), between(lo.Z, hi.Z, "z")),
		Yaw: between(-math.Pi, math.Pi, "yaw"), Pitch: between(-1.55, 1.55, "pitch"), FOV: between(30, 110, "fov"),
	}
}

// What the player aims at must be what the middle of the picture shows.
func TestThePictureAgreesWithTheAim(t *testing.T) {
	testenv.SeedProperties(t)
	w := world.New(terrain.Flat, 1)
	for p := range world.Span(block.Pos{X: 58, Y: 29, Z: 58}, block.Pos{X: 70, Y: 34, Z: 70}).Cells {
		id := [...]block.ID{block.Stairs, block.Slab, block.Fence, block.Chest, block.Bed, block.Torch, block.Stone}[(p.X+3*p.Y+5*p.Z)%7]
		if p.Y == 29 && (p.X+p.Z)%2 == 0 {
			w.Set(p, block.Placed(id, block.Compass[p.X%4], block.Faces[p.Z%6], false))
		} else {
			w.Set(p, block.Cell{})
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		camera := anyCamera(t, vec(62, 30.1, 62), vec(66, 32, 66))
		lens, player := camera.Lens(100, 50), pixeled.Player{Yaw: camera.Yaw, Pitch: camera.Pitch}
		seen, sees := Cast(w, camera.Pos, lens.Ray(50, 25), 4)
		aimed, aims := w.Cast(camera.Pos, player.Direction(), 4, world.Aimable)
		if sees != aims || sees && (seen.cell != aimed.Pos || seen.Face != aimed.Face) {
			t.Fatalf("sees %+v and aims at %+v", seen, aimed)
		}
	})
}

func TestTilesCoverWhatTheirRaysMeet(t *testing.T) {
	testenv.SeedProperties(t)
	const distance = 40
	w, middle := world.New(terrain.Endless, 6), vec(-125, 25, 5)
	for i, id := range []block.ID{block.Fence, block.Pane, block.Glass, block.Torch} {
		w.Set(block.Pos{X: -135 + 5*i, Y: 22 + 3*i, Z: 4 * i}, block.Cell{ID: id})
	}
	w.Stream(middle, distance+32, math.MaxInt)
	m := NewWindow(w, Layouts[1])
	rapid.Check(t, func(t *rapid.T) {
		camera := anyCamera(t, middle.Sub(vec(12, 8, 12)), middle.Add(vec(12, 20, 12)))
		if w.Peek(camera.Pos.Pos()).ID.Opaque() {
			t.Skip("underground")
		}
		m.Move(camera.Pos, distance)
		for range m.Patches {
		}
		lens := camera.Lens(rapid.IntRange(1, 400).Draw(t, "width"), rapid.IntRange(1, 400).Draw(t, "height"))
		var tiling Tiling
		tiling.Cut(m, lens, distance, block.Vec{})
		for i := range 300 {
			pixel := image.Pt(i*37%lens.Width, i*101%lens.Height)
			count := func(tiles []Tile) int {
				return len(slices.DeleteFunc(slices.Clone(tiles), func(tile Tile) bool { return !pixel.In(tile.Rectangle) }))
			}
			dir := unit(lens.Ray(float64(pixel.X)+0.5, float64(pixel.Y)+0.5))
			hit, glass, ok := cast(w, &ray{from: camera.Pos, dir: dir, limit: distance, passFrom: Air, passTo: Air})
			for _, tile := range slices.Concat(tiling.World[:]...) {
				if start := 1/tile.Nearness(float64(pixel.Y)+0.5) - 1; ok && pixel.In(tile.Rectangle) && start > hit.Distance {
					t.Fatalf("%v starts at %v, past a block at %v", pixel, start, hit.Distance)
				}
			}
			dry, watery, anything := count(tiling.World[Dry]), count(tiling.World[Watery]), count(tiling.World[Anything])
			wet := glass.opacity > 0 || ok && (hit.Code < Air || models().isGlass(hit.Code))
			shaped := ok && models().isShape(hit.Code)
			switch tiles := dry + watery + anything; {
			case tiles > 1, tiles == 0 && ok, wet && dry == 1, shaped && anything == 0:
				t.Fatalf("%v meets %v and is in %d dry tiles, %d watery and %d for anything", pixel, hit.Code.Block(), dry, watery, anything)
			case count(tiling.Sky) == 0 && (dir.Y > 0 || tiles == 0):
				t.Fatalf("%v has no sky behind it", pixel)
			}
		}
	})
}

func TestWaterBehindGroundNeedsNoWateryTile(t *testing.T) {
	w, camera := world.New(terrain.Flat, 1), Camera{Pos: vec(64, 40, 90), Pitch: -0.6}
	w.Stream(camera.Pos, 48, math.MaxInt)
	win := NewWindow(w, Layouts[0])
	wateryPixels := func() (area int) {
		win.Move(camera.Pos, 48)
		for range win.Patches {
		}
		var tiling Tiling
		tiling.Cut(win, camera.Lens(640, 360), 48, block.Vec{})
		for _, tile := range tiling.World[Watery] {
			area += tile.Dx() * tile.Dy()
		}
		return area
	}
	w.Set(block.Pos{X: 64, Y: 20, Z: 64}, block.Cell{ID: block.Water})
	if area := wateryPixels(); area != 0 {
		t.Errorf("buried water makes %d pixels watery", area)
	}
	w.Set(block.Pos{X: 70, Y: 29, Z: 70}, block.Cell{ID: block.Water})
	if area := wateryPixels(); area == 0 || area > 64*40 {
		t.Errorf("one block of open water makes %d pixels watery", area)
	}
}

func TestTheDayHasNoSuddenChange(t *testing.T) {
	up, full := vec(0, 1, 0), levels{sky: 1, open: 1}
	look := func(clock float64) [2]Color {
		sky := SkyOf(&Frame{Clock: clock}, 0)
		return [2]Color{develop(sky.light(up, full, 1)), sky.air(vec(1, 0, 0))}
	}
	const steps = 2400
	for i := range steps {
		before, after := look(float64(i)/steps), look(float64(i+1)/steps)
		for j := range before {
			if change := after[j].plus(before[j].scaled(-1)).each(math.Abs); max(change.R, change.G, change.B) > 0.02 {
				t.Fatalf("at %.3f: from %v to %v", float64(i)/steps, before[j], after[j])
			}
		}
	}
	if noon, midnight := look(0.5), look(0); midnight[0].luma() > noon[0].luma()/2 {
		t.Errorf("midnight is lit %v and noon %v", midnight[0], noon[0])
	}
	if sunrise := look(0.255)[1]; sunrise.R < 2*sunrise.B {
		t.Errorf("the fog towards the sunrise is %v", sunrise)
	}
}

// follow plays a second of the rig and returns its frames.
func follow(r *Rig, w *world.World, o Options, p Player, speed float64) (frames []Frame) {
	for i := range 60 {
		f := Frame{Time: float64(i) / 60, Options: o}
		p.Feet.Z, p.Stride = p.Feet.Z-speed/60, p.Stride+speed/60/1.9
		r.Follow(&f, w, p)
		frames = append(frames, f)
	}
	return frames
}

func TestTheRig(t *testing.T) {
	w := world.New(terrain.Flat, 1)
	walker := Player{Feet: vec(64.5, 29, 64.5), EyeHeight: 1.62, OnGround: true, Sprinting: true}
	bobs := func(f Frame) bool { return math.Abs(f.Camera.Pos.Y-30.62) > 0.01 }
	for _, c := range []struct {
		options      Options
		bob, stretch bool
	}{{Options{}, true, true}, {Options{NoBob: true}, false, true}, {Options{ReducedMotion: true}, false, false}} {
		frames := follow(&Rig{}, w, c.options, walker, 7)
		if bob, stretch := slices.ContainsFunc(frames, bobs), frames[59].Camera.FOV > DefaultFOV; bob != c.bob || stretch != c.stretch {
			t.Errorf("%+v: bob %v, stretch %v", c.options, bob, stretch)
		}
	}

	walker.Zooming = true
	if fov := follow(&Rig{}, w, Options{}, walker, 0)[59].Camera.FOV; math.Abs(fov-0.42*DefaultFOV) > 0.1 {
		t.Errorf("zoomed to %v", fov)
	}

	var r Rig
	r.Swing()
	if frames := follow(&r, w, Options{}, walker, 0); frames[8].Hand.Swing < 0.3 || frames[59].Hand.Swing != 0 {
		t.Errorf("a swing is at %v, and then at %v", frames[8].Hand.Swing, frames[59].Hand.Swing)
	}

	walker.ThirdPerson = true
	if f := follow(&Rig{}, w, Options{}, walker, 0)[59]; math.Abs(f.Camera.Pos.Z-69.1) > 0.01 || !f.Body.Visible || f.Hand.Visible {
		t.Errorf("third person in the open: %+v", f)
	}
	w.Set(block.Pos{X: 64, Y: 30, Z: 67}, block.Cell{ID: block.Stone})
	if z := follow(&Rig{}, w, Options{}, walker, 0)[0].Camera.Pos.Z; z >= 67 || z < 66 {
		t.Errorf("with a wall at 67 the camera is at %v", z)
	}
}

// triangles returns how many the effects make of a frame.
func triangles(e *Effects, w *world.World, f Frame) int {
	win, sky := NewWindow(w, Layouts[0]), SkyOf(&f, 0)
	e.Advance(w, &f)
	e.Build(win, &f, &sky, 160, 90)
	return len(e.Behind.Indices) / 3
}

func TestEffectsObeyTheSwitchesAndEnd(t *testing.T) {
	w, camera := world.New(terrain.Flat, 1), Camera{Pos: vec(64, 30.6, 64)}
	w.Stream(camera.Pos, 32, math.MaxInt)
	var e Effects
	e.Show(pixeled.Event{Kind: pixeled.Broke, At: vec(64, 30.5, 60), Block: block.Sand})
	if triangles(&e, w, Frame{Camera: camera}) == 0 || triangles(&e, w, Frame{Camera: camera, Options: Options{NoParticles: true}}) != 0 {
		t.Error("the particles ignore their switch")
	}
	for i := range 8 {
		triangles(&e, w, Frame{Camera: camera, Time: float64(i) / 5})
	}
	if left := len(e.particles); left != 0 {
		t.Errorf("%d particles outlive a second and a half", left)
	}

	rain := Frame{Camera: camera, Weather: Weather{Intensity: 1}}
	dry := rain
	dry.Options.NoWeather = true
	if triangles(&e, w, rain) < 100 || triangles(&e, w, dry) != 0 || SkyOf(&dry, 0) != SkyOf(&Frame{}, 0) {
		t.Error("the weather ignores its switch")
	}
	for p := range world.Span(block.Pos{X: 48, Y: 40, Z: 48}, block.Pos{X: 80, Y: 40, Z: 80}).Cells {
		w.Set(p, block.Cell{ID: block.Glass})
	}
	if n := triangles(&e, w, rain); n != 0 {
		t.Errorf("%d triangles of rain fall through a roof", n)
	}
}
