package scene

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// Sky is the colours and lights of one moment.
type Sky struct {
	Sun block.Vec // towards the sun; the moon is opposite

	// Colours as the screen shows them.
	Zenith, Horizon      Color
	Glow                 Color // what the sun adds to the air around it
	SunDisc              Color
	CloudLit, CloudShade Color

	Night float64 // how much of the moon and stars shows
	Cover float64 // the level of noise above which there is cloud

	// Lights, which are linear: the screen shows their square root.
	KeyDir   block.Vec // towards the sun, or the moon at night
	KeyLight Color
	SkyLight Color
	Gloom    float64 // reaches everywhere
}

// The linear colours that never change.
var (
	Depths     = Color{0.012, 0.125, 0.27} // deep water in full light
	TorchLight = Color{1.75, 0.98, 0.40}
	LavaLight  = Color{4.2, 1.15, 0.3}
	Bounce     = Color{1.3, 1.05, 0.72} // what the ground makes of the sky's light
	GloomTint  = Color{0.9, 0.9, 1.2}
)

// SkyOf returns the sky of a frame. flash is the brightness of lightning, from 0 to 1.
func SkyOf(f *Frame, flash float64) Sky {
	height, across := math.Sincos(2 * math.Pi * (f.Clock - 0.25))
	day := ramp(-0.2, 0.36, height)
	dusk := clamp01(1 - math.Abs(height-0.06)/0.42)
	dusk *= dusk * (3 - 2*dusk)
	high := ramp(0.1, 0.7, height)

	s := Sky{Sun: unit(vec(across, height, 0.32)), Night: ramp(0.02, -0.2, height), Cover: 0.56}
	s.Zenith = Color{0.03, 0.05, 0.15}.towards(Color{0.25, 0.50, 0.88}, day).towards(Color{0.27, 0.33, 0.60}, 0.6*dusk)
	s.Horizon = Color{0.10, 0.14, 0.27}.towards(Color{0.73, 0.85, 0.94}, day).towards(Color{0.86, 0.61, 0.54}, 0.85*dusk)
	s.Glow = Color{0.12, 0.09, 0.03}.scaled(day).towards(Color{0.42, 0.17, -0.16}, dusk)
	s.SunDisc = Color{1, 0.62, 0.2}.towards(Color{1, 0.93, 0.7}, high)
	s.CloudLit = Color{0.17, 0.2, 0.32}.towards(Color{1, 0.99, 0.96}, day).towards(Color{1, 0.74, 0.58}, dusk)
	s.CloudShade = Color{0.07, 0.09, 0.18}.towards(Color{0.72, 0.78, 0.89}, day).towards(Color{0.5, 0.41, 0.55}, dusk)

	s.KeyDir = s.Sun
	s.KeyLight = Color{2, 0.9, 0.3}.towards(Color{1.1, 0.92, 0.62}, high).scaled(ramp(-0.04, 0.06, height))
	if height < -0.04 {
		s.KeyDir, s.KeyLight = s.Sun.Mul(-1), Color{0.09, 0.125, 0.22}.scaled(ramp(-0.04, -0.25, height))
	}
	// A light that grazed the ground would leave all of it dark, and send shadows across the whole view.
	s.KeyDir.Y = math.Hypot(s.KeyDir.Y, 0.2)
	s.KeyDir = unit(s.KeyDir)
	s.SkyLight = Color{0.075, 0.1, 0.2}.towards(Color{0.44, 0.53, 0.72}, day).towards(Color{0.44, 0.39, 0.52}, 0.8*dusk)
	s.Gloom = 0.006 + 0.3*f.Options.Brightness*f.Options.Brightness

	s.overcast(f.Storm())
	lightning := Color{0.5, 0.52, 0.62}.scaled(flash)
	for _, c := range [...]*Color{&s.Zenith, &s.Horizon, &s.CloudLit, &s.CloudShade, &s.SkyLight} {
		*c = c.plus(lightning)
	}
	return s
}

func (s *Sky) overcast(w Weather) {
	amount, darkness := clamp01(w.Intensity), 0.74
	switch {
	case w.Snow:
		darkness = 0.95
	case w.Thunder:
		darkness = 0.55
	}
	slate := Color{0.93, 1, 1.12}.scaled(s.Horizon.luma() * darkness)
	s.Zenith = s.Zenith.towards(slate.scaled(0.75), amount)
	s.Horizon = s.Horizon.towards(slate, amount)
	s.CloudLit = s.CloudLit.towards(slate.scaled(1.02), amount)
	s.CloudShade = s.CloudShade.towards(slate.scaled(0.56), amount)
	s.Glow = s.Glow.scaled(1 - 0.9*amount)
	s.SunDisc = s.SunDisc.scaled(1 - amount)
	s.Night *= 1 - amount
	s.Cover = lerp(s.Cover, 0.22, amount)
	s.KeyLight = s.KeyLight.scaled(1 - 0.92*amount)
	// The night is left as bright as it was, so that a storm at midnight can still be played.
	dull := Color{0.92, 1, 1.2}.scaled(max(s.SkyLight.luma()*(0.2+darkness), 0.11))
	s.SkyLight = s.SkyLight.towards(dull, amount)
}

// air returns the colour of the sky, and of fog, in direction d.
func (s *Sky) air(d block.Vec) Color {
	low := math.Pow(1-max(d.Y, min(-d.Y, 0.3)), 4)
	near := math.Pow(0.5+0.5*dot(d, s.Sun), 4)
	return s.Zenith.towards(s.Horizon, low).scaled(1 + 0.5*min(max(d.Y, -0.3), 0)).
		plus(s.Glow.scaled(near*(0.15+0.85*low) + 0.3*near*near*near*near))
}

// levels is the light at a point, each kind from 0 to 1, and how open the place is.
type levels struct{ sky, torch, lava, open float64 }

func levelsOf(l world.Light) levels {
	const full = block.MaxLight
	return levels{float64(l.Sky()) / full, float64(l.Torch()) / full, float64(l.Lava()) / full, 1}
}

// light returns the linear light on a surface with normal n, which the given share of the key light reaches.
func (s *Sky) light(n block.Vec, l levels, key float64) Color {
	lamp := func(level float64) float64 { return level * level * (0.3 + 1.1*level*level) }
	open := l.open * (0.35 + 0.65*l.open)
	facing := 0.84 + 0.16*n.Y - 0.09*math.Abs(n.X)
	slant := max(dot(n, s.KeyDir), 0)
	sky := Bounce.towards(grey(1), 0.5+0.5*n.Y).times(s.SkyLight).scaled(l.sky * l.sky)
	lamps := TorchLight.scaled(lamp(l.torch)).plus(LavaLight.scaled(lamp(l.lava)))
	lamps = lamps.scaled(1 - l.sky*l.sky*s.lampFade())
	return sky.plus(lamps).plus(GloomTint.scaled(s.Gloom)).scaled(open * facing).
		plus(s.KeyLight.scaled(key * min(2*slant, 0.3+0.66*slant) * (0.4 + 0.6*open)))
}

// lampFade returns the share of a lamp's light that goes unnoticed under the open sky.
func (s *Sky) lampFade() float64 { return 0.85 * ramp(0.15, 0.55, s.SkyLight.G) }

// roughLight is like light, but guesses from the sky's level whether the place is in shadow.
func (s *Sky) roughLight(n block.Vec, l levels) Color { return s.light(n, l, ramp(0.87, 1, l.sky)) }

// develop turns linear light into a colour for the screen, rounding off the highlights.
func develop(c Color) Color {
	return c.each(func(v float64) float64 { return math.Sqrt(v / math.Sqrt(1+0.42*v*v)) })
}

// FogStart returns the distance from which the world fades out, to be gone at the view distance.
func FogStart(distance float64, w Weather) float64 {
	return distance * lerp(0.62, 0.15, clamp01(w.Intensity))
}
