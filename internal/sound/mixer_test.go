package sound

import (
	"encoding/binary"
	"math"
	"testing"
)

func listen(t *testing.T, m *Mixer, seconds float64) (left, right []float64) {
	t.Helper()
	p := make([]byte, int(seconds*sampleRate)*frameBytes)
	if n, err := m.Read(p); n != len(p) || err != nil {
		t.Fatalf("Read = %d, %v", n, err)
	}
	for ; len(p) > 0; p = p[frameBytes:] {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(p))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(p[4:]))))
	}
	return left, right
}

func peak(samples []float64) (top float64) {
	for _, v := range samples {
		top = max(top, math.Abs(v))
	}
	return top
}

func TestFastSineMatchesTheLibrary(t *testing.T) {
	o := newOscillator(Tone{From: 441}, 1, 1)
	for i := 1; i <= 500; i++ {
		if got, want := o.next(), -math.Sin(2*math.Pi*float64(i)/100); math.Abs(got-want) > 0.002 {
			t.Fatalf("sample %d = %v, want %v", i, got, want)
		}
	}
}

func TestToneWaitsSoundsAtItsPitchAndEnds(t *testing.T) {
	m := NewMixer()
	m.PlayAt(Effect{{From: 500, Delay: 0.1, Seconds: 0.5, Gain: 0.5}}, Place{Pitch: 12})
	if before, _ := listen(t, m, 0.1); peak(before) != 0 {
		t.Error("it sounds before its delay")
	}
	during, _ := listen(t, m, 0.1)
	cycles := 0
	for i := 1; i < len(during); i++ {
		if during[i-1] < 0 && during[i] >= 0 {
			cycles++
		}
	}
	if cycles < 99 || cycles > 101 {
		t.Errorf("%d cycles in 0.1 s, want 100", cycles)
	}
	if listen(t, m, 0.45); m.EndFrame() {
		t.Error("it is still playing")
	}
}

func TestPlaceInSpace(t *testing.T) {
	hear := func(at Place) (left, right float64) {
		m := NewMixer()
		m.PlayAt(Effect{{Wave: Noise, From: 2000, Seconds: 0.2, Gain: 0.3}}, at)
		l, r := listen(t, m, 0.05)
		return peak(l), peak(r)
	}
	nearLeft, nearRight := hear(At(3, 3, 20))
	_, farRight := hear(At(12, 12, 20))
	_, beyond := hear(At(0, 25, 20))
	if nearRight < 3*nearLeft || farRight > nearRight/2 || farRight == 0 || beyond != 0 {
		t.Errorf("near %v|%v, far %v, out of reach %v", nearLeft, nearRight, farRight, beyond)
	}
}

func TestSustainLastsOnlyWhileKeptUp(t *testing.T) {
	m, rain := NewMixer(), Effect{{Wave: Noise, From: 3000, Gain: 0.2}}
	var last []float64
	for range 120 {
		m.Sustain(rain, Place{})
		m.EndFrame()
		last, _ = listen(t, m, 1.0/60)
	}
	if peak(last) < 0.05 || len(m.voices) != 1 {
		t.Fatalf("after 2 s: peak %v from %d voices", peak(last), len(m.voices))
	}
	m.EndFrame()
	if listen(t, m, 1); m.EndFrame() {
		t.Error("it goes on")
	}
}

func TestDinIsBoundedAndMuteIsAtOnce(t *testing.T) {
	m := NewMixer()
	for range 500 {
		m.Play(Chime(0, 1, 0))
	}
	if left, _ := listen(t, m, 0.02); peak(left) > 1 || len(m.voices) > maxVoices {
		t.Errorf("peak %v from %d voices", peak(left), len(m.voices))
	}
	m.SetVolume(0)
	m.SetVolume(1)
	if left, _ := listen(t, m, 0.02); peak(left) != 0 {
		t.Error("sounds come back after a mute")
	}
}
