package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// A piece is one box of a figure: of the player, or of the block in the player's hand.
type piece struct {
	pose  pose
	box   block.Box
	coats [len(block.Faces)]coat
}

// A figure is pieces that are drawn together, the farthest first.
type figure []piece

var unitBox = wholeCell[0]

// limb adds a box of the given size that hangs from the origin of p, with a whole tile on each face.
func (f *figure) limb(p pose, size block.Vec, sides, top decal) *piece {
	p = p.moved(-size.X/2, -size.Y, -size.Z/2)
	limb := piece{pose: pose{p.origin, p.x.Mul(size.X), p.y.Mul(size.Y), p.z.Mul(size.Z)}, box: unitBox}
	for i := range limb.coats {
		limb.coats[i] = sides.coat(grey(1), 1)
	}
	limb.coats[block.Up] = top.coat(grey(1), 1)
	*f = append(*f, limb)
	return &(*f)[len(*f)-1]
}

// arm adds an arm that hangs from the origin of p.
func (f *figure) arm(p pose) {
	f.limb(p, vec(0.2, 0.66, 0.22), decalArm, decalJumper).coats[block.Down] = decalBlank.coat(Color{0.87, 0.68, 0.53}, 1)
}

// hold adds a block in its true shape, with its middle at the origin of p.
func (f *figure) hold(p pose, id block.ID) {
	code := showpiece(id)
	boxes := models().list[code].boxes
	if models().isPlant(code) {
		boxes = flatSheet
	}
	for _, b := range boxes {
		part := piece{pose: p.moved(-0.5, -0.5, -0.5), box: b}
		for _, face := range block.Faces {
			part.coats[face] = blockCoat(code, face, grey(1))
		}
		*f = append(*f, part)
	}
}

var flatSheet = []block.Box{{Min: vec(0, 0, 0.5), Max: vec(1, 1, 0.5)}}

// draw adds the figure to a mesh, lit by the given levels, and empties it.
func (f *figure) draw(m *Mesh, sky *Sky, l levels) {
	farness := func(p *piece) float64 {
		return p.pose.point(p.box.Min.Add(p.box.Max).Mul(0.5)).Sub(m.lens.Eye).Len()
	}
	slices.SortFunc(*f, func(a, b piece) int { return cmp.Compare(farness(&b), farness(&a)) })
	for i := range *f {
		p := &(*f)[i]
		for _, face := range block.Faces {
			c := p.coats[face]
			c.color = c.color.times(surfaceLight(sky, unit(p.pose.direction(face.Normal().Vec())), l))
			c.sink = 0.02
			m.face(p.pose, p.box, face, c)
		}
	}
	*f = (*f)[:0]
}

// surfaceLight returns the factor on a texture that makes it look as lit as the blocks around it.
func surfaceLight(sky *Sky, n block.Vec, l levels) Color {
	const typical = 0.4 // a texture's linear brightness
	return develop(sky.roughLight(n, l).scaled(typical)).scaled(1 / math.Sqrt(typical))
}

// stroke returns how far out the arm is: it strikes quickly and comes back slowly.
func (g Gait) stroke() float64 { return math.Sin(math.Sqrt(clamp01(g.Swing)) * math.Pi) }

// hand adds what the player holds, seen by a camera at the origin of p. aspect is the width of the picture
// divided by its height.
func (f *figure) hand(p pose, h Hand, aspect, liveliness float64) {
	sin, cos := math.Sincos(h.Stride * math.Pi)
	bob, stroke := h.Vigour*0.028, h.stroke()*liveliness
	// The hand keeps its place in the corner of a picture of any shape, and shrinks in a narrow one.
	const depth = 1.9
	halfHeight := depth * math.Tan(handFOV*math.Pi/360) / math.Sqrt(min(aspect, 1))
	size := lerp(0.5, 1, min(aspect/1.4, 1))
	p = p.moved(min(halfHeight*aspect-0.36*size, 0.95), 0.16*size-halfHeight*lerp(0.8, 1, min(aspect, 1)*min(aspect, 1)), -depth).scaled(size).
		moved(sin*bob-0.3*stroke, 0.14*stroke-math.Abs(cos)*bob-0.6*h.Lowered, -0.3*stroke).
		pitched(-0.9 * stroke).rolled(0.25 * stroke)
	switch info := h.Block.Info(); {
	case h.Block == block.Air:
		f.arm(p.moved(0.2, -0.3, 0.1).rolled(0.55).pitched(2.6).yawed(0.5))
	case h.Block == block.Torch:
		f.hold(p.moved(0, 0.2, 0).pitched(0.1).yawed(-1.1).scaled(0.9), h.Block)
	case info.Form == block.Plant:
		f.hold(p.moved(0, 0.14, 0).yawed(-0.6).scaled(0.66), h.Block)
	default:
		f.hold(p.pitched(0.15).yawed(-1.05).scaled(0.36), h.Block)
	}
}

// body adds the player, who stands 1.8 blocks tall.
func (f *figure) body(b Body) {
	const legLength, torsoHeight, headSize = 0.68, 0.66, 0.46
	step := math.Sin(b.Stride*math.Pi) * b.Vigour * 0.8
	hips := poseAt(b.Feet).yawed(b.Yaw).moved(0, legLength-0.14*b.Crouch, 0.16*b.Crouch)
	neck := hips.pitched(-0.6*b.Crouch).moved(0, torsoHeight, 0)
	for _, side := range [...]float64{-1, 1} {
		leg := f.limb(hips.moved(0.125*side, 0, 0).pitched(step*side+0.5*b.Crouch), vec(0.24, legLength, 0.26), decalLeg, decalLeg)
		leg.coats[block.Down] = decalHair.coat(grey(0.6), 1)

		lift := -step * side
		holds := side > 0 && b.Block != block.Air
		if holds {
			lift = lift/2 + 0.35
		}
		if side > 0 {
			lift += 1.4 * b.stroke()
		}
		shoulder := neck.moved(0.35*side, -0.08, 0).pitched(lift).rolled(0.05*side).moved(0, 0.08, 0)
		f.arm(shoulder)
		if holds {
			f.hold(shoulder.moved(0, -0.66, -0.2).scaled(0.3), b.Block)
		}
	}
	f.limb(neck, vec(0.5, torsoHeight, 0.28), decalJumper, decalJumper)
	crown := neck.pitched(0.6*b.Crouch+0.7*b.Pitch).moved(0, headSize, 0)
	head := f.limb(crown, vec(headSize, headSize, headSize), decalCheek, decalHair)
	head.coats[block.North], head.coats[block.South] = decalFace.coat(grey(1), 1), decalHair.coat(grey(1), 1)
}
