package screens_test

import (
	"errors"
	"fmt"
	"image/color"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cubby/cubby/internal/drive"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/store"
	"github.com/cubby/cubby/internal/ui"
)

func pixel(p *drive.Program, at ui.Point) color.NRGBA {
	at = at.Mul(p.Probe().Scale)
	c := p.Screenshot().RGBAAt(int(at.X), int(at.Y))
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}
}

func TestWindowPlayQuitAndComeBack(t *testing.T) {
	dir := t.TempDir()
	p := drive.Window(t, dir, "hex", "--seed", "1")
	p.Screen("hex/game")
	now := look(&p.Driver)
	for cleared := false; !cleared || now.Turn < 2; {
		before := now
		if now.Turn%2 == 0 {
			playWell(&p.Driver, 1)
		} else {
			p.Drag(now.From, now.To)
		}
		p.Until("the move to be made", func() bool { now = look(&p.Driver); return now.Turn > before.Turn })
		cleared = cleared || now.Score-before.Score > hex.PointsPerLineCell*hex.Small.Radius()
	}
	p.Quit()

	p = p.Display.Start(dir, "hex")
	p.Screen("hex/game")
	back := look(&p.Driver)
	if !back.sameGame(now) {
		t.Errorf("reopened %+v, want %+v", back, now)
	}
	board, picture := now.position().Board, p.Screenshot()
	for _, cell := range board.Cells() {
		at := back.at(cell).Mul(p.Probe().Scale)
		if c := picture.RGBAAt(int(at.X), int(at.Y)); (c == color.RGBA{A: 255}) == board.Filled(cell) {
			t.Errorf("cell %v is drawn in %v, and filled is %t", cell, c, board.Filled(cell))
		}
	}
	p.Quit()
}

// furnishedFolder returns a folder of saves for Bob, in which nothing is left to chance.
func furnishedFolder(tb testing.TB) (dir string, game save.Game) {
	dir = tb.TempDir()
	s := store.Open(dir)
	game = furnish(save.Library{Store: s})
	if err := s.Close(); err != nil {
		tb.Fatal(err)
	}
	return dir, game
}

func TestWindowWalkEveryPage(t *testing.T) {
	dir, game := furnishedFolder(t)
	p := drive.Window(t, dir, "hex", "--player", "Bob", "--today", "2026-10-31")
	spooky := theme.ByID("spooky")
	walk(&p.Driver, game, func(page string) {
		want := spooky.Page
		if page == "hex/game" || page == "hex/viewer" {
			want = spooky.Table
		}
		if _, dimmed := p.Widget("Close"); !dimmed {
			p.Until(page+" to be drawn in the day's theme", func() bool { return pixel(p, ui.Pt(2, 200)) == want })
		}
	})
	p.Click("DAILY")
	p.Screen("hex/game")
	playBadly(&p.Driver)
	p.See("AVERAGE SCORE")
	p.Until("the results to be drawn", func() bool { return pixel(p, ui.Pt(2, 2)) == spooky.OverStrip })
	p.Quit()
}

// cpuSeconds returns the processor time that a process has used, from Linux's accounts.
func cpuSeconds(pid int) (float64, error) {
	const ticksPerSecond, userField = 100, 11
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	user, userErr := strconv.ParseFloat(fields[userField], 64)
	system, systemErr := strconv.ParseFloat(fields[userField+1], 64)
	return (user + system) / ticksPerSecond, errors.Join(userErr, systemErr)
}

// BenchmarkIdle reports the share of a core that the real program uses on a page that is left alone.
func BenchmarkIdle(b *testing.B) {
	const settling, measuring = 20 * time.Second, 20 * time.Second
	for page, args := range map[string][]string{"main": nil, "game": {"--seed", "1", "--size", "large"}} {
		b.Run(page, func(b *testing.B) {
			// Started without a probe, whose writing would be measured too.
			program := drive.NewDisplay(b).Command(drive.Build(b), append([]string{"hex", "--data-dir", b.TempDir()}, args...)...)
			if err := program.Start(); err != nil {
				b.Fatal(err)
			}
			b.Cleanup(func() { _, _ = program.Process.Kill(), program.Wait() })
			time.Sleep(settling)
			before, start := must(cpuSeconds(program.Process.Pid)), time.Now()
			for b.Loop() {
				time.Sleep(measuring)
			}
			b.ReportMetric(100*(must(cpuSeconds(program.Process.Pid))-before)/time.Since(start).Seconds(), "%core")
			b.ReportMetric(0, "ns/op")
		})
	}
}
