package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	maxVoices  = 64
	frameBytes = 8     // two float32 channels
	silence    = 0.001 // where a dying tone ends
)

// Place says how a sound is heard. The zero value is as designed, and centred.
type Place struct {
	Fade  float64 // 0 is full volume, 1 inaudible
	Pan   float64 // -1 left to 1 right
	Pitch float64 // semitones up
}

// At returns the Place of a source that lies right units to the listener's
// right and distance units away, and that carries for reach units.
func At(right, distance, reach float64) Place {
	near := max(0, 1-distance/reach)
	return Place{Fade: 1 - near*near, Pan: 0.8 * right / max(distance, 1)}
}

func (p Place) gains(gain float64) (left, right float64) {
	gain *= min(1, max(0, 1-p.Fade))
	right, left = math.Sincos((min(1, max(-1, p.Pan)) + 1) * math.Pi / 4)
	return gain * left, gain * right
}

type voice struct {
	osc         oscillator
	left, right float64
	wait        int // samples
	attack      int
	rise, decay float64
	level       float64

	loop   *Tone // set for a sustained voice, whose level follows target
	target float64
	kept   bool
}

func (v *voice) next() float64 {
	switch {
	case v.wait > 0:
		v.wait--
		return 0
	case v.loop != nil:
		v.level += (v.target - v.level) * (8.0 / sampleRate)
	case v.attack > 0:
		v.attack--
		v.level += v.rise
	default:
		v.level *= v.decay
	}
	return v.osc.next() * v.level
}

func (v voice) done() bool { return v.attack == 0 && v.target == 0 && v.level < silence }

// Mixer plays effects. It is an endless stream of stereo float32 frames. Its
// methods may be called from any goroutine.
type Mixer struct {
	mu        sync.Mutex
	voices    []voice
	volume    float64
	started   uint32
	unplugged bool
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer { return &Mixer{volume: 1} }

// SetVolume sets the overall loudness, from 0 to 1. Zero stops every sound.
func (m *Mixer) SetVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = volume
	if volume == 0 {
		m.voices = m.voices[:0]
	}
}

// unplug silences m for good, once nothing reads from it.
func (m *Mixer) unplug() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unplugged, m.voices = true, nil
}

// Play starts e, centred.
func (m *Mixer) Play(e Effect) { m.PlayAt(e, Place{}) }

// PlayAt starts e at a place. When too much is playing, the oldest tones stop.
func (m *Mixer) PlayAt(e Effect, at Place) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.volume == 0 || m.unplugged || at.Fade >= 1 {
		return
	}
	for _, t := range e {
		attack := max(t.Attack, 0.002) // a sudden start clicks
		v := voice{wait: int(t.Delay * sampleRate), attack: int(attack * sampleRate)}
		v.rise = 1 / float64(v.attack)
		v.decay = math.Pow(silence, 1/(max(t.Seconds-attack, 0.005)*sampleRate))
		m.start(v, t, at)
	}
}

// Sustain keeps e sounding, as for rain, for as long as it is called in every
// frame with the same Effect. It fades in and out. Only the tones' Wave, From,
// HighPass and Gain count.
func (m *Mixer) Sustain(e Effect, at Place) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.volume == 0 || m.unplugged || at.Fade >= 1 {
		return
	}
	for i := range e {
		t := &e[i]
		found := slices.IndexFunc(m.voices, func(v voice) bool { return v.loop == t })
		if found < 0 {
			steady := *t
			steady.To = 0
			m.start(voice{loop: t}, steady, at)
			found = len(m.voices) - 1
		}
		v := &m.voices[found]
		v.left, v.right = Place{Pan: at.Pan}.gains(t.Gain)
		v.target, v.kept = min(1, 1-at.Fade), true
	}
}

func (m *Mixer) start(v voice, t Tone, at Place) {
	if len(m.voices) == maxVoices {
		m.voices = slices.Delete(m.voices, 0, 1)
	}
	m.started++
	v.osc = newOscillator(t, math.Exp2(at.Pitch/12), m.started)
	v.left, v.right = at.gains(t.Gain)
	m.voices = append(m.voices, v)
}

// EndFrame lets the sustained sounds that were not kept up fade, and reports
// whether anything is playing.
func (m *Mixer) EndFrame() (playing bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.voices {
		v := &m.voices[i]
		if !v.kept {
			v.target = 0
		}
		v.kept = false
	}
	return len(m.voices) > 0
}

// Read fills p with whole frames of sound. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	p = p[:len(p)-len(p)%frameBytes]
	for at := 0; at < len(p); at += frameBytes {
		var left, right float64
		for i := range m.voices {
			v := &m.voices[i]
			sample := v.next()
			left += sample * v.left
			right += sample * v.right
		}
		binary.LittleEndian.PutUint32(p[at:], math.Float32bits(limit(left*m.volume)))
		binary.LittleEndian.PutUint32(p[at+4:], math.Float32bits(limit(right*m.volume)))
	}
	m.voices = slices.DeleteFunc(m.voices, voice.done)
	return len(p), nil
}

// limit bends loud samples into -1..1 instead of clipping them.
func limit(v float64) float32 { return float32(v / math.Sqrt(1+v*v)) }
