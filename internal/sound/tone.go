// Package sound synthesises and mixes Cubby's sounds. They are described as
// data and computed while they play, so there are no samples to load.
package sound

import "math"

const sampleRate = 44100

// Wave is the raw shape of a Tone.
type Wave uint8

// The waves.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Noise // From and To sweep a low-pass filter instead of a pitch
)

// Tone is one layer of a sound: it starts after Delay, rises for Attack and
// dies away by the end of Seconds, while its pitch slides from From to To.
type Tone struct {
	Wave     Wave
	From, To float64 // Hz; a zero To holds the pitch
	HighPass float64 // Hz; removes rumble below it
	Delay    float64
	Attack   float64
	Seconds  float64
	Gain     float64 // 0 to 1
}

// Effect is a sound made of tones that play together.
type Effect []Tone

// Note returns the frequency that many semitones above the A at 440 Hz.
func Note(semitones int) float64 { return 440 * math.Exp2(float64(semitones)/12) }

// Chime returns bell-like notes, as for [Note], struck gap seconds apart.
func Chime(gap, gain float64, semitones ...int) Effect {
	var e Effect
	for i, n := range semitones {
		delay := gap * float64(i)
		e = append(e,
			Tone{From: Note(n), Delay: delay, Seconds: 0.5, Gain: gain},
			Tone{From: Note(n + 12), Delay: delay, Seconds: 0.2, Gain: gain / 4})
	}
	return e
}

// oscillator produces a tone's wave, without its envelope.
type oscillator struct {
	wave        Wave
	step, slide float64 // cycles per sample, and its factor from one sample to the next
	highPass    float64
	phase       float64
	low, rumble float64
	noise       uint32
}

func newOscillator(t Tone, pitch float64, seed uint32) oscillator {
	o := oscillator{
		wave: t.Wave, step: t.From * pitch / sampleRate, slide: 1,
		highPass: min(1, 2*math.Pi*t.HighPass/sampleRate), noise: seed*2654435761 | 1,
	}
	if t.To > 0 && t.From > 0 && t.Seconds > 0 {
		o.slide = math.Pow(t.To/t.From, 1/(t.Seconds*sampleRate))
	}
	return o
}

func (o *oscillator) next() float64 {
	o.step *= o.slide
	o.phase += o.step
	o.phase -= float64(int(o.phase))
	var v float64
	switch o.wave {
	case Sine: // two parabolas: within 0.1% of a sine, and cheap in WebAssembly
		x := 2*o.phase - 1
		v = 4 * x * (1 - math.Abs(x))
		v *= 0.775 + 0.225*math.Abs(v)
	case Triangle:
		v = 4*math.Abs(o.phase-0.5) - 1
	case Square:
		v = math.Copysign(0.5, o.phase-0.5)
	case Saw:
		v = o.phase - 0.5
	case Noise:
		o.noise ^= o.noise << 13
		o.noise ^= o.noise >> 17
		o.noise ^= o.noise << 5
		k := min(1, 2*math.Pi*o.step+1e-6)
		o.low += k * (float64(int32(o.noise))/math.MaxInt32 - o.low)
		v = o.low * math.Sqrt((2-k)/k) * 0.6 // as loud at any cutoff
	}
	o.rumble += o.highPass * (v - o.rumble)
	return v - o.rumble
}
