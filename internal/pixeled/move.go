package pixeled

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// Speeds are in blocks a second.
const (
	walkSpeed, sprintSpeed, crouchSpeed = 4.6, 7.4, 1.7
	flySpeed, flyBoost                  = 11, 1.6
	gravity, jumpSpeed, fastestFall     = 30, 9.2, 60
	climbSpeed, slideSpeed              = 3.2, 1.6
	swimSpeed, leapSpeed                = 3.4, 5.06
	sinkSpeed, wadeSinkSpeed            = 6.568, 5.6

	stepHeight, autoJumpHeight, bankHeight = 0.55, 1.02, 1.3
	strideLength                           = 1.9
)

// ease moves v towards target, closing the gap at the given rate a second.
func ease(v, target, rate float64) float64 {
	if math.Abs(target-v) < 1e-6 {
		return target
	}
	return v + (target-v)*min(1, rate*dt)
}

func (g *Game) setFlight(on bool) {
	if p := &g.Player; p.Flying != on {
		p.Flying, p.Velocity.Y = on, 0
		g.emit(Event{Kind: FlightChanged})
	}
}

func (g *Game) move(in Input) {
	p := &g.Player
	g.sense()
	p.Crouching = in.Crouch && !p.Flying
	p.Sprinting = in.Sprint && !p.Crouching && (in.Forward != 0 || in.Right != 0)
	g.accelerate(in)

	from, wasInWater, dive := p.Feet, p.InWater, -p.Velocity.Y
	g.moveAcross(axisX, &p.Velocity.X, in)
	g.moveAcross(axisZ, &p.Velocity.Z, in)
	g.moveUpOrDown()
	eye := standingEye
	if p.Crouching {
		eye = crouchingEye
	}
	p.EyeHeight = ease(p.EyeHeight, eye, 14)

	g.sense()
	if p.InWater && !wasInWater {
		g.emit(Event{Kind: Splashed, Block: block.Water, N: int(max(0, dive))})
	}
	g.travel(p.Feet.Sub(from))
}

// sense notes what the player is in.
func (g *Game) sense() {
	p := &g.Player
	at := func(dy float64) block.ID { return g.World.Block(p.Feet.Add(block.Vec{Y: dy}).Pos()) }
	legs, chest := at(0.1), at(1)
	p.InLava = legs == block.Lava || chest == block.Lava
	p.InWater = !p.InLava && (legs == block.Water || chest == block.Water)
	p.OnLadder = at(-0.4) == block.Ladder || at(0.2) == block.Ladder || at(1.2) == block.Ladder
	eye := p.Eye()
	cell := g.World.Cell(eye.Pos())
	p.Underwater = cell.ID == block.Water && eye.Y-math.Floor(eye.Y) < cell.Bounds().Max.Y
}

func (g *Game) accelerate(in Input) {
	p := &g.Player
	v := &p.Velocity
	speed, grip := walkSpeed, 12.0
	switch {
	case p.Crouching:
		speed = crouchSpeed
	case p.Sprinting:
		speed = sprintSpeed
	}
	switch {
	case p.Flying:
		speed, grip = flySpeed, TicksPerSecond
		if in.Sprint && in.Jump {
			speed *= flyBoost
		}
		v.Y = upOrDown(in.Jump, in.Crouch || in.Sprint, flySpeed, 0)
	case p.InWater:
		speed, grip = speed*0.62, 3.4
		v.Y = p.swim(in.Jump)
	case p.OnLadder && !p.OnGround:
		speed, grip = speed/2, 18
		v.Y = upOrDown(in.Jump, in.Crouch, climbSpeed, -slideSpeed)
	default:
		if p.OnGround {
			grip = 42
			if in.Jump {
				v.Y = jumpSpeed
				g.emit(Event{Kind: Jumped, Block: g.ground()})
			}
		}
		v.Y = max(-fastestFall, v.Y-gravity*dt)
	}
	sin, cos := math.Sincos(p.Yaw)
	v.X = ease(v.X, (in.Right*cos-in.Forward*sin)*speed, grip)
	v.Z = ease(v.Z, (-in.Right*sin-in.Forward*cos)*speed, grip)
}

func upOrDown(up, down bool, speed, idle float64) float64 {
	switch {
	case up:
		return speed
	case down:
		return -speed
	default:
		return idle
	}
}

// swim returns the player's next upward speed in water.
func (p *Player) swim(up bool) float64 {
	const drag = 2.2
	switch v := p.Velocity.Y; {
	case p.Underwater && up:
		return ease(v, swimSpeed, drag)
	case p.Underwater:
		return ease(v, -sinkSpeed, drag)
	case up:
		return max(leapSpeed, ease(v, -wadeSinkSpeed, drag))
	default:
		return ease(v, -wadeSinkSpeed, drag)
	}
}

// moveAcross moves the player along one horizontal axis at *speed, which a wall takes away.
func (g *Game) moveAcross(a axis, speed *float64, in Input) {
	p := &g.Player
	if *speed == 0 {
		return
	}
	to, blocked := g.slide(p.Feet, a, *speed*dt)
	if lift := p.lift(in); blocked && lift > 0 {
		raised, _ := g.slide(p.Feet, axisY, lift)
		if over, stuck := g.slide(raised, a, *speed*dt); !stuck {
			to, _ = g.slide(over, axisY, p.Feet.Y-over.Y)
			blocked = false
			p.EyeHeight = max(0.4, p.EyeHeight-(to.Y-p.Feet.Y))
		}
	}
	if p.Crouching && p.OnGround && !g.supported(to, stepHeight) {
		to, blocked = p.Feet, true
	}
	p.Feet = to
	if blocked {
		*speed = 0
	}
}

// lift returns the height of the ledge that the player can walk on to just now.
func (p *Player) lift(in Input) float64 {
	switch {
	case p.Flying:
		return 0
	case p.InWater && !p.Underwater && in.Jump:
		return bankHeight
	case !p.OnGround:
		return 0
	case in.AutoJump && !p.Crouching:
		return autoJumpHeight
	default:
		return stepHeight
	}
}

func (g *Game) moveUpOrDown() {
	p := &g.Player
	to, blocked := g.slide(p.Feet, axisY, p.Velocity.Y*dt)
	p.Fallen += max(0, p.Feet.Y-to.Y)
	p.Feet, p.OnGround = to, blocked && p.Velocity.Y < 0
	if blocked {
		p.Velocity.Y = 0
	}
	g.sense()
	if p.Flying || p.InWater || p.InLava || p.OnLadder {
		p.Fallen = 0
	}
	if p.OnGround {
		g.land()
	}
}

func (g *Game) land() {
	p := &g.Player
	fallen := p.Fallen + skin
	p.Fallen = 0
	if fallen > stepHeight {
		g.emit(Event{Kind: Landed, Block: g.ground(), N: int(fallen)})
	}
	g.hurt(int(math.Round(fallen-safeFall)), Fall)
}

// ground returns a block that the player stands on, or air.
func (g *Game) ground() block.ID {
	const r = BodyWidth / 2
	for _, corner := range [...][2]float64{{}, {-r, -r}, {-r, r}, {r, -r}, {r, r}} {
		for _, depth := range [...]float64{0.05, 0.6} { // the deeper one finds a fence
			if id := g.World.Block(g.Player.Feet.Add(block.Vec{X: corner[0], Y: -depth, Z: corner[1]}).Pos()); id.Info().Solid {
				return id
			}
		}
	}
	return block.Air
}

// travel counts the distance of one tick, and its footsteps.
func (g *Game) travel(moved block.Vec) {
	p := &g.Player
	across := math.Hypot(moved.X, moved.Z)
	g.Gained.Travelled += across
	if p.Underwater {
		g.Gained.Dived += moved.Len()
	}
	if !p.OnGround || p.Flying {
		return
	}
	stride := strideLength
	switch {
	case p.Sprinting:
		stride *= 0.78
	case p.Crouching:
		stride *= 1.6
	}
	before := p.Stride
	p.Stride += across / stride
	if math.Floor(p.Stride) > math.Floor(before) {
		g.Gained.Steps++
		underfoot := g.ground()
		if p.InWater {
			underfoot = block.Water
		}
		g.emit(Event{Kind: Stepped, Block: underfoot})
	}
}
