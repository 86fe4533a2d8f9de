package pixeled

const (
	// MaxHealth is ten hearts.
	MaxHealth = 20
	// MaxBreath is how many seconds a player can stay under water unharmed.
	MaxBreath = 12

	safeFall     = 3
	breathRefill = 3.2 // seconds of breath gained a second
	rescueDepth  = -8

	hitImmunity, respawnImmunity = 36, 72
	burnTicks                    = 33
	quietTicks, healTicks        = 420, 144
)

// Cause is a way of being hurt.
type Cause uint8

// The causes. Saves store these numbers.
const (
	Fall Cause = iota + 1
	Lava
	Drowning
	Void
)

// Epitaph returns a sentence for the death panel.
func (c Cause) Epitaph() string {
	return [...]string{
		Fall:     "You fell from too high.",
		Lava:     "You burned in lava.",
		Drowning: "You ran out of air.",
		Void:     "You fell out of the world.",
	}[c]
}

func (g *Game) hurt(points int, cause Cause) {
	p := &g.Player
	// Lava burns again after burnTicks, a little before immunity wears off.
	immune := p.Immune > 0 && cause != Void && (cause != Lava || p.Immune > hitImmunity-burnTicks)
	if points <= 0 || immune || p.Dead() || g.Mode.FreeBlocks() {
		return
	}
	p.Health, p.Immune, p.Unhurt = max(0, p.Health-points), hitImmunity, 0
	g.emit(Event{Kind: Hurt, N: points, Cause: cause})
	if p.Dead() {
		p.Killer, p.Asleep = cause, 0
		g.Hands = Hands{}
		g.Gained.Deaths++
		g.emit(Event{Kind: Died, Cause: cause})
	}
}

// endure applies one tick of the player's surroundings, and of healing.
func (g *Game) endure() {
	p := &g.Player
	p.Immune = max(0, p.Immune-1)
	g.heal()
	if p.InLava {
		g.hurt(2, Lava)
	}
	g.breathe()
	if p.Feet.Y < 0 {
		g.hurt(MaxHealth, Void)
	}
	if p.Feet.Y < rescueDepth && !p.Flying && !p.Dead() {
		g.teleport(g.safeStart())
		g.emit(Event{Kind: Rescued})
	}
}

func (g *Game) heal() {
	p := &g.Player
	if p.Dead() || p.Health == MaxHealth {
		return
	}
	if p.Unhurt++; p.Unhurt >= quietTicks+healTicks {
		p.Health, p.Unhurt = min(MaxHealth, p.Health+2), quietTicks
	}
}

func (g *Game) breathe() {
	p := &g.Player
	if !p.Underwater || g.Mode.FreeBlocks() {
		p.Breath = min(MaxBreath, p.Breath+breathRefill*dt)
		return
	}
	if p.Breath -= dt; p.Breath <= 0 {
		p.Breath, p.Velocity.Y = 4, max(p.Velocity.Y, swimSpeed)
		g.hurt(2, Drowning)
	}
}
